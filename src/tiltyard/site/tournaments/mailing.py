"""Writing mail about a tournament to some of the site's members."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from django.urls import reverse

from tiltyard.site.mail.outbox import Letter, Topic, post
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.visit import Visit
from tiltyard.words.translation import _

Words = Callable[[], str]
"""Writes a letter: a line for the subject, and after it any more of the body."""


def mail(
    live: Live,
    topic: Topic,
    accounts: Mapping[int, Words],
    page: str | None = "tournament",
    writer: int | None = None,
) -> None:
    """Mail each of these accounts, with a link to a page of the tournament.

    With no page, the link leads home.
    """

    def letter(words: Words) -> Letter:
        event, text = live.record.event.name or _("Tournament"), words()
        subject = _("{event}: {news}", event=event[:80], news=text.partition("\n")[0].removesuffix("."))
        return Letter(
            subject, f"{event}\n\n{text}", reverse(page, args=[live.id]) if page else reverse("home")
        )

    post(
        topic,
        [(account, live.id, partial(letter, words)) for account, words in sorted(accounts.items())],
        writer,
    )


def mail_others(
    visit: Visit, topic: Topic, accounts: Iterable[int], words: Words, page: str = "tournament"
) -> None:
    """Mail the same words to these accounts, except that of the member who acted."""
    own = visit.account.pk if visit.account else None
    # Announcements and rulings outlast their author's account. A message or a player's report does not.
    writer = own if topic is Topic.MESSAGES or (topic is Topic.RESULTS and visit.player) else None
    mail(visit.live, topic, {account: words for account in accounts if account != own}, page, writer)


def accounts_of(live: Live, players: Iterable[int]) -> list[int]:
    """The accounts of these players, and of both people of a pair."""
    return [live.links[person] for person in live.people(players) if person in live.links]
