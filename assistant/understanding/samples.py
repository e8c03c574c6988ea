"""Turns labelled sentences into the sets of concepts that networks learn from."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from assistant.domain.deriving import is_known_by_examples, keyword_of
from assistant.domain.schema import OUT_OF_DOMAIN, Domain
from assistant.tagging.tagger import Tagger
from assistant.tagging.terms import Mention, Sense, Term, Utterance, Value
from assistant.understanding.request import nodes_of


@dataclass(frozen=True)
class Labelled:
    goals: frozenset[str]  # empty when out of domain
    mentions: tuple[Mention, ...]
    keywords: frozenset[str]

    @cached_property
    def nodes(self) -> frozenset[str]:
        return nodes_of(self.mentions) | self.keywords


def label(tagger: Tagger, sentences: Iterable[tuple[str, str]]) -> list[Labelled]:
    """Tag sentences that each have a label: a goal, several joined by +, or "none"."""
    samples = []
    for name, text in sentences:
        goals, utterance = frozenset(name.split("+")) - {OUT_OF_DOMAIN}, tagger.tag(text)
        mentions = mentions_in(utterance, tagger.domain, goals)
        mentions += tuple((keyword_of(goal), True) for goal in goals if is_known_by_examples(tagger.domain, goal))
        samples.append(Labelled(goals, mentions, keywords_in(utterance)))
    return samples


def keywords_in(utterance: Utterance) -> frozenset[str]:
    return frozenset().union(*(clause.keywords for clause in utterance.clauses))


def values_in(utterance: Utterance, domain: Domain, goals: Iterable[str]) -> dict[str, Value]:
    """Of several values for one slot, the first with the best cue."""
    values: dict[str, Value] = {}
    for concept, value in mentions_in(utterance, domain, frozenset(goals)):
        if values.get(concept) is None:
            values[concept] = value
    return values


def mentions_in(utterance: Utterance, domain: Domain, goals: frozenset[str]) -> tuple[Mention, ...]:
    """The concepts of a whole sentence, each term in the role that best fits its cues and the known goals."""
    taken = {concept for goal in goals for concept in domain.goals[goal].concepts()}
    mentions: list[Mention] = []

    def fit(sense: Sense) -> tuple[bool, int, bool]:
        concepts = {concept for concept, _ in sense.mentions}
        return concepts <= taken, sense.support, not any(c in concepts and v is not None for c, v in mentions)

    def surest(term: Term) -> int:
        return -max(sense.support for sense in term.senses)

    for term in sorted(utterance.terms, key=surest):
        sense = max((sense for sense in term.senses if not sense.short_for), key=fit, default=Sense(()))
        if fit(sense)[0] or not term.optional:
            mentions += sense.mentions
    return tuple(mentions)
