"""Who is mailed after a write, and what they read."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from django.urls import reverse

from tiltyard.core.facts import Withdrew
from tiltyard.core.format import Game
from tiltyard.core.record import Step
from tiltyard.screens.kit import Bulletin
from tiltyard.site.games.online import letters
from tiltyard.site.games.recorded import letters as recorded
from tiltyard.site.mail.outbox import Letter, Topic, post
from tiltyard.site.models import Seat
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.sync import GameChanges
from tiltyard.site.tournaments.visit import Visit
from tiltyard.words.figures import names
from tiltyard.words.translation import N_, _

Words = Callable[[], str]
"""A line for the subject, and after it any more of the body."""


def mail(
    live: Live,
    topic: Topic,
    accounts: Mapping[int, Words],
    page: str | None = "tournament",
    writer: int | None = None,
) -> None:
    """With no page, the tournament is being deleted, and the link leads home."""

    def letter(words: Words) -> Letter:
        event, text = live.record.event.name or _("Tournament"), words()
        subject = _("{event}: {news}", event=event[:80], news=text.partition("\n")[0].removesuffix("."))
        return Letter(
            subject, f"{event}\n\n{text}", reverse(page, args=[live.id]) if page else reverse("home")
        )

    post(
        topic,
        [(account, live.id, partial(letter, words)) for account, words in sorted(accounts.items())],
        writer,
    )


def mail_others(
    visit: Visit, topic: Topic, accounts: Iterable[int], words: Words, page: str = "tournament"
) -> None:
    """Nobody needs telling of what they did themselves."""
    own = visit.account.pk if visit.account else None
    # Announcements and rulings outlast their author's account. A message or a player's report does not.
    writer = own if topic is Topic.MESSAGES or (topic is Topic.RESULTS and visit.player) else None
    mail(visit.live, topic, {account: words for account in accounts if account != own}, page, writer)


def accounts_of(live: Live, players: Iterable[int]) -> list[int]:
    return [live.accounts[player] for player in players if player in live.accounts]


def tell(visit: Visit, step: Step | None, shift: GameChanges) -> None:
    live = visit.live
    record, kit = live.record, live.kit
    pairings: dict[int, list[Words]] = {}
    for bulletin in (*_withdrawals(live, step), *kit.bulletins(record, step)) if step else ():
        for account in {
            *accounts_of(live, bulletin.players),
            *(live.staff.keys() - {visit.account and visit.account.pk} if bulletin.staff else ()),
        }:
            pairings.setdefault(account, []).append(bulletin.words)
    for game in shift.fresh:
        for player in live.accounts.keys() & game.fixture.players:
            pairings.setdefault(live.accounts[player], []).append(
                partial(kit.appointment, record, game, player)
            )
    for account in Seat.objects.filter(game__in=shift.called_off).values_list("entry__account", flat=True):
        pairings.setdefault(account or 0, [lambda: _("Your game is off: the pairing was taken back.")])
    mail(
        live,
        Topic.PAIRINGS,
        {account: partial(_in_one, parts) for account, parts in pairings.items() if account},
    )
    for game in shift.ruled:
        words = partial(_ruling, live, visit.name, game)
        mail_others(visit, Topic.RESULTS, accounts_of(live, game.fixture.players), words)
    for topic, about, games in shift.online:
        letters.tell(topic, about, letters.both(games))
    recorded.tell(visit.name, visit.account.pk if visit.account else None, shift.recorded)
    mail(live, Topic.RESULTS, shift.buyers, "market")
    if placed := {live.accounts[p]: rank for p, rank in shift.placed.items() if p in live.accounts}:
        winners = record.state.winners()
        mail(
            live,
            Topic.RESULTS,
            {account: partial(_placing, live, rank, winners) for account, rank in placed.items()},
        )


def _withdrawals(live: Live, step: Step) -> list[Bulletin]:
    """Opponents hear of it through their games, unless those stay open."""
    record = live.record
    return [
        Bulletin(
            [
                fact.player,
                *(p for g in record.state.games([fact.player]) if g.open for p in g.fixture.players),
            ],
            partial(_, N_("{player} withdrew."), player=record.roster[fact.player].name),
            staff=True,
        )
        for fact in step.facts
        if isinstance(fact, Withdrew)
    ]


def _in_one(parts: list[Words]) -> str:
    return "\n".join(words() for words in parts)


def _ruling(live: Live, by: str, game: Game) -> str:
    if game.result is None:
        return _(
            "{occasion}: your result\n\n{name} has taken it away, so the game is open again.",
            occasion=live.kit.occasion(game.fixture.round, game.fixture.key),
            name=by,
        )
    verdict = live.kit.verdict(live.record, game)
    return _(
        "{occasion}: your result\n\n{name} has decided: {verdict}.",
        occasion=live.kit.occasion(game.fixture.round, game.fixture.key),
        name=by,
        verdict=verdict,
    )


def _placing(live: Live, rank: int, winners: list[int]) -> str:
    return _(
        "You finished in place {rank} of {count}.\n\nFirst place: {winners}.",
        rank=rank,
        count=len(live.entrants),
        winners=names(winners, live.record.roster),
    )
