"""No action makes a tournament too large for its file."""

from io import BytesIO

from tests.events import cup_of
from tests.site.club import text_of
from tiltyard.files.record import document
from tiltyard.site.models import Tournament
from tiltyard.site.tournaments import live, record_size


def test_the_action_that_would_make_the_file_too_large_is_refused(duel, olga, monkeypatch):
    def file():
        return olga.get(f"/t/{duel.id}/record/").content

    def enter(number):
        players = [{"name": f"Игрок {number}.{n} " + "я" * 100} for n in range(4)]
        return olga.asks(duel, "enter", players=players)

    monkeypatch.setattr(record_size, "MOST_BYTES", most := len(file()) + 4000)
    answers = [enter(number) for number in range(4)]
    assert (answers[0].status_code, answers[-1].json()["code"]) == (200, "record.too_large")
    assert most - 2500 < len(before := file()) <= most
    live.forget_all()  # another process comes to the same answer
    assert (enter(5).status_code, file()) == (409, before)
    assert olga.asks(duel, "announce", text="This is no part of the record").status_code == 200


def test_an_upload_that_would_be_too_large_as_a_record_is_refused(olga, tmp_path, monkeypatch):
    cup = cup_of(8, system="fide")
    cup.pair()
    cup.export(tmp_path / "cup.trf")
    monkeypatch.setattr(document, "MAX_BYTES", 500)
    (file := BytesIO((tmp_path / "cup.trf").read_bytes())).name = "cup.trf"
    answer = olga.post("/tournaments/upload/", file=file)
    assert (answer.status_code, "too large to open again" in text_of(answer)) == (413, True)
    assert not Tournament.objects.exists()
