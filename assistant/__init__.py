"""An offline voice assistant that holds a real conversation. docs/api.md describes these names."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from assistant.api import *  # noqa: F403


def __getattr__(name: str) -> object:
    """Load the API on first use, so that the command can catch Ctrl-C before any library is imported."""
    if name == "__all__" or not name.startswith("_"):
        api = importlib.import_module("assistant.api")
        if name == "__all__" or name in api.__all__:
            return getattr(api, name)
    raise AttributeError(f"module 'assistant' has no attribute '{name}'")
