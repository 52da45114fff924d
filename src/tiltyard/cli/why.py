"""The `why` command: how a pairing, or a place in the standings, came about."""

import re
from contextlib import suppress
from pathlib import Path

import click

from tiltyard.api import Refusal, SwissTournament, TablesTournament, Tournament
from tiltyard.api.entrants import find_player
from tiltyard.cli import options
from tiltyard.cli.access import viewing
from tiltyard.cli.guidance import present, suggest_next
from tiltyard.cli.output import show
from tiltyard.files.exports.card import card_sheet, tiebreak_terms
from tiltyard.files.exports.layouts import layout_of
from tiltyard.files.exports.sheet import Column, Sheet
from tiltyard.formats.brackets.api import BracketTournament
from tiltyard.formats.brackets.exports import at_tables, matches
from tiltyard.formats.brackets.words.tables import table_name
from tiltyard.formats.swiss.exports import ranking
from tiltyard.formats.swiss.rules.boards import find_board, find_round
from tiltyard.formats.swiss.rules.reasons import reasons
from tiltyard.formats.swiss.rules.round import BYE_BOARD, Round
from tiltyard.formats.swiss.words.reasons import explain
from tiltyard.words.translation import _


@click.command(
    help=_(
        "Explain a pairing, or a player's place.\n\n"
        "WHAT is a board (3, or 2.3 for round 2), or a player (a name, or #5 for start number 5). "
        "For a player it also shows what each tie-break is made of. "
        "In a knockout, WHAT is a table or a match (U1.2), or a player."
    )
)
@options.file
@click.argument("what")
@click.option("--round", "number", type=int, help=_("By default, the latest."))
@options.form
def why(file: Path, what: str, number: int | None, form: str) -> None:
    with viewing(file) as tournament:
        if isinstance(tournament, BracketTournament):
            present(tournament, file, _way_through(tournament, what), form)
            return
        if not isinstance(tournament, SwissTournament):
            _place_alone(tournament, file, what, form)
            return
        state = tournament.record.state
        data: dict[str, object] = {}
        if re.fullmatch(r"\d+(\.\d+)?", what):
            board = what if number is None or "." in what else f"{number}.{what}"
            table = pairing = _pairing(tournament, *find_board(state, board))
        else:
            player = find_player(what, state.entrants(), tournament.record.roster)
            round_ = find_round(state, number)
            if player in round_.seats:
                pairing = _pairing(tournament, round_, round_.seats[player])
            else:
                pairing = _sentences(
                    _("Round {round}", round=round_.number), [_("Absent, and so not paired.")]
                )
            ranked = ranking(state)
            table = card_sheet(ranked, player)
            if form == "json":
                data["tiebreaks"] = tiebreak_terms(ranked, player)
    if form != "text":
        show(table, form, {"pairing": [row[0] for row in pairing.rows]} | data)
        return
    click.secho(pairing.title, bold=True)
    for row in pairing.rows:
        click.echo(click.wrap_text(str(row[0]), 100, initial_indent=" • ", subsequent_indent="   "))
    if table is not pairing:
        click.echo()
        show(table)
    suggest_next(tournament, file)


def _way_through(tournament: BracketTournament, what: str) -> Sheet:
    """One table, or else those that a player sat at."""
    live_bracket = tournament.record.state.live_bracket
    listed = at_tables.tables_sheet if isinstance(tournament, TablesTournament) else matches.matches_sheet
    with suppress(Refusal):
        index = live_bracket.find(what)
        return listed(tournament.record.state, table_name(live_bracket.labels[index]), [index])
    player = find_player(what, tournament.record.state.entrants(), tournament.record.roster)
    seated = [index for index, sitting in enumerate(live_bracket.sittings) if player in sitting.seated]
    return listed(tournament.record.state, tournament.record.roster[player].name, seated)


def _place_alone(tournament: Tournament, file: Path, what: str, form: str) -> None:
    """In a format whose pairings follow a table. For programs, only the player's latest group."""
    if re.fullmatch(r"\d+(\.\d+)?", what):
        raise click.ClickException(
            _("These pairings follow a fixed table. Name a player, to see why they have their place.")
        )
    player = find_player(what, tournament.record.state.entrants(), tournament.record.roster)
    if not (rankings := layout_of(tournament.record).rankings(tournament.record.state, player)):
        raise Refusal("start.not_yet")
    if form != "text":
        latest = rankings[-1][1]
        show(card_sheet(latest, player), form, {"pairing": [], "tiebreaks": tiebreak_terms(latest, player)})
        return
    for place, (heading, ranked) in enumerate(rankings):
        if place:
            click.echo()
        show(card_sheet(ranked, player), event=heading)
    suggest_next(tournament, file)


def _pairing(tournament: SwissTournament, round_: Round, board: int) -> Sheet:
    roster = tournament.record.roster
    if board == BYE_BOARD:
        title = _("Round {round}: the bye", round=round_.number)
    else:
        first, second = (roster[player].name for player in round_.boards[board - 1])
        title = _(
            "Round {round}, board {board}: {first} – {second}",
            round=round_.number,
            board=board,
            first=first,
            second=second,
        )
    return _sentences(title, explain(reasons(tournament.record, round_, board), roster))


def _sentences(title: str, sentences: list[str]) -> Sheet:
    return Sheet(title, title, [Column("reason", _("Reason"))], [[sentence] for sentence in sentences])
