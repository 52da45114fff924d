"""The base of actions and facts, and what tells two values apart."""

from dataclasses import dataclass
from typing import NamedTuple, dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """The base of immutable values: a subclass is a dataclass that compares by its fields.

    Only the type checker holds it frozen. `@dataclass(frozen=True)` compiles six methods for each class, and
    a format has dozens of them: that was a tenth of a command's time.
    """

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or else one is worked out, slowly
        dataclass(cls, eq=False, repr=False)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


def differences(old: NamedTuple, new: NamedTuple) -> tuple[str, ...]:
    """The names of the fields in which two values differ."""
    return tuple(name for name, a, b in zip(old._fields, old, new, strict=True) if a != b)
