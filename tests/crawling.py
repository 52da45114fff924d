"""The screens without a browser, through the quick page's desk."""

import json
import re
from functools import lru_cache
from html.parser import HTMLParser
from random import Random

from tests.formats.groups.events import NOW, act
from tiltyard.files.record.document import write_record
from tiltyard.quick.desk import Desk
from tiltyard.quick.host import QuickHost, Route
from tiltyard.quick.sources import LOADER
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import KITS

MARKUP = '"><img src=x onerror=alert(1)>'
DESK = Desk(LOADER)
TEMPLATES = DESK._templates  # so that each template is compiled once


class Parsed:
    """The names of a page's elements and attributes, its links, and its forms' actions."""

    def __init__(self, html):
        # Pages repeat most of their tags, so each is parsed only once.
        found = [_start_tag(text) for text in set(re.findall(r"<[a-zA-Z][^<]*>", html))]
        self.tags = {name for one in found for name in one.tags}
        self.links = {link for one in found for link in one.links}
        self.actions = {action for one in found for action in one.actions}


class _StartTag(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.actions = set(), set(), set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        # A field with no name sends nothing: it only finds something on the page.
        self.tags |= {*found} if tag == "input" and "name" not in found else {tag, *found}
        self.links |= {found[key] for key in ("href", "data-copy") if key in found}
        self.actions |= {found["data-action"]} if "data-action" in found else set()


_start_tag = lru_cache(5000)(_StartTag)


def ask(record, **question):
    asked = {"id": "x", "stamp": str(Random().random()), "at": NOW.timestamp() * 1000}
    asked |= {"draft": record and record.draft, **question}
    return json.loads(DESK.answer(json.dumps(asked), lambda: write_record(record).decode()))


def crawl(record):
    pages, waiting = {}, {"#/t/x/"}
    stamp = str(Random().random())
    while waiting:
        route = waiting.pop()
        if "/export?" in route:
            assert ask(record, kind="export", route=route, stamp=stamp)["file"]["base64"], route
            pages[route] = ""
        else:
            pages[route] = ask(record, kind="show", route=route, stamp=stamp)["html"]
        waiting |= Parsed(pages[route]).links - pages.keys() - {"#/t/x/record", "#/t/x/go-live"}
    return pages


class Spectator(QuickHost):
    def may(self, action):
        return False


def after(record, *actions):
    for action in actions:
        act(record, action)
    return record


def rendered(record, screen, host, **params):
    page = KITS[record.kind.name].page(record, screen, Fields(params))
    return TEMPLATES.get_template(page.template).render(page.context, host=host)


def assert_every_screen_is_sound(record, *, not_for_spectators=("form", "input", "select")):
    for address, html in crawl(record).items():
        assert "Nothing to show" not in html, address
        assert "&lt;a href" not in html, address  # as when a frame's variable hides one of the screen's
        assert Parsed(html).tags.isdisjoint({"img", "onerror", "script", "style"}), address
        if html:
            route = Route.of(address)
            watched = rendered(record, route.screen, Spectator("x"), **route.params)
            assert Parsed(watched).tags.isdisjoint(not_for_spectators), address


def text_of(html):
    return " ".join(re.sub("<[^>]+>", " ", html).split())


class Panelled(QuickHost):
    def panel(self, place, **about):
        return f"[{place} {' '.join(map(str, about.values()))}]"


def send(record, action, **fields):
    return ask(record, kind="act", action=action, key="k", at=10**12, seed=1, next_stamp="n", fields=fields)
