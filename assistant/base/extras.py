"""Libraries that are installed only on request."""

from collections.abc import Iterator
from contextlib import contextmanager

from assistant.base.errors import AssistantError


@contextmanager
def needs_extra(name: str) -> Iterator[None]:
    """Around the imports of an extra's libraries."""
    try:
        yield
    except ModuleNotFoundError as error:
        remedy = f"In a clone, run script/setup --{name}, or pip install '.[{name}]'"
        raise AssistantError(f"This needs the library {error.name}. {remedy}") from error
