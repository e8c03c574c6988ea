"""Finds the remarks that stand beside a request and do not govern it: "my hands are full, so ..."."""

from itertools import groupby

from assistant.language.grammar import POSSIBLE_REPAIRS, Marker, engine_grammar
from assistant.tagging.lexicon import Span
from assistant.tagging.sentence import Sentence

_TAKING_BACK = POSSIBLE_REPAIRS | {Marker.CANCEL, Marker.UNDO}


def asides_in(sentence: Sentence) -> list[Span]:
    """The spans that the encoder takes for remarks, as far as their form allows."""
    runs = [list(run) for is_remark, run in groupby(sentence.spans, sentence.is_remark) if is_remark]
    remarks = [run for run in runs if len(run) < len(sentence.spans) and _can_stand_aside(run, sentence)]
    return [span for run in (_scene(sentence), *remarks) for span in run]


def _scene(sentence: Sentence) -> list[Span]:
    """A statement before a question may hold its values: "I paid ten francs, what's that in euros"."""
    grammar, words = engine_grammar(), sentence.words
    asking = grammar.question_words - grammar.auxiliaries - grammar.copulas
    question = next((span.start for span in sentence.spans if words[span.start] in asking), 0)
    has_a_value = any(span.classes() for span in sentence.meaningful if span.end <= question)
    is_plain = grammar.governing_by_form["condition"].isdisjoint(words[:question])
    if has_a_value and is_plain and words[0] in grammar.subjects | grammar.speakers | grammar.articles:
        return [span for span in sentence.spans if span.end <= question]
    return []


def _can_stand_aside(run: list[Span], sentence: Sentence) -> bool:
    grammar, start, end = engine_grammar(), run[0].start, run[-1].end
    fillers = [span for span in sentence.spans if span.entry.filler]
    follows = any(span.end <= start for span in sentence.meaningful)
    precedes = any(span.start >= end for span in sentence.meaningful)
    is_alone = end - start == 1 and not (start and sentence.span_at(start - 1) in fillers)
    if is_alone or (follows and precedes and end - start < 3):  # a word or two inside a request may change it
        return False
    has_content = any(not (sentence.means(span) or span.entry.function_word) for span in run)
    if not has_content or (follows and any(span.entry.markers & _TAKING_BACK for span in run)):
        return False
    words = {word for span in run if span not in fillers for word in sentence.text(span)}
    governs = words & (grammar.governing_by_form["condition"] | grammar.governing_by_form["report"])
    return not governs or not grammar.of_a_reason.isdisjoint(sentence.words[max(0, start - 1) : end + 1])
