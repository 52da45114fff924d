"""The screens of a timetable and of a queue, without a browser."""

import re
from base64 import b64decode
from datetime import timedelta
from itertools import count

import pytest

import tiltyard
from tests.crawling import MARKUP, Parsed, Spectator, ask, assert_every_screen_is_sound, rendered, text_of
from tests.formats.groups.events import NOW
from tiltyard.core.refusal import Refusal
from tiltyard.files.record.document import read_record
from tiltyard.quick.host import QuickHost
from tiltyard.screens.kit import KITS, form_named
from tiltyard.screens.timetable import plan

START = f"{NOW + timedelta(days=1):%Y-%m-%d}T10:00"
TIMES = {"mode": "times", "courts": "2", "start": START, "minutes": "20"}
QUEUE = {"mode": "queue", "courts": "2"}
_keys = count()


def names(size):
    return [tiltyard.Player(f"P{n}", 2400 - n) for n in range(1, size + 1)]


class Day:
    """A tournament on the quick page, with a timetable."""

    def __init__(self, tournament, form=TIMES, **fields):
        self.record, self.now = tournament.record, NOW
        self.does("set_timetable", **form | fields)

    def tries(self, action, **fields):
        key, at = str(next(_keys)), self.now.timestamp() * 1000
        self.answer = ask(
            self.record, kind="act", action=action, key=key, at=at, next_stamp=key, fields=fields
        )
        if "record" in self.answer:
            self.record = read_record(self.answer["record"].encode())
        return text_of(self.answer.get("message", ""))

    def does(self, action, **fields):
        said = self.tries(action, **fields)
        assert "refused" not in self.answer, said
        return said

    def html(self, screen="timetable", **params):
        return rendered(self.record, screen, QuickHost("x"), **params)

    def sees(self, screen="timetable", **params):
        return text_of(self.html(screen, **params))

    @property
    def games(self):
        return self.record.overview().games


def groups(size=6, **options):
    return tiltyard.new_stages(names(size), sport="table-tennis", groups=2, seed=1, **options)


def swiss(size=4, **options):
    tournament = tiltyard.new_swiss(names(size), rounds=2, seed=1, **options)
    tournament.pair()
    return tournament


EVENTS = {
    "swiss": lambda: swiss(name=MARKUP),
    "round robin": lambda: tiltyard.new_round_robin([MARKUP, "B", "C"], sport="football", seed=1),
    "cup": lambda: tiltyard.new_cup(names(8), seed=1),
    "knockout": lambda: tiltyard.new_knockout(names(3), best_of=3, seed=1),
    "tables": lambda: tiltyard.new_tables(names(6), titles=["Azul:2-4"], seed=1),
    "stages": groups,
}


@pytest.mark.parametrize("form", [TIMES, QUEUE], ids=["times", "queue"])
@pytest.mark.parametrize(
    "name", [name if name == "round robin" else pytest.param(name, marks=pytest.mark.slow) for name in EVENTS]
)
def test_every_screen_is_sound_with_a_timetable(name, form):
    day = Day(EVENTS[name](), form, courts=f"1, {MARKUP}")
    assert_every_screen_is_sound(day.record, not_for_spectators=("form", "input"))


def test_a_tournament_shows_nothing_of_it_but_the_way_in_until_it_is_used():
    record = groups().record
    assert "timetable" not in rendered(record, "round", QuickHost("x"))
    assert "Tables and times" in rendered(record, "more", QuickHost("x"))
    assert "timetable" not in rendered(record, "more", Spectator("x"))
    assert "#/t/x/timetable" in Parsed(Day(groups()).html("round")).links


def test_a_pyramid_has_none():
    record = tiltyard.new_pyramid(names(3)).record
    assert "timetable" not in rendered(record, "more", QuickHost("x"))
    with pytest.raises(Refusal):
        rendered(record, "timetable-setup", QuickHost("x"))
    with pytest.raises(Refusal):
        form_named(record, "set_timetable")


def test_the_preview_says_when_play_ends_and_stores_nothing():
    record = tiltyard.new_round_robin(names(4), seed=1).record
    version = record.version

    def preview(host=QuickHost, **fields):
        return text_of(rendered(record, "timetable-preview", host("x"), **TIMES | fields))

    assert preview() == "6 games. Play ends at 11:00."
    assert preview(courts="1", breaks="10:40-11:10").startswith("6 games. Play ends at 12:30.")
    assert preview(mode="queue") == "6 games will be called in turn."
    assert "“soon”" in preview(minutes="soon")
    assert preview(Spectator) == ""
    assert (record.version, record.timetable) == (version, None)


def test_the_form_comes_back_as_it_was_saved_in_the_halls_time():
    day = Day(groups(), courts="Centre, North", zone="Asia/Dhaka", breaks="12:00-12:30", rest="5")
    values = dict(re.findall(r'<input name="(\w+)" value="([^"]*)"', day.html("timetable-setup")))
    assert values["start"] == START
    assert "Nothing to change" in day.does("set_timetable", mode="times", **values)
    assert "10:00 Centre" in day.sees()


def test_the_plan_has_every_game_and_names_later_ones_for_where_their_players_come_from():
    day = Day(groups())
    assert day.html().count('class="tile"') == 9
    assert "Semifinal 1 Winner of group A Runner-up of group B" in day.sees()
    assert len(re.findall("timetable-game", day.html(by="court"))) == 9
    assert len(re.findall("timetable-game", day.html(by="player"))) == 12


def test_a_long_plan_opens_on_the_page_of_the_next_game(monkeypatch):
    monkeypatch.setattr(plan, "_GAMES_A_PAGE", 2)
    day = Day(tiltyard.new_round_robin(names(4), seed=1))
    for slot in day.games[:2]:
        day.does("result_on_court", entry=f"{slot.fixture.key} 1:0")
    assert re.findall(r'"row">(.*?)<', day.html()) == ["10:20"]
    assert re.findall(r'"row">(.*?)<', day.html(page=99)) == ["10:40"]


def test_a_game_is_moved_and_pinned_and_the_day_runs_late():
    day = Day(groups())
    final = day.games[-1].name
    day.does("move_game", game=final, court="2", at="17:00")
    assert "Final · Table 2, 17:00" in day.sees("timetable-game", game=final)
    assert "unpin_game" in Parsed(day.html("timetable-game", game=final)).actions
    day.does("shift_games", minutes="15")
    day.does("shift_games", minutes="-5", since="16:00")
    assert [f"{slot.at:%H:%M}" for slot in (day.games[0], day.games[-1])] == ["10:15", "17:10"]
    assert "“later”" in day.tries("shift_games", minutes="later")


def test_the_court_and_the_time_replace_the_boards_number_wherever_a_game_is_shown():
    day = Day(groups(), courts="Centre, North")
    slot = day.games[0]
    for screen, params in (
        ("round", {}),
        ("by-name", {}),
        ("slips", {}),
        ("board", {"fixture": slot.fixture.key}),
        ("player", {"player": slot.fixture.players[0]}),
        ("pinned", {"player": slot.fixture.players[0]}),
        ("projector", {"show": "boards"}),
        ("projector", {"show": "names"}),
    ):
        shown = day.sees(screen, **params)
        assert re.search("Centre,? 10:00", shown), screen
        assert not re.search(r"[Tt]able \d", shown), screen
    assert f"{day.games[-1].court}, {day.games[-1].at:%H:%M}" in day.sees("bracket")


def test_a_drawn_bracket_has_the_place_of_each_open_match():
    day = Day(tiltyard.new_knockout(names(4), sport="tennis", seed=1))
    shown = re.findall(r">(Court \d, [\d:]+)</text>", day.html("bracket"))
    assert shown == [f"Court {slot.court}, {slot.at:%H:%M}" for slot in day.games]


def test_a_player_is_told_their_colour_and_their_court_but_no_board_number():
    day = Day(swiss(colours=True), courts="Stage, Hall")
    game = day.record.state.games()[0]
    slot, (white, black) = day.record.overview().of_fixture(game.fixture.key), game.fixture.players
    assert KITS["swiss"].own_game(day.record, game, black) == (
        f"Round 1: you have Black against {day.record.roster[white].name}. "
        f"{slot.court}, {slot.at.day} {slot.at:%b %Y}, 10:00."
    )


def test_a_result_in_the_queue_says_which_game_is_called_and_the_projector_follows():
    day = Day(groups(8), QUEUE)

    def projected(kind):
        rows = re.findall(rf'<tr class="{kind}">(.*?)</tr>', day.html("projector"))
        return [text_of(row) for row in rows]

    first, before = day.games[0], projected("playing")
    assert [row[:7] for row in before] == ["Table 1", "Table 2"]
    following = projected("coming")[0]
    said = day.does("result_on_court", fixture=first.fixture.key, set_1="7 8 9")
    assert projected("playing") == [f"Table 1 {following}", before[1]]
    assert all(name in said for name in following.split(" – "))
    assert "Latest results" in day.sees()


def test_an_open_quick_page_learns_when_a_rest_ends():
    day = Day(tiltyard.new_round_robin(names(3), seed=1), QUEUE, rest="10")
    day.does("result_on_court", entry=f"{day.games[0].fixture.key} 1:0")
    assert f"Resting until {NOW + timedelta(minutes=10):%H:%M}" in day.sees()
    due = ask(day.record, kind="show", route="#/t/x/timetable")["due"]
    assert due == (NOW.timestamp() + 600) * 1000
    later = ask(day.record, kind="show", route="#/t/x/timetable", at=due)
    assert ("due" in later, "result_on_court" in later["html"]) == (False, True)


def test_a_players_calendar_has_only_their_games():
    day = Day(groups())
    file = ask(day.record, kind="export", route="#/t/x/export?as=ics&player=1")["file"]
    assert (file["name"], b64decode(file["base64"]).count(b"BEGIN:VEVENT")) == ("Tournament P1.ics", 2)
    assert ask(day.record, kind="export", route="#/t/x/export?as=ics&player=99")["refused"]


def test_a_swiss_shows_a_clock_only_once_it_has_one():
    day = Day(swiss())
    day.does("clear_timetable")
    assert "round-clock" not in day.html("projector") + day.html("round")
    assert "start_clock" in Parsed(day.html("projector", show="clock")).actions
    day.does("start_clock", minutes="50")
    for screen in ("projector", "round"):
        assert f'data-minutes="50" data-started="{NOW.isoformat()}"' in day.html(screen)
