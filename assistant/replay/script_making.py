"""Makes recordings for a script, and scripts from a live conversation."""

import math
import textwrap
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

    def __init__(self, folder: Path, header: dict[str, Any]) -> None:
        """`header` has the script's domain and options. Raises FileError."""
        self._header, self._count, self._last_at = header, 0, 0.0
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
        if not self._count:
            script = {"format": 1, **self._header, "dialogues": [{"name": self._name, "turns": steps}]}
            write_atomically(self.path, _dumped(script).encode(), private=True)
        else:
            matters = self._times_matter or pause >= QUESTION_SECONDS
            waits = [{"wait": pause}] if matters and not is_announcement else []
            with writing(self.path), self.path.open("ab") as file:  # the list of turns ends the file
                file.write(textwrap.indent(_dumped([*waits, *steps]), "  ").encode())
        self._count, self._last_at = self._count + 1, time
        self._times_matter = has_plans


def _dumped(content: object) -> str:
    return yaml.safe_dump(content, sort_keys=False, allow_unicode=True)
