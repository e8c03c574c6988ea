"""The default combination's first start beside a later one, and its starts and turns beside another version's."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from common import ROOT, arguments, table

from assistant.replay.script import read_script

ROUNDS = 7
NO_TEMPLATE = "what's the name of this tune"  # so that the reply waits for the encoder


def running(command, folder, *given):
    places = {name: str(folder / name) for name in ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME")}
    environment = os.environ | places | {"ASSISTANT_OFFLINE": "1", "PYTHONUNBUFFERED": "1"}
    pipe = subprocess.PIPE
    return subprocess.Popen([command, *given], stdin=pipe, stdout=pipe, text=True, env=environment)


def answer(process, line):
    begun = time.perf_counter()
    print(line, file=process.stdin, flush=True)
    process.stdout.readline()
    return time.perf_counter() - begun


def start(command, folder):
    """Seconds to the greeting, and to the first reply."""
    begun = time.perf_counter()
    with running(command, folder, "chat") as process:
        process.stdout.readline()
        greeted = time.perf_counter() - begun
        return greeted, greeted + answer(process, NO_TEMPLATE)


def spoken_turns(folders):
    """The mean of each command's. They take turns, so that a busy moment slows both."""
    files = [read_script(ROOT / "audio_fixtures" / f"{name}.yaml") for name in ("hifi", "forex")]
    dialogues = [[file.recording(step) for step in each.turns] for file in files for each in file.script.dialogues]
    with ExitStack() as stack:
        processes = [stack.enter_context(running(*pair, "pipe", "hifi+clock+forex")) for pair in folders.items()]
        times = [[] for _ in processes]
        for recordings in [dialogues[0], *dialogues]:
            for process, own in zip(processes, times, strict=True):
                answer(process, json.dumps({"reset": True}))
                own += [answer(process, json.dumps({"audio": str(path)})) for path in recordings]
    return [statistics.mean(own[len(dialogues[0]) :]) for own in times]  # the first loaded the recognizer


def main():
    parser = arguments(__doc__)
    parser.add_argument("--against", type=Path, help="the `assistant` command of another version")
    commands = [Path(sys.executable).with_name("assistant"), *filter(None, [parser.parse_args().against])]
    with tempfile.TemporaryDirectory() as scratch:
        folders = {command: Path(scratch) / str(index) for index, command in enumerate(commands)}
        first = [start(*pair)[0] for pair in folders.items()]
        rounds = [[start(*pair) for pair in folders.items()] for _ in range(ROUNDS)]
        greeting, reply = ([statistics.median(t[i] for t in own) for own in zip(*rounds, strict=True)] for i in (0, 1))
        rows = {"the first start, and a later one": (first[0], greeting[0])}
        if len(commands) > 1:
            rows["a later start to the greeting, and the other version's"] = greeting
            rows["to the first reply, likewise"] = reply
            rows["a spoken turn, likewise"] = spoken_turns(folders)
    table(["", "s", "s", "ratio"], ((name, f"{a:.3f}", f"{b:.3f}", f"{a / b:.2f}") for name, (a, b) in rows.items()))


if __name__ == "__main__":
    main()
