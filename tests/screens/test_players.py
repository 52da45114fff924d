"""The screens about players without a browser: their table, their game, and direct encounter."""

import re

import pytest

import tiltyard
from tests.crawling import Parsed, Spectator, rendered, send, text_of
from tests.events import NAMES, cup_of, play
from tiltyard import Player
from tiltyard.core.standings.codes import MODIFIERS, SPORT_MODIFIERS
from tiltyard.files.exports.delimited import as_csv
from tiltyard.files.exports.views import View, sheet_of
from tiltyard.files.record.document import read_record
from tiltyard.screens.tiebreak_list import offers


def seen(tournament, screen, **params):
    return rendered(tournament.record, screen, Spectator("x"), **params)


def league(results, tiebreaks):
    """Each game is won by the first of its two initials."""
    made = tiltyard.new_round_robin(NAMES[:4], tiebreaks=tiebreaks, together=True)
    for game in made.fixtures():
        made.result(game, "1-0" if game.players[0][0] + game.players[1][0] in results.split() else "0-1")
    return made


@pytest.mark.parametrize(("code", "order"), [("DE", "BADC"), ("DE/R", "ABCD")])
def test_a_direct_encounter_says_who_won_it(code, order):
    tournament = league("BA AC AD BD CB DC", code)
    results = {"A": "lost", "B": "won", "C": "lost", "D": "won"}
    table = sheet_of(tournament.record, View.STANDINGS)
    assert [(row["name"][0], row[code]) for row in table.by_key()] == [(p, results[p]) for p in order]
    assert re.findall(r'decides"[^>]*>(\w+)', seen(tournament, "standings")) == [results[p] for p in order]
    assert (as_csv(table).count("✓"), as_csv(table, localised=True).count("won")) == (4, 2)
    assert tournament.standings()[0].tiebreaks == {code: None}


def test_a_direct_encounter_of_more_than_two_gives_places():
    table = sheet_of(league("BA AC AD BD CB DC", "DE,PTS").record, View.STANDINGS)
    assert [row["DE"] for row in table.by_key()] == ["won", "place 2", "place 3", "place 4"]


def test_every_tiebreak_and_modifier_is_offered():
    offered = {offer.code: offer for offer in offers()}
    for code in MODIFIERS | SPORT_MODIFIERS:
        assert set(offered[code].modifiers) == {*MODIFIERS.get(code, ""), *SPORT_MODIFIERS.get(code, ""), "R"}
    assert [len(offered[code].cuts) for code in ("BH", "PS", "DE")] == [18, 9, 0]


def test_an_edit_of_some_details_leaves_the_others():
    anna = Player("Anna", 1800, club="North", fide_id="12", birth_date="2001", sex="w")
    record = tiltyard.new_swiss([anna, Player("Ben")]).record
    answer = send(record, "edit_player", player=1, club="South")
    assert read_record(answer["record"].encode()).roster[1] == anna._replace(club="South")


@pytest.mark.parametrize("screen", ["standings", "crosstable", "players", "find"])
def test_every_name_leads_to_its_player(screen):
    links = Parsed(seen(play(cup_of(4), "1-0 ="), screen)).links
    assert links >= {f"#/t/x/player?player={player}" for player in range(1, 5)}


def test_a_pinned_player_is_shown_with_their_game():
    cup = cup_of(3, system="fide", first_colour="white")
    cup.pair()
    assert "Round 1, board 1 White Anna 2000 Black Ben 1990" in text_of(seen(cup, "pinned", player=2))
    assert "Round 1: the bye" in seen(cup, "pinned", player=3)
    assert "no longer in this tournament" in seen(cup, "pinned", player=9)
