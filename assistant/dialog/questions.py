"""Brings the back end's own questions into a decision: which of several things is meant, or whether to go ahead."""

from dataclasses import replace
from typing import Protocol

from assistant.dialog.backend import Question, Refusal
from assistant.dialog.policy import Decision
from assistant.dialog.state import Act, Move, Prompt
from assistant.language.wording import sentence
from assistant.understanding.doubts import Reason
from assistant.understanding.request import Request, Requests

_SETTLED_BY_AN_ANSWER = {Reason.GUESSED, Reason.UNSURE}  # to a question that names the request


class Adviser(Protocol):
    def question(self, request: Request) -> Question | None:
        """Raises Refusal."""

    def describe(self, request: Request) -> str: ...


def with_questions(decision: Decision, before: Prompt, adviser: Adviser) -> Decision:
    """About the first request, so that a correction takes nothing back before it is settled."""
    if decision.question and decision.question.act == Act.CONFIRM and not decision.run and len(decision.open) == 1:
        return _confirmed_once(decision, decision.question, adviser)
    try:
        question = adviser.question(decision.run[0]) if decision.run else None
    except Refusal as refusal:
        return replace(decision, refusal=refusal)
    if question and _was_agreed_to(question, decision.run[0], decision, before):
        return replace(decision, agreed=question.text)
    return interrupted(decision, 0, question) if question else decision


def interrupted(decision: Decision, done: int, question: Question) -> Decision:
    """The decision when that many requests have run, and the next has a question."""
    rest = (*decision.run[done:], *decision.open)
    reasons = decision.reasons | {Reason.BACK_END}
    return replace(decision, run=decision.run[:done], open=rest, question=_prompt(question, rest), reasons=reasons)


def _confirmed_once(decision: Decision, prompt: Prompt, adviser: Adviser) -> Decision:
    """Where the engine would ask for a yes, one question does for both."""
    try:
        question = adviser.question(decision.open[0])
    except Refusal as refusal:
        return replace(decision, refusal=Refusal(str(refusal)))
    if question and not question.slot:
        return replace(decision, question=_prompt(question, decision.open))
    proposal = adviser.describe(decision.open[0])
    if question and decision.reasons <= _SETTLED_BY_AN_ANSWER:
        asked = replace(question, text=f"{sentence(proposal)} {question.text}")
        return replace(decision, question=_prompt(asked, decision.open))
    return replace(decision, question=replace(prompt, proposal=proposal))


def _was_agreed_to(question: Question, request: Request, decision: Decision, before: Prompt) -> bool:
    """Only a yes to these very words counts."""
    is_yes = decision.outcome.state.move == Move.AFFIRM and before.act == Act.CONFIRM
    return is_yes and before.text == question.text and before.options[0][0].given == request.given


def _prompt(question: Question, requests: Requests) -> Prompt:
    if not question.slot:
        return Prompt(Act.CONFIRM, options=(requests,), text=question.text)
    keywords = {concept: value for concept, value in requests[0].mentions if value is True}
    options = tuple(
        (Request.of(requests[0].goals, {**keywords, **values}), *requests[1:]) for values in question.options
    )
    return Prompt(Act.CLARIFY, question.slot, options if len(options) > 1 else (), text=question.text)
