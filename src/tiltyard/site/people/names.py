"""The names that the site itself uses, which no member can take."""

import unicodedata
from functools import cache

from django.conf import settings

from tiltyard.core.players import alphabetical
from tiltyard.words.authors import AUTHORS
from tiltyard.words.translation import N_, _, languages, speaking

_FORMER_MEMBER = N_("Former member {number}")
# Cyrillic, Greek and digits that pass for Latin letters, and the z of the American "organizer".
_LOOK_ALIKE = str.maketrans("авсԁеһніјкморѕтхуьгαβεικμορτυχ013iz", "abcdehhljkmopstxybrabelkmoptyxolels")
_BLANK_LETTERS = "\u115f\u1160"


def former_member(number: int) -> str:
    """What a deleted account is called."""
    with speaking(settings.LANGUAGE_CODE):
        return _(_FORMER_MEMBER, number=number)


def is_reserved(name: str) -> bool:
    """Whether a reader in any language could take it for a deleted account or an author such as the clock."""
    former_members, authors = _reserved()
    return _outline(name).startswith(former_members) or _outline(name) in authors


@cache
def _reserved() -> tuple[tuple[str, ...], set[str]]:
    former_members, authors = [], set[str]()
    for language in languages():
        with speaking(language):
            former_members.append(_outline(_(_FORMER_MEMBER, number="")))
            authors.update(_outline(_(author)) for author in AUTHORS)
    return tuple(former_members), authors


def _outline(name: str) -> str:
    """What is left without letter case, accents, spaces, punctuation and invisible characters."""
    visible = "".join(filter(_is_part_of_a_word, alphabetical(name)))
    return visible.translate(_LOOK_ALIKE).replace("rn", "m")


def _is_part_of_a_word(character: str) -> bool:
    is_vowel_sign = unicodedata.category(character) == "Mc"  # as in Bengali
    return is_vowel_sign or (character.isalnum() and character not in _BLANK_LETTERS)
