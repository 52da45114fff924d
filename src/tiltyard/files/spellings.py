"""Titles and sexes as lists and reports spell them."""

from tiltyard.core.players import TITLES

_TITLES = {title.lower(): title for title in TITLES} | {
    "g": "GM",
    "m": "IM",
    "i": "IM",
    "f": "FM",
    "c": "CM",
    "wg": "WGM",
    "wm": "WIM",
    "wi": "WIM",
    "wf": "WFM",
    "wc": "WCM",
}
_MEN = "m male man men boy männlich maschio uomo м муж мужской পুরুষ ছেলে"
_WOMEN = "w f female woman women girl weiblich femmina donna ж жен женский নারী মহিলা মেয়ে"
_SEXES = {"": ""} | dict.fromkeys(_MEN.split(), "m") | dict.fromkeys(_WOMEN.split(), "w")


def title_of(text: str) -> str:
    """A title as it is stored: FIDE's titles in their present form, and any other as it is written."""
    return _TITLES.get(text.strip().lower(), text.strip())


def sex_of(text: str) -> str | None:
    """The sex that a text names: "m", "w", "" for an empty text, or None if it is not recognised."""
    return _SEXES.get(text.strip().lower())
