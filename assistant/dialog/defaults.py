"""Fills what a request lacks with the back end's defaults."""

from collections.abc import Callable
from dataclasses import replace

from assistant.dialog.beam import Beam, Scored, merged
from assistant.dialog.state import Move
from assistant.domain.schema import Scalar
from assistant.understanding.analysis import Analyzer
from assistant.understanding.request import Frame, Request


def with_defaults(beam: Beam, analyzer: Analyzer, default: Callable[[str, Frame], Scalar | None]) -> Beam:
    def filled(request: Request) -> Request:
        unnamed = [slot for slot in analyzer.analyse(request).missing if slot not in request.values]
        found = ((slot, default(slot, dict(frame))) for slot in unnamed for frame in analyzer.frames(request))
        return request.joined({slot: value for slot, value in found if value is not None})

    def completed(scored: Scored) -> Scored:
        state = scored.state
        pending = tuple(map(filled, state.pending)) if state.move == Move.REQUEST else state.pending
        return replace(scored, state=replace(state, pending=pending))

    return tuple(merged(map(completed, beam)))
