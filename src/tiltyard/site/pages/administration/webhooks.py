"""The administrator's pages for webhooks: adding one, testing it, and what it did not take."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.contrib import messages
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone

from tiltyard.core.refusal import Refusal
from tiltyard.site import limits
from tiltyard.site.mail.attempts import start_again
from tiltyard.site.models import Delivery, Webhook
from tiltyard.site.web.rendering import page, paged, posted
from tiltyard.site.webhooks.events import TOPICS
from tiltyard.site.webhooks.messages import trial_body
from tiltyard.site.webhooks.posting import post
from tiltyard.site.webhooks.sending import switch_off
from tiltyard.site.webhooks.signing import new_message_id, new_secret
from tiltyard.words.translation import _, languages, ngettext, spoken


class WebhookForm(forms.ModelForm):  # type: ignore[type-arg]
    address = forms.CharField(max_length=limits.MAX_WEBHOOK_ADDRESS)
    topics = forms.MultipleChoiceField(choices=[(topic.value, "") for topic in TOPICS], required=False)
    language = forms.ChoiceField(choices=list(languages().items()))

    class Meta:
        model = Webhook
        fields = ["address", "shape", "topics", "private_too", "language"]

    def clean_address(self) -> str:
        address: str = self.cleaned_data["address"]
        if not _is_web_address(address):
            raise forms.ValidationError(
                _("Give the whole address, such as https://example.org/hook, with no user name or spaces.")
            )
        return address

    def clean_topics(self) -> list[str]:
        if not self.cleaned_data["topics"]:
            raise forms.ValidationError(_("Tick at least one event."))
        return list(self.cleaned_data["topics"])

    def clean(self) -> dict[str, Any] | None:
        others = Webhook.objects.exclude(pk=self.instance.pk)
        if others.count() >= limits.MAX_WEBHOOKS:
            raise forms.ValidationError(
                _("A site can have {limit} webhooks. Delete one first.", limit=limits.MAX_WEBHOOKS)
            )
        if others.filter(address=self.cleaned_data.get("address", "")).exists():
            self.add_error("address", _("Another webhook has this address already."))
        return super().clean()


def _is_web_address(address: str) -> bool:
    """Whether a request can be sent there. A host needs no dot, since it may be on the club's own network."""
    try:
        parts = urlsplit(address)
        plain = parts.hostname and parts.port != 0 and "@" not in parts.netloc
    except ValueError:
        return False
    printable = all("!" <= letter <= "~" for letter in address)
    return bool(plain) and printable and parts.scheme in ("http", "https")


def troubled() -> QuerySet[Delivery]:
    """The messages that were given up, or wait to be tried again."""
    return Delivery.objects.filter(Q(state=Delivery.State.FAILED) | ~Q(error=""))


def _host(webhook: Webhook) -> str:
    return urlsplit(webhook.address).netloc


def listing(request: HttpRequest) -> HttpResponse:
    form = WebhookForm(posted(request), initial={"topics": list(TOPICS), "language": spoken()})
    if form.is_valid():
        form.instance.secret = new_secret()
        messages.success(request, _("The webhook has been added. Send it a test."))
        return redirect("webhook", form.save().pk)
    trouble = dict(troubled().values_list("webhook").annotate(Count("id")))
    rows = [(one, _host(one), trouble.get(one.pk, 0)) for one in Webhook.objects.all()]
    return page(request, "administration/webhooks.html", {"form": form, "rows": rows, "topics": TOPICS})


def one(request: HttpRequest, webhook: int) -> HttpResponse:
    found = get_object_or_404(Webhook, pk=webhook)
    if "do" in request.POST:
        if (action := _ACTIONS.get(request.POST["do"])) is None:
            raise Refusal("action.unknown")
        action(request, found)
        return redirect("webhook", webhook) if found.pk else redirect("webhooks")
    form = WebhookForm(posted(request), instance=Webhook.objects.get(pk=webhook))
    if form.is_valid():
        form.save()
        if "shape" in form.changed_data:  # the new receiver could not read them
            found.deliveries.exclude(state=Delivery.State.SENT).delete()
        start_again(found.deliveries.filter(state=Delivery.State.WAITING))
        messages.success(request, _("Saved."))
        return redirect("webhook", webhook)
    failures = troubled().filter(webhook=found).select_related("tournament").defer("body").order_by("-id")
    context = {
        "webhook": found,
        "host": _host(found),
        "form": form,
        "topics": TOPICS,
        "counts": dict(found.deliveries.values_list("state").annotate(Count("id"))),
        "found": paged(request, failures),
    }
    response = page(request, "administration/webhook.html", context)
    response["Cache-Control"] = "private, no-store"  # it shows the secret
    return response


def _test(request: HttpRequest, webhook: Webhook) -> None:
    outcome = post(webhook, new_message_id(), trial_body(webhook, timezone.now()))
    if outcome.delivered:
        start_again(webhook.deliveries.filter(state=Delivery.State.WAITING))
        messages.success(request, _("The test arrived: {answer}.", answer=outcome.reason))
        return
    messages.error(request, _("The test did not arrive: {answer}.", answer=outcome.reason))
    if outcome.status and 300 <= outcome.status < 400:
        messages.error(request, _("Redirects are not followed. Give the address that this one leads to."))


def _send_again(request: HttpRequest, webhook: Webhook) -> None:
    Webhook.objects.filter(pk=webhook.pk).update(active=True)
    count = start_again(troubled().filter(webhook=webhook))
    told = ngettext("{count} message is being sent again.", "{count} messages are being sent again.", count)
    messages.success(request, told)


def _discard(request: HttpRequest, webhook: Webhook) -> None:
    count, _by_table = webhook.deliveries.exclude(state=Delivery.State.SENT).delete()
    told = ngettext("{count} message was discarded.", "{count} messages were discarded.", count)
    messages.success(request, told)


def _renew_secret(request: HttpRequest, webhook: Webhook) -> None:
    Webhook.objects.filter(pk=webhook.pk).update(secret=new_secret())
    messages.success(request, _("The webhook has a new secret. Give it to the receiver."))


_ACTIONS: dict[str, Callable[[HttpRequest, Webhook], object]] = {
    "test": _test,
    "again": _send_again,
    "discard": _discard,
    "renew": _renew_secret,
    "on": lambda request, webhook: Webhook.objects.filter(pk=webhook.pk).update(active=True),
    "off": lambda request, webhook: switch_off(webhook),
    "delete": lambda request, webhook: webhook.delete(),
}
