"""The screens, forms and mail of the two knockouts."""

import re
from datetime import timedelta
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.crawling import (
    MARKUP,
    Panelled,
    Parsed,
    Spectator,
    after,
    ask,
    assert_every_screen_is_sound,
    crawl,
    rendered,
    send,
    text_of,
)
from tests.formats.brackets.events import AZUL, example, knockout, play_out, sitting, tables
from tests.formats.groups.events import NOW, act, opened
from tiltyard.core.format import Leave, RecordResult, Settle
from tiltyard.core.scored import Title
from tiltyard.files.record.document import read_record
from tiltyard.formats.brackets.rules.actions import Cancel, Rule, SetDeadline, Start
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.quick.host import QuickHost
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import KITS, forms_of

SOON = NOW + timedelta(1)


def troubled_tables():
    record = tables(7, pool=(Title(MARKUP, 3, 4),), name=MARKUP)
    one, other = record.state.fixtures()
    level = " ".join(f"#{player}=1" for player in one.players)
    return after(
        record, RecordResult(one.id, level), Rule(other.id, other.players, MARKUP), Leave(one.players[0])
    )


def troubled_knockout():
    record = knockout(6, name=MARKUP, double=True, second_final=True, best_of=3)
    return after(record, RecordResult("U1.1", "-:-"), RecordResult("U1.2", "="), Leave(1))


def lapsed():
    act(record := example(1, deadline=SOON), Settle(), SOON)
    return record


RECORDS = {
    "empty tables": lambda: opened(Tables, 0),
    "tables before the draw": lambda: opened(Tables, 4, pool=(Title(MARKUP, 4, 4),)),
    "troubled tables": troubled_tables,
    "finished tables": example,
    "lapsed tables": lapsed,
    "empty knockout": lambda: opened(Knockout, 0),
    "knockout before the draw": lambda: opened(Knockout, 3),
    "troubled knockout": troubled_knockout,
    "finished knockout": lambda: play_out(knockout(2, double=True, second_final=True)),
    "cancelled knockout": lambda: after(knockout(4, third_place=True), Cancel()),
}


@pytest.mark.parametrize("name", RECORDS)
def test_every_link_leads_to_a_screen_where_names_stay_text_and_a_spectator_gets_no_form(name):
    # Anyone may select the player whose path is lit.
    assert_every_screen_is_sound(RECORDS[name](), not_for_spectators=("form", "input"))


def test_every_action_has_its_form():
    def offered(*records):
        return {
            action for record in records for html in crawl(record).values() for action in Parsed(html).actions
        }

    pool = (AZUL, Title("Ra"))
    at_tables = opened(Tables, 3, pool=pool), tables(3, pool=pool), troubled_tables(), play_out(tables(8))
    assert offered(*at_tables) == {*forms_of(Tables), "delete", "set_timetable"} - {"result"}
    between_two = opened(Knockout, 2), play_out(knockout(4)), knockout(2)
    assert offered(*between_two) == {*forms_of(Knockout), "delete", "set_timetable"} - {"correct_result"}


def test_a_table_shows_each_games_points_the_totals_and_why_it_is_open():
    record = after(example(0), RecordResult("U1.1", "A=100 B=60 C=58 D=0"))
    text = text_of(rendered(record, "table", Spectator("x"), table="U1.1"))
    assert (
        "A 2399 1.0 score 100 1.0 B 2398 0.6 score 60 0.6 C 2397 0.6 score 58 0.6 D 2396 0.0 score 0" in text
    )
    assert "The last place that goes on is tied" in text
    arena = text_of(rendered(example(), "arena", Spectator("x")))
    assert "1 E gold 1030 4 3 1 · · gold Details 2 A silver 1016" in arena


@pytest.mark.parametrize("name", ["troubled tables", "finished tables", "troubled knockout"])
def test_no_screen_shows_a_tables_id(name):
    for address, html in crawl(RECORDS[name]()).items():
        assert not re.search(r"\b[UL]\d+\.\d", text_of(html)), address


def test_people_get_a_tables_name_and_programs_its_id():
    record = example(1)
    text, csv = (
        KITS["tables"]
        .download(record, Fields({"as": kind, "table": "round", "round": 1}), True)
        .data.decode()
        for kind in ("txt", "csv")
    )
    assert ("Upper round 1\n\nTable 1 · Azul" in text, "U1.1" in text, "\nU1.1," in csv) == (
        True,
        False,
        True,
    )


def test_every_name_in_a_bracket_leads_to_its_player():
    html = rendered(example(1), "bracket", Spectator("x"))
    links = re.findall(r'<a href="[^"]*player=(\d+)"[^>]*data-player="(\d+)"', html)
    assert (len(links), html.count('class="seat'), all(one == other for one, other in links)) == (
        12,
        12,
        True,
    )


def test_the_projector_shows_ratings_and_byes():
    assert "P1 2399 bye" in text_of(rendered(knockout(3), "projector", Spectator("x")))
    text = text_of(rendered(tables(9, pool=(Title("Azul", 4, 4),)), "projector", Spectator("x")))
    assert re.search(r"table 1 Azul P\d 239\d .* Byes P\d 239\d", text)


def test_the_host_gets_its_panels():
    record = after(example(0), RecordResult("U1.1", "A=1 B=1 C=0 D=0"))
    key = record.state.fixtures()[0].key
    found = re.findall(r"\[(.*?) ?\]", rendered(record, "board", Panelled("x"), fixture=key))
    assert found == ["phase", "share", "tabs", "tabs", "top", f"game {key}", "played 1", "bottom"]
    assert 'name="titles"' not in rendered(record, "more", Panelled("x"))


def saved(answer):
    return read_record(answer["record"].encode())


def take_offer(record, answer):
    action = re.search('data-action="(.*?)"', answer["message"])[1]
    fields = re.findall('name="(.*?)" value="(.*?)"', answer["message"])
    return send(record, action, **{name: unescape(value) for name, value in fields})


@pytest.mark.parametrize(
    ("make", "action", "fields", "preview"),
    [
        (
            example,
            "edit_game",
            {"game": 1, "score_1": 10, "score_2": 6, "score_3": "7,5", "score_4": 1},
            "Final: E 9, A 5, F 4",
        ),
        (example, "detach_game", {"game": 5}, "Final: E 9"),
        (
            example,
            "ruling",
            {"table": "L1", "place_1": 4, "place_2": 3, "place_3": 7, "reason": '"x"'},
            "Lower round 2, table 1: E 10",
        ),
        (lambda: play_out(knockout(4)), "result", {"entry": "U1.1 0:1"}, "Final: P1 – P2, 1–0"),
        (lambda: play_out(knockout(4)), "result", {"entry": "U1.1"}, "Final: P1 – P2, 1–0"),
    ],
)
def test_a_refused_correction_offers_to_undo_what_it_previews(make, action, fields, preview):
    record = make()
    answer = send(record, action, **fields)
    assert (answer["refused"], preview in text_of(answer["message"])) == (True, True)
    assert not saved(take_offer(record, answer)).state.finished
    act(
        record,
        Rule("F", (1, 5, 6), "since") if isinstance(record.state, Tables) else RecordResult("F", "0-1"),
    )
    assert take_offer(record, answer)["refused"]


def test_the_set_up_form_leads_to_the_plans_and_they_to_the_draw():
    form = {"kind": "tables", "players": "A\nB\nC\nD\nE", "titles": "Azul 2-4\n\nHearts (4) low", "w": "0,5"}
    answer = ask(None, kind="act", action="start", fields=form, seed=1, key="first", next_stamp="s")
    record = saved(answer)
    assert (answer["go"], record.state.started) == ("#/t/x/", False)
    assert record.settings == ((Title("Azul", 2, 4), Title("Hearts", 4, 4, True)), None, (32, 400, 5))
    act(
        record,
        forms_of(Tables)["begin"].read(record, Fields({"plan": "U1 4>3 (1), Final 4"})).action,
    )
    table = record.state.fixtures()[0]
    scores = {f"score_{player}": -player for player in table.players}
    assert (
        "is not a number"
        in send(record, "scores", table=table.key, **scores | {next(iter(scores)): "x"})["message"]
    )
    assert sitting(saved(send(record, "scores", table=table.key, **scores)), "U1").outcome
    refusal = ask(None, kind="act", action="start", fields=form | {"titles": ""}, seed=1, key="k")
    assert "Name at least one game" in refusal["message"]


def told(record, action, now=NOW):
    step = act(record, action, now).step
    return [
        (list(b.players), b.staff, b.words().split("\n")[0])
        for b in KITS[record.kind.name].bulletins(record, step)
    ]


def test_what_players_are_told():
    record = opened(Knockout, 3, deadline=NOW + timedelta(5))
    assert told(record, Start()) == [
        ([1], False, "The draw has been made, and you have a bye in the first round.")
    ]
    kit, (game,) = KITS["knockout"], record.state.games()
    assert kit.appointment(record, game, 3) == "Round 1: you move second against P2."
    assert told(record, RecordResult("U1", "1-0")) == [
        ([3], False, "You are out of the tournament, after Round 1, table 1.")
    ]
    assert told(record, Settle(), NOW + timedelta(2)) == [([1, 2], True, "The deadline is near.")]
    assert told(record, Settle(), NOW + timedelta(5)) == [([1, 2, 3], True, "The tournament is cancelled.")]
    assert told(record, SetDeadline(None)) == [
        ([1, 2, 3], True, "The tournament was reinstated, with no deadline.")
    ]
    record, kit = example(1), KITS["tables"]
    done, playing = record.state.games()
    assert kit.appointment(record, playing, 6) == "Upper round 1, table 2: you play Azul with E, G and H."
    assert kit.verdict(record, done) == "Upper round 1, table 1: 1. A, 2. B, 3. C, 4. D"


KEYS = (
    "table fixture game player other entry plan reason minimum title titles deadline played previewed round "
    "show as place_1 place_2 score_1 score_2 score_3 score_4 elimination seeding best_of w k double players"
)
VALUES = st.sampled_from(
    (
        "|0|1|2|3|99|-1|1,5|F|U1.1|U1.1 1:0|U1.1g9|L1/x|F2|svg|csv|bracket|double|Go:2|Final 3|"
        "2026-03-09|9999-12-31|0001-01-01T00:00"
    ).split("|")
) | st.text(max_size=4)
SCREENS = [
    "bracket",
    "round",
    "table",
    "board",
    "player",
    "by-name",
    "slips",
    "projector",
    "standings",
    "export",
]


@settings(max_examples=100)
@given(
    st.sampled_from([example(1), opened(Tables, 3, pool=(AZUL,)), troubled_knockout(), opened(Knockout, 3)]),
    st.sampled_from([*forms_of(Tables), "result", "correct_result", "start", *SCREENS]),
    st.fixed_dictionaries({}, optional=dict.fromkeys(KEYS.split(), VALUES)),
)
def test_whatever_is_sent_the_answer_is_a_screen_a_message_or_a_sound_record(record, target, fields):
    if target in SCREENS:
        kind = "export" if target == "export" else "show"
        answer = ask(record, kind=kind, route=QuickHost("x").url(target, **fields))
    else:
        answer = send(record, target, kind=record.kind.name, **fields)
    assert answer.keys() & {"html", "file", "message", "record"}
    assert "record" not in answer or saved(answer).version


def test_the_fairest_plan_is_preselected_and_the_others_keep_their_numbers():
    record = opened(Tables, 10, pool=(AZUL,))
    for params, plan in (({}, "U1 4+3+3>1, Final 3"), ({"plan": 1}, "U1 4+4>1 (2), Final 4")):
        assert f'name="plan" value="{plan}"' in unescape(
            rendered(record, "bracket", QuickHost("x"), **params)
        )


def test_those_who_share_a_place_are_ordered_in_the_arena():
    record = play_out(tables(8, "U1 4+4>2, Final 4"))
    assert "order_tie" in Parsed(rendered(record, "arena", QuickHost("x"))).actions
    assert "Places 5 to 6" in text_of(rendered(record, "arena", QuickHost("x")))
    assert "Draw lots" not in rendered(record, "arena", Spectator("x"))
