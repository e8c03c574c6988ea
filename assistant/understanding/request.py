"""A request: some goals, and the concepts that the user gave for them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from assistant.domain.schema import Scalar
from assistant.tagging.terms import Mention, Value

Frame = dict[str, Scalar]  # {"goal": ..., slot: value}


class Verdict(StrEnum):
    """What backward inference says of a concept (Fernández 2009, table 2, with Meng's optional concepts)."""

    REQUIRED = "required"
    MISSING = "missing"
    SPURIOUS = "spurious"
    OPTIONAL = "optional"
    UNNECESSARY = "unnecessary"


@dataclass(frozen=True)
class Request:
    goals: tuple[str, ...]
    mentions: tuple[Mention, ...]  # sorted by concept, so that equal requests compare equal

    @classmethod
    def of(cls, goals: Iterable[str], values: Mapping[str, Value]) -> "Request":
        return cls(tuple(goals), tuple(sorted(values.items())))

    @property
    def values(self) -> dict[str, Value]:
        return dict(self.mentions)

    @property
    def given(self) -> set[Mention]:
        """The slots that have a value, with it."""
        return {(concept, value) for concept, value in self.mentions if value is not None and value is not True}

    def without(self, concepts: Iterable[str]) -> "Request":
        dropped = set(concepts)
        return Request(self.goals, tuple(mention for mention in self.mentions if mention[0] not in dropped))

    def joined(self, values: Mapping[str, Value]) -> "Request":
        """With these values over its own. A slot that is only named keeps the value that it had."""
        own = self.values
        return Request.of(self.goals, own | {c: own.get(c) if v is None else v for c, v in values.items()})


Requests = tuple[Request, ...]


def nodes_of(mentions: Iterable[Mention]) -> frozenset[str]:
    """The network nodes that the mentions make present: each concept, and each with its value."""
    nodes = set()
    for concept, value in mentions:
        nodes.add(concept)
        if type(value) in (str, int):
            nodes.add(f"{concept}={value}")
    return frozenset(nodes)
