"""The clock's back end."""

from datetime import timedelta
from typing import Any

from assistant import Backend, Frame, WordList
from assistant.backends.clock import schedules
from assistant.backends.clock.commands import Commands, Recent
from assistant.backends.clock.entries import Stored, Timer
from assistant.backends.clock.plans import Entry, Plans, Sought
from assistant.backends.clock.wording import say_day, title
from assistant.toolkit import Topic, say_time, sentence

_MISSED = 120  # seconds late from which a ring is announced as missed


class DeskClock(Backend):
    private_keys = frozenset({"words"})

    def __init__(self) -> None:
        self._plans, self._topic = Plans(lambda: self.clock), Topic[Recent]()

    def run(self, frame: Frame) -> str:
        recent = self._recent()
        reply: str = getattr(Commands(self._plans, recent, self.clock), str(frame.pop("goal")))(**frame)
        recent.is_ringing = False
        self._topic.set(recent, self.clock)
        return sentence(reply)

    def describe(self, frame: Frame) -> str | None:
        """A question names what "it" stands for."""
        key = self._recent().key
        if frame.keys() == {"goal", "action"} and frame["goal"] == "control" and key in self._plans.all:
            return f"{frame['action']} {self._plans.titles([key])}"
        return None

    def applies_now(self, frame: Frame) -> bool:
        goal, recent, timers = frame["goal"], self._recent(), self._plans.timers.values()
        if goal == "control" and frame.get("action") in ("pause", "resume"):
            return any((timer.paused_at is None) == (frame["action"] == "pause") for timer in timers)
        if goal == "control" and frame.get("action") == "stop" and "which" in frame:  # "stop everything"
            return recent.is_ringing
        if goal in ("control", "move_it", "adjust_it", "check_timers") and "name" in frame:
            return bool(recent.rung or self._plans.matching(Sought(name=str(frame["name"]))))
        if goal in ("control", "move_it", "check_it"):
            is_described = not frame.keys().isdisjoint({"at", "date", "length", "rank", "which"})
            return recent.key in self._plans.all or recent.is_ringing or (is_described and self.has_plans())
        return goal not in ("adjust_it", "check_timers") or bool(timers or recent.rung)

    def announcements_due(self) -> list[str]:
        if due := self._plans.take_due():
            self._topic.set(Recent(None, due[-1], is_ringing=True), self.clock)
        return [sentence(self._announcement(entry)) for entry in due]

    def has_plans(self) -> bool:
        return bool(self._plans.all)

    def status_line(self) -> str:
        seconds, timers = self.clock.seconds(), self._plans.timers.values()
        shown = [f"{t.name or 'timer'} {str(timedelta(seconds=t.left(seconds))).removeprefix('0:')}" for t in timers]
        soonest = list(self._plans.alarms.values())[:1]
        return ", ".join([*shown, *(f"{alarm.thing} {say_time(alarm.time)}" for alarm in soonest)])

    def state(self) -> dict[str, Any]:
        return {
            "timers": sorted(timer.left(self.clock.seconds()) for timer in self._plans.timers.values()),
            "alarms": [alarm.time.isoformat() for alarm in self._plans.alarms.values()],
        }

    def undo_state(self) -> dict[str, Any]:
        """A key for each entry, so that an undo touches no other."""
        return dict(self._plans.all)

    def restore(self, state: dict[str, Any]) -> None:
        self._plans.all = dict(state)

    def memory(self) -> dict[str, Any]:
        return Stored(timers=self._plans.timers, alarms=self._plans.alarms).model_dump(mode="json")

    def recall(self, memory: dict[str, Any]) -> None:
        stored = Stored.model_validate(memory)
        self._plans.all = {**stored.timers, **stored.alarms}

    def names_in_use(self) -> dict[str, set[str]]:
        entries = (*self._plans.all.values(), self._recent().rung)
        return {"names": {entry.name for entry in entries if entry and entry.name}}

    def word_lists(self) -> dict[str, WordList]:
        return schedules.word_lists()

    def _recent(self) -> Recent:
        return self._topic.get(self.clock) or Recent()

    def _announcement(self, entry: Entry) -> str:
        now, due_at = self.now(), self._plans.due_at(entry)
        if isinstance(entry, Timer):
            named = title(entry, now.date())
            on_time = f"{named} is done."
        elif entry.words:
            named, on_time = f"the reminder '{entry.words}'", f"Reminder: {entry.words}."
        else:
            named = f"the {entry.name} alarm" if entry.name else "an alarm"
            on_time = f"It is {say_time(now)}. This is {named if entry.name else 'your alarm'}."
        if self.clock.seconds() - due_at < _MISSED:
            return on_time
        time = self.clock.time_at(due_at)
        return f"You missed {named}, at {say_time(time)} {say_day(time.date(), now.date())}."
