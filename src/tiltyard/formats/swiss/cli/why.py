"""What `tiltyard why` says of a Swiss: how a pairing came about, and how a player came by their place."""

import re
from pathlib import Path

import click

from tiltyard.api.entrants import find_player
from tiltyard.cli.guidance import suggest_next
from tiltyard.cli.output import show
from tiltyard.files.exports.card import card_sheet, tiebreak_terms
from tiltyard.files.exports.sheet import Column, Sheet
from tiltyard.formats.swiss.api import SwissTournament
from tiltyard.formats.swiss.exports import ranking
from tiltyard.formats.swiss.rules.boards import find_board, find_round
from tiltyard.formats.swiss.rules.reasons import reasons
from tiltyard.formats.swiss.rules.round import BYE_BOARD, Round
from tiltyard.formats.swiss.words.reasons import explain
from tiltyard.words.sports import round_and_venue
from tiltyard.words.translation import _


def show_reasons(tournament: SwissTournament, file: Path, what: str, number: int | None, form: str) -> None:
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
            pairing = _sentences(_("Round {round}", round=round_.number), [_("Absent, and so not paired.")])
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


def _pairing(tournament: SwissTournament, round_: Round, board: int) -> Sheet:
    roster = tournament.record.roster
    if board == BYE_BOARD:
        title = _("Round {round}: the bye", round=round_.number)
    else:
        first, second = (roster[player].name for player in round_.boards[board - 1])
        game = round_and_venue(tournament.record.state.sport, round_.number, round_.number_of(board))
        title = _("{game}: {first} – {second}", game=game, first=first, second=second)
    return _sentences(title, explain(reasons(tournament.record, round_, board), roster))


def _sentences(title: str, sentences: list[str]) -> Sheet:
    return Sheet(title, title, [Column("reason", _("Reason"))], [[sentence] for sentence in sentences])
