from random import Random

from tiltyard.formats.stages.rules.dealing import drawn, group_index, group_name, snake, with_fixed
from tiltyard.formats.stages.rules.suggesting import suggest_cut, suggest_groups

TEN = list(range(1, 11))


def test_the_snake_turns_at_each_end():
    assert snake(TEN, 3) == [[1, 6, 7], [2, 5, 8], [3, 4, 9, 10]]


def test_a_draw_gives_each_group_one_player_from_each_pot():
    draws = [drawn(TEN, 3, Random(seed)) for seed in range(20)]
    for groups in draws:
        assert sorted(player for group in groups for player in group) == TEN
        assert all([(player - 1) // 3 for player in group[:3]] == [0, 1, 2] for group in groups)
    assert {groups[0][0] for groups in draws} == {1, 2, 3}


def test_the_others_make_room_for_those_with_a_fixed_group():
    dealt = snake(TEN, 3)
    assert with_fixed(dealt, TEN, {}) == dealt
    assert with_fixed(dealt, TEN, {2: 0}) == [[1, 2, 6], [5, 7, 8], [3, 4, 9, 10]]
    assert with_fixed(dealt, TEN, dict.fromkeys(TEN[:6], 1)) == [[7, 8], TEN[:6], [9, 10]]


def test_groups_are_named_like_columns():
    assert [group_name(index) for index in (0, 25, 26, 701, 702)] == ["A", "Z", "AA", "ZZ", "AAA"]
    assert all(group_index(group_name(index).lower()) == index for index in range(800))
    assert [group_index(text) for text in ("", "1", "é", "north")] == [None] * 4


def test_the_usual_fields_get_the_usual_stages():
    fields = 5, 6, 8, 11, 12, 16, 21, 24, 32, 256
    assert [suggest_groups(players).groups for players in fields] == [1, 2, 2, 3, 4, 4, 5, 8, 8, 64]
    assert [suggest_cut(players) for players in (4, 8, 16, 17, 64)] == [2, 4, 4, 8, 8]


def test_every_field_gets_stages_that_it_can_play():
    for players in range(2, 1000):
        (groups, advance), cut = suggest_groups(players), suggest_cut(players)
        assert players // groups >= min(players, 3)
        assert -(-players // groups) <= 5
        assert 2 <= groups * advance <= max(2, players - 1)
        assert 2 <= cut <= players
