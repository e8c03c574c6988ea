"""Durations, times and dates: each is one span of a sentence, read whole or not at all."""

from collections import defaultdict
from collections.abc import Set
from datetime import date, datetime, timedelta

from assistant.domain.schema import Kind
from assistant.language.calendar import CALENDAR, DAY, HOUR
from assistant.language.dates import Day, date_at
from assistant.language.durations import Count, duration_at
from assistant.language.times import NIGHT_ENDS, Time, times_at
from assistant.language.words import Words, phrase_at

Quantity = int | Count | Time | Day  # a duration is its seconds

_NEAR = 3 * HOUR
_PARTS_OF_TODAY = {words + ending: part for words, part in CALENDAR.parts_of_today.items() for ending in ("", "'s")}


def quantities_at(words: Words, start: int, kinds: Set[Kind]) -> dict[int, dict[Kind, Quantity]]:
    """What begins at a word, by the index after it. "Tonight" is both a date and a time."""
    found: dict[int, dict[Kind, Quantity]] = defaultdict(dict)
    if "duration" in kinds and (duration := duration_at(words, start)):
        found[duration[1]]["duration"] = duration[0]
    if "date" in kinds and (day := date_at(words, start)):
        found[day[1]]["date"] = day[0]
    if "time" in kinds:
        for time, end in times_at(words, start):
            found[end]["time"] = time
        if part := phrase_at(words, start, _PARTS_OF_TODAY):
            found[part[1]]["time"] = Time(None, part=part[0])
            if "date" in kinds:
                found[part[1]]["date"] = Day()
    return found


def settle(
    day: Day | None, times: list[Time], now: datetime, day_begins: int | None = None, is_morning: bool = False
) -> tuple[date | None, list[str]]:
    """What a request's date and times mean now. A time is HH:MM, or a part of the day. No date is None.

    With `day_begins`, an open hour that is not for today lies in the twelve hours from that one. With
    `is_morning` and neither that nor a day, it is in the morning, unless the afternoon's is about to come.
    """
    settled = day.settled(now.date()) if day else None
    minute = now.hour * HOUR + now.minute
    if is_morning and day_begins is None and day is None:
        times = [time if time.sure or _is_near(time, minute) else time.within("morning") for time in times]
    hours = [time.settled(minute) for time in times if time.minutes is not None]
    is_over = any(hour < minute for hour in hours)
    if settled == now.date() and day == Day(weekday=now.weekday()) and is_over:
        settled = now.date() + timedelta(weeks=1)  # that time of this Monday has passed
    from_now = minute if settled == now.date() or (settled is None and day_begins is None) else None
    minutes = [None if time.minutes is None else time.settled(from_now, day_begins) for time in times]
    if settled and minutes and all(count is not None and count >= DAY for count in minutes):
        is_this_night = day == Day() and minute < NIGHT_ENDS and all((count or 0) - DAY > minute for count in minutes)
        settled += timedelta(days=0 if is_this_night else 1)  # one at night belongs to the evening before it
    clock = (None if count is None else f"{count % DAY // HOUR:02}:{count % HOUR:02}" for count in minutes)
    return settled, [figures or str(time.part) for figures, time in zip(clock, times, strict=True)]


def _is_near(time: Time, minute: int) -> bool:
    return time.settled(minute) - minute < _NEAR
