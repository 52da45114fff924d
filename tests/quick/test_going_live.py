"""What the quick page says and refuses around Go live. The move itself is tested with a site."""

import pytest

from tests.crawling import DESK, ask, text_of
from tests.events import NAMES
from tiltyard.files.record.document import read_record


@pytest.fixture
def record():
    fields = {"players": "\n".join(NAMES[:4]), "system": "club"}
    started = ask(None, kind="act", action="start", key="k", seed=1, next_stamp="n", fields=fields)
    return read_record(started["record"].encode())


def shown(record, screen, **more):
    return ask(record, kind="show", route=f"#/t/x/{screen}", **more)["html"]


def test_without_a_site_it_says_how(record):
    assert 'href="#/t/x/go-live"' in shown(record, "round")
    assert 'data-action="go_live"' in shown(record, "go-live", on_site=True)
    alone = shown(record, "go-live", on_site=False)
    assert "tiltyard serve --lan" in alone
    assert "<form" not in alone


def test_a_draft_is_not_left_behind(record):
    html = shown(record, "go-live", on_site=True, draft="any")
    assert ("Publish or discard" in html, "<form" in html) == (True, False)


@pytest.mark.parametrize("live", [{"audience": "link"}, {"address": "/t/7/"}])
def test_a_copy_that_was_sent_takes_no_taps(record, live):
    fields = {"entry": f"{record.state.fixtures()[0].key} 1:0"}
    tap = {"kind": "act", "action": "result", "key": "tap", "next_stamp": "m", "fields": fields}
    assert "record" in ask(record, **tap)
    refused = ask(record, **tap, live=live)
    assert (refused["refused"], "Enter it on the site" in refused["message"]) == (True, True)
    assert ('href="/t/7/"' in shown(record, "standings", live=live)) == ("address" in live)


def test_another_device_is_pointed_to_go_live():
    assert "Share, then Go live" in text_of(DESK.answer('{"kind": "show", "route": "#/t/x/"}', lambda: None))
