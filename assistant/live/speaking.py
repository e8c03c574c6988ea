"""Plays replies, and decides when the microphone may be believed."""

import logging
from collections import deque

import numpy as np

from assistant.audio.card import BLOCK_SECONDS, Block, SoundCard
from assistant.audio.samples import RATE, Samples
from assistant.audio.synthesizer import Synthesizer
from assistant.base.errors import DeviceError
from assistant.live.ringing import chime

_ECHO_TAIL = 0.35  # seconds after a reply in which its echo may still arrive
_CONVERGES = 1.2  # seconds of the first reply that the echo canceller gets to learn the room
_LEAK = 3  # voiced blocks after that, which show that it cannot

log = logging.getLogger(__name__)


class Speaker:
    """Replies may be interrupted only once a reply has shown that its own echo is not taken for a voice."""

    def __init__(self, synthesizer: Synthesizer, interruptible: bool) -> None:
        self._synthesizer, self._may_interrupt = synthesizer, interruptible
        self._waiting: deque[tuple[Samples, int]] = deque(maxlen=1)
        self._complaint = ""
        self._starting = False
        self._tail = 0.0
        self._playing: tuple[Samples, int] | None = None
        self.begin_again()

    def begin_again(self) -> None:
        """On another card. A reply that was cut off waits again, and turns are taken until one has tested the echo."""
        if self._playing and not self._waiting:
            self._waiting.append(self._playing)
        self.echo_cancelled = self._starting = False
        self._tested, self._leaked = 0.0, 0

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting) or self._starting or self._tail > 0

    @property
    def is_deaf(self) -> bool:
        return self._tail > 0 and not (self.echo_cancelled and self._may_interrupt)

    def prepare(self, text: str, rings: bool = False) -> None:
        """Make the sound of a reply. A voice that fails is tried once more, and reported."""
        for _ in range(2):
            try:
                samples, rate = self._synthesizer.speak(text)
                self._waiting.append((np.concatenate([chime(rate), samples]) if rings else samples, rate))
                self._complaint = ""
                return
            except DeviceError as error:
                if str(error) != self._complaint:
                    log.warning(error)
                self._complaint = str(error)
        if rings:
            self._waiting.append((chime(RATE), RATE))

    def start(self, card: SoundCard) -> None:
        """Play the prepared reply, if there is one."""
        if self._waiting:
            self._playing = self._waiting.pop()
            card.say(*self._playing)
            self._starting = True

    def stop(self, card: SoundCard) -> None:
        self._waiting.clear()
        self._starting, self._playing = False, None
        card.hush()

    def observe(self, block: Block, voiced: bool) -> None:
        if block.speaking:
            self._starting, self._tail = False, _ECHO_TAIL
            self._tested += BLOCK_SECONDS
            self._leaked += voiced and self._tested > _CONVERGES
        elif self._tail > 0:
            self._tail -= BLOCK_SECONDS
            self._playing = self._playing if self._starting else None
            if self._tail <= 0:
                self._synthesizer.prepare()
                if not self.echo_cancelled and self._tested > 1.5 * _CONVERGES:
                    self.echo_cancelled, self._tested, self._leaked = self._leaked < _LEAK, 0.0, 0
