"""Results that players report. The opponent confirms one, or disputes it so that the staff decide.

A pair reports as one: either of its people can speak for it, and neither can confirm the other's report.
"""

from collections.abc import Collection
from datetime import datetime
from functools import partial
from typing import NamedTuple

from tiltyard.core import format as rules
from tiltyard.core.action_fields import FixtureKey, GameLink, ResultText
from tiltyard.core.format import RecordResult, Role
from tiltyard.core.record import Change
from tiltyard.core.refusal import Refusal, notice
from tiltyard.site.limits import Prose
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Game, OnlineGame, Ticket
from tiltyard.site.tournaments.appeals import called_instead
from tiltyard.site.tournaments.impartiality import deciders
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.mailing import accounts_of, mail_others
from tiltyard.site.tournaments.possible_results import check_result
from tiltyard.site.tournaments.sync import NO_REPORT
from tiltyard.site.tournaments.visit import STAFF, Decision, SiteAction, Visit
from tiltyard.site.web.local_time import local
from tiltyard.site.web.user_text import prose
from tiltyard.words.translation import N_, _

_ROWS = Game.objects.select_related("online")
_DISPUTED = N_(
    "{occasion}: a result is disputed\n\nReported: {verdict}.\n"
    "{name} disagrees, so the organiser will decide.\n\n{objection}"
)
_DISPUTED_WITH_STAFF = N_(
    "{occasion}: a result is disputed\n\nReported: {verdict}.\n"
    "{name} disagrees. A member of the staff played in this game, so {names} will decide.\n\n{objection}"
)


class Report(SiteAction):
    """Report the result of your own game as a player, even if you also run the tournament.

    Null takes your report back.
    """

    name = "report"
    roles = (Role.PLAYER, *STAFF)
    tickets = (Ticket.Kind.PLAYER,)
    fixture: FixtureKey
    result: ResultText | None
    link: GameLink = ""

    def decision(self, visit: Visit, now: datetime) -> Decision:
        game, row = _own_game(visit, self.fixture, self.result, self.link)
        if (tournament := visit.live.tournament).clock and tournament.title:
            check_result(tournament.title, game.result)
        agreed = RecordResult(row.key, game.result, row.link or self.link)
        if row.reported and row.reporter != visit.player and game.result:
            if game.result == row.reported:
                return Decision(visit.decide(agreed, now))
            return _dispute(visit, game, row, row.objection or "", game.result)
        if game.result and game.result == row.countered:  # the one who reported gives way
            return Decision(visit.decide(agreed, now))
        if (game.result, self.link or row.link) == (row.reported, row.link) or row.reporter not in (
            None,
            visit.player,
        ):
            return Decision()
        if row.objection is not None:
            raise Refusal("report.disputed")

        counts_at = visit.live.record.state.undisputed_until(now)

        def store() -> None:
            report = {
                "reported": game.result,
                "reporter": visit.player,
                "report_ticket_id": _ticket_id(visit),
            }
            report |= {"link": self.link or None, "counts_at": counts_at} if counts_at else {}
            Game.objects.filter(pk=row.pk).update(**NO_REPORT | (report if game.result else {}))
            if game.result:
                for player in game.fixture.players:
                    letter = to_partner if player == visit.player else words
                    mail_others(visit, Topic.RESULTS, accounts_of(visit.live, [player]), letter)

        def to_partner() -> str:
            return _(
                "{occasion}: your result\n\n{name} has reported for you both: {verdict}.\n"
                "It waits for your opponents to confirm it.",
                occasion=visit.live.kit.occasion(game.fixture.round, game.fixture.key),
                name=visit.name,
                verdict=visit.live.kit.verdict(visit.live.record, game),
            )

        def words() -> str:
            asked = _(
                "{occasion}: please confirm your result\n\n{name} reports: {verdict}.\n"
                "Confirm that on the site, or dispute it.",
                occasion=visit.live.kit.occasion(game.fixture.round, game.fixture.key),
                name=visit.name,
                verdict=visit.live.kit.verdict(visit.live.record, game),
            )
            if counts_at is None:
                return asked
            return "\n".join(
                [asked, _("Undisputed, it counts on {when}.", when=local(counts_at)), self.link]
            ).rstrip()

        return Decision(Change(None, [notice("report.waits")] if game.result else []), store=store)


class Confirm(SiteAction):
    """Confirm your opponent's report. It names the result, so that nobody confirms one unseen."""

    name = "confirm"
    roles = (Role.PLAYER, *STAFF)
    tickets = (Ticket.Kind.PLAYER,)
    fixture: FixtureKey
    result: ResultText

    def decision(self, visit: Visit, now: datetime) -> Decision:
        game, row = _opponents_report(visit, self.fixture, self.result)
        return Decision(visit.decide(RecordResult(row.key, game.result, row.link or ""), now))


def earliest_undisputed(live: Live, now: datetime) -> Game | None:
    """The report that has counted for longest without an answer, if the record has no earlier deadline."""
    latest = min(now, live.record.state.next_deadline() or now)
    reports = Game.objects.filter(tournament=live.id, reported__isnull=False, counts_at__lte=latest)
    return reports.order_by("counts_at", "round", "id").first()


class Dispute(SiteAction):
    """Dispute a report. `result` is the one that your opponent reported."""

    name = "dispute"
    roles = (Role.PLAYER, *STAFF)
    tickets = (Ticket.Kind.PLAYER,)
    fixture: FixtureKey
    result: ResultText
    comment: Prose = ""

    def decision(self, visit: Visit, now: datetime) -> Decision:
        game, row = _opponents_report(visit, self.fixture, self.result)
        return _dispute(visit, game, row, prose(self.comment), row.countered)


def _own_game(visit: Visit, fixture: str, result: str | None, link: str = "") -> tuple[rules.Game, Game]:
    game = visit.live.record.state.as_reported(RecordResult(fixture, result, link))
    if visit.player not in game.fixture.players:
        raise Refusal("access.denied")
    if not visit.live.tournament.players_report:
        raise Refusal("report.off")
    row = _ROWS.get(tournament=visit.live.id, key=game.fixture.key)
    if row.status != Game.Status.OPEN:
        raise Refusal("report.settled")
    if played_here(row):
        raise Refusal("report.online")
    if visit.ticket and row.reporter == visit.player and row.report_ticket_id is None:
        raise Refusal("access.ticket_report")  # the staff can open any player's ticket
    return game, row


def _ticket_id(visit: Visit) -> int | None:
    return visit.ticket.pk if visit.ticket else None


def can_answer(live: Live, players: Collection[int]) -> bool:
    """Whether any of these players has an account or a ticket, with which to confirm a report."""
    held = Ticket.objects.filter(entry__in=live.rows_of(players), revoked=False)
    return bool(accounts_of(live, players)) or held.exists()


def played_here(row: Game) -> OnlineGame | None:
    online: OnlineGame | None = getattr(row, "online", None)
    return online if online and online.state != OnlineGame.State.VOID else None


def _opponents_report(visit: Visit, fixture: str, result: str) -> tuple[rules.Game, Game]:
    game, row = _own_game(visit, fixture, result)
    if row.reporter in (None, visit.player):
        raise Refusal("report.none")
    if row.reported != game.result:
        raise Refusal("report.changed")
    return game, row


def _dispute(visit: Visit, game: rules.Game, row: Game, objection: str, countered: str | None) -> Decision:
    if (objection, countered) == (row.objection, row.countered):
        return Decision()
    live = visit.live

    def words(comment: str) -> str:
        instead = called_instead(live, game)
        return _(
            _DISPUTED_WITH_STAFF if instead else _DISPUTED,
            names=instead,
            occasion=live.kit.occasion(game.fixture.round, game.fixture.key),
            verdict=live.kit.verdict(live.record, game._replace(result=row.reported)),
            name=visit.name,
            objection=comment,
        ).rstrip()

    def store() -> None:
        ticket = row.report_ticket_id or (_ticket_id(visit) if countered else None)
        Game.objects.filter(pk=row.pk).update(
            objection=objection, countered=countered, counts_at=None, report_ticket=ticket
        )
        players = set(accounts_of(live, game.fixture.players))
        # The comment is for those who decide, and an opponent is never one of them.
        called = deciders(live, game.fixture.players)
        mail_others(visit, Topic.RESULTS, called, partial(words, objection), "reports")
        mail_others(visit, Topic.RESULTS, players, partial(words, ""))

    return Decision(Change(None, [notice("report.differs")] if countered else []), store=store)


class Waiting(NamedTuple):
    """An open game, and what has been said of it."""

    game: rules.Game
    row: Game
    reported: str | None
    countered: str | None
    """The opponent's other result. This and `reported` are in words."""
    online: OnlineGame | None


def own_games(visit: Visit) -> list[Waiting]:
    live, player = visit.live, visit.player
    games = [game for game in live.record.state.games([player]) if game.open] if player else []
    rows = {row.key: row for row in _ROWS.filter(tournament=live.id, key__in=[g.fixture.key for g in games])}
    return [_waiting(live, game, rows[game.fixture.key]) for game in games]


def next_games(visit: Visit) -> list[Waiting]:
    """The own games that a page shows. With a timetable, they are the next ones and those with a report."""
    games, day = own_games(visit), visit.live.record.overview()
    if day is None or not games:
        return games
    order = {slot.fixture.key: place for place, slot in enumerate(day.of_player(visit.player or 0))}
    games.sort(key=lambda one: order.get(one.row.key, 0))
    unreported = [one.row.key for one in games if not (one.reported or one.online)]
    return [one for one in games if one.row.key not in unreported[1 if day.settings.queue else 2 :]]


def reported_games(live: Live) -> list[Waiting]:
    """The games that have a report, the disputed ones first."""
    rows = {row.key: row for row in _ROWS.filter(tournament=live.id, reported__isnull=False)}
    games = live.record.state.games({row.reporter for row in rows.values()})
    found = [_waiting(live, game, rows[game.fixture.key]) for game in games if game.fixture.key in rows]
    return sorted(found, key=lambda waiting: waiting.row.objection is None)


def _waiting(live: Live, game: rules.Game, row: Game) -> Waiting:
    reported, countered = (
        result and live.kit.verdict(live.record, game._replace(result=result))
        for result in (row.reported, row.countered)
    )
    return Waiting(game, row, reported, countered, played_here(row))
