"""One network for all goals, so that each concept gets a single verdict (Fernández 2009)."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Set

from assistant.belief.network import GOAL, Network

Parents = dict[str, tuple[str, ...]]


class FusedNetwork:
    """The goals' networks, merged through their common concepts.

    A full table for a concept that k goals share has 2**k rows. Here the present goal that calls for the concept
    most decides, so the tables grow only with the number of arcs, and two optional slots never make a required one.
    """

    def __init__(self, networks: Mapping[str, Network]) -> None:
        self.networks = networks

    def expect(self, concept: str, goals: Collection[str], present: Set[str]) -> float:
        """Backward inference, with the goals and the concept's parents set (Meng 2003, table X)."""
        evidence = {GOAL, *present}
        nodes = [self.networks[goal].nodes.get(concept) for goal in goals]
        return max((node.expect(evidence) for node in nodes if node), default=0.0)

    def size(self) -> int:
        """The number of stored probabilities."""
        return sum(len(node.table) for network in self.networks.values() for node in network.nodes.values())


def table_cost(parents: Mapping[str, Collection[str]]) -> int:
    """The number of entries in the full tables of a structure (section 6.1.1)."""
    return sum(2 << len(names) for names in parents.values())


def goal_to_concept(concepts: Mapping[str, Collection[str]]) -> Parents:
    """The structure in which each goal causes its concepts."""
    goals = defaultdict(list)
    for goal, own in concepts.items():
        for concept in own:
            goals[concept].append(goal)
    return dict.fromkeys(concepts, ()) | {concept: tuple(causes) for concept, causes in goals.items()}


def concept_to_goal(concepts: Mapping[str, Collection[str]]) -> Parents:
    roots: Parents = {concept: () for own in concepts.values() for concept in own}
    return roots | {goal: tuple(own) for goal, own in concepts.items()}


def fuse(concepts: Mapping[str, Collection[str]]) -> list[Parents]:
    """Merge the goals that share concepts, and point each merged network's arcs in the cheaper direction."""
    groups: list[dict[str, Collection[str]]] = []
    for goal, own in concepts.items():
        joined = [group for group in groups if any(set(own) & set(theirs) for theirs in group.values())]
        groups = [group for group in groups if group not in joined]
        groups.append({name: theirs for group in joined for name, theirs in group.items()} | {goal: own})
    return [min(goal_to_concept(group), concept_to_goal(group), key=table_cost) for group in groups]
