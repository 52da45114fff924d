"""The players in a form: typed, pasted or in a file."""

from collections.abc import Sequence

from tiltyard.files.exports.delimited import as_tabs
from tiltyard.files.exports.standings import players_table
from tiltyard.files.exports.table import Column, Kind, Table
from tiltyard.files.lists.entries import PlayerList
from tiltyard.files.lists.reading import read_list, read_text
from tiltyard.rules.players import Player, folded
from tiltyard.screens.fields import Fields
from tiltyard.words.figures import listing
from tiltyard.words.translation import _


def listed_in(fields: Fields, surname_first: bool = False) -> PlayerList:
    """Those in the attached file, if there is one, and any others who were typed."""
    if fields.attached is None:
        return read_text(fields["players"], surname_first=surname_first)
    listed = read_list(fields.attached, surname_first=surname_first)
    names = {folded(player.name) for player in listed.players}
    typed = listed_in(Fields(fields), surname_first).entries if fields.text("players") else []
    if kept := [entry for entry in typed if folded(entry.player.name) not in names]:
        listed.notes.append(
            _("Kept from before: {players}.", players=listing([entry.player.name for entry in kept]))
        )
    return listed._replace(entries=[*kept, *listed.entries])


def as_table(players: Sequence[tuple[int, Player]]) -> Table:
    return players_table(_("How the list is read"), Column("line", _("Line"), Kind.NUMBER), players)


def list_as_text(players: Sequence[Player]) -> str:
    """A file's players for the paste box, where they can be corrected."""
    table = as_table(list(enumerate(players)))
    rows = [row[1:] for row in table.rows]
    return as_tabs(table._replace(columns=table.columns[1:], rows=rows)).replace("\r\n", "\n")
