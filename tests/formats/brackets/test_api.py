from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pytest

import tiltyard
from tests.events import NAMES


@pytest.fixture
def night():
    """One table of three, which is the final."""
    return tiltyard.new_tables(["Anna", "Boris", "Carla"], titles=["Azul:3"], seed=1)


def test_a_saved_knockout_comes_back_as_its_own_class(tmp_path, night):
    for number, cup in enumerate([night, tiltyard.new_knockout(NAMES[:5], double=True)]):
        cup.save(tmp_path / f"{number}.json")
        loaded = tiltyard.load(tmp_path / f"{number}.json")
        assert (type(loaded), loaded.fixtures(), loaded.rounds) == (type(cup), cup.fixtures(), cup.rounds)


def test_scores_may_be_any_kind_of_number_and_players_any_kind_of_name(night):
    night.result(night.fixtures()[0], {"anna": Decimal("1E+1"), 2: 0.1, "Carla": "-4,5"})
    (game,) = night.games()
    assert (game.id, game.table, game.title, game.players) == ("1", "F", "Azul", ("Anna", "Boris", "Carla"))
    assert game.scores == (10, Decimal("0.1"), Decimal("-4.5"))
    assert (game.points, night.winners()) == ((1, Decimal("0.3"), 0), ["Anna"])


@pytest.mark.parametrize(
    ("score", "code"),
    [
        (float("nan"), "score.unreadable"),
        (Decimal("Infinity"), "score.unreadable"),
        (None, "score.unreadable"),
        (True, "score.unreadable"),
        ("", "score.missing"),
        (10**15, "score.range"),
    ],
)
def test_what_is_no_score_is_refused(night, score, code):
    with pytest.raises(tiltyard.Refusal) as raised:
        night.result("Final", {"Anna": score, "Boris": 6, "Carla": 4})
    assert (raised.value.code, night.games()) == (code, [])


def test_a_float_with_a_rounding_error_is_read_as_it_was_meant(night):
    night.result("Final", {"Anna": 0.1 + 0.2, "Boris": 0.3, "Carla": 0.00001})
    assert (night.games()[0].scores, night.finished) == (
        (Decimal("0.3"), Decimal("0.3"), Decimal("0.00001")),
        False,
    )


def test_a_name_may_hold_an_equals_sign():
    night = tiltyard.new_tables(["=1+1", "A=B", "A"], titles=["Azul:3"])
    night.result("Final", "a=b=10 A=6 =1+1=-4")
    assert [(game.players, game.scores) for game in night.games()] == [(("A=B", "A", "=1+1"), (10, 6, -4))]


def test_a_correction_keeps_what_it_does_not_name(night):
    night.result("Final", "Anna=10 Boris=10 Carla=4")
    night.result("Final", "Anna=9 Boris=5 Carla=4")
    with pytest.raises(tiltyard.Refusal, match="the games 1 and 2"):
        night.correct("Final", {"Boris": 12})
    night.correct(2, {"Boris": 12}, played=date(2020, 1, 1))
    first = night.games()[0]
    assert (first.id, first.scores, first.at) == ("2", (9, 12, 4), datetime(2020, 1, 1, 23, 59, tzinfo=UTC))
    assert [(row.name, row.medal, row.places) for row in night.arena()] == [
        ("Boris", "gold", (2, 0, 0, 0)),
        ("Anna", "silver", (1, 1, 0, 0)),
        ("Carla", "bronze", (0, 0, 2, 0)),
    ]
    night.detach(2)
    assert (night.finished, night.round) == (False, 1)


def test_a_ruling_a_title_and_a_minimum(night):
    night.change_settings(titles=["Hearts:3-4:low"])
    night.set_title("Final", "hearts")
    night.set_minimum("Final", 2)
    night.result("Final", "Anna=10 Boris=6 Carla=4")
    assert (night.games()[0].points, night.finished) == ((0, Decimal("0.6"), 1), False)
    night.rule("Final", "Boris", reason="The others left")
    assert [(row.name, row.rank) for row in night.standings()] == [("Boris", 1), ("Anna", 2), ("Carla", 2)]
    night.withdraw_ruling("Final")
    assert night.winners() == []


def test_a_knockouts_swap_guard_deadline_and_cancellation():
    cup = tiltyard.new_knockout(NAMES[:4], seeding="hand")
    cup.swap(NAMES[3], NAMES[2])
    assert [game.players for game in cup.fixtures()] == [(NAMES[0], NAMES[2]), (NAMES[1], NAMES[3])]
    for match in ("U1.1", "U1.2", "Final"):
        cup.result(match, "1-0")
    with pytest.raises(tiltyard.Refusal, match="would change who plays at Final"):
        cup.result("U1.1", "0-1")
    cup.result("U1.1", "0-1", undo_too=True)
    assert [game.players for game in cup.fixtures()] == [(NAMES[2], NAMES[1])]
    cup.set_deadline(soon := datetime.now(UTC) + timedelta(days=9))
    assert (cup.deadline, cup.cancelled) == (soon, False)
    cup.cancel()
    assert (cup.cancelled, cup.fixtures()) == (True, [])
