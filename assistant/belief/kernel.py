"""How alike sentences are: by their vectors, and a little by the words and letters that they share."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence, Set

import numpy as np
from numpy.typing import NDArray

from assistant.belief.ridge import Matrix

_OF_WORDS = 0.25  # their share of the similarity, beside the vectors'
_LOCALITY = 2.5  # near examples count for more than their cosine says


class Kernel:
    """Each example is a set of features and a unit vector. With vectors of no length, only the features count."""

    def __init__(self, features: Sequence[Set[str]], vectors: NDArray[np.float32]) -> None:
        self._vectors, size = vectors, len(features)
        counts = Counter(feature for own in features for feature in own)
        self._rarity = {feature: math.log((1 + size) / (1 + count)) + 1 for feature, count in counts.items()}
        self._unseen = math.log(1 + size) + 1
        having = defaultdict(list)
        for index, own in enumerate(features):
            for feature, weight in self._weighed(own).items():
                having[feature].append((index, weight))
        # Two long arrays come from the cache far sooner than two for each feature.
        ends = np.cumsum([len(own) for own in having.values()]).tolist()
        self._places = {feature: (end - len(having[feature]), end) for feature, end in zip(having, ends, strict=True)}
        self._examples = np.array([index for own in having.values() for index, _ in own], np.int32)
        self._weights = np.array([weight for own in having.values() for _, weight in own], np.float32)

    def similarities(self, features: Set[str], vector: NDArray[np.float32]) -> Matrix:
        """To each example."""
        by_words = np.zeros(len(self._vectors))
        for feature, weight in self._weighed(features).items():
            if feature in self._places:
                own = slice(*self._places[feature])
                by_words[self._examples[own]] += weight * self._weights[own]
        if not vector.size:
            return by_words
        return _OF_WORDS * by_words + (1 - _OF_WORDS) * np.exp(_LOCALITY * (self._vectors @ vector - 1))

    def _weighed(self, features: Set[str]) -> dict[str, float]:
        weights = {feature: self._rarity.get(feature, self._unseen) for feature in sorted(features)}
        length = math.hypot(*weights.values())
        return {feature: weight / length for feature, weight in weights.items()}
