"""The data from which the browser's script animates a move: where the seeds go, and the captions."""

from tiltyard.games.bao.rules.notation import Move
from tiltyard.games.bao.rules.position import NORTH, RING, SOUTH, Position, hole_name
from tiltyard.games.bao.rules.sowing import Lap
from tiltyard.games.bao.screens.drawing import marks
from tiltyard.words.translation import N_, _, ngettext

_ENDINGS = {
    "empty hole": N_("The last seed falls into {hole}, which was empty."),
    "house": N_("The move ends in the house."),
    "choice": N_("The move stops in the house."),
    "blocked hole": N_("The move ends in the blocked hole."),
    "front row emptied": N_("The front row opposite is empty."),
}


def store_name(side: int) -> str:
    return f"store-{side}"


def scene(position: Position) -> dict[str, object]:
    sides = (SOUTH, NORTH)
    seeds = {hole_name(side, hole): position.seeds(side, hole) for side in sides for hole in RING}
    return {
        "seeds": seeds | {store_name(side): position.store(side) for side in sides},
        "marks": marks(position),
    }


def playback(move: Move) -> dict[str, object]:
    side, laps = move.before.mover, move.laps()
    return {
        "laps": [
            {
                "from": _source(side, lap),
                "to": [hole_name(side, hole) for hole in lap.path],
                "say": _told(side, lap),
            }
            for lap in laps
        ],
        "marks": marks(move.after),
        "say": _ending(move, laps[-1]),
    }


def story(move: Move) -> list[str]:
    laps = move.laps()
    return [*(_told(move.before.mover, lap) for lap in laps), _ending(move, laps[-1])]


def _source(side: int, lap: Lap) -> str:
    if lap.source is None:
        return store_name(side)
    return hole_name(1 - side if lap.kind == "capture" else side, lap.source)


def _told(side: int, lap: Lap) -> str:
    seeds, source, first = len(lap.path), _source(side, lap), hole_name(side, lap.path[0])
    match lap.kind:
        case "store":
            return _("A seed from the store goes into {hole}.", hole=first)
        case "tax":
            return _("Only two seeds leave the house.")
        case "lift":
            return ngettext(
                "Sow {count} seed from {hole}.", "Sow {count} seeds from {hole}.", seeds, hole=source
            )
        case "capture":
            return ngettext(
                "Capture {count} seed from {hole}, and drop it in {kichwa}.",
                "Capture {count} seeds from {hole}, and sow from {kichwa}.",
                seeds,
                hole=source,
                kichwa=first,
            )


def _ending(move: Move, last: Lap) -> str:
    said = [_(_ENDINGS[move.ending], hole=hole_name(move.before.mover, last.path[-1]))]
    if move.after.blocked is not None:
        said.append(_("{hole} is now blocked.", hole=hole_name(move.after.mover, move.after.blocked)))
    if move.wins:
        said.append(_("That wins the game."))
    return " ".join(said)
