"""The words with which a request describes its devices, and the entities that fit them."""

from collections.abc import Set

from assistant import Frame, Question, Refusal
from assistant.backends.home.layout import Entity, Layout
from assistant.backends.home.vocabulary import HERE, HOUSE, THERE, vocabulary_of
from assistant.backends.home.wishes import Ambiguous, Targets
from assistant.backends.home.words import KINDS, SWITCHES, spoken, stemmed

_IDLE = {"the", "my", "our", "in", "for", "one"}  # words of an exception


class Description:
    def __init__(
        self, layout: Layout, frame: Frame, here: str | None, latest: Targets | None, offered: Set[Entity]
    ) -> None:
        """`here` is the speaker's area, `latest` what "it" stands for, and `offered` what a question has named."""
        self.frame, self.here, self.latest = frame, here, latest
        self._layout, self._vocabulary = layout, vocabulary_of(layout)
        name, word, area = spoken(str(frame.get("name", ""))), str(frame.get("kind", "")), str(frame.get("area", ""))
        self.name = "" if name == "device" else name
        self.word = "" if word == "switch" and self.name else word  # it is the verb of "switch grandma's lamp off"
        self.kind = KINDS.get(self.word)
        self.area, self.floor = "" if area == HOUSE else spoken(area), str(frame.get("floor", ""))
        is_everywhere = area == HOUSE or ("counted" in frame and not self.names_a_place)
        self.scope = "all" if is_everywhere else frame.get("scope")
        self.offered = offered

    @property
    def names_a_thing(self) -> bool:
        return bool(self.name or self.kind)

    @property
    def names_a_place(self) -> bool:
        return bool(self.area or self.floor)

    @property
    def names_one_room(self) -> bool:
        return bool(self.area) and not self.area.endswith("rooms") and self.area not in ("outside", "outdoor")

    def is_plural(self, found: Set[Entity]) -> bool:
        if self.scope or self.kind:
            return bool(self.scope or (self.kind and self.word in self.kind.plural))
        if self.name:  # "the pendants", of which each is a "Pendant"
            return self.name.endswith("s") and not any(self.name in phrase for e in found for phrase in e.phrases)
        return {entity.domain for entity in found} in ({"light"}, {"cover"})  # "brighten the kitchen"

    def fitting(self, domains: Set[str], anywhere: bool = False) -> set[Entity]:
        """Those of these domains. Raises Ambiguous."""
        layout, limits = self._layout, [] if anywhere else self._places()
        if self.name:
            limits.append(layout.called(self.name))
        sure, maybe = layout.of_kind(self.kind) if self.kind else (set(), set())
        pool = set.intersection(*limits) if limits else sure | maybe if self.kind else layout.of_domains(domains)
        pool = {entity for entity in pool if entity.domain in domains}
        return pool & sure or pool & maybe if self.kind else pool

    def switches_of_that_name(self) -> set[Entity]:
        return {entity for entity in self._layout.of_domains(SWITCHES) if self.name in entity.phrases}

    def areas(self) -> set[str]:
        if self.area == THERE:
            return {entity.area for entity in (self.latest.entities if self.latest else ()) if entity.area}
        return {self.here} if self.area == HERE and self.here else self._vocabulary.areas.get(self.area, set())

    def called_just_that(self, found: Set[Entity]) -> set[Entity]:
        """Of the "Kitchen Light" and the "Kitchen Ceiling Light", "the kitchen light" is the first."""
        rooms = (self._layout.areas.get(area or "") for area in (self.here, *self.areas()))
        parts = [self.name, self.word, self.area, self.floor, *(spoken(room.name) for room in rooms if room)]
        said = set(" ".join(parts).split()) if self.names_a_thing else set()
        return {entity for entity in found if any(said.issuperset(phrase.split()) for phrase in entity.phrases)}

    def spared(self, found: Set[Entity]) -> set[Entity]:
        """The exceptions, and their groups. Each must be understood: "except the hall and grandma's lamp"."""
        spared: set[Entity] = set()
        for words in filter(None, spoken(str(self.frame.get("spared", ""))).split(" and ")):
            wanted = set(stemmed(words).split()) - _IDLE
            if not (named := {entity for entity in found if wanted and wanted <= self._words_for(entity)}):
                raise Refusal(f"I don't know which of them '{words}' is.")
            spared |= {entity for entity in found if not named.isdisjoint(self._layout.members(entity))}
        return spared

    def thing(self) -> str:
        return " ".join(filter(None, (self.name, self.word))) or "device"

    def where(self) -> str:
        """With a space before it, if it says anything."""
        area = self.area if self.area in ("", HERE, THERE, "outside") else f"in the {self.area}"
        floor = f"on the {self.floor}" if "floor" in self.floor else f"in the {self.floor}"
        floor = self.floor if self.floor.endswith("stairs") or not self.floor else floor
        return "".join(f" {part}" for part in (area, floor) if part)

    def _places(self) -> list[set[Entity]]:
        """For the area and the floor that were named: what is there, or has them in its name."""
        if self.area in (HERE, THERE) and not self.areas():
            raise Ambiguous(Question("Which room are you in?" if self.area == HERE else "In which room?", "area"))
        layout, floors = self._layout, self._vocabulary.floors.get(self.floor, ())
        on_the_floor = {area.id for area in layout.areas.values() if area.floor in floors} if floors else set()
        named = ((self.area, self.areas()), (self.floor, on_the_floor))
        return [layout.in_areas(areas) | layout.called(words) for words, areas in named if words]

    def _words_for(self, entity: Entity) -> set[str]:
        area, vocabulary = self._layout.areas.get(entity.area or ""), self._vocabulary
        places = [phrase for phrase, areas in vocabulary.areas.items() if entity.area in areas]
        places += [phrase for phrase, floors in vocabulary.floors.items() if area and area.floor in floors]
        places += [HERE] if entity.area and entity.area == self.here else []
        kinds = [word for word, kind in KINDS.items() if entity.is_surely(kind)]
        return set(stemmed(" ".join([*entity.phrases, *places, *kinds])).split())
