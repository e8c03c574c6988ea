"""The ways to read a run of terms as one request: which role each value has, and which values form a list."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from assistant.language.grammar import Marker
from assistant.tagging.terms import Mention, Sense, Term, Utterance, Value
from assistant.understanding.analysis import Analyzer

MAX_SEGMENTS = 16
MAX_LISTED = 12

# Costs are minus log probabilities, relative to the plainest reading.
_UNCUED = (0.0, 1.25, 2.0, 5.0)  # by the number of words by which another role has the better cue
_OUT_OF_ORDER = 0.6  # for a value that does not take the first free slot of its class; half with a cue
_ALONE_OUT_OF_ORDER = 0.2
_OUT_OF_RANGE = 1.5  # more, when no cue asks for the slot
_SKIP = 0.5
_LOOSE_NUMBER = 0.3  # for taking an everyday "one" or "first" as a number
_SKIP_SHAKY = 0.2
_ACROSS_AND = 0.8
_LIST = -0.8  # values side by side are a list before they are anything else

Margins = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Segment:
    """A slot has several values when they were listed: "both the first and the second"."""

    values: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    cost: float = 0.0
    strength: float = 0.0
    clauses: frozenset[int] = frozenset()  # those with a term that it uses
    implied: frozenset[str] = frozenset()
    passed_over: Margins = ()  # slots that had a better cue, and by how much
    shortened: tuple[tuple[str, frozenset[Value]], ...] = ()  # slots given as a bare number, and the fitting values
    last: Sense | None = None
    skipped: frozenset[str] = frozenset()  # slots that a term which was passed over could have filled
    open_list: bool = False  # a list still lacks its "and"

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
        """The cheapest readings of these terms as one request."""
        return [_in_either_role(segment, self._analyzer) for segment in self._run(start, end) if not segment.open_list]

    def _run(self, start: int, end: int) -> list[Segment]:
        if start == end:
            return [Segment()]
        if (start, end) not in self._runs:
            terms, clauses = self._utterance.terms, self._utterance.clauses
            term = terms[end - 1]
            after_and = (
                end - 1 > start and term.clause != terms[end - 2].clause and Marker.AND in clauses[term.clause].markers
            )
            grown = (new for old in self._run(start, end - 1) for new in _extend(old, term, after_and, self._analyzer))
            self._runs[start, end] = sorted(grown, key=lambda segment: segment.cost)[:MAX_SEGMENTS]
        return self._runs[start, end]


def _in_either_role(segment: Segment, analyzer: Analyzer) -> Segment:
    """Order says little of a value that stands alone, so the beam keeps its other role for a later turn."""
    if not (sense := segment.last) or sense.support or segment.passed_over:
        return segment
    if len(segment.values) == len(sense.mentions) == 1 and _skips_a_slot(Segment(), sense.mentions[0], analyzer):
        return replace(segment, cost=segment.cost - _OUT_OF_ORDER + _ALONE_OUT_OF_ORDER)
    return segment


def _extend(segment: Segment, term: Term, after_and: bool, analyzer: Analyzer) -> Iterator[Segment]:
    if term.optional or term.shaky:
        cost = _SKIP_SHAKY if term.shaky else _SKIP
        offered = {
            c
            for sense in term.senses
            if not sense.siblings
            for c, v in sense.mentions
            if v is not None and v is not True
        }
        yield replace(segment, cost=segment.cost + cost, skipped=segment.skipped | offered, last=None)
    for sense in term.senses:
        listed = _continues_list(segment, sense, term)
        if listed:
            slot, value = sense.mentions[0]
            values = {**segment.values, slot: (*segment.values[slot], value)}
            better = _better_cued(sense, term)
            cost = _LIST + _UNCUED[max((margin for _, margin in better), default=0)]
        elif segment.open_list or (merged := _merge(segment, sense)) is None:
            continue
        else:
            values, better = merged, _better_cued(sense, term)
            cost = _role_cost(segment, sense, better, analyzer) + _ACROSS_AND * after_and
            cost += _LOOSE_NUMBER * (term.optional and any(type(value) is int for _, value in sense.mentions))
        concepts = {concept for concept, _ in sense.mentions}
        said = segment.values.keys() - segment.implied
        yield Segment(
            values,
            segment.cost + cost,
            segment.strength + term.strength + (bool(segment.values) and not term.optional),
            segment.clauses | {term.clause},
            segment.implied | (concepts - said) if sense.implied else segment.implied - concepts,
            segment.passed_over + better,
            segment.shortened + (((sense.mentions[0][0], sense.siblings),) if sense.siblings else ()),
            sense,
            segment.skipped,
            open_list=listed and not after_and,
        )


def _continues_list(segment: Segment, sense: Sense, term: Term) -> bool:
    if not (term.adjacent and segment.last and len(sense.mentions) == len(segment.last.mentions) == 1):
        return False
    (slot, value), (last_slot, last_value) = sense.mentions[0], segment.last.mentions[0]
    return slot == last_slot and None not in (value, last_value) and value not in segment.values[slot]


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


def _better_cued(sense: Sense, term: Term) -> Margins:
    if len(sense.mentions) != 1 or sense.mentions[0][1] is None:
        return ()
    margins = {other.mentions[0][0]: other.support - sense.support for other in term.senses if other.support}
    return tuple((slot, min(margin, 3)) for slot, margin in margins.items() if margin > 0)


def _role_cost(segment: Segment, sense: Sense, better: Margins, analyzer: Analyzer) -> float:
    cost = _UNCUED[max((margin for _, margin in better), default=0)]
    if len(sense.mentions) == 1:
        mention, bare = sense.mentions[0], not sense.support
        cost += _OUT_OF_RANGE * (bare and isinstance(mention[1], int | float) and not analyzer.is_valid(mention))
        cost += _OUT_OF_ORDER * (1 if bare else 0.5) * (not better and _skips_a_slot(segment, mention, analyzer))
    return cost


def _skips_a_slot(segment: Segment, mention: Mention, analyzer: Analyzer) -> bool:
    """Whether a goal that takes this slot takes an earlier one of the same list, which is still free."""
    slot, value = mention
    if not isinstance(value, str):
        return False
    return any(earlier not in segment.values for earlier in analyzer.earlier_peers[slot])
