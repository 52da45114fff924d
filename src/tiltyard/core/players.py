"""Players and the roster. Facts name players by id, so that all details here can be changed or erased."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tiltyard.core.limits import MAX_RATING, MAX_TEXT
from tiltyard.core.refusal import Refusal

TITLES = ("GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM")
"""FIDE's titles, from the highest."""


class Player(NamedTuple):
    """The name and other details of an entrant: one person, or a pair that is paired and ranked as one."""

    name: str
    rating: int | None = None
    games: int | None = None
    club: str = ""
    category: str = ""
    title: str = ""
    federation: str = ""
    fide_id: str = ""
    birth_date: str = ""
    """The date of birth, or as much of it as is known: 2001-02-03, 2001-02 or 2001."""
    sex: str = ""
    """The letter m or w, or empty."""
    national: tuple[str, ...] = ()
    """National records from a TRF file, less the start number, kept for the next report."""
    site_rating: bool = False
    """Whether `rating` was taken from a site's own Elo list, rather than given by the organiser."""
    people: tuple[str, ...] = ()
    """The names of a pair's two people. It is empty for one person."""
    group: str = ""
    """The group that the list puts them in, for a tournament that begins with groups."""

    @classmethod
    def pair(cls, first: str, second: str, rating: int | None = None) -> "Player":
        """A pair, which is called by both its names."""
        return cls(pair_name((first, second)), rating, people=(first, second))

    @property
    def names(self) -> tuple[str, ...]:
        """The name of each person who plays as this entrant."""
        return self.people or (self.name,)

    @property
    def has_own_name(self) -> bool:
        """Whether it is a pair that is called something other than its people's names."""
        return not all(person in self.name for person in self.people)

    @property
    def official_rating(self) -> int | None:
        """The rating for a report to FIDE. A site's own Elo seeds a player, but is never reported."""
        return None if self.site_rating else self.rating


Roster = Mapping[int, Player]


def pair_name(people: Sequence[str]) -> str:
    return " / ".join(people)


def mean_rating(*ratings: int | None) -> int | None:
    """A pair's rating for seeding: the mean of those that its people have."""
    known = [rating for rating in ratings if rating]
    return (2 * sum(known) + len(known)) // (2 * len(known)) if known else None


def check_text(text: str, limit: int = MAX_TEXT) -> None:
    if len(text) > limit:
        raise Refusal("text.too_long", text=text, limit=limit)
    # A line break or an escape code would do more than show, in a terminal or a report.
    if not text.isprintable() and any(unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") for c in text):
        raise Refusal("text.control", text=text)


def check_player(player: Player) -> None:
    if not player.name.strip():
        raise Refusal("player.no_name")
    check_text(player.group)
    for text in (player.name, player.club, player.category, player.title, player.federation, player.fide_id):
        if text:
            check_text(text)
    for text in (*player.national, *player.people):
        check_text(text)
    if player.people and (len(player.people) != 2 or not all(map(str.strip, player.people))):
        raise Refusal("player.pair", name=player.name)
    if player.rating is not None and not 0 < player.rating <= MAX_RATING:
        raise Refusal("player.rating", name=player.name, limit=MAX_RATING)
    if player.games is not None and not 0 <= player.games <= MAX_RATING:
        raise Refusal("player.games", name=player.name, limit=MAX_RATING)
    if player.birth_date and not re.fullmatch(r"\d{4}(-\d\d){0,2}", player.birth_date, re.ASCII):
        raise Refusal("player.birth_date", name=player.name)
    if player.sex not in ("", "m", "w"):
        raise Refusal("player.sex", name=player.name)


def without_birth_date(player: Player) -> Player:
    return player._replace(birth_date="", national=())  # national records repeat it


def folded(text: str) -> str:
    """A text in a form that is equal for two spellings that differ only in letter case or spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def alphabetical(text: str) -> str:
    """A sort key that puts Ängström among the As."""
    return "".join(c for c in unicodedata.normalize("NFKD", folded(text)) if not "\u0300" <= c <= "\u036f")


def identity(player: Player) -> tuple[str, str, str]:
    return folded(player.name), folded(player.club), player.fide_id


def _in_any_order(player: Player) -> tuple[str, str, str]:
    """An identity by which “Anna / Ben” is also “Ben / Anna”."""
    if player.people and not player.has_own_name:
        player = player._replace(name=pair_name(sorted(player.people, key=folded)))
    return identity(player)


def first_twins(players: Iterable[Player], known: Iterable[Player] = ()) -> tuple[int, int] | None:
    """The places of two players whom neither name, club nor FIDE id tells apart; -1 for a known one."""
    seen = dict.fromkeys(map(_in_any_order, known), -1)
    for place, player in enumerate(players):
        if (earlier := seen.setdefault(_in_any_order(player), place)) != place:
            return earlier, place
    return None
