"""Each format played in a sport, from Python and from the command line."""

from pathlib import Path
from random import Random

import openpyxl
import pytest

import tiltyard
from tests.events import NAMES
from tiltyard.core.results import Score
from tiltyard.core.sports.examples import example
from tiltyard.core.sports.presets import PRESETS


def play(event, score_of, until=lambda event: event.finished):
    while not until(event):
        for game in event.fixtures() or event.pair():
            event.result(game, score_of(game))
    return event


def seeds_win(game):
    return "2-0" if game.numbers[0] < game.numbers[1] else "0-2"


@pytest.mark.parametrize("sport", [name for name in PRESETS if name != "chess"])
def test_every_format_is_played_to_a_winner_and_opens_again(sport, tmp_path):
    rng, won = Random(1), example(PRESETS[sport].sport)
    scores = [won, Score.of(won).seen_by(1), "+:-"] if sport != "win-loss" else ["1-0", "0-1", "-:+"]
    for event in (
        tiltyard.new_swiss(NAMES[:5], sport=sport, seed=1),
        tiltyard.new_swiss(NAMES[:7], sport=sport, system="fide", seed=1),
        tiltyard.new_round_robin(NAMES[:3], sport=sport, cycles=2),
        tiltyard.new_cup(NAMES[:6], sport=sport, seed=1),
        tiltyard.new_knockout(NAMES[:5], sport=sport, double=True),
    ):
        play(event, lambda game: rng.choices(scores, [4, 4, 1])[0])
        event.save(tmp_path / "event.json", overwrite=True)
        again = tiltyard.load(tmp_path / "event.json")
        assert event.winners()
        assert (again.standings(), again.results()) == (event.standings(), event.results())


def test_a_swiss_gives_the_bye_a_win_and_never_speaks_of_colours():
    night = tiltyard.new_swiss(NAMES[:5], sport="cards", system="fide", seed=1)
    play(night, seeds_win, until=lambda event: event.round == 1)
    assert [row.points for row in night.standings()] == [3, 3, 3, 0, 0]
    assert "White" not in " ".join(night.why(night.pair()[0]))


def test_a_knockout_match_is_one_score_and_a_shoot_out_decides_it():
    cup = tiltyard.new_knockout(NAMES[:4], sport="football", seeding="hand")
    with pytest.raises(tiltyard.Refusal, match="needs a winner"):
        cup.result("U1.1", "1-1")
    cup.result("U1.1", "1-1 (2-4)")
    cup.withdraw("Ben")
    cup.result("F", "1-2 aet")
    assert [(game.result, game.winner) for game in cup.results()] == [
        ("1-1 (2-4)", "Dev"),
        ("-:+", "Carla"),
        ("1-2 aet", "Carla"),
    ]
    with pytest.raises(tiltyard.Refusal) as refused:
        cup.result("U1.1", "1-1 (5-4)")
    assert refused.value.code == "bracket.in_the_way"
    cup.result("U1.1", "0-1")
    assert cup.winners() == ["Carla"]


def test_the_best_of_of_a_knockout_counts_sets_or_else_whole_games():
    in_sets = tiltyard.new_knockout(NAMES[:2], sport="table-tennis", best_of=3)
    in_sets.result("F", "11-7 11-9")
    series = tiltyard.new_knockout(NAMES[:2], sport="points", best_of=3)
    series.result("F", "90-80")
    assert (in_sets.winners(), series.winners()) == (["Anna"], [])
    series.result("F", "80-90")
    assert series.winners() == ["Anna"]


def test_a_cup_allows_draws_until_its_deciding_game():
    cup = tiltyard.new_cup(NAMES[:6], sport="football", seed=1)
    play(cup, seeds_win, until=lambda event: event.fixtures()[0].stage == "final")
    for game in cup.fixtures():
        with pytest.raises(tiltyard.Refusal, match="only count in a knockout"):
            cup.result(game, "1-1 (4-3)")
        cup.result(game, "1-1")
    (decider,) = cup.fixtures()
    with pytest.raises(tiltyard.Refusal, match="needs a winner"):
        cup.result(decider, "0-0")
    for score, side in (("0-0 (5-4)", 0), ("0-0 (4-5)", 1), ("1-0 aet", 0)):
        cup.result(decider, score)
        assert cup.winners() == cup.groups()[-1].going_on == [decider.players[side]]


def test_other_points_cannot_change_who_went_on_in_a_cup_behind_later_results():
    def score_of(game):
        """Dev has a win and a draw, and Eva three draws."""
        return {
            ("Dev", "Eva"): "1-0",
            ("Eva", "Dev"): "0-0",
            ("Eva", "Anna"): "0-0",
            ("Anna", "Eva"): "0-0",
        }.get(game.players) or seeds_win(game)

    cup = tiltyard.new_cup(NAMES[:6], sport="football", seed=1)
    play(cup, score_of, until=lambda event: event.fixtures()[0].stage == "semifinal")
    assert cup.groups()[0].going_on == ["Anna", "Dev"]
    cup.result(game := cup.fixtures()[0], "1-0")
    with pytest.raises(tiltyard.Refusal, match="would change who goes on"):
        cup.change_settings(points="1,1,0")
    cup.result(game, None)
    cup.change_settings(points="1,1,0")
    assert cup.groups()[0].going_on == ["Anna", "Eva"]


@pytest.fixture
def names(shell):
    Path("names.txt").write_text("\n".join(NAMES[:4]))


@pytest.mark.usefixtures("names")
class TestCommands:
    def test_a_score_is_one_argument_or_several(self, shell):
        told = shell("new round-robin g.json --players names.txt --sport 'Table Tennis' --best-of 3")
        assert "Table tennis: best of 3 sets to 11." in told
        assert "g.json 1.1 '11-7 9-11 11-5'" in told
        assert shell("result g.json 1.1 11-7 9-11 11-5 1.2 11-9 4-2 -:+").splitlines()[:2] == [
            "Round 1, table 1: Anna – Dev, 11–7 9–11 11–5.",
            "Round 1, table 2: Ben – Carla, 11–9 4–2, first side retired. Round 2 began.",
        ]
        assert "2–0, corrected from 11–7 9–11 11–5." in shell("result g.json 1.1 2 - 0")
        assert "0–2 walkover" in shell("result g.json 2.1 '11-0 11-0' 2.2 -:+")
        assert "Set 2 cannot end 11-10" in shell.refused("result g.json 3.1 2-0 3.2 11-5 11-10")
        assert "Round 3 has no game 9" in shell.refused("result g.json 3.9 2-0")
        assert "like: 2.3 11-7 9-11 11-5" in shell.refused("result g.json 3.1 2-0 3.2")

    def test_chess_says_how_to_choose_a_sport(self, shell):
        shell("new knockout k.json --players names.txt --seeding hand")
        for score in ("3-1", "11-7 9-11", "11-7 9-11 11-5"):
            assert "tiltyard settings k.json --sport football" in shell.refused(f"result k.json U1.1 {score}")
        shell("settings k.json --sport football")
        assert "Anna – Dev, 1–1 aet (3–4)." in shell("result k.json U1.1 1-1 aet '(3-4)' U1.2 3-1")
        assert [game["players"] for game in shell.json("fixtures k.json")] == [["Dev", "Ben"]]

    def test_exports_carry_the_score_in_the_words_of_the_sport(self, shell):
        shell("new swiss s.json --players names.txt --sport points --seed 1")
        first = shell.json("pair s.json")[0]["players"]
        shell("result s.json 1 -5--3 2 +:-")
        assert shell("round s.json --format csv").splitlines()[:2] == [
            "Table,Team,Result,Opponent",
            f"1,{first[0]},−5 – −3,{first[1]}",
        ]
        assert f"1. {first[0]} −5 – −3 {first[1]}" in shell("round s.json --format message")
        assert "−3 – −5" in shell(f"why s.json {first[1]}")
        shell("export s.json s.xlsx")
        assert openpyxl.load_workbook("s.xlsx")["Round 1"]["C2"].value == "−5 – −3"
        shell("export s.json s.html --round 1")
        assert "−5 – −3" in Path("s.html").read_text("utf-8")
        assert "TRF has no place for goals" in shell.refused("export s.json s.trf")

    def test_a_game_that_is_only_won_or_lost_has_a_rating_report(self, shell):
        shell("new round-robin g.json --players names.txt --sport win-loss")
        assert "1-0 or 0-1" in shell("result g.json 1.1 1-0 1.2 0-1")
        shell("export g.json g.trf")
        assert [row["points"] for row in shell.json("standings g.trf")] == [1, 1, 0, 0]

    def test_a_pyramids_set_is_two_matches(self, shell):
        shell("new pyramid p.json --players names.txt --sport darts")
        shell("challenge p.json Dev Carla --accepted")
        assert "Dev goes up from rank 4 to rank 3" in shell("result p.json 1.1 3-1 1.2 2-3")
        assert "3–1 · 3–2" in shell("challenges p.json --results")


def test_a_swiss_without_boards_never_speaks_of_them():
    event = tiltyard.new_swiss(NAMES[:4], sport="football", rounds=2, seed=1)
    done, waiting = event.pair()
    event.result(done, "2-1")
    with pytest.raises(tiltyard.TiltyardError, match="Open games: 2"):
        event.pair()
    with pytest.raises(tiltyard.TiltyardError, match="Game 1 already has a result"):
        event.swap(done.players[0], waiting.players[0])
    event.withdraw(waiting.players[0])
    assert "is still in game 2, which needs a score or a walkover" in event.notices[0]


def test_a_cup_explains_no_tie_before_its_first_game_and_ends_with_none(shell):
    Path("six.txt").write_text("\n".join(NAMES[:6]))
    assert "are level" not in shell("new cup c.json --players six.txt --sport football")
    cup = tiltyard.load("c.json")
    play(cup, lambda game: "0-0", until=lambda cup: cup.record.state.stages[-1].name == "decider")
    play(cup, lambda game: "0-0 (4-3)")
    assert ([row.rank for row in cup.standings()], cup.ties()) == ([1, 2, 3, 4, 5, 6], [])


def test_a_players_card_names_a_tiebreak_once(shell):
    Path("names.txt").write_text("\n".join(NAMES[:4]))
    shell("new round-robin g.json --players names.txt --sport tennis")
    shell("result g.json 1.1 6-4 6-4")
    assert "Set ratio: the sets won" in shell("why g.json Anna")
