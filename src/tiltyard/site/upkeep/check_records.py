"""The check that replays each record, and compares it with the tables that follow from it."""

from collections.abc import Iterator

from tiltyard.core import format as rules
from tiltyard.core.players import alphabetical
from tiltyard.site.models import Entry, Game, LinkRequest, Phase, Seat, Step, Ticket, Tournament
from tiltyard.site.tournaments.live import Live, Person
from tiltyard.site.upkeep.differences import at, cause_of, differences
from tiltyard.words.translation import _


def disagreements() -> Iterator[str]:
    for id_ in list(Tournament.objects.order_by("id").values_list("id", flat=True)):
        place, live = _("Tournament {number}", number=id_), Live(id_)
        try:
            live.catch_up()
            rows = {row.key: row for row in Game.objects.filter(tournament=id_)}
            yield from differences(place, live.tournament, _summary(live, list(rows.values())))
            yield from _steps(place, live)
            yield from _entries(live)
            yield from _games(live, rows)
            yield from _tickets(place, live)
        except Exception as error:  # damage can take any form, and the other records are still to be checked
            yield at(place, _("its record cannot be read. {cause}", cause=cause_of(error)))


def _phase(live: Live) -> Phase:
    state = live.record.state
    if live.tournament.cancelled or state.called_off:
        return Phase.CANCELLED
    return Phase.FINISHED if state.finished else Phase.RUNNING if state.started else Phase.REGISTRATION


def _summary(live: Live, games: list[Game]) -> dict[str, object]:
    event, (round_, rounds) = live.record.event, live.kit.progress(live.record)
    deadlines = filter(None, [live.record.next_deadline(), *(game.counts_at for game in games)])
    return {
        "name": event.name,
        "searched": alphabetical(f"{event.name} {event.place} {event.start_date}"),
        "phase": _phase(live),
        "players": len(live.entrants),
        "round": round_,
        "rounds": rounds,
        "next_deadline": None if live.tournament.cancelled else min(deadlines, default=None),
    }


def _steps(place: str, live: Live) -> Iterator[str]:
    if (count := Step.objects.filter(tournament=live.id).count()) != live.tournament.version:
        cause = _(
            "{count} steps are stored, but its version is {version}.",
            count=count,
            version=live.tournament.version,
        )
        yield at(place, cause)


def _entries(live: Live) -> Iterator[str]:
    ranks = {} if live.tournament.cancelled else live.record.state.final_places()
    twice = live.entered_twice()
    waiting = LinkRequest.objects.filter(entry__tournament=live.id, declined=False)
    asked = set(waiting.values_list("entry", flat=True))
    details: dict[int, object] = {}
    if stray := live.entries.keys() ^ set(live.people(live.record.roster)):
        place = _("Tournament {number}, player {player}", number=live.id, player=min(stray).player)
        yield at(place, _("it does not have one entry for each of its people."))
    for entry in Entry.objects.filter(tournament=live.id).order_by("player", "person"):
        place = _("Tournament {number}, player {player}", number=live.id, player=entry.player)
        right = {"listed": entry.player in live.entrants, "rank": ranks.get(entry.player)}
        yield from differences(place, entry, right)
        if details.setdefault(entry.player, entry.details) != entry.details:
            yield at(place, _("the entries of its people have different details."))
        if Person.of(entry) == twice:
            yield at(place, _("another player has the same account."))
        if entry.account_id and entry.pk in asked:
            yield at(place, _("it is linked to an account, though a link to it still waits for an answer."))


def _tickets(place: str, live: Live) -> Iterator[str]:
    own = set(live.entries.values())
    for ticket in Ticket.objects.filter(tournament=live.id, revoked=False).order_by("id"):
        if (ticket.kind == Ticket.Kind.PLAYER) != (ticket.entry_id in own):
            yield at(place, _("its link {number} is for the wrong player, or for none.", number=ticket.pk))


def _games(live: Live, rows: dict[str, Game]) -> Iterator[str]:
    seated: dict[int, list[tuple[int, int]]] = {}
    seats = Seat.objects.filter(game__tournament=live.id)
    for id_, side, entry in seats.values_list("game", "place", "entry"):
        seated.setdefault(id_, []).append((side, entry))
    games = {game.fixture.key: game for game in live.record.state.games()}
    for key in games | rows:
        place = _("Tournament {number}, game {key}", number=live.id, key=key)
        game, row = games.get(key), rows.get(key)
        if row is None:
            yield at(place, _("it is in the record, but not among the site's games."))
            continue
        yield from differences(place, row, _standing(live, game, row))
        if game and not _are_seats_of(live, game, seated.get(row.pk, [])):
            yield at(place, _("its seats are not those of the record."))
        if row.appeal is not None and row.entered_by_id is None:
            yield at(place, _("it is under appeal, but against nobody."))
        if row.status == Game.Status.DECIDED and row.played_at is None:
            yield at(place, _("it is decided, but has no time."))


def _are_seats_of(live: Live, game: rules.Game, seats: list[tuple[int, int]]) -> bool:
    """Whether these places and entries are those of a game's people."""
    sides = enumerate(game.fixture.players)
    right = [(place, live.entries.get(one, 0)) for place, player in sides for one in live.people([player])]
    if live.record.kind.records_scores:  # at a table, a swap changes the order without making a new game
        return sorted(entry for _place, entry in seats) == sorted(entry for _place, entry in right)
    return sorted(seats) == sorted(right)


def _standing(live: Live, game: rules.Game | None, row: Game) -> dict[str, object]:
    unrated = {"scores": None, "rated_in_id": None}
    if game is None:
        return {"status": Game.Status.VOID, "result": None, "reported": None, **unrated}
    own = {"round": game.fixture.round, "result": game.result}
    if game.open:
        return {"status": Game.Status.OPEN, **own, **unrated}
    title = live.tournament.rated_in if row.appeal is None and row.ticket_id is None else None
    rated = game.scores and {"scores": list(map(float, game.scores)), "rated_in_id": title}
    return {"status": Game.Status.DECIDED, "reported": None, **own, **(rated or unrated)}
