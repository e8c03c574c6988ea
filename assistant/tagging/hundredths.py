"""Numbers whose fraction is said in hundredths of their unit: "one metre eighty", "fifty centimetres"."""

from collections.abc import Set
from dataclasses import replace

from assistant.language.numbers import Number
from assistant.language.words import Words
from assistant.tagging.lexicon import Entry, Span

_LEAST_BARE = 10  # a smaller one is more likely a misheard "to" or "for"


def with_hundredths(spans: list[Span], words: Words, names: Set[str], units: Set[str]) -> list[Span]:
    """Give each such number its value, and make the rest of its words fillers.

    `names` are the words for a hundredth. `units` are the lists and slots that can count as its whole.
    """
    joined = list(spans)
    for index in range(len(spans) - 1):
        first, unit, *rest = joined[index:]
        count = 1 if words[first.start : first.end] in (("a",), ("an",)) else _whole(first)
        if count is None:
            continue
        if words[unit.start] in names:
            hundredths, used = count, slice(index + 1, index + 2)
        elif _may_be_a_unit(unit, units) and words[unit.start].isalpha() and (found := _fraction(rest, words, names)):
            hundredths, used = 100 * count + found[0], slice(index + 2, index + 2 + found[1])
        else:
            continue
        joined[index] = Span(first.start, first.end, Entry(), Number(hundredths / 100, first.end))
        joined[used] = [replace(span, entry=Entry(filler=True), number=None) for span in joined[used]]
    return joined


def _fraction(rest: list[Span], words: Words, names: Set[str]) -> tuple[int, int] | None:
    """The hundredths that the spans begin with, and how many of the spans they take."""
    linked = len(rest) > 1 and words[rest[0].start : rest[0].end] == ("and",)
    count, after = _whole(rest[linked]) if rest else None, rest[linked + 1 : linked + 2]
    if not count or not 0 < count < 100:
        return None
    if after and words[after[0].start] in names:
        return count, linked + 2
    return None if linked or count < _LEAST_BARE or any(span.classes() for span in after) else (count, 1)


def _whole(span: Span) -> int | None:
    number = span.number
    return int(number.value) if number and not (number.ordinal or number.value % 1 or span.entry.values) else None


def _may_be_a_unit(span: Span, units: Set[str]) -> bool:
    """A listed value, or the name of a slot."""
    named = (slot for sense in span.entry.senses for slot, value in sense.mentions if value is None)
    return not units.isdisjoint([*span.entry.values, *named])
