"""The sentences for the refusals and facts of a pyramid."""

from tiltyard.formats.pyramid.words.history import describe
from tiltyard.formats.pyramid.words.refusals import ON_A_LADDER
from tiltyard.words.vocabulary import Vocabulary

VOCABULARY = Vocabulary(
    ON_A_LADDER,
    describe,
    {"lead": str},  # a lead in rating points keeps the digits 0 to 9
)
