"""What each Hi-Fi goal means for the panel. A command returns the settings to change, and the reply."""

from typing import Any

from assistant import Refusal
from assistant.backends.hifi.panel import COUNTS, LIMITS, STEPS
from assistant.backends.hifi.player import Player
from assistant.backends.hifi.stations import Station
from assistant.toolkit import say_number

Change = tuple[dict[str, Any], str]

_SOURCE_OF = {"disc": "cd", "track": "cd", "tape": "tape", "preset": "radio", "frequency": "radio"}
_SOURCE_NAMES = {"cd": "CD", "tape": "tape", "radio": "radio"}
_TRANSPORT = {"play": "playing", "pause": "paused", "stop": "stopped"}


class Commands:
    """A method for each goal, which takes its slots. They raise Refusal."""

    def __init__(self, player: Player, stations: dict[str, Station]) -> None:
        self._player, self._panel, self._stations = player, player.panel, stations

    def power(self, switch: str, source: str | None = None) -> Change:
        if switch == "off":
            self._require_on(source)
            return {"power": False, "transport": "stopped"}, "Power off."
        return self.select_source(source) if source else ({"power": True}, "Power on.")

    def mute(self, switch: str = "on", source: str | None = None, **_: object) -> Change:
        self._require_on(source)
        return {"muted": switch == "on"}, "Muted." if switch == "on" else "Sound on."

    def select_source(self, source: str, **_: object) -> Change:
        return {"power": True, "source": source}, f"Switched to the {_SOURCE_NAMES[source]}."

    def select_disc(self, disc: int, **_: object) -> Change:
        return self._select("disc", disc)

    def select_track(self, track: int, disc: int | None = None, **_: object) -> Change:
        changes, reply = self._select("track", track)
        return (changes | {"disc": disc}, f"Disc {disc}, track {track}.") if disc else (changes, reply)

    def last_track(self, disc: int | None = None, **_: object) -> Change:
        return self.select_track(COUNTS["track"], disc)

    def select_tape(self, tape: int, **_: object) -> Change:
        return self._select("tape", tape)

    def select_preset(self, preset: int, **_: object) -> Change:
        changes, reply = self._select("preset", preset)
        named = [station.model_dump() for station in self._stations.values() if station.preset == preset]
        return changes | (named[-1] if named else {}), reply

    def tune(self, frequency: float, **_: object) -> Change:
        return self._select("frequency", float(frequency))[0], f"Tuned to {say_number(frequency)} FM."

    def select_station(self, station: str, preset: int | None = None, **_: object) -> Change:
        if preset and station not in self._stations:
            return self.name_station(station, preset)
        if station not in self._stations and "radio" not in self._player.lacks:
            raise Refusal(f"No station is called {station} yet.", slot="preset")
        tuned = self._stations[station].model_dump() if station in self._stations else {}
        return {"power": True, "source": "radio", **tuned}, f"The {station} station."

    def name_station(self, label: str, preset: int | None = None, **_: object) -> Change:
        if not preset and self._panel.source != "radio":
            raise Refusal("The radio is not on.", slot="preset")
        station = Station(preset=preset or self._panel.preset, frequency=self._panel.frequency)
        changes = {"power": True, "source": "radio", "preset": station.preset, "stations": {label: station}}
        return changes, f"This is now the {label} station."

    def transport(self, transport: str, source: str | None = None) -> Change:
        if transport != "play":
            self._require_on(source)
            return {"transport": _TRANSPORT[transport]}, f"{_TRANSPORT[transport].capitalize()}."
        changes = {"power": True, "transport": "playing", "source": source or self._panel.source}
        return changes, f"Playing the {_SOURCE_NAMES[source]}." if source else "Playing."

    def skip(self, skip: str, item: str = "track", count: int = 1, source: str | None = None) -> Change:
        if skip == "other":
            if item != "tape":
                raise Refusal("Which one? There are more than two.")
            return self._select("tape", 2 if self._panel.tape == 1 else 1)
        if item not in ("disc", "tape"):
            on_radio = item in ("preset", "frequency") or (source or self._panel.source) == "radio"
            item = "preset" if on_radio else "track"
        steps, now = count if skip == "next" else -count, getattr(self._panel, item)
        number = min(max(1, now + steps), COUNTS[item])
        (changes, reply), moved = self._select(item, number), number != now
        return changes, reply if moved else f"{reply} That is the {'last' if skip == 'next' else 'first'} one."

    def set_level(self, level: int, control: str = "volume", unit: str | None = None, **_: object) -> Change:
        (low, high), level = LIMITS[control], on_the_scale(level, control, bool(unit))
        if not low <= level <= high:
            raise Refusal(f"The {control} goes from {say_number(low)} to {high}.", slot="level")
        return self._level(control, level)

    def adjust_level(
        self, direction: str, control: str = "volume", step: int | None = None, unit: str | None = None, **_: object
    ) -> Change:
        low, high = LIMITS[control]
        step = max(1, round((high - low) * step / 100)) if unit and step else step
        wanted = getattr(self._panel, control) + (step or STEPS[control]) * (1 if direction == "up" else -1)
        changes, reply = self._level(control, min(max(low, wanted), high))
        return changes, reply if low <= wanted <= high else f"{reply} That is as far as it goes."

    def scale_level(self, scale: str, control: str = "volume", **_: object) -> Change:
        low, high = LIMITS[control]
        wanted = int(getattr(self._panel, control) * (0.5 if scale == "half" else 2))
        return self._level(control, min(max(low, wanted), high))

    def set_mode(self, mode: str, switch: str = "on", **_: object) -> Change:
        return {mode: switch == "on"}, f"{mode.capitalize()} {switch}."

    def report(
        self, control: str | None = None, mode: str | None = None, item: str | None = None, **_: object
    ) -> Change:
        panel = self._panel
        muted = ", and muted" if panel.muted else ""
        if control == "volume" and not self._player.has_volume:
            return {}, f"{self._player.name} has no volume control at the moment."
        if control:
            return {}, f"The {control} is at {say_number(getattr(panel, control))}{muted}."
        if mode:
            return {}, f"{mode.capitalize()} is {'on' if getattr(panel, mode) else 'off'}."
        if not panel.power:
            return {}, "The power is off."
        source = _SOURCE_OF.get(item or "", panel.source)
        place = {
            "cd": f"disc {panel.disc}, track {panel.track}",
            "tape": f"tape {panel.tape}",
            "radio": f"the radio, preset {panel.preset}, {say_number(panel.frequency)} FM",
        }
        aside = f" The {_SOURCE_NAMES[source]} was left at {place[source]}." if source != panel.source else ""
        return {}, f"It is on {place[panel.source]}, {panel.transport}{muted}.{aside}"

    def _require_on(self, source: str | None) -> None:
        """What is asked of one source is never done to another."""
        if source not in (None, self._panel.source):
            raise Refusal(f"The {_SOURCE_NAMES[source]} is not on.")

    def _select(self, item: str, number: float) -> Change:
        changes = {"power": True, "source": _SOURCE_OF[item], item: number}
        if item == "disc" and number != self._panel.disc:
            changes["track"] = 1
        return changes, f"{item.capitalize()} {number}."

    def _level(self, control: str, level: int) -> Change:
        unmute = {"muted": False} if control == "volume" and level > self._panel.volume else {}
        return {control: level, **unmute}, f"{control.capitalize()} {say_number(level)}."


def on_the_scale(level: float, control: str, is_a_percentage: bool) -> int:
    low, high = LIMITS[control]
    return round(low + (high - low) * level / 100 if is_a_percentage else level)
