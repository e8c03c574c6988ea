"""Makes a domain from another tool's grammar: intents become goals, and their sentences give the beliefs."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Set
from itertools import pairwise
from typing import Any

from assistant.authoring.foreign import Block, Foreign
from assistant.domain.schema import NUMBER, OTHERWISE, Degree, Scalar
from assistant.domain.templates import TemplateError, Templates
from assistant.domain.validation import MAX_PARENTS
from assistant.language.grammar import engine_grammar
from assistant.language.words import Words, split_name, tokenize_names

_SAMPLES = 40  # of each sentence
_REFERENCE = re.compile(r"\{@?([^{}:]+)(?::@?([^{}]+))?\}")
_INLINE_RANGE = re.compile(r"(\d+)\.\.(\d+)(,\d+)?")

Files = dict[str, dict[str, Any]]


class Importer:
    def __init__(self, foreign: Foreign) -> None:
        self._foreign, self.lost = foreign, list(foreign.lost)
        self._list_of: dict[str, str] = {}
        self._named_numbers: dict[str, dict[Scalar, list[str]]] = defaultdict(dict)  # by slot, such as "maximum"
        self._rules = {name: self._plain_slots(rule) for name, rule in foreign.rules.items()}
        self._templates = Templates(self._rules)
        self._examples: dict[str, list[str]] = defaultdict(list)
        self._blocks = [(block, samples) for block in foreign.blocks if (samples := self._sample(block))]
        self._samples: dict[str, list[Words]] = defaultdict(list)
        for block, samples in self._blocks:
            self._samples[block.intent] += samples
        used = {
            word[1:-1] for samples in self._samples.values() for words in samples for word in words if word[0] == "{"
        }
        self._list_of = {slot: name for slot, name in self._list_of.items() if slot in used}

    def files(self) -> Files:
        """The content of the domain's three files, by name."""
        concepts, lists = self._slots()
        keywords = self._keywords()
        concepts |= {name: [word] for word, name in keywords.items()}
        goals = {intent: self._goal(intent, keywords) for intent in self._samples}
        idioms = list(self._number_idioms())
        for intent, goal in goals.items():
            idioms += self._fixed_values(intent, goal, keywords, concepts)
        ask = {slot: f"Which {split_name(slot)}?" for slot, concept in concepts.items() if isinstance(concept, dict)}
        grammar = {"concepts": concepts, "lists": lists, "cues": self._cues(), "idioms": idioms, "rules": self._rules}
        return {
            "domain.yaml": {"goals": goals, "ask": ask},
            "grammar.yaml": {key: part for key, part in (grammar | {"ignore": self._foreign.ignore}).items() if part},
            "examples.yaml": {"examples": dict(self._examples)},
        }

    def _plain_slots(self, template: str) -> str:
        """Turn {list:slot} into {slot}, and note which list fills the slot."""

        def note(reference: re.Match[str]) -> str:
            name, slot = reference[1], reference[2] or reference[1]
            if limits := _INLINE_RANGE.fullmatch(name):
                self._foreign.ranges[name], slot = (int(limits[1]), int(limits[2])), reference[2] or "value"
            self._list_of[slot] = self._union(self._list_of.get(slot, name), name, slot)
            return f"{{{slot}}}"

        return _REFERENCE.sub(note, template)

    def _union(self, one: str, other: str, slot: str) -> str:
        """A slot has one list here, so several that fill it are merged."""
        values, ranges, name = self._foreign.values, self._foreign.ranges, f"{slot}_values"
        if one == other:
            return one
        if one in ranges and other in ranges:
            ranges[name] = min(ranges[one][0], ranges[other][0]), max(ranges[one][1], ranges[other][1])
        elif one in values and other in values:
            values[name] = {v: values[one].get(v, []) + values[other].get(v, []) for v in values[one] | values[other]}
        elif words := self._names_for_numbers(one, other):
            self._named_numbers[slot] |= values[words]
            return other if words == one else one
        else:
            self.lost.append(f"The slot {slot} is filled from both {one} and {other}; only {one} is kept.")
            return one
        return name

    def _names_for_numbers(self, *lists: str) -> str | None:
        """The one of two lists whose values are all numbers, if the other is a range."""
        values, has_range = self._foreign.values, any(name in self._foreign.ranges for name in lists)
        listed = (name for name in lists if name in values and has_range)
        return next((name for name in listed if all(isinstance(value, int | float) for value in values[name])), None)

    def _number_idioms(self) -> Iterator[dict[str, Any]]:
        for slot in (slot for slot in self._list_of if slot in self._named_numbers):
            yield from ({"say": say, "means": {slot: value}} for value, say in self._named_numbers[slot].items())

    def _sample(self, block: Block) -> list[Words]:
        rng, samples = random.Random(0), []
        for sentence in block.sentences:
            text = self._plain_slots(sentence)
            try:
                template = self._templates.parse(text)
            except TemplateError as error:
                self.lost.append(f"{block.intent}: '{sentence}' {error}.")
                continue
            if free := [slot for slot in template.slots() if self._list_of[slot] in self._foreign.unusable]:
                self.lost.append(f"{block.intent}: '{sentence}' is left out, as {free[0]} is no list or range.")
                continue
            self._examples[block.intent].append(text)
            samples += [tokenize_names(template.sample(rng)) for _ in range(_SAMPLES)]
        return samples

    def _slots(self) -> tuple[dict[str, Any], dict[str, Any]]:
        concepts: dict[str, Any] = {}
        lists = {}
        for slot, name in self._list_of.items():
            if name in self._foreign.ranges:
                concepts[slot] = {"range": list(self._foreign.ranges[name])}
                if "Ordinal" in name:  # only a slot with a name takes ordinals
                    concepts[slot]["phrases"] = [split_name(slot)]
                continue
            values = self._foreign.values.get(name, {})
            if not values:
                self.lost.append(f"The list {name} is not in the file. Give its values under 'lists' in grammar.yaml.")
            name = "numbers" if name == NUMBER else name
            plain = all(phrases == [value] for value, phrases in values.items())
            concepts[slot], lists[name] = {"list": name}, {"values": list(values) if plain else values}
        return concepts, lists

    def _keywords(self) -> dict[str, str]:
        """The sentences' own words that tell intents apart or mark the domain, each with a concept's name."""
        grammar = engine_grammar()
        shares = [_shares(samples) for samples in self._samples.values()]
        keywords = {}
        for word in sorted({word for share in shares for word in share if word[0].isalpha()} - grammar.never_telling):
            spread = max(share.get(word, 0) for share in shares) - min(share.get(word, 0) for share in shares)
            if word not in grammar.function_words or spread > (0.1 if word in grammar.telling else 0.9):
                keywords[word] = "word_" + word.replace("'", "_")
        return keywords

    def _goal(self, intent: str, keywords: dict[str, str]) -> dict[str, Any]:
        shares = _shares(self._samples[intent])
        slots = [slot for slot in self._list_of if f"{{{slot}}}" in shares]
        beliefs = _slot_beliefs(slots, self._with_implied_slots(intent))
        beliefs |= {name: _degree(shares.get(word, 0)) for word, name in keywords.items()}
        say = " ".join([split_name(intent), *(f"[, {_labelled(slot, self._is_number(slot))}]" for slot in slots)])
        return {"say": say, "beliefs": beliefs}

    def _with_implied_slots(self, intent: str) -> list[Words]:
        """A sentence that implies a slot's value is no reason to do without the slot."""
        own = ((block.fixed, samples) for block, samples in self._blocks if block.intent == intent)
        return [(*words, *(f"{{{slot}}}" for slot in fixed)) for fixed, samples in own for words in samples]

    def _is_number(self, slot: str) -> bool:
        return self._list_of[slot] in self._foreign.ranges

    def _fixed_values(
        self, intent: str, goal: dict[str, Any], keywords: dict[str, str], concepts: dict[str, Any]
    ) -> Iterable[dict[str, Any]]:
        """A value that all of an intent's sentences imply is fixed. Any other needs words that only its own have."""
        blocks = [(block.fixed, set(_shares(samples))) for block, samples in self._blocks if block.intent == intent]
        for slot, value in dict.fromkeys(item for fixed, _ in blocks for item in fixed.items()):
            others = [words for fixed, words in blocks if fixed.get(slot) != value]
            own = set[str]().union(*(words for fixed, words in blocks if fixed.get(slot) == value)).difference(*others)
            if not others:
                goal.setdefault("fixed", {})[slot] = value
            elif (telling := sorted(own & keywords.keys())) and self._admit(slot, value, concepts):
                if slot not in goal["beliefs"]:
                    goal["say"] += f" [, {{{slot}}}]"
                    goal["beliefs"][slot] = "may"
                yield from ({"say": word, "means": {keywords[word]: True, slot: value}} for word in telling)
            else:
                self.lost.append(f"{intent}: no word of its own implies {slot}: {value}, so it is not filled in.")

    def _admit(self, slot: str, value: Scalar, concepts: dict[str, Any]) -> bool:
        """Let a slot have an implied value. False if its list is another's, which may lack the value."""
        if slot in self._list_of:
            return self._is_number(slot) and isinstance(value, int | float)
        concepts.setdefault(slot, {"values": {}})["values"][value] = [str(value)]
        return True

    def _cues(self) -> list[str]:
        """The neighbours of each slot that shares its list with another, and the words that join two of them."""
        classes = {slot: NUMBER if self._is_number(slot) else name for slot, name in self._list_of.items()}
        shared = {f"{{{slot}}}" for slot in classes if list(classes.values()).count(classes[slot]) > 1}
        sentences = (words for samples in self._samples.values() for words in samples)
        plain = {tuple(word for word in words if word not in ("the", "a", "an")) for words in sentences}
        return sorted({" ".join(cue) for words in plain for cue in _cues_in(words, shared)})


def _cues_in(words: Words, shared: Set[str]) -> Iterator[Words]:
    """A cue with both neighbours outweighs one that several slots have, such as "for"."""
    places = [index for index, word in enumerate(words) if word in shared]
    for index in places:
        before = max(0, index - 1)
        around = words[before : index + 1], words[index : index + 2], words[before : index + 2]
        yield from (cue for cue in around if len(cue) > 1)
    yield from (words[one : other + 1] for one, other in pairwise(places) if "and" in words[one:other][-2:])


def _slot_beliefs(slots: list[str], samples: list[Words]) -> dict[str, Any]:
    """Where every sentence has one of a group of slots, the commonest is a must without the others."""
    having = {slot: {index for index, words in enumerate(samples) if f"{{{slot}}}" in words} for slot in slots}
    beliefs: dict[str, Any] = {slot: "must" if len(having[slot]) == len(samples) else "may" for slot in slots}
    free = {slot: indexes for slot, indexes in having.items() if beliefs[slot] == "may"}
    while group := _covering(free, set(range(len(samples)))):
        if len(group[1:]) <= MAX_PARENTS:
            beliefs[group[0]] = dict.fromkeys(group[1:], "may") | {OTHERWISE: "must"}
        free = {slot: indexes for slot, indexes in free.items() if slot not in group}
    return beliefs


def _covering(having: dict[str, set[int]], lacking: set[int]) -> list[str]:
    """A few slots that between them are in all the sentences, the commonest first. Empty if there are none."""
    if not lacking or not lacking <= set[int]().union(*having.values()):
        return []
    slot = max(having, key=lambda slot: len(having[slot] & lacking))
    return [slot, *_covering(having, lacking - having[slot])]


def _shares(samples: list[Words]) -> dict[str, float]:
    counts = Counter(word for words in samples for word in set(words))
    return {word: count / len(samples) for word, count in counts.items()}


def _degree(share: float) -> Degree:
    if share in (0, 1):
        return "must" if share else "never"
    return "often" if share >= 0.65 else "may" if share >= 0.35 else "seldom"


def _labelled(slot: str, is_number: bool) -> str:
    return f"{split_name(slot)} {{{slot}}}" if is_number else f"{{{slot}}}"
