"""A GTFS feed in the form that questions need, which is kept in the cache until the feed changes."""

import contextlib
import io
import zipfile
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError

from assistant.base.errors import FileError
from assistant.base.paths import cache_folder, prune, write_atomically

NEVER, BY_PHONE, ASK_THE_DRIVER = 1, 2, 3  # GTFS's kinds of pickup and of drop-off

_SUFFIX = ".feed-1.npz"
_KEPT_FEEDS = 4


class Station(NamedTuple):
    name: str  # as it is said; no other station has it
    phrases: list[str]
    zone: str


class Service(NamedTuple):
    first: date
    last: date
    weekdays: list[int]
    exceptions: dict[date, bool]

    def runs(self, day: date) -> bool:
        return self.exceptions.get(day, self.first <= day <= self.last and day.weekday() in self.weekdays)


class Run(NamedTuple):
    """One departure of a trip that runs at intervals."""

    offset: int  # seconds from the trip's own times
    headway: int  # in seconds if the times are only rough, otherwise 0


class Pattern(NamedTuple):
    """Trips that call at the same stations, in the same way."""

    stations: list[int]
    pickups: list[int]
    drop_offs: list[int]
    vehicle: str
    first_trip: int
    trips: int


class Outline(BaseModel):
    zone: str
    stations: list[Station]
    services: list[Service]
    patterns: list[Pattern]
    runs: dict[int, list[Run]]  # by trip
    onward: dict[str, dict[str, int]]  # for each station, how many trips go on to each other one


@dataclass(frozen=True)
class Feed:
    outline: Outline
    trips: NDArray[np.int32]  # a row each: its first row of `times`, and two services that must both run
    times: NDArray[np.int32]  # arrival and departure, in seconds into the service day, which may pass 24 hours

    def keep(self, fingerprint: str) -> None:
        """If the cache can take it."""
        content, outline = io.BytesIO(), np.frombuffer(self.outline.model_dump_json().encode(), np.uint8)
        np.savez(content, outline=outline, trips=self.trips, times=self.times)
        with contextlib.suppress(FileError):
            write_atomically(_place(fingerprint), content.getvalue())
        prune(cache_folder(), _SUFFIX, _KEPT_FEEDS)


def kept_feed(fingerprint: str) -> Feed | None:
    try:
        with np.load(_place(fingerprint)) as kept:
            return Feed(Outline.model_validate_json(kept["outline"].tobytes()), kept["trips"], kept["times"])
    except (OSError, EOFError, ValueError, KeyError, zipfile.BadZipFile, ValidationError):
        return None


def _place(fingerprint: str) -> Path:
    return cache_folder() / f"{fingerprint}{_SUFFIX}"
