"""Chooses the devices that a request is about, among those that fit its words."""

from collections.abc import Callable, Iterable, Set
from dataclasses import replace

from assistant import Question, Refusal
from assistant.backends.home.description import Description
from assistant.backends.home.layout import Entity
from assistant.backends.home.mirror import Mirror
from assistant.backends.home.wishes import Ambiguous, Targets, Wish
from assistant.backends.home.words import EVERYTHING, SENSORS, SERVED
from assistant.toolkit import join, sentence

_OFFERED = 4  # devices that a question names
_OF_A_ROOM = ("light", "fan", "switch", "climate")  # what a vague name should not reach from another room
_RISKY = ("valve", "switch", "lock")  # to guess at: the only valve that may be a sprinkler may be the water main


class Finder:
    """For one request. Raises Ambiguous, or Refusal when nothing fits."""

    def __init__(self, mirror: Mirror, said: Description, wish: Wish) -> None:
        self._layout, self._state, self._said, self._wish = mirror.layout, mirror.state, said, wish

    def find(self, guesses: bool = True) -> Targets:
        """It `guesses` the only such device elsewhere, when the room that was named has none."""
        said, wish = self._said, self._wish
        if "other" in said.frame:
            return self._the_other()
        if not (said.names_a_thing or said.names_a_place or said.scope == "all"):
            return self._unnamed()
        domains = wish.domains if said.names_a_thing else wish.usual or wish.domains
        if found := self._able(said.fitting(domains)):
            if picked := self._picked(found):
                return Targets((picked,))
            if self._is_only_elsewhere(found) and (guess := self._like_it_here(found)):
                return guess
            # The "Kitchen Door Light" out in the garden is no light of the kitchen.
            targets = self._chosen(
                _preferred(found, lambda entity: entity.area in {None, *said.areas()}) if said.area else found
            )
            return replace(targets, doubt="") if self._is_a_guess(targets) else targets
        if said.names_a_thing and (unable := said.fitting(SERVED)):
            return self._beside(unable)
        missing = (
            f"no {said.thing()}{said.where()}" if said.names_a_thing else f"nothing{said.where()} that can do that"
        )
        if guesses and (said.names_a_thing or len(domains) == 1):
            # "The christmas tree lights" may be a plug that is called "Christmas Tree".
            elsewhere = self._able(said.fitting(domains, anywhere=True)) or self._able(said.switches_of_that_name())
            if len(elsewhere) == 1:
                return Targets(tuple(elsewhere), doubt=f"I know of {missing}.")
        raise Refusal(f"I know of {missing}.")

    def _the_other(self) -> Targets:
        """Beside the latest device: one of its sort in its room, or failing that anywhere."""
        latest = self._said.latest.entities if self._said.latest else ()
        alike = {e for e in self._able(self._layout.entities.values()) if latest and e.sorts == latest[0].sorts}
        others = _in_order(_preferred(alike - set(latest), lambda entity: entity.area == latest[0].area))
        if len(others) != 1:
            raise Ambiguous(self._which(others) if others else Question("Which device?", "name"), others)
        return Targets(others)

    def _picked(self, found: set[Entity]) -> Entity | None:
        """An answer chooses among what was offered, where "the thermostat" is the one with that word in its name."""
        said = self._said
        offered = set() if said.is_plural(found) else found.intersection(said.offered)
        offered = _preferred(offered, lambda entity: bool(said.word) and entity.is_called(said.word))
        return offered.pop() if len(offered) == 1 else None

    def _is_only_elsewhere(self, found: Set[Entity]) -> bool:
        """Whether the words fit several things of a room's own, in several other rooms, and none was spoken of."""
        said = self._said
        if not said.here or said.names_a_place or said.is_plural(found) or said.here in _rooms(found):
            return False
        was_discussed = said.latest and not found.isdisjoint(said.latest.entities)
        is_local = all(entity.domain in _OF_A_ROOM for entity in found)
        return is_local and len(_rooms(said.called_just_that(found) or found)) > 1 and not was_discussed

    def _like_it_here(self, found: set[Entity]) -> Targets | None:
        """The "big light" of a room whose light has another name."""
        domains = {entity.domain for entity in found}
        here = {e for e in self._able(self._layout.in_areas([self._said.here or ""])) if e.domain in domains}
        if self._wish.takes_several:
            return None
        if len(apt := self._apt(here or found)) > 1:
            raise Ambiguous(self._which(_in_order(apt)), _in_order(apt))
        return Targets(tuple(apt), doubt=f"I know of no {self._said.thing()} here.")

    def _able(self, entities: Iterable[Entity]) -> set[Entity]:
        return {e for e in entities if e.domain in self._wish.domains and self._wish.is_able(e, self._state(e))}

    def _unnamed(self) -> Targets:
        """What was last spoken of, or else the usual sort of device."""
        said, usual = self._said, self._wish.usual
        if said.latest:
            known = tuple(entity for entity in said.latest.entities if entity.id in self._layout.entities)
            if said.scope and len(known) == 1:  # "both of them"
                known += tuple(e for e in said.latest.earlier if e.id in self._layout.entities and e not in known)
            if said.scope and len(known) == 1:
                raise Ambiguous(Question("Which devices?", "name"))
            if able := _in_order(self._able(known)):
                return Targets(able, said.latest.is_whole_house and len(able) == len(known))
            if known and usual <= {entity.domain for entity in known}:
                raise self._cannot(known)
        if not usual or (usual == {"light"} and "setting" not in said.frame):
            raise Ambiguous(Question("Which device?", "name"))
        if not (found := self._able(self._layout.of_domains(usual))):
            raise Refusal("I know of no device that can do that.")
        targets = self._chosen(found)
        return replace(targets, doubt="") if usual <= {"lock", "cover"} and not self._wish.takes_several else targets

    def _beside(self, unable: set[Entity]) -> Targets:
        """The "Front Door" is often only its contact, and the lock in that room has another name."""
        rooms = {entity.area for entity in unable if entity.area and entity.domain in SENSORS}
        if self._wish.usual == {"lock"} and len(locks := self._able(self._layout.in_areas(rooms))) == 1:
            return Targets(tuple(locks), doubt="")
        raise self._cannot(_in_order(unable))

    def _cannot(self, entities: tuple[Entity, ...]) -> Refusal:
        return Refusal(sentence(f"{self._layout.titles(entities)} can't do that"))

    def _is_a_guess(self, targets: Targets) -> bool:
        said, domains = self._said, {entity.domain for entity in targets.entities}
        if kind := said.kind:
            unsure = any(entity.domain in _RISKY and not entity.is_surely(kind) for entity in targets.entities)
            return kind is EVERYTHING or (unsure and not (said.name or said.area))
        # After "turn on the fan" and "turn it off", "and the bedroom" is not about its lights.
        before = {entity.domain for entity in said.latest.entities} if said.latest else set()
        changes_sort = bool((before & self._wish.domains) - domains) and "setting" not in said.frame
        return not said.name and (changes_sort or not said.names_a_place)

    def _chosen(self, found: set[Entity]) -> Targets:
        said, wish = self._said, self._wish
        spared = said.spared(found)
        if not (found := found - spared):
            raise Refusal("That leaves nothing.")
        is_plural = said.is_plural(found)
        if wish.stands_out and not is_plural and "media_player" in wish.usual:  # what plays comes before what is near
            found = self._apt(found)
        near = self._near(found, spared)
        found, is_placed = near or found, bool(near) or said.names_a_place
        if not said.scope:
            found = said.called_just_that(found) or found
        if is_plural and is_placed and not said.name:
            found = self._without_wide_groups(found)
        if not is_plural and said.latest and not said.names_a_place and not near:
            found = self._apt(found) if wish.stands_out else found
            found = _preferred(found, said.latest.entities.__contains__)
        if not is_plural and (wish.stands_out or len(_rooms(found)) == 1):
            found = _preferred(self._apt(found), lambda entity: self._state(entity).is_available)
        entities = _in_order(found)
        if not wish.takes_several:
            self._ask_if_several(entities, is_plural)
        return Targets(entities, self._is_whole_house(entities, is_placed))

    def _apt(self, found: set[Entity]) -> set[Entity]:
        return _preferred(found, lambda entity: self._wish.is_apt(self._state(entity)))

    def _near(self, found: Set[Entity], spared: Set[Entity]) -> set[Entity]:
        """Those in the speaker's area, unless "all", a floor or an exception elsewhere shows that more are meant."""
        said = self._said
        is_wider = said.scope == "all" or (said.names_a_place and not said.names_one_room)
        if is_wider or not said.here or (spared and said.here not in _rooms(spared)):
            return set()
        return {entity for entity in found if entity.area == said.here}

    def _without_wide_groups(self, found: set[Entity]) -> set[Entity]:
        """The group "All Lights" is no light of the room that it is in."""
        rooms = {None, *_rooms(found)}
        return _preferred(found, lambda entity: _rooms(self._layout.members(entity)) <= rooms)

    def _is_whole_house(self, entities: tuple[Entity, ...], is_placed: bool) -> bool:
        is_spread = len(self._layout.rooms_reached(entities)) > 1 or (len(entities) > 1 and not self._said.name)
        return (is_spread and not is_placed and entities[0].domain != "scene") or self._layout.reaches_far(entities)

    def _ask_if_several(self, entities: tuple[Entity, ...], is_plural: bool) -> None:
        said = self._said
        rooms = sorted(self._layout.areas[room].name for room in _rooms(entities) if room in self._layout.areas)
        if is_plural and said.names_one_room and len(rooms) > 1 and not said.scope:
            options = [said.frame | {"area": name} for name in rooms] if len(rooms) <= _OFFERED else []
            raise Ambiguous(Question(f"{join(rooms, 'one_of')}?" if options else "Which room?", "area", options))
        if not is_plural and len({(entity.name, entity.area) for entity in entities}) > 1:
            raise Ambiguous(self._which(entities), entities)

    def _which(self, entities: tuple[Entity, ...]) -> Question:
        said = self._said
        if len(entities) > _OFFERED and (len(_rooms(entities)) == 1 or said.area):
            return Question(f"Which {said.thing()}? There are {len(entities)}{said.where()}.", "name")
        if len(entities) > _OFFERED:
            return Question(f"Which {said.thing()}, or in which room?", "area")
        rest = {slot: value for slot, value in said.frame.items() if slot not in ("kind", "area", "floor")}
        options = []
        for entity in entities:
            area = self._layout.areas.get(entity.area or "")
            options.append(rest | {"name": entity.name} | ({"area": area.name} if area else {}))
        return Question(sentence(f"{join(map(self._layout.title, entities), 'one_of')}?"), "name", options)


def _rooms(entities: Iterable[Entity]) -> set[str | None]:
    return {entity.area for entity in entities}


def _preferred(entities: set[Entity], test: Callable[[Entity], bool]) -> set[Entity]:
    return set(filter(test, entities)) or entities


def _in_order(entities: Iterable[Entity]) -> tuple[Entity, ...]:
    return tuple(sorted(entities, key=lambda entity: (entity.name, entity.id)))
