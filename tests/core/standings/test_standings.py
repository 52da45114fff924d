import pytest

import tiltyard
from tests.events import cup_of, play
from tiltyard import Player, Refusal
from tiltyard.core.standings.categories import by_club
from tiltyard.core.standings.codes import parse_tiebreaks
from tiltyard.core.standings.ranking import terms


def test_club_sums_leave_out_byes_and_forfeits():
    # Eva has the first bye, and Dev the second.
    cup = play(cup_of(5, rounds=2), "1-0 +:-")
    assert [game.players for game in cup.pair()] == [("Anna", "Ben"), ("Eva", "Carla")]
    cup.result(1, "=")
    cup.result(2, "1-0")
    assert [(r.name, r.points, r.tiebreaks["BH"], r.tiebreaks["SB"]) for r in cup.standings()] == [
        ("Eva", 2, 0, 0),
        ("Anna", 1.5, 1.5, 0.75),
        ("Ben", 1.5, 1.5, 0.75),
        ("Dev", 1, 0, 0),
        ("Carla", 0, 3.5, 0),
    ]


def test_sonneborn_berger_of_a_club_takes_half_for_a_draw_under_any_points():
    cup = play(cup_of(2, points="3,1,0"), "=")
    assert cup.standings()[0].tiebreaks["SB"] == 0.5


def test_players_still_level_share_the_place():
    cup = play(tiltyard.new_swiss(["Anna", "Ben"]), "=")
    assert ([row.rank for row in cup.standings()], sorted(cup.winners())) == ([1, 1], ["Anna", "Ben"])


def test_default_lists():
    assert list(cup_of(2).standings()[0].tiebreaks) == ["BH", "SB", "RTNG"]
    assert list(cup_of(2, system="fide").standings()[0].tiebreaks) == ["BH/C1", "BH", "SB", "DE", "WIN"]


def test_rating_tiebreaks_need_a_rule_for_the_unrated():
    cup = play(tiltyard.new_swiss(["Anna 1800", "Ben"], system="fide"), "=")
    assert cup.standings(tiebreaks="ARO,ARO/U1400")[1].tiebreaks == {"ARO": None, "ARO/U1400": 1400}


def test_codes_in_every_spelling():
    assert [t.code for t in parse_tiebreaks("bh-c1, Sb;ks/l-1 GE")] == ["BH/C1", "SB", "KS/L-1", "REP"]


@pytest.mark.parametrize("code", ["XY", "BH/C0", "WIN/C1", "BH/C1/M1", "BH/", "MPvGP"])
def test_bad_codes(code):
    with pytest.raises(Refusal, match=code):
        cup_of(2).standings(tiebreaks=code)


def test_terms_show_what_was_cut():
    cup = play(cup_of(4, system="fide", first_colour="white"), "1-0 0-1", "0-1 =")
    parts = terms(cup.record.state.basis(), parse_tiebreaks("BH/C1"), 0, 1)
    assert [(term.opponent, term.amount, term.counted) for term in parts] == [(3, 0.5, False), (2, 1, True)]


@pytest.fixture
def school():
    players = [
        Player("Anna", 1800, club="North", birth_date="2014-12-31", sex="w"),
        Player("Ben", 1799, club="South", birth_date="2013-12-31", sex="m", category="Guests"),
        Player("Carla", 1400, club="north", birth_date="1976-12-31", sex="w"),
        Player("Dev", None, club="South", birth_date="2015", sex="m"),
    ]
    cup = play(tiltyard.new_swiss(players, rounds=1), "0-1 =")
    cup.edit_event(start_date="2026-03-28")
    return cup


@pytest.mark.parametrize(
    ("category", "names"),
    [
        ("women", ["Carla", "Anna"]),
        ("U12", ["Dev", "Anna"]),
        ("under 12, girls", ["Anna"]),
        ("50+", ["Carla"]),
        ("1400-1799", ["Carla", "Ben"]),
        ("U1400", ["Dev"]),
        ("guests", ["Ben"]),
    ],
)
def test_categories(school, category, names):
    assert [(row.rank, row.name) for row in school.standings(category=category)] == list(enumerate(names, 1))


@pytest.mark.parametrize(
    ("best", "expected"), [(1, [("north", 1), ("South", 0.5)]), (2, [("north", 1), ("South", 1)])]
)
def test_clubs(school, best, expected):
    clubs = by_club(school.record.state.standings(), school.record.roster, best)
    assert [(club.club, club.points) for club in clubs] == expected
