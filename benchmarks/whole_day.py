"""What the default combination and a large library cost, each as a ratio to doing without."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from common import ROOT, arguments, table

from assistant import load, open_recognizer
from assistant.audio.recordings import read_recording
from assistant.language.words import common_words
from assistant.replay.script import read_script

COMMAND = Path(sys.executable).with_name("assistant")
ROUNDS = 5


def seconds(work, *given):
    start = time.perf_counter()
    work(*given)
    return time.perf_counter() - start


def spoken_turns():
    recognizer = open_recognizer()
    combination, totals = load("hifi+clock+forex", model=recognizer), [0.0, 0.0]
    for name in ("hifi", "forex"):
        file, alone = read_script(ROOT / "audio_fixtures" / f"{name}.yaml"), load(name, model=recognizer)
        for attempt in range(1 + ROUNDS):  # the first builds the language models
            for dialogue in file.script.dialogues:
                recordings = [read_recording(file.recording(step)) for step in dialogue.turns]
                for index, assistant in enumerate((combination, alone)):
                    conversation = assistant.conversation()
                    spent = sum(seconds(conversation.audio, recording) for recording in recordings)
                    totals[index] += spent if attempt else 0
    return totals


def write_library(folder, songs):
    """Empty files, which their paths name."""
    rng, words = random.Random(0), [word for word in list(common_words())[200:] if word.isalpha()]

    def name(length):
        return " ".join(rng.sample(words, length)).title()

    for artist in (name(2) for _ in range(songs // 40)):
        for album in (folder / artist / name(2) for _ in range(4)):
            album.mkdir(parents=True, exist_ok=True)
            for number in range(1, 11):
                (album / f"{number:02} {name(rng.randint(2, 4))}.flac").touch()


def starts(folder):
    def start(*options):
        subprocess.run([COMMAND, "pipe", "hifi", *options], input=b'{"text": "hello"}', check=True, capture_output=True)

    start()
    first = seconds(start, "--music", folder)
    both = [(seconds(start, "--music", folder), seconds(start)) for _ in range(ROUNDS)]
    return first, *map(statistics.median, zip(*both, strict=True))


def main():
    parser = arguments(__doc__)
    parser.add_argument("--songs", type=int, default=20_000)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        write_library(music := Path(scratch) / "music", args.songs)
        first, *later = starts(music)
        rows = {f"a later start with {args.songs:,} songs, and with none": later}
        rows["spoken turns in the default combination, and in one domain"] = spoken_turns()
    table(["", "s", "s", "ratio"], ((name, f"{a:.2f}", f"{b:.2f}", f"{a / b:.2f}") for name, (a, b) in rows.items()))
    print(f"The first start with that library takes {first:.1f} s.")


if __name__ == "__main__":
    main()
