"""The home domain beside a real Home Assistant: a large home against a small one, and many conversations at once.

script/test-home --run .venv/bin/python benchmarks/home.py
"""

import itertools
import os
import random
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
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
ROUNDS = 8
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


def delays(hass, size):
    """Medians: a typed turn, the same for Home Assistant's own agent, a spoken turn, a first and a later start."""
    kitchen = {"device_id": hass.load(home_of(size))["Kitchen"]}
    starts = [
        timed(subprocess.run, [COMMAND, "pipe", "home", "-o", f"url={hass.url}"], input=b"", check=True) for _ in "12"
    ]
    texts = [re.sub(r"\b(40|21)\b", lambda m, n=n: str(int(m[0]) + n), text) for n in range(ROUNDS) for text in TYPED]
    texts = [f"{opening}{text}" for opening, text in zip(itertools.cycle(("", "please ", "can you ")), texts)]
    built_in = [timed(hass.ask, "conversation/process", text=text, language="en") for text in texts]
    with served("home", "-o", f"url={hass.url}") as server:
        typed = [timed(converse, server.port, text, str(number)) for number, text in enumerate(texts)]
        turns = itertools.product(range(ROUNDS // 2), SPOKEN)
        spoken = [spoken_delay(server.port, sound, conversation=f"spoken {n}", **kitchen) for n, sound in turns]
    return np.array([np.median(typed), np.median(built_in), np.median(spoken), *starts])


def many_at_once(hass, clients=20, rounds=(10, 50, 100)):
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
    with RealHome() as hass:
        os.environ["HASS_TOKEN"] = hass.token
        small, large = delays(hass, 50), delays(hass, 2000)
        print("Seconds:", small.round(4), large.round(4), file=sys.stderr)
        names = ["typed turn", "Home Assistant's own agent", "spoken turn", "first start", "later start"]
        table(["delay", "2,000 entities / 50"], zip(names, (f"{ratio:.2f}" for ratio in large / small), strict=True))
        table(
            ["entities", "typed turn / Home Assistant's own agent"],
            ((n, f"{d[0] / d[1]:.2f}") for n, d in (("50", small), ("2,000", large))),
        )
        table(["turns, 20 conversations at once", "right %", "memory / at first"], many_at_once(hass))
