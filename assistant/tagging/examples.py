"""Draws sentences from a domain's example templates."""

import random
import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import accumulate

from assistant.domain.schema import OUT_OF_DOMAIN, Domain, Scalar, ValueNode
from assistant.domain.sentences import Label, read_sentences
from assistant.domain.subjects import Subjects
from assistant.domain.templates import Templates
from assistant.language.calendar import CALENDAR
from assistant.language.grammar import engine_grammar
from assistant.language.numbers import NUMBER_WORDS, spell, spoken
from assistant.language.words import Words, common_words, tokenize

_SLOT = re.compile(r"\{(.*?)\}")
_CALENDAR_TEMPLATES = Templates(CALENDAR.rules)


class Examples:
    def __init__(self, domain: Domain, free_words: bool = True) -> None:
        """Without `free_words`, samples leave their place empty."""
        self.domain, self.templates, self._free_words = domain, Templates(domain.rules), free_words

    @cached_property
    def phrases(self) -> dict[str, dict[Scalar, dict[Words, float]]]:
        """P(phrase | class, value). A value's earlier templates count as its commoner ones."""
        return {
            name: {value: self._weigh(texts) for value, texts in words.values.items()}
            for name, words in self.domain.classes().items()
        }

    def sentences(self, per_template: int, seed: int = 0) -> Iterator[tuple[str, str]]:
        """Each label with sentences that have it."""
        rng = random.Random(seed)
        for label, texts in self.domain.examples.items():
            for text in texts:
                yield from ((label, self.sample(text, rng)) for _ in range(per_template))

    def plain_sentences(self, count: int) -> list[tuple[Label, str]]:
        """Some of each subject's requests and fragments, with the domain's own values in their marked places."""
        rng, found, concepts = random.Random(0), [], self.domain.concepts
        for subject in Subjects(self.domain).all:
            usable, slots = [], {own: f"{{{name}}}" for name, own in subject.concepts.items() if name in concepts}
            for written in read_sentences(subject.sentences):
                label = subject.shared_label(written.label)
                if (
                    label
                    and label.goals != (OUT_OF_DOMAIN,)
                    and all(mark in slots for _, mark in written.pieces if mark)
                ):
                    usable.append((label, " ".join(slots.get(mark, words) for words, mark in written.pieces)))
            found += [(label, self.fill(text, rng)) for label, text in rng.sample(usable, min(count, len(usable)))]
        return found

    def sample(self, template: str, rng: random.Random) -> str:
        """One sentence, with a value in each slot."""
        return self.fill(self.templates.parse(template).sample(rng), rng)

    def fill(self, text: str, rng: random.Random) -> str:
        return " ".join(_SLOT.sub(lambda slot: self._value(slot[1], rng), text).split())

    def words(self, in_domain: bool) -> set[str]:
        """The literal words of the in-domain examples and the cues, or of the examples that must be rejected."""
        examples = self.domain.examples.items()
        texts = [text for label, texts in examples if (label != OUT_OF_DOMAIN) == in_domain for text in texts]
        return self.vocabulary([*texts, *(self.domain.cues if in_domain else ())])

    def vocabulary(self, texts: Iterable[str]) -> set[str]:
        """The words of templates. They are sampled, since one may stand for millions of sentences."""
        rng, words = random.Random(0), set[str]()
        for template in map(self.templates.parse, texts):
            few = template.count <= 30
            samples = template.phrases() if few else [template.sample(rng) for _ in range(10)] + template.literals()
            words.update(tokenize(" ".join(samples)))
        return {word for word in words if not word.startswith("{")}

    @cached_property
    def _values(self) -> dict[str, tuple[list[dict[Words, float]], list[float]]]:
        """For each slot with a list, the phrases of its values, and the running sum of their prior weights."""
        found = {}
        for slot in self.domain.slots():
            prior = self.domain.value_network.get(slot, ValueNode()).prior
            values = {v: phrases for v, phrases in self.phrases.get(self.domain.class_of(slot), {}).items() if phrases}
            found[slot] = list(values.values()), list(accumulate(prior.get(value, 1.0) for value in values))
        return found

    def _value(self, slot: str, rng: random.Random) -> str:
        source, _, slot = slot.rpartition(":")
        concept = self.domain.concepts.get(slot)
        words = self.domain.lists.get(source or (concept and concept.word_list) or "")
        if (concept and concept.kind == "words" and not words) or (words and words.open and not words.values):
            return " ".join(rng.choices(_everyday_words(), k=rng.randint(1, 3))) if self._free_words else ""
        if source and words:
            if words.range:
                return " ".join(spell(_draw_number(*words.range, rng)))
            listed = [phrase for phrases in self.phrases[source].values() for phrase in phrases]
            return " ".join(rng.choice(listed)) if listed else ""
        if concept and concept.kind:
            return _CALENDAR_TEMPLATES.parse(rng.choice(CALENDAR.examples[concept.kind])).sample(rng)
        if concept is None or concept.range:
            return " ".join(spell(_draw_number(*(concept.range if concept and concept.range else (1, 20)), rng)))
        values, weights = self._values[slot]
        if not values:
            return ""
        phrases = rng.choices(values, cum_weights=weights)[0]
        return " ".join(rng.choices(list(phrases), list(phrases.values()))[0])

    def _weigh(self, texts: list[str]) -> dict[Words, float]:
        weights: dict[Words, float] = {}
        for rank, text in enumerate(texts, 1):
            written = (tokenize(phrase) for phrase in self.templates.phrases(text) if "{" not in phrase)
            phrases = [spoken(words) for words in written if words and all(word[0].isalnum() for word in words)]
            for words in phrases:
                weights[words] = weights.get(words, 0) + 1 / rank / len(phrases)
        total = sum(weights.values())
        return {words: weight / total for words, weight in weights.items()}


@cache
def _everyday_words() -> list[str]:
    """To stand for free words. Politeness would be left out of them."""
    taken = {*NUMBER_WORDS, *re.findall(r"\w+", " ".join(engine_grammar().fillers))}
    return [word for word in list(common_words())[1000:3000] if word.isalpha() and word not in taken]


def _draw_number(low: float, high: float, rng: random.Random) -> float:
    """Even over a short range. Over a long one, people say round numbers of a few digits."""
    if high - low <= 200:
        return round(rng.uniform(low, high), 1) if isinstance(low + high, float) else rng.randint(int(low), int(high))
    digits = rng.choice([rng.randint(1, 10), rng.randint(1, 10), 5 * rng.randint(2, 19), rng.randint(11, 99)])
    return min(high, max(low, digits * rng.choice([1, 1, 1, 1, 10, 10, 100, 100, 1000, 1000, 10**6])))
