"""Finds the concepts in a sentence, with every role that they could have, and weighs the words left over."""

from collections.abc import Iterator, Set
from dataclasses import replace
from itertools import pairwise, product

from assistant.domain.schema import NUMBER, Domain, class_of_kind
from assistant.domain.subjects import Subjects
from assistant.language.durations import Count, with_whole_durations
from assistant.language.grammar import Marker, engine_grammar
from assistant.language.numbers import Number, numbers_at, with_short_scales
from assistant.language.words import UNKNOWN, Words, bare, surprise, tokenize
from assistant.tagging.carriers import Carriers
from assistant.tagging.clauses import NEGATIONS, Stretch, split_clauses
from assistant.tagging.cues import Cues
from assistant.tagging.day_parts import with_day_parts
from assistant.tagging.examples import Examples
from assistant.tagging.free_words import FreeWords, Names, with_span
from assistant.tagging.hundredths import with_hundredths
from assistant.tagging.lexicon import COMMONPLACE, Entry, Lexicon, Span
from assistant.tagging.loose_words import LooseWords
from assistant.tagging.matching import Matcher
from assistant.tagging.overlaps import Overlaps
from assistant.tagging.sentence import Sentence
from assistant.tagging.terms import NAMED, Clause, Loose, Roles, Sense, Term, Uncovered, Utterance, Value

KEYWORD = "~"  # begins the name of a keyword that was learned, not written

_WEAKEST = 0.5
_EVERYDAY = 0.4  # of its strength is left to a phrase that is also an everyday one
_MILLION = 10**6


class Tagger:
    def __init__(self, domain: Domain, examples: Examples) -> None:
        self.domain, self.lexicon, self._cues = domain, Lexicon(domain), Cues(domain)
        self.carriers = Carriers(examples)
        self.keywords: Set[str] | None = None  # the learned keywords; until training sets them, all candidates
        self._known = set(map(bare, examples.words(in_domain=True)))
        concepts = domain.concepts.values()
        self._hundredths = {word for concept in concepts for word in concept.hundredths}
        self._kinds = {concept.kind for concept in concepts if concept.kind}
        self.matcher = Matcher(examples, self.lexicon, self._kinds)
        self.subjects = Subjects(domain)
        counted = (self.subjects.of_concept[name] for name, concept in domain.concepts.items() if concept.hundredths)
        self._units = {name for subject in counted for name in subject.concepts}
        self._free_words = FreeWords(self.matcher, self.carriers, self.subjects)
        self._has_millions = any(c.range and c.range[1] >= _MILLION and not c.kind for c in concepts)
        self._slots = domain.slots_by_class()

    def learn_words(self, words: Set[str], goals: frozenset[str] | None = None) -> None:
        """Take these as words of the domain's own sentences, which count for nothing against it."""
        self._known |= words
        self.carriers.learn_words(words, goals or self.carriers.goals)

    def tag(self, text: str) -> Utterance:
        return self.utterance(self.sentence(tokenize(text)))

    def utterance(self, sentence: Sentence) -> Utterance:
        loose_words = LooseWords(sentence, self.carriers)
        terms: list[Term] = []
        denied: list[Term] = []
        clauses: list[Clause] = []
        withdrawn = False
        for stretch in split_clauses(sentence):
            if terms and _takes_back(stretch, sentence):
                terms, withdrawn = [], True
                clauses = [replace(clause, loose=(), strays=0) for clause in clauses]
            strays, loose = len(self._strays(stretch, sentence)), tuple(loose_words.of(stretch))
            clauses.append(Clause(stretch.markers, self._keywords(stretch, sentence), strays, loose, stretch.aside))
            for span, term in self._terms(stretch, sentence, len(clauses) - 1):
                accounted = self._accounted(term, span, loose_words, stretch)
                if span in stretch.negated:  # its words begin with the negation
                    place = range(stretch.spans[0].start, span.end)
                    denied.append(replace(accounted, unused=replace(accounted.unused, place=place)))
                else:
                    terms.append(accounted)
            if not any(map(sentence.means, stretch.spans)) and clauses[-1].keywords:
                terms.append(self._keyword_term(clauses[-1], len(clauses) - 1))
        could_steer = all(span.entry.markers for span in sentence.meaningful)
        steering = [span for span in sentence.spans if could_steer or not sentence.means(span)]
        return Utterance(
            terms=tuple(terms),
            denied=tuple(denied),
            clauses=tuple(clauses),
            markers=frozenset(marker for span in steering for marker in span.entry.markers),
            choice=_choice(sentence),
            could_steer=could_steer,
            factor=next((span.entry.factor for span in steering if span.entry.factor), None),
            withdrawn=withdrawn and not terms,
            words=sentence.words,
        )

    def sentence(self, words: Words, names: Names = (), roles: Roles = ()) -> Sentence:
        """Roles are for the words of an earlier result, which may differ from those that were said."""
        words = with_whole_durations(words) if "duration" in self._kinds else words
        spans = self.lexicon.spans(words, self._kinds)
        scaled = with_short_scales(words) if self._has_millions else words
        own = (span for span in spans if span.entry != Entry())  # the letter may be a part of the domain's phrase
        if scaled != words and all(scaled[s.start : s.end] == words[s.start : s.end] for s in own):
            words, spans = scaled, self.lexicon.spans(scaled, self._kinds)
        if self.subjects.are_several:
            overlaps = Overlaps(words, self.lexicon.lattice(words, frozenset(self._kinds)), self.subjects, self._slots)
            spans = list(map(overlaps.widened, spans))
        spans = with_hundredths(spans, words, self._hundredths, self._units) if self._hundredths else spans
        spans = self._free_words.marked(words, spans, names, roles)
        return self._cued(words, with_day_parts(spans) if "time" in self._kinds else spans, roles)

    def with_free_words(self, sentence: Sentence, slot: str, place: range) -> Sentence:
        value = Sense(((slot, " ".join(sentence.words[place.start : place.stop])),), NAMED)
        spans = with_span(sentence.spans, Span(place.start, place.stop, Entry(senses=[value])))
        return self._cued(sentence.words, spans, sentence.roles)

    def _cued(self, words: Words, spans: list[Span], roles: Roles) -> Sentence:
        cued = self._cues.match(words, spans)
        spans = [_as_function_word(span) if span.start in cued.joints else span for span in spans]
        senses = {span.start: self._senses(span, words, cued.support.get(span.start, {})) for span in spans}
        return Sentence(words, spans, senses, cued, roles)

    def _accounted(self, term: Term, span: Span, loose_words: LooseWords, stretch: Stretch) -> Term:
        """With what its words are where they are no concept. One subject's concept may be another's everyday word."""
        unused = loose_words.unused(span)
        if not self.subjects.are_several:
            return replace(term, unused=unused)
        own = {self.subjects.of_concept[concept].name for sense in term.senses for concept, _ in sense.mentions}
        goals = {goal for goal in loose_words.as_plain_words(span) if self.subjects.of_goal[goal].name not in own}
        others = frozenset(self.subjects.of_goal[goal].name for goal in goals)
        if stretch.aside or unused.small:  # for the others they are just words with no job
            others = self.subjects.names - own
        return replace(term, unused=replace(unused, carried_by=unused.carried_by | goals), carrier_for=others)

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
        if not (span.entry.filler or span.entry.markers or (pronoun and not support)):
            senses += self._number_senses(span.number, support, self._is_bare(span, words)) if span.number else []
            senses += self._quantity_senses(span, support)
        kept = (self._if_cued(sense, support, span, words) for sense in senses)
        return (*filter(None, kept), *span.entry.senses)

    def _if_cued(self, sense: Sense, support: dict[str, int], span: Span, words: Words) -> Sense | None:
        """A slot with `needs_cue` takes a value that has none only as an answer."""
        concepts = self.domain.concepts
        uncued = [value for slot, value in sense.mentions if concepts[slot].needs_cue and not support.get(slot)]
        if not uncued:
            return sense
        is_alone = self._is_bare(span, words) and (span.start == 0 or self._is_marked(words, 0))
        could_answer = is_alone and (span.number or span.end == len(words))
        return replace(sense, short_for=frozenset(uncued)) if could_answer else None

    def _is_bare(self, span: Span, words: Words) -> bool:
        """No word follows that it could count or qualify."""
        return span.end == len(words) or self.carriers.is_plain(words[span.end]) or self._is_marked(words, span.end)

    def _is_marked(self, words: Words, index: int) -> bool:
        """Whether politeness or a word about the conversation begins here."""
        spans = self.lexicon.lattice(words, frozenset(self._kinds))[index]
        return any(span.entry.markers or span.entry.filler for span in spans)

    def _number_senses(self, number: Number, support: dict[str, int], is_bare: bool) -> list[Sense]:
        concepts = self.domain.concepts
        slots = [slot for slot in self._slots[NUMBER] if not number.ordinal or concepts[slot].phrases]
        slots = [slot for slot in slots if concepts[slot].clock or not number.clock]
        senses = [Sense(((slot, concepts[slot].read(number.value)),), support.get(slot, 0)) for slot in slots]
        for name, value, fitting in self.lexicon.begun_by(number):
            senses += [Sense(((slot, value),), short_for=fitting) for slot in self._slots[name]]
        if number.value > 0 and is_bare and not (number.ordinal or number.clock):
            count = Count(number.value)
            lengths = self._slots[class_of_kind("duration")]
            senses += [Sense(((slot, count),), short_for=frozenset({count})) for slot in lengths]
        return senses

    def _quantity_senses(self, span: Span, support: dict[str, int]) -> list[Sense]:
        """A span of two kinds, such as "tonight", fills a slot of each."""
        roles = [
            [(slot, value) for slot in self._slots[class_of_kind(kind)]] for kind, value in span.quantities.items()
        ]
        senses = []
        for subject in self.subjects.all if roles else ():
            own = ([mention for mention in role if mention[0] in subject.concepts] for role in roles)
            ways = (mentions for mentions in product(*filter(None, own)) if mentions)
            senses += [Sense(mentions, max(support.get(slot, 0) for slot, _ in mentions)) for mentions in ways]
        return senses

    def _strays(self, stretch: Stretch, sentence: Sentence) -> list[Span]:
        """Words that the domain has nowhere, which suggest that the talk is about something else."""

        def is_known(span: Span) -> bool:
            entry, ordinal = span.entry, span.number and span.number.ordinal
            small = entry.markers or entry.filler or entry.function_word or ordinal
            return bool(small or sentence.means(span) or bare(sentence.words[span.start]) in self._known)

        return [span for span in stretch.spans if not is_known(span)]

    def _keywords(self, stretch: Stretch, sentence: Sentence) -> frozenset[str]:
        """Candidates: the words outside concepts, each pair of neighbours, and the first keyword of the sentence."""
        if self.keywords is not None and not self.keywords:
            return frozenset()
        tokens = ["^"] if stretch.spans[0].start == 0 else []
        for span in stretch.spans:
            names = [*span.classes(), *_keywords_of(span)]
            tokens += [f"{{{names[0]}}}"] if names else map(bare, sentence.text(span))
        found = {KEYWORD + token for token in tokens if token[0] not in "{^" and token != UNKNOWN}
        found |= {f"{KEYWORD}{first} {second}" for first, second in pairwise(tokens)}
        head = next((span for span in sentence.spans if _keywords_of(span)), None)
        if head and head in stretch.spans:
            found.add(f"{KEYWORD}^ {{{_keywords_of(head)[0]}}}")
        return frozenset(found if self.keywords is None else found & self.keywords)

    def _terms(self, stretch: Stretch, sentence: Sentence, clause: int) -> Iterator[tuple[Span, Term]]:
        strays, since = self._strays(stretch, sentence), 0
        is_remark = stretch.aside and (bool(strays) or sentence.is_remark(stretch.spans[-1]))
        in_a_remark = is_remark and any(span not in stretch.spans for span in sentence.meaningful)
        for span in filter(sentence.means, stretch.spans):
            senses = sentence.senses[span.start]
            cued = any(sense.support for sense in senses)
            optional = self._is_everyday(span, sentence) and not cued
            if optional and in_a_remark:
                continue
            strength = max(_WEAKEST, _strength(span, sentence.words) * (_EVERYDAY if optional else 1))
            between = (other for other in stretch.spans if since <= other.start < span.start)
            adjacent = not any(other in strays or _is_a_verb(other, sentence) for other in between)
            yield span, Term(senses, clause, strength, optional, in_a_remark and not cued, adjacent)
            since = span.end

    def _is_everyday(self, span: Span, sentence: Sentence) -> bool:
        """One subject's `ignore` does not make another's concept an everyday word."""
        if span.entry.filler or (span.number and span.number.ordinal):
            return True
        if not (span.entry.ignored and self.subjects.are_several):
            return span.entry.function_word
        concepts = (concept for sense in sentence.senses[span.start] for concept, _ in sense.mentions)
        own = (goal for concept in concepts for goal in self.subjects.of_concept[concept].goals)
        return not span.entry.ignored.isdisjoint(own) or all(map(self.carriers.is_small, sentence.text(span)))

    def _keyword_term(self, clause: Clause, index: int) -> Term:
        """Lets a clause with no written concept ask for a goal by its learned keywords alone."""
        rarity = max(surprise(word) for keyword in clause.keywords for word in keyword[1:].split() if word != "^")
        return Term(
            (Sense(()),),
            index,
            min(3.0, max(_WEAKEST, rarity - COMMONPLACE)),
            optional=True,
            unused=Loose(range(0), self.carriers.goals),
        )


def _as_function_word(span: Span) -> Span:
    """An "and" inside a cue does not begin another request: "two hours and ten minutes"."""
    return replace(span, entry=Entry(function_word=True)) if Marker.AND in span.entry.markers else span


def _is_a_verb(span: Span, sentence: Sentence) -> bool:
    """It ends a list: "turn off the lamp and put the fan on"."""
    return sentence.words[span.start] in engine_grammar().light_verbs


def _keywords_of(span: Span) -> list[str]:
    return [concept for sense in span.entry.senses for concept, value in sense.mentions if value is True]


def _takes_back(stretch: Stretch, sentence: Sentence) -> bool:
    """Whether a clause calls off what came before it: "..., oh never mind", or "..., actually don't"."""
    opening = stretch.spans[0].entry.markers
    is_last = all(span.start < stretch.spans[0].start for span in sentence.meaningful)
    before = sentence.span_at(stretch.spans[0].start - 1)
    if before and (before.entry.markers & NEGATIONS or sentence.text(before) == ("to",)):  # "I mustn't forget"
        return False
    if Marker.CANCEL in opening and not sentence.means(stretch.spans[0]):
        return is_last or Marker.REPAIR not in opening
    bare_negation = all(span.entry.filler or span.entry.markers for span in stretch.spans)
    return is_last and Marker.DONT in opening and bare_negation


def _strength(span: Span, words: Words) -> float:
    """The rarer a phrase is in everyday talk, the more it says that the talk is about the domain."""
    if span.number and not span.entry.values:
        return _WEAKEST if span.number.value == int(span.number.value) else 2.0
    rarity = max(map(surprise, words[span.start : span.end])) - COMMONPLACE
    return min(5.0, max(_WEAKEST, rarity)) + min(2, span.end - span.start - 1)


def _choice(sentence: Sentence) -> int | None:
    """The option that an answer picks by its place, if it says nothing else."""
    for span in sentence.spans:
        if all(other is span or other.number for other in sentence.meaningful):
            if span.entry.last_choice:
                return -1
            for number in numbers_at(sentence.words, span.start)[:1]:  # "first one" may be a phrase of the domain
                if number.ordinal and sentence.words[number.end : span.end] in ((), ("one",)):
                    return int(number.value) - 1
    return None
