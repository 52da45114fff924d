"""The answers to the questions of `tiltyard.core.format` that both knockouts share."""

from abc import abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from copy import copy
from datetime import datetime
from fractions import Fraction
from typing import TYPE_CHECKING, ClassVar, Self

from tiltyard.core import entries, ties
from tiltyard.core.format import (
    Action,
    Decision,
    Enter,
    Fact,
    Fixture,
    Footprint,
    Format,
    Game,
    Leave,
    Moment,
    PostponeDeadlines,
    RecordResult,
    Role,
    Settle,
)
from tiltyard.core.plannable import Plannable, trial_moment
from tiltyard.core.refusal import Notice, Refusal, notice
from tiltyard.core.standings.ranking import Standing
from tiltyard.core.values import differences
from tiltyard.formats.brackets.rules import facts
from tiltyard.formats.brackets.rules.actions import Cancel, ChangeSettings, SetDeadline, Start, Swap
from tiltyard.formats.brackets.rules.deadline import AFTER_UNDO
from tiltyard.formats.brackets.rules.facts import Cause
from tiltyard.formats.brackets.rules.live_bracket import G, LiveBracket
from tiltyard.formats.brackets.rules.plan import MAX_ENTRANTS
from tiltyard.formats.brackets.rules.settings import Settings, TablesSettings
from tiltyard.formats.brackets.rules.standing import contenders, ranked
from tiltyard.formats.brackets.rules.state import BracketState

if TYPE_CHECKING:
    from tiltyard.core.planned_games import PlannedGame

_SETTINGS, _DRAW, _DEADLINE = "the settings", "the draw", "the deadline"


class InBracket(BracketState[G], Format, Plannable):
    """The base of the knockout between two and of the table knockout."""

    name: ClassVar[str]
    settings_type: ClassVar[type]
    eliminates: ClassVar[bool] = True
    cancel_action: ClassVar[type[Action] | None] = Cancel

    @abstractmethod
    def _draw(self, action: Start, moment: Moment) -> facts.Drawn: ...

    @abstractmethod
    def _play(self, action: Action, moment: Moment) -> Decision:
        """Decide an action of this kind of knockout alone."""

    @abstractmethod
    def games_at(self, index: int) -> list[Game]: ...

    @abstractmethod
    def points(self) -> Mapping[int, Fraction]:
        """What each player's games have brought."""

    @abstractmethod
    def entrants(self) -> list[int]: ...

    @property
    def closing(self) -> bool:
        return self.started and self.live_bracket.sittings[self.live_bracket.finals[0]].filled

    def admit(self, newcomers: Sequence[int], action: Enter, moment: Moment) -> Decision:
        self.check_not_off()
        if not self.set_up and self.overdue(moment.now):
            raise Refusal("deadline.past")
        return Decision([entries.admit(self, newcomers, MAX_ENTRANTS)])

    def settle(self, moment: Moment) -> Decision:
        return Decision(self._fallen_due(moment.now))

    def postpone_deadlines(self, until: datetime, moment: Moment) -> Decision:
        return Decision(self._put_off(moment.now, until, Cause.OUTAGE))

    def record_result(self, action: RecordResult, moment: Moment) -> Decision:
        return self._play(action, moment)

    def leave(self, player: int, moment: Moment) -> Decision:
        if self.started:
            return self._guarded(facts.Withdrawn(moment.now, player))
        entries.check_entered(self, player)
        return Decision([facts.Removed(player)])

    def decide(self, action: Action, moment: Moment) -> Decision:
        """Decide an action. Most are refused once the knockout is cancelled, so their order matters."""
        now = moment.now
        match action:
            case Settle() | PostponeDeadlines():
                return action.decide(self, moment)
            case SetDeadline() | Cancel() if self.finished:
                raise Refusal("bracket.finished")
            case SetDeadline() | Cancel() if self.winners():
                raise Refusal("bracket.won", player=self.champion)
            case SetDeadline(deadline) if not self.cancelled:
                return Decision(self._set_deadline(deadline, now))
            case Cancel() if not self.cancelled:
                return Decision([facts.Cancelled()])
        self.check_not_off()
        match action:
            case Start():
                return self._start(action, moment)
            case ChangeSettings(settings) if type(settings) is type(self.settings):
                return self._change_settings(settings, moment)
            case Leave() | RecordResult() | ties.OrderTie():
                return action.decide(self, moment)
            case Swap(one, other):
                return self._guarded(facts.Swapped(now, (one, other)))
        return self._play(action, moment)

    def _start(self, action: Start, moment: Moment) -> Decision:
        entries.check_can_start(self, 2)
        if self.overdue(moment.now):
            raise Refusal("deadline.past")
        return Decision([self._draw(action, moment)])

    def _change_settings(self, settings: Settings, moment: Moment) -> Decision:
        moved = settings.deadline != self.settings.deadline
        made = self._set_deadline(settings.deadline, moment.now) if moved else []
        settings = self._checked(settings)
        if fields := differences(self.settings, settings):
            made.append(
                facts.TablesChanged(settings, fields)
                if isinstance(settings, TablesSettings)
                else facts.KnockoutChanged(settings, fields)
            )
        return Decision(made)

    def _guarded(self, fact: facts.InPlay, undo_too: bool = False) -> Decision:
        """Decide a change to the bracket.

        It is refused if it would reseat a table that has a game or a ruling.
        """
        after = self._revised(fact)
        made: list[Fact] = [fact]
        notices = self._notices(after)
        if undone := [after.labels[index] for index in reversed(after.cleared)]:
            if not undo_too:
                tables = [after.labels[index] for index in after.in_the_way()]
                raise Refusal("bracket.in_the_way", tables=tables, undone=undone, fact=fact)
            made.insert(0, facts.Cleared(tuple(undone)))
        if self.champion and not after.champion and self.overdue(fact.at):
            made.append(facts.DeadlineMoved(None, self.settings.deadline, Cause.SUSPENDED))
            notices.append(notice("deadline.suspended"))
        return Decision(made, notices)

    def _notices(self, after: LiveBracket[G]) -> list[Notice]:
        """What the organiser must attend to once the bracket has become `after`."""
        return []

    def footprint(self, fact: Fact) -> Footprint:
        if self.cancelled:  # for good, so nothing is undone any more
            raise Refusal("bracket.cancelled")
        match fact:
            case facts.MinimumSet(table=table) | facts.TitleSet(table=table):
                return Footprint([_DRAW, ("table", table)], [("table", table)])
            case facts.AtTable(table=table):
                seats = self.live_bracket.bracket.tables[self.live_bracket.indexes[table]].seats
                before: list[Hashable] = [
                    ("seat", self.live_bracket.draw[place - 1])
                    if source is None
                    else ("table", self.live_bracket.labels[source])
                    for place, source in seats
                ]
                return Footprint([_DRAW, ("table", table), *before], [("table", table)])
            case facts.Swapped(players=players):
                own = [("seat", player) for player in players]
                return Footprint([_DRAW, *own], own)
            case ties.TieOrdered():
                return ties.footprint(fact)
            case facts.Withdrawn():
                return Footprint([_DRAW], [])
            case facts.DeadlineMoved() | facts.DeadlineMissed():
                return Footprint([_DEADLINE], [_DEADLINE])
            case facts.TablesChanged() | facts.KnockoutChanged():
                return Footprint([_SETTINGS], [_SETTINGS])
            case facts.Drawn():
                return Footprint([entries.FIELD, _SETTINGS], [_DRAW])
            case facts.Entered() | facts.Removed():
                return entries.footprint(fact)
        return Footprint([], [])

    def after_undo(self, moment: Moment) -> Sequence[Fact]:
        """The deadline's facts after an undo.

        A warning that is due stays given, or it would only come again.
        """
        now = moment.now
        return self._put_off(now, now + AFTER_UNDO, Cause.UNDO) or self._fallen_due(now)

    def games(self, players: Collection[int] | None = None) -> list[Game]:
        wanted = None if players is None else set(players)
        return [
            game
            for index, sitting in enumerate(self.live_bracket.sittings if self.started else ())
            if sitting.filled and (wanted is None or not wanted.isdisjoint(sitting.seated))
            for game in self.games_at(index)
            if not (game.open and self.called_off)
            and (wanted is None or not wanted.isdisjoint(game.fixture.players))
        ]

    def fixtures(self) -> list[Fixture]:
        return [
            game.fixture
            for index, sitting in enumerate(self.live_bracket.sittings if self.running else ())
            if sitting.playing
            for game in self.games_at(index)
            if game.open
        ]

    def planned_games(self) -> list["PlannedGame"]:
        from tiltyard.formats.brackets.rules import planned  # only a timetable needs it

        if self.called_off:
            return []
        if self.started:
            return planned.planned_games(self, self.games_at)
        try:
            entries.check_can_start(self, 2)
            drawn = self.after([self._draw(Start(), trial_moment())])
        except Refusal:
            return []
        return planned.undrawn(drawn, drawn.games_at)

    def after(self, given: Sequence[Fact]) -> Self:
        made = copy(self)
        made.entered = self.entered.copy()
        for fact in given:
            made.apply(fact)
        return made

    def _fixture(self, index: int, id_: str, key: str, players: tuple[int, ...]) -> Fixture:
        live_bracket = self.live_bracket
        round_ = live_bracket.bracket.tables[index].round + 1
        title = live_bracket.sittings[index].title or None
        return Fixture(
            id_,
            key,
            round_,
            live_bracket.boards[index],
            players,
            live_bracket.track(index).value,
            None,
            title,
        )

    def standings(
        self, tiebreaks: str | Sequence[str] | None = None, after: int | None = None
    ) -> list[Standing]:
        if tiebreaks is not None or after is not None:
            raise Refusal("standings.by_round")
        if not self.started:
            return entries.unstarted_standings(self.entrants())
        return self.tie_orders.applied_to(self._by_round()) if self.finished else self._by_round()

    def _by_round(self) -> list[Standing]:
        numbers = {player: number for number, player in enumerate(self.entrants(), 1)}
        return ranked(self.live_bracket, numbers, self.points())

    def ties(self) -> list[tuple[int, ...]]:
        return ties.ties_in(self._by_round()) if self.finished else []

    def order_of(self, tie: Collection[int]) -> tuple[int, ...] | None:
        return self.tie_orders.order_of(tie)

    def still_in(self) -> list[int]:
        live = set(self.contenders())
        if self.started:
            live.update(
                p for sitting in self.live_bracket.sittings if not sitting.outcome for p in sitting.players
            )
        return [player for player in self.entrants() if player in live]

    def contenders(self) -> list[int]:
        live = contenders(self.live_bracket) if self.started else set(self.entered)
        return [player for player in self.entrants() if player in live]

    def winners(self) -> list[int]:
        return [self.champion] if self.champion and not self.called_off else []

    def final_places(self) -> dict[int, int]:
        if not self.winners():
            return {}
        playing = set(self.still_in()) - {self.champion}
        return {row.player: row.rank for row in self.standings() if row.player not in playing}

    def may(self, role: Role, action: type[Action]) -> bool:
        return entries.may(self, role, action)

    def concerns(self, fact: Fact) -> Collection[int]:
        match fact:
            case facts.AtTable(table=table) if self.started and table in self.live_bracket.indexes:
                index = self.live_bracket.indexes[table]
                reached = (self.live_bracket.sittings[at] for at in (index, *self.live_bracket.after(index)))
                return {player for sitting in reached for player in sitting.seated}
            case facts.Entered(players) | ties.TieOrdered(players):
                return players
            case facts.Removed(player):
                return (player,)
            case facts.Cleared():
                return ()
        return tuple(self.entered)
