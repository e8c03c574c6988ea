"""The words that carry a goal's request without being concepts, as its examples and prompts show them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Set

from assistant.base.cache import cached
from assistant.domain.schema import NUMBER, Domain
from assistant.domain.subjects import Subjects
from assistant.language.grammar import engine_grammar
from assistant.language.numbers import numbers_at
from assistant.language.words import bare, tokenize, tokenize_names, word_at
from assistant.tagging.examples import Examples
from assistant.tagging.lexicon import ANY_NUMBER
from assistant.tagging.sentence import Sentence, stem
from assistant.tagging.usual_words import VALUE, UsualWords

Goals = frozenset[str]


class Carriers:
    """A content word counts anywhere in its goal's requests. A small word counts only beside a known neighbour."""

    def __init__(self, examples: Examples) -> None:
        self._domain = domain = examples.domain
        self.goals: Goals = frozenset(domain.goals)
        self._grammar = grammar = engine_grammar()
        self._words: dict[str, set[str]] = defaultdict(set)
        self._pairs: dict[tuple[str, str], set[str]] = defaultdict(set)
        self.verbs = set(grammar.light_verbs)  # and whatever else an example begins with, if it is no small word
        for label, texts in domain.examples.items():
            if goals := self.goals.intersection(label.split("+")):
                self._learn(goals, examples.vocabulary(texts))
                for text in texts:
                    self._learn_pairs(goals, examples.templates.parse(text).neighbours(tokenize_names))
        # Whoever echoes the assistant's own words must be understood.
        for name, goal in domain.goals.items():
            asks = [text for slot, texts in (domain.ask | goal.ask).items() if goal.takes(slot) for text in texts]
            self._learn([name], tokenize(" ".join([*goal.say, *asks])))
        self._takers = {slot: self._taking(slot) for slot in domain.slots()}
        self._cued = {slot for cue in domain.cues for slot in examples.templates.parse(cue).slots()}
        self.enquiries: Goals = frozenset(self._asked_in_questions() | _named_by_a_noun(domain))
        self.enquiries -= {name for name, goal in domain.goals.items() if goal.final}
        small = grammar.function_words | grammar.governing | grammar.in_enquiries | grammar.subjects | grammar.copulas
        self._small = set(map(bare, small | grammar.question_words | grammar.auxiliaries))
        self._governing, self._in_enquiries = set(map(bare, grammar.governing)), set(map(bare, grammar.in_enquiries))
        self._learned: dict[str, Goals] = {}
        self.verbs |= {word for before, word in self._pairs if not before and word not in self._small}
        subjects = [subject for subject in Subjects(domain).all if subject.sentences]
        # Apart from the rest, which is made again whenever a back end's lists change.
        self._usual = cached("words", repr(subjects), lambda: UsualWords(subjects))
        self.tell_of = self._usual.tell_of

    def learn_words(self, words: Set[str], goals: Goals) -> None:
        """Words of a domain's training sentences, which carry all its goals."""
        self._learned |= {word: goals | self._learned.get(word, set()) for word in words - self._governing}

    def is_small(self, word: str) -> bool:
        return bare(word) in self._small

    def is_plain(self, word: str) -> bool:
        """Whether it names nothing by itself."""
        return self.is_small(word) or word in self._grammar.neutral or word in self._grammar.light_verbs

    def is_in_an_example(self, word: str, goals: Iterable[str]) -> bool:
        return not self.is_plain(word) and not self._words.get(stem(word), set()).isdisjoint(goals)

    def have(self, word: str, goals: Iterable[str]) -> bool:
        """Whether an example or a plain sentence of one of the goals has it."""
        return not self._words.get(stem(word), set()).union(self._usual.goals_with(word)).isdisjoint(goals)

    def usual_for(self, index: int, sentence: Sentence) -> Goals:
        """The goals whose plain sentences have the word. A small one needs a neighbour of theirs too."""
        if not self.is_small(word := sentence.words[index]):
            return self._usual.goals_with(word)
        pairs = [(before, word) for before in _as_written(index - 1, sentence)]
        pairs += [(word, after) for after in _as_written(index + 1, sentence)]
        return frozenset().union(*(self._usual.goals_with(*pair) for pair in pairs))

    def governs(self, word: str) -> bool:
        return bare(word) in self._governing

    def of(self, index: int, sentence: Sentence) -> Goals:
        """The goals in whose requests this word of the sentence has a job."""
        return self._by_examples(index, sentence) | self._learned.get(bare(sentence.words[index]), set())

    def _by_examples(self, index: int, sentence: Sentence) -> Goals:
        word, grammar = bare(sentence.words[index]), self._grammar
        if word in grammar.neutral or word in grammar.light_verbs or self._links(index, sentence):
            return self.goals
        if word in grammar.speakers and word_at(sentence.words, index + 1).endswith("n't"):
            return self.goals  # the negation is accounted for by itself
        before = sentence.span_at(index - 1)
        if (
            word.removesuffix("ed") in grammar.light_verbs
            and before
            and (sentence.means(before) or sentence.text(before) == ("it",))
        ):
            return self.goals  # "I'd like it turned down"
        goals = {goal for slot in sentence.cued.words.get(index, ()) for goal in self._takers[slot]}
        if word in grammar.of_place_or_time and (slots := self._number_slots(index, sentence)):
            # "In 2015" is no amount just because an example has "in" before one.
            goals = {goal for slot in slots & sentence.cued.words.get(index, set()) for goal in self._takers[slot]}
            return frozenset(goals if slots & self._cued else goals | self._pairs.get((word, ANY_NUMBER), set()))
        if word in self._in_enquiries:
            goals |= self.enquiries
        if word not in self._small and word not in grammar.units:
            return frozenset(goals | self._words.get(stem(word), set()))
        pairs = [(key, word) for key in self._keys(index - 1, sentence)]
        if word in grammar.prepositions | grammar.of_place_or_time:  # it has no object, so it must be able to end
            pairs = [(word, "")]
        elif word not in grammar.units:
            pairs += [(word, after) for after in self._keys(index + 1, sentence)]
        return frozenset(goals.union(*(self._pairs.get(pair, ()) for pair in pairs)))

    def _links(self, index: int, sentence: Sentence) -> bool:
        """Whether it is a preposition with an object."""
        word, grammar = sentence.words[index], self._grammar
        if word not in grammar.prepositions and (
            word not in grammar.of_place_or_time or self._number_slots(index, sentence)
        ):
            return False
        last = index + 1
        while word_at(sentence.words, last) in grammar.articles:
            last += 1
        target = sentence.span_at(last)
        if target and target.entry.filler and not sentence.means(target):
            return target.start < last and word in grammar.prepositions  # "for a bit", but not "in a bit"
        return bool(target)

    def _number_slots(self, index: int, sentence: Sentence) -> set[str]:
        """Those that a plain number after this word could fill."""
        target = sentence.span_at(index + 1)
        if not (target and target.number) or target.number.ordinal or target.entry.values:
            return set()
        return {slot for sense in sentence.senses[target.start] for slot, _ in sense.mentions}

    def _keys(self, index: int, sentence: Sentence) -> list[str]:
        """A neighbour as an example may have it: as a word, or as a slot."""
        span = sentence.span_at(index)
        return [self._key(sentence.words[index]), *(f"{{{name}}}" for name in span.classes())] if span else []

    def _key(self, word: str) -> str:
        if word.startswith("{"):
            return f"{{{self._domain.class_of(word[1:-1]) if word[1:-1] in self._domain.concepts else NUMBER}}}"
        return ANY_NUMBER if word and any(not number.ordinal for number in numbers_at((word,), 0)) else bare(word)

    def _learn(self, goals: Iterable[str], words: Iterable[str]) -> None:
        for word in words:
            self._words[stem(word)].update(goals)

    def _learn_pairs(self, goals: Goals, pairs: set[tuple[str, str]]) -> None:
        for before, after in pairs:
            self._pairs[self._key(before), self._key(after)] |= goals

    def _taking(self, slot: str) -> Goals:
        return frozenset(name for name, goal in self._domain.goals.items() if slot in goal.concepts())

    def _asked_in_questions(self) -> set[str]:
        """ "What about ..." may go on from any request, so it shows nothing."""
        grammar, found = self._grammar, set[str]()
        asking = set(map(bare, grammar.question_words)) - set(map(bare, grammar.speakers))  # "we're" is no "were"
        for (first, second), goals in self._pairs.items():
            inverted = first in grammar.auxiliaries and second in grammar.subjects
            if inverted or (first in asking and second != "about"):
                found |= goals & self._pairs.get(("", first), set())
        return found


def _as_written(index: int, sentence: Sentence) -> list[str]:
    """A word as a plain sentence may have it."""
    span = sentence.span_at(index)
    return [sentence.words[index], *([VALUE] if sentence.means(span) else [])] if span else []


def _named_by_a_noun(domain: Domain) -> set[str]:
    """Of a goal with no examples only its name is known, and "the price" is a thing to be told."""
    shown = {goal for label in domain.examples for goal in label.split("+")}
    return {name for name, goal in domain.goals.items() if name not in shown and re.match(r"the\b", goal.say[-1])}
