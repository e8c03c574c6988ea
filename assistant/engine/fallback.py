"""Last chances for a turn that no goal serves."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain

from assistant.belief.network import log_sum
from assistant.dialog.beam import Scored
from assistant.dialog.manager import Dialogue
from assistant.dialog.policy import Decision
from assistant.dialog.state import Move
from assistant.domain.schema import OUT_OF_DOMAIN
from assistant.engine.actions import Actions
from assistant.engine.parts import Parts
from assistant.engine.second_thoughts import Understanding
from assistant.hearing.recognizer import Hypothesis
from assistant.language.grammar import Marker
from assistant.language.words import UNKNOWN
from assistant.tagging.clauses import NEGATIONS
from assistant.tagging.terms import Role
from assistant.understanding.doubts import NO_DOUBT, Doubt, Reason
from assistant.understanding.request import Request

Understand = Callable[[list[Hypothesis]], Understanding]

_UNSERVED = {Reason.UNKNOWN_WORD, Reason.SMALL_WORD, Reason.LIMIT, Reason.UNNAMED, Reason.UNLIKE}
_RETRACTIONS = {Marker.NO, Marker.REPAIR, Marker.RETHINK, Marker.CANCEL}
_A_SENTENCE = 3  # words
_AROUND_A_NAME = 3  # words, as in "and some bananas too"
_MOSTLY = 0.5  # the likeness to other talk
_WELL_HEARD = 0.5  # the best hypothesis's share


def with_fallbacks(
    first: Understanding, parts: Parts, dialogue: Dialogue, actions: Actions, understand: Understand
) -> Understanding:
    text = first.nbest[0].text
    if not text or UNKNOWN in text:
        return first
    chances = _passed_on(first, parts), _begun_again(first, parts, understand), _one_more(first, parts, dialogue)
    for request, doubt in chain(*chances):
        if actions.applies(request):
            state = replace(dialogue.beam[0].state.afresh(), pending=(request,), move=Move.REQUEST, doubt=doubt)
            beam, decision = parts.manager.decide(dialogue, (Scored(state, heard=text),), actions)
            return replace(first, beam=beam, decision=decision)
    return first


def _passed_on(first: Understanding, parts: Parts) -> Iterator[tuple[Request, Doubt]]:
    """To each goal with a `fallback`, whose back end may know the words as they were said."""
    goals = {name: goal.fallback for name, goal in parts.domain.goals.items() if goal.fallback}
    if not goals:
        return
    text = first.nbest[0].text
    read, decision = parts.interpreter.read(text), first.decision
    own = {goal for request in decision.outcome.state.pending for goal in request.goals}
    is_unlike = read.resemblance.by_goal().get(OUT_OF_DOMAIN, 0) > _MOSTLY and not decision.run
    if _is_unserved(decision, is_unlike or not own.isdisjoint(goals)) and not read.utterance.markers & NEGATIONS:
        doubt = NO_DOUBT if _share(first.nbest) >= _WELL_HEARD else NO_DOUBT.plus(Reason.MISHEARD)
        yield from ((Request.of([name], {slot: text}), doubt) for name, slot in goals.items())


def _begun_again(first: Understanding, parts: Parts, understand: Understand) -> Iterator[tuple[Request, Doubt]]:
    """In "a few notches up, no, just set it to ten", the words after the last retraction may be the whole request."""
    if Reason.DENIAL in first.decision.reasons or (first.decision.run and not first.decision.refusal):
        return
    said = parts.interpreter.read(first.nbest[0].text).utterance
    cut = max((index for index, clause in enumerate(said.clauses) if clause.markers & _RETRACTIONS), default=0)
    if not (cut or Marker.CANCEL in said.markers) or said.markers & NEGATIONS:
        return
    places = [term.unused.place for term in said.terms if term.clause >= cut]
    places += [loose.place for clause in said.clauses[cut:] for loose in clause.loose]
    rest = said.words[min((place.start for place in places), default=len(said.words)) :]
    if _A_SENTENCE <= len(rest) < len(said.words):
        again = understand([Hypothesis(" ".join(rest))]).decision
        if len(again.run) == 1 and not (again.open or again.refusal or again.outcome.state.replaces):
            yield again.run[0], NO_DOUBT.plus(Reason.TANGLED)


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


def _is_unserved(decision: Decision, is_doubtful: bool) -> bool:
    state = decision.outcome.state
    if Reason.DENIAL in decision.reasons or state.answered:
        return False
    if state.move == Move.REQUEST:
        return is_doubtful or bool(decision.reasons & _UNSERVED)
    return state.move in (Move.OTHER, Move.HELLO, Move.BYE)


def _share(nbest: list[Hypothesis]) -> float:
    return math.exp(nbest[0].score - log_sum(hypothesis.score for hypothesis in nbest))
