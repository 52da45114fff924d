"""The sentences for the refusals that only a round robin or a cup has."""

from tiltyard.words.translation import N_

IN_GROUPS = {
    "entry.started": N_("The games have been drawn, so nobody can enter any more."),
    "game.unreadable": N_("{text} is not a game. Give the round and the board: 2.3 is board 3 of round 2."),
    "player.done": N_("{player} has nothing left to play."),
    "players.limit": N_("This tournament takes at most {limit} players."),
    "result.withdrawn": N_("{player} has withdrawn, so this game needs a result."),
    "round.not_begun": N_("Round {round} has not begun in this group: the round before it is still on."),
    "settings.crowded": N_("That leaves room for {limit} players, and {count} have entered."),
    "settings.cycles": N_("The number of cycles must be from 1 to {limit}."),
    "settings.fixed": N_(
        "The cycles, the table, the seeding, the start date and the limit are fixed once play has begun."
    ),
    "settings.limit": N_("The limit of a cup must be from {least} to {most} players."),
    "stage.played": N_(
        "That would change who goes on, and later games already have results: {games} (round.board). "
        "Clear those first."
    ),
    "stage.taken_back": N_("This changes who goes on, so the games that were drawn after it are off."),
    "standings.by_stage": N_(
        "A cup is ranked by the stage that each player reached, not by tie-breaks or after a round."
    ),
    "start.already": N_("The tournament has already started."),
    "start.not_yet": N_("The tournament has not started yet."),
    "start.too_few": N_("It takes at least {least} players to start, and there are {count}."),
}
