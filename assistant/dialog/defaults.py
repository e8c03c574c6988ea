"""Brings the back end's knowledge into the beam: its defaults, what there is to act on, and what comes to the same."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from assistant.dialog.beam import Beam, Scored, merged
from assistant.dialog.state import Move
from assistant.domain.schema import Scalar
from assistant.understanding.analysis import Analyzer
from assistant.understanding.request import Frame, Request, Requests

_WORTH_A_LOOK = 0.01  # of the belief


def with_defaults(beam: Beam, analyzer: Analyzer, default: Callable[[str, Frame], Scalar | None]) -> Beam:
    def filled(request: Request) -> Request:
        unnamed = [slot for slot in analyzer.analyse(request).missing if slot not in request.values]
        found = ((slot, default(slot, frame)) for slot in unnamed for frame in analyzer.frames(request))
        return request.joined({slot: value for slot, value in found if value is not None})

    def completed(scored: Scored) -> Scored:
        state = scored.state
        pending = tuple(map(filled, state.pending)) if state.move == Move.REQUEST else state.pending
        return replace(scored, state=replace(state, pending=pending))

    return tuple(merged(map(completed, beam)))


def with_what_applies(beam: Beam, analyzer: Analyzer, applies: Callable[[Request], bool]) -> Beam:
    """Words that fit two subjects go to the one that has something to act on: "pause", with no timer running."""
    asking = [scored for scored in beam if scored.state.move == Move.REQUEST and scored.state.pending]
    apt = [scored for scored in asking if all(map(applies, scored.state.pending))]

    def settled(scored: Scored) -> Scored:
        if scored not in asking or scored in apt:
            return scored
        subjects = analyzer.subjects_of(scored.state.pending)
        rivals = (r for r in apt if r.heard == scored.heard and analyzer.subjects_of(r.state.pending) != subjects)
        # With words that it cannot explain either, it is most likely about something else.
        ignored = replace(scored, state=replace(scored.state, move=Move.OTHER, pending=()))
        first = scored.state.pending[0]
        is_vague = scored.state.doubt.count or _rests_on_a_name(first, analyzer)
        otherwise = ignored if is_vague and not applies(first) else scored
        return replace(next(rivals, otherwise), score=scored.score)

    return tuple(merged(map(settled, beam))) if len(apt) < len(asking) else beam


def _rests_on_a_name(request: Request, analyzer: Analyzer) -> bool:
    """Any words can be one, so "is the taxi ready" is about a timer only if there is such a timer."""
    naming = {concept for goal in request.goals for concept in analyzer.domain.goals[goal].named_by}
    return analyzer.has_free_words([request]) and not naming <= request.values.keys()


def with_equals_merged(beam: Beam, effect: Callable[[Request], str | None]) -> Beam:
    """Requests that the back end would carry out alike are no rivals, such as two names for one thing."""
    rivals = [s for s in beam if s.state.move == Move.REQUEST and s.state.pending and s.probability > _WORTH_A_LOOK]
    if len(rivals) < 2:
        return beam
    first: dict[Hashable, Requests] = {}

    def alike(scored: Scored) -> Scored:
        if scored not in rivals or None in (effects := tuple(map(effect, scored.state.pending))):
            return scored
        return replace(scored, state=replace(scored.state, pending=first.setdefault(effects, scored.state.pending)))

    return tuple(merged(map(alike, beam)))
