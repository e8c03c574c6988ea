"""Joins a domain's files with what its back end knows."""

from collections.abc import Mapping, Set
from typing import Any

from assistant.domain.schema import Domain, Goal, Range, ValueNode, WordList, concept_of
from assistant.domain.templates import Templates


def extended(
    domain: Domain,
    lists: Mapping[str, WordList],
    network: Mapping[str, ValueNode],
    ranges: Mapping[str, Range],
    lacking: Set[str] = frozenset(),
) -> Domain:
    """With more values and other ranges. A lacking or empty concept is left out, with all that needs it."""
    merged = dict(domain.lists)
    for name, extra in lists.items():
        own = merged.get(name, WordList())
        values = extra.values | {value: phrases + extra.values.get(value, []) for value, phrases in own.values.items()}
        merged[name] = own.model_copy(update={"values": values})
    concepts = {n: c.model_copy(update={"range": ranges.get(n, c.range)}) for n, c in domain.concepts.items()}
    whole = {"lists": merged, "concepts": concepts, "value_network": {**network, **domain.value_network}}
    empty = (concepts.keys() & lacking) | {
        name
        for name, concept in concepts.items()
        if concept.word_list and not (merged[concept.word_list].values or domain.is_free(name))
    }
    return without(domain.model_copy(update=whole), empty) if empty else domain.model_copy(update=whole)


def without(domain: Domain, slots: Set[str]) -> Domain:
    templates = Templates(domain.rules)
    goals = {name: _goal_without(goal, slots) for name, goal in domain.goals.items() if not _needs(goal, slots)}

    risky = {f"{slot}{end}" for slot in slots for end in "}="} | (
        {"<"} if "{" in "".join(domain.rules.values()) else set()
    )

    def usable(texts: list[str]) -> list[str]:
        plain = {text for text in texts if not any(word in text for word in risky)}  # parsing is slow
        return [text for text in texts if text in plain or not templates.parse(text).slots() & slots]

    gone = domain.goals.keys() - goals.keys()
    parts: dict[str, Any] = {
        "goals": goals,
        "concepts": {name: concept for name, concept in domain.concepts.items() if name not in slots},
        "cues": usable(domain.cues),
        "idioms": [idiom for idiom in domain.idioms if not idiom.means.keys() & slots],
        "examples": {
            label: usable(texts) for label, texts in domain.examples.items() if not gone & {*label.split("+")}
        },
        "value_network": {slot: node for slot, node in domain.value_network.items() if slot not in slots},
    }
    return domain.model_copy(update=parts)


def _needs(goal: Goal, slots: Set[str]) -> bool:
    return any(concept_of(node) in slots for node in goal.needs())


def _goal_without(goal: Goal, slots: Set[str]) -> Goal:
    beliefs = {
        node: {parent: degree for parent, degree in belief.items() if concept_of(parent) not in slots}
        for node, belief in goal.beliefs.items()
        if concept_of(node) not in slots
    }
    return goal.model_copy(update={"beliefs": beliefs, "carry": [slot for slot in goal.carry if slot not in slots]})
