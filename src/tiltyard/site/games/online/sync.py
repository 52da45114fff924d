"""The online games' subscriber, which keeps a tournament's games in line with its fixtures."""

from django.urls import reverse

from tiltyard.core.clocks import DAY, Clocks
from tiltyard.site.games.online import letters
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Account, Game, OnlineGame
from tiltyard.site.models.online import control_from
from tiltyard.site.tournaments.hooks import Update
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.visit import Visit

State = OnlineGame.State
CHANGING = [field.name for field in OnlineGame._meta.fields if field.name not in ("id", "game", "created_at")]


def on_change(update: Update) -> None:
    """Start, stop and resume the games whose fixtures have changed."""
    live, games, now, tournament = update.live, update.games, update.now, update.live.tournament
    if tournament.clock is None or tournament.title is None:
        return
    held = OnlineGame.objects.filter(game__in=[row.pk for row, _game in games]).order_by("id")
    found = {online.game_id: online for online in held.select_for_update(no_key=True)}
    seated = {row.pk: [live.accounts.get(p) for p in game.fixture.players] for row, game in games if game}
    people = Account.objects.in_bulk(
        {
            *filter(None, (a for pair in seated.values() for a in pair)),
            *(a for o in found.values() for a in (o.first_id, o.second_id)),
        }
    )
    begun, resumed, stopped, taken_out, changed = [], [], [], [], []
    for row, game in games:
        row.tournament, online = tournament, found.get(row.pk)
        players = [
            people[account] for account in seated.get(row.pk, ()) if account and people[account].is_active
        ]
        wanted = row.status == Game.Status.OPEN and len(players) == 2 and not tournament.cancelled
        wanted &= game is not None and not game.elsewhere
        control = (game and game.clock) or control_from(tournament.clock)
        if online is None:
            if wanted:
                online = OnlineGame(
                    game=row,
                    title=tournament.title,
                    first=players[0],
                    second=players[1],
                    clock=list(control),
                    created_at=now,
                )
                online.run(Clocks.start(control, now), now)
                begun.append(online)
                update.explained.add(row.key)
            continue
        online.game, online.title = row, tournament.title
        before = online.state, online.hand_at, online.first_id, online.second_id
        online.first, online.second = (
            players if wanted else (people[online.first_id], people[online.second_id])
        )
        if wanted and online.state == State.ENDED and not online.hand_at:
            online.hand_at = now + DAY  # time for the correction that it was in the way of
            taken_out.append(online)
        elif wanted and online.state != State.PLAYING and not online.hand_at:
            online.clock = list(control)
            online.run(online.clocks.resumed(now), now)
            resumed.append(online)
        elif not wanted and online.state == State.PLAYING:
            decided = row.status == Game.Status.DECIDED
            online.stop(State.RULED if decided else State.VOID, row.result if decided else None, now)
            stopped.append(online)
        if before != (online.state, online.hand_at, online.first_id, online.second_id):
            online.revision += 1
            changed.append(online)
            update.explained.add(row.key)
    OnlineGame.objects.bulk_create(
        changed, update_conflicts=True, unique_fields=["id"], update_fields=CHANGING
    )
    OnlineGame.objects.bulk_create(begun)
    news: list[tuple[Topic, letters.Words, list[OnlineGame]]] = [
        (Topic.RESULTS, letters.outcome, [] if tournament.cancelled else stopped),
        (Topic.RESULTS, letters.taken_out, taken_out),
        (Topic.PAIRINGS, letters.going_on, resumed),
        (Topic.PAIRINGS, letters.beginning, begun),
    ]

    def post_letters(visit: Visit) -> None:
        for topic, words, concerned in news:
            letters.tell(topic, words, letters.both(concerned))

    update.letters.append(post_letters)


def in_play(live: Live, round_: int) -> dict[str, str]:
    """The addresses of a round's running games, by their fixtures' keys."""
    if live.tournament.clock is None:
        return {}
    running = OnlineGame.objects.filter(game__tournament=live.id, game__round=round_, state=State.PLAYING)
    return {key: reverse("game", args=[id_]) for key, id_ in running.values_list("game__key", "id")}
