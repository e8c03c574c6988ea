"""The running timers."""

import uuid
from collections.abc import Callable

from assistant import Refusal
from assistant.backends.clock.entries import Timer, listed

MOST = 50


class Timers:
    """Its methods raise Refusal. `now` is in the clock's seconds."""

    def __init__(self, say_length: Callable[[int], str]) -> None:
        self.all: dict[str, Timer] = {}
        self._say_length = say_length

    def start(self, length: int, name: str | None, now: float) -> str:
        """Returns its key."""
        if len(self.all) >= MOST:
            raise Refusal(f"I keep at most {MOST} timers.")
        self.all[key := uuid.uuid4().hex] = Timer(length=length, ends=now + length, name=name)
        return key

    def matching(self, name: str | None, length: int | None) -> list[str]:
        if not self.all:
            raise Refusal("No timer is running.")
        keys = [key for key, timer in self.all.items() if length in (None, timer.length)]
        if name:
            said = _stems(name)
            exact = [key for key in keys if _stems(self.all[key].name or "") == said]
            keys = exact or [key for key in keys if said < _stems(self.all[key].name or "")]
        if not keys:
            called = f"{name} timer" if name else f"timer for {self._say_length(length or 0)}"
            raise Refusal(f"There is no {called}. You have {self.titles(list(self.all))}.")
        return keys

    def one_of(self, keys: list[str]) -> str:
        """Asks which, if anything tells them apart."""
        timers = [self.all[key] for key in keys]
        for slot in ("name", "length"):
            if len({getattr(timer, slot) for timer in timers}) > 1:
                raise Refusal(f"You have {self.titles(keys)}.", slot=slot)
        return keys[-1]

    def title(self, timer: Timer) -> str:
        return f"the {timer.name} timer" if timer.name else f"the timer for {self._say_length(timer.length)}"

    def titles(self, keys: list[str]) -> str:
        return listed([self.title(self.all[key]) for key in keys])

    def report(self, key: str, now: float) -> str:
        timer = self.all[key]
        paused = "" if timer.paused_at is None else ", and is paused"
        return f"{self.title(timer)} has {self._say_length(timer.left(now))} left{paused}."

    def change(self, key: str, action: str, now: float) -> None:
        timer = self.all[key]
        if action == "restart":
            self.all[key] = Timer(length=timer.length, ends=now + timer.length, name=timer.name)
        elif action == "pause" and timer.paused_at is None:
            self.all[key] = timer.model_copy(update={"paused_at": now})
        elif action == "resume" and timer.paused_at is not None:
            self.all[key] = timer.model_copy(update={"ends": timer.ends + now - timer.paused_at, "paused_at": None})

    def extend(self, key: str, seconds: int, now: float) -> None:
        timer = self.all[key]
        if timer.left(now) + seconds <= 0:
            raise Refusal(f"There is only {self._say_length(timer.left(now))} left.", slot="duration")
        self.all[key] = timer.model_copy(update={"ends": timer.ends + seconds})

    def take_due(self, now: float) -> list[Timer]:
        keys = [key for key, timer in self.all.items() if timer.paused_at is None and not timer.left(now)]
        return sorted(map(self.all.pop, keys), key=lambda timer: timer.ends)


def _stems(name: str) -> set[str]:
    """So that "the eggs" finds the egg timer."""
    return {word.removesuffix("es").removesuffix("s").removesuffix("e") for word in name.split()} - {"th", "my"}
