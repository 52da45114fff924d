"""Look-ups and searches ignore letter case in every script, which SQLite's own do not."""

from tests.site.club import Person, title
from tests.site.formats.test_tables import created
from tiltyard.site.games.recorded.tables import unattached
from tiltyard.site.tournaments.live import opened


def test_a_recorded_game_is_offered_to_its_table_whatever_the_case(olga, anna):
    game = title("Нарды", 2, 2)
    recorded = anna.records(game, {"Anna": 1, "иван?": 2}).json()["id"]
    event = created(olga, game, players=[{"name": "Иван"}]).joined_by(anna)
    olga.does(event, "begin")
    game.name = "НАРДЫ"
    game.save()
    with opened(event.id) as live:
        assert [row.pk for row, _sheet in unattached(live, live.record.state.fixtures()[0])] == [recorded]


def test_every_search_finds_a_name_in_another_case(olga, admin, stranger):
    ivan = Person("Иван Petrov")
    olga.creates("Кубок Ивана")
    stranger.post("/account/reset/", email=ivan.email)
    for page in ("/admin/members/", "/admin/mailbox/"):
        assert "Иван Petrov" in admin.sees(page, q="иВАН")
    assert olga.get("/members/", q="иВАН").json()["names"] == ["Иван Petrov"]
    assert "Кубок Ивана" in stranger.sees("/tournaments/", q="кУБОК")
