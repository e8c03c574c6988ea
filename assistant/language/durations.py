"""Reads and says lengths of time."""

import math
from dataclasses import dataclass

from assistant.language.calendar import CALENDAR
from assistant.language.numbers import and_a_fraction, numbers_at
from assistant.language.wording import join
from assistant.language.words import Words, word_at

_UNITS = CALENDAR.units
_SPOKEN = ("day", "hour", "minute", "second")
_OTHER_UNIT = 2.5  # the log of the ratio that a change of unit must save
_MOST_HOURS = 12


@dataclass(frozen=True)
class Count:
    """A number where a duration belongs, with no unit."""

    number: float

    def seconds(self, before: int | None) -> int:
        """In the unit of an earlier duration, unless that is far off: "forty" after an hour. Otherwise minutes."""
        if not before:
            return round(self.number * _UNITS["minute"])
        units = [_UNITS[unit] for unit in _SPOKEN]
        own = next(unit for unit in units if before % unit == 0)

        def distance(unit: int) -> float:
            return abs(math.log(self.number * unit / before)) + (0 if unit == own else _OTHER_UNIT)

        likely = (unit for unit in units if unit < _UNITS["hour"] or self.number <= _MOST_HOURS)
        return round(self.number * min(likely, key=distance))


def duration_at(words: Words, start: int) -> tuple[int, int] | None:
    """The seconds of the duration that begins at a word, and the index after it."""
    if not (part := _part(words, start)):
        return None
    seconds, unit, end = part
    while True:
        following = _part(words, end + 1 if word_at(words, end) == "and" else end)
        if following and following[1] < unit:
            seconds, unit, end = seconds + following[0], following[1], following[2]
        elif fraction := and_a_fraction(words, end):
            return round(seconds + fraction[0] * unit), fraction[1]
        else:
            break
    rest = numbers_at(words, end)[:1] if end < len(words) and unit in (_UNITS["hour"], _UNITS["minute"]) else []
    if rest and not (following or rest[0].ordinal) and rest[0].value in range(5, 60):  # "two hours twenty"
        return round(seconds + rest[0].value * unit / 60), rest[0].end
    return round(seconds), end


def say_duration(seconds: int) -> str:
    parts = []
    for unit in _SPOKEN:
        count, seconds = divmod(seconds, _UNITS[unit])
        if count:
            parts.append(f"{count} {unit}" if count == 1 else f"{count} {unit}s")
    return join(parts or ["0 seconds"])


def _part(words: Words, start: int) -> tuple[float, int, int] | None:
    """A count of one unit: its seconds, those of the unit, and the index after it."""
    if start >= len(words):
        return None
    counts = [(n.value, n.end) for n in numbers_at(words, start) if not (n.ordinal or n.clock) and n.value >= 0]
    if words[start] in ("a", "an"):
        counts += [(1, start + 1), *([(0.5, start + 2)] if word_at(words, start + 1) == "half" else [])]
    if words[start] == "half":
        counts.append((0.5, start + 1))
    units = ((count, _UNITS.get(word_at(words, end)), end + 1) for count, end in counts)
    return next(((count * unit, unit, end) for count, unit, end in units if unit), None)


def with_whole_durations(words: Words) -> Words:
    """So that a duration is one span: "five more minutes" as "more five minutes", and "another a minute"."""
    for index, word in reversed(list(enumerate(words))):
        if word == "another" and word_at(words, index + 1) in _UNITS:
            words = (*words[: index + 1], "a", *words[index + 1 :])
        if word in CALENDAR.before_a_unit and word_at(words, index + 1) in _UNITS:
            counts = (start for start in range(index) if any(n.end == index for n in numbers_at(words, start)))
            if (start := next(counts, None)) is not None:
                words = (*words[:start], word, *words[start:index], *words[index + 1 :])
    return words
