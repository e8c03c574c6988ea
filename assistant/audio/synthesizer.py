"""Replies as samples, from the system's voice through pyttsx3, or from a Piper voice."""

import contextlib
import json
import re
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Self

import numpy as np
import soundfile

from assistant.audio.samples import Samples
from assistant.base.errors import DeviceError

_AUDIBLE = 0.005


class Synthesizer:
    """pyttsx3 is reliable for one utterance a process, so the next process is started ahead of need."""

    def __init__(self, piper_voice: Path | None = None, timeout: float | None = None) -> None:
        self._voice, self._timeout = piper_voice, timeout or (30.0 if piper_voice else 8.0)
        self.process: subprocess.Popen[str] | None = None
        self.prepare()

    def prepare(self) -> "subprocess.Popen[str]":
        if self.process is None:
            script = Path(__file__).with_name("voice_process.py")
            command = [sys.executable, "-P", str(script), *([str(self._voice)] if self._voice else [])]
            pipe = subprocess.PIPE
            self.process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True, start_new_session=True
            )
        return self.process

    def speak(self, text: str) -> tuple[Samples, int]:
        """The sound from its first audible sample to its last, and its rate. Raises DeviceError."""
        plain = re.sub(r"[\[\]<>]", " ", text)  # synthesizers read these as markup
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "reply.wav"
            answer = self._ask(json.dumps([plain, str(path)]))
            if answer != "\n" or not self._voice:
                self.close()
            if answer != "\n" or not path.exists():
                raise DeviceError(self._complaint(answer.strip()))
            samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
        audible = np.flatnonzero(np.abs(samples[:, 0]) > _AUDIBLE)
        return samples[audible[0] : audible[-1], 0] if audible.size else samples[:, 0], rate

    def close(self) -> None:
        if process := self.process:
            self.process = None
            process.kill()
            with contextlib.suppress(OSError):
                process.communicate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _ask(self, line: str) -> str:
        process = self.prepare()
        assert process.stdin and process.stdout
        deadline = threading.Timer(self._timeout, process.kill)
        deadline.start()
        try:
            with contextlib.suppress(OSError):  # it has already failed, and its answer says why
                print(line, file=process.stdin, flush=True)
            return str(process.stdout.readline())
        finally:
            deadline.cancel()

    def _complaint(self, cause: str) -> str:
        if not cause:
            return "The voice stopped answering, and was restarted."
        if self._voice:
            return (
                f"The Piper voice failed ({cause}). Install the 'piper' extra, and check {self._voice} and its .json."
            )
        return f"The system's voice failed ({cause}). On Debian or Ubuntu, install espeak-ng."
