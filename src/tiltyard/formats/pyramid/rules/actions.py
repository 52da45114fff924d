"""The actions of a pyramid, besides those that every format takes."""

from datetime import date
from typing import Annotated

from tiltyard.core.action_fields import Id, OwnPlayer, Spec
from tiltyard.core.clocks import MAX_DAYS
from tiltyard.core.format import (
    ORGANISERS,
    PLAYERS_AND_STAFF,
    STAFF,
    Action,
    Decision,
    Enter,
    Moment,
    RecordResult,
)
from tiltyard.core.values import differences
from tiltyard.formats.pyramid.rules import attendance, challenging, facts, sets
from tiltyard.formats.pyramid.rules.challenge import Ending, Terms
from tiltyard.formats.pyramid.rules.settings import PyramidSettings
from tiltyard.formats.pyramid.rules.state import PyramidState
from tiltyard.formats.pyramid.rules.transaction import Transaction

ChallengeNumber = Annotated[Id, Spec("A challenge's number")]


class Introduce(Enter):
    """Enter players who have yet to choose their way in.

    Newcomers without an account. `enter` puts players at the bottom.
    """

    name = "introduce"
    roles = STAFF


class OnLadder(Action):
    """An action that is decided by writing its facts to a `Transaction`, which adds their consequences."""

    def decide(self, state: PyramidState, moment: Moment) -> Decision:
        transaction = Transaction(state, moment)
        self.write(transaction)
        return transaction.done()

    def write(self, transaction: Transaction) -> None:
        raise NotImplementedError


class ByPlayer(OnLadder):
    """An action that a player may take for themselves, and the warden for anybody."""

    roles = PLAYERS_AND_STAFF
    player: OwnPlayer

    def is_own(self, state: PyramidState, player: int) -> bool:
        return self.player == player


class Issue(ByPlayer):
    """Challenge a player of a higher rank."""

    name = "challenge"
    defender: Id
    terms: Annotated[Terms, Spec(internal=True)] = Terms()
    on: date | None = None
    """The day on which it really happened. Only the warden may give it."""
    accepted: bool = False
    """The two have agreed already. Only the warden may say so."""

    def is_own(self, state: PyramidState, player: int) -> bool:
        return self.player == player and self.on is None and not self.accepted

    def write(self, transaction: Transaction) -> None:
        challenging.issue(transaction, self.player, self.defender, self.terms, self.on, self.accepted)


class TakeLastRank(ByPlayer):
    """A newcomer joins the ladder at the bottom."""

    name = "last_rank"

    def write(self, transaction: Transaction) -> None:
        attendance.take_last_rank(transaction, self.player)


class GoAway(ByPlayer):
    """Begin a holiday, of which today is the first day."""

    name = "holiday"
    days: Annotated[int, Spec(most=MAX_DAYS)]

    def write(self, transaction: Transaction) -> None:
        attendance.go_away(transaction, self.player, self.days)


class ComeBack(ByPlayer):
    """End a holiday early."""

    name = "come_back"

    def write(self, transaction: Transaction) -> None:
        attendance.come_back(transaction, self.player)


class LeaveLater(ByPlayer):
    """Leave the pyramid after the current sets."""

    name = "leave_later"
    wanted: Annotated[bool, Spec(internal=True)] = True

    def write(self, transaction: Transaction) -> None:
        attendance.leave_later(transaction, self.player, self.wanted)


class Stay(LeaveLater):
    """Take back the wish to leave after the current sets."""

    name = "stay"
    wanted: Annotated[bool, Spec(internal=True)] = False


class GiveUp(ByPlayer):
    """Forfeit a set."""

    name = "give_up"
    number: ChallengeNumber

    def write(self, transaction: Transaction) -> None:
        challenging.forfeit(transaction, self.number, self.player, Ending.GIVEN_UP)


class Answer(OnLadder):
    """The defender's answer to a challenge."""

    roles = PLAYERS_AND_STAFF
    number: ChallengeNumber

    def is_own(self, state: PyramidState, player: int) -> bool:
        return state.challenge(self.number).defender == player


class Accept(Answer):
    """Accept a challenge. Each flag agrees to that term of the challenger's."""

    name = "accept"
    rating: bool = True
    pace: bool = True
    place: bool = True

    def write(self, transaction: Transaction) -> None:
        challenging.accept(transaction, self.number, challenging.Consent(self.rating, self.pace, self.place))


class Decline(Answer):
    """Decline a challenge or an offer."""

    name = "decline"

    def write(self, transaction: Transaction) -> None:
        challenging.decline(transaction, self.number)


class Withdraw(OnLadder):
    """The challenger takes back a challenge that is not yet binding."""

    name = "withdraw_challenge"
    roles = PLAYERS_AND_STAFF
    number: ChallengeNumber

    def is_own(self, state: PyramidState, player: int) -> bool:
        return state.challenge(self.number).challenger == player

    def write(self, transaction: Transaction) -> None:
        challenging.withdraw(transaction, self.number)


class RecordEarlier(OnLadder, RecordResult):
    """Enter a result together with the day on which the game was played."""

    name = "earlier_result"
    roles = STAFF
    on: date | None = None

    def write(self, transaction: Transaction) -> None:
        sets.record(transaction, self, self.on)


class Rule(OnLadder):
    """The warden's ruling on a challenge, open or over. A forfeit against `loser`, or without one, void."""

    name = "rule_on_set"
    number: ChallengeNumber
    loser: Id | None = None

    def write(self, transaction: Transaction) -> None:
        sets.rule(transaction, self.number, self.loser)


class Redate(OnLadder):
    """Change the day on which an open challenge was issued, or on which a finished one ended."""

    name = "redate"
    number: ChallengeNumber
    on: date

    def write(self, transaction: Transaction) -> None:
        challenging.redate(transaction, self.number, self.on)


class Place(OnLadder):
    """The warden moves a player to a rank."""

    name = "rank"
    player: OwnPlayer
    rank: Id

    def write(self, transaction: Transaction) -> None:
        attendance.place(transaction, self.player, self.rank)


class ChangeSettings(OnLadder):
    """Replace the settings."""

    name = "settings"
    roles = ORGANISERS
    settings: PyramidSettings

    def write(self, transaction: Transaction) -> None:
        if fields := differences(transaction.state.settings, self.settings):
            transaction.state.check_change(self.settings)
            transaction.add(facts.PyramidChanged(self.settings, fields))
