"""The checks that a tournament's entrants and sport fit the way in which the site holds its games."""

from tiltyard.core.players import Roster
from tiltyard.core.refusal import Refusal
from tiltyard.core.sports.sport import CHESS
from tiltyard.site.models import Game, Seat
from tiltyard.site.tournaments.live import Live


def check_fit(live: Live) -> None:
    """Refuse a tournament as it now stands. This comes after a write, so that it holds for any action."""
    tournament, record = live.tournament, live.record
    if tournament.title and tournament.title.plays and record.state.sport != CHESS:
        raise Refusal("title.own_results", name=tournament.title.name)
    if tournament.clock and (tournament.pairs or any(record.roster[one].people for one in live.entrants)):
        raise Refusal("pair.online")
    # A recorded game has one account to a score, so a pair can sit at a table only as a guest.
    if record.kind.records_scores and (tournament.pairs or len(live.links) > len(live.accounts)):
        raise Refusal("pair.tables")


def check_people(live: Live, edited: Roster) -> None:
    """Refuse to make a pair of one person, or one person of a pair, where a member's games depend on it."""
    for player, details in edited.items():
        people, count = live.people([player]) if player in live.record.roster else [], len(details.names)
        if count == len(people) or not any(person in live.links for person in people):
            continue
        seats = Seat.objects.filter(entry__in=live.rows_of([player])).exclude(game__status=Game.Status.VOID)
        if any(person in live.links for person in people[count:]) or seats.exists():
            raise Refusal("pair.linked", name=live.record.roster[player].name)
