"""Ranks the readings of all a sentence's parses together, and gives each of the best its doubt."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from assistant.language.grammar import Marker
from assistant.tagging.terms import Mention, Utterance
from assistant.understanding.accounting import Account, doubt_about
from assistant.understanding.context import Antecedent, Relation
from assistant.understanding.doubts import NO_DOUBT, Doubt, Reason
from assistant.understanding.evidence import Evidence
from assistant.understanding.features import Feature
from assistant.understanding.parses import Interpretation, Parse
from assistant.understanding.readings import Reader, Reading
from assistant.understanding.request import Frame, Request
from assistant.understanding.samples import keywords_in

RIVAL_READINGS = 0.8  # how far behind the best they may be

_MAX_READINGS = 24
_DOUBTED = 1.5  # what each word with no job costs a reading
_MOST_UNEXPLAINED = 2  # several words may be one name


class Candidate(NamedTuple):
    reading: Reading
    parse: Parse
    doubt: Doubt = NO_DOUBT

    @property
    def rank(self) -> float:
        """Of two readings of the same words, the one that leaves less in doubt is likelier."""
        is_odd = bool(self.doubt.reasons & {Reason.TANGLED, Reason.UNLIKE})
        return self.reading.score.total - _DOUBTED * (min(self.doubt.count, _MOST_UNEXPLAINED) + is_odd)


class Candidates:
    def __init__(self, interpretation: Interpretation, evidence: Evidence, denied: Sequence[Mention]) -> None:
        self._evidence, self._analyzer = evidence, evidence.analyzer
        self._readers = [(parse, Reader(parse.utterance, self._analyzer)) for parse in interpretation.parses]
        terms = interpretation.utterance.terms
        affirmed = {mention for term in terms if len(term.senses) == 1 for mention in term.senses[0].mentions}
        self._refused = {mention for mention in denied if mention[1] is not None} - affirmed

    def ranked(self, starts: Sequence[Antecedent | None], recent: Sequence[str], account: Account) -> list[Candidate]:
        """`recent` are the subjects that were talked of, the latest first. The account is that of any reading."""
        found = [
            Candidate(self._scored(reading, parse, list(dict.fromkeys(recent))), parse)
            for parse, reader in self._readers
            for reading in reader.readings(starts)[:_MAX_READINGS]
        ]
        found = self._observed([each for each in found if not self._is_refused(each.reading)] or found)
        ranked: list[Candidate] = []
        for each in sorted(found, key=lambda each: -each.reading.score.total):
            if ranked and each.reading.score.total < max(other.rank for other in ranked) - RIVAL_READINGS:
                break
            ranked.append(self._with_doubt(each, account, recent))
        ranked.sort(key=lambda each: -each.rank)
        return [each for each in ranked if each.doubt.count <= ranked[0].doubt.count]

    def _observed(self, found: list[Candidate]) -> list[Candidate]:
        """Here likeness only ranks. What it says against all of them counts towards `none`."""
        logs = [self._evidence.observed(each.reading) for each in found]
        scores = (
            each.reading.score.plus(Feature.LIKENESS, log - max(logs)) for each, log in zip(found, logs, strict=True)
        )
        return [
            each._replace(reading=replace(each.reading, score=score)) for each, score in zip(found, scores, strict=True)
        ]

    def _scored(self, reading: Reading, parse: Parse, recent: list[str]) -> Reading:
        score = reading.score + parse.score
        for subject in self._analyzer.subjects_of(reading.requests) if self._analyzer.subjects.are_several else ():
            score = score.plus(Feature.CHANGES_SUBJECT, min(2, [*recent, subject].index(subject)))
        return replace(reading, score=score)

    def _is_refused(self, reading: Reading) -> bool:
        return any(self._refused.intersection(request.mentions) for request in reading.requests)

    def _with_doubt(self, candidate: Candidate, account: Account, recent: Sequence[str]) -> Candidate:
        reading, parse, _ = candidate
        doubt, is_very_like = NO_DOUBT, self._evidence.is_very_like(reading)
        if parse.accounted:
            obeyed = account.obeyed | _obeyed(reading)
            is_enquiry = self._analyzer.is_enquiry(reading.requests)
            account = replace(account, requests=reading.requests, obeyed=obeyed)
            account = replace(account, is_enquiry=is_enquiry, is_very_like=is_very_like)
            doubt = self._with_spurious_limit(doubt_about(account, parse.accounted), account, parse.accounted)
        if self._is_tangled(reading) or any(map(_rests_on_a_word, self._evidence.extra_frames(reading))):
            doubt = doubt.plus(Reason.TANGLED)
        if self._may_be_for_later(reading):
            doubt = doubt.plus(Reason.LIMIT)
        if self._evidence.is_more_like_another(reading):
            doubt = doubt.plus(Reason.UNLIKE)
        if reading.relation == Relation.FOLLOW and reading.antecedent and reading.antecedent.interrupted:
            doubt = doubt.plus(Reason.STALE)
        if recent and not is_very_like and self._points_elsewhere(reading, recent[0]):
            doubt = doubt.plus(Reason.STALE)
        keywords = keywords_in(parse.utterance)
        is_named = parse.names_its_goals or all(self._analyzer.is_named(each, keywords) for each in reading.requests)
        if not is_named or Reason.GUESSED in parse.reasons:
            doubt = doubt.plus(Reason.GUESSED if is_very_like else Reason.UNNAMED)
        return Candidate(reading, parse, doubt.plus(*parse.reasons))

    def _with_spurious_limit(self, doubt: Doubt, account: Account, utterance: Utterance) -> Doubt:
        """A spurious concept is left out after a yes, so one that limits the request must be named first."""
        fitting = tuple(request.without(self._analyzer.analyse(request).spurious) for request in account.requests)
        if fitting == account.requests:
            return doubt
        without = doubt_about(replace(account, requests=fitting), utterance)
        return replace(without, count=doubt.count) if Reason.LIMIT in without.reasons else doubt

    def _may_be_for_later(self, reading: Reading) -> bool:
        """After a length of time, "and then" may mean when that is over, which another subject cannot know."""
        analyzer, concepts = self._analyzer, self._analyzer.domain.concepts
        return Marker.THEN in self._evidence.utterance.markers and any(
            len(analyzer.subjects_of(pair)) > 1 and any(concepts[slot].kind == "duration" for slot, _ in pair[0].given)
            for pair in pairwise(reading.requests)
        )

    def _points_elsewhere(self, reading: Reading, latest: str) -> bool:
        """Its "it" is all that says what it is about, and another subject was just spoken of."""
        has_it = Marker.REFER in self._evidence.utterance.markers and len(reading.requests[0].mentions) == 1
        return has_it and latest not in self._analyzer.subjects_of(reading.requests)

    def _is_tangled(self, reading: Reading) -> bool:
        """One clause both asks and commands, or a lone word of it is cut off as another subject's request."""
        analyzer, requests = self._analyzer, reading.requests
        kinds = {analyzer.is_enquiry([Request((goal,), ())]) for request in requests for goal in request.goals}
        if len(kinds) > len(reading.clauses):
            return True
        names = [request for request in requests if analyzer.names_in(request)]
        if len(names) > len(reading.clauses) and len({request.goals for request in names}) == 1:
            return True  # "the one by X with Y"
        lone = (pair for pair in pairwise(requests) if len(pair[0].mentions) == 1)
        return len(requests) > len(reading.clauses) and any(len(analyzer.subjects_of(pair)) > 1 for pair in lone)


def _rests_on_a_word(frame: Frame) -> bool:
    values = [value for slot, value in frame.items() if slot != "goal"]
    return len(values) < 2 and all(isinstance(value, str) for value in values)


def _obeyed(reading: Reading) -> set[Marker]:
    """The markers that have done their work, by the way in which the reading joins an earlier request."""
    earlier, obeyed = reading.antecedent, set[Marker]()
    if earlier is None or reading.relation == Relation.NEW:
        return obeyed
    if reading.relation == Relation.REPLACE:
        obeyed.add(Marker.ANSWER)
    if earlier.swapped:
        obeyed.add(Marker.SWAP)
    if earlier.denied or earlier.challenged or not earlier.request.given <= reading.requests[0].given:
        obeyed.add(Marker.NO)
    return obeyed
