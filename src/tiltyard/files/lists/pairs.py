"""Two people in one name, such as “Anna / Ben”, and when a list's names are surely pairs.

A name stays as it was written. Reading it as a pair only adds who its two people are.
"""

import re
from collections.abc import Sequence

from tiltyard.core.players import Player, folded, mean_rating, pair_name
from tiltyard.files.lists.numbers import rating_in
from tiltyard.files.lists.remarks import word_set
from tiltyard.files.lists.typed import Style, parse_line

_BETWEEN = re.compile(r" (?:[&+/]|and|und|et|и) |(?<=[^\W\d]{2})/ ?(?=[^\W\d])|(?<=[^\W\d]\.)/(?=[^\W\d])")
_OF_A_TEAM = word_set(
    "fc afc cf sc sv sg tsv spvgg united city town rovers athletic albion club team sons co company ltd inc "
    "gmbh partners friends the"
)
"""Words that show a name such as “Smith & Sons” to be one name."""
_SURE_FROM = 3
"""The number of names like “Anna & Ben” from which a list of nothing else is one of pairs."""


def halves(name: str) -> tuple[str, ...]:
    """The two names that a name may consist of. It is empty if the name cannot be a pair's."""
    parts = tuple(part.strip() for part in _BETWEEN.split(name))
    if len(parts) != 2 or folded(parts[0]) == folded(parts[1]) or word_set(name) & _OF_A_TEAM:
        return ()
    if re.fullmatch("[A-Z]{3}", parts[1]) and not parts[0].isupper():  # Anna / GER
        return ()
    if parts[0].count(",") != parts[1].count(","):  # Anna, Ben and Cleo
        return ()
    return parts if all(any(map(str.isalpha, part)) for part in parts) else ()


def is_plain_pair(name: str) -> bool:
    """Whether a name is written as only pairs are: with a slash between spaces, unlike “AC/DC”."""
    return " / " in name and bool(halves(name))


def are_pairs(names: Sequence[str]) -> bool:
    """Whether those of a list's names that could be pairs surely are."""
    if len(names) >= _SURE_FROM and all(map(halves, names)):
        return True
    return 2 * sum(map(is_plain_pair, names)) > len(names)


def as_pair(player: Player) -> Player:
    """The pair that a player's name spells, or the same player if it spells none."""
    if player.people or not (people := halves(player.name)):
        return player
    first = parse_line(people[0], Style())
    if first.rating and not first.remark:  # Anna 1850 / Ben 1700, whose last number was read already
        people = (first.name, people[1])
        rating = mean_rating(rating_in(first.rating), player.rating)
        return player._replace(name=pair_name(people), people=people, rating=rating)
    return player._replace(people=people)


def with_pairs(players: Sequence[Player]) -> list[Player]:
    """The players, as pairs where their names surely are pairs."""
    return list(map(as_pair, players) if are_pairs([player.name for player in players]) else players)
