"""Builds each goal's networks from its stated degrees of belief and from labelled sentences."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from assistant.belief import learning
from assistant.belief.learning import Sample
from assistant.belief.network import GOAL, Network, Node, sigmoid
from assistant.dialog.analysis import GoalNetworks
from assistant.domain.schema import OTHERWISE, Degree, Domain, concept_of, degree_given
from assistant.language.lexicon import engine_grammar
from assistant.language.tagger import KEYWORD
from assistant.training.samples import Labelled

# Within the ranges of Meng 2003, table XVI.
DEGREES: dict[Degree, float] = {"must": 0.97, "often": 0.75, "may": 0.5, "seldom": 0.25, "never": 0.02}

_LEFT_OUT = 0.3  # how often an utterance leaves out a value that its request must have
_BAREST, _MAX_PRIOR = 1.5, 20.0  # log odds
_OUT_OF_DOMAIN = 0.3  # the share of out-of-domain talk in all that is not a given goal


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


def from_examples(domain: Domain, samples: Sequence[Labelled], strength: float = 90.0) -> GoalNetworks:
    """Stated beliefs, adjusted by the author's examples. How many examples a goal has says nothing of its prior."""
    forward = {}
    for goal in domain.goals:
        rows = _rows(samples, goal)
        nodes = [_fit(domain, goal, node, rows, strength) for node in _stated(domain, goal, of_utterances=True)]
        keywords = [Node(name, (GOAL,), (0.01, 0.1)) for name in _telling_words(samples, goal)]
        nodes += [learning.fit(node, rows, strength) for node in keywords]
        forward[goal] = Network([Node(GOAL, (), (_prior(domain, goal, nodes),)), *nodes])
    thresholds = dict.fromkeys(domain.goals, domain.thresholds.goal)
    return GoalNetworks(forward, _of_requests(domain, samples, strength), thresholds)


def from_corpus(domain: Domain, samples: Sequence[Labelled], recipe: Recipe) -> GoalNetworks:
    """Concepts, arcs, priors and thresholds from sentences that are a fair sample of what users say."""
    if not recipe.keywords:
        samples = [replace(sample, keywords=frozenset()) for sample in samples]
    forward, thresholds = {}, dict.fromkeys(domain.goals, domain.thresholds.goal)
    for goal in domain.goals:
        forward[goal] = _learn(domain, goal, _rows(samples, goal), recipe)
    if recipe.tune_thresholds:
        thresholds = _thresholds(forward, samples)
    return GoalNetworks(forward, _of_requests(domain, samples, recipe.strength), thresholds)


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


def _prior(domain: Domain, goal: str, nodes: list[Node]) -> float:
    """One half, or more where the absence of many optional concepts would outvote the barest request."""
    beliefs, network = domain.goals[goal].beliefs, Network([Node(GOAL, (), (0.5,)), *nodes])
    musts = {name for name, belief in beliefs.items() if belief[OTHERWISE] == "must"}
    musts |= {concept_of(name) for name in musts}
    barest = network.goal_log_odds(musts) if musts else max(network.goal_log_odds({node.name}) for node in nodes)
    return sigmoid(min(_MAX_PRIOR, max(0.0, _BAREST - barest)))


def _learn(domain: Domain, goal: str, rows: list[Sample], recipe: Recipe) -> Network:
    stated = {node.name: node for node in _stated(domain, goal, of_utterances=True)}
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
    nodes = [learning.fit(Node(GOAL, (), (0.5,)), rows, recipe.strength)]
    for name, arcs in parents.items():
        overall = (seen[name] + 0.5) / (len(rows) + 1)
        prior = stated.get(name) or Node(name, (GOAL,), (overall, overall))
        nodes.append(_fit(domain, goal, learning.with_parents(prior, arcs), rows, recipe.strength))
    return Network(nodes)


def _of_requests(domain: Domain, samples: Sequence[Labelled], strength: float) -> dict[str, Network]:
    """Learned from completed requests only, or elliptical examples would make every concept optional."""
    networks = {}
    for goal in domain.goals:
        nodes = _stated(domain, goal, of_utterances=False)
        rows = [row for row in _rows(samples, goal) if GOAL not in row or _is_complete(domain, goal, row)]
        networks[goal] = Network([Node(GOAL, (), (0.5,)), *(_fit(domain, goal, n, rows, strength) for n in nodes)])
    return networks


def _rows(samples: Sequence[Labelled], goal: str) -> list[Sample]:
    return [sample.nodes | {GOAL} if goal in sample.goals else sample.nodes for sample in samples]


def _is_complete(domain: Domain, goal: str, row: Sample) -> bool:
    return all(
        node in row or degree_given(belief, row) != "must" for node, belief in domain.goals[goal].beliefs.items()
    )


def _stated(domain: Domain, goal: str, of_utterances: bool) -> list[Node]:
    nodes = []
    for name, belief in domain.goals[goal].beliefs.items():
        node = Node(name, (GOAL, *(parent for parent in belief if parent != OTHERWISE)), ())
        omissible = of_utterances and name in domain.slots()
        table = []
        for setting in node.settings():
            degree = degree_given(belief, setting)
            given_goal = DEGREES[degree] * (1 - _LEFT_OUT * (omissible and degree == "must"))
            table.append(given_goal if GOAL in setting else _elsewhere(domain, goal, name))
        nodes.append(replace(node, table=tuple(table)))
    return nodes


def _elsewhere(domain: Domain, goal: str, name: str) -> float:
    """P(concept | not the goal): what the other goals believe, mixed with out-of-domain talk (table XVII)."""
    others = [other.beliefs.get(name, {}).get(OTHERWISE, "never") for key, other in domain.goals.items() if key != goal]
    in_domain = sum(DEGREES[degree] for degree in others) / len(others) if others else DEGREES["never"]
    return (1 - _OUT_OF_DOMAIN) * in_domain + _OUT_OF_DOMAIN * DEGREES["never"]


def _fit(domain: Domain, goal: str, node: Node, rows: list[Sample], strength: float) -> Node:
    """`must` and `never` stay as stated, whatever the data say."""
    belief = domain.goals[goal].beliefs.get(node.name)
    settings = enumerate(node.settings())
    fixed = [row for row, s in settings if belief and GOAL in s and degree_given(belief, s) in ("must", "never")]
    return learning.fit(node, rows, strength, fixed)


def _telling_words(samples: Sequence[Labelled], goal: str, limit: int = 20) -> list[str]:
    """Content words that this goal's examples have, and no others, where no written keyword gives the goal away."""
    grammar = engine_grammar()
    everyday = set(grammar.function_words.replace("'", "").split())
    own = [sample for sample in samples if goal in sample.goals]
    unexplained = Counter(word for sample in own if not sample.mentions for word in sample.keywords)
    elsewhere = {word for sample in samples if goal not in sample.goals for word in sample.keywords}
    words = {w for w in unexplained if " " not in w and w not in elsewhere and w.removeprefix(KEYWORD) not in everyday}
    ranked = learning.rank_concepts([*(row & (words | {GOAL}) for row in _rows(samples, goal)), frozenset()])
    return learning.select(ranked, limit)
