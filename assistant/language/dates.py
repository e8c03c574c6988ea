"""Reads and says dates."""

import calendar
import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from assistant.language.calendar import CALENDAR
from assistant.language.durations import duration_at
from assistant.language.grammar import engine_grammar
from assistant.language.numbers import numbers_at
from assistant.language.words import Words, phrase_at, word_at

_SECONDS, _WEEK = CALENDAR.units["day"], 7
_LEAP_YEAR, _YEARS = 2000, range(1900, 2200)
_SEARCHED = 366 * 28  # days, after which the calendar repeats
_FARTHEST = 3660  # days that can be counted ahead

_LEADS = ("", "on", "for", "is")  # before an ordinal that is a day of the month


@dataclass(frozen=True)
class Day:
    """A date as it was said: the first day from `earliest` on that fits, and then `later` days more."""

    weekday: int | None = None
    day: int | None = None
    month: int | None = None
    year: int | None = None
    earliest: int = 0  # days from today
    later: int = 0
    next_week: bool = False  # counted from the next Monday, not from today

    def __str__(self) -> str:
        names = [] if self.weekday is None else [CALENDAR.weekdays[self.weekday].capitalize()]
        if self.day:
            names.append(
                f"{self.day} {CALENDAR.months[self.month - 1].capitalize()}" if self.month else f"day {self.day}"
            )
        named = " ".join([*names, *([str(self.year)] if self.year else []), *(["next week"] if self.next_week else [])])
        if not named:
            return next((name for name, n in CALENDAR.days_ahead.items() if n == self.later), f"in {self.later} days")
        if self.later:
            return f"{'a week' if self.later == _WEEK else f'{self.later} days'} after {named}"
        return f"next {named}" if self.earliest else f"on {named}"

    def settled(self, today: date) -> date | None:
        """None if no day fits."""
        first = today + timedelta(_WEEK - today.weekday() if self.next_week else self.earliest)
        first = date(self.year, 1, 1) if self.year else first
        wanted = (self.weekday, self.day, self.month, self.year)
        # A weekday beside a date only checks it: "Friday the fourth" is never a Friday months away.
        for day in (first + timedelta(count) for count in range(_SEARCHED)):
            fits = [
                one in (None, own)
                for one, own in zip(wanted, (day.weekday(), day.day, day.month, day.year), strict=True)
            ]
            if all(fits[1:] if self.day else fits):
                return day + timedelta(self.later) if all(fits) else None
        return None


def date_at(words: Words, start: int) -> tuple[Day, int] | None:
    """The date that begins at a word, and the index after it."""
    leads = words[start] == "in"
    if days := _days(words, start + 1 if leads else start):
        count, end = days
        if word_at(words, end) == "from" and word_at(words, end + 1) == "now":
            return Day(later=count), end + 2
        linked = word_at(words, end) in ("on", "from", "after")
        if (linked or count % _WEEK == 0) and (base := _named(words, end + 1 if linked else end)):
            return replace(base[0], later=base[0].later + count), base[1]
        if leads:
            return Day(later=count), end + 1 if word_at(words, end) == "time" else end
    named = _named(words, start)
    if named and word_at(words, named[1]) == "week":  # "Friday week"
        return replace(named[0], later=named[0].later + _WEEK), named[1] + 1
    return named


def _days(words: Words, start: int) -> tuple[int, int] | None:
    duration = duration_at(words, start)
    if not duration or CALENDAR.units.get(words[duration[1] - 1], 0) < _SECONDS:
        return None
    days, rest = divmod(duration[0], _SECONDS)
    return None if rest or days > _FARTHEST else (days, duration[1])


def _named(words: Words, start: int) -> tuple[Day, int] | None:
    if (word := word_at(words, start)).endswith("'s") and (owner := _named((word.removesuffix("'s"),), 0)):
        return owner[0], start + 1  # "tomorrow's"
    if ahead := phrase_at(words, start, CALENDAR.days_ahead):
        return Day(later=ahead[0]), ahead[1]
    if feast := phrase_at(words, start, CALENDAR.feasts):
        return Day(month=feast[0][0], day=feast[0][1]), feast[1]
    if written := re.fullmatch("([0-9]{4})-([0-9]{2})-([0-9]{2})", word_at(words, start)):
        year, month, day = map(int, written.groups())
        return (Day(day=day, month=month, year=year), start + 1) if _exists(month, day, year) else None
    return _weekday(words, start) or _of_the_month(words, start, led=word_at(words, start - 1) in _LEADS)


def _weekday(words: Words, start: int) -> tuple[Day, int] | None:
    leads = {"this": Day(), "this coming": Day(), "next": Day(earliest=1)}
    leads |= dict.fromkeys(("next week", "next week on"), Day(next_week=True))
    day, index = phrase_at(words, start, leads) or (Day(), start)
    if word_at(words, index) not in CALENDAR.weekdays:
        return None
    day = replace(day, weekday=CALENDAR.weekdays.index(words[index]))
    if next_week := phrase_at(words, index + 1, dict.fromkeys(("next week", "of next week"), True)):
        return replace(day, next_week=True), next_week[1]
    dated = _of_the_month(words, index + 1, led=True)
    if dated and (dated[0].month or word_at(words, dated[1]) in ("", "at", "by", "from", "to", "in")):
        return replace(dated[0], weekday=day.weekday), dated[1]
    return day, index + 1


def _of_the_month(words: Words, start: int, led: bool) -> tuple[Day, int] | None:
    """An ordinal with no month counts only where it is `led`, as in "on the fourth"."""
    month = _month(words, start)
    index = start + 1 if month else start
    has_article = word_at(words, index) == "the"
    index += 1 if has_article else 0
    if not (numbers := numbers_at(words, index) if index < len(words) else []):
        return None
    number, end = numbers[0], numbers[0].end
    if not month:
        after = end + 1 if word_at(words, end) == "of" else end
        if month := _month(words, after):
            end = after + 1
        elif number.ordinal and word_at(words, end) == "of" and word_at(words, end + 2) == "month":
            end += 3 if words[end + 1] in ("the", "this") else 0  # "of every month" is left to the domain
            if words[end - 1] != "month" and words[end + 1] not in ("every", "each"):
                return None
        elif not (led and has_article and number.ordinal) or _goes_on(word_at(words, end)):
            return None
    year = next((n for n in numbers_at(words, end)[:1] if n.value in _YEARS), None) if end < len(words) else None
    if number.value % 1 or not _exists(month or 1, int(number.value), int(year.value) if year else _LEAP_YEAR):
        return None
    return Day(day=int(number.value), month=month, year=int(year.value) if year else None), year.end if year else end


def _goes_on(word: str) -> bool:
    """Whether an ordinal before this word counts something else: "the third floor"."""
    grammar = engine_grammar()
    small = grammar.function_words | grammar.polite | {"every", "each", "monthly", "and"}
    return word in ("one", "of") or not (word in small or not word.isalpha())


def _month(words: Words, index: int) -> int | None:
    word = word_at(words, index)
    return CALENDAR.months.index(word) + 1 if word in CALENDAR.months else None


def _exists(month: int, day: int, year: int) -> bool:
    return year in _YEARS and 1 <= month <= 12 and 1 <= day <= calendar.monthrange(year, month)[1]
