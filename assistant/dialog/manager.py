"""Turns the policy's decision into a reply, and remembers what the next turn needs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assistant.dialog.backend import Refusal
from assistant.dialog.beam import FRESH, Beam, Scored
from assistant.dialog.policy import Decision, Policy
from assistant.dialog.replies import Replies
from assistant.dialog.state import Act, Move, Prompt, State
from assistant.dialog.strategies import constrain
from assistant.understanding.request import Frame, Requests

MAX_ATTEMPTS = 3  # at one question, before it is given up


@dataclass(frozen=True)
class Result:
    """What became of the requests that were to be carried out."""

    done: Requests = ()
    frames: tuple[Frame, ...] = ()
    replies: tuple[str, ...] = ()
    refusal: Refusal | None = None
    undone: bool = False


@dataclass(frozen=True)
class Dialogue:
    """The conversation after a turn."""

    act: Act
    reply: str
    beam: Beam = FRESH
    prompt: Prompt = Prompt()  # noqa: RUF009 (frozen)
    about: Requests = ()  # what the prompt asks about
    attempt: int = 0
    done: tuple[Frame, ...] = ()
    heard: str = ""


# Takes back that many of the latest requests, or the whole latest action for None, then carries out the given ones.
Perform = Callable[[int | None, Requests], Result]


class Manager:
    def __init__(self, policy: Policy, replies: Replies) -> None:
        self.policy, self.replies, self._domain = policy, replies, policy.analyzer.domain
        self._say = replies.say

    def greet(self) -> Dialogue:
        greeting = self._say("greeting") if self._domain.greeting is None else self._domain.greeting
        if self._domain.strategy == "directed":
            greeting += " " + self._say("menu", goals=self.replies.goals())
        return Dialogue(Act.GREET, greeting)

    def decide(self, before: Dialogue, beam: Beam) -> tuple[Beam, Decision]:
        beam = constrain(beam, before.prompt, self.policy.analyzer)
        return beam, self.policy.decide(beam)

    def respond(self, before: Dialogue, beam: Beam, decision: Decision, perform: Perform) -> Dialogue:
        if decision.outcome.requests:
            after = self._serve(before, beam, decision, perform)
        else:
            now = replace(before, beam=self.policy.settle(beam, decision, ()), done=())
            after = self._steer(now, decision, perform)
        return replace(after, heard=decision.outcome.best.heard)

    def _serve(self, before: Dialogue, beam: Beam, decision: Decision, perform: Perform) -> Dialogue:
        result = perform(decision.outcome.state.undo, decision.run) if decision.run else Result()
        said = list(result.replies)
        if result.refusal:
            said.append(str(result.refusal))
            decision = self._after_refusal(decision, result)
        if decision.question and self._domain.strategy == "one-shot" and decision.question.act != Act.CONFIRM:
            said.append(self._say("incomplete"))
            decision = replace(decision, open=(), question=None)
        settled, prompt = self.policy.settle(beam, decision, result.done), decision.question
        if not prompt:
            act = Act.INFORM if result.done or result.refusal else Act.REJECT
            return Dialogue(
                act, " ".join(said), settled if result.done else _cleared(settled), Prompt(act), done=result.frames
            )
        attempt = before.attempt + 1 if (prompt, decision.open) == (before.prompt, before.about) else 0
        after = Dialogue(prompt.act, "", settled, prompt, decision.open, attempt, result.frames)
        return self._ask(after, said)

    def _after_refusal(self, decision: Decision, result: Result) -> Decision:
        refused, slot = decision.run[len(result.done) :], result.refusal and result.refusal.slot
        if not (slot and refused and slot in self.policy.analyzer.slots):
            return replace(decision, open=(), question=None)
        reopened = (refused[0].without([slot]), *refused[1:], *decision.open)
        return replace(decision, open=reopened, question=Prompt(Act.CLARIFY, slot))

    def _ask(self, dialogue: Dialogue, said: Sequence[str]) -> Dialogue:
        """Put the open question, or give up on it."""
        if dialogue.attempt >= MAX_ATTEMPTS:
            reply = self._say("given_up")
            return Dialogue(Act.REJECT, reply, _cleared(dialogue.beam), Prompt(Act.REJECT))
        question = self.replies.question(dialogue.prompt, dialogue.about, dialogue.attempt)
        return replace(dialogue, reply=" ".join([*said, question]))

    def _steer(self, now: Dialogue, decision: Decision, perform: Perform) -> Dialogue:
        """Answer a move that is about the conversation itself."""
        state = decision.outcome.state
        if prompt := decision.question:
            return Dialogue(Act.CONFIRM, self._say(f"confirm_{prompt.move}"), _cleared(now.beam), prompt)
        match state.move:
            case Move.REPEAT:
                return now
            case Move.BYE:
                return Dialogue(Act.BYE, self._say("bye"))
            case Move.CANCEL if not now.prompt.is_question and self.policy.analyzer.is_final(state.last):
                return self._undo(now, perform)  # "never mind" would let the user think that it was called off
            case Move.CANCEL:
                return _statement(now, Act.INFORM, self._say("cancelled"))
            case Move.UNDO:
                return self._undo(now, perform)
            case Move.DENY if not state.pending and now.prompt.options:
                return _statement(now, Act.INFORM, self._say("misheard"))
            case Move.DENY if state.last and now.prompt.act == Act.INFORM and not now.about:
                understood = self._say("understood", request=self.replies.describe(state.last))
                return Dialogue(Act.ASK, f"{understood} {self._say('ask_correction')}", now.beam, Prompt(Act.ASK))
        if now.about and state.pending:
            return self._reprompt(now, state.move)
        return _statement(now, *self._idle_reply(now, state.move))

    def _undo(self, now: Dialogue, perform: Perform) -> Dialogue:
        result = perform(None, ())
        if result.refusal:
            return _statement(now, Act.INFORM, str(result.refusal))
        if not result.undone:
            return _statement(now, Act.INFORM, self._say("nothing_to_undo"))
        return Dialogue(Act.INFORM, self.replies.undone(result.done), prompt=Prompt(Act.INFORM))

    def _reprompt(self, now: Dialogue, move: Move) -> Dialogue:
        if move == Move.HELP:
            task = self._say("working_on", request=self.replies.describe(now.about[:1]))
            question = self.replies.question(now.prompt, now.about, MAX_ATTEMPTS)
            return replace(now, act=Act.HELP, reply=f"{task} {question}")
        ignored = move == Move.OTHER
        again = replace(now, act=Act.REJECT if ignored else now.prompt.act, attempt=now.attempt + 1)
        return self._ask(again, [self._say("not_understood")] if ignored else [])

    def _idle_reply(self, now: Dialogue, move: Move) -> tuple[Act, str]:
        guide = self._domain.help or self._say("guide", goals=self.replies.goals())
        match move:
            case Move.HELP:
                return Act.HELP, guide
            case Move.HELLO:
                return Act.GREET, self.greet().reply
            case Move.THANKS | Move.DENY:
                return Act.INFORM, self._say("okay")
            case Move.DECLINE:
                return Act.INFORM, self._say("declined")
        apology = self._say("out_of_domain")
        return Act.REJECT, f"{apology} {guide}" if now.act == Act.REJECT else apology


def _statement(now: Dialogue, act: Act, reply: str) -> Dialogue:
    return Dialogue(act, reply, _cleared(now.beam), Prompt(act))


def _cleared(beam: Beam) -> Beam:
    """The best state, with no request left open."""
    state = beam[0].state
    return (Scored(State(last=state.last, shelved=state.shelved, shelved_for=state.shelved_for, act=state.act)),)
