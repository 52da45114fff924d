"""A knockout's record with any one value damaged, and a pool as people type it."""

import json
from contextlib import suppress

import pytest

from tests.formats.brackets.events import example, knockout, play_out, scored, seeds_win
from tests.formats.groups.events import act
from tiltyard.core.format import Leave
from tiltyard.core.refusal import TiltyardError
from tiltyard.core.scored import EditGame, Title
from tiltyard.files.exports.endings import exported
from tiltyard.files.record.document import read_record, write_record
from tiltyard.formats.brackets.options import read_pool
from tiltyard.formats.brackets.rules import actions
from tiltyard.formats.brackets.screens.picture import picture
from tiltyard.formats.brackets.screens.seats import drawn

GONE = object()


def at_tables():
    record = example(played=3)
    act(record, EditGame(scored("1", A=10, B=6, C=7, D=1), undo_too=True))
    act(record, actions.SetMinimum("L1", 5))
    act(record, actions.Rule("U2", (5, 1, 3, 6), "late"))
    act(record, Leave(8))
    return play_out(record)


def between_two():
    record = knockout(5, double=True, second_final=True)
    act(record, seeds_win(record.state, record.state.fixtures()[0]))
    act(record, Leave(2))
    return play_out(record)


def spots(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in list(keys):
        yield value, key
        yield from spots(value[key])


def others(value):
    if isinstance(value, int):
        return [0, -1, value + 1, value - 1, 10**9]
    if isinstance(value, str):
        return ["", "F", "final", "lower", "NaN", "1e999", "0001-01-01T00:00:00+23:00", "2026-01-01"]
    return [[], value[::-1], value * 2] if isinstance(value, list) else [{}]


def damaged(document):
    for holder, key in spots(document):
        whole = holder.copy()
        for other in (GONE, None, *others(holder[key])):
            if other is GONE:
                del holder[key]
            else:
                holder[key] = other
            yield json.dumps(document).encode()
            holder.clear()
            (holder.update if isinstance(holder, dict) else holder.extend)(whole)


@pytest.mark.slow
@pytest.mark.parametrize("make", [at_tables, between_two])
def test_a_damaged_record_is_refused_or_can_be_shown(make):
    tried = opened = 0
    for data in damaged(json.loads(write_record(make()))):
        tried, record = tried + 1, None
        with suppress(TiltyardError):
            record = read_record(data)
        if record:
            opened += 1
            for table in ("standings", "crosstable"):
                exported(record, ".txt", table)
            if record.state.started:
                picture(drawn(record.state), "")
    assert 0 < opened < tried / 3


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Azul:2-4", Title("Azul", 2, 4)),
        ("  Azul 2–4 ", Title("Azul", 2, 4)),
        ("Azul (2 to 4 players)", Title("Azul", 2, 4)),
        ("Azul, 2-4", Title("Azul", 2, 4)),
        ("Azul\t2-4", Title("Azul", 2, 4)),
        ("Azul - 2-4", Title("Azul", 2, 4)),
        ("Azul,2-4", Title("Azul", 2, 4)),
        ("Azul;2-4", Title("Azul", 2, 4)),
        ("7 Wonders: Duel: 2", Title("7 Wonders: Duel", 2, 2)),
        ("Codenames:4+", Title("Codenames", 4, 20)),
        ("Hearts: 4, lowest wins", Title("Hearts", 4, 4, low_wins=True)),
        ("Охота на змей 3-4", Title("Охота на змей", 3, 4)),
    ],
)
def test_a_title_as_people_type_it(typed, title):
    assert read_pool(f"\r\n{typed}\r\n") == (title,)
