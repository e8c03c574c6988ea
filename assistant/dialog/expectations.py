"""What the dialogue says about the next turn, as plain probabilities for the language model."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator

from assistant.dialog.beam import Beam
from assistant.dialog.state import Prompt
from assistant.understanding.analysis import Analyzer
from assistant.understanding.request import Request

_CARRIED_ON = 0.5  # how likely the next turn is to build on a request that is already done
_OF_THE_GOALS = 0.3  # the weight of their expectation, beside the usual one


def value_beliefs(beam: Beam) -> dict[str, dict[Hashable, float]]:
    """For each slot, the share of the beam that holds each value."""
    beliefs: dict[str, dict[Hashable, float]] = defaultdict(lambda: defaultdict(float))
    for request, weight in _built_on(beam):
        for slot, value in request.mentions:
            if value is not None and value is not True:
                beliefs[slot][value] += weight
    return beliefs


def offered_values(prompt: Prompt) -> tuple[Hashable, ...]:
    """The values that an "A or B" question names."""
    return tuple(option[0].values.get(prompt.asked) for option in prompt.options) if prompt.asked else ()


def expected_concepts(beam: Beam, analyzer: Analyzer) -> dict[str, float]:
    """How much likelier than usual each concept is next, as a log ratio, by backward inference from the beam's goals.

    This is the loop from the goal networks back to the language model.
    """
    believed: dict[str, float] = defaultdict(float)
    for request, weight in _built_on(beam):
        for concept, probability in analyzer.analyse(request).expected.items():
            believed[concept] += weight * probability
    usual = analyzer.usual_concepts
    return {concept: math.log1p(_OF_THE_GOALS * share / usual[concept]) for concept, share in believed.items() if share}


def _built_on(beam: Beam) -> Iterator[tuple[Request, float]]:
    """The requests that the next turn may build on, each with the chance of that."""
    for scored in beam:
        state = scored.state
        for request in state.pending[:1] or state.last[-1:]:
            yield request, scored.probability * (1.0 if state.pending else _CARRIED_ON)
