"""Carries out requests on a back end, and keeps what is needed to take them back."""

import logging
from collections import deque
from collections.abc import Container, Iterable
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from assistant.base.errors import describe
from assistant.dialog.backend import Backend, Question, Refusal
from assistant.dialog.manager import FOLLOW_UP_SECONDS, Result
from assistant.dialog.replies import Replies
from assistant.domain.schema import Scalar
from assistant.domain.subjects import Subject
from assistant.engine.later import Announcement, collecting
from assistant.engine.memory import Memory
from assistant.engine.routing import parts_of
from assistant.language.dates import Day
from assistant.language.times import Time
from assistant.language.wording import sentence
from assistant.tagging.free_words import Names
from assistant.understanding.request import Frame, Request, Requests

MAX_UNDO = 20

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class _Step:
    request: Request
    frames: list[Frame]
    before: dict[str, Any]
    after: dict[str, Any]
    time: float
    later: tuple[Announcement, ...]
    words: str  # for it, as things were before it ran
    stands: bool  # its back end will not take it back

    @property
    def changed(self) -> set[str]:
        return _differing(self.before, self.after)


Steps = tuple[_Step, ...]
Checkpoint = tuple[tuple[Steps, ...], dict[str, Any]]


class Actions:
    def __init__(self, backend: Backend, replies: Replies) -> None:
        self.backend, self._replies, self._analyzer = backend, replies, replies.analyzer
        self.parts = parts_of(backend, self._analyzer.subjects)
        self._introduce()
        self._later: list[Announcement] = []
        self.memories: dict[str, Memory] = {}  # by subject, where a person is talking
        self.history: deque[Steps] = deque(maxlen=MAX_UNDO)  # the steps of each turn that acted

    def begin_anew(self, replies: Replies) -> None:
        """For a domain that has changed. Its earlier requests are gone, and what they promised to say is kept."""
        self._replies, self._analyzer = replies, replies.analyzer
        self.history.clear()
        self._introduce()

    def _introduce(self) -> None:
        for subject in self._analyzer.subjects.all:
            self.parts[subject.name].name = partial(self._name, subject)
            self.parts[subject.name].clock = self.backend.clock

    def carry_out(self, requests: Requests, replaces: Requests = (), undoes: bool = False, agreed: str = "") -> Result:
        mistaken = self._latest_change() if undoes else self._steps_of(replaces)
        later = self._steps_after(mistaken)
        lasting = tuple(step for step in mistaken if self._is_lasting(step))
        # With no state to go back to, the new request can still run, and the user is told that the old one stands.
        only_stands = bool(lasting) and not any(step.changed or self._is_final(step) for step in lasting)
        try:
            if not only_stands:
                self._take_back(mistaken)
        except Refusal as refusal:
            return Result(refusal=refusal)
        steps: list[_Step] = []
        replies: list[str] = []
        failure = question = None
        try:
            for request in requests:
                owner = self._owner(request)
                own = (step for step in steps if self._owner(step.request) is owner)
                owner.earlier_in_turn = tuple(self.own_frame(frame) for step in own for frame in step.frames)
                # Asked only now, since what ran before it may have changed what it means.
                if (asked := self.question(request)) and (steps or asked.text != agreed):
                    question = asked
                    break
                steps.append(self._run(request, replies))
            done = tuple(steps)
            # A later request of the same turn is put back in force only if the correction has disturbed it.
            for step in later:
                if step.changed & _differing(step.after, self._snapshot()) and not self.question(step.request):
                    self._forget([step])
                    steps.append(self._run(step.request, []))
        except Refusal as refusal:
            done, failure = tuple(steps[: len(requests)]), refusal
        if lasting:
            replies.insert(0, self._stands(lasting))
        elif undoes or self._goes_unsaid(mistaken, done):
            replies.insert(0, self._undone(mistaken))
        if steps:
            self.history.append(tuple(steps))
        frames = tuple(frame for step in done for frame in step.frames)
        return Result(_requests(done), frames, tuple(dict.fromkeys(replies)), failure, question)

    def undo(self, requests: Requests = ()) -> str:
        steps = self._steps_of(requests) or self._latest_change()
        self._take_back(steps)
        return self._undone(steps)

    def what_stands(self) -> str:
        steps = self.history[-1] if self.history else ()
        if lasting := tuple(step for step in steps if self._is_lasting(step)):
            return self._stands(lasting)
        changes = any(step.changed for step in steps) and not self._analyzer.is_enquiry(_requests(steps))
        return self._replies.say("left_as_it_is") if changes else ""

    def frames(self, request: Request) -> list[Frame]:
        """With their dates and times settled."""
        return self._analyzer.frames(self._analyzer.settled(request, self._owner(request).now()))

    def own_frame(self, frame: Frame) -> Frame:
        """As its back end and the user's program get it."""
        return self._analyzer.subjects.of_goal[str(frame["goal"])].own_frame(frame)

    def default(self, slot: str, frame: Frame) -> Scalar | None:
        subject = self._analyzer.subjects.of_concept[slot]
        return self.parts[subject.name].default(subject.concepts[slot], self.own_frame(frame))

    def question(self, request: Request) -> Question | None:
        """Raises Refusal."""
        subject, owner = self._analyzer.subject_of(request), self._owner(request)
        if slot := self._analyzer.open_hour(request):
            return self._which_half(request, slot)
        try:
            asked = (owner.question(self.own_frame(frame)) for frame in self.frames(request))
            if not (question := next(filter(None, asked), None)):
                return None
        except Exception as error:  # an author's code may raise anything, and the conversation should go on
            raise self._refusal(error, subject) from None
        options = [{subject.shared_name(k): v for k, v in frame.items() if k != "goal"} for frame in question.options]
        return Question(question.text, question.slot and subject.shared_name(question.slot), options)

    def _which_half(self, request: Request, slot: str) -> Question:
        time = cast(Time, request.values[slot])
        options = [cast(Frame, request.values | {slot: time.within(part)}) for part in ("morning", "evening")]
        return Question(self._replies.say("which_half", time=str(time)), slot, options)

    def describe(self, request: Request) -> str:
        """In the back end's words, if it has any."""
        return self.effect(request) or self._replies.describe((request,))

    def effect(self, request: Request) -> str | None:
        """What the back end says that a complete request would do."""
        if not self._analyzer.analyse(request).complete:
            return None
        try:
            own = [self._owner(request).describe(self.own_frame(frame)) for frame in self.frames(request)]
        except Exception as error:  # an author's code may raise anything, and the conversation should go on
            log.warning(f"The back end failed to describe a request: {describe(error)}")
            return None
        return self._replies.join(map(str, own)) if own and all(own) else None

    def applies(self, request: Request) -> bool:
        return all(self._owner(request).applies_now(self.own_frame(frame)) for frame in self.frames(request))

    def names_in_use(self) -> Names:
        lists = ((s, own) for s in self._analyzer.subjects.all for own in self.parts[s.name].names_in_use().items())
        return tuple(sorted((subject.shared_name(own), name) for subject, (own, names) in lists for name in names))

    def due(self) -> list[Announcement]:
        """What is to be announced now. Each comes once."""
        time = self.backend.clock.seconds()
        due = sorted((each for each in self._later if each.time <= time), key=lambda each: each.time)
        self._later = [each for each in self._later if each not in due]
        for subject, part in self.parts.items():
            claim = self.memories[subject].claim_due if subject in self.memories else part.announcements_due
            try:
                due += [Announcement(str(text), time, subject) for text in claim()]
            except Exception as error:  # an author's code may raise anything, and the conversation should go on
                log.warning(f"The back end failed to say what is due: {describe(error)}")
        return due

    def has_plans(self, apart_from: Container[Backend | None] = ()) -> bool:
        return bool(self._later) or any(part.has_plans() for part in self.parts.values() if part not in apart_from)

    def _snapshot(self) -> dict[str, Any]:
        """A copy, since a back end may go on to change what it has returned."""
        return deepcopy(self.backend.undo_state())

    def _owner(self, request: Request) -> Backend:
        return self.parts[self._analyzer.subject_of(request).name]

    def _name(self, subject: Subject, slot: str, value: Scalar) -> str:
        return self._replies.value(subject.shared_name(slot), value)

    def checkpoint(self) -> Checkpoint:
        return tuple(self.history), self._snapshot()

    def rewind(self, before: Checkpoint, after: Checkpoint) -> bool:
        """Take back what happened between two checkpoints. False if the back end cannot."""
        (history, state), (later_history, later_state) = before, after
        if not self.backend.can_restore and (history != later_history or state != later_state):
            return False
        added = {step for steps in later_history for step in steps} - {step for steps in history for step in steps}
        if any(step.stands for step in added):
            return False
        try:
            self._restore(state, later_state)
        except Refusal:
            return False
        self._forget(added)
        self.history = deque(history, maxlen=MAX_UNDO)
        return True

    def _latest_change(self) -> Steps:
        """Questions about the state are not what "undo" means."""
        since = self.backend.clock.seconds() - FOLLOW_UP_SECONDS
        recent = (steps for steps in reversed(self.history) if steps[0].time > since)
        return next((steps for steps in recent if any(s.changed or s.later or self._is_lasting(s) for s in steps)), ())

    def _steps_of(self, requests: Requests) -> Steps:
        """The latest step for each."""
        latest = {step.request: step for steps in self.history for step in steps} if requests else {}
        return tuple(latest[request] for request in requests if request in latest)

    def _steps_after(self, mistaken: Steps) -> Steps:
        turn = next((steps for steps in self.history if mistaken and mistaken[-1] in steps), None)
        return turn[turn.index(mistaken[-1]) + 1 :] if turn else ()

    def _run(self, request: Request, replies: list[str]) -> _Step:
        """A request with several goals is carried out whole or not at all."""
        before, frames, words = self._snapshot(), self.frames(request), self.describe(request)
        subject, owner = self._analyzer.subject_of(request), self._owner(request)
        for slot, value in self._analyzer.settled(request, owner.now()).mentions:
            if isinstance(value, Day):
                raise Refusal(self._replies.say("no_such_day"), slot)
        try:
            with collecting(owner.clock, subject.name) as later:
                spoken = zip(map(self.own_frame, frames), self._analyzer.frames(request), strict=True)
                replies += [owner.run(frame) or sentence(self._replies.frame(said)) for frame, said in spoken]
        except Exception as error:  # an author's code may raise anything, and the conversation should go on
            refusal = self._refusal(error, subject)
            if owner.can_restore:
                self._restore(before, self._snapshot())
            raise refusal from None
        self._later += later
        stands = not all(owner.can_undo(self.own_frame(frame)) for frame in frames)
        return _Step(
            request, frames, before, self._snapshot(), self.backend.clock.seconds(), tuple(later), words, stands
        )

    def _refusal(self, error: Exception, subject: Subject) -> Refusal:
        if isinstance(error, Refusal):
            return Refusal(str(error), error.slot and subject.shared_name(error.slot))
        log.warning(f"The action failed: {describe(error)}")
        return Refusal(self._replies.say("failed"))

    def _take_back(self, steps: Steps) -> None:
        """Raises Refusal."""
        if lasting := tuple(step for step in steps if self._is_lasting(step)):
            raise Refusal(self._stands(lasting))
        for step in reversed(steps):
            if self._owner(step.request).can_restore:
                self._restore(step.before, step.after)
        self._forget(steps)

    def _forget(self, steps: Iterable[_Step]) -> None:
        gone = set(steps)
        self._later = [each for each in self._later if not any(each in step.later for step in gone)]
        kept = (tuple(step for step in turn if step not in gone) for turn in self.history)
        self.history = deque(filter(None, kept), maxlen=MAX_UNDO)

    def _goes_unsaid(self, mistaken: Steps, done: Steps) -> bool:
        """Whether a correction took back something that neither its words nor its reply are about."""
        left = {key for step in mistaken for key in step.changed} - {key for step in done for key in step.changed}

        def are_related(old: Request, new: Request) -> bool:
            old_slots, new_slots = dict(old.given).keys(), dict(new.given).keys()
            return bool(old.given & new.given) or old_slots == (new_slots & left)

        related = any(are_related(old.request, new.request) for old in mistaken for new in done)
        return bool(left) and not related and not self._analyzer.is_enquiry(_requests(mistaken))

    def _is_final(self, step: _Step) -> bool:
        return self._analyzer.is_final([step.request])

    def _is_lasting(self, step: _Step) -> bool:
        """Whether it did something that cannot be taken back."""
        acts = step.changed or not self._analyzer.is_enquiry([step.request])
        return self._is_final(step) or step.stands or (bool(acts) and not self._owner(step.request).can_restore)

    def _stands(self, steps: Steps) -> str:
        return self._replies.say("stands", request=self._replies.join(step.words for step in steps))

    def _undone(self, steps: Steps) -> str:
        if not steps:
            return self._replies.say("nothing_to_undo")
        return self._replies.say("undone", request=self._replies.join(step.words for step in steps))

    def _restore(self, before: dict[str, Any], after: dict[str, Any]) -> None:
        """Only what differs between the two: the rest of the state may have moved on by itself."""
        if changed := _differing(before, after):
            kept = {key: value for key, value in self._snapshot().items() if key not in changed}
            self.backend.restore(kept | {key: deepcopy(value) for key, value in before.items() if key in changed})


def _differing(one: dict[str, Any], other: dict[str, Any]) -> set[str]:
    return {key for key in one.keys() | other.keys() if one.get(key) != other.get(key)}


def _requests(steps: Steps) -> Requests:
    return tuple(step.request for step in steps)
