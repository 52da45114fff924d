"""What the Mailbox shows, and what is left in the database after an account is deleted."""

from datetime import timedelta
from importlib import import_module
from pkgutil import iter_modules

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.utils import timezone

from tests.site.club import Board, Person, bao, short_game, title
from tests.site.people.test_people import log_in, proves_it
from tiltyard.site import migrations
from tiltyard.site.mail.sending import send_due
from tiltyard.site.models import Account, Game, Mail, Message
from tiltyard.site.people.deleting import delete_account

MAILBOX = "/admin/mailbox/"


def tables_holding(text):
    tables = {model.__name__: list(model.objects.values()) for model in apps.get_models()}
    tables["Session"] = [session.get_decoded() for session in Session.objects.all()]
    return [name for name, rows in tables.items() if text in str(rows).lower()]


def deletes_account(person):
    assert proves_it(person).post("/account/delete/", sure="on").status_code == 302


def disputes(event, person, opponent, comment):
    result = event.win_for(opponent)
    opponent.does(event, "report", fixture="1", result=result)
    person.does(event, "dispute", fixture="1", result=result, comment=comment)


def test_the_mailbox_shows_only_links_to_pass_on(duel, admin, anna, ben, stranger, time_machine):
    anna.does(duel, "send", to=ben.account.pk, text="Between us")
    stranger.post("/account/reset/", email="nobody@private.example")
    stranger.post("/account/signup/", name="Zoë", email="zoe@private.example", password1="a long way round")
    assert "There is nothing here." in admin.sees(MAILBOX)
    Person().post("/account/reset/", email=anna.email)
    proves_it(ben).post("/account/email/", action_add="", email="new@private.example")
    page = admin.sees(MAILBOX)
    assert ("Anna Tiltyard: Choose a new password" in page, "To: new@private.example" in page) == (True, True)
    assert (page.count("@"), page.count("/account/reset/"), page.count("/account/confirm/")) == (2, 1, 1)
    time_machine.move_to(timezone.now() + timedelta(days=3, minutes=1))
    assert "There is nothing here." in admin.sees(MAILBOX)


@pytest.mark.parametrize(
    "server", ["down", *(pytest.param(s, marks=pytest.mark.slow) for s in ("none", "up"))]
)
def test_no_table_keeps_a_deleted_members_name_address_or_words(server, request, olga, admin, ben):
    office = request.getfixturevalue("post_office") if server != "none" else None
    xenia = Person("Xenia")
    log_in(xenia.email)  # on another device
    event = olga.creates().joined_by(xenia, ben).pair()
    xenia.does(event, "send", to=ben.account.pk, text="A secret")
    xenia.does(event, "address", address="xenia@away.example")
    disputes(event, xenia, ben, "A secret comment")
    xenia.does(olga.creates(), "send", to=olga.account.pk, text="A secret from outside")
    xenia.changes(ben.records(title(), {"Ben": 3, "Xenia": 1}), "dispute", comment="A secret score")
    offer = xenia.post("/games/new/", title=bao().pk, opponent="Ben", side="first")
    board = Board(int(offer["Location"].split("/")[2]), xenia, ben)
    ben.does(board, "accept")
    board.moves(short_game(0)[0], message="A secret move")
    xenia.post("/account/", name="Xenia K")
    proves_it(xenia).post("/account/email/", action_add="", email="xenia@new.example")
    assert {"Mail", "Message", "Game", "Seat", "Move"} <= set(tables_holding("a secret"))
    assert {"Mail", "Session", "Entry", "Step", "Address"} <= set(tables_holding("xenia"))
    if server == "up":
        with office:
            send_due()
    deletes_account(xenia)
    assert (tables_holding("xenia"), tables_holding("a secret")) == ([], [])
    assert f"Ben wins: Former member {xenia.account.pk} resigned" in ben.mail()


def test_mail_that_waits_for_others_is_still_sent_under_no_name(post_office, olga, ben):
    namesake = Person("Ben Okoro")
    event = olga.creates().joined_by(ben, namesake).pair()
    olga.does(event, "announce", text="Ben Okoro and Ben play at the Bench: https://club.example/Ben/")
    deletes_account(ben)
    with post_office:
        send_due()
    former = f"Former member {ben.account.pk}"
    post_office.awaits(namesake.email, f"you play {former}")
    news = post_office.awaits(namesake.email, "announces").get_content()
    assert f"Ben Okoro and {former} play at the Bench: https://club.example/Ben/" in news


def test_the_upgrade_erases_what_earlier_deletions_left(post_office, olga, anna, ben):
    xenia = Person("Xenia")
    log_in(xenia.email)
    theirs, other = olga.creates().joined_by(xenia, ben).pair(), olga.creates("Other").joined_by(anna, ben)
    xenia.does(theirs, "send", to=ben.account.pk, text="A secret, sent")
    Mail.objects.filter(pk=Mail.objects.latest("id").pk).update(state="sent")
    disputes(theirs, xenia, ben, "A secret comment")
    Mail.objects.filter(pk=Mail.objects.latest("id").pk).update(state="kept")
    xenia.does(other, "send", to=olga.account.pk, text="A secret from outside")
    anna.does(other.pair(), "send", to=ben.account.pk, text="Good luck")
    # As the first release deleted an account, and as its mail is found by the upgrade.
    Message.objects.filter(sender=xenia.account).delete()
    Account.objects.filter(name="Xenia").update(is_active=False, seen_at=timezone.now())
    Mail.objects.update(is_news=False, reader=None, writer=None, tournament=None)

    (name,) = [one.name for one in iter_modules(migrations.__path__) if one.name.endswith("erase_old_mail")]
    upgrade = import_module(f"{migrations.__name__}.{name}")
    for operation in upgrade.Migration.operations:
        operation.code(apps, None)
    assert (tables_holding("a secret"), Game.objects.filter(objection="").count()) == ([], 1)
    assert {"Mail", "Session"}.isdisjoint(tables_holding("xenia"))
    waiting = Mail.objects.filter(state="waiting").order_by("id")
    assert list(waiting.values_list("tournament", "reader__name", "writer__name")) == [
        (other.id, "Anna", None),
        (other.id, "Ben", None),
        (other.id, "Ben", "Anna"),
    ]


def test_a_comment_is_erased_though_its_writer_has_declined_her_link_since(olga, anna, ben):
    event = olga.named().creates(players="Anna").joined_by(ben)
    olga.does(event, "link_namesakes")
    report = {"fixture": event.pair().game_of(ben).fixture.key, "result": event.win_for(ben)}
    ben.does(event, "report", **report)
    anna.does(event, "dispute", **report, comment="I was ill.")
    anna.does(event, "decline_link")
    delete_account(anna.account)
    assert Game.objects.get().objection == ""
