"""Builds each goal's networks from its stated degrees of belief and from labelled sentences."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from assistant.belief import learning
from assistant.belief.learning import Counts, Sample
from assistant.belief.network import GOAL, Network, Node, sigmoid
from assistant.domain.deriving import is_known_by_examples
from assistant.domain.schema import OTHERWISE, Degree, Domain, concept_of, degree_given
from assistant.domain.subjects import Combination
from assistant.language.grammar import engine_grammar
from assistant.language.words import bare
from assistant.tagging.tagger import KEYWORD
from assistant.understanding.analysis import TAKEN, GoalNetworks
from assistant.understanding.samples import Labelled

# Within the ranges of Meng 2003, table XVI.
DEGREES: dict[Degree, float] = {"must": 0.97, "often": 0.75, "may": 0.5, "seldom": 0.25, "never": 0.02}

_RAREST = 0.03
_LEFT_OUT = 0.3  # how often an utterance leaves out a value that its request must have
_BAREST, _MAX_PRIOR = 1.5, 20.0  # log odds
_OUT_OF_DOMAIN = 0.3  # the share of out-of-domain talk in all that is not a given goal
_MOST_TELLING_WORDS = 20


def from_examples(domain: Domain, samples: Sequence[Labelled], strength: float = 90.0) -> GoalNetworks:
    """Stated beliefs, adjusted by the author's examples. How many examples a goal has says nothing of its prior."""
    if isinstance(domain, Combination):
        return _of_each_subject(domain, samples, strength)
    forward = {}
    for goal in domain.goals:
        rows = Counts(goal_rows(samples, goal))
        nodes = [
            fit_node(domain, goal, node, rows, strength) for node in stated_nodes(domain, goal, of_utterances=True)
        ]
        telling = [] if is_known_by_examples(domain, goal) else _telling_words(samples, goal)
        keywords = [Node(name, (GOAL,), (0.01, 0.1)) for name in telling]
        nodes += [learning.fit(node, rows, strength) for node in keywords]
        forward[goal] = Network([Node(GOAL, (), (_prior(domain, goal, nodes),)), *nodes])
    thresholds = dict.fromkeys(domain.goals, domain.thresholds.goal)
    return GoalNetworks(forward, request_networks(domain, samples, strength), thresholds)


def _of_each_subject(domain: Combination, samples: Sequence[Labelled], strength: float) -> GoalNetworks:
    """A goal is told from the others of its own subject, as it would be alone."""
    parts = []
    for subject in domain.subjects:
        goals = {goal: domain.goals[goal] for goal in subject.goals}
        alone = Domain.model_construct(goals=goals, concepts=domain.concepts, thresholds=subject.thresholds)
        parts.append(from_examples(alone, [sample for sample in samples if sample.goals <= goals.keys()], strength))
    return GoalNetworks(
        {goal: network for part in parts for goal, network in part.of_utterances.items()},
        {goal: network for part in parts for goal, network in part.of_requests.items()},
        {goal: threshold for part in parts for goal, threshold in part.thresholds.items()},
    )


def _prior(domain: Domain, goal: str, nodes: list[Node]) -> float:
    """One half, or more where the absence of many optional concepts would outvote the barest request."""
    network = Network([Node(GOAL, (), (0.5,)), *nodes])
    musts = domain.goals[goal].needs()
    musts |= {concept_of(name) for name in musts}
    barest = network.goal_log_odds(musts) if musts else max(network.goal_log_odds({node.name}) for node in nodes)
    return sigmoid(min(_MAX_PRIOR, max(0.0, _BAREST - barest)))


def request_networks(domain: Domain, samples: Sequence[Labelled], strength: float) -> dict[str, Network]:
    """Learned from completed requests only, or elliptical examples would make every concept optional."""
    networks = {}
    for goal in domain.goals:
        nodes = stated_nodes(domain, goal, of_utterances=False)
        rows = [row for row in goal_rows(samples, goal) if GOAL not in row or domain.goals[goal].needs(row) <= row]
        counts = Counts(rows)
        networks[goal] = Network(
            [Node(GOAL, (), (0.5,)), *(fit_node(domain, goal, n, counts, strength) for n in nodes)]
        )
    return with_rare_concepts(domain, networks)


def with_rare_concepts(domain: Domain, networks: Mapping[str, Network]) -> dict[str, Network]:
    """However seldom the data have a concept, only its author's `never` takes it away from a goal."""

    def raised(node: Node, goal: str) -> Node:
        belief = domain.goals[goal].beliefs.get(node.name)
        if not belief or min(node.table[len(node.table) // 2 :]) > TAKEN:
            return node
        may_have = (GOAL in setting and degree_given(belief, setting) != "never" for setting in node.settings())
        return replace(
            node, table=tuple(max(p, _RAREST) if may else p for p, may in zip(node.table, may_have, strict=True))
        )

    return {goal: Network(raised(node, goal) for node in own.nodes.values()) for goal, own in networks.items()}


def goal_rows(samples: Sequence[Labelled], goal: str) -> list[Sample]:
    return [sample.nodes | {GOAL} if goal in sample.goals else sample.nodes for sample in samples]


def stated_nodes(domain: Domain, goal: str, of_utterances: bool) -> list[Node]:
    nodes = []
    for name, belief in domain.goals[goal].beliefs.items():
        node = Node(name, (GOAL, *(parent for parent in belief if parent != OTHERWISE)), ())
        omissible = of_utterances and name in domain.concepts and domain.concepts[name].is_slot
        omissible = omissible and name not in domain.goals[goal].named_by
        elsewhere = _elsewhere(domain, goal, name)
        table = []
        for setting in node.settings():
            given_goal = DEGREES[degree_given(belief, setting)]
            if omissible and name in domain.goals[goal].needs(setting):
                given_goal *= 1 - _LEFT_OUT
            table.append(given_goal if GOAL in setting else elsewhere)
        nodes.append(replace(node, table=tuple(table)))
    return nodes


def _elsewhere(domain: Domain, goal: str, name: str) -> float:
    """P(concept | not the goal): what the other goals believe, mixed with out-of-domain talk (table XVII)."""
    others = [other.beliefs.get(name, {}).get(OTHERWISE, "never") for key, other in domain.goals.items() if key != goal]
    in_domain = sum(DEGREES[degree] for degree in others) / len(others) if others else DEGREES["never"]
    return (1 - _OUT_OF_DOMAIN) * in_domain + _OUT_OF_DOMAIN * DEGREES["never"]


def fit_node(domain: Domain, goal: str, node: Node, rows: Counts, strength: float) -> Node:
    """`must` and `never` stay as stated, whatever the data say."""
    belief = domain.goals[goal].beliefs.get(node.name)
    settings = enumerate(node.settings())
    fixed = [row for row, s in settings if belief and GOAL in s and degree_given(belief, s) in ("must", "never")]
    return learning.fit(node, rows, strength, fixed)


def _telling_words(samples: Sequence[Labelled], goal: str) -> list[str]:
    """Content words that this goal's examples have, and no others, where no written keyword gives the goal away."""
    everyday = set(map(bare, engine_grammar().function_words))
    own = [sample for sample in samples if goal in sample.goals]
    unexplained = Counter(word for sample in own if not sample.mentions for word in sample.keywords)
    elsewhere = {word for sample in samples if goal not in sample.goals for word in sample.keywords}
    words = {w for w in unexplained if " " not in w and w not in elsewhere and w.removeprefix(KEYWORD) not in everyday}
    ranked = learning.rank_concepts([*(row & (words | {GOAL}) for row in goal_rows(samples, goal)), frozenset()])
    return learning.select(ranked, _MOST_TELLING_WORDS)
