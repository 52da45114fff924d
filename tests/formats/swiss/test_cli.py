"""A latecomer to a Swiss round, on the command line."""

import re


def test_entering_offers_the_command_that_pairs_them(shell):
    shell.start()
    shell("pair cup.json")
    shell("result cup.json 1 1-0")
    said = shell("enter cup.json 'Zoe Ito'")
    assert "Zoe Ito plays from round 2." in said
    command = re.search("“tiltyard (latecomer .*)”", said)[1]
    assert command == "latecomer cup.json 'Zoe Ito' Eva"
    assert "Board 3 was added to round 1: Eva – Zoe Ito. Eva no longer has the bye." in shell(command)
    assert "already has a game in round 1, on board 3" in shell.refused(command)
    assert "latecomer" not in shell("enter cup.json Yan")


def test_pairing_by_hand_is_looked_at_first_and_names_what_it_breaks(shell):
    shell.start(options="--first-board 11")
    shell("event cup.json --round-date '2027-01-09 10:00' --round-date 14:30")
    shell("board cup.json Eva 3")
    draft = shell.json("pair cup.json --board '#5' '#1' --bye '#2' --dry-run")
    assert (draft["round"], list(draft["boards"]), draft["boards"]["3"][0]) == (1, ["3", "11"], "Eva")
    assert "Start of the round: 9 Jan 2027, 10:00." in shell("pair cup.json --board '#5' '#1' --bye '#2'")
    shell("result cup.json 3 1-0 11 0-1")
    said = shell.refused("pair cup.json --board '#5' '#1'")
    assert "already met in round 1" in said
    assert "--anyway" in said
    assert "9 Jan 2027, 14:30" in shell("pair cup.json --board '#5' '#1' --anyway")
