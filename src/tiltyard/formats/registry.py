"""The formats, by the name that a record file gives them."""

from tiltyard.core.format import Format
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.formats.groups.rules.cup import Cup
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.pyramid.rules.tournament import Pyramid
from tiltyard.formats.swiss.rules.tournament import Swiss

FORMATS: dict[str, type[Format]] = {
    Swiss.name: Swiss,
    RoundRobin.name: RoundRobin,
    Cup.name: Cup,
    Pyramid.name: Pyramid,
    Knockout.name: Knockout,
    Tables.name: Tables,
}
