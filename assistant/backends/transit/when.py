"""The times between which a ride is wanted."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from assistant import Frame, Refusal
from assistant.backends.transit.timetable import Ride

DAY = timedelta(days=1)

_PARTS = {"morning": (5, 12), "afternoon": (12, 17), "evening": (17, 24), "night": (19, 26)}  # hours
_LONGEST_WINDOW = timedelta(hours=18)
_DAY_BEGINS = timedelta(hours=3)  # earlier rides belong to the night before


@dataclass(frozen=True)
class When:
    day: date
    earliest: datetime
    has_start: bool  # `earliest` was asked for
    leave_by: datetime | None
    arrive_by: datetime | None

    @property
    def has_end(self) -> bool:
        return bool(self.leave_by or self.arrive_by)

    @property
    def is_timed(self) -> bool:
        return self.has_start or self.has_end

    def admits(self, ride: Ride) -> bool:
        in_time = ride.departs <= (self.leave_by or ride.departs) and ride.arrives <= (self.arrive_by or ride.arrives)
        return in_time and ride.departs >= self.earliest


def when_of(frame: Frame, now: datetime) -> When:
    """A time with no day is its next occurrence."""
    day = date.fromisoformat(str(frame["date"])) if "date" in frame else now.date()
    if day < now.date():
        raise Refusal("That day is over.", slot="date")
    midnight = datetime.combine(day, time())

    def moment(slot: str, after: datetime) -> datetime | None:
        if slot not in frame:
            return None
        if part := _PARTS.get(str(frame[slot])):
            start, end = (midnight + timedelta(hours=hour) for hour in part)
        else:
            start = end = datetime.combine(day, time.fromisoformat(str(frame[slot])))
        return start + DAY if end < after else start

    passed = midnight if "date" in frame else now
    start = now + timedelta(seconds=int(frame["wait"])) if "wait" in frame else moment("time", passed)
    leave_by, arrive_by = (moment(slot, start or passed) for slot in ("leave_by", "arrive_by"))
    if end := leave_by or arrive_by:
        if start and end - start > _LONGEST_WINDOW:  # so it was before the start, on the same day
            raise Refusal("The times are the wrong way round.", slot="time")
        earliest = start or datetime.combine((end - _DAY_BEGINS).date(), time())
    else:
        earliest = start or (now if day == now.date() else midnight + _DAY_BEGINS)
    return When(day, max(earliest, now), bool(start), leave_by, arrive_by)
