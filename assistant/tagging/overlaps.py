"""In a combination, one subject's phrase may hide another's: "the next one" and "next one"."""

from dataclasses import replace

from assistant.domain.subjects import Subjects
from assistant.language.grammar import engine_grammar
from assistant.language.words import Words
from assistant.tagging.lexicon import Span


def with_hidden_phrases(spans: list[Span], lattice: list[list[Span]], words: Words, subjects: Subjects) -> list[Span]:
    """A phrase also means what the other subjects' phrases within it mean, if its other words mean nothing."""
    grammar = engine_grammar()

    def owners(span: Span) -> set[str]:
        concepts = [*span.entry.values, *(concept for sense in span.entry.senses for concept, _ in sense.mentions)]
        return {subjects.of_concept[concept].name for concept in concepts}

    def widened(span: Span) -> Span:
        inner = (other for found in lattice[span.start : span.end] for other in found if other.end <= span.end)
        for other in sorted(inner, key=lambda other: other.start - other.end):
            rest = (*words[span.start : other.start], *words[other.end : span.end])
            if owners(other) and owners(other).isdisjoint(owners(span)) and grammar.neutral.issuperset(rest):
                senses, values = span.entry.senses + other.entry.senses, span.entry.values | other.entry.values
                span = replace(span, entry=replace(span.entry, senses=senses, values=values))
        return span

    return [widened(span) if span.end - span.start > 1 and owners(span) else span for span in spans]
