"""The home page's order of tasks and its leaders, and a profile's head-to-head."""

from datetime import timedelta

from django.utils import timezone

from tests.site.club import Board, Person, bao, title
from tests.site.web.test_cost import queries
from tiltyard.site.models import Audience, OnlineGame, Step, Tournament
from tiltyard.site.pages.people.waiting import waiting_for
from tiltyard.site.tournaments import live
from tiltyard.site.tournaments.leaders import update_leaders
from tiltyard.site.upkeep import tick


def test_the_round_comes_before_a_move_unless_its_clock_is_running_out(olga, anna, ben):
    offer = anna.api("/games", {"opponent": "Ben", "title": bao().pk, "side": "first"})
    ben.does(Board(offer.json()["id"], anna, ben), "accept")
    event = olga.creates(colours="on").joined_by(anna, ben).pair()
    colour = "White" if event.win_for(anna) == "1:0" else "Black"
    game = f"Round 1, board 1: you have {colour} against Ben."
    assert f"Board 1 {game} Club night Your move against Ben" in anna.sees("/")
    OnlineGame.objects.update(deadline=timezone.now() + timedelta(minutes=20))
    assert [task.what == game for task in waiting_for(anna.account)] == [False, True]


def test_a_running_tournament_shows_its_leader_without_opening_its_record(olga, anna, ben, stranger):
    event = olga.creates(players="W\nX", rounds=3).joined_by(anna, ben).pair()
    tick.tick()
    assert "In the lead" not in stranger.sees("/")
    event.won_by(anna)
    olga.does(olga.creates("Cup night", kind="knockout", players="A\nB\nC\nD"), "begin")
    tick.tick()
    live.held.clear()
    page = stranger.sees("/")
    assert "Swiss · Chess · 4 players Round 1 of 3 In the lead Anna" in page
    assert "Knockout · Chess · 4 players Round 1 of 2 Still in 4 players" in page
    assert (queries(update_leaders), len(live.held)) == (1, 0)

    Tournament.objects.filter(pk=event.id).update(audience=Audience.LINK)
    assert ["In the lead" in one.sees("/") for one in (stranger, Person("Mia"), ben)] == [False, False, True]


def test_a_damaged_record_spoils_nobodys_home_page(duel, anna, caplog):
    Step.objects.update(line="{")
    live.held.clear()
    update_leaders()
    update_leaders()
    assert len(caplog.records) == 1
    assert "Round 1: play Ben" in anna.sees("/")


def test_head_to_head_counts_the_games_that_the_reader_may_see(duel, olga, anna, ben, stranger):
    annas, bens = (f"/members/{one.account.pk}/" for one in (anna, ben))
    assert "You have not played each other yet" in anna.sees(bens)
    duel.won_by(anna)
    anna.records(title("Golf", low_wins=True), {"Anna": 70, "Ben": 80, "Olga": 60})
    anna.records(title(), {"Anna": 5, "Ben": 5})
    anna.records(title(), {"Anna": 9, "Olga": 1})
    ben.changes(anna.records(title(), {"Anna": 99, "Ben": 0}), "dispute", comment="No")
    forfeited = olga.creates().joined_by(anna, ben).pair()
    forfeited.result("1", "+:-")
    assert "You won 2 Drawn 1 You lost 0" in anna.sees(bens)
    assert "You won 0 Drawn 1 You lost 2" in ben.sees(annas)
    assert "Head-to-head" not in anna.sees(annas) + stranger.sees(annas)

    Tournament.objects.filter(pk=duel.id).update(audience=Audience.LINK)
    anna.account.entries.update(listed=False, joined=True)  # as if she had been put out
    assert "You won 1 Drawn 1 You lost 0" in anna.sees(bens)


def test_both_lists_of_games_are_one_place(anna):
    for address in ("/games/", "/played/"):
        page = anna.get(address, member=anna.account.pk).content.decode()
        assert f'href="{address}?member={anna.account.pk}" aria-current="page"' in page
        assert '<a class="roomy" href="/games/" aria-current="true">Games</a>' in page
