"""Makes one domain of several, so that one beam can weigh them against each other."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from assistant.domain.deriving import keyword_of
from assistant.domain.renaming import Renaming
from assistant.domain.schema import OUT_OF_DOMAIN, Domain
from assistant.domain.subjects import Combination, subject_from
from assistant.domain.templates import Templates

_JOINED = ("goals", "ask", "value_network", "concepts", "lists", "rules", "sounds_like", "replies")
_MAX_SPELT_OUT = 400  # sentences of one out-of-domain example


def renamings(parts: Mapping[str, Domain]) -> dict[str, Renaming]:
    """A name that two parts use gets the part's name before it."""

    def apart(names: Mapping[str, Iterable[str]]) -> dict[str, dict[str, str]]:
        users = Counter(name for own in names.values() for name in set(own))
        return {part: {name: f"{part}.{name}" for name in own if users[name] > 1} for part, own in names.items()}

    goals = apart({part: list(domain.goals) for part, domain in parts.items()})
    concepts = apart({part: [*domain.concepts, *domain.lists] for part, domain in parts.items()})
    rules = apart({part: list(domain.rules) for part, domain in parts.items()})
    keywords = {part: {keyword_of(old): keyword_of(new) for old, new in goals[part].items()} for part in parts}
    return {part: Renaming(goals[part], concepts[part] | keywords[part], rules[part]) for part in parts}


def combined(parts: Mapping[str, Domain], names: Mapping[str, Renaming]) -> Combination:
    renamed = {part: names[part].applied_to(domain) for part, domain in parts.items()}
    domains = list(renamed.values())
    fields: dict[str, Any] = {
        field: {key: value for domain in domains for key, value in getattr(domain, field).items()} for field in _JOINED
    }
    fields |= {field: [item for d in domains for item in getattr(d, field)] for field in ("cues", "idioms", "ignore")}
    markers: dict[str, list[str]] = defaultdict(list)
    examples: dict[str, list[str]] = defaultdict(list)
    words = {part: _words(domain) for part, domain in renamed.items()}
    for part, domain in renamed.items():
        for marker, texts in domain.markers.items():
            markers[marker] += texts
        served = set[str]().union(*words.values()) - words[part]
        for label, texts in domain.examples.items():
            examples[label] += _not_about(served, texts, domain) if label == OUT_OF_DOMAIN else texts
    subjects = [
        subject_from(part, renamed[part]).model_copy(
            update={
                "goals": {names[part].goal(goal): goal for goal in domain.goals},
                "concepts": {names[part].node(name): name for name in (*domain.concepts, *domain.lists)},
            }
        )
        for part, domain in parts.items()
    ]
    strategies = {domain.strategy for domain in domains}
    return Combination.model_construct(
        **fields,
        markers=dict(markers),
        examples=dict(examples),
        strategy=strategies.pop() if len(strategies) == 1 else "mixed",
        literal_examples=all(domain.literal_examples for domain in domains),
        subjects=subjects,
    )


def _words(domain: Domain) -> set[str]:
    """Those of its concepts, idioms and requests. Its long lists of names are left out."""
    texts = [text for label, own in domain.examples.items() if label != OUT_OF_DOMAIN for text in own]
    texts += [text for idiom in domain.idioms for text in idiom.say]
    for concept in domain.concepts.values():
        texts += [*concept.phrases, *(text for own in concept.values.values() for text in own)]
    templates = Templates(domain.rules)
    return {word for text in texts for part in templates.parse(text).literals() for word in part.lower().split()}


def _not_about(served: set[str], texts: list[str], domain: Domain) -> list[str]:
    """One part's out-of-domain examples, without the sentences that have a word which only another part uses."""
    templates, rng, kept = Templates(domain.rules), random.Random(0), []
    for text in texts:
        template = templates.parse(text)
        if template.count <= _MAX_SPELT_OUT:
            sentences = template.phrases()
        else:
            sentences = [" ".join(template.sample(rng).split()) for _ in range(_MAX_SPELT_OUT)]
        others = dict.fromkeys(sentence for sentence in sentences if served.isdisjoint(sentence.lower().split()))
        if len(others) == len(set(sentences)):
            kept.append(text)
        elif others:  # as one template, so that it weighs no more than before
            kept.append(f"({'|'.join(rng.sample(list(others), min(len(others), 100)))})")
    return kept
