"""Makes recordings for a script, and scripts from a live conversation."""

import math
import textwrap
from collections.abc import Set
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from assistant.audio.card import SoundCard
from assistant.audio.end_of_turn import TurnRecorder
from assistant.audio.recordings import resample, write_recording
from assistant.audio.samples import RATE, Samples
from assistant.audio.synthesizer import Synthesizer
from assistant.audio.voice_activity import VoiceDetector
from assistant.base.paths import write_atomically, writing
from assistant.dialog.manager import QUESTION_SECONDS
from assistant.dialog.state import Act
from assistant.engine.turn import Turn
from assistant.language.words import tokenize
from assistant.replay.script import ScriptFile

_PAUSE = 1.2  # seconds that end a line which is read aloud


def lines_to_record(file: ScriptFile, overwrite: bool) -> dict[Path, str]:
    """The recordings that are lacking, each with its words."""
    lines = {file.place_for(step): step.say for step in file.steps if step.say and step.nbest is None}
    return {path: text for path, text in lines.items() if overwrite or not path.exists()}


def synthesized(synthesizer: Synthesizer, text: str) -> Samples:
    return np.pad(resample(*synthesizer.speak(text), RATE), RATE // 5)


def from_microphone(card: SoundCard) -> Samples:
    """Wait for speech, and return it once it is over."""
    card.skip_ahead()
    detector, recorder = VoiceDetector(), TurnRecorder()
    while not (recorder.blocks and (recorder.pause >= _PAUSE or recorder.is_full)):
        samples = card.read().heard
        recorder.push(samples, detector.is_voiced(samples))
    return recorder.samples()


class Transcript:
    """A conversation as a replay script, which expects what happened. It is whole on disk after every turn."""

    def __init__(self, folder: Path, header: dict[str, Any], private_keys: Set[str] = frozenset()) -> None:
        """`header` has the script's domain, options and memory. Raises FileError."""
        self._header, self._private_keys, self._count, self._last_at = header, private_keys, 0, 0.0
        self._steps: list[dict[str, Any]] = []
        self._said: set[str] = set()
        self._written: dict[str, Any] | None = None  # the header on disk
        self._times_matter = False
        self._name = datetime.now().strftime("%Y-%m-%d-%H%M%S-%f")[:-3]
        self.path = folder / f"{self._name}.yaml"
        with writing(folder):
            folder.mkdir(0o700, parents=True, exist_ok=True)

    def add(self, turn: Turn, samples: Samples | None, time: float, has_plans: bool) -> None:
        """`time` is in seconds. A pause becomes a wait if a question could lapse in it, or something is to come due."""
        step: dict[str, Any] = {"say": turn.heard}
        is_announcement, pause = turn.act == Act.NOTIFY, round(time - self._last_at, 3) if self._count else 0
        if is_announcement:
            if not self._count:  # it came due before the conversation began
                return
            step = {"wait": math.ceil(pause)}
        if samples is not None:
            step["audio"] = f"{self._name}/{self._count + 1}.flac"
            write_recording(self.path.parent / step["audio"], samples)
        steps = [step | {"expect": {"act": str(turn.act), "done": turn.done}}]
        if self._count and not is_announcement and (self._times_matter or pause >= QUESTION_SECONDS):
            steps.insert(0, {"wait": pause})
        self._said.update(tokenize(turn.heard))
        self._write(steps)
        self._count, self._last_at = self._count + 1, time
        self._times_matter = has_plans

    def _write(self, steps: list[dict[str, Any]]) -> None:
        self._steps += steps
        header = {key: self._censored(value) if key == "memory" else value for key, value in self._header.items()}
        if header == self._written:
            with writing(self.path), self.path.open("ab") as file:  # the list of turns ends the file
                file.write(textwrap.indent(_dumped(steps), "  ").encode())
        else:
            script = {"format": 1, **header, "dialogues": [{"name": self._name, "turns": self._steps}]}
            write_atomically(self.path, _dumped(script).encode(), private=True)
        self._written = header

    def _censored(self, memory: Any, key: str = "") -> Any:
        """Of private words it keeps only those that the recording has anyway, since a turn may find a thing by them."""
        if isinstance(memory, dict):
            return {name: self._censored(value, name) for name, value in memory.items()}
        if isinstance(memory, list):
            return [self._censored(value, key) for value in memory]
        if isinstance(memory, str) and key in self._private_keys:
            return " ".join(word for word in tokenize(memory) if word in self._said) or "..."
        return memory


def _dumped(content: object) -> str:
    return yaml.safe_dump(content, sort_keys=False, allow_unicode=True)
