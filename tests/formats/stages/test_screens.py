"""The screens, forms and sheets of a tournament of stages, without a browser."""

import re
from base64 import b64decode

import pytest

import tiltyard
from tests.crawling import MARKUP, Parsed, ask, assert_every_screen_is_sound, rendered, send, text_of
from tests.formats.groups.events import NOW, opened
from tests.formats.stages.events import by_seed, cards_by_seed, field, play_out, play_stage, stages
from tiltyard.files.record.document import read_record
from tiltyard.formats.stages.options import STAGES
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.quick.host import QuickHost
from tiltyard.screens.printout import printout

NO_FORMS = ("form", "input")


def hostile():
    tournament = tiltyard.new_stages([MARKUP, *(f"P{n}" for n in range(2, 8))], groups=2, name=MARKUP, seed=1)
    tournament.result(tournament.fixtures()[0], "=")
    tournament.withdraw("P2")
    return tournament


def paired(tournament):
    tournament.pair()
    return tournament


def three_stages():
    row = [{"format": "groups", "groups": 2, "advance": 3}, {"format": "swiss", "rounds": 2}, "knockout"]
    return stages(8, stages=row)


def drawn_everywhere(fixture):
    return "1-1"


EVENTS = {
    "hostile groups": hostile,
    "top cut": lambda: play_stage(stages(5, "cards", swiss=2, cut=2), cards_by_seed),
}
MORE_EVENTS = {
    "best thirds": lambda: stages(9, groups=3, best_next=2),
    "finished": lambda: play_out(stages(9, groups=2, consolation=True, third_place=True)),
    "tied": lambda: play_stage(stages(6, groups=2), drawn_everywhere),
    "by hand": lambda: play_stage(stages(6, groups=2, by_hand=True)),
    "unpaired Swiss": lambda: stages(5, "chess", swiss=2),
    "paired Swiss": lambda: paired(stages(5, "table-tennis", swiss=3)),
    "Swiss in the middle": lambda: paired(play_stage(three_stages())),
    "two stages of groups": lambda: stages(12, stages=["groups", "groups", "knockout"]),
    "ending in a group": lambda: play_out(stages(8, stages=["groups", "groups"], consolation=True)),
    "double elimination": lambda: play_stage(stages(8, double=True)),
}


@pytest.mark.parametrize("name", [*EVENTS, *(pytest.param(n, marks=pytest.mark.slow) for n in MORE_EVENTS)])
def test_every_screen_is_sound(name):
    record = (EVENTS | MORE_EVENTS)[name]().record
    assert_every_screen_is_sound(record, not_for_spectators=NO_FORMS)
    assert b"All stages" in printout(record, None, None, NOW)


@pytest.mark.slow
@pytest.mark.parametrize("players", [0, 1, 7])
@pytest.mark.parametrize("first", ["groups", "swiss"])
def test_every_screen_is_sound_before_the_start(players, first):
    assert_every_screen_is_sound(unstarted(players, first_stage=first), not_for_spectators=NO_FORMS)


def unstarted(players, **options):
    return opened(Stages, players, **STAGES.apply(options)._asdict())


def seen(record, screen, **params):
    return text_of(rendered(record, screen, QuickHost("x"), **params))


def sent(record, action, **fields):
    fields = {name: str(value) for name, value in fields.items()}
    answer = ask(
        record, kind="act", action=action, key=str(record.version), seed=1, next_stamp="n", fields=fields
    )
    assert "refused" not in answer, text_of(answer["message"])
    return read_record(answer["record"].encode()), answer.get("go")


def started(count, **fields):
    return sent(unstarted(0), "start", players="\n".join(p.name for p in field(count)), **fields)


def setup(count, **fields):
    fields = {"players": "\n".join(player.name for player in field(count)), **fields}
    return text_of(ask(None, kind="preview", fields=fields)["html"])


def exported(record, query):
    file = ask(record, kind="export", route=f"#/t/x/export?{query}")["file"]
    return b64decode(file["base64"]).decode("utf-8-sig")


def test_the_setup_form_shows_the_way_to_the_title_or_why_there_is_none():
    groups = setup(16, kind="stages")
    assert (
        "Groups 4 groups of 4 24 games in 3 rounds 8 go on Knockout 8 players 7 games in 3 rounds" in groups
    )
    assert "In all: 31 games in 6 rounds" in groups
    assert "In all: 57 games in 8 rounds" in setup(20, kind="top-cut", groups="3")
    assert "5 groups need at least 10 players, and there are 8." in setup(8, kind="stages", groups="5")


def test_start_leads_to_the_groups_or_to_the_first_round_of_the_swiss():
    assert started(8, kind="stages")[1] == "#/t/x/groups"
    record, address = started(8, kind="top-cut", sport="cards")
    assert (address, len(record.state.fixtures())) == ("#/t/x/round", 4)


def test_the_setup_form_gives_each_stage_its_settings():
    chosen = {"sport": "table-tennis", "best_of": 3, "shown_sport": "table-tennis", "last_best_of": 7}
    record, _go = started(16, kind="stages", middle="swiss", middle_advance=4, consolation="on", **chosen)
    plans = record.state.settings.stages
    assert [(p.kind.name, p.sport.best_of, p.advance, p.consolation) for p in plans] == [
        ("groups", 3, None, None),
        ("swiss", 3, 4, None),
        ("knockout", 7, None, 0),
    ]


def test_empty_seats_say_whom_they_wait_for_until_their_group_is_over():
    tournament = stages(9, groups=3, best_next=2)
    assert "Winner of group A One of the best thirds" in seen(tournament.record, "bracket")
    for _game in range(3):
        fixture = next(fixture for fixture in tournament.fixtures() if fixture.group == "A")
        tournament.result(fixture, by_seed(fixture))
    bracket = seen(tournament.record, "bracket")
    assert "P1 One of the best thirds" in bracket
    assert "Winner of group B" in bracket
    assert "The best thirds" in seen(tournament.record, "groups")


def test_a_round_has_the_games_of_all_groups_at_tables_of_their_own():
    record = stages(8).record
    html = rendered(record, "round", QuickHost("x"))
    assert re.findall(r'id="board-(\d)"', html) == ["1", "2", "3", "4"]
    last = record.state.fixtures()[-1]
    assert "Group B · Round 1, pitch 4" in seen(record, "board", fixture=last.key)
    assert "Group B\n3. P2 – P7\n4. P3 – P6" in exported(record, "as=txt&round=1")


def test_a_game_is_entered_from_its_own_screen_and_the_last_of_a_round_keeps_the_round():
    record = stages(8).record
    *others, last = record.state.fixtures()
    for fixture in others:
        part, own = fixture.key.split("-", 1)
        record, address = sent(record, "result", part=part, fixture=own, first=2, second=1, follows=1)
        assert address is None
    record, address = sent(record, "result", entry=f"{last.key} 0-0", follows=1)
    assert address == "#/t/x/round?round=1"
    assert [game.result for game in record.state.games()[:4]] == ["2-1", "2-1", "2-1", "0-0"]


@pytest.mark.parametrize("begun", [False, True])
def test_a_player_is_moved_before_play(begun):
    record = stages(8).record if begun else unstarted(8)
    assert "move" in Parsed(rendered(record, "groups", QuickHost("x"))).actions
    record, _go = sent(record, "move", player=1, group="B")
    record = record if begun else sent(record, "begin")[0]
    assert record.state.current.labels[1] == "B"


def test_a_tie_is_settled_on_the_groups_screen_and_a_stage_is_started_once():
    record = play_stage(stages(6, groups=2, by_hand=True), drawn_everywhere).record
    assert "Settle the tie" in seen(record, "round")
    assert "Group B · Places 1 to 3" in seen(record, "groups")
    for tie in record.state.ties():
        record, _go = sent(record, "order_tie", players=",".join(map(str, tie)), by_lot="on")
    assert "Start: Knockout" in seen(record, "groups")
    record, address = sent(record, "begin", stage=2)
    assert (address, record.state.current.name) == ("#/t/x/bracket", "knockout")
    assert "refused" in send(record, "begin", stage="2")


@pytest.mark.parametrize(("stage", "loser"), [("groups", "P4"), ("knockout", "P3")])
def test_a_correction_offers_to_undo_the_games_in_its_way(stage, loser):
    record = play_out(stages(8)).record
    names = {player.name: id_ for id_, player in record.roster.items()}
    game = next(
        g for g in record.state.games([1]) if g.fixture.stage == stage and names[loser] in g.fixture.players
    )
    score = "0-1" if game.fixture.players[0] == 1 else "1-0"
    refusal = send(record, "result", entry=f"{game.fixture.key} {score}")["message"]
    assert "Undo these too" in refusal
    again = dict(re.findall(r'name="(\w+)" value="([^"]*)"', refusal))
    assert "refused" in send(record, "correct_result", **{**again, "previewed": "1"})
    assert not sent(record, "correct_result", **again)[0].state.finished


def test_a_stage_is_added_changed_and_removed():
    record, address = sent(stages(16).record, "settings", stages=2, add="groups")
    assert address == "#/t/x/stage?stage=2"
    assert "refused" in send(record, "settings", stages="2", add="groups")
    record, _go = sent(record, "settings", stage=2, sport="football", groups=2, advance=1, cycles=2)
    assert "2 groups of 4 24 games in 6 rounds 2 go on" in seen(record, "more")
    record, _go = sent(record, "settings", stage=2, remove=1)
    assert record.state.settings == stages(16).record.state.settings


def test_one_final_ranking_says_how_far_each_came():
    record = play_out(stages(8, consolation=True, consolation_places=1), by_seed).record
    assert exported(record, "as=txt").splitlines()[2:10] == [
        "1. P1 (Final)",
        "2. P2 (Final)",
        "3. P4 (Semifinals)",
        "3. P3 (Semifinals)",
        "5. P5 (Consolation · Final)",
        "6. P6 (Consolation · Final)",
        "7. P8 (Group A, place 4)",
        "7. P7 (Group B, place 4)",
    ]
    assert "P1 wins" in seen(record, "standings")
