"""What each goal of the clock does."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date as Date
from datetime import datetime, timedelta

from assistant import Refusal
from assistant.backends.clock.alarms import Alarms, days_of, scheduled, title
from assistant.backends.clock.entries import Alarm, Timer, say_date, say_time
from assistant.backends.clock.timers import Timers

SNOOZE = 9 * 60

_DONE = {"pause": "Paused", "resume": "Resumed", "restart": "Restarted", "cancel": "Cancelled", "stop": "Cancelled"}


@dataclass
class Recent:
    """What "it" and "snooze" are about."""

    key: str | None = None  # of the entry that was last set, changed or told
    rung: Timer | Alarm | None = None
    is_ringing: bool = False
    since: float = 0.0


@dataclass(frozen=True)
class Commands:
    """A method for each goal, which takes its slots and returns the reply. They raise Refusal."""

    timers: Timers
    alarms: Alarms
    recent: Recent
    now: datetime
    seconds: float
    say_length: Callable[[int], str]

    def set_timer(self, duration: int, name: str | None = None) -> str:
        self.recent.key = self.timers.start(duration, name, self.seconds)
        return f"{name + ' timer' if name else 'Timer'} for {self.say_length(duration)}."

    def set_alarm(
        self,
        time: str | None = None,
        date: str | None = None,
        duration: int | None = None,
        repeat: str | None = None,
        name: str | None = None,
        words: str | None = None,
    ) -> str:
        alarm = Alarm(time=self.now, days=days_of(repeat), name=name, words=words)
        if duration and (time or date or repeat):
            raise Refusal("I can ring at a time of day, or once after a while, and not both.")
        if time:
            alarm = scheduled(alarm, time, date, self.now)
        else:
            alarm = alarm.model_copy(update={"time": self._in(duration or 0)})
        self.recent.key = self.alarms.add(alarm)
        return f"I have set {title(alarm, self.now.date())}."

    set_reminder = set_alarm

    def control(self, action: str, name: str | None = None, which: str | None = None, **slots: str) -> str:
        """With no word for the kind of thing."""
        if self.recent.is_ringing and action in ("stop", "cancel") and not (name or which or slots):
            return self._silence()
        if which and action == "cancel" and not (name or slots):
            raise Refusal("Say whether to cancel all the timers, the alarms or the reminders.")
        is_bare = not (name or which or slots)
        if is_bare and self.recent.key in self.timers.all:
            return self._control_timers([str(self.recent.key)], action)
        if is_bare and self.recent.key in self.alarms.all and action in ("cancel", "stop"):
            return self._cancel_alarms([str(self.recent.key)])
        if is_bare and action in ("cancel", "stop"):
            raise Refusal("Nothing is ringing. To cancel something, say which timer, alarm or reminder.")
        of_alarms = (
            self._alarms(None, name=name, **slots) if action in ("cancel", "stop") and "length" not in slots else []
        )
        if slots.keys() - {"length"} or (of_alarms and not any(t.name == name for t in self.timers.all.values())):
            return self.cancel_alarm(action, None, name=name, which=which, **slots)
        return self.control_timer(action, name, int(slots["length"]) if slots else None, which)

    def control_timer(
        self, action: str, name: str | None = None, length: int | None = None, which: str | None = None
    ) -> str:
        rung = self.recent.rung
        if isinstance(rung, Timer) and self.recent.is_ringing and name in (None, rung.name) and not (length or which):
            return self.set_timer(rung.length, rung.name) if action == "restart" else self._silence()
        keys = self.timers.matching(name, length)
        if action in ("pause", "resume"):  # those that it would change
            keys = [key for key in keys if (self.timers.all[key].paused_at is None) == (action == "pause")] or keys
        return self._control_timers(keys if which else [self.timers.one_of(keys)], action)

    def cancel_alarm(
        self, action: str, thing: str | None = "alarm", which: str | None = None, **slots: str | None
    ) -> str:
        if action not in ("cancel", "stop"):
            raise Refusal(f"Only a timer can be {_DONE[action].lower()}.")
        if self.recent.is_ringing and not (which or any(slots.values())):
            return self._silence()
        if not (keys := self._alarms(thing, **slots)):
            raise Refusal(f"I find no such {thing or 'alarm'}. {self.list_alarms(thing)}")
        if slots.get("date") and not which:
            keys = [self.alarms.one_of(keys, self.now.date())]
            return self._cancel_one_day(keys[0], Date.fromisoformat(str(slots["date"])))
        return self._cancel_alarms(keys if which else [self.alarms.one_of(keys, self.now.date())])

    def cancel_reminder(self, action: str, which: str | None = None, **slots: str) -> str:
        return self.cancel_alarm(action, "reminder", which, **slots)

    def adjust_timer(
        self, duration: int, change: str = "add", name: str | None = None, length: int | None = None
    ) -> str:
        rung = self.recent.rung
        if rung and self.recent.key is None and change == "add" and name in (None, rung.name) and not length:
            return self.set_timer(duration, rung.name) if isinstance(rung, Timer) else self.snooze(duration)
        keys = self.timers.matching(name, length)
        self.recent.key = self.timers.one_of(keys)
        self.timers.extend(self.recent.key, duration if change == "add" else -duration, self.seconds)
        return self.timers.report(self.recent.key, self.seconds)

    def adjust_it(self, duration: int, change: str = "add", name: str | None = None) -> str:
        if name or self.recent.key not in self.timers.all:
            return self.adjust_timer(duration, change, name)
        self.timers.extend(self.recent.key, duration if change == "add" else -duration, self.seconds)
        return self.timers.report(self.recent.key, self.seconds)

    def reset_timer(self, duration: int, name: str | None = None, length: int | None = None) -> str:
        old = self.timers.all.pop(self.timers.one_of(self.timers.matching(name, length)))
        return self.set_timer(duration, old.name)

    def move_alarm(self, to: str, thing: str = "alarm", date: str | None = None, **slots: str) -> str:
        if not (keys := self._alarms(thing, date=date, **slots) or self._alarms(thing, **slots)):
            raise Refusal(f"I find no such {thing}. {self.list_alarms(thing)}")
        self.recent.key = key = self.alarms.one_of(keys, self.now.date())
        old = self.alarms.all[key]
        self.alarms.all[key] = scheduled(old, _near(to, old.time), date or old.time.date().isoformat(), self.now)
        return f"It is now {title(self.alarms.all[key], self.now.date())}."

    def move_reminder(self, to: str, **slots: str) -> str:
        return self.move_alarm(to, "reminder", **slots)

    def snooze(self, duration: int = SNOOZE) -> str:
        if not (rung := self.recent.rung):
            raise Refusal("Nothing has just rung.")
        words = rung.words if isinstance(rung, Alarm) else None
        self.recent.key = self.alarms.add(Alarm(time=self._in(duration), name=rung.name, words=words))
        return f"Snoozing for {self.say_length(duration)}."

    def check_timers(self, name: str | None = None, length: int | None = None, **_: object) -> str:
        if not self.timers.all:
            return "No timer is running."
        keys = self.timers.matching(name, length)
        self.recent.key = keys[0] if len(keys) == 1 else None
        reports = (self.timers.report(key, self.seconds) for key in keys)
        return " ".join(report[0].upper() + report[1:] for report in reports)

    def list_alarms(self, thing: str | None = "alarm", which: str | None = None, **slots: str) -> str:
        keys = self._alarms(thing, **slots)
        self.recent.key = keys[0] if len(keys) == 1 else None
        none = f"You have no {'such ' if slots else ''}{thing or 'alarm'}."
        return f"You have {self.alarms.titles(keys, self.now.date())}." if keys else none

    def list_reminders(self, which: str | None = None, **slots: str) -> str:
        return self.list_alarms("reminder", **slots)

    def tell_time(self) -> str:
        self.recent.key = None
        return f"It is {say_time(self.now)}."

    def tell_date(self, date: str | None = None) -> str:
        self.recent.key, day = None, Date.fromisoformat(date) if date else self.now.date()
        return f"{'It is' if day == self.now.date() else 'That is'} {say_date(day)}, {day.year}."

    def _alarms(self, thing: str | None, **slots: str | None) -> list[str]:
        words = slots.get("words") or slots.get("name")
        return self.alarms.matching(thing, slots.get("at"), slots.get("date"), slots.get("repeat"), words)

    def _control_timers(self, keys: list[str], action: str) -> str:
        titles = self.timers.titles(keys)
        for key in keys:
            if action in ("cancel", "stop"):
                del self.timers.all[key]
            else:
                self.timers.change(key, action, self.seconds)
        self.recent.key = keys[0] if len(keys) == 1 else None
        return f"{_DONE[action]} {titles}."

    def _cancel_alarms(self, keys: list[str]) -> str:
        titles = self.alarms.titles(keys, self.now.date())
        for key in keys:
            del self.alarms.all[key]
        return f"Cancelled {titles}."

    def _cancel_one_day(self, key: str, day: Date) -> str:
        """Tomorrow's alarm is not the whole series."""
        alarm = self.alarms.all[key]
        if len(alarm.days) <= 1:
            return self._cancel_alarms([key])
        if alarm.time.date() != day:
            raise Refusal(f"That is {title(alarm, self.now.date())}. I can skip its next time, or cancel all of it.")
        self.alarms.all[key] = later = alarm.after(alarm.time)
        return f"Skipped this once. It next rings on {say_date(later.time)}."

    def _silence(self) -> str:
        rung = self.recent.rung
        return "Okay. It stays set for next time." if isinstance(rung, Alarm) and rung.days else "Okay."

    def _in(self, seconds: int) -> datetime:
        return (self.now + timedelta(seconds=seconds)).replace(microsecond=0)


def _near(said: str, old: datetime) -> str:
    """As HH:MM. An open hour lies in the half of the day that is nearer to the old time."""
    if not said[0].isdigit():
        raise Refusal("I need the hour.", slot="to")
    hour, minute = map(int, said.split()[0].split(":"))
    hours = [hour % 12 + offset for half, offset in (("PM", 0), ("AM", 12)) if not said.endswith(half)]
    return f"{min(hours, key=lambda hour: abs(hour - old.hour)):02}:{minute:02}"
