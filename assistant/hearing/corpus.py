"""The sentences that a domain's language models are made from, drawn from its own and from the engine's templates."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass

from assistant.domain.schema import OUT_OF_DOMAIN
from assistant.domain.validation import phrase_templates
from assistant.language.grammar import engine_grammar
from assistant.language.numbers import numbers_at, spell, spoken
from assistant.language.words import Words, common_words, tokenize
from assistant.tagging.examples import Examples

CONFIRMING = "yes-or-no"  # the prompt of a question that asks for no slot

_REQUESTS = 2500
_PLAIN = 600  # sentences of each subject
_ANSWERS = 120  # for each slot
_STEERING = 12  # for each of the engine's templates
_NEAR_MISSES = 8  # for each out-of-domain example, so that its telling words can be heard
_WITH_HUNDREDTHS = 300  # requests, of which those with a number are varied
_WRAPPED = 0.3  # the share of requests that get politeness, a repair or a second request


@dataclass(frozen=True)
class Corpus:
    requests: list[Words]  # what may be said at any time
    answers: dict[str, list[Words]]  # by prompt: the slot that was asked for, or CONFIRMING
    fragments: list[Words]  # every phrase of the grammar outside its lists, once


def draw_corpus(examples: Examples) -> Corpus:
    rng, grammar, domain = random.Random(0), engine_grammar(), examples.domain
    templates = [text for label, texts in domain.examples.items() if label != OUT_OF_DOMAIN for text in texts]
    templates = templates or list(_from_beliefs(examples))
    slots = [slot for slot in domain.slots() if any(goal.takes(slot) for goal in domain.goals.values())]

    def fill(template: str, slot: str | None = None) -> Words:
        text = examples.templates.parse(template).sample(rng)
        text = re.sub(r"\{value\}", lambda _: f"{{{slot or rng.choice(slots)}}}" if slots else "", text)
        text = re.sub(r"\{request\}", lambda _: examples.sample(rng.choice(templates), rng), text)
        return spoken(tokenize(examples.fill(text, rng)))

    def request(index: int) -> Words:
        wrapped = rng.random() < _WRAPPED
        return fill(rng.choice(grammar.requests) if wrapped else templates[index % len(templates)])

    requests = [request(index) for index in range(max(_REQUESTS, 3 * len(templates)))]
    requests += [fill(text) for text in domain.examples.get(OUT_OF_DOMAIN, ()) for _ in range(_NEAR_MISSES)]
    requests += [fill(text) for text in grammar.steering for _ in range(_STEERING)]
    requests += [spoken(tokenize(text)) for _, text in examples.plain_sentences(_PLAIN)]
    requests += _with_hundredths(requests, examples, rng)
    answers = {CONFIRMING: [fill(rng.choice(grammar.confirmations)) for _ in range(_ANSWERS)]}
    for slot in slots:
        cues = [cue for cue in domain.cues if examples.templates.parse(cue).slots() == {slot}]
        answers[slot] = [fill(rng.choice(grammar.answers + cues[:3]), slot) for _ in range(_ANSWERS)]
    return Corpus([words for words in requests if words], answers, _fragments(examples, rng))


def _with_hundredths(requests: list[Words], examples: Examples, rng: random.Random) -> list[Words]:
    """Some requests again, with a hundredth for the unit after their number, or as well as it."""
    names = [word for concept in examples.domain.concepts.values() for word in concept.hundredths]
    varied = []
    for words in requests[: _WITH_HUNDREDTHS if names else 0]:
        ends = (number.end for start in range(len(words)) for number in numbers_at(words, start)[:1])
        if (end := next(ends, len(words))) < len(words):
            fraction = (*spell(rng.randrange(1, 100)), rng.choice(names))
            unit = rng.choice([(fraction[-1],), (words[end], *fraction), (words[end], "and", *fraction)])
            varied.append((*words[:end], *unit, *words[end + 1 :]))
    return varied


def _from_beliefs(examples: Examples) -> Iterator[str]:
    """Rough sentences for a domain with no examples: each goal's concepts, one after another."""
    for goal in examples.domain.goals.values():
        concepts = {name: c for name, c in examples.domain.concepts.items() if goal.takes(name)}
        yield " ".join(f"[{{{name}}}]" if c.is_slot else f"[{'|'.join(c.phrases)}]" for name, c in concepts.items())


def _fragments(examples: Examples, rng: random.Random) -> list[Words]:
    grammar = engine_grammar()
    own = [(place, text) for place, text in phrase_templates(examples.domain) if "values" not in place[2:3]]
    texts = (
        [text for _, text in own]
        + grammar.openers
        + grammar.fillers
        + [text for texts in grammar.markers.values() for text in texts]
    )
    texts += [text for phrases in grammar.factors.values() for text in phrases]
    fragments: dict[Words, None] = {}
    for text in texts:
        phrases = examples.templates.phrases(text)
        for phrase in phrases if len(phrases) <= 6 else rng.sample(phrases, 6):
            fragments[spoken(tokenize(examples.fill(phrase, rng)))] = None
    covered = {word for words in fragments for word in words}
    # A rare word of politeness is more often a mishearing than it is said.
    polite = examples.vocabulary(grammar.openers + grammar.fillers) - common_words().keys()
    rest = (examples.vocabulary(texts) - polite) | examples.words(in_domain=True) | examples.words(in_domain=False)
    rest |= grammar.function_words
    return [*filter(None, fragments), *(spoken((word,)) for word in sorted(rest - covered))]
