"""Answers the page's questions. It runs in a web worker, and stores nothing: the page does that."""

import json
from base64 import b64encode
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

from jinja2 import BaseLoader

from tiltyard.core.progress import Progress, unwatched
from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.files.errors import FileError
from tiltyard.files.lists.files import is_workbook
from tiltyard.files.record.document import read_record, write_record
from tiltyard.files.record.signature import starts_as_record
from tiltyard.quick.host import GO_LIVE, QuickHost, Route
from tiltyard.screens import messages, starting
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import KITS, form_named
from tiltyard.screens.list_preview import Preview
from tiltyard.screens.page import Page, file_name, message
from tiltyard.screens.templating import environment
from tiltyard.words.authors import CLOCK
from tiltyard.words.translation import _

Answer = dict[str, Any]


class PageRequest(NamedTuple):
    """One request from the page, with what came along with it."""

    asked: dict[str, Any]
    stored: Callable[[], str | None]
    """The tournament's file. It is only fetched if the one at hand is not the same."""
    upload: bytes
    progress: Progress


class Held(NamedTuple):
    """The tournament that was read last, kept so that the next tap need not read it again."""

    stamp: str
    record: Record[Any]
    data: bytes


class Desk:
    """The page's back end, which answers a request in JSON with screens and a tournament's new file."""

    def __init__(self, loader: BaseLoader) -> None:
        self._templates = environment(loader)
        self._held: Held | None = None

    def answer(
        self,
        asked: str,
        stored: Callable[[], str | None],
        upload: bytes = b"",
        progress: Progress = unwatched,
    ) -> str:
        question = PageRequest(json.loads(asked), stored, upload, progress)
        kinds = {
            "show": self._show,
            "preview": self._preview,
            "act": self._act,
            "export": self._export,
            "list": self._list,
            "open": self._open,
        }
        try:
            answer = kinds[question.asked["kind"]](question)
        except TiltyardError as error:
            own = (
                self._held.record if self._held and self._held.stamp == question.asked.get("stamp") else None
            )
            page = (KITS[own.kind.name].after_refusal if own else messages.after_refusal)(own, error)
            answer = {"refused": True, "message": self.render(page, question.asked.get("id", ""))}
        except BaseException:
            self._held = None  # it may have been left half changed
            raise
        return json.dumps(answer, ensure_ascii=False)

    def render(self, page: Page, tournament: str = "") -> str:
        return self._templates.get_template(page.template).render(page.context, host=QuickHost(tournament))

    def _hold(self, question: PageRequest) -> Held:
        stamp = question.asked.get("stamp")
        if stamp is None:
            raise FileError(_("This tournament is not on this device. It may have been deleted."))
        if self._held is None or self._held.stamp != stamp:
            data = (question.stored() or "").encode()
            self._held = Held(stamp, read_record(data), data)
            self._held.record.draft = question.asked.get("draft") or ""
        # What the deadlines come to is stored with the next change.
        self._held.record.settle(_moment(question.asked["at"]), CLOCK)
        return self._held

    def _keep(self, question: PageRequest, record: Record[Any], earlier: bytes = b"") -> Answer:
        self._held = None
        data = write_record(record, earlier=earlier)
        self._held = Held(question.asked["next_stamp"], record, data)
        state, (round_, rounds) = record.state, KITS[record.kind.name].progress(record)
        summary = {
            "name": record.event.name,
            "file": f"{file_name(record.event.name)}.json",
            "players": len(state.entrants()),
            "round": round_,
            "rounds": rounds,
            "finished": state.finished,
            "endless": record.kind.endless,
        }
        if record.draft:  # it is in no file, so the page keeps it beside the file
            summary["draft"] = record.draft
        return {"record": data.decode(), "summary": summary}

    def _show(self, question: PageRequest) -> Answer:
        route, record = Route.of(question.asked["route"]), None
        try:
            if route.tournament:
                record = self._hold(question).record
                page = _going_live(record, route, question.asked) or KITS[record.kind.name].page(
                    record, route.screen, route.params
                )
            elif route.screen == "saved":
                page = Page("quick/saved.html", _("Your tournaments"), {"saved": question.asked["saved"]})
            elif route.screen:
                raise Refusal("screen.unknown")
            else:
                page = starting.setup_page(Fields())
        except TiltyardError as error:
            context = {
                "cause": messages.in_words(error, record),
                "opens": record is not None,
                "stored": "stamp" in question.asked,
                "elsewhere": route.tournament and "stamp" not in question.asked,
            }
            page = Page("quick/problem.html", _("Nothing to show"), context)
        answer = self._screen(page, route.tournament, record.event.name if record else "")
        if record and record.timetable and (due := record.next_deadline()):
            answer["due"] = due.timestamp() * 1000  # when a rest ends, and a game of the queue is called
        return answer

    def _screen(self, page: Page, tournament: str = "", event: str = "") -> Answer:
        return {"html": self.render(page, tournament), "title": f"{page.title} · {event or 'Tiltyard'}"}

    def _preview(self, question: PageRequest, attached: bytes | None = None) -> Answer:
        """The preview of a form's list. The form that starts a tournament also changes with the list."""
        fields = Fields(question.asked["fields"], attached)
        preview = starting.list_preview(fields)
        answer: Answer = {"preview": self.render(preview.page())}
        if preview.text != fields["players"]:
            answer["text"] = preview.text
        if "kind" in fields:  # the page keeps its own preview, so the screen needs only the count
            answer |= self._screen(starting.setup_page(fields, Preview(players=preview.players)))
        return answer

    def _act(self, question: PageRequest) -> Answer:
        asked = question.asked
        host, fields, now = QuickHost(asked["id"]), Fields(asked["fields"]), _moment(asked["at"])
        if asked["action"] == "start":
            started = starting.start(fields, asked["seed"], now, host.who, asked["key"], question.progress)
            return self._arrival(question, *started)
        if "live" in asked:
            raise FileError(
                _("This tournament has gone live, so that was not entered. Enter it on the site.")
            )
        held = self._hold(question)
        kit = KITS[held.record.kind.name]
        request = form_named(held.record, asked["action"]).read(held.record, fields)
        change = held.record.act(request.action, now, host.who, asked["key"], question.progress)
        answer = self._keep(question, held.record, held.data)
        if told := kit.after_change(held.record, change, request):
            answer["message"] = self.render(told, asked["id"])
        if request.then:
            answer["go"] = host.url(request.then[0], **request.then[1])
        return answer

    def _arrival(
        self,
        question: PageRequest,
        record: Record[Any],
        notes: list[str],
        then: tuple[str, Mapping[str, object]] | None = None,
    ) -> Answer:
        screen, params = then or ("", {})
        address = QuickHost(question.asked["id"]).url(screen, **params)
        return self._keep(question, record) | {"go": address} | self._noted(notes)

    def _noted(self, notes: list[str]) -> Answer:
        return {"message": self.render(message("warning", notes))} if notes else {}

    def _export(self, question: PageRequest) -> Answer:
        record = self._hold(question).record
        made = KITS[record.kind.name].download(record, Route.of(question.asked["route"]).params, True)
        file = {"name": made.name, "type": made.media_type, "base64": b64encode(made.data).decode()}
        return {"file": file} | self._noted(made.notes)

    def _list(self, question: PageRequest) -> Answer:
        """Read a file that was given to a form as a list of players, unless it is a tournament of ours."""
        if starts_as_record(question.upload):
            return self._open(question)
        return self._preview(question, question.upload)

    def _open(self, question: PageRequest) -> Answer:
        # The readers of other programs' files are left out of the first download.
        from tiltyard.screens.opening import fitting_encodings, opened

        if is_workbook(question.upload):
            note = _("A workbook holds no tournament, so its players are the list of a new one.")
            return {"is_list": True, "message": self.render(message("done", [note]))}
        asked = question.asked
        record, notes, encoding = opened(
            question.upload,
            asked["name"],
            asked["seed"],
            _moment(asked["at"]),
            QuickHost().who,
            encoding=Fields(asked.get("fields", {}))["encoding"],
            picker="menu",
        )
        answer = self._arrival(question, record, notes)
        if encoding:
            menu = message("warning", notes).given(encodings=fitting_encodings(question.upload, encoding))
            answer["message"] = self.render(menu._replace(template="quick/opened.html"))
        return answer


def _going_live(record: Record[Any], route: Route, asked: Mapping[str, Any]) -> Page | None:
    """The screen that moves a tournament to a site, or the one that stands for all once it has moved."""
    context = {"name": record.event.name, "on_site": asked.get("on_site"), "has_draft": bool(record.draft)}
    if "live" in asked:
        return Page("quick/moved.html", _("Live"), context | {"address": asked["live"].get("address")})
    return Page("quick/go_live.html", _("Go live"), context) if route.screen == GO_LIVE else None


def _moment(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds // 1000, UTC)
