"""The log odds that a reading is what the user meant the assistant to do."""

from assistant.language.grammar import Marker
from assistant.tagging.terms import Utterance
from assistant.understanding.analysis import Analyzer
from assistant.understanding.context import Relation
from assistant.understanding.readings import REPAIRS, Reading

_BIAS = 0.5
_NOTHING_ELSE_SAID = 2.5
_EVERYDAY = 2.0  # against, when the concepts are all words that any sentence may have
_ASIDE = 1.2  # the most that a clause with no concept counts against the others
_LACKS_A_VALUE = 3.0  # against, when an unexplained word may well be the value that the request lacks
_EXPECTED = 1.5  # for each unit of the context's bonus
_UNSETTLED = 0.0  # the most for a reading that may miss the point


def evidence_for(reading: Reading, utterance: Utterance, analyzer: Analyzer) -> float:
    evidence = _from_words(reading, utterance, analyzer)
    return min(evidence, _UNSETTLED) if is_unsettled(reading, utterance) else evidence


def is_unsettled(reading: Reading, utterance: Utterance) -> bool:
    """Whether the reading may miss the point of the sentence, however well its words were heard."""
    return utterance.loose_end or _has_wrong_form(reading, utterance) or _drops_a_number(reading, utterance)


def _from_words(reading: Reading, utterance: Utterance, analyzer: Analyzer) -> float:
    clauses, terms = utterance.clauses, utterance.terms
    used = [clause for index, clause in enumerate(clauses) if index in reading.clauses]
    asides = sum(min(_ASIDE, c.strays + c.glue) for i, c in enumerate(clauses) if i not in reading.clauses)
    against = sum(clause.strays + clause.glue for clause in used) + asides
    evidence = _BIAS + reading.strength - against + _EXPECTED * reading.bonus
    evidence += sum(term.strength for term in utterance.denied) / 2
    if not utterance.strays:
        everyday = all(term.optional for term in terms) and reading.strength < 2.5 and (len(terms) > 1 or against > 0)
        return evidence + (-_EVERYDAY if everyday else max(0.0, _NOTHING_ELSE_SAID - against))
    lacking = any(set(analyzer.analyse(r).missing) - r.values.keys() for r in reading.requests)
    foreign = any(clause.foreign for clause in clauses)
    return evidence - _LACKS_A_VALUE * lacking * (1 + foreign) - _EXPECTED * reading.bonus / 2


def _has_wrong_form(reading: Reading, utterance: Utterance) -> bool:
    """An answer to the assistant's question may have any form."""
    answers = reading.anchor and reading.anchor.base.asked in reading.said and reading.relation == Relation.REPLACE
    return not answers and any(utterance.unsuited.intersection(request.goals) for request in reading.requests)


def _drops_a_number(reading: Reading, utterance: Utterance) -> bool:
    """Whether a number has no place in the requests, though nothing took it back."""
    if utterance.markers & {*REPAIRS, Marker.HESITATE}:
        return False
    kept = {value for request in reading.requests for _, value in request.given}
    said = (
        {value for sense in term.senses for _, value in sense.mentions}
        for term in utterance.terms
        if term.is_number and not term.optional and term.clause in reading.clauses
    )
    return any(values.isdisjoint(kept) for values in said)
