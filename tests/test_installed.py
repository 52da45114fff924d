"""The wheel, built from the source archive and used far from the checkout."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.browsing import Organiser
from tests.site.serving import Site
from tests.site.visitors import Visitor
from tiltyard.words.translation import _, compiled_catalogues, speaking

ROOT = Path(__file__).parents[1]


def run(*command, folder, **variables):
    done = subprocess.run(
        command, cwd=folder, env=os.environ | variables, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(folder):
    uv = os.environ.get("UV", "uv")  # `uv run` says where it is
    run(uv, "build", "--out-dir", folder / "dist", folder=ROOT)
    (wheel,) = folder.glob("dist/*.whl")
    run(uv, "venv", "--python", sys.executable, "env", folder=folder)
    run(uv, "pip", "install", "--python", "env/bin/python", wheel, folder=folder)
    return wheel


@pytest.mark.slow
def test_the_wheel_has_all_three_front_ends_in_every_language(tmp_path, browser):
    with ZipFile(install(tmp_path)) as wheel:
        catalogues = {name.split("/")[3] for name in wheel.namelist() if name.endswith(".mo")}
    assert catalogues == set(compiled_catalogues()) != set()
    with speaking("ru"):
        standings, start, tournaments = _("Standings"), _("Start"), _("Tournaments")

    tiltyard = tmp_path / "env/bin/tiltyard"
    (tmp_path / "names.txt").write_text("Anna 1850\nBen 1700\n")
    for line in (
        "new swiss cup.json --players names.txt --system fide",
        "pair cup.json",
        "result cup.json 1 1-0",
    ):
        run(tiltyard, *line.split(), folder=tmp_path)
    assert "Рейтинг" in run(tiltyard, "standings", "cup.json", folder=tmp_path, LANGUAGE="ru")
    run(tiltyard, "export", "cup.json", "cup.trf", folder=tmp_path)
    run(tmp_path / "env/bin/tiltyard-pair", "--dutch", "cup.trf", "-c", folder=tmp_path)

    with Site(tmp_path / "data", command=(tiltyard,)) as site:
        visitor = Visitor(browser, site, locale="ru").open("/").sees(tournaments, ".masthead")
        user = Organiser(visitor.page).open(f"{site.address}/quick/").fill(players="Anna\nBen").tap(start)
        assert (standings in user.texts(".tabs a"), user.errors) == (True, [])
        visitor.page.context.close()
