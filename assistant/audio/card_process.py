"""Owns the sound card, in a process of its own.

A frozen sound server hangs PortAudio's calls for good, and new devices appear only after it starts again. A process
can always be killed and replaced. It runs as a script, and exchanges pickled tuples over its standard streams.
"""

import contextlib
import os
import pickle
import queue
import sys
import threading
from collections import deque
from typing import Any, BinaryIO

import numpy as np
import soxr
from numpy.typing import NDArray

RATE, BLOCK = 16_000, 512
_LATENCY = 0.05

Audio = NDArray[np.float32]


class _Channel:
    """Sound that waits to be played."""

    def __init__(self) -> None:
        self.pieces: deque[Audio] = deque()
        self.taken = 0  # frames so far

    def mix_into(self, output: Audio, gain: Audio | float = 1.0) -> bool:
        """Returns whether there was anything to play."""
        mixed, filled = np.zeros_like(output), 0
        with contextlib.suppress(IndexError):  # none is left
            while filled < len(output):
                piece, room = self.pieces.popleft(), len(output) - filled
                mixed[filled : filled + len(piece)] = piece[:room, : output.shape[1]]
                filled += min(room, len(piece))
                if len(piece) > room:
                    self.pieces.appendleft(piece[room:])
        output += mixed * gain
        self.taken += filled
        return filled > 0


class _Card:
    def __init__(self) -> None:
        self.voice, self.music = _Channel(), _Channel()
        self.commands: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()
        self.blocks: queue.SimpleQueue[tuple[Audio, bool, bool]] = queue.SimpleQueue()
        self._gain = self._wanted_gain = 1.0
        self.names: dict[str, str] = {}
        self.choices: dict[str, str] = {}

    def exchange(self, heard: Audio | None, output: Audio, lost: bool = False) -> None:
        while not self.commands.empty():
            self._obey(*self.commands.get())
        output.fill(0)
        speaking = bool(self.voice.pieces) and self.voice.mix_into(output)
        if self.music.pieces:  # the gain ramps over a block, so that it does not click
            self.music.mix_into(
                output, np.linspace(self._gain, self._wanted_gain, len(output), dtype=np.float32)[:, None]
            )
        self._gain = self._wanted_gain
        np.clip(output, -1, 1, out=output)
        both = np.zeros((len(output), 2), dtype=np.float32)
        both[:, 0], both[:, 1] = 0 if heard is None else heard[:, 0], (output[:, 0] + output[:, -1]) / 2
        self.blocks.put((both, speaking, lost))

    def _obey(self, command: str, argument: Any) -> None:
        if command == "gain":
            self._wanted_gain = argument
        elif command == "hush":
            self.voice.pieces.clear()
        else:
            (self.voice if command == "voice" else self.music).pieces.append(argument)


def _open(card: _Card, microphone: str | None, speaker: str | None, listens: bool) -> Any:
    """Raises ValueError with a message for the user."""
    try:
        import sounddevice
    except OSError as error:
        raise ValueError("PortAudio is not installed. On Debian or Ubuntu, install libportaudio2.") from error
    source = _device(card, sounddevice, microphone, "input", "microphone") if listens else None
    sink = _device(card, sounddevice, speaker, "output", "speaker")
    rate, channels = sink["default_samplerate"], min(2, sink["max_output_channels"])
    shared = {"samplerate": rate, "blocksize": round(BLOCK * rate / RATE), "latency": _LATENCY, "dtype": "float32"}
    try:
        if source is None:
            return sounddevice.OutputStream(
                device=sink["index"], channels=channels, callback=lambda out, *_: card.exchange(None, out), **shared
            )
        return sounddevice.Stream(
            device=(source["index"], sink["index"]),
            channels=(1, channels),
            callback=lambda heard, out, _, __, flags: card.exchange(
                heard, out, flags.input_overflow or flags.input_underflow
            ),
            **shared,
        )
    except sounddevice.PortAudioError as error:
        raise ValueError(f"The sound card cannot be opened ({error.args[0]}). Choose other devices by name.") from error


def one_of(name: str, devices: list[dict[str, Any]], host_api: int) -> int | str:
    """Windows lists a device once for each host API, so the default one's is taken. Otherwise the name is left."""
    own = [device for device in devices if device["hostapi"] == host_api and name.lower() in device["name"].lower()]
    exact = [device for device in own if device["name"].lower() == name.lower()]
    return (exact or own)[0]["index"] if len(exact or own) == 1 else name


def _able(sounddevice: Any, kind: str) -> list[dict[str, Any]]:
    return [device for device in sounddevice.query_devices() if device[f"max_{kind}_channels"]]


def _device(card: _Card, sounddevice: Any, name: str | None, kind: str, what: str) -> Any:
    devices = list(dict.fromkeys(device["name"] for device in _able(sounddevice, kind)))
    try:
        device = sounddevice.query_devices(
            name and one_of(name, _able(sounddevice, kind), sounddevice.default.hostapi), kind
        )
    except (ValueError, sounddevice.PortAudioError) as error:
        if not devices:
            raise ValueError(f"No {what} was found. Plug one in, and check that the sound server runs.") from error
        problem = f"'{name}' does not name exactly one {what}" if name else f"There is no default {what}"
        raise ValueError(f"{problem}. Give --{what} one of: {', '.join(devices)}.") from error
    card.names[what], card.choices[what] = device["name"], ", ".join(devices)
    return device


def _take_commands(card: _Card) -> None:
    with contextlib.suppress(EOFError, pickle.UnpicklingError):
        while True:
            card.commands.put(pickle.load(sys.stdin.buffer))
    os._exit(0)  # the parent has gone, and closing the stream might hang


def _report(card: _Card, rate: float, parent: BinaryIO) -> None:
    """Send what the microphone heard and what the speaker played, side by side, in blocks at the recognizer's rate."""
    resampler = soxr.ResampleStream(rate, RATE, 2, dtype="float32", quality="LQ")
    waiting = np.zeros((0, 2), dtype=np.float32)
    unreported = False
    while True:
        both, speaking, lost = card.blocks.get()
        unreported = unreported or lost
        waiting = np.concatenate([waiting, resampler.resample_chunk(both)])
        while len(waiting) >= BLOCK:
            pickle.dump((waiting[:BLOCK].tobytes(), speaking, unreported, card.music.taken), parent)
            waiting, unreported = waiting[BLOCK:], False
        parent.flush()


def main() -> None:
    card, parent = _Card(), sys.stdout.buffer
    try:
        stream = _open(card, *pickle.load(sys.stdin.buffer))
    except ValueError as error:
        pickle.dump(str(error), parent)
        return
    threading.Thread(target=_take_commands, args=(card,), daemon=True).start()
    stream.start()
    pickle.dump((int(stream.samplerate), card.names, card.choices), parent)
    _report(card, stream.samplerate, parent)


if __name__ == "__main__":
    main()
