"""The sentences that explain why a pairing came about."""

from tiltyard.core.players import Roster
from tiltyard.formats.swiss.rules.dutch.contenders import Strength
from tiltyard.formats.swiss.rules.facts import Method
from tiltyard.formats.swiss.rules.reasons import PlayerReasons, Reasons
from tiltyard.words.figures import colour_name, names, points
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import N_, _

COLOUR_RULES = {
    "lot": N_("Neither had played, so the colours follow the lot and the start numbers: {white} has White."),
    "both": N_("{white} has White, which goes against neither player's due."),
    "stronger": N_("Both were due the same colour, and the stronger claim won: {white} has White."),
    "wider": N_("Both had to have the same colour, and the larger imbalance won: {white} has White."),
    "history": N_(
        "Both were due the same colour, so they reverse the last game in which their colours differed: "
        "{white} has White."
    ),
    "rank": N_("Both were due the same colour, and the higher-ranked player gets it: {white} has White."),
    "fewer_whites": N_("{white} has White: Whites minus Blacks is lower for {white} than for {black}."),
    "last_black": N_(
        "{white} has White, having had Black in the latest round in which only one of them did."
    ),
    "alternates": N_(
        "Their colours have run alike, so the higher-placed player alternates: {white} has White."
    ),
    "by_board": N_("Neither had played, so the colours alternate down the boards: {white} has White."),
}
_CLAIMS = {
    Strength.MILD: N_("{player} had played {colours}, and was mildly due {colour}."),
    Strength.STRONG: N_("{player} had played {colours}, and was strongly due {colour}."),
    Strength.ABSOLUTE: N_("{player} had played {colours}, and had an absolute claim to {colour}."),
}
_METHODS = {
    Method.IMPORTED: N_("Another program paired this round; this is how it looks by the rules here."),
    Method.REMATCHES: N_(
        "No pairing obeyed every rule, so the club rules paired this round, with rematches if needed."
    ),
}


def explain(reasons: Reasons, roster: Roster) -> list[str]:
    return [*_how_it_came(reasons, roster), *(sentence(streak, roster) for streak in reasons.streaks)]


def _how_it_came(reasons: Reasons, roster: Roster) -> list[str]:
    told = [_(_METHODS[reasons.method])] if reasons.method in _METHODS else []
    if reasons.by_hand:
        return [*told, _("The organiser set this by swapping players, after the round was paired.")]
    if reasons.drafted:
        return [_("The organiser set this by hand, before the round was published.")]
    if reasons.around_others and not reasons.added:
        told.append(_("Part of this round was set by hand. The other players were paired among themselves."))
    if reasons.added:
        return [_("The organiser added this game for a latecomer, after the round was paired.")]
    told += [
        _(
            "{player}'s score includes {points} of acceleration.",
            player=roster[s.player].name,
            points=points(s.virtual),
        )
        for s in reasons.sides
        if s.virtual
    ]
    if len(reasons.sides) == 1:
        return told + _bye(reasons, roster)
    return told + _scores(reasons.sides, roster) + _colours(reasons, roster)


def _bye(reasons: Reasons, roster: Roster) -> list[str]:
    side = reasons.sides[0]
    told = [
        _(
            "The number of players was odd, and the bye goes as low as it can: to {player}, on {points}.",
            player=roster[side.player].name,
            points=points(side.score),
        )
    ]
    if barred := [player for player, was_barred in reasons.passed_over if was_barred]:
        told.append(
            _(
                "Lower, but barred from it by an earlier bye or unplayed win: {players}.",
                players=names(barred, roster),
            )
        )
    if needed := [player for player, was_barred in reasons.passed_over if not was_barred]:
        told.append(
            _("Lower, but needed for the others to be paired: {players}.", players=names(needed, roster))
        )
    return told


def _scores(sides: list[PlayerReasons], roster: Roster) -> list[str]:
    high, low = sorted(sides, key=lambda side: (-side.score, side.place_in_group))
    who = {"high": roster[high.player].name, "low": roster[low.player].name}
    if high.score != low.score:
        scores = {"more": points(high.score), "less": points(low.score)}
        told = [_("{high}, on {more}, floated down to meet {low}, on {less}.", **who, **scores)]
        return told + _floated(high, roster)
    if high.level == 2:
        return [_("{high} and {low} were the only two on {points}.", **who, points=points(high.score))]
    told = [
        _(
            "Both were on {points}. In that group of {count}, by start number, {high} was no. {first} "
            "and {low} no. {second}.",
            **who,
            points=points(high.score),
            count=high.group_size,
            first=high.place_in_group,
            second=low.place_in_group,
        )
    ]
    if high.level > high.group_size:
        told.append(_("The player with the bye is not counted in that."))
    if low.place_in_group - high.place_in_group == high.group_size // 2:
        return [*told, _("The top half of a group meets the bottom half, in order.")]
    told.append(_("The top half meets the bottom half, as far as the other rules and the other pairs allow."))
    return told + _met([high, low], roster)


def _floated(side: PlayerReasons, roster: Roster) -> list[str]:
    score, left = points(side.score), side.level - len(side.taken)
    if side.level == 1:
        return [_("Nobody else was on {points}.", points=score)]
    told = []
    if side.taken:
        message = N_("Of the {count} on {points}, these met somebody from above or had the bye: {players}.")
        told.append(_(message, count=side.level, points=score, players=names(side.taken, roster)))
    if left == 1:
        return told
    if left % 2:
        told.append(
            _(
                "{count} on {points} were to be paired, an odd number, so somebody had to float.",
                count=left,
                points=score,
            )
        )
    else:
        told.append(
            _(
                "Keeping all on {points} together would have broken a rule, or been worse for the others.",
                points=score,
            )
        )
    return told + _met([side], roster)


def _met(sides: list[PlayerReasons], roster: Roster) -> list[str]:
    return [
        _(
            "In that group, {player} had already met {players}.",
            player=roster[s.player].name,
            players=names(s.met_in_group, roster),
        )
        for s in sides
        if s.met_in_group
    ]


def _colours(reasons: Reasons, roster: Roster) -> list[str]:
    if reasons.colour_rule is None:
        return []
    letters = str.maketrans({"w": _("White"), "b": _("Black")})
    told = []
    for side in reasons.sides:
        if not side.due and any(other.due for other in reasons.sides):
            told.append(_("{player} had not played a game.", player=roster[side.player].name))
        elif side.due:
            message = _CLAIMS[side.strength] if reasons.fide else N_("{player} had played {colours}.")
            played = ", ".join(side.colours).translate(letters)
            told.append(
                _(message, player=roster[side.player].name, colours=played, colour=colour_name(side.due))
            )
    white, black = (roster[side.player].name for side in reasons.sides)
    return [*told, _(COLOUR_RULES[reasons.colour_rule], white=white, black=black)]
