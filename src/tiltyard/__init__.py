"""Tournaments for clubs and game communities. `tiltyard.api` lists the whole public API."""

__version__ = "0.1.0"

TYPE_CHECKING = False  # not from `typing`, which `tiltyard-pair` imports once it has stopped the collector

if TYPE_CHECKING:
    from tiltyard.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """Import on first use, so that `tiltyard-pair` starts without any of it."""
        from importlib import import_module

        api = import_module("tiltyard.api")
        if name != "__all__" and name not in api.__all__:
            raise AttributeError(f"module 'tiltyard' has no attribute {name!r}")
        return getattr(api, name)
