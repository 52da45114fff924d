"""The notifications that a knockout sends to its players."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tiltyard.core.format import Fact, Game
from tiltyard.core.record import Record, Step, Undone
from tiltyard.formats.brackets.exports.shared import round_at
from tiltyard.formats.brackets.rules import facts
from tiltyard.formats.brackets.rules.graph import Track
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.table import REPLAYED, OpenReason
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.formats.brackets.rules.tournament import InBracket
from tiltyard.formats.brackets.words.history import deadline_moved
from tiltyard.formats.brackets.words.table_names import name_at, naming_tables, table_name
from tiltyard.formats.brackets.words.tables import in_places, why_open
from tiltyard.screens import kit
from tiltyard.screens.kit import Bulletin, Duty
from tiltyard.words.figures import instant, listing, names
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import N_, _
from tiltyard.words.venues import you_play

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


def name_of_table(record: Record[Any], id_: str) -> str:
    with naming_tables(record.state):
        return table_name(id_)


def match_appointment(record: Record[Knockout], game: Game, player: int) -> str:
    state, side = record.state, game.fixture.players.index(player)
    index, number = state.find_game(game.fixture.key)
    name, opponent = round_at(state, index), record.roster[game.fixture.players[1 - side]].name
    if number > 1 or state.settings.best_of > 1:
        name = _("{table}, game {number}", table=name, number=number)
    if state.sport.has_numbers:
        return you_play(name, opponent)
    return _(_SIDES[state.settings.colours][side], round=name, opponent=opponent)


def table_appointment(record: Record[Tables], game: Game, player: int) -> str:
    state, fixture = record.state, game.fixture
    index, table = state.live_bracket.indexes[fixture.id], name_of_table(record, fixture.id)
    others = [record.roster[other].name for other in fixture.players if other != player]
    if not others:
        return _("{table}: you are the only one left, and the organiser will rule.", table=table)
    if (why := state.why_open(index)) is OpenReason.NEEDS_RULING:
        return _(
            "{table}: do not play. No more players are left than go on, so the organiser will rule.",
            table=table,
        )
    if why is OpenReason.TITLE_MISFITS:
        return _(
            "{table}: do not play yet. Too few are left for {title}, "
            "so the organiser will choose another game or rule.",
            table=table,
            title=fixture.title,
        )
    about = {"table": table, "title": fixture.title, "players": listing(others, len(others))}
    if why in REPLAYED:
        again = _("{table}: play {title} again with {players}.", **about)
        return f"{again}\n{why_open(why, state.live_bracket.sittings[index].minimum)}"
    return _("{table}: you play {title} with {players}.", **about)


def outlook(record: Record[InBracket[Any]], player: int) -> str:
    state, live_bracket = record.state, record.state.live_bracket
    index = live_bracket.last_tables()[player]
    sitting = live_bracket.sittings[index]
    if player == state.champion:
        return _("You are the champion.")
    if player in sitting.gone or player in state.contenders():
        return kit.outlook(record, player)
    if live_bracket.track(index) is Track.THIRD_PLACE:
        if not sitting.outcome:
            return _("You play for third place, once the other semifinal is decided.")
        if sitting.outcome.order[0] == player:
            return _("You have won third place.")
    elif index in live_bracket.finals and state.champion and not sitting.ruling:
        return _("You lost the final, and finish in place {rank}.", rank=state.final_places()[player])
    out = _("You are out of the tournament, after {table}.", table=name_at(state, index))
    return f"{out}\n{_ruling(state, index)}" if sitting.ruling else out


def _ruling(state: InBracket[Any], index: int) -> str:
    ruling = state.live_bracket.sittings[index].ruling
    assert ruling
    return _(
        "{table} was decided by a ruling.\nThe order: {order}.\nThe reason: “{reason}”",
        table=name_at(state, index),
        order=in_places(enumerate(ruling.order, 1), state.roster),
        reason=ruling.reason,
    )


def staff_duties(record: Record[Tables]) -> list[Duty]:
    state = record.state
    return [
        Duty(_call_to_act(state, index), "table", {"table": state.live_bracket.labels[index]})
        for index in state.stuck_tables()
    ]


def _call_to_act(state: Tables, index: int) -> str:
    with naming_tables(state):
        return sentence(state.call_to_act(index), state.roster)


def table_verdict(record: Record[Tables], game: Game) -> str:
    fixture = game.fixture
    if game.result is None:
        return _(
            "{table} is open: {players}",
            table=name_of_table(record, fixture.id),
            players=names(fixture.players, record.roster),
        )
    placed = sorted(zip(map(int, game.result.split()), fixture.players, strict=True))
    return _(
        "{place}: {cause}", place=name_of_table(record, fixture.id), cause=in_places(placed, record.roster)
    )


def bulletins(record: Record[InBracket[Any]], step: Step) -> list[Bulletin]:
    undoes = isinstance(step.facts[0], Undone)
    news = (fact for fact in step.facts if not (undoes and isinstance(fact, facts.DeadlineNear)))
    return [bulletin for fact in news for bulletin in _of(record, step, fact)]


def table_bulletins(record: Record[Any], step: Step) -> list[Bulletin]:
    """The notifications of a table knockout: players hear of a replay, and the staff of a stuck table.

    A table with new players or a new title is a new fixture, of which its players hear anyway.
    """
    state: Tables = record.state
    if not state.running:
        return bulletins(record, step)
    undone = record.steps[undo.step - 1].facts if isinstance(undo := step.facts[0], Undone) else ()
    happened, live_bracket = (*undone, *step.facts), state.live_bracket
    scored = {
        live_bracket.indexes[f.table] for f in happened if isinstance(f, facts.GameAdded | facts.Correction)
    }
    leaving = {fact.player for fact in happened if isinstance(fact, facts.Withdrawn)}
    calls = [
        Bulletin((), partial(_call_to_act, state, index), staff=True)
        for index in state.stuck_tables()
        for sitting in [live_bracket.sittings[index]]
        if index in scored
        or leaving.intersection(sitting.seated)
        or (sitting.opened == step.at and any(index in live_bracket.after(source) for source in scored))
        or any(isinstance(fact, facts.Swapped) and {*fact.players} & {*sitting.seated} for fact in happened)
    ]
    replays = [
        Bulletin([player], partial(table_appointment, record, game, player))
        for index in sorted(scored)
        if state.why_open(index) in REPLAYED
        for game in state.games_at(index)
        for player in game.fixture.players
    ]
    return [*calls, *bulletins(record, step), *replays]


def _of(record: Record[InBracket[Any]], step: Step, fact: Fact) -> Iterator[Bulletin]:
    state = record.state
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
            tables = [sitting.players for sitting in state.live_bracket.sittings if player in sitting.gone]
            told = [player, *(other for others in tables for other in others)]
            yield Bulletin(told, lambda: _("{player} withdrew.", player=name), staff=True)
            yield from _decided(record, state.live_bracket.last_tables()[player])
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
            yield from _decided(record, state.live_bracket.indexes[table])
        case facts.Correction(table=table):
            index = state.live_bracket.indexes[table]
            if not record.before(step, step.facts[0]).live_bracket.sittings[index].outcome:
                yield from _decided(record, index)


def _decided(record: Record[InBracket[Any]], index: int) -> Iterator[Bulletin]:
    """The notifications for the players of a table that may just have been decided.

    A player who will hear of a new game or a final place anyway is told only of a ruling.
    """
    state, live_bracket = record.state, record.state.live_bracket
    sitting, last = live_bracket.sittings[index], live_bracket.last_tables()
    if not sitting.outcome:
        return
    contenders, placed = state.contenders(), state.final_places()
    for player in sitting.players:
        latest = last[player]
        is_news = latest == index or (
            live_bracket.track(latest) is Track.THIRD_PLACE and not live_bracket.sittings[latest].filled
        )
        if is_news and player not in contenders and player not in placed:
            yield Bulletin([player], partial(outlook, record, player))
        elif sitting.ruling:
            yield Bulletin([player], partial(_ruling, state, index))
