"""Whatever comes in, only our own errors come out, and what is accepted can be worked with."""

import json
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tiltyard
from tests.crawling import after, rendered
from tests.events import fide_event
from tests.formats.brackets.events import knockout, tables
from tests.formats.groups import events as in_groups
from tests.formats.groups.events import act, round_robin
from tests.formats.pyramid.ladders import Club
from tiltyard import FileError, Refusal, SwissTournament
from tiltyard.core.format import Leave, RecordResult
from tiltyard.core.record import Undo
from tiltyard.files.exports.layouts import layout_of
from tiltyard.files.exports.views import View, sheet_of
from tiltyard.files.exports.workbook import as_workbook
from tiltyard.files.lists.reading import read_list, read_text
from tiltyard.files.record.document import read_record, write_record
from tiltyard.files.trf.importing import import_report
from tiltyard.files.trf.reading import read_report
from tiltyard.files.trf.writing import write_report
from tiltyard.formats.pyramid.rules import actions
from tiltyard.formats.swiss.exports import every_sheet
from tiltyard.formats.swiss.trf.exporting import export_report
from tiltyard.quick.host import QuickHost
from tiltyard.screens.kit import KITS

RECORD = Path(__file__).with_name("record") / "version_1.json"
LIST = (Path(__file__).parents[2] / "examples" / "players.csv").read_text(encoding="utf-8")
TRF = write_report(fide_event(3, 7, 3)._replace(planned_rounds=5)).decode()
EXTRAS = [
    *[
        "XXA    1  1.0  0.5",
        "XXP 1 2",
        "XXZ 3",
        "XXS W=1 PAB=1",
        "BBU  1.0",
        "162  W 1.0    D 0.5",
        "XXC rank",
    ],
    *[
        "240 H 005 0002",
        "250       1.0   1   2    1    4",
        "260 001 004 0001 0002",
        "299           0.0    1    1",
    ],
    *[
        "192 FIDE_DUTCH_BAKU",
        "192 FIDE_ROUNDROBIN",
        "202 BH/C1,SB",
        "212 SB,PTS",
        "042 May 29, 2020",
        "FRA    1 x",
    ],
    *["013 North".ljust(36) + "   1    2", "132".ljust(91) + "26/03/28"],
]
effort = pytest.mark.parametrize("examples", [50, pytest.param(2000, marks=pytest.mark.slow)])


@st.composite
def damaged(draw, text, letters):
    """A few characters overwritten, put in or taken out."""
    rng = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, 4))):
        piece = draw(st.text(letters, max_size=4) | st.text(max_size=2))
        place = rng.randrange(len(text) + 1)
        text = text[:place] + piece + text[place + rng.choice([len(piece)] * 4 + [0, 9]) :]
    return text


def work_with(record):
    cup = SwissTournament(record)
    assert len(cup.standings()) == len(cup.players())
    assert len(cup.history()) == read_record(write_record(record)).version
    assert len(every_sheet(record.state)) == cup.round + 2
    with suppress(FileError):
        write_report(export_report(record))
    for game in cup.fixtures():
        cup.why(game)
        cup.result(game, "1-0")
    for action in (cup.pair, cup.undo, cup.take_back):
        with suppress(Refusal):
            action()


def fuzz(examples, strategy, check):
    settings(max_examples=examples)(given(strategy)(check))()


@effort
def test_trf(examples):
    def check(text):
        with suppress(FileError):
            report = read_report(text)
            try:
                record, _ = import_report(report, None, 1, datetime.now(UTC), "fuzz")
            except Refusal as refusal:
                assert not refusal.code.startswith("record."), "an accepted report must make a sound record"  # noqa: PT017
                return
            work_with(record)

    letters = "0123456789  wb+-=UHZF.\n"
    extras = st.lists(
        st.sampled_from(EXTRAS).flatmap(lambda line: st.just(line) | damaged(line, letters)), max_size=4
    )
    fuzz(
        examples,
        st.builds(lambda a, b: "\n".join([a, *b]), st.just(TRF) | damaged(TRF, letters), extras),
        check,
    )


@effort
def test_lists(examples):
    def check(source):
        with suppress(FileError):
            players = (read_text if isinstance(source, str) else read_list)(source).players
            assert len(tiltyard.new_swiss([*players, "One more player"]).players()) == len(players) + 1

    letters = '019²৫ ,;|\t\n\r"().-#:/an'
    headers = st.sampled_from(["", "name,rating\n", "born;name;fide id;games\n", "Name   Elo\n"])
    typed = st.builds(str.__add__, headers, st.text(letters))
    fuzz(examples, damaged(LIST, letters) | typed | st.text() | st.binary(), check)


@effort
def test_workbooks(examples):
    whole = as_workbook([sheet_of(tiltyard.load(RECORD).record, View.PLAYERS)])
    with ZipFile(BytesIO(whole)) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}

    def packed(change):
        data = BytesIO()
        with ZipFile(data, "w") as book:
            for name, text in (parts | dict([change])).items():
                book.writestr(name, text)
        return data.getvalue()

    def check(data):
        with suppress(FileError):
            assert read_list(data).players

    changes = st.sampled_from(list(parts)).flatmap(
        lambda name: st.tuples(st.just(name), damaged(parts[name], '019AZ<>"'))
    )
    fuzz(examples // 3, changes.map(packed) | st.integers(0, len(whole)).map(lambda end: whole[:end]), check)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@st.composite
def tampered(draw, text):
    document = json.loads(text)
    rng = draw(st.randoms(use_true_random=True))
    del document["steps"][rng.randint(1, len(document["steps"])) :]
    for _ in range(draw(st.integers(1, 2))):
        every = list(places(document))
        holder, key = rng.choice(every)
        alike = [h[k] for h, k in every if type(h[k]) is type(holder[key])]
        odd = (
            st.none() | st.integers(-1, 300) | st.integers() | st.floats() | st.text(max_size=3) | st.just([])
        )
        if rng.random() < 0.2:
            del holder[key]
        else:
            holder[key] = json.loads(json.dumps(rng.choice(alike))) if rng.random() < 0.7 else draw(odd)
    return json.dumps(document)


@effort
def test_records(examples):
    def check(text):
        try:
            record = read_record(text.encode())
        except FileError:
            return
        work_with(record)

    fuzz(examples, spoiled(RECORD.read_text(encoding="utf-8")), check)


def spoiled(text):
    return tampered(text) | tampered(text) | damaged(text, '019[]{}",: ')


def eventful_pyramid():
    club = Club(guests="J", ratings={"A": 1500, "H": 2000}).play("HE", "H").arrive("N").play("ND", "N")
    club.do(RecordResult("1.1", "0-1", "https://chess.example/1"))
    club.do(actions.Redate(1, date(2027, 1, 5)))
    for pair in ("CB", "FE", "GE"):
        club.challenge(pair)
    club.do(actions.Place(club.id("J"), 9))
    club.do(actions.GoAway(club.id("E"), 5))
    club.do(actions.LeaveLater(club.id("C")))
    club.do(actions.ChangeSettings(club.state.settings._replace(inactivity=60)))
    club.arrive("M").do(actions.TakeLastRank(club.id("M")))
    club.days(32).undo().all_visit(but="A").days(30).play("HJ", "")
    club.challenge("HJ")
    club.challenge("MI", accepted=True)
    return club.record


def played(record, result, games):
    for _ in range(games):
        fixture = record.state.fixtures()[0]
        act(record, RecordResult(fixture.key, result(fixture)))
    return record


OTHER_FORMATS = {
    "pyramid": eventful_pyramid,
    "round-robin": lambda: after(played(round_robin(5), lambda f: "=", 5), Leave(2)),
    "cup": lambda: after(played(in_groups.cup(6), lambda f: "1-0", 13), Leave(2)),
    "knockout": lambda: after(played(knockout(5, double=True), lambda f: "1-0", 4), Leave(2)),
    "tables": lambda: played(tables(8), lambda f: " ".join(f"P{p}={p}" for p in f.players), 2),
}


@pytest.mark.parametrize("kind", OTHER_FORMATS)
def test_a_step_that_was_undone_cannot_name_a_stranger(kind):
    record = OTHER_FORMATS[kind]()
    after(record, Leave(record.state.still_in()[0]), Undo())
    document = json.loads(write_record(record))
    for fact in document["steps"][-2]["facts"]:
        fact |= {"player": 99} if "player" in fact else {}
    with pytest.raises(FileError, match=f"damaged. Step {record.version - 1} "):
        read_record(json.dumps(document).encode())


@pytest.mark.parametrize("examples", [40, pytest.param(500, marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", OTHER_FORMATS)
def test_records_of_the_other_formats(kind, examples, tmp_path, time_machine):
    time_machine.move_to("2027-03-20")
    path = tmp_path / "damaged.json"

    def check(text):
        path.write_text(text, "utf-8")
        try:
            opened = tiltyard.load(path)
        except FileError:
            return
        record, kit = opened.record, KITS[opened.record.kind.name]
        assert len(opened.history()) == read_record(write_record(record)).version
        for screen in (*kit.main_screens, "more", "challenges", "results", "player", "set"):
            with suppress(Refusal):
                rendered(record, screen, QuickHost("x"), player=5, number=1)
        works = [partial(layout_of(record).workbook, record.state), opened.standings]
        works += [partial(opened.result, game, "1-0") for game in [*opened.fixtures()[:2], "1.1"]]
        for work in (*works, partial(opened.withdraw, 2), opened.undo, opened.undo):
            with suppress(Refusal):
                work()
        assert read_record(write_record(record)).steps == record.steps

    whole = write_record(OTHER_FORMATS[kind]()).decode()
    assert read_record(whole.encode()).kind.name == kind
    fuzz(examples, spoiled(whole), check)
