"""Learns each goal's networks from a corpus of labelled sentences."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from assistant.belief import learning
from assistant.belief.learning import Sample
from assistant.belief.network import GOAL, Network, Node, sigmoid
from assistant.domain.schema import Domain
from assistant.understanding.analysis import GoalNetworks
from assistant.understanding.goal_networks import fit_node, goal_rows, request_networks, stated_nodes
from assistant.understanding.samples import Labelled


@dataclass(frozen=True)
class Recipe:
    """How networks are learned from a corpus. The defaults did best in cross-validation on ATIS."""

    count: int = 30  # concepts for each goal
    share: float = 1.0  # of the total information
    measure: Literal["gain", "mutual"] = "gain"
    arcs: bool = True  # learn arcs between concepts
    keywords: bool = True
    strength: float = 1.0  # how many sentences a stated belief is worth
    tune_thresholds: bool = True


def from_corpus(domain: Domain, samples: Sequence[Labelled], recipe: Recipe) -> GoalNetworks:
    """Concepts, arcs, priors and thresholds from sentences that are a fair sample of what users say."""
    if not recipe.keywords:
        samples = [replace(sample, keywords=frozenset()) for sample in samples]
    forward, thresholds = {}, dict.fromkeys(domain.goals, domain.thresholds.goal)
    for goal in domain.goals:
        forward[goal] = _learn(domain, goal, goal_rows(samples, goal), recipe)
    if recipe.tune_thresholds:
        thresholds = _thresholds(forward, samples)
    return GoalNetworks(forward, request_networks(domain, samples, recipe.strength), thresholds, frozenset(forward))


def _thresholds(networks: dict[str, Network], samples: Sequence[Labelled]) -> dict[str, float]:
    """By F-measure. A wrong goal that a right one outranks does no harm, so it is no false alarm."""
    scored: dict[str, list[tuple[float, bool]]] = {goal: [] for goal in networks}
    for sample in samples:
        nodes = sample.nodes
        odds = {goal: network.goal_log_odds(nodes) for goal, network in networks.items()}
        right = max((odds[goal] for goal in sample.goals), default=-math.inf)
        for goal in networks:
            if goal in sample.goals or odds[goal] > right:
                scored[goal].append((sigmoid(odds[goal]), goal in sample.goals))
    return {goal: learning.best_threshold(found) for goal, found in scored.items()}


def _learn(domain: Domain, goal: str, rows: list[Sample], recipe: Recipe) -> Network:
    stated = {node.name: node for node in stated_nodes(domain, goal, of_utterances=True)}
    measure = learning.information_gain if recipe.measure == "gain" else learning.mutual_information
    ranked = {
        name: score
        for name, score in learning.rank_concepts(rows, measure).items()
        if "=" not in name or name in stated
    }
    chosen = learning.select(ranked, recipe.count, recipe.share)
    fixed = [name for name, belief in domain.goals[goal].beliefs.items() if {"must", "never"} & set(belief.values())]
    parents = {name: list(stated[name].parents[1:]) if name in stated else [] for name in (*chosen, *fixed)}
    while lacking := {parent for names in parents.values() for parent in names} - parents.keys():
        parents |= {name: list(stated[name].parents[1:]) for name in sorted(lacking)}
    if recipe.arcs:
        parents = learning.learn_arcs(parents, rows)
    seen = Counter(name for row in rows for name in row)
    counts = learning.Counts(rows)
    nodes = [learning.fit(Node(GOAL, (), (0.5,)), counts, recipe.strength)]
    for name, arcs in parents.items():
        overall = (seen[name] + 0.5) / (len(rows) + 1)
        prior = stated.get(name) or Node(name, (GOAL,), (overall, overall))
        nodes.append(fit_node(domain, goal, learning.with_parents(prior, arcs), counts, recipe.strength))
    return Network(nodes)
