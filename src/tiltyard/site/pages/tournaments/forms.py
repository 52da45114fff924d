"""The site's own forms on a tournament's pages, as the actions they ask for."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from tiltyard.core.format import Action, Leave
from tiltyard.core.refusal import Refusal
from tiltyard.screens.action_forms import request_from
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import form_named
from tiltyard.screens.page import Request
from tiltyard.screens.score_forms import has_boxes, score_in
from tiltyard.site.games.online.actions import AddTimeToAll
from tiltyard.site.games.online.controls import control_in
from tiltyard.site.games.recorded.actions import Attach
from tiltyard.site.games.recorded.pool import with_pool
from tiltyard.site.market.buying import Buy, purchase_in
from tiltyard.site.models import Title
from tiltyard.site.tournaments.addresses import SetAddress
from tiltyard.site.tournaments.appeals import Appeal, Uphold, WithdrawAppeal
from tiltyard.site.tournaments.invitations import DeclinePartner
from tiltyard.site.tournaments.joining import Join
from tiltyard.site.tournaments.links import AcceptLink, DeclineLink, Link, LinkNamesakes
from tiltyard.site.tournaments.management import Appoint, Cancel, Options, SetOptions
from tiltyard.site.tournaments.messaging import Announce, Retract, Send
from tiltyard.site.tournaments.reports import Confirm, Dispute, Report
from tiltyard.site.tournaments.sharing import RenewLink, SetAudience, read_audience
from tiltyard.site.tournaments.tickets.applying import AdmitApplicants, DeclineApplicants
from tiltyard.site.tournaments.tickets.byes import DeclineBye
from tiltyard.site.tournaments.tickets.issuing import AddTicket, MakeTickets, RenewTicket, RevokeTicket
from tiltyard.site.tournaments.tickets.vouching import Vouch
from tiltyard.site.tournaments.visit import STAFF, Visit
from tiltyard.words.translation import N_


class SiteForm(NamedTuple):
    """A form for one of the site's own actions."""

    action: type[Action]
    done: str = ""
    """What to say afterwards, unless the page shows it."""
    read: Callable[[Visit, Fields], Action] | None = None
    """Only where the action's declared fields do not say how to read it."""
    then: str | None = None
    """The page to show, if not the same one."""


def options_from(fields: Fields) -> Options:
    flags = {name: name in fields for name in ("rated", "open_entry", "players_report", "market", "pairs")}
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


def _report(visit: Visit, fields: Fields) -> Action:
    if "result" not in fields and has_boxes(fields):
        sport = visit.live.kit.entry(visit.live.record, fields["fixture"]).sport
        fields = Fields(fields | {"result": score_in(sport, fields)})
    return request_from(Report, fields, link=fields["link"].strip()).action


_NAMED = (
    SiteForm(Join, N_("You are in.")),
    SiteForm(DeclinePartner),
    SiteForm(Report, read=_report),
    SiteForm(Confirm, N_("Confirmed.")),
    SiteForm(Dispute, N_("Your dispute has been passed on, to be decided.")),
    SiteForm(Link),
    SiteForm(LinkNamesakes),
    SiteForm(AcceptLink, N_("You are in.")),
    SiteForm(DeclineLink, N_("Declined. That player's games do not count for you.")),
    SiteForm(Appeal, N_("You have appealed.")),
    SiteForm(WithdrawAppeal, N_("The result stands.")),
    SiteForm(Uphold, N_("The players have been told.")),
    SiteForm(SetOptions, N_("Saved."), lambda _, f: SetOptions(options_from(f))),
    SiteForm(SetAudience, N_("Saved."), lambda _, f: SetAudience(read_audience(f["audience"]))),
    SiteForm(RenewLink, N_("The tournament has a new link. The old one no longer works.")),
    SiteForm(Appoint, N_("Saved."), _appoint),
    SiteForm(Cancel, N_("The players have been told."), lambda _, f: Cancel("undo" not in f)),
    SiteForm(SetAddress, N_("Saved.")),
    SiteForm(AddTimeToAll, N_("The players have been told.")),
    SiteForm(Announce, N_("Announced.")),
    SiteForm(Retract),
    SiteForm(Send, N_("Sent.")),
    SiteForm(Attach, N_("Saved.")),
    SiteForm(MakeTickets),
    SiteForm(AddTicket, N_("Saved.")),
    SiteForm(RevokeTicket, N_("Revoked.")),
    SiteForm(RenewTicket, N_("There is a new link. The old one no longer works.")),
    SiteForm(AdmitApplicants, N_("Admitted.")),
    SiteForm(DeclineApplicants),
    SiteForm(DeclineBye),
    SiteForm(Vouch, N_("Rated."), lambda _, f: Vouch(tuple(f.lines("results")))),
    SiteForm(Buy, read=lambda _, f: purchase_in(f), then="market"),
)

FORMS: Mapping[str, SiteForm] = {
    **{form.action.name: form for form in _NAMED},
    "leave": SiteForm(Leave, N_("You have left the tournament."), lambda visit, _: leaving(visit)),
}


def action_named(visit: Visit, name: str) -> type[Action]:
    """The action that the form of this name asks for in this tournament."""
    return (FORMS.get(name) or form_named(visit.live.record, name)).action


def request_for(visit: Visit, name: str, fields: Fields) -> Request:
    visit.check(action_named(visit, name))  # before a long list is read
    if form := FORMS.get(name):
        action = form.read(visit, fields) if form.read else request_from(form.action, fields).action
        return Request(action, (form.then, {}) if form.then else None)
    record = visit.live.record
    return form_named(record, name).read(record, with_pool(fields, started=record.state.started))
