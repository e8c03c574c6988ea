"""Lets an action ask for something to be said at a later time."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime, timedelta

from assistant.base.clock import Clock
from assistant.base.errors import AssistantError


@dataclass(frozen=True, eq=False)
class Announcement:
    text: str
    time: float  # seconds on the conversation's clock
    subject: str


_running: ContextVar[tuple[Clock, str, list[Announcement]]] = ContextVar("running")


def say_later(text: str, when: float | timedelta | datetime) -> None:
    """From inside an action: say this after that many seconds, or at that time. An undo of the action drops it."""
    if not (running := _running.get(None)):
        raise AssistantError("say_later works only while an action runs.")
    clock, subject, asked = running
    if isinstance(when, datetime):
        when = clock.seconds_at(when.astimezone().replace(tzinfo=None) if when.tzinfo else when) - clock.seconds()
    time = clock.seconds() + (when.total_seconds() if isinstance(when, timedelta) else float(when))
    asked.append(Announcement(str(text), time, subject))


@contextmanager
def collecting(clock: Clock, subject: str) -> Iterator[list[Announcement]]:
    """What the actions ask for meanwhile."""
    asked: list[Announcement] = []
    token = _running.set((clock, subject, asked))
    try:
        yield asked
    finally:
        _running.reset(token)
