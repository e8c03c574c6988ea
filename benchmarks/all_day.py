"""The live loop, fed from recordings: its delay, its cost in silence, the wake phrase, and a large library."""

import itertools
import random
import tempfile
import time
from pathlib import Path

import numpy as np
import vosk
from common import ROOT, arguments, percent, read_rows, table
from listening import SilentCard, Stock, Turns, model_folder

from assistant import load
from assistant.audio.card import BLOCK
from assistant.audio.recordings import read_recording
from assistant.audio.samples import RATE, pcm
from assistant.audio.synthesizer import Synthesizer
from assistant.hearing.wake import WakePhrase
from assistant.language.words import common_words
from assistant.live.attention import Attention
from assistant.live.loop import Loop
from assistant.live.speaking import Speaker
from assistant.replay.script_making import synthesized

WAKE = "okay computer"
REQUESTS = {
    "set the volume to twelve": {"goal": "set_level", "control": "volume", "level": 12},
    "more bass please": {"goal": "adjust_level", "control": "bass", "direction": "up"},
    "go to track two": {"goal": "select_track", "track": 2},
    "turn shuffle on": {"goal": "set_mode", "mode": "shuffle", "switch": "on"},
    "turn the treble down": {"goal": "adjust_level", "control": "treble", "direction": "down"},
    "pause the music": {"goal": "transport", "transport": "pause"},
}


class Room:
    def __init__(self, assistant, synthesizer, wake=None):
        self.turns, self.card, conversation = Turns(), SilentCard(), assistant.conversation()
        attention = Attention(conversation.backend, wake and WakePhrase(wake))
        self.loop = Loop(conversation, Speaker(synthesizer, True), attention, self.turns)
        self._rng = np.random.default_rng(0)

    def hear(self, samples):
        self.card.play(self.loop, samples + self._rng.normal(0, 1e-3, len(samples)).astype(np.float32))

    def wait(self, seconds):
        self.hear(np.zeros(int(seconds * RATE), np.float32))

    def delay(self, samples):
        """From the last word to the reply: the silence that it waits out, and the time that it then computes."""
        self.hear(samples[: np.flatnonzero(np.abs(samples) > 0.02)[-1]])
        ended, replies, began = self.card.now, len(self.card.replies), 0.0
        while len(self.card.replies) == replies and self.card.now < ended + 5:
            began = time.perf_counter()
            self.wait(BLOCK / RATE)
        delay = self.card.now - ended + time.perf_counter() - began
        self.wait(6)
        time.sleep(0.3)  # the next voice process starts while a reply plays
        return delay


def stock_delay(stock, samples):
    recognizer, last = vosk.KaldiRecognizer(stock.model, RATE), np.flatnonzero(np.abs(samples) > 0.02)[-1]
    padded = np.pad(samples, (0, 3 * RATE))
    ends = range(BLOCK, len(padded), BLOCK)
    return (
        next(end for end in ends if recognizer.AcceptWaveform(pcm(padded[end - BLOCK : end])) and end > last) - last
    ) / RATE


def library(folder, tracks):
    """Names of everyday words, in folders, over one short recording."""
    rng, words = random.Random(0), list(common_words())[300:]
    recording = next((ROOT / "audio_fixtures").glob("*/*.opus"))

    def name(longest):
        return " ".join(rng.sample(words, rng.randint(1, longest)))

    for artist in [name(2) for _ in range(tracks // 40)]:
        for album in (folder / artist / name(3) for _ in range(4)):
            album.mkdir(parents=True, exist_ok=True)
            for number in range(1, 11):
                (album / f"{number:02} {name(4)}.opus").symlink_to(recording)


def delays(sounds, synthesizer, stock):
    with tempfile.TemporaryDirectory() as scratch:
        library(Path(scratch), 20_000)
        rooms = [Room(load("hifi", options=options), synthesizer) for options in ({}, {"music": scratch})]
        usual, large = np.median([[room.delay(sound) for room in rooms] for sound in sounds * 2], axis=0)
    plain = np.median([stock_delay(stock, sound) for sound in sounds])
    yield "delay to the reply / stock Vosk's end of turn", f"{usual / plain:.2f} ({usual:.2f} s / {plain:.2f} s)"
    yield "delay with 20,000 tracks / usual delay", f"{large / usual:.2f}"
    wanted = [[frame] for frame in REQUESTS.values()] * (2 * len(sounds) // len(REQUESTS))
    yield (
        "requests done with 20,000 tracks, %",
        percent(t.done == w for t, w in zip(rooms[1].turns, wanted, strict=True)),
    )


def idle(synthesizer, stock):
    room, recognizer = Room(load("hifi"), synthesizer), vosk.KaldiRecognizer(stock.model, RATE)
    began = time.process_time()
    room.wait(120)
    ours = time.process_time() - began
    for block in np.random.default_rng(0).normal(0, 1e-3, (120 * RATE // BLOCK, BLOCK)):
        if recognizer.AcceptWaveform(pcm(block)):
            recognizer.Result()
    yield "CPU in a quiet room / stock Vosk's", f"{ours / (time.process_time() - began - ours):.3f}"


def waking(books, woken, synthesizer):
    """Ten minutes of audiobooks, with a woken request after each clip."""
    room, requests, heard, stray, minutes = Room(load("hifi"), synthesizer, WAKE), itertools.cycle(woken), [], 0, 0.0
    for clip in itertools.cycle(books):
        before = len(room.turns)
        room.hear(clip)
        room.wait(0.5)
        frame, sound = next(requests)
        stray, before = stray + len(room.turns) - before, len(room.turns)
        room.hear(sound)
        room.wait(10)
        heard.append([turn.done for turn in room.turns[before:]] == [[frame]])
        stray += sum(bool(turn.done) and turn.done != [frame] for turn in room.turns[before:])
        if (minutes := minutes + len(clip) / RATE / 60) >= 10:
            break
    yield "actions or replies in ten minutes of audiobooks", stray
    yield f"woken requests done, of {len(heard)}, %", percent(heard)


def main():
    parser = arguments(__doc__, "audiobook clips, listed in test.jsonl")
    parser.add_argument("--voices", type=Path, nargs="+", required=True, help="Piper voices, to say the requests")
    args, _ = parser.parse_args(), model_folder()
    sounds, woken, stock = [], [], Stock()
    for voice in args.voices:
        with Synthesizer(voice) as speaker:
            sounds += [0.5 * synthesized(speaker, text) for text in REQUESTS]
            woken += [(frame, 0.5 * synthesized(speaker, f"{WAKE}, {text}")) for text, frame in REQUESTS.items()]
    books = [read_recording(args.folder / row["audio"]) for row in read_rows(args.folder / "test.jsonl")]
    with Synthesizer() as synthesizer:
        parts = delays(sounds, synthesizer, stock), idle(synthesizer, stock), waking(books, woken, synthesizer)
        table(["figure", "value"], itertools.chain(*parts))


if __name__ == "__main__":
    main()
