"""What `assistant train` learns, and the file that holds it."""

import contextlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import BaseModel, ValidationError

from assistant.base.errors import FileError
from assistant.base.paths import write_atomically
from assistant.belief.network import Network, Node
from assistant.dialog.statistics import Pattern, Statistics
from assistant.domain.loading import DomainFiles
from assistant.domain.renaming import Renaming
from assistant.domain.schema import Domain, Scalar, Strict, ValueNode
from assistant.tagging.tagger import KEYWORD
from assistant.understanding.analysis import GoalNetworks
from assistant.understanding.features import Feature
from assistant.understanding.goal_networks import with_rare_concepts

Item = TypeVar("Item")


@dataclass(frozen=True)
class Trained:
    networks: GoalNetworks | None = None
    words: frozenset[str] = frozenset()  # that in-domain sentences use
    statistics: Statistics = field(default_factory=Statistics)
    value_network: dict[str, ValueNode] = field(default_factory=dict)
    sentences: tuple[tuple[str, str], ...] = ()  # each after its label, for the likeness

    def renamed(self, names: Renaming) -> "Trained":
        """For a combination. Its value network is already a part of the domain."""
        if not (networks := self.networks):
            return self

        def name(node: str) -> str:
            return names.template(node) if node.startswith(KEYWORD) else names.node(node)

        def each(by_goal: Mapping[str, Network]) -> dict[str, Network]:
            return {
                names.goal(goal): Network(
                    Node(name(n.name), tuple(map(name, n.parents)), n.table) for n in own.nodes.values()
                )
                for goal, own in by_goal.items()
            }

        thresholds = {names.goal(goal): threshold for goal, threshold in networks.thresholds.items()}
        learned = frozenset(map(names.goal, networks.learned))
        return replace(
            self, networks=GoalNetworks(each(networks.of_utterances), each(networks.of_requests), thresholds, learned)
        )


class _Version(BaseModel):
    format: int


class _File(Strict):
    format: Literal[1]
    beliefs: dict[str, dict[str, dict[str, str]]]  # those that the networks were learned under
    of_utterances: dict[str, list[Node]]
    of_requests: dict[str, list[Node]]
    thresholds: dict[str, float]
    words: list[str]
    trigrams: list[tuple[tuple[str, str, str], float]]
    patterns: list[tuple[Pattern, float]]
    weights: tuple[float, float, float]
    value_network: dict[str, ValueNode]
    learned: list[str] | None = None  # the goals that the data had; all, in a file without it
    factors: dict[str, float] = {}  # by the name of the feature
    sentences: tuple[tuple[str, str], ...] = ()


def write_trained(path: Path, trained: Trained, domain: Domain) -> None:
    networks, statistics = trained.networks or GoalNetworks({}, {}, {}), trained.statistics
    content = _File(
        format=1,
        beliefs=_beliefs(domain),
        of_utterances={goal: list(network.nodes.values()) for goal, network in networks.of_utterances.items()},
        of_requests={goal: list(network.nodes.values()) for goal, network in networks.of_requests.items()},
        thresholds=dict(networks.thresholds),
        words=sorted(trained.words),
        trigrams=list(statistics.trigrams.items()),
        patterns=list(statistics.patterns.items()),
        weights=(statistics.alpha, statistics.beta, statistics.gamma),
        value_network=trained.value_network,
        learned=sorted(networks.learned),
        factors={feature.name: factor for feature, factor in statistics.factors.items()},
        sentences=trained.sentences,
    )
    write_atomically(path, content.model_dump_json().encode())


def read_trained(files: DomainFiles) -> Trained:
    """Nothing if there is no file. Raises FileError if it is damaged, or the domain's beliefs have changed since."""
    if not (files.trained and files.trained.exists()):
        return Trained()
    remedy = "Run 'assistant train' again, or delete the file."
    refuse_a_later_format(files.trained)
    try:
        content = _File.model_validate_json(files.trained.read_bytes())
    except (OSError, ValidationError) as error:
        raise FileError(f"{files.trained}: cannot be read as the result of training. {remedy}") from error
    if content.beliefs != _beliefs(files.domain) and files.is_migrated:  # its networks are over retired concepts
        content = content.model_copy(update={"of_utterances": {}, "of_requests": {}, "thresholds": {}, "learned": []})
    elif content.beliefs != _beliefs(files.domain):
        raise FileError(f"{files.trained}: was learned before the goals or their beliefs changed. {remedy}")
    learned = [set(part) for part in (content.thresholds, content.of_utterances, content.of_requests)]
    if any(goals != learned[0] or not goals <= files.domain.goals.keys() for goals in learned):
        raise FileError(f"{files.trained}: does not hold the same goals throughout. {remedy}")
    networks = GoalNetworks(
        {goal: Network(nodes) for goal, nodes in content.of_utterances.items()},
        with_rare_concepts(files.domain, {goal: Network(nodes) for goal, nodes in content.of_requests.items()}),
        content.thresholds,
        frozenset(content.thresholds if content.learned is None else content.learned),
    )
    factors = {feature: content.factors[feature.name] for feature in Feature if feature.name in content.factors}
    statistics = Statistics(dict(content.trigrams), dict(content.patterns), *content.weights, factors)
    words = frozenset(content.words)
    return Trained(
        networks if content.thresholds else None, words, statistics, content.value_network, content.sentences
    )


def refuse_a_later_format(path: Path) -> None:
    with contextlib.suppress(OSError, ValidationError):
        if _Version.model_validate_json(path.read_bytes()).format > 1:
            raise FileError(f"{path}: is from a later version of the assistant. Upgrade, or move the file away.")


def value_network(domain: Domain, trained: Trained) -> dict[str, ValueNode]:
    """What the domain states comes before what was learned. JSON has made every value's key a text."""

    def typed(slot: str | None, weights: Mapping[Scalar, Item]) -> dict[Scalar, Item]:
        listed = domain.classes().get(domain.class_of(slot)) if slot and slot in domain.concepts else None
        by_text = {str(value): value for value in (listed.values if listed else ())}
        return {by_text.get(str(value), value): weight for value, weight in weights.items()}

    network = dict(domain.value_network)
    for slot, node in trained.value_network.items():
        table = {value: typed(slot, row) for value, row in typed(node.given, node.table).items()}
        learned = {"prior": typed(slot, node.prior), "given": node.given, "table": table}
        stated = domain.value_network.get(slot, ValueNode())
        # A learned arc yields to any stated one that it would replace, or turn into a circle.
        if stated.given or any(other.given == slot for other in domain.value_network.values()):
            learned |= {"given": stated.given, "table": stated.table}
        network[slot] = ValueNode.model_construct(None, **learned | ({"prior": stated.prior} if stated.prior else {}))
    return network


def _beliefs(domain: Domain) -> dict[str, dict[str, dict[str, str]]]:
    return {name: goal.model_dump()["beliefs"] for name, goal in domain.goals.items()}
