"""What a front end needs of a format beyond its rules, so that it never has to ask which format it is."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple

from tiltyard.core.format import Format, Game
from tiltyard.core.plannable import Plannable
from tiltyard.core.record import Change, Record, Step
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.core.ties import OrderTie
from tiltyard.files.lists.entries import PlayerList
from tiltyard.formats.registry import FORMATS, REGISTRY
from tiltyard.screens import downloads, forms, lists, messages, verdicts
from tiltyard.screens.action_forms import ActionForm, form_for
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Download, Page, Request
from tiltyard.screens.score_entry import ScoreEntry, entry_for
from tiltyard.screens.ties import ORDER_TIE
from tiltyard.words.history import describe_step
from tiltyard.words.translation import N_, _


class Bulletin(NamedTuple):
    """A message about a step, for the players whom it concerns."""

    players: Collection[int]
    words: Callable[[], str]
    """The message, called once for each reader in their language. The first line is the subject."""
    staff: bool = False
    """Whether organisers and arbiters are told too."""


class Duty(NamedTuple):
    """Something that holds up play until an organiser or an arbiter sees to it."""

    words: str
    screen: str
    params: Mapping[str, object]


def outlook(record: Record[Any], player: int) -> str:
    if player in record.state.still_in():
        return _("You have no game to play at the moment. Your next one will appear here.")
    return _("You are no longer in this tournament.")


def _entry(record: Record[Any], key: str) -> ScoreEntry:
    return entry_for(record.state.sport, knockout=record.state.eliminates)


def no_duties(record: Record[Any]) -> Sequence[Duty]:
    return ()


class Kit(NamedTuple):
    """A format's screens, forms and sentences, as the front ends take them."""

    setup: Callable[[Fields], Page]
    """The format's part of the form that creates a tournament."""
    setup_at_once: Callable[[Fields, int], Page]
    """The same for a form that also starts it, with so many players."""
    begin: Callable[[Record[Any]], Request | None]
    """What that form asks of the new tournament. With None, its first screen does the rest."""
    settings: Callable[[Fields], object]
    page: Callable[[Record[Any], str, Fields], Page]
    main_screens: tuple[str, ...]
    """The names of the screens where people come to see how things stand."""
    progress: Callable[[Record[Any]], tuple[int, int]]
    """The round being played, and how many there are."""
    appointment: Callable[[Record[Any], Game, int], str]
    """A player's game, in a sentence to them."""
    bulletins: Callable[[Record[Any], Step], Sequence[Bulletin]]
    """What the latest step means for people, other than a new game, a result or their final place."""
    pairing: Callable[[Record[Any], Game, int], str] | None = None
    """The `appointment` without its board's number, if it names one. A timetable gives the place instead."""
    forms: Mapping[str, ActionForm] = MappingProxyType({})
    """The forms that differ from what `forms_of` would derive, by name."""
    after_begin: Callable[[Record[Any]], Request | None] = lambda record: None
    """What that form asks next, if the tournament has no game to play after `begin`."""
    start_notes: Callable[[Record[Any]], Sequence[str]] = lambda record: ()
    """What that form should say of the field, before `begin`. It refuses a field that cannot play."""
    preview: Callable[[Record[Any]], Page] | None = None
    """How it will look as a later stage. The record's players are stand-ins, named for their seats."""
    listed: Callable[[Fields], PlayerList] = lists.listed_in
    """The players in the form that creates a tournament."""
    download: Callable[[Record[Any], Fields, bool], Download] = downloads.download
    """Makes a file to download: for the staff, or else with only what the public screens show."""
    after_change: Callable[[Record[Any], Change, Request], Page | None] = messages.after_change
    after_refusal: Callable[[Record[Any] | None, TiltyardError], Page] = messages.after_refusal
    describe: Callable[[Record[Any], Step], str] = lambda record, step: describe_step(
        step, record.roster, record.state.sport
    )
    in_words: Callable[[Record[Any]], AbstractContextManager[None]] = lambda record: nullcontext()
    """Within its block, refusals and the history call things by their names, and not by ids for typing."""
    reports: Callable[[Game, int], Mapping[str, str]] = verdicts.reports
    """The results that a player is offered for their own game, with the words on each button."""
    entry: Callable[[Record[Any], str], ScoreEntry] = _entry
    """How the score of a game is entered, by its fixture's key."""
    verdict: Callable[[Record[Any], Game], str] = verdicts.verdict
    """A sentence that says who played, and the result."""
    name_of: Callable[[int], str] = lambda number: _("Round {round}", round=number)
    """What a fixture's round is called."""
    name_of_game: Callable[[str], str] | None = None
    """What a game is called, by its fixture's key, where its round does not tell it from a player's other."""
    name_of_table: Callable[[Record[Any], str], str] = lambda record, id_: id_
    """What a table is called, by its fixture's id."""
    duties: Callable[[Record[Any], int], Sequence[str]] = lambda record, player: ()
    """What a player has to do, other than to play."""
    staff_duties: Callable[[Record[Any]], Sequence[Duty]] = no_duties
    """What holds up the tournament until the staff decide it."""
    outlook: Callable[[Record[Any], int], str] = outlook
    """How things stand for a player who has no game to play, in a sentence to them."""
    screens_per_player: bool = False
    """Whether its screens differ from one player to the next."""
    embeds: Mapping[str, str] = MappingProxyType({"round": N_("Round"), "standings": N_("Standings")})
    """The screens that other websites can embed, by name, each with its label before translation."""
    asks_mail_address: bool = False
    """Whether its entry form asks which address its mail goes to."""

    def occasion(self, round_: int, key: str) -> str:
        """What a game is called, to its players."""
        return self.name_of_game(key) if self.name_of_game else self.name_of(round_)

    def own_game(self, record: Record[Any], game: Game, player: int) -> str:
        """A player's game in words to them, with its court and time if the tournament has a timetable."""
        if record.timetable is None:
            return self.appointment(record, game, player)
        from tiltyard.screens.timetable.appointments import with_place

        return with_place(record, game, (self.pairing or self.appointment)(record, game, player))

    def own_outlook(self, record: Record[Any], player: int) -> str:
        """The `outlook`, and where and when the player is next planned to play."""
        if record.timetable is None:
            return self.outlook(record, player)
        from tiltyard.screens.timetable.appointments import next_place

        return next_place(record, player) or self.outlook(record, player)


KITS: Mapping[str, Kit] = REGISTRY.parts("kit")


def forms_of(kind: type[Format]) -> Mapping[str, ActionForm]:
    """All of a format's forms by name: the shared ones, one for each named action, and its kit's own."""
    return _forms_of(kind.name)


def form_named(record: Record[Any], name: str) -> ActionForm:
    """One of the format's forms, or of those of a timetable, which are loaded only when one is asked for."""
    if form := forms_of(record.kind).get(name):
        return form
    from tiltyard.screens.timetable.forms import FORMS

    if name not in FORMS or not isinstance(record.state, Plannable):
        raise Refusal("action.unknown")
    return FORMS[name]


@cache  # a template asks for each form that it might show
def _forms_of(name: str) -> Mapping[str, ActionForm]:
    kind, own = FORMATS[name], KITS[name].forms
    if OrderTie in kind.action_types:
        own = {OrderTie.name: ORDER_TIE, **own}
    taken = {form.action for form in own.values()}
    derived = {one.name: form_for(one) for one in kind.action_types if one.name and one not in taken}
    return {**forms.IN_EVERY_FORMAT, **({} if kind.endless else forms.BEFORE_THE_START), **derived, **own}
