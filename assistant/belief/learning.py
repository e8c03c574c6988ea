"""Learning a goal's network from samples: its concepts, arcs, tables and threshold (Meng 1999, 2003)."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from assistant.belief.network import GOAL, Node

Sample = frozenset[str]  # the present concepts of one request, and GOAL if it has the goal
Measure = Callable[[int, int, int, int], float]
_MOST_LEARNED_PARENTS = 2


def mutual_information(both: int, concept: int, goal: int, total: int) -> float:
    """Meng's measure of co-occurrence, from counts: it sees only where concept and goal are both present."""
    return both / total * math.log2(both * total / (concept * goal)) if both else 0.0


def information_gain(both: int, concept: int, goal: int, total: int) -> float:
    """The same sum over all four cells, so that the absence of a concept counts too."""
    return (
        mutual_information(both, concept, goal, total)
        + mutual_information(concept - both, concept, total - goal, total)
        + mutual_information(goal - both, total - concept, goal, total)
        + mutual_information(total - concept - goal + both, total - concept, total - goal, total)
    )


def rank_concepts(samples: Sequence[Sample], measure: Measure = information_gain) -> dict[str, float]:
    """The concepts that say something about the goal, the most informative first."""
    seen = Counter(concept for sample in samples for concept in sample)
    with_goal = Counter(concept for sample in samples if GOAL in sample for concept in sample)
    scores = {c: measure(with_goal[c], seen[c], seen[GOAL], len(samples)) for c in sorted(seen) if c != GOAL}
    return {concept: scores[concept] for concept in sorted(scores, key=lambda c: -scores[c]) if scores[concept] > 1e-12}


def select(ranked: Mapping[str, float], count: int | None = None, share: float = 1.0) -> list[str]:
    """The top concepts: at most `count` (Meng), and no more than hold `share` of the total (Fernández)."""
    chosen, needed = list[str](), share * sum(ranked.values())
    for concept, score in ranked.items():
        if len(chosen) == count or needed <= 0:
            break
        chosen.append(concept)
        needed -= score
    return chosen


class Counts:
    """Which samples have each variable, as the bits of a number, so that counting takes one step."""

    def __init__(self, samples: Sequence[Sample]) -> None:
        self.all = (1 << len(samples)) - 1
        self._having: dict[str, int] = defaultdict(int)
        for index, sample in enumerate(samples):
            for name in sample:
                self._having[name] |= 1 << index

    def having(self, name: str) -> int:
        return self._having.get(name, 0)


def fit(prior: Node, counts: Counts, strength: float, fixed: Sequence[int] = ()) -> Node:
    """Update a table by counting. Each prior row is worth `strength` samples; the fixed rows stay as they are."""
    rows = [counts.all]
    for having in map(counts.having, prior.parents):
        rows = [part for row in rows for part in (row & ~having, row & having)]
    total = [row.bit_count() for row in rows]
    present = [(row & counts.having(prior.name)).bit_count() for row in rows]
    table = tuple(
        belief if row in fixed else (strength * belief + present[row]) / (strength + total[row])
        for row, belief in enumerate(prior.table)
    )
    return replace(prior, table=table)


def with_parents(node: Node, parents: Sequence[str]) -> Node:
    """The same beliefs, in a table that has room for more parents."""
    wider = Node(node.name, tuple(dict.fromkeys((*node.parents, *parents))), ())
    return replace(wider, table=tuple(node.expect(setting) for setting in wider.settings()))


def learn_arcs(given: Mapping[str, Sequence[str]], samples: Sequence[Sample]) -> dict[str, list[str]]:
    """Add to the given parents of each concept whichever arc shortens the description most, while one does.

    The goal is a parent of every concept, and is neither listed nor counted.
    """
    parents = {concept: list(arcs) for concept, arcs in given.items()}
    distinct = Counter(sample & {GOAL, *given} for sample in samples)
    weights = np.array(list(distinct.values()), dtype=float)
    columns = {name: np.array([name in sample for sample in distinct], dtype=np.int64) for name in (GOAL, *given)}

    def savings(child: str) -> dict[str, float]:
        if len(parents[child]) >= _MOST_LEARNED_PARENTS:
            return {}
        family = [GOAL, *parents[child]]
        now = _description_length(child, family, columns, weights)
        others = [name for name in given if name != child and name not in family]
        return {name: now - _description_length(child, [*family, name], columns, weights) for name in others}

    saved = {child: savings(child) for child in given}
    while arcs := [(bits, parent, child) for child in saved for parent, bits in saved[child].items() if bits > 0]:
        _, parent, child = max(arcs)
        if _descends(parent, child, parents):
            del saved[child][parent]
        else:
            parents[child].append(parent)
            saved[child] = savings(child)
    return parents


def _descends(name: str, ancestor: str, parents: Mapping[str, Sequence[str]]) -> bool:
    seen, waiting = set[str](), {name}
    while waiting:
        seen |= waiting
        waiting = {parent for child in waiting for parent in parents[child]} - seen
    return ancestor in seen


def _description_length(
    child: str, parents: Sequence[str], columns: Mapping[str, NDArray[np.int64]], weights: NDArray[np.float64]
) -> float:
    """Bits to name the parents and state the table, plus bits to state the child's column with that table."""
    cells = columns[child] + sum(columns[parent] << (place + 1) for place, parent in enumerate(parents))
    counts = np.bincount(cells, weights, minlength=2 << len(parents)).reshape(-1, 2)
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    data = -float((counts * np.log2(np.where(counts > 0, shares, 1))).sum())
    return data + len(parents) * math.log2(len(columns)) + len(counts) * math.log2(weights.sum()) / 2


def f_measure(hits: int, claimed: int, actual: int) -> float:
    return 2 * hits / (claimed + actual) if hits else 0.0


def best_threshold(scored: Sequence[tuple[float, bool]]) -> float:
    """The threshold on the probabilities that gives the best F-measure; of equals, the nearest to one half."""
    actual = sum(truth for _, truth in scored)

    def quality(threshold: float) -> tuple[float, float]:
        claimed = [truth for probability, truth in scored if probability >= threshold]
        return f_measure(sum(claimed), len(claimed), actual), -abs(threshold - 0.5)

    return max((0.001, 0.01, 0.05, *(tenths / 10 for tenths in range(1, 10))), key=quality)
