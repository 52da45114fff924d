from tests.formats.brackets.events import example
from tests.formats.groups.events import act
from tiltyard.core.format import Leave
from tiltyard.screens.kit import KITS


def test_a_withdrawal_is_told_to_the_table_and_to_the_staff():
    record = example(1)
    step = act(record, Leave(6)).step
    (bulletin,) = KITS["tables"].bulletins(record, step)
    assert (sorted(bulletin.players), bulletin.staff) == ([5, 6, 7, 8], True)
    assert bulletin.words() == "F withdrew."
