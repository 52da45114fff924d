"""The report of a Swiss as a Swiss that can go on here."""

from datetime import datetime
from random import Random
from typing import cast

from tiltyard.core.format import Fact
from tiltyard.core.outcomes import LEAVES, Colour, Outcome, Tenths
from tiltyard.core.record import Record, Step
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import RESULT_OF, Result
from tiltyard.core.standings.basis import ROUND_ROBIN_TIEBREAKS, Convention
from tiltyard.files.errors import FileError
from tiltyard.files.trf.report import TrfReport
from tiltyard.files.trf.tiebreaks import usable_tiebreaks
from tiltyard.formats.swiss.rules import baku, facts
from tiltyard.formats.swiss.rules.rounds import repeats
from tiltyard.formats.swiss.rules.settings import Settings, System
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.formats.swiss.trf.report import CLUB_SYSTEM, SwissReport
from tiltyard.words.figures import listing, names, quoted
from tiltyard.words.translation import _


def import_swiss(
    source: TrfReport, pairing_system: str | None, seed: int, now: datetime, by: str
) -> tuple[Record[Swiss], list[str]]:
    """The record, and things to know about it. Without `pairing_system`, the file says how it goes on."""
    report = SwissReport.of(source)
    notes = [] if report.is_round_robin else _repeats(report)
    report = _with_one_bye_a_round(report, notes)
    table = report.table
    system = System(pairing_system or (System.CLUB if report.system == CLUB_SYSTEM else System.FIDE))
    planned = report.planned_rounds
    if planned is None:
        planned = report.likely_rounds()
        notes.append(
            _(
                "The file does not say how many rounds are planned, so it is taken as {rounds}.",
                rounds=planned,
            )
        )
    if planned < table.rounds:
        raise Refusal("rounds.already_paired", rounds=table.rounds)
    last_of_group_a = _last_of_group_a(report, planned) if system is System.FIDE else None
    settings = _settings(report, system, notes)._replace(rounds=planned, baku=last_of_group_a is not None)
    coming = range(table.rounds + 1, planned + 1)
    # With a guessed total, “every coming round” may be one missed evening.
    gone = [
        player
        for player in (report.granted.get(coming.start, {}) if coming and report.planned_rounds else ())
        if all(report.granted.get(number, {}).get(player) is Outcome.ABSENT for number in coming)
    ]
    steps = [_opening(report, planned, last_of_group_a, set(gone), Random(seed))]
    steps += [_round(report, number, settings.baku) for number in range(1, table.rounds + 1)]
    for player in gone:
        # With their last round, so that undoing the rounds they missed does not bring them back.
        there = [n for n, turn in enumerate(table.turns[player], 1) if turn.outcome is not Outcome.ABSENT]
        steps[max(there, default=0)].append(facts.Withdrew(player))
    numbered = (Step(number, now, by, tuple(found)) for number, found in enumerate(steps, 1))
    record = Record(Swiss, settings, seed, report.event, report.players, numbered)
    if gone:
        notes.append(
            _(
                "Absent from every coming round, and so withdrawn: {players}.",
                players=names(gone, record.roster),
            )
        )
    if table.rounds and coming:
        withdrawn = record.state.withdrawn
        missed = [
            p
            for p, turns in table.turns.items()
            if turns[-1].outcome is Outcome.ABSENT and p not in withdrawn
        ]
        if missed:
            notes.append(
                _(
                    "Missed round {round}, and will be paired again unless withdrawn: {players}.",
                    round=table.rounds,
                    players=names(missed, record.roster),
                )
            )
        if report.system and not report.system.startswith("FIDE_DUTCH") and system is System.FIDE:
            notes.append(
                _(
                    "The file was paired by {system}. From here on it is FIDE's Dutch system.",
                    system=quoted(report.system),
                )
            )
    return record, notes


def _repeats(report: SwissReport) -> list[str]:
    """Warnings of what no Swiss allows. An arbiter may have had to allow it, so the file is still taken."""
    rematches: list[str] = []
    second_byes: list[str] = []
    for number in range(2, report.table.rounds + 1):
        for code, about in repeats(report.position(number), report.pairing(number)):
            who = [report.players[cast(int, about[key])].name for key in ("player", "other") if key in about]
            told = _(
                "{who} (round {later} repeats round {earlier})",
                who=" – ".join(who),
                later=number,
                earlier=about["round"],
            )
            (rematches if code == "pair.rematch" else second_byes).append(told)
    notes = []
    if rematches:
        notes.append(
            _("The file has rematches, which a Swiss does not allow: {games}.", games=listing(rematches))
        )
    if second_byes:
        notes.append(
            _("The file gives a second bye, which a Swiss does not allow: {byes}.", byes=listing(second_byes))
        )
    return notes


def _with_one_bye_a_round(report: SwissReport, notes: list[str]) -> SwissReport:
    """The report with one pairing's bye a round and none ahead. Any other becomes a granted bye."""
    table = report.table
    turns = {player: list(own) for player, own in table.turns.items()}
    granted = {number: dict(byes) for number, byes in report.granted.items()}
    others = [(n, p) for n, byes in granted.items() for p in byes if byes[p] is Outcome.BYE]
    for index in range(table.rounds):
        others += [(index + 1, p) for p, own in turns.items() if own[index].outcome is Outcome.BYE][:-1]
    if not others:
        return report
    worth = table.scoring.worth(None)
    kinds = (Outcome.FULL_BYE, Outcome.HALF_BYE, Outcome.ABSENT)
    kind = next((kind for kind in kinds if worth[kind] == table.scoring.bye), None)
    who = names(sorted({player for _number, player in others}), report.players)
    if kind is None:
        raise FileError(
            _(
                "A round can have only one bye from the pairing, and none ahead. "
                "Write F, H or Z for {players}.",
                players=who,
            )
        )
    for number, player in others:
        if number > table.rounds:
            granted[number][player] = kind
        else:
            turns[player][number - 1] = turns[player][number - 1]._replace(outcome=kind)
    notes.append(
        _(
            "A round can have only one bye from the pairing, and none ahead. These players have a granted "
            "bye of the same worth instead: {players}.",
            players=who,
        )
    )
    return report._replace(table=table._replace(turns=turns), granted=granted)


def _settings(report: SwissReport, system: System, notes: list[str]) -> Settings:
    settings = Settings.of(system)._replace(
        scoring=report.table.scoring, colours=True, first_colour=report.first_colour
    )
    if report.is_round_robin:
        settings = settings._replace(unplayed=Convention.ROUND_ROBIN, tiebreaks=ROUND_ROBIN_TIEBREAKS)
    return settings._replace(
        tiebreaks=usable_tiebreaks(report.tiebreaks, settings.unplayed, settings.tiebreaks, notes)
    )


def _last_of_group_a(report: SwissReport, planned: int) -> int | None:
    """The last player of group A, if the virtual points are Baku's. It lets later entrants join in."""
    if not report.virtual or not (latest := report.virtual[max(report.virtual)]):
        return None
    order = list(report.table.turns)
    group = order[: max(place for place, player in enumerate(order, 1) if player in latest)]
    try:
        baku.check_baku(report.table.scoring)
    except Refusal:
        return None
    expected = baku.virtual_points(group, planned, report.table.scoring)
    started = report.table.rounds > 0
    fits = expected.keys() == report.virtual.keys() and all(
        given == expected[number] or (number <= report.table.rounds and report.system.endswith("_BAKU"))
        for number, given in report.virtual.items()
    )
    return group[-1] if fits and (started or group == baku.group_a(order, report.absent_in(1))) else None


def _opening(
    report: SwissReport, planned: int, last_of_group_a: int | None, gone: set[int], rng: Random
) -> list[Fact]:
    """Absences are set out here, so that a round taken back is paired again without the same people."""
    table = report.table
    order = tuple(table.turns)
    found: list[Fact] = [facts.Entered(order, tuple(range(len(order)))), facts.Numbered(order)]
    if report.first_colour is None:
        found.append(facts.FirstColourDrawn(Colour.WHITE if rng.random() < 0.5 else Colour.BLACK))
    if last_of_group_a is not None:
        found.append(facts.GroupAFixed(last_of_group_a))
    for number in range(1, planned + 1):
        if number <= table.rounds:
            byes = {
                p: own[number - 1].outcome
                for p, own in table.turns.items()
                if own[number - 1].outcome in LEAVES
            }
        else:
            byes = {p: outcome for p, outcome in report.granted.get(number, {}).items() if p not in gone}
        for worth in sorted(set(byes.values())):
            found.append(facts.ByeGranted(number, tuple(p for p in byes if byes[p] is worth), worth))
    if last_of_group_a is None:
        found += [fact for number in sorted(report.virtual) for fact in _acceleration(report, number)]
    for first, last, players in report.bans:
        found.append(facts.KeptApart(players, first, None if last >= planned else last))
    found += [
        facts.PointsAdjusted(player, number, Tenths(points)) for player, number, points in table.adjustments
    ]
    return found


def _acceleration(report: SwissReport, number: int) -> list[Fact]:
    given = report.virtual.get(number, {})
    return [
        facts.Accelerated(number, Tenths(points), tuple(p for p in given if given[p] == points))
        for points in sorted(set(given.values()))
    ]


def _round(report: SwissReport, number: int, by_baku: bool) -> list[Fact]:
    """The facts of a played round. They hold its Baku points, which pairing it again hands out anew."""
    boards, bye = report.pairing(number)
    found = _acceleration(report, number) if by_baku else []
    found.append(facts.RoundPaired(number, tuple(boards), bye, facts.Method.IMPORTED))
    turns = report.table.turns
    for board, (first, second) in enumerate(boards, 1):
        result = RESULT_OF[turns[first][number - 1].outcome, turns[second][number - 1].outcome]
        if result or number < report.table.rounds:
            found.append(facts.ResultRecorded(number, board, (first, second), result or Result.ADJOURNED))
    return found
