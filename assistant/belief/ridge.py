"""Tells labels apart from examples of each, by kernel ridge regression, and measures how far to trust that."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float64]
Indexes = NDArray[np.int64]

_RIDGE, _JITTER = 0.1, 1e-6
_FOLDS = 5
_WRONG, _STRAYS = 0.045, 0.13  # the shares of accepted examples, and of examples of unseen labels, that may be mistaken
_LEAST_SURE, _LEAST_USUAL = 0.45, 0.35  # a handful of examples cannot show that less is enough


@dataclass(frozen=True)
class Ridge:
    weights: Matrix  # by landmark and label
    sure: float  # the confidence from which cross-validation found its answers right
    usual: float  # the median score of an example's own label, had it not been learned from

    def scores(self, similarities: Matrix) -> Matrix:
        """By label, from a sentence's similarity to each landmark. About 1 for the right label, and 0 for others."""
        return similarities @ self.weights


def confidence(scores: Matrix) -> Matrix:
    """The best score, and its lead over the next."""
    ranked = np.sort(np.concatenate([scores, np.zeros((*scores.shape[:-1], 1))], axis=-1), axis=-1)
    return np.asarray(2 * ranked[..., -1] - ranked[..., -2])


def fit(kernel: Matrix, labels: Indexes) -> Ridge:
    """`kernel` has each example's similarity to the first few, the landmarks. That keeps thousands of them cheap."""
    targets, count = np.eye(labels.max() + 1)[labels], kernel.shape[1]
    landmarks = kernel[:count]
    inverse = np.linalg.inv(kernel.T @ kernel + _RIDGE * landmarks + _JITTER * np.eye(count))
    weights = inverse @ (kernel.T @ targets)
    leverage = ((landmarks @ inverse) * landmarks).sum(axis=1, keepdims=True)
    own, labels = targets[:count], labels[:count]
    left_out = own - (own - landmarks @ weights) / (1 - leverage)  # each one's scores, had it not been learned from
    order = np.argsort(-confidence(left_out))
    mistaken = np.cumsum(left_out.argmax(axis=1)[order] != labels[order]) / np.arange(1, count + 1)
    good = np.flatnonzero(mistaken <= _WRONG)
    precise = confidence(left_out)[order[good[-1]]] if good.size else np.inf
    sure = max(_LEAST_SURE, float(precise), _against_strays(landmarks, own, labels))
    return Ridge(weights, sure, max(_LEAST_USUAL, float(np.median(left_out[own == 1]))))


def _against_strays(kernel: Matrix, targets: Matrix, labels: Indexes) -> float:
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
