"""A timer and an alarm, as they are stored and as they are spoken of."""

import math
from datetime import date, datetime, timedelta
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, NaiveDatetime

WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
REPEATS = {"daily": (0, 1, 2, 3, 4, 5, 6), "weekdays": (0, 1, 2, 3, 4), "weekends": (5, 6)}
_MONTHS = "January February March April May June July August September October November December"


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Timer(_Stored):
    """It counts seconds, so a change of the clocks does not move it."""

    length: int
    ends: float  # on the clock's seconds
    paused_at: float | None = None
    name: str | None = None

    def left(self, now: float) -> int:
        return max(0, math.ceil(round(self.ends - (now if self.paused_at is None else self.paused_at), 3)))


class Alarm(_Stored):
    """It goes by the local time. With words, it is a reminder."""

    time: NaiveDatetime
    days: tuple[Annotated[int, Field(ge=0, le=6)], ...] = ()  # of the week, on which it recurs
    name: str | None = None
    words: str | None = None

    @property
    def thing(self) -> str:
        return "reminder" if self.words else "alarm"

    def after(self, moment: datetime) -> "Alarm":
        """At its first time after that moment."""
        times = (datetime.combine(moment.date() + timedelta(days), self.time.time()) for days in range(8))
        fitting = (time for time in times if time > moment and (time.weekday() in self.days or not self.days))
        return self.model_copy(update={"time": next(fitting)})

    def when(self, today: date) -> str:
        if not self.days:
            return f"{say_time(self.time)} {say_day(self.time.date(), today)}"
        named = {REPEATS["daily"]: "every day", REPEATS["weekdays"]: "on weekdays", REPEATS["weekends"]: "at weekends"}
        return f"{say_time(self.time)} {named.get(self.days) or 'every ' + listed([WEEKDAYS[d] for d in self.days])}"


class Stored(_Stored):
    timers: dict[str, Timer] = {}
    alarms: dict[str, Alarm] = {}


def say_time(time: datetime) -> str:
    return f"{time.hour % 12 or 12}:{time.minute:02} {'AM' if time.hour < 12 else 'PM'}"


def say_date(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]}, {_MONTHS.split()[day.month - 1]} {day.day}"


def say_day(day: date, today: date) -> str:
    ahead = (day - today).days
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return near.get(ahead) or f"on {WEEKDAYS[day.weekday()] if 0 < ahead < 7 else say_date(day)}"


def listed(items: list[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]
