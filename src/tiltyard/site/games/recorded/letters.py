"""What the players of a recorded game are mailed."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from django.urls import reverse

from tiltyard.site.games.recorded.scoresheets import Scoresheet
from tiltyard.site.mail.outbox import Letter, Topic, post
from tiltyard.site.models import Recorded
from tiltyard.words.figures import scored
from tiltyard.words.translation import N_, _

RECORDED = N_("{name} has recorded your game of {title}")
CHANGED = N_("{name} has changed your game of {title}")
DELETED = N_("{name} has deleted your game of {title}")
DELETED_OWN = N_("{name} has deleted a game of {title} that they played in")
ATTACHED = N_("{name} has made your game of {title} count for a tournament")
DETACHED = N_("{name} has taken your game of {title} out of its tournament")
DISPUTED = N_("{name} disputes a game of {title}")
TO_DECIDE = N_("A disputed game of {title} to decide")
UPHELD = N_("{name} has decided that your game of {title} stands")


class News(NamedTuple):
    """Something that happened to a recorded game, for its players to be told."""

    subject: str
    row: Recorded
    sheet: Scoresheet
    others: Iterable[int] = ()
    """Who is told beside its players."""
    comment: str = ""
    judges: Collection[int] = ()
    """Who is asked to decide a dispute. Nobody else is sent its comment."""
    overseers: Collection[int] = ()
    """The administrators who are told that one of its players has deleted it."""
    tournament: int | None = None
    """The tournament in whose history they can undo that."""


def tell(name: str, own: int | None, news: Sequence[News]) -> None:
    """Mail the news of what a member did, to everybody but that member."""
    post(
        Topic.RESULTS,
        [
            (account, one.row.tournament_id, partial(_letter, name, one, account))
            for one in news
            for account in sorted({*one.sheet.accounts, *one.others, *one.judges, *one.overseers} - {own})
        ],
        own if any(one.comment for one in news) else None,
    )


def _letter(name: str, news: News, reader: int) -> Letter:
    wording = TO_DECIDE if reader in news.judges and news.subject != DISPUTED else news.subject
    subject = _(DELETED_OWN if reader in news.overseers else wording, name=name, title=news.sheet.title.name)
    scores = "\n".join(
        _("{place}. {name}: {score}", place=place, name=line.name, score=scored(line.score))
        for place, line in news.sheet.ranked()
    )
    comment = news.comment if reader in news.judges else ""
    body = "\n\n".join(part for part in (subject, scores, comment, _advice(news, reader)) if part)
    return Letter(subject, body, _link(news, reader))


def _link(news: News, reader: int) -> str:
    if reader in news.overseers:
        return reverse("screen", args=[news.tournament, "history"])
    return reverse("nights") if news.row.hidden else reverse("played", args=[news.row.pk])


def _advice(news: News, reader: int) -> str:
    if reader in news.judges:
        return _("Please decide on its page: correct the game, delete it, or let it stand.")
    if reader in news.overseers:
        return _("Somebody else had recorded it. You can undo this on the tournament's History screen.")
    if news.row.disputed:
        return "" if news.row.counts else _("It counts for no rating until the dispute has been decided.")
    if news.subject == CHANGED and reader in news.row.heard:
        return _("That decides your dispute.")
    if news.subject in (RECORDED, CHANGED) and reader in news.sheet.accounts:
        return _("If that is not right, dispute it on its page.")
    return ""
