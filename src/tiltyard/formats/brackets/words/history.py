"""The history's sentences for the facts that only a knockout has."""

from tiltyard.core.format import Fact
from tiltyard.core.players import Roster
from tiltyard.core.record import Step
from tiltyard.formats.brackets.rules import facts
from tiltyard.formats.brackets.rules.facts import Cause
from tiltyard.formats.brackets.rules.plan import plan_text
from tiltyard.formats.brackets.words.settings import SETTING_NAMES
from tiltyard.formats.brackets.words.table_names import table_list, table_name
from tiltyard.formats.brackets.words.tables import game_points, in_places, score_list
from tiltyard.words.changes import settings_changed
from tiltyard.words.figures import instant, quoted
from tiltyard.words.history import result_sentence
from tiltyard.words.translation import _


def describe(fact: Fact, step: Step, roster: Roster) -> str:
    match fact:
        case facts.TablesChanged(fields=fields) | facts.KnockoutChanged(fields=fields):
            return settings_changed(fields, SETTING_NAMES)
        case facts.TablesDrawn(plan=plan):
            return _("The tables were drawn: {plan}.", plan=plan_text(plan))
        case facts.Drawn():
            return _("The bracket was drawn.")
        case facts.DeadlineMoved():
            return deadline_moved(fact)
        case facts.DeadlineNear(deadline):
            return _("The deadline is near: {when}.", when=instant(deadline))
        case facts.DeadlineMissed(deadline):
            return _(
                "There was no champion by {when}, so the tournament was cancelled.", when=instant(deadline)
            )
        case facts.Cancelled():
            return _("The tournament was cancelled.")
        case facts.Swapped(players=(one, other)):
            return _("{one} and {other} changed places.", one=roster[one].name, other=roster[other].name)
        case facts.Withdrawn(player=player):
            return _("{player} withdrew.", player=roster[player].name)
        case facts.Cleared(tables):
            return _("What had been played at {tables} was taken back.", tables=table_list(tables))
        case facts.ResultEntered():
            return _result(fact, roster)
        case facts.AtTable():
            return _at_table(fact, roster)
    return ""


def deadline_moved(fact: facts.DeadlineMoved) -> str:
    if fact.cause is Cause.REINSTATED:
        if fact.deadline is None:
            return _("The tournament was reinstated, with no deadline.")
        return _("The tournament was reinstated, until {when}.", when=instant(fact.deadline))
    if fact.deadline is None:
        return _("The tournament has no deadline now.")
    if fact.cause is Cause.OUTAGE:
        return _("The site was off, so the deadline moved to {when}.", when=instant(fact.deadline))
    return _("The deadline is now {when}.", when=instant(fact.deadline))


def _result(fact: facts.ResultEntered, roster: Roster) -> str:
    game = table_name(fact.table)
    if fact.game > 1:
        game = _("{table}, game {number}", table=game, number=fact.game)
    return result_sentence(game, fact.players, fact.result, fact.was, roster)


def _at_table(fact: facts.AtTable, roster: Roster) -> str:
    table = table_name(fact.table)
    match fact:
        case facts.GameAdded(game=game):
            return _("{table}: {scores}.", table=table, scores=score_list(game.scores, roster))
        case facts.GameEdited(game=game):
            scores = score_list(game.scores, roster)
            return _("{table}: a game was corrected to {scores}.", table=table, scores=scores)
        case facts.GameDetached(game=game):
            scores = score_list(game.scores, roster)
            return _("{table}: a game no longer counts ({scores}).", table=table, scores=scores)
        case facts.Ruled(order=order, reason=reason):
            names = in_places(enumerate(order, 1), roster)
            return _(
                "{table} was decided by a ruling: {order}. The reason: {reason}.",
                table=table,
                order=names,
                reason=_("“{text}”", text=reason),
            )
        case facts.RulingWithdrawn():
            return _("{table}: the ruling was withdrawn.", table=table)
        case facts.MinimumSet(minimum=minimum):
            return _("{table}: the leader needs {points} points.", table=table, points=game_points(minimum))
        case facts.TitleSet(title=title):
            return _("{table} now plays {title}.", table=table, title=quoted(title))
    return ""
