"""Likeness to a goal's examples, as evidence for the goals that have nothing else."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low

import numpy as np

from assistant.belief import ridge
from assistant.domain.deriving import is_known_by_examples
from assistant.domain.schema import OUT_OF_DOMAIN
from assistant.language.grammar import POSSIBLE_REPAIRS, Marker
from assistant.language.words import Words, tokenize
from assistant.tagging.examples import Examples
from assistant.tagging.sentence import Sentence, stem
from assistant.tagging.tagger import Tagger
from assistant.tagging.terms import Utterance
from assistant.understanding.analysis import Analyzer
from assistant.understanding.as_written import SURE, request_sense, whole_requests
from assistant.understanding.blind_spots import BlindSpots
from assistant.understanding.encoder import Encoder
from assistant.understanding.request import Request
from assistant.understanding.samples import mentions_in

_SAMPLES, _MAX_EXAMPLES = 4, 2500  # of a template, and in all
_OF_WORDS = 0.15  # their share of the similarity, beside the encoder's
_UNLIKE, _STEEPNESS = 0.1, 40.0  # the lead at which a sentence is as likely to be about something else
_LOCALITY = 2.0  # near examples count for more than their cosine says
_GRAM = 4  # letters


class Likeness:
    def __init__(self, tagger: Tagger, analyzer: Analyzer, encoder: Encoder | None) -> None:
        self._analyzer, self._domain, self._encoder = analyzer, analyzer.domain, encoder
        examples = Examples(self._domain, free_words=False)  # random words would make a goal like any sentence
        drawn = list(dict.fromkeys((label, tokenize(text)) for label, text in examples.sentences(_SAMPLES)))
        drawn = drawn[:: math.ceil(len(drawn) / _MAX_EXAMPLES)]
        goals = (name for name in self._domain.goals if is_known_by_examples(self._domain, name))
        drawn += [(name, tokenize(re.sub(r"\[.*?\]|\{.*?\}", "", self._domain.goals[name].say[-1]))) for name in goals]
        self._labels = list(dict.fromkeys(label for label, _ in drawn))
        sentences = [words for _, words in drawn]
        counts = Counter(feature for words in sentences for feature in _features(words))
        self._rarity = {feature: math.log((1 + len(drawn)) / (1 + count)) + 1 for feature, count in counts.items()}
        self._unseen, self._size = math.log(1 + len(drawn)) + 1, len(drawn)
        having: dict[str, dict[int, float]] = defaultdict(dict)
        for index, words in enumerate(sentences):
            for feature, weight in self._weighed(words).items():
                having[feature][index] = weight
        self._having = {f: (np.array(list(own)), np.array(list(own.values()))) for f, own in having.items()}
        self._vectors = self._encoded(sentences)
        kernel = np.array([self._similarities(*pair) for pair in zip(sentences, self._vectors, strict=True)])
        self._ridge = ridge.fit(kernel, np.array([self._labels.index(label) for label, _ in drawn]))
        self._blind_spots = BlindSpots(tagger, drawn)

    def read(self, sentence: Sentence, spotted: Utterance) -> Utterance | None:
        """None if the sentence is most like a goal that has beliefs of its own. Values come only from spotting."""
        words = sentence.words
        scores = self._ridge.scores(self._similarities(words, self._encoded([words])[0]))
        lead = float(scores.max()) - (max(0.0, median_low(scores.tolist())) if len(scores) > 1 else 0.0)
        if cued := self._takers_of_free_words(spotted):
            scores, lead = np.where(cued, scores, -1.0), 1.0  # the words may be like any goal's, and the cue decides
        label = self._labels[int(scores.argmax())]
        goals = tuple(label.split("+"))
        if label == OUT_OF_DOMAIN or not all(is_known_by_examples(self._domain, goal) for goal in goals):
            return None
        mentions = mentions_in(spotted, self._domain, frozenset(goals))
        sense = request_sense(goals, mentions, self._analyzer)
        # With values, a word beside one may be a part of its name, and a second value may be a second request.
        has_loose_values = any(item.names for clause in spotted.clauses for item in clause.loose)
        has_loose_values = has_loose_values or not set(mentions) <= set(sense.mentions) or bool(spotted.denied)
        unsure = ridge.confidence(scores) < self._ridge.sure or has_loose_values
        unsure = unsure or any(Marker.AND in clause.markers for clause in spotted.clauses[1:])  # perhaps two requests
        unsure = unsure or self._blind_spots.has_any(sentence, label, bool(mentions))
        markers = spotted.clauses[0].markers & POSSIBLE_REPAIRS
        odds = min(SURE, _STEEPNESS * (lead - _UNLIKE)) - SURE / 2
        return whole_requests([[sense]], sentence, markers, odds, bool(unsure))

    def _takers_of_free_words(self, spotted: Utterance) -> list[bool]:
        """For each label, whether it takes the slots that a cue has filled with free words. Empty without such."""
        mentions = mentions_in(spotted, self._domain, frozenset())
        free = [slot for slot, value in mentions if self._analyzer.has_free_words([Request.of((), {slot: value})])]
        goals = (self._domain.goals.get(label) for label in self._labels)
        takes = [bool(free and goal and all(map(goal.takes, free))) for goal in goals]
        return takes if any(takes) else []

    def _encoded(self, sentences: Sequence[Words]) -> ridge.Matrix:
        if not self._encoder:
            return np.zeros((len(sentences), 0))
        return self._encoder.encode([" ".join(words) for words in sentences]).astype(np.float64)

    def _similarities(self, words: Words, vector: ridge.Matrix) -> ridge.Matrix:
        """To each example."""
        by_words = np.zeros(self._size)
        for feature, weight in self._weighed(words).items():
            if feature in self._having:
                indexes, weights = self._having[feature]
                by_words[indexes] += weight * weights
        if not self._encoder:
            return by_words
        return _OF_WORDS * by_words + (1 - _OF_WORDS) * np.exp(_LOCALITY * (self._vectors @ vector - 1))

    def _weighed(self, words: Words) -> dict[str, float]:
        weights = {feature: self._rarity.get(feature, self._unseen) for feature in _features(words)}
        length = math.hypot(*weights.values())
        return {feature: weight / length for feature, weight in weights.items()}


def _features(words: Words) -> set[str]:
    """Stems, pairs of them, and runs of letters, which join "bright" to "brightness"."""
    stems, padded = [stem(word) for word in words], [f"<{word}>" for word in words]
    grams = (word[start : start + _GRAM] for word in padded for start in range(len(word) - _GRAM + 1))
    return {*(f"={word}" for word in stems), *map(" ".join, pairwise(stems)), *grams}
