"""The rules for who plays: entries, withdrawals, requested byes, penalties and players kept apart."""

from collections.abc import Sequence
from random import Random

from tiltyard.core.format import Decision, Fact
from tiltyard.core.outcomes import LEAVES, Colour, Outcome, Tenths, check_points, parse_points
from tiltyard.core.refusal import Refusal, notice
from tiltyard.formats.swiss.rules import facts, latecomers
from tiltyard.formats.swiss.rules.round import BYE_BOARD
from tiltyard.formats.swiss.rules.settings import System, suggested_rounds
from tiltyard.formats.swiss.rules.state import SwissState

_BYES = {"full": Outcome.FULL_BYE, "half": Outcome.HALF_BYE, "zero": Outcome.ABSENT}
_BYES_BY_POINTS = {10: Outcome.FULL_BYE, 5: Outcome.HALF_BYE, 0: Outcome.ABSENT}


def admit(state: SwissState, newcomers: Sequence[int], missed: Outcome, rng: Random) -> Decision:
    if not takes_entries(state, newcomers):
        raise Refusal("rounds.all_paired", rounds=state.planned_rounds)
    # Only random() is promised to give the same numbers in every Python version.
    found: list[Fact] = [facts.Entered(tuple(newcomers), tuple(int(rng.random() * 1e9) for _ in newcomers))]
    drawn = state.lots or state.drawn_colour or state.settings.first_colour
    if state.settings.system is System.FIDE and not drawn:
        found.append(facts.FirstColourDrawn(Colour.WHITE if rng.random() < 0.5 else Colour.BLACK))
    if missed is not Outcome.ABSENT:
        _check_bye(missed)
        found += [facts.ByeGranted(r.number, tuple(newcomers), missed) for r in state.rounds]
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
            notices.append(
                notice(
                    "withdraw.game_open",
                    player=player,
                    board=state.rounds[-1].number_of(board),
                    sport=state.settings.sport,
                )
            )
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


def bye_named(text: str) -> Outcome:
    """Read full, half or zero. 1, ½ and 0 name the same kinds of bye, whatever the event's points."""
    try:
        return _BYES.get(text.lower()) or _BYES_BY_POINTS[parse_points(text)]
    except (KeyError, Refusal):
        raise Refusal("bye.worth") from None


def grant_bye(state: SwissState, player: int, worth: Outcome | None, round_: int | None) -> Decision:
    check_entered(state, player)
    if round_ is None:
        _check_round_to_come(state)
    number = len(state.rounds) + 1 if round_ is None else round_
    if not 1 <= number <= state.planned_rounds:
        raise Refusal("round.not_planned", round=number, rounds=state.planned_rounds)
    if number <= len(state.rounds):
        if player in state.rounds[number - 1].seats:
            raise Refusal("bye.paired", player=player, round=number)
    elif player in state.withdrawn:
        raise Refusal("player.withdrawn", player=player)
    before = state.granted.get(number, {}).get(player)
    if worth is not None:
        _check_bye(worth)
    elif before is None:
        raise Refusal("bye.none", player=player, round=number)
    return Decision([] if worth is before else [facts.ByeGranted(number, (player,), worth)])


def penalise(state: SwissState, player: int, points: Tenths) -> Decision:
    check_entered(state, player)
    check_points(points)
    fact = facts.PointsAdjusted(player, max(1, len(state.rounds)), Tenths(-points))
    return Decision([fact] if points else [])


def keep_apart(state: SwissState, group: Sequence[int], lift: bool) -> Decision:
    players = tuple(sorted(set(group)))
    for player in players:
        check_entered(state, player)
    if len(players) < 2:
        raise Refusal("apart.too_few")
    number = len(state.rounds) + 1
    bans = [ban for ban in state.bans if sorted(ban.players) == list(players)]
    if not lift:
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
