"""An announcement in the live loop, which sounds again and again until it is answered."""

import numpy as np

from assistant.audio.samples import Samples

PAUSE = 6.0  # seconds between rings, in which the user can answer
LONGEST = 300.0  # seconds, after which nobody seems to be there

_NOTES, _NOTE_SECONDS = (880, 1175, 880, 1175), 0.16


class Ringing:
    def __init__(self) -> None:
        self.text = ""  # empty when all is answered
        self._quiet = self._age = 0.0

    def begin(self, text: str) -> None:
        self.text, self._quiet, self._age = f"{self.text} {text}".strip(), PAUSE, 0.0

    def end(self) -> None:
        self.text = ""

    def is_due(self, seconds: float, is_quiet: bool) -> bool:
        """Whether to ring now, that much later."""
        self._age += seconds
        self._quiet += seconds if is_quiet else 0
        if self._age > LONGEST and is_quiet:
            self.end()
        if not (self.text and is_quiet and self._quiet >= PAUSE):
            return False
        self._quiet = 0.0
        return True


def chime(rate: int) -> Samples:
    time = np.arange(int(_NOTE_SECONDS * rate)) / rate
    notes = (0.35 * np.sin(2 * np.pi * hertz * time) * np.sin(np.pi * time / _NOTE_SECONDS) for hertz in _NOTES)
    return np.concatenate([*notes, np.zeros(len(time))]).astype(np.float32)
