"""The medals that go with the first three places."""

from enum import StrEnum


class Medal(StrEnum):
    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"


def medal(rank: int) -> Medal | None:
    return dict(enumerate(Medal, 1)).get(rank)
