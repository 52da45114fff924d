"""The screens of a pyramid."""

from functools import partial
from itertools import islice

from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.formats.pyramid import options
from tiltyard.formats.pyramid.exports import remarks
from tiltyard.formats.pyramid.rules import facts
from tiltyard.formats.pyramid.rules.challenge import DECISIVE, PACES, Challenge, Status
from tiltyard.formats.pyramid.rules.sets import find_game, games_of
from tiltyard.formats.pyramid.rules.tournament import Pyramid
from tiltyard.formats.pyramid.screens import drawing
from tiltyard.formats.pyramid.screens.forms import ruling_in
from tiltyard.formats.pyramid.screens.viewpoint import Viewpoint
from tiltyard.formats.pyramid.words import challenges as words
from tiltyard.formats.pyramid.words.history import describe
from tiltyard.screens import pages
from tiltyard.screens.fields import Fields
from tiltyard.screens.forms import result_in
from tiltyard.screens.options import fields_of
from tiltyard.screens.page import Page
from tiltyard.screens.seating import sides_of
from tiltyard.words.translation import _

_A_PAGE = 50
_SAME = {"": "pyramid", "standings": "pyramid", "players": "pyramid", "round": "challenges", "board": "set"}
"""The pyramid's own screen for each of the screen names that every format has."""


def page_for(record: Record[Pyramid], screen: str, params: Fields) -> Page:
    state = record.state
    return pages.framed(
        record,
        _SCREENS,
        _SAME.get(screen, screen),
        params,
        frame="pyramid/frame.html",
        sides=sides_of(state.sport, state.settings.colours),
        viewpoint=partial(Viewpoint, state, params.number("as")),
        words=words,
        remarks=remarks,
        games_of=games_of,
        paces=[(days, days) for days in PACES],
    )


def _pyramid(record: Record[Pyramid], params: Fields, template: str = "pyramid/pyramid.html") -> Page:
    ladder = record.state.ladder
    context = {
        "rows": drawing.stones(ladder.order, record.roster),
        "width": drawing.WIDTH,
        "activities": words.activities(ladder),
        "newcomers": ladder.newcomers(),
    }
    return Page(template, _("Pyramid"), context)


def _challenges(record: Record[Pyramid], params: Fields) -> Page:
    open_ = record.state.ladder.open.values()
    headings = {
        Status.READY: _("To be accepted"),
        Status.PLAYING: _("Being played"),
        Status.WAITING: _("Waiting"),
        Status.OFFERED: _("Offers of a rematch"),
    }
    sections = [(heading, [c for c in open_ if c.status is status]) for status, heading in headings.items()]
    return Page("pyramid/challenges.html", _("Challenges"), {"sections": [s for s in sections if s[1]]})


def _page_of(challenges: "islice[Challenge]", skipped: int) -> dict[str, object]:
    shown = list(challenges)
    return {"over": shown[:_A_PAGE], "earlier": skipped + _A_PAGE if shown[_A_PAGE:] else None}


def _results(record: Record[Pyramid], params: Fields) -> Page:
    skipped = params.number("skip") or 0
    latest = islice(record.state.past.results(), skipped, skipped + _A_PAGE + 1)
    return Page("pyramid/results.html", _("Results"), _page_of(latest, skipped))


def _set(record: Record[Pyramid], params: Fields) -> Page:
    state = record.state
    fixture = params.text("fixture")
    challenge = find_game(state, fixture)[0] if fixture else state.challenge(params.needed("number"))
    context = {"challenge": challenge, "decided": challenge.ending in DECISIVE}
    return Page("pyramid/set.html", _("Set {number}", number=challenge.number), context)


def _correction(record: Record[Pyramid], params: Fields) -> Page:
    """The screen that previews what a correction would do."""
    action = result_in(record.state.sport, params) if params["entry"] else ruling_in(params)
    step = record.decide(action, record.steps[-1].at, "").step
    found = step.facts if step else ()
    context = {
        "challenge": record.state.challenge(params.needed("number")),
        "told": [
            describe(f, step, record.roster) for f in found if step and not isinstance(f, facts.Reordered)
        ],
        "shifts": [shift for fact in found if isinstance(fact, facts.Reordered) for shift in fact.shifts],
        "asked": {key: params[key] for key in ("entry", "number", "loser") if params[key]},
    }
    return Page("pyramid/correction.html", _("Correction"), context)


def _player(record: Record[Pyramid], params: Fields) -> Page:
    state, player, skipped = record.state, params.needed("player"), params.number("skip") or 0
    if player not in state.ladder.members and player not in state.ladder.former:
        raise Refusal("player.unknown")
    rank_history = list(state.past.rank_history(player))
    over = (c for c in reversed(state.challenges_of(player)) if c.ended and c.ready)
    context = {
        "id": player,
        "player": record.roster[player],
        "member": state.ladder.members.get(player),
        "tally": state.past.tally(player),
        "best": min((rank for _day, rank in rank_history if rank), default=None),
        "since": rank_history[0][0] if rank_history else None,
        "graph": partial(drawing.rank_graph, rank_history),
    }
    context |= _page_of(islice(over, skipped, skipped + _A_PAGE + 1), skipped)
    return Page("pyramid/player.html", record.roster[player].name, context)


def _more(record: Record[Pyramid], params: Fields) -> Page:
    context = {"values": fields_of(options.PYRAMID, record.state.settings), "has_report": False}
    return Page("pyramid/more.html", _("Settings and files"), context)


_SCREENS: dict[str, pages.Screen] = {
    "pyramid": _pyramid,
    "challenges": _challenges,
    "results": _results,
    "set": _set,
    "correction": _correction,
    "player": _player,
    "history": pages.history,
    "more": _more,
    "projector": partial(_pyramid, template="pyramid/projector.html"),
}
