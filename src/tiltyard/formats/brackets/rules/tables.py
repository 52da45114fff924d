"""The table knockout: groups play board games for points, and the best of each table go on."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime, timedelta
from fractions import Fraction
from hashlib import sha256
from typing import ClassVar

from tiltyard.core.elo import Formula
from tiltyard.core.format import Action, Decision, Fact, Fixture, Game, Moment, RecordResult, Role
from tiltyard.core.players import folded
from tiltyard.core.refusal import Notice, Refusal, notice, require
from tiltyard.core.scored import (
    AddGame,
    AttachedGame,
    DetachGame,
    EditGame,
    PlayerScore,
    Scored,
    ScoredAtTables,
    Title,
)
from tiltyard.formats.brackets.rules import actions, facts, plans, seating, table, table_changes
from tiltyard.formats.brackets.rules.live_bracket import LiveBracket, Placing, Ruling, Sitting
from tiltyard.formats.brackets.rules.plan import Plan, is_double, replay
from tiltyard.formats.brackets.rules.settings import Settings, TablesSettings, check_formula
from tiltyard.formats.brackets.rules.table import GamePoints, OpenReason
from tiltyard.formats.brackets.rules.tournament import InBracket
from tiltyard.formats.brackets.rules.typed_scores import read_scores

# A date without a time means the end of that day, and may be typed in a zone where it is already tomorrow.
_LEEWAY = timedelta(days=2)


class Tables(InBracket[Scored], ScoredAtTables):
    name: ClassVar[str] = "tables"
    settings_type: ClassVar[type] = TablesSettings
    fact_types: ClassVar[tuple[type[Fact], ...]] = (
        *facts.OF_BOTH,
        *(facts.TablesChanged, facts.TablesDrawn, facts.GameAdded, facts.GameEdited, facts.GameDetached),
        *(facts.Ruled, facts.RulingWithdrawn, facts.MinimumSet, facts.TitleSet),
    )
    action_types: ClassVar[tuple[type[Action], ...]] = (
        *actions.OF_BOTH,
        *(AddGame, EditGame, DetachGame),
        *(actions.Rule, actions.WithdrawRuling, actions.SetMinimum, actions.SetTitle),
    )
    has_title_pool: ClassVar[bool] = True
    records_scores: ClassVar[bool] = True
    market_by_default: ClassVar[bool] = True
    settings: TablesSettings
    plan: Plan = ()
    _formula: Formula | None = None

    @property
    def formula(self) -> Formula:
        """The formula for the arena and the game points. It is frozen at the start."""
        return self._formula or self.settings.formula

    @property
    def pool(self) -> tuple[Title, ...]:
        return self.settings.pool

    @property
    def double(self) -> bool:
        return self.started and is_double(self.plan, len(self.entered))

    def entrants(self) -> list[int]:
        return list(self.entered)

    def title_of(self, sitting: Sitting[Scored]) -> Title:
        return next(title for title in self.settings.pool if title.name == sitting.title)

    def tallies(self, sitting: Sitting[Scored]) -> list[GamePoints]:
        return [table.tally(game, self.title_of(sitting), self.formula.w) for game in sitting.games]

    def in_order(self, index: int) -> list[int]:
        """The players who are seated at this table so far, the best first."""
        sitting = self.live_bracket.sittings[index]
        if sitting.outcome:
            return list(sitting.outcome.order)
        total = table.totals(sitting.players, self.tallies(sitting))
        return [*sorted(total, key=lambda player: -total[player]), *sitting.gone]

    def titles_for(self, index: int) -> list[Title]:
        sitting = self.live_bracket.sittings[index]
        return [title for title in self.pool if title.fits(sitting.expected)]

    def why_open(self, index: int) -> OpenReason | None:
        return self._why_open(self.live_bracket.sittings[index], index)

    def _why_open(self, sitting: Sitting[Scored], index: int) -> OpenReason | None:
        if not sitting.playing:
            return None
        advance = self.live_bracket.bracket.tables[index].advance
        return table.why_open(sitting, advance, self.title_of(sitting), self.tallies(sitting))

    def stuck_tables(self) -> list[int]:
        """The tables that withdrawals have left too small to play, so that the organiser must act."""
        return self._stuck_in(self.live_bracket) if self.running else []

    def _stuck_in(self, live_bracket: LiveBracket[Scored]) -> list[int]:
        return [
            index
            for index, sitting in enumerate(live_bracket.sittings)
            if sitting.gone and self._why_open(sitting, index) in table.STUCK
        ]

    def _notices(self, after: LiveBracket[Scored]) -> list[Notice]:
        known = self.stuck_tables()
        return [self.call_to_act(index, after) for index in self._stuck_in(after) if index not in known]

    def call_to_act(self, index: int, live_bracket: LiveBracket[Scored] | None = None) -> Notice:
        """The notice that tells the organiser what to do about a stuck table."""
        sitting, label = (live_bracket or self.live_bracket).sittings[index], self.live_bracket.labels[index]
        if self._why_open(sitting, index) is OpenReason.NEEDS_RULING:
            return notice("table.needs_ruling", table=label)
        return notice("table.too_few", table=label, name=sitting.title)

    def to_rule_on(self, index: int) -> int:
        """The number of places that a ruling at this table must give."""
        players = len(self.live_bracket.sittings[index].players)
        return players if self.double else min(players, self.live_bracket.bracket.tables[index].advance)

    def points(self) -> Mapping[int, Fraction]:
        total = Counter[int]()
        for sitting in self.live_bracket.sittings:
            total.update(table.totals(sitting.seated, self.tallies(sitting)))
        return {player: Fraction(tenths, 10) for player, tenths in total.items()}

    def linked(self) -> dict[str, AttachedGame]:
        return {
            game.id: AttachedGame(self.live_bracket.labels[index], self.title_of(sitting), game)
            for index, sitting in enumerate(self.live_bracket.sittings if self.started else ())
            for game in sitting.games
        }

    def find_game(self, id_: str) -> AttachedGame:
        if (found := self.linked().get(id_)) is None:
            raise Refusal("game.not_linked", text=id_)
        return found

    def table_for(self, title: str, players: Collection[int], at: datetime | None) -> Fixture | None:
        """The open table that a game with this title, these players and this time can count for.

        Times are compared by the minute, which is all that a form gives.
        """
        for fixture in self.fixtures():
            if set(fixture.players) == set(players) and folded(fixture.title or "") == folded(title):
                index = self.live_bracket.indexes[fixture.id]
                early = at and at < self.live_bracket.sittings[index].opened.replace(second=0, microsecond=0)
                return None if early or self.why_open(index) in table.STUCK else fixture
        return None

    def key(self, index: int) -> str:
        sitting = self.live_bracket.sittings[index]
        held = f"{sorted(sitting.players)} {sitting.title}"
        return f"{self.live_bracket.labels[index]}/{sha256(held.encode()).hexdigest()[:12]}"

    def find_table(self, text: str) -> int:
        """The index of the table with this id or key."""
        label, slash, _rest = text.strip().partition("/")
        if not slash:
            return self.live_bracket.find(label)
        if (index := self.live_bracket.indexes.get(label)) is None or self.key(index) != text.strip():
            raise Refusal("table.stale")
        return index

    def games_at(self, index: int) -> list[Game]:
        sitting = self.live_bracket.sittings[index]
        fixture = self._fixture(index, self.live_bracket.labels[index], self.key(index), sitting.players)
        stuck = bool(sitting.gone) and self.why_open(index) in table.STUCK
        return [_game(fixture, sitting.outcome)._replace(stuck=stuck)] if sitting.players else []

    def as_reported(self, action: RecordResult) -> Game:
        index = self.find_table(action.fixture)
        self.check_not_off()
        sitting = self.live_bracket.sittings[index]
        fact = self._typed(index, action.result, max([sitting.opened, *(game.at for game in sitting.games)]))
        self._guarded(fact)
        return _game(self.games_at(index)[0].fixture, self._revised(fact).sittings[index].outcome)

    def may(self, role: Role, action: type[Action]) -> bool:
        """A player adds a game with its scores, in place of reporting a result."""
        return super().may(role, action) and not (role is Role.PLAYER and action is RecordResult)

    def is_own(self, action: Action, player: int) -> bool:
        return not isinstance(action, RecordResult) and action.is_own(self, player)

    def ruled_against(self, action: Action, player: int) -> Collection[int]:
        if not isinstance(action, actions.Rule | actions.WithdrawRuling):
            return super().ruled_against(action, player)
        seated = self.live_bracket.sittings[self.find_table(action.table)].players
        return [other for other in seated if other != player] if player in seated else ()

    def read_scores(self, text: str, players: Collection[int]) -> tuple[PlayerScore, ...]:
        return tuple(read_scores(text, players, self.entered, self.roster))

    def write_scores(self, scores: Iterable[PlayerScore]) -> str:
        """The scores as the text of a result, with the players given by their start numbers."""
        return " ".join(f"#{self.entered.index(player) + 1}={score:f}" for player, score in scores)

    def new_game(self, scores: Iterable[PlayerScore], at: datetime) -> Scored:
        """A game with these scores and the next number as its id, for when nobody has chosen an id."""
        last = max((int(id_) for id_ in self.linked() if id_.isdecimal() and len(id_) < 10), default=0)
        return Scored(str(last + 1), at, tuple(scores))

    def _draw(self, action: actions.Start, moment: Moment) -> facts.Drawn:
        players, sizes = len(self.entered), self.settings.sizes
        if not sizes:
            raise Refusal("pool.empty")
        plan = action.plan or plans.default_plan(players, sizes, False)
        plans.check_plan(plan, players, sizes)
        bracket = seating.spread(plan, players)
        draw = tuple(moment.rng.sample(self.entered, players))
        titles = tuple(
            moment.rng.choice([title.name for title in self.settings.pool if title.fits(len(each.seats))])
            for each in bracket.tables
        )
        return facts.TablesDrawn(
            moment.now, bracket, draw, plan, titles, moment.site.formula() or self.formula
        )

    def _drawn(self, fact: facts.Drawn) -> LiveBracket[Scored]:
        assert isinstance(fact, facts.TablesDrawn)
        tables = fact.bracket.tables
        check_formula(fact.formula)
        replay(fact.plan, len(fact.draw), self.settings.sizes)
        planned = [(n, size, each.advance) for n, each in enumerate(fact.plan) for size in each.shape]
        require(planned == [(each.round, len(each.seats), each.advance) for each in tables])
        require([each.track for each in fact.plan] == [each.track for each in fact.bracket.rounds])
        require(len(fact.titles) == len(tables) and set(fact.titles) <= {t.name for t in self.settings.pool})
        self.plan, self._formula = fact.plan, fact.formula
        return LiveBracket(fact.bracket, fact.draw, fact.at, self._judge, fact.titles)

    def _judge(self, sitting: Sitting[Scored], advance: int) -> Placing | None:
        return table.judge(sitting, advance, self.title_of(sitting), self.tallies(sitting))

    def _check_change(self, settings: Settings) -> None:
        assert isinstance(settings, TablesSettings)
        if not set(self.settings.pool) <= set(settings.pool) or settings.formula != self.settings.formula:
            raise Refusal("pool.fixed")

    def _play(self, action: Action, moment: Moment) -> Decision:
        now = moment.now
        fact: facts.AtTable
        match action:
            case RecordResult(text, result):
                fact = self._typed(self.find_table(text), result, now)
            case AddGame(text, game):
                if (known := self.linked().get(game.id)) and _same(known.game, game):
                    return Decision()
                fact = facts.GameAdded(now, self.live_bracket.labels[self.find_table(text)], game)
            case EditGame(game):
                if _same((known := self.find_game(game.id)).game, game):
                    return Decision()
                if game.at != known.game.at and game.at > now + _LEEWAY:
                    raise Refusal("game.future")
                fact = facts.GameEdited(now, known.table, game)
            case DetachGame(id_):
                known = self.find_game(id_)
                fact = facts.GameDetached(now, known.table, known.game)
            case actions.Rule(text, order, reason):
                label, sitting = self._named(text)
                if sitting.ruling == Ruling(order, reason):
                    return Decision()
                fact = facts.Ruled(now, label, sitting.players, order, reason)
            case actions.WithdrawRuling(text):
                fact = facts.RulingWithdrawn(now, self._named(text)[0])
            case actions.SetMinimum(text, tenths):
                label, sitting = self._named(text)
                if sitting.minimum == tenths:
                    return Decision()
                fact = facts.MinimumSet(now, label, tenths)
            case actions.SetTitle(text, name):
                (label, sitting), title = self._named(text), table_changes.pool_title(self.settings, name)
                if sitting.title == title.name:
                    return Decision()
                fact = facts.TitleSet(now, label, title.name)
            case _:
                raise Refusal("action.unknown")
        game_named = fact.game.players if isinstance(fact, facts.GameAdded | facts.GameEdited) else ()
        if not set(fact.order if isinstance(fact, facts.Ruled) else game_named) <= self.roster.keys():
            raise Refusal("player.unknown")
        return self._guarded(fact, getattr(action, "undo_too", False))

    def _named(self, text: str) -> tuple[str, Sitting[Scored]]:
        index = self.find_table(text)
        return self.live_bracket.labels[index], self.live_bracket.sittings[index]

    def _typed(self, index: int, result: str | None, now: datetime) -> facts.AtTable:
        """The fact for a typed result: a new game, or for None the removal of the latest game."""
        label, sitting = self.live_bracket.labels[index], self.live_bracket.sittings[index]
        if result is None:
            if not sitting.games:
                raise Refusal("table.no_game", table=label)
            return facts.GameDetached(now, label, sitting.games[-1])
        table_changes.check_takes_game(sitting, label, self.why_open(index))
        return facts.GameAdded(now, label, self.new_game(self.read_scores(result, sitting.players), now))

    def _changed(self, index: int, fact: facts.AtTable) -> Sitting[Scored]:
        sitting = self.live_bracket.sittings[index]
        match fact:
            case facts.GameAdded(game=game):
                if any(game.id == other.id for each in self.live_bracket.sittings for other in each.games):
                    raise Refusal("game.linked", text=game.id, table=self.find_game(game.id).table)
                table_changes.check_takes_game(sitting, fact.table, self.why_open(index))
                return table_changes.with_game(sitting, fact)
            case facts.GameEdited():
                return table_changes.with_edit(sitting, fact)
            case facts.GameDetached():
                return table_changes.without_game(sitting, fact)
            case facts.Ruled():
                return table_changes.with_ruling(sitting, fact, self.to_rule_on(index))
            case facts.RulingWithdrawn():
                return table_changes.without_ruling(sitting, fact)
            case facts.MinimumSet():
                return table_changes.with_minimum(sitting, fact)
            case facts.TitleSet():
                return table_changes.with_title(sitting, fact, self.settings)
        raise Refusal("record.fact")


def _game(fixture: Fixture, outcome: Placing | None) -> Game:
    result = outcome and " ".join(str(outcome.places[player]) for player in fixture.players)
    return Game(fixture, result, outcome is None, None)


def _same(known: Scored, game: Scored) -> bool:
    game.check()
    return known.at == game.at and sorted(known.scores) == sorted(game.scores)
