"""Servers and the database die while members act. What was acknowledged is there, once."""

from random import Random

import pytest

from tests.faults.crowd import SIZE, Crowd

pytestmark = pytest.mark.slow

KILLS = 5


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
