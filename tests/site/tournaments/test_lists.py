from base64 import b64encode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

import tiltyard
from tests.site.club import PASSWORD, text_of
from tests.site.visitors import Visitor
from tiltyard.site.models import Community

FORM = "Parent Name,Child,Rating\nRuth Quill,Ada Quill,850\nSam Ostrow,Ben Ostrow,400\n"


def names_in(person, event):
    return [one["name"] for one in person.api(f"/tournaments/{event.id}/players").json()]


def test_without_a_script_the_questions_come_with_the_refusal(olga):
    answer = {"answer-1-1": "column%3AChild=name"}
    refused = olga.post("/tournaments/new/", name="Juniors", system="club", players=FORM)
    assert (refused.status_code, 'value="column%3AChild=name"' in refused.text) == (422, True)
    event = olga.creates(players=FORM, **answer)
    late = "Parent Name,Child\nJo Tarn,Cleo Tarn"
    assert "Child, as in “Cleo Tarn”" in text_of(olga.post(f"{event.home}do/enter/", players=late))
    assert olga.tries(event, "enter", players=late) == "list.unclear"
    olga.does(event, "enter", players=late, **answer)
    assert names_in(olga, event) == ["Ada Quill", "Ben Ostrow", "Cleo Tarn"]


def test_only_those_who_can_enter_players_have_lists_read(olga, anna):
    olga.creates()
    Community.objects.update(anyone_creates=False)
    assert [one.post("/lists/preview/", players="Zoe").status_code for one in (olga, anna)] == [200, 403]
    assert [one.api("/lists", {"text": "Zoe"}).status_code for one in (olga, anna)] == [200, 403]


def test_an_uploaded_workbook_becomes_the_list_of_a_new_tournament(olga, tmp_path):
    tiltyard.new_swiss("Anna 1850\nBen 1700").export(tmp_path / "cup.xlsx")
    page = olga.post(
        "/tournaments/upload/", file=SimpleUploadedFile("cup.xlsx", (tmp_path / "cup.xlsx").read_bytes())
    )
    assert ("2 players" in text_of(page), 'name="list_only"' in page.text) == (True, True)
    form = olga.post("/tournaments/new/", list_only="on", kind="knockout", players="Anna 1850\nBen 1700")
    assert (form.status_code, "New tournament: Knockout" in text_of(form), "2 players" in text_of(form)) == (
        200,
        True,
        True,
    )


def test_a_program_is_asked_and_answers(olga):
    given = {"file": b64encode(FORM.encode()).decode()}
    refused = olga.api("/lists", given)
    problem = refused.json()
    assert (refused.status_code, problem["code"]) == (422, "list.unclear")
    assert '"columns": {"Child": "name"}' in problem["message"]
    players = olga.api("/lists", given | problem["doubts"][0]["choices"][0]["answer"]).json()["players"]
    made = olga.api("/tournaments", {"format": "swiss", "name": "Juniors", "players": players}).json()
    listed = olga.api(f"/tournaments/{made['id']}/players").json()
    assert [(one["name"], one["rating"]) for one in listed] == [("Ada Quill", 850), ("Ben Ostrow", 400)]
    for bad in ({"file": "é"}, {}, {"text": "Anna", "skip_lines": [7]}):
        assert olga.api("/lists", bad).json()["code"] == "file.unreadable"


@pytest.mark.slow
def test_answering_in_a_browser(olga, browser, live_server, tmp_path):
    live_server.address = live_server.url
    user = Visitor(browser, live_server).logs_in(olga.email, PASSWORD)
    user.open("/tournaments/new/?kind=swiss").tap("Paste a list of players").fill(
        name="Juniors", players=FORM
    )
    user.sees("1 question")
    user.tap("Child, as in “Ada Quill”").sees("Forget my answers").tap("Create").sees("Registration")
    (late := tmp_path / "late.txt").write_bytes(
        "Łukasz Wałęsa 1850\nDvořák 1700\nZoe (maybe)".encode("cp1250")
    )
    user.tap("Players", ".tabs").tap("Add players").page.set_input_files("[data-list]", late)
    user.sees("Check these names", "#preview")
    user.tap("Leave out").sees("2 players", "#preview").tap("Add").sees("Dvořák", ".roster")
    assert (user.page.locator(".roster tbody tr").count(), user.page.inner_html("#preview")) == (4, "")
    user.page.context.close()
