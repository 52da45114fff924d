"""The formats that can serve as a stage."""

from collections.abc import Mapping
from typing import Any

from tiltyard.core.refusal import Refusal
from tiltyard.core.stage import StageRules
from tiltyard.formats.registry import REGISTRY

KINDS: Mapping[str, StageRules[Any]] = REGISTRY.parts("stage")
"""The rules of each as a stage, by the format's name."""


def kind_named(text: str) -> str:
    """The format that a stage's name, such as "groups", or the format's own name stands for."""
    for kind, rules in KINDS.items():
        if text.strip().lower() in (kind, rules.name):
            return kind
    raise Refusal(
        "settings.choice", text=text, setting="format", known=[rules.name for rules in KINDS.values()]
    )
