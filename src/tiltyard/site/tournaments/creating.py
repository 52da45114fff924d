"""Creating a tournament, from settings and names or from a file."""

import json
import secrets
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from django.db import transaction

from tiltyard.core.format import Enter, Role
from tiltyard.core.info import TournamentInfo
from tiltyard.core.players import Player
from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.core.sports.sport import CHESS
from tiltyard.files.options import OPTIONS, Place
from tiltyard.files.record.document import write_record
from tiltyard.files.record.shapes import written
from tiltyard.formats.registry import FORMATS
from tiltyard.site import limits
from tiltyard.site.models import Account, Audience, Community, Entry, Receipt, Staff, Step, Title, Tournament
from tiltyard.site.tournaments.entries import entry_rows
from tiltyard.site.tournaments.fit import check_fit
from tiltyard.site.tournaments.live import Live, step_rows
from tiltyard.site.tournaments.management import Options, tell_of_office
from tiltyard.site.tournaments.receipts import check_same_request, receipt_for
from tiltyard.site.tournaments.sync import sync_tables
from tiltyard.site.tournaments.visit import Visit
from tiltyard.site.web.audiences import new_secret
from tiltyard.site.web.members import member_named
from tiltyard.site.web.rate_limits import check_hourly
from tiltyard.site.web.user_text import check_no_addresses
from tiltyard.words.sports import Entrant, nouns


def may_create(account: Account) -> bool:
    return account.is_administrator or account.chosen_to_create or Community.get().anyone_creates


def new_seed() -> int:
    return secrets.randbelow(10**9)


def new_record(
    kind: str,
    settings: object,
    event: TournamentInfo,
    players: Sequence[Player],
    seed: int | None,
    by: Account,
    now: datetime,
) -> Record[Any]:
    if not event.name:
        raise Refusal("tournament.no_name")
    record = Record(FORMATS[kind], settings, new_seed() if seed is None else seed, event)
    record.act(Enter(tuple(players)), now, by.name)
    return record


def usual_sport(kind: str, title: int | None) -> dict[str, str]:
    """The option that gives a new tournament its title's sport. It is empty where that changes nothing."""
    sport = Title.objects.filter(pk=title or 0).values_list("sport", flat=True).first()
    takes_one = "sport" in OPTIONS[kind].offered(Place.HTTP)
    return {"sport": sport} if sport and sport != CHESS.name and takes_one else {}


def offices(organisers: Sequence[str], arbiters: Sequence[str]) -> dict[int, Role]:
    named = {Role.ARBITER: arbiters, Role.ORGANISER: organisers}
    return {member_named(name).pk: role for role, names in named.items() for name in names}


def create(
    creator: Account,
    record: Record[Any],
    options: Options,
    now: datetime,
    *,
    staff: Mapping[int, Role] | None = None,
    key: str | None = None,
    digest: str = "",
    uploaded: bool = False,
    audience: Audience = Audience.ANYBODY,
) -> int:
    """Store a new tournament, and return its id.

    The same key gives the same tournament again, and is refused with another `digest`.
    """
    if not may_create(creator):
        raise Refusal("access.create")
    if not all(0 < player <= limits.MAX_ID for player in record.roster):
        raise Refusal("upload.ids", limit=limits.MAX_ID)
    check_no_addresses(record.roster.values())
    if uploaded:
        write_record(record)  # refuses a TRF file that has become too large as a record
    options = options.in_format(record.kind.name)
    all_pairs = bool(record.roster) and all(player.people for player in record.roster.values())
    if (all_pairs and not record.kind.records_scores) or nouns(record.state.sport).entrant is Entrant.PAIR:
        options = options._replace(pairs=True)
    if uploaded and not creator.is_administrator:
        options = options._replace(rated=False)
    receipt, staff = receipt_for(creator, key and f"new {key}"), {**(staff or {}), creator.pk: Role.ORGANISER}
    with transaction.atomic():
        Account.objects.select_for_update(no_key=True).get(pk=creator.pk)  # a double tap waits for the first
        if earlier := creator.receipts.filter(key=receipt).first():
            check_same_request(earlier.digest, digest)
            return earlier.tournament_id
        check_hourly(creator.created.all(), limits.HOURLY_TOURNAMENTS, now, "created_at")
        tournament = Tournament.objects.create(
            kind=record.kind.name,
            seed=record.seed,
            settings=json.dumps(written(record.settings)),
            event=written(record.event),
            version=record.version,
            creator=creator,
            created_at=now,
            uploaded=uploaded,
            audience=audience,
            secret=new_secret(),
            move_lists=json.dumps(record.move_lists),
            **options._asdict(),
        )
        Receipt.objects.create(tournament=tournament, key=receipt, digest=digest, account=creator, at=now)
        Step.objects.bulk_create(step_rows(tournament.pk, record.steps, None if uploaded else creator))
        Entry.objects.bulk_create(entry_rows(tournament.pk, record.roster, 0))
        Staff.objects.bulk_create(
            Staff(tournament=tournament, account_id=a, role=role) for a, role in staff.items()
        )
        live = Live(tournament.pk)  # not the shared one, since this may yet be rolled back
        live.catch_up()
        check_fit(live)
        # A file's results stand on its uploader's word. Its games at tables are nobody's decision yet.
        sync_tables(live, None, now, staff=None if live.record.kind.records_scores else creator)
        for account, role in staff.items():
            tell_of_office(Visit(live, creator), account, role)
    return tournament.pk
