"""The class trigram: P(words) = P(classes | history, last prompt) x P(phrase | class, belief)."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator

import kenlm

from assistant.base.cache import cached
from assistant.base.paths import cached_file, plainly_named
from assistant.belief.network import log_sum
from assistant.domain.schema import NUMBER
from assistant.hearing import ngram
from assistant.hearing.corpus import Corpus
from assistant.hearing.word_weights import Expectation
from assistant.language.grammar import Marker
from assistant.language.numbers import NUMBER_WORDS, WORDS, Number
from assistant.language.words import UNKNOWN, Words, after, common_words, surprise
from assistant.tagging.examples import Examples
from assistant.tagging.lexicon import Lexicon, Span

_SAMPLE_WEIGHT = 0.3  # sentences drawn from one template are not independent evidence
_FRAGMENT_WEIGHT = 0.05
_ANSWER_SHARE = 0.7  # how often a question is answered, rather than passed over for a request
_BACKGROUND = 0.35  # the share of everyday words in the unigrams
_UNKNOWN_WEIGHT = 0.02  # of [unk] among them
_WAKE_COST = 1.0
_ANY_PROMPT = "{after}"
_LINKING = {Marker.AND, Marker.OR, Marker.CLAUSE, Marker.REFER, Marker.HESITATE}
_LN_10 = math.log(10)

_UNCOVERED = 6.5  # minus log P(phrase | class) of a value that is not served, lest it be heard as one that is

_LONGEST_TAIL, _MAX_ENDINGS = 6, 3
_RARE = 9.0  # the surprise of a word that everyday talk seldom ends on

# Minus log probabilities within the class of numbers.
_FIRST_WORD, _NEXT_WORD, _JOINING_WORD = 3.0, 3.2, 1.5
_SMALL_NUMBER = 10  # up to which all are about as likely


class ClassModel:
    def __init__(self, examples: Examples, lexicon: Lexicon, corpus: Corpus, order: int) -> None:
        self._domain, self._lexicon = examples.domain, lexicon
        self._phrases: dict[str, dict[Words, list[tuple[int, float]]]] = {}
        for name in class_names(examples):
            self._phrases[name] = defaultdict(list)
            for index, phrases in enumerate(examples.phrases[name].values()):
                for words, share in phrases.items():
                    self._phrases[name][words].append((index, share))
        self._endings: dict[Words, set[str]] = defaultdict(set)
        for words in (words for phrases in self._phrases.values() for words in phrases if len(words) > 1):
            self._endings[words[:-1]].add(words[-1])
        config = kenlm.Config()
        config.show_progress, config.arpa_complain = False, kenlm.ARPALoadComplain.NONE
        background = {**common_words(), UNKNOWN: _UNKNOWN_WEIGHT} | dict.fromkeys(
            NUMBER_WORDS - {*common_words()}, 1e-5
        )

        def estimate() -> str:
            return ngram.estimate(self._training(corpus, examples), background, _BACKGROUND, order)

        self.arpa = cached_file(".arpa", cached("ngrams", f"{order} {self._domain.fingerprint()}", estimate))
        with plainly_named(self.arpa) as name:
            self._model = kenlm.Model(name, config)
        self._prompts = set(corpus.answers)
        self._slots = self._domain.slots_by_class()

    def score(self, words: Words, expectation: Expectation) -> float:
        """The natural log probability of a sentence."""
        within = 0.0
        if (request := after(expectation.wake, words)) is not None:
            before = words[: len(words) - len(request) - len(expectation.wake)]
            words, within = request, -_WAKE_COST - sum(map(surprise, before))
        found = list(self._tokens(words))
        for token, span in found:
            if span:
                within += self._within_class(token[1:-1], words[span.start : span.end], span.number, expectation)
        tokens = [token for token, _ in found]
        score = self._after(_ANY_PROMPT, tokens)
        if expectation.prompt in self._prompts:
            answer = self._after(_prompt_token(expectation.prompt), tokens)
            score = log_sum([answer + math.log(_ANSWER_SHARE), score + math.log(1 - _ANSWER_SHARE)])
        return score + within

    def expectedness(self, words: Words, expectation: Expectation) -> float:
        """The log ratio of the sentence's most expected concept. A sum would reward making up more of them."""
        if not expectation.concepts:
            return 0.0
        spans = self._lexicon.spans(words)
        named = (concept for span in spans for sense in span.entry.senses for concept, _ in sense.mentions)
        valued = (slot for span in spans for name in span.entry.values for slot in self._slots[name])
        return max((expectation.concepts.get(concept, 0.0) for concept in (*named, *valued)), default=0.0)

    def has_idle_words(self, words: Words) -> bool:
        """Whether one of the words is neither a concept, nor about the conversation, nor politeness beside those."""
        spans = self._lexicon.spans(words)
        means = [bool(s.number or s.entry.senses or s.entry.values or s.entry.markers - _LINKING) for s in spans]
        return not any(means) or not all(own or span.entry.filler for own, span in zip(means, spans, strict=True))

    def ending(self, words: Words) -> float:
        """The probability that a sentence stops after these words."""
        return 10 ** self._steps(words)[-1][0]

    def surprises(self, words: Words) -> int:
        """How many of the tokens, and the end, follow words that they never followed in the examples."""
        return sum(length == 1 for _, length, _ in self._steps(words))

    def completions(self, words: Words) -> list[Words]:
        """The sentence with the word that its last phrase lacks, if it breaks off in a value. Voices trail away."""
        tails = (words[start:] for start in range(max(0, len(words) - _LONGEST_TAIL), len(words)))
        endings = next((self._endings[tail] for tail in tails if tail in self._endings), set())
        if not 0 < len(endings) <= _MAX_ENDINGS or surprise(words[-1]) < _RARE:
            return []
        last = self._lexicon.spans(words)[-1]
        return [] if last.classes() or last.entry.senses else [(*words, ending) for ending in sorted(endings)]

    def _steps(self, words: Words) -> list[tuple[float, int, bool]]:
        """For each token and the end: its log10 probability, the length of its n-gram, and whether it is unknown."""
        return list(self._model.full_scores(" ".join([_ANY_PROMPT, *(token for token, _ in self._tokens(words))])))

    def _after(self, prompt: str, tokens: list[str]) -> float:
        _, *steps = self._model.full_scores(" ".join([prompt, *tokens]))
        return _LN_10 * float(sum(score for score, _, _ in steps))

    def _tokens(self, words: Words) -> Iterator[tuple[str, Span | None]]:
        """Each word, or for the phrase of a value its class."""
        for span in self._lexicon.spans(words):
            phrase = words[span.start : span.end]
            names = [name for name in span.entry.values if phrase in self._phrases.get(name, ())]
            if names := names or sorted(span.entry.uncovered & self._phrases.keys()):
                yield f"{{{names[0]}}}", span
            elif span.number:
                yield f"{{{'ordinal' if span.number.ordinal else NUMBER}}}", span
            else:
                yield from ((word, None) for word in phrase)

    def _within_class(self, name: str, phrase: Words, number: Number | None, expectation: Expectation) -> float:
        if name in self._phrases:
            if phrase not in self._phrases[name]:
                return -_UNCOVERED
            weights = expectation.weights[name]
            return math.log(sum(weights[index] * share for index, share in self._phrases[name][phrase]))
        cost = _FIRST_WORD + sum(_JOINING_WORD if word in WORDS.joining else _NEXT_WORD for word in phrase[1:])
        asked = self._domain.concepts.get(expectation.prompt or "")
        if number and asked and asked.range and not asked.kind and asked.admits(number.value):
            cost = min(cost, _cost_in_range(number.value, *asked.range))
        return -cost

    def _training(self, corpus: Corpus, examples: Examples) -> dict[Words, float]:
        """Sentences of classes, each after a token for its prompt."""
        plain = [values for name, values in examples.phrases.items() if name not in self._phrases]
        fragments = corpus.fragments + [words for values in plain for phrases in values.values() for words in phrases]
        groups = [(_ANY_PROMPT, corpus.requests, _SAMPLE_WEIGHT), (_ANY_PROMPT, fragments, _FRAGMENT_WEIGHT)]
        groups += [(_prompt_token(prompt), answers, _SAMPLE_WEIGHT) for prompt, answers in corpus.answers.items()]
        sentences: dict[Words, float] = defaultdict(float)
        for prompt, group, weight in groups:
            for words, count in Counter(group).items():
                sentences[prompt, *(token for token, _ in self._tokens(words))] += weight * count
        return sentences


def class_names(examples: Examples) -> list[str]:
    """The lists that are classes of the model. A short list that no example uses as a slot stays plain words."""
    domain = examples.domain
    used = {
        slot for texts in domain.examples.values() for text in texts for slot in examples.templates.parse(text).slots()
    }
    wanted = {domain.class_of(slot) for slot in (*used, *domain.value_network)}
    sizes = {name: len(examples.phrases.get(name, ())) for name in map(domain.class_of, domain.slots())}
    return [name for name, size in sizes.items() if size > (0 if name in wanted else 20)]


def _cost_in_range(value: float, low: float, high: float) -> float:
    """A number is the less likely the larger it is, so that each decade of a range is as likely as the next."""
    spread = math.asinh((high + 0.5) / _SMALL_NUMBER) - math.asinh((low - 0.5) / _SMALL_NUMBER)
    return math.log(math.hypot(value, _SMALL_NUMBER) * spread * (10 if value % 1 else 1))


def _prompt_token(prompt: str) -> str:
    return f"{{after:{prompt}}}"
