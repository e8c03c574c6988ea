"""What each goal of the clock does."""

from dataclasses import dataclass, fields, replace
from datetime import date as Date
from datetime import timedelta
from typing import Any

from assistant import Refusal
from assistant.backends.clock.entries import Alarm, Timer
from assistant.backends.clock.moving import Move
from assistant.backends.clock.plans import Entry, Plans, Sought, none_of, thing_of
from assistant.backends.clock.schedules import Schedule, after_a_while
from assistant.backends.clock.wording import say_date, say_day, title
from assistant.toolkit import Clock, say_duration, say_time, sentence

SNOOZE = 9 * 60

_DAY = 24 * 60 * 60
_ENDING = ("cancel", "stop")
_DONE = {"pause": "Paused", "resume": "Resumed", "restart": "Restarted"}


@dataclass
class Recent:
    """What "it" and "snooze" are about."""

    key: str | None = None  # of the entry that was last set, changed or told
    rung: Entry | None = None
    is_ringing: bool = False


class Commands:
    """A method for each goal, which takes its slots and returns the reply. They raise Refusal."""

    def __init__(self, plans: Plans, recent: Recent, clock: Clock) -> None:
        self._plans, self._recent, self._clock = plans, recent, clock
        self._now, self._seconds = clock.now(), clock.seconds()

    def set_timer(self, duration: int, name: str | None = None) -> str:
        self._recent.key = self._plans.add(Timer(length=duration, ends=self._seconds + duration, name=name))
        return f"{name + ' timer' if name else 'Timer'} for {say_duration(duration)}."

    def set_alarm(self, name: str | None = None, words: str | None = None, **slots: Any) -> str:
        alarm = Schedule(**slots).alarm(self._clock).model_copy(update={"name": name, "words": words})
        self._recent.key = self._plans.add(alarm)
        wait = f", in {say_duration(slots['duration'])}" if alarm.ends else ""
        return f"I have set {title(alarm, self._now.date())}{wait}."

    set_reminder = set_alarm

    def control(self, action: str, thing: str | None = None, **slots: Any) -> str:
        sought, rung = Sought(thing, **slots), self._recent.rung
        if rung and self._recent.is_ringing and self._is_about(sought, rung):
            if action == "restart" and isinstance(rung, Timer):
                return self.set_timer(rung.length, rung.name)
            if action in _ENDING or thing == "timer":
                return "Okay. It stays set for next time." if isinstance(rung, Alarm) and rung.recurs else "Okay."
        if action in _DONE:
            return self._control_timers(action, sought)
        things = set(map(thing_of, self._plans.all.values()))
        is_of_all = not thing and sought.which and replace(sought, which=None, spared=None).is_bare
        if is_of_all and (len(things) > 1 or self._recent.key not in self._plans.all):
            raise Refusal("Say whether to cancel all the timers, the alarms or the reminders.")
        if not thing and sought.is_bare and self._recent.key not in self._plans.all:
            raise Refusal("Nothing is ringing. To cancel something, say which timer, alarm or reminder.")
        replies = [self._cancel(key, sought.day, action == "skip") for key in self._chosen(sought)]
        self._recent.key = None
        return " ".join(replies) if len(replies) <= 3 else f"Cancelled all {len(replies)}."

    def control_timer(self, **slots: Any) -> str:
        return self.control(thing="timer", **slots)

    def cancel_alarm(self, **slots: Any) -> str:
        return self.control(thing="alarm", **slots)

    def cancel_reminder(self, **slots: Any) -> str:
        return self.control(thing="reminder", **slots)

    def adjust_timer(self, duration: int, change: str = "add", thing: str | None = "timer", **slots: Any) -> str:
        sought, rung = Sought(thing, **slots), self._recent.rung
        if rung and self._recent.key is None and change == "add" and self._is_about(replace(sought, thing=None), rung):
            return self.set_timer(duration, rung.name) if isinstance(rung, Timer) else self.snooze(duration)
        if sought.is_bare and self._recent.key not in self._plans.timers:
            sought = Sought("timer")
        [key] = self._chosen(sought)
        if isinstance(timer := self._plans.all[key], Alarm):
            return self._move(key, Move(shift="later" if change == "add" else "earlier", by=duration), None)
        seconds = duration if change == "add" else -duration
        if (left := timer.left(self._seconds)) + seconds <= 0:
            raise Refusal(f"There is only {say_duration(left)} left.", slot="duration")
        self._plans.put(key, timer.model_copy(update={"ends": timer.ends + seconds}))
        return self._report([key])

    def adjust_it(self, **slots: Any) -> str:
        return self.adjust_timer(thing=None, **slots)

    def reset_timer(self, duration: int, **slots: Any) -> str:
        [key] = self._chosen(Sought("timer", **slots))
        return self.set_timer(duration, self._plans.all.pop(key).name)

    def move_it(self, thing: str | None = None, **slots: Any) -> str:
        move = Move(**{field.name: slots.pop(field.name, None) for field in fields(Move)})
        sought = Sought(thing, **slots)
        if sought.day and not self._plans.matching(sought) and not move.to_date:  # "change it to six tomorrow"
            move, sought = replace(move, to_date=sought.date), replace(sought, date=None)
        if not thing and sought.is_bare and self._recent.key not in self._plans.all:
            raise Refusal("Say which alarm or reminder to move.")
        [key] = self._chosen(sought)
        return self._move(key, move, sought.day)

    def move_alarm(self, **slots: Any) -> str:
        return self.move_it("alarm", **slots)

    def move_reminder(self, **slots: Any) -> str:
        return self.move_it("reminder", **slots)

    def snooze(self, duration: int = SNOOZE) -> str:
        """It takes the place of an earlier snooze of the same ring."""
        snoozed = self._snoozed()
        if not (rung := self._recent.rung or (snoozed and self._plans.all[snoozed[0]])):
            raise Refusal("Nothing has just rung.")
        named = {"name": rung.name, "words": getattr(rung, "words", None), "is_snooze": True}
        for key in snoozed if not self._recent.is_ringing else ():
            if self._plans.all[key].model_dump(include=set(named)) == named:
                self._plans.put(key, None)
        self._recent.key = self._plans.add(after_a_while(duration, self._clock).model_copy(update=named))
        return f"Snoozing for {say_duration(duration)}."

    def cancel_snooze(self, action: str) -> str:
        if action not in _ENDING or not self._snoozed():
            raise Refusal("Nothing is snoozed." if action in _ENDING else "A snooze can only be cancelled.")
        return self._cancel(self._plans.one_of(self._snoozed()), None, False)

    def check_timers(self, **slots: Any) -> str:
        sought = Sought("timer", **slots)
        if sought.is_bare and not self._plans.timers and self._recent.key in self._plans.all:
            return f"{none_of('timer')} {self._report([self._recent.key])}"
        keys = self._plans.matching(sought) or (self._plans.matching(Sought(**slots)) if sought.name else [])
        return self._report(keys or self._plans.required(sought)) if keys or self._plans.timers else none_of("timer")

    def list_alarms(self, thing: str = "alarm", which: str | None = None, **slots: Any) -> str:
        sought = Sought(thing, **slots)
        if keys := self._plans.matching(sought):
            return self._report(keys)
        self._recent.key, none = None, f"You have no such {thing}." if slots else none_of(thing)
        others = self._plans.matching(replace(sought, thing=None)) if slots else []
        return f"{none} {self._report(others)}" if others else none

    def list_reminders(self, **slots: Any) -> str:
        return self.list_alarms("reminder", **slots)

    def check_it(self) -> str:
        if self._recent.key not in self._plans.all:
            raise Refusal("Say which timer, alarm or reminder you mean.")
        return self._report([self._recent.key])

    def tell_time(self) -> str:
        self._recent.key = None
        return f"It is {say_time(self._now)}."

    def tell_date(self, date: str | None = None) -> str:
        self._recent.key, day = None, Date.fromisoformat(date) if date else self._now.date()
        return f"{'It is' if day == self._now.date() else 'That is'} {say_date(day)}, {day.year}."

    def _is_about(self, sought: Sought, rung: Entry) -> bool:
        """People call any ring an alarm."""
        is_a_timer = sought.thing == "timer"
        return replace(sought, name=None).is_bare and replace(sought, thing="timer" if is_a_timer else None).fits(rung)

    def _chosen(self, sought: Sought) -> list[str]:
        """With nothing to go by, it is the one that was last spoken of."""
        if sought.is_bare and not sought.thing and self._recent.key in self._plans.all:
            return [self._recent.key]
        keys = self._plans.required(sought)
        return keys if sought.which else [self._plans.one_of(keys)]

    def _snoozed(self) -> list[str]:
        return [key for key, alarm in self._plans.alarms.items() if alarm.is_snooze]

    def _control_timers(self, action: str, sought: Sought) -> str:
        if sought.thing not in (None, "timer"):
            raise Refusal(f"Only a timer can be {_DONE[action].lower()}.")
        timers = self._plans.timers
        if sought.is_bare and not sought.thing and self._recent.key in timers:
            keys = [self._recent.key]
        else:
            keys = self._plans.required(replace(sought, thing="timer"))
            keys = [key for key in keys if timers[key].after(action, self._seconds) != timers[key]] or keys
            keys = keys if sought.which else [self._plans.one_of(keys)]
        for key in keys:
            self._plans.put(key, timers[key].after(action, self._seconds))
        self._recent.key = keys[0] if len(keys) == 1 else None
        return f"{_DONE[action]} {self._plans.titles(keys)}."

    def _is_one_day(self, alarm: Alarm, day: Date | None) -> bool:
        """ "The Sunday one" is all of a series that has only Sundays, and "tomorrow's" never is."""
        return day is not None and (len(alarm.days) != 1 or day <= (self._now + timedelta(days=1)).date())

    def _cancel(self, key: str, day: Date | None, skips: bool) -> str:
        """One day of a series is not the series."""
        entry, named = self._plans.all[key], self._plans.titles([key])
        if not (isinstance(entry, Alarm) and entry.recurs and (skips or self._is_one_day(entry, day))):
            self._plans.put(key, None)
            return f"Cancelled {named}."
        day = day or entry.time.date()
        self._plans.put(key, rest := entry.without(day))
        following = f" It next rings on {say_date(rest.time)}." if rest else ""
        return f"Skipped the {entry.thing} {say_day(day, self._now.date())}.{following}"

    def _move(self, key: str, move: Move, day: Date | None) -> str:
        if isinstance(alarm := self._plans.all[key], Timer):
            raise Refusal(f"That is {self._plans.titles([key])}. I can add time to it, or take some off.")
        day = day if self._is_one_day(alarm, day) else None
        if alarm.recurs and not day:
            self._plans.put(key, move.of_a_series(alarm, self._now))
        elif alarm.recurs and day:
            once = move.of_one_day(alarm, day, self._now)
            self._plans.put(key, alarm.without(day))
            key = self._plans.add(once)
        else:
            self._plans.put(key, move.of_one_day(alarm, alarm.time.date(), self._now))
        self._recent.key = key
        return f"It is now {self._plans.titles([key])}.{' The other days stay.' if alarm.recurs and day else ''}"

    def _report(self, keys: list[str]) -> str:
        self._recent.key = keys[0] if len(keys) == 1 else None
        timers, alarms = self._plans.timers, [key for key in keys if thing_of(self._plans.all[key]) != "timer"]
        told = []
        for key in (key for key in keys if key in timers):
            left, paused = timers[key].left(self._seconds), "" if timers[key].paused_at is None else ", and is paused"
            told.append(sentence(f"{self._plans.titles([key])} has {say_duration(left)} left{paused}"))
        if alarms:
            told.append(f"You have {self._plans.titles(alarms)}.")
            if (left := round(self._plans.due_at(self._plans.all[alarms[0]]) - self._seconds)) < _DAY:
                wait = say_duration(left if left < 60 else 60 * round(left / 60))
                told.append(f"{'That' if len(alarms) == 1 else 'The first'} is in {wait}.")
        return " ".join(told)
