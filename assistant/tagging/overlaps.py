"""In a combination, one subject's phrase may hide another's: "the next one" hides "next one"."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, product

from assistant.domain.subjects import Subjects
from assistant.language.grammar import engine_grammar
from assistant.language.words import Words
from assistant.tagging.lexicon import Span
from assistant.tagging.terms import Sense

_MOST_SENSES = 8


class Overlaps:
    """Of one sentence."""

    def __init__(
        self, words: Words, lattice: list[list[Span]], subjects: Subjects, slots: Mapping[str, list[str]]
    ) -> None:
        """`slots` are those of each class."""
        self._words, self._lattice, self._subjects, self._slots = words, lattice, subjects, slots

    def widened(self, span: Span) -> Span:
        """A phrase also means what the other subjects' phrases within it mean, if its other words mean nothing."""
        idle = engine_grammar().neutral | engine_grammar().light_verbs
        for subject in sorted(self._hidden_by(span)):
            parts = list(self._parts(span, subject))
            covered = {index for part in parts for index in range(part.start, part.end)}
            if not idle.issuperset(self._words[i] for i in range(span.start, span.end) if i not in covered):
                continue
            senses, values = self._together(parts, subject), span.entry.values
            if len(parts) == 1:  # its values stay values, for the cues to see
                senses = [sense for sense in parts[0].entry.senses if self._is_of(sense, subject)]
                values = values | {c: v for c, v in parts[0].entry.values.items() if self._owner(c) == subject}
            span = replace(span, entry=replace(span.entry, senses=span.entry.senses + senses, values=values))
        return span

    def _hidden_by(self, span: Span) -> set[str]:
        if span.end - span.start < 2 or not (own := self._owners(span)):
            return set()
        inner = (part for found in self._lattice[span.start : span.end] for part in found if part.end <= span.end)
        return {subject for part in inner for subject in self._owners(part)} - own

    def _parts(self, span: Span, subject: str) -> Iterator[Span]:
        """The subject's phrases within it, the longest from each place."""
        start = span.start
        while start < span.end:
            own = (part for part in self._lattice[start] if part.end <= span.end and subject in self._owners(part))
            if part := max(own, key=lambda part: part.end, default=None):
                yield part
            start = part.end if part else start + 1

    def _together(self, parts: Sequence[Span], subject: str) -> list[Sense]:
        def senses(part: Span) -> list[Sense]:
            values = ((s, v) for name, found in part.entry.values.items() for s in self._slots[name] for v in found)
            every = (*(Sense((mention,)) for mention in values), *part.entry.senses)
            return [sense for sense in every if self._is_of(sense, subject)]

        ways = (tuple(m for sense in way for m in sense.mentions) for way in product(*map(senses, parts)))
        return [Sense(mentions) for mentions in islice(ways, _MOST_SENSES) if len(dict(mentions)) == len(mentions)]

    def _is_of(self, sense: Sense, subject: str) -> bool:
        return any(self._owner(concept) == subject for concept, _ in sense.mentions)

    def _owners(self, span: Span) -> set[str]:
        concepts = [*span.entry.values, *(concept for sense in span.entry.senses for concept, _ in sense.mentions)]
        return set(map(self._owner, concepts))

    def _owner(self, concept: str) -> str:
        return self._subjects.of_concept[concept].name
