"""The clock's back end."""

from datetime import timedelta
from itertools import combinations
from typing import Any

from assistant import Backend, Frame, WordList
from assistant.backends.clock.alarms import Alarms
from assistant.backends.clock.commands import Commands, Recent
from assistant.backends.clock.entries import WEEKDAYS, Alarm, Stored, Timer, listed, say_day, say_time
from assistant.backends.clock.timers import Timers

_MISSED = 120  # seconds late from which a ring is announced as missed
_RECENT = 300  # seconds for which "it" and "snooze" have something to be about


class DeskClock(Backend):
    def __init__(self) -> None:
        self._timers, self._alarms, self._recent = Timers(self._say_length), Alarms(), Recent()

    def run(self, frame: Frame) -> str:
        now, seconds = self.now(), self.clock.seconds()
        if seconds - self._recent.since > _RECENT:
            self._recent = Recent()
        commands = Commands(self._timers, self._alarms, self._recent, now, seconds, self._say_length)
        reply: str = getattr(commands, str(frame.pop("goal")))(**frame)
        self._recent.since, self._recent.is_ringing = seconds, False
        return reply[0].upper() + reply[1:]

    def applies_now(self, frame: Frame) -> bool:
        has_rung = bool(self._recent.rung) and self.clock.seconds() - self._recent.since <= _RECENT
        timers = self._timers.all.values()
        if frame["goal"] == "control" and frame.get("action") in ("pause", "resume"):
            return any((timer.paused_at is None) == (frame["action"] == "pause") for timer in timers)
        if frame["goal"] == "control":
            is_about = self._recent.key in {*self._timers.all, *self._alarms.all}
            return is_about or (has_rung and self._recent.is_ringing) or (len(frame) > 2 and self.has_plans())
        return frame["goal"] not in ("adjust_it", "check_timers") or bool(timers) or has_rung

    def announcements_due(self) -> list[str]:
        seconds = self.clock.seconds()
        due: list[Timer | Alarm] = [*self._timers.take_due(seconds), *self._alarms.take_due(self.now())]
        if due:
            self._recent = Recent(None, due[-1], True, seconds)
        return [text[0].upper() + text[1:] for text in map(self._announcement, due)]

    def has_plans(self) -> bool:
        return bool(self._timers.all or self._alarms.all)

    def status_line(self) -> str:
        seconds, timers = self.clock.seconds(), self._timers.all.values()
        shown = [f"{t.name or 'timer'} {str(timedelta(seconds=t.left(seconds))).removeprefix('0:')}" for t in timers]
        soonest = (self._alarms.all[key] for key in self._alarms.of_kind(None)[:1])
        return ", ".join([*shown, *(f"{alarm.thing} {say_time(alarm.time)}" for alarm in soonest)])

    def state(self) -> dict[str, Any]:
        return {
            "timers": sorted(timer.left(self.clock.seconds()) for timer in self._timers.all.values()),
            "alarms": sorted(alarm.time.isoformat() for alarm in self._alarms.all.values()),
        }

    def undo_state(self) -> dict[str, Any]:
        """A key for each entry, so that an undo touches no other."""
        return {**self._timers.all, **self._alarms.all}

    def restore(self, state: dict[str, Any]) -> None:
        self._timers.all = {key: entry for key, entry in state.items() if isinstance(entry, Timer)}
        self._alarms.all = {key: entry for key, entry in state.items() if isinstance(entry, Alarm)}

    def memory(self) -> dict[str, Any]:
        return Stored(timers=self._timers.all, alarms=self._alarms.all).model_dump(mode="json")

    def recall(self, memory: dict[str, Any]) -> None:
        stored = Stored.model_validate(memory)
        self._timers.all, self._alarms.all = dict(stored.timers), dict(stored.alarms)

    def names_in_use(self) -> dict[str, set[str]]:
        entries: list[Timer | Alarm] = [*self._timers.all.values(), *self._alarms.all.values()]
        return {"names": {entry.name for entry in (*entries, self._recent.rung) if entry and entry.name}}

    def word_lists(self) -> dict[str, WordList]:
        """Any few days of the week."""
        values = {}
        for days in (days for count in (1, 2, 3) for days in combinations(WEEKDAYS, count)):
            each, plural = listed(list(days)), listed([f"{day}s" for day in days])
            values[" ".join(days)] = [f"every {each}", f"(on|every) {plural}", plural, f"each {each}"]
        return {"repeats": WordList.model_validate({"values": values})}

    def _say_length(self, seconds: int) -> str:
        return self.name("duration", seconds)

    def _announcement(self, entry: Timer | Alarm) -> str:
        now = self.now()
        if isinstance(entry, Timer):
            time, title = now - timedelta(seconds=self.clock.seconds() - entry.ends), self._timers.title(entry)
            on_time = f"{title} is done."
        elif entry.words:
            time, title, on_time = entry.time, f"the reminder '{entry.words}'", f"Reminder: {entry.words}."
        else:
            time, title = entry.time, f"the {entry.name} alarm" if entry.name else "an alarm"
            on_time = f"It is {say_time(time)}. This is {title if entry.name else 'your alarm'}."
        if (now - time).total_seconds() < _MISSED:
            return on_time
        return f"You missed {title}, at {say_time(time)} {say_day(time.date(), now.date())}."
