"""The form that starts a tournament remembers what was typed into it."""

import pytest

pytestmark = pytest.mark.slow

FORMATS = ("Swiss", "Round robin", "Cup", "Knockout", "Table knockout", "Pyramid")
CHANGE_ALL = """() => {
  const controls = [...document.querySelectorAll("[data-format] :is(input:not([type=hidden]), textarea)")];
  for (const control of controls) {
    if (control.type === "checkbox") control.checked = !control.checked;
    else if (control.type === "radio") control.checked = true;
    else if (control.type !== "date") control.value = 2 + controls.indexOf(control);
  }
  controls[0].dispatchEvent(new Event("input", { bubbles: true }));
}"""
TYPED = "Object.fromEntries(new FormData(document.querySelector('form.setup')))"


def test_each_format_keeps_its_choices_through_the_others_and_a_reload(organiser, address):
    organiser.fill(players="Anna\nBen", name="Open")
    typed = {}
    for label in FORMATS:
        organiser.tap(label, ".names").page.evaluate(CHANGE_ALL)
        typed[label] = organiser.settled().page.evaluate(TYPED)
    organiser.open(address)
    assert {label: organiser.tap(label, ".names").page.evaluate(TYPED) for label in FORMATS} == typed
