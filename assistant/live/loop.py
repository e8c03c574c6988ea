"""From the microphone to the speaker."""

import contextlib
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from assistant.audio.card import BLOCK_SECONDS, Block, Devices, SoundCard
from assistant.audio.end_of_turn import LONGEST_TURN
from assistant.audio.samples import RATE, Samples
from assistant.audio.voice_activity import EchoFilter, VoiceDetector
from assistant.base.errors import DeviceError
from assistant.dialog.manager import Dialogue
from assistant.dialog.state import Act, Move
from assistant.engine.conversation import Conversation
from assistant.engine.turn import Turn
from assistant.hearing.word_weights import Expectation
from assistant.live.attention import Attention
from assistant.live.listening import Listener, Speech
from assistant.live.ringing import Ringing
from assistant.live.speaking import Speaker

GOES_ON = 0.9  # seconds after the end of a turn within which more speech joins it

_LOWERED = 0.1  # the gain of music under a voice
_SHORTEST_COMPLAINT = 0.6  # seconds of voice below which something not understood was probably no speech
_RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class Display(Protocol):
    def level(self, level: float, listening: bool) -> None: ...

    def turn(self, turn: Turn, samples: Samples | None, expectation: Expectation | None) -> None:
        """Called once the turn can no longer be joined by more speech."""


@dataclass
class _Answered:
    """A turn that the user may still go on with."""

    speech: Speech
    turn: Turn
    before: Dialogue
    open_for: float = GOES_ON


class Loop:
    def __init__(self, conversation: Conversation, speaker: Speaker, attention: Attention, display: Display) -> None:
        self._conversation, self._speaker, self._attention, self._display = conversation, speaker, attention, display
        self._echo = EchoFilter()
        self._answered: _Answered | None = None
        self._ringing = Ringing()
        self._lowered = self._finished = False

    @cached_property
    def _listener(self) -> Listener:
        return Listener(self._conversation, self._attention.wake)

    @cached_property
    def _detector(self) -> VoiceDetector:
        return VoiceDetector()

    def run(self, card: SoundCard, devices: Devices, prepare: Callable[[], None]) -> None:
        """Talk until the user says goodbye. A card that fails is opened again, and the conversation goes on.

        The recognizer loads, and `prepare` is called, while the greeting plays.
        """
        card.music = self._conversation.backend.sound
        try:
            self.greet()
            with contextlib.suppress(DeviceError):  # it comes again at the next block
                card.skip_ahead()
            self._speaker.start(card)
            prepare()
            while not self._finished or self._speaker.is_busy:
                try:
                    self.step(card.read(), card)
                except DeviceError as error:
                    card.close()
                    card = self._reopen(devices, error)
                    self._speaker.start(card)
        finally:
            self._settle()
            self._lower_music(card, False)
            card.close()

    def greet(self) -> None:
        self._speaker.prepare(self._conversation.greeting.reply)
        self._display.turn(self._conversation.greeting, None, None)

    def step(self, block: Block, card: SoundCard) -> None:
        samples, speaker, recorder = self._echo.clean(block), self._speaker, self._listener.recorder
        voiced = self._detector.is_voiced(samples)
        speaker.observe(block, voiced)
        self._attention.tick(BLOCK_SECONDS, paused=speaker.is_busy or bool(recorder.blocks))
        attentive = self._attention.is_open(speaker.echo_cancelled)
        attentive = attentive or bool(self._answered and not self._attention.hears_music(speaker.echo_cancelled))
        if speaker.is_deaf or not (attentive or self._attention.wake):
            self._listener.drop()
        elif speech := self._listener.push(samples, voiced, attentive, block.lost):
            self._answer(speech, attentive, card)
        attentive = attentive or self._listener.woken
        if self._attention.take_key() or (speaker.is_busy and recorder.blocks and attentive):
            speaker.stop(card)
        if not ((recorder.blocks or recorder.is_voiced) and attentive) and not card.is_behind():
            self._reply(card)
        is_quiet = not (speaker.is_busy or self._answered or (attentive and recorder.blocks))
        if is_quiet and self._conversation.follow_changes():
            self._listener.expect(self._conversation.dialogue)
        self._announce(is_quiet)
        self._lower_music(card, speaker.is_busy or bool(self._ringing.text) or (attentive and bool(recorder.blocks)))
        self._display.level(self._detector.level, bool(recorder.blocks))

    def _announce(self, is_quiet: bool) -> None:
        """What comes due waits for a pause. Its answer needs no wake phrase."""
        if is_quiet and (turn := self._conversation.announcement()):
            self._display.turn(turn, None, self._listener.expectation)
            self._ringing.begin(turn.reply)
        if self._ringing.is_due(BLOCK_SECONDS, is_quiet):
            self._speaker.prepare(self._ringing.text, rings=True)
            self._attention.open()

    def _answer(self, speech: Speech, attentive: bool, card: SoundCard) -> None:
        understanding = speech.understanding
        if (self._answered and self._join(speech)) or not (attentive or understanding.woken):
            return
        if understanding.woken and not understanding.nbest[0].text:
            self._attention.open()
            self._speaker.prepare(self._conversation.parts.manager.replies.say("listening"))
            return
        if understanding.decision.outcome.state.move == Move.OTHER and self._lets_pass(speech):
            return
        self._speaker.stop(card)
        self._respond(speech, self._conversation.dialogue)

    def _lets_pass(self, speech: Speech) -> bool:
        """Whether something that was not understood gets no spoken complaint."""
        overheard = not (speech.understanding.woken or self._attention.expects_only_requests)
        return overheard or speech.seconds < _SHORTEST_COMPLAINT or not speech.understanding.nbest[0].text

    def _join(self, more: Speech) -> bool:
        """Hear the last turn again with the words that followed it. False if they are a turn of their own."""
        assert self._answered
        first = self._answered
        samples = np.concatenate([first.speech.samples, more.samples])
        fits = len(samples) <= LONGEST_TURN * RATE and not more.understanding.woken
        whole = self._conversation.hear(samples, self._listener.wake, first.before) if fits else None
        if whole and (lost := first.speech.lost or more.lost):
            whole = self._conversation.second_thoughts(first.before).doubted(whole)
        if whole and whole.decision.outcome.state.move != Move.OTHER and self._conversation.retract():
            self._respond(Speech(samples, whole, first.speech.seconds + more.seconds, lost), first.before)
            return True
        self._settle()
        if more.understanding.decision.outcome.state.move != Move.OTHER:
            return False
        self._speaker.prepare(first.turn.reply)  # it was cut off for nothing
        return True

    def _respond(self, speech: Speech, before: Dialogue) -> None:
        turn = self._conversation.respond(speech.understanding)
        self._answered = _Answered(speech, turn, before)
        if turn.act != Act.REJECT:
            self._ringing.end()
        self._speaker.prepare(turn.reply)
        self._attention.after_turn(self._conversation.dialogue.prompt.is_question)
        self._finished = turn.act == Act.BYE and self._attention.ends_on_goodbye and not self._conversation.has_plans()

    def _reply(self, card: SoundCard) -> None:
        """Start the reply first; the next decoder is built while it plays."""
        self._speaker.start(card)
        if self._listener.dialogue is not self._conversation.dialogue:
            self._listener.expect(self._conversation.dialogue)
        if self._answered:
            self._answered.open_for -= BLOCK_SECONDS
            if self._answered.open_for <= 0:
                self._settle()

    def _settle(self) -> None:
        if answered := self._answered:
            self._answered = None
            self._display.turn(answered.turn, answered.speech.samples, self._listener.expectation)

    def _lower_music(self, card: SoundCard, lowered: bool) -> None:
        if lowered != self._lowered:
            self._lowered = lowered
            card.set_music_gain(_LOWERED if lowered else 1.0)
            self._conversation.backend.lower_sound(lowered)

    def _reopen(self, devices: Devices, error: DeviceError) -> SoundCard:
        log.warning(f"{error} Waiting for it to come back.")
        self._settle()
        self._listener.drop()
        self._speaker.begin_again()
        self._echo, self._lowered = EchoFilter(), False
        self._conversation.backend.lower_sound(False)
        while True:
            try:
                card = SoundCard(devices, self._conversation.backend.sound)
                card.prove()
            except DeviceError:
                time.sleep(_RETRY_SECONDS)
            else:
                log.warning("The sound card is back.")
                return card
