"""The Dutch system by literal enumeration, sharing no code with the engine. For a dozen players at most."""

from functools import cache
from itertools import combinations, permutations

GAME = set("1=0WDL")
OTHER = {"w": "b", "b": "w"}


class Entrant:
    def __init__(self, position, player, number):
        self.id, self.number = player, number
        turns, scoring = position.table.turns[player], position.table.scoring
        games = [turn for turn in turns if turn.outcome in GAME]
        unplayed = [turn for turn in turns if turn.outcome not in GAME]
        self.score = _score(position, player, position.round)
        self.met = {turn.opponent for turn in games}
        self.met |= {other for group in position.apart if player in group for other in group}
        self.colours = [str(turn.colour) for turn in games]
        self.lead = self.colours.count("w") - self.colours.count("b")
        self.unplayed = len(unplayed)
        self.barred = any(turn.outcome == "U" or turn.points == scoring.win for turn in unplayed)
        self.top = position.round == position.planned_rounds and 2 * self.score > len(turns) * scoring.win
        self.floats = [_float(position, player, position.round - ago) for ago in (1, 2)]
        self.wants, self.strength = self._preference()

    def _preference(self):
        if not self.colours:
            return None, 0
        if abs(self.lead) > 1:
            return "bw"[self.lead < 0], 3
        if self.colours[-2:] in (["w", "w"], ["b", "b"]):
            return OTHER[self.colours[-1]], 3
        return ("bw"[self.lead < 0], 2) if self.lead else (OTHER[self.colours[-1]], 1)


def _score(position, player, number):
    earned = sum(turn.points for turn in position.table.turns[player][: number - 1])
    return earned + position.virtual.get(number, {}).get(player, 0)


def _float(position, player, number):
    if number < 1:
        return None
    turn = position.table.turns[player][number - 1]
    if turn.outcome not in GAME:
        return "down" if turn.outcome == "U" or turn.points > position.table.scoring.loss else None
    own, other = _score(position, player, number), _score(position, turn.opponent, number)
    return "down" if own > other else "up" if own < other else None


def may_meet(a, b):
    both_absolute = a.strength == b.strength == 3 and a.wants == b.wants
    return b.id not in a.met and not (both_absolute and not a.top and not b.top)


def colour_of_higher(a, b, first_colour):
    if not a.wants and not b.wants:
        return first_colour if a.number % 2 else OTHER[first_colour]
    if a.wants != b.wants:
        return a.wants or OTHER[b.wants]
    claims = [(p.strength, abs(p.lead) if p.strength == 3 else 0) for p in (a, b)]
    if claims[0] != claims[1]:
        return a.wants if claims[0] > claims[1] else OTHER[a.wants]
    differing = [x for x, y in zip(a.colours[::-1], b.colours[::-1], strict=False) if x != y]
    return OTHER[differing[0]] if differing else a.wants


def homogeneous(players, pairs):
    """Every exchange in order, and within each every transposition."""
    s1, s2 = range(pairs), range(pairs, len(players))
    exchanges = [
        (out, in_) for n in range(pairs + 1) for out in combinations(s1, n) for in_ in combinations(s2, n)
    ]
    exchanges.sort(key=lambda e: (len(e[0]), sum(e[1]) - sum(e[0]), [-n for n in e[0][::-1]], e[1]))
    for out, in_ in exchanges:
        top = sorted({*s1, *in_} - set(out))
        for partners in permutations([n for n in range(len(players)) if n not in top], pairs):
            if all(may_meet(players[a], players[b]) for a, b in zip(top, partners, strict=True)):
                yield [(players[min(pair)], players[max(pair)]) for pair in zip(top, partners, strict=True)]


def candidates(moved_down, residents, pairs):
    for count in range(min(pairs, len(moved_down)), -1, -1):
        for s1 in combinations(moved_down, count):
            for partners in permutations(residents, count):
                remainder = [player for player in residents if player not in partners]
                if 2 * (pairs - count) <= len(remainder) and all(map(may_meet, s1, partners)):
                    for rest in homogeneous(remainder, pairs - count):
                        yield [*zip(s1, partners, strict=True), *rest]


@cache
def completes(players, bye_score):
    if not players:
        return True
    first, *others = players
    if len(players) % 2 and not first.barred and first.score == bye_score and completes(tuple(others), None):
        return True
    return any(
        may_meet(first, b) and completes(tuple(p for p in others if p is not b), bye_score) for b in others
    )


def most_pairs(moved_down, residents, lower, bye_score):
    """The candidates that C4 to C6 leave, each with its downfloaters."""
    for pairs in range((len(moved_down) + len(residents)) // 2, -1, -1):
        found = []
        for candidate in candidates(moved_down, residents, pairs):
            floaters = tuple(p for p in (*moved_down, *residents) if all(p not in pair for pair in candidate))
            if completes((*floaters, *lower), bye_score):
                found.append((candidate, floaters))
        if found:
            return found
    raise AssertionError("the bracket before broke C4")


@cache
def next_bracket(floaters, lower, bye_score):
    residents = tuple(player for player in lower if player.score == lower[0].score)
    options = most_pairs(floaters, residents, lower[len(residents) :], bye_score) if lower else []
    return min(((len(left), [p.score for p in left]) for _, left in options), default=())


def quality(candidate, floaters, score, lower, bye_score):
    denied = [
        b if colour_of_higher(a, b, "w") == a.wants else a
        for a, b in candidate
        if a.wants and a.wants == b.wants
    ]
    top_pairs = {player for pair in candidate if any(p.top for p in pair) for player in pair}
    from_above = [(a, b) for a, b in candidate if a.score > score]
    criteria = [
        [player.score for player in floaters],
        next_bracket(floaters, lower, bye_score),
        floaters[0].unplayed if len(floaters) == 1 and bye_score is not None and bye_score >= score else 0,
        sum(p in top_pairs and abs(p.lead + (1 if p.wants == "b" else -1)) > 2 for p in denied),
        sum(p in top_pairs and p.colours[-2:] == [OTHER[p.wants]] * 2 for p in denied),
        len(denied),
        sum(p.strength == 2 for p in denied),
    ]
    for ago in (0, 1):
        criteria.append(sum(p.score == score and p.floats[ago] == "down" for p in floaters))
        criteria.append(sum(b.floats[ago] == "up" for _, b in from_above))
    for ago in (0, 1):
        criteria.append([p.score for p in floaters if p.score > score and p.floats[ago] == "down"])
        criteria.append([a.score for a, b in from_above if b.floats[ago] == "up"])
    return criteria


def pair(position):
    """The set of (White, Black) and (bye, 0), or None where no pairing is legal."""
    counted = [
        player
        for player, turns in position.table.turns.items()
        if player not in position.absent or any(turn.opponent or turn.outcome == "U" for turn in turns)
    ]
    present = [Entrant(position, p, n) for n, p in enumerate(counted, 1) if p not in position.absent]
    lower = tuple(sorted(present, key=lambda player: (-player.score, player.number)))
    possible = [
        s for s in (sorted({p.score for p in lower}) if len(lower) % 2 else [None]) if completes(lower, s)
    ]
    if not possible:
        return None
    boards, floaters = set(), ()
    while lower:
        score = lower[0].score
        residents, lower = (
            tuple(p for p in lower if p.score == score),
            tuple(p for p in lower if p.score < score),
        )
        options = most_pairs(floaters, residents, lower, possible[0])
        chosen, floaters = min(options, key=lambda option: quality(*option, score, lower, possible[0]))
        for a, b in chosen:
            boards.add((a.id, b.id) if colour_of_higher(a, b, position.first_colour) == "w" else (b.id, a.id))
    completes.cache_clear()
    next_bracket.cache_clear()
    return boards | {(player.id, 0) for player in floaters}
