"""Learns from dialogues how they tend to go, and measures how well a beam follows them (Higashinaka 2009)."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from assistant.dialog.beam import FRESH, Beam, Candidate, Scored, TaggedHypothesis, Tracker
from assistant.dialog.state import Move, Prompt, State
from assistant.dialog.statistics import Pattern, Statistics, system_act
from assistant.domain.schema import Scalar
from assistant.training.feature_weights import Rivals, learn_factors

Values = frozenset[tuple[str, Scalar]]  # of the slots that a state holds

_WEIGHTS = {"gamma": (0.5, 0.0), "alpha": (0.7, 0.5, 1.4), "beta": (0.7, 0.35, 0.0)}  # to try beside 1
_TUNING_DIALOGUES = 800
_CLEAR_GAIN = 2.0  # turns' worth of reciprocal rank; less would be chance


@dataclass(frozen=True)
class LoggedTurn:
    prompt: Prompt
    hypotheses: Sequence[TaggedHypothesis]
    reference: Values  # what the user has asked for once the turn is over
    before: Beam | None = None  # where the dialogue stood, if an action changed that after the last turn
    move: Move | None = None  # the user's, where it is known


Log = Sequence[LoggedTurn]


@dataclass(frozen=True)
class Ranking:
    """The paper's measures, and the share of turns whose best state is wholly right."""

    joint_accuracy: float
    reciprocal_rank: float
    slot_accuracy: float
    concept_error_rate: float


def values_of(state: State, tracker: Tracker) -> Values:
    frames = (frame for request in state.pending for frame in tracker.analyzer.frames(request))
    return frozenset(item for frame in frames for item in frame.items() if item[0] != "goal")


def learn_statistics(tracker: Tracker, logs: Sequence[Log]) -> Statistics:
    """Count the acts and update patterns along the right states, try each weight of equation 1, then learn the rest."""
    trigrams, patterns = Counter[tuple[str, str, str]](), Counter[Pattern]()
    for right in (candidate for log in logs for candidate in _right_candidates(tracker, log)):
        previous, prompt, after = right.trigram
        trigrams[previous, system_act(prompt), after.act] += 1
        patterns[right.pattern] += 1
    sample = random.Random(0).sample(list(logs), min(len(logs), _TUNING_DIALOGUES))

    def quality(statistics: Statistics) -> float:
        return evaluate([(replace(tracker, statistics=statistics), log) for log in sample]).reciprocal_rank

    best = Statistics(dict(trigrams), dict(patterns))
    reached, margin = quality(best), _CLEAR_GAIN / max(1, sum(map(len, sample)))
    for name, values in _WEIGHTS.items():
        for trial in [replace(best, **{name: value}) for value in values]:  # type: ignore[arg-type]
            if (found := quality(trial)) > reached + margin:
                best, reached = trial, found
    # The factors are many, so dialogues that they were not learned from must show the gain.
    others = [log for log in logs if not any(log is held for held in sample)] or sample[::2]
    sample = [log for log in sample if not any(log is seen for seen in others)]
    rivals = (turn for log in others for turn in rivals_in(replace(tracker, statistics=best), log))
    trial = replace(best, factors=learn_factors(rivals))
    return trial if trial.factors and sample and quality(trial) > quality(best) + margin else best


def follow(tracker: Tracker, log: Log) -> Iterator[list[Values]]:
    """After each turn, the beam's distinct sets of values, the likeliest first."""
    beam = FRESH
    for turn in log:
        beam = tracker.extend(turn.before or beam, turn.hypotheses, turn.prompt)
        belief: dict[Values, float] = defaultdict(float)
        for scored in beam:
            belief[values_of(scored.state, tracker)] += scored.probability
        yield sorted(belief, key=lambda values: -belief[values])


def evaluate(runs: Sequence[tuple[Tracker, Log]]) -> Ranking:
    """Over the turns in which the user has asked for something."""
    followed = (pair for tracker, log in runs for pair in zip(follow(tracker, log), log, strict=True))
    turns = [(found, turn.reference) for found, turn in followed if turn.reference]
    if not turns:
        return Ranking(0.0, 0.0, 0.0, 0.0)
    ranks = [1 / (found.index(reference) + 1) if reference in found else 0.0 for found, reference in turns]
    wrong = sum(len({slot for slot, _ in found[0] ^ reference}) for found, reference in turns)
    slots, filled = len(runs[0][0].analyzer.slots) * len(turns), sum(len(reference) for _, reference in turns)
    return Ranking(ranks.count(1) / len(turns), sum(ranks) / len(turns), 1 - wrong / max(1, slots), wrong / filled)


def rivals_in(tracker: Tracker, log: Log) -> Iterator[Rivals]:
    """Each turn's candidates, from the beam as it really stood."""
    beam = FRESH
    for turn in log:
        candidates = tracker.candidates(turn.before or beam, turn.hypotheses, turn.prompt)
        scored = [candidate.scored(tracker.statistics) for candidate in candidates]
        yield [(each.features, _is_right(each.state, turn, tracker)) for each in scored]
        beam = tracker.pruned(scored)


def _is_right(state: State, turn: LoggedTurn, tracker: Tracker) -> bool:
    return values_of(state, tracker) == turn.reference and turn.move in (None, state.move)


def _right_candidates(tracker: Tracker, log: Log) -> Iterator[Candidate]:
    """The likeliest way from each right state to the next."""
    beam = FRESH
    for turn in log:
        candidates = tracker.candidates(turn.before or beam, turn.hypotheses, turn.prompt)
        right = (candidate for candidate in candidates if _is_right(candidate.state, turn, tracker))
        if best := max(right, key=lambda candidate: candidate.posterior + candidate.reading.total, default=None):
            yield best
            beam = (Scored(best.state),)
        elif turn.reference:  # the recognizer missed it
            beam = (Scored(State(pending=(tracker.analyzer.infer(dict(turn.reference))[0],))),)
