"""The report of a round robin as a round robin, with the rest of its schedule still to be played."""

import re
from datetime import datetime
from random import Random

from tiltyard.core.crosstable import NOBODY, Turn
from tiltyard.core.entries import Seeding
from tiltyard.core.format import Fact
from tiltyard.core.outcomes import Colour, Outcome
from tiltyard.core.record import Record, Step
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import RESULT_OF, Result
from tiltyard.core.standings.basis import Convention
from tiltyard.files.errors import FileError
from tiltyard.files.trf.importing import Irregular
from tiltyard.files.trf.report import CUSTOM_ROUND_ROBIN, TrfReport
from tiltyard.files.trf.tiebreaks import usable_tiebreaks
from tiltyard.formats.groups.rules import facts
from tiltyard.formats.groups.rules.consequences import with_consequences
from tiltyard.formats.groups.rules.resuming import Known, Resumed, resume
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.rules.schedule import Schedule, check_field, rounds_in_cycle, schedule
from tiltyard.formats.groups.rules.seeding import Seed
from tiltyard.formats.groups.rules.settings import RoundRobinSettings
from tiltyard.formats.groups.rules.stage import ScheduledGame, Stage
from tiltyard.words.figures import listing, names
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _

_WITHOUT_OPPONENTS = {
    (Outcome.ABSENT, Outcome.ABSENT): None,
    **{(bye, Outcome.ABSENT): Result.SECOND_FORFEITS for bye in (Outcome.BYE, Outcome.FULL_BYE)},
    **{(Outcome.ABSENT, bye): Result.FIRST_FORFEITS for bye in (Outcome.BYE, Outcome.FULL_BYE)},
}
"""The result of a scheduled game that a file gives as two byes, as some do after a withdrawal."""


class _NoRoundRobin(Irregular):
    """Games that fit no round robin. The general format ranks them by a round robin's rules all the same."""

    def __init__(self, cause: str) -> None:
        ranked = _("The event is ranked as a round robin, but no further round is planned.")
        super().__init__(f"{cause} {ranked}")


def import_round_robin(
    report: TrfReport, system: str | None, seed: int, now: datetime, by: str
) -> tuple[Record[RoundRobin], list[str]]:
    notes: list[str] = []
    order, cycles = tuple(report.table.turns), _cycles(report)
    resumed = _schedule(report, cycles)
    settings = RoundRobinSettings(
        cycles,
        resumed.table or Schedule.FIDE,
        report.table.scoring,
        usable_tiebreaks(report.tiebreaks, Convention.ROUND_ROBIN, RoundRobinSettings().tiebreaks, notes),
        colours=True,
        seeding=Seeding.HAND,
    )
    by_table = resumed.rounds == schedule(len(order), settings.table, cycles)
    own = () if by_table else tuple(tuple(round_.games) for round_ in resumed.rounds)
    state, rng = RoundRobin(settings, report.players), Random(seed)
    steps: list[Step] = []

    def add_step(given: list[Fact]) -> None:
        if found := with_consequences(state, given, rng).facts:
            steps.append(Step(len(steps) + 1, now, by, tuple(found)))
        for fact in found:
            state.apply(fact)

    seeds = tuple(Seed(player, report.players[player].rating) for player in order)
    drawn = facts.StageDrawn(facts.StageName.ROUND_ROBIN, (order,), own)
    add_step([facts.Entered(order), facts.Seeded(seeds), drawn])
    stage = state.stages[0]  # it takes in the results as they are applied
    played = [_results(report, stage.boards[number]) for number in range(1, report.table.rounds + 1)]
    # The event has reached a round that is mostly played, even if an earlier game was postponed.
    reached = max((n for n, own in enumerate(played, 1) if 2 * len(own) > len(stage.boards[n])), default=0)
    for number, results in enumerate(played, 1):
        begins = [facts.RoundBegun(number, stage.name, 0)] if stage.begun[0] < number <= reached else []
        add_step([*begins, *results])
    if report.table.adjustments and state.finished:
        raise _NoRoundRobin(_("The file has penalties or bonuses."))
    gone = [player for player in order if _has_withdrawn(report, stage, player)]
    add_step([facts.Withdrew(player) for player in gone])
    if resumed.table is None and report.table.rounds < stage.last_round:
        notes.append(
            _(
                "The games so far follow no table by their start numbers, so the remaining rounds were "
                "worked out from them. Compare these with the schedule that the players were given."
            )
        )
    notes += _left_open(report, stage, gone)
    return Record(RoundRobin, settings, seed, report.event, report.players, steps), notes


def _cycles(report: TrfReport) -> int:
    players, played, total = len(report.players), report.table.rounds, report.planned_rounds
    if players < 2:
        raise Refusal("players.too_few")
    length = rounds_in_cycle(players)
    repeats = re.search(r"_G([1-9]\d?)$", report.system)
    named = int(repeats[1]) if repeats else 2 if "DOUBLE" in report.system else None
    if total is None:
        # A few games past the end of a cycle are a play-off. Only a full round begins another cycle.
        turns = report.table.turns.values()
        full = [n for n in range(played) if sum(own[n].opponent == NOBODY for own in turns) < 2]
        dated = len(report.event.round_dates)
        return named or max(max(full, default=0) // length + 1, 0 if dated % length else dated // length)
    if total < played:
        raise Refusal("rounds.already_paired", rounds=played)
    if total % length == 0 and named in (None, total // length):
        return total // length
    cause = _(
        "This round robin of {players} players takes {rounds} rounds, but the total of rounds is {total}.",
        players=players,
        rounds=length * (named or max(1, total // length)),
        total=total,
    )
    raise _NoRoundRobin(cause) if total == played else FileError(cause)


def _schedule(report: TrfReport, cycles: int) -> Resumed:
    players = len(report.players)
    try:
        check_field(players, cycles)
    except Refusal as refusal:
        if not report.table.rounds:
            raise
        raise _NoRoundRobin(sentence(refusal, {})) from None
    # Tiltyard's own reports call KIBA's table custom, and FIDE's too from three cycles on.
    likelier = Schedule.KIBA if report.system == CUSTOM_ROUND_ROBIN and cycles <= 2 else Schedule.FIDE
    resumed = resume(players, cycles, _known(report), likelier, turned=not report.system.startswith("BERGER"))
    if resumed is None:
        raise _NoRoundRobin(
            _("No schedule was found in which the games so far have their rounds, and all meet.")
        )
    return resumed


def _known(report: TrfReport) -> Known:
    number = {player: place for place, player in enumerate(report.table.turns, 1)}
    known: list[dict[frozenset[int], tuple[int, int] | None]] = [{} for _round in range(report.table.rounds)]
    for player, turns in report.table.turns.items():
        for games, turn in zip(known, turns, strict=True):
            if turn.opponent != NOBODY and turn.colour is not Colour.BLACK:
                game = number[player], number[turn.opponent]
                games[frozenset(game)] = game if turn.colour else None
    return known


def _turns(report: TrfReport, board: ScheduledGame) -> list[Turn]:
    return [report.table.turns[player][board.round - 1] for player in board.players]


def _results(report: TrfReport, boards: list[ScheduledGame]) -> list[Fact]:
    return [
        facts.ResultRecorded(board.round, board.number, board.players, result)
        for board in boards
        if (result := _result(report, board))
    ]


def _result(report: TrfReport, board: ScheduledGame) -> Result | None:
    first, second = _turns(report, board)
    outcomes = first.outcome, second.outcome
    if first.opponent != NOBODY:
        return RESULT_OF[outcomes]
    if outcomes not in _WITHOUT_OPPONENTS:
        raise _NoRoundRobin(_("Round {round} has byes where a game was due.", round=board.round))
    return _WITHOUT_OPPONENTS[outcomes]


def _announced(report: TrfReport, stage: Stage, player: int) -> list[Outcome | None]:
    """For each of the player's games in coming rounds, the bye that the file announces in its place."""
    coming = [board.round for board in stage.boards_of[player] if board.round > report.table.rounds]
    return [report.granted.get(number, {}).get(player) for number in coming]


def _has_withdrawn(report: TrfReport, stage: Stage, player: int) -> bool:
    return set(_announced(report, stage, player)) == {Outcome.ABSENT}


def _left_open(report: TrfReport, stage: Stage, gone: list[int]) -> list[str]:
    """Notes on what the file says that a round robin has no place for, and on what it does not say."""
    table, roster = report.table, report.players
    notes = []
    missing = [
        f"{roster[board.players[0]].name} – {roster[board.players[1]].name}"
        for board in stage.all_boards()
        if board.round <= table.rounds
        and board not in stage.results
        and _turns(report, board)[0].opponent == NOBODY
    ]
    if missing:
        notes.append(
            _("The file lacks these games, so they are still to be played: {games}.", games=listing(missing))
        )
    if any(n <= table.rounds and table.turns[p][n - 1].points for (n, _group), p in stage.resting.items()):
        notes.append(
            _("The file gives points for the round in which a player rests. Here it scores nothing.")
        )
    if gone:
        notes.append(
            _("Absent from every coming round, and so withdrawn: {players}.", players=names(gone, roster))
        )
    if away := [p for p in table.turns if p not in gone and any(_announced(report, stage, p))]:
        notes.append(
            _(
                "A round robin has no byes, so those announced are left out: {players}.",
                players=names(away, roster),
            )
        )
    if adjusted := sorted({adjustment.player for adjustment in table.adjustments}):
        notes.append(
            _(
                "A round robin has no penalties or bonuses, so those in the file are left out: {players}.",
                players=names(adjusted, roster),
            )
        )
    return notes
