"""The pyramid on the site."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.site.club import PASSWORD, Board, Event, Person, bao, ratings
from tests.site.people.test_people import proves_it
from tests.site.tournaments.test_writing import at_once, simultaneous
from tests.site.visitors import Visitor
from tiltyard.formats.pyramid.rules.actions import Issue
from tiltyard.site.models import Game, Mail, OnlineGame, Step, Tournament
from tiltyard.site.upkeep.tick import tick

NAMES = ["Asha", "Baraka", "Chiara", "Daudi", "Eshe", "Faraji"]


class Ladder(Event):
    def __init__(self, warden, **fields):
        self.people = {name: Person(name) for name in NAMES}
        made = warden.creates("Ladder", kind="pyramid", players="\n".join(NAMES), zone="berlin", **fields)
        super().__init__(made.id, warden)
        warden.named().does(self, "link_namesakes")
        for person in (warden, *self.people.values()):
            person.mail()

    def __getitem__(self, letter):
        return next(person for name, person in self.people.items() if name[0] == letter)

    @property
    def order(self):
        record = self.record
        return "".join(record.roster[player].name[0] for player in record.state.ladder.order)

    def challenge(self, pair, **terms):
        challenger, defender = (self.player(self[letter].name) for letter in pair)
        return self[pair[0]].tries(self, "challenge", player=challenger, defender=defender, **terms)

    def statuses(self):
        return [challenge.status for challenge in self.record.state.ladder.open.values()]

    def keys(self, number):
        return [self.record.state.challenge(number).key(game) for game in (1, 2)]


@pytest.fixture
def clock(time_machine):
    """Berlin's time in winter. Sessions are renewed, as they would be for people who keep coming."""

    def move_to(text, *people):
        time_machine.move_to(datetime.fromisoformat(f"{text}+01:00").astimezone(UTC))
        for person in people:
            person.client.force_login(person.account)
        tick()

    time_machine.move_to(datetime(2027, 1, 10, 12, tzinfo=UTC))
    return move_to


@pytest.fixture
def ladder(clock, olga):
    return Ladder(olga)


def test_a_set_elsewhere_is_reported_with_a_link_and_counts_when_confirmed_or_undisputed(
    ladder, clock, stranger
):
    eshe, chiara = ladder["E"], ladder["C"]
    assert ladder.challenge("EC", rated="on", days=3) is None
    assert chiara.mail() == ["Ladder: Eshe challenges you"]
    assert "Accept by 9 Feb 2027" in Mail.objects.latest("id").body
    assert "Eshe challenges you: answer by 9 Feb 2027" in chiara.sees("/waiting/")
    chiara.does(ladder, "accept", number=1, rating="on")
    assert "rated · 7 days per move" in stranger.sees(f"{ladder.home}set/", number=1)
    first, second = ladder.keys(1)
    assert eshe.tries(ladder, "report", fixture=first, result="1-0", link="javascript:x") == "link.unreadable"
    eshe.does(ladder, "report", fixture=first, result="1-0", link="https://chess.example/g/1")
    assert chiara.mail()[-1] == "Ladder: Set 1, game 1: please confirm your result"
    chiara.does(ladder, "confirm", fixture=first, result="1-0")
    eshe.does(ladder, "report", fixture=second, result="=", link="https://chess.example/g/2")
    clock("2027-01-17 23:59")
    assert ladder.order == "ABCDEF"
    clock("2027-01-18 00:00")
    assert (ladder.order, ratings()["Eshe"][1]) == ("ABECDF", 2)
    assert eshe.mail()[-1] == "Ladder: Eshe won the set against Chiara"
    page = stranger.get(f"{ladder.home}set/", number=1).content.decode()
    assert page.count('href="https://chess.example/g/') == 2


def test_a_disputed_result_waits_for_the_warden_and_unrated_games_move_no_rating(ladder, clock, olga):
    ladder.challenge("BA", rated="on")
    ladder["A"].does(ladder, "accept", number=1)
    key = ladder.keys(1)[0]
    ladder["B"].does(ladder, "report", fixture=key, result="1-0")
    ladder["A"].does(ladder, "dispute", fixture=key, result="1-0")
    clock("2027-02-01 12:00", olga)
    assert (Game.objects.get(key=key).result, olga.mail()) == (
        None,
        ["Ladder: Set 1, game 1: a result is disputed"],
    )
    ladder.result(key, "0-1")
    assert (Game.objects.get(key=key).result, ratings()) == ("0:1", {})


def test_for_bao_accepting_makes_both_games_with_the_agreed_clock(clock, olga, stranger):
    ladder = Ladder(olga, title=bao().pk)
    ladder.challenge("BA", days=2, elsewhere="on")
    ladder["A"].does(ladder, "accept", number=1, pace="on")
    ladder.challenge("DC", elsewhere="on")
    ladder["C"].does(ladder, "accept", number=2, place="on")
    boards = [Board(game.pk, *ladder.people.values()) for game in OnlineGame.objects.order_by("id")]
    assert [(board.players[0].name, board.row.control.days) for board in boards] == [
        ("Baraka", 2),
        ("Asha", 2),
    ]
    assert "Baraka" in stranger.sees(boards[0].home) + stranger.sees("/games/")
    boards[0].played_out(ladder["B"])
    clock("2027-01-12 13:01")
    assert (ladder.order, boards[1].row.state) == ("BACDEF", "time")


def test_the_games_of_a_forfeited_set_run_on_and_move_nobody(clock, olga):
    ladder = Ladder(olga, title=bao().pk)
    ladder.challenge("BA")
    ladder["A"].does(ladder, "accept", number=1)
    boards = [Board(game.pk, *ladder.people.values()) for game in OnlineGame.objects.order_by("id")]
    ladder["B"].does(ladder, "give_up", player=2, number=1)
    for board in boards:
        board.played_out(ladder["B"])
    assert (ladder.order, [game.result for game in Game.objects.order_by("id")]) == ("ABCDEF", ["1:0", "0:1"])


def test_silence_brings_a_reminder_a_forfeit_and_removal_and_one_comes_back_as_who_one_was(
    ladder, clock, olga
):
    chiara = ladder["C"]
    ladder.challenge("EC")
    clock("2027-02-07 00:00")
    assert chiara.mail()[-1] == "Ladder: Please answer the challenge of Eshe by 9 Feb 2027"
    clock("2027-02-10 00:00", chiara)
    assert (ladder.order, olga.mail()) == (
        "ABEDF",
        ["Ladder: Chiara was removed for not answering a challenge"],
    )
    assert "removed" in Mail.objects.get(to=chiara.email, subject__contains="in time").body
    chiara.does(ladder, "join")
    assert ladder.record.state.ladder.newcomers() == [3]
    assert "Choose your way" in chiara.sees(ladder.home)
    ladder.challenge("CE")
    assert ladder.statuses() == ["offered"]


def test_absentees_are_warned_and_removed_and_a_visit_by_page_or_token_is_enough(ladder, clock):
    clock("2027-03-01 10:00", ladder["A"])
    ladder["A"].sees("/")
    clock("2027-03-28 00:00", ladder["B"], ladder["D"])
    assert (ladder["A"].mail(), ladder["B"].mail()) == (
        [],
        ["Ladder: Visit the site by 10 Apr 2027 to keep your rank"],
    )
    ladder["D"].client.get(ladder.home, headers={"X-Poll": "1"})
    ladder["C"].api("/me")
    assert [ladder.challenge(pair) for pair in ("BA", "CB")] == [None, None]
    clock("2027-04-10 22:59")
    assert ladder.order == "ABCDEF"
    clock("2027-04-11 00:00")
    assert ladder.order == "ABC"


def test_a_refusal_names_its_rule_and_changes_nothing(ladder):
    before = Step.objects.count(), Tournament.objects.get().revision, Mail.objects.count()
    assert ladder.challenge("FA") == "challenge.lead"
    assert "rank 6 reaches up to rank 4" in ladder["F"].said
    assert (Step.objects.count(), Tournament.objects.get().revision, Mail.objects.count()) == before
    assert ladder["F"].said.rstrip(" ✕") in ladder["F"].sees(f"{ladder.home}player/", player=1)


def test_a_player_acts_only_for_themselves_and_has_none_of_the_wardens_powers(ladder):
    ladder.challenge("EC")
    asha, own = ladder["A"], {"player": 1, "number": 1, "days": 2, "rank": 3, "defender": 4, "players": "X"}
    others = own | {"player": 5}
    for form in ("challenge", "give_up", "last_rank", "holiday", "come_back", "leave_later", "withdraw"):
        assert asha.tries(ladder, form, **others) == "access.denied", form
    for form in (
        "accept",
        "decline",
        "withdraw_challenge",
        "rule_on_set",
        "redate",
        "rank",
        "enter",
        "settings",
    ):
        assert asha.tries(ladder, form, **own, on="2027-01-01") == "access.denied", form
    assert [ladder.challenge("BA", **more) for more in ({"on": "2027-01-01"}, {"accepted": "on"})] == [
        "access.denied"
    ] * 2
    ladder["C"].does(ladder, "accept", number=1)
    assert ladder["E"].tries(ladder, "result", entry="1.1 1-0", on="2027-01-09") == "access.denied"


def test_each_member_sees_their_own_stones_lit(ladder, stranger):
    def lit(person):
        return person.get(ladder.home).content.decode().count('class="lit')

    assert [lit(person) for person in (stranger, ladder["A"], ladder["C"], ladder["B"], stranger)] == [
        0,
        1,
        3,
        2,
        0,
    ]


def test_the_bonus_follows_the_sites_list_unless_the_warden_keeps_figures(ladder, admin, olga):
    title = Tournament.objects.get().title_id
    admin.post(
        f"/admin/titles/{title}/ratings/", players="Name, Rating, Games\nFaraji, 1900, 9\nAsha, 1700, 9"
    )

    def targets():
        return [target["name"][0] for target in olga.api(f"/tournaments/{ladder.id}/targets/6").json()]

    assert targets() == ["A", "D", "E"]
    assert olga.asks(ladder, "settings", settings={"ratings": "warden"}).json()["changed"]
    assert targets() == ["D", "E"]


def test_through_the_api_with_a_correction_and_an_undo(ladder, olga, stranger):
    assert ladder["E"].asks(ladder, "challenge", defender=3).status_code == 200
    (ready,) = stranger.api(f"/tournaments/{ladder.id}/challenges").json()["items"]
    assert (ready["defender"]["name"], ready["deadline"]) == ("Chiara", "2027-02-09T23:00:00Z")
    ladder["C"].asks(ladder, "accept", number=1)
    for key in ladder.keys(1):
        olga.asks(ladder, "earlier_result", fixture=key, result="=", on="2027-01-09")
    assert "Eshe 5 ▲ 3" in olga.sees(f"{ladder.home}correction/", number=1, entry="1.1 1-0")
    step = olga.asks(ladder, "result", fixture="1.1", result="1-0").json()["step"]
    assert (ladder.order, ladder["D"].mail()) == (
        "ABECDF",
        ["Ladder: After a correction, your rank is 5; it was 4"],
    )
    olga.asks(ladder, "undo", step=step)
    assert (ladder.order, Game.objects.get(key=ladder.keys(1)[0]).result) == ("ABCDEF", "½:½")


def test_deleting_an_account_leaves_the_ladder_and_costs_nobody_a_promotion(ladder):
    ladder.challenge("EC")
    proves_it(ladder["C"]).post("/account/delete/", sure="on")
    assert ladder.order == "ABEDF"


@simultaneous
def test_two_challenges_at_the_same_instant_give_one_ready_and_one_waiting(olga):
    ladder = Ladder(olga)
    assert at_once((ladder, ladder["E"], Issue(5, 4)), (ladder, ladder["F"], Issue(6, 4))) == [True, True]
    assert ladder.statuses() == ["ready", "waiting"]


@pytest.mark.slow
def test_a_season_in_the_browser(ladder, clock, browser, live_server, time_machine):
    live_server.address = live_server.url
    ladder.people["Nia"] = Person("Nia")
    nia, chiara, eshe = (
        Visitor(browser, live_server).logs_in(ladder[letter].email, PASSWORD).open(ladder.home)
        for letter in "NCE"
    )
    watcher = Visitor(browser, live_server).open(ladder.home)

    def stone(visitor, name):
        visitor.open(ladder.home).page.locator(".stones a", has_text=name).filter(visible=True).click()
        return visitor

    # A newcomer wins their way in, while a second challenge waits.
    nia.tap("Enter").sees("Choose your way in").tap("Chiara", "#way-in").tap("Challenge").sees(
        "Chiara has until"
    )
    stone(eshe, "Chiara").sees("It will wait behind 1 challenge").tap("Challenge").sees(
        "Number 1 in the queue"
    )
    chiara.sees("Nia challenges you").tap("Accept")
    for key in ladder.keys(1):
        nia.reports("I won", f'[id="own-{key}"]').sees("It waits to be confirmed")
        chiara.tap("Confirm", f'[id="own-{key}"]')
    nia.sees("Your rank is 3")
    watcher.sees("Nia", ".stones a:nth-of-type(3)")
    chiara.sees("Eshe challenges").tap("Accept")
    eshe.sees("Set 2, game 1: you move first against Chiara")

    # A rematch is declined in the protected time.
    stone(chiara, "Nia").sees("it is only an offer").tap("Offer a rematch")
    nia.sees("Chiara offers a rematch").tap("Decline")
    chiara.open(f"{ladder.home}history/").sees("Nia declined the rematch with Chiara")
    assert ladder.order == "ABNCDEF"

    # A silent defender forfeits, and the tick removes them.
    stone(nia, "Asha").tap("Challenge").sees("Asha has until 9 Feb 2027")
    time_machine.shift(timedelta(days=31))
    tick()
    watcher.sees("Nia", ".stones a:nth-of-type(1)").tap("Results").sees("Asha did not answer in time")
    assert ladder.order == "NBCDEF"
    line = stone(watcher, "Nia").sees("Rank over time").page.locator(".graph polyline")
    assert line.evaluate("line => getComputedStyle(line).stroke") != "none"
    for visitor in (nia, chiara, eshe, watcher):
        visitor.page.context.close()


def test_an_unrated_pyramid_neither_offers_nor_agrees_rated_games(olga, anna, ben):
    for rated in ("on", None):
        event = olga.creates(kind="pyramid", zone="berlin", rated=rated).joined_by(anna, ben)
        assert ("Rated games" in ben.sees(f"{event.home}player/", player=1)) == bool(rated)
        ben.does(event, "challenge", player=2, defender=1, rated="on")
        assert ("Agree to rated games" in anna.sees(event.home)) == bool(rated)
        anna.does(event, "accept", number=1, rating="on")
        assert event.record.state.challenge(1).terms.rated == bool(rated)


def test_a_sets_two_reports_say_which_game_each_is(olga, anna, ben):
    event = olga.creates(kind="pyramid", zone="berlin").joined_by(anna, ben)
    ben.does(event, "challenge", player=2, defender=1)
    anna.does(event, "accept", number=1)
    anna.mail()
    for game in ("1.1", "1.2"):
        ben.does(event, "report", fixture=game, result="=")
    assert anna.mail() == [f"Club night: Set 1, game {n}: please confirm your result" for n in (1, 2)]
    for page in (anna.sees("/waiting/"), anna.sees(event.home), olga.sees(f"{event.home}reports/")):
        assert ("Set 1, game 1" in page, "Set 1, game 2" in page) == (True, True)
