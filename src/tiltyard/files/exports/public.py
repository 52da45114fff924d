"""The copy of a tournament that anybody may download. It holds only what the public screens show."""

from typing import Any

from tiltyard.core.info import TournamentInfo
from tiltyard.core.players import Player
from tiltyard.core.record import Record
from tiltyard.files.exports.layouts import layout_of
from tiltyard.words.translation import _

_NO_SEED = 0
"""The seed of a public copy. With the real one, an entrant could work out the draws to come."""


def public_copy(record: Record[Any]) -> Record[Any]:
    """The record with only the details that its layout lists as public, so a new detail starts private."""
    entrants, shown = set(record.state.entrants()), set(layout_of(record).public)
    if record.state.started:  # the screens then show the count that the player was seeded with
        shown.discard("games")
    in_history = {getattr(fact, "player", None) for step in record.steps for fact in step.facts}

    def as_shown(id_: int, player: Player) -> Player:
        if id_ in entrants:
            return Player(
                player.name, people=player.people, **{detail: getattr(player, detail) for detail in shown}
            )
        # The history names somebody who has left, but not everybody on a list whose entry was undone.
        return Player(player.name if id_ in in_history else _("Player {number}", number=id_))

    roster = {id_: as_shown(id_, player) for id_, player in record.roster.items()}
    event = TournamentInfo(record.event.name, record.event.place, start_date=record.event.start_date)
    copy = Record(record.kind, record.settings, _NO_SEED, event, roster, record.steps)
    copy.move_lists = record.move_lists
    return copy
