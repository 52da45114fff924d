"""The screens without a browser: every link leads somewhere, and every form means something."""

import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tiltyard
from tests.crawling import MARKUP, TEMPLATES, Parsed, Spectator, ask, crawl
from tests.events import cup_of, play
from tiltyard import Player
from tiltyard.files.record.document import read_record, write_record
from tiltyard.formats.swiss.rules.draft_actions import MakeDraft, SetDraftBoard
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.formats.swiss.screens.pages import page_for
from tiltyard.formats.swiss.screens.setup import listed_in, settings_from
from tiltyard.quick.host import QuickHost
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import forms_of
from tiltyard.screens.list_draft import list_as_text


def hostile():
    players = [
        Player(f"{MARKUP}{n}", 1500 + 90 * n, club=MARKUP, category=MARKUP, title=MARKUP) for n in range(5)
    ]
    cup = play(tiltyard.new_swiss(players, name=MARKUP, colours=True, seed=1), Random(1))
    cup.edit_event(place=MARKUP, deputy_arbiters=[f"</textarea>{MARKUP}"])
    cup.keep_apart(1, 2)
    cup.pair()
    cup.bye(3)
    cup.enter(f"{MARKUP}late", f"{MARKUP}later", f"{MARKUP}last")
    cup.pair_late(f"{MARKUP}last")
    return cup


def drafted():
    """Markup for names, and a board by hand that is a rematch."""
    cup = play(tiltyard.new_swiss([f"{MARKUP}{n}" for n in range(5)], seed=1), Random(1))
    met = cup.record.state.rounds[0].boards
    for action in (MakeDraft(), SetDraftBoard(*met[0]), MakeDraft()):
        cup.record.act(action, cup.record.steps[-1].at, "Olga")
    return cup


def half_drafted():
    cup = drafted()
    cup.withdraw(cup.record.roster[cup.record.state.rounds[0].boards[1][0]].name)
    return cup


def emptied():
    cup = cup_of(2)
    for _ in range(2):
        cup.remove(1)
    return cup


CUPS = {
    "unpaired": lambda: cup_of(5),
    "emptied": emptied,
    "every fact": lambda: tiltyard.load(Path(__file__).parents[2] / "files" / "record" / "version_1.json"),
    "finished level": lambda: play(tiltyard.new_swiss(list("ABCDEF"), rounds=1), "= = ="),
    "adjourned": lambda: play(cup_of(2), "adjourned"),
    "hostile": hostile,
    "stale draft": half_drafted,
}


@pytest.mark.parametrize("name", CUPS)
def test_every_link_leads_to_a_screen_and_users_text_stays_text(name):
    for route, html in crawl(CUPS[name]().record).items():
        assert "Nothing to show" not in html, route
        assert Parsed(html).tags.isdisjoint({"img", "onerror", "script", "style"}), route


def test_every_action_has_its_form():
    withdrawn = hostile()
    withdrawn.withdraw(1)
    withdrawn.start_clock(20)
    timed = cup_of(4, round_minutes=20)
    timed.pair()
    offered = {
        action
        for cup in (withdrawn, timed, cup_of(5), drafted(), CUPS["finished level"]())
        for html in crawl(cup.record).values()
        for action in Parsed(html).actions
    }
    assert offered == {*forms_of(Swiss), "delete", "set_timetable"}


def test_without_the_option_no_screen_mentions_colours():
    for route, html in crawl(play(cup_of(5), Random(1), Random(2)).record).items():
        assert "/more" in route or not re.search("White|Black", html), route


@pytest.mark.parametrize("screen", ["round", "standings", "players", "player", "history", "board", "more"])
def test_a_host_that_allows_nothing_gets_no_forms(screen):
    page = page_for(hostile().record, screen, Fields({"player": 1, "fixture": "1.1"}))
    html = TEMPLATES.get_template(page.template).render(page.context, host=Spectator("x"))
    assert Parsed(html).tags.isdisjoint({"form", "input", "select"})


@pytest.mark.parametrize("action", ["pair", "take_back", "swap"])
def test_a_form_from_an_earlier_round_is_refused(action):
    cup = play(cup_of(8), Random(1), Random(2))
    answer = ask(
        cup.record,
        kind="act",
        action=action,
        key="k",
        at=0,
        next_stamp="n",
        fields={"round": 1, "player": 1, "other": 2},
    )
    assert "moved to another round" in answer["message"]
    assert "record" not in answer


def test_saving_the_settings_untouched_changes_nothing():
    cup = cup_of(4, points="3,1,0", bye=2, tiebreaks="SB")
    fields = page_for(cup.record, "more", Fields()).context["values"]
    assert (
        "Nothing to change"
        in ask(cup.record, kind="act", action="settings", key="k", at=0, next_stamp="n", fields=fields)[
            "message"
        ]
    )


def test_empty_tiebreaks_are_the_usual_ones():
    settings = cup_of(4, tiebreaks="DE").record.state.settings
    assert settings_from(Fields({"system": "fide", "tiebreaks": ""}), settings).tiebreaks[0] == "BH/C1"


def test_a_file_adds_to_what_was_typed():
    listed = listed_in(Fields({"players": "Anna\nBen"}, b"ben 1500\nCarla"))
    assert (list_as_text(listed.players).split(), listed.notes) == (
        ["Name", "Rating", "Anna", "ben", "1500", "Carla"],
        ["Kept from before: Anna."],
    )


def test_a_files_players_survive_the_paste_box():
    players = [
        Player('=Ito, "Ben" 1850', club="a\\b"),
        Player("Anna", 7, 0, "", "U9", "WFM", "BAN", "12", "2001", "w"),
    ]
    assert listed_in(Fields({"players": list_as_text(players)})).players == players


KEYS = "round player other others step entry back_to players missed worth points"
KEYS += " rounds name rating birth_date start_date"
KEYS += " system bye tiebreaks seed baku fixture after category clubs until show as table trf"
VALUES = st.sampled_from(
    ["", "0", "1", "2", "3", "-1", "999999", "1.1", "2.1 1:0", "half", "csv", "fide", "9" * 5000]
) | st.text(max_size=4)
SCREENS = (
    "round board by-name slips standings crosstable players player history more projector export".split()
)


@pytest.mark.slow
@settings(max_examples=400)
@given(
    st.sampled_from([*forms_of(Swiss), "start", *SCREENS]),
    st.fixed_dictionaries({}, optional=dict.fromkeys(KEYS.split(), VALUES)),
)
def test_whatever_is_sent_the_answer_is_a_screen_a_message_or_a_sound_record(target, fields):
    cup = hostile()
    if target in SCREENS:
        answer = ask(
            cup.record,
            kind="export" if target == "export" else "show",
            route=QuickHost("x").url(target, **fields),
        )
    else:
        answer = ask(
            cup.record, kind="act", action=target, key="k", at=10**12, seed=1, next_stamp="n", fields=fields
        )
    assert answer.keys() & {"html", "file", "message"} or read_record(answer["record"].encode()).version


@pytest.mark.parametrize(("system", "paired"), [("club", 1), ("fide", 0)])
def test_start_stops_before_round_1_only_in_a_fide_event(system, paired):
    fields = {"players": "Anna\nBen\nCarl", "system": system}
    answer = ask(None, kind="act", action="start", fields=fields, seed=1, key="k", next_stamp="s")
    assert answer["summary"]["round"] == paired
    too_long = ask(None, kind="act", action="start", fields=fields | {"rounds": 9}, seed=1, key="k")
    assert "from 1 to 3" in too_long["message"]


def test_the_quick_page_keeps_a_draft_beside_the_file():
    record = cup_of(4).record
    made = ask(record, kind="act", action="draft", fields={"round": 1}, key="k", next_stamp="s")
    assert made["record"] == write_record(record).decode()
    shown = ask(record, kind="show", route=made["go"], draft=made["summary"]["draft"])
    assert "Publish round 1" in shown["html"]
