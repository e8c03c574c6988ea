"""The directed strategy of Meng 2003, table I, as a limit on what a turn may do to the beam."""

from dataclasses import replace

from assistant.dialog.beam import Beam, Scored, merged
from assistant.dialog.state import Move, Prompt
from assistant.understanding.analysis import Analyzer


def constrain(beam: Beam, prompt: Prompt, analyzer: Analyzer) -> Beam:
    """A directed dialogue takes first the goal, then one value a turn: the one that was asked for."""
    if analyzer.domain.strategy != "directed":
        return beam
    return tuple(merged(_direct(scored, prompt) for scored in beam))


def _direct(scored: Scored, prompt: Prompt) -> Scored:
    state = scored.state
    if state.move != Move.REQUEST or prompt.options:
        return scored
    request = state.pending[0]
    if not prompt.is_question:
        request = request.without(concept for concept, value in request.mentions if value is not True)
    else:
        request = request.without(state.said - {prompt.asked})
    return replace(scored, state=replace(state, pending=(request,)))
