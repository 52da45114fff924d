"""The administrator's Mailbox: links to pass on if there is no mail server, and its failures if there is."""

from django.conf import settings
from django.contrib import messages
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from tiltyard.core.players import folded
from tiltyard.site.mail.attempts import start_again
from tiltyard.site.mail.outbox import LINKS_LAST
from tiltyard.site.models import Mail
from tiltyard.site.web.rendering import fields_of, page, paged
from tiltyard.words.translation import ngettext


def held_up() -> QuerySet[Mail]:
    """The mail that the server has not taken for a reason that only the administrator can put right."""
    return _failures().filter(senders_fault=True) if settings.SMTP else Mail.objects.none()


def _of_use() -> QuerySet[Mail]:
    return Mail.objects.filter(Q(is_news=True) | Q(written_at__gt=timezone.now() - LINKS_LAST))


def _failures() -> QuerySet[Mail]:
    return _of_use().filter(state__in=(Mail.State.WAITING, Mail.State.FAILED)).exclude(error="")


def _to_pass_on() -> QuerySet[Mail]:
    return _of_use().filter(state=Mail.State.KEPT, is_news=False)


def mailbox(request: HttpRequest) -> HttpResponse:
    asked = fields_of(request)
    if request.method == "POST":
        chosen = _failures() if asked["mail"] == "all" else _failures().filter(pk=asked.needed("mail"))
        messages.success(request, _discard(chosen) if "discard" in asked else _send_again(chosen))
        return redirect(request.get_full_path())
    shown = _failures() if settings.SMTP else _to_pass_on()
    if typed := asked["q"].strip()[:200]:  # addresses are stored in lower case
        shown = shown.filter(Q(to__contains=typed.lower()) | Q(reader__folded_name__contains=folded(typed)))
    context = {
        "counts": dict(Mail.objects.values_list("state").annotate(Count("id"))),
        "asked": asked,
        "found": paged(request, shown.select_related("reader").order_by("-id")),
        "server_error": held_up().order_by("-id").values_list("error", flat=True).first(),
        "can_send_again": bool(settings.SMTP) and _failures().exists(),
        "ours": f"{settings.PUBLIC_URL}/",
    }
    return page(request, "administration/mailbox.html", context)


def _send_again(mails: QuerySet[Mail]) -> str:
    count = start_again(mails, senders_fault=False)
    return ngettext(
        "{count} mail is being sent again. If it fails, it will be listed here.",
        "{count} mails are being sent again. Any that fail will be listed here.",
        count,
    )


def _discard(mails: QuerySet[Mail]) -> str:
    count, _by_table = mails.delete()
    return ngettext("{count} mail was discarded.", "{count} mails were discarded.", count)
