"""An open page without a browser: it reads a stream as the page's script does."""

import json
import re
import zlib
from base64 import b64decode
from http.client import HTTPConnection

from tests.site.serving import PATIENCE_SECONDS

HEADERS = {"Accept": "text/event-stream", "X-Poll": "1"}


def event_in(block):
    """The name and data of the event between two empty lines. A heartbeat has neither."""
    if not (found := re.fullmatch(rb"event: (\w+)\ndata: (.*)", block)):
        return None, None
    return found[1].decode(), json.loads(
        found[2] if found[2][:1] == b"{" else zlib.decompress(b64decode(found[2]))
    )


def patched(lines, patch):
    pieces = (one.split("\n") if isinstance(one, str) else lines[one[0] : sum(one)] for one in patch)
    return [line for piece in pieces for line in piece]


class Page:
    """The parts that a page holds, and all that it was ever sent."""

    def __init__(self):
        self.parts, self.digests, self.events, self.bytes = {}, {}, [], 0

    @property
    def headers(self):
        return HEADERS | {"Last-Event-ID": ",".join(map("=".join, self.digests.items()))}

    def takes(self, content):
        self.bytes += len(content)
        for name, data in map(event_in, content.split(b"\n\n")):
            self.events += [(name, data)] if name else []
            if name == "part":
                self.parts[data["name"]] = patched(self.parts.get(data["name"]), data["lines"])
                self.digests[data["name"]] = data["digest"]
        return self

    @property
    def html(self):
        text = {name: "\n".join(lines) for name, lines in self.parts.items()}
        return re.sub(r"<!--(\w+)-->", lambda mark: text.get(mark[1], mark[0]), text.get("screen", ""))

    @property
    def heard(self):
        return json.dumps(self.events, ensure_ascii=False)


class OpenPage(Page):
    """A page whose stream comes from a real server."""

    def __init__(self, port, path, session=None, **headers):
        super().__init__()
        self.port, self.path, self.line = port, path, None
        self.own_headers = headers | ({"Cookie": f"sessionid={session}"} if session else {})
        self.opens()

    def opens(self):
        self.close()
        self.line = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        self.line.request("GET", self.path, headers=self.headers | self.own_headers)
        self.reply = self.line.getresponse()
        if self.reply.status == 200:
            assert self.reads_on()
        return self

    def reads_on(self):
        """Read up to the next complete change. Returns whether there was one before the stream ended."""
        while block := b"".join(iter(lambda: self.reply.readline().rstrip(b"\n"), b"")):
            if self.takes(block.replace(b"data: ", b"\ndata: ", 1)).events[-1:] and block.startswith(
                b"event: show"
            ):
                return True
        return False

    def shows(self, text):
        while text not in self.html:
            assert self.reads_on(), f"the stream ended without {text!r}"
        return self

    def ends(self):
        while self.reads_on():
            pass
        return self

    def close(self):
        if self.line:
            self.reply.close()
            self.line.close()
