"""Servers and the database die while members act. What was acknowledged is there, once."""

from random import Random

import pytest

from tests.faults.crowd import SIZE, Crowd
from tests.faults.rig import contents, result
from tests.site.serving import until

pytestmark = pytest.mark.slow

KILLS = 4


def test_one_of_two_servers_is_killed_again_and_again(rig, rigs):
    members, rng = rig.members(1 + SIZE), Random(8)
    steady, victim = [server.ready() for server in (rig.server(), rig.server())]
    with Crowd([steady, victim], members).acting() as crowd:
        for _kill in range(KILLS):
            crowd.gets_on(rng.randint(15, 45))
            victim.kill()
            victim.start().ready()
        # Neither of these may see half an action.
        rig.ends_clean()
        rig.does("backup", rig.folder / "meanwhile")
    for server in (steady, victim):
        crowd.finds_each_action_once(server)
    rig.ends_clean()
    (copy := rigs()).does("restore", rig.folder / "meanwhile")
    copy.ends_clean()
    copy.does("backup", again := copy.folder / "again")
    was, now = (
        {name: rows for name, (_heading, *rows) in contents(path).items()}
        for path in (rig.folder / "meanwhile", again)
    )
    assert now == was
    assert all(now[f"site_{name}"] for name in ("move", "stake", "posting", "recorded", "ratingchange"))


def test_a_server_dies_between_its_commit_and_its_answer(rigs):
    """The worst moment, which kills at random seldom hit. A game's result has a second commit to come."""
    rig = rigs()
    organiser, anna, _ben = members = rig.members(3)
    server = rig.server().ready()
    swiss, boards = server.swiss(organiser, 4)
    players = [{"name": member.name} for member in members[1:]]
    match = server.creates(organiser, "round-robin", title=2, clock={}, players=players)
    for action in ("link_namesakes", "begin"):
        server.acts(organiser, match, action)
    fixture, *_return_game = server.reads(f"{match}/fixtures")
    server.does(anna, "/me")

    def dies_over(member, path, asked):
        (rig.folder / "die").touch()
        assert server.api(member, f"{path}/actions", asked).status == 0
        server.process.wait()
        server.start().ready()

    dies_over(organiser, swiss, asked := result(boards[0]))
    assert [game["key"] for game in server.reads(f"{swiss}/fixtures")] == boards[1:]
    server.acts(organiser, swiss, "result", fixture=boards[0], result="0:1")
    assert not server.does(organiser, f"{swiss}/actions", asked)["changed"]  # or it would undo the correction

    dies_over(anna, f"/games/{fixture['game']}", {"action": "resign"})
    until(lambda: fixture["key"] not in [game["key"] for game in server.reads(f"{match}/fixtures")])
    rig.ends_clean()


def test_the_database_crashes_and_comes_back(rigs, postgres):
    rig = rigs("postgres")
    members = rig.members(1 + SIZE)
    server = rig.server().ready()
    with Crowd([server], members).acting() as crowd:
        for _crash in range(2):
            crowd.gets_on(40)
            postgres.crash()
            try:
                page = server.request("/", Cookie=f"sessionid={members[1].session}")
                call, health = server.api(members[1], "/me"), server.request("/healthz")
            finally:
                postgres.start()
            assert (page.status, call.status, health.status) == (503, 503, 503)
            assert "cannot use its database" in page.text
            assert (call.json["code"], call.headers["Retry-After"]) == ("site.away", "3")
        crowd.gets_on(40)
    crowd.finds_each_action_once(server)
    assert "The database or the disk cannot be used" in server.said
    rig.ends_clean()
