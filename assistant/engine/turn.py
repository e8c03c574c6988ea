"""What a turn reports: the reply, and the reasoning behind it."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, fields
from functools import cached_property, partial
from typing import Any

from assistant.dialog.beam import Beam
from assistant.dialog.manager import Dialogue, Manager
from assistant.dialog.policy import Decision
from assistant.dialog.state import Act
from assistant.engine.actions import Actions
from assistant.hearing.recognizer import Hypothesis
from assistant.language.words import UNKNOWN
from assistant.understanding.doubts import Reason
from assistant.understanding.parses import Interpretation
from assistant.understanding.request import Frame, Verdict
from assistant.understanding.samples import keywords_in

_SHOWN = 5


@dataclass(frozen=True)
class Reasoning:
    nbest: list[Hypothesis]  # the best first
    goals: dict[str, float]  # P(goal | concepts) for the best state's first request
    concepts: dict[str, tuple[Verdict, float]]  # each one's verdict, and P(concept | goals)
    states: list[tuple[str, float]]  # the best outcomes in words, each with its share of the belief
    deciding: dict[str, float]  # the features that part the first two, with the log odds that each gives the first
    likeness: dict[str, float]  # P(goal | the sentence's likeness), if it was compared; "none" has the rest
    reasons: list[str]  # that the gate weighed, in plain words


@dataclass(frozen=True)
class Turn:
    heard: str  # the words of the hypothesis behind the reply
    act: Act
    reply: str
    frames: list[Frame]  # `done`, then the request being asked about
    done: list[Frame]  # carried out in this turn, in spoken order
    state: dict[str, Any]  # of the back end
    belief: float  # the share of the beam behind the reply
    _explain: Callable[[], Reasoning] = field(repr=False, compare=False)

    @cached_property
    def reasoning(self) -> Reasoning:
        """Worked out when it is first read, since most turns are never explained."""
        return self._explain()

    def __getstate__(self) -> dict[str, Any]:
        return self.to_json() | {"reasoning": self.reasoning}

    def to_json(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self) if each.repr}


def report(
    dialogue: Dialogue,
    actions: Actions,
    manager: Manager,
    beam: Beam = (),
    nbest: Sequence[Hypothesis] = (),
    decision: Decision | None = None,
    interpretation: Interpretation | None = None,
) -> Turn:
    """`beam` is as the user's words left it, before the reply. The interpretation is of the words answered."""
    asked = [frame for request in dialogue.about[:1] for frame in actions.frames(request)]
    frames = [] if dialogue.act == Act.REJECT else list(map(actions.own_frame, (*dialogue.done, *asked)))
    belief = min(1.0, round(decision.outcome.belief, 4)) if decision else 1.0
    heard = next((h.text for h in nbest if h.text != UNKNOWN), UNKNOWN) if dialogue.heard == UNKNOWN else dialogue.heard
    explain = partial(_reasoning, manager, beam, nbest, decision, interpretation)
    done = list(map(actions.own_frame, dialogue.done))
    return Turn(heard, dialogue.act, dialogue.reply, frames, done, deepcopy(actions.backend.state()), belief, explain)


def _reasoning(
    manager: Manager, beam: Beam, nbest: Sequence[Hypothesis], decision: Decision | None, heard: Interpretation | None
) -> Reasoning:
    analyzer, outcomes = manager.policy.analyzer, manager.policy.outcomes(beam)
    goals, concepts, deciding = {}, {}, {}
    if len(outcomes) > 1:
        leads = outcomes[0].best.features.against(outcomes[1].best.features)
        deciding = {feature.meaning: lead for feature, lead in leads.items()}
    keywords = keywords_in(heard.utterance) if heard else frozenset()
    for request in decision.outcome.requests[:1] if decision else ():
        goals, analysis = analyzer.goal_probabilities(request, keywords), analyzer.analyse(request)
        concepts = {concept: (verdict, analysis.expected[concept]) for concept, verdict in analysis.verdicts.items()}
    states = [(manager.replies.describe(o.requests) if o.requests else f"({o.state.move})", o.belief) for o in outcomes]
    likeness = heard.resemblance.by_goal() if heard else {}
    reasons = [reason.value for reason in Reason if decision and reason in decision.reasons]
    return Reasoning(list(nbest[:_SHOWN]), goals, concepts, states[:_SHOWN], deciding, likeness, reasons)
