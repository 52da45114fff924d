"""The demo's pyramid, which is a few months old."""

from datetime import timedelta

from tiltyard.core.format import RecordResult
from tiltyard.core.players import Player
from tiltyard.formats.pyramid.rules import actions
from tiltyard.formats.pyramid.rules.challenge import Terms
from tiltyard.formats.pyramid.rules.prospects import prospects
from tiltyard.formats.pyramid.rules.settings import PyramidSettings
from tiltyard.formats.pyramid.rules.tournament import Pyramid
from tiltyard.site.demo.playing import Demo
from tiltyard.site.models import Title
from tiltyard.site.tournaments.management import Options
from tiltyard.site.tournaments.site_context import SiteContext
from tiltyard.site.tournaments.visit import visiting

_GUESTS = (Player("Walter Imhof", 1910), Player("Noor Siddiqui", 1740))
_TERMS = Terms(rated=True, days=3)


def play(demo: Demo) -> None:
    demo.days_ago(70)
    options = Options(Title.objects.get(name="Chess").pk, description="Play on any server, and report here.")
    ladder = demo.open(
        Pyramid.name, PyramidSettings(colours=True), "Club Pyramid", options, 20, guests=_GUESTS
    )
    with visiting(ladder, None) as (live, _nobody):
        own, newcomers = live.players[demo.player.pk], live.record.state.ladder.newcomers()
    others = demo.rng.sample([player for player in newcomers if player != own], len(newcomers) - 1)
    for player in (*others, own):
        demo.do(ladder, actions.TakeLastRank(player))
    for days in range(66, 5, -12):
        demo.days_ago(days)
        # The demo's player stops short of the top, and so has somebody left to challenge.
        for challenger in [own] * (days > 40) + demo.rng.sample(others, 4):
            _challenge(demo, ladder, challenger, accepted=True)
        demo.now += timedelta(days=5)
        for game, players in demo.open_games(ladder):
            demo.do(ladder, RecordResult(game.fixture.key, demo.result(players)))
    demo.days_ago(3)
    others = demo.rng.sample(others, 7)
    demo.do(ladder, actions.GoAway(others.pop(), 14))
    for place, challenger in enumerate(others):
        _challenge(demo, ladder, challenger, accepted=place < 3)
    with visiting(ladder, None) as (live, _nobody):
        present = live.record.state.ladder
        below = present.order[present.order.index(own) + 1 :]
    for challenger in below:
        if _challenge(demo, ladder, challenger, [own], accepted=False):
            break


def _challenge(
    demo: Demo, ladder: int, challenger: int, among: list[int] | None = None, *, accepted: bool
) -> bool:
    with visiting(ladder, None) as (live, _nobody):
        state = live.record.state
        found = prospects(state, SiteContext(live, {}), challenger, state.day_of(demo.now), among)
    usual = [p for p in found if not (p.refusal or p.by_bonus or p.protected_until)]
    if open_to := [p for p in usual if not (accepted and p.ahead)]:
        demo.do(ladder, actions.Issue(challenger, demo.rng.choice(open_to).player, _TERMS, accepted=accepted))
    return bool(open_to)
