"""What the home has: its floors, its areas, and the entities that are exposed to Assist."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from assistant.backends.home.link import Json, Link
from assistant.backends.home.words import LAMP, LIGHT, SERVED, SWITCHES, Kind, spellings, spoken, stemmed
from assistant.toolkit import join

NAMED = 3  # devices that a reply names
_NOUNS = {"light": "lights", "lock": "locks", "fan": "fans", "switch": "switches", "media_player": "players"}
_FITTING = re.compile(" (switch|plug|outlet|socket|relay)$")  # the "Lamp Plug" is a lamp
_ID = re.compile(r"[a-z0-9_]+\.[a-z0-9_]+")
MEMBERS = ("entity_id", "group_entities")  # the attributes in which a group or a scene lists them


@dataclass(frozen=True)
class State:
    value: str = "unavailable"
    attributes: Json = field(default_factory=dict)

    @property
    def is_available(self) -> bool:
        return self.value != "unavailable"

    @property
    def members(self) -> tuple[str, ...]:
        lists = (self.attributes.get(key) for key in MEMBERS)
        return tuple(str(member) for each in lists if isinstance(each, list) for member in each)

    def supports(self, feature: int) -> bool:
        return int(self.attributes.get("supported_features", 0)) & feature == feature


@dataclass(frozen=True)
class Place:
    """An area, or a floor."""

    id: str
    name: str
    aliases: tuple[str, ...]
    floor: str | None = None  # of an area
    level: int | None = None  # of a floor


@dataclass(frozen=True)
class Entity:
    id: str
    name: str
    aliases: tuple[str, ...]
    area: str | None
    sorts: frozenset[str]  # its domain, and that with its class: "cover" and "cover.garage"
    members: tuple[str, ...]  # of a group or a scene
    is_registered: bool  # Home Assistant announces a change of exposure only for these

    def __hash__(self) -> int:
        return hash(self.id)

    @cached_property
    def domain(self) -> str:
        return self.id.partition(".")[0]

    @cached_property
    def phrases(self) -> tuple[str, ...]:
        """All that it may be called."""
        return tuple(dict.fromkeys(way for name in (self.name, *self.aliases) for way in spellings(spoken(name))))

    @cached_property
    def stems(self) -> tuple[str, ...]:
        return tuple(map(stemmed, self.phrases))

    def is_called(self, words: str) -> bool:
        """Whether they are a part of one of its names."""
        wanted = f" {stemmed(words)} "
        return any(wanted in f" {name} " for name in self.stems)

    def is_surely(self, kind: Kind) -> bool:
        """By its sort or its name. A switch is what its name ends with, so the "TV Light" is no TV."""
        if self.sorts & kind.sure:
            return True
        if self.domain not in SWITCHES:
            return self.domain in kind.domains and any(map(self.is_called, kind.words))
        endings = tuple(f" {word}" for word in (*kind.words, *(LAMP.words if kind is LIGHT else ())))
        names = (f" {phrase}".rstrip(" 0123456789") for phrase in self.phrases)
        return any(_FITTING.sub("", name).endswith(endings) or name.endswith(endings) for name in names)


class Layout:
    """It never changes. A changed home gets a new one."""

    def __init__(
        self,
        entities: Iterable[Entity] = (),
        areas: Iterable[Place] = (),
        floors: Iterable[Place] = (),
        hidden: Iterable[Entity] = (),
    ) -> None:
        """The `hidden` entities are members that are not exposed. They count only for what needs a yes."""
        self._hidden = {entity.id: entity for entity in hidden}
        self.entities = {entity.id: entity for entity in entities}
        self.areas, self.floors = {area.id: area for area in areas}, {floor.id: floor for floor in floors}
        self.device_areas: dict[str, str | None] = {}
        described = tuple((e.id, e.name, e.aliases, e.area, e.sorts) for e in self.entities.values())
        self.revision = hash((described, *self.areas.values(), *self.floors.values()))
        self._namesakes = Counter((entity.name, entity.domain) for entity in self.entities.values())
        self._by_area: dict[str | None, set[Entity]] = defaultdict(set)
        self._by_domain: dict[str, set[Entity]] = defaultdict(set)
        self._by_kind: dict[Kind, tuple[set[Entity], set[Entity]]] = {}
        self._by_word: dict[str, set[Entity]] = defaultdict(set)
        for entity in self.entities.values():
            self._by_area[entity.area].add(entity)
            self._by_domain[entity.domain].add(entity)
            for word in " ".join(entity.stems).split():
                self._by_word[word].add(entity)

    def in_areas(self, areas: Iterable[str]) -> set[Entity]:
        return set().union(*(self._by_area.get(area, ()) for area in areas))

    def of_domains(self, domains: Iterable[str]) -> set[Entity]:
        return set().union(*(self._by_domain.get(domain, ()) for domain in domains))

    def of_kind(self, kind: Kind) -> tuple[set[Entity], set[Entity]]:
        """Those that surely are of it, and those that may be."""
        if kind not in self._by_kind:
            pool = self.of_domains(kind.domains | SWITCHES)
            self._by_kind[kind] = {e for e in pool if e.is_surely(kind)}, {e for e in pool if e.sorts & kind.maybe}
        return self._by_kind[kind]

    def called(self, words: str) -> set[Entity]:
        fewest = min((self._by_word.get(word, set()) for word in stemmed(words).split()), key=len, default=set())
        return {entity for entity in fewest if entity.is_called(words)}

    def members(self, entity: Entity) -> list[Entity]:
        """It, and all that it stands for as a group or a scene."""
        found = [entity]
        for each in found:
            known = (self.entities.get(name) or self._hidden.get(name) for name in each.members)
            found += [member for member in known if member and member not in found]
        return found

    def title(self, entity: Entity) -> str:
        """As a reply names it: with its area, if another has the same name."""
        first = spoken(entity.name).partition(" ")[0]
        article = "" if first in ("the", "my") or first.endswith("'s") else "the "
        area = self.areas.get(entity.area or "")
        place = f" in the {area.name}" if area and self._namesakes[entity.name, entity.domain] > 1 else ""
        is_a_scene = entity.domain == "scene" and "scene" not in entity.name.lower()
        return f"{article}{entity.name}{' scene' if is_a_scene else ''}{place}"

    def titles(self, entities: Sequence[Entity]) -> str:
        """A few by their names, and more by their number."""
        if len(entities) <= NAMED:
            return join(dict.fromkeys(map(self.title, entities)))
        domains, rooms = {entity.domain for entity in entities}, {entity.area for entity in entities}
        noun = _NOUNS.get(domains.pop(), "devices") if len(domains) == 1 else "devices"
        room = self.areas.get(rooms.pop() or "") if len(rooms) == 1 else None
        return f"{len(entities)} {noun}" + (f" in the {room.name}" if room else "")


def exposed_entities(link: Link) -> set[str]:
    listed = link.ask("homeassistant/expose_entity/list")["exposed_entities"]
    return {name for name, to in listed.items() if to.get("conversation") and name.partition(".")[0] in SERVED}


def read_layout(link: Link, exposed: Iterable[str], states: Mapping[str, State]) -> Layout:
    floors = [
        Place(row["floor_id"], row["name"], tuple(sorted(row["aliases"])), level=row["level"])
        for row in link.ask("config/floor_registry/list")
    ]
    areas = [
        Place(row["area_id"], row["name"], tuple(sorted(row["aliases"])), row["floor_id"])
        for row in link.ask("config/area_registry/list")
    ]
    devices = {row["id"]: row for row in link.ask("config/device_registry/list")}
    device_areas = {
        name: row["area_id"] or devices.get(row.get("parent_device_id"), {}).get("area_id")
        for name, row in devices.items()
    }
    present = {name: state for name in sorted(exposed) if (state := states.get(name))}
    shown, waiting = set(present), [member for state in present.values() for member in state.members]
    for name in waiting:
        if name not in present:
            present[name] = states.get(name, State())
            waiting += present[name].members
    entries = link.ask(
        "config/entity_registry/get_entries", entity_ids=[name for name in present if _ID.fullmatch(name)]
    )
    parts = Counter(entry["device_id"] for name, entry in entries.items() if entry and _is_main(name))
    entities = []
    for name, state in present.items():
        entry = entries.get(name) or {}
        device = devices.get(entry.get("device_id"), {})
        aliases = [alias for alias in entry.get("aliases", ()) if alias]  # null stands for its own name
        if device and _is_main(name) and parts[device["id"]] == 1:
            aliases += filter(None, [device.get("name_by_user") or device.get("name")])
        title = " ".join(str(state.attributes.get("friendly_name") or name.partition(".")[2].replace("_", " ")).split())
        if name.startswith("scene."):  # "good night" alone is a goodbye
            aliases.append(f"{title} scene")
        area = entry.get("area_id") or device_areas.get(entry.get("device_id"))
        entities.append(Entity(name, title, tuple(aliases), area, _sorts(name, state), state.members, bool(entry)))
    layout = Layout((e for e in entities if e.id in shown), areas, floors, (e for e in entities if e.id not in shown))
    layout.device_areas = device_areas
    return layout


def _is_main(entity: str) -> bool:
    """Whether it can stand for its device. A switch is often only one of the device's settings."""
    return entity.partition(".")[0] not in {*SWITCHES, "sensor", "binary_sensor"}


def _sorts(entity: str, state: State) -> frozenset[str]:
    domain = entity.partition(".")[0]
    classes = [state.attributes.get("device_class") or "", *state.attributes.get("hvac_modes", ())]
    return frozenset({domain, *(f"{domain}.{each}" for each in classes)})
