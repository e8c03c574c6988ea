"""Finds the example templates that a sentence fits, word for word."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate
from typing import NamedTuple

from assistant.domain.schema import NUMBER, Domain, Kind, Scalar
from assistant.domain.templates import Template
from assistant.language.numbers import numbers_at
from assistant.language.words import Words, bare, tokenize
from assistant.tagging.examples import Examples
from assistant.tagging.lexicon import Lexicon, Span
from assistant.tagging.terms import Uncovered, Value

_NOTHING, _ANYTHING = "", "*"
_MAX_WAYS = 200  # in which one part of a template fits at one place


class Filled(NamedTuple):
    slot: str
    value: Value
    place: range = range(0)  # of its words
    free: bool = False  # they are in no list
    valid: bool = True  # a number is in its list's range


class CuedWords(NamedTuple):
    start: int  # of the cue, in words
    end: int
    free: Filled


Way = tuple[int, tuple[Filled, ...]]  # the letter after it, and the slots that it has filled


@dataclass(frozen=True)
class Match:
    label: str
    filled: tuple[Filled, ...]

    @property
    def rank(self) -> tuple[int, ...]:
        """Lower is better: valid numbers, few free words, a long name ("desk lamp" before "desk"), few slots."""
        free = sum(len(item.place) for item in self.filled if item.free)
        names = [len(item.place) for item in self.filled if isinstance(item.value, str) and not item.free]
        invalid = sum(not item.valid for item in self.filled)
        return invalid, free, -max(names, default=0), sum(bool(item.place) for item in self.filled)


class Matcher:
    def __init__(self, examples: Examples, lexicon: Lexicon, kinds: Set[Kind]) -> None:
        self.domain, self.lexicon, self.kinds, self._templates = examples.domain, lexicon, kinds, examples.templates
        self._bits, self._examples = self._index()
        self._openings: dict[Template, frozenset[str]] = {}
        self._branches: dict[tuple[Template, str], list[Template]] = {}

    def reading(self, words: Words) -> "Attempt":
        return Attempt(self, words)

    def possible(self, letters: str, classes: Set[str]) -> list[tuple[str, Template]]:
        """The examples, with their labels, that are worth trying on a sentence."""
        bits = self._bits
        met = 0
        for word in (*filter(letters.__contains__, bits), *(f"{{{name}}}" for name in classes)):
            met |= bits.get(word, 0)
        return [(label, template) for label, template, needs in self._examples if needs & met == needs]

    def branches(self, choice: Template, letter: str) -> list[Template]:
        """Those that can begin at this letter."""
        if (found := self._branches.get((choice, letter))) is None:
            fitting = {letter, _NOTHING, _ANYTHING}
            found = self._branches[choice, letter] = [part for part in choice.parts if self._opening(part) & fitting]
        return found

    def _opening(self, template: Template) -> frozenset[str]:
        """The letters that it can begin with."""
        if template not in self._openings:
            if template.slot:
                letters = {_ANYTHING}
            elif template.is_choice:
                letters = set().union(*map(self._opening, template.parts))
            else:
                letters = {_literal(template.text)[0][:1]}
                for part in template.parts:
                    if _NOTHING in letters:
                        letters = (letters - {_NOTHING}) | self._opening(part)
            self._openings[template] = frozenset(letters)
        return self._openings[template]

    def _index(self) -> tuple[dict[str, int], list[tuple[str, Template, int]]]:
        """Each need has a bit. These are the needs that each word meets, and those that each example has."""
        numbered: dict[frozenset[str], int] = {}
        bits: dict[str, int] = defaultdict(int)
        examples = []
        for label, text in ((label, text) for label, own in self.domain.examples.items() for text in own):
            template = self._templates.parse(text)
            needs = {numbered.setdefault(need, 1 << len(numbered)) for need in self._needs(template)}
            examples.append((label, template, sum(needs)))
        for need, bit in numbered.items():
            for word in need:
                bits[word] |= bit
        return dict(bits), examples

    def _needs(self, template: Template) -> list[frozenset[str]]:
        """Sets of words and {classes}. A sentence that fits the template has one of each."""
        if template.slot:
            listed = self.domain.lists.get(template.source)
            if template.value is not None or (listed.open if listed else self.domain.is_free(template.slot)):
                return []
            classes = [
                template.source or self.domain.class_of(template.slot),
                *([NUMBER] if listed and listed.range else []),
            ]
            return [frozenset(f"{{{name}}}" for name in classes)]
        parts = [self._needs(part) for part in template.parts]
        if not template.is_choice:
            own = _literal(template.text)[0]
            return [*([frozenset({own})] if own else []), *(need for needs in parts for need in needs)]
        rarest = [max(needs, key=lambda need: min(map(len, need))) for needs in parts if needs]
        return [frozenset[str]().union(*rarest)] if len(rarest) == len(parts) else []

    @cached_property
    def free_cues(self) -> list[Template]:
        return [self._templates.parse(cue) for cue in self.domain.cues if self.domain.marks_free_words(cue)]


class Attempt:
    """One sentence. A template may branch inside a word, so it is matched by letters, with spaces as assertions."""

    def __init__(self, matcher: Matcher, words: Words) -> None:
        self._matcher, self._domain, self._words = matcher, matcher.domain, words
        self._letters = "".join(map(bare, words))
        self._starts = [0, *accumulate(len(bare(word)) for word in words)]
        self._word_at = {letter: index for index, letter in enumerate(self._starts)}
        self._known: dict[tuple[Template, int], list[Way]] = {}
        self._spans = matcher.lexicon.lattice(words, frozenset(matcher.kinds))

    def matches(self, starts: Iterable[int], ends: Iterable[int]) -> list[Match]:
        """The best matches that run from one of these words to one of those."""
        last = {self._starts[end] for end in ends}
        found = {
            Match(label, filled): None
            for start in starts
            for label, template in self._possible
            for end, filled in self._ways(template, self._starts[start])
            if end in last and end > self._starts[start] and len({item.slot for item in filled}) == len(filled)
        }
        best = min((match.rank for match in found), default=())
        return [match for match in found if match.rank == best]

    def cued_words(self) -> Iterator[CuedWords]:
        """Every way in which a cue marks free words."""
        for start, letter in enumerate(self._starts[:-1]):
            for cue in self._matcher.free_cues:
                for end, filled in self._ways(cue, letter):
                    if end in self._word_at:
                        yield from (CuedWords(start, self._word_at[end], item) for item in filled if item.free)

    @cached_property
    def _possible(self) -> list[tuple[str, Template]]:
        classes = {name for spans in self._spans for span in spans for name in span.classes()}
        return self._matcher.possible(self._letters, classes)

    def _ways(self, template: Template, at: int) -> list[Way]:
        if (ways := self._known.get((template, at))) is None:
            if template.slot:
                ways = list(self._fillings(template, at))
            elif template.parts:
                ways = self._of_parts(template, at)
            else:
                letters, gaps = _literal(template.text)
                fits = self._letters.startswith(letters, at) and all(at + gap in self._word_at for gap in gaps)
                return [(at + len(letters), ())] if fits else []
            self._known[template, at] = ways = list(dict.fromkeys(ways))[:_MAX_WAYS] if len(ways) > 1 else ways
        return ways

    def _of_parts(self, template: Template, at: int) -> list[Way]:
        if template.is_choice:
            branches = self._matcher.branches(template, self._letters[at : at + 1])
            return [way for part in branches for way in self._ways(part, at)]
        ways: list[Way] = [(at, ())]
        for part in template.parts:
            if len(ways) == 1 and not ways[0][1]:  # as nearly always, so there is nothing to combine
                ways = self._ways(part, ways[0][0])
            else:
                grown = ((end, held + more) for start, held in ways for end, more in self._ways(part, start))
                ways = list(dict.fromkeys(grown))[:_MAX_WAYS]
            if not ways:
                break
        return ways

    def _fillings(self, reference: Template, at: int) -> Iterator[Way]:
        slot, domain = reference.slot, self._domain
        if reference.value is not None:
            yield at, (Filled(slot, _typed(domain, slot, reference.value)),)
            return
        if (start := self._word_at.get(at, len(self._words))) == len(self._words):
            return
        for span in self._spans[start]:
            for value, valid in self._values(reference, span):
                yield self._starts[span.end], (Filled(slot, value, range(start, span.end), valid=valid),)
        if domain.lists[reference.source].open if reference.source else domain.is_free(slot):
            for end in range(start + 1, len(self._words) + 1):
                yield self._starts[end], (Filled(slot, " ".join(self._words[start:end]), range(start, end), free=True),)

    def _values(self, reference: Template, span: Span) -> Iterator[tuple[Value, bool]]:
        concept, listed = self._domain.concepts[reference.slot], self._domain.lists.get(reference.source)
        name, number = reference.source or self._domain.class_of(reference.slot), span.number
        yield from ((value, True) for value in span.entry.values.get(name, ()))
        if name in span.entry.uncovered:
            yield Uncovered(" ".join(self._words[span.start : span.end])), True
        if listed:
            if listed.range and number and not (number.ordinal or number.clock):
                yield number.value * listed.times, listed.range[0] <= number.value <= listed.range[1]
        elif concept.kind:
            yield from ((value, True) for kind, value in span.quantities.items() if kind == concept.kind)
        elif (
            concept.range and number and (concept.phrases or not number.ordinal) and (concept.clock or not number.clock)
        ):
            yield concept.read(number.value), concept.admits(concept.read(number.value))


@cache
def _literal(text: str) -> tuple[str, tuple[int, ...]]:
    """Its letters, and the places among them where a word must end."""
    words = [bare(word) for word in tokenize(text.replace("'", ""))]
    ends = list(accumulate(map(len, words)))
    opens, closes = (bool(edge) and not edge.isalnum() and edge != "'" for edge in (text[:1], text[-1:]))
    return "".join(words), (*([0] if opens else []), *(ends if closes else ends[:-1]))


def _typed(domain: Domain, slot: str, text: str) -> Scalar:
    """The value that {slot=value} stands for."""
    if domain.concepts[slot].range and (numbers := numbers_at(words := tokenize(text) or ("?",), 0)):
        return numbers[0].value if numbers[0].end == len(words) else text
    listed = domain.classes().get(domain.class_of(slot))
    return next((value for value in (listed.values if listed else ()) if str(value) == text), text)
