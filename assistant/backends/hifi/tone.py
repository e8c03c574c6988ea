"""Bass and treble controls for a stream of sound."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Stereo = NDArray[np.float32]

_TAPS = 1025
_BASS_HZ, _TREBLE_HZ = 250.0, 4000.0
_DB_PER_STEP = 2.0


class ToneControl:
    """Two shelves in one linear-phase filter, so a change of setting does not click."""

    def __init__(self) -> None:
        self._history = np.zeros((_TAPS - 1, 2), dtype=np.float32)

    def shape(self, frames: Stereo, rate: int, bass: int, treble: int) -> Stereo:
        joined = np.concatenate([self._history, frames])
        self._history = joined[len(frames) :]
        if not (bass or treble):
            return joined[_TAPS // 2 : _TAPS // 2 + len(frames)]
        channels = [np.convolve(channel, _taps(rate, bass, treble), "valid") for channel in joined.T]
        return np.stack(channels, axis=1).astype(np.float32)


@lru_cache(4)
def _taps(rate: int, bass: int, treble: int) -> NDArray[np.float32]:
    hertz = np.fft.rfftfreq(_TAPS, 1 / rate)
    steps = bass / (1 + (hertz / _BASS_HZ) ** 4) + treble * (1 - 1 / (1 + (hertz / _TREBLE_HZ) ** 4))
    response = np.fft.irfft(10 ** (_DB_PER_STEP * steps / 20), _TAPS)
    return np.asarray(np.fft.fftshift(response) * np.hanning(_TAPS), dtype=np.float32)
