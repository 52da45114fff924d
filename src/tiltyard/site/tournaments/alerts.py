"""What an open page alerts its player to: a game that has been paired, or called to its court."""

from typing import TypedDict

from tiltyard.core.record import Step
from tiltyard.site.models import Tournament
from tiltyard.site.tournaments.hooks import Update
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.visit import Visit
from tiltyard.words.translation import _

_MOST_WORDED = 3
"""A round robin may publish all of a player's games at once. An alert tells only of the next."""


class Alert(TypedDict):
    """One of a player's games. A page alerts once for each key."""

    key: str
    title: str
    text: str


def alerts_for(live: Live, player: int) -> list[Alert]:
    if live.tournament.cancelled or player not in live.entrants:
        return []
    record = live.record
    games = [game for game in record.state.games([player]) if game.open and not game.stuck]
    return [
        Alert(
            key=game.fixture.key,
            title=_("{name}, you have a game", name=record.roster[player].name),
            text=live.kit.appointment(record, game, player) if number < _MOST_WORDED else "",
        )
        for number, game in enumerate(games)
    ]


def note_alerts(visit: Visit, step: Step | None, update: Update) -> None:
    """The alerts' subscriber. Pages that follow a pinned player ask for its alerts when this has changed."""
    live = visit.live
    if update.paired:
        Tournament.objects.filter(pk=live.id).update(last_alert=live.revision)
        live.tournament.last_alert = live.revision
