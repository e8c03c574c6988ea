"""Answers the transit goals."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from assistant import Backend, Frame, Refusal, ValueNode, WordList
from assistant.backends.transit.feed import Feed
from assistant.backends.transit.names import abbreviated, phrases_of
from assistant.backends.transit.timetable import Ride, Timetable
from assistant.backends.transit.when import DAY, When, upgraded, when_of
from assistant.language.wording import join

SAMPLE = Path(__file__).with_name("sample-feed")

_SEARCHED_DAYS = 8

Stations = tuple[str, str]


class Transit(Backend):
    def __init__(self, feed: str | None = None) -> None:
        """`feed` is a GTFS folder or zip file. Raises AssistantError."""
        self._timetable, self._is_sample = _timetable(Path(feed).expanduser() if feed else SAMPLE), not feed
        self._told: dict[str, Any] = {}  # the latest answer

    def now(self) -> datetime:
        return self.clock.now(self._timetable.feed.zone).replace(second=0, microsecond=0)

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
        stations = origin, destination = str(frame["origin"]), str(frame["destination"])
        if origin == destination:
            raise Refusal(f"Those are both {origin}.", slot="destination")
        if not self._timetable.connects(origin, destination):
            raise Refusal(f"Nothing runs from {origin} to {destination} without a change.", slot="destination")
        now, feed = self.now(), self._timetable.feed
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
        note = " That is from the invented sample timetable." if self._is_sample else ""
        if len(rides) > 1:
            return f"From {origin} to {destination}, they leave {_say_departures(sorted(rides), now)}.{note}"
        leaves = f"{'left' if ride.departs < now else 'leaves'} {_say_departures(rides, now)}"
        length = f" {_say_detail(ride, 'duration')}" if frame.get("detail") == "duration" else ""
        route = f"The {which} {ride.vehicle} from {origin} to {destination}"
        return f"{route} {leaves}, and arrives at {_say_time(ride.arrives)}.{length}{note}"

    def _told_ride(self, stations: Stations) -> Ride | None:
        if stations != (self._told.get("origin"), self._told.get("destination")):
            return None
        return Ride(datetime.fromisoformat(self._told["departs"]), datetime.fromisoformat(self._told["arrives"]), "")

    def _rides(
        self, stations: Stations, which: str, when: When, told: Ride | None, now: datetime
    ) -> tuple[str, list[Ride]]:
        """What to call the best ride, and those that fit, the best first."""
        if told and which in ("following", "preceding"):
            coming = [ride for ride in self._rides_around(stations, told.departs) if ride.departs >= now]
            if which == "following":
                return which, [ride for ride in coming if ride.departs > told.departs]
            return which, [ride for ride in reversed(coming) if ride.departs < told.departs]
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


@cache
def _timetable(path: Path) -> Timetable:
    return Timetable(Feed(path))


def _say_detail(ride: Ride, detail: str) -> str:
    if detail == "arrival":
        return f"It arrives at {_say_time(ride.arrives)}."
    minutes = round((ride.arrives - ride.departs) / timedelta(minutes=1))
    return f"It takes {minutes} minute{'' if minutes == 1 else 's'}."


def _say_departures(rides: Iterable[Ride], now: datetime) -> str:
    by_day = groupby(rides, lambda ride: ride.departs.date())
    return ", then ".join(
        f"{_say_day(day, now.date())} at {join(_say_time(ride.departs) for ride in own)}" for day, own in by_day
    )


def _say_time(moment: datetime) -> str:
    return f"{(moment.hour - 1) % 12 + 1}:{moment.minute:02} {'AM' if moment.hour < 12 else 'PM'}"


def _say_day(day: date, today: date) -> str:
    return {0: "today", 1: "tomorrow"}.get((day - today).days, f"on {day:%A} {day.day} {day:%B}")


def _say_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
