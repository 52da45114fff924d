"""Reading a list of players, as people write or save one, into the `players` that other operations take."""

import json
from base64 import b64decode
from typing import Annotated

from django.http import HttpRequest, JsonResponse
from ninja import Router
from pydantic import BaseModel, Field

from tiltyard.core.refusal import Refusal
from tiltyard.files.encodings import MENU
from tiltyard.files.errors import FileError
from tiltyard.files.lists import reading
from tiltyard.files.lists.doubts import Answers, UnclearList
from tiltyard.files.lists.entries import MAX_COLUMNS, MAX_LINES
from tiltyard.site.api import replies
from tiltyard.site.api.calls import member_calling, replying
from tiltyard.site.api.schemas import PlayerGiven, Schema, Text
from tiltyard.site.pages.tournaments.player_lists import check_may_read_lists
from tiltyard.site.web.errors import code_of, status_of
from tiltyard.words.translation import _

router = Router(tags=["tournaments"])

Lines = Annotated[list[Annotated[int, Field(ge=1, le=MAX_LINES)]], Field(max_length=MAX_LINES)]


class ListGiven(Schema):
    text: Annotated[str, Field(description="The list as it would be pasted", examples=["Anna 1850\nBen"])] = (
        ""
    )
    file: Annotated[str, Field(description="Or a text, CSV, TSV, xlsx or TRF file, in base64")] = ""
    encoding: Annotated[Text | None, Field(description=f"One of {', '.join(MENU)}")] = None
    sheet: Text | None = None
    columns: Annotated[
        dict[Text, Text],
        Field(max_length=MAX_COLUMNS, description="What a column holds, by its header or its number"),
    ] = {}
    skip_lines: Lines = []
    keep_lines: Lines = []
    split_lines: Lines = []
    pair_lines: Lines = []
    surname_first: Annotated[bool, Field(description="Join two name columns as FIDE does: Ito, Anna")] = False


class ListRead(BaseModel):
    players: list[PlayerGiven] = Field(description="As `players` takes them, in a new tournament or `enter`")
    notes: list[str]


class ListChoice(BaseModel):
    label: str
    answer: dict[str, object] = Field(description="The fields to add to the request")


class ListDoubt(BaseModel):
    question: str
    lines: list[int]
    columns: list[int]
    choices: list[ListChoice]


class ListProblem(replies.Problem):
    doubts: list[ListDoubt] = Field([], description="With the code `list.unclear`")


@router.post("/lists", response={**replying(ListRead), 422: ListProblem})
def read_list(request: HttpRequest, asked: ListGiven) -> object:
    """Read a list of players.

    It changes nothing. A list that is in doubt is refused, with each question and its answers.
    """
    check_may_read_lists(member_calling(request))
    if asked.encoding not in (None, *MENU):
        raise Refusal("settings.choice", text=asked.encoding, setting="encoding", known=list(MENU))
    skip, keep, split = map(frozenset, (asked.skip_lines, asked.keep_lines, asked.split_lines))
    answers = Answers(asked.columns, skip, keep, split, asked.sheet, frozenset(asked.pair_lines))
    if asked.file:
        listed = reading.review_file(
            _bytes_of(asked), asked.encoding, answers, surname_first=asked.surname_first, picker="argument"
        )
    else:
        listed = reading.review_text(asked.text, answers, surname_first=asked.surname_first)
    if listed.doubts:
        return _unclear(UnclearList(listed.doubts, _as_json))
    players = [
        {name: getattr(player, name) for name in PlayerGiven.model_fields if hasattr(player, name)}
        for player in reading.settled(listed).players
    ]
    return {"players": players, "notes": listed.notes}


def _bytes_of(asked: ListGiven) -> bytes:
    if asked.text:
        raise FileError(_("Send the list as text or as a file, not as both."))
    try:
        return b64decode("".join(asked.file.split()), validate=True)
    except ValueError:
        raise FileError(_("The file must be sent in base64.")) from None


def _as_json(answers: Answers) -> str:
    return json.dumps(answers.given(), ensure_ascii=False)[1:-1]


def _unclear(error: UnclearList) -> JsonResponse:
    doubts = [
        ListDoubt(
            question=doubt.question,
            lines=list(doubt.lines),
            columns=list(doubt.columns),
            choices=[ListChoice(label=label, answer=answers.given()) for label, answers in doubt.choices],
        )
        for doubt in error.doubts
    ]
    problem = ListProblem(code=code_of(error), message=str(error), doubts=doubts)
    return JsonResponse(problem.model_dump(), status=status_of(error))
