"""The guard that keeps a member of the staff from being the arbiter of their own online game.

Many actions can reach a game: a result, an undo, a pairing taken back, a withdrawal, a correction further
up a bracket. So the guard looks at what became of the games, and not at what was asked for.
"""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from tiltyard.core.clocks import DAY
from tiltyard.core.format import Action, RecordResult, Role
from tiltyard.core.refusal import Refusal
from tiltyard.site.models import Game, Move, OnlineGame
from tiltyard.site.tournaments.hooks import Deletion
from tiltyard.site.tournaments.visit import Decision, SiteAction, Visit

State = OnlineGame.State


class GameStatus(NamedTuple):
    """How a game stands in its tournament."""

    status: str
    result: str | None
    state: str
    under_way: bool
    """Whether somebody has moved, or the member has kept the first move waiting for more than a day."""
    declined: bool
    """Whether the member has declined their link to its player, which stops a game that is in play."""

    @property
    def guarded(self) -> bool:
        """Whether it is still the member's game. A void one is not, unless they stopped it themselves."""
        return self.state != State.VOID or (self.declined and self.status == Game.Status.OPEN)

    @property
    def begun(self) -> bool:
        """Whether the game has begun.

        Until then its pairing can be taken back, as after any mistake in a draw.
        """
        return self.under_way or self.result is not None or self.state not in (State.PLAYING, State.VOID)

    @property
    def outcome(self) -> tuple[str, str | None, bool]:
        return self.status, self.result, self.state == State.VOID


def own_games(visit: Visit) -> QuerySet[OnlineGame]:
    """The visitor's games in this tournament that are played on the site."""
    return OnlineGame.objects.filter(
        Q(first=visit.member) | Q(second=visit.member), game__tournament=visit.live.id
    )


def _statuses(visit: Visit) -> dict[str, GameStatus]:
    moved = Exists(Move.objects.filter(game=OuterRef("pk")))
    declined = visit.member.link_requests.filter(declined=True, entry__account=None)
    rows = own_games(visit).annotate(
        under_way=Q(moved) | Q(first=visit.member, created_at__lt=timezone.now() - DAY),
        declined=Exists(declined.filter(entry__seats__game=OuterRef("game"))),
    )
    columns = ("game__key", "game__status", "game__result", "state", "under_way", "declined")
    return {key: GameStatus(*status) for key, *status in rows.values_list(*columns)}


def guard_decision(visit: Visit, action: Action, decision: Decision) -> Decision:
    """The decision, with a check that it leaves alone the games of the member of staff who asks for it."""
    if visit.live.tournament.clock is None or not visit.is_staff or _any_player_may(visit, action):
        return decision
    if not (before := {key: was for key, was in _statuses(visit).items() if was.guarded}):
        return decision

    def check() -> None:
        touched, after = _touched(visit, decision), _statuses(visit)
        for key, was in before.items():
            now = after.get(key)  # None if somebody else has been put in the member's place
            if (was.begun or (now and now.begun)) and (
                not now or now.outcome != was.outcome or key in touched
            ):
                raise Refusal("access.own_game")

    return decision._replace(check=check)


def _any_player_may(visit: Visit, action: Action) -> bool:
    if isinstance(action, SiteAction):
        return Role.PLAYER in action.roles
    state = visit.live.record.state
    if visit.player is None or isinstance(action, RecordResult) or not state.may(Role.PLAYER, type(action)):
        return False
    return bool(state.is_own(action, visit.player))


def _touched(visit: Visit, decision: Decision) -> Collection[str]:
    """The games that may keep their results but count differently: for another account, or in their set."""
    record, step = visit.live.record, decision.change.step
    relinked = record.state.games(decision.relinked) if decision.links else []
    return {*(game.fixture.key for game in relinked), *((step and record.touched_by(step)) or ())}


def on_deletion(deletion: Deletion) -> None:
    """Refuse to delete a tournament in which the organiser has begun a game and not finished it."""
    if deletion.visit.member.is_administrator:
        return
    if any(game.state == State.PLAYING and game.under_way for game in _statuses(deletion.visit).values()):
        raise Refusal("access.own_game")
