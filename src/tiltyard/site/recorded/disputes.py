"""A player says that a recorded game is wrong. It goes on counting until somebody has decided."""

from django.db import transaction
from django.db.models import Q, QuerySet

from tiltyard.rules.refusal import Refusal
from tiltyard.site.models import Account, Recorded, Staff, Tournament
from tiltyard.site.prose import prose
from tiltyard.site.recorded import keeping, letters
from tiltyard.site.recorded.letters import News
from tiltyard.site.recorded.recording import rights
from tiltyard.site.recorded.sheets import Sheet
from tiltyard.site.tournaments.live import refresh_pages


def _locked(row: Recorded) -> Recorded:
    refresh_pages(Tournament.objects.filter(pk=row.tournament_id or 0))
    return keeping.lock_unchanged(row)


def _judges(row: Recorded) -> list[int]:
    staff = list(Staff.objects.filter(tournament=row.tournament_id or 0).values_list("account", flat=True))
    return staff or list(Account.objects.filter(is_administrator=True).values_list("id", flat=True))


@transaction.atomic
def dispute(member: Account, row: Recorded, comment: str | None) -> None:
    """None withdraws it."""
    if member.pk not in Sheet.of(row).accounts:
        raise Refusal("access.game")
    row, objection = _locked(row), None if comment is None else prose(comment)
    own = row.game.seats.filter(account=member)
    told = own.filter(objection__isnull=False).exists()
    own.update(objection=objection)
    disputed = row.game.seats.filter(objection__isnull=False).exists()
    Recorded.objects.filter(pk=row.pk).update(disputed=disputed)
    if objection is not None and not told:
        others = [*_judges(row), *filter(None, [row.by_id])]
        letters.tell(member.name, member.pk, [News(letters.DISPUTED, row, Sheet.of(row), others, objection)])


@transaction.atomic
def uphold(member: Account, row: Recorded) -> None:
    """The game stands as it is."""
    if not rights(member, row).judges:
        raise Refusal("access.game")
    if (row := _locked(row)).disputed:
        row.disputed, row.ruled = False, True
        keeping.save([(row, sheet := Sheet.of(row))])
        letters.tell(member.name, member.pk, [News(letters.UPHELD, row, sheet)])


def to_decide(member: Account) -> QuerySet[Recorded]:
    own = Q(tournament__in=member.offices.values("tournament"))
    found = Recorded.objects.filter(
        own | Q(tournament=None) if member.is_administrator else own, disputed=True
    )
    return found.select_related("title", "tournament").order_by("id")
