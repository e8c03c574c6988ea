"""Finds the concepts in a sentence, with every role that they could have, and weighs the words left over."""

from collections import defaultdict
from collections.abc import Set
from dataclasses import replace
from functools import reduce
from itertools import pairwise

from assistant.domain.schema import NUMBER, Domain
from assistant.language.grammar import Marker, engine_grammar
from assistant.language.numbers import Number
from assistant.language.words import UNKNOWN, Words, bare, surprise, tokenize
from assistant.tagging.clauses import Stretch, split_clauses
from assistant.tagging.cues import Cues
from assistant.tagging.examples import Examples
from assistant.tagging.forms import Forms
from assistant.tagging.hundredths import with_hundredths
from assistant.tagging.lexicon import Entry, Lexicon, Span
from assistant.tagging.loose_ends import has_unlisted_name, is_called_off, qualifies_a_number, trails_off
from assistant.tagging.terms import Clause, Sense, Term, Uncovered, Utterance, Value

KEYWORD = "~"  # begins the name of a keyword that was learned, not written

Senses = dict[int, tuple[Sense, ...]]  # by the start of their span

# A clause's first unknown word counts as one.
_NEXT_UNKNOWN = 1 / 2
_MODIFIER = 1 / 6  # before a slot's name, where it may be a value that the domain lacks
_OBJECT = 2 / 3  # more, as the object of the clause's only concept
_MAX_FUNCTION_WORDS = 6

_WEAKEST = 0.5
_EVERYDAY = 0.4  # of its strength is left to a phrase that is also an everyday one
_COMMONPLACE = 6.0  # the surprise at which a word begins to tell


class Tagger:
    def __init__(self, domain: Domain, examples: Examples) -> None:
        self.domain, self.lexicon, self._cues = domain, Lexicon(domain), Cues(domain)
        self._forms = Forms(examples)
        self.keywords: Set[str] | None = None  # the learned keywords; until training sets them, all candidates
        self._carriers = set(map(bare, examples.words(in_domain=True)))
        self._outside = set(map(_stem, examples.words(in_domain=False))) - set(map(_stem, self._carriers))
        self._learned: set[str] = set()
        self._names = {name for name, words in domain.classes().items() if words.after}
        self._hundredths = {word for concept in domain.concepts.values() for word in concept.hundredths}
        self._slots: dict[str, list[str]] = defaultdict(list)
        for slot in domain.slots():
            self._slots[domain.class_of(slot)].append(slot)

    def learn_words(self, words: Set[str]) -> None:
        """Take these as words of the domain's own sentences, which count for nothing against it."""
        self._carriers |= words
        self._learned |= words
        self._outside -= set(map(_stem, words))

    def tag(self, text: str) -> Utterance:
        words = tokenize(text)
        spans = self.lexicon.spans(words)
        spans = with_hundredths(spans, words, self._hundredths) if self._hundredths else spans
        cued = self._cues.match(words, spans)
        spans = [_as_function_word(span) if span.start in cued.joints else span for span in spans]
        senses = {span.start: self._senses(span, words, cued.support.get(span.start, {})) for span in spans}
        stretches = split_clauses(words, spans, {start for start, found in senses.items() if found})
        terms, denied, clauses = self._read(stretches, words, senses)
        meaningful = [span for span in spans if senses[span.start]]
        marked = all(span.entry.markers for span in meaningful)
        markers = frozenset(m for span in spans if marked or not senses[span.start] for m in span.entry.markers)
        loose_end = Marker.EXCEPT in markers or self._has_loose_end(spans, stretches, words, senses)
        openings = [_opening(stretches[index], senses) for index in {term.clause for term in terms}]
        phrases = (range(span.start, span.end) for span in meaningful if span.entry.values or span.entry.senses)
        unsuited = self._forms.unsuited(words, openings, set(cued.support).union(*phrases))
        exclusive = self._forms.commands if Marker.OR in markers else frozenset()
        choice = _choice(spans, meaningful)
        return Utterance(
            terms,
            denied,
            clauses,
            markers,
            choice,
            could_steer=marked,
            loose_end=loose_end,
            unsuited=unsuited,
            exclusive=exclusive,
        )

    def _has_loose_end(self, spans: list[Span], stretches: list[Stretch], words: Words, senses: Senses) -> bool:
        meaningful = [span for span in spans if senses[span.start]]
        strays = [span for span in spans if self._is_stray(span, words, senses)]
        return (
            trails_off(spans, meaningful, words)
            or is_called_off(spans, meaningful, words)
            or qualifies_a_number(spans, meaningful, words, self._carriers)
            or any(has_unlisted_name(stretch.spans, meaningful, strays, self._names) for stretch in stretches)
        )

    def _read(
        self, stretches: list[Stretch], words: Words, senses: Senses
    ) -> tuple[tuple[Term, ...], tuple[Term, ...], tuple[Clause, ...]]:
        """The terms that stand, those that are denied, and the clauses."""
        terms: list[Term] = []
        denied: list[Term] = []
        clauses: list[Clause] = []
        for stretch in stretches:
            if Marker.CANCEL in stretch.markers and Marker.REPAIR not in stretch.markers:  # "..., oh never mind"
                terms.clear()
            clauses.append(self._clause(stretch, words, senses))
            for span, term in self._terms(stretch, words, senses, len(clauses) - 1):
                (denied if span.start in stretch.negated else terms).append(term)
            if not any(senses[span.start] for span in stretch.spans) and clauses[-1].keywords and not stretch.negated:
                terms.append(self._keyword_term(clauses[-1], len(clauses) - 1))
        return tuple(terms), tuple(denied), tuple(clauses)

    def _senses(self, span: Span, words: Words, support: dict[str, int]) -> tuple[Sense, ...]:
        values: list[tuple[str, Value]] = [(name, v) for name, found in span.entry.values.items() for v in found]
        values += [(name, Uncovered(" ".join(words[span.start : span.end]))) for name in span.entry.uncovered]
        senses = [
            Sense(
                ((slot, value),),
                support.get(slot, 0),
                short_for=frozenset({value} if name in span.entry.answers else ()),
            )
            for name, value in values
            for slot in self._slots[name]
        ]
        # "The red one" has no number in it.
        pronoun = words[span.start : span.end] == ("one",) and "the" in words[max(0, span.start - 3) : span.start - 1]
        if span.number and not (span.entry.filler or span.entry.markers or (pronoun and not support)):
            senses += self._number_senses(span.number, support)
        return (*senses, *span.entry.senses)

    def _number_senses(self, number: Number, support: dict[str, int]) -> list[Sense]:
        concepts = self.domain.concepts
        slots = [slot for slot in self._slots[NUMBER] if not number.ordinal or concepts[slot].phrases]
        senses = [Sense(((slot, concepts[slot].read(number.value)),), support.get(slot, 0)) for slot in slots]
        for name, value, short_for in self.lexicon.begun_by(number):
            senses += [Sense(((slot, value),), short_for=short_for) for slot in self._slots[name]]
        return senses

    def _is_stray(self, span: Span, words: Words, senses: Senses) -> bool:
        entry = span.entry
        known = entry.markers or entry.filler or entry.function_word or (span.number and span.number.ordinal)
        return not (senses[span.start] or known or (bare(words[span.start]) in self._carriers and not entry.other_time))

    def _clause(self, stretch: Stretch, words: Words, senses: Senses) -> Clause:
        strays = [span for span in stretch.spans if self._is_stray(span, words, senses)]
        loose = len(strays) - _modifiers(stretch.spans, strays)
        unknown = min(1, loose) + _NEXT_UNKNOWN * max(0, loose - 1) + _MODIFIER * (len(strays) - loose)
        if self._has_stray_object(stretch, words, senses):
            unknown += _OBJECT
        plain = [s for s in stretch.spans if not (senses[s.start] or s.entry.filler or s.entry.markers)]
        loose_words = [span for span in plain if span not in strays and bare(words[span.start]) not in self._learned]
        return Clause(
            markers=stretch.markers,
            keywords=self._keywords(stretch, words, senses),
            strays=unknown,
            function_words=min(_MAX_FUNCTION_WORDS, len(loose_words)),
            foreign=any(_stem(words[span.start]) in self._outside for span in strays),
        )

    def _has_stray_object(self, stretch: Stretch, words: Words, senses: Senses) -> bool:
        """Whether the clause's only concept is followed straight away by an unexplained word: "skip lunch"."""
        spans = [
            span
            for span in stretch.spans
            if words[span.start] not in engine_grammar().articles or span.end - span.start > 1
        ]
        concepts = [index for index, span in enumerate(spans) if senses[span.start] and not span.entry.function_word]
        following = spans[concepts[0] + 1 : concepts[0] + 2] if len(concepts) == 1 else []
        short = bool(following) and spans[concepts[0]].end - spans[concepts[0]].start <= 2
        return short and self._is_stray(following[0], words, senses)

    def _keywords(self, stretch: Stretch, words: Words, senses: Senses) -> frozenset[str]:
        """Candidates: the words outside concepts, each pair of neighbours, and the first keyword of the sentence."""
        if self.keywords is not None and not self.keywords:
            return frozenset()
        head = [(start, c) for start, found in senses.items() for s in found for c, v in s.mentions if v is True][:1]
        tokens = ["^"] if stretch.spans and stretch.spans[0].start == 0 else []
        for span in stretch.spans:
            names = [*span.classes(), *(c for sense in span.entry.senses for c, v in sense.mentions if v is True)]
            tokens += [f"{{{names[0]}}}"] if names else map(bare, words[span.start : span.end])
        found = {KEYWORD + token for token in tokens if token[0] not in "{^" and token != UNKNOWN}
        found |= {f"{KEYWORD}{first} {second}" for first, second in pairwise(tokens)}
        found |= {
            f"{KEYWORD}^ {{{concept}}}"
            for start, concept in head
            if stretch.spans[0].start <= start < stretch.spans[-1].end
        }
        return frozenset(found if self.keywords is None else found & self.keywords)

    def _terms(self, stretch: Stretch, words: Words, senses: Senses, clause: int) -> list[tuple[Span, Term]]:
        strays = [span for span in stretch.spans if self._is_stray(span, words, senses)]
        terms, since = [], 0
        for span in stretch.spans:
            if found := senses[span.start]:
                cued = any(sense.support for sense in found)
                beside = len(strays) > 1 or any(span.start == s.end or span.end == s.start for s in strays)
                everyday = span.entry.function_word or span.entry.filler or bool(span.number and span.number.ordinal)
                strength = max(_WEAKEST, _strength(span, words) * (_EVERYDAY if everyday and not cued else 1))
                adjacent = not any(since <= stray.start < span.start for stray in strays)
                term = Term(
                    found,
                    clause,
                    strength,
                    optional=everyday and not cued,
                    among_unknown=beside and strength < 3 and not cued,
                    adjacent=adjacent,
                    is_number=bool(span.number) and not (span.entry.values or span.entry.senses),
                )
                terms.append((span, term))
                since = span.end
        return terms

    def _keyword_term(self, clause: Clause, index: int) -> Term:
        """Lets a clause with no written concept ask for a goal by its learned keywords alone."""
        rarity = max(surprise(word) for keyword in clause.keywords for word in keyword[1:].split() if word != "^")
        return Term((Sense(()),), index, min(3.0, max(_WEAKEST, rarity - _COMMONPLACE)), optional=True)


def _as_function_word(span: Span) -> Span:
    """An "and" inside a cue does not begin another request: "two hours and ten minutes"."""
    return replace(span, entry=Entry(function_word=True)) if Marker.AND in span.entry.markers else span


def _opening(stretch: Stretch, senses: Senses) -> int:
    """Where a clause begins, after its politeness and linking words."""
    proper = (span for span in stretch.spans if senses[span.start] or not (span.entry.filler or span.entry.markers))
    return next(proper, stretch.spans[-1]).start


def _stem(word: str) -> str:
    return reduce(str.removesuffix, engine_grammar().endings, bare(word))


def _modifiers(spans: list[Span], strays: list[Span]) -> int:
    """How many of the unexplained words run up to the name of a slot: "the seaside route"."""
    count = run = 0
    for span in spans:
        names = any(value is None for sense in span.entry.senses for _, value in sense.mentions)
        if names:
            count += run
        run = run + 1 if span in strays else 0
    return count


def _strength(span: Span, words: Words) -> float:
    """The rarer a phrase is in everyday talk, the more it says that the talk is about the domain."""
    if span.number and not span.entry.values:
        return _WEAKEST if span.number.value == int(span.number.value) else 2.0
    rarity = max(map(surprise, words[span.start : span.end])) - _COMMONPLACE
    return min(5.0, max(_WEAKEST, rarity)) + min(2, span.end - span.start - 1)


def _choice(spans: list[Span], meaningful: list[Span]) -> int | None:
    """The option that an answer picks by its place, if it says nothing else."""
    for span in spans:
        if all(other is span or other.number for other in meaningful):
            if span.entry.last_choice:
                return -1
            if span.number and span.number.ordinal:
                return int(span.number.value) - 1
    return None
