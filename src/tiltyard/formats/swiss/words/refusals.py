"""The sentences for the refusals and notices that only a Swiss has."""

from tiltyard.words.translation import N_

IN_A_SWISS = {
    "apart.none": N_("{players} are not being kept apart as a group."),
    "apart.too_few": N_("Name at least two players who must not meet."),
    "board.fixed_already": N_("Board {board} is already the fixed board of {other}."),
    "board.next_round": N_("Round {round} is under way, so its boards keep their numbers."),
    "board.range": N_("The number of a board must be from 1 to {limit}."),
    "board.unused": N_("Round {round} has no game on board {board}."),
    "board.unreadable": N_("{text} is not a board. Write 3 for board 3, or 2.3 for board 3 of round 2."),
    "bye.none": N_("{player} has no bye to cancel in round {round}."),
    "bye.paired": N_("{player} is already in the pairings of round {round}."),
    "colour.black_again": N_("Black again, after three times running or more: {players}."),
    "colour.third_black": N_("Black for the third time running: {players}."),
    "colour.third_white": N_("White for the third time running: {players}."),
    "colour.white_again": N_("White again, after three times running or more: {players}."),
    "draft.bye_barred": N_("{player} already won a round without playing, so FIDE's rules bar the bye."),
    "draft.changed": N_("The draft or the tournament has changed since you looked. Check the draft again."),
    "draft.colour_gap": N_("Three more games with one colour than with the other: {players}."),
    "draft.deadlock": N_("The other players cannot be paired around these boards. Change one of them."),
    "draft.dropped": N_("The draft of this round was discarded, with what had been set by hand."),
    "draft.gone": N_("No longer in this round, and taken out of the draft: {players}."),
    "draft.has_bye": N_("{player} has a requested bye in round {round}. Cancel that first."),
    "draft.no_bye": N_(
        "Round {round} has an even number of players, so the pairing has no bye. "
        "Give a requested bye instead."
    ),
    "draft.none": N_("There is no draft. Somebody else may have discarded it."),
    "draft.objections": N_("What was set by hand breaks a rule, so nothing was paired. {notices}"),
    "draft.published": N_("That round has been published in the meantime, so nothing was done."),
    "draft.stale": N_("Results, players or settings have changed since the draft was paired."),
    "draft.twice": N_("{player} is named twice."),
    "draft.unpaired": N_("Still without a board or a bye: {players}."),
    "late.can_meet": N_("{player} and {other} can still play each other in round {round}."),
    "late.can_take_bye": N_("{player} can still play {other} in round {round}, in place of the bye."),
    "late.finished": N_("The tournament is over, so no game can be added."),
    "late.has_board": N_("{player} already has a game in round {round}, on board {board}."),
    "late.no_opponent": N_(
        "Nobody is free to play {player} in round {round}. "
        "That takes another latecomer, or the player with the bye."
    ),
    "late.play_from": N_("{players} play from round {round}."),
    "late.plays_from": N_("{player} plays from round {round}."),
    "pair.by_club_rules": N_("FIDE's rules allowed no pairing, so the club rules paired this round."),
    "pair.for_later_rounds": N_(
        "This round follows the points only loosely, so that every later one stays possible."
    ),
    "pair.deadlock": N_(
        "The round cannot be paired: there are too few possible opponents left for {players}."
    ),
    "pair.kept_apart": N_("The round cannot be paired even with rematches: too many players are kept apart."),
    "pair.no_bye_left": N_("The round cannot be paired: nobody who could sit out may have the bye again."),
    "pair.rematch": N_("{player} and {other} already met in round {round}."),
    "pair.results_missing": N_("Round {round} still waits for results. Open boards: {boards}."),
    "pair.second_bye": N_("{player} already had the bye in round {round}."),
    "pair.too_few": N_("Round {round} needs at least two players who are present."),
    "player.not_paired": N_("{player} is not in the pairings of round {round}."),
    "player.not_withdrawn": N_("{player} has not withdrawn."),
    "result.needed": N_("Later rounds were paired on round {round}, so its results can change but not go."),
    "result.pairings_stay": N_("The standings change; rounds that are already paired stay as they are."),
    "round.has_results": N_("Round {round} has results ({count}), which would go with it."),
    "round.minutes": N_("Say how long the round lasts, from 1 to {limit} minutes."),
    "round.over": N_("All the results of round {round} are in."),
    "round.none_paired": N_("No round has been paired yet."),
    "round.stale": N_("The tournament has moved to another round in the meantime, so nothing was done."),
    "rounds.range": N_("The number of rounds must be from 1 to {limit}."),
    "rounds.baku_moves": N_("From the next round on, the acceleration is that of the new total."),
    "rounds.few": N_("With {count} players, it takes {rounds} rounds to be sure of one clear winner."),
    "rounds.round_robin": N_(
        "With this many rounds, a late one may need a rematch. A round robin would suit better."
    ),
    "rounds.too_many": N_("With {count} players, the number of rounds must be from 1 to {limit}."),
    "rounds.will_repeat": N_("The planned rounds cannot all be played without a rematch or a second bye."),
    "settings.baku_points": N_("Baku acceleration needs a win to be worth two draws, and a loss nothing."),
    "settings.baku_system": N_("Baku acceleration belongs to the FIDE system."),
    "settings.fide_clubs": N_("The FIDE system does not avoid club-mates, but players can be kept apart."),
    "settings.fide_colours": N_("The FIDE system always gives colours."),
    "settings.started": N_(
        "Acceleration, the first colour and the numbering are fixed once round 1 is paired."
    ),
    "swap.has_result": N_("Board {board} already has a result. Take that away first."),
    "swap.kept_apart": N_("{player} and {other} were to be kept apart."),
    "withdraw.game_open": N_("{player} is still on board {board}, which needs a result or a forfeit."),
}
