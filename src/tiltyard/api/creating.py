"""Starting a tournament: from a list of players, or from another program's report."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Unpack

from tiltyard.api.entrants import PathLike, Players, as_players
from tiltyard.api.tournament import now, organiser
from tiltyard.api.wording import worded
from tiltyard.api.zones import computers_zone
from tiltyard.core.format import Enter, Format
from tiltyard.core.info import TournamentInfo
from tiltyard.core.outcomes import Scoring
from tiltyard.core.record import Record
from tiltyard.files.choices import Points, choice, scoring_with, whole
from tiltyard.files.encodings import Picker
from tiltyard.files.lists.files import is_workbook, not_a_tournament
from tiltyard.files.reading import about, decode, detect_encoding, read_bytes
from tiltyard.files.trf.importing import encoding_notes, import_report
from tiltyard.files.trf.reading import MAX_BYTES, read_report
from tiltyard.formats.brackets.api import KnockoutTournament, TablesTournament
from tiltyard.formats.brackets.options import (
    Deadline,
    KnockoutOptions,
    TablesOptions,
    knockout_settings,
    read_deadline,
    tables_settings,
)
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.settings import KnockoutSettings, TablesSettings
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.formats.groups.api import CupTournament, RoundRobinTournament
from tiltyard.formats.groups.options import CupOptions, RoundRobinOptions, cup_settings, round_robin_settings
from tiltyard.formats.groups.rules.cup import Cup
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.rules.settings import CupSettings, RoundRobinSettings
from tiltyard.formats.pyramid.api import PyramidTournament
from tiltyard.formats.pyramid.options import PyramidOptions, pyramid_settings
from tiltyard.formats.pyramid.rules.settings import PyramidSettings
from tiltyard.formats.pyramid.rules.tournament import Pyramid
from tiltyard.formats.swiss.api import SwissTournament
from tiltyard.formats.swiss.options import SwissOptions, swiss_settings
from tiltyard.formats.swiss.rules.opening import open_swiss
from tiltyard.formats.swiss.rules.settings import Settings, System, check_rounds
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _


def _seed(seed: int | None) -> int:
    return int.from_bytes(os.urandom(4)) if seed is None else seed


def _entered(
    kind: type[Format], settings: object, players: Players, name: str, seed: int | None
) -> Record[Any]:
    record = Record(kind, settings, _seed(seed), TournamentInfo(name.strip()))
    record.act(Enter(as_players(players)), now(), organiser())
    return record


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
        settings, TournamentInfo(name.strip()), as_players(players), _seed(seed), now(), organiser()
    )
    tournament = SwissTournament(record)
    tournament.notices = [sentence(notice, {}) for notice in notices]
    return tournament


@worded
def new_round_robin(
    players: Players, *, name: str = "", seed: int | None = None, **options: Unpack[RoundRobinOptions]
) -> RoundRobinTournament:
    """It starts at once, by default with the players in the order of the seeding list."""
    settings = round_robin_settings(RoundRobinSettings(), **options)
    tournament = RoundRobinTournament(_entered(RoundRobin, settings, players, name, seed))
    tournament.start()
    return tournament


@worded
def new_cup(
    players: Players, *, name: str = "", seed: int | None = None, **options: Unpack[CupOptions]
) -> CupTournament:
    """It starts at once. The seed draws the sides of a deciding game."""
    settings = cup_settings(CupSettings(), **options)
    tournament = CupTournament(_entered(Cup, settings, players, name, seed))
    tournament.start()
    return tournament


@worded
def new_knockout(
    players: Players,
    *,
    name: str = "",
    seed: int | None = None,
    deadline: Deadline = None,
    **options: Unpack[KnockoutOptions],
) -> KnockoutTournament:
    """It starts at once, by default seeded by rating."""
    settings = knockout_settings(KnockoutSettings(deadline=read_deadline(deadline)), **options)
    tournament = KnockoutTournament(_entered(Knockout, settings, players, name, seed))
    tournament.start()
    return tournament


@worded
def new_tables(
    players: Players,
    *,
    double: bool = False,
    plan: int | str | None = None,
    name: str = "",
    seed: int | None = None,
    deadline: Deadline = None,
    **options: Unpack[TablesOptions],
) -> TablesTournament:
    """It starts at once, by default on the fairest of the shortest plans. The seed draws seats and titles."""
    settings = tables_settings(TablesSettings(deadline=read_deadline(deadline)), **options)
    tournament = TablesTournament(_entered(Tables, settings, players, name, seed))
    tournament.start(double=double, plan=plan)
    return tournament


@worded
def new_pyramid(players: Players, *, name: str = "", **options: Unpack[PyramidOptions]) -> PyramidTournament:
    """The list's order is the ranking. Without a `zone`, days are counted in the computer's."""
    if options.get("zone") is None:
        options["zone"] = computers_zone()
    settings = pyramid_settings(PyramidSettings(), **options)
    return PyramidTournament(_entered(Pyramid, settings, players, name, seed=0))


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
) -> SwissTournament | RoundRobinTournament:
    """A Swiss or a round robin, as the file says. `points` and `bye` are for one that states none."""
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
) -> SwissTournament | RoundRobinTournament:
    """`import_trf` for a front end with its own way to pick an encoding."""
    scoring = scoring_with(Scoring.of(), points, bye)
    check_rounds(rounds := whole(rounds))
    with about(Path(path)):
        data = read_bytes(Path(path), MAX_BYTES)
        if is_workbook(data):
            raise not_a_tournament(Path(path))
        used = encoding or detect_encoding(data)
        report = read_report(decode(data, used), scoring, rounds)
        chosen = None if system is None else choice(System, system, "system")
        record, notes = import_report(report, chosen, _seed(seed), now(), organiser())
    if (points, bye) != (None, None) and scoring_with(
        report.table.scoring, points, bye
    ) != report.table.scoring:
        notes.append(_("The file states its own points, and they were kept. The settings can change them."))
    tournament = RoundRobinTournament(record) if record.kind is RoundRobin else SwissTournament(record)
    tournament.notices = notes if encoding else encoding_notes(report, used, picker) + notes
    return tournament
