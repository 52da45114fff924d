"""Shows the screens of a stage's own format within those of the whole tournament.

A part of a stage is a plain round robin, Swiss or knockout, so its format's kit can draw it. The part numbers
its rounds and names its games by itself, and `PartHost` turns those into the whole tournament's.
"""

from collections.abc import Mapping
from copy import copy
from functools import cache
from typing import Any, NamedTuple

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.formats.stages.rules.kinds import KINDS
from tiltyard.formats.stages.rules.part_record import event_of
from tiltyard.formats.stages.rules.stage import Part
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.screens.fields import Fields
from tiltyard.screens.host import Form, Host
from tiltyard.screens.kit import KITS, forms_of
from tiltyard.screens.page import Page

Address = tuple[str, dict[str, object]]
"""A screen's name and its parameters."""

_ONE_BLOCK = "stages/block.html"


def name_of(part: Part) -> str:
    """What addresses and forms call a part: its stage's number and its label, such as 1A."""
    return f"{part.stage}{part.label}"


def part_named(state: Stages, name: str) -> Part:
    if not (name[:1].isdecimal() and (part := state.part_at(int(name[0]), name[1:]))):
        raise Refusal("board.stale")
    return part


def as_record(record: Record[Stages], part: Part) -> Record[Any]:
    """A part as a tournament of its own, at no cost. It has no steps; `part_record` has them."""
    own: Record[Any] = copy(record)
    own.kind, own.state, own.roster = part.rules.format, part.state, part.state.roster
    own.event = event_of(record, part)
    own.timetable = None  # it is the whole tournament's
    return own


def address_in(state: Stages, part: Part, screen: str, params: Mapping[str, object]) -> Address:
    """The address that one of a part's own screens has in the whole tournament."""
    given = {name: value for name, value in params.items() if value is not None}
    if screen in ("standings", "crosstable") and not part.rules.format.eliminates:
        return "table" if screen == "standings" else screen, {"part": name_of(part), **given}
    if screen in ("bracket", "export"):
        return screen, {"part": name_of(part), **given}
    if game := given.get("fixture") or given.get("table"):
        return "board", {"fixture": part.key(str(game))}
    if isinstance(number := given.get("round"), int):
        given["round"] = state.stages[part.stage - 1].rounds_before + number
    return screen, given


@cache
def _forms_kept_back(kind: str) -> frozenset[str]:
    """The forms of a format that it does not have as a stage, or that the whole tournament offers instead."""
    rules = KINDS[kind]
    forms = forms_of(rules.format).items()
    return frozenset(name for name, form in forms if form.action not in rules.actions and name != "result")


class PartHost(Host):
    """The front end, as the templates of a part's format see it."""

    def __init__(self, host: Host, state: Stages, part: Part) -> None:
        self._host, self._state, self._part = host, state, part
        self.who, self.now, self.player, self.site = host.who, host.now, host.player, host.site

    def may(self, action: str) -> bool:
        if action == "swap" and self._part.stage < len(self._state.stages):
            return False
        return action not in _forms_kept_back(self._part.kind) and self._host.may(action)

    def url(self, screen: str, **params: object) -> str:
        screen, params = address_in(self._state, self._part, screen, params)
        return self._host.url(screen, **params)

    def form(self, action: str, **fields: object) -> Form:
        return self._host.form(action, part=name_of(self._part), **fields)

    def allows(self, result: str) -> bool:
        return self._host.allows(result)

    def panel(self, place: str, **about: object) -> str:
        if "fixture" in about:
            about["fixture"] = self._part.key(str(about["fixture"]))
        return self._host.panel(place, **about)


@pass_context
def block_of(context: Context, page: Page, name: str, host: Host) -> Markup:
    """The HTML of one block of a screen, which is empty if the screen has none of that name."""
    # The next step is in the format's own frame, and all other blocks are in the screen's template.
    frames = {"outer_frame" if name == "next" else "frame": _ONE_BLOCK}
    template = context.environment.get_template(page.template)
    return Markup(template.render({**page.context, **frames}, host=host, wanted=name))


class Held(NamedTuple):
    """A screen of one part, from which a template of the whole tournament takes the blocks that it needs."""

    state: Stages
    part: Part
    page: Page

    @pass_context
    def block(self, context: Context, name: str) -> Markup:
        return block_of(context, self.page, name, PartHost(context["host"], self.state, self.part))

    def given(self, **more: object) -> "Held":
        return self._replace(page=self.page.given(**more))


def held(record: Record[Stages], part: Part, screen: str, **params: object) -> Held:
    given = Fields({name: value for name, value in params.items() if value is not None})
    return holding(record, part, KITS[part.kind].page(as_record(record, part), screen, given))


def holding(record: Record[Stages], part: Part, page: Page) -> Held:
    """A part's page, which finds its games in the whole tournament's timetable."""
    if record.timetable is None:
        return Held(record.state, part, page.given(places=None))
    from tiltyard.screens.timetable.places import Places  # most tournaments have no timetable

    return Held(record.state, part, page.given(places=Places(record, part.key)))
