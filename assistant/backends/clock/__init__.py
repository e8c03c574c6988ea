"""Timers, alarms and reminders. It uses only the public names, so it can serve as a pattern."""

from assistant.backends.clock.desk_clock import DeskClock

__all__ = ["DeskClock"]
