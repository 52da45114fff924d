"""The message for a refusal in a Swiss, with buttons for the ways out of a round that cannot be paired."""

from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.formats.swiss.screens.draft import exists
from tiltyard.screens.messages import in_words
from tiltyard.screens.page import Button, Page, message
from tiltyard.words.translation import _


def after_refusal(record: Record[Swiss] | None, error: TiltyardError) -> Page:
    offers: list[Button] = []
    code, paired = error.code if isinstance(error, Refusal) else "", len(record.state.rounds) if record else 0
    keep = error.params.get("keep") if isinstance(error, Refusal) else None  # it was a draft that failed
    if code in ("pair.deadlock", "pair.no_bye_left", "draft.deadlock"):
        again: dict[str, object] = {"round": paired + 1, "rematches": 1}
        offers.append(
            (_("Allow rematches"), *(("draft", again | {"keep": keep}) if keep else ("pair", again)))
        )
    if keep and record and exists(record):  # what was set by hand may be the cause, so the end is not at hand
        return message("problem", [in_words(error, record)], offers)
    if keep and (offers or code == "pair.kept_apart"):
        offers.append((_("Pair all by hand"), "draft_clear", {"round": paired + 1}))
    if paired and (offers or code in ("pair.too_few", "pair.kept_apart")):
        offers.append((_("Finish here"), "finish", {}))
    return message("problem", [in_words(error, record)], offers)
