import csv
import json
import subprocess
import sys
from random import Random

import openpyxl
import pytest
from pypdf import PdfReader

import tiltyard
from tests.browsing import Organiser
from tests.events import NAMES, cup_of, play
from tests.widths import too_wide

PLAYERS = [
    "আন্না ১৮৫০",
    "Жанна Орлова 1800",
    "<b>=1+1 1750",
    "=1+1",
    "Müller, Ben (1600)",
    "রহিম",
    "Eva",
    "Femi",
    "Gus 1500",
]
READ = ["আন্না", "Жанна Орлова", "<b>=1+1", "=1+1", "Müller, Ben", "রহিম", "Eva", "Femi", "Gus"]


def command(folder, *arguments):
    line = [sys.executable, "-c", "from tiltyard.cli.main import main; main()", *arguments]
    return subprocess.run(line, cwd=folder, capture_output=True, check=True, encoding="utf-8").stdout


def printed(user, folder):
    user.page.pdf(path=folder / "printed.pdf")
    return " ".join(" ".join(page.extract_text() for page in PdfReader(folder / "printed.pdf").pages).split())


def check_sharing(user, folder, sheet, cup, **which):
    """Each way of taking a table away gives what the command line's export does."""
    for ending in ("csv", "txt", "tsv", "xlsx"):
        cup.export(folder / f"expected.{ending}", **which)
    sheets = [
        list(openpyxl.load_workbook(path)[sheet].values)
        for path in (user.tap("Share").download("Excel", folder), folder / "expected.xlsx")
    ]
    assert sheets[0] == sheets[1]
    assert set(READ) <= {cell for row in sheets[0] for cell in row}
    saved = user.tap("Share").download("CSV", folder)
    assert saved.read_bytes() == (folder / "expected.csv").read_bytes()
    assert "'=1+1" in [cell for row in csv.reader(saved.read_text("utf-8-sig").splitlines()) for cell in row]
    for button, ending in (("Copy as text", "txt"), ("Copy as a table", "tsv")):
        user.page.evaluate("navigator.clipboard.writeText('')")
        user.tap("Share").tap(button).page.get_by_text("Copied.").wait_for()
        copied = user.page.evaluate("navigator.clipboard.readText()")
        assert copied.splitlines() == (folder / f"expected.{ending}").read_text("utf-8-sig").splitlines()
    on_paper = printed(user, folder)
    assert [text in on_paper for text in ("Жанна Орлова", "<b>=1+1", "Share", "History")] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.slow
def test_from_paste_to_winner_like_the_command_line(device, address, tmp_path):
    requests, rng = [], Random(1)
    device.on("request", lambda request: requests.append((request.method, request.url, request.post_data)))
    user = Organiser(device.new_page()).open(address)
    user.fill(players="\n".join(PLAYERS), name="Winter Cup").tap("Keep")
    assert user.texts("#preview td.is-name") == READ
    assert user.texts("#preview td.is-rating")[:4] == ["1850", "1800", "1750", ""]
    assert user.page.get_by_label("Rounds", exact=True).get_attribute("placeholder") == "4"
    user.tap("Chess: balance White and Black").tap("a draw").tap("FIDE pairing, points and tie-breaks")
    user.fill(seed=77).tap("Start")

    (tmp_path / "list.txt").write_text("\n".join(PLAYERS), "utf-8")
    options = ["--colours", "--bye", "0.5", "--seed", "77", "--name", "Winter Cup", "--keep-line", "4"]
    command(tmp_path, "new", "swiss", "cup.json", "--players", "list.txt", *options)
    for number in range(1, 5):
        games = json.loads(command(tmp_path, "pair", "cup.json", "--format", "json"))
        assert user.boards() == [game["players"] for game in games]
        results = rng.choices(["1:0", "½:½", "0:1"], k=4)
        for board, result in enumerate(results, 1):
            assert user.page.locator("#next .primary").is_disabled()
            user.result(board, "0:1").result(board, result)
        command(
            tmp_path, "result", "cup.json", *(str(word) for entry in enumerate(results, 1) for word in entry)
        )
        if number == 2:
            check_sharing(user, tmp_path, "Round 2", tiltyard.load(tmp_path / "cup.json"), round=2)
            assert printed(user.tap("Share").tap("Result slips"), tmp_path).count("Signature") == 8
            user.go("Rounds")
        user.tap(f"Pair round {number + 1}" if number < 4 else "See the winner")

    cup = tiltyard.load(tmp_path / "cup.json")
    assert user.texts(".verdict") == [f"{cup.winners()[0]} wins"]
    assert user.texts(".standings bdi") == [row.name for row in cup.standings()]
    assert user.texts(".podium .place-2 bdi") == [cup.standings()[1].name]
    check_sharing(user, tmp_path, "Standings", cup)
    assert tiltyard.load(user.record(tmp_path)).standings() == cup.standings()
    report = tiltyard.import_trf(user.download("Rating report (TRF)", tmp_path))
    assert [(row.name, row.points) for row in report.standings()] == [
        (row.name, row.points) for row in cup.standings()
    ]

    user.page.locator("#offline").wait_for()
    assert user.errors == []
    assert {(method, body) for method, _, body in requests} == {("GET", None)}
    assert {url.removeprefix(address) for _, url, _ in requests} <= {"", *page_names(user)}


def page_names(user):
    listed = user.page.evaluate("fetch('offline.js').then(response => response.text())")
    return ["offline.js", *json.loads(listed[listed.index("{") : listed.index(";")])["files"]]


def test_an_evening_with_everything_going_wrong(organiser, tmp_path):
    user = organiser.start([f"{name} {2000 - place}" for place, name in enumerate(NAMES[:6])], rounds=4)
    user.tap("⋯", "#board-1")
    assert "The top half of a group meets the bottom half, in order." in user.texts(".reasons li")
    user.page.select_option("[name=other]", label="Ben (board 2)")
    assert user.tap("Swap").boards()[:2] == [["Ben", "Dev"], ["Anna", "Eva"]]
    assert user.tap("Undo", "#messages").boards()[0] == ["Anna", "Dev"]
    user.tap("⋯", "#board-1").page.get_by_text("Dev did not come").click()
    assert user.settled().texts("#board-1 .outcome") == ["1–0 forfeit"]
    user.result(2, "1:0").result(3, "½:½")

    user.go("Players").tap("Add a late entry").fill(players="anna").tap("Add")
    assert "in the list twice" in user.message()
    assert user.page.input_value("[name=players]") == "anna"
    user.fill(players="Zoe 1500").tap("a draw").tap("Add")
    user.tap("Femi").tap("Leave the tournament").tap("Withdraw")
    user.go("Players").tap("Eva").tap("Miss a round").tap("Give the bye")
    user.tap("Change the name, rating or details").fill(name="Eve").tap("Save")
    assert user.go("Players").texts(".badge") == ["bye in round 2", "withdrawn", "plays from round 2"]
    user.tap("Pair round 2")
    assert len(user.boards()) == 2
    assert user.tap("By name").texts("td.is-name bdi") == ["Anna", "Ben", "Carla", "Dev", "Eve", "Zoe"]

    user.go("Rounds").round("1").result(2, "0:1")
    assert "corrected from 1–0" in user.message()
    user.go("History").page.get_by_label("Undo step 2", exact=True).click()
    assert "later steps build on it" in user.settled().message()
    user.go("Settings").tap("Rounds: add, drop or take back").tap("Take it back")
    assert user.texts("h2")[0] == "Round 1 of 4"
    user.go("Settings").tap("Rounds: add, drop or take back").tap("Finish here")
    saved = tiltyard.load(user.record(tmp_path))
    assert {row.name: row.points for row in saved.standings()} == {
        "Anna": 1, "Eve": 1, "Carla": 0.5, "Femi": 0.5, "Zoe": 0.5, "Ben": 0, "Dev": 0,
    }  # fmt: skip
    assert saved.finished


@pytest.mark.slow
def test_a_round_by_keyboard_alone(organiser):
    user, keys = organiser.start(NAMES[:6]), organiser.page.keyboard
    for key in ("1", "=", "ArrowUp", "0", "0"):
        keys.press(key)
    assert user.settled().results() == ["1:0", "0:1", "0:1"]
    keys.press("Enter")
    assert user.settled().texts("h2")[0] == "Round 2 of 3"
    user.result(1, "1:0")
    keys.press("0")
    assert user.settled().results() == ["1:0", "0:1", ""]


@pytest.mark.slow
def test_a_double_tap_does_one_thing_and_typing_outlives_other_changes(organiser):
    user, mouse = organiser.start(NAMES[:8]), organiser.page.mouse
    for board in (1, 2, 3):
        user.result(board, "1:0")
    box = user.go("History").page.get_by_label("Undo step 4").bounding_box()
    for count in (1, 2):
        mouse.move(box["x"] + 9, box["y"] + 9)
        mouse.down(click_count=count)
        mouse.up(click_count=count)
        user.settled()
    assert len(user.texts(".undone")) == 1
    user.go("Players").tap("Anna").tap("Change the name, rating or details").fill(club="North")
    user.tap("Miss a round").tap("Give the bye")
    assert user.texts(".fold[open] summary") == ["Change the name, rating or details"]
    assert user.page.input_value("[name=club]") == "North"


@pytest.mark.slow
def test_a_round_that_cannot_be_paired_offers_the_ways_out(organiser):
    user = (
        organiser.start(["Anna 1500", "Ben 1400", "Carla 1300", "Dev 1200"]).result(1, "1:0").result(2, "1:0")
    )
    for name in ("Ben", "Dev"):
        user.go("Players").tap(name).tap("Leave the tournament").tap("Withdraw")
    user.go("Rounds").tap("Pair round 2")
    assert user.texts("#messages form button") == ["Allow rematches", "Finish here"]
    assert user.tap("Allow rematches").boards() == [["Anna", "Carla"]]


@pytest.mark.slow
def test_files_come_in_and_several_tournaments_stay(organiser, tmp_path):
    cup = play(cup_of(7, name="From the laptop", system="fide"), Random(1))
    cup.save(tmp_path / "cup.json")
    cup.edit_event(name="From a report")
    for name in ("cup.trf", "list.xlsx"):
        cup.export(tmp_path / name, **({"table": "players"} if name == "list.xlsx" else {}))
    (tmp_path / "cut.json").write_bytes((tmp_path / "cup.json").read_bytes()[:-20])

    user, page = organiser, organiser.page
    script = """bytes => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "list.xlsx"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }"""
    page.evaluate(script, list((tmp_path / "list.xlsx").read_bytes()))
    assert user.settled().texts("#preview td.is-name") == NAMES[:7]
    for name in ("cup.json", "cup.trf"):
        user.tap("Tournaments").page.set_input_files("[data-open]", tmp_path / name)
        assert user.settled().tap("Pair round 2").boards() == [
            list(g.players) for g in tiltyard.load(tmp_path / "cup.json").pair()
        ]
    user.tap("Tournaments").page.set_input_files("[data-open]", tmp_path / "cut.json")
    assert "The record is damaged" in user.settled().message()
    assert user.texts(".people bdi") == ["From a report", "From the laptop"]
    user.tap("From a report").go("Settings").tap("Delete the tournament").tap("Delete")
    assert user.texts(".people bdi") == ["From the laptop"]
    assert user.tap("New").texts("#preview td.is-name") == NAMES[:7]


@pytest.mark.slow
def test_the_projector_follows_along(organiser, device):
    user = organiser.start(["Anna 1500", "Ben 1400", "Carla 1300", "Dev 1200"], rounds=1)
    with device.expect_page() as opening:
        user.tap("Share").tap("Projector")
    projector = Organiser(opening.value).settled()
    user.result(1, "0:1")
    projector.page.get_by_text("0–1").wait_for()
    user.result(2, "½:½")
    projector.page.get_by_text("Carla wins").wait_for()
    assert projector.texts("h1") == ["Final standings"]


@pytest.mark.slow
def test_no_screen_is_wider_than_a_phone(organiser):
    user = organiser.start(["Ж" * 90 + " 1900", "আন্না রহমান " * 8, *NAMES[:3]], name="W" * 80, rounds=1)
    user.tap("✕").tap("Keep").tap("Start")  # so many words may be a remark, so the list asks
    user.result(1, "1:0").result(2, "1:0")
    for steps in (
        ["Rounds"],
        ["⋯"],
        ["Back", "By name"],
        ["Standings"],
        ["Cross-table"],
        ["Players"],
        ["Ж" * 90],
        ["More", "History"],
        ["More", "Settings"],
        ["Tournaments"],
    ):
        for step in steps:
            user.tap(step)
        assert too_wide(user.page) == [], steps


@pytest.mark.slow
def test_a_long_round_keeps_its_place_and_a_long_pairing_can_be_cancelled(organiser, tmp_path):
    cup_of(1000, system="fide").save(tmp_path / "large.json")
    user, page = organiser, organiser.page
    user.tap("Tournaments").page.set_input_files("[data-open]", tmp_path / "large.json")
    # The one question never reaches Python, so the pairing lasts as long as the test needs, on any machine.
    user.settled().page.evaluate("""() => {
        const send = Worker.prototype.postMessage;
        Worker.prototype.postMessage = () => (Worker.prototype.postMessage = send);
        document.querySelector("#next .primary").click();
    }""")
    page.locator("#working").get_by_text("Cancel").click()
    assert (user.settled().texts("h2")[0], user.boards()) == ("Players", [])
    assert len(user.tap("Pair round 1").boards()) == 500
    page.locator("#board-60").scroll_into_view_if_needed()
    before = page.evaluate("scrollY")
    assert (user.result(60, "1:0").results()[59], page.evaluate("scrollY")) == ("1:0", before)
    place = page.locator("#board-60").bounding_box()["y"]
    user.tap("⋯", "#board-60").tap("Back")
    assert abs(page.locator("#board-60").bounding_box()["y"] - place) < 5
