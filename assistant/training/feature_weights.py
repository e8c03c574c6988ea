"""Learns how much each feature should count, as a log-linear model over the candidate states of each turn."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from assistant.understanding.features import FIXED, Feature, Score

Rivals = Sequence[tuple[Score, bool]]  # a turn's candidates, and whether each is right

_LEARNED = [feature for feature in Feature if feature not in FIXED]
_PRIOR = 10.0  # the precision of each factor around 1, so that a few dialogues move little
_STEPS, _RATE = 300, 0.02


def learn_factors(turns: Iterable[Rivals]) -> Mapping[Feature, float]:
    """Factors for the weights that make the right candidates likeliest. None is negative, so a cost stays a cost."""
    telling = [turn for turn in turns if len({is_right for _, is_right in turn}) > 1]
    if not telling:
        return {}
    scores = [score for turn in telling for score, _ in turn]
    right = np.array([is_right for turn in telling for _, is_right in turn])
    turn_of = np.repeat(np.arange(len(telling)), [len(turn) for turn in telling])
    totals = np.array([score.total for score in scores])
    parts = np.array([[own.get(feature, 0.0) for feature in _LEARNED] for own in map(Score.parts, scores)])
    change, squares = np.zeros(len(_LEARNED)), np.zeros(len(_LEARNED))
    for step in range(_STEPS):  # RMSprop, since common and rare features need steps of very different sizes
        odds = np.exp(totals + parts @ change) + np.finfo(float).tiny
        among_right = odds * right / np.bincount(turn_of, odds * right)[turn_of]
        gradient = (among_right - odds / np.bincount(turn_of, odds)[turn_of]) @ parts - _PRIOR * change
        squares = 0.9 * squares + 0.1 * gradient**2
        change = np.maximum(-1.0, change + _RATE * (1 - step / _STEPS) * gradient / np.sqrt(squares + 1e-9))
    rounded = zip(_LEARNED, (1 + change).round(2).tolist(), strict=True)
    return {feature: factor for feature, factor in rounded if factor != 1}
