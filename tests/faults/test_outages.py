"""The site is away for a week, in each way that it can be. Nobody loses by it."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.site.serving import until

pytestmark = pytest.mark.slow

DAY = timedelta(days=1)


class Stakes:
    """One of everything that a deadline can take, each due within the week."""

    def __init__(self, rig):
        self.rig, (self.organiser, self.anna, self.ben) = rig, rig.members(3)
        self.server = server = rig.server().ready()
        self.game = server.bao(self.anna, self.ben)
        until(lambda: rig.sql("SELECT last_tick FROM site_community") != [(None,)])

    def are_kept(self, server):
        game = server.reads(self.game)
        left = datetime.fromisoformat(game["deadline"]) - (datetime.now(UTC) + 7 * DAY)
        assert (game["state"], round(left / DAY, 1)) == ("playing", 1)
        told = self.rig.sql("SELECT \"to\" FROM site_mail WHERE subject LIKE 'The site was off%' ORDER BY id")
        assert told == [(self.anna.email,), (self.ben.email,)]
        self.rig.ends_clean()


def test_it_is_stopped_cron_goes_on_and_two_servers_come_back_at_once(rig):
    stakes = Stakes(rig)
    stakes.server.kill()
    rig.days_ahead(7)
    assert rig.does("tick").startswith("The site is not being served, so its deadlines wait.")
    _other, server = [server.ready() for server in (rig.server(), rig.server())]
    stakes.are_kept(server)


def test_its_machine_sleeps(rigs):
    stakes = Stakes(rig := rigs())
    rig.days_ahead(7)
    stakes.are_kept(stakes.server)


def test_the_database_is_away_while_it_stays_up(rigs, postgres):
    stakes = Stakes(rig := rigs("postgres"))
    postgres.crash()
    try:
        rig.days_ahead(7)
        assert stakes.server.api(None, stakes.game).status == 503
    finally:
        postgres.start()
    stakes.are_kept(stakes.server)


def test_last_weeks_backup_is_restored(rigs):
    stakes = Stakes(rig := rigs())
    rig.does("backup", rig.folder / "old")
    stakes.rig = rigs()
    stakes.rig.days_ahead(7)
    stakes.rig.does("restore", rig.folder / "old")
    stakes.are_kept(stakes.rig.server().ready())


def test_a_record_that_cannot_be_read_does_not_stop_the_tick(rigs):
    rig = rigs()
    (organiser,) = rig.members(1)
    server = rig.server().ready()
    start = (datetime.now(UTC) + timedelta(minutes=30)).isoformat()
    cup = {"settings": {"start": start}, "players": [{"name": name} for name in "UVWXYZ"]}
    broken, sound = (server.creates(organiser, "cup", **cup) for _ in range(2))
    server.kill()
    rig.sql("UPDATE site_step SET line = '?' || line WHERE tournament_id = 1")
    rig.days_ahead(40 / 24 / 60)
    server.start().ready()
    until(lambda: rig.sql("SELECT phase FROM site_tournament WHERE id = 2") == [("running",)])
    assert (server.request("/").status, server.api(None, sound).status) == (200, 200)
    assert "The deadline of tournament 1 could not be settled" in server.said
    status, said = rig.run("check")
    assert (status, said.startswith("Tournament 1: its record cannot be read.")) == (1, True)
    assert said.endswith("There is 1 disagreement.\n")

    server.kill()
    server.log.unlink()
    rig.sql("UPDATE site_step SET line = substr(line, 2) WHERE tournament_id = 1")
    server.start().ready()
    until(lambda: server.reads(broken)["phase"] == "running")
    rig.ends_clean()
