"""Checks that a bracket which came from a file can be played."""

from tiltyard.core.refusal import require
from tiltyard.formats.brackets.rules.graph import Bracket, Source, Track, table_labels
from tiltyard.formats.brackets.rules.plan import MAX_ENTRANTS, MAX_TABLE


def check_bracket(bracket: Bracket, players: int) -> None:
    rounds, tables = bracket
    require(2 <= players <= MAX_ENTRANTS and bool(tables))
    numbers = [table.round for table in tables]
    require(numbers == sorted(numbers) and set(numbers) == set(range(len(rounds))))
    free = {Source(place) for place in range(1, players + 1)}
    owed = set(free)
    seated = set()
    for index, table in enumerate(tables):
        seats, track = set(table.seats), rounds[table.round].track
        require(1 <= table.advance < len(seats) == len(table.seats) <= MAX_TABLE and seats <= free)
        require(all(source is None or tables[source].round < table.round for _place, source in seats))
        free -= seats
        seated |= seats
        free |= {Source(place, index) for place in range(1, len(seats) + 1)}
        if track in (Track.UPPER, Track.LOWER):
            owed |= {Source(place, index) for place in range(1, table.advance + 1)}
    require(owed <= seated and all(set(round_.byes) <= seated for round_ in rounds))
    require(all(0 < round_.number <= len(rounds) for round_ in rounds))
    require(len(set(table_labels(bracket))) == len(tables))

    finals = [index for index, table in enumerate(tables) if rounds[table.round].track is Track.FINAL]
    last = len(tables) - 1
    require(finals in ([last], [last - 1, last]) and all(tables[index].advance == 1 for index in finals))
    if len(finals) == 2:
        require(tables[last].seats == (Source(1, last - 1), Source(2, last - 1)))
