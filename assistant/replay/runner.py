"""Plays scripted dialogues through the real pipeline."""

import os
import signal
import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from itertools import repeat
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from assistant.audio.recordings import add_noise, read_recording
from assistant.audio.samples import RATE, Samples
from assistant.dialog.state import Act
from assistant.domain.schema import Strategy
from assistant.engine.assistant import Assistant, load
from assistant.engine.conversation import Conversation
from assistant.engine.memory import recall
from assistant.engine.turn import Turn
from assistant.hearing.models import open_recognizer
from assistant.hearing.wake import WakePhrase
from assistant.hearing.word_weights import Expectation
from assistant.replay.script import ScriptedDialogue, ScriptFile, Step

_TURNS_PER_WORKER = 15  # fewer are not worth loading another model for
_NOISE_SECONDS = 3600


@dataclass(frozen=True)
class Conditions:
    model: Path | None = None
    typed: bool = False  # use each turn's words, not its recording
    snr: float | None = None
    noise: Path | None = None  # white noise without it
    agrees: bool = False  # type "yes" to a confirmation that the script does not expect


@dataclass(frozen=True)
class Played:
    step: Step
    samples: Samples | None
    turn: Turn
    expectation: Expectation  # for the turn after it
    mismatches: list[str]


@dataclass(frozen=True)
class Replayed:
    file: ScriptFile
    name: str
    turns: list[Played]  # up to the first mismatch

    @property
    def passed(self) -> bool:
        return not self.turns[-1].mismatches


def replay_all(files: Sequence[ScriptFile], conditions: Conditions, jobs: int | None = None) -> Iterator[Replayed]:
    """Each dialogue's result in order, on up to `jobs` cores."""
    work = [(file, dialogue) for file in files for dialogue in file.script.dialogues]
    recorded = 0 if conditions.typed else sum(len(file.recordings()) for file in files)
    workers = jobs or min(os.cpu_count() or 1, recorded // _TURNS_PER_WORKER)
    if workers <= 1:
        yield from (replay_dialogue(file, dialogue, conditions) for file, dialogue in work)
        return
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(replay_dialogue, *zip(*work, strict=True), repeat(conditions))
    finally:
        pool.shutdown(cancel_futures=True)


def replay_dialogue(file: ScriptFile, dialogue: ScriptedDialogue, conditions: Conditions) -> Replayed:
    conversation = assistant_for(file, conditions).conversation()
    with closing(conversation.backend):
        recall(conversation.backend, file.script.memory, file.path)
        return Replayed(file, dialogue.name, _play(conversation, file, dialogue, conditions))


def _play(
    conversation: Conversation, file: ScriptFile, dialogue: ScriptedDialogue, conditions: Conditions
) -> list[Played]:
    wake = WakePhrase(file.script.wake) if file.script.wake else None
    rng = np.random.default_rng(zlib.crc32(dialogue.name.encode()))  # the same noise on any number of cores
    turns = []
    for step in dialogue.turns:
        recording = None if conditions.typed and step.say is not None else file.recording(step)
        samples = read_recording(recording) if recording else None
        if samples is not None and conditions.snr is not None:
            samples = add_noise(samples, _noise(conditions.noise), conditions.snr, rng)
        if step.wait is not None:
            turn = conversation.wait(step.wait)
        else:
            turn = conversation.nbest(step.written()) if samples is None else conversation.audio(samples, wake)
        if conditions.agrees and turn.act == Act.CONFIRM and step.expect.mismatches(turn):
            turns.append(Played(step, samples, turn, conversation.expectation(), []))
            samples, turn = None, conversation.text("yes")
        turns.append(Played(step, samples, turn, conversation.expectation(), step.expect.mismatches(turn)))
        if turns[-1].mismatches:
            break
    return turns


def assistant_for(file: ScriptFile, conditions: Conditions) -> Assistant:
    hears = not conditions.typed and bool(file.recordings())
    return _load(file.domain, tuple(file.options.items()), file.script.strategy, conditions.model, hears)


_recognizer = cache(open_recognizer)


@cache
def _load(
    domain: str, options: tuple[tuple[str, str], ...], strategy: Strategy | None, model: Path | None, hears: bool
) -> Assistant:
    return load(domain, model=_recognizer(model) if hears else model, options=dict(options), strategy=strategy)


@cache
def _noise(path: Path | None) -> Samples:
    return (
        read_recording(path, _NOISE_SECONDS)
        if path
        else np.random.default_rng(0).standard_normal(30 * RATE, np.float32)
    )
