"""How the clock speaks of days, timers and alarms."""

from datetime import date

from assistant.backends.clock.entries import Alarm, Timer
from assistant.toolkit import join, say_duration, say_time

WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
REPEATS = {"daily": (0, 1, 2, 3, 4, 5, 6), "weekdays": (0, 1, 2, 3, 4), "weekends": (5, 6)}

_MONTHS = "January February March April May June July August September October November December"
_NAMED = {REPEATS["daily"]: "every day", REPEATS["weekdays"]: "on weekdays", REPEATS["weekends"]: "at weekends"}


def title(entry: Timer | Alarm, today: date) -> str:
    if isinstance(entry, Timer):
        return f"the {entry.name} timer" if entry.name else f"the timer for {say_duration(entry.length)}"
    when = f"{say_time(entry.time)} {_schedule(entry, today)}"
    if entry.words:
        return f"the reminder '{entry.words}' at {when}"
    return f"the {entry.name + ' ' if entry.name else ''}alarm for {when}"


def say_date(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]}, {_MONTHS.split()[day.month - 1]} {day.day}"


def say_day(day: date, today: date) -> str:
    ahead = (day - today).days
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return near.get(ahead) or f"on {WEEKDAYS[day.weekday()] if 0 < ahead < 7 else say_date(day)}"


def _schedule(alarm: Alarm, today: date) -> str:
    first, days = say_day(alarm.time.date(), today), join([WEEKDAYS[day] for day in alarm.days] or [""])
    if not alarm.recurs:
        return first
    ending = f" until {say_date(alarm.until)}" if alarm.until else ""
    if alarm.day_of_month:
        return f"every month{ending}, next {first}"
    if alarm.weeks > 1:
        return f"every other {days}{ending}, next {first}"
    return f"{_NAMED.get(alarm.days) or f'every {days}'}{ending}"
