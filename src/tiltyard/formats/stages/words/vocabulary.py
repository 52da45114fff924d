"""The sentences for the refusals and facts of a tournament of stages."""

from tiltyard.formats.stages.words.history import describe
from tiltyard.formats.stages.words.refusals import IN_STAGES, game_ids
from tiltyard.formats.stages.words.typed_bracket import REFUSALS
from tiltyard.words.vocabulary import Vocabulary

VOCABULARY = Vocabulary(IN_STAGES | REFUSALS, describe, {"games": game_ids})
