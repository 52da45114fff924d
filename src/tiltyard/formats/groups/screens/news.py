"""The notifications that a round robin or a cup sends to its players."""

from collections.abc import Iterator
from functools import partial

from tiltyard.core.format import Game
from tiltyard.core.record import Record, Step
from tiltyard.formats.groups.rules import facts
from tiltyard.formats.groups.rules.boards import find_board
from tiltyard.formats.groups.rules.cup import Cup
from tiltyard.formats.groups.rules.facts import StageName
from tiltyard.formats.groups.rules.ranking import group_standings
from tiltyard.formats.groups.rules.stage import Stage
from tiltyard.formats.groups.rules.tournament import InGroups
from tiltyard.formats.groups.words.stages import group_name
from tiltyard.screens.kit import Bulletin
from tiltyard.words.figures import instant, names
from tiltyard.words.sports import round_and_venue
from tiltyard.words.translation import N_, _
from tiltyard.words.venues import you_play

_SIDES = {
    True: (
        N_("Round {round}: you have White against {opponent}."),
        N_("Round {round}: you have Black against {opponent}."),
    ),
    False: (
        N_("Round {round}: you move first against {opponent}."),
        N_("Round {round}: you move second against {opponent}."),
    ),
}
_DRAWN = {
    StageName.QUALIFICATION: N_("The cup has begun.\n{group}: {players}. The first two go on."),
    StageName.SEMIFINAL: N_("You go on to the semifinal.\n{group}: {players}. The winner goes on."),
    StageName.FINAL: N_("You are in the final.\n{group}: {players}."),
    StageName.DECIDER: N_("The final is level, so one more game decides it."),
}


def appointment(record: Record[InGroups], game: Game, player: int, *, numbered: bool = True) -> str:
    side = game.fixture.players.index(player)
    opponent = record.roster[game.fixture.players[1 - side]].name
    if record.state.sport.has_numbers:
        where = round_and_venue(record.state.sport, game.fixture.round, game.fixture.board)
        told = you_play(where if numbered else _("Round {round}", round=game.fixture.round), opponent)
    else:
        told = _(_SIDES[record.state.settings.colours][side], round=game.fixture.round, opponent=opponent)
    stage, board = find_board(record.state, game.fixture.key)
    return told if stage.name is StageName.ROUND_ROBIN else f"{group_name(stage.name, board.group)} · {told}"


def rests(state: InGroups, step: Step) -> list[Bulletin]:
    return [
        Bulletin([player], partial(_, N_("Round {round}: you rest."), round=fact.round))
        for fact in step.facts
        if isinstance(fact, facts.RoundBegun) and (stage := state.stage_of(fact.round))
        if (player := stage.resting.get((fact.round, fact.group))) and player not in state.withdrawn
    ]


def cup_bulletins(record: Record[Cup], step: Step) -> list[Bulletin]:
    state = record.state
    if not state.started:
        return list(_of_the_start(state, step))
    first_new = len(state.stages) - sum(isinstance(fact, facts.StageDrawn) for fact in step.facts)
    told = []
    if any(isinstance(fact, facts.StageTakenBack) for fact in step.facts):
        playing = [p for p in state.stages[first_new - 1].boards_of if p not in state.withdrawn]
        told.append(Bulletin(playing, lambda: _("A correction has changed who goes on.")))
    for place in range(first_new, len(state.stages)):
        told += _of_the_draw(state, state.stages[place])
        told += _of_those_out(state, state.stages[place - 1], state.stages[place]) if place else ()
    return [*told, *rests(state, step)]


def _of_the_start(state: Cup, step: Step) -> Iterator[Bulletin]:
    start, least, count = state.settings.start, state.fewest, len(state.entered)

    def date() -> str:
        if start is None:
            return _("The cup has no start date now: its organiser will start it.")
        return _("The cup starts on {when}.", when=instant(start))

    def waits() -> str:
        return _(
            "The cup is waiting for {least} players.\n"
            "So far it has {count}. It starts as soon as there are enough.",
            least=least,
            count=count,
        )

    match step.facts[0]:
        case facts.Entered(players) if players and start:
            yield Bulletin(players, waits if state.delayed else date)
        case facts.CupChanged(fields=fields) if "start" in fields:
            yield Bulletin(state.entrants(), date)
        case facts.StartDelayed():
            yield Bulletin((), waits, staff=True)


def _of_the_draw(state: Cup, stage: Stage) -> list[Bulletin]:
    def words(group: int) -> str:
        players = names(stage.groups[group], state.roster)
        return _(_DRAWN[stage.name], group=group_name(stage.name, group), players=players)

    return [Bulletin(players, partial(words, group)) for group, players in enumerate(stage.groups) if players]


def _of_those_out(state: Cup, stage: Stage, following: Stage) -> list[Bulletin]:
    def words(group: int, rank: int) -> str:
        return _(
            "You are out of the cup.\n{group}: you finished in place {rank} of {count}.",
            group=group_name(stage.name, group),
            rank=rank,
            count=len(stage.groups[group]),
        )

    return [
        Bulletin([row.player], partial(words, group, row.rank))
        for group in range(len(stage.groups))
        for row in group_standings(state, stage, group)
        if row.player not in following.boards_of and row.player not in state.withdrawn
    ]
