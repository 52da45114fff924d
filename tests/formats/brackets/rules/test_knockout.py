import pytest

from tests.formats.brackets.events import knockout, play_out, refused, sitting
from tests.formats.groups.events import NOW, act, opened
from tiltyard.core.format import Enter, Leave, RecordResult, Site, SiteRating
from tiltyard.core.players import Player
from tiltyard.core.refusal import Refusal
from tiltyard.formats.brackets.rules.actions import ChangeSettings, CorrectResult, Start, Swap
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.settings import Seeding


def waiting(record):
    return {fixture.id: fixture.players for fixture in record.state.fixtures()}


def play(record, *entries):
    for entry in entries:
        act(record, RecordResult(*entry.split()))
    return record


def ranks(record):
    return [(row.player, row.rank) for row in record.state.standings()]


def test_byes_go_to_the_top_seeds():
    assert list(waiting(knockout(6)).values()) == [(4, 5), (3, 6)]


def test_if_the_better_seed_always_wins_the_seeds_add_up():
    games = play_out(knockout(32)).state.games()
    sums = {(game.fixture.round, sum(game.fixture.players)) for game in games}
    assert sums == {(1, 33), (2, 17), (3, 9), (4, 5), (5, 3)}


def test_final_places_with_and_without_a_third_place_match():
    assert [rank for _, rank in ranks(play_out(knockout(8, third_place=True)))] == [1, 2, 3, 4, 5, 5, 5, 5]
    assert [rank for _, rank in ranks(play_out(knockout(8)))] == [1, 2, 3, 3, 5, 5, 5, 5]
    assert [rank for _, rank in ranks(play_out(knockout(8, double=True)))] == [1, 2, 3, 4, 5, 5, 7, 7]


def test_the_finals_winner_is_champion_while_third_place_is_still_to_play():
    record = play(knockout(4, third_place=True), "U1.1 1-0", "U1.2 1-0", "final 0-1")
    state = record.state
    assert (state.winners(), state.contenders(), state.still_in()) == ([2], [2], [2, 3, 4])
    assert (state.final_places(), state.finished, list(waiting(record))) == ({2: 1, 1: 2}, False, ["3rd"])
    act(record, Leave(3))
    assert ranks(record) == [(2, 1), (1, 2), (4, 3), (3, 4)]
    assert record.state.winners() == [2]


def test_seeding_by_a_sites_ratings_by_hand_and_by_lot():
    class Rated(Site):
        def ratings(self, players):
            return {3: SiteRating(2500.5, 9), 5: SiteRating(1800, 0, listed=False)}

    def entered(seeding, seed=1):
        act(record := opened(Knockout, 4, seed, seeding=seeding), Enter((Player("New"), Player("Top", 2450))))
        record.commit(record.decide(Start(), NOW, "tester", site=Rated()))
        return record

    assert entered(Seeding.RATING).state.entrants() == [3, 6, 1, 2, 4, 5]
    act(by_hand := entered(Seeding.HAND), Swap(1, 6))
    assert by_hand.state.entrants() == [6, 2, 3, 4, 5, 1]
    assert entered(Seeding.LOT).state.entrants() != entered(Seeding.LOT, 2).state.entrants()


def test_a_second_final_is_played_only_if_the_lower_bracket_wins_the_first():
    record = play(knockout(2, double=True, second_final=True), "U1 1-0", "F 1-0")
    assert (record.state.winners(), refused(record, RecordResult("F2", "1-0")).code) == (
        [1],
        "match.unplayed",
    )
    assert waiting(play(record, "F 0-1")) == {"F2": (2, 1)}
    assert ranks(play(record, "F2 0-1")) == [(1, 1), (2, 2)]
    assert refused(record, RecordResult("U1", "0-1")).params["tables"] == ["F2"]
    assert play(knockout(2, double=True), "U1 1-0", "F 0-1").state.winners() == [2]


@pytest.mark.parametrize(
    ("best_of", "results", "winner"),
    [
        (1, "= = 0-1", 2),
        (1, "0-0 +:-", 2),
        (2, "1-0 1-0 = 1-0", 2),
        (3, "1-0 0-1", 1),
        (3, "1-0 = =", 1),
        (3, "1-0 -:- -:-", 1),
        (3, "= = = 0-1", 1),
        (5, "0-1 1-0 = =", 2),
    ],
)
def test_a_match_alternates_sides_and_ends_when_it_cannot_be_caught(best_of, results, winner):
    record = knockout(2, best_of=best_of)
    for number, result in enumerate(results.split()):
        assert list(waiting(record).values()) == [(2, 1) if number % 2 else (1, 2)]
        play(record, f"F {result}")
    assert record.state.winners() == [winner]


def test_any_game_of_a_match_can_be_corrected():
    record = play(knockout(2, best_of=3), "F 1-0", "F 1-0", "F 1-0")
    assert refused(record, RecordResult("F", "=")).params["games"] == ["Fg1", "Fg2", "Fg3"]
    act(record, RecordResult("Fg2", None))
    assert waiting(record) == {"Fg2": (2, 1)}
    assert waiting(play(record, "Fg2 adjourned")) == {"Fg2": (2, 1)}
    assert [game.scores for game in play(record, "Fg2 0-1").state.games()] == [(1, 0), (0, 1), (1, 0)]
    assert record.state.winners() == [1]


def test_a_double_forfeit_gives_the_next_opponent_a_bye_in_both_brackets():
    record = play(knockout(4, double=True), "U1.1 -:-", "U1.2 1-0")
    assert (waiting(record), record.state.still_in()) == ({"F": (2, 3)}, [2, 3])
    assert refused(record, RecordResult("F", "-:-")).code == "bracket.nobody_left"
    assert ranks(play(record, "F 1-0")) == [(2, 1), (3, 2), (1, 3), (4, 3)]


def test_the_withdrawn_lose_by_forfeit_wherever_they_come_to_sit():
    record = play(knockout(4, double=True), "U1.1 1-0")
    act(record, Leave(1))
    assert sitting(record, "U1.1").outcome.order == (1, 4)
    play(record, "U1.2 1-0", "L1 1-0")
    forfeits = [(g.fixture.id, g.result) for g in record.state.games([1])]
    assert forfeits == [("U1.1", "1:0"), ("U2.1", "-:+"), ("L2.1", "+:-")]
    assert refused(record, RecordResult("U2", "1-0")).code == "player.withdrawn"
    assert refused(record, Leave(3)).code == "player.done"


def test_a_correction_is_guarded_and_its_old_games_go_stale():
    record = play_out(knockout(8))
    final = record.state.games()[-1].fixture.key
    play(record, "U1.1 +:-")
    params = refused(record, RecordResult("U1.1", "0-1")).params
    assert (params["tables"], params["undone"]) == (["U2.1"], ["F", "U2.1"])
    act(record, CorrectResult("U1.1", "0-1"))
    assert waiting(record) == {"U2.1": (8, 4)}
    assert refused(record, RecordResult(final, "1-0")).code == "table.stale"


def test_a_player_reports_only_their_own_open_game():
    state = play(knockout(4), "U1.1 1-0").state
    assert [
        state.is_own(RecordResult(id_, "="), p) for id_, p in (("U1.2", 2), ("U1.2", 1), ("U1.1", 1))
    ] == [True, False, False]
    assert state.as_reported(RecordResult("U1.2", "draw"))[1:4] == ("½:½", False, (0.5, 0.5))
    with pytest.raises(Refusal, match=r"table\.waiting"):
        state.as_reported(RecordResult("F", "1-0"))


def test_only_the_names_of_the_sides_can_change_after_the_draw():
    record = knockout(4)
    assert refused(record, ChangeSettings(record.settings._replace(best_of=3))).code == "knockout.fixed"
    act(record, ChangeSettings(record.settings._replace(colours=True)))
    assert record.state.settings.colours
