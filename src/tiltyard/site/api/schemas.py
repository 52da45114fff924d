"""The parts that requests are made of."""

import json
from typing import Annotated, Any, ClassVar, cast

from pydantic import BaseModel, ConfigDict, Field, StrictFloat, StrictInt, model_validator

from tiltyard.core.clocks import MAX_DAYS, ClockKind, Control
from tiltyard.core.format import Action
from tiltyard.core.info import TournamentInfo
from tiltyard.core.limits import (
    MAX_EVENT_TEXT,
    MAX_PLAYERS,
    MAX_POINTS,
    MAX_RATING,
    MAX_ROUNDS,
    MAX_TEXT,
    MAX_TIEBREAKS,
)
from tiltyard.core.players import Player
from tiltyard.files.details import EventDetails, PlayerDetails, event_with, with_details
from tiltyard.files.options import Options, Place
from tiltyard.site import limits
from tiltyard.site.models import Audience
from tiltyard.site.tournaments import management
from tiltyard.site.tournaments.receipts import digest_of
from tiltyard.site.tournaments.visit import Visit

Id = Annotated[int, Field(ge=1, le=limits.MAX_ID)]
Text = Annotated[str, Field(max_length=MAX_TEXT)]
LongText = Annotated[str, Field(max_length=MAX_EVENT_TEXT)]
Prose = Annotated[str, Field(max_length=limits.MAX_PROSE)]
Count = Annotated[int, Field(ge=0, le=MAX_RATING)]
Days = Annotated[int, Field(ge=0, le=MAX_DAYS)]
Points = Annotated[float, Field(ge=-MAX_POINTS, le=MAX_POINTS)]
Scoring = Annotated[list[Points], Field(min_length=3, max_length=3, description="A win, a draw, a loss")]
Tiebreaks = Annotated[list[Text], Field(max_length=MAX_TIEBREAKS, examples=[["SB", "WIN"]])]
Member = Annotated[Text, Field(description="A member's name, as their profile has it")]
FixtureKey = Annotated[Text, Field(description="A fixture's key", examples=["1.2/2-6"])]
Score = Annotated[
    StrictInt | StrictFloat | Text, Field(description="A number, or a decimal as text", examples=[42])
]
Result = Annotated[Text, Field(examples=["1-0"])]
Link = Annotated[LongText, Field(description="Where the game can be seen, in a format that keeps that")]
UndoToo = Annotated[bool, Field(description="For the staff: also undo the later tables that are in the way")]
Key = Annotated[
    Text | None,
    Field(description="Any text of your own. The same request is done once with it, and another is refused"),
]


class Schema(BaseModel):
    """The base of every request's body. A misspelt field is refused, not ignored."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _up_to_first_unknown(cls, fields: Any) -> Any:
        """Drop the unknown fields after the first.

        Only one fault is reported, and to describe each of many thousands would fill the memory.
        """
        most = len(cls.model_fields) + 1
        if isinstance(fields, dict) and len(fields) > most:
            unknown = next(name for name in fields if name not in cls.model_fields)
            return {name: fields[name] for name in (*cls.model_fields, unknown) if name in fields}
        return fields

    def given(self, *but: str) -> dict[str, Any]:
        return self.model_dump(exclude_unset=True, exclude={"action", "key", *but})

    def digest(self) -> str:
        """A digest of the body, which does not depend on its spacing or the order of its fields."""
        fields = self.model_dump(mode="json", exclude_unset=True)
        return digest_of(json.dumps(fields, sort_keys=True).encode())


class PlayerGiven(Schema):
    name: Text = ""
    rating: Count | None = None
    games: Count | None = None
    club: Text = ""
    category: Text = ""
    title: Text = ""
    federation: Text = ""
    fide_id: Text = ""
    birth_date: Text = ""
    sex: Text = ""
    group: Text = ""
    people: Annotated[
        list[Text], Field(max_length=2, description="A pair's two names. Its `name` may then be left out")
    ] = []

    def upon(self, player: Player) -> Player:
        return with_details(player, cast(PlayerDetails, self.given()))


Players = Annotated[list[PlayerGiven], Field(max_length=MAX_PLAYERS, fail_fast=True)]


def players_from(given: Players) -> tuple[Player, ...]:
    return tuple(player.upon(Player("")) for player in given)


class EventGiven(Schema):
    name: LongText = ""
    place: LongText = ""
    federation: LongText = ""
    start_date: LongText = ""
    end_date: LongText = ""
    round_dates: Annotated[list[LongText], Field(max_length=MAX_ROUNDS)] = []
    chief_arbiter: LongText = ""
    deputy_arbiters: Annotated[list[LongText], Field(max_length=MAX_ROUNDS)] = []
    time_control: LongText = ""

    def upon(self, event: TournamentInfo) -> TournamentInfo:
        return event_with(event, cast(EventDetails, self.given()))


class FormatSettings(Schema):
    """The base of a format's settings, to which `site.api.formats` adds a field for each declared option."""

    options: ClassVar[Options[Any]]

    def upon(self, old: Any) -> Any:
        """Return the `old` settings with the changes that were sent."""
        return self.options.apply(self.given(), old, Place.HTTP)


class Clock(Schema):
    """A time control.

    In days. `added` and `most` belong to Fischer; `days` is by default 3, or 7 for each move.
    """

    kind: ClockKind = ClockKind.FISCHER
    days: Days | None = None
    added: Days | None = None
    most: Days | None = None

    def control(self) -> Control:
        figures = self.model_dump(exclude_none=True, exclude={"kind"})
        if self.kind is ClockKind.FISCHER:
            return Control(**figures)
        return Control.per_move() if self.days is None else Control.per_move(self.days)


class OptionsGiven(Schema):
    title: Annotated[Id | None, Field(description="The game, by its id under /titles")] = None
    rated: bool = True
    description: Prose = ""
    open_entry: bool = True
    players_report: bool = True
    pairs: Annotated[bool, Field(description="Whether members enter in pairs")] = False
    limit: Count | None = None
    market: Annotated[bool | None, Field(description="A winner market. By default, only at tables")] = None
    clock: Annotated[Clock | None, Field(description="With one, the games are played on the site")] = None

    def upon(self, options: management.Options) -> management.Options:
        given = {name: value for name, value in self.given().items() if name in OptionsGiven.model_fields}
        given |= {"clock": self.clock.control()} if self.clock else {}
        return options._replace(
            **{"title_id" if name == "title" else name: value for name, value in given.items()}
        )


class New(OptionsGiven):
    """A new tournament. A format adds its `format` and its `settings`."""

    key: Key = None
    name: LongText
    place: LongText = ""
    start_date: LongText = ""
    players: Players = []
    organisers: Annotated[list[Member], Field(max_length=100)] = []
    arbiters: Annotated[list[Member], Field(max_length=100)] = []
    seed: Annotated[int, Field(ge=0, le=2**53)] | None = None
    audience: Annotated[Audience, Field(description="Who can see it")] = Audience.ANYBODY

    def defaults(self, usual: Any) -> Any:
        """Return the settings that `settings` starts from, given the format's usual ones."""
        return usual


class ActionRequest(Schema):
    """The base of the requests that take an action, told apart by their field `action`."""

    only_in: ClassVar[str | None] = None
    """The format that it belongs to."""
    key: Key = None

    def read(self, visit: Visit) -> Action:
        raise NotImplementedError
