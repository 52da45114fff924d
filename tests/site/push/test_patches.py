"""Patches, applied as a page's script applies them."""

import json
from random import Random

from tests.site.following import Page, patched
from tiltyard.site.push.events import part_event
from tiltyard.site.push.patches import Part, patch


def test_a_patch_gives_the_new_text_whatever_has_changed():
    rng = Random(1)
    lines = [
        "",
        "</li>",
        "<li>a line that comes often</li>",
        "½\r\u2028",
        *(f"<p>row number {n}</p>" for n in range(9)),
    ]
    for _case in range(2000):
        old, new = (rng.choices(lines, k=rng.randint(1, 12)) for _ in range(2))
        made = json.loads(json.dumps(patch("\n".join(old).encode(), "\n".join(new).encode())))
        assert patched(old, made) == new


def test_a_row_that_moves_or_changes_is_all_that_is_named():
    rows = [f"<tr>player number {number}</tr>" for number in range(1000)]
    new = [rows[700], *rows[:400], "<tr>changed</tr>", *rows[401:700], *rows[701:]]
    assert patch("\n".join(rows).encode(), "\n".join(new).encode()) == [
        (700, 1),
        (0, 400),
        "<tr>changed</tr>",
        (401, 299),
        (701, 299),
    ]


def test_nobody_is_told_how_their_page_differs_from_somebody_elses():
    staffs, own = Part("a line that both have\nsecret"), Part("a line that both have\nown")
    part_event("staff", "top", None, staffs)
    for owner, lines in (("visitor", ["a line that both have\nown"]), ("staff", [[0, 1], "own"])):
        page = Page()
        page.parts["top"] = staffs.text.decode().split("\n")
        assert page.takes(part_event(owner, "top", staffs.digest, own)).events[0][1]["lines"] == lines
