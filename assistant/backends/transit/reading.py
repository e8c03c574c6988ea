"""Reads a feed's tables, as the GTFS Schedule reference defines them."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cache
from zoneinfo import ZoneInfo

import numpy as np
from numpy.typing import NDArray

from assistant import AssistantError
from assistant.backends.transit.feed import NEVER, Feed, Outline, Pattern, Run, Service
from assistant.backends.transit.stations import Stop, stations_of
from assistant.backends.transit.tables import Row, Tables

_VEHICLES = {0: "tram", 3: "bus", 4: "ferry", 5: "cable tram", 6: "cable car", 7: "funicular", 11: "bus"}
_EXTENDED = {2: "coach", 7: "bus", 8: "bus", 9: "tram", 10: "boat", 11: "flight", 12: "ferry", 13: "cable car"}
_EXTENDED |= {14: "funicular", 15: "taxi", 16: "service", 17: "service"}  # by the hundred
_IN_SEAT, _LONGEST_CHAIN = "4", 4
_NO_TIME = -1
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")  # columns of calendar.txt
_TRIP, _SEQUENCE, _STOP, _PICKUP, _DROP_OFF, _ARRIVES, _DEPARTS = range(7)  # the columns of calls


@dataclass
class _Trip:
    services: tuple[int, int]
    vehicle: str
    runs: list[Run] = field(default_factory=list)
    calls: NDArray[np.int32] = field(default_factory=lambda: np.zeros((0, 7), np.int32))


def read_feed(tables: Tables) -> Feed:
    """Raises AssistantError."""
    zone = next(tables.read("agency", lambda row: ZoneInfo(row["agency_timezone"]).key), "UTC")
    stops, services = dict(tables.read("stops", _stop)), _services(tables)
    service_numbers = {name: number for number, name in enumerate(services)}
    vehicles = dict(tables.read("routes", lambda row: (row["route_id"], _vehicle(row))))

    def trip(row: Row) -> tuple[str, _Trip]:
        service = service_numbers.get(row["service_id"], -1)
        return row["trip_id"], _Trip((service, service), vehicles[row["route_id"]])

    trips = dict(tables.read("trips", trip))
    calls = _calls(tables, trips, stops)
    names = list(stops)
    stations, number_of = stations_of(stops, [names[index] for index in np.unique(calls[:, _STOP])], zone)
    calls[:, _STOP] = np.array([number_of.get(name, -1) for name in names], np.int32)[calls[:, _STOP]]
    bounds = np.searchsorted(calls[:, _TRIP], np.arange(len(trips) + 1))
    for index, own in enumerate(trips.values()):
        own.calls = _with_all_times(calls[bounds[index] : bounds[index + 1]])
    for own, runs in tables.read("frequencies", lambda row: _runs(row, trips[row["trip_id"]]), required=False):
        own.runs += runs
    usable = {name: own for name, own in trips.items() if len(own.calls) > 1 and own.services[0] >= 0}
    if not usable:
        raise AssistantError(f"{tables.path}: has no trips, or neither calendar.txt nor calendar_dates.txt.")
    outline = Outline(zone=zone, stations=stations, services=list(services.values()), patterns=[], runs={}, onward={})
    return _by_pattern(outline, [*usable.values(), *_through_trips(tables, usable)])


def _calls(tables: Tables, trips: dict[str, _Trip], stops: dict[str, Stop]) -> NDArray[np.int32]:
    """In the order of trips and their sequence. A call that serves an area, or comes on demand, is left out."""
    trip_numbers, stop_numbers = ({name: number for number, name in enumerate(names)} for names in (trips, stops))
    flat = array("i")

    def add(row: Row) -> None:
        if not (row.get("start_pickup_drop_off_window") or row.get("location_group_id") or row.get("location_id")):
            arrives, departs = row.get("arrival_time", ""), row.get("departure_time", "")
            flat.extend((trip_numbers[row["trip_id"]], int(row["stop_sequence"]), stop_numbers[row["stop_id"]]))
            flat.extend((int(row.get("pickup_type") or 0), int(row.get("drop_off_type") or 0)))
            flat.extend((_seconds(arrives or departs), _seconds(departs or arrives)))

    for _ in tables.read("stop_times", add):
        pass
    calls = np.frombuffer(flat, np.int32).reshape(-1, 7)
    return calls[np.lexsort((calls[:, _SEQUENCE], calls[:, _TRIP]))]


def _with_all_times(calls: NDArray[np.int32]) -> NDArray[np.int32]:
    """A feed may give times only at some stops. Those between are spread evenly."""
    timed = np.flatnonzero(calls[:, _DEPARTS] != _NO_TIME)
    if len(timed) in (0, len(calls)):
        return calls[: len(timed)]
    untimed = np.flatnonzero(calls[:, _DEPARTS] == _NO_TIME)
    calls[untimed, _ARRIVES] = calls[untimed, _DEPARTS] = np.interp(untimed, timed, calls[timed, _DEPARTS])
    return calls[timed[0] : timed[-1] + 1]


def _through_trips(tables: Tables, trips: dict[str, _Trip]) -> Iterator[_Trip]:
    """For staying in the seat from one trip into the next. One boards on the first, and gets off on the last."""
    following = defaultdict(list)
    for row in tables.read("transfers", dict, required=False):
        pair = row.get("from_trip_id", ""), row.get("to_trip_id", "")
        if row.get("transfer_type") == _IN_SEAT and all(name in trips and not trips[name].runs for name in pair):
            following[pair[0]].append(pair[1])
    chains = [[name] for name in following]
    while chains:
        chain = chains.pop()
        for name in following.get(chain[-1], ()):
            first, before, last = trips[chain[0]], trips[chain[-1]], trips[name]
            if last.calls[0, _DEPARTS] >= before.calls[-1, _ARRIVES] and len(chain) < _LONGEST_CHAIN:
                calls = np.concatenate([first.calls[:-1], last.calls[1:]])
                calls[: len(first.calls) - 1, _DROP_OFF] = calls[len(first.calls) - 1 :, _PICKUP] = NEVER
                yield replace(first, services=(first.services[0], last.services[0]), calls=calls)
                chains.append([*chain, name])


def _by_pattern(outline: Outline, trips: list[_Trip]) -> Feed:
    alike = defaultdict(list)
    for trip in trips:
        alike[trip.calls[:, _STOP : _DROP_OFF + 1].tobytes(), trip.vehicle].append(trip)
    rows: list[tuple[int, int, int]] = []
    onward: dict[str, Counter[str]] = defaultdict(Counter)
    start = 0
    for group in alike.values():
        stations, pickups, drop_offs = group[0].calls[:, _STOP : _DROP_OFF + 1].T.tolist()
        outline.patterns.append(Pattern(stations, pickups, drop_offs, group[0].vehicle, len(rows), len(group)))
        for trip in group:
            if trip.runs:
                outline.runs[len(rows)] = trip.runs
            rows.append((start, *trip.services))
            start += len(trip.calls)
        names, count = [outline.stations[s].name for s in stations], sum(len(trip.runs) or 1 for trip in group)
        for index, name in enumerate(names):
            onward[name].update(dict.fromkeys(set(names[index + 1 :]) - {name}, count))
    outline.onward.update((name, dict(counts)) for name, counts in onward.items() if counts)
    times = np.concatenate([trip.calls[:, _ARRIVES:] for group in alike.values() for trip in group])
    return Feed(outline, np.array(rows, np.int32), times)


def _stop(row: Row) -> tuple[str, Stop]:
    position = (float(row["stop_lat"]), float(row["stop_lon"])) if row.get("stop_lat") else None
    zone = ZoneInfo(row["stop_timezone"]).key if row.get("stop_timezone") else ""
    name = row.get("stop_name") or row["stop_id"]
    return row["stop_id"], Stop(name, row.get("tts_stop_name", ""), position, row.get("parent_station", ""), zone)


def _vehicle(row: Row) -> str:
    kind = int(row.get("route_type") or 2)
    return (_EXTENDED.get(kind // 100) if kind >= 100 else _VEHICLES.get(kind)) or "train"


def _services(tables: Tables) -> dict[str, Service]:
    def week(row: Row) -> tuple[str, Service]:
        weekdays = [index for index, name in enumerate(_WEEKDAYS) if int(row[name])]
        return row["service_id"], Service(_date(row["start_date"]), _date(row["end_date"]), weekdays, {})

    def exception(row: Row) -> tuple[str, date, bool]:
        return row["service_id"], _date(row["date"]), int(row["exception_type"]) == 1

    services = dict(tables.read("calendar", week, required=False))
    for name, day, runs in tables.read("calendar_dates", exception, required=False):
        services.setdefault(name, Service(day, day, [], {})).exceptions[day] = runs
    return services


def _runs(row: Row, trip: _Trip) -> tuple[_Trip, list[Run]]:
    if (headway := int(row["headway_secs"])) <= 0:
        raise ValueError("the headway must be above 0")
    starts = range(_seconds(row["start_time"]), _seconds(row["end_time"]), headway)
    own_start = int(trip.calls[0, _DEPARTS]) if len(trip.calls) else 0
    return trip, [Run(start - own_start, 0 if row.get("exact_times") == "1" else headway) for start in starts]


def _date(text: str) -> date:
    return datetime.strptime(text, "%Y%m%d").date()


@cache
def _seconds(text: str) -> int:
    if not text:
        return _NO_TIME
    hours, minutes, seconds = map(int, text.split(":"))
    if not (0 <= hours < 240 and 0 <= minutes < 60 and 0 <= seconds < 60):
        raise ValueError(f"'{text}' is no time")
    return 3600 * hours + 60 * minutes + seconds
