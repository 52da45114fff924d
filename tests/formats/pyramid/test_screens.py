from datetime import date

import pytest

from tests.crawling import MARKUP, Parsed, assert_every_screen_is_sound, crawl, rendered
from tests.formats.groups.events import NOW
from tests.formats.pyramid.ladders import Club
from tiltyard.core.format import Leave
from tiltyard.core.players import Player
from tiltyard.core.record import EditPlayer
from tiltyard.formats.pyramid.rules import actions
from tiltyard.formats.pyramid.screens.drawing import rank_graph, stones
from tiltyard.quick.host import QuickHost
from tiltyard.screens.kit import forms_of


def busy():
    club = Club("ABCDEF", guests="ABCDEF", now=NOW).play("BA", "B").play("ED", "").arrive("N").arrive("M")
    club.site.visits.clear()
    for pair in ("AB", "DC", "NC"):
        club.challenge(pair)
    club.challenge("CB", accepted=True)
    club.do(actions.GoAway(club.id("E"), 3))
    club.do(Leave(club.id("F")))
    club.do(EditPlayer(3, Player(MARKUP)))
    return club.record


@pytest.mark.parametrize("make", [busy, lambda: Club("", now=NOW).record], ids=["busy", "empty"])
def test_every_link_leads_to_a_screen_where_names_stay_text_and_a_spectator_gets_no_form(make):
    assert_every_screen_is_sound(make())


def test_every_action_has_its_form():
    record, player = busy(), QuickHost("x")
    player.player = 3
    pages = [*crawl(record).values(), rendered(record, "set", player, number=6)]
    offered = {action for html in pages for action in Parsed(html).actions}
    within_other_forms = {"introduce", "stay", "earlier_result"}
    assert offered | within_other_forms == {*forms_of(record.kind), "delete"}


def test_rows_are_centred_and_names_fit_their_stones():
    names = ["Al", "Maximiliane von Oberhausen", "Wolfeschlegelsteinhausen", "山田太郎左衛門之助", "Zoe Ito"]
    names.append("Emil Schmidt-Leutheusser")
    rows = stones(range(6), dict(enumerate(map(Player, names))))
    assert [[stone.x for stone in row] for row in rows] == [[100], [50, 150], [0, 100, 200]]
    assert [stone.lines for row in rows for stone in row] == [
        ["Al"],
        ["Maximiliane", "von Oberha…"],
        ["Wolfeschle…"],
        ["山田太郎左…"],
        ["Zoe Ito"],
        ["Emil", "Schmidt-L…"],
    ]


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Шамшурамшин Юм", ["Шамшура…", "Юм"]),
        ("শহীদুল্লাহ চৌধুরী", ["শহীদুল্লাহ", "চৌধুরী"]),
        ("বন্দ্যোপাধ্যায়চৌধুরীমুখোপাধ্যায়", ["বন্দ্যোপাধ্যায়…"]),
    ],
)
def test_a_name_is_cut_by_its_width_and_between_syllables(name, lines):
    assert stones([0], {0: Player(name)})[0][0].lines == lines


def test_the_graph_steps_through_time_with_the_best_rank_on_top():
    graph = rank_graph([(date(2027, 1, 1), 9), (date(2027, 1, 5), 1)], date(2027, 1, 10))
    assert (graph.line, graph.rules[0], graph.rules[-1]) == (
        "0.0,100.0 45.0,100.0 45.0,0.0 100,0.0",
        (0, 1),
        (100, 9),
    )
    uneven = rank_graph([(date(2027, 1, 1), 61), (date(2027, 1, 5), 12)], date(2027, 1, 10))
    assert [rank for _height, rank in uneven.rules] == [12, 24, 36, 49, 61]
    assert rank_graph([(date(2027, 1, 1), 9)], date(2027, 2, 1)) is None
