"""Figures as readers of each language see them, and as they type them back."""

from datetime import timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest

from tests.formats.brackets.events import knockout
from tests.formats.groups.events import NOW, act
from tiltyard.core.format import Settle
from tiltyard.core.market import POINT
from tiltyard.core.outcomes import Scoring, parse_points
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import parse_score
from tiltyard.files.choices import scoring_with
from tiltyard.formats.brackets.rules.actions import SetDeadline
from tiltyard.formats.brackets.words.tables import game_points
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import KITS
from tiltyard.site.market.buying import stake_in
from tiltyard.words import figures
from tiltyard.words.authors import GAME, author
from tiltyard.words.market import amount
from tiltyard.words.translation import languages, speaking


@pytest.mark.parametrize("language", languages())
def test_what_a_page_writes_can_be_typed_back(language):
    with speaking(language):
        shown = ", ".join(map(figures.points, (23, 11, 0)))
        assert scoring_with(Scoring.of(), shown, None)[:3] == (23, 11, 0)
        assert parse_points(game_points(25)) == 25
        assert parse_score(figures.scored(Decimal("-7.25"))) == Decimal("-7.25")
        assert stake_in(Fields({"stake": amount(12_000 * POINT)})) == 12_000


def test_scores_and_game_points_have_the_readers_decimal_mark():
    with speaking("de"):
        assert (game_points(25), figures.scored(Decimal("1234.50"))) == ("2,5", "1234,50")


def test_bengali_digits_are_read_as_any_others():
    assert [parse_points(text) for text in ("১.৫০", "১/২")] == [15, 5]
    assert stake_in(Fields({"stake": "২০.০০"})) == 20
    with pytest.raises(Refusal, match=r"score\.thousands"):
        parse_score("১,২৩৪")


def test_a_deadline_is_told_in_each_readers_own_language_and_time():
    record, deadline = knockout(4), NOW + timedelta(days=30)
    act(record, SetDeadline(deadline))
    step = record.act(Settle(), deadline + timedelta(days=1), "").step
    bulletins = KITS["knockout"].bulletins(record, step)
    with speaking("ru"), figures.keeping_time(ZoneInfo("Europe/Moscow")):
        assert figures.instant(deadline) in bulletins[-1].words()


def test_the_history_names_a_game_on_the_site_in_the_readers_language():
    with speaking("ru"):
        assert author(GAME) != GAME == "the game"
