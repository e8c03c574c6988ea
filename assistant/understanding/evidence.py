"""The log odds that a reading is what the user meant the assistant to do."""

from dataclasses import replace

from assistant.tagging.terms import Clause, Utterance
from assistant.understanding.analysis import Analyzer
from assistant.understanding.features import ZERO, Feature, Score
from assistant.understanding.readings import Reading


def steering_evidence(utterance: Utterance) -> Score:
    """For words about the conversation itself. A denial that names something is as sure as its words are."""
    named = sum(term.strength for term in utterance.denied)
    evidence = ZERO.plus(Feature.DOMAIN_WORDS, named) if named else ZERO.plus(Feature.STEERING)
    evidence = evidence.plus(Feature.UNKNOWN_BESIDE_STEERING, utterance.strays)
    return sum((_loose_words(replace(clause, function_words=0)) for clause in utterance.clauses), evidence)


def evidence_for(reading: Reading, utterance: Utterance, analyzer: Analyzer) -> Score:
    clauses, terms = utterance.clauses, utterance.terms
    proper = {index for index in reading.clauses if not clauses[index].aside} or reading.clauses
    against = sum((_loose_words(clauses[index]) for index in proper), ZERO)
    for aside in (clause for index, clause in enumerate(clauses) if index not in proper):
        against += max(_loose_words(aside), ZERO.plus(Feature.ASIDE), key=lambda score: score.total)
    strength = reading.strength + sum(term.strength for term in utterance.denied) / 2
    evidence = against + Score.of(
        {Feature.ADDRESSED: 1, Feature.DOMAIN_WORDS: strength, Feature.LIKE_AN_EXAMPLE: utterance.likeness}
    )
    if utterance.strays:
        evidence = evidence.plus(Feature.EXPECTED, reading.fit.total / 2)
        if any(set(analyzer.analyse(r).missing) - r.values.keys() for r in reading.requests):
            return evidence.plus(Feature.UNKNOWN_FOR_A_VALUE, 2 if any(clause.foreign for clause in clauses) else 1)
        return evidence
    evidence = evidence.plus(Feature.EXPECTED, reading.fit.total)
    if all(term.optional for term in terms) and reading.strength < 2.5 and (len(terms) > 1 or against.total):
        return evidence.plus(Feature.ONLY_EVERYDAY)
    return evidence.plus(Feature.NOTHING_ELSE, max(0.0, 1 + against.total / Feature.NOTHING_ELSE.weight))


def _loose_words(clause: Clause) -> Score:
    return Score.of(
        {
            Feature.UNKNOWN_WORDS: clause.strays,
            Feature.FUNCTION_WORDS: clause.function_words,
            Feature.FOREIGN_WORD: clause.foreign,
        }
    )
