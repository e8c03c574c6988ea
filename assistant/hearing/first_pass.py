"""The phrase list for a recognizer's first pass. It takes no weights, so a likelier phrase is repeated."""

from collections import Counter
from collections.abc import Callable
from itertools import islice

from assistant.domain.schema import Scalar
from assistant.hearing.corpus import Corpus
from assistant.hearing.recognizer import Phrases
from assistant.hearing.spellings import Spellings
from assistant.hearing.word_weights import Expectation
from assistant.language.numbers import NUMBER_WORDS
from assistant.language.words import UNKNOWN, Words, common_words
from assistant.tagging.examples import Examples

_EVERYDAY_TOKENS = 4000  # spread over the common words by their frequency, on top of one each
_UNKNOWN_COUNT = 60
_ANSWER_REPEATS = 6
_WAKE_PHRASES = 1000
_MIN_BOOST, _BOOST_PER_VALUE = 400, 2  # phrases to spread over the boosted values of a class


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

    def unsayable(self) -> dict[str, list[Scalar]]:
        """By class, the values that have no phrase which the recognizer can say."""
        classes = self._examples.phrases.items()
        found = {
            name: [v for v, phrases in values.items() if not any(map(self.spellings.said, phrases))]
            for name, values in classes
        }
        return {name: values for name, values in found.items() if values}

    def _sayable(self, phrases: Phrases) -> Counter[Words]:
        sayable = Counter[Words]()
        for words, count in phrases.items():
            sayable.update(dict.fromkeys(self.spellings.said(words), count))
        return +sayable
