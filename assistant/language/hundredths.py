"""A number whose fraction is said after its unit: "one metre eighty"."""

from collections.abc import Set
from dataclasses import replace

from assistant.language.lexicon import Entry, Span
from assistant.language.words import Words

_LEAST_BARE = 10  # a smaller one is more likely a misheard "to" or "for"


def with_hundredths(spans: list[Span], words: Words, names: Set[str]) -> list[Span]:
    """Add each fraction to its number, and make its own words fillers. `names` are those of a hundredth."""
    joined = list(spans)
    for index in range(len(spans) - 2):
        whole, unit = joined[index : index + 2]
        if _is_whole(whole) and unit.entry.values and (found := _fraction(joined[index + 2 :], words, names)):
            assert whole.number
            joined[index] = replace(whole, number=replace(whole.number, value=round(whole.number.value + found[0], 2)))
            used = slice(index + 2, index + 2 + found[1])
            joined[used] = [Span(span.start, span.end, Entry(filler=True)) for span in joined[used]]
    return joined


def _fraction(rest: list[Span], words: Words, names: Set[str]) -> tuple[float, int] | None:
    """The fraction that the spans begin with, and how many of them it takes."""
    linked = words[rest[0].start : rest[0].end] == ("and",)
    part, *after = rest[linked:] or rest
    if not (part.number and _is_whole(part) and 0 < part.number.value < 100):
        return None
    if after and words[after[0].start] in names:
        return part.number.value / 100, linked + 2
    has_own_unit = bool(after and after[0].classes())
    return None if linked or has_own_unit or part.number.value < _LEAST_BARE else (part.number.value / 100, 1)


def _is_whole(span: Span) -> bool:
    return bool(span.number and not span.number.ordinal and not span.number.value % 1 and not span.entry.values)
