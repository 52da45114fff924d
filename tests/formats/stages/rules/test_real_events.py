import json

import tiltyard
from tests.formats.stages.events import enter, ranks
from tests.reference_data import each
from tiltyard.files.record.document import read_record, write_record
from tiltyard.formats.stages.rules.onward import qualification


def groups_played(event, **options):
    teams = [
        tiltyard.Player(name, group=group["name"]) for group in event["groups"] for name in group["teams"]
    ]
    chosen = {key: event[key] for key in ("sport", "ranking", "cycles")}
    tournament = tiltyard.new_stages(teams, together=True, **chosen, **options)
    for group in event["groups"]:
        for game in group["games"]:
            enter(tournament, *game)
    tables = [[(row.name, row.rank) for row in group.standings] for group in tournament.groups()]
    assert tables == [[(row["name"], row["rank"]) for row in group["table"]] for group in event["groups"]]
    return tournament


@each("sports/events/wc2022.json")
def test_the_world_cup_of_2022_from_its_groups_to_its_final_places(path):
    event = json.loads(path.read_text())
    bracket = " ".join("-".join(match) for match in event["bracket"])
    tournament = groups_played(event, advance=event["go_on"], bracket=bracket, third_place=True)
    for round_ in event["knockout"]:
        scheduled = [set(fixture.players) for fixture in tournament.fixtures()]
        for first, second, score in round_["games"]:
            assert {first, second} in scheduled
            enter(tournament, first, second, score, "knockout")

    assert (tournament.finished, tournament.winners()) == (True, ["Argentina"])
    assert sum(stage.games for stage in tournament.stages()) == 64
    assert ranks(tournament) == {row["name"]: row["rank"] for row in event["places"]}
    tournament.change_settings(by_record=True)
    assert ranks(tournament) == {row["name"]: row["rank_by_record"] for row in event["places"]}
    assert (
        read_record(write_record(tournament.record)).state.standings() == tournament.record.state.standings()
    )


@each("sports/events/euro*.json")
def test_the_best_of_a_place_go_on_in_the_published_order(path):
    event = json.loads(path.read_text())
    tournament = groups_played(event, advance=event["place"] - 1, best_next=4)
    state, published = tournament.record.state, [row["name"] for row in event["across"]]

    compared = qualification(state, state.stages[0]).compared[event["place"]]
    assert [state.roster[row.player].name for row in compared] == published
    still_in = {entrant.player.name for entrant in tournament.players() if entrant.still_in}
    assert (tournament.stage, still_in & set(published)) == (2, set(published[:4]))
