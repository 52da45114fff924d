"""What a column's header says that it holds, in each language that lists come in."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tiltyard.files.lists.numbers import rating_in
from tiltyard.files.lists.remarks import word_set, words_of

_SPELLINGS = {
    "name": "name, names, full name, player, players, player name, player's name, participant, "
    "participants, participant name, entrant, competitor, student, pupil, member, your name, "
    "name surname, surname name, nome, nomi, nome completo, nominativo, nome e cognome, cognome e nome, "
    "cognome nome, nome cognome, giocatore, giocatori, partecipante, partecipanti, namen, spieler, "
    "spielerin, spieler in, spielername, teilnehmer, teilnehmer in, name vorname, имя, фио, игрок, "
    "игроки, участник, участники, имя игрока, имя участника, фамилия имя, фамилия и имя, নাম, পুরো নাম, "
    "খেলোয়াড়, খেলোয়াড়ের নাম, প্রতিযোগী, nom, noms, nom complet, nom prénom, prénom nom, "
    "nom et prénom, prénom et nom, joueur, joueurs, joueuse, nombre, nombres, nombre completo, "
    "nombre y apellido, nombre y apellidos, apellidos y nombre, apellidos nombre, jugador, jugadores, "
    "jugadora, participante, participantes, nomes, nome e sobrenome, jogador, jogadores, jogadora, "
    "vor und nachname, vorname name, vorname nachname, nachname vorname, first and last name, "
    "last name first name, first name last name, pair, pairs",
    "first": "first name, first, given name, forename, vorname, প্রথম নাম, নামের প্রথম অংশ, given names, "
    "prénom, prénoms, nombre de pila, primeiro nome",
    "last": "last name, last, surname, family name, cognome, nachname, familienname, zuname, фамилия, "
    "পদবি, পদবী, শেষ নাম, নামের শেষ অংশ, nom de famille, apellido, apellidos, primer apellido, "
    "segundo apellido, apellido paterno, apellido materno, sobrenome, apelido, último nome",
    "nickname": "nickname, username, handle, soprannome, spitzname, ডাকনাম, nick, pseudo, apodo, alias, "
    "gamertag, ник",
    "rating": "rating, ratings, elo, rtg, irtg, rtgi, elo rating, fide rating, rating fide, fide elo, "
    "elo fide, std, standard, national rating, nrtg, rtgn, punteggio, punteggio elo, wertung, "
    "wertungszahl, elo zahl, dwz, twz, рейтинг, эло, рейт, রেটিং, এলো, ইলো, eloi, elon, elo int, elo nat, "
    "rtg int, rtg nat, srtng, rrtng, brtng, рейт межд, рейт нац, classement elo",
    "games": "games, games played, number of games, partite, partite giocate, partien, spiele, партии, "
    "партий, игры, игр, খেলা, গেম, ম্যাচ, parties, partidas",
    "club": "club, club name, club city, school, circolo, società, scuola, verein, verein ort, klub, "
    "schule, клуб, школа, ক্লাব, স্কুল, club ciudad, club ville, clube, clube cidade, école, cercle, "
    "escuela, colegio, escola, клуб город",
    "team": "team, teams, team name, squadra, mannschaft, команда, দল, équipe, equipo, equipa",
    "category": "category, cat, age group, categoria, kategorie, altersklasse, категория, বিভাগ, শ্রেণি, "
    "ক্যাটাগরি, catégorie",
    "group": "group, grp, pool, girone, gruppo, gruppe, группа, গ্রুপ, groupe, poule, grupo",
    "email": "e-mail, mail, e-mail address, posta elettronica, indirizzo e-mail, e-mail-adresse, почта, "
    "эл почта, электронная почта, ইমেইল, ইমেল, courriel, correo, correo electrónico",
    "title": "title, tit, fide title, titolo, titel, звание, титул, খেতাব, উপাধি, টাইটেল, titre, título",
    "federation": "federation, fed, country, federazione, nazione, föderation, verband, land, федерация, "
    "фед, страна, ফেডারেশন, দেশ, fédé, pays, federación, país, federação",
    "fide_id": "fide id, id fide, fide no, fide nr, fide number, fide code, codice fide, fide nummer, "
    "код фиде, id фиде, фиде id, код fide, ফিদে আইডি, ফিডে আইডি, code fide, código fide",
    "birth_date": "birth date, date of birth, birthday, born, dob, birth year, year of birth, birth, "
    "data di nascita, data nascita, anno di nascita, nascita, geburtsdatum, geburtstag, geburtsjahr, "
    "geboren, jahrgang, дата рождения, год рождения, জন্ম তারিখ, জন্মসাল, জন্মদিন, b-day, yob, "
    "geburt, geb, г р, date de naissance, né le, fecha de nacimiento, data de nascimento",
    "sex": "sex, gender, sesso, genere, geschlecht, пол, লিঙ্গ, sexe, sexo, género",
    "number": "no, nr, num, number, sno, start number, rank, n°, numero, nummer, номер, ক্রমিক, নং, nº, "
    "№, rk, pos, place, seed, snr, rg, sl, sl no, s no, line",
}
_MEANINGS = {
    "".join(words_of(spelling)): meaning
    for meaning, spellings in _SPELLINGS.items()
    for spelling in spellings.split(",")
}

# A header with extra words is known by the words in it.
_NAME = word_set("name names nome nomi nom nombre nombres имя фио নাম")
_FIRST = word_set("first given forename firstname vorname prénom")
_LAST = word_set("last family surname lastname nachname cognome apellido apellidos sobrenome фамилия পদবি")
_NEEDS_NAME = word_set("first given last family")
"""The words that mean half a name only beside another word, unlike in “Last round”."""
_PLAYER = word_set(
    "player players participant entrant competitor student pupil child children kid son daughter junior "
    "attendee who spieler spielers teilnehmer teilnehmers kind kindes schüler giocatore "
    "partecipante bambino figlio "
    "alunno joueur enfant élève jugador participante niño hijo alumno jogador criança filho aluno atleta "
    "estudiante deportista ajedrecista educando enxadrista sibling "
    "игрока участника ребёнок ребёнка ученик ученика খেলোয়াড়ের শিক্ষার্থীর"
)
_OTHER_PERSON = word_set(
    "parent parents father fathers mother mothers mum mom dad guardian carer coach trainer teacher contact "
    "emergency captain partner opponent payer buyer billing spouse eltern elternteil elternteils vater "
    "vaters mutter erziehungsberechtigten erziehungsberechtigter genitore padre madre père mère responsable "
    "adult apoderado acudiente representante encarregado "
    "tutor pai mãe responsável родитель родителя отца матери тренер тренера পিতার মাতার বাবার "
    "মায়ের অভিভাবকের"
)
_ID = word_set("id ids no nr number code codice código nummer numero n° nº код номер আইডি")
_FEDERATION = word_set("uscf ecf cfc ffe dsb fsi knsb feda cbx aicf acf icu фшр ршф")
_MEMBERSHIP = word_set("licence license licencia membership mitgliedsnummer tessera")
_NATIONAL = word_set("national member federation us")
_FIDE = word_set("fide фиде ফিদে")
_RATING = word_set("rating ratings elo rtg dwz twz wertung wertungszahl punteggio рейтинг эло রেটিং")
_NOT_A_RATING = word_set("performance perf rp tpr aro apro ptp appo avg average change gain opponents puzzle")
_RANK_OR_RATING = word_set("classement ranking")
_EVENT = word_set("tournament event torneo turnier")
_THING = _EVENT | word_set(
    "file bank account city town street middle ticket product "
    "location region county state ort wohnort stadt ville ciudad cidade città город "
    "nationality status house faction colour color weekday"
)
_DETAIL = word_set(
    "phone mobile tel telephone whatsapp telefon telefono téléphone телефон age year class grade fee paid "
    "payment amount price zip postcode postal plz room timestamp time date address size "
    "since año année jahr год"
)
_KEYWORDS = {
    "team": word_set("team squadra mannschaft équipe equipo команды"),
    "club": word_set(
        "club school verein vereins schule circolo scuola école escuela colegio clube escola клуба школы"
    ),
    "nickname": word_set("nickname nick username user login handle discord lichess"),
    "category": word_set("category section categoria catégorie kategorie"),
    "sex": word_set("sex gender"),
}
_BIRTH = word_set("birth born dob geburtsdatum nascita naissance nacimiento nascimento рождения জন্ম")
_EMAIL = word_set("email mail courriel correo почта почты ইমেইল")
_ATTENDING = word_set(
    "attending attend attendance coming going playing present participating rsvp dabei anwesend teilnahme "
    "kommst presente présence participation asistencia asistirás asiste presença участие"
)
_ABSENT = word_set("withdrawn withdrew cancelled canceled absent abgemeldet forfait retirado ausente")
_FILLER = word_set("s of the full your des del do du de di")

_PARTNER = word_set(
    "partner partners partnerin doppelpartner teammate compagno compagna partenaire pareja compañero "
    "compañera parceiro parceira партнёр партнёра напарник সঙ্গী"
)
_PAIR = _KEYWORDS["team"] | word_set("pair paar paares coppia della paire пара пары команда দল জুটি জুটির")
_ONE_OF_TWO = _PLAYER | _PARTNER | word_set("игрок участник খেলোয়াড় spielerin")
_OF_A_PAIR = _NAME | _FIRST | _LAST | _FILLER | word_set("doubles double mixed vorname")
_ORDINALS = {
    "1": 1,
    "a": 1,
    "one": 1,
    "1st": 1,
    "2": 2,
    "b": 2,
    "two": 2,
    "2nd": 2,
    "second": 2,
    "3": 3,
    "c": 3,
}
_OF_A_GAME = word_set("result score board table court round winner ergebnis risultato résultat результат")

NAMING = ("name", "first", "last")
_SURE_ENOUGH = {*_SPELLINGS, "national_id"}


@lru_cache(maxsize=1024)
def exact_meaning(label: str) -> str | None:
    """The meaning of a header that is one of the known spellings."""
    return _MEANINGS.get("".join(words_of(label))) if len(label) <= 60 else None


@lru_cache(maxsize=1024)
def meaning_of(label: str) -> str | None:
    """What a header says that its column holds, going by the words in it if it is no known spelling.

    Besides the keys of `_SPELLINGS`, that can be:

    - `person`, such as “Child”, which may be the names, and `other_person`, such as “Father's name”;
    - `national_id`, and `federation_figure` for a bare “USCF”, which is either an id or a rating;
    - `rank_or_rating`, for a word that means both, such as “Classement” or “Grade”;
    - `attending` and `absent`, for a yes or no, and `other` for what is surely of no use here.
    """
    if exact := exact_meaning(label):
        return exact
    if len(label) > 200:
        return None
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label)
    outside = re.sub(r"[(\[].*", "", spaced)
    words, main = word_set(spaced), word_set(outside)
    if main & _OTHER_PERSON or (words & _OTHER_PERSON and not main & _PLAYER):
        return "other" if words & (_EMAIL | _DETAIL | _ID | _RATING) else "other_person"
    if main <= _NAME and (half := _half(words)):
        return half
    return exact_meaning(outside) or _by_words(main or words)


def _half(words: frozenset[str]) -> str | None:
    first, last = bool(words & _FIRST), bool(words & _LAST)
    return None if first == last else "first" if first else "last"


def _by_words(words: frozenset[str]) -> str | None:
    named = bool(words & _NAME)
    if words & _EMAIL and not named:
        return "email"
    if words & _ID and words & _FIDE:
        return "fide_id"
    if words & _MEMBERSHIP or (words & _ID and words & (_FEDERATION | _NATIONAL)):
        return "national_id"
    if words & _NOT_A_RATING:
        return "other"
    if words & _BIRTH and not named:
        return "birth_date"
    if (words & _RATING or ("grade" in words and words & _FEDERATION)) and not named:
        return "other" if words & _ID else "rating"
    if (words & _RANK_OR_RATING and not named and not words & _THING) or words == {"grade"}:
        return "rank_or_rating"
    if named and words & _PLAYER and not words & (_THING - _EVENT):
        return _half(words) or "name"
    if words & _THING or (words & (_DETAIL | _ID) and not named):
        return "other"
    for meaning, keywords in _KEYWORDS.items():
        if words & keywords:
            return meaning
    if (half := _half(words)) and (named or words & (_PLAYER | _FILLER | (_FIRST | _LAST) - _NEEDS_NAME)):
        return half
    if named:
        return "name"
    if words & _PLAYER:
        return "person"
    if words & (_FEDERATION | _FIDE):
        return "federation_figure"
    if words & _ABSENT:
        return "absent"
    return "attending" if words & _ATTENDING and not words & {"up", "by"} else None


def _spaced_words(label: str) -> frozenset[str]:
    return word_set(re.sub(r"(?<=[^\W\d])(?=\d)|(?<=[a-z])(?=[A-Z])", " ", label))


def names_partner(label: str) -> bool:
    """Whether a header says no more than “Partner” or “Partner's first name”."""
    words = _spaced_words(label)
    return bool(words & _PARTNER) and words <= _PARTNER | _OF_A_PAIR


def names_pair(label: str) -> bool:
    """Whether a header says no more than “Team” or “Pair's name”."""
    words = _spaced_words(label)
    return bool(words & _PAIR) and words <= _PAIR | _NAME | _FILLER


def rates_partner(label: str) -> bool:
    words = _spaced_words(label)
    return bool(words & _PARTNER and words & _RATING)


def numbered_person(label: str) -> int | None:
    """The number in a header such as “Player 2” or “Surname 1”, if the rest of it only names somebody."""
    words = _spaced_words(label)
    numbers, rest = [_ORDINALS[word] for word in words if word in _ORDINALS], words - _ORDINALS.keys()
    naming = rest & (_ONE_OF_TWO | _NAME | _FIRST | _LAST) and not rest & {"child", "kid", "sibling"}
    if len(numbers) == 1 and naming and rest <= _ONE_OF_TWO | _OF_A_PAIR:
        return numbers[0]
    return None


def is_bare_name(label: str) -> bool:
    """Whether a header is like “Name 2”, which may be the second half of one name."""
    return _spaced_words(label) - _ORDINALS.keys() <= _NAME


def half_named(label: str) -> str | None:
    """Which half of a name a header asks for, if only one: `first` or `last`."""
    return _half(_spaced_words(label))


def are_about_games(labels: Sequence[str]) -> bool:
    """Whether headers are those of a list of games, in which “Player 2” is an opponent."""
    return any(word_set(label) & _OF_A_GAME for label in labels)


def only_names(label: str) -> bool:
    """Whether a line says no more than “Players” or “Name of the player”."""
    words = word_set(label)
    plain = bool(words & _NAME) and words <= _NAME | _PLAYER | _FILLER
    return plain or exact_meaning(re.sub(r"[(\[].*", "", label)) == "name"


def header_strength(labels: Sequence[str]) -> int:
    """How many of a row's cells are known as headers; 0 if it is more likely a player or a title."""
    filled = [label for label in labels if label]
    if len(filled) == 1:
        return int(only_names(filled[0]) or exact_meaning(filled[0]) in ("team", "nickname"))
    exact = [meaning for label in filled if (meaning := exact_meaning(label))]
    if len(exact) < 2 and any(label[0].isdecimal() or "@" in label or rating_in(label) for label in filled):
        return 0
    meanings = [meaning for label in filled if (meaning := meaning_of(label))]
    known = [meaning for meaning in meanings if meaning in _SURE_ENOUGH]
    if "rating" in known or any(map(only_names, filled)) or len(exact) > 2:
        return len(meanings)
    if {1, 2} <= set(map(numbered_person, filled)):
        return len(filled)
    if any(word_set(label) & _NAME for label in filled if meaning_of(label) in (*NAMING, "other_person")):
        return len(meanings)
    if {"person", "other_person"} <= set(meanings):
        return len(meanings)
    # One word is not enough: “Last, James” is a player.
    names_somebody = not {*NAMING, "team", "nickname", "person"}.isdisjoint(meanings)
    telling = bool(exact) or not set(NAMING).isdisjoint(known)
    return len(meanings) if names_somebody and telling and len(meanings) > 1 else 0
