"""Finds the remarks that stand beside a request and do not govern it: "my hands are full, so ..."."""

from collections.abc import Iterator

from assistant.language.grammar import POSSIBLE_REPAIRS, Marker, engine_grammar
from assistant.language.words import Words, word_at
from assistant.tagging.carriers import Carriers
from assistant.tagging.lexicon import Span
from assistant.tagging.sentence import Sentence

_TAKING_BACK = POSSIBLE_REPAIRS | {Marker.CANCEL, Marker.UNDO}
_LONGEST_SUBJECT = 3  # words


class Asides:
    """An aside is known by its form: a reason, or a plain statement. Anything else may be a part of the request."""

    def __init__(self, sentence: Sentence, carriers: Carriers) -> None:
        self._sentence, self._carriers, self._grammar = sentence, carriers, engine_grammar()

    def is_boundary(self, span: Span, clause: list[Span]) -> bool:
        """Whether a remark begins here after a request, or a request after a remark, with no word to mark it."""
        sentence, grammar = self._sentence, self._grammar
        word, before = sentence.words[span.start], self._words(clause)
        if not before:
            return False
        if Marker.THANKS in span.entry.markers and span.start > max(
            (s.start for s in sentence.meaningful), default=span.start
        ):
            return len(sentence.text(span)) > 1 or word in grammar.thanks
        if self._is_statement(before, strict=False) and (word in grammar.question_words - grammar.copulas):
            return len(before) > 2
        if self._is_statement(before, strict=True):
            begins = word in self._carriers.verbs
            ends = not self._carriers.is_small(before[-1]) or before[-1] in grammar.closing
            ends = ends and (clause[-1].entry.function_word or not sentence.means(clause[-1]))
            ends = ends and before[-1] not in grammar.light_verbs
            known = any(sentence.means(other) for other in sentence.spans if other.start >= span.start)
            return (begins or span.entry.filler) and ends and known and self._has_unknown_word(clause)
        subject = word in grammar.determiners or (word.endswith("'s") and not span.entry.function_word)
        if not subject or sentence.means(span) or not any(map(sentence.means, clause)):
            return False
        noun = sentence.span_at(span.end)
        is_object = word in grammar.determiners and noun is not None and sentence.means(noun)
        return not is_object and self._verb_in(sentence.words[span.start :]) is not None

    def among(self, clauses: list[list[Span]]) -> list[bool]:
        """For each clause, whether it has the form of an aside."""
        found = [self._is_a_remark(clauses, index) for index in range(len(clauses))]
        reasons = {index for stretch in self._reasons(clauses) for index in stretch}
        takes_back = [any(span.entry.markers & _TAKING_BACK for span in clause[1:]) for clause in clauses]
        return [(aside or index in reasons) and not takes_back[index] for index, aside in enumerate(found)]

    def _is_a_remark(self, clauses: list[list[Span]], index: int) -> bool:
        """A statement, a closing thanks, or a phrase that leads into a request."""
        sentence, grammar, clause = self._sentence, self._grammar, clauses[index]
        words, later = self._words(clause), [span for other in clauses[index + 1 :] for span in other]
        has_concepts, is_last = any(map(sentence.means, clause)), not any(map(sentence.means, later))
        closes = is_last and index > 0
        before_a_question = bool(later) and sentence.words[later[0].start] in grammar.question_words
        before_an_opener = bool(later) and later[0].entry.opener
        if not before_a_question and any(map(self._carriers.governs, self._unclaimed(clause))):
            return False
        if closes and word_at(words, 0) in ("that", "that's"):  # it is about the request
            return False
        if not has_concepts and closes and Marker.THANKS in clause[0].entry.markers:
            return True
        if not has_concepts and before_an_opener and not before_a_question and self._can_lead(words):
            return True
        before = word_at(sentence.words, clause[0].start - 1)
        if before in grammar.auxiliaries | grammar.modals or self._carriers.governs(before):
            return False  # it is the rest of a question or of a condition
        before_a_request = not is_last and not all(span.entry.values or span.entry.markers for span in later)
        sets_the_scene = has_concepts and bool(self._carriers.enquiries) and before_a_request
        return self._is_statement(words, strict=not (before_a_question or before_an_opener or sets_the_scene))

    def _can_lead(self, words: Words) -> bool:
        """Before "could you" any phrase will do, but for a name, which may be another listener's, or a time."""
        grammar = self._grammar
        if len(words) < 2 or words[0] in grammar.prepositions | grammar.of_place_or_time:
            return False
        return not self._carriers.is_small(words[-1]) or words[-1] in grammar.closing | {"one"}

    def _reasons(self, clauses: list[list[Span]]) -> Iterator[range]:
        """The clauses before a "so", and those from a "because" or a "so I" on."""
        grammar, openings = self._grammar, [self._sentence.words[clause[0].start] for clause in clauses]
        for index, opening in enumerate(openings):
            is_so = opening in grammar.after_a_reason
            goes_on = any(span.start > clauses[index][0].start for span in self._sentence.meaningful)
            if is_so and goes_on and not self._carriers.governs(word_at(self._words(clauses[0]), 0)):
                yield range(index)
            is_a_purpose = (
                is_so and len(clauses[index]) == 1 and word_at(tuple(openings), index + 1) in grammar.speakers
            )
            if index and (opening in grammar.before_a_reason or is_a_purpose):
                ends = (i for i in range(index + 1, len(clauses)) if openings[i] == "but" or clauses[i][0].entry.opener)
                yield range(index, next(ends, len(clauses)))

    def _words(self, clause: list[Span]) -> Words:
        """From the first word that is no politeness or link."""
        sentence = self._sentence
        for span in clause:
            links = span.entry.markers - {Marker.CLAUSE, Marker.REFER, Marker.ANSWER, Marker.NOT, Marker.DONT}
            if sentence.means(span) or not (span.entry.filler or links or sentence.text(span) in (("so",), ("but",))):
                return sentence.words[span.start : clause[-1].end]
        return ()

    def _unclaimed(self, clause: list[Span]) -> list[str]:
        sentence = self._sentence
        spans = (span for span in clause if not (sentence.means(span) or span.entry.filler))
        return [
            sentence.words[i] for span in spans for i in range(span.start, span.end) if i not in sentence.cued.words
        ]

    def _has_unknown_word(self, clause: list[Span]) -> bool:
        return any(not self._carriers.is_small(word) for word in self._unclaimed(clause))

    def _is_statement(self, words: Words, strict: bool) -> bool:
        """A subject with more after it. Strictly, it tells how things are now, and is no report of what was done."""
        grammar, first = self._grammar, word_at(words, 0)
        if not strict:
            subjects = grammar.subjects | grammar.speakers | grammar.copulas | grammar.determiners
            return len(words) > 1 and (first in subjects - {"you", "is", "are"} or first.endswith("'s"))
        verb = 0 if first in grammar.speakers else self._verb_in(words)
        if verb is None or len(words) <= verb + 1:
            return False
        return first not in ("i", "we") or (
            len(words) > 2 and not words[1].endswith("ed") and words[1] not in ("was", "were")
        )

    def _verb_in(self, words: Words) -> int | None:
        """The place of the "is" after a short subject. "Dad's" is one only before a word such as "sleeping"."""
        grammar, first = self._grammar, word_at(words, 0)
        if first in grammar.question_words or first in ("you", "let's"):
            return None
        length = _LONGEST_SUBJECT + 1 if first in grammar.determiners else 2
        for index, word in enumerate(words[:length]):
            after = word_at(words, index + 1)
            predicate = after.endswith(
                ("ing", "ed", "asleep", "awake", "ready")
            ) or after in grammar.closing | grammar.of_place_or_time | {"too", "just", "still"}
            if index and word in grammar.copulas and "'" in word:
                return None  # it has a subject of its own
            if word in grammar.copulas or (word.endswith("'s") and predicate):
                return index
            if index and self._carriers.is_small(word):
                return None  # "the lamps that are outside" is no statement
        return None
