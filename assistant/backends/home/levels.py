"""The one level that each sort of device has: a brightness, a volume, a position, a speed or a temperature."""

from dataclasses import dataclass

from assistant import Frame, Question, Refusal
from assistant.backends.home.commands import Call, Command, control
from assistant.backends.home.layout import Entity, State
from assistant.backends.home.targets import Ambiguous, Wish
from assistant.backends.home.words import COOLING, KINDS
from assistant.language.wording import say_number, sentence


@dataclass(frozen=True)
class Dial:
    setting: str
    attribute: str  # that holds the level
    full: float  # the attribute at 100 percent
    service: str
    field: str  # that takes the level
    feature: int
    steps: tuple[int, int, int] = (10, 25, 50)  # small, usual and large
    unit: str = "percent"

    def level(self, state: State) -> float | None:
        if self.setting in ("brightness", "speed") and state.value == "off":
            return 0
        held = state.attributes.get(self.attribute)
        return None if held is None else round(100 * held / self.full, 0 if self.unit == "percent" else 1)

    def limits(self, state: State) -> tuple[float, float]:
        return state.attributes.get("min_temp", 0), state.attributes.get("max_temp", 100)

    def call(self, level: float) -> Call:
        value = level / 100 if self.full == 1 else round(level) if self.unit == "percent" else level
        what = "the volume of {}" if self.setting == "volume" else "{}"
        words = f"set {what} to {say_number(level)} {self.unit}"
        return Call(self.service, {self.field: value}, words, words)


DIALS = {
    "light": Dial("brightness", "brightness", 255, "turn_on", "brightness_pct", 0),
    "media_player": Dial("volume", "volume_level", 1, "volume_set", "volume_level", 4, (5, 10, 20)),
    "cover": Dial("position", "current_position", 100, "set_cover_position", "position", 4),
    "valve": Dial("position", "current_position", 100, "set_valve_position", "position", 4),
    "fan": Dial("speed", "percentage", 100, "set_percentage", "percentage", 1),
    "climate": Dial("temperature", "temperature", 100, "set_temperature", "temperature", 1, (1, 1, 3), "degrees"),
}
_SIZES = {"small": 0, None: 1, "large": 2}
_MOVING = {"open": "up", "close": "down"}


def set_level(frame: Frame) -> Command:
    level = float(frame["level"])

    def call(entity: Entity, state: State) -> Call:
        dial = DIALS[entity.domain]
        low, high = dial.limits(state)
        if not low <= level <= high:
            raise Refusal(f"{entity.name} goes from {say_number(low)} to {say_number(high)} {dial.unit}.", "level")
        return dial.call(level)

    return Command(_wish(frame), call)


def adjust(frame: Frame) -> Command:
    direction = frame.get("direction") or _MOVING[str(frame["action"])]
    if KINDS.get(str(frame.get("kind"))) is COOLING and "setting" not in frame:
        options = [frame | {"setting": "temperature", "direction": way} for way in ("up", "down")]
        raise Ambiguous(Question("Warmer or cooler?", "direction", options))
    is_by_some = "step" in frame or "size" in frame

    def call(entity: Entity, state: State) -> Call:
        dial = DIALS[entity.domain]
        if entity.domain == "cover" and not is_by_some:  # "raise the blinds"
            return control({"action": "open" if direction == "up" else "close"}).call(entity, state)
        if (held := dial.level(state)) is None or (state.value == "off" and direction == "down"):
            raise Refusal(sentence(f"{entity.name} {'is off' if state.value == 'off' else 'reports no level'}"))
        least_step = round(state.attributes.get("percentage_step", 0))
        step = float(frame.get("step", max(least_step, dial.steps[_SIZES[frame.get("size")]])))  # type: ignore[index]
        low, high = dial.limits(state)
        low = max(low, least_step, 1) if entity.domain in ("light", "fan") else low  # turning down is not turning off
        level = min(high, held + step) if direction == "up" else min(held, max(low, held - step))
        if level == held:
            raise Refusal(f"{entity.name} is already at {say_number(held)} {dial.unit}.")
        return dial.call(level)

    return Command(_wish(frame, moves_covers=not is_by_some), call)


def _wish(frame: Frame, moves_covers: bool = False) -> Wish:
    setting = frame.get("setting") or ("position" if frame.get("action") in _MOVING else None)
    domains = {name for name, dial in DIALS.items() if setting in (None, dial.setting)}
    domains = {name for name in domains if frame.get("unit") in (None, DIALS[name].unit)}

    def is_able(entity: Entity, state: State) -> bool:
        if entity.domain == "light":
            return bool({*state.attributes.get("supported_color_modes", ())} - {"onoff"})
        return state.supports(DIALS[entity.domain].feature) or (moves_covers and entity.domain == "cover")

    usual = domains if setting or len(domains) == 1 else set()
    return Wish(domains, usual, is_able, lambda state: state.value in ("on", "playing"), setting == "volume")
