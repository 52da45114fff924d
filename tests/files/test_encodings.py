import codecs

import pytest

from tiltyard.files.encodings import MENU, accents_note
from tiltyard.files.errors import FileError
from tiltyard.files.reading import decode


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", "Dvořák, Jiří\nNovák, Tomáš"),
        ("cp1250", "Wałęsa, Łukasz\nWójcik, Michał"),
        ("cp1251", "Иван\nОльга"),
        ("cp1252", "Müller, Jürgen\nWeiß, Jörg"),
        ("cp1254", "Yılmaz, Ayşe\nŞahin, İbrahim\nDoğan, Gül"),
        ("utf-16-le", "Jürgen Weiß\nAnna Lind"),
        ("utf-8-sig", "Zoë"),
        ("utf-8", ""),
    ],
)
def test_the_encoding_is_detected(encoding, text):
    assert decode(text.encode(encoding)) == text


def test_an_accent_at_the_end_of_a_long_file():
    text = "Smith, John\n" * 20_000 + "Müller, Jürgen"
    assert decode(text.encode()) == text


def test_a_byte_order_mark_is_dropped_under_a_stated_encoding():
    assert decode("Zoë".encode("utf-8-sig"), "utf-8") == "Zoë"


@pytest.mark.parametrize(
    ("data", "encoding", "cause"),
    [
        (b"\x00\x01\x02\x03\x04a", None, "not a text file"),
        (b"Zo\xeb", "utf-8", "expected encoding"),
        (b"Zoe", "hex", "expected encoding"),
    ],
)
def test_what_is_not_text(data, encoding, cause):
    with pytest.raises(FileError, match=cause):
        decode(data, encoding)


def test_the_menu_has_pythons_own_names():
    assert [codecs.lookup(name).name for name in MENU] == list(MENU)


@pytest.mark.parametrize(
    ("picker", "way"),
    [
        ("option", "--encoding cp1252."),
        ("argument", 'encoding="cp1252".'),
        ("menu", "pick another encoding."),
    ],
)
def test_the_note_shows_names_with_accents_and_the_way_to_another_encoding(picker, way):
    note = accents_note(["Dvořák, Jiří", "Smith, John", "Wałęsa, Łukasz"], "cp1250", picker)
    assert "(Windows-1250). Check these names: “Dvořák, Jiří” and “Wałęsa, Łukasz”. " in note
    assert note.endswith(way)


def test_a_long_note_shows_each_letter_before_it_repeats_one():
    note = accents_note([*(f"Müller {n}" for n in range(20)), "Bjørn"], "cp1252", "menu")
    assert "“Müller 0”, “Bjørn”, “Müller 1”," in note
    assert "Müller 19" not in note


def test_no_note_without_a_guess_or_without_accents():
    assert accents_note(["Zoë"], "utf-8", "menu") is None
    assert accents_note(["Zoe"], "cp1252", "menu") is None
