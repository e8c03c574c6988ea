"""Learns the value network's tables from the values that occur together in requests (Raux 2010)."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations

from assistant.domain.schema import Domain, Scalar, ValueNode

_MIN_ROW = 3  # requests with a value, below which its row would be chance


def learn_value_network(domain: Domain, requests: Sequence[Mapping[str, object]]) -> dict[str, ValueNode]:
    """Priors for all slots with a list, and the forest of arcs that carry the most information."""
    classes = domain.classes()
    known = {slot: classes[domain.class_of(slot)].values for slot in domain.slots() if domain.class_of(slot) in classes}
    rows = [{s: v for s, v in row.items() if isinstance(v, Scalar) and v in known.get(s, ())} for row in requests]
    parents = {slot: node.given for slot, node in domain.value_network.items() if node.given}
    pairs = {
        (a, b): Counter((row[a], row[b]) for row in rows if a in row and b in row) for a, b in combinations(known, 2)
    }
    for parent, child in sorted(pairs, key=lambda pair: -_bits_saved(pairs[pair])):
        if _bits_saved(pairs[parent, child]) > 0 and child not in parents and _root(parent, parents) != child:
            parents[child] = parent
    network = {}
    for slot in known:
        if counts := Counter(row[slot] for row in rows if slot in row):
            table = _table(rows, parents[slot], slot) if slot in parents else {}
            stated = domain.value_network.get(slot, ValueNode())  # its rows stay where the data have none
            prior = {value: stated.prior.get(value, 1.0) + counts[value] for value in {**stated.prior, **counts}}
            network[slot] = ValueNode(prior=prior, given=parents.get(slot), table=stated.table | table)
    return network


def _root(slot: str, parents: Mapping[str, str]) -> str:
    return _root(parents[slot], parents) if slot in parents else slot


def _bits_saved(pairs: Counter[tuple[Scalar, Scalar]]) -> float:
    """The pair's mutual information over all requests, less the cost of stating the table's entries."""
    total, firsts, seconds = pairs.total(), Counter[Scalar](), Counter[Scalar]()
    for (first, second), count in pairs.items():
        firsts[first] += count
        seconds[second] += count
    shared = sum(count * math.log2(count * total / firsts[a] / seconds[b]) for (a, b), count in pairs.items())
    return shared - len(pairs) * math.log2(total + 1) / 4


def _table(rows: list[dict[str, Scalar]], parent: str, child: str) -> dict[Scalar, dict[Scalar, float]]:
    table: dict[Scalar, dict[Scalar, float]] = defaultdict(lambda: defaultdict(float))
    for row in rows:
        if parent in row and child in row:
            table[row[parent]][row[child]] += 1
    return {cause: dict(counts) for cause, counts in table.items() if sum(counts.values()) >= _MIN_ROW}
