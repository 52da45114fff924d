"""A member's list of tasks: everything on the site that waits for them, or that they wait for."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone

from tiltyard.core import format as rules
from tiltyard.core.sports.sport import CHESS, Sport
from tiltyard.formats.registry import FORMATS
from tiltyard.screens.kit import KITS, no_duties
from tiltyard.site.games.online.offers import of_member
from tiltyard.site.games.online.playing import games
from tiltyard.site.games.recorded.disputes import to_decide
from tiltyard.site.models import Account, Game, OnlineGame, Phase, Seat, Tournament
from tiltyard.site.pages.administration.mailbox import held_up
from tiltyard.site.people.last_seen import ladders_of
from tiltyard.site.tournaments import appeals, links
from tiltyard.site.tournaments.invitations import waiting_invitations
from tiltyard.site.tournaments.live import Live, opened
from tiltyard.site.web.audiences import Viewer, hidden_from
from tiltyard.site.web.members import member_of
from tiltyard.site.web.rendering import page
from tiltyard.words.clocks import time_left
from tiltyard.words.figures import listing
from tiltyard.words.translation import N_, _, ngettext

# How soon a task without a deadline should be done, which ranks it among moves that have a clock.
_NOW = timedelta(hours=1)  # a round is waiting for it
_SOON = timedelta(days=2)

log = logging.getLogger(__name__)


class Task(NamedTuple):
    """One line of the list."""

    what: str
    tournament: str
    address: str
    mine: bool = True
    """Whether it is this member who has to do something, and not somebody else."""
    within: timedelta = _SOON
    board: int | None = None
    sport: Sport = CHESS


def waiting_for(account: Account) -> list[Task]:
    """A member's tasks: their own before those that they wait for, and the most urgent first."""
    tasks = [
        *_games(account),
        *_mail_held_up(account),
        *_links(account),
        *_invitations(account),
        *_online(account),
        *_duties(account),
        *_reports(account),
        *_disputes(account),
        *_staff_duties(account),
        *_messages(account),
    ]
    return sorted(dict.fromkeys(tasks), key=lambda task: (not task.mine, task.within))


def _mail_held_up(account: Account) -> list[Task]:
    """The administrator's task if mail is not going out, of which no mail could tell them."""
    if not (account.is_administrator and held_up().exists()):
        return []
    return [Task(_("The mail server is not taking the site's mail."), _("Mailbox"), reverse("mailbox"))]


def _links(account: Account) -> list[Task]:
    return [
        Task(
            _("Are you {name}? Accept or decline the link", name=request.entry.name),
            request.entry.tournament.name,
            reverse("tournament", args=[request.entry.tournament_id]),
        )
        for request in links.requests_to(account)
    ]


def _invitations(account: Account) -> list[Task]:
    return [
        Task(
            _("{name} asks you to be their partner.", name=one.sender.name),
            one.tournament.name,
            reverse("tournament", args=[one.tournament_id]),
        )
        for one in waiting_invitations(account).filter(partner=account)
    ]


def _online(account: Account) -> list[Task]:
    """The member's online games and offers, those with the least time left first."""
    own = games().filter(of_member(account), state__in=(OnlineGame.State.PLAYING, OnlineGame.State.OFFERED))
    tasks, now = [], timezone.now()
    for game in own.order_by(F("deadline").asc(nulls_last=True), "id"):
        side = game.side_of(account) or 0
        if game.deadline is None:
            mine = game.offered_by_id != account.pk
            what = N_("{opponent} offers you a game") if mine else N_("You have offered {opponent} a game")
        else:
            mine = side == game.mover
            what = (
                N_("Your move against {opponent}: {left} left")
                if mine
                else N_("{opponent} is to move, and has {left} left")
            )
        left = game.deadline - now if game.deadline else _SOON
        words = _(what, opponent=game.players[1 - side].name, left=time_left(left))
        where = game.game.tournament.name if game.game.tournament else game.title.name
        tasks.append(Task(words, where, reverse("game", args=[game.pk]), mine, left))
    return tasks


def _staff_duties(account: Account) -> list[Task]:
    """What holds up a tournament until the member, as one of the staff, decides it."""
    running = Tournament.objects.filter(pk__in=account.offices.values("tournament"), phase=Phase.RUNNING)
    tasks = []
    for tournament, kind in running.order_by("id").values_list("id", "kind"):
        if KITS[kind].staff_duties is no_duties:  # which saves opening it
            continue
        with _skipped_on_failure(tournament), opened(tournament) as live:
            for duty in live.kit.staff_duties(live.record):
                address = reverse("screen", args=[tournament, duty.screen], query=dict(duty.params))
                tasks.append(Task(duty.words, live.tournament.name, address, within=_NOW))
    return tasks


@contextmanager
def _skipped_on_failure(tournament: int) -> Iterator[None]:
    """Keep a tournament that is busy or damaged from taking its members' home page with it."""
    try:
        yield
    except Exception:
        log.exception("Tournament %d could not be asked what waits", tournament)


def _games(account: Account) -> list[Task]:
    """The member's open games in tournaments, other than online ones, the latest to be paired first."""
    unplaced = account.entries.filter(rank=None)  # which passes over years of finished tournaments
    seats = Seat.objects.filter(
        entry__in=unplaced, game__status=Game.Status.OPEN, game__tournament__cancelled=False
    )
    seats = seats.filter(Q(game__online=None) | Q(game__online__state=OnlineGame.State.VOID))
    seats = seats.select_related("entry", "game__tournament").prefetch_related("game__seats__entry")
    by_tournament: dict[tuple[int, int], list[Seat]] = {}
    for seat in seats.order_by("-game"):
        assert seat.entry
        by_tournament.setdefault((seat.entry.tournament_id, seat.entry.player), []).insert(0, seat)
    tasks: list[Task] = []
    for (tournament, player), own in by_tournament.items():
        found = {seat.game.key: _game(seat, player) for seat in own}
        if unreported := {seat.game.key for seat in own if seat.game.reported is None}:
            with _skipped_on_failure(tournament), opened(tournament) as live:
                for game in live.record.state.games([player]):
                    if game.open and (key := game.fixture.key) in unreported:
                        found[key] = _with_appointment(found[key], live, game, player)
        tasks += found.values()
    return tasks


def _game(seat: Seat, player: int) -> Task:
    """A game as a task, as far as the tables know it."""
    game, tournament = seat.game, seat.game.tournament
    assert tournament
    others = listing(seat.opponents())
    mine = game.objection is None and game.reporter != player
    if game.reported is None:
        what = N_("{occasion}: play {opponent}")
    elif mine:
        what = N_("{occasion}: confirm your result against {opponent}")
    else:
        what = N_("{occasion}: your result against {opponent} is not settled yet")
    words = _(what, occasion=KITS[tournament.kind].occasion(game.round, game.key), opponent=others)
    within = _SOON if FORMATS[tournament.kind].endless else _NOW  # a ladder has no round that waits
    return Task(words, tournament.name, reverse("tournament", args=[tournament.pk]), mine, within)


def _with_appointment(task: Task, live: Live, game: rules.Game, player: int) -> Task:
    """The same task with what only the record knows: the board, the colour, or why it cannot be played."""
    kind = live.record.kind
    return task._replace(
        what=live.kit.own_game(live.record, game, player),
        mine=task.mine and not game.stuck,
        board=None if kind.endless or kind.records_scores or live.record.timetable else game.fixture.board,
        sport=live.record.state.sport,
    )


def _duties(account: Account) -> list[Task]:
    tasks = []
    for tournament, player in ladders_of(account):
        address = reverse("tournament", args=[tournament])
        with _skipped_on_failure(tournament), opened(tournament) as live:
            duties = live.kit.duties(live.record, player)
            tasks += [Task(duty, live.tournament.name, address) for duty in duties]
    return tasks


def _reports(account: Account) -> list[Task]:
    def counted(games: QuerySet[Game]) -> list[tuple[int, str, int]]:
        return list(
            games.values_list("tournament", "tournament__name").annotate(Count("id")).order_by("tournament")
        )

    tasks = {}
    unanswered = Game.objects.filter(
        tournament__staff__account=account,
        tournament__cancelled=False,
        reported__isnull=False,
        objection=None,
    )
    for tournament, name, count in counted(unanswered):
        what = ngettext(
            "{count} reported result is not confirmed", "{count} reported results are not confirmed", count
        )
        tasks[tournament] = Task(what, name, reverse("reports", args=[tournament]), mine=False)
    for tournament, name, count in counted(appeals.to_decide(account)):
        what = ngettext("{count} disputed result to decide", "{count} disputed results to decide", count)
        tasks[tournament] = Task(what, name, reverse("reports", args=[tournament]), within=_NOW)
    return list(tasks.values())


def _disputes(account: Account) -> list[Task]:
    return [
        Task(
            _("A disputed game of {title} to decide", title=row.title.name),
            row.tournament.name if row.tournament else _("Recorded scores"),
            reverse("played", args=[row.pk]),
        )
        for row in to_decide(account)
    ]


def _messages(account: Account) -> list[Task]:
    counts = (
        account.received.filter(read=False)
        .exclude(tournament__in=hidden_from(Viewer(account)))
        .values_list("tournament", "tournament__name")
        .annotate(Count("id"))
    )
    return [
        Task(
            ngettext("{count} new message", "{count} new messages", count),
            name,
            reverse("messages", args=[tournament]),
        )
        for tournament, name, count in counts.order_by("tournament")
    ]


def waiting(request: HttpRequest) -> HttpResponse:
    member = member_of(request)
    own = Q(pk__in=member.entries.filter(listed=True, rank=None).values("tournament")) | Q(
        pk__in=member.offices.values("tournament")
    )
    under_way = Tournament.objects.filter(own, phase__in=(Phase.REGISTRATION, Phase.RUNNING))
    context = {"tasks": waiting_for(member), "tournaments": under_way.select_related("title").order_by("-id")}
    return page(request, "people/waiting.html", context)
