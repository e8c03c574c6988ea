"""The Hi-Fi over a real mpd and a real lircd."""

import os
import signal
import socket
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import mpd
import pytest
from helpers import run, say, wait_until, write_library
from satellite import converse, served

from assistant import AssistantError, load

KEYS = ["power", "mute", "play", "volume_up", "volume_down", "next_track", "disc_2", "radio", "digit_7"]
REMOTE = """
begin remote
  name tower
  bits 8
  flags SPACE_ENC
  header 9000 4500
  one 500 1500
  zero 500 500
  ptrail 500
  gap 5000
  begin codes
{codes}
  end codes
end remote
"""


class Server:
    def __init__(self, command, path):
        self.command, self.socket = list(map(str, command)), str(path)
        self.start()

    def start(self):
        self.process = subprocess.Popen(self.command, stderr=subprocess.DEVNULL)
        wait_until(self._answers)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        with socket.socket(socket.AF_UNIX) as connection:
            return connection.connect_ex(self.socket) == 0


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory() as short:  # a socket's path must be short
        yield Path(short)


@pytest.fixture
def daemon(require, folder):
    places = {
        "music_directory": write_library(folder / "music"),
        "db_file": folder / "db",
        "bind_to_address": folder / "mpd",
    }
    output = 'zeroconf_enabled "no"\naudio_output {\ntype "null"\nname "null"\nmixer_type "software"\n}\n'
    (folder / "mpd.conf").write_text("".join(f'{name} "{path}"\n' for name, path in places.items()) + output)
    server = Server([require("mpd"), "--no-daemon", folder / "mpd.conf"], folder / "mpd")
    wait_until(lambda: ask(server, "stats")["songs"] == "6" and "updating_db" not in ask(server, "status"))
    yield server
    server.kill()


def ask(server, command, *arguments):
    client = mpd.MPDClient()
    client.connect(server.socket)
    with closing(client):
        return getattr(client, command)(*arguments)


@contextmanager
def hifi_with(**options):
    conversation = load("hifi", options=options).conversation()
    with closing(conversation.backend):
        yield conversation


def test_mpd_plays_what_is_asked_and_keeps_the_queue(daemon):
    ask(daemon, "add", "Def Leppqrd/Loud Years/2.flac")
    with hifi_with(mpd=daemon.socket) as hifi:
        say(hifi, "play the night owls", "next", "volume fifteen and shuffle on")
        assert ask(daemon, "status").items() >= {"state": "play", "volume": "50", "random": "1"}.items()
        assert hifi.text("what's playing").reply.startswith("Yesterday by The Night Owls")
        assert [song["title"] for song in ask(daemon, "playlistinfo")][:2] == ["Track 02", "Morning Rain"]
        assert (hifi.text("more bass").reply, hifi.text("pause").state["transport"]) == (
            "MPD has no bass control.",
            "paused",
        )
        assert ask(daemon, "status")["state"] == "pause"
        ask(daemon, "play", 0)  # another client
        assert hifi.text("what's playing").reply.startswith("Track 02")


def test_mpd_queues_shuffles_and_undoes_around_the_users_own_entries(daemon):
    def titles():
        return [song["title"] for song in ask(daemon, "playlistinfo")]

    ask(daemon, "add", "Def Leppqrd")
    ask(daemon, "play", 0)
    with hifi_with(mpd=daemon.socket) as hifi:
        assert hifi.text("play paper moon next").state["next"] == "Paper Moon"
        assert titles() == ["Yesterday", "Paper Moon", "Track 02"]
        hifi.text("play blue harbour")
        assert titles() == ["Yesterday", "Morning Rain", "Yesterday", "Stop", "Track 02"]
        assert hifi.text("undo").state["artist"] == "Def Leppqrd"
        assert titles() == ["Yesterday", "Paper Moon", "Track 02"]
        artists = [hifi.text(text).state["artist"] for text in ("shuffle the night owls", "next", "next", "next")]
        assert artists == ["The Night Owls"] * 4


def test_mpd_seeks_and_stops_by_itself(daemon):
    with hifi_with(mpd=daemon.socket) as hifi:
        say(hifi, "play morning rain", "stop after this song")
        assert hifi.text("go to fifty nine seconds").state["position"] == 59
        wait_until(lambda: ask(daemon, "status")["state"] == "stop")
        say(hifi, "play", "stop the music in ten minutes")
        assert ask(daemon, "status").items() >= {"state": "play", "single": "0"}.items()
        hifi.wait(600)
        wait_until(lambda: ask(daemon, "status")["state"] == "stop")


def test_mpd_is_lowered_for_a_voice_and_always_restored(daemon):
    with hifi_with(mpd=daemon.socket) as hifi:
        say(hifi, "play", "volume fifteen")
        hifi.backend.lower_sound(True)
        wait_until(lambda: ask(daemon, "status")["volume"] == "15")
        assert hifi.text("louder").state["volume"] == 17
        hifi.backend.lower_sound(False)
        wait_until(lambda: ask(daemon, "status")["volume"] == "57")
        assert (hifi.text("mute").state["volume"], ask(daemon, "status")["volume"]) == (17, "0")
        hifi.text("unmute")
        hifi.backend.lower_sound(True)
        wait_until(lambda: ask(daemon, "status")["volume"] == "17")
    assert ask(daemon, "status")["volume"] == "57"


@pytest.mark.parametrize("failure", ["dead", "frozen"])
def test_a_failed_mpd_is_reported_and_the_conversation_goes_on(daemon, failure):
    with hifi_with(mpd=daemon.socket) as hifi:
        daemon.kill() if failure == "dead" else daemon.process.send_signal(signal.SIGSTOP)
        turn = hifi.text("play paper moon")
        assert (turn.reply, turn.done, turn.state["transport"]) == ("MPD is not answering.", [], "stopped")
        assert hifi.text("play an album by the night owls").act == "ask"
        daemon.start() if failure == "dead" else daemon.process.send_signal(signal.SIGCONT)
        assert hifi.text("winter garden").done
        assert ask(daemon, "currentsong")["title"] == "Paper Moon"


def test_mpd_gets_its_volume_back_after_a_mute_and_stays_silent(daemon):
    with hifi_with(mpd=daemon.socket) as hifi:
        say(hifi, "play", "volume fifteen", "mute")
    assert ask(daemon, "status").items() >= {"state": "pause", "volume": "50"}.items()


def test_chat_drives_mpd_and_names_an_absent_one(daemon, folder):
    assert "Playing Paper Moon" in run("chat", "--mpd", daemon.socket, typed="play paper moon\n").stdout
    assert f"Check that it runs at {folder}/none" in run("chat", "--mpd", folder / "none").stderr


@pytest.fixture
def lircd(require, folder):
    codes = "".join(f"KEY_{key.upper()} {code:#x}\n" for code, key in enumerate(KEYS, 1))
    (folder / "remote.conf").write_text(REMOTE.format(codes=codes))
    keys = ", ".join(f"{key}: KEY_{key.upper()}" for key in [*KEYS, "pause"])
    (folder / "keys.yaml").write_text(f"remote: tower\nsocket: {folder}/lircd\ngap: 0\nkeys: {{{keys}}}\n")
    files = {"device": "light", "output": "lircd", "pidfile": "pid", "logfile": "log"}
    options = [
        "--nodaemon",
        f"--options-file={os.devnull}",
        "--driver=file",
        *(f"--{o}={folder / f}" for o, f in files.items()),
    ]
    server = Server([require("lircd"), *options, folder / "remote.conf"], folder / "lircd")
    yield server
    server.kill()


def sent(folder):
    """The keys, decoded from the pulses of light that lircd's file driver wrote."""
    spaces = [int(row.split()[1]) for row in (folder / "light").read_text().splitlines() if row.startswith("space")]
    starts = [index for index, length in enumerate(spaces) if length == 4500]
    return [KEYS[int("".join(str(int(s > 1000)) for s in spaces[start + 1 : start + 9]), 2) - 1] for start in starts]


def test_lircd_sends_the_keys(lircd, folder):
    with hifi_with(lirc=str(folder / "keys.yaml")) as hifi:
        say(hifi, "play track two on disc two", "louder", "undo", "track seven")
        hifi.backend.lower_sound(True)
    assert sent(folder) == [
        "play",
        "disc_2",
        "next_track",
        *["volume_up"] * 2,
        *["volume_down"] * 2,
        "digit_7",
        "mute",
        "mute",
    ]


def test_lircd_sends_a_direct_key_each_time_and_none_to_a_device_that_is_off(lircd, folder):
    with hifi_with(lirc=str(folder / "keys.yaml")) as hifi:
        replies = [hifi.text(text).reply for text in ("play", "play", "turn it off", "volume twenty")]
        assert replies[2:] == ["Power off.", "The power is off."]
    assert sent(folder) == ["play", "play", "power"]


def test_the_simulators_volume_is_not_taken_for_a_real_amplifiers(lircd, folder):
    run("chat", typed="volume two\n")
    run("chat", "--lirc", folder / "keys.yaml", typed="volume eleven\n")
    assert sent(folder) == ["volume_up"]


def test_a_key_that_is_not_sent_is_not_reported_as_done(lircd, folder):
    with hifi_with(lirc=str(folder / "keys.yaml")) as hifi:
        turns = [hifi.text("more bass"), hifi.text("pause")]
        lircd.kill()
        turns.append(hifi.text("louder"))
        causes = ["no key for bass up", 'unknown command: "KEY_PAUSE"', "lircd, is not answering"]
        assert all(cause in t.reply and not t.done for cause, t in zip(causes, turns, strict=True)), turns
        lircd.start()
        assert hifi.text("louder").state["volume"] == 12


def test_a_misspelt_function_in_the_key_map_is_named(tmp_path):
    (tmp_path / "keys.yaml").write_text("remote: tower\nkeys:\n  volum_up: KEY_UP\n")
    with pytest.raises(AssistantError, match=r"keys.yaml:3: .* Did you mean 'volume_up'"):
        load("hifi", options={"lirc": str(tmp_path / "keys.yaml")})


def test_served_conversations_share_one_device(daemon):
    with served("hifi", "-o", f"mpd={daemon.socket}") as server:
        converse(server.port, "play paper moon", "kitchen")
        converse(server.port, "mute", "kitchen")
        wait_until(lambda: ask(daemon, "status")["volume"] == "0")
        converse(server.port, "unmute", "hall")
        converse(server.port, "play the album loud years", "hall")
        assert (ask(daemon, "status")["volume"], ask(daemon, "status")["playlistlength"]) == ("100", "2")
