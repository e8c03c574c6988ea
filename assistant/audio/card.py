"""The microphone and the speaker."""

import contextlib
import pickle
import queue
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from assistant.audio.recordings import resample
from assistant.audio.samples import RATE, Samples, Sound
from assistant.base.errors import DeviceError

BLOCK = 512  # samples; what the voice detector takes
BLOCK_SECONDS = BLOCK / RATE

_START_SECONDS = 10.0
_STALL_SECONDS = 2.0  # a vanished device raises nothing: its blocks just stop
_STOPPED = "The sound card has stopped. Check its cable and the sound server."
_PROVING_BLOCKS = 15
_MUSIC_AHEAD = 0.3  # seconds


@dataclass(frozen=True)
class Block:
    heard: Samples
    played: Samples  # at the same moment, for cancelling its echo
    speaking: bool = False  # a reply was being played
    lost: bool = False  # input was dropped just before it


@dataclass(frozen=True)
class Devices:
    """Parts of device names; None is the system's default."""

    microphone: str | None = None
    speaker: str | None = None
    listens: bool = True


class SoundCard:
    """Opening and `read` raise DeviceError. After one, close the card and open another."""

    def __init__(self, devices: Devices, music: Sound | None = None) -> None:
        self.music, self._music_sent, self._blocks = music, 0, 0
        self._received: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._outbox: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._process = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("card_process.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # ALSA lists every card that it does not find
            start_new_session=True,  # Ctrl-C is the parent's to handle
        )
        self._listens = devices.listens
        self._outbox.put((devices.microphone, devices.speaker, devices.listens))
        for work in (self._send, self._receive):
            threading.Thread(target=work, daemon=True).start()
        try:
            self.rate, self.names, self.choices = self._next(_START_SECONDS)  # by "speaker" and "microphone"
        except BaseException:
            self.close()
            raise

    def read(self) -> Block:
        block: Block = self._next(_STALL_SECONDS)
        return block

    def prove(self) -> None:
        """Wait for sound to flow, or close. A server that has just come back may accept a stream, and then stall."""
        try:
            for _ in range(_PROVING_BLOCKS):
                self.read()
        except DeviceError:
            self.close()
            raise

    def drain(self, seconds: float) -> None:
        """Wait while that much sound is played."""
        time.sleep(seconds)
        if self._blocks < seconds / BLOCK_SECONDS / 2:
            raise DeviceError(_STOPPED)

    def skip_ahead(self) -> None:
        """Drop what has been heard so far."""
        while self.is_behind():
            self.read()

    def is_behind(self) -> bool:
        """Whether blocks are waiting to be read."""
        return not self._received.empty()

    def say(self, samples: Samples, rate: int) -> None:
        self._outbox.put(("voice", resample(samples, rate, self.rate)[:, None]))

    def hush(self) -> None:
        self._outbox.put(("hush", None))

    def set_music_gain(self, gain: float) -> None:
        self._outbox.put(("gain", gain))

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._outbox.put(None)

    def _next(self, seconds: float) -> Any:
        try:
            message = self._received.get(timeout=seconds)
        except queue.Empty:
            message = None
        if message is None or isinstance(message, str):
            raise DeviceError(message or _STOPPED)
        return message

    def _send(self) -> None:
        """In a thread, since a write to a hung process would block."""
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as pipe:
            while (message := self._outbox.get()) is not None:
                pickle.dump(message, pipe)
                pipe.flush()

    def _receive(self) -> None:
        assert self._process.stdout
        with contextlib.suppress(EOFError, pickle.UnpicklingError), self._process.stdout as pipe:
            self._received.put(opened := pickle.load(pipe))
            while True:
                data, speaking, lost, music_taken = pickle.load(pipe)
                both = np.frombuffer(data, dtype=np.float32).reshape(-1, 2)
                if self._listens:
                    self._received.put(Block(both[:, 0].copy(), both[:, 1].copy(), speaking, lost))
                self._blocks += 1
                self._top_up_music(opened[0], music_taken)
        self._received.put(None)

    def _top_up_music(self, rate: int, taken: int) -> None:
        wanted = int(_MUSIC_AHEAD * rate) - (self._music_sent - taken)
        if self.music and wanted > rate // 10 and (frames := self.music(wanted, rate)) is not None:
            self._music_sent += len(frames)
            self._outbox.put(("music", frames))
