"""Reads recordings, whatever their rate, width and channels."""

import io
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.audio.samples import RATE, Samples
from assistant.base.errors import FileError
from assistant.base.paths import write_atomically

MAX_SECONDS = 120
_CANCELLED = 0.1  # of the channels' power

_FORMATS = {
    ".opus": ("OGG", "OPUS"),
    ".ogg": ("OGG", "VORBIS"),
    ".flac": ("FLAC", None),
    ".wav": ("WAV", None),
    ".mp3": ("MP3", None),
}


def read_recording(path: Path, max_seconds: float = MAX_SECONDS) -> Samples:
    """Mono samples at the recognizer's rate. Raises FileError."""
    try:
        with path.open("rb") as raw, soundfile.SoundFile(raw) as file:
            if file.frames > max_seconds * file.samplerate:
                raise FileError(f"{path}: is longer than the limit of {max_seconds} seconds for one turn. Cut it.")
            samples, rate = file.read(dtype="float32", always_2d=True), file.samplerate
    except OSError as error:
        raise FileError(f"{path}: cannot be read: {error.strerror}. Check the path.") from error
    except ValueError as error:
        raise FileError(f"{str(path)!r} is not the name of a file.") from error
    except soundfile.SoundFileError as error:
        problem = "is not audio that can be read" if path.stat().st_size else "is empty"
        raise FileError(f"{path}: {problem}. Use a WAV, FLAC, Ogg, Opus, MP3 or AIFF recording.") from error
    if not samples.size:
        raise FileError(f"{path}: is empty: it holds no samples. Record it again.")
    return resample(_mono(np.nan_to_num(samples, posinf=0, neginf=0)), rate, RATE)


def _mono(channels: Samples) -> Samples:
    """The mean, or the loudest channel if they cancel, as they do when a cable is wired the wrong way round."""
    mean, powers = channels.mean(axis=1), np.square(channels).mean(axis=0)
    cancel = np.square(mean).mean() < _CANCELLED * powers.mean()
    return np.asarray(channels[:, powers.argmax()] if cancel else mean)


def write_recording(path: Path, samples: Samples) -> None:
    """Raises FileError."""
    if path.suffix.lower() not in _FORMATS:
        raise FileError(f"{path}: a new recording's name must end in one of {', '.join(_FORMATS)}.")
    write_atomically(path, encoded(samples, path.suffix.lower()), private=True)


def encoded(samples: Samples, suffix: str) -> bytes:
    content, (container, codec) = io.BytesIO(), _FORMATS[suffix]
    soundfile.write(content, np.clip(samples, -1, 1), RATE, codec, format=container)
    return content.getvalue()


def resample(samples: Samples, rate: float, target: float) -> Samples:
    return samples if rate == target else np.asarray(soxr.resample(samples, rate, target), dtype=np.float32)


def add_noise(speech: Samples, noise: Samples, snr_db: float, rng: np.random.Generator) -> Samples:
    """Mix in a random piece of the noise. The ratio is that of the loudest frames of 2,048 samples."""
    piece = np.resize(np.roll(noise, -rng.integers(len(noise))), len(speech))
    gain = np.sqrt(_loudest(speech) / _loudest(piece) / 10 ** (snr_db / 10))
    mixed = speech + gain * piece
    return np.asarray(mixed / (2 * np.abs(mixed).max() + 1e-9), dtype=np.float32)


def _loudest(samples: Samples) -> float:
    frames = np.pad(samples, (0, -len(samples) % 2048)).reshape(-1, 2048)
    return float(np.square(frames).sum(axis=1).max()) + 1e-12
