"""King of the hill: a whole format in one module, as an example of how little one needs.

The first player holds the hill and meets the others one by one. Whoever holds it at the end wins.
"""

from fractions import Fraction
from typing import NamedTuple

from tiltyard.core import entries
from tiltyard.core.facts import Removed, ResultRecorded
from tiltyard.core.format import Action, Decision, Fact, Fixture, Footprint, Format, Game
from tiltyard.core.refusal import Refusal, require
from tiltyard.core.results import Result
from tiltyard.core.standings.ranking import Standing
from tiltyard.files.exports.layouts import Layout
from tiltyard.files.exports.sheet import Column, Sheet
from tiltyard.files.exports.standings import standings_sheet
from tiltyard.files.options import Option, Options, Type
from tiltyard.loading import Registration
from tiltyard.screens import pages
from tiltyard.screens.kit import Kit
from tiltyard.screens.options import plain_setup, settings_in
from tiltyard.screens.page import Page, Request
from tiltyard.screens.seating import Board, Seating, Side
from tiltyard.words.vocabulary import Vocabulary

MOST = 64


class Settings(NamedTuple):
    draws_topple: bool = False
    prize: str = "a crown"


class Started(Fact):
    pass


class SettingsChanged(Fact):
    settings: Settings


class Start(entries.Start):
    def decide(self, state, moment):
        entries.check_can_start(state, 2)
        return Decision([Started()])


class ChangeSettings(Action):
    settings: Settings

    def decide(self, state, moment):
        return Decision([SettingsChanged(self.settings)])


class Concede(Action):
    """The holder gives the hill to the challenger without a game."""

    name = "concede"

    def decide(self, state, moment):
        return state.won_by(Result.FIRST_FORFEITS)


class Hill(Format):
    name = "hill"
    settings_type = Settings
    fact_types = (entries.Entered, Removed, Started, SettingsChanged, ResultRecorded)
    action_types = (Start, ChangeSettings, Concede)
    started = False
    withdrawn = frozenset()

    def __init__(self, settings, roster):
        self.settings, self.roster = settings, roster
        self.entered, self.results, self.holders = [], [], []

    @property
    def finished(self):
        return len(self.holders) == len(self.entered) > 0

    def apply(self, fact):
        match fact:
            case Started():
                self.started, self.holders = True, self.entered[:1]
            case SettingsChanged(settings):
                self.settings = settings
            case ResultRecorded(players=(holder, challenger), result=result):
                require(self.started and not self.finished)
                topples = result in (Result.SECOND_WINS, Result.FIRST_FORFEITS) or (
                    result is Result.DRAW and self.settings.draws_topple
                )
                self.results.append(result)
                self.holders.append(challenger if topples else holder)
            case _:
                entries.apply(self, fact, MOST)

    def admit(self, newcomers, action, moment):
        return Decision([entries.admit(self, newcomers, MOST)])

    def leave(self, player, moment):
        entries.check_entered(self, player)
        if self.started:
            raise Refusal("start.already")
        return Decision([Removed(player)])

    def record_result(self, action, moment):
        self.as_reported(action)
        return self.won_by(action.score(self.sport))

    def won_by(self, result):
        if not self.fixtures():
            raise Refusal("hill.not_open")
        (fixture,) = self.fixtures()
        return Decision([ResultRecorded(fixture.round, 1, fixture.players, result)])

    def as_reported(self, action):
        named = [fixture for fixture in self.fixtures() if action.fixture in (fixture.id, fixture.key)]
        if not named or action.result is None:
            raise Refusal("hill.not_open")
        return Game.between_two(named[0], action.score(self.sport))

    def footprint(self, fact):
        return Footprint(["the hill"], ["the hill"])

    def entrants(self):
        return self.entered

    def games(self, players=None):
        meetings = zip(self.holders, self.entered[1:], [*self.results, None], strict=False)
        games = [
            Game.between_two(Fixture(str(n), f"{n}/{holder}-{other}", n, 1, (holder, other)), result)
            for n, (holder, other, result) in enumerate(meetings, 1)
        ]
        return [game for game in games if players is None or set(players) & set(game.fixture.players)]

    def fixtures(self):
        return [game.fixture for game in self.games() if game.open]

    def standings(self, tiebreaks=None, after=None):
        order = dict.fromkeys([*reversed(self.holders), *self.entered])
        return [
            Standing(rank, self.entered.index(p) + 1, p, Fraction(self.holders[1:].count(p)), {}, None)
            for rank, p in enumerate(order, 1)
        ]

    def still_in(self):
        return [*self.holders[-1:], *self.entered[len(self.holders) :]]

    def concerns(self, fact):
        return self.entered


OPTIONS = Options(
    Settings(),
    ChangeSettings,
    [
        Option("draws_topple", Type.SWITCH, "A draw topples the holder"),
        Option("prize", Type.TEXT, "Prize", hint="What the last holder takes home."),
    ],
)

_SENTENCES = {Started: "The first player took the hill.", SettingsChanged: "The hill has new settings."}
WORDS = Vocabulary(
    {"hill.not_open": "That game for the hill is not open."},
    lambda fact, step, roster: _SENTENCES.get(type(fact), ""),
)


def _ranks(state, rows=None, after=None):
    return standings_sheet("The hill", state.standings() if rows is None else rows, state.roster)


def _games(state, number=None):
    rows = [[f.id, *(state.roster[player].name for player in f.players)] for f in state.fixtures()]
    return Sheet("Games", "Games", [Column(key, key.title()) for key in ("id", "holder", "challenger")], rows)


LAYOUT = Layout(
    standings=_ranks,
    round=_games,
    by_name=_games,
    crosstable=lambda state, number: _ranks(state),
    fixtures=_games,
    workbook=lambda state: [_ranks(state)],
    rankings=lambda state, player: [],
    summary=lambda state: f"The prize is {state.settings.prize}.",
    settings=lambda state: {name: str(value) for name, value in state.settings._asdict().items()},
)


def _round(record, params):
    boards = [
        Board(f.round, f.key, *(Side(p, record.roster[p].name, None) for p in f.players), None)
        for f in record.state.fixtures()
    ]
    return Page("round.html", "For the hill", {"seating": Seating(1, boards, [], "More"), "hidden": {}})


_SCREENS = {
    "round": _round,
    "standings": lambda record, params: pages.standings(record, params, (), 0),
    "history": pages.history,
}


def _page(record, screen, params):
    screen = screen or ("standings" if record.state.finished else "round")
    frame = {"frame": "frame.html", "sides": None, "paired": 1, "latest": 1, "by_points": True}
    return pages.framed(record, _SCREENS, screen, params, **frame)


KIT = Kit(
    setup=lambda fields: plain_setup(OPTIONS, fields),
    setup_at_once=lambda fields, count: plain_setup(OPTIONS, fields),
    begin=lambda record: Request(Start()),
    settings=lambda fields: settings_in(OPTIONS, fields),
    page=_page,
    main_screens=("round", "standings"),
    progress=lambda record: (len(record.state.games()), len(record.state.entered) - 1),
    appointment=lambda record, game, player: "You play for the hill.",
    bulletins=lambda record, step: (),
)

REGISTRATIONS = {
    "hill": Registration(
        label="King of the hill",
        blurb="The winner stays on, and meets the next in line.",
        rules=":Hill",
        words=":WORDS",
        layout=":LAYOUT",
        options=":OPTIONS",
        kit=":KIT",
    )
}
