"""The HTTP API's root, and its operations on tournaments and ratings.

They write by the same path as pages.
"""

import re
from typing import Annotated, Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from ninja import NinjaAPI, Query, Status, Swagger, errors

from tiltyard.core.format import Role
from tiltyard.core.info import TournamentInfo
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.files.details import EventDetails, event_with
from tiltyard.formats.registry import REGISTRY
from tiltyard.screens.page import Request
from tiltyard.site import limits, models
from tiltyard.site.api import drafts, games, links, market, recorded, replies, tickets, timetable
from tiltyard.site.api.calls import (
    ANYONE,
    PAGE,
    Id,
    PageNumber,
    PersonalToken,
    caller,
    member_calling,
    paged,
    replying,
)
from tiltyard.site.api.formats import Asked, NewTournament
from tiltyard.site.api.lists import router as lists_router
from tiltyard.site.api.schemas import players_from
from tiltyard.site.games.ratings import lists
from tiltyard.site.models.online import control_from
from tiltyard.site.pages.tournaments import downloads, listing
from tiltyard.site.tournaments import creating, management
from tiltyard.site.tournaments.admission import check_again, hidden_for
from tiltyard.site.tournaments.appeals import own_cases, under_appeal
from tiltyard.site.tournaments.reports import own_games, reported_games
from tiltyard.site.tournaments.visit import Visit, visiting
from tiltyard.site.tournaments.writing import write
from tiltyard.site.web.audiences import SECRET
from tiltyard.site.web.errors import refused
from tiltyard.words.refusals import sentence

_SECRET = {
    "in": "query",
    "name": SECRET,
    "required": False,
    "schema": {"type": "string"},
    "description": "From the link of a tournament that is only for those who have it",
}


class Api(NinjaAPI):
    def get_openapi_schema(self, *args: Any, **kwargs: Any) -> Any:
        """Says where a token may be left out, and where a link's secret may be given."""
        schema = super().get_openapi_schema(*args, **kwargs)
        for address, operations in schema["paths"].items():
            if "get" in operations and not re.search("/me(/|$)|/quote$|/links$|/tickets$|/draft$", address):
                operations["get"]["security"] = [{}, {"PersonalToken": []}]
            for operation in operations.values() if re.search("/(tournaments|games|played)", address) else ():
                operation["parameters"] = [*operation.get("parameters", ()), _SECRET]
        return schema

    def get_openapi_operation_id(self, operation: Any) -> str:
        return str(operation.view_func.__name__)


api = Api(
    title="Tiltyard",
    version="1",
    description="Anybody can read what is public. "
    "To write, make a personal token under Settings, and press Authorize.",
    urls_namespace="api",
    auth=PersonalToken(),
    docs=Swagger({"validatorUrl": None, "defaultModelsExpandDepth": 0}),
)


api.add_router("/games", games.router)
api.add_router("/played", recorded.router)
api.add_router("", drafts.router)
api.add_router("", links.router)
api.add_router("", tickets.router)
api.add_router("", lists_router)
api.add_router("", market.router)
api.add_router("", timetable.router)
for own in dict.fromkeys(REGISTRY.parts("routes").values()):  # formats of one folder may share theirs
    api.add_router("", own)


@api.get("/me", response=replying(replies.Member), tags=["members"])
def me(request: HttpRequest) -> object:
    """Whose token this is."""
    return replies.Member(id=member_calling(request).pk, name=member_calling(request).name)


@api.get(
    "/tournaments", auth=ANYONE, response=replying(replies.Paged[replies.Tournament]), tags=["tournaments"]
)
def tournaments(
    request: HttpRequest,
    q: Annotated[str, Query(max_length=200)] = "",
    phase: models.Phase | None = None,
    title: Annotated[int | None, Query(ge=1, le=limits.MAX_ID)] = None,
    page: PageNumber = 1,
) -> object:
    """The tournaments, the newest first. Each word of `q` must be in the name, place, date or game."""
    found = listing.tournaments(hidden_for(request), q, phase, title).prefetch_related(None)
    return paged(found, page, lambda rows, first: [replies.Tournament.fields_of(row) for row in rows])


@api.post("/tournaments", response=replying(replies.Details, 201), tags=["tournaments"])
def create(request: HttpRequest, asked: NewTournament) -> object:
    """Create a tournament. It opens for registration."""
    member, now, new = member_calling(request), timezone.now(), asked.root
    event = event_with(
        TournamentInfo(), EventDetails(name=new.name, place=new.place, start_date=new.start_date)
    )
    record = creating.new_record(
        new.format, asked.first_settings(), event, players_from(new.players), new.seed, member, now
    )
    staff = creating.offices(new.organisers, new.arbiters)
    return Status(
        201,
        tournament(
            request,
            creating.create(
                member,
                record,
                new.upon(management.Options()),
                now,
                staff=staff,
                key=new.key,
                digest=new.digest(),
                audience=new.audience,
            ),
        ),
    )


@api.get("/tournaments/{id}", auth=ANYONE, response=replying(replies.Details), tags=["tournaments"])
def tournament(request: HttpRequest, id: Id) -> object:
    with visiting(id, None) as (live, _nobody):
        row, event = live.tournament, live.record.event
        check_again(request, row)
        staff = list(models.Account.objects.filter(pk__in=live.staff).order_by("id").values("id", "name"))
        announcements = row.announcements.select_related("author").order_by("-id")[:PAGE]
        return replies.Tournament.fields_of(row) | {
            **{
                name: getattr(row, name)
                for name in ("description", "open_entry", "players_report", "pairs", "limit", "market")
            },
            "clock": row.clock and control_from(row.clock)._asdict(),
            "sport": live.record.state.sport._asdict(),
            "place": event.place,
            "start_date": event.start_date,
            "round_dates": event.round_dates,
            "organisers": [one for one in staff if live.staff[one["id"]] is Role.ORGANISER],
            "arbiters": [one for one in staff if live.staff[one["id"]] is Role.ARBITER],
            "announcements": [
                {"id": a.pk, "at": a.at, "by": a.author.name, "text": a.text} for a in announcements
            ],
        }


@api.delete("/tournaments/{id}", response=replying(None, 204), tags=["tournaments"])
def delete(request: HttpRequest, id: Id) -> object:
    with visiting(id, member_calling(request)) as visit:
        management.delete(visit)
    return Status(204, None)


@api.post("/tournaments/{id}/actions", response=replying(replies.ActionResult), tags=["tournaments"])
def act(request: HttpRequest, id: Id, asked: Asked) -> object:
    """Anything that can be done on the tournament's pages. `action` says what."""
    ask = asked.root

    def read(visit: Visit) -> Request:
        if ask.only_in not in (None, visit.live.tournament.kind):
            raise Refusal("action.unknown")
        return Request(ask.read(visit))

    with visiting(id, member_calling(request)) as visit:
        try:
            change, _request, changed = write(visit, read, ask.key, digest=ask.digest())
        except TiltyardError as error:
            return refused(request, error, visit.live)
        notices = [
            replies.Problem(code=n.code, message=sentence(n, visit.live.record.roster))
            for n in change.notices
        ]
        step = change.step.number if change.step else None
        return replies.ActionResult(changed=changed, step=step, revision=visit.live.revision, notices=notices)


@api.get(
    "/tournaments/{id}/players", auth=ANYONE, response=replying(list[replies.Entrant]), tags=["tournaments"]
)
def players(request: HttpRequest, id: Id) -> object:
    """The tournament's players, in start order."""
    with visiting(id, None) as (live, _nobody):
        roster, still_in = live.record.roster, set(live.record.state.still_in())
        return [
            replies.Entrant(
                **replies.Named.fields_of(live, p),
                number=n,
                rating=roster[p].rating,
                club=roster[p].club,
                still_in=p in still_in,
            )
            for n, p in enumerate(live.record.state.entrants(), 1)
        ]


@api.get(
    "/tournaments/{id}/fixtures",
    auth=ANYONE,
    response=replying(list[replies.Fixture]),
    tags=["tournaments"],
)
def fixtures(
    request: HttpRequest, id: Id, round: Annotated[int | None, Query(ge=1, le=limits.MAX_ID)] = None
) -> object:
    """The fixtures.

    Those that wait to be played; or with `round`, all of that round's, with their results.
    """
    with visiting(id, caller(request)) as visit:
        live = visit.live
        reports = {w.row.key: w.row for w in (reported_games(live) if visit.is_staff else own_games(visit))}
        reports |= {c.row.key: c.row for c in (under_appeal(live) if visit.is_staff else own_cases(visit))}
        shown = (
            game
            for game in live.record.state.games()
            if (game.fixture.round == round if round else game.open)
        )
        here = dict(models.OnlineGame.objects.filter(game__tournament=id).values_list("game__key", "id"))
        return [
            replies.Fixture.of(live, g, reports.get(g.fixture.key), here.get(g.fixture.key)) for g in shown
        ]


@api.get(
    "/tournaments/{id}/standings",
    auth=ANYONE,
    response=replying(list[replies.SportStanding | replies.Standing]),
    tags=["tournaments"],
)
def standings(request: HttpRequest, id: Id) -> object:
    with visiting(id, None) as (live, _nobody):
        return [replies.Standing.of(live, row) for row in live.record.state.standings()]


@api.get(
    "/tournaments/{id}/history",
    auth=ANYONE,
    response=replying(replies.Paged[replies.Step]),
    tags=["tournaments"],
)
def history(request: HttpRequest, id: Id, page: PageNumber = 1) -> object:
    """The tournament's steps, the latest first."""
    with visiting(id, None) as (live, _nobody):
        record = live.record

        def show(steps: list[Any], first: int) -> list[replies.Step]:
            return [
                replies.Step(
                    step=s.number,
                    at=s.at,
                    by=s.by,
                    text=live.kit.describe(record, s),
                    undone=s.number in record.undone,
                )
                for s in steps
            ]

        return paged(record.steps[::-1], page, show)


@api.get("/tournaments/{id}/record", auth=ANYONE, response=replying(dict[str, Any]), tags=["tournaments"])
def record(request: HttpRequest, id: Id) -> object:
    """The file for the quick page or the command line. Only the staff's copy has more than the pages show."""
    return downloads.record_for(id, caller(request))


@api.get("/titles", auth=ANYONE, response=replying(list[replies.Title]), tags=["ratings"])
def titles(request: HttpRequest) -> object:
    return list(models.Title.objects.values())


@api.get(
    "/titles/{id}/ratings", auth=ANYONE, response=replying(replies.Paged[replies.Rating]), tags=["ratings"]
)
def ratings(request: HttpRequest, id: Id, page: PageNumber = 1) -> object:
    """The leaderboard. Ratings are not rounded."""
    if not models.Title.objects.filter(pk=id).exists():
        raise Http404

    def show(rows: list[Any], first: int) -> list[replies.Rating]:
        return [
            replies.Rating(
                rank=place,
                member=replies.Member(id=r.account_id, name=r.account.name),
                rating=r.value,
                games=r.games,
            )
            for place, r in lists.placed(rows, first)
        ]

    return paged(lists.leaderboard(id), page, show)


def _turned_down(request: HttpRequest, error: Any) -> HttpResponse:
    match error:
        case errors.ValidationError():
            first = error.errors[0]
            place = "/".join(str(part) for part in first["loc"] if part not in ("asked", "new"))
            error = Refusal("request.invalid", place=place[:200], cause=first["msg"][:600])
        case errors.AuthenticationError():
            error = Refusal("access.token")
        case errors.HttpError():
            error = Refusal("request.unreadable")
        case Http404():
            error = Refusal("screen.unknown")
    return refused(request, error)


for kind in (TiltyardError, errors.ValidationError, errors.HttpError, Http404):
    api.add_exception_handler(kind, _turned_down)
