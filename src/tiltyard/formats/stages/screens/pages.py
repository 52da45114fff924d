"""The screens of a tournament of stages, and the frame around them."""

from functools import partial
from typing import cast

from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.ranking import Standing
from tiltyard.formats.stages.exports.tables import reached
from tiltyard.formats.stages.rules.regrouping import unplayed_groups
from tiltyard.formats.stages.rules.rounds import current_round, drawn_in, rounds_drawn
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.formats.stages.screens import messages, rounds, settings, tables
from tiltyard.formats.stages.screens.held import block_of, held, name_of
from tiltyard.formats.stages.screens.way import Way, way
from tiltyard.formats.stages.words.settings import planned_stages, stage_titles
from tiltyard.formats.stages.words.stages import kind_title, label_title, part_title, stage_title
from tiltyard.screens import pages
from tiltyard.screens.fields import Fields
from tiltyard.screens.finding import CurrentGame, current_games
from tiltyard.screens.page import Page
from tiltyard.screens.seating import RoundProgress, Seating
from tiltyard.words.sports import entrants_heading
from tiltyard.words.translation import _, ngettext, pgettext

Tab = tuple[str, str, tuple[str, ...]]


def page_for(record: Record[Stages], screen: str, params: Fields) -> Page:
    """The page of the named screen, or by default of the one that the organiser needs now."""
    state = record.state
    shown = [tables.screen_of(plan) for plan in state.settings.stages]
    if screen in ("groups", "bracket") and screen not in shown:  # as an embed may ask
        screen = shown[0 if screen == "groups" else -1]
    frame = {
        "frame": "stages/frame.html",
        "own_tabs": _tabs(state),
        "titles": stage_titles(state),
        "sides": None,
        "paired": rounds_drawn(state),
        "latest": None,
        "by_points": False,
        "way": partial(_way, state),
        "waiting": partial(_waiting, state),
        "screen_of": tables.screen_of,
    }
    return pages.framed(record, _SCREENS, screen or _home(state), params, **frame)


def _home(state: Stages) -> str:
    if not state.started or state.finished:
        return "standings" if state.finished else "players"
    return "bracket" if state.current.rules.format.eliminates else "round"


def _tabs(state: Stages) -> list[Tab]:
    """A tab for the games, one for each kind of stage, and the places once there are any."""
    labels = {tables.screen_of(plan): kind_title(plan.rules.kind) for plan in state.settings.stages}
    if "bracket" in labels:
        labels["bracket"] = pgettext("a tab", "Bracket")
    return [
        ("round", _("Games"), ("round", "board", "by-name", "slips", "draft")),
        *((screen, label, (screen,)) for screen, label in labels.items()),
        *([("standings", _("Places"), ("standings",))] if state.in_last_stage else []),
        ("players", entrants_heading(state.sport), ("players", "player")),
    ]


def _way(state: Stages) -> Way | None:
    return way(stages, state.sport) if (stages := planned_stages(state)) else None


def _waiting(state: Stages) -> RoundProgress | None:
    """The next step of a screen that shows no games: to go to those that wait."""
    if not (count := len(state.fixtures())):
        return None
    note = ngettext("{count} game is waiting", "{count} games are waiting", count)
    return RoundProgress(0, 0, note, _("Enter results"), "round")


def _standings(record: Record[Stages], params: Fields) -> Page:
    """The one ranking. Until the last stage, there is only the current stage's own."""
    state = record.state
    if state.started and not state.in_last_stage:
        screen = tables.screen_of(state.plan_of(state.current))
        return _SCREENS[screen](record, params).given(screen=screen)
    if params["after"]:
        raise Refusal("stages.standings")
    page, final = pages.standings(record, params, (), 0), state.final_places()
    last = tables.screen_of(state.settings.stages[-1])
    return page.given(
        rows=[row._replace(totals=None) for row in cast(list[Standing], page.context["rows"])],
        beside=(last, _("Bracket") if last == "bracket" else _("Standings")),
        reached=reached(state),
        podium=bool(final) and not params.number("clubs"),
        unplaced=set(state.entered) - final.keys(),
    )


def _overview(record: Record[Stages], params: Fields) -> Page:
    """The ranking and every stage on one page, the latest stage first."""
    state = record.state
    shown = [("standings", "")] if state.in_last_stage or not state.started else []
    for stage in state.stages[::-1]:
        screen = tables.screen_of(state.plan_of(stage))
        shown += [(screen, name_of(part)) for part in stage.parts[: 1 if screen == "groups" else None]]
    sections = [page_for(record, screen, Fields({"part": part})) for screen, part in shown]
    sections = [one.given(rows=[]) if one.context["screen"] == "bracket" else one for one in sections]
    return Page("stages/overview.html", _("All stages"), {"sections": sections, "block_of": block_of})


def _players(record: Record[Stages], params: Fields) -> Page:
    state, badges, late = record.state, dict[int, str](), None
    if state.started:
        stage, playing = state.current, {*state.still_in()}
        badges = {p: label_title(stage.labels[p]) if p in playing else _("out") for p in state.entered}
        badges = {p: words for p, words in badges.items() if words} | dict.fromkeys(
            state.winners(), _("champion")
        )
        if stage.number == 1 and not stage.rules.in_groups:
            late = held(record, stage.main, "players")
            badges |= cast(dict[int, str], late.page.context["badges"])
    takes_entries = not state.started or (len(state.stages) == 1 and bool(unplayed_groups(state)))
    takes_entries = bool(late.page.context["takes_entries"]) if late else takes_entries
    return pages.players(record, "stages/players.html", takes_entries, badges).given(held=late)


def _player(record: Record[Stages], params: Fields) -> Page:
    """A player's screen, with the latest of their stages first."""
    state, player = record.state, params.needed("player")
    if player not in state.entered:
        raise Refusal("player.unknown")
    parts = [part for stage in state.stages[::-1] if (part := stage.part_of(player))]
    screens = [(part_title(part), held(record, part, "player", player=player)) for part in parts]
    current, sides = list[CurrentGame](), None
    if parts and parts[0].stage == state.current.number and not state.finished:
        part, context = parts[0], screens[0][1].page.context
        if part.group:  # whose boards are numbered through all groups
            games = state.games([player])
            current = current_games(games, current_round(state), sport=state.sport)
        else:
            own = cast(list[CurrentGame], context["current"])
            current = [game._replace(key=part.key(game.key)) for game in own]
        sides = context["sides"]
    playing = player in state.still_in() and player not in state.winners()
    context = {
        "id": player,
        "player": record.roster[player],
        "screens": screens,
        "current": current,
        "sides": sides,
        "idle": screens[0][1].page.context.get("idle", "") if playing and screens and not current else "",
        "place": state.final_places().get(player),
        "can_leave": playing,
    }
    return Page("stages/player.html", record.roster[player].name, context)


def _ranks(state: Stages) -> tuple[str, list[tuple[str, list[Standing]]]]:
    if not state.started or state.current.rules.format.eliminates or state.finished:
        title = (
            _("Final standings")
            if state.finished
            else _("Standings so far")
            if state.started
            else _("Entries")
        )
        return title, [("", [row._replace(totals=None) for row in state.standings()])]
    return stage_title(state.current.name), [
        (part_title(part), part.standings) for part in state.current.parts
    ]


def _projector(record: Record[Stages], params: Fields) -> Page:
    state = record.state
    has_bracket = state.started and state.current.rules.format.eliminates
    if has_bracket and params["show"] == "bracket":
        drawn = [held(record, part, "projector", show="bracket").page for part in state.current.parts]
        return drawn[0].given(slides=[s for page in drawn for s in cast(list[str], page.context["slides"])])
    if state.started and not drawn_in(state.current):
        params = Fields({"show": "standings"})
    of_stage: dict[str, object] = {}

    def boards() -> tuple[str, Seating]:
        title, seating, first = rounds.whole_round(record, None)
        of_stage.update(rounds.of_its_stage(first))
        return title, seating

    page = pages.projector(record, params, bool(state.fixtures()), boards, partial(_ranks, state))
    return page._replace(template="stages/projector.html").given(has_bracket=has_bracket, **of_stage)


_SCREENS: dict[str, pages.Screen] = {
    "round": rounds.round_screen,
    "board": rounds.board_screen,
    "by-name": rounds.by_name,
    "slips": rounds.slips,
    "draft": rounds.draft_screen,
    "groups": tables.groups,
    "table": tables.table,
    "crosstable": partial(tables.table, screen="crosstable"),
    "bracket": tables.bracket,
    "standings": _standings,
    "overview": _overview,
    "players": _players,
    "player": _player,
    "history": partial(pages.history, describe=messages.describe),
    "more": settings.more,
    "stage": settings.stage_screen,
    "projector": _projector,
}
