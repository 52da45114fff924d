"""The state of a pyramid, built from its facts. Facts come from files too, so each is checked."""

import re
from datetime import date, datetime
from itertools import chain

from tiltyard.core.format import DetailsChanged, Fact
from tiltyard.core.players import Roster, check_text
from tiltyard.core.refusal import Refusal, require
from tiltyard.core.sports.changes import check_change, check_stored
from tiltyard.formats.pyramid.rules import facts
from tiltyard.formats.pyramid.rules.challenge import Challenge
from tiltyard.formats.pyramid.rules.ladder import Ladder
from tiltyard.formats.pyramid.rules.past import Past
from tiltyard.formats.pyramid.rules.periods import day_of
from tiltyard.formats.pyramid.rules.settings import PyramidSettings

MAX_LINK = 500
_KNOWN = (*facts.FACT_TYPES, DetailsChanged)


def check_link(link: str) -> None:
    check_text(link, MAX_LINK)
    if link and not re.fullmatch(r"https?://[^\s/@?#\\]+([/?#]\S*)?", link, re.IGNORECASE):
        raise Refusal("link.unreadable", text=link)


class PyramidState:
    def __init__(self, settings: PyramidSettings, roster: Roster) -> None:
        self.roster = roster
        self.ladder = Ladder(settings)
        self.past = Past()

    @property
    def settings(self) -> PyramidSettings:
        return self.ladder.settings

    def day_of(self, moment: datetime) -> date:
        return day_of(moment, self.settings.zone)

    def find(self, number: int) -> Challenge | None:
        return self.ladder.open.get(number) or self.past.ended.get(number)

    def challenge(self, number: int) -> Challenge:
        if (found := self.find(number)) is None:
            raise Refusal("challenge.unknown", number=number)
        return found

    def challenges_of(self, player: int) -> list[Challenge]:
        """A player's challenges: the ended ones in the order of their ending, and then the open ones."""
        over = [self.past.ended[number] for number in self.past.of_player.get(player, ())]
        return over + [challenge for challenge in self.ladder.open.values() if player in challenge.players]

    def check_change(self, settings: PyramidSettings) -> None:
        settings.check()
        challenges = chain(self.past.ended.values(), self.ladder.open.values())
        scores = (game.result for challenge in challenges for game in challenge.games if game)
        check_change(self.settings.sport, settings.sport, scores)

    def apply(self, fact: Fact) -> None:
        require(isinstance(fact, _KNOWN))
        if isinstance(fact, facts.Counted):
            check_link(fact.link)
            check_stored(self.settings.sport, fact.result)
        elif isinstance(fact, facts.PyramidChanged):
            self.check_change(fact.settings)
        require(all(player > 0 and player in self.roster for player in facts.players_in(fact)))
        if isinstance(fact, facts.OfChallenge) and fact.number in self.past.ended:
            self.past.amend(fact)
            return
        self.past.note(fact, self.ladder.order)
        if ended := self.ladder.apply(fact):
            self.past.add(ended, fact)
