"""A sentence for each way that a move of Bao can be refused, and the sides' names."""

from tiltyard.words.translation import N_
from tiltyard.words.vocabulary import Vocabulary

SIDES = (N_("South"), N_("North"))

IN_BAO: dict[str, str] = {
    "bao.ambiguous": N_("{move} can go either way. Write {left} or {right}."),
    "bao.back_row_in_namua": N_(
        "{hole} is in the back row. While your store has seeds, a move starts in the front row."
    ),
    "bao.blocked": N_("{hole} is blocked (kutakatia), so this move may not start there."),
    "bao.empty_hole": N_("{hole} is empty. A move starts from a hole with seeds."),
    "bao.endless": N_(
        "{move} is still sowing after {limit} laps, and an endless move is not allowed. Choose another."
    ),
    "bao.forced_kichwa": N_("Seeds captured from {hole} must be sown from the kichwa {kichwa}: play {move}."),
    "bao.front_row_first": N_(
        "{hole} is in the back row. A move without a capture starts in the front row "
        "while a hole there has two seeds or more."
    ),
    "bao.house_stays": N_(
        "{hole} is your house. A move without a capture starts there only when the rest of the row is empty."
    ),
    "bao.lone_kichwa": N_(
        "{hole} is the last hole with seeds in your front row, so it may not be sown towards the back row: "
        "play {move}."
    ),
    "bao.must_capture": N_("You must capture: {known} or {last}."),
    "bao.no_block": N_("{move} blocks no hole, so the mark ** is wrong."),
    "bao.no_move": N_("Choose a move first: a hole and a direction, like A6<."),
    "bao.no_safari": N_("{move} gives no choice of going on from your house, so the mark + is wrong."),
    "bao.no_win": N_("{move} does not win the game, so the mark # is wrong."),
    "bao.not_kutakata": N_("{move} captures, and * marks a move that does not."),
    "bao.only_capture": N_("You must capture: {move}."),
    "bao.opponents_hole": N_(
        "{hole} is the opponent's hole. The player to move has rows {front} and {back}; "
        "capital letters are South's, and small ones North's."
    ),
    "bao.over": N_("The game is over, so no move can follow."),
    "bao.row_missing": N_("Once your store is empty, a move needs its row: {front} or {back}."),
    "bao.single_seed_in_mtaji": N_(
        "{hole} has a single seed. Once your store is empty, a move needs two or more."
    ),
    "bao.single_seed_in_namua": N_(
        "{hole} has a single seed. With your house gone, a move without a capture starts from "
        "two seeds or more, as long as a front hole has them."
    ),
    "bao.too_many_to_capture": N_(
        "{hole} has more than {limit} seeds, so it cannot start a capture. You must capture: {known}."
    ),
    "bao.unreadable": N_(
        "{text} is not a move. Write the hole, then < for left or > for right, like A6< or a5>."
    ),
}

VOCABULARY = Vocabulary(IN_BAO)
