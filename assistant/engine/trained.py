"""What `assistant train` learns, and the file that holds it."""

import contextlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from assistant.base.errors import FileError
from assistant.base.paths import write_atomically
from assistant.belief.network import Network, Node
from assistant.dialog.statistics import Pattern, Statistics
from assistant.domain.loading import DomainFiles
from assistant.domain.schema import Domain, Strict, ValueNode
from assistant.understanding.analysis import GoalNetworks


@dataclass(frozen=True)
class Trained:
    networks: GoalNetworks | None = None
    words: frozenset[str] = frozenset()  # that in-domain sentences use
    statistics: Statistics = field(default_factory=Statistics)
    value_network: dict[str, ValueNode] = field(default_factory=dict)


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
    if content.beliefs != _beliefs(files.domain):
        raise FileError(f"{files.trained}: was learned before the goals or their beliefs changed. {remedy}")
    learned = [set(part) for part in (content.thresholds, content.of_utterances, content.of_requests)]
    if any(goals != learned[0] or not goals <= files.domain.goals.keys() for goals in learned):
        raise FileError(f"{files.trained}: does not hold the same goals throughout. {remedy}")
    networks = GoalNetworks(
        {goal: Network(nodes) for goal, nodes in content.of_utterances.items()},
        {goal: Network(nodes) for goal, nodes in content.of_requests.items()},
        content.thresholds,
    )
    statistics = Statistics(dict(content.trigrams), dict(content.patterns), *content.weights)
    return Trained(
        networks if content.thresholds else None, frozenset(content.words), statistics, content.value_network
    )


def refuse_a_later_format(path: Path) -> None:
    with contextlib.suppress(OSError, ValidationError):
        if _Version.model_validate_json(path.read_bytes()).format > 1:
            raise FileError(f"{path}: is from a later version of the assistant. Upgrade, or move the file away.")


def _beliefs(domain: Domain) -> dict[str, dict[str, dict[str, str]]]:
    return {name: goal.model_dump()["beliefs"] for name, goal in domain.goals.items()}
