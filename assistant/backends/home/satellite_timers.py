"""Home Assistant's own timers, which ring on a satellite, in the form in which the clock remembers timers."""

from collections.abc import Mapping

from assistant.backends.home.link import Json, Link

Timers = Mapping[str, Json]  # by key: length, ends, paused_at and name

_JITTER = 2.0  # seconds


class SatelliteTimers:
    """For one turn at one satellite. Its methods raise Refusal."""

    def __init__(self, link: Link, device: str, now: float) -> None:
        self._link, self._device, self._now = link, device, now

    def read(self, known: Timers) -> dict[str, Json]:
        """Its own, or with none those of the others. A known one stays as it is, so that an undo still finds it."""
        rows = self._link.intent("HassTimerStatus", self._device)["speech_slots"]["timers"]
        found: dict[str, Json] = {}
        for row in [row for row in rows if row["device_id"] == self._device] or rows:
            timer = {
                "length": 3600 * row["start_hours"] + 60 * row["start_minutes"] + row["start_seconds"],
                "ends": self._now + row["total_seconds_left"],
                "paused_at": None if row["is_active"] else self._now,
                "name": row["name"] or None,
            }
            key = next((key for key in known if key not in found and self._are_alike(known[key], timer)), None)
            found[key or row["id"]] = known[key] if key else timer
        return found

    def write(self, before: Timers, after: Timers) -> None:
        gone = [timer for key, timer in before.items() if key not in after]
        for timer in gone:
            self._about(timer, "HassCancelTimer")
        for key, timer in after.items():
            if not (old := before.get(key)):
                named = {"name": timer["name"]} if timer["name"] else {}
                self._link.intent("HassStartTimer", self._device, **named, **_units(timer["length"]))
                old = timer | {"ends": self._now + timer["length"], "paused_at": None}
            self._change(old, timer)

    def _change(self, old: Json, new: Json) -> None:
        if abs(change := round(self._left(new) - self._left(old))) >= _JITTER:
            self._about(new, "HassIncreaseTimer" if change > 0 else "HassDecreaseTimer", **_units(abs(change)))
        if (old["paused_at"] is None) != (new["paused_at"] is None):
            self._about(new, "HassUnpauseTimer" if new["paused_at"] is None else "HassPauseTimer")

    def _about(self, timer: Json, intent: str, **slots: int) -> None:
        """Its intents find a timer only by its name, its length and its satellite."""
        named = {"name": timer["name"]} if timer["name"] else {}
        self._link.intent(intent, self._device, **named, start_seconds=timer["length"], **slots)

    def _are_alike(self, one: Json, other: Json) -> bool:
        is_same = all(one[key] == other[key] for key in ("length", "name"))
        is_paused_alike = (one["paused_at"] is None) == (other["paused_at"] is None)
        return is_same and is_paused_alike and abs(self._left(one) - self._left(other)) < _JITTER

    def _left(self, timer: Json) -> float:
        return float(timer["ends"] - (self._now if timer["paused_at"] is None else timer["paused_at"]))


def _units(seconds: int) -> dict[str, int]:
    parts = {"hours": seconds // 3600, "minutes": seconds // 60 % 60, "seconds": seconds % 60}
    return {unit: count for unit, count in parts.items() if count}
