"""How new concepts join an earlier request: as an answer, a correction or a follow-up (Meng 2003, IV-C)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from assistant.domain.schema import NUMBER
from assistant.language.durations import Count
from assistant.language.grammar import POSSIBLE_REPAIRS, REPAIRS, Marker
from assistant.language.times import Time
from assistant.tagging.terms import Value
from assistant.understanding.analysis import Analyzer
from assistant.understanding.features import ZERO, Feature, Score
from assistant.understanding.request import Request, Verdict

_USUAL = 0.4  # P(concept | goal) from which it is a usual part of the goal's requests


class Relation(Enum):
    NEW = auto()  # stands by itself
    FOLLOW = auto()  # borrows from the earlier request, which stands too
    REPLACE = auto()  # takes the earlier request's place


@dataclass(frozen=True)
class Antecedent:
    """An earlier request that new concepts may join."""

    request: Request
    unfinished: bool
    asked: str | None = None
    answered: str | None = None  # the slot that the turn before gave as an answer
    swapped: bool = False  # it has been turned round, as for a way back
    denied: bool = False  # the user has denied a part of it, so what joins it is a repair
    challenged: bool = False  # the user has said no to it, or to its keyword
    remote: bool = False  # not the latest request, so it matters only if it is mended or finished
    passed_over: bool = False  # another subject came after it
    interrupted: bool = False  # a turn came between, so only words that cannot stand alone go back to it


@dataclass(frozen=True)
class NewConcepts:
    """The new concepts, and the words around them."""

    values: Mapping[str, Value]
    alone: Request  # what they make by themselves
    markers: frozenset[Marker]
    has_strays: bool
    by_keywords: bool  # learned keywords have decided their goals
    whole: bool = False  # an example has them as a request of their own

    @property
    def repairs(self) -> bool:
        return bool(self.markers & REPAIRS) or {Marker.RETHINK, Marker.ANSWER} <= self.markers  # "sorry, it's two"

    @property
    def may_repair(self) -> bool:
        amends = Marker.AMEND in self.markers and Marker.AND not in self.markers
        return amends or bool(self.markers & POSSIBLE_REPAIRS)

    @property
    def follows(self) -> bool:
        return bool(self.markers & {Marker.FOLLOW, Marker.AND})

    @property
    def refers(self) -> bool:
        return self.follows or Marker.REFER in self.markers


@dataclass(frozen=True)
class Joined:
    """The request that new concepts make with an antecedent."""

    request: Request
    relation: Relation
    fit: Score = ZERO  # how well they suit a place in it


class Context:
    def __init__(self, analyzer: Analyzer) -> None:
        self._analyzer, self._goals, self._classes = analyzer, analyzer.domain.goals, analyzer.classes

    def join(self, said: NewConcepts, earlier: Antecedent) -> Joined:
        if earlier.interrupted and self._stands_alone(said):
            return Joined(said.alone, Relation.NEW)
        if not (earlier.unfinished or earlier.challenged or said.repairs) and self._begins_afresh(said):
            return Joined(said.alone, Relation.NEW)
        if not (earlier.unfinished or earlier.denied) and self._reacts(said, earlier.request):
            return self._follow(replace(said, markers=said.markers - POSSIBLE_REPAIRS - {Marker.AMEND}), earlier)
        if earlier.denied or earlier.challenged:
            said = replace(said, markers=said.markers | {Marker.REPAIR if earlier.denied else Marker.NO})
        if (
            said.whole
            and not said.may_repair
            and earlier.asked not in said.values
            and self._analyzer.analyse(said.alone).complete
        ):
            return Joined(said.alone, Relation.NEW)
        if earlier.swapped:
            return self._the_other_way(said, earlier)
        if earlier.unfinished:
            return self._answer(said, earlier)
        if said.may_repair:
            return self._correct(said, earlier) or self._follow(said, earlier)
        return self._follow(said, earlier)

    def completed(self, request: Request, neighbour: Request) -> Request:
        """The request, with what it lacks taken from another of the same turn."""
        missing = self._analyzer.analyse(request).missing
        return request.joined({slot: value for slot, value in neighbour.mentions if slot in missing})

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

    def the_other(self, request: Request) -> Request | None:
        for slot, value in request.mentions:
            if (pair := self._analyzer.domain.concepts[slot].pair) and value in pair:
                return request.joined({slot: pair[1] if value == pair[0] else pair[0]})
        return None

    def scaled(self, request: Request, factor: float) -> Request | None:
        """The request with its only number multiplied."""
        numbers = {slot: value for slot, value in request.given if isinstance(value, int | float)}
        if len(numbers) != 1 or self._analyzer.domain.concepts[slot := next(iter(numbers))].phrases:
            return None  # a number with a name, as "room two" has, is no amount
        product = numbers[slot] * factor
        is_whole = product == int(product) or not self._analyzer.is_valid((slot, product))
        return request.joined({slot: int(product + 0.5) if is_whole else product})

    def _the_other_way(self, said: NewConcepts, earlier: Antecedent) -> Joined:
        """New values for a request that was turned round. A time comes after the one that it had."""
        if not self._has_place(said, earlier):
            return Joined(said.alone, Relation.NEW)
        if earlier.unfinished or said.repairs:
            return Joined(self._merge(said, earlier.request), Relation.REPLACE)
        values = self._with_times(said.values, earlier.request, later=True)
        kept = earlier.request.without(self._refreshed(earlier.request))
        return Joined(self._merge(replace(said, values=values), kept), Relation.FOLLOW)

    def _with_times(self, values: Mapping[str, Value], request: Request, later: bool = False) -> dict[str, Value]:
        """A time takes what it leaves open from the request's: "no, eight" after seven in the evening."""
        held = {slot: value for slot, value in request.mentions if isinstance(value, Time)}
        return {
            slot: value.after(held.get(slot) or next(iter(held.values())), later)
            if held and isinstance(value, Time)
            else value
            for slot, value in values.items()
        }

    def _with_units(self, values: Mapping[str, Value], request: Request) -> dict[str, Value]:
        """A bare number takes its unit from the duration that it replaces: "make that eight"."""
        held, missing = request.values, self._analyzer.analyse(request).missing
        return {
            slot: value.seconds(before if isinstance(before := held.get(slot), int) else None)
            if isinstance(value, Count) and (held.get(slot) is not None or slot in missing)
            else value
            for slot, value in values.items()
        }

    def _answer(self, said: NewConcepts, earlier: Antecedent) -> Joined:
        """Fill or mend an unfinished request, unless the user has moved on to another."""
        held = earlier.request.values
        given = {c: value for c, value in said.values.items() if value is not None and c != earlier.asked}
        changes = any(held.get(concept) not in (None, value) for concept, value in given.items())
        offered = self._analyzer.analyse(earlier.request).complete and said.alone.goals != earlier.request.goals
        offered = offered and earlier.asked not in said.values
        afresh = (changes or offered) and self._stands_alone(said) and not said.may_repair
        if not afresh and self._has_place(said, earlier):
            return Joined(self._merge(said, earlier.request), Relation.REPLACE, self._fit(said, earlier))
        request = self._inherit(said, earlier, across_slots=True)
        related = set(request.goals) & set(earlier.request.goals) or request != said.alone
        return Joined(request, Relation.REPLACE if related or said.repairs else Relation.NEW)

    def _correct(self, said: NewConcepts, earlier: Antecedent) -> Joined | None:
        held, slots = earlier.request.values, self._analyzer.slots
        given = {(slots.get(concept), value) for concept, value in said.values.items() if value is not None}
        moved = [c for c, value in held.items() if c in slots and c not in said.values and (slots[c], value) in given]
        if moved and not self._has_place(said, earlier, required=True):  # the value was right, and its slot was wrong
            request, _ = self._analyzer.infer({**earlier.request.without(moved).values, **said.values})
            if request.goals and not self._analyzer.analyse(request).spurious:
                return Joined(request, Relation.REPLACE)
        if not said.repairs and self._stands_alone(said):
            return None
        if self._has_place(said, earlier):
            merged = self._merge(said, earlier.request)
            changed = self._analyzer.frames(merged) != self._analyzer.frames(earlier.request)
            return Joined(merged, Relation.REPLACE, self._fit(said, earlier)) if changed else None
        request = self._inherit(said, earlier, across_slots=True)
        related = (
            request != said.alone
            or set(request.goals) & set(earlier.request.goals)
            or request.given & earlier.request.given
        )
        # After a bare "no" an unrelated request is a new one. Only "I said" shows that the last was misheard.
        mends = Marker.REPAIR in said.markers or (said.repairs and related)
        return Joined(request, Relation.REPLACE) if mends else None

    def _follow(self, said: NewConcepts, earlier: Antecedent) -> Joined:
        """Inherit only in an elliptical turn: one that gives a value or refers back, and has nothing unexplained."""
        slots = self._analyzer.slots
        gives = any(c in slots and value is not None for c, value in said.values.items())
        unexplained = said.has_strays and Marker.FOLLOW not in said.markers
        if not (gives or said.refers) or unexplained or Marker.ALL in said.markers:
            return Joined(said.alone, Relation.NEW)
        if said.follows and self._changes_only_the_object(said, earlier.request):
            return Joined(self._merge(said, earlier.request), Relation.FOLLOW)
        fits = self._has_place(said, earlier)
        has_keyword = said.by_keywords or any(concept not in slots for concept in said.values)
        leans = said.refers or not has_keyword or self._analyzer.analyse(said.alone).spurious
        if fits and not self._stands_alone(said) and leans:  # table XV
            kept = earlier.request.without(() if said.follows else self._refreshed(earlier.request))
            merged = self._merge(replace(said, values=self._with_times(said.values, earlier.request)), kept)
            return Joined(
                merged, Relation.FOLLOW, ZERO if self._analyzer.analyse(merged).missing else self._fit(said, earlier)
            )
        request = self._inherit(said, earlier, across_slots=False)
        # A bare number that could stand for several requests continues the kind that was last made.
        bare = [slots.get(concept) for concept in said.values] == [NUMBER]
        if request != said.alone:
            return Joined(request, Relation.FOLLOW)
        return (
            Joined(request, Relation.FOLLOW, ZERO.plus(Feature.OVERWRITES))
            if fits and bare
            else Joined(request, Relation.NEW)
        )

    def _changes_only_the_object(self, said: NewConcepts, request: Request) -> bool:
        """Whether one value follows a request whose verb is a keyword: "is the door open", "and the window"."""
        held, verdicts = request.values, self._analyzer.analyse(request).verdicts
        has_verb = any(value is True and verdicts[concept] == Verdict.REQUIRED for concept, value in held.items())
        replaced = [isinstance(value, str) and concept in held for concept, value in said.values.items()]
        return has_verb and replaced == [True] and self._stands_alone(said)

    def _inherit(self, said: NewConcepts, earlier: Antecedent, across_slots: bool) -> Request:
        """Keep the goals that the new concepts give, and fill only what those lack (table XIV)."""
        request, slots = said.alone, self._analyzer.slots
        wanted = [*self._analyzer.analyse(request).missing, *(c for g in request.goals for c in self._goals[g].carry)]
        refreshed = () if Marker.FOLLOW in said.markers or said.repairs or across_slots else self._refreshed(request)
        valid = earlier.request.without(self._analyzer.analyse(earlier.request).invalid)
        own = self._analyzer.subject_of(request).concepts
        spare = {c: value for c, value in valid.mentions if c in slots and c in own and value is not None}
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
        values = self._with_units(self._with_times(said.values, request), request)
        request = request.without(other for concept in said.values for other in concepts[concept].replaces)
        held = request.values
        for slot, value in said.values.items():
            for other, same in held.items():
                peers = self._analyzer.slots.get(other) == self._analyzer.slots.get(slot) and other not in values
                if peers and isinstance(value, str) and same == value:
                    values[other], request = held.get(slot), request.without([other])
        return request.joined(values)

    def _has_place(self, said: NewConcepts, earlier: Antecedent, required: bool = False) -> bool:
        """Whether the earlier goals have a place for every new concept, and no better goal claims them."""
        analysis = self._analyzer.analyse(earlier.request.joined(said.values))
        verdicts = {concept: analysis.verdicts[concept] for concept in said.values}
        if Verdict.SPURIOUS in verdicts.values():
            return False
        if required:
            return all(verdict == Verdict.REQUIRED for verdict in verdicts.values())
        if earlier.asked in said.values:
            return True
        other_goal = self._stands_alone(said) and not set(said.alone.goals) <= set(earlier.request.goals)
        usual = all(analysis.expected[c] >= _USUAL for c in said.values if c in self._analyzer.slots)
        return not other_goal or (usual and (analysis.complete or earlier.unfinished))

    def _stands_alone(self, said: NewConcepts) -> bool:
        analysis = self._analyzer.analyse(said.alone)
        is_whole = analysis.complete and not (analysis.unnamed and not said.by_keywords)
        is_whole = is_whole and not any(isinstance(value, Count) for value in said.values.values())
        return bool(said.alone.goals) and is_whole and Verdict.REQUIRED in analysis.verdicts.values()

    def _reacts(self, said: NewConcepts, request: Request) -> bool:
        """ "No, move it to eight" needs the alarm that was just set to stand."""
        concepts, held = self._analyzer.domain.concepts, request.values

        def reacts(concept: str, value: Value) -> bool:
            values = concepts[concept].reacts
            return values if isinstance(values, bool) else value in values

        is_new = any(reacts(c, value) and not (c in held and reacts(c, held[c])) for c, value in said.values.items())
        return is_new and said.may_repair and self._stands_alone(said)

    def _begins_afresh(self, said: NewConcepts) -> bool:
        """It names a goal, and lacks a slot that such a request never inherits."""
        analysis = self._analyzer.analyse(said.alone)
        fresh = {slot for goal in said.alone.goals for slot in self._goals[goal].fresh}
        return not (analysis.unnamed or Marker.AMEND in said.markers or fresh.isdisjoint(analysis.missing))

    def _refreshed(self, request: Request) -> list[str]:
        return [slot for goal in request.goals for slot in self._goals[goal].refresh]

    def _fit(self, said: NewConcepts, earlier: Antecedent) -> Score:
        """That of the value which suits the antecedent best."""
        held, fits = earlier.request.values, [ZERO]
        for slot, value in said.values.items():
            if slot not in self._analyzer.slots:
                continue
            if value is None:  # naming a slot picks the reading that has it
                fits.append(ZERO.plus(Feature.NAMES_A_SLOT, earlier.unfinished and held.get(slot) is not None))
            elif slot == earlier.asked:
                fits.append(ZERO.plus(Feature.ANSWERS))
            elif slot in held and (value != held[slot] or earlier.unfinished):
                alike = said.repairs and self._are_namesakes(slot, value, held[slot])
                answer = said.may_repair and slot == earlier.answered
                fits.append(Score.of({Feature.OVERWRITES: 1, Feature.NAMESAKE: alike, Feature.MENDS_ANSWER: answer}))
            else:
                fits.append(ZERO.plus(Feature.ADDS))
        return max(fits, key=lambda fit: fit.total)

    def _are_namesakes(self, slot: str, one: Value, other: Value) -> bool:
        """Whether the names of two values end in the same word, as "dark red" and "light red" do."""
        words = self._classes.get(self._analyzer.slots[slot])
        names = [
            phrases[0]
            for value in (one, other)
            if words and isinstance(value, str) and (phrases := words.values.get(value))
        ]
        return len(names) == 2 and names[0].split()[-1:] == names[1].split()[-1:]
