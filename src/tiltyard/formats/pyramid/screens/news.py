"""The notifications that a pyramid sends to its players."""

from collections.abc import Iterator
from functools import partial

from tiltyard.core.format import Fact, Game
from tiltyard.core.record import Record, Step, Undone
from tiltyard.formats.pyramid.rules import facts
from tiltyard.formats.pyramid.rules.challenge import Ending, Status, numbers_in
from tiltyard.formats.pyramid.rules.deadlines import due, removal
from tiltyard.formats.pyramid.rules.tournament import Pyramid
from tiltyard.formats.pyramid.words import history
from tiltyard.formats.pyramid.words.challenges import answer_by, last_moment, terms_words
from tiltyard.screens import verdicts
from tiltyard.screens.kit import Bulletin
from tiltyard.screens.seating import ONE_TAP
from tiltyard.words.history import describe_step
from tiltyard.words.translation import N_, _
from tiltyard.words.venues import you_play

_SIDES = {
    True: (
        N_("{game}: you have White against {opponent}."),
        N_("{game}: you have Black against {opponent}."),
    ),
    False: (
        N_("{game}: you move first against {opponent}."),
        N_("{game}: you move second against {opponent}."),
    ),
}
_TO_ANSWER = {
    facts.Issued: N_(
        "{challenger} offers you a rematch.\nYou are free to decline it or to ignore it. "
        "It stands until {day}.\nProposed: {terms}."
    ),
    facts.BecameReady: N_(
        "{challenger} challenges you.\nAccept by {day}. If you decline, {challenger} wins by forfeit. "
        "If you do not answer, you are also removed from the pyramid.\nProposed: {terms}."
    ),
    facts.Reminded: N_(
        "Please answer the challenge of {challenger} by {day}.\n"
        "Otherwise {challenger} wins by forfeit, and you are removed from the pyramid."
    ),
}


def name_of_game(key: str) -> str:
    number, game = numbers_in(key)
    return _("Set {set}, game {game}", set=number, game=game)


def appointment(record: Record[Pyramid], game: Game, player: int) -> str:
    side = game.fixture.players.index(player)
    opponent = record.roster[game.fixture.players[1 - side]].name
    if record.state.sport.has_numbers:
        return you_play(name_of_game(game.fixture.key), opponent)
    return _(
        _SIDES[record.state.settings.colours][side], game=name_of_game(game.fixture.key), opponent=opponent
    )


def reports(game: Game, player: int) -> dict[str, str]:
    """The results that a player can report. Only the warden gives forfeits."""
    return {result: words for result, words in verdicts.reports(game, player).items() if result in ONE_TAP}


def duties(record: Record[Pyramid], player: int) -> list[str]:
    ladder = record.state.ladder
    asked = [
        _(
            N_("{name} challenges you: answer by {day}")
            if c.ready
            else N_("{name} offers a rematch, until {day}"),
            name=record.roster[c.challenger].name,
            day=answer_by(ladder, c),
        )
        for c in ladder.open.values()
        if c.defender == player and due(ladder, c)
    ]
    undecided = player not in ladder.order and player not in ladder.outgoing
    return [*asked, _("Choose your way into the pyramid")] if undecided else asked


def bulletins(record: Record[Pyramid], step: Step) -> list[Bulletin]:
    told = [bulletin for fact in step.facts for bulletin in _of(record.state, fact, step)]
    if isinstance(undo := step.facts[0], Undone):
        undone = record.steps[undo.step - 1]

        def words() -> str:
            return _(
                "The warden has undone a step.\n{what}",
                what=describe_step(undone, record.roster, record.state.sport),
            )

        told.insert(0, Bulletin(sorted(record.concerned_by(step)), words))
    return told


def _of(state: Pyramid, fact: Fact, step: Step) -> Iterator[Bulletin]:
    as_history = partial(history.describe, fact, step, state.roster)
    match fact:
        case facts.Issued() | facts.BecameReady() | facts.Reminded():
            yield from _of_an_open_challenge(state, fact, step)
        case facts.Accepted(terms=terms):
            yield Bulletin(
                state.concerns(fact),
                lambda: (
                    as_history()
                    + "\n"
                    + _("Agreed: {terms}.", terms=terms_words(terms, True, not state.sport.has_numbers))
                ),
            )
        case facts.Ended(how=how) if how is not Ending.TAKEN_UP:
            yield Bulletin(state.concerns(fact), as_history, staff=how is Ending.DECLINED)
        case facts.Corrected() | facts.Redated() | facts.Placed():
            yield Bulletin(state.concerns(fact), as_history)
        case facts.Moved(player):
            ended = step.facts[step.facts.index(fact) - 1]
            yield Bulletin(state.concerns(ended), as_history)
        case facts.Gone(player, why=why):
            yield Bulletin([player], as_history, staff=why is not facts.Departure.LEFT)
            yield Bulletin([player], lambda: _("You can enter again at any time."))
        case facts.WentAway(player):
            waiting = [c.challenger for c in state.ladder.open.values() if c.defender == player]
            yield Bulletin(waiting, as_history)
        case facts.CameBack(player):
            yield Bulletin([player], lambda: _("Your holiday is over, and you can be challenged again."))
        case facts.Warned(player):
            yield Bulletin([player], partial(_warning, state, player))
        case facts.Reordered(shifts):
            message = N_("After a correction, your rank is {rank}; it was {was}.")
            yield from (Bulletin([s.player], partial(_, message, rank=s.rank, was=s.was)) for s in shifts)
        case facts.Postponed(until, numbers, players):
            message = N_("Your deadline has moved to {day}.")
            waited_on = [player for number in numbers for player in state.challenge(number).players]
            yield Bulletin(
                [*waited_on, *players], lambda: _(message, day=last_moment(until, state.settings.zone))
            )


def _of_an_open_challenge(state: Pyramid, fact: facts.OfChallenge, step: Step) -> Iterator[Bulletin]:
    challenge = state.challenge(fact.number)
    challenger, defender = (state.roster[player].name for player in challenge.players)

    def words(message: str) -> str:
        terms = terms_words(challenge.terms, challenge.terms.elsewhere, not state.sport.has_numbers)
        day = answer_by(state.ladder, challenge)
        return _(message, challenger=challenger, defender=defender, day=day, terms=terms)

    if challenge.status is Status.WAITING:
        queued = N_("{challenger} has challenged you, and waits in your queue.\nThere is nothing to do yet.")
        yield Bulletin([challenge.defender], partial(words, queued))
    elif (deadline := due(state.ladder, challenge)) and deadline > step.at:
        if not isinstance(fact, facts.Issued) or fact.offer:
            yield Bulletin([challenge.defender], partial(words, _TO_ANSWER[type(fact)]))
        if isinstance(fact, facts.BecameReady) and not any(isinstance(f, facts.Issued) for f in step.facts):
            ready = N_("Your challenge to {defender} is next.\nThey have until {day} to accept.")
            yield Bulletin([challenge.challenger], partial(words, ready))


def _warning(state: Pyramid, player: int) -> str:
    return _(
        "Visit the site by {day} to keep your rank.\n"
        "You have not been there for a long time. Logging in is enough. "
        "Until then, nobody can challenge you.",
        day=last_moment(removal(state.ladder, state.ladder.members[player]), state.settings.zone),
    )
