"""Open pages on real servers: between processes, through faults, and for readers who lose their access."""

import signal
import socket
from contextlib import ExitStack, closing
from urllib.parse import urlencode

import pytest

from tests.faults.rig import result
from tests.site.following import OpenPage
from tests.site.serving import PATIENCE_SECONDS, until
from tiltyard.site.push.pusher import CROWD

pytestmark = pytest.mark.slow

WON, LOST, DRAWN = (f'<span class="outcome">{score}</span>' for score in ("1–0", "0–1", "½–½"))
CSRF = "c" * 32


@pytest.fixture
def opens():
    with ExitStack() as stack:
        yield lambda server, path, member=None, **headers: stack.enter_context(
            closing(OpenPage(server.port, path, member and member.session, **headers))
        )


def posts(server, member, path, **fields):
    headers = {"Cookie": f"sessionid={member.session}; csrftoken={CSRF}", "X-CSRFToken": CSRF}
    form = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
    answer = server.request(path, urlencode(fields), **headers, **form)
    assert answer.status in (200, 302), answer.text


def test_a_result_on_one_process_reaches_pages_on_the_other_also_after_a_database_crash(
    rigs, postgres, opens
):
    # Without looking unasked, only a notification can bring a result.
    rig = rigs("postgres", UNASKED_SECONDS="9999")
    organiser, anna = rig.members(2)
    one, other = (server.ready() for server in [rig.server(), rig.server()])
    path, boards = one.swiss(organiser, 8, [anna])
    pages = [opens(other, "/t/1/round/"), opens(other, "/t/1/round/", anna), opens(other, "/embed/1/round/")]
    one.does(organiser, f"{path}/actions", result(boards[0]))
    for page in pages:
        page.shows(WON)

    postgres.crash()
    postgres.start()
    # It is sent until the process has new connections. Its key has it done once.
    again = result(boards[1], "0-1")
    until(lambda: one.api(organiser, f"{path}/actions", again).status == 200)
    for page in pages:
        page.shows(LOST)
    until(lambda: len(rig.sql("SELECT 1 FROM pg_stat_activity WHERE query LIKE 'LISTEN%'")) == 2)
    one.does(organiser, f"{path}/actions", result(boards[2], "="))
    for page in pages:
        page.shows(DRAWN)
    rig.ends_clean()


def test_each_reader_gets_their_own_and_nothing_once_they_are_shut_out(rigs, opens):
    rig = rigs()
    organiser, anna, ben, watcher = rig.members(4)
    server, other = (server.ready() for server in [rig.server(), rig.server()])  # SQLite tells of no write
    path, boards = server.swiss(organiser, 8, [anna, ben], players_report=True)
    crowd = [opens(server, "/t/1/round/") for _ in range(CROWD)]
    desk, own, member, leaving = (
        opens(server, "/t/1/round/", one) for one in (organiser, anna, watcher, ben)
    )
    game = next(f for f in server.reads(f"{path}/fixtures") if anna.name in str(f))["key"]
    boards.remove(game)

    other.acts(anna, path, "report", fixture=game, result="=")
    own.shows("You reported")
    desk.shows("Reports")
    had = crowd[0].bytes
    other.does(organiser, f"{path}/actions", result(boards[0]))
    for page in (*crowd, own, member, leaving):
        page.shows(WON)
    assert crowd[0].bytes - had < 1000 < had
    for page in (*crowd, member):
        assert ("You reported" in page.heard, "Reports" in page.heard) == (False, False)

    server.acts(organiser, path, "audience", audience="members")
    posts(server, ben, "/account/logout/")
    server.does(organiser, f"{path}/actions", result(boards[1], "0-1"))
    member.shows(LOST)
    for page in (*crowd, leaving):
        assert LOST not in page.ends().html
    assert (crowd[0].opens().reply.status, leaving.opens().reply.status) == (302, 302)

    # A page that was cut off is sent only what it missed.
    member.close()
    server.does(organiser, f"{path}/actions", result(boards[2], "="))
    had = member.bytes
    assert (DRAWN in member.opens().html, member.bytes - had < 1000) == (True, True)
    assert member.html == opens(server, "/t/1/round/", watcher).html

    # Open streams do not hold up the end: a worker that had to be killed would cut them off in the middle.
    server.process.send_signal(signal.SIGINT)
    assert member.ends().reply.isclosed()
    assert server.process.wait(PATIENCE_SECONDS) == 0
    assert server.said.partition("Ctrl+C stops it.")[2].strip() == ""


def test_a_slow_pairing_and_a_reader_who_reads_nothing_hold_up_no_other_page(rigs, opens):
    rig = rigs(ALLOWANCE="1000", MOST_STREAMS="4")
    organiser, anna = rig.members(2)
    server = rig.server().ready()
    path, boards = server.swiss(organiser, 40)
    slow = server.creates(organiser, "swiss", players=[{"name": name} for name in "WXYZ"])
    game = server.bao(organiser, anna)
    deaf, waiting, board = (opens(server, address) for address in ("/t/1/round/", "/t/2/", f"{game}/"))
    page = opens(server, "/t/1/round/")

    past_the_limit = opens(server, "/t/1/round/")
    assert past_the_limit.ends().events[0][0] == "full"
    assert (past_the_limit.html, "updated less often" in server.said) == (page.html, True)

    (lever := rig.folder / "slow").touch()
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        body = '{"action": "pair"}'
        line.sendall(
            f"POST /api/v1{slow}/actions HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {organiser.token}\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        until(lever.read_text)
        rig.sql("UPDATE site_tournament SET revision = revision + 1 WHERE id = 2")  # its pages are now due
        server.does(organiser, f"{path}/actions", result(boards.pop()))
        page.shows(WON)
        lever.unlink()
        assert line.recv(12) == b"HTTP/1.1 200"
    waiting.shows('id="board-1"')

    server.acts(anna, game, "resign")
    board.shows("resign")
    for count, key in enumerate(boards, 2):
        server.does(organiser, f"{path}/actions", result(key))
        while page.html.count(WON) < count:
            assert page.reads_on() or page.opens().reply.status == 200
    assert 1 <= deaf.ends().html.count(WON) < len(boards)
