"""A timer and an alarm, as they are stored."""

import calendar
import math
from datetime import date, datetime, timedelta
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, NaiveDatetime

_SEARCHED_DAYS = 3660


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

    def after(self, action: str, now: float) -> Self:
        """A pause, a resume or a restart."""
        if action == "restart":
            return self.model_copy(update={"ends": now + self.length, "paused_at": None})
        if action == "pause":
            return self if self.paused_at is not None else self.model_copy(update={"paused_at": now})
        paused = now - (now if self.paused_at is None else self.paused_at)
        return self.model_copy(update={"ends": self.ends + paused, "paused_at": None})


class Alarm(_Stored):
    """It goes by the local time, unless it was set for after a while. With words, it is a reminder."""

    time: NaiveDatetime  # when it next rings
    ends: float | None = None  # on the clock's seconds, for one that was set for after a while
    days: tuple[Annotated[int, Field(ge=0, le=6)], ...] = ()  # of the week, on which it recurs
    weeks: Annotated[int, Field(ge=1, le=2)] = 1  # from one such week to the next
    day_of_month: Annotated[int, Field(ge=1, le=31)] | None = None  # on which it recurs; a shorter month's last
    skipped: tuple[date, ...] = ()
    until: date | None = None
    name: str | None = None
    words: str | None = None
    is_snooze: bool = False

    @property
    def thing(self) -> str:
        return "reminder" if self.words else "alarm"

    @property
    def recurs(self) -> bool:
        return bool(self.days or self.day_of_month)

    def rings_on(self, day: date) -> bool:
        if not self.recurs:
            return day == self.time.date()
        if day < self.time.date() or day in self.skipped or day > (self.until or day):
            return False
        if self.day_of_month:
            return day.day == min(self.day_of_month, calendar.monthrange(day.year, day.month)[1])
        weeks_on = ((day - self.time.date()).days + self.time.weekday()) // 7
        return day.weekday() in self.days and weeks_on % self.weeks == 0

    def after(self, moment: datetime) -> Self | None:
        """At its first time after that moment, if it has one."""
        days = (moment.date() + timedelta(count) for count in range(_SEARCHED_DAYS if self.recurs else 0))
        times = (datetime.combine(day, self.time.time()) for day in days if self.rings_on(day))
        if not (time := next((time for time in times if time > moment), None)):
            return None
        return self.model_copy(update={"time": time, "skipped": tuple(d for d in self.skipped if d > time.date())})

    def without(self, day: date) -> Self | None:
        """The rest of its series."""
        return self.model_copy(update={"skipped": (*self.skipped, day)}).after(self.time - timedelta(seconds=1))


class Stored(_Stored):
    timers: dict[str, Timer] = {}
    alarms: dict[str, Alarm] = {}
