"""What the site adds to a format's screens."""

from collections.abc import Callable
from functools import partial

from django.conf import settings
from django.db.models import Count, Q
from django.urls import reverse

from tiltyard.core.format import Role
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.site.games.online.controls import control_as_fields
from tiltyard.site.games.recorded import pool
from tiltyard.site.games.recorded.tables import unattached
from tiltyard.site.models import (
    Account,
    Announcement,
    Attachment,
    Game,
    OnlineGame,
    Recorded,
    Title,
    Tournament,
)
from tiltyard.site.tournaments import appeals
from tiltyard.site.tournaments.alerts import alerts_for
from tiltyard.site.tournaments.invitations import waiting_invitations
from tiltyard.site.tournaments.joining import is_for_pairs, is_full, takes_entries
from tiltyard.site.tournaments.links import names_in, namesakes, request_of, requests_in
from tiltyard.site.tournaments.live import Live, Person
from tiltyard.site.tournaments.management import Options, may_change_rating
from tiltyard.site.tournaments.reports import next_games
from tiltyard.site.tournaments.tickets.duties import asked_of_staff
from tiltyard.site.tournaments.tickets.issuing import tickets_of
from tiltyard.site.tournaments.visit import Visit
from tiltyard.site.web.audiences import link_params
from tiltyard.site.web.qr_codes import qr_code


def _top(visit: Visit, screen: str) -> Page:
    """On the main screens, what the visitor should do or know now."""
    live, tournament = visit.live, visit.live.tournament
    main = screen in (*live.kit.main_screens, "pinned", "timetable")
    announcements = Announcement.objects.filter(tournament=live.id).select_related("author")
    context = {
        "tournament": tournament,
        "main": main,
        "endless": live.record.kind.endless,
        "by_mail": tournament.clock or live.kit.asks_mail_address,
        "takes_entries": takes_entries(live),
        "full": is_full(live),
        "for_pairs": is_for_pairs(live),
        "invitations": lambda: list(waiting_invitations(visit.member).filter(tournament=live.id)),
        "games": next_games(visit) if main and not tournament.cancelled else [],
        "duties": live.kit.staff_duties(live.record) if main and visit.is_staff else (),
        "asked": asked_of_staff(live) if main and visit.is_staff else None,
        "announcement": announcements.order_by("id").last() if main else None,
        "alerts": partial(alerts_for, live),
        "cases": appeals.pressing_cases(visit) if main else [],
        "called": partial(appeals.called_instead, live),
        "link_request": request_of(visit) if main and not visit.player else None,
    }
    return Page("tournaments/top.html", "", context)


def _tabs(visit: Visit, screen: str) -> Page:
    """The site's own tabs, each with the number of things that wait there."""
    live, account = visit.live, visit.account
    context = {
        "tournament": live.tournament,
        "screen": screen,
        "unread": account and account.received.filter(tournament=live.id, read=False).count(),
        "reported": 0,
        "contested": 0,
        "disputed": [],
        "has_tickets": visit.is_staff and tickets_of(live).exists(),
    }
    if visit.is_staff and not live.tournament.cancelled:
        games = Game.objects.filter(tournament=live.id)
        reports = games.filter(reported__isnull=False).aggregate(all=Count("id"), disputed=Count("objection"))
        context["reported"] = reports["all"]
        context["contested"] = reports["disputed"] + games.filter(appeal__isnull=False).count()
    if visit.is_staff and live.record.kind.records_scores:
        disputed = Recorded.objects.filter(tournament=live.id, disputed=True).order_by("id")
        context["disputed"] = list(disputed.values_list("id", flat=True))
    return Page("tournaments/tabs.html", "", context)


def _phase(visit: Visit, screen: str) -> Page:
    return Page("tournaments/phase.html", "", {})


def _settings(visit: Visit, screen: str) -> Page:
    live, options = visit.live, Options.of(visit.live.tournament)
    context = {
        "tournament": live.tournament,
        "staff": staff_of(live),
        "options": options,
        "clock": control_as_fields(options.clock),
        "titles": Title.objects.filter(
            Q(fewest__lte=live.record.kind.fewest_per_game, most__gte=live.record.kind.fewest_per_game)
            | Q(pk=live.tournament.title_id)
        ),
        "rates": may_change_rating(visit),
    }
    return Page("tournaments/settings.html", "", context)


def staff_of(live: Live) -> list[tuple[Account, Role]]:
    """The organisers and then the arbiters, each by name."""
    staff = Account.objects.filter(pk__in=live.staff).order_by("folded_name")
    return sorted(((one, live.staff[one.pk]) for one in staff), key=lambda row: row[1], reverse=True)


def _bottom(visit: Visit, screen: str) -> Page | None:
    if screen != "players" or not visit.is_staff:
        return None
    asked = requests_in(visit.live).filter(declined=False)
    context = {
        "players": names_in(visit.live, namesakes(visit.live)),
        "asked": names_in(visit.live, (Person.of(request.entry) for request in asked)),
    }
    return Page("tournaments/namesakes.html", "", context)


def _player(visit: Visit, screen: str, player: int) -> Page:
    live, people = visit.live, []
    for person in live.people([player]):
        account = Account.objects.filter(pk=live.links.get(person, 0)).first()
        asked = visit.is_staff and not account
        requests = requests_in(live).filter(entry=live.entries[person]) if asked else ()
        people.append((live.name_of(person), account, requests))
    return Page("tournaments/account.html", "", {"player": player, "people": people})


def _calendar(visit: Visit, screen: str, player: int) -> Page:
    return Page("tournaments/calendar.html", "", {"player": player})


def _game(visit: Visit, screen: str, fixture: str) -> Page | None:
    if visit.live.record.kind.has_title_pool:
        return _table(visit, fixture)
    if visit.live.tournament.clock is None:
        return None
    online = OnlineGame.objects.filter(game__tournament=visit.live.id, game__key=fixture).first()
    return Page("online/link.html", "", {"game": online}) if online else None


def _table(visit: Visit, key: str) -> Page | None:
    if (fixture := next((f for f in visit.live.record.state.fixtures() if f.key == key), None)) is None:
        return None
    context = {"key": key, "unattached": unattached(visit.live, fixture) if visit.is_staff else []}
    return Page("recorded/at_table.html", "", context)


def _played(visit: Visit, screen: str, game: str) -> Page | None:
    found = Attachment.objects.filter(tournament=visit.live.id, name=game, seen__isnull=False)
    attachment = found.select_related("recorded__game").first()
    return Page("recorded/link.html", "", {"row": attachment.recorded}) if attachment else None


def _pool(visit: Visit, screen: str, **about: object) -> Page:
    state = visit.live.record.state
    return pool.field(visit.account, state.pool, Fields(), started=state.started)


def _projector(visit: Visit, screen: str) -> Page:
    return Page("tournaments/code.html", "", address_and_code(visit.live.tournament))


def _share(visit: Visit, screen: str) -> Page:
    return Page("tournaments/share.html", "", address_and_code(visit.live.tournament))


def address_and_code(tournament: Tournament) -> dict[str, object]:
    address = settings.PUBLIC_URL + reverse("tournament", args=[tournament.pk], query=link_params(tournament))
    return {"address": address, "code": qr_code(address, address)}


PANELS: dict[str, Callable[..., Page | None]] = {
    "phase": _phase,
    "tabs": _tabs,
    "share": _share,
    "top": _top,
    "settings": _settings,
    "bottom": _bottom,
    "player": _player,
    "calendar": _calendar,
    "game": _game,
    "played": _played,
    "pool": _pool,
    "projector": _projector,
}
