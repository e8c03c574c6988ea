"""Answers the transit goals."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta
from itertools import groupby
from pathlib import Path
from typing import Any

from assistant import Backend, Frame, Refusal, ValueNode, WordList
from assistant.backends.transit.feed import ASK_THE_DRIVER, BY_PHONE
from assistant.backends.transit.timetable import Ride, open_timetable
from assistant.backends.transit.when import DAY, When, upgraded, when_of
from assistant.base.paths import user_path
from assistant.language.durations import say_duration
from assistant.language.times import Time
from assistant.language.wording import join

SAMPLE = Path(__file__).with_name("sample-feed")

_SEARCHED_DAYS = 8

Stations = tuple[str, str]


class Transit(Backend):
    def __init__(self, feed: str | None = None) -> None:
        """`feed` is a GTFS folder or zip file. Raises AssistantError."""
        self._timetable, self._is_sample = open_timetable(user_path(feed) if feed else SAMPLE), not feed
        self._told: dict[str, Any] = {}  # the latest answer

    def now(self) -> datetime:
        return self.clock.now(self._timetable.zone).replace(second=0, microsecond=0)

    def state(self) -> dict[str, Any]:
        return dict(self._told)

    def restore(self, state: dict[str, Any]) -> None:
        self._told = dict(state)

    def word_lists(self) -> dict[str, WordList]:
        phrases = {station.name: station.phrases for station in sorted(self._timetable.outline.stations)}
        return {"stations": WordList.model_construct(values=phrases)}

    def value_network(self) -> dict[str, ValueNode]:
        table = self._timetable.outline.onward
        busy = {origin: max(counts.values()) ** 0.5 for origin, counts in table.items()}
        return {
            "origin": ValueNode.model_construct(prior=busy),
            "destination": ValueNode.model_construct(prior=busy, given="origin", table=table),
        }

    def run(self, frame: Frame) -> str:
        stations = origin, destination = str(frame["origin"]), str(frame["destination"])
        if origin == destination:
            raise Refusal(f"Those are both {origin}.", slot="destination")
        if not self._timetable.connects(origin, destination):
            raise Refusal(f"Nothing runs from {origin} to {destination} without a change.", slot="destination")
        feed = self._timetable
        now = self.now().replace(tzinfo=feed.zone).astimezone(feed.zone_of(origin)).replace(tzinfo=None)
        frame = upgraded(frame, now)
        when = when_of(frame, now)
        if not feed.first_day <= when.day <= feed.last_day:
            raise Refusal(f"The timetable covers only {_say_date(feed.first_day)} to {_say_date(feed.last_day)}.")
        told = self._told_ride(stations)
        if told and "detail" in frame and not (when.is_timed or "which" in frame):
            return _say_detail(told, str(frame["detail"]))
        which, rides = self._rides(stations, str(frame.get("which", "")), when, told, now)
        rides = rides[: int(frame.get("count", 1))]
        if not rides:
            raise Refusal("I find no ride that fits that time.")
        ride = rides[0]
        times = {"departs": ride.departs.isoformat(), "arrives": ride.arrives.isoformat()}
        self._told = {"origin": origin, "destination": destination, **times}
        note = "".join(f" {note}" for note in self._notes(ride, stations))
        if len(rides) > 1:
            return f"From {origin} to {destination}, they leave {_say_departures(sorted(rides), now)}.{note}"
        leaves = f"{'left' if ride.departs < now else 'leaves'} {_say_departures(rides, now)}"
        length = f" {_say_detail(ride, 'duration')}" if frame.get("detail") == "duration" else ""
        route = f"The {which} {ride.vehicle} from {origin} to {destination}"
        return f"{route} {leaves}, and arrives at {_say_time(ride.arrives, ride)}.{length}{note}"

    def _told_ride(self, stations: Stations) -> Ride | None:
        if stations != (self._told.get("origin"), self._told.get("destination")):
            return None
        departs, arrives = (datetime.fromisoformat(self._told[key]) for key in ("departs", "arrives"))
        rides = self._rides_around(stations, departs)
        return next((ride for ride in rides if (ride.departs, ride.arrives) == (departs, arrives)), None)

    def _notes(self, ride: Ride, stations: Stations) -> Iterator[str]:
        if len({ride.instant.astimezone(self._timetable.zone_of(station)).utcoffset() for station in stations}) > 1:
            yield "Each time is local to its stop."
        if ride.headway:
            yield f"It runs about every {say_duration(60 * max(1, round(ride.headway / 60)))}, at no fixed times."
        if BY_PHONE in (ride.pickup, ride.drop_off):
            yield "You must phone the operator to arrange it."
        elif ASK_THE_DRIVER in (ride.pickup, ride.drop_off):
            yield "It stops only on request, so tell the driver."
        if self._is_sample:
            yield "That is from the invented sample timetable."

    def _rides(
        self, stations: Stations, which: str, when: When, told: Ride | None, now: datetime
    ) -> tuple[str, list[Ride]]:
        """What to call the best ride, and those that fit, the best first."""
        if told and which in ("following", "preceding"):
            coming = [ride for ride in self._rides_around(stations, told.departs) if ride.departs >= now]
            if which == "following":
                return which, [ride for ride in coming if ride.instant > told.instant]
            return which, [ride for ride in reversed(coming) if ride.instant < told.instant]
        if not when.has_end and (which == "last" or (which == "first" and not when.is_timed)):
            rides = self._timetable.rides(*stations, when.day)
            if which == "last" and when.day == now.date():  # just after midnight, the last is still that of yesterday
                rides = [r for r in self._timetable.rides(*stations, when.day - DAY) if r.departs >= now] or rides
            if not rides:
                raise Refusal(f"Nothing runs between those {_say_day(when.day, now.date())}.", slot="date")
            return which, rides if which == "first" else rides[::-1]
        rides = [ride for ride in self._rides_around(stations, when.earliest) if when.admits(ride)]
        if when.has_end and which != "first" and (which == "last" or not when.has_start):
            return "latest", rides[::-1]
        return "next" if when.earliest == now else "first", rides

    def _rides_around(self, stations: Stations, moment: datetime) -> list[Ride]:
        days = (moment.date() + count * DAY for count in range(-1, _SEARCHED_DAYS))
        return sorted(ride for day in days for ride in self._timetable.rides(*stations, day))


def _say_detail(ride: Ride, detail: str) -> str:
    if detail == "arrival":
        return f"It arrives at {_say_time(ride.arrives, ride)}."
    minutes = round(ride.length / timedelta(minutes=1))
    return f"It takes {minutes} minute{'' if minutes == 1 else 's'}."


def _say_departures(rides: Iterable[Ride], now: datetime) -> str:
    by_day = groupby(rides, lambda ride: ride.departs.date())
    return ", then ".join(
        f"{_say_day(day, now.date())} at {join(_say_time(ride.departs, ride) for ride in own)}" for day, own in by_day
    )


def _say_time(moment: datetime, ride: Ride) -> str:
    time = Time(60 * moment.hour + moment.minute)
    return f"about {time}" if ride.headway else str(time)


def _say_day(day: date, today: date) -> str:
    return {0: "today", 1: "tomorrow"}.get((day - today).days, f"on {day:%A} {day.day} {day:%B}")


def _say_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
