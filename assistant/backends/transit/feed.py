"""Reads a GTFS feed, from a folder or a zip file."""

import csv
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, TypeVar
from zoneinfo import ZoneInfo

from assistant import AssistantError

MAX_MEGABYTES = 500  # of one file

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_VEHICLES = {"0": "tram", "3": "bus", "4": "ferry", "5": "tram", "11": "bus"}

Row = dict[str, str]
Item = TypeVar("Item")


class Call(NamedTuple):
    """A trip's halt at a stop. Times are seconds into the service day, and may pass 24 hours."""

    sequence: int
    stop: str
    arrives: int | None
    departs: int | None
    boards: bool
    alights: bool


@dataclass
class Trip:
    service: str
    vehicle: str
    calls: list[Call] = field(default_factory=list)
    offsets: list[int] = field(default_factory=list)  # of each run from the calls' times, when it runs at intervals


class Feed:
    def __init__(self, path: Path) -> None:
        """Raises AssistantError."""
        self._path, self._root = path, _open(path)
        self.zone = next(self._read("agency", lambda row: ZoneInfo(row["agency_timezone"])), None)
        stops = dict(self._read("stops", lambda row: (row["stop_id"], (row["stop_name"], row.get("parent_station")))))
        self.names = {stop: stops.get(parent or stop, (name,))[0] for stop, (name, parent) in stops.items()}
        self.positions = dict(self._read("stops", lambda row: (self.names[row["stop_id"]], _position(row))))
        self._weeks = dict(self._read("calendar", _week, required=False))
        self._exceptions = dict(self._read("calendar_dates", _exception, required=False))
        self.trips = self._trips()
        days = [day for span, _ in self._weeks.values() for day in span] + [day for _, day in self._exceptions]
        if not (days and self.trips):
            raise AssistantError(f"{path}: has no trips, or neither calendar.txt nor calendar_dates.txt.")
        self.first_day, self.last_day = min(days), max(days)

    def runs(self, service: str, day: date) -> bool:
        (first, last), weekdays = self._weeks.get(service, ((day, day), ()))
        return self._exceptions.get((service, day), first <= day <= last and day.weekday() in weekdays)

    def _trips(self) -> list[Trip]:
        vehicles = dict(self._read("routes", lambda row: (row["route_id"], _vehicle(row.get("route_type", "")))))
        trips = dict(self._read("trips", lambda r: (r["trip_id"], Trip(r["service_id"], vehicles[r["route_id"]]))))
        for trip, call in self._read("stop_times", lambda row: (trips[row["trip_id"]], self._call(row))):
            trip.calls.append(call)
        starts: dict[str, list[int]] = defaultdict(list)
        for name, times in self._read("frequencies", _runs, required=False):
            starts[name] += times
        for name, trip in trips.items():
            trip.calls = _with_all_times(sorted(trip.calls, key=lambda call: call.sequence))
            trip.offsets = [start - (trip.calls[0].departs or 0) for start in starts[name] if trip.calls] or [0]
        return [trip for trip in trips.values() if trip.calls]

    def _call(self, row: Row) -> Call:
        arrives, departs = (_seconds(row.get(name, "")) for name in ("arrival_time", "departure_time"))
        arrives, departs = departs if arrives is None else arrives, arrives if departs is None else departs
        stop, rules = self.names[row["stop_id"]], (row.get("pickup_type") != "1", row.get("drop_off_type") != "1")
        return Call(int(row["stop_sequence"]), stop, arrives, departs, *rules)

    def _read(self, table: str, convert: Callable[[Row], Item], required: bool = True) -> Iterator[Item]:
        file, place = self._root / f"{table}.txt", f"{self._path}: {table}.txt"
        if not file.exists():
            if required:
                raise AssistantError(f"{place} is missing. Give the folder or zip file of a GTFS feed.")
            return
        with file.open(encoding="utf-8-sig", newline="") as text:
            reader = csv.reader(text)
            try:
                rows = (cells for row in reader if any(cells := [cell.strip() for cell in row]))
                header = next(rows, [])
                yield from (convert(dict(zip(header, cells, strict=False))) for cells in rows)
            except KeyError as error:
                raise AssistantError(f"{place}:{reader.line_num}: {error} is missing, or not defined.") from error
            except (ValueError, csv.Error, zipfile.BadZipFile) as error:
                raise AssistantError(f"{place}:{reader.line_num}: is not valid GTFS in UTF-8: {error}.") from error


def _open(path: Path) -> Path | zipfile.Path:
    try:
        if path.is_dir():
            root, sizes = path, [file.stat().st_size for file in path.glob("*.txt")]
        else:
            archive = zipfile.ZipFile(path)
            inner = next((name for name in archive.namelist() if name.split("/")[-1] == "stops.txt"), "")
            sizes = [entry.file_size for entry in archive.infolist()]
    except (OSError, zipfile.BadZipFile) as error:
        raise AssistantError(f"{path}: is no folder or zip file that can be read. Check the path.") from error
    if max(sizes, default=0) > MAX_MEGABYTES * 10**6:
        raise AssistantError(f"{path}: has a file that is larger than the limit of {MAX_MEGABYTES} MB.")
    return root if path.is_dir() else zipfile.Path(archive, inner.removesuffix("stops.txt"))


def _with_all_times(calls: list[Call]) -> list[Call]:
    """A feed may give times only at some stops. Those between are spread evenly."""
    timed = [(index, call.departs) for index, call in enumerate(calls) if call.departs is not None]
    for (first, start), (last, _) in pairwise(timed):
        for index in range(first + 1, last):
            time = start + ((calls[last].arrives or 0) - start) * (index - first) // (last - first)
            calls[index] = calls[index]._replace(arrives=time, departs=time)
    return [call for call in calls if call.departs is not None]


def _position(row: Row) -> tuple[float, float] | None:
    return (float(row["stop_lat"]), float(row["stop_lon"])) if row.get("stop_lat") else None


def _vehicle(route_type: str) -> str:
    return "bus" if len(route_type) == 3 and route_type[0] in "278" else _VEHICLES.get(route_type, "train")


def _week(row: Row) -> tuple[str, tuple[tuple[date, date], tuple[int, ...]]]:
    weekdays = tuple(index for index, name in enumerate(_WEEKDAYS) if int(row[name]))
    return row["service_id"], ((_date(row["start_date"]), _date(row["end_date"])), weekdays)


def _exception(row: Row) -> tuple[tuple[str, date], bool]:
    return (row["service_id"], _date(row["date"])), int(row["exception_type"]) == 1


def _runs(row: Row) -> tuple[str, list[int]]:
    start, end = _seconds(row["start_time"]) or 0, _seconds(row["end_time"]) or 0
    return row["trip_id"], list(range(start, end, int(row["headway_secs"])))


def _date(text: str) -> date:
    return datetime.strptime(text, "%Y%m%d").date()


def _seconds(text: str) -> int | None:
    if not text:
        return None
    hours, minutes, seconds = map(int, text.split(":"))
    if not (0 <= hours < 240 and 0 <= minutes < 60):
        raise ValueError(f"'{text}' is no time")
    return 3600 * hours + 60 * minutes + seconds
