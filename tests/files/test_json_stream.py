"""Reading JSON in parts gives what reading it whole does."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tiltyard.files import json_stream
from tiltyard.files.json_stream import NotJson, PartTooLong, has_more_values, parse

DOCUMENT = {
    "name": "Анна 🏆",
    "rows": [{"n": n, "rows": [1.5, None, 'a"\\'] * (n % 9)} for n in range(20)],
    "z": 1,
}


@pytest.fixture(autouse=True)
def _small_parts(monkeypatch):
    monkeypatch.setattr(json_stream, "MAX_PART", 100)
    monkeypatch.setattr(json_stream, "_AHEAD", 40)


def rows(key, before):
    return list if key == "rows" else None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be"])
@pytest.mark.parametrize("indent", [None, 2])
def test_a_long_document(encoding, indent):
    text = " " * 500 + json.dumps(DOCUMENT, indent=indent, ensure_ascii=False) + "\r\n" * 500
    assert parse(text.encode(encoding), rows) == DOCUMENT


@settings(max_examples=40)
@given(st.integers(0, 3000), st.sampled_from(["", ",", "]", "}", "x", ":"]))
def test_a_fault_is_placed_where_the_standard_library_places_it(place, put):
    text = json.dumps(DOCUMENT, indent=1)
    text = text[:place] + put + text[place + 1 :]

    def outcome(read):
        try:
            return read(text.encode())
        except json.JSONDecodeError as error:
            return error.lineno, error.colno
        except NotJson as error:
            return error.line, error.column

    assert outcome(lambda data: parse(data, lambda key, before: list)) == outcome(json.loads)


@pytest.mark.parametrize(
    "document", [[[]] * 50, {"other": [[]] * 50}, {"rows": ["x" * 200]}, {str(n): n for n in range(50)}]
)
def test_what_nobody_checks_is_bounded(document):
    with pytest.raises(PartTooLong):
        parse(json.dumps(document).encode(), rows)


def test_values_are_counted_outside_strings():
    data = json.dumps(['\\",[{' * 10, [1, 2]]).encode()
    assert [has_more_values(data, limit) for limit in (3, 4)] == [True, False]
