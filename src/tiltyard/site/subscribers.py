"""The parts of the site that react to a tournament's writes, and the order in which they do.

The order is also that in which rows are locked, so that two writes cannot deadlock: the write path locks
the tournament, then come its games, then the titles whose ratings change, and last the wallets.
"""

from tiltyard.site.games.online import own_games
from tiltyard.site.games.online import sync as online
from tiltyard.site.games.online.actions import check_games_in_play
from tiltyard.site.games.ratings import sync as ratings
from tiltyard.site.games.recorded import sync as recorded
from tiltyard.site.market import sync as market
from tiltyard.site.tournaments import alerts, hooks, news
from tiltyard.site.webhooks.messages import queue_events


def subscribe() -> None:
    hooks.before_deciding[:] = [check_games_in_play]
    hooks.after_deciding[:] = [own_games.guard_decision]
    hooks.changed[:] = [online.on_change, recorded.on_change, ratings.on_change, market.on_change]
    hooks.accepted[:] = [news.mail_news, alerts.note_alerts, queue_events]
    hooks.deleting[:] = [own_games.on_deletion, recorded.on_deletion, ratings.on_deletion, market.on_deletion]
