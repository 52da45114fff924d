"""The club's welcome, colour and logo, and the administrator's first steps."""

import re
import struct
from base64 import b64decode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.site.club import text_of
from tiltyard.screens import icon
from tiltyard.site import limits
from tiltyard.site.models import Account, Community, Logo
from tiltyard.site.web.colours import readable
from tiltyard.site.web.pictures import identify

PNG = icon.png(32)
JPEG = b"\xff\xd8\xff\xe0\0\4ab\xff\xc2\0\x08\x08" + struct.pack(">HH", 20, 30) + b"\0\xff\xd9"
WEBP = b64decode("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==")


def saves(admin, logo=None, **fields):
    upload = {} if logo is None else {"new_logo": SimpleUploadedFile("logo.png", logo, "image/png")}
    return admin.post("/admin/", name="Riverside", anyone_creates="on", **upload, **fields)


def linked(page, start):
    return re.search(f'href="({start}[^"]*)', page.content.decode())[1]


def test_every_page_has_the_logo_and_colour_at_once(admin, duel, stranger):
    stranger.get(duel.home)
    saves(admin, PNG, accent="#7A1F3D")
    page = stranger.get(duel.home)
    logo = stranger.get(linked(page, "/logo/"))
    assert (logo.content, logo["Content-Type"], logo["X-Content-Type-Options"]) == (
        PNG,
        "image/png",
        "nosniff",
    )
    assert stranger.get(linked(page, "/accent/")).content == b":root { --brand: #7a1f3d; }\n"

    saves(admin, WEBP)  # its name says PNG, but its content decides
    assert stranger.get(linked(stranger.get(duel.home), "/logo/"))["Content-Type"] == "image/webp"
    saves(admin)
    assert (Logo.objects.get().digest, Community.get().accent) == (Community.get().logo, "#7a1f3d")
    saves(admin, remove_logo="on")
    assert (Logo.objects.count(), b"/logo/" in stranger.get(duel.home).content) == (0, False)
    assert b'fill="#7a1f3d"' in stranger.get("/accent/7a1f3d.svg").content
    assert [stranger.get(gone).status_code for gone in (linked(page, "/logo/"), "/accent/red.css")] == [
        404,
        404,
    ]


def test_what_is_refused_says_why_and_changes_nothing(admin):
    for fields, cause in (
        ({"logo": icon.svg()}, "not a PNG, JPEG or WebP"),
        ({"logo": b""}, "not a PNG, JPEG or WebP"),
        ({"logo": PNG + bytes(limits.MAX_LOGO_KILOBYTES * 1024)}, "larger than 500 kB"),
        ({"logo": icon.png(2048)}, "2048 × 2048 pixels"),
        ({"accent": "red; }"}, "Give a colour"),
        ({"welcome": "x" * 1001}, "1000"),
    ):
        assert cause in text_of(saves(admin, **fields)).replace(",000", "000")
    assert (Community.get().name, Logo.objects.count()) == ("Tiltyard", 0)


@pytest.mark.parametrize(
    ("data", "found"),
    [(PNG, ("image/png", 32, 32)), (JPEG, ("image/jpeg", 30, 20)), (WEBP, ("image/webp", 1, 1))],
    ids=["png", "jpeg", "webp"],
)
def test_a_picture_is_known_by_its_content_unless_it_is_cut_short(data, found):
    assert identify(data) == found
    assert {identify(data[:end]) for end in range(len(data) - 4)} == {None}


def test_a_colour_is_darkened_only_if_it_cannot_be_read():
    assert [readable(colour) for colour in (icon.ACCENT, "#000000", "#ffffff", "#ffff00")] == [
        icon.ACCENT,
        "#000000",
        "#636363",
        "#666600",
    ]


def test_the_welcome_stays_text_with_its_addresses_as_links(admin, stranger):
    saves(admin, welcome="<b>Tuesdays</b>\r\nhttps://club.example/map")
    page = stranger.get("/").content.decode()
    assert '&lt;b&gt;Tuesdays&lt;/b&gt;\n<a href="https://club.example/map"' in page
    assert saves(admin, welcome="x\r\n" * 499 + "xx").status_code == 302


def test_first_steps_go_away_when_they_are_done(admin, olga, stranger):
    assert ["First steps" in one.sees("/") for one in (admin, olga, stranger)] == [True, False, False]
    assert "There are no tournaments here yet. Create a tournament" in stranger.sees("/")
    Account.objects.filter(name="Olga").update(is_active=False)
    assert "0 of 4 done" in admin.sees("/admin/")
    saves(admin, welcome="Hello", accent="#223344")
    admin.creates()
    assert "3 of 4 done" in admin.sees("/")
    Account.objects.update(is_active=True)
    assert "First steps" not in admin.sees("/") + admin.sees("/admin/")


def test_first_steps_can_be_hidden(admin):
    admin.post("/admin/first-steps/hide/")
    assert "First steps" not in admin.sees("/")
