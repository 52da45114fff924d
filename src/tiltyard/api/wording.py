"""Giving a refusal its sentence on the way out, so that `str()` of any of our errors can be shown."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from tiltyard.core.refusal import Refusal
from tiltyard.words.refusals import sentence

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


def worded(call: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    """Give a function's refusals their sentences. They name the players of its first argument."""

    @wraps(call)
    def with_words(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        try:
            return call(*args, **kwargs)
        except Refusal as refusal:
            if refusal.args == (refusal.code,):
                record = getattr(args[0], "record", None) if args else None
                refusal.args = (sentence(refusal, record.roster if record else {}),)
            raise

    return with_words
