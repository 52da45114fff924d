"""What can be asked of a ladder, besides what every format takes."""

from datetime import date

from tiltyard.core.format import Action, Enter, RecordResult
from tiltyard.formats.pyramid.rules.challenge import Terms
from tiltyard.formats.pyramid.rules.settings import PyramidSettings


class Introduce(Enter):
    """As newcomers, who have yet to choose their way in. Those who `Enter` go to the bottom in order."""


class ByPlayer(Action):
    """What a player may ask for themselves, and the warden for anybody."""

    player: int


class Issue(ByPlayer):
    defender: int
    terms: Terms = Terms()
    on: date | None = None
    """The warden's: the day on which it really happened."""
    accepted: bool = False
    """The warden's: the two have agreed already."""


class TakeLastRank(ByPlayer):
    pass


class GoAway(ByPlayer):
    days: int
    """Today is the first."""


class ComeBack(ByPlayer):
    pass


class LeaveLater(ByPlayer):
    """After the current sets. False takes that back."""

    wanted: bool = True


class GiveUp(ByPlayer):
    number: int


class Accept(Action):
    """With the terms that the defender agrees to."""

    number: int
    rating: bool = True
    pace: bool = True
    place: bool = True


class Decline(Action):
    number: int


class Withdraw(Action):
    number: int


class RecordEarlier(RecordResult):
    on: date | None = None


class Rule(Action):
    """The warden's word on a challenge, open or over: a forfeit against one of them, or with None, void."""

    number: int
    loser: int | None = None


class Redate(Action):
    """Of an open challenge, the day of its issue. Of one that is over, the day of its end."""

    number: int
    on: date


class Place(Action):
    player: int
    rank: int


class ChangeSettings(Action):
    settings: PyramidSettings
