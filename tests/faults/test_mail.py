"""The mail server is down, slow, or refuses one address, with two senders at work."""

import asyncio

import pytest

from tests.site.serving import PostOffice, until

pytestmark = pytest.mark.slow


class SlowPostOffice(PostOffice):
    stalling = None
    stalled = False

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        while address == self.stalling:
            self.stalled = True
            await asyncio.sleep(0.05)
        return await super().handle_RCPT(server, session, envelope, address, options)

    def news(self, member):
        mails = [
            mail for mail in self.received if mail["To"] == member.email and "announces" in mail["Subject"]
        ]
        return [next(word for word in mail.get_content().split() if word[0] == "#") for mail in mails]


def test_other_mail_flows_and_the_rest_follows_in_order(rigs):
    office = SlowPostOffice()
    rig = rigs("postgres", EMAIL_URL=office.url)
    organiser, *readers = rig.members(5)
    slow, refused, *others = readers
    server, _second = [server.ready() for server in (rig.server(), rig.server(rig.folder / "second"))]
    swiss, _boards = server.swiss(organiser, 4, readers)
    news = []

    def announce():
        news.append(f"#{len(news)}")
        server.acts(organiser, swiss, "announce", text=news[-1])

    def have_all(members):
        return all(office.news(member) == news for member in members)

    announce()
    announce()
    until(lambda: rig.sql("SELECT count(DISTINCT \"to\") FROM site_mail WHERE error <> ''") == [(4,)])
    office.refusing[refused.email] = "451 Try later"
    with office:
        rig.days_ahead(10 / 24 / 60)
        until(lambda: have_all([slow, *others]))

        office.stalling = slow.email
        announce()
        until(lambda: office.stalled)
        announce()  # is answered meanwhile
        until(lambda: have_all(others))
        assert (office.news(slow), office.news(refused)) == (news[:2], [])

        office.stalling = None
        office.refusing.clear()
        until(lambda: have_all([slow]))
        rig.days_ahead(50 / 24 / 60)
        until(lambda: have_all(readers))
    ids = [mail["Message-ID"] for mail in office.received]
    assert len(ids) == len(set(ids))
    rig.ends_clean()
