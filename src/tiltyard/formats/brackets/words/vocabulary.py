"""The sentences for the refusals and facts of a knockout."""

from tiltyard.core.players import Roster
from tiltyard.formats.brackets.rules.facts import GameEdited
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.formats.brackets.words.history import describe
from tiltyard.formats.brackets.words.plans import IN_PLANS
from tiltyard.formats.brackets.words.refusals import IN_BRACKETS
from tiltyard.formats.brackets.words.table_names import table_list, table_name
from tiltyard.formats.brackets.words.tables import score_list
from tiltyard.words.translation import _
from tiltyard.words.vocabulary import Vocabulary


def _former_scores(fact: GameEdited, before: Tables, roster: Roster) -> str:
    return _(
        "The scores were {scores}.", scores=score_list(before.find_game(fact.game.id).game.scores, roster)
    )


VOCABULARY = Vocabulary(
    IN_BRACKETS | IN_PLANS,
    describe,
    {"table": table_name, "tables": table_list},
    {GameEdited: _former_scores},
)
