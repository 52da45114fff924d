"""An organiser at each of the three front ends, with the same few things to do."""

import json
from base64 import b64decode
from pathlib import Path
from secrets import token_hex
from time import time

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.crawling import DESK, Parsed
from tests.shell import Shell
from tests.site.club import Event, chess, text_of, title
from tiltyard.files.record.document import read_record

EVENT = "Spring Open"
TITLE = "Azul:3-4"


class FrontEnd:
    @property
    def record(self):
        return read_record(self.file())


class CommandLine(FrontEnd):
    def __init__(self):
        self.shell, self.path = Shell(), Path("event.json")

    def create(self, kind, players):
        pool = f"--title {TITLE}" * (kind == "tables")
        self.shell(f"new {kind} {self.path} --players - --name '{EVENT}' {pool}", "\n".join(players))

    def open(self, data):
        self.path.write_bytes(data)

    def file(self):
        return self.path.read_bytes()

    def pair(self, number):
        self.shell(f"pair {self.path}")

    def start_set(self, challenger, defender, number):
        names = [self.record.roster[player].name for player in (challenger, defender)]
        self.shell(f"challenge {self.path} '{names[0]}' '{names[1]}'")
        self.shell(f"accept {self.path} '{names[1]}'")

    def result(self, fixture, result):
        self.shell(f"result {self.path} {fixture.id} {result}")

    def score(self, fixture, scores):
        self.shell(f"result {self.path} {fixture.id} {self._scores(scores)}")

    def rescore(self, game, scores):
        self.shell(f"correct {self.path} {game.id} {self._scores(scores)}")

    def _scores(self, scores):
        return " ".join(f"'{self.record.roster[player].name}={score}'" for player, score in scores.items())

    def export(self, ending, options=""):
        self.shell(f"export {self.path} out.{ending} {options}")
        return Path(f"out.{ending}").read_bytes()


class Screens(FrontEnd):
    """A form is only sent if the screen that is named with it offers it."""

    def do(self, screen, action, /, **fields):
        assert action in Parsed(self.show(screen)).actions, screen
        self.send(action, {name: str(value) for name, value in fields.items()})

    def pair(self, number):
        self.do("round", "pair", round=number)

    def start_set(self, challenger, defender, number):
        self.do(
            f"player?player={defender}&as={challenger}", "challenge", player=challenger, defender=defender
        )
        self.do(f"set?number={number}", "accept", number=number)

    def result(self, fixture, result):
        screen, state = f"board?fixture={fixture.key}", self.record.state
        if state.endless and state.challenge(fixture.round).ended:
            screen = f"correction?number={fixture.round}&entry={fixture.key}+{result}"
        self.do(screen, "result", entry=f"{fixture.key} {result}")

    def score(self, fixture, scores):
        self.do(f"table?table={fixture.id}", "scores", table=fixture.key, **_score_fields(scores))

    def rescore(self, game, scores):
        self.do("table?table=U1.1", "edit_game", game=game.id, **_score_fields(scores))

    def draw(self):
        if self.record.kind.name not in ("swiss", "pyramid") and not self.record.state.started:
            self.do("", "begin") if "begin" in Parsed(self.show("")).actions else self.do("bracket", "begin")


def _score_fields(scores):
    return {f"score_{player}": score for player, score in scores.items()}


class QuickPage(Screens):
    """Its Python, with a string for the browser's storage."""

    stored = stamp = None

    def ask(self, upload=b"", **question):
        asked = {"id": "x", "stamp": self.stamp, "at": time() * 1000, "seed": 1}
        asked |= {"key": token_hex(), "next_stamp": token_hex()}
        answer = json.loads(DESK.answer(json.dumps(asked | question), lambda: self.stored, upload))
        assert "refused" not in answer, text_of(answer["message"])
        if "record" in answer:
            self.stored, self.stamp = answer["record"], asked["next_stamp"]
        return answer

    def create(self, kind, players):
        self.send("start", {"kind": kind, "name": EVENT, "players": "\n".join(players), "titles": TITLE})
        self.draw()

    def open(self, data):
        self.ask(data, kind="open", name="event.json")

    def file(self):
        return self.stored.encode()

    def show(self, screen):
        return self.ask(kind="show", route=f"#/t/x/{screen}")["html"]

    def send(self, action, fields):
        self.ask(kind="act", action=action, fields=fields)

    def export(self, ending):
        return b64decode(self.ask(kind="export", route=f"#/t/x/export?as={ending}")["file"]["base64"])


class Site(Screens):
    def __init__(self, organiser):
        self.organiser = organiser

    def create(self, kind, players):
        title("Azul", 3, 4)
        pool = {"title": None, "pool": "1", "pool-1": TITLE} if kind == "tables" else {}
        self.event = self.organiser.creates(EVENT, kind=kind, players="\n".join(players), **pool)
        self.draw()

    def open(self, data):
        file = SimpleUploadedFile("event.json", data)
        answer = self.organiser.post("/tournaments/upload/", file=file, title=chess().pk)
        assert answer.status_code == 302, text_of(answer)
        self.event = Event(int(answer["Location"].split("/")[2]), self.organiser)

    def file(self):
        return self._get("record")

    def show(self, screen):
        return self._get(screen).decode()

    def send(self, action, fields):
        self.organiser.does(self.event, action, **fields)

    def export(self, ending):
        return self._get(f"export?as={ending}")

    def _get(self, screen):
        name, mark, query = screen.partition("?")
        answer = self.organiser.get(f"{self.event.home}{name and f'{name}/'}{mark}{query}")
        assert answer.status_code == 200, text_of(answer)
        return answer.content
