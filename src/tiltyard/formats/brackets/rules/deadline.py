"""The deadline for the final: the warning before it, the cancellation when it is missed, and moving it."""

from datetime import datetime, timedelta

from tiltyard.core.format import Fact
from tiltyard.core.instants import check_instant
from tiltyard.core.refusal import Refusal, require
from tiltyard.formats.brackets.rules import facts
from tiltyard.formats.brackets.rules.facts import Cause
from tiltyard.formats.brackets.rules.settings import Settings

WARNING = timedelta(days=3)
AFTER_UNDO = timedelta(days=7)


class WithDeadline:
    settings: Settings
    cancelled = False
    """Whether the organiser cancelled the tournament, which is permanent."""
    lapsed = False
    """Whether the tournament was cancelled because it missed its deadline."""
    _warned_of: datetime | None = None

    @property
    def running(self) -> bool:
        raise NotImplementedError

    @property
    def champion(self) -> int | None:
        raise NotImplementedError

    @property
    def awaits_champion(self) -> bool:
        """Whether the deadline still applies. It is for the final alone, not for a third-place match."""
        return self.running and self.champion is None

    @property
    def called_off(self) -> bool:
        return self.cancelled or self.lapsed

    def check_not_off(self) -> None:
        if self.cancelled:
            raise Refusal("bracket.cancelled")
        if self.lapsed:
            raise Refusal("bracket.lapsed")

    def next_deadline(self) -> datetime | None:
        if not (deadline := self.settings.deadline) or not self.awaits_champion:
            return None
        return deadline if self._warned_of == deadline else deadline - WARNING

    def overdue(self, now: datetime) -> bool:
        return self.settings.deadline is not None and self.settings.deadline <= now

    def _fallen_due(self, now: datetime) -> list[Fact]:
        deadline, due = self.settings.deadline, self.next_deadline()
        if deadline is None or due is None or due > now:
            return []
        return [facts.DeadlineMissed(deadline) if deadline <= now else facts.DeadlineNear(deadline)]

    def _put_off(self, now: datetime, until: datetime, cause: Cause) -> list[Fact]:
        passed = self.awaits_champion and self.overdue(now)
        return [facts.DeadlineMoved(until, self.settings.deadline, cause)] if passed else []

    def _set_deadline(self, deadline: datetime | None, now: datetime) -> list[Fact]:
        check_instant(deadline)
        if deadline and deadline <= now:
            raise Refusal("deadline.past")
        if deadline == self.settings.deadline:
            return []
        cause = Cause.REINSTATED if self.lapsed else Cause.SET
        return [facts.DeadlineMoved(deadline, self.settings.deadline, cause)]

    def _apply_deadline(self, fact: facts.DeadlineMoved | facts.DeadlineNear | facts.DeadlineMissed) -> None:
        match fact:
            case facts.DeadlineNear(deadline):
                self._warned_of = deadline
            case facts.DeadlineMissed(deadline):
                require(self.running and deadline == self.settings.deadline)
                self.lapsed = True
            case facts.DeadlineMoved(deadline, was, cause):
                if cause is Cause.UNDO and (self.lapsed or was != self.settings.deadline):
                    return
                require(self.lapsed == (cause is Cause.REINSTATED))
                self.settings, self.lapsed = self.settings._replace(deadline=deadline), False
