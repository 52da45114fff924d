"""Brackets with made-up results, and pages that hold nothing else."""

from random import Random
from urllib.parse import urlencode

from tiltyard.formats.brackets.rules.graph import Source
from tiltyard.formats.brackets.screens.view import SeatView, TableStatus, TableView
from tiltyard.screens.assets import scripts, styles, template_loader
from tiltyard.screens.host import Form
from tiltyard.screens.templating import environment

JINJA = environment(template_loader())


class Host:
    def may(self, action):
        return True

    def url(self, screen, **params):
        return f"/{screen}?" + urlencode({key: value for key, value in params.items() if value is not None})

    def form(self, action, **fields):
        return Form({"data-action": action}, fields)


def played(bracket, names, tables, title=""):
    """The views after so many tables have been decided at random."""
    random, views = Random(1), []
    holders = {Source(place): place for place in range(1, len(names) + 1)}
    for index, table in enumerate(bracket.tables):
        players = [holders.get(source) for source in table.seats]
        seats = [SeatView(player, names[player - 1]) if player else SeatView() for player in players]
        stage = TableStatus.PLAYING if all(players) else TableStatus.WAITING
        if index < tables:
            stage, places = TableStatus.DONE, random.sample(range(1, len(seats) + 1), len(seats))
            holders |= {Source(place, index): player for place, player in zip(places, players, strict=True)}
            seats = [
                seat._replace(place=place, advanced=place <= table.advance, points=f"{1 / place:.1f}")
                for seat, place in zip(seats, places, strict=True)
            ]
        views.append(TableView(seats, stage, title, f"/table?id={index}"))
    return views


def figure(drawing):
    return JINJA.get_template("brackets/drawing.html").module.bracket(drawing)


def choice(chooser):
    return JINJA.get_template("brackets/chooser.html").module.choose_plan(Host(), chooser, "start")


def page(content):
    return "".join(
        [
            '<!doctype html><html lang="en">',
            '<meta charset="utf-8"><meta name="viewport" content="width=device-width">',
            """<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src data:">""",
            *(f'<link rel="stylesheet" href="/{sheet}">' for sheet in styles()),
            *(f'<script type="module" src="/{script}"></script>' for script in (*scripts(), "screens.js")),
            f'<main><div class="screen">{content}</div></main>',
        ]
    )
