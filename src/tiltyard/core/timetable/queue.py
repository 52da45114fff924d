"""The queue: a result frees a court, and the next game whose players are free and rested is called to it."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from tiltyard.core.format import Fact
from tiltyard.core.planned_games import PlannedGame, Status
from tiltyard.core.timetable import facts
from tiltyard.core.timetable.overview import Overview


def following(before: Overview | None, day: Overview, now: datetime) -> list[Fact]:
    """The facts that follow from a change: games that ended, calls that no longer hold, and new calls."""
    timetable, made = day.timetable.copy(), list[Fact]()
    for fact in (*_ended(before, day, now), *_lapsed(day)):
        timetable.apply(fact)
        made.append(fact)
    return [*made, *_calls(day.with_timetable(timetable), now)]


def _ended(before: Overview | None, day: Overview, now: datetime) -> Iterator[facts.GameEnded]:
    ready = {game.name for game in before.planned if game.status is Status.READY} if before else set()
    for game in day.planned:
        if game.name in ready and game.status is Status.PLAYED:
            yield facts.GameEnded(game.name, game.fixture.players, now)
        elif game.name in ready and game.done and game.name in day.timetable.bookings:
            yield facts.GameEnded(game.name, (), now)


def _lapsed(day: Overview) -> Iterator[facts.Booked]:
    """Drop each call whose game, players or court have changed. Of two that clash, the later holds."""
    timetable, games = day.timetable, {game.name: game for game in day.planned}
    courts, taken, dropped = set(day.settings.courts), set[str | int](), []
    for booking in sorted(timetable.bookings.values(), key=lambda booking: booking.at)[::-1]:
        game = games.get(booking.game)
        if game and game.done:
            continue
        own: tuple[str | int, ...] = (booking.court, *timetable.called[booking.game])
        same = game and game.status is Status.READY and set(game.fixture.players) == set(own[1:])
        if same and booking.court in courts and taken.isdisjoint(own):
            taken.update(own)
        else:
            dropped.append(booking.game)
    if dropped:
        yield facts.Booked((), tuple(dropped))


def _calls(day: Overview, now: datetime) -> Iterator[Fact]:
    timetable, rest = day.timetable, timedelta(minutes=day.settings.rest)
    bookings, passed = timetable.bookings, timetable.skipped | timetable.put_back
    ready = [game for game in day.planned if game.status is Status.READY]
    busy = {player for game in ready if game.name in bookings for player in game.fixture.players}
    taken = {bookings[game.name].court for game in ready if game.name in bookings}
    free = [court for court in timetable.open_courts if court not in taken]
    resting: list[tuple[datetime, PlannedGame]] = []
    courts = set(timetable.open_courts)
    # Who needs one court goes first, and then a match that has begun.
    for game in sorted(ready, key=lambda game: (game.own_court not in courts, not game.continues)):
        players = game.fixture.players
        if not free:
            break
        if game.name in bookings or game.name in passed or not busy.isdisjoint(players):
            continue
        if game.own_court in courts and game.own_court not in free:
            continue
        ended = [timetable.last_ended[player] for player in players if player in timetable.last_ended]
        if rest and ended and max(ended) + rest > now:
            resting.append((max(ended) + rest, game))
            continue
        before = bookings.get(game.continues)
        liked = (game.own_court, before.court if before else "", free[0])
        free.remove(court := next(one for one in liked if one in free))
        busy.update(players)
        yield facts.GameCalled(game.name, players, court, now)
    rested = (at for at, game in resting if free and busy.isdisjoint(game.fixture.players))
    if (due := min(rested, default=None)) != timetable.call_due:
        yield facts.CallDue(due)
