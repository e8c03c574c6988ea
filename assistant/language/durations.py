"""Reads and says lengths of time."""

from assistant.language.calendar import CALENDAR
from assistant.language.numbers import and_a_fraction, numbers_at
from assistant.language.wording import join
from assistant.language.words import Words, word_at

_UNITS = CALENDAR.units
_SPOKEN = ("day", "hour", "minute", "second")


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
