"""A pyramid whose clock and whose site are the test's."""

from datetime import UTC, datetime, timedelta

import pytest

from tiltyard.core.format import Arrive, Enter, RecordResult, Settle, Site
from tiltyard.core.info import TournamentInfo
from tiltyard.core.players import Player
from tiltyard.core.record import Record, Undo
from tiltyard.core.refusal import Refusal
from tiltyard.formats.pyramid.rules import actions
from tiltyard.formats.pyramid.rules.prospects import prospects
from tiltyard.formats.pyramid.rules.settings import PyramidSettings
from tiltyard.formats.pyramid.rules.tournament import Pyramid

START = datetime(2027, 1, 10, 12, tzinfo=UTC)


class Members(Site):
    def __init__(self):
        self.visits = {}

    def last_visits(self, players):
        return {player: self.visits[player] for player in players if player in self.visits}


class Club:
    def __init__(self, names="ABCDEFGHIJ", guests="", ratings=(), now=START, **settings):
        self.now, self.site = now, Members()
        self.record = Record(Pyramid, PyramidSettings(**settings), 0, TournamentInfo("Ladder"))
        self.site.visits = {id_: now for id_, name in enumerate(names, 1) if name not in guests}
        self.do(Enter(tuple(Player(name, dict(ratings).get(name)) for name in names)))

    @property
    def state(self):
        return self.record.state

    @property
    def order(self):
        return "".join(self.record.roster[player].name for player in self.state.ladder.order)

    def id(self, name):
        return next(id_ for id_, player in self.record.roster.items() if player.name == name)

    def do(self, action):
        change = self.record.decide(action, self.now, "tester", site=self.site)
        self.record.commit(change)
        self.notices = [notice.code for notice in change.notices]
        return change

    def refuses(self, action):
        before = self.record.version, vars(self.state.ladder.copy())
        with pytest.raises(Refusal) as refusal:
            self.do(action)
        assert (self.record.version, vars(self.state.ladder)) == before
        return refusal.value.code

    def until(self, when):
        """With the tick running all the while."""
        if isinstance(when, str):
            when = datetime.fromisoformat(when).replace(tzinfo=self.state.settings.zone)
        while (due := self.state.next_deadline()) and due <= when:
            self.now = max(self.now, due)
            assert self.do(Settle()).step
        self.now = when
        return self

    def days(self, count):
        return self.until(self.now + timedelta(days=count))

    def all_visit(self, but=""):
        self.site.visits |= {p: self.now for p in self.site.visits if self.record.roster[p].name not in but}
        return self

    def issue(self, pair, **more):
        return actions.Issue(self.id(pair[0]), self.id(pair[1]), **more)

    def challenge(self, pair, **more):
        self.do(self.issue(pair, **more))
        return self.state.ladder.last_number

    def status(self, number):
        challenge = self.state.challenge(number)
        return challenge.ending or challenge.status

    def finish(self, number, winner):
        """A tie without one."""
        self.do(actions.Accept(number))
        challenger = self.state.challenge(number).challenger
        first = "=" if not winner else "1-0" if self.id(winner) == challenger else "0-1"
        self.do(RecordResult(f"{number}.1", first))
        self.do(RecordResult(f"{number}.2", "="))
        return self

    def play(self, pair, winner):
        return self.finish(self.challenge(pair), winner)

    def arrive(self, name):
        was = next((id_ for id_, player in self.record.roster.items() if player.name == name), None)
        self.do(Arrive((Player(name),), was))
        self.site.visits[self.id(name)] = self.now
        return self

    def undo(self, step=None):
        self.do(Undo(step))
        return self

    def prospects(self, name):
        found = prospects(self.state, self.site, self.id(name), self.state.day_of(self.now))
        return {self.record.roster[prospect.player].name: prospect for prospect in found}

    def targets(self, name):
        return "".join(name for name, prospect in self.prospects(name).items() if not prospect.refusal)
