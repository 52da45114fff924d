"""Issuing a challenge, and the ways to answer one."""

from datetime import date
from typing import NamedTuple

from tiltyard.core.format import Site
from tiltyard.core.refusal import Refusal, notice
from tiltyard.formats.pyramid.rules import facts
from tiltyard.formats.pyramid.rules.challenge import PACES, Challenge, Ending, Status, Terms
from tiltyard.formats.pyramid.rules.deadlines import due
from tiltyard.formats.pyramid.rules.ladder import Ladder
from tiltyard.formats.pyramid.rules.prospects import Prospect, prospects, shown_ratings
from tiltyard.formats.pyramid.rules.transaction import Transaction


class Consent(NamedTuple):
    """Which of the challenger's terms the defender agrees to."""

    rating: bool = True
    pace: bool = True
    place: bool = True


def can_play_here(site: Site, players: tuple[int, int]) -> bool:
    return site.plays and len(site.last_visits(players)) == len(players)


def to_answer(ladder: Ladder, defender: int, challenger: int | None) -> Challenge:
    """The challenge that a defender means if they give no number.

    It is the one that is ready, or else an offer, or else any that is open.
    """
    theirs = [
        c for c in ladder.open.values() if c.defender == defender and challenger in (None, c.challenger)
    ]
    for status in (Status.READY, Status.OFFERED, Status.PLAYING, Status.WAITING):
        found = [c for c in theirs if c.status is status]
        if len(found) > 1:
            raise Refusal("challenge.which", player=defender, players=[c.challenger for c in found])
        if found:
            return found[0]
    raise Refusal("challenge.none", player=defender)


def issue(
    transaction: Transaction, player: int, defender: int, terms: Terms, on: date | None, accepted: bool
) -> None:
    if terms.days not in PACES:
        raise Refusal("terms.pace", least=PACES[0], most=PACES[-1])
    players, day = (player, defender), transaction.earlier(on)
    until = _allowed(transaction, players, day).protected_until
    terms = terms._replace(rated=terms.rated and _can_be_rated(transaction, player))
    if until and not accepted:
        if _offer(transaction, players):
            raise Refusal("offer.twice", player=player, other=defender)
        _issue(transaction, players, terms, day, offer=True)
        transaction.notices.append(notice("offer.only", player=defender, day=until))
        return
    challenge = _issue(transaction, players, terms, day)
    if accepted:
        _accept(transaction, challenge, Consent(), challenge.ready)
    elif challenge.ready:
        _warn_if_overdue(transaction, challenge)
    else:
        transaction.notices.append(notice("challenge.queued", player=defender))


def _can_be_rated(transaction: Transaction, player: int) -> bool:
    """Whether a wish for rated games, made by or for this player, holds. If not, a notice says why."""
    if not transaction.site.rates:
        transaction.notices.append(notice("terms.unrated"))
    elif not transaction.site.may_agree_for(player):
        transaction.notices.append(notice("terms.own_consent", player=player))
    else:
        return True
    return False


def _allowed(transaction: Transaction, players: tuple[int, int], day: date) -> Prospect:
    (prospect,) = prospects(transaction.state, transaction.site, players[0], day, players[1:])
    if prospect.refusal:
        raise prospect.refusal
    return prospect


def _offer(transaction: Transaction, players: tuple[int, int]) -> Challenge | None:
    return next((offer for offer in transaction.ladder.offers() if offer.players == players), None)


def _issue(
    transaction: Transaction, players: tuple[int, int], terms: Terms, day: date, offer: bool = False
) -> Challenge:
    ladder, (challenger, defender) = transaction.ladder, players
    if earlier := _offer(transaction, players):
        transaction.end(earlier, Ending.TAKEN_UP)
    number, ratings = ladder.last_number + 1, shown_ratings(transaction.state, transaction.site, players)
    transaction.add(
        facts.Issued(number, *players, day, terms, (ratings[challenger], ratings[defender]), offer)
    )
    if not offer and defender not in ladder.defending:
        transaction.tell(facts.BecameReady, ladder.open[number], _free_on(transaction, defender, day))
    return ladder.open[number]


def _free_on(transaction: Transaction, defender: int, day: date) -> date:
    """The day on which a challenge issued on `day` became ready.

    A backdated challenge would have waited for the defence that was then going on.
    """
    return max(day, transaction.ladder.members[defender].defended)


def _warn_if_overdue(transaction: Transaction, challenge: Challenge) -> None:
    """Warn if the challenge is overdue, since it would be forfeited before the warden could enter more."""
    if (deadline := due(transaction.ladder, challenge)) and deadline <= transaction.now:
        transaction.notices.append(notice("challenge.overdue", player=challenge.defender))


def _open(transaction: Transaction, number: int) -> Challenge:
    if (challenge := transaction.state.challenge(number)).status is Status.ENDED:
        raise Refusal("challenge.over", number=number)
    return challenge


def accept(transaction: Transaction, number: int, agreed: Consent) -> None:
    challenge = _open(transaction, number)
    if challenge.status is Status.OFFERED:
        _allowed(transaction, challenge.players, transaction.today)
        challenge = _issue(transaction, challenge.players, challenge.terms, transaction.today)
        if not challenge.ready:
            transaction.notices.append(notice("challenge.queued", player=challenge.defender))
            return
    if challenge.status is not Status.PLAYING:
        _accept(transaction, challenge, agreed)


def _accept(transaction: Transaction, challenge: Challenge, agreed: Consent, day: date | None = None) -> None:
    if challenge.status is Status.WAITING:
        raise Refusal("challenge.waits", player=challenge.defender)
    asked, otherwise = challenge.terms, Terms()
    terms = Terms(
        asked.rated and agreed.rating and _can_be_rated(transaction, challenge.defender),
        asked.days if agreed.pace else otherwise.days,
        (asked.elsewhere and agreed.place) or not can_play_here(transaction.site, challenge.players),
    )
    transaction.tell(facts.Accepted, challenge, day, terms=terms)


def decline(transaction: Transaction, number: int) -> None:
    challenge = _open(transaction, number)
    if challenge.status is Status.OFFERED:
        transaction.end(challenge, Ending.PASSED_OVER)
    elif challenge.status is Status.READY:
        transaction.end(challenge, Ending.DECLINED, challenge.challenger)
    elif challenge.status is Status.WAITING:
        raise Refusal("challenge.waits", player=challenge.defender)
    else:
        raise Refusal("challenge.begun", number=number)


def withdraw(transaction: Transaction, number: int) -> None:
    if (challenge := _open(transaction, number)).ready:
        raise Refusal("challenge.binding", number=number)
    transaction.end(challenge, Ending.WITHDRAWN)


def forfeit(transaction: Transaction, number: int, loser: int, how: Ending) -> None:
    challenge = _open(transaction, number)
    if loser not in challenge.players:
        raise Refusal("challenge.not_in", number=number)
    if not challenge.ready:
        raise Refusal("challenge.no_forfeit", number=number)
    transaction.end(challenge, how, challenge.opponent(loser))


def redate(transaction: Transaction, number: int, on: date) -> None:
    challenge, day = transaction.state.challenge(number), transaction.earlier(on)
    if day == (challenge.ended or challenge.issued):
        return
    if challenge.ended or not challenge.ready:
        transaction.tell(facts.Redated, challenge, day)
    else:
        transaction.tell(facts.Redated, challenge, day, ready=_free_on(transaction, challenge.defender, day))
        _warn_if_overdue(transaction, transaction.ladder.open[challenge.number])
