"""What the tie-breaks' codes stand for."""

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
}


def tiebreak_name(tiebreak: Tiebreak) -> str:
    """A tie-break's full name, such as “Buchholz without the lowest”."""
    parts = [_(NAMES[tiebreak.name][0]), *filter(None, [cut_name(tiebreak)])]
    asides = [
        words
        for applies, words in (
            (tiebreak.limit_steps, _("limit moved by {points}", points=points(5 * tiebreak.limit_steps))),
            (tiebreak.forfeits_played, _("forfeits count as games")),
            (tiebreak.fore and tiebreak.name != "FB", _("last round taken as drawn")),
            (tiebreak.unrated is not None, _("unrated as {rating}", rating=str(tiebreak.unrated))),
            (tiebreak.reverse, _("reversed")),
        )
        if applies
    ]
    return " ".join([*parts, f"({', '.join(asides)})"] if asides else parts)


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
