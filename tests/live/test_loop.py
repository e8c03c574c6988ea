"""The live loop on recordings, faster than the clock: the end of a turn, the wake phrase, and staying flat."""

import ctypes
import gc
import platform
import signal
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from helpers import RATE, line
from listening import SilentCard, Turns

from assistant.audio.card import BLOCK, Block
from assistant.audio.end_of_turn import LONGEST_TURN
from assistant.audio.synthesizer import Synthesizer
from assistant.hearing.wake import WakePhrase
from assistant.live.attention import Attention
from assistant.live.loop import Loop
from assistant.live.speaking import Speaker


class Room:
    def __init__(self, conversation, synthesizer, wake=None):
        self.card, self.turns, self.conversation = SilentCard(), Turns(), conversation
        attention = Attention(conversation.backend, wake and WakePhrase(wake))
        self.loop = Loop(conversation, Speaker(synthesizer, True), attention, self.turns)
        self.loop.greet()
        self.hear(4)
        self.turns.clear()
        self.card.replies.clear()
        self.card.now = 0

    def hear(self, *parts):
        """Recordings, and seconds of silence."""
        for part in parts:
            self.card.play(self.loop, part if isinstance(part, np.ndarray) else np.zeros(int(part * RATE), np.float32))

    def wait_after(self, samples):
        self.hear(trimmed(samples))
        ended = self.card.now
        self.hear(12)
        return self.card.replies[-1] - ended


def trimmed(samples):
    loud = np.flatnonzero(np.abs(samples) > 0.02)
    return samples[max(0, loud[0] - 400) : loud[-1]]


@pytest.fixture
def synthesizer(require):
    require("espeak-ng")
    with Synthesizer(timeout=3) as started:
        yield started


@pytest.fixture
def room(hifi, synthesizer):
    return Room(hifi, synthesizer)


@pytest.fixture
def asleep(hifi, synthesizer):
    return Room(hifi, synthesizer, "okay computer")


def test_a_turn_ends_soon_when_it_is_whole_and_late_when_it_is_not(room):
    """In seconds of audio."""
    assert room.wait_after(line("volume")) < 0.6
    assert room.wait_after(line("hesitant")) > 1.5


def test_words_just_after_an_early_end_join_the_request(room):
    room.hear(trimmed(line("track")), 0.6, trimmed(line("on-disc")), 8)
    assert [(turn.state["disc"], turn.state["track"]) for turn in room.turns] == [(2, 5)]


def test_a_step_is_not_taken_twice_when_the_user_goes_on(room):
    room.hear(trimmed(line("more-bass")), 0.6, trimmed(line("volume")), 8)
    assert (room.turns[-1].state["bass"], room.turns[-1].state["volume"]) == (1, 12)


def test_a_turn_that_lost_input_is_confirmed(room):
    first, second = np.array_split(trimmed(line("volume")), 2)
    room.hear(first[: len(first) // BLOCK * BLOCK])
    room.loop.step(Block(second[:BLOCK], np.zeros(BLOCK, np.float32), lost=True), room.card)
    room.hear(second[BLOCK:], 4)
    assert [(turn.act, turn.state["volume"]) for turn in room.turns] == [("confirm", 10)]


def test_steady_noise_neither_starts_a_turn_nor_holds_one_open(room):
    noise = np.random.default_rng(0).normal(0, 0.02, 12 * RATE).astype(np.float32)
    noise[5 * RATE : 5 * RATE + len(line("volume"))] += line("volume")
    room.hear(noise)
    assert [turn.state["volume"] for turn in room.turns] == [12]
    assert room.card.replies[0] < 5 + len(line("volume")) / RATE + 1


def test_a_turn_has_a_longest_length(room):
    talk = np.tile(trimmed(line("volume")), 20)[: int((LONGEST_TURN + 0.5) * RATE)]
    room.hear(talk[:-RATE])
    assert len(room.loop._listener.recorder.blocks) > 500
    room.hear(talk[-RATE:])
    assert len(room.loop._listener.recorder.blocks) < 50


def test_the_recognizer_does_not_run_in_silence(room, monkeypatch):
    fed = []
    monkeypatch.setattr(room.loop._listener._turn.decoder, "feed", fed.append)
    monkeypatch.setattr(room.loop._listener._second, "feed", lambda samples, _: fed.append(samples))
    room.hear(np.random.default_rng(0).normal(0, 0.002, 20 * RATE).astype(np.float32))
    assert not fed
    room.hear(line("volume")[:RATE])
    assert fed


def test_only_woken_requests_are_served_and_the_rest_gets_no_complaint(asleep):
    asleep.hear(line("story"), 2, line("more-bass"), 3)
    assert not asleep.card.replies
    asleep.hear(line("woken-volume"), 6, line("more-bass"), 3)
    assert [(turn.state["volume"], turn.state["bass"]) for turn in asleep.turns] == [(12, 0)]


def test_an_answer_needs_no_wake_phrase(asleep):
    asleep.hear(line("woken-half"), 7, line("volume"), 4)
    assert [(turn.act, turn.state["volume"]) for turn in asleep.turns] == [("ask", 10), ("inform", 12)]


def test_the_wake_phrase_alone_opens_a_turn(asleep):
    asleep.hear(line("wake"), 3, line("more-bass"), 4)
    assert [turn.state["bass"] for turn in asleep.turns] == [1]


def test_a_hung_synthesizer_is_reported_and_replaced(room, synthesizer, caplog):
    synthesizer.process.send_signal(signal.SIGSTOP)
    room.hear(line("volume"), 4)
    assert "The voice stopped answering" in caplog.text
    assert len(room.card.replies) == 1 and room.turns[0].state["volume"] == 12


def heap_megabytes():
    """In use, native libraries included. The resident size also moves with what earlier tests left behind."""

    class Heap(ctypes.Structure):
        _fields_ = (("counts", ctypes.c_size_t * 10),)

    mallinfo = ctypes.CDLL(None).mallinfo2
    mallinfo.restype = Heap
    _, _, _, _, mapped, _, _, allocated, _, _ = mallinfo().counts
    return (mapped + allocated) / 2**20


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="asks glibc and /proc")
def test_an_hour_of_conversation_leaves_memory_threads_and_files_flat(room):
    lines = [line(name) for name in ("volume", "more-bass", "track", "pause", "help")]

    def minutes(count):
        for minute in range(count):
            room.hear(lines[minute % len(lines)], 58)
        assert len(room.turns) == count
        room.turns.clear()
        gc.collect()
        files = len(list(Path("/proc/self/fd").iterdir()))
        return np.array([heap_megabytes(), sys.getallocatedblocks(), threading.active_count(), files])

    early = minutes(10)
    megabytes, objects, threads, files = minutes(50) - early
    assert megabytes < 5 and objects < 2000 and threads <= 0 and files <= 0
