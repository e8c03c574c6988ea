"""Gives an alarm or a reminder another time."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from assistant import Refusal
from assistant.backends.clock.entries import Alarm
from assistant.toolkit import nearest_time


@dataclass(frozen=True)
class Move:
    """Its methods raise Refusal."""

    to: str | None = None  # as it was said
    to_date: str | None = None
    shift: str | None = None
    push: str | None = None
    by: int | None = None

    def of_one_day(self, alarm: Alarm, day: date, now: datetime) -> Alarm:
        """It rings once."""
        old = datetime.combine(day, alarm.time.time())
        new = self._moved(old)
        if new <= now:
            raise Refusal("That time has passed.", slot="to" if self.to else None)
        ends = alarm.ends + (new - old).total_seconds() if alarm.ends and self.by else None
        return Alarm(time=new, ends=ends, name=alarm.name, words=alarm.words, is_snooze=alarm.is_snooze)

    def of_a_series(self, alarm: Alarm, now: datetime) -> Alarm:
        new = self._moved(alarm.time)
        if new.date() != alarm.time.date():
            raise Refusal("I can give a series another time, but not other days. Cancel it, and set a new one.")
        if not (moved := alarm.model_copy(update={"time": new}).after(now)):
            raise Refusal("That time has passed.", slot="to")
        return moved

    def _moved(self, old: datetime) -> datetime:
        if self.by and (self.to or self.to_date):
            raise Refusal("I can move it to a time or by a while, and not both.")
        if self.by:
            is_earlier = self.shift == "earlier" or self.push == "forward"
            return old + timedelta(seconds=-self.by if is_earlier else self.by)
        if not (time := nearest_time(self.to, old.time()) if self.to else old.time()):
            raise Refusal("I need the hour.", slot="to")
        return datetime.combine(date.fromisoformat(self.to_date) if self.to_date else old, time)
