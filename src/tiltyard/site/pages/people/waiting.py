"""A member's list of tasks: everything on the site that waits for them, or that they wait for."""

import logging
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from django.db.models import Count, F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone

from tiltyard.screens.kit import KITS
from tiltyard.site.games.online.offers import of_member
from tiltyard.site.games.online.playing import games
from tiltyard.site.games.recorded import tables
from tiltyard.site.games.recorded.disputes import to_decide
from tiltyard.site.models import Account, Game, OnlineGame, Phase, Seat, Tournament
from tiltyard.site.pages.administration.mailbox import held_up
from tiltyard.site.people.last_seen import ladders_of
from tiltyard.site.tournaments import appeals, links
from tiltyard.site.tournaments.live import opened
from tiltyard.site.web.audiences import Viewer, hidden_from
from tiltyard.site.web.members import member_of
from tiltyard.site.web.rendering import page
from tiltyard.words.clocks import time_left
from tiltyard.words.figures import listing
from tiltyard.words.translation import N_, _, ngettext

log = logging.getLogger(__name__)


class Task(NamedTuple):
    """One line of the list."""

    what: str
    tournament: str
    address: str
    mine: bool = True
    """Whether it is this member who has to do something, and not somebody else."""


def waiting_for(account: Account) -> list[Task]:
    at_tables = _tables(account)
    tasks = [
        *_mail_held_up(account),
        *_links(account),
        *_online(account),
        *_duties(account),
        *_reports(account),
        *_disputes(account),
        *at_tables.duties,
        *_games(account, at_tables.stuck),
        *_messages(account),
    ]
    return sorted(dict.fromkeys(tasks), key=lambda task: not task.mine)


def _mail_held_up(account: Account) -> list[Task]:
    """The administrator's task if mail is not going out, of which no mail could tell them."""
    if not (account.is_administrator and held_up().exists()):
        return []
    return [Task(_("The mail server is not taking the site's mail."), _("Mailbox"), reverse("mailbox"))]


def _links(account: Account) -> list[Task]:
    return [
        Task(
            _("Are you {name}? Accept or decline the link", name=request.entry.details["name"]),
            request.entry.tournament.name,
            reverse("tournament", args=[request.entry.tournament_id]),
        )
        for request in links.requests_to(account)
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
        words = _(what, opponent=game.players[1 - side].name, left=time_left((game.deadline or now) - now))
        where = game.game.tournament.name if game.game.tournament else game.title.name
        tasks.append(Task(words, where, reverse("game", args=[game.pk]), mine))
    return tasks


class _AtTables(NamedTuple):
    duties: list[Task]
    """What the member must decide as one of the staff."""
    stuck: dict[tuple[int, str], str]
    """Why the member's own table cannot play, by its tournament and its fixture's key."""


def _tables(account: Account) -> _AtTables:
    own = Q(pk__in=account.offices.values("tournament")) | Q(
        pk__in=account.entries.filter(rank=None).values("tournament")
    )
    found = _AtTables([], {})
    for tournament in tables.at_tables().filter(own, phase=Phase.RUNNING).values_list("id", flat=True):
        try:
            with opened(tournament) as live:
                record, home = live.record, reverse("tournament", args=[tournament])
                for duty in live.kit.staff_duties(record) if account.pk in live.staff else ():
                    address = f"{home}{duty.screen}/?{urlencode(duty.params)}"
                    found.duties.append(Task(duty.words, live.tournament.name, address))
                if player := live.players.get(account.pk):
                    for game in (game for game in record.state.games([player]) if game.stuck):
                        found.stuck[tournament, game.fixture.key] = live.kit.appointment(record, game, player)
        except Exception:  # one that is busy or damaged must not take its members' home page with it
            log.exception("Tournament %d could not be asked what waits", tournament)
    return found


def _games(account: Account, stuck: Mapping[tuple[int, str], str]) -> list[Task]:
    unplaced = account.entries.filter(rank=None)  # which passes over years of finished tournaments
    seats = Seat.objects.filter(
        entry__in=unplaced, game__status=Game.Status.OPEN, game__tournament__cancelled=False
    )
    seats = seats.filter(Q(game__online=None) | Q(game__online__state=OnlineGame.State.VOID))
    tasks = []
    for seat in (
        seats.select_related("entry", "game__tournament")
        .prefetch_related("game__seats__entry")
        .order_by("game")
    ):
        game = seat.game
        assert seat.entry
        assert game.tournament
        others = listing([other.name for other in game.seats.all() if other.pk != seat.pk])
        mine = game.objection is None and game.reporter != seat.entry.player
        if game.reported is None:
            what = N_("{occasion}: play {opponent}")
        elif mine:
            what = N_("{occasion}: confirm your result against {opponent}")
        else:
            what = N_("{occasion}: your result against {opponent} is not settled yet")
        address = reverse("tournament", args=[game.tournament_id])
        words = _(what, occasion=KITS[game.tournament.kind].occasion(game.round, game.key), opponent=others)
        if obstacle := stuck.get((game.tournament.pk, game.key)):
            words, mine = obstacle, False
        tasks.append(Task(words, game.tournament.name, address, mine))
    return tasks


def _duties(account: Account) -> list[Task]:
    tasks = []
    for tournament, player in ladders_of(account):
        address = reverse("tournament", args=[tournament])
        try:
            with opened(tournament) as live:
                duties = live.kit.duties(live.record, player)
                tasks += [Task(duty, live.tournament.name, address) for duty in duties]
        except Exception:  # one that is busy or damaged must not take its members' home page with it
            log.exception("Tournament %d could not be asked what waits", tournament)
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
        tasks[tournament] = Task(what, name, reverse("reports", args=[tournament]))
    return list(tasks.values())


def _disputes(account: Account) -> list[Task]:
    return [
        Task(
            _("A disputed game of {title} to decide", title=row.title.name),
            row.tournament.name if row.tournament else _("Game nights"),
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
