"""Chooses among the three kinds of evidence for a sentence: an example that it fits, its concepts, its likeness."""

from dataclasses import replace
from functools import lru_cache

from assistant.domain.deriving import is_known_by_examples
from assistant.language.words import UNKNOWN, tokenize
from assistant.tagging.free_words import Names, is_politeness
from assistant.tagging.sentence import Sentence
from assistant.tagging.tagger import Tagger
from assistant.tagging.terms import NAMED, Clause, Sense, Term, Utterance
from assistant.understanding.analysis import Analyzer
from assistant.understanding.as_written import SURE, AsWritten
from assistant.understanding.encoder import open_encoder
from assistant.understanding.likeness import Likeness


class Interpreter:
    def __init__(self, tagger: Tagger, analyzer: Analyzer) -> None:
        self._tagger, self._as_written, self._domain = tagger, AsWritten(tagger, analyzer), analyzer.domain
        needs_likeness = any(is_known_by_examples(self._domain, goal) for goal in self._domain.goals)
        self._likeness = Likeness(tagger, analyzer, open_encoder()) if needs_likeness else None
        self.read = lru_cache(256)(self._read)

    def _read(self, text: str, asked: str | None = None, is_question: bool = False, names: Names = ()) -> Utterance:
        """`asked` is the slot that the assistant has just asked for."""
        sentence = self._tagger.sentence(tokenize(text), names)
        if self._domain.literal_examples and not is_question and (written := self._as_written.read(sentence)):
            return written  # so spotting is not needed
        spotted = self._tagger.utterance(sentence)
        steers = _only_steers(spotted)
        if not sentence.words or (steers and is_question):
            return spotted
        if asked and self._is_free_answer(spotted, asked):
            return _free_answer(sentence, asked)
        if written := self._as_written.read(sentence, spotted):
            return written
        if steers or (asked is not None and self._gives(spotted, asked)):
            return spotted
        likeness = None if _only_values(sentence) or spotted.withdrawn else self._likeness
        found = (likeness and likeness.read(sentence, spotted)) or spotted
        # Only literal examples say which values go with which goal, and none has said so of these.
        return replace(found, unsure=True) if any(map(self._is_literal_value, found.terms)) else found

    def _is_literal_value(self, term: Term) -> bool:
        subjects = self._tagger.subjects.of_concept
        mentions = [mention for sense in term.senses for mention in sense.mentions]
        is_literal = all(subjects[concept].literal_examples for concept, _ in mentions)
        return is_literal and any(value is not True for _, value in mentions)

    def _is_free_answer(self, spotted: Utterance, slot: str) -> bool:
        """A name has none of the domain's words, so with only those the user has gone on to something else."""
        if not self._domain.is_free(slot) or self._gives(spotted, slot):
            return False
        return bool(self._domain.concepts[slot].kind or spotted.strays or all(term.optional for term in spotted.terms))

    def _gives(self, spotted: Utterance, slot: str) -> bool:
        mentioned = any(slot in dict(sense.mentions) for term in spotted.terms for sense in term.senses)
        return mentioned and not spotted.strays


def _only_steers(spotted: Utterance) -> bool:
    unmarked = (item for clause in spotted.clauses for item in clause.loose if not item.markers)
    return bool(spotted.markers) and spotted.could_steer and not spotted.strays and not any(unmarked)


def _only_values(sentence: Sentence) -> bool:
    """A follow-up or a correction, such as "no, the blue one"."""
    rest = (span.entry for span in sentence.spans if not sentence.means(span))
    return bool(sentence.meaningful) and all(entry.function_word or entry.filler or entry.markers for entry in rest)


def _free_answer(sentence: Sentence, slot: str) -> Utterance:
    """The words as they were said, without politeness around them."""
    own = [span for span in sentence.spans if not is_politeness(span, sentence.words)] or sentence.spans
    words = sentence.words[own[0].start : own[-1].end]
    terms = () if UNKNOWN in words else (Term((Sense(((slot, " ".join(words)),), NAMED),), 0, 0.0),)
    clause = Clause(frozenset(), frozenset(), 0, 0, foreign=False)
    return Utterance(terms, (), (clause,), frozenset(), words=sentence.words, likeness=SURE)
