"""The sentences for the refusals and facts of a knockout."""

from tiltyard.formats.brackets.words.history import describe
from tiltyard.formats.brackets.words.plans import IN_PLANS
from tiltyard.formats.brackets.words.refusals import IN_BRACKETS
from tiltyard.formats.brackets.words.tables import table_name
from tiltyard.words.figures import listing
from tiltyard.words.vocabulary import Vocabulary

VOCABULARY = Vocabulary(
    IN_BRACKETS | IN_PLANS,
    describe,
    {"table": table_name, "tables": lambda tables: listing([table_name(table) for table in tables])},
)
