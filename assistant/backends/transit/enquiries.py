"""Answers the transit goals."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from assistant import AssistantError, Backend, Frame, Refusal, ValueNode, WordList
from assistant.backends.transit.feed import Feed
from assistant.backends.transit.names import abbreviated, phrases_of
from assistant.backends.transit.timetable import Ride, Timetable

SAMPLE = Path(__file__).with_name("sample-feed")

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS_AHEAD = {"today": 0, "tomorrow": 1, "overmorrow": 2}
_PERIODS = {"morning": 5, "afternoon": 12, "evening": 17, "night": 19, "noon": 12, "midnight": 24}  # begin at
_DAY = timedelta(days=1)
_LASTS = timedelta(hours=7)  # a period of the day
_SEARCHED_DAYS = 8


class Transit(Backend):
    def __init__(self, feed: str | None = None, now: str | None = None) -> None:
        """`feed` is a GTFS folder or zip file. `now` fixes the clock, as 2018-07-04T08:00. Raises AssistantError."""
        self._timetable, self._is_sample = _timetable(Path(feed).expanduser() if feed else SAMPLE), not feed
        self._told: dict[str, Any] = {}  # the latest answer
        try:
            self._fixed = datetime.fromisoformat(now).replace(tzinfo=None) if now else None
        except ValueError as error:
            raise AssistantError(f"The option 'now' takes a time such as 2018-07-04T08:00, not '{now}'.") from error

    def state(self) -> dict[str, Any]:
        return dict(self._told)

    def restore(self, state: dict[str, Any]) -> None:
        self._told = dict(state)

    def word_lists(self) -> dict[str, WordList]:
        """A short form that is another station's whole name means that station."""
        stations = sorted(set(self._timetable.station.values()))
        phrases = {name: [p for p in phrases_of(name) if p == name or p not in stations] for name in stations}
        for stop, station in self._timetable.station.items():  # for those who type it as the feed spells it
            phrases[station] += abbreviated(stop, station)
        return {"stations": WordList.model_validate({"values": phrases})}

    def value_network(self) -> dict[str, ValueNode]:
        table = {origin: counts for origin, counts in self._timetable.onward().items() if counts}
        busy = {origin: max(counts.values()) ** 0.5 for origin, counts in table.items()}
        return {
            "origin": ValueNode.model_validate({"prior": busy}),
            "destination": ValueNode.model_validate({"prior": busy, "given": "origin", "table": table}),
        }

    def run(self, frame: Frame) -> str:
        origin, destination = str(frame["origin"]), str(frame["destination"])
        if origin == destination:
            raise Refusal(f"Those are both {origin}.", slot="destination")
        if not self._timetable.connects(origin, destination):
            raise Refusal(f"Nothing runs from {origin} to {destination} without a change.", slot="destination")
        now = self._fixed or datetime.now(self._timetable.feed.zone).replace(tzinfo=None)
        day, feed = _day(frame, now.date()), self._timetable.feed
        if not feed.first_day <= day <= feed.last_day:
            raise Refusal(f"The timetable covers only {_say_date(feed.first_day)} to {_say_date(feed.last_day)}.")
        which, ride = self._ride(frame, day, now.replace(second=0, microsecond=0))
        self._told = {"origin": origin, "destination": destination, "departs": ride.departs.isoformat()}
        verb = "left" if ride.departs < now.replace(second=0, microsecond=0) else "leaves"
        leaves = f"{verb} {_say_day(ride.departs.date(), now.date())} at {_say_time(ride.departs)}"
        arrives = f"arrives at {_say_time(ride.arrives)}"
        note = " That is from the invented sample timetable." if self._is_sample else ""
        return f"The {which} {ride.vehicle} from {origin} to {destination} {leaves}, and {arrives}.{note}"

    def _ride(self, frame: Frame, day: date, now: datetime) -> tuple[str, Ride]:
        stations, which = (str(frame["origin"]), str(frame["destination"])), frame.get("which")
        timed = frame.keys() & {"time", "period", "minutes", "hours"}
        if which == "last" or (which == "first" and not timed):
            rides = self._timetable.rides(*stations, day)
            if which == "last" and day == now.date():  # just after midnight, the last is still that of yesterday
                rides = [r for r in self._timetable.rides(*stations, day - _DAY) if r.departs >= now] or rides
            if not rides:
                raise Refusal(f"Nothing runs between those {_say_day(day, now.date())}.", slot="day")
            return str(which), rides[0 if which == "first" else -1]
        if which in ("following", "preceding") and stations == (
            self._told.get("origin"),
            self._told.get("destination"),
        ):
            return str(which), self._beside_the_last(stations, which == "following", now)
        moment = _moment(frame, day, now)
        if timed and moment + _LASTS * ("time" not in frame) < now:  # that time of today is over
            moment += _DAY * (7 if frame.get("day") in _WEEKDAYS else "day" not in frame)
        moment = max(moment, now)
        rides = self._rides_around(stations, moment)
        if "deadline" in frame and timed:
            return "latest", _first(ride for ride in reversed(rides) if ride.arrives <= moment and ride.departs >= now)
        return "next" if moment == now else "first", _first(ride for ride in rides if ride.departs >= moment)

    def _beside_the_last(self, stations: tuple[str, str], later: bool, now: datetime) -> Ride:
        """The ride after the one that was last told, or the one before it if that has not left."""
        told = datetime.fromisoformat(self._told["departs"])
        rides = self._rides_around(stations, told)
        if later:
            return _first(ride for ride in rides if ride.departs > told and ride.departs >= now)
        return _first(ride for ride in reversed(rides) if now <= ride.departs < told)

    def _rides_around(self, stations: tuple[str, str], moment: datetime) -> list[Ride]:
        days = (moment.date() + count * _DAY for count in range(-1, _SEARCHED_DAYS))
        return sorted(ride for day in days for ride in self._timetable.rides(*stations, day))


def _first(rides: Iterator[Ride]) -> Ride:
    if not (ride := next(rides, None)):
        raise Refusal("I find no ride that fits that time.")
    return ride


@cache
def _timetable(path: Path) -> Timetable:
    return Timetable(Feed(path))


def _day(frame: Frame, today: date) -> date:
    if "month" in frame:
        month, number = int(frame["month"]), int(frame["date"])
        for year in range(today.year, today.year + 5):
            if (day := date(year, month, 1) + (number - 1) * _DAY).month == month and day >= today:
                return day
        raise Refusal("That month has no such day.", slot="date")
    if "date" in frame:
        return next(day for n in range(64) if (day := today + n * _DAY).day == frame["date"])
    name = str(frame.get("day", "today"))
    if name in _DAYS_AHEAD:
        return today + _DAY * _DAYS_AHEAD[name]
    earliest = today + _DAY * name.startswith("next ")
    return earliest + _DAY * ((_WEEKDAYS.index(name.removeprefix("next ")) - earliest.weekday()) % 7)


def _moment(frame: Frame, day: date, now: datetime) -> datetime:
    """With no a.m. or p.m., an hour is the next such today, and on another day the one between six and six."""
    if wait := timedelta(hours=float(frame.get("hours", 0)), minutes=int(frame.get("minutes", 0))):
        return now + wait
    midnight, period = datetime.combine(day, time()), frame.get("period")
    if "time" not in frame:
        return midnight + timedelta(hours=_PERIODS.get(str(period), 3 * (day != now.date())))
    hour, minute = divmod(int(frame["time"]), 100) if int(frame["time"]) > 24 else (int(frame["time"]), 0)
    if minute > 59:
        raise Refusal("That is no time of day.", slot="time")
    hours = [hour] if hour > 12 or not hour else [hour % 12, hour % 12 + 12]
    if period and len(hours) > 1:
        small = period in ("night", "midnight") and hours[0] < 5  # "one at night" is after the evening
        hours = [hours[0] + 24 if small else hours[period != "morning"]]
    moments = [midnight + timedelta(hours=hour, minutes=minute) for hour in hours]
    if day != now.date():
        return moments[-1] if moments[0].hour < 6 else moments[0]
    return next((moment for moment in moments if moment >= now), moments[0])


def _say_time(moment: datetime) -> str:
    return f"{(moment.hour - 1) % 12 + 1}:{moment.minute:02} {'AM' if moment.hour < 12 else 'PM'}"


def _say_day(day: date, today: date) -> str:
    return {0: "today", 1: "tomorrow"}.get((day - today).days, f"on {day:%A} {day.day} {day:%B}")


def _say_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
