"""The actions of a timetable. Each but the first is decided on the tournament's `Overview`."""

from datetime import datetime
from typing import Annotated

from tiltyard.core.action_fields import Spec
from tiltyard.core.format import Decision, Moment
from tiltyard.core.plannable import TimetableAction
from tiltyard.core.planned_games import Status
from tiltyard.core.refusal import Refusal, notice
from tiltyard.core.timetable import facts, plan_changes
from tiltyard.core.timetable.hours import minute_of, moment_at
from tiltyard.core.timetable.overview import Overview, Slot
from tiltyard.core.timetable.settings import MINUTES_IN_DAY, TimetableSettings

GameName = Annotated[str, Spec("A game's name in the timetable, or its fixture's id or key", example="2.3")]
CourtName = Annotated[str, Spec("A court's name", example="2")]


class SetTimetable(TimetableAction):
    """Plan the games on these courts, around those that are pinned or played. Without a start, queue them."""

    name = "set_timetable"
    settings: TimetableSettings


class ClearTimetable(TimetableAction):
    """Take all courts and times away."""

    name = "clear_timetable"

    def decide(self, day: Overview, moment: Moment) -> Decision:
        return Decision([facts.TimetableCleared()])


class PlanAgain(TimetableAction):
    """Plan afresh all games that are not played, being played or pinned."""

    name = "plan_again"

    def decide(self, day: Overview, moment: Moment) -> Decision:
        _check_timed(day)
        made, notices, _draft = plan_changes.planned_afresh(day, moment.now)
        if not made:
            return Decision([], [notice("timetable.unchanged")])
        return Decision([facts.PlannedAgain(), *made], notices)


class MoveGame(TimetableAction):
    """Move a game to another court or time, and pin it there. Games that are not pinned make way."""

    name = "move_game"
    game: GameName
    court: CourtName | None = None
    at: datetime | None = None

    def decide(self, day: Overview, moment: Moment) -> Decision:
        slot, old_court, old_at = _booked(day, self.game)
        court, at = _open_court(day, self.court or old_court), self.at or old_at
        made, notices, _draft = plan_changes.moved(day, slot, court, at)
        at = moment_at(minute_of(at)).astimezone(day.settings.zone)
        return Decision([facts.GameMoved(*_named(slot), court, at), *made] if made else [], notices)


class PinGame(TimetableAction):
    """Keep a game at its court and time when the others are planned again."""

    name = "pin_game"
    game: GameName

    def decide(self, day: Overview, moment: Moment) -> Decision:
        slot = _booked(day, self.game)[0]
        return Decision([] if slot.pinned else [facts.GamePinned(*_named(slot))])


class UnpinGame(TimetableAction):
    """Let the planner move a game again."""

    name = "unpin_game"
    game: GameName

    def decide(self, day: Overview, moment: Moment) -> Decision:
        slot = _booked(day, self.game)[0]
        return Decision([facts.GameUnpinned(*_named(slot))] if slot.pinned else [])


class ShiftGames(TimetableAction):
    """Shift the day's games that have no result, pinned ones too. Breaks stay where they are."""

    name = "shift_games"
    minutes: Annotated[int, Spec("Negative for earlier", least=-MINUTES_IN_DAY, most=MINUTES_IN_DAY)]
    since: Annotated[datetime | None, Spec("Leave the games that begin before this")] = None

    def decide(self, day: Overview, moment: Moment) -> Decision:
        _check_timed(day)
        return plan_changes.shifted(day, self.minutes, self.since)


class CallGame(TimetableAction):
    """Call a game of the queue to a free court, even if its players are resting."""

    name = "call_game"
    game: GameName
    court: Annotated[CourtName | None, Spec("By default, the first that is free")] = None

    def decide(self, day: Overview, moment: Moment) -> Decision:
        slot = _queued(day, self.game)
        if slot.status is Status.WAITING:
            raise Refusal("timetable.not_ready", game=slot.fixture.id)
        court = _open_court(day, self.court) if self.court else slot.court
        if court and court == slot.court:
            return Decision()
        others = [other for other in day.playing(moment.now) if other.name != slot.name]
        for player in (p for other in others for p in other.fixture.players if p in slot.fixture.players):
            raise Refusal("timetable.player_busy", player=player)
        if not (court := court or next(iter(day.free_courts()), None)):
            raise Refusal("timetable.none_free")
        # The game that has a named court gives it up, and is the next to be called.
        ousted = tuple(other.name for other in others if other.court == court)
        called = facts.GameCalled(*_named(slot), court, moment.now)
        if not ousted:
            return Decision([called])
        told = notice("timetable.ousted", game=day.find(ousted[0]).fixture.id)
        return Decision([called, facts.Booked((), ousted)], [told])


class PutBackGame(TimetableAction):
    """Put a skipped game back into the queue; or a called one, which then waits for the next result."""

    name = "put_back_game"
    game: GameName

    def decide(self, day: Overview, moment: Moment) -> Decision:
        slot = _queued(day, self.game)
        return Decision([facts.GamePutBack(*_named(slot))] if slot.court or slot.skipped else [])


class SkipGame(TimetableAction):
    """Have the queue pass a game over, until it is put back or called by hand."""

    name = "skip_game"
    game: GameName

    def decide(self, day: Overview, moment: Moment) -> Decision:
        slot = _queued(day, self.game)
        return Decision([] if slot.skipped else [facts.GameSkipped(*_named(slot))])


class CloseCourt(TimetableAction):
    """Close a court. A plan is made again without it. In a queue, its game is played out."""

    name = "close_court"
    court: CourtName

    def decide(self, day: Overview, moment: Moment) -> Decision:
        if (court := day.settings.court(self.court)) in day.closed:
            return Decision()
        if day.timetable.open_courts == [court] and not day.settings.queue:
            raise Refusal("timetable.last_court")
        return _with_courts(day, facts.CourtClosed(court), moment)


class OpenCourt(TimetableAction):
    """Open a court that was closed. A plan is made again with it."""

    name = "open_court"
    court: CourtName

    def decide(self, day: Overview, moment: Moment) -> Decision:
        court = day.settings.court(self.court)
        return _with_courts(day, facts.CourtOpened(court), moment) if court in day.closed else Decision()


ACTIONS: tuple[type[TimetableAction], ...] = (
    *(SetTimetable, ClearTimetable, PlanAgain, MoveGame, PinGame, UnpinGame, ShiftGames),
    *(CallGame, PutBackGame, SkipGame, CloseCourt, OpenCourt),
)


def _with_courts(day: Overview, fact: facts.CourtClosed | facts.CourtOpened, moment: Moment) -> Decision:
    if day.settings.queue:
        return Decision([fact])
    timetable = day.timetable.copy()
    timetable.apply(fact)
    made, notices, _draft = plan_changes.planned_afresh(day.with_timetable(timetable), moment.now)
    return Decision([fact, *made], notices)


def _check_timed(day: Overview) -> None:
    if day.settings.queue:
        raise Refusal("timetable.is_queue")


def _to_play(day: Overview, text: str) -> Slot:
    if (slot := day.find(text)).done:
        raise Refusal("timetable.played", game=slot.fixture.id)
    return slot


def _booked(day: Overview, text: str) -> tuple[Slot, str, datetime]:
    """A game of a plan that is still to play, with its court and its time."""
    _check_timed(day)
    slot = _to_play(day, text)
    if slot.court is None or slot.at is None:
        raise Refusal("timetable.no_game", text=text)
    return slot, slot.court, slot.at


def _queued(day: Overview, text: str) -> Slot:
    if not day.settings.queue:
        raise Refusal("timetable.not_queue")
    return _to_play(day, text)


def _open_court(day: Overview, text: str) -> str:
    if (court := day.settings.court(text)) in day.closed:
        raise Refusal("timetable.closed", text=court)
    return court


def _named(slot: Slot) -> tuple[str, tuple[int, ...]]:
    players = slot.fixture.players
    return slot.name, players if len(players) == len(slot.seats) else ()
