"""What a request does to each sort of device: the service to call, and the words for it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from assistant import Frame, Refusal
from assistant.backends.home.layout import Entity, State
from assistant.backends.home.wishes import Wish
from assistant.backends.home.words import COOLING, HEATING, KINDS, SWITCHES


@dataclass(frozen=True)
class Call:
    """A service of the entity's own domain."""

    service: str
    data: Mapping[str, object] = field(default_factory=dict)
    asking: str = ""  # "turn on {}"
    telling: str = ""  # "turned on {}"
    is_odd: bool = False  # it goes against the words, so it needs a yes


@dataclass(frozen=True)
class Command:
    wish: Wish
    call: Callable[[Entity, State], Call]  # raises Refusal


@dataclass(frozen=True)
class _Verb:
    asking: str
    telling: str
    services: Mapping[str, tuple[str, int]]  # by domain, with the feature that each needs
    usual: str = ""  # the domains that are meant when no device is named
    apt: str = ""  # the states in which there is something to do
    stands_out: bool = False


def _switching(service: str, fan: int, climate: int, player: int) -> dict[str, tuple[str, int]]:
    features = {
        "fan": fan,
        "climate": climate,
        "media_player": player,
        **dict.fromkeys(("light", "humidifier", *SWITCHES), 0),
    }
    return {domain: (service, feature) for domain, feature in features.items()}


# The numbers are Home Assistant's entity features.
_ON = _switching("turn_on", 32, 256, 128) | {"scene": ("turn_on", 0), "valve": ("open_valve", 1)}
_OFF = _switching("turn_off", 16, 128, 256) | {"valve": ("close_valve", 2)}
_CLEAN = {"vacuum": ("start", 8192), "lawn_mower": ("start_mowing", 1)}
_DOCK = {"vacuum": ("return_to_base", 16), "lawn_mower": ("dock", 4)}
_PLAY = {"media_player": ("media_play", 16384)}
_STOP = {"media_player": ("media_stop", 4096), "vacuum": ("stop", 8), "cover": ("stop_cover", 8)}
_PAUSE = {"media_player": ("media_pause", 1), "vacuum": ("pause", 4), "lawn_mower": ("pause", 2)}
_OPEN = {"cover": ("open_cover", 1), "valve": ("open_valve", 1), "lock": ("unlock", 0)}
_CLOSE = {"cover": ("close_cover", 2), "valve": ("close_valve", 2)}

_ACTIVE = "on playing paused open cleaning heat cool heat_cool auto"
_PLAYER, _MACHINES = "media_player", "media_player vacuum"

_VERBS = {
    "on": _Verb("turn on", "turned on", _ON | _CLEAN, "light", "off closed docked"),
    "off": _Verb("turn off", "turned off", _OFF | _DOCK, "light", _ACTIVE, True),
    "toggle": _Verb("toggle", "toggled", _switching("toggle", 48, 384, 384), "light"),
    "open": _Verb("open", "opened", _OPEN, "cover", "closed locked"),
    "close": _Verb("close", "closed", _CLOSE, "cover", "open opening", True),
    "lock": _Verb("lock", "locked", {"lock": ("lock", 0)}, "lock", "unlocked open", True),
    "unlock": _Verb("unlock", "unlocked", {"lock": ("unlock", 0)}, "lock", "locked"),
    "start": _Verb("start", "started", _ON | _CLEAN | _PLAY, "", "off closed docked paused"),
    "stop": _Verb("stop", "stopped", _OFF | _DOCK | _STOP, _MACHINES, "playing cleaning on opening closing", True),
    "pause": _Verb("pause", "paused", _PAUSE, _MACHINES, "playing cleaning", True),
    "resume": _Verb("resume", "resumed", _PLAY | _CLEAN, _MACHINES, "paused", True),
    "play": _Verb("play", "resumed", _PLAY, _PLAYER, "paused", True),
    "next": _Verb(
        "skip a track on", "skipped a track on", {_PLAYER: ("media_next_track", 32)}, _PLAYER, "playing", True
    ),
    "previous": _Verb(
        "go back a track on", "went back a track on", {_PLAYER: ("media_previous_track", 16)}, _PLAYER, "playing", True
    ),
    "mute": _Verb("mute", "muted", {_PLAYER: ("volume_mute", 8)}, _PLAYER, "playing on", True),
    "unmute": _Verb("unmute", "unmuted", {_PLAYER: ("volume_mute", 8)}, _PLAYER, "playing on", True),
    "clean": _Verb("start", "started", _CLEAN, "vacuum", "docked idle paused"),
    "dock": _Verb("call back", "called back", _DOCK, "vacuum", "cleaning paused idle", True),
}
# Services that a reply names, whatever the verb was.
_SAID_AS = {"unlock": "unlock", "return_to_base": "dock", "dock": "dock", "media_pause": "pause"}
_INSTEAD = {
    "cover": {
        "open_cover": [("open_cover_tilt", 16)],
        "close_cover": [("close_cover_tilt", 32)],
        "stop_cover": [("stop_cover_tilt", 64)],
    },
    _PLAYER: {"media_stop": [_PAUSE[_PLAYER]], "turn_off": [_PAUSE[_PLAYER]], "turn_on": [_PLAY[_PLAYER]]},
}
_WHILE_OFF = ("turn_on", "turn_off", "toggle", "media_play")
_MODES = {HEATING: "heat", COOLING: "cool"}

_WHITES = {"warm white": 2700, "cool white": 4000, "daylight": 5500}  # in kelvin
_COLOURED = {"hs", "xy", "rgb", "rgbw", "rgbww"}


def control(frame: Frame) -> Command:
    action, kind = str(frame["action"]), KINDS.get(str(frame.get("kind")))
    if action in ("on", "off") and frame.get("kind") in ("sound", "audio"):
        action = "unmute" if action == "on" else "mute"
    verb = _VERBS[action]
    domains = verb.services.keys() - ({"light"} if action in ("start", "stop") else set())

    def call(entity: Entity, state: State) -> Call:
        service = _service(verb, state) or ""
        if state.domain == _PLAYER and state.value == "off" and service not in _WHILE_OFF:
            raise Refusal(f"{entity.name} is off.")
        words = _VERBS[_SAID_AS[service]] if service in _SAID_AS else verb
        data: dict[str, object] = {"is_volume_muted": action == "mute"} if service == "volume_mute" else {}
        if entity.domain == "climate":
            service, data = _switched(entity, state, verb, _MODES.get(kind) if kind else None)
        elif service == "turn_on" and frame.get("kind") == "music" and state.supports(_PLAY[_PLAYER][1]):
            service = "media_play"
        return Call(service, data, f"{words.asking} {{}}", f"{words.telling} {{}}")

    def is_apt(state: State) -> bool:
        return state.value in verb.apt.split() or (action, state.domain, state.value) == ("stop", "valve", "open")

    def is_able(entity: Entity, state: State) -> bool:
        return bool(_service(verb, state)) or (entity.domain == "climate" and "climate.off" in entity.sorts)

    return Command(Wish(domains, set(verb.usual.split()), is_able, is_apt, verb.stands_out), call)


def _service(verb: _Verb, state: State) -> str | None:
    """The verb's own, or one that comes nearest where the device lacks that."""
    own = verb.services[state.domain]
    others = _INSTEAD.get(state.domain, {}).get(own[0], ())
    return next((service for service, feature in (own, *others) if state.supports(feature)), None)


def _switched(entity: Entity, state: State, verb: _Verb, wanted: str | None) -> tuple[str, dict[str, object]]:
    """For a thermostat, which may heat or cool, and may have only its modes to be switched by."""
    own = verb.services["climate"][0]
    is_off = own == "turn_off" or (own == "toggle" and state.value != "off")
    if is_off and wanted and state.value in set(_MODES.values()) - {wanted}:
        raise Refusal(f"The {wanted}ing is not on. {entity.name} is set to {state.value}.")
    if not is_off and f"climate.{wanted}" in entity.sorts:
        return "set_hvac_mode", {"hvac_mode": wanted}
    if _service(verb, state):
        return own, {}
    modes = [mode for mode in (state.value, *state.attributes["hvac_modes"]) if mode not in ("off", "unknown")]
    return "set_hvac_mode", {"hvac_mode": modes[0] if modes and not is_off else "off"}


def set_colour(frame: Frame) -> Command:
    colour = str(frame["colour"])
    modes = _COLOURED | ({"color_temp"} if colour in _WHITES else set())
    data = {"color_temp_kelvin": _WHITES[colour]} if colour in _WHITES else {"color_name": colour}

    def is_able(_: Entity, state: State) -> bool:
        return not modes.isdisjoint(state.attributes.get("supported_color_modes", ()))

    call = Call("turn_on", data, f"turn {{}} {colour}", f"turned {{}} {colour}")
    return Command(Wish({"light"}, {"light"}, is_able, lambda state: state.value == "on"), lambda *_: call)


def set_mode(frame: Frame) -> Command:
    mode, words = str(frame["mode"]), f"set {{}} to {str(frame['mode']).replace('_', ' ')}"

    def own_mode(entity: Entity) -> str | None:
        """Many makers' automatic mode is called heat_cool."""
        names = (mode, "heat_cool") if mode == "auto" else (mode,)
        return next((name for name in names if f"climate.{name}" in entity.sorts), None)

    wish = Wish({"climate"}, {"climate"}, lambda entity, _: bool(own_mode(entity)))
    return Command(wish, lambda entity, _: Call("set_hvac_mode", {"hvac_mode": own_mode(entity)}, words, words))
