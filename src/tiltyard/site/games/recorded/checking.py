"""The check that recorded games agree with the records of the tournaments that they count for."""

from collections.abc import Iterator

from tiltyard.site.games.recorded import storage
from tiltyard.site.games.recorded.scoresheets import Scoresheet
from tiltyard.site.games.recorded.sync import sheet_in
from tiltyard.site.games.recorded.tables import at_tables
from tiltyard.site.models import Attachment, Recorded
from tiltyard.site.tournaments.live import Live
from tiltyard.site.web.transient_errors import is_transient
from tiltyard.words.translation import _


def disagreements() -> Iterator[str]:
    """A sentence for each disagreement. It only reads, and needs a database at rest."""
    for row in Recorded.objects.select_related("game").order_by("id").iterator():
        if row.game.rated_in_id != (row.title_id if row.counts else None):
            yield _("Recorded game {game} is not in the rating list that it belongs in.", game=row.pk)
    for id_ in at_tables().values_list("id", flat=True):
        live = Live(id_)
        try:
            live.catch_up()
        except Exception as error:
            if is_transient(error):
                raise
            yield _("The games of tournament {tournament} have no record that can be read.", tournament=id_)
            continue
        for game in _astray(live):
            yield _(
                "Recorded game {game} is not as tournament {tournament} has it.", game=game, tournament=id_
            )


def _astray(live: Live) -> list[int]:
    linked = live.record.state.linked()
    known = {
        a.recorded_id: a
        for a in Attachment.objects.filter(tournament=live.id, seen__isnull=False)
        if a.name in linked
    }
    rows = {row.pk: row for row in storage.games().filter(tournament=live.id)}
    wrong = rows.keys() ^ known.keys()
    for id_ in rows.keys() & known.keys():
        row, wanted = rows[id_], linked[known[id_].name]
        here, there = (
            (sheet.at, [(line.who, line.score) for line in sheet.lines])
            for sheet in (Scoresheet.of(row), sheet_in(live, wanted, row.title, known[id_].players))
        )
        if row.hidden or row.table != wanted.table or here != there:
            wrong.add(id_)
    return sorted(wrong)
