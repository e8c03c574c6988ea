"""The beam: several scored dialogue states, each extended by every reading of every hypothesis."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from assistant.belief.network import log_sum
from assistant.dialog.state import Move, Prompt, State
from assistant.dialog.statistics import Pattern, Statistics, update_pattern, user_act
from assistant.dialog.updates import Updater
from assistant.understanding.analysis import Analyzer
from assistant.understanding.features import ZERO, Feature, Score
from assistant.understanding.parses import Interpretation

WIDTH = 20

# A pair of state and hypothesis that starts this far behind the best, or below this rank, cannot catch up.
_REACH = 10.0
_MIN_PAIRS, _MAX_PAIRS = 4, 150
_BEHIND = 6.0  # nor can one that starts this far behind where the best has ended
_MAX_WORK = 1600  # fewer pairs for a long sentence, whose readings cost about the square of its terms


@dataclass(frozen=True)
class TaggedHypothesis:
    text: str
    interpretation: Interpretation
    score: float


@dataclass(frozen=True)
class Scored:
    state: State
    score: float = 0.0  # log probability; those of a beam sum to one
    heard: str = ""  # the words of the best hypothesis behind it
    features: Score = ZERO  # of the best way to it in the latest turn

    @property
    def probability(self) -> float:
        return math.exp(self.score)


Beam = tuple[Scored, ...]

FRESH: Beam = (Scored(State()),)


@dataclass(frozen=True)
class Candidate:
    """A state that may follow, with what its score is made of."""

    state: State
    heard: str
    previous: Score  # of the state that it extends
    posterior: float  # the log probability of its hypothesis
    reading: Score  # of this reading of it
    trigram: tuple[str, Prompt, State]
    pattern: Pattern

    def scored(self, statistics: Statistics) -> Scored:
        """By equation 1 of Higashinaka 2009."""
        tuned = {
            Feature.RECOGNIZER: statistics.alpha * self.posterior,
            Feature.ACT_TRIGRAM: statistics.beta * statistics.act_score(*self.trigram),
            Feature.UPDATE_PATTERN: statistics.gamma * statistics.pattern_score(self.pattern),
        }
        score = self.previous + self.reading + Score.of(tuned)
        score = score.scaled(statistics.factors) if statistics.factors else score
        return Scored(self.state, score.total, self.heard, score)


@dataclass(frozen=True)
class Tracker:
    analyzer: Analyzer
    statistics: Statistics
    width: int = WIDTH
    by_subject: Mapping[str, Statistics] = field(default_factory=dict)  # in a combination: while that is talked of

    def extend(self, beam: Beam, hypotheses: Sequence[TaggedHypothesis], prompt: Prompt) -> Beam:
        """The beam after the user's turn."""
        state = beam[0].state
        subjects = [*(self.analyzer.subject_of(request).name for request in state.pending), *state.subjects, ""]
        statistics = self.by_subject.get(subjects[0], self.statistics)
        extended = (candidate.scored(statistics) for candidate in self.candidates(beam, hypotheses, prompt))
        return self.pruned(extended)

    def pruned(self, states: Iterable[Scored]) -> Beam:
        return normalized(merged(states)[: self.width])

    def candidates(self, beam: Beam, hypotheses: Sequence[TaggedHypothesis], prompt: Prompt) -> Iterator[Candidate]:
        pairs = sorted(self._pairs(beam, hypotheses, prompt), key=lambda pair: -pair.start)
        best, terms = -math.inf, max(len(pair.updater.utterance.terms) for pair in pairs)
        work = max(1, terms) ** 2 * len(self.analyzer.subjects.all)
        for pair in pairs[: min(_MAX_PAIRS, max(_MIN_PAIRS, _MAX_WORK // work))]:
            if pair.start < max(best - _BEHIND, pairs[0].start - _REACH):
                break
            for update in pair.updater.updates(pair.state):
                best = max(best, pair.start + min(0.0, update.score.total))
                after = replace(update.state, act=user_act(update.state))
                pattern = update_pattern(update.earlier, after, prompt, pair.state.grounded)
                trigram = (pair.state.act, prompt, after)
                yield Candidate(after, pair.heard, pair.score, pair.posterior, update.score, trigram, pattern)

    def _pairs(self, beam: Beam, hypotheses: Sequence[TaggedHypothesis], prompt: Prompt) -> Iterator["_Pair"]:
        """Each state with each distinct hypothesis."""
        alike = defaultdict(list)
        for heard in sorted(hypotheses, key=lambda heard: -heard.score):
            alike[heard.interpretation].append(heard)
        best = max(heard.score for heard in hypotheses)
        for interpretation, group in alike.items():
            posterior = log_sum(heard.score for heard in group) - best
            if posterior < -_REACH:
                continue
            updater = Updater(interpretation, prompt, self.analyzer)
            states = [s for s in beam if updater.steering.only_denies or not s.state.runner_up]
            scores = [
                Score.of({Feature.EARLIER_BELIEF: s.score, Feature.DENIED: updater.steering.contradicts(s.state)})
                for s in states
            ]
            # A denial chooses among the states, and makes its own words no less likely.
            total = log_sum(score.total for score in scores)
            for scored, score in zip(states, scores, strict=True):
                yield _Pair(scored.state, score.plus(Feature.NORMALIZER, -total), updater, group[0].text, posterior)


class _Pair(NamedTuple):
    state: State
    score: Score
    updater: Updater
    heard: str
    posterior: float

    @property
    def start(self) -> float:
        return self.score.total + self.posterior


def out_of_domain(beam: Beam) -> float:
    return sum(scored.probability for scored in beam if scored.state.move == Move.OTHER)


def merged(states: Iterable[Scored]) -> list[Scored]:
    """Equal states become one, and their probabilities add. The best comes first."""
    alike = defaultdict(list)
    for scored in sorted(states, key=lambda scored: -scored.score):
        alike[scored.state].append(scored)
    summed = (
        group[0] if len(group) == 1 else replace(group[0], score=log_sum(scored.score for scored in group))
        for group in alike.values()
    )
    return sorted(summed, key=lambda scored: -scored.score)


def normalized(states: Sequence[Scored]) -> Beam:
    total = log_sum(scored.score for scored in states)
    return tuple(Scored(each.state, each.score - total, each.heard, each.features) for each in states)
