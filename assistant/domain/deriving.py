"""Beliefs for the goals that have only examples."""

from assistant.domain.schema import OTHERWISE, Concept, Degree, Domain
from assistant.domain.sentences import read_sentences
from assistant.domain.templates import Template, Templates

_OWN = "goal:"  # no concept of a user's can begin so


def keyword_of(goal: str) -> str:
    """The keyword that a sentence has when it is like the goal's examples."""
    return _OWN + goal


def is_known_by_examples(domain: Domain, goal: str) -> bool:
    return keyword_of(goal) in domain.concepts


def with_derived_beliefs(domain: Domain) -> Domain:
    """A slot that all of a goal's sentences have is a must, and any other that they have is optional."""
    templates, goals, concepts = Templates(domain.rules), dict(domain.goals), dict(domain.concepts)
    for name in (name for name, goal in domain.goals.items() if not goal.beliefs):
        texts = (text for label, texts in domain.examples.items() if name in label.split("+") for text in texts)
        own = [templates.parse(text) for text in texts]
        written = [sentence for sentence in read_sentences(domain.sentences) if name in sentence.label.goals]
        plain = [sentence.slots.union(dict(sentence.label.values)) for sentence in written]
        degrees: dict[str, Degree] = {keyword_of(name): "must"}
        used = set[str]().union(*plain, *(template.slots() for template in own))
        for slot in (slot for slot in domain.concepts if slot in used):
            always = all(always_has(template, slot) for template in own) and all(slot in slots for slots in plain)
            degrees[slot] = "must" if always else "may"
        beliefs = {node: {OTHERWISE: degree} for node, degree in degrees.items()}
        goals[name] = goals[name].model_copy(update={"beliefs": beliefs})
        concepts[keyword_of(name)] = Concept.model_construct()
    return domain.model_copy(update={"goals": goals, "concepts": concepts})


def always_has(template: Template, slot: str) -> bool:
    having = (always_has(part, slot) for part in template.parts)
    return template.slot == slot or (all(having) if template.is_choice else any(having))
