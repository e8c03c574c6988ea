"""The ways to read a run of terms as one request: which role each value has, and which values form a list."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from assistant.language.dates import Day
from assistant.language.grammar import Marker
from assistant.language.times import Time
from assistant.tagging.terms import Mention, Sense, Term, Utterance, Value
from assistant.understanding.analysis import Analyzer
from assistant.understanding.features import ZERO, Feature, Score

MAX_SEGMENTS = 16
MAX_LISTED = 12
_HOPELESS = -3.0

_CUE_MARGINS = (0.0, 1.0, 1.6, 4.0)  # amounts of WEAKER_CUE, by the number of words by which the other cue is longer

Margins = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Segment:
    """A slot has several values when they were listed: "both the first and the second"."""

    values: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    score: Score = ZERO
    strength: float = 0.0
    clauses: frozenset[int] = frozenset()  # those with a term that it uses
    implied: frozenset[str] = frozenset()
    passed_over: Margins = ()  # slots that had a better cue, and by how much
    shortened: tuple[tuple[str, frozenset[Value]], ...] = ()  # slots given as a bare number, and the fitting values
    last: Sense | None = None
    skipped: frozenset[str] = frozenset()  # slots that a term which was passed over could have filled
    goals: tuple[str, ...] = ()  # if an example has given them
    open_list: bool = False  # a list still lacks its "and"
    subjects: frozenset[str] | None = None  # in a combination, those that it can still be of

    def spread(self) -> list[dict[str, Value]]:
        """One set of values for each member of the lists, with the shared parts in all."""
        combinations = itertools.islice(itertools.product(*self.values.values()), MAX_LISTED)
        return [dict(zip(self.values, values, strict=True)) for values in combinations]


class Segmenter:
    """Reads runs of an utterance's terms. A run is grown from the one that is a term shorter."""

    def __init__(self, utterance: Utterance, analyzer: Analyzer) -> None:
        self._utterance, self._analyzer = utterance, analyzer
        self._runs: dict[tuple[int, int], list[Segment]] = {}

    def segments(self, start: int, end: int) -> list[Segment]:
        """The best readings of these terms as one request."""
        # Words pass as another subject's carriers only within a request of that subject.
        whole = (s for s in self._run(start, end) if not s.open_list and (s.clauses or s.subjects is None))
        return [_in_either_role(segment, self._analyzer) for segment in whole]

    def subjects(self, term: Term) -> frozenset[str]:
        return frozenset().union(*(_subjects_of(sense, self._analyzer) for sense in term.senses))

    def is_dead(self, start: int, end: int) -> bool:
        """Whether these terms are too unlike one request for a longer run with them to be one."""
        return all(segment.score.total < _HOPELESS for segment in self._run(start, end))

    def _run(self, start: int, end: int) -> list[Segment]:
        if start == end:
            return [Segment()]
        if (start, end) not in self._runs:
            terms, clauses = self._utterance.terms, self._utterance.clauses
            term = terms[end - 1]
            after_and = (
                end - 1 > start and term.clause != terms[end - 2].clause and Marker.AND in clauses[term.clause].markers
            )
            if after_and and Marker.THEN in clauses[term.clause].markers:  # what follows is not shared with the first
                term = replace(term, adjacent=False)
            grown = (new for old in self._run(start, end - 1) for new in _extend(old, term, after_and, self._analyzer))
            self._runs[start, end] = sorted(grown, key=lambda segment: -segment.score.total)[:MAX_SEGMENTS]
        return self._runs[start, end]


def _in_either_role(segment: Segment, analyzer: Analyzer) -> Segment:
    """Order says little of a value that stands alone, so the beam keeps its other role for a later turn."""
    if not (sense := segment.last) or sense.support or segment.passed_over:
        return segment
    if len(segment.values) == len(sense.mentions) == 1 and _skips_a_slot(Segment(), sense.mentions[0], analyzer):
        return replace(segment, score=segment.score.plus(Feature.OUT_OF_ORDER, -2 / 3))
    return segment


def _extend(segment: Segment, term: Term, after_and: bool, analyzer: Analyzer) -> Iterator[Segment]:
    possible = segment.subjects or analyzer.subjects.names
    if others := possible & term.carrier_for:
        yield replace(segment, subjects=others)
    if (term.optional or term.in_a_remark) and others != possible:
        score = segment.score.plus(Feature.SKIPPED_AMONG_UNKNOWN if term.in_a_remark else Feature.SKIPPED)
        mentions = (mention for sense in term.senses if not sense.short_for for mention in sense.mentions)
        offered = {slot for slot, value in mentions if value is not None and value is not True}
        yield replace(segment, score=score, skipped=segment.skipped | offered, last=None)
    for sense in term.senses:
        if not (subjects := possible & _subjects_of(sense, analyzer)):
            continue
        listed, better = _continues_list(segment, sense, term), _better_cued(sense, term, analyzer)
        score = segment.score.plus(Feature.WEAKER_CUE, _CUE_MARGINS[max((margin for _, margin in better), default=0)])
        if listed:
            slot, value = sense.mentions[0]
            values = {**segment.values, slot: (*segment.values[slot], value)}
            score = score.plus(Feature.LISTED)
        elif (
            segment.open_list
            or (segment.clauses and (segment.goals or sense.goals))
            or (merged := _merge(segment, sense)) is None
        ):
            continue
        else:
            values = merged
            score += _role_score(segment, sense, term, analyzer).plus(Feature.ACROSS_AND, after_and)
        concepts = {concept for concept, _ in sense.mentions}
        said = segment.values.keys() - segment.implied
        together = 1.0 if segment.values and not term.optional else 0.0  # two concepts say more than each alone
        shortened = [(sense.mentions[0][0], sense.short_for)] if sense.short_for else []
        yield Segment(
            values=values,
            score=score,
            strength=segment.strength + term.strength + together,
            clauses=segment.clauses | {term.clause},
            implied=segment.implied | (concepts - said) if sense.implied else segment.implied - concepts,
            passed_over=segment.passed_over + better,
            shortened=(*segment.shortened, *shortened),
            last=sense,
            goals=sense.goals,
            skipped=segment.skipped,
            open_list=listed and not after_and,
            subjects=subjects,
        )


def _subjects_of(sense: Sense, analyzer: Analyzer) -> frozenset[str]:
    subjects = analyzer.subjects
    if not (subjects.are_several and (sense.goals or sense.mentions)):
        return subjects.names
    return frozenset(
        {(subjects.of_goal[sense.goals[0]] if sense.goals else subjects.of_concept[sense.mentions[0][0]]).name}
    )


def _continues_list(segment: Segment, sense: Sense, term: Term) -> bool:
    if sense.goals or not (term.adjacent and segment.last and len(sense.mentions) == 1):
        return False
    slot, value = sense.mentions[0]
    return None not in (value, dict(segment.last.mentions).get(slot)) and value not in segment.values[slot]


def _merge(segment: Segment, sense: Sense) -> dict[str, tuple[Value, ...]] | None:
    """None if the sense gives a concept a second value."""
    values = dict(segment.values)
    for concept, value in sense.mentions:
        held = values.get(concept, (None,))
        if held == (None,) or (concept in segment.implied and not sense.implied and value is not None):
            values[concept] = (value,)
        elif value is not None and value not in held and (concept in segment.implied or not sense.implied):
            return None
    return values


def _better_cued(sense: Sense, term: Term, analyzer: Analyzer) -> Margins:
    if len(sense.mentions) != 1 or sense.mentions[0][1] is None:
        return ()
    own = _subjects_of(sense, analyzer)  # how many cues another author wrote says nothing
    rivals = (other for other in term.senses if other.support and _subjects_of(other, analyzer) == own)
    margins = {other.mentions[0][0]: other.support - sense.support for other in rivals}
    return tuple((slot, min(margin, 3)) for slot, margin in margins.items() if margin > 0)


def _role_score(segment: Segment, sense: Sense, term: Term, analyzer: Analyzer) -> Score:
    score = ZERO.plus(Feature.EVERYDAY_NUMBER, term.optional and any(type(v) is int for _, v in sense.mentions))
    if len(sense.mentions) != 1:
        times = (mention for mention in sense.mentions if isinstance(mention[1], Time))
        return score.plus(Feature.OUT_OF_ORDER, any(_skips_a_slot(segment, mention, analyzer) for mention in times))
    _, value = mention = sense.mentions[0]
    if not sense.support and isinstance(value, int | float) and not analyzer.is_valid(mention):
        score = score.plus(Feature.UNCUED_OUT_OF_RANGE)
    if _skips_a_slot(segment, mention, analyzer) and not _better_cued(sense, term, analyzer):
        score = score.plus(Feature.OUT_OF_ORDER, 0.5 if sense.support else 1.0)
    return score


def _skips_a_slot(segment: Segment, mention: Mention, analyzer: Analyzer) -> bool:
    """Whether a goal that takes this slot takes an earlier one of the same list, which is still free."""
    slot, value = mention
    if not isinstance(value, str | Time | Day):
        return False
    return any(earlier not in segment.values for earlier in analyzer.earlier_peers[slot])
