"""Arguments and options that several commands share."""

import codecs
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from tiltyard.cli.output import FORMATS
from tiltyard.words.figures import quoted
from tiltyard.words.translation import _

Command = TypeVar("Command", bound=Callable[..., Any])
Decorator = Callable[[Any], Any]

PATH = click.Path(path_type=Path, readable=False)
DASHED_ARGUMENTS = {"ignore_unknown_options": True}
"""For a command that takes -:+ or -1."""


def together(*decorators: Decorator) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def one_of(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


def _encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except LookupError:
        raise ValueError(_("{text} is not the name of an encoding.", text=quoted(name))) from None


def given(options: dict[str, Any]) -> Any:
    """Those that were typed."""
    return {key: value for key, value in options.items() if value not in (None, ())}


file = together(click.argument("file", type=PATH))
form = together(
    click.option(
        "--format",
        "form",
        type=one_of(*FORMATS),
        default="text",
        help=_("tsv pastes into a spreadsheet, message into a chat."),
    )
)
encoding = together(
    click.option(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help=_("If letters come out wrong: cp1250, cp1251, koi8-r ..."),
    )
)
seed = together(click.option("--seed", type=int, help=_("Makes every drawing of lots repeatable.")))
points = together(
    click.option("--points", metavar="W,D,L", help=_("For a win, a draw and a loss, such as 3,1,0."))
)
scoring = together(
    points,
    click.option("--bye", metavar="1|0.5|0", help=_("The points for the bye, or win, draw or nothing.")),
)
system = together(
    click.option(
        "--system", type=one_of("club", "fide"), help=_("club suits any game; fide is FIDE's Dutch system.")
    )
)
colours = together(
    click.option(
        "--colours/--no-colours",
        "--colors/--no-colors",
        "colours",
        default=None,
        help=_("Chess: the sides are White and Black, and a Swiss balances them."),
    )
)
tiebreaks = together(click.option("--tiebreaks", metavar="CODES", help=_("In order, such as DE,SB,WIN.")))
table = together(
    click.option(
        "--cycles", type=int, metavar="N", help=_("Round robin: how often each pair plays, 1 to 4.")
    ),
    click.option(
        "--table", type=one_of("fide", "kiba"), help=_("Round robin: FIDE's Berger table by default.")
    ),
)
seeding = together(
    click.option(
        "--seeding",
        type=one_of("rating", "hand", "lot"),
        help=_("How the start numbers are given. hand keeps the list's order."),
    )
)
at_once = together(
    click.option(
        "--together/--no-together",
        default=None,
        help=_("Round robin and cup: all of a group's rounds begin at once."),
    )
)
stage_tiebreaks = together(
    click.option(
        "--qualification-tiebreaks", metavar="CODES", help=_("Cup: by default TPN, the seeding list.")
    ),
    click.option("--semifinal-tiebreaks", metavar="CODES", help=_("Cup: by default DE,SB,TPN.")),
)
ladder = together(
    click.option("--game", help=_("Pyramid: what is played.")),
    click.option(
        "--zone", help=_("Pyramid: where its days begin, such as Europe/Berlin. By default this computer's.")
    ),
    click.option("--ratings", type=one_of("site", "warden"), help=_("Pyramid on a site: for the bonus.")),
    click.option("--inactivity", type=int, metavar="DAYS", help=_("Pyramid on a site: by default 90.")),
)
on = together(click.option("--on", metavar="DATE", help=_("Pyramid: the earlier day on which it happened.")))
undo_too = together(
    click.option(
        "--undo-too", is_flag=True, help=_("Knockouts: also undo the later games that are in the way.")
    )
)
titles = together(
    click.option(
        "--title",
        "--titles",
        "titles",
        metavar="NAME:PLAYERS",
        multiple=True,
        help=_(
            "Table knockout: a game for the pool, like Azul:2-4, or Hearts:4:low if the lowest score wins."
        ),
    )
)
double = together(
    click.option("--double", is_flag=True, help=_("Double elimination: it takes two losses to go out."))
)
plan = together(
    click.option(
        "--plan",
        metavar="K",
        help=_("Its number or its text in “tiltyard plans”; by default the fairest of the shortest."),
    )
)
deadline = together(
    click.option(
        "--deadline",
        metavar="DATE",
        help=_("Without a champion by then, in this computer's time, it is cancelled."),
    )
)
swiss_settings = together(
    system,
    scoring,
    colours,
    tiebreaks,
    click.option(
        "--clubs-apart/--no-clubs-apart", default=None, help=_("Club system: club-mates avoid each other.")
    ),
    click.option("--baku/--no-baku", default=None, help=_("FIDE system: Baku acceleration.")),
    click.option(
        "--first-colour", type=one_of("white", "black"), help=_("The top seed's colour in round 1.")
    ),
    click.option(
        "--equal-ratings",
        type=one_of("name", "list", "lot"),
        help=_("FIDE system: what orders players of equal rating and title."),
    ),
    click.option(
        "--unplayed",
        type=one_of("club", "fide", "round-robin"),
        help=_("How tie-breaks count byes and forfeits."),
    ),
)
player_details = together(
    click.option("--rating", type=int, help=_("0 for none.")),
    click.option("--games", type=int, help=_("Rated games played so far.")),
    click.option("--club"),
    click.option("--category"),
    click.option("--title"),
    click.option("--federation"),
    click.option("--fide-id"),
    click.option("--birth-date", metavar="DATE"),
    click.option("--sex", metavar="m|w"),
)
