"""The screens, forms and mail of the round robin and the cup."""

import re
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.crawling import (
    DESK,
    MARKUP,
    Panelled,
    Parsed,
    Spectator,
    after,
    ask,
    assert_every_screen_is_sound,
    rendered,
    send,
    text_of,
)
from tests.formats.groups.events import (
    NOW,
    act,
    cup,
    key_of,
    opened,
    play_out,
    play_stage,
    round_robin,
    upsets,
)
from tiltyard.core.format import Enter, Leave, RecordResult, Settle
from tiltyard.core.players import Player
from tiltyard.core.refusal import Refusal
from tiltyard.files.record.document import read_record
from tiltyard.formats.groups.rules.actions import ChangeSettings, Start
from tiltyard.formats.groups.rules.cup import Cup
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.rules.settings import CupSettings
from tiltyard.formats.registry import FORMATS
from tiltyard.quick.host import QuickHost
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import KITS, forms_of


def deciding():
    record = play_stage(play_stage(cup(6, name=MARKUP)))
    return after(play_stage(record, lambda a, b: "1-0"), RecordResult("6.1", "="))


RECORDS = {
    "empty round robin": lambda: opened(RoundRobin, 0),
    "round robin of one": lambda: opened(RoundRobin, 1),
    "hostile round robin": lambda: after(round_robin(5, name=MARKUP), RecordResult("3.1", "="), Leave(2)),
    "finished round robin": lambda: play_out(round_robin(3, cycles=2, colours=True)),
    "empty cup": lambda: opened(Cup, 0, start=NOW),
    "waiting cup": lambda: after(opened(Cup, 1, start=NOW), Settle()),
    "hostile cup": lambda: cup(7, name=MARKUP),
    "hostile decider": deciding,
    "deserted cup": lambda: after(cup(6), *map(Leave, (1, 4, 5, 6, 2))),
}


@pytest.mark.parametrize("name", RECORDS)
def test_every_link_leads_to_a_screen_where_names_stay_text_and_a_spectator_gets_no_form(name):
    assert_every_screen_is_sound(RECORDS[name]())


@pytest.mark.parametrize("kind", [RoundRobin, Cup])
def test_every_action_has_its_form(kind):
    records = opened(kind, 6), after(opened(kind, 6), Start())
    if kind is RoundRobin:
        records += (play_out(round_robin(2), lambda first, second: "="),)
    screens = [(name, {}) for name in ("players", "round", "standings", "history", "more")]
    screens.append(("player", {"player": 1}))
    offered = {
        action
        for record in records
        for screen, params in screens
        for action in Parsed(rendered(record, screen, QuickHost("x"), **params)).actions
    }
    assert offered == {*forms_of(kind), "delete"}


def test_the_host_gets_its_panels():
    def panels(screen, **params):
        return re.findall(r"\[(.*?) ?\]", rendered(cup(6), screen, Panelled("x"), **params))

    above = ["phase", "share", "tabs", "tabs", "top"]  # the tabs are in the row, and in its menu
    assert panels("board", fixture="1.1") == [*above, "game 1.1/4-5/qA", "bottom"]
    assert panels("player", player=2) == [*above, "player 2", "bottom"]
    assert panels("more") == [*above, "settings", "bottom"]
    assert panels("projector") == ["projector"]


def test_the_cups_page_says_who_goes_on_and_why():
    record = cup(6, together=True)
    for first, second in [(1, 4), (4, 1), (1, 5), (5, 1), (4, 5), (5, 4)]:
        act(record, RecordResult(key_of(record, first, second), "1-0"))
    text = text_of(rendered(record, "groups", Spectator("x")))
    assert "Semifinal 1 P1 Second in B Semifinal 2 Winner of B P4 Final Winner of semifinal 1" in text
    assert "1 P1 goes on × 1 0 1 0 2 2 P4 goes on 0 1 × 1 0 2 3 P5 0 1 0 1 × 2" in text
    assert "P1, P4 and P5 are level on 2. Decided by: Seeding list." in text


def test_the_last_result_of_a_round_keeps_that_round_on_the_screen():
    record = round_robin(4)
    assert "go" not in send(record, "result", entry="1.1 1-0", follows=1)
    act(record, RecordResult("1.1", "="))
    assert send(record, "result", entry="1.2 1-0", follows=1)["go"] == "#/t/x/round?round=1"


@pytest.mark.parametrize(
    "record",
    [
        opened(Cup, 6, start=NOW, limit=9, together=True),
        cup(6, limit=8),
        round_robin(3, cycles=2, colours=True),
    ],
)
def test_saving_the_settings_untouched_changes_nothing(record):
    values = KITS[record.kind.name].page(record, "more", Fields()).context["values"]
    assert "Nothing to change" in send(record, "settings", **values)["message"]


def test_a_sites_form_gives_the_cup_its_date_and_limit():
    kit = KITS["cup"]
    html = DESK.render(kit.setup(Fields({"starts": "2026-05-01"})))
    assert ('value="2026-05-01"' in html, 'name="limit"' in html) == (True, False)
    assert kit.settings(Fields({"starts": "2026-05-01", "limit": "12"})) == CupSettings(
        datetime(2026, 5, 1, tzinfo=UTC), 12
    )
    assert kit.settings(Fields({"starts": "", "limit": "", "semifinal_tiebreaks": ""})) == CupSettings()
    with pytest.raises(Refusal, match=r"date\.unreadable"):
        kit.settings(Fields({"starts": "2026-05"}))


def mail(record):
    told = KITS[record.kind.name].bulletins(record, record.steps[-1])
    return [(list(b.players) or b.staff, b.words().replace("\n", " ")) for b in told]


def test_mail_before_the_start():
    record = after(opened(Cup, 1, start=NOW), Enter((Player("Ben"),)))
    assert mail(record) == [([2], "The cup starts on 1 Mar 2026, 12:00 UTC.")]
    act(record, ChangeSettings(CupSettings(NOW.replace(hour=0))))
    assert mail(record) == [([1, 2], "The cup starts on 1 Mar 2026, 00:00 UTC.")]
    ((staff, words),) = mail(after(record, Settle()))
    assert (staff, words[:50]) == (True, "The cup is waiting for 6 players. So far it has 2.")


def test_mail_at_each_stage():
    record = cup(6)
    assert mail(record)[1:3] == [
        ([2, 3, 6], "The cup has begun. Group B: P2, P3 and P6. The first two go on."),
        ([1], "Round 1: you rest."),
    ]
    assert mail(play_stage(record, upsets((4, 5, "0-1"), (5, 4, "1-0"))))[1:3] == [
        ([2, 5], "You go on to the semifinal. Semifinal 2: P2 and P5. The winner goes on."),
        ([4], "You are out of the cup. Group A: you finished in place 3 of 3."),
    ]
    game = record.state.games()[-1]
    assert KITS["cup"].appointment(record, game, 2) == "Semifinal 2 · Round 4: you move second against P5."


KEYS = (
    "round player step entry back_to follows players name rating games cycles table points tiebreaks starts"
)
KEYS += " starts limit semifinal_tiebreaks together seed fixture after category clubs until show as"
VALUES = st.sampled_from(
    [
        "",
        "0",
        "1",
        "2",
        "7",
        "999999",
        "1.1",
        "1.1 1:0",
        "4.1",
        "csv",
        "trf",
        "txt",
        "round",
        "kiba",
        "0001-01-01",
    ]
) | st.text(max_size=4)
SCREENS = "round board by-name slips standings groups crosstable player history projector export".split()


@pytest.mark.slow
@settings(max_examples=250)
@given(
    st.sampled_from([opened(Cup, 6), opened(RoundRobin, 1), play_stage(cup(6)), round_robin(3)]),
    st.sampled_from([*forms_of(FORMATS["cup"]), "start", *SCREENS]),
    st.dictionaries(st.sampled_from(KEYS.split()), VALUES, max_size=12),
)
def test_whatever_is_sent_the_answer_is_a_screen_a_message_or_a_sound_record(record, target, fields):
    if target in SCREENS:
        kind = "export" if target == "export" else "show"
        answer = ask(record, kind=kind, route=QuickHost("x").url(target, **fields))
    else:
        answer = send(record, target, kind=record.kind.name, **fields)
    assert answer.keys() & {"html", "file", "message"} or read_record(answer["record"].encode()).version


def test_the_cups_start_is_marked_for_the_readers_own_time():
    page = rendered(opened(Cup, 2, start=NOW), "players", Spectator("x"))
    assert 'starts <time datetime="2026-03-01T12:00:00+00:00">1 Mar 2026, 12:00 UTC</time>' in page
