"""The beam: several scored dialogue states, each extended by every reading of every hypothesis."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from assistant.belief.network import log_sum
from assistant.dialog.analysis import Analyst
from assistant.dialog.state import Prompt, State
from assistant.dialog.statistics import Statistics, update_pattern, user_act
from assistant.dialog.updates import Updater
from assistant.language.terms import Utterance

WIDTH = 20

# A pair of state and hypothesis that starts this far behind the best, or below this rank, cannot catch up.
_REACH = 10.0
_MAX_PAIRS = 150
_DENIED = -5.0  # so that a runner-up with under 1% of the belief stays behind


@dataclass(frozen=True)
class Heard:
    """A tagged hypothesis."""

    text: str
    utterance: Utterance
    score: float


@dataclass(frozen=True)
class Scored:
    state: State
    score: float = 0.0  # log probability; those of a beam sum to one
    heard: str = ""  # the words of the best hypothesis behind it

    @property
    def probability(self) -> float:
        return math.exp(self.score)


Beam = tuple[Scored, ...]

FRESH: Beam = (Scored(State()),)


@dataclass(frozen=True)
class Tracker:
    analyst: Analyst
    statistics: Statistics
    width: int = WIDTH

    def extend(self, beam: Beam, hypotheses: Sequence[Heard], prompt: Prompt) -> Beam:
        """The beam after the user's turn, scored by equation 1 of Higashinaka 2009."""
        weights = self.statistics
        pairs = sorted(self._pairs(beam, hypotheses, prompt), key=lambda pair: -pair[0])[:_MAX_PAIRS]
        extended = []
        for score, state, updater, text in pairs:
            if score < pairs[0][0] - _REACH:
                break
            for update in updater.updates(state):
                pattern = update_pattern(update.earlier, update.state, prompt, state.grounded)
                total = score + weights.alpha * update.score
                total += weights.beta * weights.act_score(state.act, prompt, update.state)
                total += weights.gamma * weights.pattern_score(pattern)
                extended.append(Scored(replace(update.state, act=user_act(update.state)), total, text))
        return normalized(merged(extended)[: self.width])

    def _pairs(
        self, beam: Beam, hypotheses: Sequence[Heard], prompt: Prompt
    ) -> Iterator[tuple[float, State, Updater, str]]:
        """Each state with each distinct hypothesis, and the score that the two start with."""
        alike = defaultdict(list)
        for heard in sorted(hypotheses, key=lambda heard: -heard.score):
            alike[heard.utterance].append(heard)
        best = max(heard.score for heard in hypotheses)
        for utterance, group in alike.items():
            posterior = self.statistics.alpha * (log_sum(heard.score for heard in group) - best)
            if posterior < -_REACH:
                continue
            updater = Updater(utterance, prompt, self.analyst)
            states = [s for s in beam if updater.only_denies or not s.state.runner_up]
            scores = [s.score + _DENIED * updater.contradicts(s.state) for s in states]
            # A denial chooses among the states; it does not make the hypothesis that holds it less likely.
            offset = posterior - log_sum(scores)
            yield from (
                (score + offset, s.state, updater, group[0].text) for s, score in zip(states, scores, strict=True)
            )


def merged(states: Iterable[Scored]) -> list[Scored]:
    """Equal states become one, and their probabilities add. The best comes first."""
    alike = defaultdict(list)
    for scored in sorted(states, key=lambda scored: -scored.score):
        alike[scored.state].append(scored)
    summed = (replace(group[0], score=log_sum(scored.score for scored in group)) for group in alike.values())
    return sorted(summed, key=lambda scored: -scored.score)


def normalized(states: Sequence[Scored]) -> Beam:
    total = log_sum(scored.score for scored in states)
    return tuple(replace(scored, score=scored.score - total) for scored in states)
