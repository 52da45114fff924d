"""Taking a deleted member out of the outbox."""

import re
from collections.abc import Collection
from datetime import datetime

from django.db.models import Q

from tiltyard.site.models import Account, Entry, Mail


def erase_mail(account: Account, addresses: Collection[str]) -> None:
    """Delete the mail to this member, and the mail that passes on their words."""
    Mail.objects.filter(Q(reader=account) | Q(writer=account) | Q(to__in=addresses)).delete()


def erase_names(names: Collection[str], new_name: str, tournaments: Collection[int], asked: datetime) -> None:
    """Replace a member's names in other members' mail. `asked` is when the deletion began."""
    news = Mail.objects.filter(Q(tournament__in=tournaments) | Q(tournament=None), is_news=True)
    # Nobody will ever read this, and it may call the member by a name that they have since changed.
    news.filter(state=Mail.State.KEPT, written_at__lt=asked).delete()
    mails = [
        mail
        for mail in news.exclude(state=Mail.State.SENT).select_for_update(no_key=True)
        if any(name in mail.subject or name in mail.body for name in names)
    ]
    if not mails:
        return
    # Links and longer names are matched first, and stay: deleting Ben leaves Ben Okoro as he is.
    others = {
        *Account.objects.values_list("name", flat=True),
        *(
            name
            for one in Entry.objects.filter(tournament__in=tournaments).values_list("details", flat=True)
            for name in one.get("people") or [one["name"]]
        ),
    }
    longer = {other for other in others if any(name in other for name in names)}
    whole_names = "|".join(map(re.escape, sorted({*names, *longer}, key=len, reverse=True)))
    pattern = re.compile(rf"https?://\S+|(?<!\w)(?:{whole_names})(?!\w)")
    for mail in mails:
        mail.subject, mail.body = (
            pattern.sub(lambda found: new_name if found[0] in names else found[0], text)
            for text in (mail.subject, mail.body)
        )
    Mail.objects.bulk_update(mails, ["subject", "body"], batch_size=200)
