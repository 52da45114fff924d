"""Disputes about recorded games. A player says that one is wrong, and somebody who did not play decides."""

from django.db import transaction
from django.db.models import Q

from tiltyard.core.refusal import Refusal
from tiltyard.site.games.recorded import letters, permissions, storage
from tiltyard.site.games.recorded.letters import News
from tiltyard.site.games.recorded.scoresheets import Scoresheet
from tiltyard.site.models import Account, Recorded, Tournament
from tiltyard.site.tournaments.live import refresh_pages
from tiltyard.site.web.user_text import prose


def _locked(row: Recorded) -> Recorded:
    refresh_pages(Tournament.objects.filter(pk=row.tournament_id or 0))
    return storage.lock_unchanged(row)


@transaction.atomic
def dispute(member: Account, row: Recorded, comment: str | None) -> None:
    """Dispute a game, or with no comment at all withdraw one's dispute."""
    if member.pk not in row.members:
        raise Refusal("access.game")
    row, objection = _locked(row), None if comment is None else prose(comment)
    if objection is not None and member.pk in row.heard:
        raise Refusal("played.heard")
    own = next(seat for seat in row.game.seats.all() if seat.account_id == member.pk)
    if own.objection == objection:
        return
    new, own.objection = own.objection is None, objection
    row.disputed = bool(row.disputers)
    storage.save([(row, sheet := Scoresheet.of(row))])
    if new:
        judges = permissions.called_to_decide(row)
        others = [row.by_id] if row.by_id else []
        news = News(letters.DISPUTED, row, sheet, others, objection or "", judges)
        letters.tell(member.name, member.pk, [news])


@transaction.atomic
def uphold(member: Account, row: Recorded, seen: int | None = None) -> None:
    """Decide that the game stands as it is. `seen` is the revision that the judge was looking at."""
    if not (may := permissions.rights(member, row)).judges:
        raise permissions.refusal_for(may)
    if (row := _locked(row)).disputed:
        if seen not in (None, row.revision):
            raise Refusal("played.stale")
        permissions.let_stand(row)
        storage.save([(row, sheet := Scoresheet.of(row))])
        letters.tell(member.name, member.pk, [News(letters.UPHELD, row, sheet)])


def to_decide(member: Account) -> list[Recorded]:
    within_reach = Q() if member.is_administrator else Q(tournament__in=member.offices.values("tournament"))
    found = storage.games().filter(within_reach, disputed=True).order_by("id")
    return [row for row in found if member.pk in permissions.called_to_decide(row)]
