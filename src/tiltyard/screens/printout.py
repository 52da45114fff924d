"""A tournament as a page that stands alone, to print where no front end shows it."""

from datetime import datetime
from functools import cache
from typing import Any

from jinja2 import Template
from markupsafe import Markup

from tiltyard.core.record import Record
from tiltyard.files.exports.views import chosen_sheet
from tiltyard.screens.assets import static_file, styles, template_loader
from tiltyard.screens.fields import Fields
from tiltyard.screens.host import Form, Host
from tiltyard.screens.kit import KITS
from tiltyard.screens.page import Page
from tiltyard.screens.templating import environment


class _Paper(Host):
    """The host of a printed page, which offers no form and has no links."""

    def __init__(self, now: datetime) -> None:
        self.who, self.now = "", now

    def may(self, action: str) -> bool:
        return False

    def url(self, screen: str, **params: object) -> str:
        return "#"

    def form(self, action: str, **fields: object) -> Form:
        return Form({}, fields)


@cache
def _frame() -> Template:
    return environment(template_loader()).get_template("printout.html")


def printout(record: Record[Any], table: str | None, number: int | None, now: datetime) -> bytes:
    """A page to print: one table, or else how things stand, as a drawing if the format has one."""
    record, kit = record.without_birth_dates(), KITS[record.kind.name]
    page = kit.page(record, next(screen for screen in kit.main_screens if screen != "round"), Fields())
    if table is not None or number is not None:
        shown = chosen_sheet(record, table, number)
        page = Page("one_table.html", shown.title, {**page.context, "title": shown.title, "table": shown})
    css = "".join(static_file(name).read_text("utf-8") for name in (*styles(), "printout.css"))
    given = {"host": _Paper(now), "shown_page": page.template, "css": Markup(css)}
    return _frame().render({**page.context, **given}).encode()
