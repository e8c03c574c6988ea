"""What "it" stands for."""

from typing import Generic, TypeVar

from assistant.base.clock import Clock
from assistant.dialog.manager import FOLLOW_UP_SECONDS

T = TypeVar("T")


class Topic(Generic[T]):
    """The thing that was last spoken of. It is forgotten when a request can no longer be followed up."""

    def __init__(self) -> None:
        self._thing: T | None = None
        self._since = 0.0

    def set(self, thing: T | None, clock: Clock) -> None:
        self._thing, self._since = thing, clock.seconds()

    def get(self, clock: Clock) -> T | None:
        return self._thing if clock.seconds() - self._since < FOLLOW_UP_SECONDS else None
