"""A conversation's clock."""

import time
from datetime import UTC, datetime, tzinfo

from assistant.base.errors import AssistantError

MAX_WAIT = 10**9  # seconds, in all


class Clock:
    """It follows the real time, or stands still at a given one. Either way it can be moved on."""

    def __init__(self, start: datetime | None = None) -> None:
        """A start with an offset from UTC keeps that offset. Otherwise the clocks change as the computer's do."""
        self.start = start
        self._zone = start.tzinfo if start else None
        # A bare local time is the same count of seconds in every zone, so that a script's timers are too.
        self._lead = start.replace(tzinfo=self._zone or UTC).timestamp() - start.timestamp() if start else 0.0
        self.waited = 0.0  # seconds by which it has been moved on

    def now(self, zone: tzinfo | None = None) -> datetime:
        """The local time, or that of a zone, without the zone. A given time holds in any zone."""
        if zone and not self.start:
            return datetime.fromtimestamp(self.seconds(), zone).replace(tzinfo=None)
        return self.time_at(self.seconds())

    def seconds(self) -> float:
        """Since 1970, for measuring lengths of time. A laptop's sleep counts."""
        return (self.start.timestamp() + self._lead if self.start else time.time()) + self.waited

    def time_at(self, seconds: float) -> datetime:
        """What the clocks show then."""
        return datetime.fromtimestamp(seconds - self._lead, self._zone).replace(tzinfo=None)

    def seconds_at(self, local: datetime) -> float:
        """A time that the clocks skip is taken as if they had not changed yet."""
        return local.replace(tzinfo=self._zone).timestamp() + self._lead

    def wait(self, seconds: float) -> None:
        if not (isinstance(seconds, int | float) and 0 <= seconds <= MAX_WAIT - self.waited):
            raise AssistantError(f"A wait is a number of seconds from 0 up, and at most {MAX_WAIT:,} in all.")
        self.waited += seconds


def read_time(text: str) -> datetime:
    """The option `now`. Raises AssistantError."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError as error:
        raise AssistantError(f"The option 'now' takes a time such as 2027-03-10T08:00, not '{text}'.") from error
    if not 1900 <= moment.year <= 9000:
        raise AssistantError(f"The option 'now' takes a year from 1900 to 9000, not {moment.year}.")
    return moment
