"""A GTFS feed in the form that questions need."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

NEVER, BY_PHONE, ASK_THE_DRIVER = 1, 2, 3  # GTFS's kinds of pickup and of drop-off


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


@dataclass(frozen=True)
class Outline:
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
