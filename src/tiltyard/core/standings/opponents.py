"""Tie-breaks from the opponents' results (C.07 articles 8 and 9), with their cuts (14)."""

from tiltyard.core.crosstable import NOBODY
from tiltyard.core.outcomes import FORFEITS, PLAYED
from tiltyard.core.standings.basis import Basis, Element, Working, mean, total
from tiltyard.core.standings.codes import Tiebreak

AOB_UNIT = 100_000


def buchholz(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    elements = (basis.fore if tiebreak.fore else basis).elements(player, tiebreak.forfeits_played)
    return _cut(elements, [element[:3] for element in elements], tiebreak)


def sonneborn_berger(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    elements = basis.elements(player, tiebreak.forfeits_played)
    return _cut(elements, [(e[0], e[1], e[2] * e[3]) for e in elements], tiebreak)


def _cut(elements: list[Element], terms: list[tuple[int, int, int]], tiebreak: Tiebreak) -> Working:
    if not tiebreak.cut_low:
        return total(terms)
    # Each is (opponent's value, contribution, round, voluntarily unplayed), the least significant first.
    left = sorted([(e[2], term[2], e[0], e[4]) for e, term in zip(elements, terms, strict=True)])
    dropped = []
    for _ in range(min(tiebreak.cut_low, len(left))):
        least = left[0]
        if voluntary := [element for element in left if element[3]]:
            cheapest = min(voluntary, key=lambda element: element[1])
            least = cheapest if cheapest[1] >= least[1] else least
        left.remove(least)
        dropped.append(least[2])
    dropped += [element[2] for element in left[::-1][: tiebreak.cut_high]]
    return total(terms, dropped)


def average_buchholz(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    games = PLAYED | FORFEITS if tiebreak.forfeits_played else PLAYED
    terms = [
        (number, turn.opponent, (buchholz(basis, tiebreak, turn.opponent).value or 0) * AOB_UNIT // 10)
        for number, turn in enumerate(basis.table.turns[player], 1)
        if turn.outcome in games
    ]
    # The regulation gives no rounding, so keep as many decimals as FIDE's checker does.
    decimals = 2 + sum(basis.table.rounds > most for most in (8, 26, 73))
    return mean(terms, step=AOB_UNIT // 10**decimals)


def koya(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    twice_limit = basis.table.scoring.win * basis.games_each + 10 * tiebreak.limit_steps
    games = [(n, turn) for n, turn in enumerate(basis.table.turns[player], 1) if turn.opponent != NOBODY]
    weak = [number for number, turn in games if 2 * basis.game_points[turn.opponent] < twice_limit]
    return total([(number, turn.opponent, turn.points) for number, turn in games], weak)
