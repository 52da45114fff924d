"""A tournament's pool, picked from the site's titles."""

from collections.abc import Sequence

from tiltyard.core import scored
from tiltyard.core.players import alphabetical, folded
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.site.models import Account, Formula, Title
from tiltyard.words.titles import title_line


def in_pool(title: Title, pool: Sequence[scored.Title] = ()) -> scored.Title:
    """A title as a pool holds it. One that is in the pool already stays as it went in."""
    new = scored.Title(title.name, title.fewest, title.most, title.low_wins)
    return next((one for one in pool if folded(one.name) == folded(title.name)), new)


def field(
    member: Account | None, pool: Sequence[scored.Title], typed: Fields, *, started: bool = False
) -> Page:
    """The form's tick boxes for a pool.

    They are the site's titles and the pool's others, each with the line that the format reads.
    """
    titles = {in_pool(title, pool) for title in Title.objects.all()} | {*pool}
    context = {
        "ticks": [(one, title_line(one)) for one in sorted(titles, key=lambda one: alphabetical(one.name))],
        "chosen": {*map(title_line, pool), *_ticked(typed)},
        "started": started,
        "adds": member is not None and member.is_administrator,
    }
    return Page("recorded/pool.html", "", context)


def _ticked(fields: Fields) -> list[str]:
    return [line for name, line in fields.items() if name.startswith("pool-")]


def with_pool(fields: Fields, *, started: bool = False) -> Fields:
    """A form's fields with the ticked titles as the format reads them.

    Until the start they also get the site's rating formula, which is frozen then.
    """
    if "pool" not in fields:
        return fields
    given = {"titles": "\n".join(_ticked(fields))}
    k, d, w = Formula.current()
    return Fields({**fields, **given, **({} if started else {"k": k, "d": d, "w": w / 10})}, fields.attached)
