"""The check of a whole site. It works out all that is derived and compares it, and writes nothing."""

from collections.abc import Iterator

from tiltyard.site.games.recorded import checking as check_recorded
from tiltyard.site.market import checking as check_market
from tiltyard.site.models import Game, Rating, Tournament
from tiltyard.site.upkeep import check_games, check_ratings, check_records
from tiltyard.site.upkeep.differences import at, cause_of
from tiltyard.words.translation import N_, _

_PARTS = {
    N_("Tournaments"): check_records,
    N_("Games played on the site"): check_games,
    N_("Recorded games"): check_recorded,
    N_("Ratings"): check_ratings,
    N_("The ledger"): check_market,
}


def disagreements() -> Iterator[str]:
    """A sentence for each disagreement. While the site runs, it needs `schema.snapshot` around it."""
    for name, part in _PARTS.items():
        try:
            yield from part.disagreements()
        except Exception as error:  # damage can take any form, and the other parts are still to be checked
            yield at(
                _(name),
                _("the check stopped at something that it cannot read. {cause}", cause=cause_of(error)),
            )


def extent() -> str:
    return _(
        "Tournaments checked: {tournaments}. Games: {games}. Ratings: {ratings}.",
        tournaments=Tournament.objects.count(),
        games=Game.objects.exclude(status=Game.Status.VOID).count(),
        ratings=Rating.objects.count(),
    )
