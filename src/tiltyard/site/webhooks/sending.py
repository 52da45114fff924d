"""Sending the messages to webhooks. Each webhook gets its own in order, and waits for no other."""

import logging
import time
from contextlib import suppress
from http import HTTPStatus
from queue import Empty, SimpleQueue
from threading import Thread

from django.utils import timezone

from tiltyard.site.mail import attempts
from tiltyard.site.models import Audience, Delivery, Webhook
from tiltyard.site.webhooks.posting import Outcome, post

_REFUSALS = (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, HTTPStatus.UNPROCESSABLE_ENTITY)
"""The answers that are about one message. Trying it again would only hold up those behind it."""
_LOOK_SECONDS = 1

log = logging.getLogger(__name__)


def deliver_due(for_seconds: float = float("inf")) -> int:
    """Send the messages that are due, and return how many arrived. None is begun after `for_seconds`."""
    end, delivered, under_way = time.monotonic() + for_seconds, 0, 0
    answers: SimpleQueue[tuple[Delivery, Outcome]] = SimpleQueue()

    def attempt(delivery: Delivery) -> None:
        outcome = Outcome(None, "A fault in the site")
        try:
            outcome = post(delivery.webhook, delivery.message_id, delivery.body)
        finally:
            answers.put((delivery, outcome))

    while True:
        for delivery in filter(attempts.claim, _due() if time.monotonic() < end else ()):
            Thread(target=attempt, args=(delivery,), daemon=True).start()  # it needs no database
            under_way += 1
        if not under_way:
            return delivered
        with suppress(Empty):
            delivery, outcome = answers.get(timeout=_LOOK_SECONDS)
            under_way -= 1
            delivered += outcome.delivered
            _note(delivery, outcome)


def _due() -> list[Delivery]:
    """Each webhook's first message, if it is due. One that is under way is not."""
    firsts = map(_first_waiting, Webhook.objects.filter(active=True))
    return [first for first in firsts if first and first.due_at <= timezone.now()]


def _first_waiting(webhook: Webhook) -> Delivery | None:
    waiting = webhook.deliveries.filter(state=Delivery.State.WAITING).order_by("id")
    first = waiting.select_related("tournament").defer("tournament__move_lists").first()
    if first and not webhook.private_too and first.tournament.audience != Audience.ANYBODY:
        waiting.filter(tournament=first.tournament_id).delete()  # it has been made private since
        return _first_waiting(webhook)
    return first


def _note(delivery: Delivery, outcome: Outcome) -> None:
    if outcome.delivered:
        attempts.note_sent(delivery, players=[])
        return
    if outcome.status != HTTPStatus.TOO_MANY_REQUESTS:  # which a busy channel answers all day
        log.warning("Webhook %d did not take a message. Its page has the reason.", delivery.webhook_id)
    attempts.put_off(delivery, outcome.reason, final=outcome.status in _REFUSALS, pause=outcome.retry_after)
    if outcome.status == HTTPStatus.GONE or delivery.attempts >= attempts.GIVE_UP:
        switch_off(delivery.webhook)


def switch_off(webhook: Webhook) -> None:
    """Stop telling a webhook anything. What waited is given up, and can be sent again from its page."""
    Webhook.objects.filter(pk=webhook.pk).update(active=False)
    webhook.deliveries.filter(state=Delivery.State.WAITING).update(state=Delivery.State.FAILED)
