"""A sentence that is cut into spans, before it is cut into clauses."""

from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce

from assistant.language.grammar import engine_grammar
from assistant.language.words import Words, bare, tokenize
from assistant.tagging.cues import Cued
from assistant.tagging.lexicon import Span
from assistant.tagging.terms import Role, Roles, Sense


@dataclass(frozen=True)
class Sentence:
    words: Words
    spans: list[Span]
    senses: dict[int, tuple[Sense, ...]]  # by the start of their span
    cued: Cued
    roles: Roles = ()

    def means(self, span: Span) -> bool:
        """Whether the span expresses concepts."""
        return bool(self.senses[span.start])

    def role(self, index: int) -> Role | None:
        return self.roles[index] if self.roles else None

    def is_remark(self, span: Span) -> bool:
        return self.role(span.end - 1) == Role.REMARK

    def text(self, span: Span) -> Words:
        return self.words[span.start : span.end]

    def following(self, span: Span) -> Span | None:
        return self._starts.get(span.end)

    def span_at(self, index: int) -> Span | None:
        """The span that has this word."""
        return self._owners.get(index)

    @cached_property
    def meaningful(self) -> list[Span]:
        return [span for span in self.spans if self.means(span)]

    @cached_property
    def _starts(self) -> dict[int, Span]:
        return {span.start: span for span in self.spans}

    @cached_property
    def _owners(self) -> dict[int, Span]:
        return {index: span for span in self.spans for index in range(span.start, span.end)}


def telling_words(text: str) -> set[str]:
    """Those that can name a thing, by their stems, so that "the eggs" finds "boil an egg"."""
    grammar = engine_grammar()
    small = grammar.articles | grammar.neutral | grammar.prepositions | grammar.of_place_or_time
    words = [word for word in tokenize(text) if word not in small | {"and", "but", "not", "about", "than"}]
    return {stem(word).removesuffix("e") for word in words or tokenize(text)}


@lru_cache(8192)
def stem(word: str) -> str:
    return reduce(str.removesuffix, engine_grammar().endings, bare(word))
