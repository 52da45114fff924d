"""The names of a timetable's games, seats, courts and times."""

from datetime import datetime

from tiltyard.core.planned_games import Heading, Origin, RoundKind, Seat
from tiltyard.core.players import Roster
from tiltyard.core.sports.sport import Sport
from tiltyard.core.timetable.overview import Slot
from tiltyard.words.sports import venue_name
from tiltyard.words.translation import N_, _, in_prose_digits

_ROUNDS = {
    RoundKind.ROUND: N_("Round {round}, match {number}"),
    RoundKind.UPPER: N_("Upper round {round}, match {number}"),
    RoundKind.LOWER: N_("Lower round {round}, match {number}"),
    RoundKind.QUARTERFINAL: N_("Quarterfinal {number}"),
    RoundKind.SEMIFINAL: N_("Semifinal {number}"),
    RoundKind.THIRD_PLACE: N_("Third place"),
    RoundKind.FINAL: N_("Final"),
    RoundKind.DECIDER: N_("Deciding final"),
}
_SEATS = {
    Origin.PAIRING: N_("To be paired"),
    Origin.DRAW: N_("Number {place} in the draw"),
    Origin.MATCH: N_("Loser of {match}"),
    Origin.TABLE: N_("Place {place} of {match}"),
    Origin.GROUP: N_("Place {place} of group {group}"),
    Origin.STAGE: N_("Seed {place}"),
    Origin.BEST: N_("One of the best in place {place}"),
    Origin.OTHER: N_("One of the others in place {place}"),
    Origin.QUALIFIER: N_("Qualifier {place}"),
}
_NAMED_PLACES = {
    (Origin.MATCH, 1): N_("Winner of {match}"),
    (Origin.TABLE, 1): N_("Winner of {match}"),
    (Origin.GROUP, 1): N_("Winner of group {group}"),
    (Origin.GROUP, 2): N_("Runner-up of group {group}"),
    (Origin.GROUP, 3): N_("Third of group {group}"),
    (Origin.BEST, 2): N_("One of the best runners-up"),
    (Origin.BEST, 3): N_("One of the best thirds"),
}


def seat_name(seat: Seat, roster: Roster) -> str:
    """The player's name, or where the player will come from."""
    if seat.player:
        return roster[seat.player].name
    message = _NAMED_PLACES.get((seat.origin, seat.place), _SEATS[seat.origin])
    return _(message, place=seat.place, group=seat.group, match=seat.match and _heading(seat.match))


def game_name(slot: Slot, roster: Roster) -> str:
    """The sides of a game, or its round and board if nothing is known of them."""
    if not slot.known_seats:
        return _("Round {round}, game {number}", round=slot.game.heading.round, number=slot.fixture.board)
    return " – ".join(seat_name(seat, roster) for seat in slot.seats)


def round_name(slot: Slot) -> str:
    """Where a game stands in the tournament, such as “Group A, round 2” or “Semifinal 1”."""
    game, fixture = slot.game, slot.fixture
    if fixture.group:
        name = _("Group {group}, round {round}", group=fixture.group, round=game.heading.round)
    else:
        name = _heading(game.heading)
    if game.number:
        name = _("{match}, game {number}", match=name, number=game.number)
    return _("Consolation: {match}", match=name) if fixture.stage == "consolation" else name


def court_name(court: str, sport: Sport) -> str:
    """A court's own name, or for one that has only a number the sport's word with it."""
    return venue_name(sport, int(court)) if court.isascii() and court.isdecimal() else court


def clock(at: datetime) -> str:
    return in_prose_digits(f"{at:%H:%M}")


def _heading(heading: Heading) -> str:
    if heading.kind is RoundKind.ROUND and not heading.match:
        return _("Round {round}", round=heading.round)
    return _(_ROUNDS[heading.kind], round=heading.round, number=heading.match)
