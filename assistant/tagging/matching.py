"""Finds the example templates that a sentence fits, word for word."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate
from typing import NamedTuple

from assistant.domain.schema import Domain, Kind, Scalar
from assistant.domain.templates import Template
from assistant.language.numbers import numbers_at
from assistant.language.words import Words, bare, tokenize
from assistant.tagging.examples import Examples
from assistant.tagging.lexicon import Lexicon, Span
from assistant.tagging.terms import Value

_A_NUMBER = "#"
_MAX_WAYS = 200  # in which one part of a template fits at one place


class Filled(NamedTuple):
    slot: str
    value: Value
    place: range = range(0)  # of its words
    free: bool = False  # they are in no list
    valid: bool = True  # a number is in its list's range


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

    def reading(self, words: Words) -> "Attempt":
        return Attempt(self, words)

    def possible(self, letters: str, has_number: bool) -> list[tuple[str, Template]]:
        """The examples, with their labels, that are worth trying on a sentence."""
        bits, examples = self._index
        met = bits.get(_A_NUMBER, 0) if has_number else 0
        for word in filter(letters.__contains__, bits):
            met |= bits[word]
        return [(label, template) for label, template, needs in examples if needs & met == needs]

    @cached_property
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
        """Sets of words. A sentence that fits the template has one of each."""
        if template.slot:
            numbers = self.domain.lists.get(template.source) or self.domain.concepts[template.slot]
            counts = numbers.range and not (template.value is not None or self.domain.concepts[template.slot].kind)
            return [frozenset({_A_NUMBER})] if counts else []
        parts = [self._needs(part) for part in template.parts]
        if not template.is_choice:
            own = _literal(template.text)[0]
            return [*([frozenset({own})] if own else []), *(need for needs in parts for need in needs)]
        rarest = [max(needs, key=lambda need: min(map(len, need))) for needs in parts if needs]
        return [frozenset[str]().union(*rarest)] if len(rarest) == len(parts) else []

    @cached_property
    def free_cues(self) -> list[Template]:
        cues = map(self._templates.parse, self.domain.cues)
        return [cue for cue in cues if any(map(self.domain.is_free, cue.slots()))]


class Attempt:
    """One sentence. A template may branch inside a word, so it is matched by letters, with spaces as assertions."""

    def __init__(self, matcher: Matcher, words: Words) -> None:
        self._matcher, self._domain, self._words = matcher, matcher.domain, words
        self._letters = "".join(map(bare, words))
        self._starts = [0, *accumulate(len(bare(word)) for word in words)]
        self._word_at = {letter: index for index, letter in enumerate(self._starts)}
        self._numbers = [numbers_at(words, start) for start in range(len(words))]
        self._known: dict[tuple[Template, int], list[Way]] = {}
        self._spans: dict[int, list[Span]] = {}
        self._possible = matcher.possible(self._letters, has_number=any(self._numbers))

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

    def cued_words(self) -> Filled | None:
        """The free words of the first cue that has any. One that ends with them runs to the end of the sentence."""
        for start in self._starts[:-1]:
            for cue in self._matcher.free_cues:
                ways = [way for way in self._ways(cue, start) if way[0] in self._word_at]
                if ways and (free := [item for item in max(ways, key=lambda way: way[0])[1] if item.free]):
                    return free[0]
        return None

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
            return [way for part in template.parts for way in self._ways(part, at)]
        ways: list[Way] = [(at, ())]
        for part in template.parts:
            if not (ways := [(end, held + more) for start, held in ways for end, more in self._ways(part, start)]):
                break
            ways = list(dict.fromkeys(ways))[:_MAX_WAYS] if len(ways) > 1 else ways
        return ways

    def _fillings(self, reference: Template, at: int) -> Iterator[Way]:
        slot, domain = reference.slot, self._domain
        if reference.value is not None:
            yield at, (Filled(slot, _typed(domain, slot, reference.value)),)
            return
        if (start := self._word_at.get(at, len(self._words))) == len(self._words):
            return
        if start not in self._spans:
            self._spans[start] = self._matcher.lexicon.spans_at(self._words, start, self._matcher.kinds, self._numbers)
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
