"""Libraries that are installed only on request."""

from collections.abc import Iterator
from contextlib import contextmanager

from assistant.base.errors import AssistantError
from assistant.base.paths import APP


@contextmanager
def needs_extra(name: str) -> Iterator[None]:
    """Around the imports of an extra's libraries."""
    try:
        yield
    except ModuleNotFoundError as error:
        remedy = f"Run script/setup --{name} in a checkout, or: pip install '{APP}[{name}]'"
        raise AssistantError(f"This needs the library {error.name}. {remedy}") from error
