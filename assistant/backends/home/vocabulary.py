"""The word lists and the value network of one home. A value is the words themselves, which may fit several things."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from assistant import ValueNode, WordList
from assistant.backends.home.layout import Entity, Layout, Place
from assistant.backends.home.sentences import own_sentences
from assistant.backends.home.words import KINDS, SENSORS, ZONES, spellings, spoken

HERE, THERE = "here", "there"  # the area that the speaker is in, and the one that was last spoken of
HOUSE = "house"  # the whole of it

_JOINTS = {
    "the",
    "a",
    "my",
    "of",
    "and",
    "to",
    "in",
    "on",
    "off",
    "at",
    "for",
    "room",
    "floor",
    "area",
    "list",
    "do",
    "dos",
}
_ORDINALS = {"first", "second", "third", "fourth", "top", "main", "lower", "upper"}
_SIDES = ("right", "back")  # everyday words too, which only their article makes a name
_LISTS = ("list", "shopping", "tasks")  # what a list may be called whatever its name
_COUNTED = ("light", "cover", "switch")  # their names are said in the plural too
_OF_A_SENSOR = 0.2  # its weight among the names, since it is seldom spoken of


class Vocabulary:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.areas = _by_phrase(layout.areas.values())  # each phrase, with the ids of the areas that it may mean
        self._whole_areas = set(self.areas)
        self._add_parts_of_areas()
        self.floors = self._floors()

    def word_lists(self) -> dict[str, WordList]:
        names = [name for of_entity in self._names.values() for name in of_entity]
        lists = [phrase for entity in self._layout.of_domains(["todo"]) for phrase in entity.phrases]
        general = [way for word in _LISTS for way in spellings(word)] if lists else []
        todo = sorted({*general, *(part for phrase in lists for part in _parts(phrase.removesuffix(" list")))})
        return {
            "kinds": _listed(KINDS),
            "floors": _listed(self.floors),
            "areas": _listed(self.areas),
            "names": WordList.model_construct(values={n: [n, f"the {n}"] if n in _SIDES else [n] for n in names}),
            "sentences": WordList.model_construct(values=own_sentences(self._layout.sentences)),
            "lists": WordList(values={name: _ways_to_say_a_list(name) for name in todo}),
        }

    def value_network(self) -> dict[str, ValueNode]:
        """Once a room is named, the recognizer listens for what is in it."""
        names: dict[str | int | float, dict[str | int | float, float]] = defaultdict(dict)
        kinds: dict[str | int | float, dict[str | int | float, float]] = defaultdict(dict)
        for phrase, areas in self.areas.items():
            for entity in sorted(self._layout.in_areas(areas), key=lambda entity: entity.id):
                weight = _OF_A_SENSOR if entity.domain in SENSORS else 1.0
                names[phrase] |= dict.fromkeys(self._names.get(entity, ()), weight)
                kinds[phrase] |= dict.fromkeys(_kinds_of(entity.sorts), weight)
        tables = {"name": names, "kind": kinds}
        filled = {slot: {area: row for area, row in table.items() if row} for slot, table in tables.items()}
        return {slot: ValueNode(given="area", table=table) for slot, table in filled.items() if table}

    @cached_property
    def _names(self) -> dict[Entity, list[str]]:
        """The parts of each one's names. Its area, its kind and what it measures have slots of their own."""
        taken = KINDS.keys() | self.areas.keys() | self.floors.keys()
        names = {}
        for entity in self._layout.entities.values():
            cores = (self._core(entity, phrase) for phrase in entity.phrases if entity.domain != "todo")
            parts = [part for core in cores for part in (*_parts(core), *_with_a_gap(core)) if part not in taken]
            if entity.domain in _COUNTED:
                parts += [other for part in parts if (other := _other_number(part)) and other not in taken]
            names[entity] = parts
        return names

    def _core(self, entity: Entity, phrase: str) -> str:
        words = phrase.split()
        if entity.domain == "scene":  # "Kitchen bright" is a name, and no request
            return phrase
        if len(words) > 1 and f"sensor.{words[-1]}" in entity.sorts:
            words.pop()
        lead = next((n for n in range(len(words), 0, -1) if " ".join(words[:n]) in self._whole_areas), 0)
        return " ".join(words[lead:])

    def _add_parts_of_areas(self) -> None:
        """Such as "bedroom" for all the bedrooms, and "outside" for the garden and the terrace."""
        parts: dict[str, set[str]] = defaultdict(set)
        for phrase, areas in self.areas.items():
            zones = (zone for zone, words in ZONES.items() if words.intersection(phrase.split()))
            for part in (*_parts(phrase), *(way for zone in zones for way in spellings(zone))):
                parts[part] |= areas
            if " " not in phrase and "room" not in phrase:
                parts[f"{phrase} room"] |= areas
        for part, areas in parts.items():
            if part not in KINDS:
                self.areas.setdefault(part, areas)
            if len(areas) > 1 and part.endswith("room"):
                self.areas.setdefault(f"{part}s", areas)

    def _floors(self) -> dict[str, set[str]]:
        floors = self._layout.floors.values()
        found: dict[str, set[str]] = {}
        for phrase, ids in _by_phrase(floors).items():
            if phrase not in _ORDINALS and not phrase.isdigit():
                found[phrase] = ids
            if "floor" not in phrase and "stairs" not in phrase:
                found[f"floor {phrase}" if phrase.isdigit() else f"{phrase} floor"] = ids
        levels = {floor.id: floor.level for floor in floors if floor.level is not None and floor.level >= 0}
        lowest = {floor for floor, level in levels.items() if level == min(levels.values())}
        for phrase, ids in {
            "downstairs": found.get("ground floor", lowest),
            "upstairs": levels.keys() - lowest,
        }.items():
            if ids:
                found.setdefault(phrase, ids)
        return found


@lru_cache(2)
def vocabulary_of(layout: Layout) -> Vocabulary:
    return Vocabulary(layout)


def _by_phrase(places: Iterable[Place]) -> dict[str, set[str]]:
    """A place's own name comes before another word for a different place."""
    own: dict[str, set[str]] = defaultdict(set)
    alike: dict[str, set[str]] = defaultdict(set)
    for place in places:
        for name in filter(None, map(spoken, (place.name, *place.aliases))):
            own[name.removeprefix("the ")].add(place.id)
            for way in spellings(name.removeprefix("the ")):
                alike[way].add(place.id)
    return {**alike, **own}


def _parts(phrase: str) -> Iterator[str]:
    """It, its beginnings, its ends and its single words, where they can stand for it."""
    words = phrase.split()
    if phrase and not phrase.isdigit():
        yield phrase
    for cut in range(1, len(words)):
        for part in (words[:cut], words[cut:], words[cut : cut + 1]):
            is_open_ended = part[-1] in _JOINTS and part[-1] != "room"
            if not (part[0] in _JOINTS or part[0].isdigit() or is_open_ended or len(" ".join(part)) < 2):
                yield " ".join(part)


def _with_a_gap(phrase: str) -> Iterator[str]:
    """Without its second word, as in "hue lamp two" for "Hue color lamp 2"."""
    words = phrase.split()
    if len(words) > 2 and not _JOINTS.intersection(words):
        yield " ".join([words[0], *words[2:]])


def _other_number(name: str) -> str | None:
    """The plural of a singular, and the other way round. A kind at its end is a slot of its own."""
    last = name.rpartition(" ")[2]
    if last in KINDS or not last.isalpha() or last.endswith(("ss", "as", "us", "is")):
        return None
    return name.removesuffix("s") if last.endswith("s") else f"{name}s"


@lru_cache(256)
def _kinds_of(sorts: frozenset[str]) -> list[str]:
    return [word for word, kind in KINDS.items() if sorts & (kind.sure | kind.maybe)]


def _ways_to_say_a_list(name: str) -> list[str]:
    if name == "list":
        return [name]
    return [f"{name} list", f"{name} (to do|todo|shopping|task) list", *([] if name == "to do" else [name])]


def _listed(phrases: Iterable[str]) -> WordList:
    return WordList.model_construct(values={phrase: [phrase] for phrase in phrases})
