"""The readings of an utterance in one dialogue state: where it is cut into requests, and what each builds on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from assistant.language.grammar import Marker
from assistant.tagging.terms import Term, Utterance
from assistant.understanding.analysis import Analyzer
from assistant.understanding.context import Base, Context, Joined, NewConcepts, Relation
from assistant.understanding.request import Request, Requests
from assistant.understanding.segments import Segment, Segmenter

MAX_TERMS = 40  # a longer sentence is rejected, since acting on a part of it could be wrong
_PARTIALS = 4  # kept at each cut
_BEHIND = 2.6  # a segment that costs this much more than the cheapest of its run is dropped
_LONGEST_SEGMENT = 16

# Costs are minus log probabilities, relative to the plainest reading.
_NO_GOAL = 5.0
_DOUBT = 0.3  # of the goals' own log probability, which also counts what the costs below count
_MISSING = 1.2  # half as much for a slot that the user has named
_SPURIOUS = 3.0
_INVALID = 1.5
_CLASH = 3.0
_EXTRA_GOAL = 0.4
_CUT_AT_AND = 0.1
_CUT_AT_CLAUSE = 0.7
_CUT_UNMARKED = 1.0
_SILENT_REPAIR = 1.5  # more, when a value is taken back with no word to say so
_REPAIR = 1.3  # which a repair earns back by fitting the request that it mends
_FOLLOW = 0.5  # the most that a follow-up earns
_BORROWED_HALF = 0.5  # a cut is not made likelier because the last turn could complete the part before it
_NOTHING_NEW = 3.0  # a follow-up that only adds to the request before it is really part of that request
_AGAINST_CUE = 2.5  # for each word, when the request has a place for the better-cued role

REPAIRS = frozenset({Marker.REPAIR, Marker.RETHINK, Marker.NO})
_REFERENCES = frozenset({Marker.FOLLOW, Marker.REFER, Marker.ALL})  # which count anywhere in a clause


@dataclass(frozen=True)
class Anchor:
    """A request of the dialogue state that the utterance may begin by joining."""

    base: Base
    cost: float = 0.0
    markers: frozenset[Marker] = frozenset()  # what the turn implies without saying it


@dataclass(frozen=True)
class Reading:
    requests: Requests = ()
    cost: float = 0.0  # apart from what is wrong with the requests themselves
    strength: float = 0.0
    clauses: frozenset[int] = frozenset()
    anchor: Anchor | None = None
    relation: Relation = Relation.NEW  # to the anchor
    bonus: float = 0.0
    said: frozenset[str] = frozenset()  # the slots that were given a value


class Reader:
    """Reads one utterance. What does not depend on the state is worked out once."""

    def __init__(self, utterance: Utterance, analyzer: Analyzer) -> None:
        self.utterance, self._analyzer, self._context = utterance, analyzer, Context(analyzer)
        self._terms = utterance.terms if len(utterance.terms) <= MAX_TERMS else ()
        self._segmenter = Segmenter(utterance, analyzer)
        self._cuts = [0, *(i for i in range(1, len(self._terms)) if self._may_cut(i)), len(self._terms)]
        self._segments: dict[tuple[int, int], list[tuple[Segment, list[NewConcepts], float]]] = {}

    def readings(self, anchors: Sequence[Anchor]) -> list[tuple[Reading, float]]:
        """The readings in which every request has a goal, each with its whole cost, the cheapest first."""
        if not self._terms:
            return []
        partials = {0: [Reading()]}
        for end in self._cuts[1:]:
            grown = [
                reading
                for start in self._starts(end)
                for partial in partials[start]
                for reading in self._extend(partial, start, end, anchors)
            ]
            partials[end] = sorted(grown, key=self._cost)[: None if end == len(self._terms) else _PARTIALS]
        whole = (self._share_backwards(reading) for reading in partials[self._cuts[-1]])
        valid = [(r, self._cost(r)) for r in whole if r.requests and all(request.goals for request in r.requests)]
        return sorted(valid, key=lambda scored: scored[1])

    def _markers_at(self, index: int) -> frozenset[Marker]:
        """The markers that open a term's clause; none within a clause."""
        terms = self._terms
        opens = index == 0 or terms[index].clause != terms[index - 1].clause
        return self.utterance.clauses[terms[index].clause].markers | {Marker.CLAUSE} if opens else frozenset()

    def _may_cut(self, index: int) -> bool:
        """At a boundary word, or between two terms that compete for a concept."""
        clause = [(i, term) for i, term in enumerate(self._terms) if term.clause == self._terms[index].clause]
        before, after = [t for i, t in clause if i < index], [t for i, t in clause if i >= index]
        return not before or any(_compete(one, other, before + after) for one in before for other in after)

    def _starts(self, end: int) -> Iterator[int]:
        """Where a segment that ends here may start. It never runs across a repair."""
        for start in reversed([cut for cut in self._cuts if cut < end]):
            yield start
            if start and (self._markers_at(start) & REPAIRS or end - start >= _LONGEST_SEGMENT):
                return

    def _said(self, start: int, end: int) -> list[tuple[Segment, list[NewConcepts], float]]:
        if (start, end) not in self._segments:
            terms, clauses = self._terms[start:end], self.utterance.clauses
            last = self._terms[end].clause if end < len(self._terms) else len(clauses)
            covered = clauses[terms[0].clause : max(last, terms[-1].clause + 1)]
            keywords = frozenset().union(*(clause.keywords for clause in covered))
            markers = self._markers_at(start) | {marker for c in covered for marker in c.markers & _REFERENCES}
            self._segments[start, end] = found = []
            candidates = self._segmenter.segments(start, end)
            for segment in (s for s in candidates if s.cost <= candidates[0].cost + _BEHIND):
                has_strays = any(clauses[index].strays for index in segment.clauses)
                inferred = [(values, *self._analyzer.infer(values, keywords)) for values in segment.spread()]
                decided = bool(keywords) and self._analyzer.infer(inferred[0][0])[0].goals != inferred[0][1].goals
                said = [NewConcepts(values, alone, markers, has_strays, decided) for values, alone, _ in inferred]
                found.append((segment, said, -inferred[0][2]))
        return self._segments[start, end]

    def _extend(self, partial: Reading, start: int, end: int, anchors: Sequence[Anchor]) -> Iterator[Reading]:
        for segment, said, doubt in self._said(start, end):
            if not segment.clauses:
                yield replace(partial, cost=partial.cost + segment.cost)
            elif partial.requests:
                yield from self._continue(partial, segment, said, doubt)
            else:
                for anchor in list[Anchor | None](anchors) or [None]:
                    yield from self._begin(partial, segment, said, doubt, anchor)

    def _begin(
        self, partial: Reading, segment: Segment, said: list[NewConcepts], doubt: float, anchor: Anchor | None
    ) -> Iterator[Reading]:
        if anchor:
            joined = [self._context.join(replace(s, markers=s.markers | anchor.markers), anchor.base) for s in said]
        else:
            joined = [Joined(s.alone, Relation.NEW) for s in said]
        if anchor and anchor.cost and joined[0].relation != Relation.REPLACE:
            return  # a remoter anchor matters only if it is taken up
        if (cost := self._segment_cost(segment, said, joined, doubt, anchor.base if anchor else None)) is not None:
            cost += partial.cost + (anchor.cost if anchor else 0)
            requests, first = tuple(j.request for j in joined), joined[0]
            slots = self._slots_given(segment)
            yield Reading(requests, cost, segment.strength, segment.clauses, anchor, first.relation, first.bonus, slots)

    def _continue(self, partial: Reading, segment: Segment, said: list[NewConcepts], doubt: float) -> Iterator[Reading]:
        """Add a segment to the requests that the sentence has made so far."""
        before, markers = partial.requests[-1], said[0].markers
        unfinished = not (before.goals and self._analyzer.analyse(before).complete)
        if markers & REPAIRS or (unfinished and Marker.CLAUSE not in markers):
            base, link = Base(before, unfinished and bool(before.goals)), _CUT_UNMARKED * (not markers & REPAIRS)
            joined = [self._repair(replace(s, markers=markers | {Marker.REPAIR}), base) for s in said]
            link += _SILENT_REPAIR * bool(link and before.given - joined[0].request.given)
        elif Marker.CLAUSE in markers:
            base, link = Base(before, unfinished=False), _CUT_AT_AND if Marker.AND in markers else _CUT_AT_CLAUSE
            joined = [self._context.join(s, base) for s in said]
            if joined[0].relation == Relation.FOLLOW and set(before.mentions) <= set(joined[0].request.mentions):
                link += _NOTHING_NEW
        else:
            base, link, joined = None, _CUT_UNMARKED, [Joined(s.alone, Relation.NEW) for s in said]
        if (cost := self._segment_cost(segment, said, joined, doubt, base)) is None:
            return
        if partial.relation == Relation.FOLLOW and len(partial.requests) == 1:
            link += partial.bonus + _BORROWED_HALF
        replaces = joined[0].relation == Relation.REPLACE
        # Within a sentence a bonus chooses among roles, and is no reason to cut.
        link += joined[0].bonus - min(joined[0].bonus, _REPAIR if replaces else _FOLLOW) + _REPAIR * replaces
        kept = partial.requests[:-1] if replaces else partial.requests
        added = tuple(j.request for j in joined)
        frames = [frame for request in added for frame in self._analyzer.frames(request)]
        if kept and kept[-1].goals and all(frame in frames for frame in self._analyzer.frames(kept[-1])):
            kept = kept[:-1]  # said twice is meant once
        yield replace(
            partial,
            requests=kept + added,
            cost=partial.cost + cost + link,
            strength=partial.strength + segment.strength,
            clauses=partial.clauses | segment.clauses,
            said=partial.said | self._slots_given(segment),
        )

    def _slots_given(self, segment: Segment) -> frozenset[str]:
        return frozenset(c for c, values in segment.values.items() if c in self._analyzer.slots and values != (None,))

    def _repair(self, said: NewConcepts, base: Base) -> Joined:
        """Within a sentence, what comes before a repair may be too little to have a goal."""
        if base.request.goals:
            return self._context.join(said, base)
        return Joined(self._analyzer.infer(base.request.joined(said.values).values)[0], Relation.REPLACE)

    def _segment_cost(
        self, segment: Segment, said: list[NewConcepts], joined: list[Joined], doubt: float, base: Base | None
    ) -> float | None:
        """None if a bare number was read as a phrase whose unit nothing supplies."""
        for slot, siblings in segment.shortened:
            listed = len(siblings & set(segment.values[slot])) > 1
            if not (listed or (base and (base.request.values.get(slot) in siblings or base.asked == slot))):
                return None
        request = joined[0].request
        places = self._analyzer.analyse(request).expected
        passed_over = (*segment.passed_over, *((slot, 1) for slot in segment.skipped - segment.values.keys()))
        against = max((margin for slot, margin in passed_over if places.get(slot, 0) >= 0.2), default=0)
        own_goals = request.goals == said[0].alone.goals and not joined[0].bonus
        return segment.cost + _AGAINST_CUE * against + _DOUBT * doubt * own_goals - joined[0].bonus

    def _share_backwards(self, reading: Reading) -> Reading:
        """A request takes what it lacks from the next one of its kind: "five apples and six pears to London"."""
        requests = list(reading.requests)
        for index in reversed(range(len(requests) - 1)):
            this, following = requests[index], requests[index + 1]
            if this.goals == following.goals:
                missing = self._analyzer.analyse(this).missing
                requests[index] = this.joined({slot: v for slot, v in following.mentions if slot in missing})
        shared = sum(one != other for one, other in zip(requests, reading.requests, strict=True))
        return replace(reading, requests=tuple(requests), cost=reading.cost + _MISSING * shared) if shared else reading

    def _cost(self, reading: Reading) -> float:
        return reading.cost + sum(request_cost(request, self._analyzer) for request in reading.requests)


def request_cost(request: Request, analyzer: Analyzer) -> float:
    if not request.goals:
        return _NO_GOAL
    analysis = analyzer.analyse(request)
    return (
        _MISSING * sum(0.5 if slot in request.values else 1.0 for slot in analysis.missing)
        + _SPURIOUS * len(analysis.spurious)
        + _INVALID * len(analysis.invalid)
        + _CLASH * analysis.clashing
        + _EXTRA_GOAL * (len(request.goals) - 1)
    )


def _compete(one: Term, other: Term, clause: list[Term]) -> bool:
    """Whether two terms offer different values for the same slots, and their clause may have too few to go round."""
    slots = [{c for sense in term.senses for c, value in sense.mentions if value is not None} for term in (one, other)]
    shared = slots[0] & slots[1]
    ways_out = (sense for term in (one, other) for sense in term.senses if not sense.siblings)
    if one.senses == other.senses or any(shared.isdisjoint(dict(sense.mentions)) for sense in ways_out):
        return False
    rivals = sum(any(c in shared for s in term.senses for c, _ in s.mentions) for term in clause)
    is_number = any(type(value) in (int, float) for sense in one.senses for _, value in sense.mentions)
    return bool(shared) and (is_number or len(shared) == 1 or rivals > 2)
