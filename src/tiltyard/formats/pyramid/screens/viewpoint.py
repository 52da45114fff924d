"""A ladder as one reader sees it: from which player's position, and whom the reader may act for."""

from functools import cached_property

from tiltyard.core.refusal import Refusal
from tiltyard.formats.pyramid.rules.attendance import holiday_left
from tiltyard.formats.pyramid.rules.challenge import Challenge, Status
from tiltyard.formats.pyramid.rules.challenging import can_play_here
from tiltyard.formats.pyramid.rules.prospects import (
    Prospect,
    first_opponents,
    prospects,
    shown_ratings,
    why_cannot_challenge,
)
from tiltyard.formats.pyramid.rules.tournament import Pyramid
from tiltyard.screens.host import Host
from tiltyard.words.refusals import sentence

_SUGGESTED = 5


class Viewpoint:
    def __init__(self, state: Pyramid, chosen: int | None, host: Host) -> None:
        self.state, self.ladder, self.host = state, state.ladder, host
        self.chosen = chosen if chosen in self.ladder.members and chosen != host.player else None
        """Another player, from whose position the reader has asked to see the ladder."""
        self.player = self.chosen or host.player
        self.warden = host.may("rank")
        self.today = state.day_of(host.now)
        self.ranks = self.ladder.ranks()

    def acts_for(self, player: int | None) -> bool:
        return player is not None and (
            self.warden or (player == self.host.player and self.host.may("accept"))
        )

    def url(self, screen: str, **params: object) -> str:
        return self.host.url(screen, **params, **{"as": self.chosen})

    @cached_property
    def prospects(self) -> dict[int, Prospect]:
        return self.prospects_of(self.player) if self.player else {}

    def prospects_of(self, player: int) -> dict[int, Prospect]:
        return {p.player: p for p in prospects(self.state, self.host.site, player, self.today)}

    def targets(self, player: int) -> list[Prospect]:
        found = self.prospects if player == self.player else self.prospects_of(player)
        return [prospect for prospect in found.values() if not prospect.refusal]

    def first_opponents(self, player: int) -> list[Prospect]:
        return first_opponents(self.targets(player), _SUGGESTED)

    def why_cannot_challenge(self, player: int) -> str:
        return self.in_words(why_cannot_challenge(self.state, player, self.today))

    def in_words(self, refusal: Refusal | None) -> str:
        return sentence(refusal, self.state.roster) if refusal else ""

    def rating(self, player: int) -> int | None:
        return shown_ratings(self.state, self.host.site, [player])[player]

    def has_choice_of_place(self, challenger: int, defender: int) -> bool:
        return can_play_here(self.host.site, (challenger, defender))

    def holiday_left(self, player: int) -> int:
        return holiday_left(self.ladder.members[player], self.today.year)

    def open_for(self, player: int) -> list[Challenge]:
        """A player's open challenges, beginning with those that they have to answer."""
        own = [challenge for challenge in self.ladder.open.values() if player in challenge.players]
        return sorted(
            own, key=lambda c: not (c.defender == player and c.status in (Status.READY, Status.OFFERED))
        )
