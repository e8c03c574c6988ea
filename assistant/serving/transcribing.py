"""Speech-to-text that keeps the N-best list for the turn that follows. A client passes on only one sentence."""

import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache

import numpy as np

from assistant.audio.samples import RATE, Samples, gain_for, is_near_level
from assistant.base.errors import AssistantError
from assistant.engine.assistant import Assistant
from assistant.engine.conversation import Conversation
from assistant.engine.turn import Turn
from assistant.hearing.passes import TurnDecoder
from assistant.hearing.recognizer import Hypothesis
from assistant.language.words import UNKNOWN

LONGEST_SECONDS = 30
_KEPT_SECONDS, _MOST_KEPT = 10.0, 40
_STREAMS = 4  # utterances that are decoded as they come. Each holds a decoder, so any more wait for their end.


@dataclass(frozen=True)
class Heard:
    text: str
    nbest: list[Hypothesis]
    listen_again: Callable[[], list[Hypothesis]]
    time: float

    def answered_by(self, conversation: Conversation) -> Turn:
        conversation.follow_changes()
        return conversation.respond(conversation.review(conversation.understand(self.nbest), self.listen_again))


class Transcriber:
    """Sound is held in memory, for a few seconds, and is never stored."""

    def __init__(self, assistant: Assistant) -> None:
        self._assistant, self._backend = assistant, assistant.make_backend()
        if self._backend.sound:
            raise AssistantError(
                "This back end plays through the assistant's own speaker, which `serve` does not have."
            )
        _ = assistant.hearing  # so that a missing model is reported at once
        self._recent: deque[Heard] = deque(maxlen=_MOST_KEPT)
        self.streams = threading.Semaphore(_STREAMS)
        self.gain = 1.0  # that the latest utterance needed

    def begin(self, likeliest_speaker: Conversation | None) -> "Utterance":
        """It is heard with the word weights of that conversation, which it does not change."""
        listener = self._assistant.conversation(self._backend)
        if likeliest_speaker and likeliest_speaker.parts is listener.parts:
            listener.dialogue = likeliest_speaker.dialogue
        return Utterance(self, listener)

    def keep(self, heard: Heard) -> None:
        self._recent.append(heard)

    def claim(self, text: str) -> Heard | None:
        """What was just heard as these words. If several were, any may be another speaker's."""
        self.expire()
        same = [heard for heard in self._recent if heard.text == text]
        for heard in same:
            self._recent.remove(heard)
        return same[0] if len(same) == 1 else None

    def expire(self) -> None:
        while self._recent and self._recent[0].time < time.monotonic() - _KEPT_SECONDS:
            self._recent.popleft()

    def close(self) -> None:
        self._backend.close()


class Utterance:
    """Used by one thread at a time."""

    def __init__(self, transcriber: Transcriber, listener: Conversation) -> None:
        self._transcriber, self._listener, self._gain = transcriber, listener, transcriber.gain
        self._blocks: list[Samples] = []
        self._length = 0
        self._loan = ExitStack()
        self._turn: TurnDecoder | None = None
        self._streams = transcriber.streams.acquire(blocking=False)

    def feed(self, pcm: bytes) -> None:
        samples = (np.frombuffer(pcm, "<i2", len(pcm) // 2) / 32768).astype(np.float32)
        self._length += len(samples)
        if self._length > LONGEST_SECONDS * RATE:
            raise AssistantError(f"A turn takes at most {LONGEST_SECONDS} seconds of sound.")
        self._blocks.append(samples)
        if self._streams:
            self._turn = self._turn or self._borrow_decoder()
            self._turn.decoder.feed(samples * self._gain)

    def finish(self) -> Heard:
        samples = np.concatenate([np.zeros(0, np.float32), *self._blocks])
        turn = self._turn or self._borrow_decoder()
        nbest = turn.finish() if self._turn else []
        if not (self._turn and is_near_level(self._gain, samples)):
            nbest = turn.hear(samples)
        self._loan.close()
        self._transcriber.gain = gain_for(samples) if nbest and nbest[0].text else self._transcriber.gain
        listen_again = cache(lambda: turn.unrestricted(samples))
        understanding = self._listener.review(self._listener.understand(nbest), listen_again)
        texts = (understanding.decision.outcome.best.heard, *(each.text for each in understanding.nbest))
        return Heard(next((text for text in texts if text != UNKNOWN), ""), nbest, listen_again, time.monotonic())

    def close(self) -> None:
        """A decoder that is in mid-utterance is not given back."""
        if self._streams:
            self._transcriber.streams.release()

    def _borrow_decoder(self) -> TurnDecoder:
        return self._loan.enter_context(self._listener.parts.hearing.decoding(self._listener.expectation()))
