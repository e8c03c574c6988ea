"""Whole spoken dialogues by many synthetic speakers, clean and in a noisy room, and how far the belief can be trusted.

Each dialogue of the scripts gets one of the voices, at another pitch and pace. A voice is a Piper file, or the name of
one of Flite's. Tune with en_GB-cori-high, slt and rms, and keep awb and kal16 aside to score on.
"""

import subprocess
import zlib
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import soxr
from common import ROOT, arguments, percent, table

from assistant import load, open_recognizer
from assistant.audio.recordings import add_noise, read_recording, write_recording
from assistant.audio.samples import RATE
from assistant.audio.synthesizer import Synthesizer
from assistant.dialog.state import Act
from assistant.hearing.passes import Hearing, Tuning
from assistant.replay.script import read_script
from assistant.replay.script_making import synthesized

SCRIPTS = [ROOT / "tests" / "dialogues" / f"{name}.yaml" for name in ("forex", "hifi")]
BANDS = (0, 0.5, 0.7, 0.8, 0.9, 0.97, 1.01)


class Speakers:
    """Recordings are kept, since a voice differs a little on each run."""

    def __init__(self, voices):
        self._voices, self._piper = voices, cache(lambda voice: Synthesizer(Path(voice)))

    def say(self, text, name):
        rng = np.random.default_rng(zlib.crc32(name.encode()))
        voice = rng.choice(self._voices)
        path = ROOT / ".cache" / "speakers" / Path(voice).stem / f"{zlib.crc32(text.encode()):08x}.wav"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            if voice.endswith(".onnx"):
                write_recording(path, synthesized(self._piper(voice), text))
            else:
                subprocess.run(["flite", "-voice", voice, "-t", text, "-o", path], check=True)
        return 0.5 * soxr.resample(read_recording(path), RATE * rng.uniform(0.88, 1.12), RATE)


def in_a_room(speech, noise, snr, rng):
    """The echo lasts 0.3 to 0.5 s, and is 6 dB under the direct sound."""
    time = np.arange(int(rng.uniform(0.3, 0.5) * RATE)) / RATE
    echo = rng.normal(size=len(time)) * 10 ** (-3 * time / time[-1]) * (time > 0.004)
    echo *= 0.5 / np.linalg.norm(echo)
    echo[0], size = 1, len(speech) + len(echo)
    heard = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(echo, size), size)
    return add_noise(heard.astype(np.float32), noise, snr, rng)


def play(assistant, dialogue, sound):
    """For each turn: whether it was right, acted unasked, was confirmed first, and its belief if it was a request."""
    conversation = assistant.conversation()
    for step in dialogue.turns:
        if step.wait is not None:
            conversation.wait(step.wait)
            continue
        meant = conversation.understand(step.written()).decision.outcome.requests
        understanding = conversation.hear(sound(step.say, dialogue.name))
        first = turn = conversation.respond(understanding)
        if asked := turn.act == Act.CONFIRM and bool(step.expect.mismatches(turn)):
            turn = conversation.text("yes")
        outcome, frames = understanding.decision.outcome, assistant.analyzer.frames
        is_meant = [frames(r) for r in outcome.requests] == [frames(r) for r in meant]
        yield (
            not step.expect.mismatches(turn),
            bool(first.done),
            asked,
            (outcome.belief, is_meant) if outcome.requests else None,
        )
        if step.expect.mismatches(turn):
            return


def measure(assistants, sound):
    dialogues = [list(play(assistant, d, sound)) for file, assistant in assistants for d in file.script.dialogues]
    turns = [turn for dialogue in dialogues for turn in dialogue]
    figures = (
        percent(dialogue[-1][0] for dialogue in dialogues),
        percent(acted and not right for right, acted, _, _ in turns),
        percent(asked for _, _, asked, _ in turns),
    )
    return figures, [belief for *_, belief in turns if belief]


def reliability(beliefs):
    for low, high in pairwise(BANDS):
        if own := [(belief, right) for belief, right in beliefs if low <= belief < high]:
            mean = f"{100 * np.mean([belief for belief, _ in own]):.0f}"
            yield f"{low:.0%} to {min(high, 1):.0%}", len(own), mean, percent(right for _, right in own)


def main():
    parser = arguments(__doc__)
    parser.add_argument("noise", type=Path, help="a recording of a kitchen or the like")
    parser.add_argument("voices", nargs="+")
    parser.add_argument("--snr", type=float, default=6)
    parser.add_argument("--scripts", type=Path, nargs="+", default=SCRIPTS)
    parser.add_argument("--off", nargs="+", default=[], choices=vars(Tuning()), help="techniques to switch off")
    args = parser.parse_args()
    speakers, noise, recognizer = Speakers(args.voices), read_recording(args.noise, 3600), open_recognizer()
    files = list(map(read_script, args.scripts))
    assistants = [(file, load(file.domain, model=recognizer, options=file.options)) for file in files]
    for _, assistant in assistants:
        tuning = replace(Tuning(), **dict.fromkeys(args.off, False))
        assistant.hearing = Hearing(assistant.examples, assistant.tagger.lexicon, recognizer, tuning)

    def noisy(text, name):
        return in_a_room(
            speakers.say(text, name), noise, args.snr, np.random.default_rng(zlib.crc32(f"{name}{text}".encode()))
        )

    results = {"clean": measure(assistants, speakers.say), f"a room at {args.snr:g} dB": measure(assistants, noisy)}
    columns = ["condition", "dialogues passed %", "wrong actions %", "extra confirmations %"]
    table(columns, ((name, *figures) for name, (figures, _) in results.items()))
    beliefs = [belief for _, own in results.values() for belief in own]
    table(["belief", "turns", "mean belief %", "right %"], reliability(beliefs))


if __name__ == "__main__":
    main()
