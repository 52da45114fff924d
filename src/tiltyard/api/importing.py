"""Taking over a tournament from another program's report."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from tiltyard.api.creating import chosen_seed
from tiltyard.api.entrants import PathLike
from tiltyard.api.opening import CLASSES
from tiltyard.api.tournament import now, organiser
from tiltyard.api.wording import worded
from tiltyard.core.limits import check_rounds
from tiltyard.core.outcomes import Scoring
from tiltyard.files.choices import Points, scoring_with, whole
from tiltyard.files.encodings import Picker
from tiltyard.files.lists.files import is_workbook, not_a_tournament
from tiltyard.files.options import OPTIONS
from tiltyard.files.reading import about, decode, detect_encoding, read_bytes
from tiltyard.files.trf.importing import encoding_notes, import_report
from tiltyard.files.trf.reading import MAX_BYTES, read_report
from tiltyard.words.translation import _

if TYPE_CHECKING:
    from tiltyard.api import RoundRobinTournament, SwissTournament


@worded
def import_trf(
    path: PathLike,
    *,
    system: str | None = None,
    rounds: int | None = None,
    points: str | Sequence[Points] | None = None,
    bye: Points | None = None,
    encoding: str | None = None,
    seed: int | None = None,
) -> "SwissTournament | RoundRobinTournament":
    """Open a TRF file as a Swiss or a round robin. `points` and `bye` are for a file that states none."""
    return imported(
        path, "argument", system=system, rounds=rounds, points=points, bye=bye, encoding=encoding, seed=seed
    )


@worded
def imported(
    path: PathLike,
    picker: Picker,
    *,
    system: str | None = None,
    rounds: int | None = None,
    points: str | Sequence[Points] | None = None,
    bye: Points | None = None,
    encoding: str | None = None,
    seed: int | None = None,
) -> "SwissTournament | RoundRobinTournament":
    """Do what `import_trf` does, for a front end with its own way to pick an encoding."""
    scoring = scoring_with(Scoring.of(), points, bye)
    check_rounds(rounds := whole(rounds))
    with about(Path(path)):
        data = read_bytes(Path(path), MAX_BYTES)
        if is_workbook(data):
            raise not_a_tournament(Path(path))
        used = encoding or detect_encoding(data)
        report = read_report(decode(data, used), scoring, rounds)
        chosen = None if system is None else OPTIONS["swiss"].apply({"system": system}).system
        record, notes = import_report(report, chosen, chosen_seed(seed), now(), organiser())
    if (points, bye) != (None, None) and scoring_with(
        report.table.scoring, points, bye
    ) != report.table.scoring:
        notes.append(_("The file states its own points, and they were kept. The settings can change them."))
    tournament = CLASSES[record.kind.name](record)
    tournament.notices = notes if encoding else encoding_notes(report, used, picker) + notes
    return cast("SwissTournament | RoundRobinTournament", tournament)
