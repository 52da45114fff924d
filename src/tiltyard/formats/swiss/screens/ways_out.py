"""The message for a refusal in a Swiss, with buttons for the ways out of a round that cannot be paired."""

from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.screens.messages import in_words
from tiltyard.screens.page import Button, Page, message
from tiltyard.words.translation import _


def after_refusal(record: Record[Swiss] | None, error: TiltyardError) -> Page:
    offers: list[Button] = []
    code, paired = error.code if isinstance(error, Refusal) else "", len(record.state.rounds) if record else 0
    if code in ("pair.deadlock", "pair.no_bye_left"):
        offers.append((_("Allow rematches"), "pair", {"round": paired + 1, "rematches": 1}))
    if paired and (offers or code in ("pair.too_few", "pair.kept_apart")):
        offers.append((_("Finish here"), "finish", {}))
    return message("problem", [in_words(error, record)], offers)
