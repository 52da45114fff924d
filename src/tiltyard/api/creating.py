"""Starting a tournament: from a list of players, or from another program's report."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from tiltyard.api.entrants import PathLike, Players, as_players
from tiltyard.api.swiss import SwissTournament
from tiltyard.api.tournament import now, organiser
from tiltyard.api.wording import worded
from tiltyard.files.choices import Points, SwissOptions, choice, scoring_with, swiss_settings, whole
from tiltyard.files.reading import about, decode, read_bytes
from tiltyard.files.trf.importing import import_report
from tiltyard.files.trf.reading import MAX_BYTES, read_report
from tiltyard.rules.event import Event
from tiltyard.rules.outcomes import Scoring
from tiltyard.rules.swiss.opening import open_swiss
from tiltyard.rules.swiss.settings import Settings, System, check_rounds
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _


def _seed(seed: int | None) -> int:
    return int.from_bytes(os.urandom(4)) if seed is None else seed


@worded
def new_swiss(
    players: Players,
    *,
    rounds: int | None = None,
    name: str = "",
    seed: int | None = None,
    **options: Unpack[SwissOptions],
) -> SwissTournament:
    """Without `rounds`, the suggestion for the field. The same seed and actions give the same pairings."""
    settings = swiss_settings(Settings.of(System.CLUB), **options)._replace(rounds=whole(rounds))
    record, notices = open_swiss(
        settings, Event(name.strip()), as_players(players), _seed(seed), now(), organiser()
    )
    cup = SwissTournament(record)
    cup.notices = [sentence(notice, {}) for notice in notices]
    return cup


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
) -> SwissTournament:
    """`points` and `bye` are for a file that does not state its own."""
    scoring = scoring_with(Scoring.of(), points, bye)
    check_rounds(rounds)
    with about(Path(path)):
        report = read_report(decode(read_bytes(Path(path), MAX_BYTES), encoding), scoring)
        chosen = None if system is None else choice(System, system, "system")
        record, notes = import_report(report, chosen, whole(rounds), _seed(seed), now(), organiser())
    if (points, bye) != (None, None) and scoring_with(
        report.table.scoring, points, bye
    ) != report.table.scoring:
        notes.append(_("The file states its own points, and they were kept. The settings can change them."))
    cup = SwissTournament(record)
    cup.notices = notes
    return cup
