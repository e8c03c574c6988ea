"""Finds the devices that a request is about."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, replace

from assistant import Frame, Question, Refusal
from assistant.backends.home.layout import Entity, State
from assistant.backends.home.mirror import Mirror
from assistant.backends.home.vocabulary import HERE, THERE, vocabulary_of
from assistant.backends.home.words import EVERYTHING, KINDS, spoken, stemmed
from assistant.language.wording import join, sentence

_OFFERED = 4  # devices that a question names
NAMED = 3  # and a reply
_FAR = 2  # other rooms that a group or a scene may reach unasked
_NOUNS = {"light": "lights", "lock": "locks", "fan": "fans", "switch": "switches", "media_player": "players"}
_IDLE = {"the", "my", "our", "in", "for", "one"}
_RISKY = ("valve", "switch", "lock")  # to guess at


@dataclass(frozen=True)
class Wish:
    """What a request needs of its devices."""

    domains: Set[str]  # that can serve it
    usual: Set[str] = frozenset()  # those that are meant when no device is named
    is_able: Callable[[Entity, State], bool] = lambda entity, state: True
    is_apt: Callable[[State], bool] = lambda state: True  # there is something to do, as a light that is on to turn off
    stands_out: bool = False  # an apt device is the one that is meant anywhere in the house, as the one that plays is
    takes_several: bool = False  # all that fit are meant, and none is asked for


@dataclass(frozen=True)
class Targets:
    entities: tuple[Entity, ...]
    is_whole_house: bool = False
    doubt: str | None = None  # they are a guess, and this is said before it is confirmed


class Ambiguous(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Finder:
    """For one request. Raises Ambiguous, or Refusal when nothing fits."""

    def __init__(self, mirror: Mirror, frame: Frame, here: str | None, latest: Targets | None) -> None:
        """`here` is the speaker's area, and `latest` what "it" stands for."""
        self._mirror, self._layout, self._frame, self._here, self._latest = mirror, mirror.layout, frame, here, latest
        self._vocabulary = vocabulary_of(self._layout)
        self._name, self._word = spoken(str(frame.get("name", ""))), str(frame.get("kind", ""))
        self._area, self._floor = spoken(str(frame.get("area", ""))), str(frame.get("floor", ""))
        self._name = "" if self._name == "device" else self._name
        if self._word == "switch" and self._name:  # it is the verb of "switch grandma's lamp off"
            self._word = ""
        self._kind, self._scope = KINDS.get(self._word), frame.get("scope")

    def find(self, wish: Wish, guesses: bool = True) -> Targets:
        """It `guesses` the only such device elsewhere, when the room that was named has none."""
        names_a_thing = bool(self._name or self._kind)
        if not (names_a_thing or self._area or self._floor or self._scope in ("all", "house")):
            return self._unnamed(wish)
        domains = wish.domains if names_a_thing else wish.usual or wish.domains
        if found := self._fitting(wish, domains, self._place()):
            targets = self._chosen(wish, found)
            # After "turn on the fan" and "turn it off", "and the bedroom" is not about its lights.
            before = {entity.domain for entity in self._latest.entities} if self._latest else set()
            differs = not names_a_thing and (before & wish.domains) - {entity.domain for entity in found}
            return replace(targets, doubt="") if differs and "setting" not in self._frame else targets
        missing = f"I know of nothing{self._where()} that can do that."
        missing = f"I know of no {self._thing()}{self._where()}." if names_a_thing else missing
        if unable := self._fitting(Wish(set()), None, self._place()) if names_a_thing else None:
            raise Refusal(sentence(f"{titles(self._mirror, _in_order(unable))} can't do that"))
        if (
            guesses
            and len(elsewhere := self._fitting(wish, domains, None)) == 1
            and (names_a_thing or len(domains) == 1)
        ):
            return Targets(tuple(elsewhere), doubt=missing)
        raise Refusal(missing)

    def _unnamed(self, wish: Wish) -> Targets:
        """What was last spoken of, or else the usual sort of device."""
        if self._latest:
            known = tuple(entity for entity in self._latest.entities if entity.id in self._layout.entities)
            if able := tuple(e for e in known if e.domain in wish.domains and wish.is_able(e, self._mirror.state(e))):
                return Targets(able, self._latest.is_whole_house and able == self._latest.entities)
            if known and wish.usual <= {entity.domain for entity in known}:
                raise Refusal(sentence(f"{titles(self._mirror, known)} can't do that"))
        if not wish.usual or (wish.usual == {"light"} and "setting" not in self._frame):
            raise Ambiguous(Question("Which device?", "name"))
        if not (found := self._fitting(wish, wish.usual, None)):
            raise Refusal("I know of no device that can do that.")
        return self._chosen(wish, found)

    def _place(self) -> set[Entity] | None:
        """What is in the area and on the floor that were named, or has them in its name."""
        layout, places = self._layout, []
        if self._area in (HERE, THERE) and not self._areas():
            raise Ambiguous(Question("Which room are you in?" if self._area == HERE else "In which room?", "area"))
        if self._area:
            places.append((self._area, self._areas()))
        if self._floor:
            floors = self._vocabulary.floors.get(self._floor, ())
            places.append((self._floor, {area.id for area in layout.areas.values() if area.floor in floors}))
        if not places:
            return None
        return set.intersection(*(layout.in_areas(areas) | layout.called(words) for words, areas in places))

    def _areas(self) -> set[str]:
        if self._area == THERE:
            return {entity.area for entity in (self._latest.entities if self._latest else ()) if entity.area}
        return {self._here} if self._area == HERE and self._here else self._vocabulary.areas.get(self._area, set())

    def _fitting(self, wish: Wish, domains: Set[str] | None, place: set[Entity] | None) -> set[Entity]:
        if self._name:
            pool = self._layout.called(self._name)
            pool = pool if place is None else pool & place
        elif place is None and self._kind:
            pool = set().union(*self._layout.of_kind(self._kind))
        else:
            pool = self._layout.of_domains(domains or ()) if place is None else place
        pool = {entity for entity in pool if domains is None or entity.domain in domains}
        if self._kind:
            sure, maybe = self._layout.of_kind(self._kind)
            pool = pool & sure or pool & maybe
        able = {entity for entity in pool if wish.is_able(entity, self._mirror.state(entity))}
        if self._area and place is not None:  # the "Kitchen Door Light" out in the garden is no light of the kitchen
            areas = {None, *self._areas()}
            return _preferred(able, lambda entity: entity.area in areas)
        return able

    def _chosen(self, wish: Wish, found: set[Entity]) -> Targets:
        state = self._mirror.state
        is_placed = bool(self._area or self._floor)
        spared = found - self._without_the_spared(found)
        found = found - spared
        # An exception in another room shows that more than the speaker's is meant.
        wants_all = self._scope in ("all", "house") or (bool(spared) and all(e.area != self._here for e in spared))
        is_plural = bool(self._scope or (self._kind and self._word in self._kind.plural))
        if self._name.endswith("s") and not self._kind:  # "the pendants", of which each is a "Pendant"
            is_plural = is_plural or not any(self._name in phrase for entity in found for phrase in entity.phrases)
        is_plural = is_plural or (
            not (self._name or self._kind) and {e.domain for e in found} in ({"light"}, {"cover"})
        )
        is_one_room = self._area and not self._area.endswith("rooms") and self._area not in ("outside", "outdoor")
        if wish.stands_out and not is_plural and "media_player" in wish.usual:
            found = _preferred(found, lambda entity: wish.is_apt(state(entity)))
        if not wants_all and (is_one_room or not is_placed) and any(e.area == self._here for e in found if e.area):
            found, is_placed = {entity for entity in found if entity.area == self._here}, True
        if not self._scope:
            found = self._called_just_that(found) or found
        if is_plural and is_placed and not self._name:  # the group "All Lights" is no light of the room that it is in
            rooms = {None, *(entity.area for entity in found)}
            found = _preferred(found, lambda entity: all(m.area in rooms for m in self._layout.members(entity)))
        rooms = {entity.area for entity in found}
        if not is_plural and (wish.stands_out or len(rooms) == 1):
            found = _preferred(found, lambda entity: wish.is_apt(state(entity)))
            found = _preferred(found, lambda entity: state(entity).is_available)
        entities = _in_order(found)
        if is_plural and is_one_room and len(rooms - {None}) > 1 and not (self._scope or wish.takes_several):
            names = sorted(self._layout.areas[room].name for room in rooms if room in self._layout.areas)
            options = [self._frame | {"area": name} for name in names] if len(names) <= _OFFERED else []
            raise Ambiguous(Question(f"{join(names, 'one_of')}?" if options else "Which room?", "area", options))
        if not (is_plural or wish.takes_several) and len({(e.name, e.area) for e in entities}) > 1:
            raise Ambiguous(self.which(entities))
        reached = {member.area for entity in entities for member in self._layout.members(entity)} - {None}
        is_spread = len(reached) > 1 or (len(entities) > 1 and not self._name)
        is_everything = self._kind is EVERYTHING or not (self._name or self._kind or is_placed)
        is_whole_house = (is_spread and not is_placed and entities[0].domain != "scene") or len(reached - rooms) > _FAR
        # The only valve that may be a sprinkler may as well be the water main.
        is_a_guess = bool(self._kind and not (self._name or self._area)) and any(
            self._kind and entity.domain in _RISKY and not entity.is_surely(self._kind) for entity in entities
        )
        needs_a_yes = is_a_guess or (is_everything and (wants_all or self._kind))
        return Targets(entities, is_whole_house, "" if needs_a_yes else None)

    def _without_the_spared(self, found: set[Entity]) -> set[Entity]:
        """Each exception must be understood: "except the hall and grandma's lamp"."""
        for words in filter(None, spoken(str(self._frame.get("spared", ""))).split(" and ")):
            wanted = {word for word in stemmed(words).split() if word not in _IDLE}
            if not (spared := {entity for entity in found if wanted and wanted <= self._words_for(entity)}):
                raise Refusal(f"I don't know which of them '{words}' is.")
            found = {entity for entity in found if spared.isdisjoint(self._layout.members(entity))}
        if not found:
            raise Refusal("That leaves nothing.")
        return found

    def _words_for(self, entity: Entity) -> set[str]:
        area, vocabulary = self._layout.areas.get(entity.area or ""), self._vocabulary
        places = [phrase for phrase, areas in vocabulary.areas.items() if entity.area in areas]
        places += [phrase for phrase, floors in vocabulary.floors.items() if area and area.floor in floors]
        places += [HERE] if entity.area and entity.area == self._here else []
        kinds = [word for word, kind in KINDS.items() if entity.is_surely(kind)]
        return set(stemmed(" ".join([*entity.phrases, *places, *kinds])).split())

    def _called_just_that(self, found: set[Entity]) -> set[Entity]:
        """Of the "Kitchen Light" and the "Kitchen Ceiling Light", "the kitchen light" is the first."""
        said = {*self._name.split(), *self._word.split(), *self._area.split(), *self._floor.split()}
        if here := self._layout.areas.get(self._here or ""):
            said.update(spoken(here.name).split())
        if not (self._name or self._word):
            return set()
        if self._area:
            said.update(word for area in self._areas() for word in spoken(self._layout.areas[area].name).split())
        return {entity for entity in found if any(said.issuperset(phrase.split()) for phrase in entity.phrases)}

    def which(self, entities: tuple[Entity, ...]) -> Question:
        if len(entities) > _OFFERED:
            in_one_room = len({entity.area for entity in entities}) == 1
            if in_one_room or self._area:
                return Question(f"Which {self._thing()}? There are {len(entities)}{self._where()}.", "name")
            return Question(f"Which {self._thing()}, or in which room?", "area")
        rest = {slot: value for slot, value in self._frame.items() if slot not in ("kind", "area", "floor")}
        areas = (self._layout.areas.get(entity.area or "") for entity in entities)
        options = [
            rest | {"name": entity.name} | ({"area": area.name} if area else {})
            for entity, area in zip(entities, areas, strict=True)
        ]
        return Question(sentence(f"{join(map(self._layout.title, entities), 'one_of')}?"), "name", options)

    def _thing(self) -> str:
        return " ".join(filter(None, (self._name, self._word))) or "device"

    def _where(self) -> str:
        area = f" in the {self._area}" if self._area not in ("", HERE, THERE, "outside") else f" {self._area}".rstrip()
        return area + (f" on the {self._floor}" if "floor" in self._floor else f" {self._floor}".rstrip())


def titles(mirror: Mirror, entities: tuple[Entity, ...]) -> str:
    """A few by their names, and more by their number."""
    if len(entities) <= NAMED:
        return join(dict.fromkeys(map(mirror.layout.title, entities)))
    domains, rooms = {entity.domain for entity in entities}, {entity.area for entity in entities}
    noun = _NOUNS.get(domains.pop(), "devices") if len(domains) == 1 else "devices"
    room = mirror.layout.areas.get(rooms.pop() or "") if len(rooms) == 1 else None
    return f"{len(entities)} {noun}" + (f" in the {room.name}" if room else "")


def _preferred(entities: set[Entity], test: Callable[[Entity], bool]) -> set[Entity]:
    return set(filter(test, entities)) or entities


def _in_order(entities: Iterable[Entity]) -> tuple[Entity, ...]:
    return tuple(sorted(entities, key=lambda entity: (entity.name, entity.id)))
