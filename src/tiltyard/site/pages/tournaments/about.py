"""The pages of a tournament that only the site has: about it, its reports, and one's messages."""

from functools import partial

from django.contrib import messages
from django.core.signing import BadSignature
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from tiltyard.core.format import Leave
from tiltyard.core.players import alphabetical
from tiltyard.core.refusal import Refusal
from tiltyard.screens.page import Page
from tiltyard.site.models import Account, Address, Announcement, Message
from tiltyard.site.pages.tournaments.panels import address_and_code, staff_of
from tiltyard.site.pages.tournaments.screens import page_in_frame
from tiltyard.site.tournaments import appeals
from tiltyard.site.tournaments.addresses import GOOD_FOR, SIGNER, ConfirmAddress, addresses_of
from tiltyard.site.tournaments.impartiality import accounts_behind
from tiltyard.site.tournaments.links import declinable, names_in, request_of
from tiltyard.site.tournaments.management import Options
from tiltyard.site.tournaments.messaging import reachable
from tiltyard.site.tournaments.reports import can_answer, reported_games
from tiltyard.site.tournaments.visit import Visit, visiting
from tiltyard.site.tournaments.writing import write
from tiltyard.site.web.rendering import page
from tiltyard.words.clocks import control_words
from tiltyard.words.translation import _

_SHOWN = 200


def about(request: HttpRequest, tournament: int) -> HttpResponse:
    return page_in_frame(request, tournament, "about", _about)


def reports(request: HttpRequest, tournament: int) -> HttpResponse:
    return page_in_frame(request, tournament, "reports", _reports)


def correspondence(request: HttpRequest, tournament: int) -> HttpResponse:
    chosen = request.GET.get("to", "")
    return page_in_frame(request, tournament, "messages", lambda visit: _messages(visit, chosen))


def confirm_address(request: HttpRequest, token: str) -> HttpResponse:
    """The page that confirms an address for a tournament's mail. The link is proof enough, on any device."""
    try:
        address = (
            Address.objects.filter(pk=SIGNER.unsign(token, GOOD_FOR))
            .select_related("account", "tournament")
            .get()
        )
    except (BadSignature, Address.DoesNotExist):
        raise Refusal("address.link") from None
    if request.method == "POST":
        with visiting(address.tournament_id, address.account) as visit:
            write(visit, ConfirmAddress(address.pk))
        messages.success(request, _("Confirmed. This tournament's mail now goes there."))
        return redirect("tournament", address.tournament_id)
    return page(request, "tournaments/address.html", {"address": address})


def _about(visit: Visit) -> Page:
    live = visit.live
    clock = Options.of(live.tournament).clock
    context = {
        "tournament": live.tournament,
        "announcements": Announcement.objects.filter(tournament=live.id)
        .select_related("author")
        .order_by("-id")[:_SHOWN],
        "staff": staff_of(live),
        "control": clock
        and (
            _("the days per move that a set's players agree on")
            if live.record.kind.players_agree_terms
            else control_words(clock)
        ),
        "addresses": visit.player and addresses_of(visit),
        "link_request": request_of(visit),
        "linked_to": names_in(live, declinable(visit)),
        "cases": appeals.own_cases(visit),
        "leaves": visit.may(Leave)
        and not live.record.kind.endless  # a ladder has ways of its own
        and visit.player in live.record.state.still_in()
        and visit.player not in live.record.state.winners()
        and not (live.record.state.finished or live.record.state.called_off),
    }
    return Page("tournaments/about.html", _("About"), context | address_and_code(live.tournament))


def _reports(visit: Visit) -> Page:
    if not visit.is_staff:
        raise Refusal("access.denied")
    context = {
        "waiting": reported_games(visit.live),
        "cases": [(case, appeals.may_decide(visit, case.row)) for case in appeals.under_appeal(visit.live)],
        "called": partial(appeals.called_instead, visit.live),
        "is_answerable": lambda row, players: can_answer(visit.live, set(players) - {row.reporter}),
        "is_reporter": lambda row: visit.member.pk in accounts_behind(visit.live, [row.reporter]),
    }
    return Page("tournaments/reports.html", _("Reported results"), context)


def _messages(visit: Visit, chosen: str) -> Page:
    live, member = visit.live, visit.member
    mine = Message.objects.filter(Q(sender=member) | Q(recipient=member), tournament=live.id)
    shown = list(mine.select_related("sender", "recipient").order_by("-id")[:_SHOWN])
    mine.filter(recipient=member, read=False).update(read=True)
    people = Account.objects.filter(pk__in=reachable(visit), is_active=True).only("name")
    answering = next((message.sender_id for message in shown if message.sender_id != member.pk), None)
    context = {
        "messages": shown,
        "people": sorted(people, key=lambda one: (live.staff.get(one.pk, "player"), alphabetical(one.name))),
        "chosen": chosen or str(answering),
    }
    return Page("tournaments/messages.html", _("Messages"), context)
