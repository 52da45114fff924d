"""The mail's subscriber: it tells members of the pairings, corrections and places that a write brought."""

from functools import partial

from tiltyard.core.facts import Removed, Withdrew
from tiltyard.core.format import Game
from tiltyard.core.record import Step
from tiltyard.screens.kit import Bulletin
from tiltyard.screens.timetable.appointments import moves
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Seat
from tiltyard.site.tournaments.hooks import Update
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.mailing import Words, accounts_of, mail, mail_others
from tiltyard.site.tournaments.visit import Visit
from tiltyard.words.figures import names
from tiltyard.words.translation import N_, _


def mail_news(visit: Visit, step: Step | None, update: Update) -> None:
    live = visit.live
    record, kit = live.record, live.kit
    pairings: dict[int, list[Words]] = {}
    for bulletin in (*_withdrawals(live, step), *kit.bulletins(record, step)) if step else ():
        for account in {
            *accounts_of(live, bulletin.players),
            *(live.staff.keys() - {visit.account and visit.account.pk} if bulletin.staff else ()),
        }:
            pairings.setdefault(account, []).append(bulletin.words)
    for game in (game for game in update.paired if game.fixture.key not in update.explained):
        for player in game.fixture.players:
            for account in accounts_of(live, [player]):
                pairings.setdefault(account, []).append(partial(kit.own_game, record, game, player))
    for player, words in moves(record, step).items() if step else ():
        for account in accounts_of(live, [player]):
            pairings.setdefault(account, [words])  # a new game's own words have its place already
    called_off = [row for row in update.called_off if row.key not in update.explained]
    for account in Seat.objects.filter(game__in=called_off).values_list("entry__account", flat=True):
        pairings.setdefault(account or 0, [lambda: _("Your game is off: the pairing was taken back.")])
    mail(
        live,
        Topic.PAIRINGS,
        {account: partial(_in_one, parts) for account, parts in pairings.items() if account},
    )
    told_otherwise = update.explained | {own.game.fixture.key for own in update.own_games}
    for game in (game for game in update.corrected if game.fixture.key not in told_otherwise):
        words = partial(_ruling, live, visit.name, game)
        mail_others(visit, Topic.RESULTS, accounts_of(live, game.fixture.players), words)
    for fact in step.facts if step else ():
        if isinstance(fact, Removed) and (pair := record.roster[fact.player]).people:
            left = partial(_, N_("{name} has taken {pair} off the list."), name=visit.name, pair=pair.name)
            mail_others(visit, Topic.NEWS, accounts_of(live, [fact.player]), left)
    for post_letters in update.letters:
        post_letters(visit)
    if placed := {account: rank for p, rank in update.placed.items() for account in accounts_of(live, [p])}:
        winners = record.state.winners()
        mail(
            live,
            Topic.RESULTS,
            {account: partial(_placing, live, rank, winners) for account, rank in placed.items()},
        )


def _withdrawals(live: Live, step: Step) -> list[Bulletin]:
    """The news of the withdrawals in a step.

    Opponents hear of one through their games, unless those stay open.
    """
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
