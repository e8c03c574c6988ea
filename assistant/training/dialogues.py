"""Learns from dialogues how they tend to go, and measures how well a beam follows them (Higashinaka 2009)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.dialog.beam import FRESH, Beam, Candidate, Heard, Scored, Tracker
from assistant.dialog.state import Move, Prompt, State
from assistant.dialog.statistics import Pattern, Statistics, system_act
from assistant.domain.schema import Scalar

Values = frozenset[tuple[str, Scalar]]  # of the slots that a state holds

_STEPS, _STEP_SIZE = 300, 0.3
_STRENGTH = 5.0  # how many turns the default weights are worth


@dataclass(frozen=True)
class LoggedTurn:
    prompt: Prompt
    hypotheses: Sequence[Heard]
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
    frames = (frame for request in state.pending for frame in tracker.analyst.frames(request))
    return frozenset(item for frame in frames for item in frame.items() if item[0] != "goal")


def learn_statistics(tracker: Tracker, logs: Iterable[Log]) -> Statistics:
    """Count the acts and update patterns along the right states, then weigh the three terms of the score."""
    choices = [choice for log in logs for choice in _choices(tracker, log)]
    trigrams, patterns = Counter[tuple[str, str, str]](), Counter[Pattern]()
    for candidates, right in choices:
        best = max((c for c, is_right in zip(candidates, right, strict=True) if is_right), key=_plausibility)
        previous, prompt, after = best.trigram
        trigrams[previous, system_act(prompt), after.act] += 1
        patterns[best.pattern] += 1
    counted = Statistics(dict(trigrams), dict(patterns))
    alpha, beta, gamma = _best_weights(counted, choices)
    return replace(counted, alpha=alpha, beta=beta, gamma=gamma)


def follow(tracker: Tracker, log: Log) -> Iterator[list[Values]]:
    """After each turn, the beam's distinct sets of values, the likeliest first."""
    beam = FRESH
    for turn in log:
        beam = tracker.extend(turn.before or beam, turn.hypotheses, turn.prompt)
        belief: dict[Values, float] = defaultdict(float)
        for scored in beam:
            belief[values_of(scored.state, tracker)] += scored.probability
        yield sorted(belief, key=lambda values: -belief[values])


def measure(ranked: Iterable[tuple[list[Values], Values]], slots: int) -> Ranking:
    """From each turn's ranked values and its reference."""
    turns = list(ranked)
    ranks = [1 / (found.index(reference) + 1) if reference in found else 0.0 for found, reference in turns]
    wrong = sum(len({slot for slot, _ in found[0] ^ reference}) for found, reference in turns)
    filled = sum(len(reference) for _, reference in turns)
    count = max(1, len(turns))
    return Ranking(ranks.count(1) / count, sum(ranks) / count, 1 - wrong / max(1, slots * count), wrong / max(1, filled))


def _choices(tracker: Tracker, log: Log) -> Iterator[tuple[list[Candidate], list[bool]]]:
    """What each turn could make of the right state before it, and which of that is right."""
    beam = FRESH
    for turn in log:
        candidates = list(tracker.candidates(turn.before or beam, turn.hypotheses, turn.prompt))
        right = [values_of(c.state, tracker) == turn.reference and turn.move in (None, c.state.move) for c in candidates]
        if any(right):
            yield candidates, right
            state = max(zip(right, candidates, strict=True), key=lambda pair: (pair[0], _plausibility(pair[1])))[1].state
        else:  # the recognizer missed it
            state = State(pending=(tracker.analyst.infer(dict(turn.reference))[0],) if turn.reference else ())
        beam = (Scored(state),)


def _plausibility(candidate: Candidate) -> float:
    return candidate.posterior + candidate.reading


def _best_weights(statistics: Statistics, choices: list[tuple[list[Candidate], list[bool]]]) -> list[float]:
    """Those under which the right states are likeliest. Gradient ascent from 1, with none below 0."""
    weights = np.ones(3)
    if not choices:
        return list(map(float, weights))
    terms = np.array([candidate.terms(statistics) for candidates, _ in choices for candidate in candidates])
    previous = np.array([candidate.previous + candidate.reading for candidates, _ in choices for candidate in candidates])
    right = np.concatenate([flags for _, flags in choices])
    turn = np.repeat(np.arange(len(choices)), [len(flags) for _, flags in choices])
    for _ in range(_STEPS):
        odds = np.exp(np.maximum(previous + terms @ weights, -600))
        wanted, expected = (share / np.bincount(turn, share)[turn] for share in (odds * right, odds))
        gradient = (wanted - expected) @ terms + _STRENGTH * (1 - weights)
        weights = np.maximum(0, weights + _STEP_SIZE * gradient / (len(choices) + _STRENGTH))
    return [round(float(weight), 3) for weight in weights]
