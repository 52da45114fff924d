"""The rule for a member of the staff who is also a player, in games whose results are reported.

They can enter their own result, and it counts at once; their opponent can appeal. They cannot overrule what
the opponent has said, or change a result that they did not enter, while somebody else on the staff could
decide. If nobody could, the tournament must go on: their word stands for now, under appeal and unrated.

One of a pair counts as the pair: what their partner has said or entered is their own word.

The rule looks at what a step does to a game, not at the action, so that it holds for every way there.
"""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import QuerySet

from tiltyard.core import format as rules
from tiltyard.core.refusal import Refusal
from tiltyard.site.models import Account, Game, LinkRequest, OnlineGame
from tiltyard.site.tournaments.judges import impartial, judges
from tiltyard.site.tournaments.live import Live

AUTHORITY = ("entered_by_id", "appeal", "claimed", "ruled")
"""The columns of a game that say on whose word its result stands."""


class OwnGame(NamedTuple):
    """A game that was changed by one of its own players, in a way that the opponent has not agreed to."""

    game: rules.Game
    overruled: bool


def _declined_links(live: Live, players: Collection[int]) -> QuerySet[LinkRequest]:
    """The declined links to those of these players' people who are guests now."""
    guests = [live.entries[person] for person in live.people(players) if person not in live.links]
    return LinkRequest.objects.filter(declined=True, entry__in=guests)


def _linked(live: Live, players: Collection[int]) -> set[int]:
    return {live.links[person] for person in live.people(players) if person in live.links}


def accounts_behind(live: Live, players: Collection[int]) -> set[int]:
    """These players' accounts. Declining a link makes nobody impartial, so a guest's are those that did."""
    declined = _declined_links(live, players).values_list("account", flat=True)
    return {*declined, *_linked(live, players)}


def accounts_seated(row: Game) -> set[int]:
    """The same as `accounts_behind`, for the players in a game's row."""
    entries = [seat.entry for seat in row.seats.all() if seat.entry]
    guests = [entry for entry in entries if entry.account_id is None]
    declined = [one.account_id for entry in guests for one in entry.link_requests.all() if one.declined]
    return {*declined, *(entry.account_id for entry in entries if entry.account_id)}


def is_on_side_of(live: Live, row: Game, member: int, other: int | None) -> bool:
    """Whether a member is this other one, or played a game as their partner."""
    pairs = [player for player in game_in(row).fixture.players if live.record.roster[player].people]
    return member == other or any({member, other} <= accounts_behind(live, [pair]) for pair in pairs)


def deciders(live: Live, players: Collection[int]) -> list[int]:
    """The accounts that are asked to decide between these players."""
    return judges(live.staff, accounts_behind(live, players))


def names_of(accounts: Collection[int]) -> list[str]:
    return list(Account.objects.filter(pk__in=accounts).order_by("id").values_list("name", flat=True))


def check_nobody_else_decides(live: Live, players: Collection[int], by: int) -> None:
    if others := impartial(live.staff, [by, *accounts_behind(live, players)]):
        raise Refusal("access.own_result", staff=names_of(others))


def check_no_report_against(live: Live, member: Account) -> None:
    """Refuse to end a tournament while an opponent's report or dispute waits in a game of this member's."""
    reports = Game.objects.filter(tournament=live.id, reported__isnull=False)
    for row in reports.prefetch_related("seats__entry__link_requests"):
        own_word = row.objection is None and row.reporter == live.players.get(member.pk)
        if member.pk in accounts_seated(row) and not own_word:
            raise Refusal("access.own_game")


def check_no_declined_games(live: Live, member: Account) -> None:
    """Refuse to delete the games that this member has kept out of the ratings by declining their link.

    An administrator could otherwise no longer restore the link.
    """
    declined = member.link_requests.filter(declined=True, entry__tournament=live.id, entry__account=None)
    games = Game.objects.filter(seats__entry__in=declined.values("entry")).exclude(status=Game.Status.VOID)
    if live.tournament.rated and games.filter(seats__entry__account__isnull=False).exists():
        raise Refusal("access.own_game")


def game_in(row: Game) -> rules.Game:
    """A row as the rules would give it. The record may no longer have the game."""
    seats = sorted(row.seats.all(), key=lambda seat: seat.place)
    players = tuple(seat.entry.player for seat in seats if seat.entry and not seat.entry.person)
    fixture = rules.Fixture(row.key, row.key, row.round, 0, players)
    return rules.Game(fixture, row.result, row.status == Game.Status.OPEN, None)


def set_authority(live: Live, row: Game, game: rules.Game | None, by: int | None) -> OwnGame | None:
    """Set a row's `AUTHORITY` before it takes a new result, or refuse that.

    `game` is how it will stand, or None if it goes away. `by` is the member of the staff who asked for it.
    """
    if (
        live.record.kind.records_scores
    ):  # a table's games are recorded games, which have disputes of their own
        return None
    result = game.result if game and not game.open else None
    if by is None:
        # A forfeit or a deadline is no answer to an appeal. A result that both players have given is one.
        if row.appeal is None or (game and game.scores):
            _stands_on(row, None)
        return None
    at_stake = row.result or row.reported or row.appeal is not None
    if not (result or at_stake):
        return None
    game = game or game_in(row)._replace(result=None)
    players = game.fixture.players
    me = next((player for player in players if by in _linked(live, [player])), None)
    if me is None and at_stake:  # nobody becomes impartial by declining their own link for a while
        former = _declined_links(live, players).filter(account=by)
        me = former.values_list("entry__player", flat=True).first()
    if me is None or not _linked(live, [p for p in players if p != me]) or _played_here(row):
        decides = row.ruled or row.appeal is not None or row.objection is not None
        _stands_on(row, by if result else None, ruled=bool(result) and decides and me is None)
        return None

    their_word, contested = _opponents_word(row, me, {by, *_linked(live, [me])})
    place = players.index(me)
    # Where goals or sets count, a loss can still be made narrower, and a win wider.
    by_outcome = not live.record.state.sport.has_numbers
    if (result and result == their_word) or (by_outcome and game.scores and game.scores[place] == 0):
        _stands_on(row, None)  # the opponent has what they asked for, or all that they could ask for
        return None
    if contested and not (result is None and _costs_opponent_nothing(row, place, by_outcome)):
        check_nobody_else_decides(live, players, by)
        if row.ruled:
            raise Refusal("access.ruled")
        row.entered_by_id, row.appeal, row.claimed = by, row.appeal or row.objection or "", their_word
        return OwnGame(game, overruled=True)
    _stands_on(row, by if result else None)
    return OwnGame(game, overruled=False) if result else None


def _stands_on(row: Game, account: int | None, *, ruled: bool = False) -> None:
    row.entered_by_id, row.appeal, row.claimed, row.ruled = account, None, None, ruled


def _played_here(row: Game) -> bool:
    found = OnlineGame.objects.filter(game=row.pk or 0)
    return found.exclude(state=OnlineGame.State.VOID).exists()


def _opponents_word(row: Game, me: int, own: Collection[int]) -> tuple[str | None, bool]:
    """The result that the opponent has given or can rely on, and whether another result goes against them."""
    if row.reported and row.reporter != me:
        return row.reported, True
    if row.objection is not None:
        return row.countered, True
    if row.entered_by_id in own:
        return row.claimed, row.appeal is not None
    decided = row.status == Game.Status.DECIDED and row.result is not None
    return row.result if decided else None, decided


def _costs_opponent_nothing(row: Game, place: int, by_outcome: bool) -> bool:
    """Whether a result can be taken away freely, as a forfeit or a bare win for whoever takes it."""
    if row.status != Game.Status.DECIDED or row.appeal is not None:
        return False
    return by_outcome and row.scores[place] == 1 if row.scores else not row.ruled
