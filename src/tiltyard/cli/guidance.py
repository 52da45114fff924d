"""The next command: after one that worked, and after one that was refused."""

import shlex
from itertools import count
from pathlib import Path

import click

from tiltyard.api import PyramidTournament, SwissTournament, TablesTournament, Tournament
from tiltyard.cli.output import show, suggest
from tiltyard.core.format import Fixture
from tiltyard.core.naming import fitting
from tiltyard.core.refusal import Refusal
from tiltyard.files.exports.layouts import layout_of
from tiltyard.files.exports.sheet import Sheet
from tiltyard.files.record.signature import is_record
from tiltyard.formats.brackets.api import BracketTournament
from tiltyard.formats.brackets.words.tables import to_be_undone
from tiltyard.formats.swiss.rules import facts, latecomers
from tiltyard.words.figures import listing, score
from tiltyard.words.translation import N_, _

_STUCK = N_("End here with “tiltyard finish {file}”, or go on with “tiltyard pair {file} --allow-rematches”.")
_HINTS = {
    "challenge.unknown": N_("See them with “tiltyard challenges {file}”."),
    "bracket.lapsed": N_("Give one with “tiltyard deadline {file} DATE”."),
    "game.not_linked": N_("See the ids with “tiltyard games {file}”."),
    "game.unreadable": N_("See them with “tiltyard fixtures {file}”."),
    "pair.deadlock": _STUCK,
    "pair.no_bye_left": _STUCK,
    "pair.kept_apart": N_(
        "Lift a ban with “tiltyard apart {file} --lift”, or end with “tiltyard finish {file}”."
    ),
    "pair.too_few": N_("To end here, use “tiltyard finish {file}”."),
    "pair.results_missing": N_("See them with “tiltyard fixtures {file}”."),
    "player.not_found": N_("See the list with “tiltyard players {file}”."),
    "player.withdrawn": N_("“tiltyard return {file}” brings a player back."),
    "round.has_results": N_("To drop them too, add --with-results."),
    "round.none_paired": N_("Pair one with “tiltyard pair {file}”."),
    "rounds.all_paired": N_("To add a round, use “tiltyard rounds {file} {more}”."),
    "set.unreadable": N_("See them with “tiltyard fixtures {file}”."),
    "stage.played": N_("“tiltyard result {file} ID clear” takes a result away."),
    "start.not_yet": N_("Start it with “tiltyard start {file}”."),
    "swap.has_result": N_("Use “tiltyard result {file} {board} clear”."),
    "table.decided": N_("See “tiltyard correct”, “tiltyard detach” and “tiltyard ruling”."),
    "table.unknown": N_("See them with “tiltyard fixtures {file}”."),
    "pool.unknown": N_("Add it with “tiltyard settings {file} --title NAME:2-4”."),
    "ruling.no_reason": N_("Give it with --reason."),
    "undo.built_on": N_("See them with “tiltyard history {file}”."),
}


def typed(path: Path | str) -> str:
    """As it can be pasted into a shell."""
    return shlex.quote(f"./{path}" if isinstance(path, Path) and str(path).startswith("-") else str(path))


def _free(path: Path, ending: str) -> str:
    """A name beside the file that nothing has yet."""
    names = (
        path.with_name(f"{path.stem}{f'-{number}' if number > 1 else ''}{ending}") for number in count(1)
    )
    return typed(next(name for name in names if not name.exists()))


def add_hint(refusal: Refusal, path: Path, tournament: Tournament) -> None:
    if refusal.code == "bracket.in_the_way":
        lines = "\n  ".join(to_be_undone(tournament.record.state, refusal))
        advice = _("To go ahead, add --undo-too.")
        refusal.add_note(f"{lines}\n{advice}")
    elif refusal.code == "player.withdrawn" and not isinstance(tournament, SwissTournament):
        return
    elif refusal.code in _HINTS:
        rounds = refusal.params.get("rounds")
        more = rounds + 1 if isinstance(rounds, int) else None
        refusal.add_note(
            _(_HINTS[refusal.code], file=typed(path), more=more, board=refusal.params.get("board"))
        )


def announce_winners(tournament: Tournament) -> None:
    if tournament.winners():
        first = [row for row in tournament.standings() if row.rank == 1]
        message = N_("{names} wins with a score of {points}.")
        if isinstance(tournament, BracketTournament):
            message = N_("{names} wins the tournament.")
        elif len(first) > 1:
            message = N_("{names} share first place with a score of {points}.")
        text = _(message, names=listing([row.name for row in first]), points=score(first[0].points))
        click.secho(f"\n{text}", fg="green", bold=True)


def present(tournament: Tournament, path: Path, table: Sheet, form: str, data: object = None) -> None:
    """A table under the event's name, and for people the next command."""
    show(table, form, data, tournament.name)
    if form == "text":
        suggest_next(tournament, path)


def suggest_next(tournament: Tournament, path: Path, *, standings_seen: bool = False) -> None:
    file, state = typed(path), tournament.record.state
    if isinstance(tournament, SwissTournament):
        _offer_late_game(tournament, file)
    if not is_record(path):
        suggest(f"tiltyard import {file} {_free(path, '.json')}", _("to go on with it here"))
    elif state.called_off:
        if state.lapsed:
            suggest(f"tiltyard deadline {file} DATE", _("it missed its deadline; a new one reinstates it"))
    elif tournament.finished and standings_seen and isinstance(tournament, BracketTournament):
        suggest(f"tiltyard export {file} {_free(path, '.svg')}", _("or .xlsx, .csv, .txt"))
    elif tournament.finished and standings_seen:
        others = _("or .csv, .txt, .trf") if layout_of(tournament.record).report else _("or .csv, .txt")
        suggest(f"tiltyard export {file} {_free(path, '.xlsx')}", others)
    elif tournament.finished:
        suggest(f"tiltyard standings {file}")
    elif isinstance(tournament, TablesTournament) and state.started:
        _suggest_table(tournament, file)
    elif fixture := _awaited(tournament):
        first, second = (tournament.record.roster[player].name for player in fixture.players)
        purpose = _("{first} – {second}: 1-0, = or 0-1", first=first, second=second)
        suggest(f"tiltyard result {file} {fixture.id} 1-0", purpose)
    elif len(state.still_in()) < 2:
        suggest(f'tiltyard enter {file} "NAME"', _("a round needs two players"))
    elif isinstance(tournament, PyramidTournament):
        if ready := [challenge for challenge in tournament.challenges() if challenge.status == "ready"]:
            suggest(f"tiltyard accept {file} {typed(ready[0].defender)}", _("once they agree to play"))
        else:
            last = tournament.record.roster[state.entrants()[-1]].name
            suggest(f"tiltyard targets {file} {typed(last)}", _("whom they may challenge"))
    elif isinstance(tournament, SwissTournament):
        suggest(
            f"tiltyard pair {file}",
            _("round {round} of {rounds}", round=tournament.round + 1, rounds=tournament.rounds),
        )
    else:
        suggest(f"tiltyard start {file}")


def _offer_late_game(tournament: SwissTournament, file: str) -> None:
    """Only straight after an arrival or another such game, since the organiser may let the offer pass."""
    latest = tournament.record.steps[-1].facts[0]
    if not isinstance(latest, facts.Entered | facts.Returned | facts.BoardAdded):
        return
    for pair in latecomers.offers(tournament.record.state)[:1]:
        names = shlex.join(_as_typed(tournament, player) for player in pair)
        command = f"tiltyard latecomer {file} {names}"
        click.echo(
            _(
                "To give a latecomer a game in round {round}, use “{command}”.",
                round=tournament.round,
                command=command,
            )
        )


def _as_typed(tournament: Tournament, player: int) -> str:
    """The name, or the start number if the name would not do."""
    roster, order = tournament.record.roster, tournament.record.state.entrants()
    name = roster[player].name
    if fitting(name, order, roster) == [player] and not name.startswith("-"):
        return name
    return f"#{order.index(player) + 1}"


def _suggest_table(tournament: TablesTournament, file: str) -> None:
    state = tournament.record.state
    stuck = {state.live_bracket.labels[index] for index in state.stuck_tables()}
    table = min(tournament.fixtures(), key=lambda fixture: fixture.id not in stuck)
    names = [
        name if table.players.count(name) == 1 and "=" not in name else f"#{number}"
        for name, number in zip(table.players, table.numbers, strict=True)
    ]
    if table.id in stuck:
        suggest(
            f"tiltyard ruling {file} {table.id} {shlex.join(names)} --reason REASON", _("from first place")
        )
    else:
        scores = shlex.join(f"{name}=SCORE" for name in names)
        suggest(f"tiltyard result {file} {table.id} {scores}", table.title or "")


def _awaited(tournament: Tournament) -> Fixture | None:
    """A game without a result, or else an adjourned one, unless a round can be paired first."""
    state = tournament.record.state
    waiting: list[Fixture] = state.fixtures()
    for fixture in waiting:
        if any(game.fixture == fixture and not game.result for game in state.games(fixture.players)):
            return fixture
    can_pair = isinstance(tournament, SwissTournament) and tournament.round < tournament.rounds
    return waiting[0] if waiting and not can_pair else None
