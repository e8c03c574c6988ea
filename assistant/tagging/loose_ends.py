"""Words that no concept explains, and that may change what the concepts around them ask for."""

from collections.abc import Container, Set
from itertools import groupby, pairwise

from assistant.language.grammar import Marker, engine_grammar
from assistant.language.words import Words
from assistant.tagging.lexicon import Span

_LIKE_A_NAME = 3  # more everyday words than this in a row may be one


def trails_off(spans: list[Span], meaningful: list[Span], words: Words) -> bool:
    """Whether the last concept is followed by a linking word with no object, or by a time that nothing explains."""
    tail = spans[spans.index(meaningful[-1]) + 1 :] if meaningful else []
    if any(span.entry.other_time for span in tail):
        return True
    links = [i for i, s in enumerate(tail) if " ".join(words[s.start : s.end]) in engine_grammar().linking]
    rest = tail[links[-1] + 1 :] if links else tail
    return bool(links) and len(rest) < 2 and all(span.entry.function_word and not span.entry.markers for span in rest)


def is_called_off(spans: list[Span], meaningful: list[Span], words: Words) -> bool:
    """Whether the concepts are the object of a cancellation: "cancel my two tickets"."""
    cancels = (span for span in spans if Marker.CANCEL in span.entry.markers and span not in meaningful)
    objects = [span.end for span in cancels if engine_grammar().determiners & {*words[span.end : span.end + 1]}]
    following = [span for span in spans if objects and span.start >= objects[-1]]
    return any(span in meaningful for span in following) and not any(span.entry.markers for span in following)


def qualifies_a_number(spans: list[Span], meaningful: list[Span], words: Words, own: Container[str]) -> bool:
    """Whether a number has a unit, or a word such as "by", that is not among the domain's own words."""
    grammar = engine_grammar()
    units, relative = grammar.units_of_time | grammar.other_units, grammar.relative
    for one, other in pairwise(spans):
        for number, neighbour, qualifiers in ((one, other, units), (other, one, relative)):
            word = " ".join(words[neighbour.start : neighbour.end])
            foreign = word in qualifiers and word not in own and neighbour not in meaningful
            if foreign and number.number and number in meaningful:
                return True
    return False


def has_unlisted_name(clause: list[Span], meaningful: list[Span], strays: list[Span], names: Set[str]) -> bool:
    """Whether a clause with a value from the `names` classes has words that may be a name which the lists lack."""
    if not any(names & span.entry.values.keys() for span in clause):
        return False
    request = clause[next((index for index, span in enumerate(clause) if span in meaningful), 0) :]
    runs = groupby(request, lambda s: not (s in meaningful or s.entry.filler or s.entry.markers - {Marker.REFER}))
    lengths = [len(list(run)) for plain, run in runs if plain]
    return any(span in strays for span in request) or max(lengths, default=0) > _LIKE_A_NAME
