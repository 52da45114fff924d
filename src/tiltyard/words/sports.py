"""Each sport's name and nouns, and the sentences that say how its score is typed.

Other languages decline nouns, so each phrase is translated whole and never put together from words.
"""

from enum import Enum, auto
from typing import NamedTuple

from tiltyard.core.sports.examples import example as example
from tiltyard.core.sports.examples import example_in_brief
from tiltyard.core.sports.sport import CHESS, Counting, Sport
from tiltyard.core.standings.rules import RANKINGS
from tiltyard.words import figures
from tiltyard.words.translation import N_, _, ngettext, npgettext, pgettext

SPORT_NAMES = {
    "chess": N_("Chess or another board game"),
    "football": N_("Football"),
    "table-tennis": N_("Table tennis"),
    "badminton": N_("Badminton"),
    "tennis": N_("Tennis"),
    "padel": N_("Padel"),
    "volleyball": N_("Volleyball"),
    "darts": N_("Darts"),
    "cards": N_("Card game"),
    "points": N_("Game with points"),
    "win-loss": N_("Game won or lost"),
}
RANKING_NAMES = {
    "goal-difference": N_("Difference first (World Cup)"),
    "head-to-head": N_("Head-to-head first (Euro)"),
    "spread": N_("Spread"),
    "ittf": N_("Table tennis (ITTF)"),
    "fiba": N_("Basketball (FIBA)"),
    "bwf": N_("Badminton (BWF)"),
    "atp": N_("Tennis (ATP)"),
    "fivb": N_("Volleyball (FIVB)"),
    "magic": N_("Magic: The Gathering"),
    "pokemon": N_("Pokémon"),
}


class Entrant(Enum):
    """Who is paired and ranked."""

    PLAYER = auto()
    TEAM = auto()
    PAIR = auto()


class Venue(Enum):
    """Where one game is played."""

    BOARD = auto()
    PITCH = auto()
    TABLE = auto()
    COURT = auto()


class Nouns(NamedTuple):
    entrant: Entrant = Entrant.PLAYER
    venue: Venue = Venue.BOARD


_NOUNS = {
    "football": Nouns(Entrant.TEAM, Venue.PITCH),
    "points": Nouns(Entrant.TEAM, Venue.TABLE),
    "table-tennis": Nouns(venue=Venue.TABLE),
    "badminton": Nouns(venue=Venue.COURT),
    "tennis": Nouns(venue=Venue.COURT),
    "padel": Nouns(Entrant.PAIR, Venue.COURT),
    "volleyball": Nouns(Entrant.TEAM, Venue.COURT),
    "cards": Nouns(venue=Venue.TABLE),
}


def sport_name(sport: Sport) -> str:
    return _("Chess") if sport == CHESS else _(SPORT_NAMES[sport.name])


def nouns(sport: Sport) -> Nouns:
    return _NOUNS.get(sport.name, Nouns())


def entrant_heading(sport: Sport) -> str:
    match nouns(sport).entrant:
        case Entrant.TEAM:
            return _("Team")
        case Entrant.PAIR:
            return pgettext("two who play together", "Pair")
    return _("Player")


def entrants_heading(sport: Sport) -> str:
    match nouns(sport).entrant:
        case Entrant.TEAM:
            return _("Teams")
        case Entrant.PAIR:
            return pgettext("two who play together", "Pairs")
    return _("Players")


def entrant_count(sport: Sport, count: int) -> str:
    match nouns(sport).entrant:
        case Entrant.TEAM:
            return ngettext("{count} team", "{count} teams", count)
        case Entrant.PAIR:
            return ngettext("{count} pair", "{count} pairs", count)
    return ngettext("{count} player", "{count} players", count)


def find_entrant(sport: Sport) -> str:
    return _("Find a team") if nouns(sport).entrant is Entrant.TEAM else _("Find a player")


def venue_heading(sport: Sport) -> str:
    match nouns(sport).venue:
        case Venue.PITCH:
            return _("Pitch")
        case Venue.TABLE:
            return pgettext("where a game is played", "Table")
        case Venue.COURT:
            return _("Court")
    return _("Board")


def venue_name(sport: Sport, number: int) -> str:
    match nouns(sport).venue:
        case Venue.PITCH:
            return _("Pitch {number}", number=number)
        case Venue.TABLE:
            return pgettext("where a game is played", "Table {number}", number=number)
        case Venue.COURT:
            return _("Court {number}", number=number)
    return _("Board {board}", board=number)


def round_and_venue(sport: Sport, round_: int, number: int) -> str:
    match nouns(sport).venue:
        case Venue.PITCH:
            return _("Round {round}, pitch {number}", round=round_, number=number)
        case Venue.TABLE:
            return _("Round {round}, table {number}", round=round_, number=number)
        case Venue.COURT:
            return _("Round {round}, court {number}", round=round_, number=number)
    return _("Round {round}, board {board}", round=round_, board=number)


def unit_heading(sport: Sport) -> str:
    """What the numbers of a match's result count, or nothing if it has none."""
    match sport.counting:
        case Counting.GOALS:
            return _("Goals")
        case Counting.POINTS:
            return _("Points")
        case Counting.LEGS:
            return _("Legs")
        case Counting.SETS | Counting.TENNIS:
            return _("Sets")
        case Counting.GAMES:
            return _("Games")
    return ""


def side_names(sport: Sport, colours: bool) -> tuple[str, str]:
    """The names of the first side and of the second."""
    if not sport.has_numbers:
        return figures.side_names(colours)
    if nouns(sport).entrant is Entrant.TEAM:
        return pgettext("a side", "Home"), pgettext("a side", "Away")
    return entrant_heading(sport), _("Opponent")


def sides_to_tell(sport: Sport, colours: bool) -> tuple[str, str]:
    """The side that a player is told to take, or nothing where the sides do not differ."""
    differ = not sport.has_numbers or nouns(sport).entrant is Entrant.TEAM
    return side_names(sport, colours) if differ else ("", "")


def match_length(sport: Sport) -> str:
    """How long a match is, such as “best of 5 sets to 11”, or nothing if the sport does not say."""
    best_of = sport.best_of or 1
    match sport.counting:
        case Counting.SETS | Counting.TENNIS:
            return ngettext(
                "{count} set to {target}", "best of {count} sets to {target}", best_of, target=sport.target
            )
        case Counting.LEGS:
            return ngettext("{count} leg", "best of {count} legs", best_of)
        case Counting.GAMES:
            return npgettext("of a card match", "{count} game", "best of {count} games", best_of)
    return ""


def how_to_type(sport: Sport, knockout: bool = False) -> str:
    """Sentences that say how a score is typed, with examples."""
    shown = example(sport)
    match sport.counting:
        case Counting.CHESS:
            return _("Write 1-0, 0-1 or =.")
        case Counting.WINNER:
            return _("Write 1-0 if the first side won, and 0-1 if the second did.")
        case Counting.GOALS | Counting.POINTS if knockout:
            return _(
                "Write both scores, like {example}. After extra time write 2-1 aet, "
                "and after a shoot-out 1-1 (4-3).",
                example=shown,
            )
        case Counting.GOALS:
            return _("Write each side's goals, like {example}.", example=shown)
        case Counting.POINTS:
            return _("Write each side's points, like {example}.", example=shown)
        case Counting.LEGS:
            return _("Write the legs that each side won, like {example}.", example=shown)
        case Counting.GAMES:
            return _(
                "Write the games that each side won, like {example}, and then any drawn games, like 1-0-1.",
                example=shown,
            )
    return _(
        "Write each set, like {example}, or only the sets won, like {brief}.",
        example=shown,
        brief=example_in_brief(sport),
    )


def sport_settings(sport: Sport) -> dict[str, str]:
    """The sport's lines in a list of settings. Chess, which needs no choice, has none."""
    if sport == CHESS:
        return {}
    lines = {
        _("sport"): sport_name(sport),
        _("match"): match_length(sport),
        _("deciding set to"): sport.deciding_target,
        _("a set ends at the latest at"): sport.cap,
        _("points after a deciding set"): ", ".join(map(figures.points, sport.close_points or ())),
        _("a walkover counts as"): f"{sport.walkover}–0" if sport.walkover else "",
    }
    return {name: str(value) for name, value in lines.items() if value}


def ranking_setting(tiebreaks: tuple[str, ...]) -> dict[str, str]:
    """The line that names the ranking rule in a list of settings, if the tie-breaks follow one."""
    name = ranking_of(tiebreaks)
    return {_("ranking rule"): _(RANKING_NAMES[name])} if name else {}


def ranking_of(tiebreaks: tuple[str, ...]) -> str | None:
    """The name of the ranking rule that has these tie-breaks. Magic's has either floor."""
    if tiebreaks == RANKINGS["magic-third"]:
        return "magic"
    return next((name for name in RANKING_NAMES if RANKINGS[name] == tiebreaks), None)


def with_sport(sport: Sport, summary: str) -> str:
    """A tournament's summary, followed by what is played unless that is chess."""
    if sport == CHESS:
        return summary
    if length := match_length(sport):
        return _("{summary} {sport}: {length}.", summary=summary, sport=sport_name(sport), length=length)
    return _("{summary} {sport}.", summary=summary, sport=sport_name(sport))
