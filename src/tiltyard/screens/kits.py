"""Each format's kit, by the name that a record gives the format."""

from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.formats.brackets.screens.kits import KNOCKOUT, TABLES
from tiltyard.formats.groups.rules.cup import Cup
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.screens.kits import CUP, ROUND_ROBIN
from tiltyard.formats.pyramid.rules.tournament import Pyramid
from tiltyard.formats.pyramid.screens.kit import PYRAMID
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.formats.swiss.screens.kit import SWISS
from tiltyard.screens.kit import Kit

KITS: dict[str, Kit] = {
    Swiss.name: SWISS,
    RoundRobin.name: ROUND_ROBIN,
    Cup.name: CUP,
    Knockout.name: KNOCKOUT,
    Tables.name: TABLES,
    Pyramid.name: PYRAMID,
}
