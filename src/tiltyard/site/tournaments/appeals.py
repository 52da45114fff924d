"""Appeals against a result that a member of the staff entered in a game of their own."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from tiltyard.core import format as rules
from tiltyard.core.action_fields import FixtureKey, ResultText
from tiltyard.core.clocks import DAY
from tiltyard.core.format import Action, Role
from tiltyard.core.record import Undone
from tiltyard.core.refusal import Notice, Refusal, notice
from tiltyard.site.limits import Prose
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Account, Game, Staff
from tiltyard.site.tournaments.impartiality import (
    OwnGame,
    accounts_behind,
    accounts_seated,
    check_nobody_else_decides,
    deciders,
    game_in,
    is_on_side_of,
    names_of,
)
from tiltyard.site.tournaments.judges import judges
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.mailing import accounts_of, mail_others
from tiltyard.site.tournaments.visit import STAFF, Decision, SiteAction, Visit
from tiltyard.site.web.user_text import prose
from tiltyard.words.figures import listing
from tiltyard.words.translation import _

_ROWS = Game.objects.select_related("entered_by").prefetch_related("seats__entry").order_by("-id")
_SHOWN = 50


class Case(NamedTuple):
    """A result that is under appeal or could be, in words."""

    row: Game
    game: rules.Game
    occasion: str
    verdict: str
    claimed: str | None
    deciders: str
    """The names of those who decide, if it is under appeal."""


def _case(live: Live, row: Game) -> Case:
    game, verdict = game_in(row), partial(live.kit.verdict, live.record)
    return Case(
        row,
        game,
        live.kit.occasion(row.round, row.key),
        verdict(game),
        row.claimed and verdict(game._replace(result=row.claimed)),
        "" if row.appeal is None else listing(names_of(deciders(live, game.fixture.players))),
    )


def under_appeal(live: Live) -> list[Case]:
    return [_case(live, row) for row in _ROWS.filter(tournament=live.id, appeal__isnull=False)]


def _open_to_appeal(visit: Visit) -> QuerySet[Game]:
    """This member's games whose result stands on their opponent's word, or is under appeal."""
    live, member = visit.live, visit.member.pk
    own = [person for person, account in live.links.items() if account == member]
    games = _ROWS.filter(seats__entry__in=[live.entries[person] for person in own])
    own_side = [member, *accounts_of(live, {person.player for person in own})]
    by_opponent = Q(seats__entry__account=F("entered_by")) & ~Q(entered_by__in=own_side)
    return games.filter(by_opponent | Q(appeal__isnull=False)).distinct()


def own_cases(visit: Visit) -> list[Case]:
    """This member's games that are open to appeal or under one, the latest first."""
    return [_case(visit.live, row) for row in _open_to_appeal(visit)[:_SHOWN]] if visit.account else []


def pressing_cases(visit: Visit) -> list[Case]:
    """This member's cases that are under appeal, or whose result was entered within the last day."""
    if visit.player is None:
        return []
    pressing = Q(appeal__isnull=False) | Q(played_at__gt=timezone.now() - DAY)
    rows = _open_to_appeal(visit).filter(pressing)
    # Every player's page asks, nearly always in vain, and `exists` spares the joins.
    return [_case(visit.live, row) for row in rows[:_SHOWN]] if rows.exists() else []


def called_instead(live: Live, game: rules.Game) -> str:
    """The names of those who decide a dispute, if a member of the staff played in the game."""
    players = game.fixture.players
    if live.staff.keys().isdisjoint(accounts_behind(live, players)):
        return ""
    return listing(names_of(deciders(live, players)))


def to_decide(account: Account) -> QuerySet[Game]:
    """The appeals and disputed reports that wait for this member, who played in none of them.

    An administrator has those in which all of a tournament's staff played.
    """
    contested = [Game.objects.filter(appeal__isnull=False)]
    contested.append(Game.objects.filter(reported__isnull=False, objection__isnull=False))
    if not account.is_administrator:
        contested = [games.filter(tournament__staff__account=account) for games in contested]
    rows = [row for games in contested for row in games.prefetch_related("seats__entry__link_requests")]
    staff: dict[int | None, set[int]] = {}
    for tournament, member in Staff.objects.filter(
        tournament__in={row.tournament_id for row in rows}
    ).values_list("tournament", "account"):
        staff.setdefault(tournament, set()).add(member)
    waiting = [
        row.pk for row in rows if account.pk in judges(staff.get(row.tournament_id, ()), accounts_seated(row))
    ]
    return Game.objects.filter(Q(tournament__cancelled=False) | Q(appeal__isnull=False), pk__in=waiting)


def _row(visit: Visit, fixture: str) -> Game:
    """Find a game by its key, which still names it if its pairing was taken back, or else by its id."""
    rows = _ROWS.filter(tournament=visit.live.id)
    if row := rows.filter(key=fixture).first():
        return row
    games = visit.live.record.state.games()
    key = next((game.fixture.key for game in games if game.fixture.id == fixture), "")
    if row := rows.filter(key=key).first():
        return row
    raise Refusal("game.unknown")


def _storing(live: Live, row: Game, tell: Callable[[], None], **columns: object) -> Decision:
    """The decision to store these columns of a game, which is not rated while it is under appeal."""
    title = live.tournament.rated_in if row.scores else None

    def store() -> None:
        Game.objects.filter(pk=row.pk).update(
            **columns, rated_in=title if columns["appeal"] is None else None
        )
        tell()

    return Decision(store=store, stale_ratings={title: row.played_at} if title and row.played_at else {})


class Appeal(SiteAction):
    """Appeal to the other staff.

    Against the `result` that your opponent, as a member of the staff, entered in your game together.
    """

    name = "appeal"
    roles = tuple(Role)  # a player may have left since
    when_cancelled = True
    fixture: FixtureKey
    result: ResultText
    comment: Prose = ""

    def decision(self, visit: Visit, now: datetime) -> Decision:
        live, row, comment = visit.live, _row(visit, self.fixture), prose(self.comment)
        if is_own_word(visit, row) or not _open_to_appeal(visit).filter(pk=row.pk).exists():
            raise Refusal("appeal.not_open")
        if row.result != self.result and row.result != live.record.state.read_score(self.result):
            raise Refusal("appeal.changed")
        players = game_in(row).fixture.players
        if row.appeal is not None and comment in ("", row.appeal):
            return Decision()

        def words() -> str:
            case = _case(live, row)
            return _(
                "{occasion}: {name} appeals\n\n{opponent} entered the result of their own game: {verdict}.\n"
                "{name} says that it is wrong. It is not rated until somebody who did not play has decided.",
                occasion=case.occasion,
                name=visit.name,
                opponent=row.entered_by.name if row.entered_by else "",
                verdict=case.verdict,
            )

        def tell() -> None:
            if row.appeal is None:
                mail_others(visit, Topic.RESULTS, deciders(live, players), words, "reports")
                mail_others(visit, Topic.RESULTS, accounts_of(live, players), words)

        return _storing(live, row, tell, appeal=comment)


class _Closing(SiteAction):
    """An action that closes an appeal. The result stands, and is rated again."""

    when_cancelled = True
    fixture: FixtureKey

    def closed(self, visit: Visit, row: Game, words: Callable[[Case], str], *, ruled: bool) -> Decision:
        if row.appeal is None:
            raise Refusal("appeal.none")
        live, by = visit.live, visit.member if ruled and row.result else None

        def tell() -> None:
            players = game_in(row).fixture.players
            mail_others(visit, Topic.RESULTS, accounts_of(live, players), lambda: words(_case(live, row)))

        return _storing(live, row, tell, appeal=None, claimed=None, entered_by=by, ruled=bool(by))


class WithdrawAppeal(_Closing):
    """Accept the result that you appealed against, so that it stands."""

    name = "withdraw_appeal"
    roles = tuple(Role)

    def decision(self, visit: Visit, now: datetime) -> Decision:
        row = _row(visit, self.fixture)
        if visit.member.pk not in {seat.member for seat in row.seats.all()} or is_own_word(visit, row):
            raise Refusal("access.denied")

        def words(case: Case) -> str:
            return _(
                "{occasion}: your result stands\n\n{name} has accepted it: {verdict}.",
                occasion=case.occasion,
                name=visit.name,
                verdict=case.verdict,
            )

        return self.closed(visit, row, words, ruled=False)


class Uphold(_Closing):
    """Decide that a result under appeal stands, as a member of the staff who did not play.

    To decide an appeal the other way, the staff enter the right result.
    """

    name = "uphold"
    roles = STAFF

    def decision(self, visit: Visit, now: datetime) -> Decision:
        row = _row(visit, self.fixture)
        if not may_decide(visit, row):
            raise Refusal("access.appeal")

        def words(case: Case) -> str:
            return _(
                "{occasion}: your result stands\n\n{name} has decided: {verdict}.",
                occasion=case.occasion,
                name=visit.name,
                verdict=case.verdict,
            )

        return self.closed(visit, row, words, ruled=True)


def is_own_word(visit: Visit, row: Game) -> bool:
    """Whether a game's result was entered by this member, or by their partner."""
    return is_on_side_of(visit.live, row, visit.member.pk, row.entered_by_id)


def may_decide(visit: Visit, row: Game) -> bool:
    return visit.member.pk not in {row.entered_by_id, *accounts_seated(row)}


def tell_of_own_games(visit: Visit, games: Sequence[OwnGame]) -> list[Notice]:
    """Mail the opponents of somebody who has set their own results. The notices are for that person."""
    live, notices = visit.live, []
    for game, overruled in games:
        words = partial(_overruled_words if overruled else _entered_words, live, visit.name, game)
        told = [player for player in game.fixture.players if overruled or player != visit.player]
        mail_others(visit, Topic.RESULTS, accounts_of(live, told), words, "about")
        if overruled:
            called = deciders(live, game.fixture.players)
            mail_others(visit, Topic.RESULTS, called, words, "reports")
            notices.append(notice("appeal.opened") if called else notice("appeal.no_decider"))
    return notices[:1]


def _entered_words(live: Live, by: str, game: rules.Game) -> str:
    return _(
        "{occasion}: your result\n\n{name} has entered the result of your game together: {verdict}.\n"
        "If that is right, there is nothing to do. If not, you can appeal on the tournament's About page.",
        occasion=live.kit.occasion(game.fixture.round, game.fixture.key),
        name=by,
        verdict=live.kit.verdict(live.record, game),
    )


def _overruled_words(live: Live, by: str, game: rules.Game) -> str:
    return _(
        "{occasion}: a result is under appeal\n\n"
        "{name} has overruled the opponent in a game of their own: {verdict}.\n"
        "That stands for now, so that the tournament can go on. "
        "The game is not rated until the opponent accepts it, or somebody who did not play has decided.",
        occasion=live.kit.occasion(game.fixture.round, game.fixture.key),
        name=by,
        verdict=live.kit.verdict(live.record, game),
    )


def with_own_ruling(visit: Visit, action: Action, decision: Decision) -> Decision:
    """Apply the rule of `impartiality` to a ruling that is no game's result, as on a set or a table.

    There is no result to hold back from the ratings, so an administrator is told and can undo the ruling.
    """
    live, step = visit.live, decision.change.step
    if not (step and visit.is_staff and visit.player):
        return decision
    rivals = set(live.record.state.ruled_against(action, visit.player))
    if isinstance(undo := step.facts[0], Undone):
        between = (fact.rules_between for fact in live.record.steps[undo.step - 1].facts)
        rivals = {one for players in between if visit.player in players for one in players} - {visit.player}
    if not (members := accounts_of(live, rivals)):
        return decision
    check_nobody_else_decides(live, rivals, visit.member.pk)
    called = deciders(live, [visit.player, *rivals])

    def words() -> str:
        return _(
            "{name} has ruled in their own case\n\n{what}\n\nNobody else on the staff could decide. "
            "An administrator of the site can undo it, on the tournament's History screen.",
            name=visit.name,
            what=live.kit.describe(live.record, step),
        )

    def store() -> None:
        if decision.store:
            decision.store()
        mail_others(visit, Topic.RESULTS, [*members, *called], words)

    notices = [*decision.change.notices, *([notice("appeal.own_ruling")] if called else [])]
    return decision._replace(change=decision.change._replace(notices=notices), store=store)
