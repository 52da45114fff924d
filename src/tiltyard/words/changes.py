"""The names of details and settings, and the sentences for entries and changes that all formats share."""

from collections.abc import Mapping, Sequence

from tiltyard.core.info import TournamentInfo
from tiltyard.core.players import Roster
from tiltyard.words.figures import listing, names, quoted, sport_played
from tiltyard.words.sports import Entrant, nouns
from tiltyard.words.translation import N_, _, ngettext

FIELDS = {
    "name": N_("name"),
    "people": N_("partners"),
    "rating": N_("rating"),
    "site_rating": N_("source of the rating"),
    "games": N_("games"),
    "club": N_("club"),
    "category": N_("category"),
    "group": N_("group"),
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
    "sport": N_("sport"),
    "scoring": N_("points and bye"),
    "tiebreaks": N_("tie-breaks"),
    "colours": N_("colours"),
    "seeding": N_("seeding"),
}


def field_names(fields: Sequence[str], known: Mapping[str, str] = FIELDS) -> str:
    return listing([_(known[field]) if field in known else quoted(field) for field in fields])


def settings_changed(fields: Sequence[str], known: Mapping[str, str]) -> str:
    return _("Settings were changed: {fields}.", fields=field_names(fields, known))


def entered(players: Sequence[int], roster: Roster) -> str:
    if not players:
        return _("The tournament was opened for entries.")
    if len(players) > 3:
        return _many_entered(len(players))
    return _("{players} entered.", players=names(players, roster))


def _many_entered(count: int) -> str:
    match nouns(sport_played()).entrant:
        case Entrant.TEAM:
            return ngettext("{count} team entered.", "{count} teams entered.", count)
        case Entrant.PAIR:
            return ngettext("{count} pair entered.", "{count} pairs entered.", count)
    return _("{count} players entered.", count=count)


def event_details(event: TournamentInfo) -> dict[str, str]:
    return {
        _(FIELDS[field]): value if isinstance(value, str) else listing(value, len(value))
        for field, value in event._asdict().items()
        if field in FIELDS
    }
