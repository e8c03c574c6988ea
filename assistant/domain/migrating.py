"""Brings a user's copy of an earlier built-in domain up to what its back end now takes. The files stay as they are."""

from collections.abc import Callable, Set

from assistant.base.paths import DATA
from assistant.domain.extending import without
from assistant.domain.schema import Domain, Goal
from assistant.domain.yaml_file import read_yaml


def migrated(domain: Domain, built_in: Callable[[str], Domain]) -> Domain:
    """The same object if it needs no change."""
    for name, retired in read_yaml([DATA / "domains" / "retired" / "concepts.yaml"]).data.items():
        if domain.concepts.keys() >= set(retired) and domain.backend == (today := built_in(name)).backend:
            return _completed(without(domain, set(retired)), today, set(retired))
    return domain


def _completed(own: Domain, today: Domain, retired: Set[str]) -> Domain:
    """What the user has written goes over today's."""
    concepts = today.concepts | own.concepts
    for name in own.concepts.keys() & today.concepts.keys():
        replaces = [*today.concepts[name].replaces, *(c for c in own.concepts[name].replaces if c not in retired)]
        concepts[name] = own.concepts[name].model_copy(update={"replaces": replaces})
    labels = own.examples | {label: texts for label, texts in today.examples.items() if label in own.goals}
    changes = {
        "goals": {name: _goal(goal, today.goals.get(name), retired) for name, goal in own.goals.items()},
        "concepts": concepts,
        "ask": today.ask | {slot: texts for slot, texts in own.ask.items() if slot not in retired},
        "rules": today.rules | own.rules,
        "cues": list(dict.fromkeys([*own.cues, *today.cues])),
        "ignore": [*own.ignore, *today.ignore],
        "examples": {label: [*own.examples.get(label, ()), *today.examples.get(label, ())] for label in labels},
    }
    return own.model_copy(update=changes)


def _goal(own: Goal, today: Goal | None, retired: Set[str]) -> Goal:
    if not today:
        return own
    refresh = [*today.refresh, *(concept for concept in own.refresh if concept not in retired)]
    return own.model_copy(update={"say": today.say, "beliefs": today.beliefs | own.beliefs, "refresh": refresh})
