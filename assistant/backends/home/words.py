"""The everyday words for what a home has."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from assistant.toolkit import tokenize

SWITCHES = frozenset({"switch", "input_boolean"})
SENSORS = frozenset({"sensor", "binary_sensor", "person"})
SERVED = SWITCHES | SENSORS
SERVED |= {"light", "fan", "cover", "valve", "lock", "climate", "media_player", "vacuum", "scene", "todo"}
SERVED |= {"humidifier", "lawn_mower"}


@dataclass(frozen=True, eq=False)
class Kind:
    """A sort of device. One that has a word of the kind in its name is of it too."""

    singular: tuple[str, ...]
    plural: tuple[str, ...]
    sure: frozenset[str]  # the sorts of entity that are of it
    maybe: frozenset[str]  # those that will do when there is no other

    @property
    def words(self) -> tuple[str, ...]:
        return (*self.singular, *self.plural)

    @cached_property
    def domains(self) -> set[str]:
        return {sort.partition(".")[0] for sort in self.sure | self.maybe}


def _kind(singular: str, sure: str, maybe: str = "", plural: str = "") -> Kind:
    words = tuple(singular.split(", ")) if singular else ()
    plurals = tuple(plural.split(", ")) if plural else tuple(f"{word}s" for word in words)
    return Kind(words, plurals, frozenset(sure.split()), frozenset(maybe.split()))


_SHADES = "cover.blind cover.shade cover.curtain cover.shutter cover."

LIGHT = _kind("light", "light", plural="lights, lighting")
LAMP = _kind("lamp, bulb, light bulb", "", "light")
HEATING = _kind("heating, heat, furnace", "climate.heat climate.heat_cool", plural="furnaces")
COOLING = _kind(
    "air conditioning, air conditioner, air con, aircon, ac, a c",
    "",
    "climate.cool climate.heat_cool",
    "air conditioners",
)
SWITCH = _kind("switch", "switch input_boolean", plural="switches")
GARAGE = _kind("garage door", "cover.garage binary_sensor.garage_door")
GATE = _kind("gate", "cover.gate", "lock.gate")  # no lock has that class, but one can have the name
PLAYER = _kind(
    "player, media player, music, song, track, playback, media, sound, audio", "media_player", plural="players"
)
# Switches are left out, since a fridge may hang on one.
EVERYTHING = _kind("", "light fan media_player", plural="everything, devices")

_KINDS = (
    *(LIGHT, LAMP, HEATING, COOLING, SWITCH, GARAGE, GATE, PLAYER, EVERYTHING),
    _kind("plug, outlet, socket", "switch.outlet", "switch."),
    _kind("fan", "fan"),
    _kind("blind, shade, window blind, window shade", "cover.blind cover.shade", _SHADES),
    _kind("curtain, drape", "cover.curtain", _SHADES),
    _kind("shutter", "cover.shutter", _SHADES),
    _kind("awning", "cover.awning"),
    _kind("cover", "cover"),
    _kind("window", "cover.window binary_sensor.window"),
    _kind("door", "lock cover.door binary_sensor.door", "cover.garage binary_sensor.garage_door"),
    _kind("lock, door lock, deadbolt", "lock"),
    _kind("valve, water valve, sprinkler valve", "valve"),
    _kind("water, tap", "valve.water", "valve.", "taps"),
    _kind("sprinkler, irrigation, watering", "", "valve.water valve.", "sprinklers"),
    _kind("thermostat", "climate"),
    _kind("radiator, heater", "", "climate.heat"),
    _kind("tv, television, telly, t v", "media_player.tv", plural="tvs, televisions"),
    _kind("speaker", "media_player.speaker media_player.receiver", "media_player."),
    _kind("vacuum, vacuum cleaner, hoover, robot, robot vacuum", "vacuum"),
    _kind("humidifier, dehumidifier", "humidifier"),
    _kind("mower, lawn mower, lawnmower", "lawn_mower"),
    _kind("scene", "scene"),
    _kind("sensor", "sensor binary_sensor"),
)
KINDS = {word: kind for kind in _KINDS for word in kind.words}

_ALIKE = (
    ("back", "rear"),
    ("outdoor", "outside", "exterior"),
    ("tv", "television"),
    ("sofa", "couch"),
    ("christmas", "xmas"),
    ("bathroom", "bath"),
    ("coffee maker", "coffee machine", "espresso machine"),
    ("washing machine", "washer"),
    ("ceiling light", "big light", "main light", "overhead light"),
    ("living room", "lounge", "sitting room"),
    ("backyard", "back yard", "back garden"),
    ("front yard", "front garden"),
    ("hall", "hallway"),
    ("entry", "entrance", "entryway", "foyer"),
    ("office", "study"),
    ("basement", "cellar"),
    ("kitchen", "kitchenette"),
    ("master bedroom", "main bedroom", "primary bedroom"),
    ("tasks", "task", "to do", "todo", "to dos", "todos", "chores"),
    ("shopping", "grocery", "groceries"),
)

# A word for a part of the home, with the words in the names of the areas that belong to it.
ZONES = {
    "front": {"front", "entry", "entrance", "porch", "hall"},
    "outside": {"garden", "yard", "backyard", "patio", "terrace", "deck", "porch", "balcony", "driveway", "outside"},
    "garden": {"garden", "yard", "backyard"},
    "yard": {"garden", "yard", "backyard"},
    "lawn": {"garden", "yard", "backyard", "lawn"},
}


def spoken(name: str) -> str:
    return " ".join(tokenize(name.replace("_", " ").replace("{", " ").replace("[", " ")))


@lru_cache(1024)
def stemmed(phrase: str) -> str:
    """Without the endings of plurals and possessives."""
    return " ".join(word.removesuffix("'s").removesuffix("s") or word for word in phrase.split())


def spellings(phrase: str) -> tuple[str, ...]:
    """It, and it with another word for one of its own."""
    padded = f" {phrase} "
    others = (
        padded.replace(f" {word} ", f" {other} ").strip()
        for group in _ALIKE
        for word in group
        if f" {word} " in padded
        for other in group
    )
    return tuple(dict.fromkeys([phrase, *others])) if phrase else ()
