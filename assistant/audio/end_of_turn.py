"""Collects the sound of one turn, and measures its pauses."""

from collections import deque

import numpy as np

from assistant.audio.card import BLOCK_SECONDS
from assistant.audio.samples import Samples

LONGEST_TURN = 20.0  # seconds

_ONSET = 3  # voiced blocks in a row
_PRE_ROLL = int(0.4 / BLOCK_SECONDS)


class TurnRecorder:
    def __init__(self) -> None:
        self.blocks: list[Samples] = []  # empty until the user speaks
        self._recent: deque[Samples] = deque(maxlen=_PRE_ROLL + _ONSET)
        self._run = self._quiet = self._voiced = 0

    def push(self, samples: Samples, voiced: bool) -> None:
        self._run = self._run + 1 if voiced else 0
        if self.blocks:
            self.blocks.append(samples)
            self._quiet = 0 if voiced else self._quiet + 1
            self._voiced += voiced
            return
        self._recent.append(samples)
        if self._run >= _ONSET:
            self.blocks, self._quiet, self._voiced = list(self._recent), 0, _ONSET
            self._recent.clear()

    @property
    def is_voiced(self) -> bool:
        return self._run > 0

    @property
    def pause(self) -> float:
        """Seconds since the last voiced block."""
        return self._quiet * BLOCK_SECONDS

    @property
    def speech(self) -> float:
        return self._voiced * BLOCK_SECONDS

    @property
    def is_full(self) -> bool:
        return len(self.blocks) * BLOCK_SECONDS >= LONGEST_TURN

    def samples(self) -> Samples:
        return np.concatenate(self.blocks)

    def clear(self) -> None:
        self.blocks, self._run = [], 0
