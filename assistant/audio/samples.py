"""Sound as the program holds it."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RATE = 16_000

Samples = NDArray[np.float32]  # mono, at RATE, between -1 and 1
Sound = Callable[[int, int], NDArray[np.float32] | None]  # gives that many stereo frames at that rate, or silence

_PEAK = 0.5
_MAX_GAIN = 30.0
_TOLERANCE = 4.0


def gain_for(samples: Samples) -> float:
    """The gain that brings the samples to the level which the acoustic model expects."""
    return min(_MAX_GAIN, _PEAK / max(float(np.abs(samples).max(initial=0)), 1e-9))


def is_near_level(gain: float, samples: Samples) -> bool:
    """Whether a gain that was guessed before the samples came is good enough, or they must be decoded again."""
    return 1 / _TOLERANCE <= gain / gain_for(samples) <= _TOLERANCE


def pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()
