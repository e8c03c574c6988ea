"""A conversation's clock."""

import time
from datetime import datetime, timedelta, tzinfo

from assistant.base.errors import AssistantError

MAX_WAIT = 10**9  # seconds, in all
_EPOCH = datetime(1970, 1, 1)


class Clock:
    """It follows the real time, or stands still at a given one. Either way it can be moved on."""

    def __init__(self, start: datetime | None = None) -> None:
        self._start = start
        self.waited = 0.0  # seconds by which it has been moved on

    def now(self, zone: tzinfo | None = None) -> datetime:
        """The local time, or that of a zone, without the zone. A given time holds in any zone."""
        return (self._start or datetime.now(zone).replace(tzinfo=None)) + timedelta(seconds=self.waited)

    def seconds(self) -> float:
        """Since 1970, for measuring lengths of time. A laptop's sleep counts."""
        return ((self._start - _EPOCH).total_seconds() if self._start else time.time()) + self.waited

    def wait(self, seconds: float) -> None:
        if not (isinstance(seconds, int | float) and 0 <= seconds <= MAX_WAIT - self.waited):
            raise AssistantError(f"A wait is a number of seconds from 0 up, and at most {MAX_WAIT:,} in all.")
        self.waited += seconds


def read_time(text: str) -> datetime:
    """The option `now`. Raises AssistantError."""
    try:
        moment = datetime.fromisoformat(text).replace(tzinfo=None)
    except ValueError as error:
        raise AssistantError(f"The option 'now' takes a time such as 2027-03-10T08:00, not '{text}'.") from error
    if not 1900 <= moment.year <= 9000:
        raise AssistantError(f"The option 'now' takes a year from 1900 to 9000, not {moment.year}.")
    return moment
