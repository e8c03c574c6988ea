"""The one level that each sort of device has: a brightness, a volume, a position, a speed or a temperature."""

from dataclasses import dataclass, replace

from assistant import Frame, Question, Refusal
from assistant.backends.home.commands import Call, Command, control
from assistant.backends.home.layout import Entity, State
from assistant.backends.home.wishes import Ambiguous, Wish
from assistant.backends.home.words import COOLING, KINDS
from assistant.toolkit import say_number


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
    "humidifier": Dial("humidity", "humidity", 100, "set_humidity", "humidity", 0, (5, 5, 10)),
    "climate": Dial("temperature", "temperature", 100, "set_temperature", "temperature", 1, (1, 1, 3), "degrees"),
}
_TILT = Dial("position", "current_tilt_position", 100, "set_cover_tilt_position", "tilt_position", 128)
RANGE = ("target_temp_low", "target_temp_high")  # of a thermostat that both heats and cools
_VOLUME_STEP, _TEMPERATURE_RANGE = 1024, 2  # features
_SIZES = {"small": 0, "usual": 1, "large": 2}
_MOVING = {"open": "up", "close": "down"}


def dial_of(state: State) -> Dial:
    is_tilt_only = state.domain == "cover" and state.supports(_TILT.feature) and not state.supports(4)
    return _TILT if is_tilt_only else DIALS[state.domain]


def set_level(frame: Frame) -> Command:
    level = float(frame["level"])
    if "share" in frame and ("direction" in frame or frame.get("action") in _MOVING):  # "close it a quarter"
        return adjust(frame | {"step": level})

    def call(entity: Entity, state: State) -> Call:
        dial = dial_of(state)
        if "direction" in frame and level < dial.limits(state)[0]:  # "raise the thermostat two degrees"
            return adjust(frame | {"step": level}).call(entity, state)
        if ends := kept_between(state):
            raise Refusal(f"{entity.name} keeps {ends}. You can say warmer or cooler.")
        low, high = dial.limits(state)
        if not low <= level <= high:
            raise Refusal(f"{entity.name} goes from {say_number(low)} to {say_number(high)} {dial.unit}.", "level")
        held = dial.level(state) or level  # a lamp that is off can be dimmed to any level
        is_against = level != held and frame.get("direction") == ("down" if level > held else "up")
        call = replace(dial.call(level), is_odd=is_against)
        is_idle = entity.domain == "climate" and state.value == "off"
        return replace(call, telling=f"{call.telling}, but it is off") if is_idle else call

    return Command(_wish(frame), call)


def adjust(frame: Frame) -> Command:
    direction = frame.get("direction") or _MOVING[str(frame["action"])]
    if KINDS.get(str(frame.get("kind"))) is COOLING and "setting" not in frame:
        options = [frame | {"setting": "temperature", "direction": way} for way in ("up", "down")]
        raise Ambiguous(Question("Warmer or cooler?", "direction", options))
    size = str(frame.get("size", "usual"))
    is_by_some = "step" in frame or size not in ("usual", "all")

    def call(entity: Entity, state: State) -> Call:
        dial = dial_of(state)
        step = float(frame.get("step") or _step(size, state))
        change = step if direction == "up" else -step
        if entity.domain == "cover" and not is_by_some:  # "raise the blinds"
            return control({"action": "open" if direction == "up" else "close"}).call(entity, state)
        if state.value == "off" and (direction == "down" or entity.domain not in ("light", "fan")):
            raise Refusal(f"{entity.name} is off.")
        if entity.domain == "media_player" and not state.supports(dial.feature):
            return Call(f"volume_{direction}", {}, f"turn {direction} {{}}", f"turned {direction} {{}}")
        if kept_between(state):
            (low, high), (lower, upper) = dial.limits(state), (state.attributes[end] for end in RANGE)
            if not (change := min(max(change, low - lower), high - upper)):
                raise Refusal(f"{entity.name} goes no further. It keeps {kept_between(state)}.")
            ends = {end: state.attributes[end] + change for end in RANGE}
            words = f"set {{}} to keep {kept_between(State(attributes=ends))}"
            return Call(dial.service, ends, words, words)
        if (held := dial.level(state)) is None:
            preset = state.attributes.get("preset_mode")
            raise Refusal(
                f"{entity.name} is set to {preset}. Say a level." if preset else f"{entity.name} reports no level."
            )
        if (level := _moved(entity, state, held, change)) == held:
            raise Refusal(f"{entity.name} is already at {say_number(held)} {dial.unit}.")
        return replace(dial.call(level), is_odd=size == "all" and dial.setting in ("temperature", "volume"))

    return Command(_wish(frame, is_relative=True, moves_covers=not is_by_some), call)


def kept_between(state: State) -> str:
    """The range of a thermostat that has one now, in words."""
    low, high = (state.attributes.get(end) for end in RANGE)
    if state.attributes.get("temperature") is not None:  # some report both ends in every mode
        return ""
    return "" if low is None or high is None else f"between {say_number(low)} and {say_number(high)} degrees"


def _step(size: str, state: State) -> float:
    dial = dial_of(state)
    if size == "half":
        return (dial.level(state) or 0) / 2
    return dial.limits(state)[1] if size == "all" else dial.steps[_SIZES[size]]


def _moved(entity: Entity, state: State, held: float, change: float) -> float:
    """Turning down is not turning off. A fan with few speeds goes to another one, as Home Assistant numbers them."""
    low, high = dial_of(state).limits(state)
    if entity.domain == "fan":
        count = round(100 / (state.attributes.get("percentage_step") or 1))
        steps = max(1, round(abs(change) * count / 100))
        speed = round(held * count / 100) + (steps if change > 0 else -steps)
        return min(count, max(1, speed)) * 100 // count
    low = 1 if entity.domain == "light" else low
    return min(high, held + change) if change > 0 else min(held, max(low, held + change))


def _wish(frame: Frame, is_relative: bool = False, moves_covers: bool = False) -> Wish:
    setting = frame.get("setting") or ("position" if frame.get("action") in _MOVING else None)
    domains = {name for name, dial in DIALS.items() if setting in (None, dial.setting)}
    domains = {name for name in domains if frame.get("unit") in (None, DIALS[name].unit)}

    def is_able(entity: Entity, state: State) -> bool:
        if entity.domain == "light":
            return bool({*(state.attributes.get("supported_color_modes") or ())} - {"onoff"})
        otherwise = {
            "cover": moves_covers,
            "media_player": is_relative and state.supports(_VOLUME_STEP),
            "climate": state.supports(_TEMPERATURE_RANGE),
        }
        return state.supports(dial_of(state).feature) or otherwise.get(entity.domain, False)

    usual = domains if setting or len(domains) == 1 else set()
    return Wish(domains, usual, is_able, lambda state: state.value in ("on", "playing"), setting == "volume")
