"""Answers the transit goals."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import groupby
from pathlib import Path
from typing import Any

from assistant import Backend, Frame, Refusal, ValueNode, WordList
from assistant.backends.transit.feed import ASK_THE_DRIVER, BY_PHONE
from assistant.backends.transit.timetable import Ride, open_timetable
from assistant.backends.transit.when import DAY, When, when_of
from assistant.toolkit import join, say_duration, say_time, user_path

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
        when = self._when(frame, now)
        if not feed.first_day <= when.day <= feed.last_day:
            raise Refusal(f"The timetable covers only {_say_date(feed.first_day)} to {_say_date(feed.last_day)}.")
        told = self._told_ride(stations)
        if told and frame.keys() & {"detail", "calls_at"} and not (when.is_timed or "which" in frame):
            return _say_call(told, str(frame["calls_at"])) if "calls_at" in frame else _say_detail(told, frame, now)
        which, rides = self._rides(stations, str(frame.get("which", "")), when, told, now)
        if "calls_at" in frame and not (rides := [ride for ride in rides if frame["calls_at"] in ride.calls]):
            raise Refusal(f"I find none that stops at {frame['calls_at']}.")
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
        length = f" {_say_detail(ride, frame, now)}" if frame.get("detail") in ("duration", "countdown") else ""
        route = f"The {which} {ride.vehicle} from {origin} to {destination}"
        return f"{route} {leaves}, and arrives at {_say_time(ride.arrives, ride)}.{length}{note}"

    def _when(self, frame: Frame, now: datetime) -> When:
        """A ride back is on the day of the ride out, and after it."""
        is_back = (frame["destination"], frame["origin"]) == (self._told.get("origin"), self._told.get("destination"))
        if not is_back or frame.get("which") == "next" or "wait" in frame:
            return when_of(frame, now)
        there = datetime.fromisoformat(self._told["arrives"])
        day = {"date": there.date().isoformat()} if there.date() > now.date() else {}
        when = when_of({**day, **frame}, now)
        return replace(when, earliest=max(when.earliest, there)) if when.day == there.date() else when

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
            if which == "first" and when.earliest > now:
                rides = [ride for ride in rides if ride.departs >= when.earliest]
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


def _say_call(ride: Ride, station: str) -> str:
    return f"Yes, it stops at {station}." if station in ride.calls else f"No, it does not go on to {station}."


def _say_detail(ride: Ride, frame: Frame, now: datetime) -> str:
    if frame["detail"] == "countdown":
        left, time = round((ride.departs - now).total_seconds()), _say_time(ride.departs, ride)
        return f"It leaves in {say_duration(left)}, at {time}." if left > 0 else f"It was due to leave at {time}."
    if frame["detail"] == "arrival":
        return f"It arrives at {_say_time(ride.arrives, ride)}."
    minutes = round(ride.length / timedelta(minutes=1))
    return f"It takes {minutes} minute{'' if minutes == 1 else 's'}."


def _say_departures(rides: Iterable[Ride], now: datetime) -> str:
    by_day = groupby(rides, lambda ride: ride.departs.date())
    return ", then ".join(
        f"{_say_day(day, now.date())} at {join(_say_time(ride.departs, ride) for ride in own)}" for day, own in by_day
    )


def _say_time(moment: datetime, ride: Ride) -> str:
    return f"about {say_time(moment)}" if ride.headway else say_time(moment)


def _say_day(day: date, today: date) -> str:
    return {0: "today", 1: "tomorrow"}.get((day - today).days, f"on {day:%A} {day.day} {day:%B}")


def _say_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
