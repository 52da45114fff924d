"""Whom a player may challenge. The screens and the decision ask the same question here."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from tiltyard.core.format import Site
from tiltyard.core.refusal import Refusal
from tiltyard.formats.pyramid.rules.reach import best_target, lead_needed
from tiltyard.formats.pyramid.rules.settings import Ratings
from tiltyard.formats.pyramid.rules.state import PyramidState


class Prospect(NamedTuple):
    player: int
    rank: int | None
    rating: int | None
    refusal: Refusal | None
    protected_until: date | None = None
    """The day before which a challenge to this player is only an offer."""
    by_bonus: bool = False
    ahead: int = 0
    """The number of challenges that would go before this one."""
    free: bool = False
    """Whether they have no challenge open, either way, and must accept this one."""
    advised: bool = False
    """Whether a newcomer is advised to challenge them: they are free, and rated no higher."""


def shown_ratings(state: PyramidState, site: Site, players: Collection[int]) -> dict[int, int | None]:
    listed = site.ratings(players) if state.settings.ratings is Ratings.SITE else {}
    return {p: state.roster[p].rating for p in players} | {
        p: max(round(figures.rating), 1) if figures.listed else None for p, figures in listed.items()
    }


def unavailable(state: PyramidState, player: int) -> Refusal | None:
    """The reason why a player can neither challenge nor be challenged, if there is one."""
    if (member := state.ladder.members.get(player)) is None:
        return Refusal("player.unknown")
    if member.away_until:
        return Refusal("challenge.holiday", player=player, day=member.away_until)
    if member.leaving:
        return Refusal("challenge.leaving", player=player)
    return Refusal("challenge.warned", player=player) if member.warned else None


def why_cannot_challenge(state: PyramidState, player: int, day: date) -> Refusal | None:
    """The reason why a player cannot challenge anybody, if there is one."""
    ladder = state.ladder
    if refusal := unavailable(state, player):
        return refusal
    if player in ladder.outgoing:
        other = ladder.open[ladder.outgoing[player]].defender
        return Refusal("challenge.one_at_a_time", player=player, other=other)
    if player not in ladder.order and day < (again := state.past.next_entry(player)):
        return Refusal("challenge.entry_used", player=player, day=again)
    return None


def prospects(
    state: PyramidState, site: Site, challenger: int, day: date, defenders: Collection[int] | None = None
) -> list[Prospect]:
    """For each defender, whether the challenger may challenge them. The default is everybody with a rank."""
    ladder = state.ladder
    defenders = ladder.order if defenders is None else defenders
    if not {challenger, *defenders} <= ladder.members.keys():
        raise Refusal("player.unknown")
    ranks, ratings = ladder.ranks(), shown_ratings(state, site, [challenger, *defenders])
    own_rank, own, hindered = (
        ranks.get(challenger),
        ratings[challenger],
        why_cannot_challenge(state, challenger, day),
    )

    def prospect(defender: int) -> Prospect:
        rank, rating = ranks.get(defender), ratings[defender]
        lead = own - rating if own and rating else None
        refusal: Refusal | None
        if defender == challenger:
            refusal = Refusal("challenge.self")
        elif rank is None:
            refusal = Refusal("challenge.unranked", player=defender)
        elif open_ := ladder.between(challenger, defender):
            refusal = Refusal("challenge.open", player=open_.challenger, other=open_.defender)
        else:
            refusal = (
                _out_of_reach(defender, own_rank, rank, lead) or unavailable(state, defender) or hindered
            )
        if refusal or rank is None:
            return Prospect(defender, rank, rating, refusal)
        until = state.past.protected_until(defender, challenger)
        ahead = 1 + len(ladder.queue(defender)) if defender in ladder.defending else 0
        by_bonus = own_rank is not None and rank < best_target(own_rank)
        free = not ahead and defender not in ladder.outgoing and until <= day
        advised = own_rank is None and free and lead is not None and lead >= 0
        return Prospect(
            defender, rank, rating, None, until if day < until else None, by_bonus, ahead, free, advised
        )

    return list(map(prospect, defenders))


def first_opponents(found: Sequence[Prospect], count: int) -> list[Prospect]:
    """Opponents for a newcomer: the highest within their strength, or else the lowest who are free."""
    return [p for p in found if p.advised][:count] or [p for p in found if p.free][-count:]


def _out_of_reach(defender: int, own: int | None, rank: int, lead: int | None) -> Refusal | None:
    if own is None or best_target(own, lead) <= rank < own:
        return None
    if rank > own:
        return Refusal("challenge.below", player=defender, rank=rank, own=own)
    if needed := lead_needed(own, rank):
        return Refusal(
            "challenge.lead", player=defender, rank=rank, own=own, best=best_target(own), lead=needed
        )
    return Refusal("challenge.far", player=defender, rank=rank, own=own, best=best_target(own))
