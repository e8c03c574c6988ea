"""Last chances for a turn that no goal serves."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from assistant.belief.network import log_sum
from assistant.dialog.beam import Scored
from assistant.dialog.manager import Dialogue
from assistant.dialog.policy import Decision
from assistant.dialog.state import Move
from assistant.engine.actions import Actions
from assistant.engine.parts import Parts
from assistant.engine.second_thoughts import Understanding
from assistant.hearing.recognizer import Hypothesis
from assistant.language.words import UNKNOWN
from assistant.tagging.clauses import NEGATIONS
from assistant.tagging.terms import Role
from assistant.understanding.doubts import NO_DOUBT, Doubt, Reason
from assistant.understanding.request import Request

_UNSERVED = {Reason.UNKNOWN_WORD, Reason.SMALL_WORD, Reason.LIMIT, Reason.UNNAMED, Reason.UNLIKE}
_AROUND_A_NAME = 3  # words, as in "and some bananas too"
_WELL_HEARD = 0.5  # the best hypothesis's share


def with_fallbacks(first: Understanding, parts: Parts, dialogue: Dialogue, actions: Actions) -> Understanding:
    text = first.nbest[0].text
    if not text or UNKNOWN in text:
        return first
    for request, doubt in chain(_passed_on(first, parts), _one_more(first, parts, dialogue)):
        if actions.applies(request):
            state = replace(dialogue.beam[0].state.afresh(), pending=(request,), move=Move.REQUEST, doubt=doubt)
            beam, decision = parts.manager.decide(dialogue, (Scored(state, heard=text),), actions)
            return replace(first, beam=beam, decision=decision)
    return first


def _passed_on(first: Understanding, parts: Parts) -> Iterator[tuple[Request, Doubt]]:
    """To each goal with a `fallback`, whose back end may know the words as they were said."""
    goals, text = (
        {name: goal.fallback for name, goal in parts.domain.goals.items() if goal.fallback},
        first.nbest[0].text,
    )
    is_named = any(goals.keys() & request.goals for request in first.decision.outcome.state.pending)
    if not (goals and _is_unserved(first.decision, is_named)):
        return
    if not parts.interpreter.read(text).utterance.markers & NEGATIONS:
        doubt = NO_DOUBT if _share(first.nbest) >= _WELL_HEARD else NO_DOUBT.plus(Reason.MISHEARD)
        yield from ((Request.of([name], {slot: text}), doubt) for name, slot in goals.items())


def _one_more(first: Understanding, parts: Parts, dialogue: Dialogue) -> Iterator[tuple[Request, Doubt]]:
    """After a request with free words, "and bananas" may be the same again with these."""
    if first.decision.outcome.state.move != Move.OTHER or dialogue.prompt.is_question:
        return
    for last in dialogue.beam[0].state.last[-1:]:
        slots = [slot for slot, _ in last.given if parts.domain.concepts[slot].kind == "words"]
        if len(slots) != 1:
            return
        read = parts.interpreter.read(first.nbest[0].text)
        words, roles = read.utterance.words, read.resemblance.roles
        name = [word for word, role in zip(words, roles, strict=False) if role == Role.NAME]
        if name and words[0] == "and" and len(words) - len(name) <= _AROUND_A_NAME:
            yield last.joined({slots[0]: " ".join(name)}), NO_DOUBT.plus(Reason.UNNAMED, Reason.GUESSED)


def _is_unserved(decision: Decision, names_a_fallback: bool) -> bool:
    state = decision.outcome.state
    if Reason.DENIAL in decision.reasons or state.answered:
        return False
    if state.move == Move.REQUEST:
        return bool(names_a_fallback or decision.refusal or decision.reasons & _UNSERVED)
    return state.move in (Move.OTHER, Move.HELLO, Move.BYE)


def _share(nbest: list[Hypothesis]) -> float:
    return math.exp(nbest[0].score - log_sum(hypothesis.score for hypothesis in nbest))
