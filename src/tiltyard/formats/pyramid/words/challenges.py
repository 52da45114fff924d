"""The text for ranks, terms, and how a challenge stands."""

from datetime import datetime, time, tzinfo

from tiltyard.core.players import Roster
from tiltyard.formats.pyramid.rules.challenge import Challenge, Ending, Status, Terms
from tiltyard.formats.pyramid.rules.deadlines import due
from tiltyard.formats.pyramid.rules.ladder import Ladder
from tiltyard.formats.pyramid.rules.periods import DAY
from tiltyard.words.figures import day, day_and_time, score
from tiltyard.words.translation import N_, _, ngettext

_HONOURS = {1: N_("Pharaoh"), 2: N_("First Vizier"), 3: N_("Second Vizier")}
STATUSES = {
    Status.OFFERED: N_("offer"),
    Status.WAITING: N_("waiting"),
    Status.READY: N_("ready"),
    Status.PLAYING: N_("playing"),
    Status.ENDED: N_("over"),
}
ACTIVITIES = {
    "away": N_("on holiday"),
    "warned": N_("inactive"),
    "leaving": N_("leaving"),
    "playing": N_("playing"),
    "waiting": N_("waiting"),
}
_ENDINGS = {
    Ending.WITHDRAWN: N_("{challenger} withdrew the challenge to {defender}."),
    Ending.VOID: N_("The challenge of {challenger} to {defender} is void."),
    Ending.DECLINED: N_("{loser} declined, so {winner} wins by forfeit."),
    Ending.SILENT: N_("{loser} did not answer in time, so {winner} wins by forfeit."),
    Ending.GIVEN_UP: N_("{loser} gave up, so {winner} wins by forfeit."),
    Ending.LEFT: N_("{loser} is leaving the pyramid, so {winner} wins by forfeit."),
    Ending.RULED: N_("By the warden's ruling, {winner} wins against {loser} by forfeit."),
    Ending.TAKEN_UP: N_("The offer of {challenger} to {defender} became a challenge."),
    Ending.PASSED_OVER: N_("{defender} declined the rematch with {challenger}, at no cost."),
    Ending.LAPSED: N_("The offer of {challenger} to {defender} lapsed."),
}


def honour(rank: int | None) -> str:
    return _(_HONOURS[rank]) if rank in _HONOURS else ""


def activities(ladder: Ladder) -> dict[int, str]:
    """The key in `ACTIVITIES` for each player who is not simply free."""
    sets = [c for c in ladder.open.values() if c.status is not Status.OFFERED]
    found = {player: "waiting" for c in sets for player in c.players}
    found |= {player: "playing" for c in sets if c.status is Status.PLAYING for player in c.players}
    for player, member in ladder.members.items():
        if member.away_until or member.warned or member.leaving:
            found[player] = "away" if member.away_until else "warned" if member.warned else "leaving"
    return found


def pace(days: int) -> str:
    return ngettext("{count} day per move", "{count} days per move", days)


def terms_words(terms: Terms, on_site: bool, paced: bool = True) -> str:
    """A set's terms as text. The place is named only with `on_site`, since otherwise there is no choice.

    A sport that has no moves is not `paced`.
    """
    place = [_("elsewhere") if terms.elsewhere else _("on the site")] if on_site else []
    return " · ".join(
        [_("rated") if terms.rated else _("unrated"), *([pace(terms.days)] if paced else []), *place]
    )


def last_moment(deadline: datetime, zone: tzinfo) -> str:
    """A deadline as text. One at midnight is written as the day before it."""
    local = deadline.astimezone(zone)
    return day(local.date() - DAY) if local.time() == time() else day_and_time(local)


def answer_by(ladder: Ladder, challenge: Challenge) -> str:
    return last_moment(deadline, ladder.settings.zone) if (deadline := due(ladder, challenge)) else ""


def set_score(challenge: Challenge) -> str:
    return "–".join(score(challenge.points(p)) for p in challenge.players) if any(challenge.games) else ""


def ending(how: Ending, challenger: int, defender: int, winner: int | None, roster: Roster) -> str:
    if how is not Ending.FINISHED:
        message = _ENDINGS[how]
    elif winner is None:
        message = N_("{challenger} and {defender} tied, so {defender} has defended.")
    else:
        message = N_("{winner} won the set against {loser}.")
    named = {"challenger": challenger, "defender": defender, "winner": winner or defender}
    named["loser"] = defender if winner == challenger else challenger
    return _(message, **{part: roster[player].name for part, player in named.items()})


def outlook(ladder: Ladder, challenge: Challenge, roster: Roster) -> str:
    """A sentence that says what the challenge waits for, or how it ended."""
    defender = roster[challenge.defender].name
    match challenge.status:
        case Status.OFFERED:
            message = N_("A rematch that {defender} is free to decline. It stands until {day}.")
            return _(message, defender=defender, day=answer_by(ladder, challenge))
        case Status.WAITING:
            place = ladder.queue(challenge.defender).index(challenge) + 1
            return _("Number {place} in the queue for {defender}.", place=place, defender=defender)
        case Status.READY:
            return _(
                "{defender} has until {day} to accept.", defender=defender, day=answer_by(ladder, challenge)
            )
        case Status.PLAYING:
            return _("Being played since {day}.", day=day(challenge.accepted or challenge.issued))
    assert challenge.ending
    return ending(challenge.ending, *challenge.players, challenge.winner, roster)
