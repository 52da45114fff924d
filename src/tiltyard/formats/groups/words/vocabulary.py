"""The sentences for the refusals and facts of a round robin or a cup."""

from tiltyard.formats.groups.words.history import describe
from tiltyard.formats.groups.words.refusals import IN_GROUPS
from tiltyard.words.vocabulary import Vocabulary

VOCABULARY = Vocabulary(IN_GROUPS, describe)
