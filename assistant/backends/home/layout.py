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
_FAR = 2  # other rooms that a group or a scene may reach unasked
_NOUNS = {"light": "lights", "lock": "locks", "fan": "fans", "switch": "switches", "media_player": "players"}
_FITTING = re.compile(" (switch|plug|outlet|socket|relay)$")  # the "Lamp Plug" is a lamp
_ID = re.compile(r"[a-z0-9_]+\.[a-z0-9_]+")
MEMBERS = ("entity_id", "group_entities")  # the attributes in which a group or a scene lists them


@dataclass(frozen=True)
class State:
    value: str = "unavailable"
    attributes: Json = field(default_factory=dict)
    domain: str = ""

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
    setting_of: str = ""  # for a switch that is one setting of a player or a thermostat: that one's name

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

    def is_nearly_called(self, words: str) -> bool:
        """With some of a name's words left out: "hue lamp two"."""
        return any(
            all(word in name for word in stemmed(words).split()) for name in map(iter, map(str.split, self.stems))
        )

    def answers_to(self, words: str) -> bool:
        """A setting is never meant by the name of its device alone."""
        return not self.setting_of or not set(words.split()) <= set(spoken(self.setting_of).split())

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
        sentences: Iterable[str] = (),
    ) -> None:
        """The `hidden` entities are members that are not exposed. They count only for what needs a yes."""
        self._hidden = {entity.id: entity for entity in hidden}
        self.entities = {entity.id: entity for entity in entities}
        self.areas, self.floors = {area.id: area for area in areas}, {floor.id: floor for floor in floors}
        self.device_areas: dict[str, str | None] = {}
        self.sentences = tuple(sentences)  # the user's own: triggers, and the names of scripts
        described = tuple((e.id, e.name, e.aliases, e.area, e.sorts) for e in self.entities.values())
        self.revision = hash((described, self.sentences, *self.areas.values(), *self.floors.values()))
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
        fitting = {e for e in fewest if e.is_called(words)} or {e for e in fewest if e.is_nearly_called(words)}
        return {entity for entity in fitting if entity.answers_to(words)}

    def members(self, entity: Entity) -> list[Entity]:
        """It, and all that it stands for as a group or a scene."""
        found = [entity]
        for each in found:
            known = (self.entities.get(name) or self._hidden.get(name) for name in each.members)
            found += [member for member in known if member and member not in found]
        return found

    def rooms_reached(self, entities: Iterable[Entity]) -> set[str]:
        return {member.area for entity in entities for member in self.members(entity) if member.area}

    def reaches_far(self, entities: Sequence[Entity]) -> bool:
        return len(self.rooms_reached(entities) - {entity.area for entity in entities}) > _FAR

    def title(self, entity: Entity) -> str:
        """As a reply names it: with its area, if another has the same name."""
        first = spoken(entity.name).partition(" ")[0]
        article = "" if first in ("the", "my") or first.endswith("'s") or entity.domain == "person" else "the "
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
    known = {*SERVED, "script"}
    return {name for name, to in listed.items() if to.get("conversation") and name.partition(".")[0] in known}


def read_layout(link: Link, exposed: Iterable[str], states: Mapping[str, State], custom: Iterable[str]) -> Layout:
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
    scripts = [title_of(name, present.pop(name)) for name in list(present) if name.startswith("script.")]
    shown, waiting = set(present), [member for state in present.values() for member in state.members]
    satellites = [name for name in list(states) if name.startswith("assist_satellite.")]
    for name in waiting:
        if name not in present:
            present[name] = states.get(name, State())
            waiting += present[name].members
    entries = link.ask(
        "config/entity_registry/get_entries", entity_ids=list(filter(_ID.fullmatch, [*present, *satellites]))
    )
    mains = {name: entry["device_id"] for name in present if (entry := entries.get(name)) and _is_main(name)}
    parts = Counter(mains.values())
    owners = {device: title_of(name, present[name]) for name, device in mains.items() if device}
    entities = []
    for name, state in present.items():
        entry = entries.get(name) or {}
        device = devices.get(entry.get("device_id"), {})
        aliases = [alias for alias in entry.get("aliases", ()) if alias]  # null stands for its own name
        if device and _is_main(name) and parts[device["id"]] == 1:
            aliases += filter(None, [device.get("name_by_user") or device.get("name")])
        title = title_of(name, state)
        if name.startswith("scene."):  # "good night" alone is a goodbye
            aliases.append(f"{title} scene")
        area = entry.get("area_id") or device_areas.get(entry.get("device_id"))
        owner = owners.get(entry.get("device_id"), "") if name.startswith("switch.") else ""
        owner = owner if len(spoken(title).split()) > len(spoken(owner).split()) else ""
        sorts = sorts_of(name, state)
        entities.append(Entity(name, title, tuple(aliases), area, sorts, state.members, bool(entry), owner))
    sentences = [*scripts, *link.ask("conversation/sentences/list")["trigger_sentences"], *custom]
    hidden = (entity for entity in entities if entity.id not in shown)
    layout = Layout((entity for entity in entities if entity.id in shown), areas, floors, hidden, sentences)
    own = (entry for name in satellites if (entry := entries.get(name)) and entry["area_id"])
    layout.device_areas = device_areas | {entry["device_id"]: entry["area_id"] for entry in own}
    return layout


def title_of(entity: str, state: State) -> str:
    return " ".join(str(state.attributes.get("friendly_name") or entity.partition(".")[2].replace("_", " ")).split())


def _is_main(entity: str) -> bool:
    """Whether it can stand for its device. A switch is often only one of the device's settings."""
    return entity.partition(".")[0] not in {*SWITCHES, "sensor", "binary_sensor"}


def sorts_of(entity: str, state: State) -> frozenset[str]:
    domain = entity.partition(".")[0]
    classes = [state.attributes.get("device_class") or "", *state.attributes.get("hvac_modes", ())]
    return frozenset({domain, *(f"{domain}.{each}" for each in classes)})
