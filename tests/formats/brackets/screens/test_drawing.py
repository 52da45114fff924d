import re
from html import unescape
from itertools import combinations, islice, product
from urllib.parse import parse_qsl
from xml.etree import ElementTree

import pytest

from tests.formats.brackets.screens.drawn import choice, figure, played
from tiltyard.formats.brackets.rules.plan import plan_text, read_plan
from tiltyard.formats.brackets.rules.plans import Filters, plans
from tiltyard.formats.brackets.rules.seating import spread
from tiltyard.formats.brackets.rules.seeded_bracket import seeded_bracket
from tiltyard.formats.brackets.screens.chooser import chooser
from tiltyard.formats.brackets.screens.drawing import drawing
from tiltyard.formats.brackets.screens.picture import picture
from tiltyard.screens.fields import Fields

EXAMPLE = spread(read_plan("U1 4+4>2, L1 4>1, U2 4>1, L2 4>2, Final 3"), 8)


def brackets():
    for players, double in product([*range(2, 20), 33, 64], (False, True)):
        yield players, seeded_bracket(players, double=double, third_place=True, second_final=True)
        for sizes in ((2,), (3,), (3, 4, 5)):
            yield from (
                (players, spread(plan, players)) for plan in islice(plans(players, sizes, double), 0, 30, 29)
            )


def test_nothing_overlaps_and_every_line_runs_forwards():
    for players, bracket in brackets():
        layout = drawing(bracket, played(bracket, ["Name"] * players, 0)).layout
        boxes, width = [box for boxes in layout.rounds for box in boxes], layout.measures.width
        assert all(
            0 < box.x < layout.width - width and 0 < box.y < layout.height - box.height for box in boxes
        )
        for one, other in combinations(boxes, 2):
            apart = one.y + one.height <= other.y or other.y + other.height <= one.y
            assert apart or abs(one.x - other.x) > width
        assert all(move.start.x + width < move.end.x for move in layout.moves)
        assert len(layout.moves) == sum(len(box.sources) for box in boxes) - players


def test_a_path_joins_each_of_a_players_seats_to_the_next():
    for players, bracket in islice(brackets(), 0, None, 5):
        made = drawing(bracket, played(bracket, ["Name"] * players, len(bracket.tables)))
        svg, width = ElementTree.fromstring(made.svg()), made.layout.measures.width
        for player in range(1, players + 1):
            seats = sorted(
                (x, y + int(seat.find("rect").get("y")) + 12)
                for box in svg.findall("g[@transform]")
                for x, y in [map(int, re.findall(r"\d+", box.get("transform")))]
                for seat in box.findall(f"g[@data-player='{player}']")
            )
            lines = [
                [int(number) for number in re.findall(r"\d+", line.get("d"))]
                for line in svg.findall(f"g/path[@data-player='{player}']")
            ]
            assert sorted((d[0] - width, d[1]) for d in lines) == seats[:-1]
            assert sorted(sorted(d[-2:]) for d in lines) == sorted(map(sorted, seats[1:]))


def test_seats_say_who_advanced_and_where_the_unknown_will_come_from():
    svg = ElementTree.fromstring(drawing(EXAMPLE, views := played(EXAMPLE, "ABCDEFGH", 2)).svg())
    bold = [seat.findtext("text") for seat in svg.iterfind(".//g[@data-player][@font-weight='700']")]
    assert bold == [seat.name for view in views for seat in view.seats if seat.advanced]
    assert [text.text for text in svg.iterfind(".//text[@class='origin']")][:2] == [
        "Winner of table 1",
        "Place 2 at Upper round 2, table 1",
    ]
    dashed = {line.get("class"): "stroke-dasharray" in line.attrib for line in svg.find("g")}
    assert dashed == {"on": False, "drop": True, "bundled": True}


def test_byes_are_circles_and_late_ones_say_so():
    bracket = spread(read_plan("U1 3+3>1 (2), U2 3>2 (1), Final 3"), 8)
    svg = ElementTree.fromstring(drawing(bracket, played(bracket, "ABCDEFGH", 0)).svg())
    byes = [
        [text.text for text in bye.iter("text")] for bye in svg.iterfind("g/circle[@stroke-dasharray]/..")
    ]
    assert byes == [["G", "bye"], ["H", "bye"], ["Winner of table 2", "late bye"]]


def test_names_stay_text_in_the_page_and_the_picture():
    names = ['<b a="1">&', "محمد", "x\uffff", "W" * 200, *"EFGH"]
    made = drawing(EXAMPLE, played(EXAMPLE, names, 0, title="</svg>"))
    assert ("<b " in figure(made), figure(made).count("</svg>")) == (False, 2)  # and an icon
    texts = [text.text for text in ElementTree.fromstring(picture(made, "A & <B>")).iterfind(".//{*}text")]
    assert {"A & <B>", names[0], "\u2068محمد\u2069", "x\ufffd", "</svg>", "W" * 12 + "…"} <= set(texts)


def follow(html, words):
    [address, *_] = re.findall(rf'href="/start\?([^"]*)"[^>]*>{words}', html)
    return choice(chooser(8, (3, 4), 10, Fields(dict(parse_qsl(unescape(address))))))


def chosen(html):
    return unescape(re.search('name="plan" value="([^"]*)"', html)[1])


def test_the_chooser_leads_from_the_best_few_to_any_of_the_first_200():
    html = choice(chooser(8, (3, 4), 10, Fields()))
    assert (chosen(html), html.count('<a class="plan"'), "Show all 9 plans" in html) == (
        "U1 4+4>2, Final 4",
        5,
        True,
    )
    html = follow(follow(html, "Double elimination"), "Show the first 200 plans")
    assert (html.count('<a class="plan"'), "There are more than these 200" in html) == (199, True)
    twelfth = chooser(8, (3, 4), 10, Fields({"double": 1, "plan": 12}))
    assert twelfth.text == "U1 4+4>2, L1 4>1, U2 4>1, L2 4>2, Final 3"


def test_the_choosers_filters_add_up_and_can_be_cleared():
    html = choice(chooser(8, (3, 4), 10, Fields({"double": 1})))
    for words in ("Some<", "6<", r"3 \+ 3<"):
        html = follow(html, words)
    assert chosen(html) == plan_text(next(plans(8, (3, 4), True, Filters(6, True, (3, 3)))))
    html = follow(html, "None<")
    assert ("No plan fits these filters." in html, "<form" in html) == (True, False)
    assert chosen(follow(html, "Clear the filters")) == "U1 4+4>1, L1 3+3>1, Final 4"


@pytest.mark.parametrize(
    ("players", "sizes", "params", "words"),
    [
        (1, (3,), {}, "once two players have entered"),
        (8, (), {}, "once there is a title"),
        (4, (5,), {}, "Tables of any of these sizes would do: 4, 3, 2."),
        (513, (4,), {}, "from 2 to 512 players"),
        (8, (4,), {"first": "four"}, "is not a list of tables"),
        (8, (4,), {"advance": "1,x"}, "Clear the filters"),
        (8, (4,), {"plan": "99"}, "Draw and start"),
    ],
)
def test_the_chooser_says_what_is_in_the_way(players, sizes, params, words):
    assert words in choice(chooser(players, sizes, 10, Fields(params)))


def test_the_chooser_warns_of_replays():
    assert ["Expect replays" in choice(chooser(8, (4,), w, Fields())) for w in (20, 21)] == [False, True]
