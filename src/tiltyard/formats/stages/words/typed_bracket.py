"""The sentences that refuse a typed bracket."""

from tiltyard.words.translation import N_

REFUSALS = {
    "bracket.best": N_("The bracket needs {needed} of the seats that are written {seat}, and has {count}."),
    "bracket.group": N_("{text} in the bracket names group {group}, but the last group is {last}."),
    "bracket.missing": N_("{seat} goes on, but is missing from the bracket."),
    "bracket.one_group": N_("Every group's place {place} goes on, so {text} must name exactly one group."),
    "bracket.only_byes": N_("The bracket has no match in its first round. Join two seats like this: A1-B2."),
    "bracket.place": N_("{text} cannot be in the bracket, because place {place} does not go on."),
    "bracket.size": N_(
        "A first round has 1, 2, 4, 8, 16 or more matches, doubling each time, and this one has {count}. "
        "A seat by itself is a bye, and counts as a match."
    ),
    "bracket.twice": N_("{seat} is in the bracket twice."),
    "bracket.uncertain": N_("{text} may not go on. Write {seat} for one of the best of that place."),
    "bracket.unreadable": N_(
        "“{text}” in the bracket is not a match. Write A1-B2 for the winner of group A against the runner-up "
        "of group B."
    ),
}
