"""Reads and says times of day."""

import datetime
import re
from dataclasses import dataclass, replace

from assistant.language.calendar import CALENDAR, DAY, HALF_DAY, HOUR
from assistant.language.numbers import WORDS, Number, numbers_at, under_hundred
from assistant.language.words import Words, phrase_at, tokenize, word_at

NIGHT_ENDS, _DAYTIME_BEGINS = 5 * HOUR, 6 * HOUR
_OCLOCK = dict.fromkeys(CALENDAR.oclock, True)


@dataclass(frozen=True)
class Time:
    """A time as it was said, which may leave the half of the day open, or give only a part of the day."""

    minutes: int | None  # after midnight; over a day for "one at night", and under twelve hours unless it is sure
    sure: bool = True
    part: str | None = None  # in place of the minutes

    def __str__(self) -> str:
        if self.minutes is None:
            return f"{self.part} time"
        hour, minute = divmod(self.minutes % DAY, HOUR)
        figures = f"{hour % 12 or 12}:{minute:02}"
        return f"{figures} {'AM' if hour < 12 else 'PM'}" if self.sure else figures

    def within(self, part: str | None) -> "Time":
        """The same hour, in that part of the day."""
        if self.minutes is None or part is None:
            return self
        minutes = self.minutes % HALF_DAY
        if part == "morning":
            return Time(minutes)
        after_midnight = minutes < {"night": NIGHT_ENDS, "evening": HOUR}.get(part, 0)
        return Time(minutes + (DAY if after_midnight else HALF_DAY))

    def after(self, earlier: "Time", later: bool = False) -> "Time":
        """This time, said in place of an earlier one, with what only that one gave. `later` must follow it."""
        if self.minutes is None:
            return earlier.within(self.part) if earlier.minutes is not None and not later else self
        if self.sure or not (earlier.sure or later):
            return self
        if earlier.minutes is None:
            return self if later else self.within(earlier.part)
        before, halves = earlier.settled(None), (self.minutes, self.minutes + HALF_DAY)
        if later:
            return Time(next((half for half in halves if half > before), self.minutes + DAY))
        waking = [half for half in halves if half >= NIGHT_ENDS or before % DAY < NIGHT_ENDS]
        return Time(min(waking, key=lambda half: abs(half - before % DAY)))

    def is_part_of(self, whole: "Time") -> bool:
        """Whether `after` could have made the whole from it."""
        if self.minutes is None or whole.minutes is None:
            return whole.within(self.part) == whole and self.minutes is None
        return not self.sure and whole.minutes % HALF_DAY == self.minutes

    def settled(self, now: int | None, day_begins: int | None = None) -> int:
        """An open hour is the next such after `now`, in minutes. On another day, give None: it is then in daytime."""
        assert self.minutes is not None
        if self.sure:
            return self.minutes
        if now is None:
            begins = _DAYTIME_BEGINS if day_begins is None else day_begins * HOUR
            return self.minutes if self.minutes >= begins else self.minutes + HALF_DAY
        return next(minutes for minutes in range(self.minutes, 2 * DAY, HALF_DAY) if minutes >= now)


def say_time(moment: datetime.time | datetime.datetime) -> str:
    return str(Time(HOUR * moment.hour + moment.minute))


def nearest_time(said: str, near: datetime.time) -> datetime.time | None:
    """For a slot with `as_said`: an open hour in the half of the day that is nearer. None for a part of the day."""
    words = tokenize(said)
    for time, end in times_at(words, 0):
        if end == len(words) and time.minutes is not None:
            minutes = time.after(Time(HOUR * near.hour + near.minute)).settled(None)
            return datetime.time(*divmod(minutes % DAY, HOUR))
    return None


def clock_number_at(words: Words, start: int) -> Number | None:
    """For a slot with `clock: true`: "half past six" is 630. "Ten to nine" is one only after a word such as "at"."""
    if not (offset := _offset(words, start)) or not (hour := under_hundred(words, offset[1])):
        return None
    is_led = word_at(words, start - 1) in WORDS.before_a_time or not under_hundred(words, start)
    if hour[0] not in range(1, 13) or (offset[0] < 0 and not is_led):
        return None
    hours, minutes = divmod(int(hour[0]) * HOUR + offset[0], HOUR)
    return Number(100 * (hours or 12) + minutes, hour[1], clock=True)


def times_at(words: Words, start: int) -> list[tuple[Time, int]]:
    """The times that begin at a word, each with the index after it. A bare number may be one."""
    if part := phrase_at(words, start, CALENDAR.parts_of_the_day):
        return [(Time(None, part=part[0]), part[1])]
    half = phrase_at(words, start, CALENDAR.halves)
    if half and half[1] == len(words) and (start == 0 or words[start] != "am"):  # an answer: "no, p.m."
        return [(Time(None, part=half[0]), half[1])]
    found = _hours(words, start)
    if offset := _offset(words, start):
        minutes, end = offset
        for hour, after in _hours(words, end):
            if hour.minutes is not None and hour.minutes % HOUR == 0:
                moved = hour.minutes + minutes
                found.append(
                    (replace(hour, minutes=moved if moved >= 0 else moved + (DAY if hour.sure else HALF_DAY)), after)
                )
    return found


def _offset(words: Words, start: int) -> tuple[int, int] | None:
    """The minutes of "twenty to" or "half past", and the index of the hour."""
    first = start + 1 if words[start] == "a" else start
    named = WORDS.parts_of_an_hour.get(word_at(words, first))
    if not (parse := (named, first + 1) if named else under_hundred(words, start)):
        return None
    minutes, end = parse
    with_unit = CALENDAR.units.get(word_at(words, end)) == HOUR
    end += 1 if with_unit else 0
    if not (sign := CALENDAR.past_or_to.get(word_at(words, end))):
        return (named, end) if named == HOUR // 2 else None  # "half nine" is half past
    spans = sign < 0 and word_at(words, start - 1) in CALENDAR.begin_a_span and not (named or with_unit)
    usual = range(1, HOUR) if with_unit else range(5, 31, 5)
    return (sign * int(minutes), end + 1) if minutes in usual and not spans else None


def _hours(words: Words, start: int) -> list[tuple[Time, int]]:
    """An hour with any minutes after it, and the words that give its half of the day."""
    if named := phrase_at(words, start, CALENDAR.named_hours):
        return [(Time(named[0] * HOUR), named[1])]
    found = []
    for hour, minute, end in _figures(words, start):
        if hour > 24 or minute >= HOUR:
            continue
        sure = not 1 <= hour <= 12 or words[start].startswith("0")
        time = Time(HOUR * (hour if sure else hour % 12) + minute, sure)
        end = oclock[1] if (oclock := phrase_at(words, end, _OCLOCK)) else end
        half = phrase_at(words, end, CALENDAR.halves)
        if half and (not sure or time.within(half[0]) == time):
            time, end = time.within(half[0]), half[1]
        found.append((time, end))
    return found


def _figures(words: Words, start: int) -> list[tuple[int, int, int]]:
    """Hours and minutes, with the index after them."""
    if written := re.fullmatch(r"([0-9]{1,2})[:.]?([0-9]{2})", word_at(words, start)):
        return [(int(written[1]), int(written[2]), start + 1)]
    if not (hour := under_hundred(words, start)) or hour[0] % 1:
        return []
    found = [(int(hour[0]), 0, hour[1])]
    zero = word_at(words, hour[1]) in WORDS.zeros
    minute = under_hundred(words, hour[1] + 1 if zero else hour[1])
    if minute and minute[0] in (range(1, 10) if zero else range(10, HOUR)):
        found.append((int(hour[0]), int(minute[0]), minute[1]))
    if word_at(words, hour[1]) == "hundred" and numbers_at(words, start)[0].end == hour[1] + 1:
        found.append((int(hour[0]), 0, hour[1] + (0 if phrase_at(words, hour[1], _OCLOCK) else 1)))
    return found
