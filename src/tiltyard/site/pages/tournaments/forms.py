"""The site's own forms on a tournament's pages, as the actions they ask for."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from tiltyard.core.format import Action, Leave
from tiltyard.core.refusal import Refusal
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Request
from tiltyard.site.games.online.actions import AddTimeToAll
from tiltyard.site.games.online.controls import control_in
from tiltyard.site.games.recorded.actions import Attach
from tiltyard.site.games.recorded.pool import with_pool
from tiltyard.site.market.buying import Buy, purchase_in
from tiltyard.site.models import Title
from tiltyard.site.tournaments.addresses import SetAddress
from tiltyard.site.tournaments.appeals import Appeal, Uphold, WithdrawAppeal
from tiltyard.site.tournaments.joining import Join
from tiltyard.site.tournaments.links import AcceptLink, DeclineLink, Link, LinkNamesakes
from tiltyard.site.tournaments.management import Appoint, Cancel, Options, SetOptions
from tiltyard.site.tournaments.messaging import Announce, Retract, Send
from tiltyard.site.tournaments.reports import Confirm, Dispute, Report
from tiltyard.site.tournaments.sharing import RenewLink, SetAudience, read_audience
from tiltyard.site.tournaments.visit import STAFF, Visit
from tiltyard.words.translation import N_


class Form(NamedTuple):
    asks: type[Action]
    read: Callable[[Visit, Fields], Action]
    done: str = ""
    """What to say afterwards, unless the page shows it."""
    then: str | None = None
    """The page to show, if not the same one."""


def options_from(fields: Fields) -> Options:
    flags = {name: name in fields for name in ("rated", "open_entry", "players_report", "market")}
    title = fields.number("title")
    # The clock's fields are hidden, but still sent, for a game that cannot be played here.
    clock = control_in(fields) if Title.objects.filter(pk=title or 0).exclude(plays="").exists() else None
    return Options(
        title, description=fields["description"], limit=fields.number("limit"), clock=clock, **flags
    )


def leaving(visit: Visit) -> Leave:
    if visit.player is None:
        raise Refusal("entry.none")
    return Leave(visit.player)


def _appoint(visit: Visit, fields: Fields) -> Action:
    return Appoint(fields["member"], {role.value: role for role in STAFF}.get(fields["role"]))


FORMS: Mapping[str, Form] = {
    "join": Form(Join, lambda visit, f: Join(f["address"]), N_("You are in.")),
    "leave": Form(Leave, lambda visit, f: leaving(visit), N_("You have left the tournament.")),
    "report": Form(Report, lambda visit, f: Report(f["fixture"], f.text("result"), f["link"].strip())),
    "confirm": Form(Confirm, lambda visit, f: Confirm(f["fixture"], f["result"]), N_("Confirmed.")),
    "dispute": Form(
        Dispute,
        lambda visit, f: Dispute(f["fixture"], f["result"], f["comment"]),
        N_("Your dispute has been passed on, to be decided."),
    ),
    "link": Form(Link, lambda visit, f: Link(f.needed("player"), f.text("member"))),
    "link_namesakes": Form(LinkNamesakes, lambda visit, f: LinkNamesakes()),
    "accept_link": Form(AcceptLink, lambda visit, f: AcceptLink(f.number("player")), N_("You are in.")),
    "decline_link": Form(
        DeclineLink,
        lambda visit, f: DeclineLink(),
        N_("Declined. That player's games do not count for you."),
    ),
    "appeal": Form(
        Appeal,
        lambda visit, f: Appeal(f["fixture"], f["result"], f["comment"]),
        N_("You have appealed."),
    ),
    "withdraw_appeal": Form(
        WithdrawAppeal, lambda visit, f: WithdrawAppeal(f["fixture"]), N_("The result stands.")
    ),
    "uphold": Form(Uphold, lambda visit, f: Uphold(f["fixture"]), N_("The players have been told.")),
    "options": Form(SetOptions, lambda visit, f: SetOptions(options_from(f)), N_("Saved.")),
    "audience": Form(SetAudience, lambda visit, f: SetAudience(read_audience(f["audience"])), N_("Saved.")),
    "new_link": Form(
        RenewLink,
        lambda visit, f: RenewLink(),
        N_("The tournament has a new link. The old one no longer works."),
    ),
    "appoint": Form(Appoint, _appoint, N_("Saved.")),
    "cancel": Form(Cancel, lambda visit, f: Cancel("undo" not in f), N_("The players have been told.")),
    "address": Form(SetAddress, lambda visit, f: SetAddress(f["address"]), N_("Saved.")),
    "add_time": Form(
        AddTimeToAll, lambda visit, f: AddTimeToAll(f.needed("days")), N_("The players have been told.")
    ),
    "announce": Form(Announce, lambda visit, f: Announce(f["text"]), N_("Announced.")),
    "retract": Form(Retract, lambda visit, f: Retract(f.needed("announcement"))),
    "send": Form(Send, lambda visit, f: Send(f.needed("to"), f["text"]), N_("Sent.")),
    "attach_game": Form(Attach, lambda visit, f: Attach(f.needed("game")), N_("Saved.")),
    "buy": Form(Buy, lambda visit, f: purchase_in(f), then="market"),
}


def asked_by(visit: Visit, name: str) -> type[Action]:
    if (form := FORMS.get(name) or visit.live.kit.forms.get(name)) is None:
        raise Refusal("action.unknown")
    return form.asks


def request_for(visit: Visit, name: str, fields: Fields) -> Request:
    visit.check(asked_by(visit, name))  # before a long list is read
    if name in FORMS:
        form = FORMS[name]
        return Request(form.read(visit, fields), (form.then, {}) if form.then else None)
    record = visit.live.record
    return visit.live.kit.forms[name].read(record, with_pool(fields, started=record.state.started))
