"""The readings of an utterance in one dialogue state: where it is cut into requests, and what each builds on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from assistant.language.durations import Count
from assistant.language.grammar import POSSIBLE_REPAIRS, Marker
from assistant.tagging.terms import Term, Utterance
from assistant.understanding.analysis import Analyzer
from assistant.understanding.context import Antecedent, Context, Joined, NewConcepts, Relation
from assistant.understanding.features import ZERO, Feature, Score
from assistant.understanding.request import Request, Requests
from assistant.understanding.segments import Segment, Segmenter

MAX_TERMS = 40  # a longer sentence is rejected, since acting on a part of it could be wrong
_PARTIALS = 4  # kept at each cut
_BEHIND = 2.6  # a segment that scores this much less than the best of its run is dropped
_LONGEST_SEGMENT = 16
_FAINT = 1.0  # the strength of everyday words, which seldom make a request before another: "go on then, ..."

_REFERENCES = frozenset({Marker.FOLLOW, Marker.AMEND, Marker.REFER, Marker.ALL})  # which count anywhere in a clause


@dataclass(frozen=True)
class Reading:
    requests: Requests = ()
    score: Score = ZERO  # until the reading is whole, apart from what is wrong with the requests themselves
    strength: float = 0.0
    clauses: frozenset[int] = frozenset()
    antecedent: Antecedent | None = None  # of its first request
    relation: Relation = Relation.NEW  # to the antecedent
    fit: Score = ZERO  # in the antecedent
    said: frozenset[str] = frozenset()  # the slots that were given a value


@dataclass(frozen=True)
class _Part:
    """A segment, with the goals that it has by itself."""

    segment: Segment
    members: list[NewConcepts]  # several, if it has a list
    log_probability: float  # of the goals


class Reader:
    """Reads one utterance. What does not depend on the state is worked out once."""

    def __init__(self, utterance: Utterance, analyzer: Analyzer) -> None:
        self.utterance, self._analyzer, self._context = utterance, analyzer, Context(analyzer)
        self._terms = utterance.terms[:MAX_TERMS]  # a longer one is never read
        self._segmenter = Segmenter(utterance, analyzer)
        self._cuts = [0, *(i for i in range(1, len(self._terms)) if self._may_cut(i)), len(self._terms)]
        self._request_score = cache(self._score_request)
        self._parts: dict[tuple[int, int], list[_Part]] = {}

    def readings(self, antecedents: Sequence[Antecedent | None]) -> list[Reading]:
        """The readings in which every request has a goal, the best first. None stands for a fresh start."""
        if not self._terms:
            return []
        partials = {0: [Reading()]}
        for end in self._cuts[1:]:
            grown = [
                reading
                for start in self._starts(end)
                for partial in partials[start]
                for reading in self._extend(partial, start, end, antecedents)
            ]
            grown.sort(key=lambda r: -r.score.total - sum(self._request_score(request).total for request in r.requests))
            partials[end] = grown if end == len(self._terms) else grown[:_PARTIALS]
        whole = (self._share_backwards(reading) for reading in partials[self._cuts[-1]])
        valid = (r for r in whole if r.requests and all(map(_is_whole, r.requests)))
        return sorted((replace(r, score=self._whole_score(r)) for r in valid), key=lambda r: -r.score.total)

    def _markers_at(self, index: int) -> frozenset[Marker]:
        """The markers that open a term's clause; none within a clause."""
        terms = self._terms
        opens = index == 0 or terms[index].clause != terms[index - 1].clause
        return self.utterance.clauses[terms[index].clause].markers | {Marker.CLAUSE} if opens else frozenset()

    def _may_cut(self, index: int) -> bool:
        """At a boundary word, or between two terms that compete for a concept or have no subject in common."""
        clause = [(i, term) for i, term in enumerate(self._terms) if term.clause == self._terms[index].clause]
        before, after = [t for i, t in clause if i < index], [t for i, t in clause if i >= index]
        subjects = self._segmenter.subjects
        if any(subjects(one).isdisjoint(subjects(after[0])) for one in before):
            return True
        return not before or any(_compete(one, other, before + after) for one in before for other in after)

    def _starts(self, end: int) -> Iterator[int]:
        """Where a segment that ends here may start. It never runs across a repair."""
        for start in reversed([cut for cut in self._cuts if cut < end]):
            if self._segmenter.is_dead(start, end) and start < end - 1:
                return
            yield start
            if start and (self._markers_at(start) & POSSIBLE_REPAIRS or end - start >= _LONGEST_SEGMENT):
                return

    def _parts_of(self, start: int, end: int) -> list[_Part]:
        if (start, end) not in self._parts:
            terms, clauses = self._terms[start:end], self.utterance.clauses
            last = self._terms[end].clause if end < len(self._terms) else len(clauses)
            covered = clauses[terms[0].clause : max(last, terms[-1].clause + 1)]
            keywords = frozenset().union(*(clause.keywords for clause in covered))
            markers = self._markers_at(start) | {marker for c in covered for marker in c.markers & _REFERENCES}
            segments = self._segmenter.segments(start, end)
            near = (segment for segment in segments if segment.score.total >= segments[0].score.total - _BEHIND)
            self._parts[start, end] = [self._part(segment, keywords, markers) for segment in near]
        return self._parts[start, end]

    def _part(self, segment: Segment, keywords: frozenset[str], markers: frozenset[Marker]) -> _Part:
        if segment.goals:
            request = Request.of(segment.goals, segment.spread()[0])
            return _Part(segment, [NewConcepts(request.values, request, markers, False, True, whole=True)], 0.0)
        infer, spread = self._analyzer.infer, segment.spread()
        first, log_probability = infer(spread[0], keywords)
        by_keywords = bool(keywords) and infer(spread[0])[0].goals != first.goals
        has_strays = any(self.utterance.clauses[index].strays for index in segment.clauses)
        members = [NewConcepts(v, infer(v, keywords)[0], markers, has_strays, by_keywords) for v in spread]
        return _Part(segment, members, log_probability)

    def _extend(
        self, partial: Reading, start: int, end: int, antecedents: Sequence[Antecedent | None]
    ) -> Iterator[Reading]:
        for part in self._parts_of(start, end):
            if not part.segment.clauses:
                yield replace(partial, score=partial.score + part.segment.score)
            elif partial.requests:
                yield from self._continue(partial, part)
            else:
                for antecedent in antecedents:
                    yield from self._begin(partial, part, antecedent)

    def _join(self, part: _Part, earlier: Antecedent | None) -> list[Joined]:
        if earlier is None:
            return [Joined(member.alone, Relation.NEW) for member in part.members]
        if not earlier.request.goals and earlier.denied:  # what came before a repair was too little to have a goal
            own = self._analyzer.subject_of(part.members[0].alone).concepts
            begun = earlier.request.without(earlier.request.values.keys() - own.keys())
            merged = (begun.joined(member.values) for member in part.members)
            return [Joined(self._analyzer.infer(request.values)[0], Relation.REPLACE) for request in merged]
        return [self._context.join(member, earlier) for member in part.members]

    def _begin(self, partial: Reading, part: _Part, earlier: Antecedent | None) -> Iterator[Reading]:
        joined = self._join(part, earlier)
        first = joined[0]
        if earlier and earlier.remote and first.relation != Relation.REPLACE:
            return
        if earlier and earlier.passed_over and not self._is_about(first, earlier):
            return
        if score := self._part_score(part, first, earlier):
            yield Reading(
                requests=tuple(member.request for member in joined),
                score=partial.score + score + first.fit,
                strength=part.segment.strength,
                clauses=part.segment.clauses,
                antecedent=earlier,
                relation=first.relation,
                fit=first.fit,
                said=self._slots_given(part.segment),
            )

    def _is_about(self, joined: Joined, earlier: Antecedent) -> bool:
        subject_of = self._analyzer.subject_of
        return joined.relation != Relation.NEW and subject_of(joined.request) is subject_of(earlier.request)

    def _continue(self, partial: Reading, part: _Part) -> Iterator[Reading]:
        """Add a segment to the requests that the sentence has made so far."""
        before, markers = partial.requests[-1], part.members[0].markers
        unfinished = not (before.goals and self._analyzer.analyse(before).complete)
        earlier: Antecedent | None
        if markers & POSSIBLE_REPAIRS or (unfinished and Marker.CLAUSE not in markers):
            earlier = Antecedent(before, unfinished and bool(before.goals), denied=True)
        else:
            earlier = Antecedent(before, unfinished=False) if Marker.CLAUSE in markers else None
        joined = self._join(part, earlier)
        first = joined[0]
        if not (score := self._part_score(part, first, earlier)):
            return
        only_adds = first.relation == Relation.FOLLOW and set(before.mentions) <= set(first.request.mentions)
        unmarked, replaces = Marker.CLAUSE not in markers, first.relation == Relation.REPLACE
        cut = {
            Feature.CUT_UNMARKED: unmarked or partial.strength < _FAINT,
            Feature.CUT_AT_CLAUSE: not (unmarked or markers & {Marker.AND, *POSSIBLE_REPAIRS}),
            Feature.SILENT_REPAIR: unmarked and unfinished and not before.given <= first.request.given,
            Feature.ONLY_ADDS: only_adds,
            Feature.LOOSE_REPAIR: replaces and not first.fit.total,
        }
        answers = partial.antecedent and (partial.antecedent.asked or partial.antecedent.denied)
        if partial.relation != Relation.NEW and not answers and len(partial.requests) == 1 and not replaces:
            score = score.plus(Feature.CUT_AFTER_FRAGMENT, 1 + partial.fit.total)
        kept = partial.requests[:-1] if replaces else partial.requests
        added = tuple(member.request for member in joined)
        frames = [frame for request in added for frame in self._analyzer.frames(request)]
        if (
            kept
            and not self._is_said_again(part)
            and kept[-1].goals
            and all(frame in frames for frame in self._analyzer.frames(kept[-1]))
        ):
            kept = kept[:-1]  # said twice is meant once
        yield replace(
            partial,
            requests=kept + added,
            score=partial.score + score + Score.of(cut),
            strength=partial.strength + part.segment.strength,
            clauses=partial.clauses | part.segment.clauses,
            said=partial.said | self._slots_given(part.segment),
        )

    def _is_said_again(self, part: _Part) -> bool:
        """ "One more and one more" is two, while "skip this and go to the next" says one thing in two ways."""
        words, clause = self.utterance.words, min(part.segment.clauses)
        own, before = (
            [words[index] for term in self._terms if term.clause == each for index in term.unused.place]
            for each in (clause, clause - 1)
        )
        return own == before and part.members[0].markers & {Marker.AND, Marker.OR} == {Marker.AND}

    def _slots_given(self, segment: Segment) -> frozenset[str]:
        return frozenset(c for c, values in segment.values.items() if c in self._analyzer.slots and values != (None,))

    def _part_score(self, part: _Part, joined: Joined, earlier: Antecedent | None) -> Score | None:
        """None if a bare number was read as a phrase whose unit nothing supplies."""
        segment = part.segment
        for slot, fitting in segment.shortened:
            if isinstance(segment.values[slot][0], Count):  # the rest of the sentence may yet give its unit
                continue
            listed = len(fitting & set(segment.values[slot])) > 1
            if not (listed or (earlier and (earlier.request.values.get(slot) in fitting or earlier.asked == slot))):
                return None
        places = self._analyzer.analyse(joined.request).expected
        passed_over = (*segment.passed_over, *((slot, 1) for slot in segment.skipped - segment.values.keys()))
        against = max((margin for slot, margin in passed_over if places.get(slot, 0) >= 0.2), default=0)
        score = segment.score.plus(Feature.AGAINST_CUE, against)
        has_own_goals = joined.request.goals == part.members[0].alone.goals and not joined.fit.total
        return score.plus(Feature.GOAL_NETWORK, part.log_probability) if has_own_goals else score

    def _share_backwards(self, reading: Reading) -> Reading:
        """A request takes what it lacks from the next one of its kind: "five apples and six pears to London"."""
        requests = list(reading.requests)
        for index in reversed(range(len(requests) - 1)):
            this, following = requests[index], requests[index + 1]
            if this.goals == following.goals:
                requests[index] = self._context.completed(this, following)
        shared = sum(one != other for one, other in zip(requests, reading.requests, strict=True))
        return replace(reading, requests=tuple(requests), score=reading.score.plus(Feature.MISSING, shared))

    def _whole_score(self, reading: Reading) -> Score:
        return sum((self._request_score(request) for request in reading.requests), reading.score)

    def _score_request(self, request: Request) -> Score:
        if not request.goals:
            return ZERO
        analysis = self._analyzer.analyse(request)
        return Score.of(
            {
                Feature.MISSING: sum(0.5 if slot in request.values else 1.0 for slot in analysis.missing),
                Feature.SPURIOUS: len(analysis.spurious),
                Feature.INVALID: len(analysis.invalid),
                Feature.SAME_VALUE_TWICE: analysis.clashing,
                Feature.EXTRA_GOAL: len(request.goals) - 1,
            }
        )


def _is_whole(request: Request) -> bool:
    return bool(request.goals) and not any(isinstance(value, Count) for _, value in request.mentions)


def _compete(one: Term, other: Term, clause: list[Term]) -> bool:
    """Whether two terms offer different values for the same slots, and their clause may have too few to go round."""
    slots = [{c for sense in term.senses for c, value in sense.mentions if value is not None} for term in (one, other)]
    shared = slots[0] & slots[1]
    ways_out = (sense for term in (one, other) for sense in term.senses if not sense.short_for)
    if one.senses == other.senses or any(shared.isdisjoint(dict(sense.mentions)) for sense in ways_out):
        return False
    rivals = sum(any(c in shared for s in term.senses for c, _ in s.mentions) for term in clause)
    is_number = any(type(value) in (int, float) for sense in one.senses for _, value in sense.mentions)
    return bool(shared) and (is_number or len(shared) == 1 or rivals > 2)
