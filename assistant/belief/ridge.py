"""Tells labels apart from a few examples of each, by kernel ridge regression, and measures how far to trust that."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float64]

_RIDGE = 0.1
_FOLDS = 5
_WRONG, _STRAYS = 0.045, 0.22  # the shares of accepted examples, and of examples of unseen labels, that may be mistaken
_LEAST_SURE = 0.45  # a handful of examples cannot show that less is enough


@dataclass(frozen=True)
class Ridge:
    weights: Matrix  # by example and label
    sure: float  # the confidence from which cross-validation found its answers right

    def scores(self, similarities: Matrix) -> Matrix:
        """By label, from a sentence's similarity to each example. About 1 for the right label, and 0 for others."""
        return similarities @ self.weights


def confidence(scores: Matrix) -> Matrix:
    """The best score, and its lead over the next."""
    ranked = np.sort(np.concatenate([scores, np.zeros((*scores.shape[:-1], 1))], axis=-1), axis=-1)
    return np.asarray(2 * ranked[..., -1] - ranked[..., -2])


def fit(kernel: Matrix, labels: NDArray[np.int64]) -> Ridge:
    targets = np.eye(labels.max() + 1)[labels]
    inverse = np.linalg.inv(kernel + _RIDGE * np.eye(len(labels)))
    weights = inverse @ targets
    left_out = targets - weights / np.diag(inverse)[:, None]  # each example's scores, had it not been learned from
    order = np.argsort(-confidence(left_out))
    mistaken = np.cumsum(left_out.argmax(axis=1)[order] != labels[order]) / np.arange(1, len(order) + 1)
    good = np.flatnonzero(mistaken <= _WRONG)
    precise = confidence(left_out)[order[good[-1]]] if good.size else np.inf
    return Ridge(weights, max(_LEAST_SURE, float(precise), _against_strays(kernel, targets, labels)))


def _against_strays(kernel: Matrix, targets: Matrix, labels: NDArray[np.int64]) -> float:
    """The confidence that examples seldom reach when their own label is left out, as other subjects are.

    It is a hard test, since the nearest of the remaining labels is often a sibling.
    """
    found = []
    for fold in range(_FOLDS):
        held = labels % _FOLDS == fold
        if held.any() and len(set(labels[~held])) > 1:
            own = kernel[np.ix_(~held, ~held)] + _RIDGE * np.eye((~held).sum())
            found.append(confidence(kernel[np.ix_(held, ~held)] @ np.linalg.solve(own, targets[~held])))
    return float(np.quantile(np.concatenate(found), 1 - _STRAYS)) if found else 0.0
