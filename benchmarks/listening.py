"""What the benchmarks on audio share: corpora in noise, the product with a technique off, and stock Vosk."""

import json
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import vosk
from common import read_rows

from assistant import load
from assistant.audio.card import BLOCK, Block
from assistant.audio.recordings import add_noise, read_recording
from assistant.audio.samples import RATE, pcm
from assistant.authoring.creating import create_domain
from assistant.hearing.passes import Hearing, Tuning
from assistant.hearing.vosk_recognizer import Search, VoskRecognizer

QUESTIONS = ("ask", "clarify", "confirm")

# Each technique switched off, as a change to the tuning or to the search.
ABLATIONS = {
    "no class trigram: the first guess": (Tuning(rescoring_order=0), Search()),
    "a class bigram": (Tuning(rescoring_order=2), Search()),
    "Vosk's own beams": (Tuning(), Search(beam=10, lattice_beam=2, max_active=3000)),
    "no everyday words": (Tuning(everyday_words=0), Search()),
    "no levelling or padding": (Tuning(level=False), Search()),
    "no unrestricted pass": (Tuning(unrestricted_pass=False), Search()),
}


def model_folder():
    if "ASSISTANT_MODEL" not in os.environ:
        raise SystemExit("Set ASSISTANT_MODEL to the folder of a Vosk model, such as the one from script/test-model.")
    return Path(os.environ["ASSISTANT_MODEL"])


def tuned(domain, tuning=None, search=None, recognizer=None):
    assistant, recognizer = load(domain), recognizer or VoskRecognizer(model_folder(), search)
    assistant.hearing = Hearing(assistant.examples, assistant.tagger.lexicon, recognizer, tuning)
    return assistant


class Stock:
    """Vosk as it comes: its own settings, its whole vocabulary, its first guess."""

    def __init__(self):
        vosk.SetLogLevel(-1)
        self.model = vosk.Model(str(model_folder()))

    def text(self, samples):
        recognizer = vosk.KaldiRecognizer(self.model, RATE)
        recognizer.AcceptWaveform(pcm(samples))
        return json.loads(recognizer.FinalResult())["text"]


@contextmanager
def coffee_domain(folder):
    with tempfile.TemporaryDirectory() as scratch:
        create_domain(Path(scratch), str(folder / "grammar.yaml"))
        yield Path(scratch)


def coffee_orders(folder, snr, limit=None):
    """Each order's frame, and its sound in kitchen noise."""
    noise, rng = read_recording(folder / "noise" / "kitchen.flac", 3600), np.random.default_rng(snr)
    for row in read_rows(folder / "test.jsonl")[:limit]:
        frame = {"goal": row["intent"]} | {slot: value.strip() for slot, value in row["slots"].items()}
        yield frame, add_noise(read_recording(folder / row["audio"]), noise, snr, rng)


class SilentCard:
    """Stands in for the sound card, so that the live loop can run faster than the clock. It plays nothing."""

    def __init__(self):
        self.replies, self._left, self.now = [], 0, 0.0

    def play(self, loop, samples):
        """Feed the samples to the loop as the microphone would."""
        for block in np.pad(samples, (0, -len(samples) % BLOCK)).reshape(-1, BLOCK):
            self.now, self._left = self.now + BLOCK / RATE, self._left - BLOCK
            loop.step(Block(block, np.zeros_like(block), speaking=self._left > 0), self)

    def say(self, samples, rate):
        self.replies.append(self.now)
        self._left = len(samples) * RATE // rate

    def hush(self):
        self._left = 0

    def is_behind(self):
        return False

    def set_music_gain(self, gain):
        pass


class Turns(list):
    """A display that keeps the turns."""

    def level(self, level, listening):
        pass

    def turn(self, turn, samples, expectation):
        self.append(turn)
