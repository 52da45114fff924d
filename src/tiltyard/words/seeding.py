"""The names of the ways to number the players at the start."""

from tiltyard.core.entries import Seeding
from tiltyard.words.translation import N_

SEEDINGS = {Seeding.RATING: N_("By rating"), Seeding.HAND: N_("As listed"), Seeding.LOT: N_("By lot")}
