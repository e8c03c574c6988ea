"""A network over the values of concepts, which says what is likely to be said next (Raux 2010)."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]
Evidence = Mapping[str, Mapping[Hashable, float]]

FLOOR = 0.1  # the share of each row that goes to all values, so that none is ever out of reach


class ValueNetwork:
    """A forest of many-valued nodes. Tables are sparse, so inference costs no more than their entries."""

    def __init__(self) -> None:
        self.values: dict[str, dict[Hashable, int]] = {}
        self._priors: dict[str, Vector] = {}
        self._arcs: dict[str, _Arc] = {}

    def add_node(self, name: str, values: Sequence[Hashable], weights: Mapping[Any, float]) -> None:
        """A value that has no weight counts as 1."""
        self.values[name] = {value: index for index, value in enumerate(values)}
        prior = np.array([weights.get(value, 1.0) for value in values], dtype=float)
        self._priors[name] = prior / prior.sum()

    def add_arc(self, parent: str, child: str, table: Mapping[Any, Mapping[Any, float]]) -> None:
        rows, columns = self.values[parent], self.values[child]
        entries = [
            (rows[cause], columns[value], weight)
            for cause, weights in table.items()
            for value, weight in weights.items()
            if cause in rows and value in columns
        ]
        self._arcs[child] = _Arc(parent, len(rows), self._priors[child], entries)

    def marginal(self, name: str, evidence: Evidence) -> Vector:
        """P(value | the evidence on the other nodes), in the order in which the values were given.

        Evidence is a share of belief for some of a node's values; the rest of the belief tells nothing. A node's
        own evidence is left out, since boosting a misheard value would have it misheard again.
        """
        others = {node: shares for node, shares in evidence.items() if node != name}
        belief = self._from_above(name, others) * self._from_below(name, others)
        return np.asarray(belief / belief.sum())

    def _from_above(self, name: str, evidence: Evidence) -> Vector:
        if not (arc := self._arcs.get(name)):
            return self._priors[name]
        return arc.down(self._from_above(arc.parent, evidence) * self._from_below(arc.parent, evidence, name))

    def _from_below(self, name: str, evidence: Evidence, but: str | None = None) -> Vector:
        likelihood = self._likelihood(name, evidence.get(name, {}))
        for child, arc in self._arcs.items():
            if arc.parent == name and child != but:
                likelihood = likelihood * arc.up(self._from_below(child, evidence))
        return likelihood

    def _likelihood(self, name: str, shares: Mapping[Hashable, float]) -> Vector:
        """Soft evidence, scaled so that by itself it moves the node's marginal to the given shares."""
        index = self.values[name]
        known = {index[value]: share for value, share in shares.items() if value in index}
        likelihood = np.full(len(index), max(0.0, 1 - sum(known.values())))
        if known:
            positions = list(known)
            likelihood[positions] += np.array(list(known.values())) / self._from_above(name, {})[positions]
        return likelihood


class _Arc:
    """P(child | parent): the listed entries of a row, and the floor spread by the child's prior."""

    def __init__(self, parent: str, size: int, prior: Vector, entries: list[tuple[int, int, float]]) -> None:
        self.parent, self._prior = parent, prior
        table = np.array(entries, dtype=float).reshape(-1, 3)
        self._rows, self._columns = table[:, 0].astype(int), table[:, 1].astype(int)
        totals = np.bincount(self._rows, table[:, 2], size)
        self._shares = (1 - FLOOR) * table[:, 2] / totals[self._rows]
        self._floors = np.where(totals > 0, FLOOR, 1.0)

    def down(self, parent: Vector) -> Vector:
        listed = np.bincount(self._columns, self._shares * parent[self._rows], len(self._prior))
        return np.asarray(listed + float(parent @ self._floors) * self._prior)

    def up(self, child: Vector) -> Vector:
        listed = np.bincount(self._rows, self._shares * child[self._columns], len(self._floors))
        return np.asarray(listed + float(child @ self._prior) * self._floors)
