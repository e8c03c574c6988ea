"""Turns the policy's decision into a reply, and remembers what the next turn needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from assistant.dialog.backend import Question, Refusal
from assistant.dialog.beam import FRESH, Beam, Scored, merged, normalized
from assistant.dialog.policy import Decision, Policy
from assistant.dialog.questions import Adviser, interrupted, with_questions
from assistant.dialog.replies import Replies
from assistant.dialog.state import Act, Move, Prompt, State
from assistant.dialog.strategies import constrain
from assistant.understanding.doubts import Reason
from assistant.understanding.readings import MAX_TERMS
from assistant.understanding.request import Frame, Requests

MAX_ATTEMPTS = 3  # at one question, before it is given up
QUESTION_SECONDS = 60  # for which a question stays open
FOLLOW_UP_SECONDS = 300  # for which a request can be corrected, undone or followed up


@dataclass(frozen=True)
class Result:
    """What became of the requests that were to be carried out."""

    done: Requests = ()
    frames: tuple[Frame, ...] = ()
    replies: tuple[str, ...] = ()
    refusal: Refusal | None = None
    question: Question | None = None  # of the back end, about the first request that was not done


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
    spoke_at: float = 0.0  # seconds on the conversation's clock
    asked_at: float = 0.0  # when it last put a question
    acted_at: Mapping[str, float] = field(default_factory=dict)  # by subject


class Actor(Protocol):
    def carry_out(self, requests: Requests, replaces: Requests = (), undoes: bool = False, agreed: str = "") -> Result:
        """First take back the requests that these correct, or the latest change. Stop at a question not `agreed`."""

    def undo(self, requests: Requests = ()) -> str:
        """Take back these requests, or the latest change, and return the reply. Raises Refusal."""

    def what_stands(self) -> str:
        """What to say of the latest action, if it changed anything."""


class Manager:
    def __init__(self, policy: Policy, replies: Replies) -> None:
        self.policy, self.replies, self._domain = policy, replies, policy.analyzer.domain
        self._say = replies.say

    def greet(self) -> Dialogue:
        greeting = self._say("greeting") if self._domain.greeting is None else self._domain.greeting
        if self._domain.strategy == "directed":
            greeting += " " + self._say("menu", goals=self.replies.goals())
        return Dialogue(Act.GREET, greeting)

    def decide(self, before: Dialogue, beam: Beam, adviser: Adviser) -> tuple[Beam, Decision]:
        beam = constrain(beam, before.prompt, self.policy.analyzer)
        return beam, with_questions(self.policy.decide(beam), before.prompt, adviser)

    def lapsed(self, dialogue: Dialogue, time: float) -> Dialogue:
        """Without the question and the requests that are too old to build on."""
        stale = {subject for subject, then in dialogue.acted_at.items() if time - then >= FOLLOW_UP_SECONDS}
        beam = dialogue.beam
        if time - dialogue.spoke_at >= QUESTION_SECONDS and (beam is not FRESH or dialogue.prompt.is_question):
            beam = (Scored(replace(beam[0].state.afresh(), notified=beam[0].state.notified)),)
            dialogue = replace(dialogue, beam=beam, prompt=Prompt(Act.IDLE), about=(), attempt=0)
        if time - dialogue.asked_at >= QUESTION_SECONDS and any(scored.state.shelved for scored in beam):
            beam = tuple(replace(scored, state=replace(scored.state, shelved=None)) for scored in beam)
            dialogue = replace(dialogue, beam=beam)
        if not stale:
            return dialogue
        kept = (replace(s, state=self._without(stale, s.state)) for s in beam if not s.state.runner_up)
        recent = {subject: then for subject, then in dialogue.acted_at.items() if subject not in stale}
        return replace(dialogue, beam=normalized(merged(kept)), acted_at=recent)

    def notified(self, dialogue: Dialogue, subjects: Sequence[str], time: float) -> Dialogue:
        """After an announcement of these subjects. A question stays open."""
        dialogue = self.lapsed(dialogue, time)

        def told(state: State) -> State:
            return replace(state, notified=True, subjects=tuple(dict.fromkeys([*subjects, *state.subjects])))

        beam = tuple(replace(scored, state=told(scored.state)) for scored in dialogue.beam)
        return replace(dialogue, beam=beam, acted_at={**dialogue.acted_at, **dict.fromkeys(subjects, time)})

    def _without(self, subjects: set[str], state: State) -> State:
        def recent(requests: Requests) -> Requests:
            return tuple(r for r in requests if self.policy.analyzer.subject_of(r).name not in subjects)

        left = tuple(subject for subject in state.subjects if subject not in subjects)
        return replace(
            state,
            last=recent(state.last),
            earlier=recent(state.earlier),
            replaces=recent(state.replaces),
            subjects=left,
            notified=state.notified and bool(left),
        )

    def respond(self, before: Dialogue, beam: Beam, decision: Decision, actor: Actor, time: float) -> Dialogue:
        if decision.outcome.requests:
            after = self._serve(before, beam, decision, actor)
        else:
            now = replace(before, beam=self.policy.settle(beam, decision, ()), done=())
            after = self._steer(now, decision, actor)
        subjects = self.policy.analyzer.subjects.of_goal
        acted_at = {**before.acted_at, **{subjects[str(frame["goal"])].name: time for frame in after.done}}
        asked_at = time if after.prompt.is_question else before.asked_at
        return replace(after, heard=decision.outcome.best.heard, spoke_at=time, asked_at=asked_at, acted_at=acted_at)

    def _serve(self, before: Dialogue, beam: Beam, decision: Decision, actor: Actor) -> Dialogue:
        state = decision.outcome.state
        result = Result(refusal=decision.refusal)
        if decision.run and not decision.refusal:
            result = actor.carry_out(decision.run, state.replaces, state.undoes, decision.agreed)
        if result.question:
            decision = interrupted(decision, len(result.done), result.question)
        said = [*result.replies, *self.replies.unexplained(state.doubt)]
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
        return self._ask(after, said, now=Reason.LIMIT in state.doubt.reasons and bool(state.doubt.words))

    def _after_refusal(self, decision: Decision, result: Result) -> Decision:
        refused, slot = decision.run[len(result.done) :], result.refusal and result.refusal.slot
        if not (slot and refused and slot in self.policy.analyzer.slots):
            return replace(decision, open=(), question=None)
        reopened = (refused[0].without([slot]), *refused[1:], *decision.open)
        return replace(decision, open=reopened, question=Prompt(Act.CLARIFY, slot))

    def _ask(self, dialogue: Dialogue, said: Sequence[str], now: bool = False) -> Dialogue:
        """Put the open question, or give up on it."""
        if dialogue.attempt >= MAX_ATTEMPTS:
            reply = self._say("given_up")
            return Dialogue(Act.REJECT, reply, _cleared(dialogue.beam), Prompt(Act.REJECT))
        question = self.replies.question(dialogue.prompt, dialogue.about, dialogue.attempt, now)
        return replace(dialogue, reply=" ".join([*said, question]))

    def _steer(self, now: Dialogue, decision: Decision, actor: Actor) -> Dialogue:
        """Answer a move that is about the conversation itself."""
        state = decision.outcome.state
        if prompt := decision.question:
            return Dialogue(Act.CONFIRM, self._say(f"confirm_{prompt.move}"), _cleared(now.beam), prompt)
        match state.move:
            case Move.REPEAT:
                return now
            case Move.BYE:
                return Dialogue(Act.BYE, self._say("bye"))
            case Move.CANCEL:
                # Just after an action, "never mind" would let the user think that it was called off.
                stands = actor.what_stands() if state.last and not now.prompt.is_question else ""
                return _statement(now, Act.INFORM, stands or self._say("cancelled"))
            case Move.UNDO:
                try:
                    return Dialogue(Act.INFORM, actor.undo(state.replaces), prompt=Prompt(Act.INFORM))
                except Refusal as refusal:
                    return _statement(now, Act.INFORM, str(refusal))
            case Move.ACKNOWLEDGE if now.about and state.pending:
                return self._ask(replace(now, act=now.prompt.act), [self._say("okay")])
            case Move.TOO_LONG:
                return replace(now, act=Act.REJECT, reply=self._say("too_long", limit=str(MAX_TERMS)))
            case Move.DENY if not state.pending and now.prompt.options:
                return _statement(now, Act.INFORM, self._say("misheard"))
            case Move.DENY if state.last and now.prompt.act == Act.INFORM and not now.about:
                understood = self._say("understood", request=self.replies.describe(state.last))
                return Dialogue(Act.ASK, f"{understood} {self._say('ask_correction')}", now.beam, Prompt(Act.ASK))
        if now.about and state.pending:
            return self._reprompt(now, state.move)
        if state.move == Move.OTHER and decision.unknown:
            return _statement(now, Act.REJECT, *self.replies.unexplained(decision.unknown))
        if state.move == Move.OTHER:
            return self._refusal(now)
        return _statement(now, *self._idle_reply(state.move))

    def _refusal(self, now: Dialogue) -> Dialogue:
        """Only the second in a row points to the help."""
        attempt = now.attempt + 1 if now.act == Act.REJECT else 0
        hint = f" {self._say('help_hint')}" if attempt == 1 else ""
        return replace(_statement(now, Act.REJECT, self._say("out_of_domain") + hint), attempt=attempt)

    def _reprompt(self, now: Dialogue, move: Move) -> Dialogue:
        if move == Move.HELP:
            task = self._say("working_on", request=self.replies.describe(now.about[:1]))
            question = self.replies.question(now.prompt, now.about, MAX_ATTEMPTS)
            return replace(now, act=Act.HELP, reply=f"{task} {question}")
        ignored = move == Move.OTHER
        again = replace(now, act=Act.REJECT if ignored else now.prompt.act, attempt=now.attempt + 1)
        return self._ask(again, [self._say("not_understood")] if ignored else [])

    def _idle_reply(self, move: Move) -> tuple[Act, str]:
        match move:
            case Move.HELP:
                return Act.HELP, self.replies.guide()
            case Move.HELLO:
                return Act.GREET, self.greet().reply
            case Move.THANKS | Move.DENY | Move.ACKNOWLEDGE:
                return Act.INFORM, self._say("okay")
            case Move.DECLINE:
                return Act.INFORM, self._say("declined")
        return Act.REJECT, self._say("out_of_domain")


def _statement(now: Dialogue, act: Act, reply: str) -> Dialogue:
    return Dialogue(act, reply, _cleared(now.beam), Prompt(act))


def _cleared(beam: Beam) -> Beam:
    """The best state, with no request left open."""
    return (Scored(beam[0].state.afresh()),)
