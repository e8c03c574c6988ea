"""How new concepts join an earlier request: as an answer, a correction or a follow-up (Meng 2003, IV-C)."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from assistant.domain.schema import NUMBER
from assistant.language.grammar import Marker
from assistant.tagging.terms import Value
from assistant.understanding.analysis import Analyzer
from assistant.understanding.request import Request, Verdict

# Bonuses, in log probability, for a value in the slot where the context expects one.
_ASKED = 3.5
_MISSING = 2.5
_OVERWRITTEN = 1.5
_LATER_SLOT = 1.2  # of two slots that a bare value could replace, the later is the likelier
_NAMESAKE = 2.0  # a repair is likelier to mend the value that its own could be mistaken for
_KNOWN_VALUE = 0.8  # an ambiguous word is likelier to mean what it meant before

_USUAL = 0.4  # P(concept | goal) from which it is a usual part of the goal's requests


class Relation(Enum):
    NEW = auto()  # stands by itself
    FOLLOW = auto()  # borrows from the earlier request, which stands too
    REPLACE = auto()  # takes the earlier request's place


@dataclass(frozen=True)
class Base:
    """An earlier request that new concepts may join."""

    request: Request
    unfinished: bool
    asked: str | None = None


@dataclass(frozen=True)
class NewConcepts:
    """The new concepts, and the words around them."""

    values: Mapping[str, Value]
    alone: Request  # what they make by themselves
    markers: frozenset[Marker]
    has_strays: bool
    by_keywords: bool  # learned keywords have decided their goals

    @property
    def repairs(self) -> bool:
        return bool(self.markers & {Marker.REPAIR, Marker.NO})

    @property
    def follows(self) -> bool:
        return bool(self.markers & {Marker.FOLLOW, Marker.AND})

    @property
    def refers(self) -> bool:
        return self.follows or Marker.REFER in self.markers


@dataclass(frozen=True)
class Joined:
    request: Request
    relation: Relation
    bonus: float = 0.0


class Context:
    def __init__(self, analyzer: Analyzer) -> None:
        self._analyzer, self._goals, self._classes = analyzer, analyzer.domain.goals, analyzer.classes

    def join(self, said: NewConcepts, base: Base) -> Joined:
        if base.unfinished:
            return self._answer(said, base)
        if said.repairs or Marker.RETHINK in said.markers:
            return self._correct(said, base) or self._follow(said, base)
        return self._follow(said, base)

    def swapped(self, request: Request) -> Request | None:
        """The request the other way round: two slots trade values, or one of two opposite values is flipped."""
        values, analyzer = request.values, self._analyzer
        for slot, value in values.items():
            for peer in analyzer.earlier_peers.get(slot, ()):
                if isinstance(value, str) and peer in values:
                    return Request.of(request.goals, values | {slot: values[peer], peer: value})
        for slot, value in values.items():
            if value in (pair := analyzer.domain.concepts[slot].values) and len(pair) == 2:
                return request.joined({slot: next(other for other in pair if other != value)})
        return None

    def _answer(self, said: NewConcepts, base: Base) -> Joined:
        """Fill or mend an unfinished request, unless the user has moved on to another."""
        held = base.request.values
        given = {c: value for c, value in said.values.items() if value is not None and c != base.asked}
        changes = any(held.get(concept) not in (None, value) for concept, value in given.items())
        offered = self._analyzer.analyse(base.request).complete and said.alone.goals != base.request.goals
        offered = offered and base.asked not in said.values
        mends = said.repairs or Marker.RETHINK in said.markers
        afresh = (changes or offered) and self._stands_alone(said) and not mends
        if not afresh and self._fits(said, base):
            return Joined(self._merge(said, base.request), Relation.REPLACE, self._bonus(said, base))
        request = self._inherit(said, base, across_slots=True)
        related = set(request.goals) & set(base.request.goals) or request != said.alone
        return Joined(request, Relation.REPLACE if related or said.repairs else Relation.NEW)

    def _correct(self, said: NewConcepts, base: Base) -> Joined | None:
        held, slots = base.request.values, self._analyzer.slots
        given = {(slots.get(concept), value) for concept, value in said.values.items() if value is not None}
        moved = [c for c, value in held.items() if c in slots and c not in said.values and (slots[c], value) in given]
        if moved and not self._fits(said, base, required=True):  # the value was right, and its slot was wrong
            request, _ = self._analyzer.infer({**base.request.without(moved).values, **said.values})
            if request.goals and not self._analyzer.analyse(request).spurious:
                return Joined(request, Relation.REPLACE)
        if not said.repairs and self._stands_alone(said):
            return None
        if self._fits(said, base):
            merged = self._merge(said, base.request)
            changed = self._analyzer.frames(merged) != self._analyzer.frames(base.request)
            return Joined(merged, Relation.REPLACE, self._bonus(said, base)) if changed else None
        return Joined(self._inherit(said, base, across_slots=True), Relation.REPLACE) if said.repairs else None

    def _follow(self, said: NewConcepts, base: Base) -> Joined:
        """Inherit only in an elliptical turn: one that gives a value or refers back, and has nothing unexplained."""
        slots = self._analyzer.slots
        gives = any(c in slots and value is not None for c, value in said.values.items())
        unexplained = said.has_strays and Marker.FOLLOW not in said.markers
        if not (gives or said.refers) or unexplained or Marker.ALL in said.markers:
            return Joined(said.alone, Relation.NEW)
        if said.follows and self._changes_only_the_object(said, base.request):
            return Joined(self._merge(said, base.request), Relation.FOLLOW)
        fits = self._fits(said, base)
        has_keyword = said.by_keywords or any(concept not in slots for concept in said.values)
        if fits and not self._stands_alone(said) and (said.refers or not has_keyword):  # table XV
            kept = base.request.without(() if said.follows else self._refreshed(base.request))
            merged = self._merge(said, kept)
            return Joined(
                merged, Relation.FOLLOW, 0 if self._analyzer.analyse(merged).missing else self._bonus(said, base)
            )
        request = self._inherit(said, base, across_slots=False)
        # A bare number that could stand for several requests continues the kind that was last made.
        bare = [slots.get(concept) for concept in said.values] == [NUMBER]
        bonus = _OVERWRITTEN if fits and bare and request == said.alone else 0.0
        return Joined(request, Relation.NEW if request == said.alone and not bonus else Relation.FOLLOW, bonus)

    def _changes_only_the_object(self, said: NewConcepts, request: Request) -> bool:
        """Whether one value follows a request whose verb is a keyword: "is the door open", "and the window"."""
        held, verdicts = request.values, self._analyzer.analyse(request).verdicts
        has_verb = any(value is True and verdicts[concept] == Verdict.REQUIRED for concept, value in held.items())
        replaced = [isinstance(value, str) and concept in held for concept, value in said.values.items()]
        return has_verb and replaced == [True] and self._stands_alone(said)

    def _inherit(self, said: NewConcepts, base: Base, across_slots: bool) -> Request:
        """Keep the goals that the new concepts give, and fill only what those lack (table XIV)."""
        request, slots = said.alone, self._analyzer.slots
        wanted = [*self._analyzer.analyse(request).missing, *(c for g in request.goals for c in self._goals[g].carry)]
        refreshed = () if Marker.FOLLOW in said.markers or said.repairs or across_slots else self._refreshed(request)
        valid = base.request.without(self._analyzer.analyse(base.request).invalid)
        spare = {c: value for c, value in valid.mentions if c in slots and value is not None}
        for slot in (slot for slot in wanted if request.values.get(slot) is None and slot not in refreshed):
            used = [value for value in request.values.values() if isinstance(value, str)]
            may_cross = across_slots or (said.refers and slots[slot] != NUMBER)
            sources = [slot] if slot in spare else [c for c in spare if may_cross and slots[c] == slots[slot]]
            sources = [c for c in sources if spare[c] not in used and (c == slot or c not in said.values)]
            if sources and (sources[0] == slot or sources[0] not in wanted):
                request = request.joined({slot: spare.pop(sources[0])})
        return request

    def _merge(self, said: NewConcepts, request: Request) -> Request:
        """Lay the new concepts over a request. A value that moves to its peer's slot trades places with it."""
        concepts = self._analyzer.domain.concepts
        request = request.without(other for concept in said.values for other in concepts[concept].replaces)
        held, values = request.values, dict(said.values)
        for slot, value in said.values.items():
            for other, same in held.items():
                peers = self._analyzer.slots.get(other) == self._analyzer.slots.get(slot) and other not in values
                if peers and isinstance(value, str) and same == value:
                    values[other], request = held.get(slot), request.without([other])
        return request.joined(values)

    def _fits(self, said: NewConcepts, base: Base, required: bool = False) -> bool:
        """Whether the earlier goals have a place for every new concept, and no better goal claims them."""
        analysis = self._analyzer.analyse(base.request.joined(said.values))
        verdicts = {concept: analysis.verdicts[concept] for concept in said.values}
        if Verdict.SPURIOUS in verdicts.values():
            return False
        if required:
            return all(verdict == Verdict.REQUIRED for verdict in verdicts.values())
        if base.asked in said.values:
            return True
        other_goal = self._stands_alone(said) and not set(said.alone.goals) <= set(base.request.goals)
        usual = all(analysis.expected[c] >= _USUAL for c in said.values if c in self._analyzer.slots)
        return not other_goal or (usual and (analysis.complete or base.unfinished))

    def _stands_alone(self, said: NewConcepts) -> bool:
        analysis = self._analyzer.analyse(said.alone)
        return bool(said.alone.goals) and analysis.complete and Verdict.REQUIRED in analysis.verdicts.values()

    def _refreshed(self, request: Request) -> list[str]:
        return [slot for goal in request.goals for slot in self._goals[goal].refresh]

    def _bonus(self, said: NewConcepts, base: Base) -> float:
        held, analysis = base.request.values, self._analyzer.analyse(base.request)
        bonuses = [0.0]
        for slot, value in said.values.items():
            if slot not in self._analyzer.slots:
                continue
            if value is None:  # naming a slot picks the reading that has it
                bonuses.append(_OVERWRITTEN * (base.unfinished and held.get(slot) is not None))
                continue
            known = _KNOWN_VALUE * (value == held.get(slot) and base.unfinished)
            if slot == base.asked:
                bonuses.append(_ASKED + known)
            elif slot in analysis.missing or slot in analysis.invalid:
                bonuses.append(_MISSING)
            elif slot in held and (value != held[slot] or base.unfinished):
                later = any(peer in held for peer in self._analyzer.earlier_peers[slot])
                alike = said.repairs and self._are_namesakes(slot, value, held[slot])
                bonuses.append(_OVERWRITTEN + known + _LATER_SLOT * later + _NAMESAKE * alike)
            else:
                bonuses.append(_OVERWRITTEN / 2)
        return max(bonuses)

    def _are_namesakes(self, slot: str, one: Value, other: Value) -> bool:
        """Whether the names of two values end in the same word, as "dark red" and "light red" do."""
        words = self._classes.get(self._analyzer.slots[slot])
        names = [
            phrases[0]
            for value in (one, other)
            if words and isinstance(value, str) and (phrases := words.values.get(value))
        ]
        return len(names) == 2 and names[0].split()[-1:] == names[1].split()[-1:]
