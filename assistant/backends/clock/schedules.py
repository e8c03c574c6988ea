"""When an alarm rings, from the slots of a request."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import combinations

from assistant import Refusal, WordList
from assistant.backends.clock.entries import Alarm
from assistant.backends.clock.wording import REPEATS, WEEKDAYS
from assistant.toolkit import Clock, join

_WEEKS = {"weekly": 1, "fortnightly": 2}
_BUT = "(except|but|but not|apart from|other than|excluding|not) [on|for|at] [the]"


@dataclass(frozen=True)
class Schedule:
    """It is kept whole or refused."""

    time: str | None = None
    date: str | None = None
    duration: int | None = None  # until it rings, or for which a series lasts
    repeat: str | None = None
    not_on: str | None = None
    until: str | None = None

    def alarm(self, clock: Clock) -> Alarm:
        """Raises Refusal."""
        if self.repeat and self.duration and not self._lasts_days():
            raise Refusal("I can repeat on days of the week, every other week or once a month, and not like that.")
        if not self.time or (self.duration and not self.repeat):
            if self.time or self.date or self.repeat:
                raise Refusal("I can ring at a time of day, or once after a while, and not both.")
            return after_a_while(self.duration or 0, clock)
        now, day = clock.now(), date.fromisoformat(self.date) if self.date else None
        first = datetime.combine(day or now, time.fromisoformat(self.time))
        if self.repeat:
            return self._series(first, now)
        return at(first if day or first > now else first + timedelta(days=1), now)

    def _lasts_days(self) -> bool:
        return bool(self.time) and not timedelta(seconds=self.duration or 0).seconds

    def _series(self, first: datetime, now: datetime) -> Alarm:
        if self.repeat in (*_WEEKS, "monthly") and not self.date:
            raise Refusal("I need a day to begin with.", slot="date")
        weeks = _WEEKS.get(str(self.repeat), 1)
        if self.repeat == "monthly":
            series = Alarm(time=first, day_of_month=first.day)
        else:
            days = (first.weekday(),) if self.repeat in _WEEKS else days_of(self.repeat)
            series = Alarm(time=first, days=tuple(sorted({*days} - {*days_of(self.not_on)})), weeks=weeks)
        if self.not_on and not series.days:
            raise Refusal("I can leave days out only of a series on other days of the week.")
        if not (alarm := series.after(now)):
            raise Refusal("That never comes.")
        until = date.fromisoformat(self.until) if self.until else None
        if self.duration:
            until = (alarm.time + timedelta(days=-1, seconds=self.duration)).date()
        if until and until < alarm.time.date():
            raise Refusal("That would end before it begins.")
        return alarm.model_copy(update={"until": until})


def at(moment: datetime, now: datetime) -> Alarm:
    """Raises Refusal."""
    if moment <= now:
        raise Refusal("That time has passed.", slot="time" if moment.date() == now.date() else "date")
    return Alarm(time=moment)


def after_a_while(seconds: float, clock: Clock) -> Alarm:
    ends = int(clock.seconds() + seconds)
    return Alarm(time=clock.time_at(ends), ends=ends)


def days_of(repeat: str | None) -> tuple[int, ...]:
    named = (repeat or "").split()
    return REPEATS.get(repeat or "") or tuple(index for index, day in enumerate(WEEKDAYS) if day in named)


def word_lists() -> dict[str, WordList]:
    """Any days of the week, and any few to leave out."""
    repeats: dict[str, list[str]] = {}
    days_off = {"weekends": ["except at weekends", f"{_BUT} (weekend|weekends)"]}
    for days in (days for count in range(1, len(WEEKDAYS)) for days in combinations(WEEKDAYS, count)):
        each, plural, value = join(days), join(f"{day}s" for day in days), " ".join(days)
        if days == tuple(WEEKDAYS[:5]):
            value = "weekdays"
        repeats[value] = [f"every {each}", f"(on|every) {plural}", plural, f"each {each}"]
        if len(days) > 2 and " ".join(days) in " ".join(WEEKDAYS):
            repeats[value].append(f"[every|from] {days[0]} (to|through|till) {days[-1]}")
        if len(days) <= 3:
            days_off[value] = [f"except on {plural}", f"{_BUT} ({each}|{plural})".replace(" and ", " (and|or) ")]
    lists = {"repeats": repeats, "days_off": days_off}
    return {name: WordList.model_validate({"values": values}) for name, values in lists.items()}
