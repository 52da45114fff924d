"""The knockout between two players: seeded matches of one game or several."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from fractions import Fraction
from typing import ClassVar

from tiltyard.core import entries
from tiltyard.core.format import Action, Decision, Fact, Game, Moment, RecordResult, SiteRating
from tiltyard.core.refusal import Refusal, require
from tiltyard.core.sports.changes import check_change, check_stored
from tiltyard.core.values import differences
from tiltyard.formats.brackets.rules import facts, match
from tiltyard.formats.brackets.rules.actions import OF_BOTH, CorrectResult, Start
from tiltyard.formats.brackets.rules.graph import Bracket
from tiltyard.formats.brackets.rules.live_bracket import LiveBracket
from tiltyard.formats.brackets.rules.match import Bout, Match
from tiltyard.formats.brackets.rules.seeded_bracket import seeded_bracket
from tiltyard.formats.brackets.rules.settings import KnockoutSettings, Seeding, Settings
from tiltyard.formats.brackets.rules.tournament import InBracket

MAX_GAMES = 999


class Knockout(InBracket[Bout]):
    name: ClassVar[str] = "knockout"
    settings_type: ClassVar[type] = KnockoutSettings
    fact_types: ClassVar[tuple[type[Fact], ...]] = (
        *facts.OF_BOTH,
        *(facts.KnockoutChanged, facts.Drawn, facts.ResultEntered),
    )
    action_types: ClassVar[tuple[type[Action], ...]] = (*OF_BOTH, CorrectResult)
    settings: KnockoutSettings

    def entrants(self) -> list[int]:
        """The players in seeding order. Until the start, the order follows the ratings in the roster."""
        return list(self.live_bracket.draw) if self.started else self._seeded({})

    def _seeded(self, listed: Mapping[int, SiteRating]) -> list[int]:
        return entries.in_seeding_order(self, self.settings.seeding, listed)

    def points(self) -> Mapping[int, Fraction]:
        total = defaultdict[int, Fraction](Fraction)
        for sitting in self.live_bracket.sittings:
            for player, points in match.score(sitting).items():
                total[player] += points
        return total

    def bouts(self, index: int) -> list[Bout]:
        return match.bouts(self.live_bracket.sittings[index], self.settings.best_of)

    def games_at(self, index: int) -> list[Game]:
        sitting, label, bouts = (
            self.live_bracket.sittings[index],
            self.live_bracket.labels[index],
            self.bouts(index),
        )
        alone = len(bouts) == self.settings.best_of == 1
        games = []
        for number, bout in enumerate(bouts, 1):
            id_, (first, second) = f"{label}g{number}", bout.players
            fixture = self._fixture(index, label if alone else id_, f"{id_}/{first}-{second}", bout.players)
            games.append(Game.between_two(fixture, match.walkover(sitting, bout) or bout.result))
        return games

    def find_game(self, text: str) -> tuple[int, int]:
        """The index of the match and the game's number in it, from an id or a key.

        A match's own id means its open game, or its only one.
        """
        id_, slash, _players = text.strip().partition("/")
        found = re.fullmatch(r"(.+?)(?:[gG](\d{1,4}))?", id_)
        label, number = found.groups() if found else (id_, None)
        if slash:
            index = self.live_bracket.indexes.get(label)
            keys = [] if index is None else [game.fixture.key for game in self.games_at(index)]
            if index is None or text.strip() not in keys:
                raise Refusal("table.stale")
            return index, int(number or 0)
        index = self.live_bracket.find(label)
        label, games = self.live_bracket.labels[index], self.games_at(index)
        if not self.live_bracket.sittings[index].filled:
            raise Refusal("table.waiting", table=label)
        if not games:
            raise Refusal("match.unplayed", table=label)
        if number is None:
            number = next((n for n, game in enumerate(games, 1) if game.open or len(games) == 1), 0)
        if not 1 <= int(number) <= len(games):
            raise Refusal("match.which_game", table=label, games=[game.fixture.id for game in games])
        return index, int(number)

    def as_reported(self, action: RecordResult) -> Game:
        self.check_not_off()
        index, number = self.find_game(action.fixture)
        # The decision is discarded: this call only raises the refusals.
        self._record(action, self.live_bracket.sittings[index].opened)
        return Game.between_two(
            self.games_at(index)[number - 1].fixture, action.score(self.sport, knockout=True)
        )

    def is_own(self, action: Action, player: int) -> bool:
        if isinstance(action, RecordResult):
            index, number = self.find_game(action.fixture)
            game = self.games_at(index)[number - 1]
            return game.open and player in game.fixture.players
        return action.is_own(self, player)

    def _draw(self, action: Start, moment: Moment) -> facts.Drawn:
        seeds = self._seeded(moment.site.ratings(self.entered))
        if self.settings.seeding is Seeding.LOT:
            moment.rng.shuffle(seeds)
        return facts.Drawn(moment.now, self.bracket_to_draw(), tuple(seeds))

    def bracket_to_draw(self) -> Bracket:
        return self.bracket_for(len(self.entered))

    def bracket_for(self, players: int, lines: Sequence[int | None] = ()) -> Bracket:
        settings = self.settings
        return seeded_bracket(
            players,
            lines=lines,
            double=settings.double,
            third_place=settings.third_place,
            second_final=settings.second_final,
        )

    def _drawn(self, fact: facts.Drawn) -> LiveBracket[Bout]:
        require(all(len(table.seats) == 2 for table in fact.bracket.tables))
        return LiveBracket(
            fact.bracket,
            fact.draw,
            fact.at,
            lambda sitting, _one: match.judge(sitting, self.settings.best_of),
        )

    def _check_change(self, settings: Settings) -> None:
        assert isinstance(settings, KnockoutSettings)
        old = self.settings
        scores = [bout.result for sitting in self.live_bracket.sittings for bout in sitting.games]
        check_change(old.sport, settings.sport, scores, knockout=True)
        # Another sport has another kind of match, so its length can change until the first game.
        free = {"colours", "sport", *(["best_of"] if settings.sport != old.sport and not scores else [])}
        if not free.issuperset(differences(old, settings)):
            raise Refusal("knockout.fixed")

    def _play(self, action: Action, moment: Moment) -> Decision:
        if not isinstance(action, RecordResult):
            raise Refusal("action.unknown")
        return self._record(action, moment.now)

    def _record(self, action: RecordResult, now: datetime) -> Decision:
        index, number = self.find_game(action.fixture)
        (players, was), result = self.bouts(index)[number - 1], action.score(self.sport, knockout=True)
        if result == was:
            return Decision()
        fact = facts.ResultEntered(now, self.live_bracket.labels[index], number, players, result, was)
        return self._guarded(fact, getattr(action, "undo_too", False))

    def _changed(self, index: int, fact: facts.AtTable) -> Match:
        assert isinstance(fact, facts.ResultEntered)
        sitting, games = self.live_bracket.sittings[index], self.bouts(index)
        require(1 <= fact.game <= min(len(games), MAX_GAMES))
        require((bout := games[fact.game - 1]) == (fact.players, fact.was))
        if match.walkover(sitting, bout):
            raise Refusal("player.withdrawn", player=sitting.gone[0])
        check_stored(self.sport, fact.result, knockout=True)
        games[fact.game - 1] = Bout(fact.players, fact.result)
        while games and games[-1].result is None:
            games.pop()
        return sitting._replace(games=tuple(games))
