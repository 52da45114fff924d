"""The class `Tournament`: what can be done with a tournament of any format."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Unpack

from tiltyard.api.entrants import PathLike, Who, as_players, find_player
from tiltyard.api.rows import (
    Entrant,
    Fixture,
    GameResult,
    Happening,
    Standing,
    WhichGame,
    key_of,
    named,
)
from tiltyard.api.timetable import WithTimetable
from tiltyard.api.wording import worded
from tiltyard.core.format import Action, Enter, Leave, RecordResult
from tiltyard.core.format import Fixture as ScheduledFixture
from tiltyard.core.players import Player
from tiltyard.core.progress import Progress, unwatched
from tiltyard.core.record import EditEvent, EditPlayer, Record, Step, Undo
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import Score
from tiltyard.core.ties import OrderTie
from tiltyard.files.details import EventDetails, PlayerDetails, event_with, with_details
from tiltyard.files.errors import NoAccess
from tiltyard.files.exports.endings import PRINTOUT, exported
from tiltyard.files.exports.views import ranked
from tiltyard.files.options import OPTIONS
from tiltyard.files.reading import about, read_bytes
from tiltyard.files.record.document import MAX_BYTES, write_record
from tiltyard.files.saving import locked, write_bytes
from tiltyard.words.authors import CLOCK, ORGANISER
from tiltyard.words.corrections import consequences
from tiltyard.words.figures import keeping_time
from tiltyard.words.history import describe_step
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def organiser() -> str:
    """Return the name under which the history records this user's actions."""
    return (
        os.environ.get("TILTYARD_USER") or os.environ.get("USER") or os.environ.get("USERNAME") or ORGANISER
    )


class Tournament(WithTimetable):
    """A tournament, made by a `new_` function, `import_trf`, `load` or `editing`. `record` is internal."""

    def __init__(self, record: Record[Any]) -> None:
        self.record = record
        self.by = organiser()
        self.notices: list[str] = []
        """What the organiser should know about the latest action."""
        self._unsaved: list[Step] = []
        self._on_disk: dict[Path, bytes] = {}
        self._locked: Path | None = None
        self._holder: Tournament | None = None
        """The tournament of which this one is a stage, or a part of one."""

    @property
    def name(self) -> str:
        return self.record.event.name

    @property
    def sport(self) -> str:
        """What is played, by the name that chooses it. It is "chess" unless a sport was chosen."""
        return str(self.record.state.sport.name)

    @property
    def finished(self) -> bool:
        return bool(self.record.state.finished)

    def players(self) -> list[Entrant]:
        """Return the players in start order."""
        state, roster = self.record.state, self.record.roster
        still_in = set(state.still_in())
        return [Entrant(number, roster[p], p in still_in) for number, p in enumerate(state.entrants(), 1)]

    def fixtures(self) -> list[Fixture]:
        """Return the games that wait to be played."""
        return self._named(self.record.state.fixtures())

    def results(self) -> list[GameResult]:
        """Return the games between two that have a result, in the order of play."""
        state = self.record.state
        games = [] if state.records_scores else [game for game in state.games() if game.result]
        return [
            GameResult(fixture, game.result, None if side is None else fixture.players[side])
            for game, fixture in zip(games, self._named(game.fixture for game in games), strict=True)
            for side in [Score.of(game.result).winner]
        ]

    def _named(self, fixtures: Iterable[ScheduledFixture]) -> list[Fixture]:
        roster = self.record.roster
        numbers = {player: number for number, player in enumerate(self.record.state.entrants(), 1)}
        return [
            Fixture(
                f.id,
                f.round,
                f.board,
                tuple(roster[p].name for p in f.players),
                tuple(map(numbers.__getitem__, f.players)),
                f.key,
                f.stage,
                f.group,
                f.title,
            )
            for f in fixtures
        ]

    @worded
    def standings(
        self,
        *,
        tiebreaks: str | Sequence[str] | None = None,
        after: int | None = None,
        category: str | None = None,
    ) -> list[Standing]:
        record = self.record
        return named(ranked(record, tiebreaks, after, category), record.roster, record.state.sport)

    def winners(self) -> list[str]:
        """Return the winner's name, or several if they share first place, or none until it is decided."""
        return [self.record.roster[player].name for player in self.record.state.winners()]

    def ties(self) -> list[list[str]]:
        """Return the names of those whom no tie-break separates and who can now be ordered, tie by tie."""
        return [[self.record.roster[player].name for player in tie] for tie in self._unordered_ties()]

    @worded
    def order_tie(self, *players: Who, by_lot: bool = False) -> None:
        """Order a tie: name all its players, best first. For a lot, name one, or none for the highest tie."""
        named = tuple(map(self._find, players))
        if by_lot and not named:
            named = next(iter(self._unordered_ties() or self.record.state.ties()), ())
        self._act(OrderTie(named, by_lot))

    def _unordered_ties(self) -> list[tuple[int, ...]]:
        state = self.record.state
        return [tie for tie in state.ties() if not state.order_of(tie)]

    def history(self) -> list[Happening]:
        record = self.record
        with keeping_time(None):
            return [
                Happening(
                    s.number,
                    s.at,
                    s.by,
                    describe_step(s, record.roster, record.state.sport),
                    s.number in record.undone,
                )
                for s in record.steps
            ]

    def result(self, fixture: WhichGame, result: str | None) -> None:
        """Enter or correct a result. None takes it away."""
        self._act(RecordResult(key_of(fixture), result))

    @worded
    def enter(self, *players: str | Player) -> None:
        if players:
            self._act(Enter(as_players(players)))

    @worded
    def withdraw(self, player: Who) -> None:
        self._act(Leave(self._find(player)))

    @worded
    def remove(self, player: Who) -> None:
        """Take somebody off the list who was never paired."""
        if self.record.state.started:
            raise Refusal("player.has_played", player=self._find(player))
        self.withdraw(player)

    def undo(self, step: int | None = None) -> None:
        """Undo a step of the history, by default the latest that has not been undone."""
        self._act(Undo(step))

    @worded
    def edit_player(self, player: Who, /, **details: Unpack[PlayerDetails]) -> None:
        found = self._find(player)
        self._act(EditPlayer(found, with_details(self.record.roster[found], details)))

    @worded
    def edit_event(self, **details: Unpack[EventDetails]) -> None:
        self._act(EditEvent(event_with(self.record.event, details)))

    @worded
    def export(
        self,
        path: PathLike,
        *,
        table: str | None = None,
        round: int | None = None,
        trf: str = "26",
        player: Who | None = None,
    ) -> None:
        """Write what the ending names: .xlsx, .csv, .tsv, .txt, .html, .trf, .json, .svg or .ics.

        With `player`, a calendar has only that player's games.
        """
        from tiltyard.files.exports.replacing import write_export  # slow to import

        path = Path(path)
        with about(path):
            if player is None:
                data, self.notices = self._exported(path.suffix.lower(), table, round, trf)
            else:
                who = self._find(player)
                data, self.notices = exported(self.record, path.suffix.lower(), table, round, player=who)
            if kept := write_export(path, data):
                self.notices.append(_("The file that had this name is kept as {file}.", file=kept.name))

    def _exported(
        self, ending: str, table: str | None, number: int | None, trf: str
    ) -> tuple[bytes, list[str]]:
        if ending == PRINTOUT:
            from tiltyard.screens.printout import printout  # slow to import

            return printout(self.record, table, number, now()), []
        return exported(self.record, ending, table, number, trf)

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        """Write the record to a file.

        Without `overwrite`, it replaces only an unchanged file that it was loaded from or saved to.
        """
        path, place = Path(path), Path(os.path.realpath(path))
        with about(path):
            data = write_record(self.record, earlier=self._on_disk.get(place, b""))
            if not (path.is_file() and (overwrite or place in self._on_disk)):
                write_bytes(path, data, overwrite=False)
            else:
                with nullcontext() if place == self._locked else locked(path):
                    if not overwrite and read_bytes(path, MAX_BYTES) != self._on_disk[place]:
                        raise NoAccess(_("Somebody else has changed this file since it was opened."))
                    write_bytes(path, data)
        self._on_disk[place] = data

    @worded
    def _act(self, action: Action, progress: Progress = unwatched) -> None:
        self.notices = []
        self._settle()
        change = self.record.act(action, now(), self.by, progress=progress)
        self.notices = [sentence(notice, self.record.roster) for notice in change.notices]
        self.notices += consequences(self.record, change.step).lines if change.step else []

    @worded
    def _change_settings(self, options: Mapping[str, Any]) -> None:
        declared = OPTIONS[self.record.kind.name]
        self._act(declared.change(declared.apply(options, self.record.state.settings)))

    def _held(self) -> Iterable["Tournament"]:
        """Return the tournaments of other formats that this one holds, the latest first."""
        return []

    def _settle(self) -> None:
        """Apply the deadlines that have passed. The steps that this adds are saved with the next change."""
        self._unsaved = self.record.settle(now(), CLOCK)

    @worded
    def _find(self, player: Who) -> int:
        return find_player(player, self.record.state.entrants(), self.record.roster)
