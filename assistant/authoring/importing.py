"""Makes a domain from another tool's grammar: intents become goals, and their sentences give the beliefs."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Set
from itertools import pairwise
from typing import Any

from assistant.authoring.foreign import Block, Foreign
from assistant.authoring.hassil_files import REFERENCE
from assistant.authoring.slots import Slots
from assistant.domain.schema import NUMBER, OTHERWISE, Degree
from assistant.domain.templates import TemplateError, Templates
from assistant.domain.validation import MAX_PARENTS
from assistant.language.grammar import engine_grammar
from assistant.language.words import Words, split_name, tokenize_names

_SAMPLES = 40  # of each sentence
_SOURCE = re.compile(r"\{[^{}:]+:")

Files = dict[str, dict[str, Any]]


class Importer:
    def __init__(self, foreign: Foreign) -> None:
        self._foreign, self.lost = foreign, list(foreign.lost)
        self._slots = Slots(foreign)
        self._rules = {name: self._slots.rewritten(rule) for name, rule in foreign.rules.items()}
        self._templates = Templates(self._rules)
        self._examples: dict[str, list[str]] = defaultdict(list)
        self._blocks = [(block, samples) for block in foreign.blocks if (samples := self._sample(block))]
        self._samples: dict[str, list[Words]] = defaultdict(list)
        for block, samples in self._blocks:
            self._samples[block.intent] += samples

    def files(self) -> Files:
        """The content of the domain's three files, by name."""
        examples = [text for texts in self._examples.values() for text in texts]
        used = {slot for text in examples for slot in self._templates.parse(text).slots()}
        concepts = {slot: concept for slot, concept in self._slots.concepts.items() if slot in used}
        ask = {slot: f"Which {split_name(slot)}?" for slot in concepts}
        keywords = self._keywords()
        goals = {intent: self._goal(intent, keywords) for intent in self._samples}
        idioms = [idiom for idiom in self._slots.named_numbers() if idiom["means"].keys() <= used]
        idioms += [idiom for intent in goals for idiom in self._implying_words(intent, keywords)]
        grammar = {
            "concepts": concepts | {name: [word] for word, name in keywords.items()},
            "lists": self._slots.lists,
            "cues": self._cues(),
            "idioms": idioms,
            "rules": self._rules,
            "ignore": self._foreign.ignore,
        }
        self.lost += self._slots.lost
        literal = {"literal_examples": True} if self._foreign.literal else {}
        return {
            "domain.yaml": {"goals": goals, "ask": ask},
            "grammar.yaml": {key: part for key, part in grammar.items() if part},
            "examples.yaml": {**literal, "examples": dict(self._examples)},
        }

    def _sample(self, block: Block) -> list[Words]:
        """Keep the block's sentences as examples, and return some words that they stand for."""
        rng, samples = random.Random(0), []
        for sentence in block.sentences:
            if unusable := self._foreign.unusable.intersection(name for name, _ in REFERENCE.findall(sentence)):
                self.lost.append(f"{block.intent}: '{sentence}' is left out, as {min(unusable)} is no list or range.")
                continue
            text = self._slots.rewritten(sentence)
            implied = " ".join(f"{{{slot}={value}}}" for slot, value in self._slots.implied(block).items())
            try:
                template = self._templates.parse(text := f"({text}) {implied}" if implied else text)
            except TemplateError as error:
                self.lost.append(f"{block.intent}: '{sentence}' {error}.")
                continue
            self._examples[block.intent].append(text)
            samples += [tokenize_names(_SOURCE.sub("{", template.sample(rng))) for _ in range(_SAMPLES)]
        return samples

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
        # A sentence that implies a slot's value is no reason to do without the slot.
        own = ((self._slots.implied(block), samples) for block, samples in self._blocks if block.intent == intent)
        sentences = [(*words, *(f"{{{slot}}}" for slot in implied)) for implied, samples in own for words in samples]
        shares = _shares(sentences)
        slots = [slot for slot in self._slots.concepts if f"{{{slot}}}" in shares]
        beliefs = _slot_beliefs(slots, sentences)
        beliefs |= {name: _degree(shares.get(word, 0)) for word, name in keywords.items()}
        name = split_name(re.sub("^Hass(?=[A-Z])", "", intent))
        say = " ".join([name, *(f"[, {_labelled(slot, self._is_number(slot))}]" for slot in slots)])
        fixed = self._slots.fixed[intent]
        return {"say": say, "beliefs": beliefs, **({"fixed": fixed} if fixed else {})}

    def _is_number(self, slot: str) -> bool:
        return "range" in self._slots.concepts[slot]

    def _implying_words(self, intent: str, keywords: dict[str, str]) -> Iterator[dict[str, Any]]:
        """For a sentence that fits no template: a word that only the sentences with some value have implies it."""
        own = ((block, samples) for block, samples in self._blocks if block.intent == intent)
        blocks = [(self._slots.implied(block), set(_shares(samples))) for block, samples in own]
        for slot, value in dict.fromkeys(item for implied, _ in blocks for item in implied.items()):
            others = [words for implied, words in blocks if implied.get(slot) != value]
            having = set[str]().union(*(words for implied, words in blocks if implied.get(slot) == value))
            for word in sorted(having.difference(*others) & keywords.keys()):
                yield {"say": word, "means": {keywords[word]: True, slot: value}}

    def _cues(self) -> list[str]:
        """The neighbours of each slot that shares its list with another, and the words that join two of them."""
        classes = {slot: concept.get("list", NUMBER) for slot, concept in self._slots.concepts.items()}
        shared = {f"{{{slot}}}" for slot in classes if list(classes.values()).count(classes[slot]) > 1}
        sentences = (words for samples in self._samples.values() for words in samples)
        plain = {tuple(word for word in words if word not in ("the", "a", "an")) for words in sentences}
        free = {f"{{{slot}}}" for slot, concept in self._slots.concepts.items() if "kind" in concept}
        return sorted({" ".join(cue) for words in plain for cue in _cues_in(words, shared) if free.isdisjoint(cue)})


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
