"""The forms on a ticket's own page, as the actions they ask for."""

from collections.abc import Mapping

from tiltyard.core.format import Action
from tiltyard.screens.fields import Fields
from tiltyard.screens.forms import result_in
from tiltyard.site.pages.tournaments.forms import FORMS, SiteForm
from tiltyard.site.tournaments.tickets.applying import Apply
from tiltyard.site.tournaments.tickets.byes import AskForBye
from tiltyard.site.tournaments.tickets.scoring import EnterScore
from tiltyard.site.tournaments.visit import Visit


def _score(visit: Visit, fields: Fields) -> Action:
    key = fields["fixture"] or fields["entry"].partition(" ")[0]
    typed = result_in(visit.live.kit.entry(visit.live.record, key).sport, fields)
    return EnterScore(typed.fixture, typed.result)


TICKET_FORMS: Mapping[str, SiteForm] = {
    **{name: FORMS[name] for name in ("report", "confirm", "dispute")},
    "score": SiteForm(EnterScore, read=_score),
    "ask_for_bye": SiteForm(AskForBye),
    "apply": SiteForm(Apply),
}
