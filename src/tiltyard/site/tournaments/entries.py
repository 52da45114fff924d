"""Storing the roster, which has a row for each person: one for a player, and two for a pair."""

from collections.abc import Mapping

from tiltyard.core.players import Roster
from tiltyard.files.record.shapes import written
from tiltyard.site.models import Entry, Seat
from tiltyard.site.tournaments.live import Live, Person


def entry_rows(tournament: int, roster: Roster, revision: int) -> list[Entry]:
    return [
        Entry(
            tournament_id=tournament, player=player, person=place, details=written(details), revision=revision
        )
        for player, details in roster.items()
        for place in range(len(details.names))
    ]


def store_entries(live: Live, edited: Roster, links: Mapping[Person, int | None]) -> None:
    """Store the players that a write enters, edits or links. All rows of a player are written together."""
    before = live.record.roster
    players = sorted({*edited, *(person.player for person in links)})
    rows = entry_rows(live.id, {p: edited.get(p) or before[p] for p in players}, live.revision + 1)
    for row in rows:
        person = Person(row.player, row.person)
        row.account_id = links.get(person, live.links.get(person))
    Entry.objects.bulk_create(
        rows,
        update_conflicts=True,
        unique_fields=["tournament", "player", "person"],
        update_fields=["details", "account", "revision"],
    )
    for player in edited.keys() & before.keys():
        if len(edited[player].names) != len(before[player].names):
            _reseat(live, player, len(before[player].names), len(edited[player].names))


def _reseat(live: Live, player: int, had: int, has: int) -> None:
    """Take a person who is gone out of a player's games, or give a new one a seat in each."""
    own = Entry.objects.filter(tournament=live.id, player=player)
    own.filter(person__gte=has).delete()
    seats = Seat.objects.filter(entry=live.entries[Person(player)]).values_list("game", "place")
    Seat.objects.bulk_create(
        Seat(game_id=game, place=place, entry=entry)
        for entry in own.filter(person__gte=had)
        for game, place in seats
    )
