"""What a sentence's likeness says for a reading, and the log odds that it is what the user meant."""

import math
from dataclasses import dataclass

from assistant.domain.sentences import FRAGMENT, Label
from assistant.language.grammar import Marker
from assistant.tagging.terms import Utterance
from assistant.understanding.analysis import Analyzer
from assistant.understanding.context import Relation
from assistant.understanding.doubts import Doubt, Reason
from assistant.understanding.features import ZERO, Feature, Score
from assistant.understanding.likeness import Resemblance
from assistant.understanding.readings import Reading
from assistant.understanding.request import Frame, Request

_LEAST = 0.001  # no probability counts as nearer to 0 or 1 than this
_SIBLING = 0.1  # what a label says for the other goals of its subject, which the encoder may confuse with it
_VERY_LIKE = 0.7
_OF_A_FRAGMENT = 0.3  # what a fragment says for a request that it does not join
_SHORT = 3  # words
_BESIDE_A_SCRAP = 1.6  # unknown words count for more beside a fragment, or words that steer
_FURTHER_WORD = 0.3  # several unknown words may be a single name


@dataclass(frozen=True)
class Evidence:
    """For the readings of one sentence."""

    utterance: Utterance
    resemblance: Resemblance
    analyzer: Analyzer

    def probability(self, reading: Reading) -> float:
        """That the sentence asks for the reading's requests. A fragment may go on from any request."""
        is_joined = reading.relation != Relation.NEW
        is_open = is_joined and self._is_elliptical(reading)
        total = _LEAST
        for label, probability in self.resemblance.labels.items():
            if is_open or (is_joined and not label.is_request):
                total += probability
            elif label.is_request:
                total += probability * max(self._share(label, request) for request in reading.requests)
            else:
                total += probability * _OF_A_FRAGMENT
        return min(total, 1 - _LEAST)

    def extra_frames(self, reading: Reading) -> list[Frame]:
        """Those that no "and" brings in, and that the sentence is nothing like: "up", in "which alarms are set up"."""
        goals = frozenset(goal for request in reading.requests for goal in request.goals)
        joints = sum(Marker.AND in clause.markers for clause in self.utterance.clauses[1:])
        if len(goals) <= 1 + joints or goals in self.analyzer.joint_goals or not self._is_taught(reading):
            return []
        alike = {goal for label, chance in self.resemblance.labels.items() if chance > _SIBLING for goal in label.goals}
        alike |= {goal for joint in self.analyzer.joint_goals if joint <= goals and joint & alike for goal in joint}
        frames = (frame for request in reading.requests for frame in self.analyzer.frames(request))
        return [frame for frame in frames if alike and frame["goal"] not in alike]

    def is_very_like(self, reading: Reading) -> bool:
        """Without the roles of the words, a sentence that denies a request is as like it as one that makes it."""
        return bool(self.resemblance.roles) and self._is_taught(reading) and self.probability(reading) >= _VERY_LIKE

    def is_more_like_another(self, reading: Reading) -> bool:
        others = (chance for label, chance in self.resemblance.labels.items() if label.is_request)
        is_new = reading.relation == Relation.NEW and self._is_taught(reading)
        return is_new and self.probability(reading) <= 2 * _SIBLING and max(others, default=0) >= _VERY_LIKE

    def observed(self, reading: Reading) -> float:
        """Likeness as an observation in the networks of the reading's goals: its log probability."""
        if not self._is_taught(reading):
            return 0.0
        return math.log(self.probability(reading) * _SIBLING ** len(self.extra_frames(reading)))

    def addressed(self, reading: Reading, doubt: Doubt) -> Score:
        """The log odds that the words were meant for the assistant."""
        is_whole = not doubt.count and doubt.reasons.isdisjoint({Reason.GUESSED, Reason.UNNAMED})
        goes_on = reading.relation != Relation.NEW and not self.resemblance.is_a_near_miss
        is_telling = goes_on or not all(term.optional for term in self.utterance.terms)
        evidence = Score.of({Feature.EXPECTED: reading.fit.total, Feature.NOTHING_ELSE: is_whole and is_telling})
        if not self.resemblance.is_known:
            return evidence.plus(Feature.LIKE_A_REQUEST, _log_odds(1 - _LEAST))
        if self._is_taught(reading):
            return evidence + self._by_likeness(reading, doubt)
        if doubt and self.resemblance.is_a_near_miss:
            return evidence.plus(Feature.LIKE_A_REQUEST, _log_odds(_LEAST))
        lacks_a_value = any(self.analyzer.analyse(request).missing for request in reading.requests)
        unknown = _unknown(doubt.count) + lacks_a_value if doubt.has_unknown_words else 0
        return evidence + Score.of({Feature.DOMAIN_WORDS: reading.strength, Feature.UNKNOWN_WORDS: unknown})

    def _by_likeness(self, reading: Reading, doubt: Doubt) -> Score:
        odds = _log_odds(self.probability(reading))
        if doubt.has_unknown_words and self._is_a_fragment():  # any scrap of talk is like one
            return Score.of(
                {Feature.LIKE_A_REQUEST: odds, Feature.UNKNOWN_WORDS: _BESIDE_A_SCRAP * _unknown(doubt.count)}
            )
        if self._speaks_for_itself(reading, doubt):
            odds = odds if doubt else max(odds, odds / 2)
            return Score.of({Feature.LIKE_A_REQUEST: odds, Feature.DOMAIN_WORDS: reading.strength})
        return ZERO.plus(Feature.LIKE_A_REQUEST, odds)

    def _speaks_for_itself(self, reading: Reading, doubt: Doubt) -> bool:
        """The grammar knows values that the encoder does not. They count in a complete request."""
        if any(clause.aside for clause in self.utterance.clauses) or self.analyzer.has_free_words(reading.requests):
            return False
        if all(term.optional for term in self.utterance.terms):
            return False
        is_plain = doubt.reasons <= {Reason.LIMIT, Reason.SMALL_WORD} and doubt.count < _SHORT
        return is_plain and self._is_complete(reading)

    def _is_complete(self, reading: Reading) -> bool:
        return all(self.analyzer.analyse(request).complete for request in reading.requests)

    def steering(self, doubt: Doubt) -> Score:
        """For words about the conversation itself. A denial that names something is as sure as its words are."""
        named = sum(term.strength for term in self.utterance.denied)
        evidence = ZERO.plus(Feature.DOMAIN_WORDS, named) if named else ZERO.plus(Feature.STEERING)
        unknown = 0 if self._is_a_fragment() else max(self.utterance.strays, doubt.count)
        return evidence.plus(Feature.UNKNOWN_WORDS, _BESIDE_A_SCRAP * _unknown(unknown))

    def _is_a_fragment(self) -> bool:
        return self.resemblance.labels.get(Label((FRAGMENT,)), 0) >= _VERY_LIKE

    def _is_elliptical(self, reading: Reading) -> bool:
        """Then its goal may be that of the turn before: "and the treble", "play it"."""
        goes_on = Marker.FOLLOW in self.utterance.markers or Marker.AND in self.utterance.clauses[0].markers
        is_short = len(self.utterance.words) <= _SHORT and self._is_complete(reading)
        return goes_on or (is_short and (not self.resemblance.is_exact or self._has_the_words(reading.requests[0])))

    def _has_the_words(self, request: Request) -> bool:
        """Whether each of the sentence's concepts is one of that subject's too, as "pause" may be."""
        own = self.analyzer.subject_of(request).concepts
        senses = ([sense for sense in term.senses if not sense.short_for] for term in self.utterance.terms)
        return all(any(concept in own for sense in each for concept, _ in sense.mentions) for each in senses)

    def _is_taught(self, reading: Reading) -> bool:
        goals = {goal for request in reading.requests for goal in request.goals}
        return self.resemblance.is_exact or (self.resemblance.is_known and goals <= self.analyzer.taught)

    def _share(self, label: Label, request: Request) -> float:
        """How far a sentence with this label asks for the request."""
        if self.analyzer.subjects.of_goal[label.goals[0]] is not self.analyzer.subject_of(request):
            is_one_phrase = self.resemblance.is_exact and len(self.utterance.terms) == 1
            return float(is_one_phrase and self._has_the_words(request) and self.analyzer.analyse(request).complete)
        if set(label.goals).isdisjoint(request.goals):  # but nothing in a name shows whether it is a song or an album
            is_open = self.resemblance.is_exact or not label.values
            return 1.0 if is_open and self.analyzer.names_in(request) else _SIBLING
        values = request.values
        compared = (pair for pair in label.values if self.resemblance.is_exact or values.get(pair[0]) is not None)
        return 1.0 if all(str(values.get(slot)) == value for slot, value in compared) else _SIBLING


def _log_odds(probability: float) -> float:
    return math.log(probability / (1 - probability))


def _unknown(count: int) -> float:
    return 1 + _FURTHER_WORD * (count - 1) if count else 0.0
