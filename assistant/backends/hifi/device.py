"""What each Hi-Fi goal does. A handler returns the settings to change, and the reply."""

from dataclasses import asdict, replace
from typing import Any

from assistant.backends.hifi.panel import LIMITS, STEPS, Panel
from assistant.dialog.backend import Backend, Refusal
from assistant.dialog.replies import say_number
from assistant.dialog.request import Frame

Change = tuple[dict[str, Any], str]

_COUNTS = {"disc": 3, "track": 12, "tape": 2, "preset": 10}
_SOURCE_OF = {"disc": "cd", "track": "cd", "tape": "tape", "preset": "radio", "frequency": "radio"}
_SOURCE_NAMES = {"cd": "CD", "tape": "tape", "radio": "radio"}
_TRANSPORT = {"play": "playing", "pause": "paused", "stop": "stopped"}


class HiFi(Backend):
    def __init__(self) -> None:
        self._panel = Panel()

    def state(self) -> dict[str, Any]:
        return asdict(self._panel)

    def restore(self, state: dict[str, Any]) -> None:
        self._panel = Panel(**state)

    def run(self, frame: Frame) -> str:
        changes, reply = getattr(self, f"_{frame.pop('goal')}")(**frame)
        self._panel = replace(self._panel, **changes)
        return str(reply)

    def _power(self, switch: str, source: str | None = None) -> Change:
        if switch == "off":
            return {"power": False, "transport": "stopped"}, "Power off."
        return self._select_source(source) if source else ({"power": True}, "Power on.")

    def _mute(self, switch: str = "on", **_: object) -> Change:
        return {"muted": switch == "on"}, "Muted." if switch == "on" else "Sound on."

    def _select_source(self, source: str, **_: object) -> Change:
        return {"power": True, "source": source}, f"Switched to the {_SOURCE_NAMES[source]}."

    def _select(self, item: str, number: float) -> Change:
        changes = {"power": True, "source": _SOURCE_OF[item], item: number}
        if item == "disc" and number != self._panel.disc:
            changes["track"] = 1
        return changes, f"{item.capitalize()} {number}."

    def _select_disc(self, disc: int, **_: object) -> Change:
        return self._select("disc", disc)

    def _select_track(self, track: int, disc: int | None = None, **_: object) -> Change:
        changes, reply = self._select("track", track)
        return (changes | {"disc": disc}, f"Disc {disc}, track {track}.") if disc else (changes, reply)

    def _select_tape(self, tape: int, **_: object) -> Change:
        return self._select("tape", tape)

    def _select_preset(self, preset: int, **_: object) -> Change:
        return self._select("preset", preset)

    def _tune(self, frequency: float, **_: object) -> Change:
        return self._select("frequency", float(frequency))[0], f"Tuned to {say_number(frequency)} FM."

    def _transport(self, transport: str, source: str | None = None) -> Change:
        if transport != "play":
            return {"transport": _TRANSPORT[transport]}, f"{_TRANSPORT[transport].capitalize()}."
        changes = {"power": True, "transport": "playing", "source": source or self._panel.source}
        return changes, f"Playing the {_SOURCE_NAMES[source]}." if source else "Playing."

    def _skip(self, skip: str, item: str = "track", count: int = 1, source: str | None = None) -> Change:
        if item not in ("disc", "tape"):
            on_radio = item in ("preset", "frequency") or (source or self._panel.source) == "radio"
            item = "preset" if on_radio else "track"
        now = getattr(self._panel, item)
        number = min(max(1, now + (count if skip == "next" else -count)), _COUNTS[item])
        changes, reply = self._select(item, number)
        return changes, reply if number != now else f"{reply} That is the {'last' if skip == 'next' else 'first'} one."

    def _set_level(self, level: int, control: str = "volume", unit: str | None = None, **_: object) -> Change:
        low, high = LIMITS[control]
        level = round(low + (high - low) * level / 100) if unit else level
        if not low <= level <= high:
            raise Refusal(f"The {control} goes from {say_number(low)} to {high}.", slot="level")
        return self._level(control, level)

    def _adjust_level(
        self, direction: str, control: str = "volume", step: int | None = None, unit: str | None = None, **_: object
    ) -> Change:
        low, high = LIMITS[control]
        step = max(1, round((high - low) * step / 100)) if unit and step else step
        wanted = getattr(self._panel, control) + (step or STEPS[control]) * (1 if direction == "up" else -1)
        changes, reply = self._level(control, min(max(low, wanted), high))
        return changes, reply if low <= wanted <= high else f"{reply} That is as far as it goes."

    def _level(self, control: str, level: int) -> Change:
        unmute = {"muted": False} if control == "volume" and level > self._panel.volume else {}
        return {control: level, **unmute}, f"{control.capitalize()} {say_number(level)}."

    def _set_mode(self, mode: str, switch: str = "on", **_: object) -> Change:
        return {mode: switch == "on"}, f"{mode.capitalize()} {switch}."

    def _report(
        self, control: str | None = None, mode: str | None = None, item: str | None = None, **_: object
    ) -> Change:
        panel = self._panel
        if mode:
            return {}, f"{mode.capitalize()} is {'on' if getattr(panel, mode) else 'off'}."
        if control:
            return {}, f"The {control} is at {say_number(getattr(panel, control))}{', and muted' * panel.muted}."
        source = _SOURCE_OF.get(item or "", panel.source)
        place = {
            "cd": f"disc {panel.disc}, track {panel.track}",
            "tape": f"tape {panel.tape}",
            "radio": f"the radio, preset {panel.preset}, {say_number(panel.frequency)} FM",
        }
        if not panel.power:
            return {}, "The power is off."
        aside = f" The {_SOURCE_NAMES[source]} was left at {place[source]}." * (source != panel.source)
        return {}, f"It is on {place[panel.source]}, {panel.transport}{', and muted' * panel.muted}.{aside}"
