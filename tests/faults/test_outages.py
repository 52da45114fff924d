"""The site is away for a week, in each way that it can be. Nobody loses by it."""

from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from tests.site.serving import until

pytestmark = pytest.mark.slow

DAY = timedelta(days=1)
PLAN = "U1 2+2>1, Final 2"
OFF = 8
"""Days. A report counts at the midnight after a whole week."""


class Stakes:
    """One of everything that a deadline can take, each due within the week."""

    def __init__(self, rig):
        self.rig, (self.organiser, self.anna, self.ben, self.carla) = rig, rig.members(4)
        self.server = server = rig.server().ready()
        self.game = server.bao(self.anna, self.ben)
        self.brackets = [self._bracket("knockout"), self._bracket("tables", pool=[1])]
        self.ladder = self._ladder()
        until(lambda: rig.sql("SELECT last_tick FROM site_community") != [(None,)])

    def _bracket(self, format_, **settings):
        settings["deadline"] = (datetime.now(UTC) + 5 * DAY).isoformat()
        players = [{"name": name} for name in (self.anna.name, *"XYZ")]
        path = self.server.creates(self.organiser, format_, title=None, settings=settings, players=players)
        self.server.acts(self.organiser, path, "link_namesakes")
        self.server.acts(self.organiser, path, "begin", **{"plan": PLAN} if format_ == "tables" else {})
        return path

    def _ladder(self):
        """Anna has yet to answer a challenge, and Ben to dispute the report of a game that he lost."""
        warden, acts = self.organiser, self.server.acts
        names = [self.anna.name, "Guest", self.ben.name, self.carla.name]
        path = self.server.creates(warden, "pyramid", players=[{"name": name} for name in names])
        acts(warden, path, "link_namesakes")
        ids = {player["name"]: player["player"] for player in self.server.reads(f"{path}/players")}
        long_ago = (datetime.now(UTC) - 27 * DAY).date().isoformat()
        acts(warden, path, "challenge", player=ids["Guest"], defender=ids[self.anna.name], on=long_ago)
        acts(
            warden, path, "challenge", player=ids[self.carla.name], defender=ids[self.ben.name], accepted=True
        )
        acts(
            self.carla, path, "report", fixture=self.server.reads(f"{path}/fixtures")[0]["key"], result="1:0"
        )
        return path

    def standing(self, server):
        return (
            server.reads(self.game)["state"],
            [server.reads(bracket)["phase"] for bracket in self.brackets],
            [one["status"] for one in server.reads(f"{self.ladder}/challenges")["items"]],
            len(server.reads(f"{self.ladder}/fixtures")),
        )

    def are_kept(self, server):
        assert self.standing(server) == ("playing", ["running"] * 2, ["ready", "playing"], 2)
        deadlines = [
            server.reads(self.game)["deadline"],
            server.reads(f"{self.ladder}/challenges")["items"][0]["deadline"],
            *(server.reads(f"{bracket}/bracket")["deadline"] for bracket in self.brackets),
        ]
        back = datetime.now(UTC) + OFF * DAY
        assert [round((datetime.fromisoformat(at) - back) / DAY, 1) for at in deadlines] == [1] * 4
        mails = self.rig.sql('SELECT "to", subject FROM site_mail')
        told = Counter(to for to, subject in mails if "was off" in subject or "has moved" in subject)
        people = (self.organiser, self.anna, self.ben, self.carla)
        assert [told[one.email] for one in people] == [2, 4, 2, 1]  # once for each thing at stake
        self.rig.ends_clean()


def test_it_is_stopped_cron_goes_on_and_two_servers_come_back_at_once(rig):
    stakes = Stakes(rig)
    stakes.server.kill()
    rig.days_ahead(OFF)
    assert rig.does("tick").startswith("The site is not being served, so its deadlines wait.")
    _other, server = [server.ready() for server in (rig.server(), rig.server())]
    stakes.are_kept(server)


def test_its_machine_sleeps(rigs):
    stakes = Stakes(rig := rigs())
    rig.days_ahead(OFF)
    stakes.are_kept(stakes.server)

    # All of it was at stake: two days of being served take it.
    stakes.server.kill()
    rig.days_ahead(OFF + 2)
    rig.sql("UPDATE site_community SET last_tick = NULL")
    assert stakes.standing(stakes.server.start().ready()) == ("time", ["cancelled"] * 2, ["playing"], 1)
    rig.ends_clean()


def test_the_database_is_away_while_it_stays_up(rigs, postgres):
    stakes = Stakes(rig := rigs("postgres"))
    postgres.crash()
    try:
        rig.days_ahead(OFF)
        assert stakes.server.api(None, stakes.game).status == 503
    finally:
        postgres.start()
    stakes.are_kept(stakes.server)


def test_last_weeks_backup_is_restored(rigs):
    stakes = Stakes(rig := rigs())
    rig.does("backup", rig.folder / "old")
    stakes.rig = rigs()
    stakes.rig.days_ahead(OFF)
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
