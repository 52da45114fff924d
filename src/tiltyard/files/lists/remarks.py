"""The words that people put around the names in a list: headings, ticks, “paid” and “maybe”."""

import re
import unicodedata
from functools import lru_cache

from tiltyard.core.players import alphabetical

_BETWEEN_WORDS = re.compile(r"""[\s_.,:;!?¿¡*/\\|&+'’"“”«»()\[\]<>#=~–—-]+""")


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """The words of a text, without letter case, accents or punctuation."""
    return tuple(filter(None, _BETWEEN_WORDS.split(text.lower() if text.isascii() else alphabetical(text))))


def word_set(text: str) -> frozenset[str]:
    return frozenset(words_of(text))


CHECK_MARKS = "✅✔☑✓🗸"
TICKS = f"{CHECK_MARKS}👍👌🆗💰💵💶💷🙋\ufe0f\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"
_CROSSES = re.compile("[❌✖✗✘🚫⛔❓❔🤔👎❎]")
_PAID = word_set(
    "est estimated approx provisional prov pts points fide elo uscf ecf dwz "
    "paid pd unpaid confirmed registered ok yes cash bezahlt bez bestätigt ja pagato pagata confermato "
    "confermata sì payé payée confirmé confirmée oui pagado pagada pago paga confirmado confirmada sim "
    "оплатил оплатила оплачено да পরিশোধিত পেইড"
)
_ABSENT = re.compile(
    r"\b(?:maybe|perhaps|possibly|tbc|tbd|tentative|unsure|not (?:sure|coming|playing|attending)|can t|cant|"
    r"cannot|cancell?ed|withdrawn|withdrew|dropped|absent|sick|reserves?|stand ?by|wait(?:ing)? ?list(?:ed)?|"
    r"no show|refunded|vielleicht|evtl|abgesagt|abgemeldet|zuruckgezogen|krank|warteliste|nachrucker|forse|"
    r"ritirat[oa]|assente|riserv[ae]|d attesa|peut etre|forfait|annulee?|d attente|quizas?|tal ?vez|"
    r"retirad[oa]|cancelad[oa]|suplentes?|reservas?|de espera|desistiu|возможно|не придет|выбыла?|снялся|"
    r"declined|apologies|not going|unavailable|unable|rejected|absagen?|storniert|kann nicht|excusee?s?|"
    r"absente?s|ausentes?|no (?:puede|pueden|puedo|viene|vienen|asiste)|nao (?:vai|vou|vao|pode|posso)|"
    r"spectators?|coaches|arbiters|talvez|отказ|не (?:смогу|сможет|играет)|"
    r"резерв|запасные|ожидания)\b|প্রত্যাহার|অনুপস্থিত|অপেক্ষমাণ"
)
_HEADING = word_set(
    "tournament tourney championship championships open cup league ladder blitz rapid rapidplay bullet swiss "
    "knockout chess club night evening event festival memorial masters classic congress quiz session season "
    "section group division round category juniors seniors girls boys women men ladies adults beginners "
    "advanced intermediate under over unrated rated list players participants entrants entries entry fee "
    "attendees roster registration signup standings results ranking total average count page updated date "
    "time venue location start starts room town village hall "
    "library cafe pub centre center school arbiter organiser "
    "organizer bye name names rating elo monday tuesday wednesday thursday friday saturday sunday tonight "
    "today tomorrow weekly monthly spring summer autumn winter christmas "
    "january february march july september october november december "
    "turnier meisterschaft schach blitzturnier schnellschach vereinsabend spielabend gruppe runde jugend "
    "teilnehmer teilnehmerliste spieler liste startliste stand montag dienstag mittwoch donnerstag freitag "
    "samstag sonntag torneo campionato scacchi serata girone turno elenco iscritti giocatori partecipanti "
    "tournoi championnat échecs soirée groupe ronde joueurs inscrits campeonato ajedrez grupo ronda lista "
    "jugadores inscritos participantes torneio xadrez rodada jogadores "
    "турнир чемпионат первенство кубок блиц рапид шахматы группа тур список участники участников игроки "
    "টুর্নামেন্ট প্রতিযোগিতা দাবা তালিকা গ্রুপ রাউন্ড "
    "copa taça coupe coppa pokal trophy trophée trofeo anmeldung anmeldungen inscription inscriptions "
    "inscripciones inscrições iscrizioni запись year class klasse classe clase turma класс major minor sub "
    "free vacant spare libre frei libero vaga свободно test regards cheers thanks cordialement saludos "
    "naam namn navn nimi jméno imię nazwisko isim név nama ПІБ όνομα 姓名 名前 氏名 이름 الاسم नाम"
)
_ALSO_NAMES = word_set("major free frei hall masters march page spring summer autumn winter christmas")
_SMALL = word_set(
    "the of and a b c d e f at for in no sign up last first i ii iii der die di de la le el best kind"
)
_PROSE = word_set(
    "at is are will be please pls see you your thanks thank bring for to we our me my i not on in if who "
    "everyone all add here there this from with bitte danke bis wir uhr um ist grazie ore alle merci pour "
    "late gracias para por obrigado спасибо в на кто"
)
_PARTICLES = word_set(
    "van von der den de del della di da das do dos du la le el al bin binti ibn ben ter ten te zu y e af av "
    "the of and jr sr d l o"
)
_ANNOUNCING = re.compile("[👇📍📅📆🗓⏰🕐-🕧📢📣]")
_TOTALS = word_set(
    "total totals sum average avg totale summe gesamt durchschnitt schnitt mittelwert moyenne promedio "
    "totaal итого всего среднее মোট"
)
_STAFF = word_set("arbiter organiser organizer")
_TIME_OR_LINK = re.compile(
    r"\b\d{1,2}(?:[:h]\d\d|(?:\.\d\d)? ?uhr)\b|\b(?:0?\d|1[0-2])(?:[.:]\d\d)? ?(?-i:[ap]m|[AP]M)\b"
    r"|\b\d{1,2}[./]\d{1,2}[./]\d\d|\b\d{4}-\d\d-\d\d"
    r"|https?:|www\.|[£$€₽৳] ?\d|\d ?[£€₽৳]",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"[uoу]?\d+(?:st|nd|rd|th|[a-fs])?")


def says_paid(remark: str) -> bool:
    """Whether a remark changes nothing: it is empty, or only ticks, emoji and words such as “paid £5”."""
    if not remark:
        return True
    if _CROSSES.search(remark) or "?" in remark:
        return False
    words = word_set(remark.translate(dict.fromkeys(map(ord, TICKS))))
    said = {word for word in words if any(map(str.isalpha, word))}
    return said <= _PAID and (bool(said) or not any(map(str.isdecimal, remark)))


@lru_cache(maxsize=4096)
def says_absent(text: str) -> bool:
    """Whether a text says that somebody may not play: “maybe”, “withdrawn”, a cross, or struck-out words."""
    struck = len(text) > 2 and (text[0] == text[-1] == "~" or "\u0336" in text)
    return struck or bool(_CROSSES.search(text) or _ABSENT.search(" ".join(words_of(text))))


def is_waiting_list(text: str) -> bool:
    """Whether a text says no more than “Reserves” or “Waiting list”."""
    words = " ".join(words_of(text))
    rest, found = _ABSENT.subn("", words)
    return found > 0 and word_set(rest) <= _HEADING | _SMALL


def says_total(text: str) -> bool:
    words = words_of(text)
    return len(words) == 1 and words[0] in _TOTALS


def has_heading_word(text: str) -> bool:
    return not _HEADING.isdisjoint(word_set(text) - _ALSO_NAMES)


def is_announcement(text: str) -> bool:
    """Whether a text has an emoji that marks a place, a day or a call to sign up."""
    return _ANNOUNCING.search(text) is not None


def announces_players(heading: str) -> bool:
    """Whether a heading plainly stands over more players, as “Group B” and “U12” do and “Out” does not."""
    return (has_heading_word(heading) or is_heading(heading)) and not word_set(heading) & _STAFF


def has_time_or_link(text: str) -> bool:
    """Whether a text has a time, a date, a link or a price."""
    return _TIME_OR_LINK.search(text) is not None


def is_heading(text: str) -> bool:
    """Whether a text has no word that could be a name, as in “Group A”, “U12” and “12 players”."""
    words = word_set(text)
    others = words - _HEADING - _TOTALS
    if any(any(map(str.isalnum, word)) and not _FIGURE.fullmatch(word) for word in others - _SMALL):
        return False
    return others != words or any(re.fullmatch(r"u\d+", word) for word in words)


def is_prose(text: str) -> bool:
    """Whether a text reads like a message: it has a time, a link or a price, or the words of a sentence."""
    if has_time_or_link(text) or text.endswith(("!", "?")):
        return True
    written = text.split()
    lower = {word for part in written if part.islower() for word in words_of(part)[:1]} - _PARTICLES
    if text.islower() or len(written) < 2:  # some people type every name in lower case
        return len(lower & (_PROSE | _HEADING)) > 1 or len(written) > 6
    return bool(lower & (_PROSE | _HEADING)) or len(lower) > 2 or len(written) > 7


def is_emphasised(text: str) -> bool:
    """Whether a text is set off as a title, as in *Friday*, == Friday == or between two emoji."""
    return (
        len(text) > 2 and text[0] == text[-1] and (text[0] in "*_=#" or unicodedata.category(text[0]) == "So")
    )
