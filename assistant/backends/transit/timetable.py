"""Finds direct rides in a feed."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from assistant.backends.transit.feed import Call, Feed, Trip
from assistant.backends.transit.names import station_of


@dataclass(frozen=True, order=True)
class Ride:
    departs: datetime  # on the feed's own clock
    arrives: datetime
    vehicle: str


class Timetable:
    def __init__(self, feed: Feed) -> None:
        self.feed = feed
        self.station = station_of({call.stop: feed.positions[call.stop] for trip in feed.trips for call in trip.calls})
        self._trips_at: dict[str, list[Trip]] = defaultdict(list)
        for trip in feed.trips:
            for station in {self.station[call.stop] for call in trip.calls}:
                self._trips_at[station].append(trip)

    def connects(self, origin: str, destination: str) -> bool:
        return any(self._legs(origin, destination))

    def rides(self, origin: str, destination: str, service_day: date) -> list[Ride]:
        """Those of one service day, which may run on past midnight, in order."""
        return sorted(
            Ride(
                self._clock(service_day, on.departs, offset),
                self._clock(service_day, off.arrives, offset),
                trip.vehicle,
            )
            for trip, on, off in self._legs(origin, destination)
            if self.feed.runs(trip.service, service_day)
            for offset in trip.offsets
        )

    def onward(self) -> dict[str, Counter[str]]:
        """For each station, how many trips go on to each other one."""
        patterns = Counter[tuple[str, ...]]()
        for trip in self.feed.trips:
            patterns[tuple(self.station[call.stop] for call in trip.calls)] += len(trip.offsets)
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for stations, trips in patterns.items():
            for index, station in enumerate(stations):
                counts[station].update(dict.fromkeys(set(stations[index + 1 :]) - {station}, trips))
        return counts

    def _legs(self, origin: str, destination: str) -> Iterator[tuple[Trip, Call, Call]]:
        for trip in self._trips_at[origin]:
            boarded = None
            for call in trip.calls:
                if boarded and call.alights and self.station[call.stop] == destination:
                    yield trip, boarded, call
                    boarded = None
                elif call.boards and self.station[call.stop] == origin:
                    boarded = call

    def _clock(self, service_day: date, seconds: int | None, offset: int) -> datetime:
        """GTFS counts from twelve hours before noon, which is not midnight on a day when the clocks change."""
        noon = datetime.combine(service_day, time(12), self.feed.zone).astimezone(UTC)
        moment = noon + timedelta(hours=-12, seconds=(seconds or 0) + offset)
        return moment.astimezone(self.feed.zone).replace(tzinfo=None)
