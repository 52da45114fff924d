"""The rules for rounds: pairing one, taking it back, and planning how many there will be."""

from tiltyard.core.format import Decision, Fact
from tiltyard.core.outcomes import PLAYED, Outcome, Tenths
from tiltyard.core.players import folded
from tiltyard.core.progress import Progress
from tiltyard.core.refusal import Notice, Refusal, notice
from tiltyard.core.standings.codes import parse_tiebreaks
from tiltyard.core.standings.ranking import ranked_players
from tiltyard.formats.swiss.rules import facts, streaks
from tiltyard.formats.swiss.rules.boards import check_meant, find_round
from tiltyard.formats.swiss.rules.club.field import ClubRound
from tiltyard.formats.swiss.rules.club.lookahead import GUARANTEED_FIELD, Lookahead, Outlook
from tiltyard.formats.swiss.rules.club.pairing import pair_club, pair_with_rematches
from tiltyard.formats.swiss.rules.dutch.pairing import pair_dutch
from tiltyard.formats.swiss.rules.position import Pairing, Position
from tiltyard.formats.swiss.rules.settings import Settings, System, most_rounds
from tiltyard.formats.swiss.rules.state import SwissState


def pair(state: SwissState, allow_rematches: bool, meant: int | None, progress: Progress) -> Decision:
    number = len(state.rounds) + 1
    check_meant(number, meant)
    if state.rounds and None in state.rounds[-1].results:
        waiting = [board for board, result in enumerate(state.rounds[-1].results, 1) if result is None]
        raise Refusal("pair.results_missing", round=number - 1, boards=waiting, sport=state.settings.sport)
    if number > state.planned_rounds:
        raise Refusal("rounds.all_paired", rounds=state.planned_rounds)
    position = state.position()
    if len(position.present()) < 2:
        raise Refusal("pair.too_few", round=number)
    found: list[Fact] = []
    if state.fixed_rounds is None:
        found.append(facts.RoundsPlanned(state.planned_rounds))
    if state.unplaced:
        found.append(facts.Numbered(tuple(position.table.turns)))
    if state.settings.baku:
        found += _acceleration(state, position)
    notices: list[Notice] = []
    if not state.rounds and state.planned_rounds > most_rounds(len(state.lots)):
        notices += _outlook(Outlook.DEAD_END)  # fewer have entered than the rounds were planned for
    try:
        if state.settings.system is System.FIDE:
            pairing, method = pair_dutch(position, progress), facts.Method.FIDE
        else:
            pairing, outlook = pair_club(club_round(state, position), progress)
            method = facts.Method.CLUB
            notices = notices or _outlook(outlook)
    except Refusal:
        if not allow_rematches:
            raise
        pairing, method = pair_with_rematches(club_round(state, position), progress), facts.Method.REMATCHES
        notices += [notice("pair.by_club_rules")] if state.settings.system is System.FIDE else []
        notices += repeats(position, pairing)
    notices += streaks.notices(state, number, pairing.boards)
    return Decision([*found, facts.RoundPaired(number, tuple(pairing.boards), pairing.bye, method)], notices)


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
    return Decision([facts.SettingsChanged(new, fields)] if fields else [])
