"""Scores goal networks on sentences that they did not learn from."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from assistant.belief.learning import f_measure
from assistant.domain.schema import Domain
from assistant.understanding.analysis import Analyzer, GoalNetworks
from assistant.understanding.request import Request
from assistant.understanding.samples import Labelled

Item = TypeVar("Item")


@dataclass(frozen=True)
class Guess:
    sample: Labelled
    present: list[str]  # the goals above their thresholds, the likeliest first

    @property
    def is_right(self) -> bool:
        """The likeliest goal is one of the sentence's, or a sentence with none is rejected (Meng 2003)."""
        return self.present[0] in self.sample.goals if self.present else not self.sample.goals


@dataclass(frozen=True)
class GoalScore:
    sentences: int
    precision: float
    recall: float
    f_measure: float


def guess(domain: Domain, networks: GoalNetworks, samples: Sequence[Labelled]) -> list[Guess]:
    analyzer, guesses = Analyzer(domain, networks), []
    for sample in samples:
        found = analyzer.goal_probabilities(Request((), sample.mentions), sample.keywords)
        guesses.append(Guess(sample, [goal for goal, p in found.items() if p >= networks.thresholds[goal]]))
    return guesses


def folds(items: Sequence[Item], count: int) -> Iterator[tuple[list[Item], list[Item]]]:
    """Items to learn from and items to test on, so that each is tested once."""
    shuffled = random.Random(0).sample(list(items), len(items))
    for fold in range(min(count, len(items))):
        yield [item for index, item in enumerate(shuffled) if index % count != fold], shuffled[fold::count]


def cross_validate(
    domain: Domain, samples: Sequence[Labelled], learn: Callable[[Sequence[Labelled]], GoalNetworks], count: int
) -> list[Guess]:
    return [found for seen, unseen in folds(samples, count) for found in guess(domain, learn(seen), unseen)]


def accuracy(guesses: Sequence[Guess]) -> float:
    return sum(found.is_right for found in guesses) / len(guesses)


def score_goal(guesses: Sequence[Guess], goal: str) -> GoalScore:
    claimed = [found for found in guesses if goal in found.present]
    hits, actual = sum(goal in g.sample.goals for g in claimed), sum(goal in g.sample.goals for g in guesses)
    return GoalScore(actual, hits / max(1, len(claimed)), hits / max(1, actual), f_measure(hits, len(claimed), actual))
