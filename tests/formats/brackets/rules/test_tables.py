import json
from datetime import timedelta
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest

from tests.formats.brackets.events import (
    AZUL,
    example,
    lettered,
    letters,
    play_out,
    refused,
    scored,
    sitting,
    tables,
)
from tests.formats.groups.events import NOW, act, opened
from tiltyard.core.elo import Formula, after_game, shares
from tiltyard.core.format import Leave, RecordResult, Role, Site
from tiltyard.core.record import EditPlayer, Undo
from tiltyard.core.scored import AddGame, DetachGame, EditGame, Title
from tiltyard.formats.brackets.rules import actions
from tiltyard.formats.brackets.rules.arena import arena
from tiltyard.formats.brackets.rules.plan import plan_text, read_plan
from tiltyard.formats.brackets.rules.table import OpenReason, tenths, totals
from tiltyard.formats.brackets.rules.tables import Tables

POINTS, ARENA = (
    json.loads(Path(__file__).with_name(name).read_bytes(), parse_float=Fraction)
    for name in ("game-points.json", "arena.json")
)


def why(record, table):
    return record.state.why_open(record.state.live_bracket.find(table))


def order(record, table):
    return letters(sitting(record, table).outcome.order)


def test_game_points():
    assert len(POINTS["cases"]) > 50
    for case in POINTS["cases"]:
        assert tenths(list(map(Fraction, case["scores"])), int(10 * case["W"])) == case["tenths"], case


@pytest.mark.parametrize("case", ARENA["games"])
def test_one_game_in_the_arena(case):
    formula = Formula(case["K"], case["D"], int(10 * case["W"]))
    after = after_game(case["ratings"], shares(list(map(Fraction, case["scores"])), formula.w), formula)
    changes = [new - old for new, old in zip(after, case["ratings"], strict=True)]
    assert changes == pytest.approx(list(map(float, case["changes"])), abs=1e-6)


def test_the_example_from_seats_to_medals():
    record = example()
    state = record.state
    seats = {
        table: "".join(sorted(letters(sitting(record, table).seats))) for table in ("L1", "U2", "L2", "F")
    }
    assert seats == {"L1": "CDGH", "U2": "ABEF", "L2": "BCEF", "F": "AEF"}
    points = [list(state.tallies(each)[0].points.values()) for each in state.live_bracket.sittings]
    assert points == [[10, 5, 3, 0], [10, 5, 4, 0], [10, 5, 2, 0], [10, 3, 2, 0], [10, 7, 4, 0], [10, 2, 0]]
    assert (state.finished, letters(state.winners()), state.fixtures()) == (True, "E", [])
    assert [
        (letters([r.player]), r.rank, r.medal, r.rating, r.games, list(r.places)) for r in arena(state)
    ] == [
        (
            r["player"],
            r["standing"],
            r["medal"],
            pytest.approx(float(r["rating"]), abs=1e-6),
            r["games"],
            r["places"],
        )
        for r in ARENA["example_result"]
    ]


def test_the_examples_corrections():
    record = example()
    act(record, EditGame(scored("1", A=10, B=6, C=4, D=5)))
    assert (order(record, "U1.1"), record.state.winners()) == ("ABDC", [5])
    refusal = refused(record, EditGame(scored("1", A=10, B=6, C=7, D=1)))
    assert refusal.params["tables"] == ["L1.1", "U2.1"]
    assert refusal.params["undone"] == ["F", "L2.1", "U2.1", "L1.1"]
    act(record, EditGame(scored("6", E=5, A=9, F=4)))
    assert record.state.winners() == [1]


def test_undoing_these_too_is_one_step_that_can_itself_be_undone():
    record = example()
    before = record.state.live_bracket.sittings
    act(record, EditGame(scored("1", A=10, B=6, C=7, D=1), undo_too=True))
    assert list(record.state.linked()) == ["1", "2"]
    assert {f.id: "".join(sorted(letters(f.players))) for f in record.state.fixtures()} == {
        "L1.1": "BDGH",
        "U2.1": "ACEF",
    }
    assert not record.state.closing
    act(record, Undo())
    assert record.state.live_bracket.sittings == before


def test_an_undo_waits_for_the_tables_that_follow():
    record = example()
    first = record.version - 5
    assert refused(record, Undo(first)).params["steps"] == [first + 2, first + 3]
    act(record, Undo())
    assert ([f.id for f in record.state.fixtures()], record.state.closing) == (["F"], True)


@pytest.mark.parametrize(
    ("plan", "scores", "points", "reason"),
    [
        ("U1 4+4>2, Final 4", "A=100 B=60 C=58 D=0", [10, 6, 6, 0], OpenReason.TIE_AT_CUT),
        ("U1 4+4>3, U2 3+3>2, Final 4", "A=100 B=58 C=60 D=0", [10, 6, 6, 0], None),
        ("U1 4+4>2, Final 4", "A=3 B=3 C=1 D=1", [10, 10, 0, 0], OpenReason.SHARED_TOP),
    ],
)
def test_deciding_a_table(plan, scores, points, reason):
    record = lettered(8, plan)
    act(record, RecordResult("U1.1", scores))
    table = sitting(record, "U1.1")
    assert list(totals(table.players, record.state.tallies(table)).values()) == points
    assert why(record, "U1.1") is reason
    assert reason or order(record, "U1.1") == "ACBD"


def test_a_table_plays_on_to_its_minimum_and_ties_go_by_the_latest_game():
    record = lettered(4)
    act(record, actions.SetMinimum("F", 15))
    act(record, AddGame("F", scored("late", NOW + timedelta(1), A=10, B=0, C=5, D=0)))
    assert why(record, "F") is OpenReason.BELOW_MINIMUM
    assert refused(record, actions.SetMinimum("F", 0)).code == "table.has_game"
    act(record, AddGame("F", scored("early", A=10, B=5, C=0, D=0)))
    assert order(record, "F") == "ACBD"


def test_players_who_stay_level_share_a_standing_and_a_medal():
    record = lettered(4)
    act(record, RecordResult("F", "A=1 B=1 C=9 D=0"))
    assert [(letters([r.player]), r.rank, r.medal) for r in arena(record.state)] == [
        ("C", 1, "gold"),
        ("A", 2, "silver"),
        ("B", 2, "silver"),
        ("D", 4, None),
    ]


def test_where_low_wins_scores_are_negated():
    record = lettered(3, pool=(Title("Hearts", 3, 4, True),))
    act(record, RecordResult("F", "A=26 B=-3 C=0,5"))
    assert (order(record, "F"), arena(record.state)[0].rating > 1000) == ("BCA", True)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("A=10 B=6 C=4", "scores.missing"),
        ("A=10 B= C=4 D=1", "score.missing"),
        ("A=10 B=6 C=4 D=", "score.missing"),
        ("A=10 B=6 C=4 D", "score.missing"),
        ("A=10 B=six C=4 D=1", "score.unreadable"),
        ("A=nan B=6 C=4 D=1", "score.unreadable"),
        ("A=1e999 B=6 C=4 D=1", "score.unreadable"),
        ("A=1,000 B=6 C=4 D=1", "score.thousands"),
        (f"A={'9' * 16} B=6 C=4 D=1", "score.range"),
        ("A=10 B=6 C=4 E=1", "table.stranger"),
        ("A=10 B=6 C=4 D=1 A=2", "table.named_twice"),
        ("A=10 B=6 C=4 Zoe=1", "player.not_found"),
        ("10 6 4 1", "scores.unreadable"),
        ("1-0", "scores.unreadable"),
        ("=1", "scores.unreadable"),
        ("", "scores.unreadable"),
    ],
)
def test_bad_scores_are_refused_with_the_reason(typed, code):
    assert refused(example(0), RecordResult("U1.1", typed)).code == code


@pytest.mark.parametrize(
    "typed",
    [
        "Anna Maria=10 Petrov, Boris=6,5 Carla=-4 Ann=0",
        "anna m = 10, boris = 6.5, car = −4, ann = -0",
        "Maria=10,Petrov=6½;#3=-4\nAnn=0",
    ],
)
def test_scores_as_people_type_them(typed):
    record = example(0)
    for player, name in enumerate(["Anna Maria", "Petrov, Boris", "Carla", "Ann", "Carl Boris"], 1):
        act(record, EditPlayer(player, record.roster[player]._replace(name=name)))
    act(record, RecordResult("u1.1", typed))
    assert sitting(record, "U1.1").games[0].scores == ((1, 10), (2, Decimal("6.5")), (3, -4), (4, 0))


def test_a_game_sent_twice_counts_once_and_has_one_table():
    record, game = example(0), scored("x", A=1, B=1, C=0, D=0)
    act(record, AddGame("U1.1", game))
    assert act(record, AddGame("U1.1", game._replace(scores=game.scores[::-1]))).step is None
    assert refused(record, AddGame("U1.2", scored("x", E=3, F=2, G=1, H=0))).code == "game.linked"
    assert refused(record, EditGame(scored("x", A=1, B=1, C=0, E=0))).code == "table.stranger"
    assert refused(record, AddGame("U1.1", scored("y", A="NaN", B=1, C=0, D=0))).code == "score.range"
    act(record, DetachGame("x"))
    assert refused(record, DetachGame("x")).code == "game.not_linked"


def test_a_game_links_to_the_playing_table_of_its_title_and_players_once_that_has_opened():
    record, later = example(1), NOW + timedelta(hours=1, seconds=30)
    act(record, RecordResult("U1.2", "E=9 F=5 G=4 H=0"), later)
    find = record.state.table_for
    assert find(" azul", [8, 7, 4, 3], later.replace(second=0)).id == "L1.1"
    assert find("Azul", [3, 4, 7, 8], None).id == "L1.1"
    assert find("Azul", [3, 4, 7, 8], NOW) is find("Go", [3, 4, 7, 8], later) is None
    assert find("Azul", [3, 4, 7], later) is find("Azul", [1, 2, 3, 4], later) is None


def test_a_key_goes_stale_with_the_tables_players_or_title():
    record = example(0)
    act(record, actions.ChangeSettings(record.settings._replace(pool=(AZUL, Title("Go", 2, 2), Title("Ra")))))
    for change in (actions.Swap(1, 5), actions.SetTitle("U1.1", "ra"), Leave(2)):
        key = record.state.fixtures()[0].key
        act(record, change)
        assert refused(record, RecordResult(key, "C=1")).code == "table.stale"
    assert refused(record, actions.SetTitle("U1.1", "Go")).code == "table.title_misfits"
    assert refused(record, actions.ChangeSettings(record.settings)).code == "pool.fixed"


def test_a_swap_needs_both_first_tables_untouched():
    record = lettered(5, pool=(Title("Go", 4, 4),))
    assert (plan_text(record.state.plan), sitting(record, "F").seats.count(5)) == ("U1 4>3 (1), Final 4", 1)
    act(record, actions.Swap(5, 1))
    act(record, RecordResult("U1", "E=1 B=1 C=0 D=0"))
    assert (
        refused(record, actions.Swap(1, 2)).code == refused(record, actions.Swap(2, 3)).code == "swap.begun"
    )


def test_a_ruling_overrides_the_points_and_rates_nobody():
    record = lettered(8, "U1 4+4>2, Final 4")
    assert refused(record, actions.Rule("U1.1", (4,), "x")).code == "ruling.short"
    assert refused(record, actions.Rule("U1.1", (4, 3), " ")).code == "ruling.no_reason"
    assert refused(record, actions.Rule("F", (4,), "x")).code == "table.waiting"
    act(record, RecordResult("U1.1", "A=10 B=6 C=4 D=1"))
    ratings = {row.player: row.rating for row in arena(record.state)}
    act(record, actions.Rule("U1.1", (4, 3), "marked cards"))
    assert sitting(record, "U1.1").outcome.places == {4: 1, 3: 2, 1: 3, 2: 3}
    assert {row.player: row.rating for row in arena(record.state)} == ratings
    play_out(record)
    assert refused(record, actions.WithdrawRuling("U1.1")).code == "bracket.in_the_way"
    act(record, actions.WithdrawRuling("U1.1", undo_too=True))
    assert order(record, "U1.1") == "ABCD"
    assert refused(example(0), actions.Rule("U1.1", (4, 3), "x")).params == {"count": 4}


def test_the_withdrawn_place_last_and_the_others_decide():
    record = example(1)
    for player in (5, 1):
        act(record, Leave(player))
    assert order(record, "U1.1") == "ABCD"
    assert refused(record, RecordResult("U1.2", "E=9 F=5 G=4 H=0")).code == "table.stranger"
    act(record, RecordResult("U1.2", "F=5 G=4 H=0"))
    assert (order(record, "U1.2"), letters(record.state.still_in())) == ("FGHE", "BCDFGH")
    act(record, Leave(2))
    assert why(record, "U2") is OpenReason.TITLE_MISFITS
    act(record, Leave(6))
    assert refused(record, RecordResult("U2", "G=1")).code == "table.needs_ruling"
    act(record, actions.Rule("U2", (7,), "alone"))
    assert order(record, "U2") == "GFBA"


def test_a_withdrawal_can_break_a_tie_and_counts_at_a_table_that_is_reopened():
    record = example(1)
    act(record, RecordResult("U1.2", "E=5 F=5 G=4 H=0"))
    act(record, Leave(5))
    assert order(record, "U1.2") == "FGHE"
    act(record, Leave(1))
    act(record, EditGame(scored("1", A=10, B=6, C=4, D=5)))
    assert order(record, "U1.1") == "ABDC"
    act(record, DetachGame("1"))
    assert letters(record.state.fixtures()[0].players) == "BCD"


def test_the_start_draws_fitting_titles_and_freezes_the_sites_formula():
    class Steep(Site):
        def formula(self):
            return Formula(16, 200, 20)

    pool = (Title("Duel", 2, 2), Title("Azul", 3, 4), Title("Ra", 3, 5))
    record = opened(Tables, 30, pool=pool)
    assert refused(record, actions.Start(read_plan("Final 4"))).code == "plan.final"
    record.commit(record.decide(actions.Start(), NOW, "tester", site=Steep()))
    state = record.state
    assert state.formula == (16, 200, 20)
    assert all(state.title_of(each).fits(len(each.seats)) for each in state.live_bracket.sittings)
    assert sorted(state.live_bracket.draw) == state.entered != list(state.live_bracket.draw)
    assert (
        len({each.title for each in tables(30, pool=(AZUL, Title("Ra", 3, 4))).state.live_bracket.sittings})
        == 2
    )
    assert refused(opened(Tables, 4), actions.Start()).code == "pool.empty"


def test_who_may_do_what():
    state = example(0).state
    assert [state.may(Role.PLAYER, action) for action in (AddGame, RecordResult, actions.Rule)] == [
        True,
        False,
        False,
    ]
    assert [state.may(Role.ARBITER, action) for action in (actions.Rule, actions.Cancel)] == [True, False]
    add = AddGame("U1.1", scored("x", A=1, B=1, C=0, D=0))
    assert (state.is_own(add, 1), state.is_own(add, 5)) == (True, False)
    game = state.as_reported(RecordResult("U1.1", "A=1 B=2 C=3 D=4"))
    assert (game.result, game.open, game.scores, game.fixture.title) == ("4 3 2 1", False, None, "Azul")


def test_a_table_that_everybody_has_left_needs_nobody_and_the_last_player_stays():
    record = lettered(6, "U1 3+3>2, Final 4")
    for player in (2, 1, 3, 4, 5):
        act(record, Leave(player))
    assert order(record, "U1.1") == "CAB"
    assert refused(record, Leave(6)).code == "bracket.last_player"
    assert play_out(record).state.winners() == [6]
