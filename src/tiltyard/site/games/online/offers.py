"""A game between two members, outside any tournament. One offers it, and it starts when the other accepts."""

import secrets
from contextlib import suppress

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from tiltyard.core.clocks import Clocks, Control, check_control
from tiltyard.core.refusal import Refusal
from tiltyard.site import limits
from tiltyard.site.games.online import letters
from tiltyard.site.games.online.playing import changing, own_side, resign
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Account, Game, OnlineGame, Seat, Title
from tiltyard.site.web.rate_limits import check_hourly

State = OnlineGame.State


SIDES = {"first": 0, "second": 1}


def of_member(account: Account | int) -> Q:
    return Q(first=account) | Q(second=account)


def same_offer(
    account: Account, opponent: Account, title: int, side: int | None, control: Control, *, rated: bool
) -> OnlineGame | None:
    """The member's offer on these terms that waits for an answer. By lot, it may have either side."""
    waiting = account.offers.filter(state=State.OFFERED, title=title, clock=list(control), rated=rated)
    sides = [Q(first=account, second=opponent), Q(first=opponent, second=account)]
    return waiting.filter(sides[0] | sides[1] if side is None else sides[side]).first()


@transaction.atomic
def offer(
    account: Account, opponent: Account, title: int, side: int | None, control: Control, *, rated: bool
) -> int:
    """Offer a game, and return its id.

    With no side, the lot decides. Repeating an offer that waits returns that one.
    """
    now = timezone.now()
    check_control(control)
    if opponent == account:
        raise Refusal("game.alone")
    if (game := Title.objects.exclude(plays="").filter(pk=title).first()) is None:
        raise Refusal("title.not_played")
    Account.objects.select_for_update(no_key=True).get(pk=account.pk)  # a double tap waits for the first
    if waiting := same_offer(account, opponent, title, side, control, rated=rated):
        return waiting.pk
    check_hourly(account.offers.all(), limits.HOURLY_OFFERS, now, "created_at")
    side = secrets.randbelow(2) if side is None else side
    first, second = (opponent, account) if side else (account, opponent)
    row = Game.objects.create(key="", round=1, status=Game.Status.VOID)
    Seat.objects.bulk_create(
        Seat(game=row, place=place, account=one) for place, one in enumerate((first, second))
    )
    online = OnlineGame.objects.create(
        game=row,
        title=game,
        first=first,
        second=second,
        offered_by=account,
        rated=rated,
        state=State.OFFERED,
        clock=list(control),
        created_at=now,
        since=now,
    )
    letters.tell(Topic.MESSAGES, letters.offer, [(online, 1 - side)])
    return online.pk


def accept(id_: int, account: Account) -> None:
    now = timezone.now()
    with changing(id_, now) as game:
        own_side(game, account)
        if game.state != State.OFFERED or game.offered_by_id == account.pk:
            raise Refusal("game.no_offer")
        game.run(Clocks.start(game.control, now), now)
        Game.objects.filter(pk=game.game_id).update(status=Game.Status.OPEN)
        letters.tell(Topic.PAIRINGS, letters.beginning, letters.both([game]))


def decline(id_: int, account: Account) -> None:
    """Decline an offer, or take one's own back."""
    now = timezone.now()
    with changing(id_, now) as game:
        side = own_side(game, account)
        if game.state != State.OFFERED:
            raise Refusal("game.no_offer")
        game.stop(State.VOID, None, now)
        letters.tell(Topic.MESSAGES, letters.declined, [(game, 1 - side)])


def give_up_all(account: Account) -> None:
    """Decline every offer and resign every game of an account that is being deleted."""
    for game, state in OnlineGame.objects.filter(
        of_member(account), state__in=(State.OFFERED, State.PLAYING)
    ).values_list("id", "state"):
        with suppress(Refusal):  # it may have ended meanwhile
            (decline if state == State.OFFERED else resign)(game, account)
