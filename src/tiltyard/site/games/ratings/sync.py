"""The ratings' subscribers: they rate a title's games again when a tournament changes some of them."""

from django.db.models import Min

from tiltyard.site.games.ratings import lists
from tiltyard.site.tournaments.hooks import Deletion, Update


def on_change(update: Update) -> None:
    for title, since in sorted(update.stale_ratings.items()):
        lists.rerate(title, since)


def on_deletion(deletion: Deletion) -> None:
    rated = deletion.games.filter(changes__isnull=False)
    stale = list(rated.values_list("rated_in").annotate(Min("played_at")).order_by("rated_in"))
    deletion.games.update(rated_in=None)
    for title, since in stale:
        lists.rerate(title, since)
