"""Creating a tournament, who gets into it, and who runs it."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

import tiltyard
from tests.events import cup_of, play
from tests.site.club import Person, chess, names, ratings, text_of, title
from tiltyard.files.record.document import read_record, write_record
from tiltyard.site import limits
from tiltyard.site.models import Community, Title, Tournament


def phase(event):
    return Tournament.objects.get(pk=event.id).phase


def test_a_tournament_goes_from_registration_to_a_winner(olga, anna, ben, stranger):
    event = olga.creates(players="Walter 1500")
    assert (phase(event), "Log in to enter" in stranger.sees(event.home)) == ("registration", True)
    event.joined_by(anna, ben, anna)
    ben.does(event, "leave")
    assert "2 players" in stranger.sees("/tournaments/")
    assert phase(event.pair()) == "running"
    assert ben.tries(event, "join") == "entry.closed"
    assert anna.mail() == ["Club night: Round 1, board 1: you play Walter"]
    assert phase(event.won_by(anna)) == "finished"
    assert anna.mail() == ["Club night: You finished in place 1 of 2"]
    assert "Won by Anna" in stranger.sees("/")
    assert "1 gold medal" in stranger.sees(f"/members/{anna.account.pk}/")


@pytest.mark.parametrize("system", ["club", "fide"])
@pytest.mark.parametrize("players", ["", "Walter"])
def test_every_screen_stands_with_hardly_anybody_in(olga, stranger, system, players):
    event = olga.creates(system=system, players=players)
    for screen in ("round", "standings", "crosstable", "players", "history", "more", "projector", "about"):
        assert all("Club night" in person.sees(f"{event.home}{screen}/") for person in (olga, stranger))
    for kind in ("xlsx", "csv", "txt", "trf", "json"):
        assert stranger.get(f"{event.home}export/", **{"as": kind}).status_code in (200, 422)
    assert read_record(stranger.get(f"{event.home}record/").content).roster == event.record.roster
    assert olga.tries(event, "pair", round=1) == "pair.too_few"


def test_too_many_rounds_for_those_who_came_is_said_at_the_start(olga):
    event = olga.creates(system="fide", rounds=7, players=names(4))
    assert "without a rematch" in olga.asks(event, "pair").json()["notices"][0]["message"]


def test_entry_keeps_to_the_limit_and_to_the_organisers_choice(olga, anna, ben):
    event = olga.creates(players="Walter", limit=2).joined_by(anna)
    assert (ben.tries(event, "join"), ben.said) == (
        "entry.full",
        "The tournament is full: its limit is 2 players. ✕",
    )
    olga.does(event, "enter", players="Xenia")
    assert ben.tries(olga.creates(open_entry=None), "join") == "entry.closed"


def test_a_member_enters_with_their_club_and_rating(olga, anna, ben, duel):
    duel.won_by(anna)
    anna.post("/account/", name="Anna", club="Riverside")
    entered = tiltyard.Player("Anna", 1816, 1, "Riverside", site_rating=True)
    assert olga.creates().joined_by(anna).record.roster == {1: entered}


def test_a_pasted_name_is_linked_to_its_account_not_entered_twice(olga, anna, ben):
    event = olga.creates(players="anna 1850\nBen 1700\nWalter")
    assert anna.tries(event, "join") == "entry.namesake"
    assert "the same names as anna and Ben" in olga.sees(event.home)
    olga.named().does(event, "link_namesakes")
    assert (anna.mail(), "You are in." in anna.sees(event.home)) == (
        ["Club night: You are in this tournament"],
        True,
    )
    assert olga.tries(event, "link", player=3, member="ANNA") == "entry.twice"
    assert olga.tries(event, "link", player=3, member="Nobody") == "member.unknown"
    olga.named().does(event, "link", player=1, member="")
    assert "You are in." not in anna.sees(event.home)


def test_only_the_administrator_unlinks_a_member_who_entered_by_themselves(duel, olga, admin, anna):
    assert olga.tries(duel.won_by(anna), "link", player=duel.player("Anna")) == "access.link"
    admin.does(duel, "link", player=duel.player("Anna"))
    assert (anna.mail()[-1], ratings()) == ("Club night: You are no longer in this tournament", {})


def test_no_undo_puts_a_member_in_twice(olga, anna):
    event = olga.creates().joined_by(anna)
    anna.does(event, "leave")
    anna.post("/account/", name="Anna", club="Another")
    assert olga.tries(event.joined_by(anna), "undo", step=3) == "entry.twice"
    assert event.record.state.entrants() == [2]


def test_an_address_in_any_detail_of_a_player_is_refused(olga):
    event, given = olga.creates(players="Walter"), {"name": "Zoe", "club": "zoe@private.example"}
    answers = [
        olga.api("/tournaments", {"format": "swiss", "name": "Cup", "players": [given]}),
        olga.asks(event, "enter", players=[given]),
        olga.asks(event, "edit_player", player=1, details=given),
    ]
    assert {answer.json()["code"] for answer in answers} == {"address.shown"}


def test_a_list_can_come_as_a_file_and_its_addresses_are_dropped(olga):
    sheet = SimpleUploadedFile(
        "list.csv", "Spring list\nName;Elo;E-mail\nJürgen;1850;j@private.example\n".encode("cp1252")
    )
    event = olga.creates(file=sheet, players="Walter")
    assert "Spring list" in olga.sees(event.home)
    olga.does(event, "enter", file=SimpleUploadedFile("more.txt", b"Zoe 1400 zoe@private.example"))
    assert [player.name for player in event.record.roster.values()] == ["Walter", "Jürgen", "Zoe"]
    assert b"@" not in olga.get(f"{event.home}record/").content


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " "}, "A tournament needs a name."),
        ({"rounds": "many"}, "“many” is not a whole number."),
        ({"arbiter": "Nobody"}, "No member is called “Nobody”."),
        ({"players": "Anna\nAnna"}, "is on line 1 and again on line 2"),
        ({"start_date": "soon"}, "“soon” is not a date."),
        ({"limit": "1"}, "The limit must be from 2"),
        ({"description": "a\0b"}, "control character"),
        ({"tiebreaks": "XY"}, "“XY” is not a tie-break."),
    ],
)
def test_a_form_that_is_refused_says_why_and_keeps_what_was_typed(olga, fields, cause):
    typed = {
        "name": "Spring <Cup>",
        "place": "The Old Mill",
        "players": "Walter 1500",
        "system": "fide",
    } | fields
    page = olga.post("/tournaments/new/", **typed)
    assert cause in text_of(page)
    assert all(
        value.replace("<", "&lt;").replace(">", "&gt;") in page.content.decode() for value in typed.values()
    )
    assert (b'value="fide" checked' in page.content, Tournament.objects.count()) == (True, 0)


def test_a_form_sent_without_script_keeps_its_text_too(olga):
    page = olga.post(f"{olga.creates().home}do/enter/", players="Zoe 1500\nZoe 1500")
    assert page.status_code == 422
    assert "again on line 2" in text_of(page)
    assert b"Zoe 1500\nZoe 1500</textarea>" in page.content


def test_a_double_tap_creates_one_tournament(olga):
    assert olga.creates(key="k").id == olga.creates(key="k").id != olga.creates("Another", key="k").id


def test_a_game_that_is_gone_or_for_larger_tables_is_refused(olga):
    assert "The site has no such game." in text_of(olga.post("/tournaments/new/", name="Cup", title=77))
    title = Title.objects.create(name="Azul", fewest=3, most=4)
    assert "“Azul” is not played by 2." in text_of(olga.post("/tournaments/new/", name="Cup", title=title.pk))


def test_the_administrator_chooses_who_may_create(olga, admin):
    admin.post("/admin/", name="Our club")
    assert (Community.get().name, olga.get("/tournaments/new/").status_code) == ("Our club", 403)
    assert olga.api("/tournaments", {"format": "swiss", "name": "Cup"}).json()["code"] == "access.create"
    admin.post("/admin/members/", member=olga.account.pk, rights="creator")
    assert "Our club" in olga.sees(olga.creates().home)


def test_staff_have_the_powers_of_their_office(olga, anna, ben):
    event = olga.creates(players=names(4), organisers="anna", arbiter="Ben")
    assert (anna.mail(), ben.mail()) == (
        ["Club night: Olga has made you an organiser"],
        ["Club night: Olga has made you an arbiter"],
    )
    ben.does(event, "pair", round=1)
    refused = [
        ben.tries(event, form, rounds=3, member="Ben")
        for form in ("rounds", "finish", "appoint", "cancel", "delete")
    ]
    assert refused == ["access.denied"] * 5
    anna.does(event, "appoint", member="Olga")
    assert (olga.tries(event, "take_back", round=1), anna.tries(event, "appoint", member="Anna")) == (
        "access.denied",
        "staff.last",
    )


def test_a_cancelled_tournament_takes_nothing_until_it_is_reinstated(olga, anna, duel):
    olga.does(duel, "cancel")
    assert (phase(duel), anna.mail()) == ("cancelled", ["Club night: The tournament has been cancelled"])
    assert "Nothing at the moment" in anna.sees("/waiting/")
    assert (
        olga.tries(duel, "result", entry="1 1:0")
        == anna.tries(duel, "report", fixture="1", result="1:0")
        == "tournament.cancelled"
    )
    olga.does(duel, "cancel", undo=1)
    assert phase(duel.won_by(anna)) == "finished"
    assert olga.tries(duel, "cancel") == "tournament.finished"


def test_only_the_administrator_deletes_rated_games(olga, admin, anna, duel):
    assert olga.tries(duel.won_by(anna), "delete") == "tournament.rated"
    admin.does(duel, "delete")
    assert (ratings(), anna.get(duel.home).status_code) == ({}, 404)
    olga.does(olga.creates(), "delete")
    assert Tournament.objects.count() == 0


def upload(person, data, name="cup.json", **fields):
    return person.post(
        "/tournaments/upload/", file=SimpleUploadedFile(name, data), title=chess().pk, **fields
    )


def test_a_file_is_carried_on_and_comes_back_whole(olga, admin, anna, ben, tmp_path):
    cup = play(cup_of(4, name="From afar"), "1-0 0-1")
    cup.edit_player("Anna", birth_date="2010-02-03")
    cup.undo(3)
    data = write_record(cup.record)
    event = type(olga.creates())(int(upload(olga, data, rated="on")["Location"].split("/")[2]), olga)
    assert olga.get(f"{event.home}record/").content == data
    olga.named().does(event, "link_namesakes")
    event.won_by(anna).pair().won_by(anna)
    assert (ratings(), olga.tries(event, "options", title=chess().pk, rated="on")) == ({}, "access.rated")
    (tmp_path / "back.json").write_bytes(olga.get(f"{event.home}record/").content)
    assert tiltyard.load(tmp_path / "back.json").standings()[0].points == 2
    admin.does(event, "options", title=chess().pk, rated="on")
    assert ratings() == {}  # Anna has met no member yet
    olga.named().does(event, "link", player=event.player("Dev"), member="Olga")
    assert ratings()["Anna"][1] == 1


def test_birth_dates_are_only_in_the_staffs_copies(olga, anna, stranger):
    event = olga.creates(players="Name,Born\nWalter,2010-02-03\nXenia,1961-04-05").joined_by(anna).pair()
    asked = [
        ("record/", {}),
        ("export/", {"as": "trf"}),
        ("export/", {"as": "csv", "table": "players"}),
        ("player/", {"player": 1}),
    ]
    for person, shown in ((olga, True), (anna, False), (stranger, False)):
        files = [person.get(event.home + address, **params) for address, params in asked]
        assert [
            b"2010" in file.content for file in [*files, person.api(f"/tournaments/{event.id}/record")]
        ] == [shown] * 5


def test_a_rating_report_can_be_uploaded(olga, tmp_path):
    play(cup_of(6, system="fide"), "1-0 = 0-1").export(tmp_path / "report.trf")
    page = olga.sees(upload(olga, (tmp_path / "report.trf").read_bytes(), "report.trf")["Location"])
    assert "FIDE Swiss 6 players" in page


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data[:-30], "not whole, valid JSON"),
        (lambda data: data.replace(b'"1:0"', b'"2:0"'), "damaged at “steps/3/facts/1/result”"),
        (
            lambda data: data.replace(
                b'"players": [\n', b'"players": [{"id": 9223372036854775807, "name": "Z"},\n'
            ),
            "cannot store",
        ),
        (lambda data: b"", "not a Tiltyard tournament"),
    ],
)
def test_a_bad_upload_leaves_nothing(olga, change, cause):
    assert cause in text_of(upload(olga, change(write_record(play(cup_of(4), "1-0 =").record))))
    assert Tournament.objects.count() == 0


def test_the_list_is_searched_in_any_script_and_paged(olga, stranger):
    for number in range(limits.PAGE_SIZE):
        olga.creates(f"Blitz {number}")
    olga.creates("Кубок Весны", place="Zürich", title="")
    assert [
        "Page 1 of 2" in stranger.sees("/tournaments/"),
        "Blitz 0" in stranger.sees("/tournaments/", page=2),
    ] == [True, True]
    for words, count in {"весны КУБОК": 1, "zurich": 1, "chess blitz 1": 12, "%": 0}.items():
        assert stranger.api(f"/tournaments?q={words.replace('%', '%25')}").json()["count"] == count
    assert "No tournament fits" in stranger.sees("/tournaments/", phase="finished", page="x")


def test_a_player_cannot_flood_the_record(olga, anna, monkeypatch):
    monkeypatch.setattr(limits, "HOURLY_OWN_ACTIONS", 4)
    event = olga.creates()
    assert [anna.tries(event, form) for form in ("join", "leave") * 2 + ("join",)] == [None] * 4 + [
        "rate.limit"
    ]
    Person("Carla").does(event, "join")


def test_saving_a_description_keeps_a_game_whose_player_count_has_changed(olga):
    azul = title()
    event = olga.creates(title=azul.pk)
    Title.objects.filter(pk=azul.pk).update(fewest=3)
    assert f'<option value="{azul.pk}" selected>' in olga.get(f"{event.home}more/").content.decode()
    olga.does(event, "options", title=azul.pk, rated="on", description="Bring a pencil")
    assert olga.asks(event, "options", options={"description": "Two pencils"}).json()["changed"]
    assert Tournament.objects.get().title == azul
    assert olga.tries(olga.creates(), "options", title=azul.pk) == "title.table"
