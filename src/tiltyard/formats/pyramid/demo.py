"""A club's ladder, a few months old."""

from datetime import timedelta

from tiltyard.core.format import RecordResult
from tiltyard.core.players import Player
from tiltyard.formats.pyramid.rules import actions
from tiltyard.formats.pyramid.rules.challenge import Terms
from tiltyard.formats.pyramid.rules.prospects import prospects
from tiltyard.formats.pyramid.rules.settings import PyramidSettings
from tiltyard.formats.pyramid.rules.tournament import Pyramid
from tiltyard.site.demo.stage import Stage
from tiltyard.site.models import Title
from tiltyard.site.tournaments.running import Options
from tiltyard.site.tournaments.surroundings import Surroundings
from tiltyard.site.tournaments.visit import visiting

_GUESTS = (Player("Walter Imhof", 1910), Player("Noor Siddiqui", 1740))
_TERMS = Terms(rated=True, days=3)


def play(stage: Stage) -> None:
    stage.days_ago(70)
    options = Options(Title.objects.get(name="Chess").pk, description="Play on any server, and report here.")
    ladder = stage.open(
        Pyramid.name, PyramidSettings(colours=True), "Club Pyramid", options, 20, guests=_GUESTS
    )
    with visiting(ladder, None) as (live, _nobody):
        own, newcomers = live.players[stage.player.pk], live.record.state.ladder.newcomers()
    others = stage.rng.sample([player for player in newcomers if player != own], len(newcomers) - 1)
    for player in (*others, own):
        stage.do(ladder, actions.TakeLastRank(player))
    for days in range(66, 5, -12):
        stage.days_ago(days)
        # The demo's player stops short of the top, and so has somebody left to challenge.
        for challenger in [own] * (days > 40) + stage.rng.sample(others, 4):
            _challenge(stage, ladder, challenger, accepted=True)
        stage.now += timedelta(days=5)
        for game, players in stage.open_games(ladder):
            stage.do(ladder, RecordResult(game.fixture.key, stage.result(players)))
    stage.days_ago(3)
    others = stage.rng.sample(others, 7)
    stage.do(ladder, actions.GoAway(others.pop(), 14))
    for place, challenger in enumerate(others):
        _challenge(stage, ladder, challenger, accepted=place < 3)
    with visiting(ladder, None) as (live, _nobody):
        present = live.record.state.ladder
        below = present.order[present.order.index(own) + 1 :]
    for challenger in below:
        if _challenge(stage, ladder, challenger, [own], accepted=False):
            break


def _challenge(
    stage: Stage, ladder: int, challenger: int, among: list[int] | None = None, *, accepted: bool
) -> bool:
    with visiting(ladder, None) as (live, _nobody):
        state = live.record.state
        found = prospects(state, Surroundings(live, {}), challenger, state.day_of(stage.now), among)
    usual = [p for p in found if not (p.refusal or p.by_bonus or p.protected_until)]
    if open_to := [p for p in usual if not (accepted and p.ahead)]:
        stage.do(
            ladder, actions.Issue(challenger, stage.rng.choice(open_to).player, _TERMS, accepted=accepted)
        )
    return bool(open_to)
