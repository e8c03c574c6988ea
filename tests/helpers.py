import json
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import soundfile

from assistant.audio.recordings import read_recording
from assistant.replay.script import read_script

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "audio_fixtures"
COMMAND = str(Path(sys.executable).with_name("assistant"))
RATE = 16_000


def run(*arguments, typed="", **options):
    """The command's result. Whatever it is given, it never shows a traceback."""
    result = subprocess.run([COMMAND, *map(str, arguments)], input=typed, capture_output=True, text=True, **options)
    assert "Traceback" not in result.stderr, result.stderr
    return result


def say(conversation, *texts):
    """The last turn."""
    return [conversation.text(text) for text in texts][-1]


def line(name, turn=1):
    """A recording from speech.yaml."""
    file = read_script(ROOT / "tests" / "speech.yaml")
    turns = next(dialogue.turns for dialogue in file.script.dialogues if dialogue.name == name)
    return 0.5 * read_recording(file.place_for(turns[turn - 1]))


def rate(source, target, amount=None):
    return {"goal": "exchange_rate", "from": source, "to": target} | ({"amount": amount} if amount else {})


def interest(currency, duration):
    return {"goal": "interest_rate", "currency": currency, "duration": duration}


def wait_until(condition, seconds=40):
    """The deadline only ends a test that has failed."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


@contextmanager
def serving(folder):
    """The address of a web server on loopback."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def tone(hertz, seconds, rate=RATE):
    return (0.3 * np.sin(2 * np.pi * hertz * np.arange(int(seconds * rate)) / rate)).astype(np.float32)


def strength(samples, hertz, rate=RATE):
    """The amplitude of one frequency."""
    wave = np.exp(2j * np.pi * hertz * np.arange(len(samples)) / rate) * np.hanning(len(samples))
    return 4 * abs(samples @ wave) / len(samples)


def write_track(folder, artist, album, number, title, samples):
    path = folder / artist.replace("/", "") / album / f"{number}.flac"
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, 1) as file:
        file.artist, file.album, file.title, file.tracknumber = artist, album, title, str(number)
        file.write(samples)
    return path


def write_library(folder, seconds=60):
    """Three discs. Track n of disc d is a tone of 1000 d + 100 n hertz."""
    albums = [
        ("Def Leppqrd", "Loud Years", ["Yesterday", "Track 02"]),
        ("The Night Owls", "Blue Harbour (Remastered)", ["Morning Rain", "Yesterday", "Stop"]),
        ("The Night Owls", "Winter Garden", ["Paper Moon"]),
    ]
    for disc, (artist, album, titles) in enumerate(albums, 1):
        for number, title in enumerate(titles, 1):
            write_track(folder, artist, album, number, title, tone(1000 * disc + 100 * number, seconds))
    return folder


class Talking:
    """A running `assistant talk --json`."""

    def __init__(self, *arguments):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [COMMAND, "talk", "--json", *map(str, arguments)], stdin=pipe, stdout=pipe, stderr=pipe, text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )  # fmt: skip
        self.turns, self.notices = [], []
        self._readers = [
            threading.Thread(target=lambda: self.turns.extend(map(json.loads, self.process.stdout))),
            threading.Thread(target=lambda: self.notices.extend(iter(self.process.stderr))),
        ]
        for reader in self._readers:
            reader.start()

    def turn(self, number):
        """Wait for a turn; the greeting is 0."""
        wait_until(lambda: len(self.turns) > number or self.process.poll() is not None)
        assert len(self.turns) > number, self.notices
        return self.turns[number]

    def noticed(self, text):
        return wait_until(lambda: any(text in notice for notice in self.notices))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGINT)
        try:
            self.process.wait(20)
        finally:
            self.process.kill()
        for reader in self._readers:
            reader.join()
        assert "Traceback" not in "".join(self.notices), self.notices
