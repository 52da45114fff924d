"""The notifications that a Swiss sends to its players."""

from functools import partial

from tiltyard.core.format import Game
from tiltyard.core.outcomes import Outcome
from tiltyard.core.record import Record, Step, Undone
from tiltyard.formats.swiss.rules import facts, latecomers, streaks
from tiltyard.formats.swiss.rules.round import BYE_BOARD
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.screens import kit
from tiltyard.screens.kit import Bulletin
from tiltyard.words import figures
from tiltyard.words.round_times import start_sentence
from tiltyard.words.sports import round_and_venue
from tiltyard.words.translation import N_, _, ngettext
from tiltyard.words.venues import you_play


def appointment(record: Record[Swiss], game: Game, player: int) -> str:
    round_ = record.state.rounds[game.fixture.round - 1]
    lines = [_game(record, game, player), start_sentence(record.event, round_.number)]
    if round_.seats.get(player) in round_.by_hand:
        lines.append(_("The organiser set this game by hand."))
    return "\n".join(filter(None, lines))


def _game(record: Record[Swiss], game: Game, player: int) -> str:
    first, second = game.fixture.players
    opponent = record.roster[second if player == first else first].name
    if record.state.sport.has_numbers:
        return you_play(round_and_venue(record.state.sport, game.fixture.round, game.fixture.board), opponent)
    if not record.state.settings.colours:
        message = N_("Round {round}, board {board}: you play {opponent}.")
    elif player == first:
        message = N_("Round {round}, board {board}: you have White against {opponent}.")
    else:
        message = N_("Round {round}, board {board}: you have Black against {opponent}.")
    told = _(message, round=game.fixture.round, board=game.fixture.board, opponent=opponent)
    return _with_streak(told, record, game, player)


def pairing(record: Record[Swiss], game: Game, player: int) -> str:
    first, second = game.fixture.players
    number, opponent = game.fixture.round, record.roster[second if player == first else first].name
    if record.state.sport.has_numbers or not record.state.settings.colours:
        return you_play(_("Round {round}", round=number), opponent)
    if player == first:
        told = _("Round {round}: you have White against {opponent}.", round=number, opponent=opponent)
    else:
        told = _("Round {round}: you have Black against {opponent}.", round=number, opponent=opponent)
    return _with_streak(told, record, game, player)


def _with_streak(told: str, record: Record[Swiss], game: Game, player: int) -> str:
    running = streaks.length(record.state, game.fixture.round, player, game.fixture.players.index(player))
    if running < streaks.TOO_LONG:
        return told
    streak = ngettext(
        "That makes {count} game running with this colour.",
        "That makes {count} games running with this colour.",
        running,
    )
    return f"{told}\n{streak}"


def outlook(record: Record[Swiss], player: int) -> str:
    state = record.state
    if player in latecomers.latecomers(state) and (number := latecomers.first_round(state, player)):
        return _("You play from round {round}.", round=number)
    return kit.outlook(record, player)


def _requested_bye(record: Record[Swiss], number: int, worth: Outcome) -> str:
    points = figures.points(record.state.settings.scoring.worth(None)[worth])
    return _("Round {round}: you have the bye, worth {points}.", round=number, points=points)


def _moved(record: Record[Swiss], player: int) -> str:
    return _("Your game has moved.") + "\n" + appointment(record, record.state.games([player])[-1], player)


def bulletins(record: Record[Swiss], step: Step) -> list[Bulletin]:
    state = record.state
    last = next((fact for fact in step.facts[::-1] if not isinstance(fact, facts.Renumbered)), None)
    undone = record.steps[last.step - 1].facts[-1] if isinstance(last, Undone) else None
    gives_bye = (
        isinstance(last, facts.RoundPaired)
        or (isinstance(last, facts.Swapped) and BYE_BOARD in last.boards)
        or (isinstance(undone, facts.BoardAdded) and undone.had_bye)
    )

    def bye_words() -> str:
        worth = figures.points(state.settings.scoring.bye)
        return _("Round {round}: you have the bye, worth {points}.", round=len(state.rounds), points=worth)

    found = [Bulletin([bye], bye_words)] if gives_bye and (bye := state.rounds[-1].bye) else []
    if isinstance(last, facts.BoardAdded) and last.had_bye:
        lost = N_("Round {round}: you have a game after all, in place of the bye.")
        found.append(Bulletin([last.had_bye], partial(_, lost, round=last.round)))
    if isinstance(last, facts.RoundPaired):
        found += [
            Bulletin(fact.players, partial(_requested_bye, record, fact.round, fact.worth))
            for fact in step.facts
            if isinstance(fact, facts.ByeGranted) and fact.worth
        ]
    # Those who are swapped hear of their new game anyway.
    own = record.steps[last.step - 1].facts if isinstance(last, Undone) else step.facts
    if isinstance(renumbered := own[-1], facts.Renumbered) and not isinstance(own[0], facts.Swapped):
        found += [Bulletin([player], partial(_moved, record, player)) for player in renumbered.players]
    arrivals = [fact for fact in step.facts if isinstance(fact, facts.Entered | facts.Returned)]
    arriving = {player for fact in arrivals for player in facts.players_in(fact)}
    arriving.update(undone.players if isinstance(undone, facts.BoardAdded) else ())
    for player in arriving.intersection(latecomers.latecomers(state)) if arriving else ():
        if latecomers.first_round(state, player):
            found.append(Bulletin([player], partial(outlook, record, player)))
    return found
