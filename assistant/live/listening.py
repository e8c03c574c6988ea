"""Decodes while the user speaks, and ends the turn by what the words mean."""

from contextlib import ExitStack
from dataclasses import dataclass

import numpy as np

from assistant.audio.end_of_turn import TurnRecorder
from assistant.audio.samples import Samples, gain_for, is_near_level
from assistant.dialog.manager import Dialogue
from assistant.dialog.state import Act, Move
from assistant.engine.conversation import Conversation
from assistant.engine.second_thoughts import Understanding
from assistant.hearing.recognizer import Hypothesis
from assistant.hearing.wake import WakePhrase
from assistant.language.grammar import engine_grammar
from assistant.language.words import after, surprise
from assistant.live.second_pass import SecondPass

# Seconds of silence that end a turn.
COMPLETE = 0.22  # after a whole request or an answer, also one that gets a question: later words can still join it
UNFINISHED = 0.6  # after half a request, or words that are likely to go on
UNCLEAR = 0.8  # after something that is not for the assistant, or that could not be taken back
HESITANT = 2.0  # after "um", or a word that no sentence ends with

_WORTH_A_LOOK = 0.12  # the pause at which understanding begins, so that it is ready when the turn ends
_SELDOM_THE_END = 0.02
_COMMON = 5.5  # the surprise of words such as "on"
_NEAR_THE_BEST = 1.5  # in log probability
_WAKE_INTERVAL = 8  # blocks


@dataclass(frozen=True)
class Speech:
    """A finished turn."""

    samples: Samples
    understanding: Understanding
    seconds: float  # of voice
    lost: bool = False  # the sound card dropped a part of it


class Listener:
    """Fed one block at a time. It knows no clock and no device, so recordings can drive it too."""

    def __init__(self, conversation: Conversation, wake: WakePhrase | None = None) -> None:
        self._conversation, self.wake = conversation, wake
        self.recorder = TurnRecorder()
        self._loan, self._second = ExitStack(), SecondPass(conversation.parts.hearing)
        self._lost = False  # the sound card dropped a part of the turn
        self._gain, self._fed = 1.0, 0
        self.woken = False  # the wake phrase seems to have been said in the turn so far
        self._tentative: Speech | None = None
        self.expect(conversation.dialogue)

    def expect(self, dialogue: Dialogue) -> None:
        """Get a decoder ready for the turn that follows this point of the dialogue."""
        self.drop()
        self._loan.close()
        self._hearing = self._conversation.parts.hearing  # new names bring a new one
        self.dialogue, self.expectation = dialogue, self._conversation.expectation(dialogue, self.wake)
        self._turn = self._loan.enter_context(self._hearing.decoding(self.expectation))

    def push(self, samples: Samples, voiced: bool, attentive: bool = True, lost: bool = False) -> Speech | None:
        """Returns the turn when it is over. Speech that needs the wake phrase and lacks it gets no second pass."""
        recorder = self.recorder
        recorder.push(samples, voiced)
        if voiced:
            self._tentative = None
        if not recorder.blocks:
            return None
        self._lost = self._lost or (lost and recorder.pause < COMPLETE)
        if self._tentative is None:
            if attentive or self.woken:
                fresh = recorder.blocks[self._second.fed :]
                self._second.feed(np.concatenate(fresh) * self._gain, len(fresh))
            self._turn.decoder.feed(np.concatenate(recorder.blocks[self._fed :]) * self._gain)
            self._fed = len(recorder.blocks)
            self._look_for_wake_phrase()
            if recorder.pause >= _WORTH_A_LOOK or recorder.is_full:
                self._tentative = self._finish(attentive)
        if (speech := self._tentative) and (recorder.is_full or recorder.pause >= self._patience(speech, attentive)):
            self.drop()
            return speech
        return None

    def drop(self) -> None:
        """Forget the turn so far."""
        if self._fed:
            self._turn.decoder.finish()
        self.recorder.clear()
        self._second.drop()
        self._fed, self._tentative, self.woken, self._lost = 0, None, False, False

    def _finish(self, attentive: bool) -> Speech:
        """Vosk gives an N-best list only by ending the utterance. If the user goes on, it is fed from the start."""
        samples, self._fed = self.recorder.samples(), 0
        nbest = self._turn.finish()
        used, self._gain = self._gain, gain_for(samples)
        if not is_near_level(used, samples):
            nbest = self._turn.hear(samples)
            self._second.drop()
        understanding = self._conversation.understand(nbest, self.dialogue, self.wake)
        if attentive or understanding.woken:
            understanding = self._conversation.review(understanding, lambda: self._listen_again(samples), self.dialogue)
        if self._lost:
            understanding = self._conversation.second_thoughts(self.dialogue).doubted(understanding)
        return Speech(samples, understanding, self.recorder.speech, self._lost)

    def _listen_again(self, samples: Samples) -> list[Hypothesis]:
        return self._second.finish(self._turn) if self._second.fed else self._turn.unrestricted(samples)

    def _look_for_wake_phrase(self) -> None:
        if self.wake and not self.woken and self._fed % _WAKE_INTERVAL == 0:
            self.woken = after(self.wake.words, tuple(self._turn.decoder.so_far().split())) is not None

    def _patience(self, speech: Speech, attentive: bool) -> float:
        if not (attentive or speech.understanding.woken):  # so that a wake phrase can begin a turn of its own
            return COMPLETE
        decision = speech.understanding.decision
        words = decision.outcome.best.heard.split()
        if _hesitates(speech.understanding.nbest):
            return HESITANT
        if decision.outcome.state.move == Move.OTHER:
            return UNCLEAR
        if decision.question:
            return UNFINISHED if decision.question.act == Act.ASK else COMPLETE
        if decision.run and not self._conversation.backend.can_restore:  # later words could not join the request
            return UNCLEAR
        if not self.dialogue.prompt.is_question and self._hearing.class_model.ending(tuple(words)) < _SELDOM_THE_END:
            return UNFINISHED
        # A bare "no" or "okay" that answers nothing is how a longer turn begins.
        opener = decision.outcome.state.move in (Move.DENY, Move.THANKS, Move.HELLO, Move.DECLINE)
        return UNCLEAR if opener and not self.dialogue.prompt.is_question else COMPLETE


def _hesitates(nbest: list[Hypothesis]) -> bool:
    """An "um" is easily heard as a function word, so "and" before one will do, and so will a runner-up."""
    unfinished, small = engine_grammar().unfinished, engine_grammar().function_words
    endings = (["", "", *h.text.split()][-2:] for h in nbest if h.score > nbest[0].score - _NEAR_THE_BEST)
    return any(
        last in unfinished or (before == "and" and last in small and surprise(last) < _COMMON)
        for before, last in endings
    )
