"""The phrase list for a recognizer's first pass. It takes no weights, so a likelier phrase is repeated."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import islice, pairwise

from assistant.language.corpus import Corpus
from assistant.language.examples import Examples
from assistant.language.numbers import NUMBER_WORDS
from assistant.language.weights import Expectation
from assistant.language.words import UNKNOWN, Words, common_words, tokenize

Phrases = Mapping[Words, int]

_EVERYDAY_TOKENS = 4000  # spread over the common words by their frequency, on top of one each
_UNKNOWN_COUNT = 60
_ANSWER_REPEATS = 6
_WAKE_PHRASES = 1000
_MIN_BOOST, _BOOST_PER_VALUE = 400, 2  # phrases to spread over the boosted values of a class


class Spellings:
    """How to write words that the recognizer lacks: as the author's sound-alike, or as two words that it has."""

    def __init__(self, knows: Callable[[str], bool], sounds_like: Mapping[str, str], phrases: Iterable[Words]) -> None:
        self._knows = knows
        given = {word: tokenize(alike) for text, alike in sounds_like.items() for word in tokenize(text)[:1]}
        listed = list(phrases)
        pairs = {pair for words in listed for pair in pairwise(words)}
        lacking = sorted(word for word in {word for words in listed for word in words} if not knows(word))
        self._said: dict[str, Words | None] = {}
        for word in lacking:
            options = [given[word]] if word in given else [pair for pair in _halves(word) if pair not in pairs]
            self._said[word] = next((words for words in options if words and all(map(knows, words))), None)
        self._written = {said: word for word, said in self._said.items() if said}
        self._longest = max(map(len, self._written), default=0)

    def unsayable(self) -> set[str]:
        return {word for word, said in self._said.items() if said is None}

    def said(self, words: Words) -> Words | None:
        """The phrase in the recognizer's words; None if it cannot say it."""
        parts = [self._said.get(word, (word,)) for word in words]
        return tuple(word for part in parts if part for word in part) if all(parts) else None

    def written(self, heard: Words) -> Words:
        words, start = [], 0
        while start < len(heard):
            ends = range(min(len(heard), start + self._longest), start, -1)
            end = next((end for end in ends if heard[start:end] in self._written), None)
            words.append(self._written[heard[start:end]] if end else heard[start])
            start = end or start + 1
        return tuple(words)


class FirstPass:
    """A fixed list, and what each turn adds to it."""

    def __init__(self, examples: Examples, corpus: Corpus, knows: Callable[[str], bool], everyday: int) -> None:
        self._examples = examples
        values = [words for by_value in examples.phrases.values() for phrases in by_value.values() for words in phrases]
        own = [*corpus.requests, *corpus.fragments, *values, *((word,) for word in sorted(NUMBER_WORDS))]
        answers = [words for group in corpus.answers.values() for words in group]
        self.spellings = Spellings(knows, examples.domain.sounds_like, own + answers)
        self._answers = {
            prompt: self._sayable(Counter(group * _ANSWER_REPEATS)) for prompt, group in corpus.answers.items()
        }
        self._openings = [*corpus.requests[:_WAKE_PHRASES], *[()] * (_WAKE_PHRASES // 10)]
        self.fixed = self._sayable(Counter(own))
        # With only the domain's words, any speech at all would come out as a command.
        for word, share in islice(((w, p) for w, p in common_words().items() if knows(w)), everyday):
            self.fixed[word,] += 1 + int(share * _EVERYDAY_TOKENS)
        if everyday and knows(UNKNOWN):
            self.fixed[UNKNOWN,] = _UNKNOWN_COUNT

    def added(self, expectation: Expectation) -> Phrases:
        boosted = Counter[Words]()
        for name, weights in expectation.boosted.items():
            by_value = self._examples.phrases[name]
            budget = max(_MIN_BOOST, _BOOST_PER_VALUE * len(by_value))
            for value, weight in weights.items():
                boosted.update({words: round(budget * weight * share) for words, share in by_value[value].items()})
        if expectation.wake:
            boosted.update(expectation.wake + words[:1] for words in self._openings)
        return self._sayable(boosted) + self._answers.get(expectation.prompt or "", Counter())

    def _sayable(self, phrases: Phrases) -> Counter[Words]:
        sayable = Counter[Words]()
        for words, count in phrases.items():
            if count and (said := self.spellings.said(words)):
                sayable[said] += count
        return sayable


def _halves(word: str) -> list[Words]:
    """The ways to cut a word in two, the most even first. Short pieces are read as letters, and sound wrong."""
    cuts = sorted(range(3, len(word) - 2), key=lambda cut: abs(2 * cut - len(word)))
    return [(word[:cut], word[cut:]) for cut in cuts]
