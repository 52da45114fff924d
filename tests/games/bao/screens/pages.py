"""A board inside the least that a site must give it."""

from tiltyard.screens.assets import static_file, template_loader
from tiltyard.screens.board_kit import BOARD_KITS, BoardView
from tiltyard.screens.templating import environment

KIT = BOARD_KITS["bao"]
_TEMPLATES = environment(template_loader())


def html(page):
    return _TEMPLATES.get_template(page.template).render(page.context)


def board(game, names=("Mayaya", "Chowo"), side=None, shown=None, moving=True):
    shown = len(game.moves) if shown is None else shown
    return html(KIT.board(game, BoardView(names, game.mover if side is None else side, shown, moving)))


def files(**bodies):
    head = (
        '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        """<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src data:">"""
        '<link rel="icon" href="data:,"><link rel="stylesheet" href="base.css">'
        f'<link rel="stylesheet" href="{KIT.stylesheet}"><script type="module" src="{KIT.script}"></script>'
    )
    static = ["base.css", KIT.stylesheet, KIT.script, "bao/sowing.js"]
    return {name: static_file(name).read_bytes() for name in static} | {
        f"{name}.html": f'{head}<form class="card">{body}<input name="move"></form>'.encode()
        for name, body in bodies.items()
    }
