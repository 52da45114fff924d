"""Links in Chromium: from the staff's screen to a champion, with one account."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.looks.axe import findings
from tests.site.test_journeys import creates, post_office, site, visitor  # noqa: F401


@pytest.mark.slow
def test_a_newcomer_joins_and_a_scorer_ends_the_tournament(visitor):  # noqa: F811
    olga, newcomer, scorer = visitor("Olga").sets_up(), visitor(), visitor()
    sent = []
    for phone in (newcomer, scorer):
        phone.page.on("request", lambda asked: sent.append(f"{asked.url} {asked.headers.get('referer')}"))
    creates(olga, "Walter 1500\nXenia 1400\nYuri 1300", rounds=1)
    olga.tap("Share").tap("Links for scorers and players").tap("Make the links").sees("Join link")
    joining, scoring = olga.link_for("join"), olga.link_for("scorer")

    newcomer.open(joining).sees("Give your name").fill(name="Zara").tap("Ask to join").sees("has gone to")
    olga.sees("1 request to join")
    assert findings(olga.page) == []
    links = olga.tap("Admit").sees("4 players").page.url
    newcomer.sees("You are in.")
    cards = PdfReader(BytesIO(olga.tap("Print the cards").sees("Zara").page.pdf(format="A4"))).pages
    assert (len(cards), cards[0].extract_text().count("Club night")) == (1, 4)

    olga.open(links).go("Rounds").tap("Pair round 1").sees("0 of 2 results in")
    newcomer.sees("Xenia").tap("I won").sees("It waits to be confirmed")
    scorer.open(scoring).sees("A player reports: Zara beat Xenia")
    assert (findings(scorer.page), findings(newcomer.page)) == ([], [])
    scorer.tap("1:0", ".to-score:has-text('Walter')").sees("Saved", "#messages")
    scorer.tap("½:½", ".to-score:has-text('Zara')").sees("The tournament is over")
    newcomer.sees("You finished in place 3 of 4")

    olga.open(links).tap("Revoke", "[data-kind=scorer]").sees("revoked")
    scorer.sees("has been revoked")
    assert not [line for line in sent for link in (joining, scoring) if link.partition("#")[2] in line]
