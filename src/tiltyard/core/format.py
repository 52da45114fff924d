"""The questions that every format answers. Storage, exports and front ends are written against these."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from datetime import datetime
from enum import StrEnum
from fractions import Fraction
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, NamedTuple, Protocol, cast

from tiltyard.core.action_fields import FixtureKey, GameLink, Id, ResultText, Spec
from tiltyard.core.clocks import Control
from tiltyard.core.elo import Formula
from tiltyard.core.players import Player, Roster
from tiltyard.core.progress import Progress
from tiltyard.core.rated_results import SCORES
from tiltyard.core.refusal import Notice, Refusal
from tiltyard.core.results import OPEN, Score
from tiltyard.core.sports.reading import read_score
from tiltyard.core.sports.sport import CHESS, Sport
from tiltyard.core.standings.ranking import Standing
from tiltyard.core.values import Value

if TYPE_CHECKING:
    from tiltyard.core.drafts import DraftedRound
    from tiltyard.core.round_times import RoundClock


class Role(StrEnum):
    """What somebody is in a tournament, which decides the actions that they may take."""

    ORGANISER = "organiser"
    ARBITER = "arbiter"
    PLAYER = "player"
    SPECTATOR = "spectator"


ORGANISERS: tuple[Role, ...] = (Role.ORGANISER,)
STAFF: tuple[Role, ...] = (Role.ORGANISER, Role.ARBITER)
PLAYERS_AND_STAFF: tuple[Role, ...] = (Role.PLAYER, *STAFF)


class Action(Value):
    """A request to change a tournament, which is answered with facts or refused.

    A subclass declares the action once: its name, its roles, its typed fields (see `core.action_fields`)
    and its decision. Its docstring describes it in the HTTP API.
    """

    name: ClassVar[str] = ""
    """What HTTP and forms call it. Without a name, only Python can ask for it."""
    roles: ClassVar[tuple[Role, ...]] = STAFF
    """Who may ask for it. A player must also pass `is_own`."""

    def decide(self, state: Any, moment: "Moment") -> "Decision":
        """Answer with facts, or raise a `Refusal`. It does not change the state."""
        raise Refusal("action.unknown")

    def is_own(self, state: Any, player: int) -> bool:
        """Whether it is about nothing but this player's own entry or open game."""
        return False

    def rivals_of(self, state: Any, player: int) -> Collection[int]:
        """The rivals against whom it may favour this player, other than by a result."""
        return ()


def actions_in(module: ModuleType) -> tuple[type[Action], ...]:
    """The named actions that a module declares."""
    own = (one for one in vars(module).values() if getattr(one, "__module__", "") == module.__name__)
    return tuple(one for one in own if isinstance(one, type) and issubclass(one, Action) and one.name)


class Fact(Value):
    """Something that happened, with its outcome, so that replaying it never pairs or draws again.

    The class name and the field names are part of the file format.
    """

    @property
    def corrects(self) -> bool:
        """Whether it changes or takes away a result that had been entered."""
        return False

    @property
    def rules_between(self) -> Collection[int]:
        """The players between whom it decides without a game. Undoing it is a ruling between them too."""
        return ()


class Enter(Action):
    """Enter players without an account."""

    name = "enter"
    roles: ClassVar[tuple[Role, ...]] = (Role.SPECTATOR, *STAFF)  # a spectator, by joining on a site
    players: Annotated[tuple[Player, ...], Spec(least=1)]


class Arrive(Enter):
    """A member of a site enters by themselves."""

    name = ""
    roles = STAFF
    was: int | None = None
    """The id that they had, if they have been in before."""


class RecordResult(Action):
    """Enter a fixture's result, as it was typed.

    From an organiser or arbiter, the result. From a player, a report. Null takes either away.
    """

    name = "result"
    roles = PLAYERS_AND_STAFF
    fixture: FixtureKey
    """A fixture's id or key."""
    result: ResultText | None
    link: GameLink = ""

    def score(self, sport: Sport, *, knockout: bool = False) -> Score | None:
        """The result, read as the score of a game between two."""
        return None if self.result is None else read_score(sport, self.result, knockout=knockout)

    def decide(self, state: Any, moment: "Moment") -> "Decision":
        return cast(Format, state).record_result(self, moment)

    def is_own(self, state: "Format", player: int) -> bool:
        key = state.as_reported(self).fixture.key
        return any(game.open and game.fixture.key == key for game in state.games([player]))


class Leave(Action):
    """A player stops taking part. The format decides whether that leaves a trace."""

    name = "withdraw"
    roles = PLAYERS_AND_STAFF
    player: Id

    def decide(self, state: "Format", moment: "Moment") -> "Decision":
        return state.leave(self.player, moment)

    def is_own(self, state: "Format", player: int) -> bool:
        return self.player == player


class Settle(Action):
    """Draw the consequences of the deadline that has passed. Only a clock asks for this."""

    def decide(self, state: "Format", moment: "Moment") -> "Decision":
        return state.settle(moment)


class PostponeDeadlines(Action):
    """Move to `until` each deadline that passed while the site was off."""

    until: datetime

    def decide(self, state: "Format", moment: "Moment") -> "Decision":
        return state.postpone_deadlines(self.until, moment)


class RecordVisits(Action):
    """Record that these players have gained or lost an account, or are back on the site after days."""

    players: tuple[int, ...]

    def decide(self, state: "Format", moment: "Moment") -> "Decision":
        return state.record_visits(self.players, moment)


class DetailsChanged(Fact):
    """The roster or the event's details were edited. The values are not facts, so that they can be erased."""

    player: int | None
    fields: tuple[str, ...]


class Fixture(NamedTuple):
    """A game that the tournament has scheduled."""

    id: str
    """A short name for typing. It may mean another game once the tournament has moved on."""
    key: str
    """A name that never means another game, so that an action from a stale page is refused."""
    round: int
    board: int
    players: tuple[int, ...]
    stage: str | None = None
    """The stage's name for programs. Like `group` and `title`, it is None in a format that has none."""
    group: str | None = None
    title: str | None = None


class Game(NamedTuple):
    """A fixture, and how it stands."""

    fixture: Fixture
    result: str | None
    """The result, as the format writes it."""
    open: bool
    """Whether it is still to be played, or to be played out."""
    scores: tuple[Fraction, ...] | None
    """What it brought each player, from 0 to 1, if it was played and can be rated."""
    elsewhere: bool = False
    """Whether its players chose not to play it on the site."""
    clock: Control | None = None
    """The time control that its players agreed on, in place of the tournament's."""
    stuck: bool = False
    """Whether it is open, but cannot be played until the organiser acts."""

    @classmethod
    def between_two(cls, fixture: Fixture, score: Score | None) -> "Game":
        if score is None:
            return cls(fixture, None, True, None)
        return cls(fixture, str(score), score in OPEN, SCORES.get(score.result))


class SiteRating(NamedTuple):
    """A player's rating on a site, and the number of games behind it."""

    rating: float
    games: int
    listed: bool = True
    """Whether the player is on the rating list. If not, the figures are a newcomer's defaults."""


class Site:
    """What a site knows beside the record. This base class gives the answers where there is no site."""

    plays = False
    """Whether the tournament's games can be played on the site."""
    rates = True
    """Whether the tournament's games can be rated."""

    def may_agree_for(self, player: int) -> bool:
        """Whether the one who asks can agree to rated games on this player's behalf."""
        return True

    def ratings(self, players: Collection[int]) -> Mapping[int, SiteRating]:
        """The site's ratings of those players who have an account. For others, the roster's figures hold."""
        return {}

    def formula(self) -> Formula | None:
        return None

    def last_visits(self, players: Collection[int]) -> Mapping[int, datetime]:
        """When each of those players who have an account last visited the site."""
        return {}


NO_SITE = Site()


class Moment(NamedTuple):
    """All that an action may know of the world outside the record."""

    now: datetime
    rng: Random
    progress: Progress
    site: Site
    draft: str = ""
    """The record's draft."""


class Decision(NamedTuple):
    """A format's answer to an action: the facts to record, and notices for whoever asked."""

    facts: Sequence[Fact] = ()
    notices: Sequence[Notice] = ()
    draft: str | None = None
    """The record's new draft, if that changes. An empty one discards it."""


class Footprint(NamedTuple):
    """The parts of the state that a fact builds on and changes, which decide what can be undone.

    A later fact depends on an earlier one if it builds on something that the earlier one changes.
    """

    builds_on: Collection[Hashable]
    changes: Collection[Hashable]


class Format(Protocol):
    """The state of one tournament, which only `apply` changes. A method that has a body here is a default."""

    name: ClassVar[str]
    settings_type: ClassVar[type]
    fact_types: ClassVar[tuple[type[Fact], ...]]
    action_types: ClassVar[tuple[type[Action], ...]] = ()
    """Its own actions, besides entering, leaving, results, edits and undo."""
    endless: ClassVar[bool] = False
    """Whether it never has a champion. People then come, go, and come back as who they were."""
    eliminates: ClassVar[bool] = False
    """Whether players are knocked out as it goes on, so that its standings have no leader until the end."""
    fewest_per_game: ClassVar[int] = 2
    """The smallest number of players in one game."""
    has_title_pool: ClassVar[bool] = False
    """Whether its settings hold a pool of titles, in place of one title for the whole tournament."""
    records_scores: ClassVar[bool] = False
    """Whether its games are recorded with a score for each player, and not reported as a result."""
    players_agree_terms: ClassVar[bool] = False
    """Whether the players of a game agree on its clock, and on where it is played."""
    limits_entries: ClassVar[bool] = False
    """Whether its own settings say how many may enter."""
    market_by_default: ClassVar[bool] = False
    """Whether a site opens a market on its winner, unless it is told not to."""
    cancel_action: ClassVar[type[Action] | None] = None
    """The action that cancels it, if its rules have one. Otherwise a site cancels it outside the record."""

    def __init__(self, settings: Any, roster: Roster) -> None: ...

    @property
    def started(self) -> bool:
        """Whether play has begun. Until then, it is taking entries."""

    @property
    def finished(self) -> bool: ...

    @property
    def closing(self) -> bool:
        """Whether the end is near: the last round is paired, the final's seats are filled, or it is over."""
        return self.finished

    @property
    def called_off(self) -> bool:
        """Whether it is cancelled by its own rules."""
        return False

    @property
    def sport(self) -> Sport:
        """What is played. It is chess for a format whose settings name no sport."""
        return cast(Sport, getattr(getattr(self, "settings", None), "sport", CHESS))

    def needs_winner(self, fixture: Fixture) -> bool:
        """Whether this game is played like one of a knockout, which only chess can leave drawn."""
        return self.eliminates

    def read_score(self, text: str) -> Score:
        """Read a score that any of its games could have. `as_reported` reads that of one game."""
        try:
            return read_score(self.sport, text)
        except Refusal:
            return read_score(self.sport, text, knockout=True)

    def apply(self, fact: Fact) -> None:
        """Take in a fact, or raise a `Refusal` if it cannot have happened here."""

    def admit(self, newcomers: Sequence[int], action: Enter, moment: Moment) -> Decision:
        """Decide an entry. The players have ids, and join the roster if it succeeds."""

    def decide(self, action: Action, moment: Moment) -> Decision:
        """Let an action decide, unless it belongs to another format."""
        if type(action) not in (
            RecordResult,
            Leave,
            Settle,
            PostponeDeadlines,
            RecordVisits,
            *self.action_types,
        ):
            raise Refusal("action.unknown")
        return action.decide(self, moment)

    def record_result(self, action: RecordResult, moment: Moment) -> Decision:
        """Decide `RecordResult`."""

    def leave(self, player: int, moment: Moment) -> Decision:
        """Decide `Leave`."""

    def settle(self, moment: Moment) -> Decision:
        """Decide `Settle`, in a format that has deadlines."""
        return Decision()

    def postpone_deadlines(self, until: datetime, moment: Moment) -> Decision:
        """Decide `PostponeDeadlines`, in a format where a missed deadline costs somebody something."""
        return Decision()

    def record_visits(self, players: Sequence[int], moment: Moment) -> Decision:
        """Decide `RecordVisits`, in a format whose rules depend on visits to the site."""
        return Decision()

    def footprint(self, fact: Fact) -> Footprint: ...

    def after_undo(self, moment: Moment) -> Sequence[Fact]:
        """New deadlines, for those that an undo has left in the past.

        These facts stay for good, so `apply` lets them pass if what they are about is undone later.
        """
        return ()

    def entrants(self) -> list[int]:
        """The ids of those who have entered, in start order."""

    def fixtures(self) -> list[Fixture]:
        """The fixtures that wait to be played."""

    def games(self, players: Collection[int] | None = None) -> list[Game]:
        """The games, open or not, in the order of play: everybody's, or only those of these players."""

    def as_reported(self, action: RecordResult) -> Game:
        """The game as it would stand with this result. It is refused as the action would be."""

    def standings(
        self, tiebreaks: str | Sequence[str] | None = None, after: int | None = None
    ) -> list[Standing]:
        """The standings, if asked by other tie-breaks or after an earlier round. A format may refuse that."""

    def ties(self) -> list[tuple[int, ...]]:
        """The sets of players whom the rules leave level for good, whether or not they have been ordered."""
        return []

    def order_of(self, tie: Collection[int]) -> tuple[int, ...] | None:
        """The order that one of the `ties` has been given, by hand or by lot."""
        return None

    def still_in(self) -> list[int]:
        """Those who have won, can still win, or still play for a place."""

    def contenders(self) -> list[int]:
        """Those who have won or can still win."""
        return self.still_in()

    def leaders(self) -> list[int]:
        """Those in first place so far, or who can still win if it eliminates. Nobody leads on no points."""
        if self.eliminates:
            return self.contenders()
        return [row.player for row in self.standings() if row.rank == 1 and (row.points or self.endless)]

    def winners(self) -> list[int]:
        """Those in first place. It is empty until that is decided, and has several if they share it."""
        return [row.player for row in self.standings() if row.rank == 1] if self.finished else []

    def final_places(self) -> dict[int, int]:
        """The place of each player who has nothing left to play, once first place is decided."""
        return {row.player: row.rank for row in self.standings()} if self.finished else {}

    def coming_byes(self, player: int) -> Mapping[int, bool]:
        """The coming rounds that a player could ask to miss, each with whether they have a bye in it."""
        return {}

    def drafted(self, draft: str) -> "DraftedRound | None":
        """The round in the record's draft, unless there is none or the tournament has gone past it."""
        return None

    def round_clock(self) -> "RoundClock | None":
        """The clock of the round that is being played, in a format whose rounds have one."""
        return None

    def next_deadline(self) -> datetime | None:
        return None

    def undisputed_until(self, reported: datetime) -> datetime | None:
        """When a player's report counts though nobody has confirmed it."""
        return None

    def may(self, role: Role, action: type[Action]) -> bool:
        """Whether this role may now ask for such an action; players and spectators, only for themselves."""
        return role in action.roles

    def is_own(self, action: Action, player: int) -> bool:
        """Whether the action is about nothing but this player's own entry or open game."""
        return action.is_own(self, player)

    def ruled_against(self, action: Action, player: int) -> Collection[int]:
        """The rivals against whom an action of the staff may favour this player, other than by a result."""
        return action.rivals_of(self, player)

    def concerns(self, fact: Fact) -> Collection[int]:
        """The players whom a fact concerns.

        Each game that it makes, changes or takes away has one of them.
        """

    def touches(self, fact: Fact) -> Collection[str] | None:
        """The keys of the games that a fact makes, changes or takes away, or None if the format does not say.

        A format says so where a player's past games are too many to look through.
        """
        return None
