"""A Wyoming client, as Home Assistant is one, and a running `assistant serve`."""

import re
import socket
import subprocess
from contextlib import contextmanager

from helpers import COMMAND, RATE
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import read_event, write_event

from assistant.audio.samples import pcm


def exchange(port, events):
    with socket.create_connection(("127.0.0.1", port), timeout=60) as client, client.makefile("rwb") as stream:
        for event in events:
            write_event(event.event(), stream)
        return read_event(stream)


def converse(port, text, conversation="one", **context):
    return exchange(port, [Transcript(text, {"conversation_id": conversation, **context})])


def transcribe(port, samples):
    chunks = (AudioChunk(RATE, 2, 1, pcm(samples[start : start + 1024])) for start in range(0, len(samples), 1024))
    return exchange(port, [AudioStart(RATE, 2, 1), *chunks, AudioStop()]).data["text"]


@contextmanager
def served(*arguments, command=(COMMAND, "serve")):
    """The process, with its `port` and what it has said `first`."""
    with subprocess.Popen([*command, *arguments, "--port", "0"], stderr=subprocess.PIPE, text=True) as process:
        try:
            process.first = ""
            while not (found := re.search(r"Listening on .*, port (\d+)", process.first)):
                process.first += (line := process.stderr.readline())
                assert line, process.first
            process.port = int(found[1])
            yield process
        finally:
            process.terminate()
            try:
                process.wait(20)
            finally:
                process.kill()
        assert "Traceback" not in (rest := process.stderr.read()), rest
