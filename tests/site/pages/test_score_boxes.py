"""Score boxes on the site, as a browser without scripts sends them."""

from tests.site.club import text_of


def test_a_refused_report_comes_back_in_its_boxes_and_can_be_sent_again(olga, anna, ben):
    event = olga.creates(sport="badminton").joined_by(anna, ben).pair()
    key = event.game_of(anna).fixture.key
    assert "Round 1, court 1: you play Ben." in anna.sees(event.home)
    assert "I won" not in anna.sees(event.home)

    address = f"{event.home}do/report/?fixture={key}"
    refused = anna.post(address, set_1="15", set_2="21-20")
    assert "Set 2 cannot end 21" in text_of(refused)
    assert 'name="set_2" value="21-20"' in refused.content.decode()

    assert anna.post(address, set_1="15", set_2="29").status_code == 302
    assert "2–0 (21–15, 30–29)" in ben.sees(event.home)
    assert olga.post(f"{event.home}do/result/?fixture={key}", set_1="-15", set_2="-3").status_code == 302
    assert event.game_of(anna).result == "15-21 3-21"
