"""The rules for rounds: pairing one, taking it back, and planning how many there will be."""

from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.core.format import Decision, Fact
from tiltyard.core.outcomes import PLAYED, Outcome, Tenths
from tiltyard.core.players import folded
from tiltyard.core.progress import Progress
from tiltyard.core.refusal import Notice, Refusal, notice
from tiltyard.core.standings.codes import parse_tiebreaks
from tiltyard.core.standings.ranking import ranked_players
from tiltyard.formats.swiss.rules import facts, numbering, streaks
from tiltyard.formats.swiss.rules.boards import check_meant, find_round
from tiltyard.formats.swiss.rules.club.field import ClubRound
from tiltyard.formats.swiss.rules.club.lookahead import GUARANTEED_FIELD, Lookahead, Outlook
from tiltyard.formats.swiss.rules.club.pairing import pair_club, pair_with_rematches
from tiltyard.formats.swiss.rules.dutch.pairing import pair_dutch
from tiltyard.formats.swiss.rules.position import Pairing, Position
from tiltyard.formats.swiss.rules.settings import Settings, System, most_rounds
from tiltyard.formats.swiss.rules.state import SwissState


class Paired(NamedTuple):
    """A pairing, with how it came about."""

    pairing: Pairing
    method: facts.Method
    notices: Sequence[Notice] = ()
    by_hand: tuple[int, ...] = ()


def pair(state: SwissState, allow_rematches: bool, meant: int | None, progress: Progress) -> Decision:
    position = next_position(state, meant)
    paired = by_system(state, position, allow_rematches, progress)
    repeated = repeats(position, paired.pairing) if paired.method is facts.Method.REMATCHES else []
    running = streaks.notices(state, position.round, paired.pairing.boards)
    return Decision(facts_of(state, position, paired), [*paired.notices, *repeated, *running])


def next_position(state: SwissState, meant: int | None) -> Position:
    """The input for pairing the next round. It is refused if that round cannot be paired now."""
    number = len(state.rounds) + 1
    check_meant(number, meant)
    if state.rounds and None in (latest := state.rounds[-1]).results:
        waiting = [board for board, at in latest.in_number_order() if latest.results[at - 1] is None]
        raise Refusal("pair.results_missing", round=number - 1, boards=waiting, sport=state.settings.sport)
    if number > state.planned_rounds:
        raise Refusal("rounds.all_paired", rounds=state.planned_rounds)
    position = state.position()
    if len(position.present()) < 2:
        raise Refusal("pair.too_few", round=number)
    return position


def usual_method(state: SwissState) -> facts.Method:
    return facts.Method.FIDE if state.settings.system is System.FIDE else facts.Method.CLUB


def by_system(state: SwissState, position: Position, allow_rematches: bool, progress: Progress) -> Paired:
    """Pair those who are present in a position, by the tournament's pairing system."""
    notices: list[Notice] = []
    if not state.rounds and state.planned_rounds > most_rounds(len(state.lots)):
        notices += _outlook(Outlook.DEAD_END)  # fewer have entered than the rounds were planned for
    try:
        if state.settings.system is System.FIDE:
            return Paired(pair_dutch(position, progress), facts.Method.FIDE, notices)
        pairing, outlook = pair_club(club_round(state, position), progress)
        return Paired(pairing, facts.Method.CLUB, notices or _outlook(outlook))
    except Refusal:
        if not allow_rematches:
            raise
    notices += [notice("pair.by_club_rules")] if state.settings.system is System.FIDE else []
    return Paired(pair_with_rematches(club_round(state, position), progress), facts.Method.REMATCHES, notices)


def facts_of(state: SwissState, position: Position, paired: Paired) -> list[Fact]:
    """The facts that make a pairing the next round."""
    found: list[Fact] = []
    if state.fixed_rounds is None:
        found.append(facts.RoundsPlanned(state.planned_rounds))
    if state.unplaced:
        found.append(facts.Numbered(tuple(position.table.turns)))
    if state.settings.baku:
        found += _acceleration(state, position)
    boards, bye = paired.pairing
    numbers = numbering.numbers_for(boards, state.settings.first_board, state.fixed_boards)
    unusual = numbers if numbers != tuple(range(1, len(boards) + 1)) else ()
    return [
        *found,
        facts.RoundPaired(position.round, tuple(boards), bye, paired.method, paired.by_hand, unusual),
    ]


def club_round(state: SwissState, position: Position) -> ClubRound:
    settings = state.settings
    standings = ranked_players(state.basis(position.table), parse_tiebreaks(settings.tiebreaks))
    clubs = {p: folded(state.roster[p].club) for p in standings} if settings.clubs_apart else {}
    return ClubRound(position, standings, clubs, settings.colours, _absences(state, state.planned_rounds)[1:])


def _absences(state: SwissState, last_round: int) -> list[set[int]]:
    return [state.absent_in(number) for number in range(len(state.rounds) + 1, last_round + 1)]


def _acceleration(state: SwissState, position: Position) -> list[Fact]:
    group = state.group_a()
    found: list[Fact] = [] if group[-1] == state.last_of_group_a else [facts.GroupAFixed(group[-1])]
    if given := position.virtual.get(position.round):
        found.append(facts.Accelerated(position.round, Tenths(given[group[0]]), tuple(group)))
    return found


def _outlook(outlook: Outlook) -> list[Notice]:
    return {
        Outlook.SAFE: [],
        Outlook.SAFE_AT_A_PRICE: [notice("pair.for_later_rounds")],
        Outlook.UNKNOWN: [notice("rounds.round_robin")],
        Outlook.DEAD_END: [notice("rounds.will_repeat")],
    }[outlook]


def repeats(position: Position, pairing: Pairing) -> list[Notice]:
    """The notices of a pairing's rematches, and of its bye if that player has had one before."""
    turns = position.table.turns
    found = [
        notice("pair.rematch", player=a, other=b, round=number)
        for a, b in pairing.boards
        for number, turn in enumerate(turns[a], 1)
        if turn.opponent == b and turn.outcome in PLAYED
    ]
    if pairing.bye is not None:
        had = [number for number, turn in enumerate(turns[pairing.bye], 1) if turn.outcome is Outcome.BYE]
        found += [notice("pair.second_bye", player=pairing.bye, round=number) for number in had[-1:]]
    return found


def take_back(state: SwissState, with_results: bool, meant: int | None) -> Decision:
    round_ = find_round(state, None)
    check_meant(round_.number, meant)
    results = len(round_.results) - round_.results.count(None)
    if results and not with_results:
        raise Refusal("round.has_results", round=round_.number, count=results)
    return Decision([facts.RoundTakenBack(round_.number)])


def check_length(state: SwissState, rounds: int) -> list[Notice]:
    """Refuse a number of rounds that the field cannot play, and warn of one that may need a rematch."""
    players = len(state.lots)
    if players < 2:
        raise Refusal("players.too_few")
    if not 1 <= rounds <= most_rounds(players):
        raise Refusal("rounds.too_many", count=players, limit=most_rounds(players))
    if not state.rounds and players > GUARANTEED_FIELD and rounds > (players + 1) // 2:
        return _outlook(Outlook.UNKNOWN)
    return []


def plan(state: SwissState, rounds: int) -> Decision:
    if rounds == state.fixed_rounds:
        return Decision()
    if rounds < 1:
        raise Refusal("rounds.too_many", count=len(state.lots), limit=most_rounds(len(state.lots)))
    if rounds < len(state.rounds):
        raise Refusal("rounds.already_paired", rounds=len(state.rounds))
    notices = []
    if rounds > state.planned_rounds:
        notices = check_length(state, rounds)
        if not notices:
            position = state.position()
            lookahead = Lookahead(position, list(position.table.turns), _absences(state, rounds))
            notices = _outlook(lookahead.outlook())
    if state.settings.baku and len(state.rounds) in range(1, rounds):
        notices.append(notice("rounds.baku_moves"))
    return Decision([facts.RoundsPlanned(rounds)], notices)


def finish(state: SwissState) -> Decision:
    return plan(state, find_round(state, None).number)


def change_settings(state: SwissState, settings: Settings) -> Decision:
    old = state.settings
    new = settings._replace(rounds=old.rounds)
    state.check_change(new)
    fields = tuple(name for name in old._fields if getattr(old, name) != getattr(new, name))
    if state.rounds and (late := {"baku", "first_colour", "last_key"}.intersection(fields)):
        raise Refusal("settings.started", fields=sorted(late))
    if "first_board" in fields:
        now = numbering.renumbering(state, new.first_board, state.fixed_boards)
        return Decision([facts.SettingsChanged(new, fields), *now.facts], now.notices)
    return Decision([facts.SettingsChanged(new, fields)] if fields else [])
