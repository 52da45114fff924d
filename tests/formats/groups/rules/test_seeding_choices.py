import pytest

import tiltyard

LISTED = ["Ada 1500", "Ben 1900", "Cleo 1700", "Dov 1800"]


def numbered(**options):
    return [entrant.player.name for entrant in tiltyard.new_round_robin(LISTED, **options).players()]


def test_a_round_robin_is_seeded_by_rating_or_as_listed():
    assert numbered() == numbered(seeding="rating") == ["Ben", "Dov", "Cleo", "Ada"]
    assert numbered(seeding="hand") == ["Ada", "Ben", "Cleo", "Dov"]


def test_lots_follow_the_seed_and_can_put_anybody_first():
    assert numbered(seeding="lot", seed=7) == numbered(seeding="lot", seed=7)
    assert len({numbered(seeding="lot", seed=seed)[0] for seed in range(20)}) == 4


def test_the_seeding_is_fixed_by_the_start():
    with pytest.raises(tiltyard.Refusal, match="the seeding"):
        tiltyard.new_round_robin(LISTED).change_settings(seeding="lot")
