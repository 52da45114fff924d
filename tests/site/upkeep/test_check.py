"""Each kind of disagreement is planted in a sound site, and must be found."""

from datetime import timedelta

import pytest
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from tests.site.club import Board, bao
from tiltyard.site.models import (
    Entry,
    Formula,
    Game,
    Market,
    Move,
    OnlineGame,
    Posting,
    Rating,
    RatingChange,
    Recorded,
    Seat,
    Step,
    Title,
    Tournament,
    Wallet,
)
from tiltyard.site.upkeep.checking import disagreements


def offered(first, second):
    asked = {"opponent": second.name, "title": bao().pk, "side": "first"}
    board = Board(first.api("/games", asked).json()["id"], first, second)
    second.does(board, "accept")
    return board


def games(**filters):
    return Game.objects.filter(tournament__isnull=False, **filters)


def online(state):
    return OnlineGame.objects.filter(state=state)


def moves(state, number):
    return Move.objects.filter(game__state=state, number=number)


PLANTS = {
    "name is Other, but should be Club night": lambda: Tournament.objects.update(name="Other"),
    "searched is x,": lambda: Tournament.objects.update(searched="x"),
    "phase is running, but should be finished": lambda: Tournament.objects.update(phase="running"),
    "players is 9, but should be 2": lambda: Tournament.objects.update(players=9),
    "round is 7,": lambda: Tournament.objects.update(round=7),
    "rounds is 7,": lambda: Tournament.objects.update(rounds=7),
    "next_deadline is": lambda: Tournament.objects.update(next_deadline=timezone.now()),
    "steps are stored, but its version is": lambda: Tournament.objects.update(version=F("version") + 1),
    "its record cannot be read. JSONDecodeError": lambda: Step.objects.filter(number=2).update(line="{"),
    "its record cannot be read. Step 2": lambda: Step.objects.filter(number=2).delete(),
    "its record cannot be read. KeyError": lambda: Tournament.objects.update(kind="joust"),
    "listed is False": lambda: Entry.objects.update(listed=False),
    "rank is 2, but should be 1": lambda: Entry.objects.update(rank=2),
    "another player has the same account": lambda: Entry.objects.update(
        account=Rating.objects.first().account
    ),
    "not among the site's games": lambda: games(status="open").delete(),
    "status is open, but should be decided": lambda: games(status="decided").update(status="open"),
    "status is open, but should be void": lambda: games(status="void").update(status="open"),
    "result is =,": lambda: games(status="decided").update(result="="),
    "scores is [0.5, 0.5]": lambda: games(status="decided").update(scores=[0.5, 0.5]),
    "rated_in_id is None": lambda: games(status="decided").update(rated_in=None),
    "reported is 1:0": lambda: games(status="decided").update(reported="1:0"),
    "decided, but has no time": lambda: games(status="decided").update(played_at=None),
    "its seats are not": lambda: Seat.objects.filter(entry__isnull=False).update(place=1 - F("place")),
    "a move is missing": lambda: moves("ended", 2).delete(),
    "it cannot be replayed": lambda: moves("ended", 2).update(text="Z9"),
    "its moves do not end it": lambda: moves(
        "ended", Move.objects.filter(game__state="ended").count()
    ).delete(),
    "but its moves end it": lambda: online("ended").update(state="playing"),
    "mover is 0, but should be 1": lambda: online("playing").update(mover=0),
    "deadline is None": lambda: online("playing").update(deadline=None),
    "result is 0:1, but should be 1:0": lambda: online("ended").update(result="0:1"),
    "result is None, but should be 1:0": lambda: Game.objects.filter(online__state="ended").update(
        result=None
    ),
    "status is void, but should be open": lambda: Game.objects.filter(online__state="playing").update(
        status="void"
    ),
    "result is None, but should be 0:1": lambda: OnlineGame.objects.filter(game__in=games()).update(
        state="resigned", result="0:1", deadline=None
    ),
    "value is 1816.01, but should be 1816.0": lambda: Rating.objects.update(value=F("value") + 0.01),
    "games is 5, but should be 1": lambda: Rating.objects.update(games=5),
    "not on the list": lambda: Rating.objects.all().delete(),
    "its history is not": lambda: RatingChange.objects.update(before=1700),
    "Wallet": lambda: Wallet.objects.update(balance=F("balance") + 1),
    "Transfer": lambda: Posting.objects.filter(wallet=None).update(amount=0),
    "The ledger: the check stopped": lambda: Market.objects.update(sold="?"),
    "Recorded game": lambda: Recorded.objects.update(hidden=True),
    "should be 1808.0": lambda: Formula.objects.create(since=timezone.now() - timedelta(days=1), k=16, d=400),
}


@pytest.mark.slow
def test_a_sound_site_agrees_and_each_planted_fault_is_named(duel, olga, anna, ben):
    duel.won_by(anna)
    taken_back = olga.creates(players="W\nX\nY\nZ").pair()
    olga.does(taken_back, "undo", step=2)
    anna.buys(olga.creates(players="W\nX\nY\nZ", market="on", rounds=2).pair(), "W", 20)
    golf = Title.objects.create(name="Golf", most=4, low_wins=True)
    assert anna.records(golf, {"Anna": 70, "Guest?": 75, "Ben": 81.5, "Olga": 72}).status_code == 201
    by_post = {"format": "round-robin", "name": "By post", "title": bao().pk, "clock": {}}
    home = f"/tournaments/{olga.api('/tournaments', by_post).json()['id']}/actions"
    for person, action in ((anna, "join"), (ben, "join"), (olga, "begin")):
        assert person.api(home, {"action": action}).status_code == 200
    offered(anna, ben).played_out(anna)
    offered(ben, anna).moves("A6<")
    assert list(disagreements()) == []

    missed = {}
    for words, plant in PLANTS.items():
        with transaction.atomic():
            plant()
            if words not in (found := "\n".join(disagreements())):
                missed[words] = found
            transaction.set_rollback(True)
    assert missed == {}
