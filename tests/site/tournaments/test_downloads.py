"""What anybody can download of a tournament, and what making it costs the others."""

import html
import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.releases.holdings import FOLDER, of_record
from tests.site.club import Board, bao, names
from tests.site.tournaments.test_entering import upload
from tiltyard.files.exports import workbook
from tiltyard.files.exports.public import public_copy
from tiltyard.files.record.document import read_record, write_record
from tiltyard.site.models import OnlineGame
from tiltyard.site.tournaments import live

STORED = sorted((FOLDER / "0.1.0" / "records").iterdir())
PLAYER = {
    "games": 4711,
    "club": "Xclub",
    "category": "Xcategory",
    "title": "WCM",
    "federation": "XFD",
    "fide_id": "98765432",
    "birth_date": "1953-07-19",
    "sex": "w",
    "national": ["XFD Xnational"],
}
EVENT = {"chief_arbiter": "Xarbiter", "time_control": "Xcontrol", "kept_lines": ["XYZ Xline"]}
MARKS = ["4711", "WCM", "XFD", "98765432", "1953", '"sex"', "Xclub", "Xcategory"]
MARKS += ["Xnational", "Xarbiter", "Xcontrol", "Xline", "424242"]


def marks_in(answers):
    def text(answer):
        if not answer["Content-Type"].endswith("sheet"):
            return html.unescape(answer.content.decode())
        return (book := ZipFile(BytesIO(answer.content))).read("xl/sharedStrings.xml").decode() + "".join(
            book.read(name).decode() for name in book.namelist() if "worksheets" in name
        )

    texts = " ".join(text(answer) for answer in answers if answer.status_code == 200)
    return {mark for mark in MARKS if re.search(rf"(?<![\w.]){mark}(?![\w.])", texts)}


@pytest.mark.slow
@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.stem)
def test_a_visitors_downloads_hold_only_what_the_pages_show(olga, stranger, stored):
    document, first = json.loads(stored.read_bytes()), read_record(stored.read_bytes()).state.entrants()[0]
    next(player for player in document["players"] if player["id"] == first).update(PLAYER)
    document |= {"event": document["event"] | EVENT, "seed": 424242}
    home = upload(olga, json.dumps(document).encode(), "event.json")["Location"]
    screens = ["", "players/", "standings/", "history/", "more/", "about/", f"player/?player={first}"]
    files = ["record/", "export/?as=json", "export/?as=trf", "export/?as=xlsx"]
    files += [f"export/?as={kind}&table=players" for kind in ("csv", "tsv", "txt", "xlsx")]
    parts = ["", "/players", "/standings", "/history", "/record"]

    def downloads(person):
        api = [person.api(f"/tournaments/{home.split('/')[2]}{part}") for part in parts]
        return marks_in([*api, *(person.client.get(home + file) for file in files)])

    assert downloads(olga) == set(MARKS)
    shown = marks_in(stranger.client.get(home + screen) for screen in screens)
    assert "Xclub" in downloads(stranger)
    assert downloads(stranger) - shown == set()


@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.stem)
def test_the_public_copy_replays_to_the_same_outcome(stored):
    data = stored.read_bytes()
    assert of_record(write_record(public_copy(read_record(data)))) == of_record(data)


def test_a_list_that_was_undone_is_in_no_public_copy(olga, stranger):
    event = olga.creates(players="Walter\nXenia 1777")
    olga.does(event, "remove", player=event.player("Xenia"))
    olga.does(event, "enter", players=names(4))
    olga.does(event, "undo", step=event.record.version)
    players = stranger.get(f"{event.home}record/").json()["players"]
    assert [set(player) for player in players] == [{"id", "name"}] * 6
    assert [player["name"] for player in players][:3] == ["Walter", "Xenia", "Player 3"]
    assert b"Guest" in olga.get(f"{event.home}record/").content


@pytest.mark.parametrize("address", ["standings/", "export/"])
def test_only_the_staff_can_ask_for_a_single_year_of_birth(olga, stranger, address):
    event = olga.creates(players="Name,Born\nWalter,2016\nXenia,1961")
    asked = {"women,U12": 200, "1400-1799": 200, "10-10": 403, "U11": 403, "men,61+": 403}
    for category, status in asked.items():
        params = {"category": category, "as": "csv"}
        assert stranger.get(event.home + address, **params).status_code == status
        assert olga.get(event.home + address, **params).status_code == 200


def test_a_workbook_is_made_once_for_a_revision_and_outside_the_lock(duel, anna, stranger, monkeypatch):
    locked, make = [], workbook.as_workbook

    def watched(*given):
        locked.append(live.held[duel.id].lock._lock.locked())
        return make(*given)

    monkeypatch.setattr(workbook, "as_workbook", watched)
    first = stranger.get(f"{duel.home}export/", **{"as": "xlsx"})
    again = anna.get(f"{duel.home}export/", **{"as": "xlsx", "other": "1"})
    assert (again.content, again["Content-Disposition"]) == (first.content, first["Content-Disposition"])
    assert locked == [False]
    duel.won_by(anna)
    assert stranger.get(f"{duel.home}export/", **{"as": "xlsx"}).content != first.content
    assert locked == [False, False]


def test_a_cached_download_is_in_its_readers_language(duel, stranger):
    for language, separator in (("en", b","), ("de", b";")):
        answer = stranger.client.get(f"{duel.home}export/?as=csv", headers={"Accept-Language": language})
        assert separator in answer.content.splitlines()[0]


def test_a_cached_record_has_the_latest_move(olga, anna, ben, stranger):
    event = olga.creates(title=bao().pk, clock="per_move", per_move=7).joined_by(anna, ben).pair()
    board = Board(OnlineGame.objects.get().pk, anna, ben)
    for made, move in enumerate(("A6<", "a5<"), 1):
        board.moves(move)
        assert len(stranger.get(f"{event.home}record/").json()["games"][0]["moves"]) == made
