"""An organiser's actions on a tournament as a whole: its options and staff, cancelling it and deleting it."""

from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from tiltyard.core.clocks import Control, check_control
from tiltyard.core.format import Format, Role
from tiltyard.core.limits import MAX_PLAYERS
from tiltyard.core.refusal import Refusal
from tiltyard.formats.registry import FORMATS
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.models import Game, OnlineGame, Recorded, Staff, Title, Tournament
from tiltyard.site.models.online import control_from
from tiltyard.site.tournaments import hooks
from tiltyard.site.tournaments.impartiality import check_no_declined_games, check_no_report_against
from tiltyard.site.tournaments.mailing import mail_others
from tiltyard.site.tournaments.visit import Decision, SiteAction, Visit
from tiltyard.site.web.changes import announce_change
from tiltyard.site.web.members import member_named
from tiltyard.site.web.user_text import prose
from tiltyard.words.translation import _


class Options(NamedTuple):
    """The settings that a tournament has on the site, beside its format's.

    They are named as its columns are.
    """

    title_id: int | None = None
    rated: bool = True
    description: str = ""
    open_entry: bool = True
    players_report: bool = True
    limit: int | None = None
    clock: Control | None = None
    """The time control, if the games are played on the site."""
    market: bool | None = None
    """Whether there is a winner market. None leaves it to the format."""
    pairs: bool = False

    @classmethod
    def of(cls, tournament: Tournament) -> "Options":
        clock = control_from(tournament.clock) if tournament.clock else None
        return cls(*(getattr(tournament, name) for name in cls._fields))._replace(clock=clock)

    def checked(self, rules: type[Format], kept_title: int | None = None) -> "Options":
        """These options, checked against a format.

        `kept_title` is the title that the tournament has, which can stay though its player count changed.
        """
        if rules.limits_entries and self.limit is not None:
            return self._replace(limit=None).checked(rules, kept_title)
        title = None
        if self.title_id is not None:
            if (title := Title.objects.filter(pk=self.title_id).first()) is None:
                raise Refusal("title.unknown")
            if title.pk != kept_title and not title.fewest <= rules.fewest_per_game <= title.most:
                raise Refusal("title.table", name=title.name, count=rules.fewest_per_game)
        if self.limit is not None and not rules.fewest_per_game <= self.limit <= MAX_PLAYERS:
            raise Refusal("options.limit", least=rules.fewest_per_game, most=MAX_PLAYERS)
        if rules.players_agree_terms:
            clock = Control.per_move() if title and title.plays else None
            return self._replace(description=prose(self.description), clock=clock)
        if self.clock:
            if not (title and title.plays):
                raise Refusal("title.not_played")
            check_control(self.clock)
        return self._replace(description=prose(self.description))

    def in_format(self, kind: str, kept_title: int | None = None) -> "Options":
        """These options, checked and fitted to a format.

        Where nobody ever wins, there is no market. A pool takes the place of the title.
        """
        rules = FORMATS[kind]
        market = rules.market_by_default if self.market is None else self.market
        options = self._replace(title_id=None, clock=None) if rules.has_title_pool else self
        return options.checked(rules, kept_title)._replace(market=market and not rules.endless)


def may_change_rating(visit: Visit) -> bool:
    """Whether this member may change what the tournament is rated in.

    Once there are results, that would let an organiser pick the ones that count.
    """
    settled = visit.live.tournament.uploaded or visit.live.record.state.started
    return visit.member.is_administrator or not settled


class SetOptions(SiteAction):
    """Change a tournament's options on the site."""

    name = "options"
    roles = (Role.ORGANISER,)
    when_cancelled = True
    options: Options

    def decision(self, visit: Visit, now: datetime) -> Decision:
        tournament = visit.live.tournament
        options = self.options.in_format(tournament.kind, tournament.title_id)
        if options == (was := Options.of(tournament)):
            return Decision()
        if (options.title_id if options.rated else None) != tournament.rated_in and not may_change_rating(
            visit
        ):
            raise Refusal("access.rated")
        if (
            visit.live.record.kind.has_title_pool
            and options.rated != was.rated
            and not may_change_rating(visit)
        ):
            raise Refusal("access.rated")
        under_way = (
            visit.live.record.state.started or OnlineGame.objects.filter(game__tournament=tournament).exists()
        )
        played_as = (options.clock, options.clock and options.title_id)
        if under_way and played_as != (was.clock, was.clock and was.title_id):
            raise Refusal("options.clock")

        counts = options.rated and (visit.live.record.kind.has_title_pool or options.title_id is not None)
        newly_rated = counts and (options.rated, options.title_id) != (was.rated, was.title_id)

        def store() -> None:
            Tournament.objects.filter(pk=tournament.pk).update(**options._asdict())
            if newly_rated:  # those who are in did not enter on these terms
                mail_others(visit, Topic.NEWS, visit.live.players, _rated_words, "about")

        return Decision(store=store)


def _rated_words() -> str:
    return _(
        "Its games now count for a rating\n\n"
        "When you entered, this tournament was not rated, or was for another game."
    )


class Appoint(SiteAction):
    """Make a member an organiser or an arbiter. None dismisses them."""

    name = "appoint"
    roles = (Role.ORGANISER,)
    when_cancelled = True
    member: str
    role: Role | None

    def decision(self, visit: Visit, now: datetime) -> Decision:
        live, account = visit.live, member_named(self.member)
        if live.staff.get(account.pk) is self.role:
            return Decision()
        if live.in_office(Role.ORGANISER) == [account.pk]:
            raise Refusal("staff.last")

        def store() -> None:
            Staff.objects.filter(tournament=live.id, account=account).delete()
            if self.role:
                Staff.objects.create(tournament_id=live.id, account=account, role=self.role)
                tell_of_office(visit, account.pk, self.role)

        return Decision(store=store)


def tell_of_office(visit: Visit, account: int, role: Role) -> None:
    def words() -> str:
        if role is Role.ARBITER:
            return _("{name} has made you an arbiter.", name=visit.name)
        return _("{name} has made you an organiser.", name=visit.name)

    mail_others(visit, Topic.NEWS, [account], words)


class Cancel(SiteAction):
    """Cancel a tournament, or with False reinstate it. Games that were played stay rated."""

    name = "cancel"
    roles = (Role.ORGANISER,)
    when_cancelled = True
    cancelled: bool = True

    def decision(self, visit: Visit, now: datetime) -> Decision:
        live = visit.live
        if live.record.kind.cancel_action:
            raise Refusal("tournament.own_cancel")
        if live.tournament.cancelled == self.cancelled:
            return Decision()
        if self.cancelled and live.record.state.finished:
            raise Refusal("tournament.finished")
        if self.cancelled and not visit.member.is_administrator:
            check_no_report_against(live, visit.member)

        def words() -> str:
            return (
                _("The tournament has been cancelled.")
                if self.cancelled
                else _("The tournament is on again.")
            )

        def store() -> None:
            Tournament.objects.filter(pk=live.id).update(cancelled=self.cancelled)
            mail_others(visit, Topic.NEWS, [*live.players, *live.staff], words)

        return Decision(store=store)


@transaction.atomic
def delete(visit: Visit) -> None:
    if visit.role is not Role.ORGANISER:
        raise Refusal("access.denied")
    tournament = Tournament.objects.filter(pk=visit.live.id)
    tournament.update(revision=F("revision") + 1)
    # A game that was recorded by itself outlasts the tournament that it counted for.
    within = Recorded.objects.filter(tournament=visit.live.id, key=None).values("game")
    games = Game.objects.filter(Q(tournament=visit.live.id) | Q(pk__in=within))
    if not visit.member.is_administrator:
        if games.filter(changes__isnull=False).exists():
            raise Refusal("tournament.rated")
        if games.filter(appeal__isnull=False).exists():
            raise Refusal("tournament.appeal")
        check_no_report_against(visit.live, visit.member)
        check_no_declined_games(visit.live, visit.member)
    for subscriber in hooks.deleting:
        subscriber(hooks.Deletion(visit, games, timezone.now()))
    games.delete()
    tournament.delete()
    announce_change()
