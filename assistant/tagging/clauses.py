"""Cuts a sentence at its boundary words, and finds what a negation covers."""

from dataclasses import dataclass

from assistant.language.grammar import POSSIBLE_REPAIRS, Marker, engine_grammar
from assistant.tagging.asides import asides_in
from assistant.tagging.lexicon import Span
from assistant.tagging.sentence import Sentence

NEGATIONS = frozenset({Marker.NOT, Marker.DONT})

_BOUNDARIES = POSSIBLE_REPAIRS | NEGATIONS | {Marker.AND, Marker.CLAUSE, Marker.CANCEL}
_VERBS = engine_grammar().auxiliaries
_LINKS = POSSIBLE_REPAIRS | {Marker.AND, Marker.FOLLOW}


@dataclass(frozen=True)
class Stretch:
    spans: list[Span]
    markers: frozenset[Marker]
    negated: list[Span]  # those of its concepts that are under a negation
    aside: bool


def split_clauses(sentence: Sentence) -> list[Stretch]:
    """A clause without concepts passes its linking words on, so that "no, I said five" is a repair."""
    groups: list[list[Span]] = []
    asides = asides_in(sentence)
    for span in sentence.spans:
        marked = span.entry.markers & _BOUNDARIES and not sentence.means(span)
        # "The timer should have been ten minutes" is one clause, and a repair as a whole.
        marked = marked and not (Marker.REPAIR in span.entry.markers and sentence.words[span.start] in _VERBS)
        if not groups or marked or (span in asides) != (groups[-1][-1] in asides):
            groups.append([])
        groups[-1].append(span)
    stretches: list[Stretch] = []
    passed_on = set[Marker]()
    for index, group in enumerate(groups):
        markers = passed_on | {m for span in group if not sentence.means(span) for m in span.entry.markers}
        concepts = [span for span in group if sentence.means(span)]
        negated = [] if sentence.means(group[0]) else _negated(group[0], concepts)
        if Marker.CANCEL in markers and _goes_on(sentence, groups[index + 1 :]):
            negated = concepts  # "never mind the one, I want the other"
        if stretches and _continues_negation(stretches[-1], group, concepts):
            negated = concepts
        stretches.append(Stretch(group, frozenset(markers), negated, group[0] in asides))
        passed_on = set() if len(negated) < len(concepts) else markers & _LINKS
    return stretches


def are_alike(one: Span, other: Span) -> bool:
    """Whether one could stand in the other's place."""
    same_word = bool(one.entry.senses) and one.entry.senses == other.entry.senses
    return same_word or not set(one.classes()).isdisjoint(other.classes())


def _goes_on(sentence: Sentence, later: list[list[Span]]) -> bool:
    has_concepts = any(sentence.means(span) for group in later for span in group)
    return has_concepts and Marker.AND not in later[0][0].entry.markers


def _continues_negation(before: Stretch, group: list[Span], concepts: list[Span]) -> bool:
    """As the last word of "don't use red or green" does."""
    if not (before.negated and before.negated[-1].end <= group[0].start and Marker.AND in group[0].entry.markers):
        return False
    listed = (
        len(concepts) == 1 and concepts[0].start - group[0].start <= 2 and are_alike(concepts[0], before.negated[-1])
    )
    return Marker.OR in group[0].entry.markers or listed


def _negated(opening: Span, concepts: list[Span]) -> list[Span]:
    """A negation ends where a class comes round again, as in "not red, green". "Not" also ends with its phrase."""
    covered: list[Span] = []
    for span in concepts if opening.entry.markers & NEGATIONS else ():
        apart = covered and covered[-1].end != span.start
        keywords = covered and not (span.classes() or covered[-1].classes())
        ends = Marker.DONT not in opening.entry.markers and (apart or keywords or len(covered) == 2)
        if ends or any(are_alike(span, other) for other in covered):
            break
        covered.append(span)
    return covered
