"""One colour for the third time running is always said."""

from random import Random

from tests.events import cup_of, play
from tiltyard.core.outcomes import PLAYED
from tiltyard.formats.swiss.rules.actions import Pair


def test_the_notices_name_exactly_those_whose_last_two_games_had_the_colour():
    seen = set()
    for seed in range(25):
        cup, rng = cup_of(6, colours=True, rounds=5), Random(seed)
        for _round in range(5):
            turns = cup.record.state.crosstable().turns
            past = {p: "".join(t.colour for t in own if t.outcome in PLAYED) for p, own in turns.items()}
            change = cup.record.act(Pair(), cup.record.steps[0].at, "test")
            told = {p for n in change.notices if n.code.startswith("colour.") for p in n.params["players"]}
            boards = cup.record.state.rounds[-1].boards
            assert told == {
                p for b in boards for p, two in zip(b, ("ww", "bb"), strict=True) if past[p].endswith(two)
            }
            seen |= {notice.code for notice in change.notices}
            for game in cup.fixtures():
                cup.result(game, rng.choice(["1-0", "0-1", "=", "1-0", "+:-"]))
    assert {"colour.third_white", "colour.third_black"} <= seen


def test_a_swap_says_so_too_and_the_reasons_keep_it():
    cup = play(cup_of(4, colours=True, first_colour="white", rounds=3), "1-0 0-1")
    assert cup.pair()[0].players == ("Ben", "Anna")
    cup.swap("Anna", "Ben")
    assert cup.notices == []
    for board in (1, 2):
        cup.result(board, "1-0")
    assert cup.pair()[0].players == ("Dev", "Anna")
    cup.swap("Anna", "Dev")
    assert cup.notices == cup.why(1)[1:] == ["White for the third time running: Anna."]


def test_nothing_is_said_without_colours():
    cup = play(cup_of(4, rounds=3), "1-0 1-0", "1-0 1-0")
    assert (cup.pair()[0].players[0], cup.notices) == ("Anna", [])
