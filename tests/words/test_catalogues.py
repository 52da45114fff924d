"""Every language has every message, whole. `make translations` adds the new ones to each catalogue."""

import ast
import gettext
import re
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from babel import Locale
from babel.messages.catalog import Message
from babel.messages.extract import extract_from_dir
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po
from babel.numbers import format_decimal
from jinja2 import Environment

import tiltyard
from tiltyard.words import figures
from tiltyard.words.translation import LOCALE, languages, ngettext, speaking

SOURCE = Path(tiltyard.__file__).parent
TRANSLATED = sorted(path.parts[-3] for path in Path(LOCALE).glob("*/LC_MESSAGES/tiltyard.po"))
each_language = pytest.mark.parametrize("language", TRANSLATED)


@cache
def marked():
    """Each message's forms, by its context and its first form."""
    readers = [("**.py", "python"), ("**.html", "jinja2")]
    found = extract_from_dir(SOURCE, readers, {"**.html": {"silent": "false"}})
    forms = {}
    for _file, _line, message, _comments, context in found:
        forms.setdefault((context, as_forms(message)[0]), set()).add(as_forms(message))
    return forms


def as_forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


@cache
def catalogue(language):
    with Path(LOCALE, language, "LC_MESSAGES/tiltyard.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def placeholders(text):
    return {(name, spec, kind) for _text, name, spec, kind in Formatter().parse(text) if name is not None}


def faults(message, language):
    english, translated, plural = as_forms(message.id), as_forms(message.string), get_plural(language)
    if message.fuzzy or not all(translated) or len(translated) != (plural.num_plurals if english[1:] else 1):
        return ["missing"]
    allowed = [[placeholders(english[-1])] for _form in translated]
    form_of = gettext.c2py(plural.plural_expr)
    if english[1:] and form_of(21):  # the first form is not for 21 too, so it may say "one" in a word
        allowed[0] += [placeholders(english[0]), placeholders(english[1]) - {("count", "", None)}]
    try:
        return [
            form for form, fits in zip(translated, allowed, strict=True) if placeholders(form) not in fits
        ]
    except ValueError as error:
        return [str(error)]


def test_there_are_five_languages():
    assert languages() == {"de": "Deutsch", "en": "English", "it": "Italiano", "ru": "Русский", "bn": "বাংলা"}


def test_a_message_is_either_a_plural_or_not():
    assert [forms for forms in marked().values() if len(forms) > 1] == []


@each_language
def test_a_catalogue_has_the_messages_that_the_code_has(language):
    listed = {(m.context, as_forms(m.id)) for m in catalogue(language) if m.id}
    assert listed == {(context, own) for (context, _first), forms in marked().items() for own in forms}


@each_language
def test_every_message_is_translated_with_its_placeholders(language):
    assert {m.id: found for m in catalogue(language) if m.id and (found := faults(m, language))} == {}


@pytest.mark.parametrize(
    ("english", "translated"),
    [
        ("Round {round}", ""),
        ("Round {round}", "Turno {turno}"),
        ("Round {round}", "Turno"),
        ("Round {round}", "Turno {round"),
        ("Round {round}", "Turno {round.real}"),
        (("{count} round", "{count} rounds"), ("один тур", "{count} тура", "{count} туров")),
        (("{count} round", "{count} rounds"), ("{count} тур", "{count} тура")),
    ],
)
def test_a_broken_translation_is_found(english, translated):
    assert faults(Message(english, translated), "ru")


@each_language
def test_numbers_and_months_are_as_the_unicode_locale_data_has_them(language):
    months = Locale.parse(language).months["format"]
    with speaking(language):
        assert figures.number("1,234.5") == format_decimal(12345 / 10, "#,##0.0", locale=language)
        for month in range(1, 13):
            written = figures.day(datetime(2026, month, 9, tzinfo=UTC))
            assert any(months[width][month].rstrip(".") in written for width in ("abbreviated", "wide"))


def test_plurals_dates_and_digits():
    written = {}
    for language in languages():
        with speaking(language):
            written[language] = [
                *(ngettext("{count} round", "{count} rounds", count) for count in (1, 3, 11, 21)),
                figures.instant(datetime(2026, 12, 5, 9, 30, tzinfo=UTC)),
                figures.points(23),
            ]
    assert written == {
        "en": ["1 round", "3 rounds", "11 rounds", "21 rounds", "5 Dec 2026, 09:30 UTC", "2.3"],
        "it": ["1 turno", "3 turni", "11 turni", "21 turni", "5 dic 2026, 09:30 UTC", "2,3"],
        "de": ["1 Runde", "3 Runden", "11 Runden", "21 Runden", "5. Dez. 2026, 09:30 UTC", "2,3"],
        "ru": ["1 тур", "3 тура", "11 туров", "21 тур", "5 дек. 2026, 09:30 UTC", "2,3"],
        "bn": ["১ রাউন্ড", "৩ রাউন্ড", "১১ রাউন্ড", "২১ রাউন্ড", "৫ ডিসেম্বর ২০২৬, ০৯:৩০ UTC", "2.3"],
    }


@each_language
@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_an_exported_list_of_players_is_read_again(language, ending, tmp_path):
    (given := tmp_path / "given.csv").write_text(
        "name,rating,club,category,title,federation,fide id,born,sex\n"
        "Anna,1850,Rooks,U18,WFM,GER,24600001,2009-03-04,f\nBen,1700,Pawns,Open,,ITA,800001,1980-05-06,m\n"
    )
    cup = tiltyard.new_swiss(tiltyard.read_players(given))
    with speaking(language):
        cup.export(exported := tmp_path / f"players.{ending}", table="players")
    assert tiltyard.read_players(exported) == tiltyard.read_players(given)


@each_language
def test_an_exported_list_of_pairs_is_read_again(language, tmp_path):
    (given := tmp_path / "given.csv").write_text("pair name,name,partner\nAces,Anna,Ben\n,Carla,Dev\n")
    pairs = tiltyard.read_players(given)
    assert [pair.people for pair in pairs] == [("Anna", "Ben"), ("Carla", "Dev")]
    with speaking(language):
        tiltyard.new_swiss(pairs).export(exported := tmp_path / "players.csv", table="players")
    assert set(tiltyard.read_players(exported)) == set(pairs)


def run_on_import(node):
    """The calls in a module that are not in the body of a function."""
    if isinstance(node, ast.Call):
        yield node
    for name, value in ast.iter_fields(node):
        if not (name == "body" and isinstance(node, ast.FunctionDef | ast.Lambda)):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from run_on_import(child)


def test_nothing_is_translated_before_its_reader_is_known():
    """But on the command line, which has only one."""
    early = [
        f"{path.relative_to(SOURCE)}:{call.lineno}"
        for path in SOURCE.rglob("*.py")
        if "cli" not in path.relative_to(SOURCE).with_suffix("").parts
        for call in run_on_import(ast.parse(path.read_text("utf-8")))
        if getattr(call.func, "id", None) in ("_", "ngettext", "pgettext")
    ]
    assert early == []


def test_templates_hold_no_unmarked_words():
    unmarked = {}
    for path in SOURCE.rglob("*.html"):
        source = re.sub(r"{% block width %}[\w ]*", "", path.read_text("utf-8"))  # a class's name
        pieces = Environment().lex(source)
        html = "".join(text if kind == "data" else " " for _line, kind, text in pieces)
        labels = re.findall(r'\b(?:alt|title|placeholder|aria-label|data-confirm)="([^"]*)', html)
        labels = [label for label in labels if not re.search(r":\d-\d", label)]  # a pool, as it is typed
        words = set(re.findall(r"[A-Za-z]{2,}", re.sub(r"<[^>]*>|&\w+;", " ", " ".join([html, *labels]))))
        if words := words - {"Tiltyard", "API", "CSV", "TRF", "Excel"}:
            unmarked[path.name] = words
    assert unmarked == {}


def test_no_message_hides_where_extraction_misses_it():
    """It misses one in an f-string, and one within the first argument of another."""
    messages = [
        (call.args[0].value, call.args[1].value) if "pgettext" in call.func.id else (None, call.args[0].value)
        for path in SOURCE.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call)
        if getattr(call.func, "id", None) in ("_", "N_", "ngettext", "pgettext", "npgettext")
        if isinstance(call.args[0], ast.Constant)
    ]
    assert [message for message in messages if message not in marked()] == []
