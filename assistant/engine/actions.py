"""Carries out requests on a back end, and keeps what is needed to take them back."""

import logging
from collections import deque
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from assistant.base.errors import describe
from assistant.dialog.backend import Backend, Refusal
from assistant.dialog.manager import Result
from assistant.dialog.replies import Replies
from assistant.language.wording import sentence
from assistant.understanding.request import Frame, Request, Requests

MAX_UNDO = 20

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Step:
    request: Request
    before: dict[str, Any]
    after: dict[str, Any]


Checkpoint = tuple[tuple[tuple[_Step, ...], ...], dict[str, Any]]


class Actions:
    def __init__(self, backend: Backend, replies: Replies) -> None:
        self.backend, self._replies = backend, replies
        backend.name = replies.value
        self.history: deque[tuple[_Step, ...]] = deque(maxlen=MAX_UNDO)  # the steps of each turn that acted

    def perform(self, undo: int | None, requests: Requests) -> Result:
        """Take back that many of the latest requests, or the whole latest change for None; then run the given ones."""
        try:
            return self._undo() if undo is None else self._replace(undo, requests)
        except Refusal as refusal:
            return Result(refusal=refusal)

    def state(self) -> dict[str, Any]:
        """A copy, since a back end may go on to change what it has returned."""
        return deepcopy(self.backend.state())

    def checkpoint(self) -> Checkpoint:
        return tuple(self.history), self.state()

    def rewind(self, before: Checkpoint, after: Checkpoint) -> bool:
        """Take back what happened between two checkpoints. False if the back end cannot."""
        if before[0] != after[0] and not self.backend.can_restore:
            return False
        try:
            self._restore(before[1], after[1])
        except Refusal:
            return False
        self.history = deque(before[0], maxlen=MAX_UNDO)
        return True

    def _undo(self) -> Result:
        while self.history and all(s.before == s.after and not self._is_final(s) for s in self.history[-1]):
            self.history.pop()  # questions about the state are not what "undo" means
        if not self.history:
            return Result()
        self._take_back(self.history[-1])
        return Result(tuple(step.request for step in self.history.pop()), undone=True)

    def _replace(self, undo: int, requests: Requests) -> Result:
        mistaken = self.history[-1][-undo:] if undo and self.history else ()
        if mistaken:
            self._take_back(mistaken)
            self.history[-1] = self.history[-1][:-undo]
        steps: list[_Step] = []
        frames: list[Frame] = []
        replies: list[str] = []
        refusal = None
        for request in requests:
            before = self.state()
            try:
                replies += self._run(request, before)
            except Refusal as error:
                refusal = error
                break
            frames += self._replies.analyzer.frames(request)
            steps.append(_Step(request, before, self.state()))
        if refusal and not steps and mistaken and mistaken[0].before != mistaken[-1].after:
            replies.append(self._replies.undone(tuple(step.request for step in mistaken)))
        if steps or mistaken:
            self.history.append(tuple(steps))
        return Result(tuple(step.request for step in steps), tuple(frames), tuple(dict.fromkeys(replies)), refusal)

    def _run(self, request: Request, before: dict[str, Any]) -> list[str]:
        """A request with several goals is carried out whole or not at all."""
        try:
            frames = self._replies.analyzer.frames(request)
            return [self.backend.run(dict(frame)) or sentence(self._replies.frame(frame)) for frame in frames]
        except Exception as error:  # an author's code may raise anything, and the conversation should go on
            if not isinstance(error, Refusal):
                log.warning(f"The action failed: {describe(error)}")
            if self.backend.can_restore and self.state() != before:
                self.backend.restore(deepcopy(before))
            raise error if isinstance(error, Refusal) else Refusal(self._replies.say("failed")) from None

    def _take_back(self, steps: tuple[_Step, ...]) -> None:
        if final := tuple(step.request for step in steps if self._is_final(step)):
            raise Refusal(self._replies.say("final_stands", request=self._replies.describe(final)))
        self._restore(steps[0].before, steps[-1].after)

    def _is_final(self, step: _Step) -> bool:
        return self._replies.analyzer.is_final([step.request])

    def _restore(self, before: dict[str, Any], after: dict[str, Any]) -> None:
        """Only what differs between the two: the rest of the state may have moved on by itself."""
        if changed := {key for key in before.keys() | after.keys() if before.get(key) != after.get(key)}:
            if not self.backend.can_restore:
                raise Refusal(self._replies.say("stands"))
            kept = {key: value for key, value in self.state().items() if key not in changed}
            self.backend.restore(kept | {key: deepcopy(value) for key, value in before.items() if key in changed})
