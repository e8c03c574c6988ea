"""Gives a domain's goals, concepts, lists and rules other names, wherever they are used."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from assistant.domain.schema import Concept, Domain, Goal, Idiom, ValueNode, WordList

T = TypeVar("T")

_SLOT = re.compile(r"(?<=\{)([\w.-]+:)?([\w.-]+)(?=[=}])")
_RULE = re.compile(r"(?<=<)[^<>]+(?=>)")


@dataclass(frozen=True)
class Renaming:
    """Each mapping has only the names that change."""

    goals: Mapping[str, str]
    concepts: Mapping[str, str]  # and lists
    rules: Mapping[str, str]

    def goal(self, name: str) -> str:
        return self.goals.get(name, name)

    def node(self, node: str) -> str:
        """A concept, a list, or a concept with its value. Several may be joined by +."""
        nodes = (part.partition("=") for part in node.split("+"))
        return "+".join(self.concepts.get(name, name) + equals + value for name, equals, value in nodes)

    def template(self, text: str) -> str:
        text = _SLOT.sub(lambda slot: ":".join(map(self.node, slot[0].split(":"))), text)
        return _RULE.sub(lambda rule: self.rules.get(rule[0], rule[0]), text)

    def applied_to(self, domain: Domain) -> Domain:
        examples = domain.examples.items()
        changes = {
            "goals": {self.goal(name): self._goal(goal) for name, goal in domain.goals.items()},
            "ask": self._prompts(domain.ask),
            "thresholds": domain.thresholds.model_copy(update={"act_with": self._keys(domain.thresholds.act_with)}),
            "value_network": {self.node(slot): self._arc(node) for slot, node in domain.value_network.items()},
            "concepts": {self.node(name): self._concept(concept) for name, concept in domain.concepts.items()},
            "lists": {self.node(name): self._list(words) for name, words in domain.lists.items()},
            "cues": self._templates(domain.cues),
            "idioms": [Idiom(say=self._templates(i.say), means=self._keys(i.means)) for i in domain.idioms],
            "ignore": self._templates(domain.ignore),
            "markers": {marker: self._templates(texts) for marker, texts in domain.markers.items()},
            "rules": {self.rules.get(name, name): self.template(text) for name, text in domain.rules.items()},
            "examples": {"+".join(map(self.goal, label.split("+"))): self._templates(own) for label, own in examples},
        }
        return domain.model_copy(update=changes)

    def _templates(self, texts: Iterable[str]) -> list[str]:
        return [self.template(text) if "{" in text or "<" in text else text for text in texts]

    def _keys(self, by_node: Mapping[str, T]) -> dict[str, T]:
        return {self.node(node): value for node, value in by_node.items()}

    def _prompts(self, by_slot: Mapping[str, list[str]]) -> dict[str, list[str]]:
        return {self.node(slot): self._templates(texts) for slot, texts in by_slot.items()}

    def _goal(self, goal: Goal) -> Goal:
        changes = {
            "say": self._templates(goal.say),
            "beliefs": {self.node(node): self._keys(belief) for node, belief in goal.beliefs.items()},
            "fixed": self._keys(goal.fixed),
            "named_by": list(map(self.node, goal.named_by)),
            "carry": list(map(self.node, goal.carry)),
            "refresh": list(map(self.node, goal.refresh)),
            "fresh": list(map(self.node, goal.fresh)),
            "fallback": goal.fallback and self.node(goal.fallback),
            "ask": self._prompts(goal.ask),
        }
        return goal.model_copy(update=changes)

    def _concept(self, concept: Concept) -> Concept:
        changes = {
            "phrases": self._templates(concept.phrases),
            "values": {value: self._templates(texts) for value, texts in concept.values.items()},
            "word_list": concept.word_list and self.node(concept.word_list),
            "range_with": self._keys(concept.range_with),
            "day_begins_with": self._keys(concept.day_begins_with),
            "morning_with": list(map(self.node, concept.morning_with)),
            "asks_with": self._keys(concept.asks_with),
            "replaces": list(map(self.node, concept.replaces)),
        }
        return concept.model_copy(update=changes)

    def _list(self, words: WordList) -> WordList:
        values = (
            {value: self._templates(texts) for value, texts in words.values.items()} if self.rules else words.values
        )
        changes = {
            "values": values,
            "uncovered": self._templates(words.uncovered),
            "after": self._templates(words.after),
            "before": self._templates(words.before),
        }
        return words.model_copy(update=changes)

    def _arc(self, node: ValueNode) -> ValueNode:
        return node.model_copy(update={"given": node.given and self.node(node.given)})
