"""A Bayesian network of binary variables, with exact inference of its goal."""

import math
from collections import defaultdict
from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import cached_property

GOAL = "goal"  # the root of a goal's network; every other node is a concept


@dataclass(frozen=True)
class Node:
    """A variable. Its table holds P(present), one row per setting of the parents, counting up in binary."""

    name: str
    parents: tuple[str, ...]
    table: tuple[float, ...]

    def row(self, present: Set[str]) -> int:
        index = 0
        for parent in self.parents:
            index = 2 * index + (parent in present)
        return index

    def expect(self, present: Set[str]) -> float:
        """P(this node is present), when just those parents are present that are in the set."""
        return self.table[self.row(present)]

    def log_likelihood(self, present: Set[str]) -> float:
        probability = self.expect(present)
        return math.log(probability if self.name in present else 1 - probability)

    def settings(self) -> list[frozenset[str]]:
        """The present parents of each row."""
        settings = [frozenset[str]()]
        for parent in reversed(self.parents):
            settings += [setting | {parent} for setting in settings]
        return settings


class Network:
    def __init__(self, nodes: Iterable[Node]) -> None:
        self.nodes = {node.name: node for node in nodes}

    def goal_log_odds(self, present: Set[str]) -> float:
        """Forward inference with every concept observed. Only the tables that a present concept touches are read."""
        touched = {name for concept in present for name in self._families.get(concept, ())}
        with_goal = {GOAL, *present}
        return self._empty_total + math.fsum(
            self.nodes[name].log_likelihood(with_goal) - self.nodes[name].log_likelihood(present) - self._empty[name]
            for name in touched
        )

    @cached_property
    def _empty(self) -> dict[str, float]:
        """What each table adds to the goal's log odds when no concept is present."""
        return {name: node.log_likelihood({GOAL}) - node.log_likelihood(set()) for name, node in self.nodes.items()}

    @cached_property
    def _empty_total(self) -> float:
        return math.fsum(self._empty.values())

    @cached_property
    def _families(self) -> dict[str, list[str]]:
        families = defaultdict(list)
        for node in self.nodes.values():
            for member in (node.name, *node.parents):
                families[member].append(node.name)
        return families


def sigmoid(log_odds: float) -> float:
    return math.exp(log_sigmoid(log_odds))


def log_sigmoid(log_odds: float) -> float:
    return min(log_odds, 0.0) - math.log1p(math.exp(-abs(log_odds)))


def log_sum(scores: Iterable[float]) -> float:
    """The log of the sum of the probabilities whose logs are given."""
    listed = list(scores)
    best = max(listed)
    return best + math.log(sum(math.exp(score - best) for score in listed))
