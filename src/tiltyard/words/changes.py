"""The names of details and settings, and the sentences for entries and changes that all formats share."""

from collections.abc import Sequence

from tiltyard.core.info import TournamentInfo
from tiltyard.core.players import Roster
from tiltyard.words.figures import listing, names, quoted
from tiltyard.words.translation import N_, _

FIELDS = {
    "name": N_("name"),
    "rating": N_("rating"),
    "site_rating": N_("source of the rating"),
    "games": N_("games"),
    "club": N_("club"),
    "category": N_("category"),
    "title": N_("title"),
    "federation": N_("federation"),
    "fide_id": N_("FIDE id"),
    "birth_date": N_("birth date"),
    "sex": N_("sex"),
    "place": N_("place"),
    "start_date": N_("start date"),
    "end_date": N_("end date"),
    "round_dates": N_("round dates"),
    "chief_arbiter": N_("chief arbiter"),
    "deputy_arbiters": N_("deputy arbiters"),
    "time_control": N_("time control"),
    "system": N_("pairing system"),
    "scoring": N_("points and bye"),
    "tiebreaks": N_("tie-breaks"),
    "unplayed": N_("unplayed rounds"),
    "colours": N_("colours"),
    "first_colour": N_("first colour"),
    "baku": N_("Baku acceleration"),
    "clubs_apart": N_("club-mates apart"),
    "last_key": N_("order of equal ratings"),
    "cycles": N_("cycles"),
    "game": N_("game"),
    "zone": N_("time zone"),
    "ratings": N_("rating list"),
    "inactivity": N_("days of inactivity"),
    "table": N_("table"),
    "together": N_("all rounds at once"),
    "start": N_("start"),
    "limit": N_("most players"),
    "qualification_tiebreaks": N_("qualification tie-breaks"),
    "semifinal_tiebreaks": N_("semifinal tie-breaks"),
    "pool": N_("pool of games"),
    "formula": N_("arena and game points"),
    "seeding": N_("seeding"),
    "double": N_("double elimination"),
    "third_place": N_("third-place match"),
    "second_final": N_("second final"),
    "best_of": N_("best of"),
}


def field_names(fields: Sequence[str]) -> str:
    return listing([_(FIELDS[field]) if field in FIELDS else quoted(field) for field in fields])


def settings_changed(fields: Sequence[str]) -> str:
    return _("Settings were changed: {fields}.", fields=field_names(fields))


def entered(players: Sequence[int], roster: Roster) -> str:
    if not players:
        return _("The tournament was opened for entries.")
    if len(players) > 3:
        return _("{count} players entered.", count=len(players))
    return _("{players} entered.", players=names(players, roster))


def event_details(event: TournamentInfo) -> dict[str, str]:
    return {
        _(FIELDS[field]): value if isinstance(value, str) else listing(value, len(value))
        for field, value in event._asdict().items()
        if field in FIELDS
    }
