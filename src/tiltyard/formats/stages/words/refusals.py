"""The sentences for the refusals and notices that only a tournament of stages has."""

from collections.abc import Sequence

from tiltyard.core.format import Game
from tiltyard.core.players import Roster
from tiltyard.core.results import Score
from tiltyard.words import figures
from tiltyard.words.translation import N_, _, ngettext

_PREVIEWED = 12

IN_STAGES = {
    "stages.advance": N_("{advance} cannot go on from each group, since the largest group has {count}."),
    "stages.all_begun": N_("Every group already has a result, so nobody can enter any more."),
    "stages.best_next": N_(
        "The best {best} of place {place} cannot go on: the groups with that place number {count}."
    ),
    "stages.changed": N_("The stages have changed in the meantime, so nothing was done."),
    "stages.consolation": N_("Only the last stage can have a consolation bracket."),
    "stages.count": N_("A tournament of stages has from 2 to {limit} of them."),
    "stages.cut": N_("The best {advance} cannot go on from a field of {count}."),
    "stages.fixed": N_(
        "That setting cannot change any more, since results that have been entered depend on it."
    ),
    "stages.group_begun": N_("Group {group} already has a result, so its players are fixed."),
    "stages.held_up": N_("The next stage cannot begin as it is planned. Change its settings, and start it."),
    "stages.in_play": N_("Stage {number} is not over yet."),
    "stages.in_the_way": N_(
        "That would change who goes on, or where, and these later games have results: {games}."
    ),
    "stages.last": N_("The last stage has a single table or bracket, and nobody goes on from it."),
    "stages.left": N_("{player} withdrew with nothing left to play in this stage. Undo that step first."),
    "stages.listed_groups": N_("The list of players names {count} groups, but the tournament has {groups}."),
    "stages.many_groups": N_("{groups} groups need at least {least} players, and there are {count}."),
    "stages.no_bracket": N_(
        "Stage {number} takes no typed bracket: only a knockout after another stage does."
    ),
    "stages.no_game": N_("There is no game {text}. A group's game is written like A-2.1."),
    "stages.no_group": N_("There is no group {text}. The groups go from {first} to {last}."),
    "stages.no_groups": N_("Stage {number} is not played in groups."),
    "stages.no_option": N_("“{setting}” is not a setting of this stage."),
    "stages.no_pairing": N_("This stage is not paired on request: its games come by themselves."),
    "stages.no_stage_with": N_("“{setting}” is not a setting of any of these stages."),
    "stages.not_yet": N_("That belongs to a stage which has not begun."),
    "stages.other_bracket": N_("{player} and {other} do not play in the same bracket."),
    "stages.range": N_("“{setting}” must be from {least} to {most}."),
    "stages.small_group": N_("Group {group} would have fewer than two players."),
    "stages.standings": N_(
        "Groups are ranked by their own tables, not by other tie-breaks or after a round."
    ),
    "stages.taken_back": N_("This changes who goes on, or where, so the earlier draw no longer holds."),
    "stages.tie": N_("{players} are level, and must be put in order before the next stage can begin."),
    "stages.too_few": N_("Fewer than two would go on to stage {number}."),
    "stages.unknown": N_("There is no stage {number}; the last is stage {last}."),
}


def game_ids(games: Sequence[Game]) -> str:
    return figures.listing([game.fixture.id for game in games])


def to_be_undone(games: Sequence[Game], roster: Roster, ids: bool = True) -> list[str]:
    """The preview of "undo these too" for a blocked correction, with a line for each game.

    `ids` names the games as they are typed.
    """
    lines = [_("To do it all the same, these must be undone too:")]
    for game in games[:_PREVIEWED]:
        first, second, *others = (roster[player].name for player in game.fixture.players)
        result = game.result if others or not game.result else figures.result(Score.of(game.result))
        told = _(
            "{first} – {second}, {result}", first=first, second=" – ".join([second, *others]), result=result
        )
        lines.append(_("{place}: {cause}", place=game.fixture.id, cause=told) if ids else told)
    more = games[_PREVIEWED:]
    counted = ngettext("{count} game", "{count} games", len(more))
    return [*lines, _("And also {tables}.", tables=game_ids(more) if ids else counted)] if more else lines
