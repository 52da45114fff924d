"""The sentences for the refusals and notices that only a knockout has."""

from tiltyard.words.translation import N_

IN_BRACKETS = {
    "arena.formula": N_("K and D must be from 1 to {limit}, and W from 0.1 to 5 in steps of 0.1."),
    "bracket.cancelled": N_("The tournament has been cancelled for good."),
    "bracket.finished": N_("The tournament is over."),
    "bracket.in_the_way": N_("That would change who plays at {tables}, where play has begun."),
    "bracket.lapsed": N_(
        "The tournament missed its deadline and was cancelled. A new deadline reinstates it."
    ),
    "bracket.last_player": N_(
        "{player} is the only one left who can win. Finish the tournament, or cancel it."
    ),
    "bracket.nobody_left": N_(
        "That would leave nobody to win. Let one player go on, or cancel the tournament."
    ),
    "bracket.won": N_(
        "{player} is champion already. If the match for third place will not be played, "
        "enter it as forfeited by both."
    ),
    "deadline.past": N_("The deadline has passed. Give a later one, or none."),
    "deadline.suspended": N_("The tournament is open again after its deadline, so it has none now."),
    "game.future": N_("A game's date cannot be in the future."),
    "game.linked": N_("Another game with the id {text} already counts at {table}."),
    "game.no_id": N_("A game needs an id."),
    "game.not_linked": N_("No game {text} counts in this tournament."),
    "knockout.best_of": N_("A match is the best of 1 to {limit} games."),
    "knockout.fixed": N_("The seeding, the bracket and the length of a match are fixed by the draw."),
    "knockout.second_final": N_("Only double elimination can have a second final."),
    "knockout.third_place": N_(
        "Double elimination needs no third-place match: its lower bracket decides that."
    ),
    "match.unplayed": N_("{table} is not played: it lacks two opponents."),
    "match.which_game": N_("{table} has the games {games}. Say which you mean."),
    "pool.empty": N_("Name at least one game to play, such as Azul:2-4."),
    "pool.fixed": N_("After the draw, games can be added to the pool, but nothing else can change."),
    "pool.no_name": N_("Each game in the pool needs a name."),
    "pool.range": N_("Give {name} a range of players from 2 up, like 2-4. A table seats at most {limit}."),
    "pool.too_many": N_("The pool can have at most {limit} games."),
    "pool.twice": N_("{name} is in the pool twice."),
    "pool.unknown": N_("{text} is not in the pool, which has {titles}."),
    "pool.unreadable": N_(
        "{text} does not say how many can play it. Write it like Azul:2-4, or Hearts:4:low if the lowest "
        "score wins."
    ),
    "ruling.no_reason": N_("A ruling needs a reason."),
    "ruling.none": N_("There is no ruling at {table}."),
    "ruling.short": N_("This ruling must name the players in order down to place {count}."),
    "score.missing": N_("The score of {name} is missing."),
    "score.range": N_("A score has at most {whole} digits and {decimals} decimals, which {text} exceeds."),
    "score.thousands": N_(
        "The score of {name}, {text}, has two readings. Leave the comma out, or write a point for decimals."
    ),
    "score.unreadable": N_("The score of {name}, {text}, is not a number."),
    "scores.missing": N_("There is no score for {players}."),
    "scores.unreadable": N_("{text} is not a list of scores. Write it like Anna=10 Boris=6 Carla=4."),
    "standings.by_round": N_(
        "A knockout is ranked by how far each player got, not by tie-breaks or after a round."
    ),
    "swap.begun": N_("{player} cannot move, since play has begun at {table}."),
    "table.decided": N_("{table} is decided. Correct or detach one of its games, or rule on it."),
    "table.has_game": N_("{table} already has a game. Detach that first."),
    "table.minimum": N_("A minimum is from 0 to {limit} points."),
    "table.named_twice": N_("{player} is named twice."),
    "table.needs_ruling": N_("{table} has no more players left than go on, so it needs a ruling."),
    "table.no_game": N_("{table} has no game."),
    "table.stale": N_("The players or the game at that table have changed in the meantime."),
    "table.stranger": N_("{player} is not playing at {table}. Its players are {players}."),
    "table.title_misfits": N_("{name} cannot be played by {count}. Choose another game, or give a ruling."),
    "table.too_few": N_("{table} has too few players left for {name}, so it needs another game or a ruling."),
    "table.too_many_games": N_("{table} has had {limit} games, so it needs a ruling."),
    "table.unknown": N_("There is no {text} in this bracket. Its ids run from {first} to {last}."),
    "table.waiting": N_("{table} still waits for its players."),
}
