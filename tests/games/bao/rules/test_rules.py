import json
from functools import reduce
from random import Random

import pytest

from tests.reference_data import each
from tiltyard.core.refusal import Refusal
from tiltyard.games.bao.rules.game import Bao
from tiltyard.games.bao.rules.moves import perft
from tiltyard.games.bao.rules.notation import legal_moves
from tiltyard.games.bao.rules.position import START, Position, hole_name, hole_named
from tiltyard.games.bao.words import IN_BAO
from tiltyard.words.refusals import sentence

SIDES = ["south", "north"]
ENDLESS = "6< 6> 4> 6> 5< 3> 8>+ 8> 4> 4< 8 7 1 4> 6> 4< 2 4< 4< 4< 7 4<"


def played(moves):
    return reduce(Bao.after, moves.split(), Bao.start())


def mtaji(front, back=(0,) * 8, facing=(0, 0, 0, 0, 0, 0, 0, 2), blocked=None):
    return Bao(Position.from_rows([[2] * 8, facing, front, back], blocked=blocked))


def position_of(given):
    mover = SIDES.index(given["to_move"])
    return Position.from_rows(
        [given[row] for row in ("b8_b1", "a8_a1", "A1_A8", "B1_B8")],
        [given["store"][side] for side in SIDES],
        [given["house_owned"][side] for side in SIDES],
        mover,
        given["blocked"] and hole_named(mover, given["blocked"]),
    )


@each("bao/examples.json")
def test_worked_examples(path):
    examples = json.loads(path.read_text())["examples"]
    assert len(examples) == 39
    for example in examples:
        position = position_of(example["position"])
        assert sorted(m.written for m in legal_moves(position)) == sorted(example["legal_moves"])
        game = Bao(position).after(example["move"])
        assert game.position == position_of(example["result"]), example["id"]
        assert dict(enumerate(SIDES)).get(game.winner) == example["result"]["winner"]
        move = game.played[0]
        assert move.ending.replace("choice", "house") == example["ends_because"]
        sown = [
            [hole_name(position.mover, h) for h in lap.path] for lap in move.laps() if lap.kind != "store"
        ]
        steps = [f"sow {len(to)}: {to[0]}" + f"..{to[-1]}" * (len(to) > 1) for to in sown]
        assert steps == [step for step in example["steps"] if step.startswith("sow")]


@each("bao/random-games.jsonl")
def test_recorded_games_get_their_marks_board_and_winner(path):
    records = [json.loads(line) for line in path.read_text().splitlines()]
    assert len(records) == 100
    for record in records:
        game = played(" ".join(move.rstrip("*#") for move in record["moves"]))
        assert (list(game.moves), game.position.rows()) == (record["moves"], record["rows"])
        assert game.scores == {"south": (1, 0), "north": (0, 1)}[record["winner"]]


def test_perft():
    assert [perft(START, depth) for depth in range(9)] == [1, 4, 14, 38, 124, 405, 1430, 5655, 23270]
    twos = Position.from_rows([[2] * 8] * 4)
    assert [perft(twos, depth) for depth in range(1, 6)] == [16, 108, 500, 1902, 6546]


@pytest.mark.slow
def test_deep_perft():
    assert [perft(START, 9), perft(START, 10)] == [105704, 494462]


def test_random_games_keep_64_seeds_and_accept_just_the_legal_moves():
    random = Random(5)
    every = [f"{r}{n}{s}{p}" for r in "ABab" for n in range(1, 9) for s in "<>" for p in ("", "+")]
    for number in range(150):
        game = Bao.start()
        while game.scores is None:
            legal = [move.unmarked for move in legal_moves(game.position)]
            if number < 15:
                assert sorted(text for text in every if not refusal(game, text)) == legal
            game = game.after(random.choice(legal))
            assert sum(map(sum, game.position.rows())) + game.position.store(0) + game.position.store(1) == 64


def refusal(game, move):
    try:
        game.after(move)
    except Refusal as refused:
        return refused


REFUSED = {
    "ambiguous": (played(""), "A6"),
    "back_row_in_namua": (played(""), "B1<"),
    "blocked": (mtaji([0, 0, 2, 2, 0, 0, 0, 0], blocked=2), "A3<"),
    "empty_hole": (played(""), "A1>"),
    "endless": (played(ENDLESS), "A3<"),
    "forced_kichwa": (played("6< 6> 4< 8> 3<"), "a7<"),
    "front_row_first": (mtaji([0, 0, 2, 0, 0, 0, 0, 0], [2] * 8), "B4<"),
    "house_stays": (played(""), "A5<"),
    "lone_kichwa": (played("6< 6< 4< 6< 2<+ 3<"), "A1<"),
    "must_capture": (played("6<"), "a7<"),
    "no_block": (played(""), "A6<**"),
    "no_move": (played(""), " "),
    "no_safari": (played("6<"), "a5<+"),
    "no_win": (played(""), "A6<#"),
    "not_kutakata": (played("6<"), "a5<*"),
    "only_capture": (mtaji([0, 0, 0, 0, 0, 2, 0, 1]), "A6<"),
    "opponents_hole": (played("6<"), "A5<"),
    "over": (played("7< 5< 6> 1< 7> 4> 7> 3< 7> 1<"), "A1>"),
    "row_missing": (mtaji([2] * 8), "6>"),
    "single_seed_in_mtaji": (mtaji([1, 0, 2, 0, 0, 0, 0, 0]), "A1>"),
    "single_seed_in_namua": (Bao(mtaji([1, 0, 2, 0, 0, 0, 0, 0]).opening._replace(own_store=1)), "A1>"),
    "too_many_to_capture": (mtaji([0, 0, 0, 0, 0, 2, 17, 1]), "A7>"),
    "unreadable": (played(""), "A9<"),
}


def test_every_refusal():
    codes = [refusal(*case).code for case in REFUSED.values()]
    assert codes == [f"bao.{code}" for code in REFUSED] == sorted(IN_BAO)
    assert sentence(refusal(*REFUSED["must_capture"]), {}) == "You must capture: a5 or a6."
    assert sentence(refusal(*REFUSED["only_capture"]), {}) == "You must capture: A6>."
