"""A format that is one module, and that no source file knows, is played through every front end."""

import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

import pytest
from django.urls import path

import tiltyard
from tests.site.club import Event, chess, text_of
from tests.site.front_ends import QuickPage, Site
from tiltyard.formats.registry import REGISTRY
from tiltyard.site import api as api_package

PLAYERS = ["Anna", "Boris", "Carla", "Dev"]
RESULTS = ["1:0", "½:½", "1:0"]
"""Anna holds the hill to the end, unless a draw topples her. Then Carla does."""


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setattr(REGISTRY, "modules", dict(REGISTRY.modules))
    REGISTRY.register("hill", "tests.formats.king_of_the_hill")


@pytest.fixture
def api_started_anew(monkeypatch, settings):
    """The API reads the registry when a site starts, which in the tests was long ago."""
    pages = import_module(settings.ROOT_URLCONF).urlpatterns
    for name in ("formats", "routes"):
        monkeypatch.delitem(sys.modules, f"{api_package.__name__}.{name}")
        monkeypatch.delattr(api_package, name)
    urls = ModuleType("urls")
    urls.urlpatterns = [path("api/v1/", import_module(f"{api_package.__name__}.routes").api.urls), *pages]
    settings.ROOT_URLCONF = urls


def test_on_the_command_line(shell):
    Path("names.txt").write_text("\n".join(PLAYERS))
    assert "What the last holder takes home." in shell("new hill --help")
    assert "The prize is a cake." in shell("new hill hill.json --players names.txt --prize 'a cake'")
    assert "The hill has new settings." in shell("settings hill.json --draws-topple")
    assert "Its settings are --draws-topple, --prize." in shell.refused("settings hill.json --baku")
    assert "That game for the hill is not open." in shell.refused("result hill.json 2 1-0")

    said = [shell(f"result hill.json {number} {result}") for number, result in enumerate(RESULTS, 1)]

    assert "tiltyard result hill.json 3 1-0   # Carla – Dev" in said[1]
    assert "Carla wins" in said[2]
    assert tiltyard.load("hill.json").winners() == ["Carla"]


@pytest.mark.usefixtures("api_started_anew")
def test_over_http(olga):
    new = {"format": "hill", "name": "Hill", "title": chess().pk, "players": [{"name": n} for n in PLAYERS]}
    assert olga.api("/tournaments", new | {"settings": {"baku": True}}).json()["code"] == "request.invalid"
    event = Event(olga.api("/tournaments", new | {"settings": {"prize": "a cake"}}).json()["id"], olga)
    address = f"/tournaments/{event.id}"
    assert olga.asks(event, "settings", settings={"draws_topple": True}).json()["changed"]
    assert olga.asks(event, "begin").json()["changed"]
    for result in RESULTS[:2]:
        (fixture,) = olga.api(f"{address}/fixtures").json()
        assert olga.asks(event, "result", fixture=fixture["key"], result=result).json()["changed"]
    assert olga.api(f"{address}/standings").json()[0]["name"] == "Carla"

    assert olga.asks(event, "concede").json()["changed"]

    assert olga.api(address).json()["phase"] == "finished"
    assert olga.api(f"{address}/standings").json()[0]["name"] == "Dev"
    assert olga.api(f"{address}/record").json()["settings"] == {"prize": "a cake"}


def play_out(screens):
    for result in RESULTS:
        (fixture,) = screens.record.state.fixtures()
        assert f'value="{fixture.key} {result}"' in screens.show("round")
        screens.do("round", "result", entry=f"{fixture.key} {result}")
    assert "The first player took the hill." in screens.show("history")
    podium = screens.show("standings").partition('class="podium')[2]
    return min(PLAYERS, key=podium.index)


def test_on_the_quick_page():
    page = QuickPage()
    form = page.ask(kind="preview", fields={"kind": "hill"})["html"]
    assert 'name="draws_topple"' in form
    page.send("start", {"kind": "hill", "players": "\n".join(PLAYERS), "draws_topple": "on"})

    assert play_out(page) == "Carla"


def test_on_the_sites_pages(olga):
    assert "A draw topples the holder" in text_of(olga.get("/tournaments/new/", kind="hill"))
    site = Site(olga)
    site.event = olga.creates("Hill", kind="hill", players="\n".join(PLAYERS))
    olga.does(site.event, "begin")

    assert play_out(site) == "Anna"
