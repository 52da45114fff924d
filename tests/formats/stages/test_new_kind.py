"""A format that the stages have never heard of becomes one of them, by saying how in its registration."""

from copy import deepcopy

from tests.formats import king_of_the_hill as hill
from tests.formats.stages.events import play_stage, ranks, stages
from tiltyard.core.entries import Entered
from tiltyard.core.stage import StageRules
from tiltyard.files.record.document import read_record, write_record
from tiltyard.formats.registry import REGISTRY


class HillStage(StageRules):
    name, format = "hill", hill.Hill

    def opening(self, state, lineup, moment):
        return [Entered(lineup.players), hill.Started()]

    def copy(self, state):
        return deepcopy(state)

    def change(self, state, old, new, moment):
        return state.decide(hill.ChangeSettings(new), moment)

    def rounds(self, state):
        return len(state.entered) - 1

    games = rounds


STAGE = HillStage()


def test_another_format_can_be_a_stage(monkeypatch):
    monkeypatch.setattr(REGISTRY, "modules", {**REGISTRY.modules, "hill": hill.__name__})
    monkeypatch.setitem(hill.REGISTRATIONS, "hill", REGISTRY["hill"]._replace(stage=f"{__name__}:STAGE"))

    def second_wins(fixture):
        return "0-1"

    row = [{"format": "hill", "advance": 2, "draws_topple": True}, "knockout"]
    tournament = play_stage(play_stage(stages(4, None, stages=row), second_wins), second_wins)
    assert ranks(tournament) == {"P3": 1, "P4": 2, "P2": 3, "P1": 4}
    assert read_record(write_record(tournament.record)).state.winners() == [3]
