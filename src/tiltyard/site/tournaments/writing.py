"""The one path for every write: decide outside any lock of the database, then store if nothing moved."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from tiltyard.core.format import Action, Enter, RecordResult, Role, Settle
from tiltyard.core.record import Change
from tiltyard.core.refusal import Notice, Refusal, TiltyardError
from tiltyard.files.record.shapes import written
from tiltyard.screens.page import Request
from tiltyard.site import limits
from tiltyard.site.models import Receipt, Step, Tournament
from tiltyard.site.tournaments import appeals, hooks, links
from tiltyard.site.tournaments.entries import store_entries
from tiltyard.site.tournaments.fit import check_fit, check_people
from tiltyard.site.tournaments.joining import check_not_in_already
from tiltyard.site.tournaments.live import Live, opened, step_rows
from tiltyard.site.tournaments.receipts import check_same_request, receipt_for
from tiltyard.site.tournaments.reports import Report, earliest_undisputed
from tiltyard.site.tournaments.sync import next_deadline, sync_tables
from tiltyard.site.tournaments.visit import Decision, SiteAction, Visit
from tiltyard.site.web.changes import announce_change
from tiltyard.site.web.rate_limits import check_hourly
from tiltyard.site.web.user_text import check_no_addresses

_TRIES_WITHOUT_LOCK = 3

RequestReader = Callable[[Visit], Request]
"""Reads what is wanted. It is called again if the tournament has moved on meanwhile."""


class WriteResult(NamedTuple):
    """What came of a write."""

    change: Change = Change(None)
    request: Request | None = None
    """What was carried out, or None if the same key had been carried out before."""
    changed: bool = False


def write(
    visit: Visit,
    wanted: RequestReader | Action,
    key: str | None = None,
    now: datetime | None = None,
    digest: str = "",
) -> WriteResult:
    """Carry out what a member or a ticket's holder asks for, once for each key, or raise the reason why not.

    With a `digest` of the request, its key is refused for any other request.
    """
    moment = now or timezone.now()
    receipt = Receipt(key=receipt_for(visit.ticket or visit.member, key), digest=digest)
    receipts = Receipt.objects.filter(tournament=visit.live.id)

    def attempt() -> WriteResult | None:
        if key and (earlier := receipts.filter(key=receipt.key).first()):
            check_same_request(earlier.digest, digest)
            return WriteResult()
        request = Request(wanted) if isinstance(wanted, Action) else wanted(visit)
        decision = _decision(visit, request.action, moment)
        for guard in hooks.after_deciding:
            decision = guard(visit, request.action, decision)
        if decision.empty:
            return WriteResult(decision.change, request)
        visit.live.record_size.check(visit.live.tournament, decision.change)
        if visit.account and not visit.is_staff:  # `rate_limits` counts the requests of a ticket
            own = visit.member.receipts.filter(tournament=visit.live.id)
            check_hourly(own, limits.HOURLY_OWN_ACTIONS, moment)
        stored = _store(visit, decision, moment, receipt)
        return WriteResult(stored, request, changed=True) if stored else None

    _settle(visit.live, moment)
    return _until_stored(visit.live, attempt)


def write_as_site(tournament: int, action: SiteAction, now: datetime, *, settling: bool = True) -> None:
    """Carry out an action that the site takes by itself, with nobody's permission to check."""
    with opened(tournament) as live:
        site = Visit(live, None)

        def attempt() -> WriteResult | None:
            decision = action.decision(site, now)
            return WriteResult() if decision.empty or _store(site, decision, now) else None

        if settling:
            _settle(live, now)
        _until_stored(live, attempt)


def settle(tournament: int, now: datetime) -> None:
    with opened(tournament) as live:
        _settle(live, now)


def _settle(live: Live, now: datetime) -> None:
    clock = Visit(live, None)

    def attempt() -> WriteResult | None:
        deadline = live.tournament.next_deadline
        if deadline is None or deadline > now:
            return WriteResult()
        report = earliest_undisputed(live, now)
        due = RecordResult(report.key, report.reported, report.link or "") if report else Settle()
        # A stored deadline that the record does not have asks for its tables to be brought in line.
        if (decision := Decision(clock.decide(due, now))).empty and deadline == next_deadline(live):
            return WriteResult()
        return WriteResult(changed=True) if _store(clock, decision, now) else None

    while _until_stored(live, attempt).changed:
        pass  # what one deadline set off may be overdue too


def _decision(visit: Visit, action: Action, now: datetime) -> Decision:
    visit.check(type(action))
    if isinstance(action, RecordResult) and not visit.is_staff:
        action = Report(action.fixture, action.result, action.link)
    if isinstance(action, Report) and not visit.live.record.state.may(Role.PLAYER, RecordResult):
        raise Refusal("access.denied")
    if isinstance(action, SiteAction):
        return action.decision(visit, now)
    if not (visit.is_staff or (visit.player and visit.live.record.state.is_own(action, visit.player))):
        raise Refusal("access.denied")
    for check in hooks.before_deciding:
        check(visit, action)
    change = visit.decide(action, now)
    check_no_addresses(change.players.values())
    check_people(visit.live, change.players)
    if isinstance(action, Enter):
        check_not_in_already(visit.live, change.players.values())
    return appeals.with_own_ruling(visit, action, links.with_consent_to_return(visit, change, now))


def _until_stored(live: Live, attempt: Callable[[], WriteResult | None]) -> WriteResult:
    try:
        for _try in range(_TRIES_WITHOUT_LOCK):
            if done := attempt():
                return done
            live.catch_up()
        # Another process keeps getting in first, so for once it waits while we decide.
        with transaction.atomic():
            Tournament.objects.filter(pk=live.id).update(revision=F("revision"))
            live.catch_up()
            done = attempt()
        assert done is not None
        return done
    except BaseException as error:
        if not isinstance(error, TiltyardError):
            live.forget()
        raise


@transaction.atomic
def _store(visit: Visit, decision: Decision, now: datetime, receipt: Receipt | None = None) -> Change | None:
    """Store a decision, and return its change with all notices.

    If the tournament has moved on, write nothing and return None.
    """
    live, step, event = visit.live, decision.change.step, decision.change.event
    was = live.tournament
    moved: dict[str, object] = {"version": step.number} if step else {}
    moved |= {"event": written(event)} if step and event else {}
    moved |= {} if decision.change.draft is None else {"draft": decision.change.draft}
    if not Tournament.objects.filter(pk=live.id, revision=live.revision).update(
        revision=live.revision + 1, **moved
    ):
        return None
    announce_change()
    if step:
        Step.objects.bulk_create(step_rows(live.id, [step], visit.account))
    if receipt:
        Receipt.objects.create(
            tournament_id=live.id, key=receipt.key, digest=receipt.digest, account=visit.account, at=now
        )
    store_entries(live, decision.change.players if step else {}, decision.links)
    if decision.store:
        decision.store()
    # The record in memory changes only by reading the database, here as in every other process.
    live.catch_up()
    try:
        notices = _announce(visit, decision, was, now)
    except TiltyardError:
        live.forget()  # or another process's next write would pass for the step that is rolled back here
        raise
    return decision.change._replace(notices=[*decision.change.notices, *notices])


def _announce(visit: Visit, decision: Decision, was: Tournament, now: datetime) -> list[Notice]:
    """Bring the other tables in line with a stored change, through the subscribers, and post its mail."""
    live, step = visit.live, decision.change.step
    if twice := live.entered_twice():  # by an undo, which the record decides without knowing of accounts
        raise Refusal("entry.twice", name=live.name_of(twice))
    check_fit(live)
    concerned = (live.record.concerned_by(step) if step else set()) | decision.relinked
    everybody = (was.rated_in, was.cancelled) != (live.tournament.rated_in, live.tournament.cancelled)
    keys = None if everybody or decision.links else live.record.touched_by(step) if step else set()
    staff = visit.account if visit.is_staff else None
    players = None if everybody else concerned
    update = sync_tables(
        live, players, now, decision.relinked, keys, staff, decision.stale_ratings, visit.ticket
    )
    if decision.check:
        decision.check()
    for subscriber in hooks.accepted:
        subscriber(visit, step, update)
    return appeals.tell_of_own_games(visit, update.own_games)
