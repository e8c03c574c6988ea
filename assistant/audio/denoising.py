"""Takes steady noise out of a whole turn."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assistant.audio.samples import Samples

_FRAME, _HOP = 512, 128
_NOISE_QUANTILE, _OVERESTIMATE = 0.4, 2.0
_FLOOR = 0.3  # of the gain: a deeper cut leaves tones that the acoustic model takes for speech


def suppress_noise(samples: Samples) -> Samples:
    """Spectral subtraction, with each band's noise taken from its quieter frames."""
    window = np.hanning(_FRAME + 1)[:-1]
    padded = np.pad(samples, (_FRAME, _FRAME + -len(samples) % _HOP))
    spectrum = np.fft.rfft(sliding_window_view(padded, _FRAME)[::_HOP] * window)
    power = np.abs(spectrum) ** 2
    noise = _OVERESTIMATE * np.quantile(power, _NOISE_QUANTILE, axis=0)
    smoothed = (power + np.roll(power, 1, axis=0) + np.roll(power, -1, axis=0)) / 3
    frames = np.fft.irfft(spectrum * np.maximum(_FLOOR, 1 - noise / (smoothed + 1e-12))) * window
    joined = np.zeros(len(padded))
    for index, frame in enumerate(frames):
        joined[index * _HOP : index * _HOP + _FRAME] += frame
    return np.asarray(joined[_FRAME : _FRAME + len(samples)] * _HOP / (window @ window), dtype=np.float32)
