"""What likeness cannot see. "Stop the mower" and "is the mower on" are both very like "start the mower"."""

from collections import defaultdict
from collections.abc import Iterable

from assistant.language.grammar import Marker, engine_grammar
from assistant.language.words import Words, word_at
from assistant.tagging.sentence import Sentence
from assistant.tagging.tagger import Tagger
from assistant.tagging.terms import Role, Utterance
from assistant.understanding.doubts import Reason
from assistant.understanding.request import Request

_SHORT = 2  # content words, of which any may turn a command into another: "open the door"
_STATEMENT = ("is",)  # the shape of a question too
_IDLE = {Marker.HELLO, Marker.HESITATE, Marker.THANKS}


class BlindSpots:
    """For the goals that have only sentences."""

    def __init__(self, tagger: Tagger, examples: Iterable[tuple[tuple[str, ...], Words]]) -> None:
        self._carriers, self._grammar = tagger.carriers, engine_grammar()
        self._shapes: dict[tuple[str, ...], set[Words]] = defaultdict(set)
        for goals, words in examples:
            self._shapes[goals].add(self._shape(_own_words(tagger.sentence(words))))

    def reasons(self, sentence: Sentence, spotted: Utterance, request: Request) -> set[Reason]:
        """Those that lie in what none of the goal's sentences has."""
        goals, have, reasons = request.goals, self._carriers.have, set()
        is_enquiry, words = self._carriers.enquiries.issuperset(goals), _own_words(sentence)
        new = {word for word in words if not have(word, goals)}
        # A goal with "tomorrow" in its sentences takes any time, and likewise for conditions and reports.
        forms = (own for own in self._grammar.governing_by_form.values() if own & new)
        if spotted.denied or any(not any(have(word, goals) for word in own) for own in forms):
            reasons.add(Reason.LIMIT)
        if new & self._deciding(words, bool(request.given), is_enquiry):
            reasons.add(Reason.UNLIKE)
        if not is_enquiry:
            if any(sentence.role(index) == Role.DENIAL for index, word in enumerate(sentence.words) if word in new):
                reasons.add(Reason.DENIAL)
            if self._shape(words) not in self._shapes[goals] - {_STATEMENT}:
                reasons.add(Reason.UNLIKE)
            if any(Marker.AND in clause.markers for clause in spotted.clauses[1:]):
                reasons.add(Reason.TANGLED)
        return reasons

    def _deciding(self, words: Words, has_values: bool, is_enquiry: bool) -> set[str]:
        grammar = self._grammar
        content = [word for word in words if word in grammar.units or not self._carriers.is_plain(word)]
        if has_values:  # a value alone makes a sentence like the examples, so every other word must be theirs too
            return set(words) - grammar.neutral - grammar.light_verbs - grammar.prepositions - grammar.subjects
        verb = set(content).intersection(words[:1])
        if is_enquiry:  # an answer has no opposite, but "change the password" wants no answer
            return verb if word_at(words, 1) in grammar.articles else set()
        return set(content) if len(content) <= _SHORT else verb

    def _shape(self, words: Words) -> Words:
        """A command's particles, which stand after its verb or at its end, and may turn it round."""
        grammar, first = self._grammar, word_at(words, 0)
        if first in grammar.question_words | grammar.articles | grammar.copulas or word_at(words, 1) in grammar.copulas:
            return _STATEMENT
        turning = grammar.particles | grammar.of_place_or_time
        return tuple(sorted(turning.intersection((*words[1:2], *words[-1:]))))


def _own_words(sentence: Sentence) -> Words:
    """Without politeness and values."""
    said = (span for span in sentence.spans if not (sentence.means(span) or span.entry.markers & _IDLE))
    return tuple(word for span in said if not span.entry.filler for word in sentence.text(span))
