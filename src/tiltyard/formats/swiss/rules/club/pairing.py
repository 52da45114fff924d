"""Pairs a club round: the bye, the best pairs that leave the later rounds possible, then the colours."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from tiltyard.core.matching.masks import Graph, mask_of, span
from tiltyard.core.matching.unweighted import Matching
from tiltyard.core.outcomes import Colour
from tiltyard.core.progress import Progress, unwatched
from tiltyard.core.refusal import Refusal
from tiltyard.formats.swiss.rules.club.colours import allocate, board_colour
from tiltyard.formats.swiss.rules.club.exact import Pairs, best_first
from tiltyard.formats.swiss.rules.club.field import ClubField, ClubRound
from tiltyard.formats.swiss.rules.club.large import down_the_groups
from tiltyard.formats.swiss.rules.club.lookahead import Lookahead, Outlook, OutOfSteps
from tiltyard.formats.swiss.rules.deadlock import deadlock
from tiltyard.formats.swiss.rules.position import Pairing, in_board_order

EXACT_FIELD = 64

Candidate = tuple[Pairs, int | None]


def pair_club(round_: ClubRound, progress: Progress = unwatched) -> tuple[Pairing, Outlook]:
    field = ClubField(round_)
    byes = [bye for bye in _byes(field, field.graph) if bye is None or not field.byes[bye]]
    best = next(_candidates(field, field.graph, byes, progress), None)
    if best is None:
        raise deadlock(field.players, field.graph, mask_of(v for v, had in enumerate(field.byes) if not had))
    chosen, outlook = (
        _looking_ahead(field, best, byes, progress) if round_.later_absences else (best, Outlook.SAFE)
    )
    return _seated(field, chosen), outlook


def _looking_ahead(
    field: ClubField, best: Candidate, byes: list[int | None], progress: Progress
) -> tuple[Candidate, Outlook]:
    position = field.round.position
    missing = [player for player in position.table.turns if player in position.absent]
    lookahead = Lookahead(position, field.players + missing, [position.absent, *field.round.later_absences])
    if lookahead.has_room(lookahead.graph, lookahead.rounds):
        return best, Outlook.SAFE
    try:
        schedule = lookahead.schedule()
    except OutOfSteps:
        return best, Outlook.UNKNOWN
    if schedule is None:
        return best, Outlook.DEAD_END
    usable = lookahead.usable()
    graph = {vertex: usable[vertex] & span(0, field.size) for vertex in range(field.size)}
    open_byes = [bye for bye in byes if bye is None or usable[bye] >> lookahead.bye & 1]
    with suppress(OutOfSteps):
        for pairs, bye in chain([best], _candidates(field, graph, open_byes, progress)):
            if lookahead.survives(pairs if bye is None else [*pairs, (bye, lookahead.bye)]):
                return (pairs, bye), Outlook.SAFE
            progress(0, field.size)
            lookahead.spend(field.size**3)
    return _cheapest_of(field, lookahead, schedule), Outlook.SAFE_AT_A_PRICE


def _candidates(
    field: ClubField, graph: Graph, byes: list[int | None], progress: Progress
) -> Iterator[Candidate]:
    return ((pairs, bye) for bye in byes for pairs in _pairings(field, graph, bye, progress))


def pair_with_rematches(round_: ClubRound, progress: Progress = unwatched) -> Pairing:
    """Pair with the fewest rematches possible.

    The bye repeats only if it must, or if that saves a rematch.
    """
    field = ClubField(round_)
    allowed = round_.position.allowed_opponents(field.players)
    for candidate in _candidates(
        field, allowed, [*_byes(field, field.graph), *_byes(field, allowed)], progress
    ):
        return _seated(field, candidate)
    raise Refusal("pair.kept_apart")


def _byes(field: ClubField, graph: Graph) -> list[int | None]:
    """The candidates for the bye in order of their claim: those whose absence leaves the most pairs."""
    if field.size % 2 == 0:
        return [None]
    spare = sum(tree.outer for tree in Matching(graph, span(0, field.size)).maximise())
    return [vertex for vertex in field.from_the_bottom() if spare >> vertex & 1]


def _pairings(field: ClubField, graph: Graph, bye: int | None, progress: Progress) -> Iterator[Pairs]:
    vertices = [vertex for vertex in range(field.size) if vertex != bye]
    if not Matching(graph, mask_of(vertices)).complete():
        return
    if len(vertices) <= EXACT_FIELD:
        yield from best_first(field, graph, vertices, bye)
    else:
        yield down_the_groups(field, graph, bye, progress)


def _cheapest_of(field: ClubField, lookahead: Lookahead, schedule: list[Pairs]) -> Candidate:
    """The schedule's round with the closest scores, among those that have the same players as this round."""
    rounds = zip(schedule, lookahead.rounds, strict=True)
    candidates = [
        (
            [pair for pair in pairs if lookahead.bye not in pair],
            next((min(pair) for pair in pairs if lookahead.bye in pair), None),
        )
        for pairs, present in rounds
        if present == lookahead.rounds[0]
    ]
    return min(candidates, key=lambda c: sum((field.scores[a] - field.scores[b]) ** 2 for a, b in c[0]))


def _seated(field: ClubField, candidate: Candidate) -> Pairing:
    pairs, bye = candidate
    scores = dict(enumerate(field.scores))
    boards = []
    for board, pair in enumerate(in_board_order(pairs, scores, range(field.size)), 1):
        higher, lower = sorted(pair, key=field.places.__getitem__)
        if field.round.colours:
            fresh = board_colour(field.round.position.first_colour, board)
            if allocate(field.records[higher], field.records[lower], fresh)[0] is Colour.BLACK:
                higher, lower = lower, higher
        boards.append((field.players[higher], field.players[lower]))
    return Pairing(boards, None if bye is None else field.players[bye])
