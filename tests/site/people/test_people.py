"""Accounts, from signing up to deletion."""

import pytest
from django.conf import settings as site_settings

from tests.site.club import PASSWORD, Person, ratings, text_of
from tests.site.serving import link_in
from tiltyard.site.mail.sending import send_due
from tiltyard.site.models import Account, Entry, Mail, Step, Token
from tiltyard.site.upkeep import starting


def sign_up(person, name="Zoë", email="Zoe@private.example", password=PASSWORD, **more):
    return person.post("/account/signup/", name=name, email=email, password1=password, **more)


def log_in(email, password=PASSWORD):
    person = Person()
    person.answer = person.post("/account/login/", login=email, password=password)
    return person


def proves_it(person):
    person.post("/account/reauthenticate/", password=PASSWORD)
    return person


def is_in(person):
    return person.get("/waiting/").status_code == 200


def path_in(body):
    return link_in(body).removeprefix(site_settings.PUBLIC_URL)


def test_without_smtp_signing_up_works_at_once(stranger):
    sign_up(stranger, time_zone="Africa/Nairobi")
    assert (is_in(stranger), Account.objects.get(name="Zoë").time_zone) == (True, "Africa/Nairobi")
    assert stranger.get("/admin/mailbox/").status_code == 403


def test_with_smtp_the_address_must_be_confirmed(stranger, admin, post_office):
    sign_up(stranger)
    assert not is_in(stranger)
    assert not is_in(log_in("zoe@private.example"))
    with post_office:
        assert send_due() == 2
    link = path_in(post_office.received[0])
    assert "for the account of Zoë" in stranger.sees(link)
    stranger.post(link)
    assert is_in(stranger)
    assert "Confirm your address" not in admin.sees("/admin/mailbox/")


def test_signing_up_does_not_tell_whose_address_is_known(stranger, anna, post_office):
    assert sign_up(stranger, email=anna.email)["Location"] == sign_up(Person())["Location"]
    assert anna.mail() == ["Tiltyard: You have an account already"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " oLGA "}, "Another member has this name."),
        ({"name": "zoe@private.example"}, "holds an e-mail address"),
        ({"name": "..."}, "needs a letter or a digit"),
        ({"name": "Z" * 61}, "at most 60 characters"),
        ({"name": "Z\x1b[31m"}, "control character"),
        ({"email": "zoe"}, "cannot be read"),
        ({"password": "password"}, "too common"),
    ],
)
def test_a_bad_sign_up_says_why_and_keeps_the_rest(stranger, fields, cause):
    page = sign_up(stranger, **fields)
    assert cause in text_of(page)
    assert (fields.get("email", "Zoe@private.example").encode() in page.content, Account.objects.count()) == (
        True,
        1,
    )


def test_a_lost_password_is_reset_by_a_link_that_works_once(stranger, anna):
    stranger.client.post("/account/reset/", {"email": anna.email}, headers={"Host": "127.0.0.1:1"})
    link = path_in(Mail.objects.get(to=anna.email).body)
    form = stranger.get(link)["Location"]
    stranger.post(form, password1="another long way", password2="another long way")
    assert [is_in(log_in(anna.email, password)) for password in (PASSWORD, "another long way")] == [
        False,
        True,
    ]
    assert ("has been used" in Person().sees(link), is_in(anna)) == (True, False)


@pytest.mark.slow
def test_guessing_is_stopped_for_one_account_but_not_for_the_club(anna, ben):
    for _guess in range(5):
        log_in(anna.email, "a wrong guess")
    assert "Too many tries have failed" in text_of(log_in(anna.email).answer)
    assert all(is_in(log_in(ben.email)) for _member in range(40))


def test_an_address_changes_once_the_new_one_is_confirmed(anna):
    proves_it(anna).post("/account/email/", action_add="", email="new@private.example")
    assert "new@private.example is not confirmed yet" in anna.sees("/account/email/")
    anna.post(path_in(Mail.objects.get(to="new@private.example").body))
    assert Account.objects.get(name="Anna").email == "new@private.example"


def test_the_profile_shows_what_the_settings_say(duel, olga, stranger):
    assert "Olga" in stranger.sees(f"{duel.home}about/")
    page = olga.post("/account/", name="Olga K", aliases="Lichess: olga\nno colon")
    assert ("Write line 2 as" in text_of(page), b"no colon" in page.content) == (True, True)
    olga.post(
        "/account/",
        name="Olga K",
        club="Riverside",
        aliases="https://chess.example : olga\n\nFedi: @olga@chess.example",
    )
    assert "On other sites chess.example olga Fedi @olga@chess.example" in stranger.sees(
        f"/members/{olga.account.pk}/"
    )
    assert "Olga K" in stranger.sees(f"{duel.home}about/")


def test_times_are_in_the_members_zone(duel, olga, anna, time_machine):
    time_machine.move_to("2027-01-05 12:00Z", tick=False)
    olga.does(duel, "announce", text="Lunch")
    anna.post("/account/", name="Anna", time_zone="Asia/Dhaka")
    assert (
        "5 Jan 2027, 18:00" in anna.sees(duel.home),
        b'data-zone="Asia/Dhaka"' in anna.get("/").content,
    ) == (True, True)


def test_a_token_is_shown_once_stored_hashed_and_revocable(anna):
    page = anna.get(anna.post("/account/tokens/", label="Board")["Location"]).content.decode()
    assert "You have a token for this already" in text_of(anna.post("/account/tokens/", label="board"))
    anna.token = page.partition('id="secret">')[2].partition("<")[0]
    assert anna.api("/me").json() == {"id": anna.account.pk, "name": "Anna"}
    assert anna.token not in f"{list(Token.objects.values())} {anna.sees('/account/tokens/')}"
    Person("Carla").post("/account/tokens/", revoke=(token := Token.objects.get(label="Board").pk))
    assert anna.api("/me").status_code == 200
    anna.post("/account/tokens/", revoke=token)
    assert anna.api("/me").json()["code"] == "access.token"


def test_a_deleted_account_leaves_its_results_and_nothing_else(duel, olga, anna, ben, stranger):
    olga.does(
        duel,
        "edit_player",
        player=duel.player("Anna"),
        name="Anna",
        club="Annaberg",
        birth_date="1990-01-02",
        fide_id="123",
    )
    anna.does(duel, "send", to=ben.account.pk, text="From Anna")
    for person in (ben, anna):
        person.does(duel, "report", fixture="1", result=duel.win_for(anna))
    olga.does(duel, "edit_event", name="Club night", chief_arbiter="anna", deputy_arbiters="Anna\nWalter")
    coming, running = (
        olga.creates().joined_by(anna, ben),
        olga.creates(players="W\nX\nY").joined_by(anna).play_round(),
    )
    pages = ["/", "/ratings/", f"/members/{ben.account.pk}/"]
    pages += [event.home + page for event in (duel, coming, running) for page in ("", "history/", "record/")]
    assert all("Anna" in stranger.sees(page) for page in pages)
    assert anna.get("/account/delete/")["Location"].startswith("/account/reauthenticate/")
    proves_it(log_in(anna.email)).post("/account/delete/", sure="on")
    assert [page for page in pages if "Anna" in stranger.sees(page)] == []
    assert "Anna" not in str([list(model.objects.values()) for model in (Account, Entry, Step)])
    assert f"Former member {anna.account.pk} wins" in stranger.sees(duel.home)
    assert (ratings()["Ben"], len(coming.record.state.entrants()), len(running.record.state.still_in())) == (
        (1784, 1),
        1,
        3,
    )
    assert (
        is_in(anna),
        anna.api("/me").status_code,
        anna.mail(),
        stranger.get(f"/members/{anna.account.pk}/").status_code,
    ) == (False, 401, [], 404)
    assert sign_up(stranger, "Anna", anna.email).status_code == 302


def test_a_tournament_whose_only_organiser_goes_passes_to_the_administrator(duel, olga, admin, stranger):
    proves_it(olga).post("/account/delete/", sure="on")
    assert (admin.mail(), "Organiser Admin" in stranger.sees(f"{duel.home}about/")) == (
        [f"Club night: Former member {olga.account.pk} has made you an organiser"],
        True,
    )


def test_the_link_creates_one_administrator_who_cannot_leave_the_site_without_any(stranger):
    link = starting.setup_link(anyway=False).removeprefix(site_settings.PUBLIC_URL)
    assert stranger.get("/setup/guess/").status_code == 404
    stranger.post(link, community="Our club", name="Ada", email="Ada@private.example", password=PASSWORD)
    assert "Administration" in stranger.sees("/admin/")
    assert (Person().get(link).status_code, starting.setup_link(anyway=False)) == (404, None)
    ada = Account.objects.get(name="Ada")
    proves_it(stranger)
    for address, fields in {
        "/admin/members/": {"member": ada.pk, "rights": "member"},
        "/account/delete/": {"sure": "on"},
    }.items():
        assert "needs an administrator" in text_of(stranger.post(address, **fields))
    assert starting.setup_link(anyway=True) not in (None, site_settings.PUBLIC_URL + link)
