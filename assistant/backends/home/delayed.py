"""Commands for later. Their devices and calls are settled when they are set."""

import itertools
from collections.abc import Set
from dataclasses import dataclass

from assistant import Refusal
from assistant.backends.home.mirror import Mirror
from assistant.backends.home.sending import Calls, in_words, link_for, send

_MOST = 50


@dataclass(frozen=True)
class _Planned:
    due: float  # on the clock's seconds
    calls: Calls


class Delayed:
    def __init__(self, mirror: Mirror) -> None:
        self._mirror, self._numbers = mirror, itertools.count(1)
        self.planned: dict[str, _Planned] = {}

    def add(self, calls: Calls, due: float) -> None:
        """Raises Refusal."""
        if len(self.planned) >= _MOST:
            raise Refusal(f"I keep at most {_MOST} commands for later.")
        self.planned[f"later {next(self._numbers)}"] = _Planned(due, calls)

    def back_to(self, keys: Set[str]) -> None:
        """For an undo."""
        self.planned = {key: planned for key, planned in self.planned.items() if key in keys}

    def send_due(self, now: float) -> list[str]:
        """What is to be said of those that failed."""
        failures = []
        for key in [key for key, planned in self.planned.items() if planned.due <= now]:
            calls = self.planned.pop(key).calls
            try:
                failures += send(self._mirror, link_for(self._mirror, calls), calls)[1]
            except Refusal as refusal:
                failures.append(f"It was time to {in_words(self._mirror, calls, asking=True)}. {refusal}")
        return failures
