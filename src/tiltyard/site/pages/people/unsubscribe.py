"""The page that the link at the foot of a mail leads to, which switches that mail off."""

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.csrf import csrf_exempt

from tiltyard.core.refusal import Refusal
from tiltyard.site.mail.outbox import TOPICS, UNSUBSCRIBING, Topic
from tiltyard.site.models import Account
from tiltyard.site.web.rendering import page
from tiltyard.words.translation import _


@csrf_exempt  # the signed link is the proof, and a mail program's one-click POST (RFC 8058) has no other
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    try:
        account, _dash, topic = signing.Signer(salt=UNSUBSCRIBING).unsign(token).partition("-")
    except signing.BadSignature:
        raise Refusal("screen.unknown") from None
    reader = get_object_or_404(Account, pk=account, is_active=True)
    if request.method == "POST":
        reader.muted = sorted({*reader.muted, *(TOPICS if "all" in request.POST else [topic])})
        reader.save(update_fields=["muted"])
    context = {
        "topic": _(TOPICS[Topic(topic)]),
        "done": topic in reader.muted,
        "all": set(TOPICS) <= set(reader.muted),
    }
    return page(request, "people/unsubscribe.html", context)
