"""Choosing a sport, its targets and its ranking rule, and changing them later."""

import json

import pytest

import tiltyard
from tests.events import NAMES
from tiltyard.core.sports.presets import PRESETS
from tiltyard.core.standings.rules import RANKINGS
from tiltyard.files.options import OPTIONS
from tiltyard.screens.options import fields_of, settings_in
from tiltyard.words.sports import RANKING_NAMES, SPORT_NAMES

KINDS = ["swiss", "round-robin", "cup", "knockout", "pyramid"]
ROUND_ROBIN = OPTIONS["round-robin"]


def started(kind, **options):
    """A tournament of six that has a game to play."""
    made = getattr(tiltyard, f"new_{kind.replace('-', '_')}")(NAMES[:6], **options)
    if kind == "swiss":
        made.pair()
    elif kind == "pyramid":
        made.challenge("Femi", "Eva", accepted=True)
    return made


def points_in(settings):
    return ROUND_ROBIN["points"].value_in(settings)


def test_every_sport_and_ranking_rule_is_offered():
    assert (set(SPORT_NAMES), {*RANKING_NAMES, "magic-third"}) == (set(PRESETS), set(RANKINGS))


@pytest.mark.parametrize(
    ("sport", "points", "ranking"),
    [
        ("football", "3, 1, 0", "goal-difference"),
        ("points", "2, 1, 0", "spread"),
        ("darts", "2, 1, 0", "goal-difference"),
        ("Table Tennis", "2, –, 1", "ittf"),
        ("table_tennis", "2, –, 1", "ittf"),
        ("badminton", "1, –, 0", "bwf"),
        ("TENNIS", "1, –, 0", "atp"),
        ("padel", "1, –, 0", "atp"),
        ("volleyball", "3, –, 0", "fivb"),
        ("cards", "3, 1, 0", "magic"),
        ("win loss", "1, –, 0", None),
    ],
)
def test_a_sport_brings_its_points_and_ranking_rule(sport, points, ranking):
    for options in map(OPTIONS.get, KINDS[:3]):
        settings = options.apply({"sport": sport})
        assert (points_in(settings), options["ranking"].value_in(settings)) == (points, ranking)
        assert settings_in(options, fields_of(options, settings), settings) == settings
        assert options.apply({"sport": "chess"}, settings) == options.defaults


def test_what_is_given_with_the_sport_overrules_it_in_any_order():
    given = {"points": "2/1/0", "ranking": "Head to head", "sport": "soccer"}
    settings = ROUND_ROBIN.apply(given)
    assert (points_in(settings), settings.tiebreaks) == ("2, 1, 0", RANKINGS["head-to-head"])
    assert ROUND_ROBIN.apply({"sport": "football"}, settings) == settings
    assert ROUND_ROBIN.apply({"tiebreaks": "FOR", **given}).tiebreaks == ("FOR",)


def test_fiba_has_its_own_points_and_no_draw():
    league = started("round-robin", sport="points", ranking="fiba")
    assert points_in(league.record.state.settings) == "2, –, 1"
    with pytest.raises(tiltyard.Refusal, match="cannot end level"):
        league.result("1.1", "70-70")
    league.change_settings(ranking="spread")
    league.result("1.1", "70-70")
    assert points_in(league.record.state.settings) == "2, 1, 0"
    with pytest.raises(tiltyard.Refusal, match="The result 70–70 has been entered"):
        league.change_settings(ranking="fiba")


@pytest.mark.parametrize(
    ("given", "figures"),
    [
        ({"sport": "badminton", "target": 15}, (15, 21, None)),
        ({"sport": "badminton", "target": 31}, (31, None, None)),
        ({"sport": "badminton", "cap": 0}, (21, None, None)),
        ({"sport": "tennis", "target": 4}, (4, 5, None)),
        ({"sport": "volleyball", "target": 21}, (21, None, 15)),
        ({"sport": "volleyball", "target": 15, "cap": 17}, (15, 17, None)),
    ],
)
def test_the_cap_and_the_deciding_set_follow_the_target(given, figures):
    sport = ROUND_ROBIN.apply(given).sport
    assert (sport.target, sport.cap, sport.deciding_target) == figures


def test_other_points_in_volleyball_are_the_same_after_a_deciding_set():
    league = started("round-robin", sport="volleyball", points="1,-,0")
    league.result("1.1", "3-2")
    assert sum(row.points for row in league.standings()) == 1
    league.change_settings(points="3,0")
    assert sorted(row.points for row in league.standings())[-2:] == [1, 2]


def test_the_floor_is_set_in_the_tie_breaks():
    assert ROUND_ROBIN.apply({"sport": "cards", "floor": "1/3"}).tiebreaks == RANKINGS["magic-third"]


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"sport": "rugby"}, "is not a choice for sport. The choices are chess, football"),
        ({"sport": "football", "target": 11}, "target means nothing for what is played: Football"),
        ({"best_of": 3}, "best_of means nothing for what is played: Chess"),
        ({"sport": "darts", "walkover": 3}, "walkover means nothing"),
        ({"sport": "tennis", "best_of": 4}, "Choose an odd number, such as 5"),
        ({"sport": "darts", "best_of": 0}, "must be from 1 to 99"),
        ({"sport": "badminton", "target": 1}, "must be from 2 to 999"),
        ({"sport": "badminton", "cap": 20}, "The cap must be from 21"),
        ({"sport": "football", "walkover": -1}, "must be from 0 to 999"),
        ({"sport": "football", "ranking": "ittf"}, "needs figures that are not counted"),
        ({"sport": "football", "floor": "1/3"}, "Only the tie-breaks of Magic"),
        ({"sport": "football", "points": "3,0"}, "a win, a draw and a loss"),
    ],
)
def test_nonsense_is_refused_with_its_cause(given, said):
    with pytest.raises(tiltyard.Refusal, match=said):
        started("round-robin", **given)


@pytest.mark.parametrize("kind", KINDS)
def test_the_sport_can_change_until_a_result_stands_against_it(kind):
    event = started(kind)
    event.change_settings(sport="darts")
    chosen, game = len(event.history()), event.fixtures()[0]
    event.result(game, "3-1")
    for change in ({"sport": "football"}, {"sport": "chess"}, {"best_of": 7}):
        with pytest.raises(tiltyard.Refusal, match="The result 3–1 has been entered"):
            event.change_settings(**change)
    with pytest.raises(tiltyard.Refusal, match="later steps build on it"):
        event.undo(chosen)
    event.change_settings(best_of=4)
    event.result(game, "+:-")
    event.change_settings(sport="tennis")
    assert (event.sport, event.history()[-2].text.count("2–0 walkover")) == ("tennis", 1)


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_is_checked_against_its_sport(kind, tmp_path):
    event, path = started(kind, sport="table-tennis"), tmp_path / "event.json"
    event.result(event.fixtures()[0], "11-7 11-7 11-7")
    event.save(path)
    saved = path.read_text("utf-8")
    for old, new in [
        ("11-7 11-7 11-7", "11-7 11-7 11-10"),
        ("11-7 11-7 11-7", "1:0"),
        ('"table-tennis"', '"rugby"'),
        ('"counting": "sets"', '"counting": "goals"'),
        ('"target": 11', '"target": null'),
        ('"best_of": 5', '"best_of": 1000000'),
    ]:
        path.write_text(saved.replace(old, new), "utf-8")
        with pytest.raises(tiltyard.FileError):
            tiltyard.load(path)


@pytest.mark.parametrize("kind", KINDS)
def test_a_record_of_chess_names_no_sport_and_holds_no_score(kind, tmp_path):
    event, path = started(kind, sport="chess"), tmp_path / "event.json"
    event.result(event.fixtures()[0], "1-0")
    event.save(path)
    saved = path.read_text("utf-8")
    assert "sport" not in saved
    assert ("scoring" in json.loads(saved)["settings"]) == (kind == "swiss")
    path.write_text(saved.replace('"1:0"', '"1-0"'), "utf-8")
    with pytest.raises(tiltyard.FileError):
        tiltyard.load(path)
