"""A walk through the demo site that finds one page of each kind."""

import re
from collections import deque
from html import unescape
from urllib.parse import urljoin, urlsplit

from tests.site.visitors import Visitor

_NOT_PAGES = re.compile(r"/(export|record|file)/|^/(quick|api|static)/|^/icon|[?&]language=")
_UNLINKED = [
    "/nowhere/",
    "/account/reset/sent/",
    "/account/confirm/",
    "/account/confirm/x/",
    "/unsubscribe/x/",
]


def login_of(site, who):
    return re.search(rf"({who}@example.org)\s+(\S+)", site.said).groups()


def reader(browser, site, who, **options):
    visitor = Visitor(browser, site, **options)
    if who != "stranger":
        email, password = login_of(site, who)
        visitor.open("/account/login/").fill(login=email, password=password).page.keyboard.press("Enter")
        visitor.page.wait_for_url(f"{site.address}/")
    return visitor


def kind_of(address):
    """Each tournament is a kind of its own, since the demo's differ in format or in phase."""
    parts = urlsplit(address)
    return re.sub(r"(?<!^/t)/\d+", "/", parts.path), parts.query.partition("=")[0]


def tour(visitor, wanted=""):
    """The HTML that this reader's links lead to, by address. `wanted` is a pattern for the addresses."""
    found, waiting = {}, deque(["/", *_UNLINKED])
    while waiting:
        address = waiting.popleft()
        if _NOT_PAGES.search(address) or kind_of(address) in found or not re.match(wanted, address):
            continue
        reply = visitor.page.request.get(visitor.site.address + address)
        assert reply.ok or address in _UNLINKED, (address, reply.status)
        found[kind_of(address)] = address, reply.text()
        links = (
            urljoin(address, unescape(link)) for link in re.findall(r'<a [^>]*?href="([^"#]+)', reply.text())
        )
        waiting.extend(link for link in links if link.startswith("/"))
    return dict(found.values())
