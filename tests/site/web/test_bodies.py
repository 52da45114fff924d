"""Requests' bodies: in chunks, and past the limits."""

import json
from io import BytesIO

import pytest
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from pydantic import TypeAdapter, ValidationError

from tests.events import cup_of
from tests.site.club import chess
from tiltyard.files.record.document import write_record
from tiltyard.site import limits
from tiltyard.site.api.formats import AnyAction
from tiltyard.site.models import Tournament

JSON = "application/json"


class Endless:
    given = 0

    def read(self, size):
        self.given += size
        return b" " * size

    readline = read


def in_chunks(person, address, stream, kind=JSON):
    """As the web server hands it on: with no length, and with the chunks joined."""
    headers = {"Transfer-Encoding": "chunked", "Authorization": f"Bearer {person.token}"}
    return person.client.generic(
        "POST", address, headers=headers, CONTENT_TYPE=kind, **{"wsgi.input": stream}
    )


def test_a_chunked_request_to_the_api_is_read(olga):
    body = json.dumps({"format": "swiss", "name": "In parts", "title": chess().pk}) + " " * 200_000
    made = in_chunks(olga, "/api/v1/tournaments", BytesIO(body.encode()))
    assert (made.status_code, made.json()["name"]) == (201, "In parts")


def test_a_chunked_upload_is_read(olga):
    (file := BytesIO(write_record(cup_of(4).record))).name = "cup.json"
    body = BytesIO(encode_multipart(BOUNDARY, {"file": file}))
    assert in_chunks(olga, "/tournaments/upload/", body, MULTIPART_CONTENT).status_code == 302
    assert Tournament.objects.get().players == 4


@pytest.mark.parametrize(
    ("address", "most"),
    [
        ("/api/v1/tournaments", limits.MAX_REQUEST),
        ("/account/signup/", limits.MAX_REQUEST),
        ("/tournaments/upload/", limits.MAX_UPLOAD),
    ],
)
def test_chunks_are_refused_as_soon_as_they_pass_the_limit(olga, address, most):
    assert in_chunks(olga, address, stream := Endless()).status_code == 413
    assert most < stream.given < most + 100_000


def test_a_strangers_chunks_are_not_even_read_where_only_members_may_write(stranger):
    assert (in_chunks(stranger, "/tournaments/upload/", stream := Endless()).status_code, stream.given) == (
        302,
        0,
    )


def test_json_with_too_many_values_is_refused_but_commas_in_text_are_no_values(olga):
    def send(**fields):
        body = json.dumps({"format": "swiss", "name": "Many"} | fields)
        return olga.client.post(
            "/api/v1/tournaments", body, JSON, headers={"Authorization": f"Bearer {olga.token}"}
        )

    refused = send(players=[[]] * 100_000)
    assert (refused.status_code, "the limit for a request" in refused.json()["message"]) == (422, True)
    assert "players/0/name" in send(players=[{"name": "," * 200_000}]).json()["message"]


def test_only_the_first_of_many_faults_is_described():
    unknown = {f"field{number}": 0 for number in range(100)}
    with pytest.raises(ValidationError) as raised:
        TypeAdapter(AnyAction).validate_python({"action": "enter", "players": [unknown] * 100} | unknown)
    assert [fault["loc"][1:] for fault in raised.value.errors()] == [("players", 0, "field0"), ("field0",)]
