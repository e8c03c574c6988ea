"""Gathers the parses of a sentence: by the templates that it fits, by its concepts, and by its likeness."""

from dataclasses import replace
from functools import lru_cache

from assistant.language.grammar import Marker
from assistant.language.words import UNKNOWN, Words, tokenize
from assistant.tagging.free_words import Names, is_politeness
from assistant.tagging.sentence import Sentence
from assistant.tagging.tagger import Tagger
from assistant.tagging.terms import NAMED, Clause, Role, Sense, Term, Utterance
from assistant.understanding.analysis import Analyzer
from assistant.understanding.as_written import AsWritten
from assistant.understanding.doubts import Reason
from assistant.understanding.likeness import UNCOMPARED, Likeness
from assistant.understanding.parses import Interpretation, Parse
from assistant.understanding.proposals import Proposals

_SHORT = 4  # words


class Interpreter:
    def __init__(self, tagger: Tagger, analyzer: Analyzer, likeness: Likeness) -> None:
        self._tagger, self._domain, self._likeness = tagger, analyzer.domain, likeness
        self._as_written, self._proposals = AsWritten(tagger, analyzer), Proposals(tagger, analyzer, likeness.lessons)
        self.read = lru_cache(256)(self._read)

    def _read(
        self, text: str, asked: str | None = None, is_question: bool = False, names: Names = ()
    ) -> Interpretation:
        """`asked` is the slot that the assistant has just asked for."""
        sentence = self._tagger.sentence(tokenize(text), names)
        if self._domain.literal_examples and not is_question and (written := self._as_written.read(sentence)):
            return written  # so spotting is not needed
        spotted = self._tagger.utterance(sentence)
        steers = _only_steers(spotted)
        if not sentence.words or (steers and is_question):
            return _only(Parse(spotted, spotted))
        if asked and self._is_free_answer(spotted, asked):
            return _only(Parse(_free_answer(sentence, asked), None))
        if written := self._as_written.read(sentence, spotted):
            return written
        if steers and len(sentence.words) <= _SHORT:
            return _only(Parse(spotted, spotted))
        return self._compared(sentence.words, asked, names)

    def _compared(self, words: Words, asked: str | None, names: Names) -> Interpretation:
        resemblance = self._likeness.of(words)
        sentence = self._tagger.sentence(words, names, resemblance.roles)
        spotted = self._tagger.utterance(sentence)
        if Role.DENIAL not in resemblance.roles:
            resemblance = resemblance.with_parts(map(self._likeness.of, _joined_parts(sentence)))
        parses = [Parse(spotted, spotted)]
        if not (spotted.withdrawn or self._gives(spotted, asked)):
            parses += self._proposals.parses(sentence, spotted, resemblance)
        if any(map(self._is_literal_value, spotted.terms)):  # only a template says which goal such a value goes with
            parses = [replace(parse, reasons=parse.reasons | {Reason.UNLIKE}) for parse in parses]
        return Interpretation(spotted, tuple(parses), resemblance)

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

    def _gives(self, spotted: Utterance, slot: str | None) -> bool:
        mentioned = any(slot in dict(sense.mentions) for term in spotted.terms for sense in term.senses)
        return mentioned and not spotted.strays


def _joined_parts(sentence: Sentence) -> list[Words]:
    """Those around each "and", if they are few and long enough to be requests."""
    joints = [span for span in sentence.spans if Marker.AND in span.entry.markers and not sentence.means(span)]
    ends = zip(
        [0, *(span.end for span in joints)], [*(span.start for span in joints), len(sentence.words)], strict=True
    )
    parts = [sentence.words[start:end] for start, end in ends if end - start > 2]
    return parts if 1 < len(parts) <= _SHORT else []


def _only(parse: Parse) -> Interpretation:
    return Interpretation(parse.utterance, (parse,), UNCOMPARED)


def _only_steers(spotted: Utterance) -> bool:
    unmarked = (item for clause in spotted.clauses for item in clause.loose if not item.markers)
    return bool(spotted.markers) and spotted.could_steer and not spotted.strays and not any(unmarked)


def _free_answer(sentence: Sentence, slot: str) -> Utterance:
    """The words as they were said, without politeness around them."""
    own = [span for span in sentence.spans if not is_politeness(span, sentence.words)] or sentence.spans
    words = sentence.words[own[0].start : own[-1].end]
    terms = () if UNKNOWN in words else (Term((Sense(((slot, " ".join(words)),), NAMED),), 0, 0.0),)
    return Utterance(terms, (), (Clause(),), frozenset(), words=sentence.words)
