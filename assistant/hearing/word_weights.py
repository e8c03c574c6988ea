"""Word weights for the next turn: P(value | class, belief), from the value network (Raux 2010)."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field

import numpy as np

from assistant.belief.values import Evidence, ValueNetwork, Vector
from assistant.domain.schema import Domain, Scalar, ValueNode
from assistant.language.words import Words

_ASKED_SHARE = 0.9  # of a class's weight that goes by the slot which was asked for
_OFFERED_SHARE = 0.6  # that goes to the values of an "A or B" question
_BOOST = 1.5  # how far above its prior a value must be to count as boosted


@dataclass(frozen=True)
class Expectation:
    """What the assistant expects to hear next."""

    prompt: str | None  # the slot that was asked for, or CONFIRMING
    weights: Mapping[str, Vector]  # by class, in the order of its values
    boosted: Mapping[str, Mapping[Scalar, float]]  # the weights that stand out, the greatest first
    concepts: Mapping[str, float] = field(default_factory=dict)  # log ratios to their usual probability
    is_engaged: bool = False  # a request was just made, or is open
    wake: Words = ()  # a phrase that may come before the request


class WordWeights:
    def __init__(self, domain: Domain) -> None:
        self._network = ValueNetwork()
        self.values = {name: list(words.values) for name, words in domain.classes().items() if words.values}
        by_class = domain.slots_by_class()
        self._slots = {name: by_class[name] for name in self.values}
        for name, slots in self._slots.items():
            for slot in slots:
                self._network.add_node(slot, self.values[name], domain.value_network.get(slot, ValueNode()).prior)
        for slot, node in domain.value_network.items():
            if node.given in self._network.values and slot in self._network.values:
                self._network.add_arc(node.given, slot, node.table)
        self._priors = {name: self._mix(slots, None, {}) for name, slots in self._slots.items() if slots}

    def expect(self, prompt: str | None, evidence: Evidence, offered: tuple[Hashable, ...] = ()) -> Expectation:
        """`evidence` is the belief in the values that slots have; `offered` are those of an "A or B" question."""
        weights, boosted = {}, {}
        for name, prior in self._priors.items():
            slots = self._slots[name]
            weights[name] = vector = self._mix(slots, prompt, evidence) if evidence or prompt in slots else prior
            if prompt in slots and offered:
                chosen = np.array([value in offered for value in self.values[name]]) / len(offered)
                weights[name] = vector = (1 - _OFFERED_SHARE) * vector + _OFFERED_SHARE * chosen
            raised = np.flatnonzero(vector > _BOOST * prior)
            if raised.size:
                boosted[name] = {self.values[name][i]: float(vector[i]) for i in raised[np.argsort(-vector[raised])]}
        return Expectation(prompt, weights, boosted)

    def _mix(self, slots: list[str], asked: str | None, evidence: Evidence) -> Vector:
        """Slots that share a list share its class, so their marginals are averaged."""
        marginals = {slot: self._network.marginal(slot, evidence) for slot in slots}
        mean = np.mean(list(marginals.values()), axis=0)
        return np.asarray(_ASKED_SHARE * marginals[asked] + (1 - _ASKED_SHARE) * mean if asked in marginals else mean)
