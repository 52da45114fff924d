"""What a knockout has to tell its players."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tiltyard.files.exports.brackets import round_at
from tiltyard.rules.brackets import facts
from tiltyard.rules.brackets.knockout import Knockout
from tiltyard.rules.brackets.tables import Tables
from tiltyard.rules.brackets.tournament import InBracket
from tiltyard.rules.format import Fact, Game
from tiltyard.rules.record import Record, Step, Undone
from tiltyard.screens.kit import Bulletin
from tiltyard.words.brackets.history import deadline_moved
from tiltyard.words.brackets.tables import in_places, table_name
from tiltyard.words.figures import instant, listing, names
from tiltyard.words.translation import N_, _

_SIDES = {
    True: (
        N_("{round}: you have White against {opponent}."),
        N_("{round}: you have Black against {opponent}."),
    ),
    False: (
        N_("{round}: you move first against {opponent}."),
        N_("{round}: you move second against {opponent}."),
    ),
}


def match_appointment(record: Record[Knockout], game: Game, player: int) -> str:
    state, side = record.state, game.fixture.players.index(player)
    index, number = state.find_game(game.fixture.key)
    name, opponent = round_at(state, index), record.roster[game.fixture.players[1 - side]].name
    if number > 1 or state.settings.best_of > 1:
        name = _("{table}, game {number}", table=name, number=number)
    return _(_SIDES[state.settings.colours][side], round=name, opponent=opponent)


def table_appointment(record: Record[Tables], game: Game, player: int) -> str:
    fixture = game.fixture
    others = [record.roster[other].name for other in fixture.players if other != player]
    if not others:
        return _(
            "{table}: you are the only one left, and the organiser will rule.", table=table_name(fixture.id)
        )
    return _(
        "{table}: you play {title} with {players}.",
        table=table_name(fixture.id),
        title=fixture.title,
        players=listing(others, len(others)),
    )


def table_verdict(record: Record[Tables], game: Game) -> str:
    fixture = game.fixture
    if game.result is None:
        return _(
            "{table} is open: {players}",
            table=table_name(fixture.id),
            players=names(fixture.players, record.roster),
        )
    placed = sorted(zip(map(int, game.result.split()), fixture.players, strict=True))
    return _("{place}: {cause}", place=table_name(fixture.id), cause=in_places(placed, record.roster))


def bulletins(record: Record[InBracket[Any]], step: Step) -> list[Bulletin]:
    undoes = isinstance(step.facts[0], Undone)
    news = (fact for fact in step.facts if not (undoes and isinstance(fact, facts.DeadlineNear)))
    return [bulletin for fact in news for bulletin in _of(record.state, fact)]


def _of(state: InBracket[Any], fact: Fact) -> Iterator[Bulletin]:
    match fact:
        case facts.DeadlineNear(deadline):
            message = N_("The deadline is near.\nWithout a champion by {when}, the tournament is cancelled.")
            yield Bulletin(state.still_in(), lambda: _(message, when=instant(deadline)), staff=True)
        case facts.DeadlineMissed(deadline):
            message = N_(
                "The tournament is cancelled.\nIt had no champion by {when}. "
                "Its organiser can reinstate it with a new deadline."
            )
            yield Bulletin(state.entrants(), lambda: _(message, when=instant(deadline)), staff=True)
        case facts.Cancelled():
            yield Bulletin(state.entrants(), lambda: _("The tournament has been cancelled by its organiser."))
        case facts.DeadlineMoved(cause=cause):
            told = state.entrants() if cause is facts.Cause.REINSTATED else state.still_in()
            yield Bulletin(told, partial(deadline_moved, fact), staff=True)
        case facts.Withdrawn(player=player):
            name = state.roster[player].name
            tables = [sitting.players for sitting in state.course.sittings if player in sitting.gone]
            told = [player, *(other for others in tables for other in others)]
            yield Bulletin(told, lambda: _("{player} withdrew.", player=name), staff=True)
        case facts.Drawn(bracket=bracket, draw=draw):
            if resting := [draw[place - 1] for place, _table in bracket.rounds[0].byes]:
                yield Bulletin(
                    resting, lambda: _("The draw has been made, and you have a bye in the first round.")
                )
        case (
            facts.GameAdded(table=table)
            | facts.Ruled(table=table)
            | facts.ResultEntered(table=table, was=None)
        ):
            index, last = state.course.indexes[table], state.course.last_tables()
            sitting, still_in = state.course.sittings[index], state.still_in()
            out = [player for player in sitting.players if last[player] == index and player not in still_in]
            if out and sitting.outcome and not state.finished:
                yield Bulletin(
                    out, lambda: _("You are out of the tournament, after {table}.", table=table_name(table))
                )
