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
