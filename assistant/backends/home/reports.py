"""Answers questions about the devices' states."""

from assistant import Frame
from assistant.backends.home.layout import Entity, State
from assistant.backends.home.levels import DIALS, kept_between
from assistant.backends.home.mirror import Mirror
from assistant.backends.home.wishes import Wish
from assistant.backends.home.words import SENSORS, SERVED, SWITCHES
from assistant.toolkit import join, say_number, sentence

_LISTED = 6

_RUNNING = {"humidifier", "light", "fan", "media_player", "climate", "vacuum", "valve", "binary_sensor", *SWITCHES}
_OPENING = {"cover", "valve", "binary_sensor"}
_ON = {"on", "playing", "paused", "idle", "open", "cleaning", "heat", "cool", "heat_cool", "auto", "dry", "fan_only"}
# For each condition: the domains that have it, those that are meant when none is named, and the states that meet it.
_CONDITIONS = {
    "on": (_RUNNING, {"light", "fan", "media_player", *SWITCHES}, _ON),
    "off": (_RUNNING, {"light"}, {"off", "closed", "docked", "standby"}),
    "open": (_OPENING, _OPENING, {"open", "opening", "closing"}),
    "closed": (_OPENING, _OPENING, {"closed"}),
    "locked": ({"lock"}, {"lock"}, {"locked"}),
    "unlocked": ({"lock"}, {"lock"}, {"unlocked", "unlocking", "locking", "jammed", "open", "opening"}),
    "playing": ({"media_player"}, {"media_player"}, {"playing"}),
    "home": ({"person"}, {"person"}, {"home"}),
}
_AS_CONDITION = {"close": "closed", "lock": "locked", "unlock": "unlocked", "play": "playing", "clean": "on"}
_AS_CONDITION |= {"dock": "home"}
_SENSED = {  # what a binary sensor's on and off mean, by its class
    **dict.fromkeys(("door", "garage_door", "window", "opening"), ("open", "closed")),
    **dict.fromkeys(("motion", "occupancy", "presence"), ("detecting someone", "clear")),
    **dict.fromkeys(("smoke", "gas", "carbon_monoxide", "problem", "tamper"), ("alarmed", "clear")),
    "lock": ("unlocked", "locked"),
    "battery": ("low", "not low"),
    "moisture": ("wet", "dry"),
}
_UNITS = {"%": "percent", "°C": "degrees", "°F": "degrees", "W": "watts", "kW": "kilowatts", "kWh": "kilowatt hours"}
_MEASURED = {"temperature": "current_temperature", "humidity": "current_humidity"}  # by a thermostat


class Report:
    def __init__(self, mirror: Mirror, frame: Frame) -> None:
        self._mirror, self._frame, self._setting = mirror, frame, frame.get("setting")
        asked = str(frame.get("condition") or frame.get("action"))
        self._condition = _AS_CONDITION.get(asked, asked) if _AS_CONDITION.get(asked, asked) in _CONDITIONS else None

    def wishes(self) -> list[Wish]:
        """To be tried in turn."""
        if self._setting:
            domains = {*SENSORS, *DIALS}
            return [Wish(domains, domains, lambda e, s: self._reading(e, s) is not None, takes_several=True)]
        any_device = [Wish(domains, takes_several=True) for domains in (SERVED - SENSORS - {"todo", "scene"}, SENSORS)]
        if not self._condition:
            return [Wish({"person"}, takes_several=True), *any_device] if "name" in self._frame else any_device
        domains, usual, _ = _CONDITIONS[self._condition]

        def has_it(entity: Entity, state: State) -> bool:
            opens = _SENSED.get(state.attributes.get("device_class", ""), ("",))[0] == "open"
            return entity.domain != "binary_sensor" or opens == (domains is _OPENING)

        return [
            Wish(domains - SENSORS if domains is _RUNNING else domains, usual, has_it, takes_several=True),
            *any_device,
        ]

    def answer(self, entities: tuple[Entity, ...]) -> tuple[str, tuple[Entity, ...]]:
        """The reply, and the devices that it is about."""
        title, state = self._mirror.layout.title, self._mirror.state
        if self._condition and not self._setting and all(e.domain in _CONDITIONS[self._condition][0] for e in entities):
            return self._counted(entities, self._condition)
        if self._setting in _MEASURED and any(entity.domain == "climate" for entity in entities):
            thermostats = tuple(f"{e.name} " for e in entities if e.domain == "climate")
            entities = tuple(e for e in entities if e.domain == "climate" or not e.name.startswith(thermostats))
        told = [sentence(f"{title(entity)} {self._described(entity, state(entity))}") for entity in entities[:_LISTED]]
        more = [f"There are {len(entities) - _LISTED} more."] if len(entities) > _LISTED else []
        return " ".join([*told, *more]), entities

    def _counted(self, entities: tuple[Entity, ...], condition: str) -> tuple[str, tuple[Entity, ...]]:
        title, state = self._mirror.layout.title, self._mirror.state
        unknown = tuple(entity for entity in entities if state(entity).value in ("unavailable", "unknown"))
        meeting = tuple(entity for entity in entities if _word(entity, state(entity)) in _CONDITIONS[condition][2])
        others = tuple(entity for entity in entities if entity not in (*meeting, *unknown))
        if len(entities) == 1 or (condition == "playing" and len(meeting) == 1):
            entity = (meeting or entities)[0]
            return sentence(f"{title(entity)} {self._described(entity, state(entity))}"), (entity,)
        if not (others or unknown) and (condition != "on" or self._frame.get("scope") == "all"):
            told, about = f"{'Both' if len(meeting) == 2 else f'All {len(meeting)}'} are {condition}.", meeting
        elif "counted" in self._frame and meeting:
            told, about = f"{len(meeting)} of {len(entities)}. {self._are(meeting, condition)}", meeting
        elif others and (self._frame.get("scope") == "all" or condition in ("locked", "closed")):
            told, about = self._are(others, f"not {condition}"), others  # these are what the user must hear of
        else:
            told, about = self._are(meeting, condition) if meeting else f"None is {condition}.", meeting or entities
        return f"{told} {self._are(unknown, 'unavailable')}" if unknown else told, about

    def _are(self, entities: tuple[Entity, ...], words: str) -> str:
        names = join(map(self._mirror.layout.title, entities)) if len(entities) <= _LISTED else None
        return sentence(
            f"{names or self._mirror.layout.titles(entities)} {'is' if len(entities) == 1 else 'are'} {words}"
        )

    def _described(self, entity: Entity, state: State) -> str:
        held = state.attributes
        if state.value in ("unavailable", "unknown"):
            return "is unavailable" if state.value == "unavailable" else "has not reported yet"
        if self._setting:
            return self._reading(entity, state) or ""
        if entity.domain == "person":
            return {"home": "is at home", "not_home": "is away"}.get(state.value, f"is at {state.value}")
        if entity.domain == "sensor":
            return f"is {_amount(state.value, held.get('unit_of_measurement'))}"
        if state.value == "playing" and held.get("media_title"):
            return f"is playing {held['media_title']}" + (
                f" by {held['media_artist']}" if held.get("media_artist") else ""
            )
        if ends := kept_between(state):
            return f"keeps {ends}"
        dial = DIALS.get(entity.domain)
        level = dial.level(state) if dial and entity.domain != "media_player" and state.value != "off" else None
        at = f", at {say_number(level)} {dial.unit}" if dial and level and level != 100 else ""
        return f"is {'set to ' if entity.domain == 'climate' else ''}{_word(entity, state).replace('_', ' ')}{at}"

    def _reading(self, entity: Entity, state: State) -> str | None:
        """What it says of the setting that was asked about, if it has one."""
        held, dial = state.attributes, DIALS.get(entity.domain)
        if f"sensor.{self._setting}" in entity.sorts:
            return f"is {_amount(state.value, held.get('unit_of_measurement'))}"
        level = dial.level(state) if dial and dial.setting == self._setting else None
        if (measured := held.get(_MEASURED.get(str(self._setting), ""))) is not None:
            target = f", and is set to {say_number(level)}" if level is not None else ""
            target = (
                f", and keeps {ends}" if self._setting == "temperature" and (ends := kept_between(state)) else target
            )
            return f"reads {say_number(measured)} {'degrees' if self._setting == 'temperature' else 'percent'}{target}"
        return f"is at {say_number(level)} {dial.unit}" if dial and level is not None else None


def _word(entity: Entity, state: State) -> str:
    if entity.domain == "binary_sensor" and state.value in ("on", "off"):
        on, off = _SENSED.get(state.attributes.get("device_class", ""), ("on", "off"))
        return on if state.value == "on" else off
    return state.value


def _amount(value: str, unit: str | None) -> str:
    try:
        value = say_number(round(float(value), 1))
    except ValueError:
        value = value.replace("_", " ")
    return f"{value} {_UNITS.get(unit, unit)}" if unit else value
