"""A tournament: its settings, an append-only list of facts, and the roster beside them."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import count
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from tiltyard.core.format import (
    NO_SITE,
    Action,
    Arrive,
    Decision,
    DetailsChanged,
    Enter,
    Fact,
    Footprint,
    Format,
    Moment,
    Settle,
    Site,
)
from tiltyard.core.info import TournamentInfo, check_event
from tiltyard.core.limits import MAX_PLAYERS, MAX_WHOLE
from tiltyard.core.plannable import Plannable, TimetableAction, TimetableFact
from tiltyard.core.players import (
    Player,
    Roster,
    check_player,
    check_text,
    first_twins,
    identity,
    without_birth_date,
)
from tiltyard.core.progress import Progress, unwatched
from tiltyard.core.refusal import Notice, Refusal
from tiltyard.core.values import differences

if TYPE_CHECKING:  # a tournament without a timetable never imports these
    from tiltyard.core.timetable.overview import Overview, Slot
    from tiltyard.core.timetable.state import Timetable

State = TypeVar("State", bound=Format)

OPENING = 1
"""The number of the first step, which sets the tournament up and is never undone."""
_TIMETABLE = Footprint(["the timetable"], ["the timetable"])


class Undo(Action):
    """Undo one step. It is refused while later steps depend on that one."""

    step: int | None = None
    """The step's number. By default, the latest that still stands."""


class EditPlayer(Action):
    """Replace a player's details in the roster."""

    player: int
    details: Player


class EditEvent(Action):
    """Replace the tournament's name, place, dates and officials."""

    details: TournamentInfo


class Undone(Fact):
    """A step was undone. Any further facts of the same step are new deadlines that this made necessary."""

    step: int


class Step(NamedTuple):
    """The facts that one action produced, with who asked for it and when."""

    number: int
    at: datetime
    by: str
    facts: tuple[Fact, ...]
    key: str | None = None
    timetable: tuple[Fact, ...] = ()
    """What the facts brought about in the timetable, such as the call of the next game."""

    @property
    def corrects(self) -> bool:
        """Whether it changed or took away a result that had been entered."""
        return any(fact.corrects for fact in self.facts)


class Change(NamedTuple):
    """A decided action, not yet part of the record. Without a step, there was nothing to do."""

    step: Step | None
    notices: Sequence[Notice] = ()
    players: Roster = MappingProxyType({})
    event: TournamentInfo | None = None
    draft: str | None = None
    """The new draft, if that changes. It can come without a step."""


class Record(Generic[State]):
    """A tournament's record, and the state that is derived from its facts."""

    def __init__(
        self,
        kind: type[State],
        settings: object,
        seed: int,
        event: TournamentInfo,
        roster: Roster | None = None,
        steps: Iterable[Step] = (),
    ) -> None:
        """Start a tournament, or reopen one. Steps that do not fit raise a `Refusal` that names them."""
        self.kind = kind
        self.settings = settings
        self.seed = seed
        self.event = event
        self.roster = dict(roster or {})
        self.move_lists: dict[str, tuple[str, ...]] = {}
        """The moves of games that were played on a site, by their fixtures' keys. They are not facts."""
        self.draft = ""
        """The next round before it is published, as its format writes it. It is no fact, and in no file."""
        self.steps: list[Step] = []
        self.undone: set[int] = set()
        self._keys: set[str] = set()
        self._ever_timetabled = False
        self._overview: Overview | None = None
        self._foreseen: tuple[tuple[Fact, ...], Overview] | None = None
        """The facts that were last decided on this version, with the games that they lead to."""
        if type(seed) is not int or abs(seed) > MAX_WHOLE:
            raise Refusal("settings.seed")
        check_event(event)
        for player in self.roster.values():
            check_player(player)
        for step in steps:
            self._append(step)
        self.state = self._replay(self._in_force())
        self.timetable = self._timetable_after(None, self._in_force())

    @property
    def version(self) -> int:
        return len(self.steps)

    @property
    def year(self) -> int:
        """The year in which ages are counted."""
        start = self.event.start_date[:4]
        return int(start) if start.isdecimal() and len(start) == 4 else self.steps[0].at.year

    def standing_steps(self) -> list[Step]:
        """The steps that have not been undone, and are not themselves an undo."""
        return [s for s in self.steps if s.number not in self.undone and not isinstance(s.facts[0], Undone)]

    def open_to_undo(self) -> list[int]:
        """The numbers of the steps that can be undone, unless later ones build on them."""
        return [
            step.number
            for step in self.standing_steps()
            if step.number != OPENING
            and not isinstance(step.facts[0], DetailsChanged)
            and not _by_clock(step)
        ]

    def _in_force(self) -> Iterator[Step]:
        for step in self.steps:
            if isinstance(step.facts[0], Undone):
                yield step._replace(facts=step.facts[1:])
            elif step.number not in self.undone:
                yield step

    def overview(self) -> "Overview | None":
        """Every game with its court and time, or None if the tournament has no timetable."""
        if self._overview is None:
            self._overview = _overview_of(self.state, self.timetable, self.event)
        return self._overview

    def overview_after(self, change: Change) -> "Overview | None":
        """The overview as it would be after a change that was decided on this version."""
        return self._trial(change.step, change)[1] if change.step else self.overview()

    def called_by(self, step: Step) -> list["Slot"]:
        """The games that a step called to a court."""
        return day.called_in((*step.facts, *step.timetable)) if (day := self.overview()) else []

    def moved_by(self, step: Step) -> list["Slot"]:
        """The games of a plan to which a step gave a court and a time, or new ones."""
        return day.booked_in((*step.facts, *step.timetable)) if (day := self.overview()) else []

    def next_deadline(self) -> datetime | None:
        """When `Settle` next has something to do, for the format or for a queue."""
        due = (self.state.next_deadline(), self.timetable.call_due if self.timetable else None)
        return min(filter(None, due), default=None)

    def settle(self, now: datetime, by: str) -> list[Step]:
        """Draw the consequences of every deadline that has passed, where no site does."""
        before = self.version
        while (due := self.next_deadline()) and due <= now and self.act(Settle(), now, by).step:
            pass
        return self.steps[before:]

    def act(
        self, action: Action, now: datetime, by: str, key: str | None = None, progress: Progress = unwatched
    ) -> Change:
        change = self.decide(action, now, by, key, progress)
        self.commit(change)
        return change

    def decide(
        self,
        action: Action,
        now: datetime,
        by: str,
        key: str | None = None,
        progress: Progress = unwatched,
        site: Site = NO_SITE,
    ) -> Change:
        """Work out what the action comes to, changing nothing. A key that was used before does nothing."""
        if key in self._keys:
            return Change(None)
        check_text(by)
        check_text(key or "")
        number = self.version + 1
        moment = Moment(now, Random(f"{self.seed}/{number}"), progress, site, self.draft)
        players: dict[int, Player] = {}
        event = None
        match action:
            case Undo():
                decision = Decision(self._undo(action.step, moment))
            case Enter():
                players = self._numbered(action)
                self._check_players(players)
                decision = self.state.admit(list(players), action, moment)
            case EditPlayer():
                if action.player not in self.roster:
                    raise Refusal("player.unknown")
                players = {action.player: action.details}
                decision = _edit(action.player, self.roster[action.player], action.details)
                self._check_players(players, self.roster[action.player])
            case EditEvent():
                check_event(action.details)
                event = action.details
                decision = _edit(None, self.event, event)
            case TimetableAction():
                from tiltyard.core.timetable import upkeep

                decision = upkeep.decide(action, self.state, self.event, self.overview(), moment)
            case _:
                decision = self.state.decide(action, moment)
        if self.timetable and isinstance(action, Settle) and not decision.facts:
            from tiltyard.core.timetable import upkeep

            decision = upkeep.rest_over(self.timetable, now)
        step = Step(number, now, by, tuple(decision.facts), key) if decision.facts else None
        draft = None if decision.draft == self.draft else decision.draft
        change = Change(step, decision.notices, players, event, draft)
        timetabled = self._ever_timetabled or isinstance(action, TimetableAction)
        return self._followed(change) if timetabled else change

    def _followed(self, change: Change) -> Change:
        """The change, with what it brings about in the timetable."""
        from tiltyard.core.timetable import upkeep

        step = change.step
        if step is None or (
            isinstance(edit := step.facts[0], DetailsChanged) and "round_dates" not in edit.fields
        ):
            return change
        if self.timetable is None and not isinstance(step.facts[0], Undone | TimetableFact):
            return change
        state, day = self._trial(step, change)
        if day is None:
            return change
        before = None if isinstance(step.facts[0], Undone) else self.overview()
        self._foreseen = None if change.players or change.event else (step.facts, day)
        made, notices, _draft = upkeep.following(before, day, step.at, state.started)
        return change._replace(step=step._replace(timetable=tuple(made)), notices=[*change.notices, *notices])

    def _trial(self, step: Step, change: Change) -> tuple[Format, "Overview | None"]:
        """The state and the overview as they would be after a step. The record stays as it is."""
        state: Format = self.state
        players, event = change.players, change.event or self.event
        own = [fact for fact in step.facts if not isinstance(fact, TimetableFact)]
        timetable, steps = self.timetable.copy() if self.timetable else None, [step]
        if isinstance(undo := step.facts[0], Undone):
            earlier = (other for other in self._in_force() if other.number != undo.step)
            timetable, steps = None, [*earlier, step._replace(facts=step.facts[1:])]
            state = self._replay(steps)
        elif players or isinstance(step.facts[0], DetailsChanged):
            state = self._replay([*self._in_force(), step], self.roster | dict(players))
        elif own and isinstance(state, Plannable):
            state = state.after(own)
        return state, _overview_of(
            state, self._timetable_after(timetable, steps, players, always=True), event
        )

    def _timetable_after(
        self,
        timetable: "Timetable | None",
        steps: Iterable[Step],
        newcomers: Roster = MappingProxyType({}),
        *,
        always: bool = False,
    ) -> "Timetable | None":
        """Take these steps into a timetable. Unless `always`, they are the record's own."""
        if not (always or self._ever_timetabled):
            return None
        from tiltyard.core.timetable.state import with_facts

        roster = self.roster | dict(newcomers) if newcomers else self.roster
        for step in steps:
            try:
                timetable = with_facts(timetable, (*step.facts, *step.timetable), roster)
            except Refusal as cause:
                raise Refusal("record.step", step=step.number) from cause
        return timetable

    def commit(self, change: Change) -> None:
        """Add a change that was decided on this version, here or in another copy of the record."""
        if change.draft is not None:
            self.draft = change.draft
        if change.step is None:
            return
        self._append(change.step)
        self.roster.update(change.players)
        self.event = change.event or self.event
        if isinstance(change.step.facts[0], Undone):
            self.state = self._replay(self._in_force())
            self.timetable = self._timetable_after(None, self._in_force())
        else:
            _apply(self.state, change.step)
            self.timetable = self._timetable_after(self.timetable, [change.step])
        foreseen, self._foreseen, self._overview = self._foreseen, None, None
        if foreseen and self.timetable and foreseen[0] == change.step.facts:
            self._overview = foreseen[1].with_timetable(self.timetable.copy())

    def concerned_by(self, step: Step) -> set[int]:
        """Whom the latest step concerns, or the step that it undid."""
        return {player for fact in self._bearing(step) for player in self.state.concerns(fact)}

    def touched_by(self, step: Step) -> set[str] | None:
        """The keys of the games that the latest step touches, or None if that is not known."""
        touched = [self.state.touches(fact) for fact in self._bearing(step)]
        return None if None in touched else {key for keys in touched for key in keys or ()}

    def _bearing(self, step: Step) -> list[Fact]:
        undone = self.steps[undo.step - 1].facts if isinstance(undo := step.facts[0], Undone) else ()
        beside = DetailsChanged | Undone | TimetableFact
        return [fact for fact in (*undone, *step.facts) if not isinstance(fact, beside)]

    def without_birth_dates(self) -> "Record[State]":
        """A copy for anybody but the organiser to read. It is this very record if it has no birth dates."""
        roster = {id_: without_birth_date(player) for id_, player in self.roster.items()}
        if roster == self.roster:
            return self
        copy = Record(self.kind, self.settings, self.seed, self.event, roster, self.steps)
        copy.move_lists = self.move_lists
        return copy

    def before(self, step: Step, fact: Fact) -> State:
        """The state in which one fact of a standing step came about."""
        earlier = [s for s in self._in_force() if s.number < step.number]
        return self._replay([*earlier, step._replace(facts=step.facts[: step.facts.index(fact)])])

    def _append(self, step: Step) -> None:
        if step.number != self.version + 1 or not step.facts:
            raise Refusal("record.step", step=self.version + 1)
        if isinstance(undo := step.facts[0], Undone):
            if not OPENING < undo.step < step.number:
                raise Refusal("record.step", step=step.number)
            self._check_undoable(undo.step)
            self.undone.add(undo.step)
        if isinstance(step.facts[0], TimetableFact):
            if not issubclass(self.kind, Plannable):
                raise Refusal("record.step", step=step.number)
            self._ever_timetabled = True
        check_text(step.by)
        if step.key is not None:
            check_text(step.key)
            self._keys.add(step.key)
        self.steps.append(step)

    def _replay(self, steps: Iterable[Step], roster: Roster | None = None) -> State:
        state = self.kind(self.settings, roster or self.roster)
        for step in steps:
            _apply(state, step)
        return state

    def _numbered(self, action: Enter) -> dict[int, Player]:
        """The entering players by their ids.

        In an endless format, somebody who comes back gets their old id. A site knows that of its members, and
        anybody else is recognised by name.
        """
        gone = self.roster.keys() - self.state.entrants() if self.kind.endless else set()
        former = {identity(self.roster[player]): player for player in sorted(gone)}
        fresh = count(max(self.roster, default=0) + 1)
        numbered = {}
        for player in action.players:
            was = action.was if isinstance(action, Arrive) else former.pop(identity(player), None)
            numbered[was if was in gone else next(fresh)] = player
        return numbered

    def _check_players(self, players: Roster, before: Player | None = None) -> None:
        others = [self.roster[player] for player in self.state.entrants() if player not in players]
        if len(others) + len(players) > MAX_PLAYERS:
            raise Refusal("players.too_many", limit=MAX_PLAYERS)
        details = list(players.values())
        for player in details:
            check_player(player)
        # An imported event may hold namesakes, whose other details must stay correctable.
        if before and first_twins(details, [before]):
            return
        if twins := first_twins(details, others):
            raise Refusal("player.twice", name=details[twins[1]].name)

    def _check_undoable(self, number: int) -> None:
        if not 1 <= number <= self.version:
            raise Refusal("undo.no_such_step", step=number)
        if number == OPENING:
            raise Refusal("undo.nothing")
        if number in self.undone:
            raise Refusal("undo.already", step=number)
        fact = self.steps[number - 1].facts[0]
        if isinstance(fact, Undone):
            raise Refusal("undo.of_undo", step=number)
        if isinstance(fact, DetailsChanged):
            raise Refusal("undo.details", step=number)
        if _by_clock(self.steps[number - 1]):
            raise Refusal("timetable.undo_call", step=number)

    def _undo(self, number: int | None, moment: Moment) -> list[Fact]:
        standing = [step for step in self.standing_steps() if not _by_clock(step)]
        if number is None:
            if not standing:
                raise Refusal("undo.nothing")
            number = standing[-1].number
            earlier = self.open_to_undo()
            if earlier and earlier[-1] < number:
                raise Refusal("undo.details_last", step=earlier[-1])
        self._check_undoable(number)
        footprint = self._footprint
        changed = {part for fact in self.steps[number - 1].facts for part in footprint(fact).changes}
        later = [
            step.number
            for step in standing
            if step.number > number
            and any(not changed.isdisjoint(footprint(f).builds_on) for f in _with_new_times(step))
        ]
        if not later:
            try:
                without = self._replay(step for step in self._in_force() if step.number != number)
            except Refusal as misfit:
                raise Refusal("undo.built_on", step=number, steps=[misfit.params["step"]]) from None
            back = set(without.entrants()) - set(self.state.entrants())
            self._check_players({player: self.roster[player] for player in back})
            return [Undone(number), *without.after_undo(moment)]
        raise Refusal("undo.built_on", step=number, steps=later)

    def _footprint(self, fact: Fact) -> Footprint:
        return _TIMETABLE if isinstance(fact, TimetableFact) else self.state.footprint(fact)


def _by_clock(step: Step) -> bool:
    return isinstance(fact := step.facts[0], TimetableFact) and fact.by_clock


def _with_new_times(step: Step) -> tuple[Fact, ...]:
    """A step's facts, and those of its timetable if they give games new times."""
    if not step.timetable:
        return step.facts
    from tiltyard.core.timetable.upkeep import rebooks

    return (*step.facts, *step.timetable) if rebooks(step.timetable) else step.facts


def _overview_of(state: Format, timetable: "Timetable | None", event: TournamentInfo) -> "Overview | None":
    if timetable is None or not isinstance(state, Plannable):
        return None
    from tiltyard.core.timetable.overview import Overview

    return Overview(state.planned_games(), timetable.copy(), event)


def _apply(state: Format, step: Step) -> None:
    try:
        for fact in step.facts:
            if not isinstance(fact, TimetableFact):
                state.apply(fact)
    except Refusal as cause:
        raise Refusal("record.step", step=step.number) from cause


def _edit(player: int | None, old: Player | TournamentInfo, new: Player | TournamentInfo) -> Decision:
    fields = differences(old, new)
    return Decision([DetailsChanged(player, fields)] if fields else [])
