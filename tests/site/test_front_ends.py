"""Every format on the command line, the quick page and the site, with its file going from one to the next."""

from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.browsing import Organiser, serving
from tests.crawling import Parsed
from tests.site.club import PASSWORD, text_of
from tests.site.front_ends import EVENT, CommandLine, QuickPage, Site
from tests.site.visitors import Visitor
from tiltyard.files.record.document import read_record
from tiltyard.formats.registry import FORMATS
from tiltyard.quick.bundle import page_files

NAMES = ["Anna", "আন্না", "Борис", "Dev O’Neil", "Jörg", "Femi", "Gita"]
PLAYERS = [f"{name} {2000 - 10 * place}" for place, name in enumerate(NAMES)]
every_format = pytest.mark.parametrize("kind", FORMATS)


@pytest.fixture
def front_ends(olga, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return [CommandLine(), QuickPage(), Site(olga)]


def next_fixture(front):
    state = front.record.state
    if not state.fixtures() and state.name == "swiss":
        front.pair(len(state.rounds) + 1)
    elif not state.fixtures():
        front.start_set(*((2, 1) if state.started else (6, 5)), state.ladder.last_number + 1)
    return front.record.state.fixtures()[0]


def play(front, *, wrongly=False):
    """The first in the list wins. A wrong result is corrected at once."""
    fixture = next_fixture(front)
    right = {player: 10 - player for player in fixture.players}
    wrong = {player: player for player in fixture.players}
    first, *corrections = [wrong, right] if wrongly else [right]
    if front.record.kind.name == "tables":
        front.score(fixture, first)
        for scores in corrections:
            front.rescore(front.record.steps[-1].facts[0].game, scores)
    else:
        for scores in (first, *corrections):
            front.result(fixture, "1-0" if max(scores, key=scores.get) == fixture.players[0] else "0-1")


def ranking(record):
    return [record.roster[row.player].name for row in record.state.standings()]


def check_exports(front):
    names, state = ranking(front.record), front.record.state
    if state.name == "stages" and not state.in_last_stage:  # one table below the other
        names = [state.roster[row.player].name for part in state.current.parts for row in part.standings]
    for ending in ("csv", "tsv", "txt"):
        text = front.export(ending).decode()
        assert sorted(names, key=text.rindex) == names, text
    sheet = load_workbook(BytesIO(front.export("xlsx"))).worksheets[0]
    assert [cell for row in sheet.values for cell in row if cell in names] == names
    assert read_record(front.export("json")).steps == front.record.steps
    return front.export("csv")


@every_format
@pytest.mark.parametrize("first", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_it_is_created_in_one_and_run_corrected_and_exported_in_all_three(kind, first, front_ends):
    front, *others = front_ends[first:] + front_ends[:first]
    front.create(kind, PLAYERS)
    for following in (*others, front):
        play(front, wrongly=True)
        data, table = front.file(), check_exports(front)
        (front := following).open(data)
        assert (front.file(), front.export("csv")) == (data, table)
    while not front.record.state.finished and (kind != "pyramid" or front.record.state.fixtures()):
        play(front)
    record = front.record
    assert (record.event.name, ranking(record)[0]) == (EVENT, "Anna")
    assert record.state.winners() == ([] if kind == "pyramid" else [1])


@every_format
def test_a_page_to_print_stands_alone_and_keeps_names_as_text(kind, front_ends):
    front = front_ends[0]
    front.create(kind, [*PLAYERS[1:], "<img src>"])
    front.shell(f"edit {front.path} Femi --birth-date 2011-02-03")
    play(front)
    for options in ("", "--table players", "--table results" if kind == "pyramid" else "--round 1"):
        page = front.export("html", options).decode()
        assert Parsed(page).tags.isdisjoint({"img", "script", "link", "form", "src"})
        assert (EVENT in text_of(page), "2011" in page) == (True, False)
        assert "Борис" in page or "results" in options


@pytest.fixture(scope="module")
def organiser(browser):
    """One quick page for all the formats, since Python takes a while to start in it."""
    with serving(page_files()) as address, browser.new_context() as context:
        yield Organiser(context.new_page()).open(address)


def on_paper(page):
    page.emulate_media(media="print")
    assert page.locator("button, .button, .tabs, input, select").filter(visible=True).count() == 0
    assert page.pdf().count(b"/Type /Page\n") in (1, 2)
    script = "found => found.map(one => one.innerText ?? one.textContent).join(' ')"
    printed = page.locator("main, main svg text").filter(visible=True).evaluate_all(script)
    page.emulate_media(media="screen")
    return printed


@pytest.mark.slow
@every_format
def test_it_prints_without_its_controls_from_all_three(
    kind, front_ends, olga, browser, live_server, organiser, tmp_path
):
    command_line, _quick, site = front_ends
    command_line.create(kind, PLAYERS)
    play(command_line)
    command_line.export("html")
    site.open(command_line.file())
    live_server.address = live_server.url
    visitor = Visitor(browser, live_server).logs_in(olga.email, PASSWORD)
    with visitor.page.context as context:
        organiser.tap("Tournaments").page.set_input_files("[data-open]", command_line.path)
        (file := context.new_page()).goto((tmp_path / "out.html").as_uri())
        for user in (visitor.open(site.event.home), organiser.settled()):
            user.page.evaluate("void (window.print = () => (window.printed = true))")
            assert user.tap("Share").tap("Print or PDF").page.evaluate("window.printed")
        for page in (visitor.page, organiser.page, file):
            printed = on_paper(page)
            assert [word for word in (EVENT, *NAMES) if word not in printed] == [], page.url
