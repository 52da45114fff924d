"""Finding the header row, and which column is which, in each language of the product."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tiltyard.files.errors import FileError
from tiltyard.rules.players import folded
from tiltyard.words.figures import listing, quoted
from tiltyard.words.translation import _

_SPELLINGS = {
    "name": "name, names, full name, player, players, player name, player's name, participant, participants, "
    "participant name, entrant, competitor, student, pupil, member, your name, name surname, surname name, "
    "nome, nomi, nome completo, nominativo, nome e cognome, cognome e nome, cognome nome, nome cognome, "
    "giocatore, giocatori, partecipante, partecipanti, "
    "namen, spieler, spielerin, spieler in, spielername, teilnehmer, teilnehmer in, name vorname, "
    "имя, фио, игрок, игроки, участник, участники, имя игрока, имя участника, фамилия имя, фамилия и имя, "
    "নাম, পুরো নাম, খেলোয়াড়, খেলোয়াড়ের নাম, প্রতিযোগী",
    "first": "first name, first, given name, forename, vorname, প্রথম নাম, নামের প্রথম অংশ",
    "last": "last name, last, surname, family name, cognome, nachname, familienname, zuname, фамилия, "
    "পদবি, পদবী, শেষ নাম, নামের শেষ অংশ",
    "nickname": "nickname, username, handle, soprannome, spitzname, ডাকনাম",
    "rating": "rating, ratings, elo, rtg, irtg, rtgi, elo rating, fide rating, rating fide, "
    "fide elo, elo fide, "
    "std, standard, national rating, nrtg, rtgn, punteggio, punteggio elo, wertung, wertungszahl, elo zahl, "
    "dwz, twz, рейтинг, эло, рейт, রেটিং, এলো, ইলো",
    "games": "games, games played, number of games, partite, partite giocate, partien, spiele, "
    "партии, партий, игры, игр, খেলা, গেম, ম্যাচ",
    "club": "club, club name, club city, school, circolo, società, scuola, verein, verein ort, klub, schule, "
    "клуб, школа, ক্লাব, স্কুল",
    "team": "team, teams, team name, squadra, mannschaft, команда, দল",
    "category": "category, cat, age group, categoria, kategorie, altersklasse, категория, "
    "বিভাগ, শ্রেণি, ক্যাটাগরি",
    "email": "e-mail, mail, e-mail address, posta elettronica, indirizzo e-mail, e-mail-adresse, "
    "почта, эл почта, электронная почта, ইমেইল, ইমেল",
    "title": "title, tit, fide title, titolo, titel, звание, титул, খেতাব, উপাধি, টাইটেল",
    "federation": "federation, fed, country, federazione, nazione, föderation, verband, land, "
    "федерация, фед, страна, ফেডারেশন, দেশ",
    "fide_id": "fide id, id fide, fide no, fide nr, fide number, fide code, codice fide, fide nummer, "
    "код фиде, id фиде, фиде id, код fide, ফিদে আইডি, ফিডে আইডি",
    "birth_date": "birth date, date of birth, birthday, born, dob, birth year, year of birth, birth, "
    "data di nascita, data nascita, anno di nascita, nascita, geburtsdatum, geburtstag, geburtsjahr, "
    "geboren, jahrgang, дата рождения, год рождения, জন্ম তারিখ, জন্মসাল, জন্মদিন",
    "sex": "sex, gender, sesso, genere, geschlecht, пол, লিঙ্গ",
    "number": "no, nr, num, number, sno, start number, rank, n°, numero, nummer, номер, ক্রমিক, নং",
}
_PUNCTUATION = re.compile(r"""[\s_.,:;?*/'’"()\[\]#-]+""")
_MEANINGS = {
    _PUNCTUATION.sub("", folded(spelling)): meaning
    for meaning, spellings in _SPELLINGS.items()
    for spelling in spellings.split(",")
}
TITLE_LINES = 30
"""How many filled lines may stand above a header."""
_NAMING = ("name", "first", "last")


class Header(NamedTuple):
    labels: Sequence[str]
    columns: dict[str, int]
    """Each meaning's place."""
    known: int
    """How many labels are known words."""

    @property
    def has_names(self) -> bool:
        return any(meaning in self.columns for meaning in _NAMING)


class Found(NamedTuple):
    header: Header
    line: int
    separator: str = ""


def best_header(candidates: list[Found]) -> Found | None:
    """The first with the most known words, since a title may be just “Players”."""
    found = max(candidates, key=lambda c: (c.header.has_names, c.header.known), default=None)
    if found and not found.header.has_names:
        labels = listing([quoted(label) for label in found.header.labels if label])
        cause = _(
            "None of the headers {labels} is known to hold the names. Call that column “name”.", labels=labels
        )
        raise FileError(cause, found.line)
    return found


@lru_cache(maxsize=1024)
def meaning_of(label: str) -> str | None:
    if len(label) > 60:
        return None
    whole = folded(label)
    without_hint = re.sub(r"[(\[].*", "", whole)
    return _MEANINGS.get(_PUNCTUATION.sub("", whole)) or _MEANINGS.get(_PUNCTUATION.sub("", without_hint))


def read_header(labels: Sequence[str]) -> Header | None:
    """None for a row that is more likely a player, or a title."""
    meanings = [meaning_of(label) for label in labels]
    if sum(map(bool, labels)) > 1 and not any(label[:1].isdecimal() for label in labels):
        meanings = _by_last_word(labels, meanings)
    columns: dict[str, int] = {}
    for place, meaning in enumerate(meanings):
        if folded(labels[place]) == "name":
            columns["name"] = place  # even beside “Player”, which is then a number
        elif meaning and meaning != "number":
            columns.setdefault(meaning, place)
    _settle_names(columns)
    known = len(meanings) - meanings.count(None)
    header = Header(labels, columns, known)
    filled = sum(map(bool, labels))
    if (
        known < 2
        and (any(label.isdecimal() for label in labels) or columns.keys() & {"first", "last"})
        and filled > 1
    ):
        return None
    return header if header.has_names or (filled > 1 and (known > 2 or "rating" in columns)) else None


def _by_last_word(labels: Sequence[str], meanings: list[str | None]) -> list[str | None]:
    """For “What is your name?” and “USCF rating”, if no other header could be meant."""
    last = [
        None if known else meaning_of(label.rpartition(" ")[2])
        for label, known in zip(labels, meanings, strict=True)
    ]
    wanted = {"rating"} - set(meanings) | (set() if set(_NAMING) & set(meanings) else {"name"})
    return [
        own or (guess if guess in wanted and last.count(guess) == 1 else None)
        for own, guess in zip(meanings, last, strict=True)
    ]


def _settle_names(columns: dict[str, int]) -> None:
    """Beside a surname, “nome” and “имя” are the first name; beside a first name, “Name” is the surname."""
    if "name" in columns:
        halves = {"first", "last"} - columns.keys()
        if len(halves) == 1:
            columns[halves.pop()] = columns.pop("name")
        elif not halves:
            del columns["first"], columns["last"]
    for stand_in in ("nickname", "team"):
        if stand_in in columns and columns.keys().isdisjoint(_NAMING):
            columns["name"] = columns.pop(stand_in)
    columns.pop("nickname", None)
    if "team" in columns:
        columns.setdefault("club", columns.pop("team"))
