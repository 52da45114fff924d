"""The webhooks' subscriber, which puts a write's events in the outbox in each webhook's shape."""

import json
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from itertools import groupby

from django.conf import settings
from django.urls import reverse

from tiltyard.core.record import Step
from tiltyard.site.models import Audience, Community, Delivery, Entry, Tournament, Webhook
from tiltyard.site.tournaments.hooks import Update
from tiltyard.site.tournaments.visit import Visit
from tiltyard.site.webhooks import discord
from tiltyard.site.webhooks.events import Event, events_of
from tiltyard.site.webhooks.signing import new_message_id
from tiltyard.words.translation import _, speaking

TEST = "webhook.test"

Message = tuple[str, object, Collection[int]]
"""A message's topic, its body, and the players whom it names."""


def queue_events(visit: Visit, step: Step | None, update: Update) -> None:
    tournament = visit.live.tournament
    webhooks = Webhook.objects.filter(active=True)
    if tournament.audience != Audience.ANYBODY:
        webhooks = webhooks.filter(private_too=True)
    events = list(events_of(step, update)) if webhooks else []
    for webhook in webhooks:
        wanted = [event for event in events if event.topic in webhook.topics]
        write = _for_discord if webhook.shape == Webhook.Shape.DISCORD else _for_program
        with speaking(webhook.language):
            Delivery.objects.bulk_create(
                Delivery(
                    webhook=webhook,
                    message_id=new_message_id(),
                    topic=topic,
                    body=_encoded(body),
                    tournament_id=tournament.pk,
                    players=sorted(players),
                    state=Delivery.State.WAITING,
                )
                for topic, body, players in write(tournament, wanted, update.now)
            )


def trial_body(webhook: Webhook, now: datetime) -> str:
    """The body of the test that an administrator can send."""
    site = {"name": Community.get().name, "url": f"{settings.PUBLIC_URL}/"}
    if webhook.shape == Webhook.Shape.DISCORD:
        with speaking(webhook.language):
            lines = [_("This is a test. News of the tournaments will appear here.")]
            return _encoded(discord.messages(site["name"], lines, site["url"])[0])
    return _encoded(_envelope(TEST, {"site": site}, now))


def erase_deliveries(entries: Sequence[Entry]) -> None:
    """Delete the messages that name these players and have not gone out, when their account is deleted."""
    players = {(entry.tournament_id, entry.player) for entry in entries}
    unsent = Delivery.objects.filter(tournament__in={tournament for tournament, _player in players})
    naming = [
        id_
        for id_, tournament, named in unsent.exclude(body="").values_list("id", "tournament", "players")
        if any((tournament, player) in players for player in named)
    ]
    Delivery.objects.filter(pk__in=naming).delete()


def _for_program(tournament: Tournament, events: list[Event], now: datetime) -> Iterator[Message]:
    about = {
        "id": tournament.pk,
        "name": tournament.name,
        "url": _address(tournament),
        "format": tournament.kind,
        "revision": tournament.revision,
    }
    for event in events:
        yield event.topic, _envelope(event.topic, {"tournament": about, **event.data}, now), event.players


def _for_discord(tournament: Tournament, events: list[Event], now: datetime) -> Iterator[Message]:
    """Events with the same heading share a message, as the forfeits after a withdrawal do."""
    for (topic, news), group in groupby(events, lambda event: (event.topic, event.heading())):
        alike = list(group)
        heading = _("{event}: {news}", event=(tournament.name or _("Tournament"))[:80], news=news[:200])
        lines = [line for event in alike for line in event.lines()]
        for body in discord.messages(heading, lines, _address(tournament)):
            yield topic, body, {player for event in alike for player in event.players}


def _address(tournament: Tournament) -> str:
    """The tournament's address, never with a secret."""
    return settings.PUBLIC_URL + reverse("tournament", args=[tournament.pk])


def _envelope(topic: str, data: object, now: datetime) -> dict[str, object]:
    return {"type": topic, "timestamp": now.isoformat(timespec="seconds"), "data": data}


def _encoded(body: object) -> str:
    return json.dumps(body, ensure_ascii=False, separators=(",", ":"))
