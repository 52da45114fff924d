"""Webhooks, from the administrator's form to a real receiver."""

import re
from contextlib import suppress
from datetime import timedelta

import pytest
import standardwebhooks
from django.utils import timezone

from tests.site.club import names, text_of
from tests.site.serving import until
from tests.site.tournaments.test_alerts import with_queue
from tests.site.webhooks.receiver import Receiver
from tiltyard.site import limits
from tiltyard.site.mail.attempts import GIVE_UP
from tiltyard.site.models import Delivery, Tournament, Webhook
from tiltyard.site.people.deleting import delete_account
from tiltyard.site.upkeep.tick import tick
from tiltyard.site.webhooks import discord, posting
from tiltyard.site.webhooks.events import TOPICS
from tiltyard.site.webhooks.sending import deliver_due

USUAL = {"shape": "json", "language": "en", "topics": list(TOPICS)}


@pytest.fixture
def receiver():
    with Receiver() as made:
        yield made


def add(admin, receiver, **fields):
    answer = admin.client.post("/admin/webhooks/", USUAL | {"address": receiver.address} | fields)
    assert answer.status_code == 302, text_of(answer)
    return answer["Location"]


def time_passes():
    Delivery.objects.update(due_at=timezone.now())


def test_a_program_hears_a_whole_tournament_and_the_published_library_accepts_it(admin, olga, receiver):
    secret = re.search(r"whsec_\S+", admin.sees(add(admin, receiver)))[0]
    event = olga.creates("Süd", players="Anna 2000\nBen 1900", rounds=1).pair()
    olga.does(event, "undo", step=event.record.version)
    event.pair()
    fixture = event.record.state.fixtures()[0]
    event.result(fixture.key, "1:0")
    event.result(fixture.key, "0:1")
    assert not receiver.received
    tick()
    heard = [standardwebhooks.Webhook(secret).verify(one.body, one.headers) for one in receiver.received]
    assert [one["type"] for one in heard] == [
        *("round.published", "games.cancelled", "round.published"),
        *("game.result", "tournament.finished") * 2,
    ]
    first, second = ({"player": p, "name": event.record.roster[p].name} for p in fixture.players)
    assert heard[2]["data"]["games"][0]["players"] == [first, second]
    assert heard[2]["data"]["tournament"]["name"] == "Süd"
    results = [(heard[n]["data"]["game"]["result"], heard[n]["data"]["corrected"]) for n in (3, 5)]
    assert results == [("1:0", False), ("0:1", True)]
    assert [heard[n]["data"]["winners"] for n in (4, 6)] == [[first], [second]]
    assert {one.path for one in receiver.received} == {"/hook?token=hush"}
    assert len({one.headers["webhook-id"] for one in receiver.received}) == len(heard)
    assert set(Delivery.objects.values_list("state", "body")) == {("sent", "")}
    assert "hush" not in admin.sees("/admin/webhooks/")


def test_only_the_chosen_events_are_sent_and_a_mere_report_is_none(admin, duel, anna, olga, receiver):
    add(admin, receiver, topics=["game.result", "tournament.cancelled"])
    anna.does(duel, "report", fixture=duel.game_of(anna).fixture.key, result="=")
    olga.does(duel, "undo", step=duel.record.version)
    duel.pair()
    olga.does(duel, "cancel")
    deliver_due()
    assert receiver.types == ["tournament.cancelled"]


def test_a_failure_is_tried_again_under_the_same_id_and_nothing_overtakes_it(admin, duel, receiver, caplog):
    page = add(admin, receiver)
    duel.play_out_round()
    receiver.answers = [(500, {}), (429, {"Retry-After": "600"})]
    assert (deliver_due(), deliver_due(), len(receiver.received)) == (0, 0, 1)
    assert "HTTP 500" in admin.sees(page)
    assert "Some messages did not arrive" in admin.sees("/admin/")
    time_passes()
    deliver_due()
    assert Delivery.objects.earliest("id").due_at > timezone.now() + timedelta(minutes=5)
    time_passes()
    assert deliver_due() == 2
    assert receiver.types == ["game.result"] * 3 + ["tournament.finished"]
    assert len({one.headers["webhook-id"] for one in receiver.received[:3]}) == 1
    assert "did not take" in caplog.text
    assert "hush" not in caplog.text


def test_a_refused_message_holds_up_no_other_and_can_be_sent_again(admin, duel, receiver):
    page = add(admin, receiver)
    duel.play_out_round()
    receiver.answers = [(400, {})]
    assert deliver_due() == 1
    admin.post(page, do="again")
    assert deliver_due() == 1
    assert receiver.types == ["game.result", "tournament.finished", "game.result"]


@pytest.mark.parametrize(("status", "attempts"), [(410, 0), (503, GIVE_UP - 1)])
def test_a_receiver_that_is_gone_is_switched_off(admin, duel, anna, ben, receiver, status, attempts):
    page = add(admin, receiver)
    duel.won_by(anna)
    Delivery.objects.update(attempts=attempts)
    receiver.answers = [(status, {})]
    deliver_due()
    duel.won_by(ben)
    assert list(Delivery.objects.values_list("state", flat=True)) == ["failed", "failed"]
    assert "is switched off" in admin.sees(page)


def test_the_test_says_how_it_went_and_follows_no_redirect(admin, receiver):
    page = add(admin, receiver)
    with Receiver() as elsewhere:
        receiver.answers = [(302, {"Location": elsewhere.address})]
        admin.post(page, do="test")
        assert "HTTP 302. Redirects are not followed" in admin.sees(page)
    assert not elsewhere.received
    admin.post(page, do="renew")
    admin.post(page, do="test")
    assert "The test arrived: HTTP 204" in admin.sees(page)
    old, new = receiver.received
    checker = standardwebhooks.Webhook(Webhook.objects.get().secret)
    assert checker.verify(new.body, new.headers)["type"] == "webhook.test"
    with pytest.raises(standardwebhooks.WebhookVerificationError):
        checker.verify(old.body, old.headers)
    admin.post(page, do="delete")
    assert admin.get(page).status_code == 404


def test_a_slow_receiver_holds_up_no_other(admin, duel, receiver):
    with Receiver() as slow:
        add(admin, slow)
        add(admin, receiver)
        slow.answers = [lambda request: until(lambda: len(receiver.received) == 2) and (204, {})]
        duel.play_out_round()
        assert deliver_due() == 4


def test_an_answer_that_trickles_is_cut_off(admin, receiver, monkeypatch):
    def trickle(request):
        with suppress(OSError):
            while not receiver.closing.wait(0.01):
                request.wfile.write(b"H")

    monkeypatch.setattr(posting, "PATIENCE_SECONDS", 0.1)
    receiver.answers = [trickle]
    page = add(admin, receiver)
    admin.post(page, do="test")
    assert "The test did not arrive: Timed out" in admin.sees(page)


def test_a_private_tournament_is_told_only_where_that_was_asked_for(admin, olga, duel, receiver):
    with Receiver() as trusted:
        add(admin, receiver)
        add(admin, trusted, private_too="on")
        duel.play_out_round()
        olga.does(duel, "audience", audience="members")  # while its messages wait
        hidden = olga.creates(players=names(2), audience="link").pair()
        deliver_due()
    assert receiver.types == []
    assert trusted.types == ["game.result", "tournament.finished", "round.published"]
    assert Tournament.objects.get(pk=hidden.id).secret.encode() not in trusted.received[-1].body


def test_a_deleted_members_name_does_not_go_out(admin, olga, duel, anna, receiver):
    add(admin, receiver)
    duel.play_out_round()
    olga.creates(players=names(2)).pair()
    delete_account(anna.account)
    deliver_due()
    assert receiver.types == ["round.published"]


def test_discord_gets_names_as_text(admin, olga, receiver, settings):
    add(admin, receiver, shape="discord", topics=["game.result"])
    event = olga.creates("# Cup", players="@everyone\n[a](b) *c*", rounds=2)
    event.pair().result(event.record.state.fixtures()[0].key, "=")
    deliver_due()
    (message,) = (one.json for one in receiver.received)
    heading, line, link = message["content"].split("\n")
    assert (heading, link) == (r"**\# Cup\: Result**", f"<{settings.PUBLIC_URL}{event.home}>")
    assert set(line.removesuffix(" drew").split(" and ")) == {
        r"\@everyone",
        r"\[a\]\(b\) \*c\*",
    }
    assert message["allowed_mentions"] == {"parse": []}


@pytest.mark.parametrize("line", ["Anna – Ben", "*" * 900, "🏓" * 900])
@pytest.mark.parametrize("count", [1, 200, 3000])
def test_discords_limit_is_kept_and_every_line_is_shown_or_counted(line, count):
    texts = [one["content"] for one in discord.messages("_" * 500, [line] * count, "http://localhost/t/1/")]
    assert len(texts) <= discord.MOST_MESSAGES
    assert max(len(text.encode("utf-16-le")) for text in texts) <= 2 * 2000
    left = re.search(r"And (\d+) more", texts[-1])
    assert sum(text.count("\n") for text in texts) - 1 + (int(left[1]) - 1 if left else 0) == count


def test_the_form_refuses_what_cannot_be_sent(admin, receiver, monkeypatch):
    def told(**fields):
        return text_of(admin.client.post("/admin/webhooks/", USUAL | {"address": receiver.address} | fields))

    for address in ("hook", "ftp://localhost/", "http://", "http://localhost:x/", "http://a:b@localhost/"):
        assert "Give the whole address" in told(address=address)
    assert "Tick at least one event" in told(topics=[])
    add(admin, receiver)
    assert "has this address already" in told()
    monkeypatch.setattr(limits, "MAX_WEBHOOKS", 1)
    assert "Delete one first" in told(address=f"{receiver.address}2")
    assert Webhook.objects.count() == 1


def test_a_call_names_the_court(admin, olga, receiver):
    with Receiver() as channel:
        add(admin, receiver, topics=["game.called"])
        add(admin, channel, topics=["game.called"], shape="discord")
        event = with_queue(olga.creates(players=names(4)), "Centre").pair()
        first = event.record.overview().games[0].fixture
        event.result(first.key, "1:0")
        deliver_due()
    games = [one.json["data"]["game"] for one in receiver.received]
    assert [(game["court"], game["key"] == first.key) for game in games] == [
        ("Centre", True),
        ("Centre", False),
    ]
    assert "Now playing**\nCentre · Guest A" in channel.received[0].json["content"]


def test_a_draft_is_not_told_until_it_is_published(admin, olga, receiver):
    add(admin, receiver)
    event = olga.creates(players=names(4))
    assert olga.asks(event, "draft").json()["changed"]
    assert not Delivery.objects.exists()
    assert olga.asks(event, "publish").json()["changed"]
    deliver_due()
    assert receiver.types == ["round.published"]
