"""Keeps the way back from each change."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from itertools import count

from assistant import Refusal
from assistant.backends.home.commands import Call
from assistant.backends.home.layout import Entity, State
from assistant.backends.home.levels import DIALS, RANGE, dial_of

_KEPT = 40  # changes of each entity


class Journal:
    def __init__(self) -> None:
        self._numbers = count(1)
        self._changes: dict[Entity, deque[tuple[int, Call]]] = defaultdict(lambda: deque(maxlen=_KEPT))

    def add(self, entity: Entity, way_back: Call) -> None:
        self._changes[entity].append((next(self._numbers), way_back))

    def marks(self) -> dict[str, int]:
        """The number of each entity's latest change."""
        return {entity.id: changes[-1][0] for entity, changes in self._changes.items() if changes}

    def back_to(self, marks: Mapping[str, int]) -> Iterator[tuple[Entity, Call]]:
        """What is to be called. A change is forgotten when the next is asked for, so one that failed is kept."""
        latest = self.marks()
        if any(number > latest.get(entity, 0) for entity, number in marks.items()):
            raise Refusal("I can't redo that.")
        for entity, changes in self._changes.items():
            while changes and changes[-1][0] > marks.get(entity.id, 0):
                yield entity, changes[-1][1]
                changes.pop()


def way_back(entity: Entity, before: State, call: Call) -> Call | None:
    """The call that restores what this one changes, if there is one."""
    held, dial = before.attributes, dial_of(before) if before.domain in DIALS else None
    level = dial.level(before) if dial else None
    match entity.domain, call.service:
        case "lock", _ if before.value in ("locked", "unlocked"):
            return Call("lock" if before.value == "locked" else "unlock")
        case "climate", "set_temperature" if "target_temp_low" in call.data:
            return Call("set_temperature", {end: held[end] for end in RANGE})
        case "climate", "set_temperature" if dial and level is not None:
            return dial.call(level)
        case "climate", "turn_on" | "turn_off" | "toggle" | "set_hvac_mode" if before.value != "unknown":
            return Call("set_hvac_mode", {"hvac_mode": before.value})
        case "cover" | "valve", _ if dial and level is not None and before.supports(dial.feature):
            return dial.call(level)
        case "cover" | "valve", _ if before.value in ("open", "closed"):
            return Call(f"{'open' if before.value == 'open' else 'close'}_{entity.domain}")
        case "media_player", "volume_set" if "volume_level" in held:
            return Call("volume_set", {"volume_level": held["volume_level"]})
        case "media_player", "volume_up" | "volume_down":
            return Call("volume_down" if call.service == "volume_up" else "volume_up")
        case "media_player", "volume_mute":
            return Call("volume_mute", {"is_volume_muted": bool(held.get("is_volume_muted"))})
        case "media_player", "media_play" | "media_pause" | "media_stop" if before.value in ("playing", "paused"):
            return Call("media_play" if before.value == "playing" else "media_pause")
        case "media_player", "turn_on" | "turn_off" | "toggle":
            return Call("turn_off" if before.value == "off" else "turn_on")
        case "vacuum", _ if before.value in ("docked", "cleaning"):
            return Call("start" if before.value == "cleaning" else "return_to_base")
        case "humidifier", "set_humidity" if dial and level is not None:
            return dial.call(level)
        case "light" | "fan" | "switch" | "input_boolean" | "humidifier", _ if before.value == "off":
            return Call("turn_off")
        case "fan", _ if before.value == "on" and held.get("preset_mode"):
            return Call("turn_on", {"preset_mode": held["preset_mode"]})
        case "light" | "fan" | "switch" | "input_boolean" | "humidifier", _ if before.value == "on":
            colour = (
                "color_temp_kelvin" if held.get("color_mode") == "color_temp" else f"{held.get('color_mode')}_color"
            )
            return Call("turn_on", {key: held[key] for key in ("brightness", "percentage", colour) if held.get(key)})
    return None
