"""Every action, in any order, with time passing."""

from collections import Counter
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.formats.pyramid.ladders import Club
from tiltyard.core.format import Arrive, Enter, Leave, PostponeDeadlines, RecordResult, RecordVisits
from tiltyard.core.players import Player
from tiltyard.core.record import EditPlayer, Undo
from tiltyard.core.refusal import Refusal
from tiltyard.files.record.document import read_record, write_record
from tiltyard.formats.pyramid.rules import actions, facts
from tiltyard.formats.pyramid.rules.challenge import DECISIVE, Terms
from tiltyard.formats.pyramid.screens.news import bulletins
from tiltyard.words.history import describe_step
from tiltyard.words.refusals import sentence

PICK = st.integers(0, 500)
EARLIER = st.none() | st.integers(0, 45)
SEEN = Counter()


def pick(choices, number):
    choices = list(choices)
    return choices[number % len(choices)] if choices else 999


class Years(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        ratings = {"A": 1400, "D": 1600, "G": 2100}
        self.club = Club("ABCDEFG", "BF", ratings, zone=ZoneInfo("America/Santiago"), inactivity=40)
        self.club.site.plays = True
        self.checked = 1

    def tries(self, action):
        club = self.club
        before = vars(club.state.ladder.copy())
        try:
            change = club.do(action)
        except Refusal as refusal:
            self.was_harmless(refusal, before)
            return False
        if change.step:
            assert all(bulletin.words() for bulletin in bulletins(club.record, change.step))
            self.only_the_winner_moves(before["order"], change.step)
        club.until(club.now)
        return True

    def was_harmless(self, refusal, before):
        assert sentence(refusal, self.club.record.roster)
        assert not refusal.code.startswith("record.")
        assert vars(self.club.state.ladder) == before

    def only_the_winner_moves(self, before, step):
        """By a second reading of the rule, for a step whose one change of order is an ending."""
        endings = [fact for fact in step.facts if isinstance(fact, facts.Ended) and fact.how in DECISIVE]
        if len(endings) != 1:
            return
        (ended,), expected = endings, list(before)
        loser = ended.defender if ended.winner == ended.challenger else ended.challenger
        if ended.challenger not in expected:
            expected.append(ended.challenger)
        if ended.winner and expected.index(ended.winner) > expected.index(loser):
            expected.remove(ended.winner)
            expected.insert(expected.index(loser), ended.winner)
        ladder = self.club.state.ladder
        assert ladder.order == [player for player in expected if player in ladder.members]

    def player(self, number):
        return pick(self.club.record.roster, number)

    def open(self, number, *statuses):
        found = self.club.state.ladder.open
        return pick([n for n in found if found[n].status in statuses] or found, number)

    def day(self, earlier):
        return None if earlier is None else self.club.state.day_of(self.club.now) - timedelta(days=earlier)

    @precondition(lambda self: self.club.state.ladder.order)
    @rule(
        who=PICK,
        whom=PICK,
        terms=st.builds(Terms, st.booleans(), st.integers(1, 7), st.booleans()),
        lit=st.integers(0, 5),
    )
    def challenge(self, who, whom, terms, lit):
        challenger = pick(self.club.state.entrants(), who)
        seen = self.club.prospects(self.club.record.roster[challenger].name).values()
        target = pick([p for p in seen if lit and not p.refusal] or seen, whom)
        offered = any(c.players == (challenger, target.player) for c in self.club.state.ladder.offers())
        allowed = not target.refusal and not (offered and target.protected_until)
        assert self.tries(actions.Issue(challenger, target.player, terms)) == allowed

    @rule(who=PICK, up=st.integers(1, 2), earlier=EARLIER, accepted=st.booleans())
    def challenge_by_the_warden(self, who, up, earlier, accepted):
        order = self.club.state.ladder.order
        self.tries(
            actions.Issue(pick(order, who), pick(order, who - up), Terms(), self.day(earlier), accepted)
        )

    @rule(which=PICK, agreed=st.tuples(st.booleans(), st.booleans(), st.booleans()))
    def accept(self, which, agreed):
        self.tries(actions.Accept(self.open(which, "ready", "offered"), *agreed))

    @rule(
        which=PICK,
        results=st.lists(st.sampled_from(["1-0", "0-1", "=", "+:-", "-:-"]), min_size=2, max_size=2),
    )
    def play_a_set(self, which, results):
        number = self.open(which, "playing", "ready")
        self.tries(actions.Accept(number))
        for game, result in enumerate(results, 1):
            self.tries(RecordResult(f"{number}.{game}", result))

    @rule(which=PICK, result=st.sampled_from(["1-0", "0-1", "=", None]), earlier=EARLIER)
    def result_or_correction(self, which, result, earlier):
        key = pick([game.fixture.key for game in self.club.state.games()], which)
        self.tries(actions.RecordEarlier(str(key), result, on=self.day(earlier)))

    @rule(which=PICK, how=st.sampled_from([actions.Decline, actions.Withdraw]))
    def decline_or_withdraw(self, which, how):
        self.tries(how(self.open(which)))

    @rule(which=PICK, side=st.integers(0, 2), own=st.booleans())
    def give_up_or_rule(self, which, side, own):
        number = pick(range(1, self.club.state.ladder.last_number + 1), which)
        loser = (*found.players, None)[side] if (found := self.club.state.find(number)) else None
        self.tries(actions.GiveUp(loser, number) if own and loser else actions.Rule(number, loser))

    @rule(which=PICK, earlier=st.integers(0, 45))
    def redate(self, which, earlier):
        self.tries(
            actions.Redate(pick(range(1, self.club.state.ladder.last_number + 1), which), self.day(earlier))
        )

    @rule(name=st.sampled_from("ABCDEFGNM"), kind=st.sampled_from([Enter, actions.Introduce, Arrive]))
    def enter(self, name, kind):
        was = next((p for p, player in self.club.record.roster.items() if player.name == name), None)
        if (
            self.tries(Arrive((Player(name),), was) if kind is Arrive else kind((Player(name),)))
            and kind is Arrive
        ):
            self.club.site.visits[self.club.id(name)] = self.club.now

    @rule(who=PICK, how=st.sampled_from([Leave, actions.TakeLastRank, actions.ComeBack, actions.LeaveLater]))
    def come_or_go(self, who, how):
        self.tries(how(self.player(who)))

    @rule(
        who=PICK,
        figure=st.integers(0, 12),
        how=st.sampled_from([actions.GoAway, actions.Place, actions.LeaveLater]),
    )
    def holiday_rank_or_stay(self, who, figure, how):
        self.tries(how(self.player(who), False if how is actions.LeaveLater else figure))

    @rule(who=PICK, rating=st.integers(1000, 2400), inactivity=st.integers(14, 60))
    def edit(self, who, rating, inactivity):
        player = self.player(who)
        self.tries(EditPlayer(player, self.club.record.roster[player]._replace(rating=rating)))
        self.tries(actions.ChangeSettings(self.club.state.settings._replace(inactivity=inactivity)))

    @rule(who=PICK, linked=st.booleans())
    def visit_or_lose_the_account(self, who, linked):
        visits, player = self.club.site.visits, self.player(who)
        visits.update({player: self.club.now}) if linked else visits.pop(player, None)
        self.tries(RecordVisits((player,)))

    @rule(hours=st.sampled_from([5, 30, 170, 400, 750]), outage=st.booleans())
    def time_passes(self, hours, outage):
        club, then = self.club, self.club.now + timedelta(hours=hours)
        if outage:
            club.now, order = then, club.order
            self.tries(PostponeDeadlines(then + timedelta(days=1)))
            assert club.order == order
        club.until(then)

    @rule(back=st.integers(0, 6))
    def undo(self, back):
        steps = self.club.record.standing_steps()
        self.tries(Undo(steps[max(-len(steps), -1 - back)].number))

    @invariant()
    def the_ladder_is_sound(self):
        state = self.club.state
        ladder, sets = state.ladder, [c for c in state.ladder.open.values() if c.status != "offered"]
        assert [row.rank for row in state.standings()] == list(range(1, len(set(ladder.order)) + 1))
        assert set(ladder.order) <= ladder.members.keys()
        assert max(Counter(c.challenger for c in sets).values(), default=0) <= 1
        assert max(Counter(frozenset(c.players) for c in sets).values(), default=0) <= 1
        defending = Counter(c.defender for c in sets if c.status != "waiting")
        assert max(defending.values(), default=0) <= 1
        assert all(c.defender in defending and c.defender in ladder.order for c in sets)
        assert all(
            any(p in c.players for c in sets) for p, member in ladder.members.items() if member.leaving
        )
        assert all(
            n <= 30 for m in ladder.members.values() for n in Counter(d.year for d in m.holidays).values()
        )
        assert state.past.order_with() == ladder.order
        assert all(self.last_rank(p) == ladder.rank_of(p) for p in state.roster)

    def last_rank(self, player):
        return [None, *(rank for _day, rank in self.club.state.past.rank_history(player))][-1]

    def teardown(self):
        record = self.club.record
        again = read_record(write_record(record))
        assert vars(again.state.ladder) == vars(record.state.ladder)
        assert (again.state.past.ended, again.steps) == (record.state.past.ended, record.steps)
        assert all(describe_step(step, record.roster) for step in record.steps)
        SEEN.update(getattr(fact, "how", type(fact)) for step in record.steps for fact in step.facts)


@pytest.mark.slow
def test_any_history_keeps_the_invariants_and_reopens_to_the_same_ladder():
    chosen = settings(
        max_examples=600,
        stateful_step_count=70,
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Years, settings=chosen)
    rarer = {facts.Reordered, facts.Postponed, facts.Warned, facts.Gone, "silent", "finished"}
    assert rarer <= SEEN.keys()
