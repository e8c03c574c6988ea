"""Forms of sentence that have a command's words and may be no command: a question, a report, a request for later."""

import random
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from enum import Enum, auto
from itertools import dropwhile

from assistant.language.grammar import engine_grammar
from assistant.language.numbers import numbers_at
from assistant.language.words import Words, bare, tokenize
from assistant.tagging.examples import Examples

_SAMPLES = 12  # of each example, so that its rarer alternatives turn up


class Form(Enum):
    QUESTION = auto()  # "is the door locked"
    REPORT = auto()  # "I locked the door"
    AT_A_TIME = auto()  # "at eleven"
    AFTER_A_WHILE = auto()  # "in ten minutes"


class Forms:
    """A goal takes the forms that its examples have."""

    def __init__(self, examples: Examples) -> None:
        self._taken: dict[str, set[Form]] = defaultdict(set)
        rng = random.Random(0)
        for label, templates in examples.domain.examples.items():
            sentences = {tokenize(examples.sample(text, rng)) for text in templates for _ in range(_SAMPLES)}
            found = {form for words in sentences if words for form in _forms(words, [int(words[0] == "and")], ())}
            for goal in label.split("+"):
                self._taken[goal] |= found
        self._goals = self._taken.keys() & examples.domain.goals.keys()  # of a goal with no examples nothing is known
        self.commands = frozenset(goal for goal in self._goals if Form.QUESTION not in self._taken[goal])
        for goal in self._goals - self.commands:  # "what if I changed it" is a way to ask
            self._taken[goal].add(Form.REPORT)

    def unsuited(self, words: Words, openings: Iterable[int], explained: Container[int]) -> frozenset[str]:
        """The goals that are not asked for in this way. `explained` are the words that a cue or a phrase claims."""
        forms = set(_forms(words, openings, explained))
        return frozenset(goal for goal in self._goals if not forms <= self._taken[goal])


def _forms(words: Words, openings: Iterable[int], explained: Container[int]) -> Iterator[Form]:
    grammar = engine_grammar()
    for opening in openings:
        yield from _moods(words[_with_subject(words, opening) :])
    for index, word in enumerate(words[:-1], 1):
        if word == "at" and index not in explained and any(not number.ordinal for number in numbers_at(words, index)):
            yield Form.AT_A_TIME
        if word == "in" and not grammar.units_of_time.isdisjoint(words[index + 1 : index + 4]):
            yield Form.AFTER_A_WHILE


def _with_subject(words: Words, opening: int) -> int:
    """Where a clause begins if it is given back its subject, and the auxiliary before that."""
    grammar, start = engine_grammar(), opening
    while start and words[start - 1] in grammar.adverbs:
        start -= 1
    if not (start and words[start - 1] in grammar.subjects):
        return opening
    return start - 2 if start > 1 and words[start - 2] in grammar.auxiliaries else start - 1


def _moods(clause: Words) -> Iterator[Form]:
    grammar, (first, second, *_) = engine_grammar(), (*clause, "", "")
    inverted = first in grammar.auxiliaries and second in grammar.subjects
    if inverted or bare(first) in grammar.question_words:
        yield Form.QUESTION
    verb = next(dropwhile(lambda word: word in grammar.adverbs, clause[1:]), "")
    if first in grammar.subjects and verb.endswith("ed") and verb not in grammar.function_words:
        yield Form.REPORT
