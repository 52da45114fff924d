"""Who has the last word on a recorded game: the staff or an administrator, unless they played in it."""

from typing import NamedTuple

from tiltyard.core.refusal import Refusal
from tiltyard.site.models import Account, Phase, Recorded, Staff
from tiltyard.site.tournaments.judges import judges
from tiltyard.site.web.members import administrators


class Rights(NamedTuple):
    """What one member may do with one recorded game."""

    judges: bool = False
    """Whether they can correct the game as its staff, and decide a dispute about it."""
    edits: bool = False
    deletes: bool = False
    disputes: bool = False
    stands_aside: bool = False
    """Whether they would judge it, but played in it while somebody else can."""


def rights(member: Account | None, row: Recorded) -> Rights:
    if member is None:
        return Rights()
    event = row.tournament
    in_charge = member.is_administrator or member.pk in _staff(row.tournament_id)
    aside = in_charge and must_stand_aside(member, row, row.tournament_id)
    is_judge, own = in_charge and not aside, is_recorders(member, row)
    under_way = event is None or (event.phase == Phase.RUNNING and event.players_report)
    edits = is_judge or (own and under_way)
    # At a table the staff may have changed it, and later games can keep its recorder from changing it back.
    can_mend = is_judge or (edits and (event is None or row.revision <= 1))
    return Rights(
        judges=is_judge,
        edits=edits,
        deletes=is_judge or (own and event is None and not row.disputed),
        disputes=member.pk in row.members and member.pk not in row.heard and not can_mend,
        stands_aside=aside,
    )


def is_recorders(member: Account, row: Recorded) -> bool:
    """Whether this member recorded the game, and no decision has taken it out of their hands."""
    return row.by_id == member.pk and not row.ruled


def must_stand_aside(member: Account, row: Recorded, tournament: int | None) -> bool:
    """Whether this member of the staff has to leave a disputed or decided game to somebody else."""
    if not (row.disputed or row.ruled) or member.pk not in row.members:
        return False
    return bool(judges(_staff(tournament), row.members))


def refusal_for(may: Rights) -> Refusal:
    return Refusal("access.stake") if may.stands_aside else Refusal("access.game")


def called_to_decide(row: Recorded) -> list[int]:
    """The accounts that are asked to decide a dispute. If all who could have played, they still must."""
    staff = _staff(row.tournament_id)
    return judges(staff, row.members) or sorted(staff) or administrators()


def is_for_staff(row: Recorded) -> bool:
    """Whether a dispute goes to the staff of the game's tournament, and not to an administrator."""
    return not {*called_to_decide(row)}.isdisjoint(_staff(row.tournament_id))


def _staff(tournament: int | None) -> list[int]:
    return list(Staff.objects.filter(tournament=tournament or 0).values_list("account", flat=True))


def let_stand(row: Recorded) -> None:
    """Decide the dispute on a locked row, which is then to be saved."""
    row.heard = sorted({*row.heard, *row.disputers})
    row.disputed, row.ruled = False, True


def mark_corrected(judge: Account, row: Recorded) -> None:
    """Note a judge's correction on a locked row, which is then to be saved.

    It decides any dispute, and the recorder cannot reverse it. A judge who only mends an undisputed
    game that they recorded or played in makes no ruling.
    """
    if row.disputed or row.ruled or judge.pk not in (*row.members, row.by_id):
        row.heard = []  # what they objected to earlier was other scores
        let_stand(row)
