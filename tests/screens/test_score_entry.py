"""Each sport's buttons and boxes, how they are read, and how a score is shown."""

from html.parser import HTMLParser

import pytest

from tests.crawling import Spectator, ask, assert_every_screen_is_sound, rendered, send, text_of
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import Score
from tiltyard.core.sports.presets import PRESETS
from tiltyard.core.sports.reading import read_score
from tiltyard.files.record.document import read_record
from tiltyard.quick.host import QuickHost
from tiltyard.screens.fields import Fields
from tiltyard.screens.score_entry import entry_for
from tiltyard.screens.score_forms import score_in
from tiltyard.screens.verdicts import verdict
from tiltyard.words.scorelines import scoreline

SPORTS = {name: preset.sport for name, preset in PRESETS.items()}


def saved(answer):
    assert "record" in answer, text_of(answer["message"])
    return read_record(answer["record"].encode())


def started(kind, sport, players="Anna\nBen\nCarla\nDan", **fields):
    fields |= {"kind": kind, "sport": sport, "players": players}
    return saved(ask(None, kind="act", action="start", fields=fields, key="s", seed=1, next_stamp="n"))


def sets(*typed, **more):
    return {f"set_{number}": text for number, text in enumerate(typed, 1)} | more


class Controls(HTMLParser):
    """What a browser would send of a screen's inputs and lists, and its buttons' values."""

    def __init__(self, html):
        super().__init__()
        self.fields, self.buttons, self._list = {}, [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if tag == "select":
            self._list = found.get("name")
        elif tag == "option" and self._list and ("selected" in found or self._list not in self.fields):
            self.fields[self._list] = found["value"]
        elif tag == "button" and found.get("name") == "entry":
            self.buttons.append(found["value"].partition(" ")[2])
        elif tag == "input" and "name" in found:
            is_tick = found.get("type") in ("checkbox", "radio")
            if not is_tick or "checked" in found:
                self.fields[found["name"]] = found.get("value", "on" * is_tick)


@pytest.mark.parametrize(
    ("sport", "typed", "read"),
    [
        ("football", {"first": "2", "second": "1"}, "2-1"),
        ("football", {"first": "2–1", "second": "7"}, "2-1"),
        ("football", {"first": "২", "second": "১", "extra_time": "on"}, "2-1 aet"),
        ("football", {"first": "1", "second": "1 (4-3)"}, "1-1 (4-3)"),
        (
            "football",
            {"first": "1", "second": "1", "shoot_out_first": "4", "shoot_out_second": "3"},
            "1-1 (4-3)",
        ),
        ("points", {"first": "−5", "second": "-3"}, "-5--3"),
        ("darts", {"first": "1", "second": "2", "retired": "+:-"}, "1-2 +:-"),
        ("cards", {"first": "1", "second": "0", "drawn": "1"}, "1-0-1"),
        ("table-tennis", sets("7", "-9", "10", "", "0"), "11-7 9-11 12-10 11-0"),
        ("table-tennis", sets("-0", "7.11", "48–50"), "0-11 7-11 48-50"),
        ("table-tennis", sets("7 -9 5 3"), "11-7 9-11 11-5 11-3"),
        ("table-tennis", sets("11-7, 9-11, 11-5, 11-3"), "11-7 9-11 11-5 11-3"),
        ("table-tennis", sets("3-1"), "3-1"),
        ("table-tennis", sets("9", "-5", "4,2", retired="+:-"), "11-9 5-11 4-2 +:-"),
        ("badminton", sets("29", "20"), "30-29 22-20"),
        ("volleyball", sets("20", "-20", "20", "-20", "9"), "25-20 20-25 25-20 20-25 15-9"),
        ("tennis", sets("4", "-6", tiebreak_2="5", match_tiebreak="8"), "6-4 6-7(5) [10-8]"),
        ("tennis", sets("5", "-6(5)", "[8-10]"), "7-5 6-7(5) [8-10]"),
    ],
)
def test_boxes_are_read_and_show_the_stored_score_again(sport, typed, read):
    sport = SPORTS[sport]
    assert read_score(sport, score_in(sport, Fields(typed)), knockout=True) == read
    if read != "3-1":  # a button shows that
        held = entry_for(sport, knockout=True).filled(Score.of(read)) | {"retired": typed.get("retired", "")}
        assert read_score(sport, score_in(sport, Fields(held)), knockout=True) == read


@pytest.mark.parametrize(
    ("sport", "typed", "code"),
    [
        ("football", {"first": "", "second": " "}, "score.not_typed"),
        ("football", {"first": "", "second": "1"}, "score.half"),
        ("football", {"first": "1", "second": "1", "shoot_out_first": "4"}, "score.half"),
        ("tennis", sets("", retired="+:-"), "score.not_typed"),
    ],
)
def test_an_incomplete_score_is_refused(sport, typed, code):
    with pytest.raises(Refusal) as refused:
        score_in(SPORTS[sport], Fields(typed))
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("kind", "sport", "buttons", "boxes"),
    [
        ("swiss", "chess", ["1:0", "½:½", "0:1"], set()),
        ("swiss", "win-loss", ["1:0", "0:1"], set()),
        ("swiss", "cards", ["2-0", "2-1", "1-1", "1-2", "0-2"], set()),
        ("knockout", "cards", ["2-0", "2-1", "1-2", "0-2"], set()),
        ("round-robin", "football", [], {"first", "second"}),
        ("knockout", "football", [], {"first", "second", "shoot_out_first", "shoot_out_second"}),
        ("swiss", "badminton", ["2-0", "2-1", "1-2", "0-2"], {"set_1", "set_2", "set_3"}),
    ],
)
def test_a_round_has_the_controls_of_its_sport(kind, sport, buttons, boxes):
    found = Controls(rendered(started(kind, sport), "round", QuickHost("x")))
    assert found.buttons == 2 * buttons
    assert found.fields.keys() - {"fixture", "follows", "round"} == boxes


@pytest.mark.parametrize(
    ("sport", "score", "line", "said"),
    [
        (
            "table-tennis",
            "7-11 11-9 5-11 3-11",
            ("1–3", "7–11 11–9 5–11 3–11"),
            "{1} beat {0} 3–1 (11–7, 9–11, 11–5, 11–3)",
        ),
        ("table-tennis", "3-1", ("3–1", ""), "{0} beat {1} 3–1"),
        (
            "table-tennis",
            "11-9 4-2 -:+",
            ("1–3", "retired at 11–9 4–2"),
            "{0} retired at 9–11, 2–4, so {1} wins",
        ),
        ("football", "1-1 (3-4)", ("1–1", "(3–4)"), "{1} beat {0} 4–3 in a shoot-out, after 1–1"),
        ("football", "2-1 aet", ("2–1", "aet"), "{0} beat {1} 2–1 after extra time"),
        ("football", "+:-", ("3–0", "walkover"), "{1} did not come, so {0} wins"),
    ],
)
def test_a_score_is_shown_and_told(sport, score, line, said):
    record = started("knockout", sport, "Anna\nBen")
    record = saved(send(record, "result", entry=f"{record.state.fixtures()[0].key} {score}"))
    [game] = record.state.games()
    assert scoreline(record.state.sport, Score.of(score)) == line
    assert verdict(record, game) == said.format(*(record.roster[p].name for p in game.fixture.players))
    assert " ".join(line).strip() in text_of(rendered(record, "round", Spectator("x")))
    assert line[0] in text_of(rendered(record, "by-name", Spectator("x")))


def test_a_knockout_leaves_the_screen_alone_until_the_last_score_of_a_round():
    record = started("knockout", "football")
    one, other = (fixture.key for fixture in record.state.fixtures())
    refused = send(record, "result", fixture=one, follows=1, first="1", second="1")
    assert "needs a winner" in text_of(refused["message"])
    answer = send(record, "result", fixture=one, follows=1, first="2", second="1")
    assert "go" not in answer
    fields = {"fixture": other, "follows": 1, "first": "0", "second": "1"}
    answer = ask(saved(answer), kind="act", action="result", fields=fields, key="last", next_stamp="n")
    assert answer["go"] == "#/t/x/round?round=1"
    assert "Semifinals, match 2" in rendered(record, "bracket", QuickHost("x"))


def test_a_finished_set_of_a_pyramid_is_corrected_through_the_preview():
    def act(record, action, **fields):
        return ask(record, kind="act", action=action, fields=fields, key=str(record.version), next_stamp="n")

    record = saved(act(started("pyramid", "darts"), "challenge", player=2, defender=1, accepted="on"))
    one, other = (fixture.key for fixture in record.state.fixtures())
    record = saved(act(record, "result", fixture=one, first="3", second="1"))
    record = saved(act(record, "result", fixture=other, first="3", second="2"))
    answer = act(record, "result", fixture=other, preview=1, first="0", second="3")
    assert saved(answer).version == record.version
    preview = ask(record, kind="show", route=answer["go"])["html"]
    assert Controls(preview).fields["entry"] == f"{other} 0-3"


@pytest.mark.parametrize("kind", ["swiss", "round-robin", "cup", "knockout", "pyramid"])
def test_a_form_sent_as_it_came_gives_the_chosen_sport_its_own_settings(kind):
    """As without a script: the fields still hold the values of chess, and hidden ticks are sent."""
    form = Controls(ask(None, kind="preview", fields={"kind": kind})["html"]).fields
    form = {name: text for name, text in form.items() if name not in ("kind", "sport", "players")}
    six = "\n".join("ABCDEF")
    record = started(kind, "table-tennis", six, **form | {"colours": "on", "system": "fide"})
    assert record.state.sport == SPORTS["table-tennis"]
    assert record.state.settings == started(kind, "table-tennis", six).state.settings
    assert not record.state.settings.colours

    # The settings screen changes nothing until something is typed, and leads back to chess.
    form = Controls(rendered(record, "more", QuickHost("x"))).fields
    assert saved(send(record, "settings", **form)).state.settings == record.state.settings
    assert saved(send(record, "settings", **form | {"target": "21"})).state.sport.target == 21
    back = saved(send(record, "settings", **form | {"sport": "chess"}))
    assert back.state.settings == started(kind, "chess", six).state.settings


def test_what_is_typed_overrules_the_sport_and_its_ranking_rule():
    shown = {"shown_sport": "football", "points": "3, 1, 0", "ranking": "goal-difference", "tiebreaks": ""}

    def settings(sport="football", **typed):
        return started("round-robin", sport, **shown | typed).state.settings

    assert settings(points="1, ½, 0").scoring.win == 10
    assert settings(ranking="spread").tiebreaks == ("DIF", "FOR")
    assert settings(ranking="spread", tiebreaks="FOR,DIF").tiebreaks == ("FOR", "DIF")
    assert settings(ranking="fiba").scoring.loss == 10
    assert settings("badminton", target="15", walkover="5").sport.cap == 21

    record = started("round-robin", "football", **shown | {"tiebreaks": "FOR"})
    form = Controls(rendered(record, "more", QuickHost("x"))).fields
    assert saved(send(record, "settings", **form)).state.settings.tiebreaks == ("FOR",)
    assert saved(send(record, "settings", **form | {"tiebreaks": ""})).state.settings == settings()


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["swiss", "round-robin", "cup", "knockout"])
@pytest.mark.parametrize(
    ("sport", "score"),
    [("football", "2-1"), ("tennis", "6-4 6-7(5) [10-8]"), ("cards", "1-0 +:-"), ("win-loss", "0:1")],
)
def test_every_screen_is_sound_in_a_sport(kind, sport, score):
    record = started(kind, sport, "\n".join("ABCDEF"))
    record = saved(send(record, "result", entry=f"{record.state.fixtures()[0].key} {score}"))
    assert_every_screen_is_sound(record, not_for_spectators=("form", "input"))
