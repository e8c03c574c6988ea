"""What the parsers propose. The goal networks and the beam rank their parses, and the gate decides."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from assistant.domain.deriving import is_known_by_examples, keyword_of
from assistant.language.grammar import Marker
from assistant.language.words import Words
from assistant.tagging.terms import NAMED, Clause, Loose, Sense, Term, Utterance, Value
from assistant.understanding.analysis import Analyzer
from assistant.understanding.doubts import Reason
from assistant.understanding.features import ZERO, Score
from assistant.understanding.likeness import Resemblance
from assistant.understanding.request import Request


@dataclass(frozen=True)
class Parse:
    """A template's, spotting's or likeness's."""

    utterance: Utterance  # the terms that requests are made of
    accounted: Utterance | None  # the words that each need a job; None if examples vouch for them
    score: Score = ZERO
    reasons: frozenset[Reason] = frozenset()

    @property
    def names_its_goals(self) -> bool:
        return any(sense.goals for term in self.utterance.terms for sense in term.senses)


@dataclass(frozen=True)
class Interpretation:
    """Of one hypothesis."""

    utterance: Utterance  # for the words that steer the conversation
    parses: tuple[Parse, ...]
    resemblance: Resemblance = field(compare=False)


def request_of(goals: tuple[str, ...], values: Mapping[str, Value], analyzer: Analyzer) -> Request:
    """Without the concepts that its goals have no place for."""
    own = {keyword_of(goal): True for goal in goals if is_known_by_examples(analyzer.domain, goal)}
    request = Request.of(goals, {**values, **own})
    return request.without(analyzer.analyse(request).spurious)


def whole_requests(requests: list[list[Request]], words: Words, markers: frozenset[Marker]) -> Utterance:
    """An utterance with one term for each request, whose senses are its rival meanings."""
    terms, clauses = [], []
    for index, rivals in enumerate(requests):
        senses = dict.fromkeys(Sense(request.mentions, NAMED, goals=request.goals) for request in rivals)
        terms.append(Term(tuple(senses), index, 0.0, unused=Loose(range(len(words)))))
        clauses.append(Clause(frozenset({Marker.AND}) if index else markers))
    return Utterance(tuple(terms), (), tuple(clauses), markers, words=words)
