"""A tournament of stages in the Python API."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Unpack

from tiltyard.api.creating import new_record
from tiltyard.api.entrants import Players, Who
from tiltyard.api.opening import CLASSES
from tiltyard.api.rows import Fixture, Group, WhichGame, key_of, named
from tiltyard.api.tournament import Tournament
from tiltyard.api.wording import worded
from tiltyard.core.format import Action, Enter, Leave, RecordResult
from tiltyard.core.progress import Progress, unwatched
from tiltyard.core.record import EditEvent, EditPlayer, Record
from tiltyard.core.refusal import Refusal
from tiltyard.core.ties import OrderTie
from tiltyard.formats.stages.options import STAGES, Row, StagesOptions, with_row, with_stage_options
from tiltyard.formats.stages.rules import actions
from tiltyard.formats.stages.rules.onward import qualification
from tiltyard.formats.stages.rules.outline import outline
from tiltyard.formats.stages.rules.part_record import part_record
from tiltyard.formats.stages.rules.stage import CONSOLATION, Part
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.formats.stages.words.stages import seat_name


@dataclass(frozen=True)
class Stage:
    """One stage of the way to the title."""

    number: int
    name: str
    """As its fixtures give it."""
    begun: bool
    finished: bool
    sizes: tuple[int, ...]
    """The number of players in each group, or in the whole stage."""
    advance: int
    """How many go on from each group, or from the whole stage. It is 0 for the last."""
    best_next: int
    consolation: int
    """The number of players in its consolation bracket."""
    rounds: int
    games: int
    first_games: tuple[tuple[str, ...], ...]
    """For a stage that has not begun, its first games by their seats, such as "Winner of group A"."""


class StagesTournament(Tournament):
    """Formats in a row, such as groups and then a knockout."""

    record: Record[Stages]

    @property
    def stage(self) -> int:
        """The number of the latest stage that has begun; 0 before the start."""
        return len(self.record.state.stages)

    @worded
    def stages(self) -> list[Stage]:
        """Return every stage: as it was drawn, or as it is planned for this field."""
        state = self.record.state
        return [
            Stage(
                planned.number,
                planned.name,
                begun := planned.number <= self.stage,
                begun and state.stages[planned.number - 1].finished,
                tuple(planned.sizes),
                planned.advance,
                planned.best_next,
                planned.consolation,
                planned.rounds,
                planned.games,
                tuple(
                    tuple(seat_name(planned.seats[player]) for player in fixture.players)
                    for part in (planned.parts if planned.seats else ())
                    for fixture in part.state.fixtures()
                ),
            )
            for planned in outline(state.settings, len(state.entered), state)
        ]

    def groups(self) -> list[Group]:
        """Return the table of every group, and of every Swiss, that has been drawn."""
        state, roster, found = self.record.state, self.record.roster, []
        numbers = {player: number for number, player in enumerate(state.entrants(), 1)}
        for stage in (stage for stage in state.stages if not stage.rules.format.eliminates):
            going = set(self._going_on(stage.number))
            for part in stage.parts:
                rows = [row._replace(number=numbers[row.player]) for row in part.standings]
                on = [roster[row.player].name for row in rows if row.player in going]
                name = "consolation" if part.consolation else stage.name
                found.append(Group(name, part.group, named(rows, roster, self.record.state.sport), on))
        return found

    def _going_on(self, number: int) -> list[int]:
        """Return those who go on from a stage, as far as their games are over and no tie is open."""
        state = self.record.state
        if number == len(state.settings.stages):
            return []
        stage = state.stages[number - 1]
        found = qualification(state, stage)
        level, parts = {player for tie in found.ties for player in tie.players}, stage.parts
        settled = stage.finished and not any(tie.part for tie in found.ties)
        over = (p for p in found.going if (parts[p.group].finished if p.place <= found.advance else settled))
        return [player for player in map(found.holder, over) if player not in level]

    @worded
    def part(self, stage: int | None = None, group: str | None = None) -> Any:
        """Return one group, Swiss or bracket as a tournament of its format, whose actions change this one.

        By default it is the current stage's first. `group` is a group's letter, or "consolation".
        """
        state = self.record.state
        number = state.current.number if stage is None else stage
        if not 1 <= number <= len(state.settings.stages):
            raise Refusal("stages.unknown", number=number, last=len(state.settings.stages))
        if number > self.stage:
            raise Refusal("stages.not_yet")
        begun = state.stages[number - 1]
        label = CONSOLATION if group == "consolation" else (group or begun.main.label).upper()
        if label in begun.by_label:
            return self._view(begun.by_label[label])
        if letters := [part.group for part in begun.parts if part.group]:
            raise Refusal("stages.no_group", text=group, first=letters[0], last=letters[-1])
        raise Refusal("stages.no_groups", number=number)

    def _view(self, part: Part) -> Tournament:
        view = CLASSES.get(part.kind, Tournament)(part_record(self.record, part))

        def act(action: Action, progress: Progress = unwatched) -> None:
            self._act(_for_the_whole(action, part), progress)
            view.notices = self.notices
            if now := self.record.state.part_at(part.stage, part.label):
                view.record = part_record(self.record, now)

        vars(view)["_act"], view._holder = act, self
        return view

    def _held(self) -> Iterable[Tournament]:
        return (self._view(stage.main) for stage in self.record.state.stages[::-1])

    def start(self) -> None:
        """Start the next stage, if it waits for that, or a tournament that still takes entries."""
        self._act(actions.Start())

    def result(self, fixture: WhichGame, result: str | None, *, undo_too: bool = False) -> None:
        """Enter or correct a result. With `undo_too`, later results that are in the way are undone."""
        self._act((actions.CorrectResult if undo_too else RecordResult)(key_of(fixture), result))

    @worded
    def pair(
        self,
        *,
        allow_rematches: bool = False,
        progress: Progress = unwatched,
        boards: Iterable[tuple[Who, Who]] = (),
        bye: Who | None = None,
        anyway: bool = False,
    ) -> list[Fixture]:
        """Pair the next round of a Swiss stage, around any `boards` and `bye`, and return its games."""
        if (pair := getattr(self.part(), "pair", None)) is None:
            raise Refusal("stages.no_pairing")
        paired = pair(
            allow_rematches=allow_rematches, progress=progress, boards=boards, bye=bye, anyway=anyway
        )
        return self.fixtures()[-len(paired) :]

    def remove(self, player: Who) -> None:
        """Take somebody off the list who was never paired, or whose first group has no result."""
        self._act(actions.Remove(self._find(player)))

    def move(self, player: Who, group: str) -> None:
        """Move a player to another group, while neither group has a result."""
        self._act(actions.Move(self._find(player), group))

    def swap(self, player: Who, other: Who) -> None:
        """Let two players change places: between groups, in a Swiss's round, or in a knockout's draw."""
        self._act(actions.Swap(self._find(player), self._find(other)))

    @worded
    def change_settings(self, *, stages: Row | None = None, **options: Unpack[StagesOptions]) -> None:
        """Change options of the whole, in each stage that has them. `stages` gives another row of stages."""
        if stages is None:
            self._change_settings(options)
        else:
            self._act(actions.ChangeSettings(with_row(self.record.state.settings, stages, options)))

    @worded
    def change_stage(self, number: int, **options: Any) -> None:
        """Change options of one stage: its own, and those of its format."""
        self._act(actions.ChangeSettings(with_stage_options(self.record.state.settings, number, options)))


def _for_the_whole(action: Action, part: Part) -> Action:
    """Return an action that was asked of one part as an action of the whole tournament."""
    if action.name == Leave.name:
        return Leave(**vars(action))
    if isinstance(action, Enter | EditPlayer | EditEvent | OrderTie) or action.name == actions.Remove.name:
        return action
    return actions.InPart(part.stage, part.label, action)


@worded
def new_stages(
    players: Players,
    *,
    stages: Row | None = None,
    name: str = "",
    seed: int | None = None,
    **options: Unpack[StagesOptions],
) -> StagesTournament:
    """Start groups and a knockout; with `swiss` or `cut`, a Swiss and a top cut; or any row of `stages`."""
    settings = STAGES.apply(options) if stages is None else with_row(STAGES.defaults, stages, options)
    tournament = StagesTournament(new_record(Stages, settings, players, name, seed))
    tournament.start()
    return tournament
