"""Finds direct rides in a feed."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from assistant.backends.transit.feed import NEVER, Feed, Pattern, Run
from assistant.backends.transit.reading import read_feed
from assistant.backends.transit.tables import Tables
from assistant.toolkit import cached

_KEPT_FEEDS = 4
_ONCE = [Run(offset=0, headway=0)]

_open: dict[Path, tuple[str, "Timetable"]] = {}  # with the fingerprint that each feed had


@dataclass(frozen=True, order=True)
class Ride:
    instant: datetime  # of its departure, in UTC, since a clock's time may come twice
    length: timedelta
    departs: datetime  # as the clocks at each stop show it
    arrives: datetime
    vehicle: str
    pickup: int
    drop_off: int
    headway: int  # in seconds, if its times are only rough
    calls: frozenset[str] = field(compare=False)  # the stations after the origin, to the end of its line


def open_timetable(path: Path) -> "Timetable":
    """Raises AssistantError."""
    tables = Tables(path)
    if path not in _open or _open[path][0] != tables.fingerprint:
        feed = cached("feed", tables.fingerprint, lambda: read_feed(tables), most=_KEPT_FEEDS)
        _open[path] = tables.fingerprint, Timetable(feed)
    return _open[path][1]


class Timetable:
    def __init__(self, feed: Feed) -> None:
        self._feed, self.outline, self.zone = feed, feed.outline, ZoneInfo(feed.outline.zone)
        self._numbers = {station.name: number for number, station in enumerate(self.outline.stations)}
        self._patterns_at: dict[int, list[Pattern]] = defaultdict(list)
        for pattern in self.outline.patterns:
            for station in set(pattern.stations):
                self._patterns_at[station].append(pattern)
        days = [day for service in self.outline.services for day in (service.first, service.last, *service.exceptions)]
        self.first_day, self.last_day = min(days), max(days)

    def zone_of(self, station: str) -> ZoneInfo:
        return ZoneInfo(self.outline.stations[self._numbers[station]].zone)

    def connects(self, origin: str, destination: str) -> bool:
        return {origin, destination} <= self._numbers.keys() and any(self._legs(origin, destination))

    def rides(self, origin: str, destination: str, service_day: date) -> list[Ride]:
        """Those of one service day, which may run on past midnight, in order."""
        # GTFS counts from twelve hours before noon, which is not midnight on a day when the clocks change.
        start = datetime.combine(service_day, time(12), self.zone).astimezone(UTC) - timedelta(hours=12)
        running, found = [service.runs(service_day) for service in self.outline.services], set()
        here, there = self.zone_of(origin), self.zone_of(destination)
        for pattern, on, off in self._legs(origin, destination):
            onward = zip(pattern.stations[on + 1 :], pattern.drop_offs[on + 1 :], strict=True)
            calls = frozenset(self.outline.stations[number].name for number, kind in onward if kind != NEVER)
            for trip in range(pattern.first_trip, pattern.first_trip + pattern.trips):
                row, *services = self._feed.trips[trip].tolist()
                if not all(running[service] for service in services):
                    continue
                departs, arrives = int(self._feed.times[row + on, 1]), int(self._feed.times[row + off, 0])
                for run in self.outline.runs.get(trip, _ONCE):
                    leaves, ends = (start + timedelta(seconds=seconds + run.offset) for seconds in (departs, arrives))
                    ride = Ride(
                        instant=leaves,
                        length=ends - leaves,
                        departs=leaves.astimezone(here).replace(tzinfo=None),
                        arrives=ends.astimezone(there).replace(tzinfo=None),
                        vehicle=pattern.vehicle,
                        pickup=pattern.pickups[on],
                        drop_off=pattern.drop_offs[off],
                        headway=run.headway,
                        calls=calls,
                    )
                    found.add(ride)
        return sorted(found)

    def _legs(self, origin: str, destination: str) -> Iterator[tuple[Pattern, int, int]]:
        """Each pattern that goes there, with the places in it where one gets on and off."""
        start, end = self._numbers[origin], self._numbers[destination]
        for pattern in self._patterns_at[start]:
            boarded = None
            for index, station in enumerate(pattern.stations):
                if boarded is not None and station == end and pattern.drop_offs[index] != NEVER:
                    yield pattern, boarded, index
                    boarded = None
                elif station == start and pattern.pickups[index] != NEVER:
                    boarded = index
