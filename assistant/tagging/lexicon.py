"""All the phrases of a domain and of the engine, and how they are spotted in a sentence."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from assistant.domain.schema import NUMBER, Domain, Kind, Scalar, WordList, class_of_kind
from assistant.domain.subjects import Subjects
from assistant.domain.templates import Templates
from assistant.language.durations import duration_at
from assistant.language.grammar import Marker, engine_grammar
from assistant.language.numbers import Number, numbers_at
from assistant.language.quantities import Quantity, quantities_at
from assistant.language.times import clock_number_at
from assistant.language.words import Words, bare, surprise, tokenize, word_at
from assistant.tagging.terms import Sense

ANY_NUMBER = f"{{{NUMBER}}}"
_END = ""
_SMALL_NUMBER = 200
_LONGEST_OWNER = 4  # words of a name that another follows
COMMONPLACE = 6.0  # the surprise at which a word begins to tell
_DISTINCTIVE = 7.5  # what a name needs of that in all


@dataclass
class Entry:
    """Everything that one phrase can be."""

    senses: list[Sense] = field(default_factory=list)
    values: dict[str, list[Scalar]] = field(default_factory=dict)  # by class
    uncovered: set[str] = field(default_factory=set)  # classes
    markers: set[Marker] = field(default_factory=set)
    filler: bool = False
    function_word: bool = False
    last_choice: bool = False
    opener: bool = False  # begins a request: "could you"
    ignored: frozenset[str] = frozenset()  # the goals whose author lets it pass
    factor: float | None = None  # "double that"
    answers: frozenset[str] = frozenset()  # classes whose values count here only if their slot was asked for


@dataclass(frozen=True)
class Span:
    """Words of a sentence that are one phrase, one number, or one unknown word."""

    start: int
    end: int
    entry: Entry
    number: Number | None = None
    quantities: Mapping[Kind, Quantity] = field(default_factory=dict)

    def classes(self) -> list[str]:
        counted = [*([NUMBER] if self.number else []), *map(class_of_kind, self.quantities)]
        return [*self.entry.values, *self.entry.uncovered, *counted]


class Lexicon:
    def __init__(self, domain: Domain) -> None:
        self._templates = Templates(domain.rules)
        self._trie: dict[str, Any] = {}
        # A number's key to the values that it begins, each with the words after it: "6" to 6m, with "months".
        self._counted: dict[str, list[tuple[str, Scalar, Words]]] = defaultdict(list)
        self._by_unit: dict[tuple[str, Words], set[Scalar]] = defaultdict(set)
        self._add_engine_phrases()
        self._add_concepts(domain)
        self._guarded = {name: words for name, words in domain.classes().items() if words.after}
        in_order = sorted(domain.classes().items(), key=lambda item: (bool(item[1].after), item[1].gives_way))
        for name, words in in_order:
            self._add_values(name, words)
        _compact(self._trie)
        self._leads = {name: self._phrase_set(words.after) for name, words in self._guarded.items()}
        self._trails = {name: self._phrase_set(words.before) for name, words in self._guarded.items()}
        self._titles = {
            domain.class_of(slot): self._phrase_set(domain.concepts[slot].phrases) for slot in domain.slots()
        }

    def spans(self, words: Words, kinds: Set[Kind] = frozenset()) -> list[Span]:
        """Cut the sentence into phrases and quantities of these kinds, preferring long ones."""
        lattice = self.lattice(words, frozenset(kinds))
        best: list[tuple[int, Span | None]] = [(0, None)] * (len(words) + 1)
        for start, found in reversed(list(enumerate(lattice))):
            options = [(best[span.end][0] + (span.end - start) ** 2, span) for span in found]
            best[start] = max(options, key=lambda option: option[0])
        spans, start = [], 0
        while span := best[start][1]:
            spans.append(span)
            start = span.end
        return spans

    @lru_cache(8)  # noqa: B019 (spotting and matching read the same sentence in turn)
    def lattice(self, words: Words, kinds: frozenset[Kind]) -> list[list[Span]]:
        """For each word, all that can begin at it."""
        numbers = [_numbers(words, start) for start in range(len(words))]
        return [self._candidates(words, start, kinds, numbers) for start in range(len(words))]

    def _candidates(self, words: Words, start: int, kinds: Set[Kind], numbers: list[list[Number]]) -> list[Span]:
        found = [span for span in self._spans_at(words, start, numbers) if not _cuts_a_duration(span, words)]
        if kinds and (quantities := quantities_at(words, start, kinds)):
            if words[start].endswith("'s") and start + 1 in quantities:  # "Friday's" is not "Fridays"
                found = []
            found += [Span(start, end, Entry()) for end in quantities]
            found = [replace(span, quantities=quantities.get(span.end, {})) for span in found]
        return found

    def begun_by(self, number: Number) -> Iterator[tuple[str, Scalar, frozenset[Scalar]]]:
        """The class and value of each phrase that the number could be short for, and the values with its unit."""
        for name, value, unit in self._counted.get(_key(number), ()):
            yield name, value, frozenset({value, *self._by_unit.get((name, unit), ())})

    def _spans_at(self, words: Words, start: int, numbers: list[list[Number]]) -> Iterator[Span]:
        by_end = {number.end: number for number in numbers[start]}
        paths = [(self._trie, start)]
        while paths:
            node, end = paths.pop()
            if _END in node and (entry := self._admitted(_entry(node), words, start, end)):
                yield Span(start, end, entry, by_end.get(end))
            if end < len(words):
                steps = [(key, number.end) for number in numbers[end] for key in (ANY_NUMBER, _key(number))]
                paths += [(node[key], after) for key, after in (*steps, (bare(words[end]), end + 1)) if key in node]
        yield from (Span(start, end, Entry(), number) for end, number in by_end.items())
        yield Span(start, start + 1, Entry())

    def _admitted(self, entry: Entry, words: Words, start: int, end: int) -> Entry | None:
        """Without the names that nothing leads up to. One made of the domain's own words needs its slot's name."""
        if self._guarded.keys().isdisjoint(entry.values):
            return entry
        plain = self._could_be_a_request(entry, words[start:end])
        is_own = self._is_own(entry) or any(self._is_own(_entry(self._trie.get(w, {}))) for w in words[start:end])
        before, after = tuple(map(bare, words[:start])), tuple(map(bare, words[end:]))
        owner = word_at(words, start - 1)  # "Queen's Love of My Life"
        is_owned = owner.endswith("'s") and owner not in engine_grammar().function_words
        is_distinctive = end - start < len(words) and _is_distinctive(words[start:end])

        def is_led(name: str) -> bool:
            named, led = (
                any(before[-len(p) :] == p for p in own) for own in (self._titles.get(name, ()), self._leads[name])
            )
            trailed = any(after[: len(trail)] == trail for trail in self._trails[name])
            if plain and not is_own and end == len(words):  # "Take Five", or an album "21" after its artist
                return named or is_owned or self._follows_a_name(before) or (led and end - start > 1)
            if plain:
                return named or (led and trailed and not entry.senses)
            if entry.markers and not (trailed or end == len(words)):  # "no, sorry, I meant" names no song
                return named
            return named or led or is_owned or trailed or (bool(self._trails[name]) and is_distinctive)

        unled = {name for name in entry.values if name in self._guarded and not is_led(name)}
        if end - start == len(words) and not plain:
            return replace(entry, answers=frozenset(unled))
        kept = replace(entry, values={name: values for name, values in entry.values.items() if name not in unled})
        return kept if kept != Entry() else None

    def _follows_a_name(self, before: Words) -> bool:
        for start in range(max(0, len(before) - _LONGEST_OWNER), len(before)):
            node = self._trie
            for word in before[start:]:
                node = node.get(word, {})
            entry = _entry(node)
            is_a_name = not self._guarded.keys().isdisjoint(entry.values)
            if is_a_name and not self._could_be_a_request(entry, before[start:]):
                return True
        return False

    def _could_be_a_request(self, entry: Entry, name: Words) -> bool:
        """Whether a name is also a phrase of the domain, or has only its concepts, small numbers and function words."""
        singles = [_entry(self._trie.get(bare(word), {})) for word in name]
        small = [any(number.value < _SMALL_NUMBER for number in numbers_at((word,), 0)) for word in name]
        means = [is_small or self._is_own(single) for single, is_small in zip(singles, small, strict=True)]
        joins = [single.function_word or Marker.REFER in single.markers for single in singles]
        known = all(one or other for one, other in zip(means, joins, strict=True))
        return self._is_own(entry) or (known and (any(means) or len(name) == 1))

    def _is_own(self, entry: Entry) -> bool:
        return bool(entry.senses or entry.values.keys() - self._guarded.keys())

    def _phrase_set(self, templates: Iterable[str]) -> set[Words]:
        return {tuple(map(bare, tokenize(phrase))) for text in templates for phrase in self._templates.phrases(text)}

    def _entries(self, templates: Iterable[str]) -> Iterator[tuple[Words, Entry]]:
        for phrase in (phrase for template in templates for phrase in self._templates.phrases(template)):
            node, keys = self._trie, _keys(tokenize(phrase))
            for key in keys:
                node = node.setdefault(key, {})
            if keys:
                yield keys, node.get(_END) or node.setdefault(_END, Entry())

    def _add_engine_phrases(self) -> None:
        grammar = engine_grammar()
        for marker, phrases in grammar.markers.items():
            for _, entry in self._entries(phrases):
                entry.markers.add(marker)
        for _, entry in self._entries(grammar.fillers):
            entry.filler = True
        for _, entry in self._entries(grammar.function_words):
            entry.function_word = True
        for _, entry in self._entries(grammar.openers):
            entry.opener = entry.filler = True
            entry.markers.add(Marker.CLAUSE)
        for factor, phrases in grammar.factors.items():
            for _, entry in self._entries(phrases):
                entry.factor = factor
                entry.markers.add(Marker.FACTOR)
        for _, entry in self._entries(grammar.last_choice):
            entry.last_choice = entry.filler = True

    def _add_concepts(self, domain: Domain) -> None:
        senses = [(c.phrases, Sense(((name, None if c.is_slot else True),))) for name, c in domain.concepts.items()]
        senses += [(idiom.say, Sense(tuple(idiom.means.items()), implied=True)) for idiom in domain.idioms]
        for phrases, sense in senses:
            for _, entry in self._entries(phrases):
                if sense not in entry.senses:
                    entry.senses.append(sense)
        for subject in Subjects(domain).all:
            for _, entry in self._entries(subject.ignore):
                entry.function_word, entry.ignored = True, entry.ignored.union(subject.goals)
        for marker, phrases in domain.markers.items():
            for _, entry in self._entries(phrases):
                entry.markers.add(Marker(marker))

    def _add_values(self, name: str, words: WordList) -> None:
        for value, phrases in words.values.items():
            for keys, entry in self._entries(phrases):
                if words.gives_way and _is_taken(entry, name):
                    continue
                if value not in entry.values.setdefault(name, []):
                    entry.values[name].append(value)
                    if not (words.after or words.gives_way):
                        self._note_unit(name, value, keys)
        for _, entry in self._entries(words.uncovered):
            if name not in entry.values:
                entry.uncovered.add(name)

    def _note_unit(self, name: str, value: Scalar, keys: Words) -> None:
        if len(keys) == 2 and keys[0].startswith("#"):
            unit = (keys[1].removesuffix("s"),)
            if not any(value in values for (other, _), values in self._by_unit.items() if other == name):
                self._by_unit[name, unit].add(value)  # only the unit that the value is spoken in
            if (name, value, unit) not in self._counted[keys[0]]:
                self._counted[keys[0]].append((name, value, unit))


def _cuts_a_duration(span: Span, words: Words) -> bool:
    """ "For a minute" is no padding in "for a minute and a half"."""
    duration = span.entry.filler and span.end - span.start > 2 and duration_at(words, span.end - 2)
    return bool(duration and duration[1] > span.end)


def _numbers(words: Words, start: int) -> list[Number]:
    return [time] if (time := clock_number_at(words, start)) else numbers_at(words, start)


def _is_taken(entry: Entry, name: str) -> bool:
    """Whether the phrase is anything but a value of this class."""
    return bool(entry.values.keys() - {name}) or entry != Entry(values=entry.values)


def _compact(node: dict[str, Any]) -> None:
    """A phrase that is only a value keeps just that, since a long list then comes from the cache far sooner."""
    for key, child in node.items():
        if key != _END:
            _compact(child)
        elif child == Entry(values=child.values):
            node[key] = child.values


def _entry(node: dict[str, Any]) -> Entry:
    found = node.get(_END, {})
    return found if isinstance(found, Entry) else Entry(values=found)


def _is_distinctive(name: Words) -> bool:
    """Whether the words are unlikely to come together by chance."""
    return len(name) > 1 and sum(max(0.0, surprise(word) - COMMONPLACE) for word in name) > _DISTINCTIVE


def _key(number: Number) -> str:
    return f"#{number.value}{'th' if number.ordinal else ''}"


def _keys(words: Words) -> Words:
    """A phrase as the trie holds it. Numbers go by value, so that "three months" matches "3 months"."""
    keys, start = [], 0
    while start < len(words):
        numbers = numbers_at(words, start)
        keys.append(_key(numbers[0]) if numbers else bare(words[start]))
        start = numbers[0].end if numbers else start + 1
    return tuple(keys)
