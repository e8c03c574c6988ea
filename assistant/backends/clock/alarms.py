"""The alarms and reminders that are set."""

import uuid
from datetime import date, datetime, time

from assistant import Refusal
from assistant.backends.clock.entries import REPEATS, WEEKDAYS, Alarm, listed, say_time

MOST = 200

_SMALL = {"a", "an", "the", "my", "our", "to", "about", "that", "for", "of"}


class Alarms:
    """Its methods raise Refusal."""

    def __init__(self) -> None:
        self.all: dict[str, Alarm] = {}

    def add(self, alarm: Alarm) -> str:
        """Returns its key. One that is already set is not set twice."""
        if len(self.all) >= MOST:
            raise Refusal(f"I keep at most {MOST} alarms and reminders.")
        key = next((key for key, known in self.all.items() if known == alarm), uuid.uuid4().hex)
        self.all[key] = alarm
        return key

    def of_kind(self, thing: str | None) -> list[str]:
        """The soonest first."""
        keys = (key for key, alarm in self.all.items() if thing in (None, alarm.thing))
        return sorted(keys, key=lambda key: self.all[key].time)

    def matching(
        self, thing: str | None, at: str | None, day: str | None, repeat: str | None, words: str | None
    ) -> list[str]:
        """`at` is as it was said, so "7:00" fits either half of the day."""
        said = set((words or "").split()) - _SMALL

        def fits(alarm: Alarm) -> bool:
            wanted = date.fromisoformat(day) if day else alarm.time.date()
            return (
                (not at or say_time(alarm.time).startswith(at) or at == f"{_part_of_the_day(alarm.time)} time")
                and (wanted == alarm.time.date() or wanted.weekday() in alarm.days)
                and (not repeat or days_of(repeat) == alarm.days)
                and said <= set(f"{alarm.words or ''} {alarm.name or ''}".split())
            )

        return [key for key in self.of_kind(thing) if fits(self.all[key])]

    def one_of(self, keys: list[str], today: date) -> str:
        """Asks which, by what tells them apart."""
        alarms = [self.all[key] for key in keys]
        if len(alarms) == 1:
            return keys[0]
        if len({alarm.words for alarm in alarms}) > 1 and all(alarm.words for alarm in alarms):
            slot = "name"
        else:
            slot = "at" if len({say_time(alarm.time) for alarm in alarms}) > 1 else "date"
        raise Refusal(f"You have {self.titles(keys, today)}.", slot=slot)

    def titles(self, keys: list[str], today: date) -> str:
        shown = [title(self.all[key], today) for key in keys[:5]]
        return listed([*shown, f"{len(keys) - 5} more"] if len(keys) > 5 else shown)

    def take_due(self, now: datetime) -> list[Alarm]:
        """One that recurs is set for its next time."""
        due = {key: self.all.pop(key) for key in self.of_kind(None) if self.all[key].time <= now}
        self.all |= {key: alarm.after(now) for key, alarm in due.items() if alarm.days}
        return list(due.values())


def scheduled(alarm: Alarm, hour: str, day: str | None, now: datetime) -> Alarm:
    """At that time on that day, or at its next occurrence."""
    alarm = alarm.model_copy(
        update={"time": datetime.combine(date.fromisoformat(day) if day else now, time.fromisoformat(hour))}
    )
    if not day or alarm.days:
        return alarm.after(max(now, datetime.combine(alarm.time, time()) - time.resolution))
    if alarm.time <= now:
        raise Refusal("That time has passed.", slot="time" if alarm.time.date() == now.date() else "date")
    return alarm


def days_of(repeat: str | None) -> tuple[int, ...]:
    return REPEATS.get(repeat or "") or tuple(WEEKDAYS.index(day) for day in (repeat or "").split())


def title(alarm: Alarm, today: date) -> str:
    if alarm.words:
        return f"the reminder '{alarm.words}' at {alarm.when(today)}"
    return f"the {alarm.name + ' ' if alarm.name else ''}alarm for {alarm.when(today)}"


def _part_of_the_day(moment: datetime) -> str:
    parts = {5: "night", 12: "morning", 17: "afternoon", 21: "evening", 24: "night"}
    return next(part for ends, part in parts.items() if moment.hour < ends)
