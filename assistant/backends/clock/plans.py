"""The timers, alarms and reminders that are set, and how a request finds the ones that it is about."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass, fields
from datetime import date as Date

from assistant import Refusal
from assistant.backends.clock.entries import Alarm, Timer
from assistant.backends.clock.schedules import days_of
from assistant.backends.clock.wording import title
from assistant.toolkit import Clock, join_some, say_time, telling_words

Entry = Timer | Alarm

_MOST = {Timer: 50, Alarm: 200}
_NAMED = 5  # entries in one reply
_PLACES = {"first": 0, "second": 1, "third": 2, "last": -1, "shortest": 0, "longest": -1}
_PARTS_OF_THE_DAY = {5: "night", 12: "morning", 17: "afternoon", 21: "evening night", 24: "night"}  # by their ends


@dataclass(frozen=True)
class Sought:
    """What a request says of the entries that it is about."""

    thing: str | None = None  # timer, alarm or reminder
    name: str | None = None
    words: str | None = None
    length: int | None = None
    at: str | None = None  # as it was said, so "7:00" fits either half of the day
    date: str | None = None
    repeat: str | None = None
    rank: str | None = None
    which: str | None = None
    spared: str | None = None

    @property
    def day(self) -> Date | None:
        return Date.fromisoformat(self.date) if self.date else None

    @property
    def is_bare(self) -> bool:
        """It says at most what kind of thing."""
        return not any(getattr(self, field.name) for field in fields(self)[1:])

    def fits(self, entry: Entry) -> bool:
        if self.thing not in (None, thing_of(entry)) or not self.said() <= _words_of(entry):
            return False
        if isinstance(entry, Timer):
            return self.length in (None, entry.length) and not (self.at or self.date or self.repeat)
        part = next(part for ends, part in _PARTS_OF_THE_DAY.items() if entry.time.hour < ends)
        return (
            not self.length
            and (
                not self.at
                or say_time(entry.time).startswith(self.at)
                or self.at in [f"{each} time" for each in part.split()]
            )
            and (not self.day or entry.rings_on(self.day))
            and (not self.repeat or (entry.recurs and days_of(self.repeat) in ((), entry.days)))
        )

    def said(self) -> set[str]:
        return telling_words(self.words or self.name or "")


class Plans:
    """Its methods raise Refusal. Timers stand in the order in which they were started."""

    def __init__(self, clock: Callable[[], Clock]) -> None:
        self.all: dict[str, Entry] = {}
        self._clock = clock

    @property
    def timers(self) -> dict[str, Timer]:
        return {key: entry for key, entry in self.all.items() if isinstance(entry, Timer)}

    @property
    def alarms(self) -> dict[str, Alarm]:
        """With the reminders, the soonest first."""
        alarms = ((key, entry) for key, entry in self.all.items() if isinstance(entry, Alarm))
        return dict(sorted(alarms, key=lambda item: item[1].time))

    def add(self, entry: Entry) -> str:
        """Returns its key. An alarm that is already set is not set twice."""
        if sum(type(other) is type(entry) for other in self.all.values()) >= (most := _MOST[type(entry)]):
            raise Refusal(f"I keep at most {most} {'timers' if isinstance(entry, Timer) else 'alarms and reminders'}.")
        key = next((key for key, alarm in self.alarms.items() if alarm == entry), uuid.uuid4().hex)
        self.all[key] = entry
        return key

    def put(self, key: str, entry: Entry | None) -> None:
        if entry:
            self.all[key] = entry
        else:
            del self.all[key]

    def matching(self, sought: Sought) -> list[str]:
        found = {key: entry for key, entry in (self.timers | self.alarms).items() if sought.fits(entry)}
        exact = [key for key, entry in found.items() if sought.said() and sought.said() == _words_of(entry)]
        keys = list(found) if sought.which else exact or list(found)
        if sought.rank in ("longest", "shortest"):
            timers = self.timers
            keys = sorted((key for key in keys if key in timers), key=lambda key: timers[key].length)
        if sought.rank:
            return keys[_PLACES[sought.rank] :][:1]
        return self._without(sought.spared, keys) if sought.spared else keys

    def required(self, sought: Sought) -> list[str]:
        if keys := self.matching(sought):
            return keys
        if others := self.matching(Sought(sought.thing)):
            raise Refusal(f"I find no such {sought.thing or 'thing'}. You have {self.titles(others)}.")
        raise Refusal(none_of(sought.thing))

    def one_of(self, keys: list[str]) -> str:
        """Asks which, by what tells them apart."""
        marks = [_marks(self.all[key]) for key in keys]
        for slot in ("name", "length", "at", "date"):
            if len({own.get(slot) for own in marks}) > 1:
                raise Refusal(f"You have {self.titles(keys)}.", slot=slot)
        if any(self.all[key] != self.all[keys[0]] for key in keys):
            raise Refusal(f"You have {len(keys)} of those: the first that you set, and the last.", slot="rank")
        return keys[-1]

    def titles(self, keys: list[str]) -> str:
        today = self._clock().now().date()
        return join_some([title(self.all[key], today) for key in keys], _NAMED)

    def due_at(self, entry: Entry) -> float:
        """On the clock's seconds."""
        if isinstance(entry, Alarm) and entry.ends is None:
            return self._clock().seconds_at(entry.time)
        return entry.ends or 0.0

    def take_due(self) -> list[Entry]:
        """An alarm that recurs is set for its next time."""
        now, seconds = self._clock().now(), self._clock().seconds()

        def is_due(entry: Entry) -> bool:
            if isinstance(entry, Timer):
                return entry.paused_at is None and not entry.left(seconds)
            return entry.time <= now if entry.ends is None else entry.ends <= seconds

        due = {key: entry for key, entry in self.all.items() if is_due(entry)}
        for key, entry in due.items():
            self.put(key, entry.after(now) if isinstance(entry, Alarm) else None)
        return sorted(due.values(), key=self.due_at)

    def _without(self, spared: str, keys: list[str]) -> list[str]:
        """Each word of the exception must name an entry, or one that was to be kept might go."""
        today = self._clock().now().date()
        named = {key: telling_words(title(entry, today)) for key, entry in self.all.items()}
        said = telling_words(spared) - telling_words("except apart other besides excluding bar keep leave")
        said = said - telling_words("timer alarm reminder") or said
        if keys and not (said and said <= set().union(*named.values())):
            raise Refusal(f"I can't tell which to keep, so I have changed nothing. You have {self.titles(keys)}.")
        if keys and all(said & named[key] for key in keys):
            raise Refusal("That leaves nothing to change.")
        return [key for key in keys if not said & named[key]]


def thing_of(entry: Entry) -> str:
    return "timer" if isinstance(entry, Timer) else entry.thing


def none_of(thing: str | None) -> str:
    return "No timer is running." if thing == "timer" else f"You have no {thing or 'timer, alarm or reminder'}."


def _words_of(entry: Entry) -> set[str]:
    return telling_words(f"{entry.name or ''} {getattr(entry, 'words', '') or ''}")


def _marks(entry: Entry) -> dict[str, object]:
    """By the slot that would name each."""
    if isinstance(entry, Timer):
        return {"name": entry.name, "length": entry.length}
    return {"name": entry.words, "at": say_time(entry.time), "date": entry.time.date()}
