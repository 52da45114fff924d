"""The sentences that a format or a game brings for its own refusals and facts."""

from collections.abc import Callable, Iterator, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from tiltyard.core.format import Fact
from tiltyard.core.players import Roster
from tiltyard.core.record import Step
from tiltyard.formats.registry import REGISTRY
from tiltyard.games.registry import GAMES


class Vocabulary(NamedTuple):
    """One format's or game's own sentences."""

    refusals: Mapping[str, str]
    """The sentence for each code of a refusal or a notice, marked for translation."""
    describe: Callable[[Fact, Step, Roster], str] = lambda fact, step, roster: ""
    """A fact as a sentence for the history. It is empty for another format's fact."""
    parameters: Mapping[str, Callable[[Any], object]] = MappingProxyType({})
    """How the refusals' parameters of these names are shown."""
    replaced: Mapping[type[Fact], Callable[[Any, Any, Roster], str]] = MappingProxyType({})
    """For a kind of correction, a sentence that says what it replaced, from the fact and the state before."""


def vocabularies(*, in_use: bool) -> Iterator[Vocabulary]:
    """The vocabularies of the formats and games that are in use, or of the others.

    Each is loaded when reached.
    """
    for registry in (REGISTRY, GAMES):
        yield from (registry.load(name, "words") for name in registry if registry.in_use(name) == in_use)
