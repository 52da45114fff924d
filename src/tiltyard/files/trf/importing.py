"""A report as a tournament that can go on here."""

from datetime import datetime
from random import Random

from tiltyard.files.trf.report import CLUB_SYSTEM, Report
from tiltyard.rules.format import Fact
from tiltyard.rules.groups.settings import RoundRobinSettings
from tiltyard.rules.outcomes import LEAVES, Colour, Outcome, Tenths
from tiltyard.rules.record import Record, Step
from tiltyard.rules.refusal import Refusal
from tiltyard.rules.results import RESULT_OF, Result
from tiltyard.rules.standings.basis import Convention
from tiltyard.rules.standings.codes import check_fits, parse_tiebreak
from tiltyard.rules.swiss import baku, facts
from tiltyard.rules.swiss.settings import Settings, System, suggested_rounds
from tiltyard.rules.swiss.tournament import Swiss
from tiltyard.words.figures import listing, names, quoted
from tiltyard.words.translation import _


def import_report(
    report: Report, system: System | None, rounds: int | None, seed: int, now: datetime, by: str
) -> tuple[Record[Swiss], list[str]]:
    """The record, with a step for each round so that undo goes back round by round; and things to know."""
    table, notes = report.table, []
    system = system or (System.CLUB if report.system == CLUB_SYSTEM else System.FIDE)
    if list(table.turns) != list(range(1, len(table.turns) + 1)):
        notes.append(_("The start numbers now run from 1 without gaps, in the file's order of rank."))
    planned = rounds or report.planned_rounds
    if planned is None:
        least = table.rounds or suggested_rounds(len(table.turns))
        planned = max(least, len(report.event.round_dates), *report.granted)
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
        for player in (
            report.granted.get(coming.start, {}) if coming and (rounds or report.planned_rounds) else ()
        )
        if all(report.granted.get(number, {}).get(player) is Outcome.ABSENT for number in coming)
    ]
    steps = [_opening(report, planned, last_of_group_a, set(gone), Random(seed))]
    steps += [_round(report, number) for number in range(1, table.rounds + 1)]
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


def _settings(report: Report, system: System, notes: list[str]) -> Settings:
    settings = Settings.of(system)._replace(
        scoring=report.table.scoring, colours=True, first_colour=report.first_colour
    )
    if "ROUNDROBIN" in report.system:
        settings = settings._replace(
            unplayed=Convention.ROUND_ROBIN, tiebreaks=RoundRobinSettings().tiebreaks
        )
    known, unknown = [], []
    for code in report.tiebreaks:
        try:
            check_fits(tiebreak := parse_tiebreak(code), settings.unplayed)
            known.append(tiebreak.code)
        except Refusal:
            unknown.append(quoted(code))
    if unknown:
        notes.append(
            _("These tie-breaks cannot be used here, and are left out: {codes}.", codes=listing(unknown))
        )
    if known[:1] == ["PTS"]:
        return settings._replace(tiebreaks=tuple(known[1:]))
    return settings._replace(tiebreaks=tuple(known) or settings.tiebreaks)


def _last_of_group_a(report: Report, planned: int) -> int | None:
    """If the virtual points are Baku's, later entrants can join group A as the rules want."""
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
    return group[-1] if fits and (started or len(group) == baku.group_a_size(len(order))) else None


def _opening(
    report: Report, planned: int, last_of_group_a: int | None, gone: set[int], rng: Random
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
    for number, given in sorted(report.virtual.items()):
        if last_of_group_a is None or number <= table.rounds:
            for points in sorted(set(given.values())):
                found.append(
                    facts.Accelerated(number, Tenths(points), tuple(p for p in given if given[p] == points))
                )
    for first, last, players in report.bans:
        found.append(facts.KeptApart(players, first, None if last >= planned else last))
    found += [
        facts.PointsAdjusted(player, number, Tenths(points)) for player, number, points in table.adjustments
    ]
    return found


def _round(report: Report, number: int) -> list[Fact]:
    boards, bye = report.pairing(number)
    found: list[Fact] = [facts.RoundPaired(number, tuple(boards), bye, facts.Method.IMPORTED)]
    turns = report.table.turns
    for board, (first, second) in enumerate(boards, 1):
        result = RESULT_OF[turns[first][number - 1].outcome, turns[second][number - 1].outcome]
        if result or number < report.table.rounds:
            found.append(facts.ResultRecorded(number, board, (first, second), result or Result.ADJOURNED))
    return found
