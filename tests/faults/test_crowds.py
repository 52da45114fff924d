"""Many at once: behind one address, or behind one slow pairing."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest

from tests.faults.rig import result
from tests.site.serving import until
from tiltyard.site.web.locks import THREADS

pytestmark = pytest.mark.slow

CLUB = 150
FORM = {"Content-Type": "application/x-www-form-urlencoded", "Cookie": f"csrftoken={'c' * 32}"}


def test_a_slow_pairing_and_its_readers_hold_up_no_other_tournament(rig):
    (organiser,) = rig.members(1)
    server = rig.server().ready()
    other, boards = server.swiss(organiser, 8)
    slow = server.creates(organiser, "swiss", players=[{"name": name} for name in "WXYZ"])
    (lever := rig.folder / "slow").touch()
    with ThreadPoolExecutor(1 + 4 * THREADS) as pool:
        try:
            pairing = pool.submit(server.acts, organiser, slow, "pair")
            until(lever.read_text)
            readers = [pool.submit(server.api, None, f"{slow}/fixtures") for _ in range(4 * THREADS)]
            until(lambda: sum(not reader.done() for reader in readers) <= THREADS // 2)
            for board in boards:
                server.does(organiser, f"{other}/actions", result(board))
            assert (server.reads(f"{other}/fixtures"), server.request("/").status) == ([], 200)
            page, poll = server.request("/t/2/"), server.request("/t/2/", X_Poll="1")
            assert (page.status, page.headers["Refresh"], poll.status, pairing.done()) == (
                503,
                "3",
                304,
                False,
            )
        finally:
            lever.unlink()
    answers = [reader.result() for reader in readers]
    assert [len(answer.json) for answer in answers if answer.status == 200] == [2] * (THREADS // 2)
    assert {answer.json["code"] for answer in answers if answer.status != 200} == {"site.busy"}
    assert (pairing.result()["changed"], "ERROR" in server.said) == (True, False)
    rig.ends_clean()


@pytest.mark.parametrize(("database", "proxied"), [("sqlite", False), ("postgres", True)])
def test_a_whole_club_signs_up_mistypes_and_logs_in_from_one_address(rigs, database, proxied):
    public = "https://localhost" if proxied else "http://localhost"
    proxy = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.7"} if proxied else {}
    rig = rigs(database, TILTYARD_URL=public)
    servers = [server.ready() for server in [rig.server() for _ in range(1 + proxied)]]

    def arrive(number):
        server = servers[number % len(servers)]  # they keep one count

        def post(path, **fields):
            body = urlencode(fields | {"csrfmiddlewaretoken": "c" * 32})
            return server.request(f"/account/{path}/", body, Origin=public, **FORM | proxy).status

        email, password = f"m{number}@private.example", "a long way round"
        return (
            post("signup", name=f"Member {number}", email=email, password1=password),
            post("login", login=email, password="a slip"),
            post("login", login=email, password=password),
        )

    with ThreadPoolExecutor(30) as pool:
        assert set(pool.map(arrive, range(CLUB))) == {(302, 200, 302)}
    address = "192.0.2.7" if proxied else "127.0.0.1"
    assert rig.sql("SELECT key, count FROM site_tally ORDER BY key") == [
        (f"account_login {address}", 2 * CLUB),
        (f"account_signup {address}", CLUB),
    ]
    rig.ends_clean()
