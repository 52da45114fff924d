"""What the tie-breaks' codes stand for."""

from tiltyard.core.sports.sport import CHESS, Counting, Sport
from tiltyard.core.standings.codes import Tiebreak
from tiltyard.core.standings.ranking import Encounter
from tiltyard.words.figures import points
from tiltyard.words.translation import N_, _, ngettext, pgettext

NAMES = {
    "PTS": (N_("Points"), N_("the points scored")),
    "DE": (N_("Direct encounter"), N_("the games among those who are level")),
    "WIN": (N_("Wins"), N_("the rounds that brought a win's points, played or not")),
    "WON": (N_("Games won"), N_("the games won in play")),
    "BPG": (N_("Games with Black"), N_("the games played with Black")),
    "BWG": (N_("Wins with Black"), N_("the games won with Black")),
    "PS": (N_("Progressive score"), N_("the scores after each round, added up")),
    "REP": (N_("Rounds elected to play"), N_("the rounds not missed by request or by forfeit")),
    "STD": (N_("Standard points"), N_("the score on the scale 1, ½, 0")),
    "TPN": (N_("Start number"), N_("the lower number comes first")),
    "BH": (N_("Buchholz"), N_("the sum of the opponents' points")),
    "FB": (N_("Fore Buchholz"), N_("Buchholz as if the last round's games were all drawn")),
    "AOB": (N_("Average opponents' Buchholz"), N_("the mean Buchholz of the opponents played")),
    "SB": (N_("Sonneborn-Berger"), N_("the opponents' points, each weighted by the result against them")),
    "KS": (N_("Koya"), N_("the points scored against those with at least half the possible score")),
    "ARO": (N_("Average rating of opponents"), N_("the mean rating of the opponents played")),
    "TPR": (N_("Performance rating"), N_("the opponents' mean rating, adjusted by the percentage scored")),
    "PTP": (N_("Perfect performance"), N_("the lowest rating that would be expected to score as much")),
    "APRO": (N_("Average performance of opponents"), N_("the mean performance rating of the opponents")),
    "APPO": (N_("Average perfect performance"), N_("the mean perfect performance of the opponents")),
    "RTNG": (N_("Rating"), N_("the player's own rating")),
    "MWON": (N_("Matches won"), N_("the matches won, with walkovers and byes")),
    "PLD": (N_("Matches played"), N_("the matches that the player came to")),
    "DIF": (N_("Difference"), N_("what was scored, less what was conceded")),
    "FOR": (N_("Scored"), N_("all that was scored")),
    "RAT": (N_("Ratio"), N_("what was scored, divided by what was conceded")),
    "SDIF": (N_("Set difference"), N_("the sets won, less the sets lost")),
    "SRAT": (N_("Set ratio"), N_("the sets won, divided by the sets lost")),
    "TWO": (N_("Their match"), N_("if exactly two are level, whoever beat the other")),
    "LAST": (N_("Their last match"), N_("if exactly two are level, whoever won their last match")),
    "OMW": (
        N_("Opponents' match-win percentage"),
        N_("the mean of the opponents' shares of their possible points, each at least 33%"),
    ),
    "GW": (
        N_("Game-win percentage"),
        N_("the share of games won, with a drawn game as a third; at least 33%"),
    ),
    "OGW": (N_("Opponents' game-win percentage"), N_("the mean game-win percentage of the opponents")),
    "OWR": (
        N_("Opponents' win rate"),
        N_("the mean of the opponents' shares of matches won, without byes, each at least 25%"),
    ),
    "OOWR": (
        N_("Opponents' opponents' win rate"),
        N_("the mean, over the opponents, of their opponents' win rate"),
    ),
}
_POINTS = {"DIF": N_("Point difference"), "FOR": N_("Points scored"), "RAT": N_("Point ratio")}
_NAMES_IN = {
    Counting.GOALS: {"DIF": N_("Goal difference"), "FOR": N_("Goals scored"), "RAT": N_("Goal ratio")},
    Counting.LEGS: {"DIF": N_("Leg difference"), "FOR": N_("Legs won"), "RAT": N_("Leg ratio")},
    Counting.POINTS: _POINTS,
    Counting.SETS: _POINTS,
    Counting.GAMES: {"DIF": N_("Game difference"), "FOR": N_("Games won"), "RAT": N_("Game ratio")},
}
"""The names that say what the sport counts."""


def _plain_name(name: str, sport: Sport) -> str:
    if sport.counting is Counting.TENNIS:  # other languages have a word of its own for a game of tennis
        match name:
            case "DIF":
                return pgettext("in tennis", "Game difference")
            case "FOR":
                return pgettext("in tennis", "Games won")
            case "RAT":
                return pgettext("in tennis", "Game ratio")
    return _(_NAMES_IN.get(sport.counting, {}).get(name, NAMES[name][0]))


def tiebreak_name(tiebreak: Tiebreak, sport: Sport = CHESS) -> str:
    """A tie-break's full name, such as “Buchholz without the lowest”."""
    parts = [_plain_name(tiebreak.name, sport), *filter(None, [cut_name(tiebreak)])]
    asides = [
        words
        for applies, words in (
            (tiebreak.limit_steps, _("limit moved by {points}", points=points(5 * tiebreak.limit_steps))),
            (tiebreak.forfeits_played, _("forfeits count as games")),
            (tiebreak.fore and tiebreak.name != "FB", _("last round taken as drawn")),
            (tiebreak.unrated is not None, _("unrated as {rating}", rating=str(tiebreak.unrated))),
            (tiebreak.mutual, _("head-to-head")),
            (tiebreak.applied_again, _("applied again")),
            (tiebreak.starts_again, _("starts again")),
            (tiebreak.third, _("at least a third")),
            (tiebreak.reverse, _("reversed")),
        )
        if applies
    ]
    return " ".join([*parts, f"({', '.join(asides)})"] if asides else parts)


def step_name(tiebreak: Tiebreak, sport: Sport) -> str:
    """The name of a step that decided a tie. It says what was compared, and not how the ranking goes on."""
    return tiebreak_name(tiebreak._replace(applied_again=False, starts_again=False, third=False), sport)


def cut_name(tiebreak: Tiebreak) -> str:
    """Which of its terms a tie-break leaves out, such as “without the lowest”; or nothing."""
    if tiebreak.cut_high:
        return ngettext(
            "without the lowest and the highest",
            "without the {count} lowest and the {count} highest",
            tiebreak.cut_high,
        )
    if not tiebreak.cut_low:
        return ""
    if tiebreak.name == "PS":
        return ngettext("without the first round", "without the first {count} rounds", tiebreak.cut_low)
    return ngettext("without the lowest", "without the {count} lowest", tiebreak.cut_low)


def encounter_result(encounter: Encounter) -> str:
    """A player's result in a direct encounter: won, lost or, among more than two, their place."""
    if encounter.place == 1 and not encounter.shared:
        return pgettext("a direct encounter", "won")
    if encounter.among == 2:
        return pgettext("a direct encounter", "lost")
    return _("place {place}", place=encounter.place)


def tiebreak_meaning(tiebreak: Tiebreak) -> str:
    return _(NAMES[tiebreak.name][1])
