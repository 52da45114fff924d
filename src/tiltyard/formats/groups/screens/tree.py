"""The tree from a cup's groups to its final, for `groups/tree.html` to draw."""

from fractions import Fraction
from typing import NamedTuple

from tiltyard.formats.groups.exports.cup import GroupSheet
from tiltyard.formats.groups.rules.cup import Cup
from tiltyard.formats.groups.rules.draw import group_count, semifinal_for
from tiltyard.formats.groups.rules.facts import StageName
from tiltyard.formats.groups.rules.stage import group_label
from tiltyard.formats.groups.words.stages import group_name
from tiltyard.words.translation import _


class TreeSeat(NamedTuple):
    text: str
    player: int | None = None
    """None until it is known who takes the seat."""
    points: Fraction | None = None
    through: bool = False


class TreeBox(NamedTuple):
    name: str
    seats: list[TreeSeat]


class TreeEdge(NamedTuple):
    """A line between two levels of the tree. `start` and `end` are across, in hundredths of the width."""

    start: float
    end: float
    taken: bool
    second: bool = False


class CupTree(NamedTuple):
    groups: list[tuple[str | None, bool]]
    """Each qualification group's letter, and whether the group is over."""
    to_semifinals: list[TreeEdge]
    semifinals: list[TreeBox]
    to_final: list[TreeEdge]
    final: TreeBox


def cup_tree(state: Cup, sheets: list[list[GroupSheet]]) -> CupTree:
    """The tree of a cup. `sheets` has the groups of each stage that has been drawn."""
    count = group_count(len(state.entered))
    letters = [group_label(StageName.QUALIFICATION, group) for group in range(count)]
    qualified = [sheet.going_on for sheet in sheets[0]] if sheets else [[]] * count
    finalists = [sheet.going_on for sheet in sheets[1]] if sheets[1:] else [[], []]
    sources = [(group, place) for place in (0, 1) for group in range(count)]

    def seat(players: list[int], place: int, otherwise: str) -> TreeSeat:
        return (
            TreeSeat(state.roster[players[place]].name, players[place])
            if players[place:]
            else TreeSeat(otherwise)
        )

    def semifinal(side: int) -> list[TreeSeat]:
        if sheets[1:]:
            return _seats(state, [sheets[1][side]])
        return [
            seat(qualified[group], place, _place_in(letters[group], place))
            for group, place in sources
            if semifinal_for(group, place) == side
        ]

    final = _seats(state, [stage[0] for stage in sheets[2:]]) or [
        seat(finalists[side], 0, _("Winner of semifinal {label}", label=side + 1)) for side in (0, 1)
    ]
    return CupTree(
        [(letter, bool(players)) for letter, players in zip(letters, qualified, strict=True)],
        [
            TreeEdge(
                _middle(g, count), _middle(semifinal_for(g, place), 2), len(qualified[g]) > place, place > 0
            )
            for g, place in sources
        ],
        [TreeBox(group_name(StageName.SEMIFINAL, side), semifinal(side)) for side in (0, 1)],
        [TreeEdge(_middle(side, 2), 50, bool(finalists[side])) for side in (0, 1)],
        TreeBox(group_name(StageName.FINAL, 0), final),
    )


def _place_in(letter: str | None, place: int) -> str:
    return _("Second in {label}", label=letter) if place else _("Winner of {label}", label=letter)


def _middle(place: int, count: int) -> float:
    return round((place + 0.5) * 100 / count, 2)


def _seats(state: Cup, sheets: list[GroupSheet]) -> list[TreeSeat]:
    """The seats of one box. Points are added up over `sheets`, so the final's include its deciding games."""
    rows = [row for sheet in sheets for row in sheet.standings]
    return [
        TreeSeat(
            state.roster[last.player].name,
            last.player,
            points=sum((row.points for row in rows if row.player == last.player), Fraction()),
            through=last.player in sheet.going_on,
        )
        for sheet in sheets[-1:]
        for last in sheet.standings
    ]
