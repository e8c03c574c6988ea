"""Cuts a sentence at its boundary words, and finds what a negation covers."""

from collections.abc import Set
from dataclasses import dataclass
from itertools import pairwise

from assistant.language.grammar import POSSIBLE_REPAIRS, Marker, engine_grammar
from assistant.language.words import Words
from assistant.tagging.lexicon import Span

_BOUNDARIES = POSSIBLE_REPAIRS | {Marker.AND, Marker.CLAUSE, Marker.NOT, Marker.DONT, Marker.CANCEL}
_LINKS = POSSIBLE_REPAIRS | {Marker.AND, Marker.FOLLOW}


@dataclass(frozen=True)
class Stretch:
    spans: list[Span]
    markers: frozenset[Marker]
    negated: frozenset[int]  # the starts of the spans under a negation


def split_clauses(words: Words, spans: list[Span], meaningful: Set[int]) -> list[Stretch]:
    """`meaningful` holds the starts of the spans that express concepts.

    A clause without any passes its linking words on, so that "no, I said five" is a repair.
    """
    groups: list[list[Span]] = []
    for span in spans:
        marked = span.entry.markers & _BOUNDARIES and span.start not in meaningful
        if not groups or marked or _opens_remark(words, span, groups[-1], meaningful):
            groups.append([])
        groups[-1].append(span)
    stretches, passed_on = [], set[Marker]()
    for group, following in pairwise([*groups, []]):
        markers = passed_on | {m for span in group if span.start not in meaningful for m in span.entry.markers}
        negated = _negated(group, meaningful)
        goes_on = group[-1].end <= max(meaningful, default=-1) and Marker.AND not in following[0].entry.markers
        if Marker.CANCEL in markers and goes_on:  # "never mind the one, I want the other"
            negated = frozenset(span.start for span in group if span.start in meaningful)
        stretches.append(Stretch(group, frozenset(markers), negated))
        positive = any(span.start in meaningful - negated for span in group)
        passed_on = set() if positive else markers & _LINKS
    return stretches


def _opens_remark(words: Words, span: Span, clause: list[Span], meaningful: Set[int]) -> bool:
    """Whether a new subject follows a request that has its own object: "... it down, the baby's asleep"."""
    grammar, subject = engine_grammar(), words[span.start : span.start + 3]
    if len(subject) < 3 or subject[0] not in grammar.determiners or span.start + 1 in meaningful:
        return False
    has_object = any(word in grammar.object_pronouns for word in words[clause[0].start : span.start])
    has_verb = subject[2] in grammar.copulas or (subject[1].endswith("'s") and has_object)
    return has_verb and any(earlier.start in meaningful for earlier in clause[:-1] or clause)


def _negated(clause: list[Span], meaningful: Set[int]) -> frozenset[int]:
    """A negation ends where a class comes round again, as in "not red, green". "Not" also ends with its phrase."""
    opening = clause[0].entry.markers
    if clause[0].start in meaningful or not opening & {Marker.NOT, Marker.DONT}:
        return frozenset()
    covered: list[Span] = []
    for span in (span for span in clause if span.start in meaningful):
        again = any(set(span.classes()) & set(s.classes()) or _is_same_word(span, s) for s in covered)
        apart = covered and covered[-1].end != span.start
        keywords = covered and not (span.classes() or covered[-1].classes())
        if again or (Marker.DONT not in opening and (apart or keywords or len(covered) == 2)):
            break
        covered.append(span)
    return frozenset(span.start for span in covered)


def _is_same_word(one: Span, other: Span) -> bool:
    return bool(one.entry.senses) and one.entry.senses == other.entry.senses
