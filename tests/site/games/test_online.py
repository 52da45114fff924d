"""Games played on the site: moves, mail, clocks and the arbiter."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import DatabaseError, connection
from django.utils import timezone

from tests.site.club import PASSWORD, Board, Person, bao, chess, ratings, text_of
from tests.site.serving import link_in
from tiltyard.core.refusal import Refusal
from tiltyard.files.record.document import read_record, write_record
from tiltyard.site.games.online import playing
from tiltyard.site.mail.sending import send_due
from tiltyard.site.models import Mail, OnlineGame
from tiltyard.site.upkeep.tick import tick

FISCHER = {"clock": "fischer", "days": 3, "added": 1, "most": 7}


@pytest.fixture
def later(time_machine):
    time_machine.move_to(timezone.now().replace(microsecond=0), tick=False)
    return lambda **gap: time_machine.shift(timedelta(**gap))


def offered(first, second, **fields):
    page = first.post(
        "/games/new/",
        opponent=second.name,
        title=bao().pk,
        side="first",
        **FISCHER | {"rated": "on"} | fields,
    )
    assert page.status_code == 302, text_of(page)
    return Board(int(page["Location"].split("/")[2]), first, second)


@pytest.fixture
def friendly(later, anna, ben):
    board = offered(anna, ben)
    ben.does(board, "accept")
    anna.mail(), ben.mail()
    return board


@pytest.fixture
def event(later, olga, anna, ben):
    return olga.creates(title=bao().pk, **FISCHER).joined_by(anna, ben).pair()


@pytest.fixture
def board(event, anna, ben):
    anna.mail(), ben.mail()
    return Board(OnlineGame.objects.get().pk, anna, ben)


def as_side(board, person):
    return f"Club night, as {('South', 'North')[board.players.index(person)]}"


def test_the_three_mails_of_the_example_arrive_as_printed(post_office, olga):
    mayaya, chowo = Person("MAYAYA"), Person("CHOWO")
    chowo.does(board := offered(mayaya, chowo), "accept")
    board.moves("A6<", "5<").moves("A3>", message="Your turn, friend.")
    with post_office:
        send_due()
    mails = [
        post_office.awaits(to.email, subject)
        for to, subject in ((chowo, "1: A6<"), (mayaya, "1: A6< a5<;"), (chowo, "2: A3>"))
    ]
    assert [mail["Subject"] for mail in mails] == ["1: A6<", "1: A6< a5<;", "2: A3>"]
    empty, line = "  0   0   0   0   0   0   0   0", "-" * 32
    boards = [
        [
            "CHOWO: 22",
            empty,
            "  0   2   2   6   0   0   0   0",
            line,
            "  0   0   1   1   7   0   2   0",
            empty,
            "MAYAYA: 21",
        ],
        [
            "CHOWO: 21",
            empty,
            "  0   2   2   7   0   0   0   1",
            line,
            "  0   0   1   0   7   0   2   0",
            empty,
            "MAYAYA: 21",
        ],
        [
            "CHOWO: 21",
            empty,
            "  0   2   0   7   0   0   0   1",
            line,
            "  0   0   2   1   8   1   0   1",
            empty,
            "MAYAYA: 20",
        ],
    ]
    lists, messages = (
        [["1: A6<"], ["1: A6< a5<;"], ["1: A6< a5<;", "2: A3>"]],
        [[], [], ["Your turn, friend.", ""]],
    )
    for mail, moves, drawn, message in zip(mails, lists, boards, messages, strict=True):
        body = mail.get_content().splitlines()
        assert body[:-3] == [*moves, "", *drawn, "", *message, settings.PUBLIC_URL + board.home]
    root = post_office.awaits(chowo.email, "has begun")["Message-ID"].strip()
    assert [mail["References"].split() for mail in mails[::2]] == [
        [root],
        [root, mails[0]["Message-ID"].strip()],
    ]
    assert mails[2]["In-Reply-To"].strip() == mails[0]["Message-ID"].strip()


def test_an_offer_starts_no_clock_until_it_is_accepted(later, anna, ben, olga):
    board = offered(anna, ben, clock="per_move", per_move=2)
    assert offered(anna, ben, clock="per_move", per_move=2).id == board.id
    assert (ben.mail(), "Anna offers you a game" in ben.sees("/")) == (
        ["Anna offers you a game of Bao"],
        True,
    )
    later(days=9)
    refused = [
        anna.tries(board, "accept"),
        olga.tries(board, "accept"),
        anna.tries(board, "move", made=0, move="A6<"),
    ]
    assert refused == ["game.no_offer", "access.game", "game.not_on"]
    ben.does(board, "accept")
    assert board.row.deadline == timezone.now() + timedelta(days=2)
    olga.does(other := offered(anna, olga), "decline")
    assert (anna.mail()[-1], other.row.state) == ("The game with Olga is off", "void")


def test_an_offer_with_the_other_side_is_a_second_game(anna, ben):
    def offer(side):
        fields = {"opponent": "Ben", "title": bao().pk, "side": side} | FISCHER
        return "offered this game already" in text_of(anna.client.post("/games/new/", fields, follow=True))

    assert [offer(side) for side in ("first", "second", "second", "lot")] == [False, False, True, True]
    assert [game.first.name for game in OnlineGame.objects.order_by("id")] == ["Anna", "Ben"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"opponent": "Anna"}, "Name another member"),
        ({"days": 9}, "cannot be less"),
        ({"added": "x"}, "not a whole number"),
    ],
)
def test_an_offer_that_makes_no_sense_says_why(anna, ben, fields, cause):
    assert cause in text_of(
        anna.post("/games/new/", **FISCHER | {"opponent": "Ben", "title": bao().pk} | fields)
    )


def test_a_move_twice_out_of_turn_from_a_stale_page_or_illegal_changes_nothing(friendly, anna, ben, olga):
    friendly.moves("A6<")
    before = friendly.row.deadline, friendly.play.moves, Mail.objects.count()
    tried = [(anna, 0, "A6<"), (anna, 1, "A7<"), (ben, 0, "a5<"), (olga, 1, "a5<")]
    codes = [person.tries(friendly, "move", made=made, move=move) for person, made, move in tried]
    assert codes == ["game.sent", "game.turn", "game.stale", "access.game"]
    assert (bool(ben.tries(friendly, "move", made=1, move="a7<")), "must capture" in ben.said) == (True, True)
    assert ben.tries(friendly, "move", made=1, move="a5<", message="x" * 5001) == "text.too_long"
    assert (friendly.row.deadline, friendly.play.moves, Mail.objects.count()) == before


def test_a_game_played_out_is_rated_and_can_be_watched_stepped_through_and_saved(
    friendly, anna, ben, stranger
):
    friendly.played_out(ben)
    assert (ratings(), anna.mail()[-1]) == ({"Anna": (1784, 1), "Ben": (1816, 1)}, "Ben wins")
    assert "Won against Anna Bao" in stranger.sees(f"/members/{ben.account.pk}/")
    pages = {
        stranger.get(friendly.home, **params).content
        for params in ({"move": 0}, {"move": 3}, {"turn": 1}, {})
    }
    assert (len(pages), "Anna – Ben Bao Ben wins." in stranger.sees("/games/")) == (4, True)
    assert friendly.play.moves[-1] in stranger.get(f"{friendly.home}file/").content.decode()


def test_a_message_is_for_the_opponent_alone(friendly, ben, admin, stranger):
    friendly.moves("A6<", message="Between us")
    assert ["Between us" in person.sees(friendly.home) for person in (ben, admin, stranger)] == [
        True,
        False,
        False,
    ]


def test_a_flag_is_announced_and_then_falls_with_nobody_looking(friendly, later, anna, ben):
    friendly.moves("A6<", "a5<"), anna.mail(), ben.mail()
    later(days=4)
    tick(), tick()
    assert anna.mail() == ["A day is left for your move against Ben"]
    later(days=1)
    tick()
    assert ben.mail() == ["Ben wins: Anna ran out of time"]
    assert (anna.tries(friendly, "move", made=2, move="A3>"), ratings()["Ben"]) == ("game.flag", (1816, 1))


def test_a_move_after_the_flag_loses_even_if_no_tick_has_run(event, board, later, anna):
    later(days=4)
    assert board.players[0].tries(board, "move", made=0, move="A6<") == "game.flag"
    assert (board.play.moves, event.game_of(anna).result, ratings()) == ((), "-:+", {})


@pytest.mark.django_db(transaction=True)
def test_a_move_racing_the_tick_ends_exactly_one_way(olga, anna, ben):
    def run(work):
        gate.wait()
        try:
            return work()
        except Refusal as refusal:
            return refusal.code
        finally:
            connection.close()

    gate = Barrier(3)
    for _race in range(8):
        ben.does(board := offered(anna, ben), "accept")
        flag = board.row.deadline
        works = [lambda: playing.move(board.id, anna.account, 0, "A6<", now=flag - timedelta(seconds=1))]  # noqa: B023
        works += [lambda: playing.settle(board.id, flag)] * 2  # noqa: B023
        ben.mail()
        with ThreadPoolExecutor(3) as pool:
            answer = next(pool.map(run, works))
        assert (answer, board.row.state, len(board.play.moves), ben.mail()) in (
            ("A6<*", "playing", 1, ["1: A6<"]),
            ("game.flag", "time", 0, ["Ben wins: Anna ran out of time"]),
        )


def test_my_games_are_listed_with_the_least_time_first(friendly, later, anna, ben, olga):
    olga.does(offered(anna, olga, clock="per_move", per_move=2), "accept")
    anna.does(offered(Person("Carla"), anna, days=1), "accept")
    later(hours=5)
    listed = (
        "Your move against Olga: 1 d 19 h left Bao Your move against Ben: 3 d 19 h left Bao Carla is to move"
    )
    assert listed in anna.sees("/waiting/")


def test_a_tournaments_game_enters_its_own_result(event, board, olga, anna, ben):
    assert (
        "See the game" in olga.sees(f"{event.home}board/", fixture="1"),
        "I won" in anna.sees(event.home),
    ) == (True, False)
    assert anna.tries(event, "report", fixture="1", result="=") == "report.online"
    assert olga.tries(event, "result", entry="1 1:0") == "result.in_play"
    board.moves("A6<", "a5<")
    anna.does(board, "resign")
    assert (event.game_of(ben).result, ratings()["Ben"]) == (event.win_for(ben), (1816, 1))
    assert anna.mail()[-2:] == [
        f"{as_side(board, anna)}: Ben wins: Anna resigned",
        "Club night: You finished in place 2 of 2",
    ]


def test_a_result_that_could_not_be_handed_in_follows_with_the_tick(event, board, anna, monkeypatch):
    def failing(*arguments):
        raise DatabaseError

    with monkeypatch.context() as patched:
        patched.setattr(playing, "write_as_site", failing)
        with pytest.raises(DatabaseError):
            anna.does(board, "resign")
    assert (board.row.state, event.game_of(anna).result) == ("resigned", None)
    assert (tick()[0], event.record.state.finished, tick()[0]) == (1, True, 0)


def test_the_arbiter_adds_time_to_one_clock_or_all(event, board, olga, anna):
    flag = board.row.deadline
    assert anna.tries(board, "add_time", to="first", days=2) == "access.game"
    assert [olga.tries(board, "add_time", to="first", days=2, seen=0) for _tap in range(2)] == [
        None,
        "game.stale",
    ]
    olga.does(event, "add_time", days=10)
    assert (board.row.deadline - flag, board.row.second_left) == (timedelta(days=12), timedelta(days=13))
    assert olga.tries(event, "add_time", days=0) == "clock.days"
    assert anna.mail() == [f"{as_side(board, anna)}: The arbiter has added time in your game against Ben"] * 2


def test_the_arbiter_decides_a_game_and_an_undo_lets_it_go_on(event, board, later, olga, anna):
    board.moves("A6<")
    later(days=1)
    assert olga.tries(board, "decide", result="1-0", seen=0) == "game.stale"
    olga.does(board, "decide", result=event.win_for(anna))
    assert "Round 1, board 1" in olga.said
    assert (board.row.state, ratings()["Anna"], anna.tries(board, "resign")) == (
        "ruled",
        (1816, 1),
        "game.not_on",
    )
    later(days=20)
    olga.does(event, "undo", step=event.record.version)
    assert (board.row.deadline - timezone.now(), ratings()) == (timedelta(days=2), {})
    assert len(board.moves("a5<").play.moves) == 2


def test_bao_has_no_draw_to_offer_or_to_enter(event, board, olga, anna):
    assert ("Draw" in olga.sees(board.home), olga.tries(board, "decide", result="=")) == (
        False,
        "result.no_draw",
    )
    anna.does(board, "resign")
    pages = olga.sees(f"{event.home}round/") + olga.sees(f"{event.home}board/", fixture="1")
    assert ("½:½" in pages, olga.tries(event, "result", entry="1 ½:½")) == (False, "result.no_draw")


def test_a_game_won_on_the_board_stays_won_when_its_result_is_cleared(event, board, later, olga, anna):
    board.played_out(anna)
    olga.does(event, "undo", step=event.record.version)
    assert (tick()[0], board.row.state, "was taken out" in anna.mail()[-1]) == (0, "ended", True)
    later(days=1)
    assert (tick()[0], event.game_of(anna).result) == (1, event.win_for(anna))


def test_nobody_is_the_arbiter_of_their_own_game_or_reads_its_messages_by_a_link(olga, anna, ben):
    event = olga.creates(title=bao().pk, players="Ben", **FISCHER).joined_by(anna)
    olga.named().does(event, "link_namesakes")
    board = Board(event.pair() and OnlineGame.objects.get().pk, anna, ben).moves(
        "A6<", "a5<", message="Between us"
    )
    olga.named().does(event, "link", player=1, member="Olga")
    assert ["Between us" in person.sees(board.home) for person in (anna, olga)] == [True, False]
    assert olga.tries(board, "decide", result="=") == olga.tries(board, "add_time", days=9) == "access.game"


def test_a_withdrawal_forfeits_the_games_and_says_so(olga, anna, ben):
    event = olga.creates(kind="round-robin", title=bao().pk, **FISCHER).joined_by(anna, ben)
    olga.does(event, "begin")
    Board(OnlineGame.objects.get().pk, anna, ben).moves("A6<", "a5<")
    assert anna.tries(event, "leave") == "entry.in_play"
    olga.does(event, "withdraw", player=event.player("Anna"))
    assert (anna.mail()[-3], ben.mail()[-2].partition(": ")[2]) == (
        "Club night: Anna withdrew",
        "Ben wins by forfeit against Anna",
    )


def test_undoing_a_loss_on_time_sets_a_new_deadline(event, board, later, olga, anna):
    later(days=6)
    tick()
    olga.does(event, "undo", step=event.record.version)
    assert (board.row.deadline - timezone.now(), tick()[0]) == (timedelta(days=1), 0)
    assert anna.mail()[-1] == f"{as_side(board, anna)}: Your game against Ben goes on"


@pytest.mark.parametrize(("form", "back"), [("take_back", "undo"), ("cancel", "cancel")])
def test_a_game_whose_fixture_goes_is_voided_not_deleted(event, board, later, olga, form, back):
    board.moves("A6<")
    olga.does(event, form, round=1)
    later(days=30)
    assert (board.row.state, tick()[0], board.players[1].tries(board, "move", made=1, move="a5<")) == (
        "void",
        0,
        "game.not_on",
    )
    olga.does(event, back, step=event.record.version, undo=1)
    assert board.moves("a5<").play.moves == ("A6<*", "a5<")


def test_the_administrator_can_correct_a_game_between_friends(friendly, admin, olga, anna):
    anna.does(friendly, "resign")
    assert olga.tries(friendly, "decide", result="1-0") == "access.game"
    admin.does(friendly, "decide", result="1-0")
    assert ratings()["Anna"] == (1816, 1)


def test_a_guest_is_played_elsewhere_until_they_are_linked(olga, anna, ben):
    event = olga.creates(title=bao().pk, players="Walter", **FISCHER).joined_by(anna).pair()
    assert (OnlineGame.objects.count(), "I won" in anna.sees(event.home)) == (0, True)
    assert ("Draw" in anna.sees(event.home), anna.tries(event, "report", fixture="1", result="=")) == (
        False,
        "result.no_draw",
    )
    olga.named().does(event, "link", player=1, member="Ben")
    assert ben.mail()[-1].endswith(": A game of Bao against Anna has begun")
    assert olga.tries(event, "options", title=bao().pk, rated="on", clock="") == "options.clock"
    assert (
        olga.api("/tournaments", {"format": "cup", "name": "C", "title": chess().pk, "clock": {}}).json()[
            "code"
        ]
        == "title.not_played"
    )


def test_the_record_carries_the_move_lists_out_and_in_again(event, board, olga, stranger):
    board.moves("A6<", "a5<")
    data = stranger.get(f"{event.home}record/").content
    assert read_record(data).move_lists == {board.row.game.key: ("A6<*", "a5<")}
    assert write_record(read_record(data), earlier=data) == data
    home = olga.post("/tournaments/upload/", file=SimpleUploadedFile("cup.json", data))["Location"]
    assert stranger.get(f"{home}record/").content == data


def test_deleting_an_account_resigns_its_games_and_erases_its_words(friendly, anna, ben):
    friendly.moves("A6<", message="Yours, Anna")
    anna.post("/account/reauthenticate/", password=PASSWORD)
    anna.post("/account/delete/", sure="on")
    assert (friendly.row.state, "Anna" in ben.sees(friendly.home)) == ("resigned", False)


def test_a_program_can_play(later, anna, ben, stranger):
    id_ = anna.api("/games", {"opponent": "Ben", "title": bao().pk, "side": "first"}).json()["id"]
    ben.api(f"/games/{id_}/actions", {"action": "accept"})
    later(hours=6)
    game = anna.api(f"/games/{id_}/actions", {"action": "move", "made": 0, "move": "6<"}).json()
    assert (game["moves"], game["to_move"], game["seconds_left"]) == (["A6<*"], 1, [114 * 3600, 72 * 3600])
    assert [
        stranger.api(f"/games?member={one.account.pk}").json()["count"] for one in (ben, Person("Carla"))
    ] == [1, 0]


def test_a_tournaments_address_is_used_once_confirmed_and_only_there(event, board, olga, anna, ben, stranger):
    def addressed(subject):
        return list(
            Mail.objects.filter(subject__endswith=subject).exclude(to=ben.email).values_list("to", flat=True)
        )

    assert anna.tries(event, "address", address="anna@") == "address.unreadable"
    for address in ("old@private.example", "Away@private.example"):
        anna.does(event, "address", address=address)
    olga.does(event, "announce", text="Before")
    old, new = (link_in(Mail.objects.get(to=f"{name}@private.example").body) for name in ("old", "away"))
    assert (stranger.post(old).status_code, stranger.post(new).status_code) == (409, 302)
    assert olga.mail() == ben.mail()[-1:] == ["Club night: Anna has a new e-mail address"]
    assert not Mail.objects.filter(body__contains="away@").exists()
    olga.does(event, "announce", text="After")
    offered(ben, anna)
    assert (addressed("announces"), addressed("a game of Bao")) == (
        [anna.email, "away@private.example"],
        [anna.email],
    )
