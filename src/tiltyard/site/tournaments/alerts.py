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
    record, name = live.record, live.record.roster[player].name
    games = {g.fixture.key: g for g in record.state.games([player]) if g.open and not g.stuck}
    title, keys = _("{name}, you have a game", name=name), {key: key for key in games}
    if day := record.overview():
        slots = [slot for slot in day.of_player(player) if slot.fixture.key in games]
        if day.settings.queue:
            # A game that is put back and called again, or called to another court, is news again.
            keys = {s.fixture.key: f"{s.fixture.key} {s.court} {s.at}" for s in slots if s.court}
            title = _("{name}, your game is called", name=name)
        else:
            keys = {slot.fixture.key: slot.fixture.key for slot in slots} | keys  # the earliest first
    return [
        Alert(
            key=key,
            title=title,
            text=live.kit.own_game(record, games[game], player) if number < _MOST_WORDED else "",
        )
        for number, (game, key) in enumerate(keys.items())
    ]


def note_alerts(visit: Visit, step: Step | None, update: Update) -> None:
    """The alerts' subscriber. Pages that follow a pinned player ask for its alerts when this has changed."""
    live = visit.live
    if update.paired or (step and live.record.called_by(step)):
        Tournament.objects.filter(pk=live.id).update(last_alert=live.revision)
        live.tournament.last_alert = live.revision
