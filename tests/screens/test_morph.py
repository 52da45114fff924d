"""A screen that changes in place keeps what is being typed, and nothing that was undone."""

import pytest

from tiltyard.screens.assets import static_file

pytestmark = pytest.mark.slow

SHOW = """async (html) => {
  const { morph } = await import("/morph.js");
  const fresh = document.createElement("main");
  fresh.innerHTML = html;
  morph(document.querySelector("main"), fresh);
}"""
VALUES = "[...new FormData(document.forms[0]).values()]"


def form(text):
    on, chosen = (" checked", " selected") if text else ("", "")
    return f"""<form data-action="save"><input name=a value="{text}"><textarea name=b>{text}</textarea>
    <input type=checkbox name=c{on}><select name=d><option>no<option{chosen}>yes</select></form>"""


@pytest.fixture
def tab(browser):
    with browser.new_context() as context:
        tab = context.new_page()
        tab.route(
            "**/*", lambda route: route.fulfill(body=f"<main>{form('')}</main>", content_type="text/html")
        )
        tab.route("**/*.js", lambda route: route.fulfill(path=static_file(route.request.url.split("/")[-1])))
        tab.goto("http://localhost/")
        yield tab


def type_in(tab, text):
    tab.fill("[name=a]", text)
    tab.fill("[name=b]", text)
    tab.check("[name=c]")
    tab.select_option("[name=d]", "yes")


@pytest.mark.parametrize("typed_here", [False, True])
def test_what_was_stored_and_then_undone_is_gone(tab, typed_here):
    if typed_here:
        type_in(tab, "x")
    tab.evaluate(SHOW, form("x"))
    assert tab.evaluate(VALUES) == ["x", "x", "on", "yes"]
    tab.evaluate(SHOW, form(""))
    assert tab.evaluate(VALUES) == ["", "", "no"]


def test_typing_outlasts_somebody_elses_change(tab):
    type_in(tab, "mine")
    tab.evaluate(SHOW, form("theirs"))
    assert tab.evaluate(VALUES) == ["mine", "mine", "on", "yes"]
