"""The sentences for the refusals and facts of a Swiss."""

from tiltyard.formats.swiss.words.history import describe
from tiltyard.formats.swiss.words.refusals import IN_A_SWISS
from tiltyard.words.vocabulary import Vocabulary

VOCABULARY = Vocabulary(IN_A_SWISS, describe)
