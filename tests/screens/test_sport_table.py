"""The standings of sports on screens, and the tie-breaks that the form offers for them."""

from random import Random

import pytest

import tiltyard
from tests.crawling import MARKUP, Parsed, Spectator, rendered, text_of
from tests.sport_events import group, turned
from tiltyard.core.sports.examples import example, example_in_brief
from tiltyard.core.sports.presets import PRESETS
from tiltyard.core.standings.codes import MODIFIERS, SPORT_MODIFIERS, modifiers_of, parse_tiebreak
from tiltyard.core.standings.suitable import suits
from tiltyard.files.exports.endings import exported
from tiltyard.screens.tiebreak_list import offers

SPORTS = [name for name in PRESETS if name != "chess"]


def seen(record, screen, **params):
    return rendered(record, screen, Spectator("x"), **params)


def test_the_table_marks_the_deciding_figure_and_tells_the_tie():
    record = group("football", "A B 2-1, B C 2-1, C A 1-0")
    html = seen(record, "standings")
    assert 'decides" data-label="Goals">3:3<' in html
    assert "<small>H2H</small> 3<" in html
    for screen, params in (("standings", {}), ("player", {"player": "1"})):
        assert "Then the matches among C and A: Team P W D L Goals Diff Pts C 1 1 0 0 1:0 +1 3" in text_of(
            seen(record, screen, **params)
        )
    assert "P W D L Goals Diff Pts 1 B 2 1 0 1 3:3 0 3" in text_of(seen(record, "projector"))


def test_the_form_offers_what_suits_the_sport():
    def offered(sport):
        return {offer.code for offer in offers() if sport in offer.sports}

    assert offered("chess") == {*MODIFIERS, "BH/C1"}
    assert offered("football") & {"DIF", "BH", "SRAT", "GW", "BPG", "TPR"} == {"DIF", "BH"}
    assert offered("tennis") - offered("football") == {"SDIF", "SRAT"}
    assert next(offer.names for offer in offers() if offer.code == "DIF")["darts"] == "Leg difference"


def any_codes(rng, sport, without):
    names = [name for name in MODIFIERS | SPORT_MODIFIERS if name not in without]
    chosen = rng.sample([name for name in names if suits(parse_tiebreak(name), sport)], 6)
    letters = [[m for m in modifiers_of(name) if m in "HASTR" and rng.random() < 0.5] for name in chosen]
    return ["/".join([name, *own]) for name, own in zip(chosen, letters, strict=True)]


def any_event(rng, name):
    """Partly or wholly played, with walkovers, sets alone, and sometimes tie-breaks in any order."""
    sport, kind = PRESETS[name].sport, rng.choice(["swiss", "swiss", "round robin", "round robin", "cup"])
    players = [tiltyard.Player(f"{MARKUP}{n}", category="AB"[n % 2]) for n in range(rng.randint(6, 7))]
    codes = any_codes(rng, sport, () if kind == "swiss" else ("BH", "FB", "AOB"))
    options = {"sport": name, "seed": 1} | (
        {"tiebreaks": codes} if kind != "cup" and rng.random() < 0.6 else {}
    )
    if kind == "swiss":
        event = tiltyard.new_swiss(players, rounds=3, **options)
        event.bye(players[0].name, rng.choice([0, 0.5, 1]))
    else:
        event = (tiltyard.new_cup if kind == "cup" else tiltyard.new_round_robin)(players, **options)
    scores = [example(sport)] * 4 + [example_in_brief(sport) if sport.has_sets else "-:-", "+:-"]
    for _game in range(rng.choice([0, 4, 25, 25])):
        if event.record.state.finished:
            break
        game = (event.fixtures() or event.pair())[0]
        event.result(game, rng.choice([str, turned])(rng.choice(scores)))
    for tie in event.ties()[:1] if event.record.state.finished else ():
        event.order_tie(*tie, by_lot=rng.random() < 0.5)
    return event.record


@pytest.mark.parametrize(
    "seeds", [range(1), pytest.param(range(1, 12), marks=pytest.mark.slow)], ids=["one", "many"]
)
@pytest.mark.parametrize("name", SPORTS)
def test_any_sports_tables_can_be_shown_and_exported(name, seeds):
    for seed in seeds:
        record = any_event(Random(f"{name}{seed}"), name)
        pages = [("standings", {}), ("standings", {"category": "A"}), ("projector", {"show": "standings"})]
        pages += [("groups" if record.kind.name == "cup" else "crosstable", {}), ("player", {"player": "2"})]
        for screen, params in pages:
            assert "img" not in Parsed(seen(record, screen, **params)).tags
        for ending in (".txt", ".csv"):
            assert MARKUP[:4] in exported(record, ending, None, None, "26")[0].decode()
