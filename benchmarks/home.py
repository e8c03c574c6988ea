"""The home domain beside a real Home Assistant: a large home against a small one, and many conversations at once.

script/test-home --run .venv/bin/python benchmarks/home.py
"""

import os
import random
import re
import subprocess
import sys
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from common import ROOT, arguments, percent, table

sys.path += [str(ROOT / "tests"), str(ROOT / "tests" / "home_assistant")]

from helpers import COMMAND, RATE, line
from real_home import HOME, RealHome
from satellite import converse, exchange, served, transcribe
from wyoming.audio import AudioChunk, AudioStart, AudioStop

from assistant.audio.samples import pcm
from assistant.language.words import common_words

TYPED = [
    "turn on the desk lamp",
    "set the office light to 40 percent",
    "turn off the kitchen lights",
    "close the living room curtains",
    "set the thermostat to 21 degrees",
    "is the front door locked",
    "what is the temperature in the master bedroom",
    "turn on the coffee maker",
    "turn off the bedroom fan",
    "pause the kitchen speaker",
]
SPOKEN = [line("which-light", turn) for turn in (1, 2, 3)]
OPENINGS = ("", "can you", "could you", "would you")
SIZES = (50, 2000)
SETTLING = 20  # seconds, in which Home Assistant stores its new registries
_SORTS = [
    ("light", "Light", {}),
    ("light", "Lamp", {}),
    ("switch", "Plug", {}),
    ("cover", "Blind", {"class": "blind"}),
    ("sensor", "Temperature", {"class": "temperature", "state": 20, "unit": "°C"}),
    ("sensor", "Battery", {"class": "battery", "state": 80, "unit": "%"}),
    ("binary_sensor", "Window", {"class": "window"}),
]


def home_of(size):
    """The tests' home, with more rooms of 20 entities each. Their names are seeded pairs of English words."""
    rng, words = random.Random(0), [word for word in list(common_words())[1500:] if len(word) > 4 and word.isalpha()]
    entities = {name: given for name, given in HOME["entities"].items() if given.get("exposed", True)}
    rooms = [f"{word.title()} Room" for word in rng.sample(words, size // 20)]
    for number in range(size - len(entities)):
        domain, noun, given = _SORTS[number % len(_SORTS)]
        name = " ".join([*rng.sample(words, 2), noun]).title()
        entities[f"{domain}.extra_{number}"] = {"name": name, "area": rooms[number % len(rooms)], **given}
    return {"floors": HOME["floors"] | {"Annexe": rooms}, "entities": entities}


def timed(work, *given, **named):
    began = time.perf_counter()
    work(*given, **named)
    return time.perf_counter() - began


def spoken_delay(port, samples, **context):
    """From the end of the sound, which comes at its own pace, to the reply."""
    ended = []

    def events():
        yield AudioStart(RATE, 2, 1)
        for block in np.array_split(samples, len(samples) // 1024):
            yield AudioChunk(RATE, 2, 1, pcm(block))
            time.sleep(len(block) / RATE)
        ended.append(time.perf_counter())
        yield AudioStop()

    converse(port, exchange(port, events()).data["text"], **context)
    return time.perf_counter() - ended[0]


class Setup:
    """A Home Assistant with a home of some size, and `assistant serve` for it."""

    def __init__(self, size, stack):
        self.hass = stack.enter_context(RealHome())
        self.kitchen = self.hass.load(home_of(size))["Kitchen"]
        self.first_start = self.start()
        self.port = stack.enter_context(served("home", "-o", f"url={self.hass.url}")).port

    def start(self, _=None):
        os.environ["HASS_TOKEN"] = self.hass.token
        return timed(subprocess.run, [COMMAND, "pipe", "home", "-o", f"url={self.hass.url}"], input=b"", check=True)

    def typed(self, text):
        return timed(converse, self.port, text, uuid.uuid4().hex)

    def built_in(self, text):
        return timed(self.hass.ask, "conversation/process", text=text, language="en")

    def spoken(self, turn):
        return spoken_delay(self.port, SPOKEN[turn % 3], conversation=f"spoken {turn // 3}", device_id=self.kitchen)


def medians(setups, measure, inputs):
    """The homes take turns, so that the machine's moods touch both alike."""
    return np.median([[measure(setup, each) for setup in setups] for each in inputs], axis=0)


def delays():
    """By measure, its seconds in the small home and in the large one. No typed sentence comes twice."""
    texts = [
        f"{opening} {text} {closing}".strip() for opening in OPENINGS for closing in ("", "please") for text in TYPED
    ]
    with ExitStack() as stack:
        setups = [Setup(size, stack) for size in SIZES]
        time.sleep(SETTLING)
        return {
            "typed turn": medians(setups, Setup.typed, texts),
            "spoken turn": medians(setups, Setup.spoken, range(24)),
            "first start": np.array([setup.first_start for setup in setups]),
            "later start": medians(setups, Setup.start, range(5)),
            "Home Assistant's own agent, typed": medians(setups, Setup.built_in, texts),
        }


def many_at_once(hass, clients=20, rounds=(25, 75, 150)):
    """Each round, every client holds a dialogue of three turns, and every fifth speaks its first."""
    kitchen = hass.load()["Kitchen"]
    with served("home", "-o", f"url={hass.url}") as server, ThreadPoolExecutor(clients) as pool:

        def dialogue(client):
            opening = transcribe(server.port, SPOKEN[0]) if client % 5 == 0 else "turn on the light"
            choice = ("counter", "ceiling")[client % 2]
            turns = (opening, f"the {choice} light", "is it on")
            replies = [converse(server.port, text, str(client), device_id=kitchen).data["text"] for text in turns]
            return all(choice in reply.lower() for reply in replies[1:])

        right, first = [], None
        for done in range(1, rounds[-1] + 1):
            right += pool.map(dialogue, range(clients))
            if done in rounds:
                memory = int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[1])
                first = first or memory
                yield f"{3 * len(right):,}", percent(right), f"{memory / first:.2f}"


if __name__ == "__main__":
    arguments(__doc__).parse_args()
    os.environ["XDG_CACHE_HOME"] = (cache := tempfile.TemporaryDirectory()).name  # so that a first start is one
    rows = (
        (name, *(f"{1000 * each:,.1f}" for each in both), f"{both[1] / both[0]:.2f}") for name, both in delays().items()
    )
    table(["ms", *(f"{size:,} entities" for size in SIZES), "ratio"], rows)
    with RealHome() as hass:
        os.environ["HASS_TOKEN"] = hass.token
        table(["turns, 20 conversations at once", "right %", "memory / at first"], many_at_once(hass))
