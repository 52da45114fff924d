"""The `plans` command: the ways to run a knockout at tables, with no tournament."""

from contextlib import suppress

import click

from tiltyard.api.wording import worded
from tiltyard.cli import output
from tiltyard.core.refusal import Refusal
from tiltyard.formats.brackets.rules import plans as offered
from tiltyard.formats.brackets.rules.plan import MAX_ENTRANTS, plan_text, read_shape, read_sizes
from tiltyard.formats.brackets.words.plans import with_other_sizes
from tiltyard.words.translation import _


@click.command(help=_("List the plans of a knockout at tables for so many players."))
@click.argument("players", type=click.IntRange(2, MAX_ENTRANTS))
@click.option("--tables", required=True, metavar="SIZES", help=_("How many sit at a table: 4, 3-4 or 3,5."))
@click.option("--double", is_flag=True, help=_("Double elimination."))
@click.option("--count", is_flag=True, help=_("Print only the number of plans."))
@click.option(
    "--rounds", type=click.IntRange(1), metavar="N", help=_("Only plans of N rounds, with the final.")
)
@click.option("--byes/--no-byes", default=None, help=_("Only plans with byes, or only those without."))
@click.option("--first", metavar="TABLES", help=_("Only plans that begin with these tables, such as 4+4+3."))
@click.option(
    "--advance",
    type=click.IntRange(1),
    multiple=True,
    metavar="N",
    help=_("Only plans in which N go on from each table. Repeat it to allow others too."),
)
@click.option(
    "--limit",
    type=click.IntRange(1, 10_000),
    default=offered.PAGE,
    metavar="N",
    help=_("List the first N, instead of 200."),
)
@worded
def plans(
    players: int,
    tables: str,
    double: bool,
    count: bool,
    rounds: int | None,
    byes: bool | None,
    first: str | None,
    advance: tuple[int, ...],
    limit: int,
) -> None:
    sizes = read_sizes(tables)
    filters = offered.Filters(rounds, byes, read_shape(first) if first else (), advance)
    if count:
        click.echo(offered.count_plans(players, sizes, double, filters))
        return
    if players < sizes[0]:
        raise with_other_sizes(Refusal("plan.none", count=players), players, sizes, double)
    found, more = offered.first_page(players, sizes, double, filters, limit)
    numbers = list(range(1, len(found) + 1)) if filters == offered.ANY else []
    with suppress(Refusal):
        numbers += offered.numbers_of(found[len(numbers) :], players, sizes, double)
    width = len(str(max(numbers, default=1)))
    for at, plan in enumerate(found):
        click.echo(f"{numbers[at] if at < len(numbers) else '-':>{width}}  {plan_text(plan)}")
    if len(found) > 1 and filters == offered.ANY:
        default = plan_text(offered.default_plan(players, sizes, double))
        output.note([_("The default, as the fairest of the shortest, is {plan}.", plan=default)], "list")
    if len(numbers) < len(found):
        output.note([_("Those marked - are too far down the whole list to be numbered.")], "list")
    if more:
        output.note([_("There are more. Filter them, or raise --limit.")], "list")
    elif not found:
        output.note([_("No plan fits these filters.")], "list")
