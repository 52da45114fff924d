"""The rules for who plays: entries, withdrawals, requested byes, penalties and players kept apart."""

from collections.abc import Sequence
from random import Random

from tiltyard.core.format import Decision, Enter, Fact
from tiltyard.core.outcomes import LEAVES, Colour, Outcome, Tenths, check_points
from tiltyard.core.refusal import Refusal, notice
from tiltyard.formats.swiss.rules import actions, facts, latecomers
from tiltyard.formats.swiss.rules.round import BYE_BOARD
from tiltyard.formats.swiss.rules.settings import System, suggested_rounds
from tiltyard.formats.swiss.rules.state import SwissState


def admit(state: SwissState, newcomers: Sequence[int], action: Enter, rng: Random) -> Decision:
    if not takes_entries(state, newcomers):
        raise Refusal("rounds.all_paired", rounds=state.planned_rounds)
    # Only random() is promised to give the same numbers in every Python version.
    found: list[Fact] = [facts.Entered(tuple(newcomers), tuple(int(rng.random() * 1e9) for _ in newcomers))]
    drawn = state.lots or state.drawn_colour or state.settings.first_colour
    if state.settings.system is System.FIDE and not drawn:
        found.append(facts.FirstColourDrawn(Colour.WHITE if rng.random() < 0.5 else Colour.BLACK))
    if isinstance(action, actions.EnterLate) and action.missed is not Outcome.ABSENT:
        _check_bye(action.missed)
        found += [facts.ByeGranted(r.number, tuple(newcomers), action.missed) for r in state.rounds]
    count = len(state.lots) + len(newcomers)
    outgrown = state.lots and suggested_rounds(len(state.lots)) <= (
        state.fixed_rounds or 0
    ) < suggested_rounds(count)
    notices = list(latecomers.on_arrival(state, newcomers))
    notices += [notice("rounds.few", count=count, rounds=suggested_rounds(count))] if outgrown else []
    return Decision(found, notices)


def takes_entries(state: SwissState, newcomers: Sequence[int]) -> bool:
    """Whether these players may enter: a round is still to be paired, or one gets a game in the last."""
    if len(state.rounds) < state.planned_rounds:
        return True
    return not set(newcomers).isdisjoint(p for pair in latecomers.offers(state, newcomers) for p in pair)


def withdraw(state: SwissState, player: int) -> Decision:
    check_entered(state, player)
    if player in state.withdrawn:
        raise Refusal("player.withdrawn", player=player)
    _check_round_to_come(state)
    coming = sorted(n for n, granted in state.granted.items() if n > len(state.rounds) and player in granted)
    notices = []
    if state.rounds:
        board = state.rounds[-1].seats.get(player, BYE_BOARD)
        if board != BYE_BOARD and not state.rounds[-1].results[board - 1]:
            notices.append(notice("withdraw.game_open", player=player, board=board))
    return Decision(
        [facts.Withdrew(player), *(facts.ByeGranted(n, (player,), None) for n in coming)], notices
    )


def return_(state: SwissState, player: int) -> Decision:
    check_entered(state, player)
    if player not in state.withdrawn:
        raise Refusal("player.not_withdrawn", player=player)
    return Decision([facts.Returned(player)], list(latecomers.on_arrival(state, [player])))


def remove(state: SwissState, player: int) -> Decision:
    check_entered(state, player)
    if was_paired(state, player):
        raise Refusal("player.has_played", player=player)
    return Decision([facts.Removed(player)])


def leave(state: SwissState, player: int) -> Decision:
    return (withdraw if was_paired(state, player) else remove)(state, player)


def was_paired(state: SwissState, player: int) -> bool:
    return any(player in round_.seats for round_ in state.rounds)


def grant_bye(state: SwissState, action: actions.GrantBye) -> Decision:
    player = action.player
    check_entered(state, player)
    if action.round is None:
        _check_round_to_come(state)
    number = len(state.rounds) + 1 if action.round is None else action.round
    if not 1 <= number <= state.planned_rounds:
        raise Refusal("round.not_planned", round=number, rounds=state.planned_rounds)
    if number <= len(state.rounds):
        if player in state.rounds[number - 1].seats:
            raise Refusal("bye.paired", player=player, round=number)
    elif player in state.withdrawn:
        raise Refusal("player.withdrawn", player=player)
    before = state.granted.get(number, {}).get(player)
    if action.worth is not None:
        _check_bye(action.worth)
    elif before is None:
        raise Refusal("bye.none", player=player, round=number)
    return Decision([] if action.worth is before else [facts.ByeGranted(number, (player,), action.worth)])


def penalise(state: SwissState, action: actions.Penalise) -> Decision:
    check_entered(state, action.player)
    check_points(action.points)
    fact = facts.PointsAdjusted(action.player, max(1, len(state.rounds)), Tenths(-action.points))
    return Decision([fact] if action.points else [])


def keep_apart(state: SwissState, action: actions.KeepApart) -> Decision:
    players = tuple(sorted(set(action.players)))
    for player in players:
        check_entered(state, player)
    if len(players) < 2:
        raise Refusal("apart.too_few")
    number = len(state.rounds) + 1
    bans = [ban for ban in state.bans if sorted(ban.players) == list(players)]
    if action.apart:
        lasting = any(ban.last_round is None and ban.first_round <= number for ban in bans)
        return Decision([] if lasting else [facts.KeptApart(players, number)])
    if not any((ban.last_round or number) >= number for ban in bans):
        raise Refusal("apart.none", players=players)
    return Decision([facts.BanLifted(players, number)])


def check_entered(state: SwissState, player: int) -> None:
    if player not in state.lots:
        raise Refusal("player.unknown")


def _check_round_to_come(state: SwissState) -> None:
    if len(state.rounds) >= state.planned_rounds:
        raise Refusal("rounds.all_paired", rounds=state.planned_rounds)


def _check_bye(worth: Outcome) -> None:
    if worth not in LEAVES:
        raise Refusal("bye.worth")
