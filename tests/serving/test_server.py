"""`assistant serve`, through sockets on loopback."""

import asyncio
import json
import socket
from contextlib import ExitStack

import numpy as np
import pytest
from helpers import FIXTURES, RATE, run
from hypothesis import given
from hypothesis import strategies as st
from satellite import converse, exchange, served, transcribe
from wyoming.audio import AudioChunk, AudioStart
from wyoming.info import Describe

from assistant import Backend, Hypothesis
from assistant.audio.recordings import read_recording
from assistant.serving import sessions
from assistant.serving.server import MOST_CLIENTS
from assistant.serving.transcribing import Heard


@pytest.fixture(scope="module")
def server(environment):
    with served("forex+clock") as process:
        yield process


def send(port, data):
    """All that the server answers before it hangs up."""
    with socket.create_connection(("127.0.0.1", port), timeout=60) as client, client.makefile("rb") as stream:
        try:
            client.sendall(data)
            client.shutdown(socket.SHUT_WR)
            return stream.read().decode()
        except OSError:
            return ""


def test_it_is_an_agent_and_a_recognizer_on_loopback(server):
    info = exchange(server.port, [Describe()]).data
    assert [info[role][0]["models"][0]["languages"] for role in ("asr", "handle")] == [["en"], ["en"]]
    assert server.first.startswith("Listening on 127.0.0.1")


def test_each_id_has_a_conversation_of_its_own(server):
    question = converse(server.port, "change fifty pounds", "first")
    assert question.data == {"text": "50 British pounds. Into which currency?", "continue_conversation": True}
    converse(server.port, "change ten euros", "second")
    answer = converse(server.port, "yen", "first").data
    assert "50 British pounds" in answer["text"] and "yen" in answer["text"] and not answer["continue_conversation"]
    assert converse(server.port, "how do i bake bread", "third").type == "not-handled"


def test_a_spoken_dialogue_goes_through_both_services(server):
    turns = (read_recording(FIXTURES / "forex" / f"missing-concept-{number}.opus") for number in (1, 2))
    question, answer = (converse(server.port, transcribe(server.port, samples), "spoken").data for samples in turns)
    assert question["continue_conversation"] and "250 British pounds" in answer["text"] and "Swiss" in answer["text"]
    assert transcribe(server.port, np.zeros(RATE, np.float32)) == ""


def test_the_agent_gets_the_whole_list_and_not_only_its_best_words(built_in):
    nbest = [Hypothesis("fifty pounds in yen", 0.0), Hypothesis("fifteen pounds in yen", -0.1)]
    heard, conversations = Heard(nbest[0].text, nbest, list, 0.0), sessions.Sessions(built_in("forex"))
    turn, is_open = asyncio.run(conversations.take_turn("one", None, heard))
    conversations.close()
    assert (turn.reply, is_open) == ("50 or 15?", True)


def test_a_timer_that_could_never_ring_is_not_promised(server):
    refusal = converse(server.port, "set a timer for five minutes", "timer")
    assert (refusal.type, "I have not done that" in refusal.data["text"]) == ("not-handled", True)
    assert "no timer" in converse(server.port, "how long is left on the timer", "timer").data["text"].lower()


def test_conversations_expire_and_let_go_of_their_back_ends(built_in, monkeypatch):
    closed = []
    monkeypatch.setattr(type(built_in("forex").make_backend()), "close", lambda self: closed.append(self))
    monkeypatch.setattr(sessions, "MOST_SESSIONS", 3)

    async def talk(lifetime, *turns):
        conversations = sessions.Sessions(built_in("forex"), lifetime)
        return [(await conversations.take_turn(name, None, text))[0] for name, text in turns][-1]

    opening, answer = ("kept", "change fifty pounds"), ("kept", "yen")
    assert not asyncio.run(talk(0, opening, answer)).done and len(closed) == 2  # the first is never used
    crowd = [(str(number), "hello") for number in range(10)]
    assert asyncio.run(talk(300, opening, *crowd, answer)).done
    assert len(closed) > 8 and all(isinstance(backend, Backend) for backend in closed)


def test_silent_and_slow_clients_hold_up_nobody(server):
    with ExitStack() as clients:
        for number in range(MOST_CLIENTS + 20):
            client = clients.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            started = json.dumps({"type": "audio-start", "data": {"rate": RATE, "width": 2, "channels": 1}}) + "\n"
            client.sendall([b"", b'{"type": "transcript", "data_length": 99}\n{', started.encode()][number % 3])
        assert "pounds" in transcribe(server.port, read_recording(FIXTURES / "forex" / "missing-concept-1.opus"))
        assert "euros" in converse(server.port, "ten pounds in euros", "among many").data["text"]


def test_too_much_is_refused_with_its_limit(server):
    assert "at most 1,048,576 bytes" in send(server.port, b'{"type": "audio-chunk", "payload_length": 9999999999}\n')
    assert "at most 1000 characters" in converse(server.port, "yen " * 300, "long").data["text"]
    assert "16 kHz" in exchange(server.port, [AudioStart(1, 2, 1)]).data["text"]
    assert "at most 30 seconds" in exchange(server.port, [AudioChunk(RATE, 2, 1, bytes(62 * RATE))]).data["text"]
    assert send(server.port, b"x" * 2**20) == ""


_JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["text", "context", "rate"]), inner),
)
_TYPES = st.sampled_from(["transcript", "audio-start", "audio-chunk", "audio-stop", "ping"])
_MESSAGES = st.fixed_dictionaries({"type": _TYPES | _JSON}, optional={"data": _JSON, "data_length": _JSON})


@given(st.lists(_MESSAGES | _JSON, max_size=3))
def test_no_message_stops_the_server(server, messages):
    assert "request failed" not in send(server.port, "".join(json.dumps(m) + "\n" for m in messages).encode())
    assert exchange(server.port, [Describe()]).type == "info"


def test_a_port_that_is_taken_is_named(server):
    result = run("serve", "forex", "--port", server.port)
    assert (result.returncode, f"Cannot listen on 127.0.0.1, port {server.port}" in result.stderr) == (2, True)
