"""The table knockout and the knockout between two in the Python API."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from decimal import Decimal
from typing import Any, Unpack

from tiltyard.api.creating import new_record
from tiltyard.api.entrants import Players, Who
from tiltyard.api.rows import ArenaStanding, Fixture, ScoredGame, WhichGame, key_of
from tiltyard.api.tournament import Tournament
from tiltyard.api.wording import worded
from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import DECIMALS, DetachGame, EditGame, PlayerScore, Scored, parse_score
from tiltyard.files.choices import Points, tenths, whole
from tiltyard.files.errors import FileError
from tiltyard.files.exports.endings import ENDINGS
from tiltyard.files.lists.entries import tidy
from tiltyard.formats.brackets.options import (
    KNOCKOUT,
    TABLES,
    Deadline,
    KnockoutOptions,
    TablesOptions,
    read_deadline,
    read_pool,
)
from tiltyard.formats.brackets.rules import actions
from tiltyard.formats.brackets.rules.arena import arena
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.plan import read_plan
from tiltyard.formats.brackets.rules.plans import default_plan, plan_number
from tiltyard.formats.brackets.rules.rounds import current_round, planned_rounds
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.formats.brackets.rules.typed_scores import find_seated
from tiltyard.formats.brackets.words.plans import with_other_sizes
from tiltyard.words.translation import _

Scores = str | Mapping[Any, str | int | float | Decimal]
"""A game's scores: a text like Anna=10 Boris=6, or a score for each player."""
TableId = Fixture | str


def _as_typed(score: object) -> str:
    if isinstance(score, float):  # 0.1 + 0.2 must tie with 0.3
        return f"{score:.{DECIMALS}f}".rstrip("0").rstrip(".")
    return f"{score:f}" if isinstance(score, Decimal) else str(score)


class BracketTournament(Tournament):
    """What the two knockouts have in common."""

    record: Record[Any]

    @property
    def round(self) -> int:
        """The earliest round that is not decided; 0 before the draw."""
        return current_round(self.record.state)

    @property
    def rounds(self) -> int:
        return planned_rounds(self.record.state)

    @property
    def cancelled(self) -> bool:
        self._settle()
        return bool(self.record.state.called_off)

    @property
    def deadline(self) -> datetime | None:
        deadline: datetime | None = self.record.state.settings.deadline
        return deadline

    def start(self) -> None:
        """Start a tournament that was saved while it took entries."""
        self._act(actions.Start())

    def swap(self, player: Who, other: Who) -> None:
        self._act(actions.Swap(self._find(player), self._find(other)))

    @worded
    def set_deadline(self, deadline: Deadline) -> None:
        """Set the deadline, or with None remove it. A tournament that missed its deadline is reinstated."""
        self._act(actions.SetDeadline(read_deadline(deadline)))

    def cancel(self) -> None:
        """Cancel the tournament for good."""
        self._act(actions.Cancel())

    def _exported(
        self, ending: str, table: str | None, number: int | None, trf: str
    ) -> tuple[bytes, list[str]]:
        if ending not in (known := (*ENDINGS, ".svg")):
            endings = ", ".join(each for each in known if each != ".trf")
            raise FileError(
                _("The ending says which kind of file to write. Use one of {endings}.", endings=endings)
            )
        if (ending, table, number) != (".svg", None, None):
            return super()._exported(ending, table, number, trf)
        from tiltyard.formats.brackets.screens.picture import picture  # slow to import
        from tiltyard.formats.brackets.screens.seats import drawn

        return picture(drawn(self.record.state), self.name), []


class KnockoutTournament(BracketTournament):
    record: Record[Knockout]

    def result(self, fixture: WhichGame, result: str | None, *, undo_too: bool = False) -> None:
        """Enter or correct a result. With `undo_too`, later results that are in the way are undone."""
        self._act(actions.CorrectResult(key_of(fixture), result, undo_too=undo_too))

    @worded
    def change_settings(self, **options: Unpack[KnockoutOptions]) -> None:
        self._change_settings(options)


class TablesTournament(BracketTournament):
    record: Record[Tables]

    @worded
    def start(self, *, double: bool = False, plan: int | str | None = None) -> None:
        """Start on a plan, given by its number or its text; by default the fairest of the shortest."""
        state = self.record.state
        if not state.pool or len(state.entered) < 2 or state.started:
            chosen = None  # the rules say what is wrong
        elif (players := len(state.entered)) < (sizes := state.settings.sizes)[0]:
            raise with_other_sizes(Refusal("plan.none", count=players), players, sizes, double)
        elif isinstance(plan, str) and not (plan.strip().isdecimal() and len(plan) < 100):
            chosen = read_plan(plan)
        elif (number := int(plan) if isinstance(plan, str) else whole(plan)) is None:
            chosen = default_plan(players, sizes, double)
        else:
            chosen = plan_number(players, sizes, double, number)
        self._act(actions.Start(chosen))

    @worded
    def result(self, fixture: WhichGame, result: Scores | None) -> None:
        """Add a game to a table. None takes its latest away."""
        if isinstance(result, Mapping):
            result = self.record.state.write_scores(self._scores(result, self._seated(key_of(fixture))))
        super().result(fixture, result)

    def games(self) -> list[ScoredGame]:
        """Return the games that were played, in the order of the bracket."""
        state, roster = self.record.state, self.record.roster
        return [
            ScoredGame(
                game.id,
                label,
                sitting.title,
                game.at,
                tuple(roster[player].name for player in game.players),
                tuple(score for _player, score in game.scores),
                tuple(Decimal(points).scaleb(-1) for points in tally.points.values()),
            )
            for label, sitting in (
                zip(state.live_bracket.labels, state.live_bracket.sittings, strict=True)
                if state.started
                else ()
            )
            for game, tally in zip(sitting.games, state.tallies(sitting), strict=True)
        ]

    def arena(self) -> list[ArenaStanding]:
        return [
            ArenaStanding(
                row.rank,
                self.record.roster[row.player].name,
                row.medal and row.medal.value,
                row.rating,
                row.games,
                row.places,
            )
            for row in arena(self.record.state)
        ]

    @worded
    def correct(
        self,
        game: str | int,
        scores: Scores | None = None,
        *,
        played: Deadline = None,
        undo_too: bool = False,
    ) -> None:
        """Correct a game's scores or date. Scores that are not given stay as they are."""
        old = self._game(game)
        new = self._scores(scores, old.players) if scores else ()
        kept = [score for score in old.scores if score.player not in dict(new)]
        places = {player: place for place, player in enumerate(old.players)}
        merged = tuple(sorted([*new, *kept], key=lambda score: places.get(score.player, -1)))
        self._act(EditGame(Scored(old.id, read_deadline(played) or old.at, merged), undo_too))

    @worded
    def detach(self, game: str | int, *, undo_too: bool = False) -> None:
        self._act(DetachGame(self._game(game).id, undo_too))

    @worded
    def rule(self, table: TableId, *order: Who, reason: str, undo_too: bool = False) -> None:
        seated = self._seated(key_of(table))
        placed = tuple(self._among(player, seated) for player in order)
        self._act(actions.Rule(key_of(table), placed, tidy(reason), undo_too))

    def withdraw_ruling(self, table: TableId, *, undo_too: bool = False) -> None:
        self._act(actions.WithdrawRuling(key_of(table), undo_too))

    @worded
    def set_minimum(self, table: TableId, points: Points) -> None:
        self._act(actions.SetMinimum(key_of(table), tenths(points)))

    def set_title(self, table: TableId, title: str) -> None:
        self._act(actions.SetTitle(key_of(table), title))

    @worded
    def change_settings(self, **options: Unpack[TablesOptions]) -> None:
        """Change the settings. Titles join the pool, and before the draw replace one of the same name."""
        self._change_settings(options)

    def _change_settings(self, options: Mapping[str, Any]) -> None:
        settings = self.record.state.settings
        added = settings._replace(pool=read_pool(options.get("titles") or ()))
        pool = (*(title for title in settings.pool if not added.title(title.name)), *added.pool)
        changed = TABLES.apply({**options, "titles": None}, settings._replace(pool=pool))
        self._act(TABLES.change(changed))

    def _seated(self, table: str) -> tuple[int, ...]:
        state = self.record.state
        return state.live_bracket.sittings[state.find_table(table)].players

    def _among(self, who: Who, seated: Iterable[int]) -> int:
        if isinstance(who, int):
            return self._find(who)
        return find_seated(tidy(who), set(seated), self.record.state.entrants(), self.record.roster)

    def _scores(self, scores: Scores, seated: tuple[int, ...]) -> tuple[PlayerScore, ...]:
        if isinstance(scores, str):
            return self.record.state.read_scores(tidy(scores), seated)
        return tuple(
            PlayerScore(self._among(who, seated), parse_score(_as_typed(score), str(who)))
            for who, score in scores.items()
        )

    def _game(self, game: str | int) -> Scored:
        """Find a game by its id, or by the id of a table that has had no other game."""
        state, text = self.record.state, str(game).strip()
        if text in state.linked() or text.isdecimal():
            return state.find_game(text).game
        index = state.find_table(text)
        games, table = state.live_bracket.sittings[index].games, state.live_bracket.labels[index]
        if not games:
            raise Refusal("table.no_game", table=table)
        if len(games) > 1:
            raise Refusal("match.which_game", table=table, games=[each.id for each in games])
        return games[0]


@worded
def new_knockout(
    players: Players,
    *,
    name: str = "",
    seed: int | None = None,
    deadline: Deadline = None,
    **options: Unpack[KnockoutOptions],
) -> KnockoutTournament:
    """Start a knockout between two, by default seeded by rating."""
    settings = KNOCKOUT.apply(options)._replace(deadline=read_deadline(deadline))
    tournament = KnockoutTournament(new_record(Knockout, settings, players, name, seed))
    tournament.start()
    return tournament


@worded
def new_tables(
    players: Players,
    *,
    double: bool = False,
    plan: int | str | None = None,
    name: str = "",
    seed: int | None = None,
    deadline: Deadline = None,
    **options: Unpack[TablesOptions],
) -> TablesTournament:
    """Start a table knockout, by default on the fairest of the shortest plans.

    The seed draws the seats and the titles.
    """
    settings = TABLES.apply(options)._replace(deadline=read_deadline(deadline))
    tournament = TablesTournament(new_record(Tables, settings, players, name, seed))
    tournament.start(double=double, plan=plan)
    return tournament
