"""How alike sentences are: by their vectors, and a little by the words and letters that they share."""

import math
from collections import defaultdict
from collections.abc import Sequence, Set

import numpy as np
from numpy.typing import NDArray

from assistant.belief.ridge import Matrix

_OF_WORDS = 0.25  # their share of the similarity, beside the vectors'
_LOCALITY = 2.5  # near examples count for more than their cosine says


class Kernel:
    """Each example is a set of features and a unit vector. With vectors of no length, only the features count."""

    def __init__(self, features: Sequence[Set[str]], vectors: NDArray[np.float32]) -> None:
        self._vectors, self._having = vectors, defaultdict(list)
        for index, own in enumerate(features):
            for feature in own:
                self._having[feature].append(index)
        self._unseen = (math.log(1 + len(features)) + 1) ** 2
        self._weights = {
            feature: (math.log((1 + len(features)) / (1 + len(own))) + 1) ** 2 for feature, own in self._having.items()
        }
        self._lengths = np.array(list(map(self._length, features)))

    def similarities(self, features: Sequence[Set[str]], vectors: NDArray[np.float32]) -> Matrix:
        """Of each sentence to each example. A rare feature counts for more."""
        rows = defaultdict(list)
        for row, own in enumerate(features):
            for feature in sorted(own & self._weights.keys()):
                rows[feature].append(row)
        by_words = np.zeros((len(features), len(self._vectors)))
        for feature, own_rows in rows.items():
            by_words[np.array(own_rows)[:, None], self._having[feature]] += self._weights[feature]
        by_words /= np.outer(list(map(self._length, features)), self._lengths)
        if not (vectors.size and self._vectors.size):
            return by_words
        return _OF_WORDS * by_words + (1 - _OF_WORDS) * np.exp(_LOCALITY * (vectors @ self._vectors.T - 1))

    def _length(self, features: Set[str]) -> float:
        return math.sqrt(math.fsum(self._weights.get(feature, self._unseen) for feature in features)) or 1.0
