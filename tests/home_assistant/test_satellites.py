"""`assistant serve` beside a real Home Assistant: timers, commands for later, and being found."""

import contextlib
import http.client
import json
import socket
import socketserver
import subprocess
import threading
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from helpers import COMMAND, run, wait_until
from satellite import converse, served
from wyoming.asr import Transcript
from wyoming.event import Event, read_event, write_event
from zeroconf import ServiceBrowser, Zeroconf

OWN, STRANGER = "192.0.2.1", "192.0.2.2"


def test_timers_are_home_assistants_own_and_commands_come_when_due(hass):
    device = hass.satellites["Kitchen"]

    def timers():
        status = hass.rest("intent/handle", name="HassTimerStatus", device_id=device)
        return [
            (t["device_id"], round(t["total_seconds_left"] / 60), t["is_active"])
            for t in status["speech_slots"]["timers"]
        ]

    with served("home+clock", "-o", f"url={hass.url}") as server:

        def reply(*texts, conversation="one"):
            return [converse(server.port, text, conversation, device_id=device).data["text"] for text in texts][-1]

        reply("set a timer", "ten minutes", "no, twelve minutes")
        assert timers() == [(device, 12, True)]
        reply("add three minutes to the timer", "pause the timer", conversation="a later one")
        assert timers() == [(device, 15, False)]
        reply("cancel the timer", conversation="a third")
        assert timers() == []
        assert "I have not done that" in reply("wake me at seven am")
        reply("turn on the desk lamp in two seconds")
        assert hass.state("light.desk") == "off"
        wait_until(lambda: hass.state("light.desk") == "on")


class Wyoming(socketserver.StreamRequestHandler):
    """A satellite or a voice, as its server `offers`. That keeps what it is sent."""

    def handle(self):
        sound = {"rate": 16000, "width": 2, "channels": 1}
        replies = {
            "describe": [Event("info", self.server.offers)],
            "ping": [Event("pong")],
            "synthesize": [Event("audio-start", sound), Event("audio-chunk", sound, bytes(3200)), Event("audio-stop")],
            "audio-stop": [Event("played")],
        }
        with contextlib.suppress(OSError):
            while event := read_event(self.rfile):
                self.server.got[event.type] = event.data
                for reply in replies.get(event.type, ()):
                    write_event(reply, self.wfile)


@contextlib.contextmanager
def integration(hass, offers):
    """What it has been sent, by the type of event."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Wyoming) as server:
        server.offers, server.got, server.daemon_threads = offers, {}, True
        threading.Thread(target=server.serve_forever, daemon=True).start()
        flow = hass.rest("config/config_entries/flow", handler="wyoming")["flow_id"]
        added = hass.rest(f"config/config_entries/flow/{flow}", host="127.0.0.1", port=server.server_address[1])
        yield server.got
        hass.ask("config_entries/disable", entry_id=added["result"]["entry_id"], disabled_by="user")
        server.shutdown()


def test_an_announcement_is_spoken_on_another_satellite(hass, talk):
    conversation = talk("Kitchen")
    assert conversation.text("tell everyone that lunch is ready").reply.startswith("There is no other satellite")
    about = {"name": "Landing", "attribution": {"name": "", "url": ""}, "installed": True}
    about |= {"description": None, "version": None}
    voices = {"tts": [about | {"voices": [about | {"languages": ["en"]}]}]}
    hass.ask("config/core/update", internal_url=hass.url)
    with integration(hass, voices) as voice, integration(hass, {"satellite": about}) as satellite:
        wait_until(lambda: "run-satellite" in satellite)
        pipeline = hass.ask("assist_pipeline/pipeline/list")["pipelines"][0]
        pipeline |= {"pipeline_id": pipeline.pop("id"), "tts_engine": "tts.landing", "tts_language": "en"}
        hass.ask("assist_pipeline/pipeline/update", **pipeline)
        assert conversation.text("tell everyone that lunch is ready").reply == "Announced: lunch is ready."
        assert voice["synthesize"]["text"] == "lunch is ready" and "audio-chunk" in satellite


@pytest.fixture(scope="module")
def addresses():
    """On the loopback of the network that script/test-home has made, which has nothing else."""
    assert [name for _, name in socket.if_nameindex() if name.startswith(("eth", "en", "wl"))] == []
    for address in (OWN, STRANGER):
        subprocess.run(["ip", "address", "add", f"{address}/32", "dev", "lo"], check=True)
    subprocess.run(["ip", "route", "add", "224.0.0.0/4", "dev", "lo"], check=True)


def answers(port, source):
    with socket.create_connection((OWN, port), 30, (source, 0)) as client, client.makefile("rwb") as stream:
        try:
            write_event(Transcript("hello").event(), stream)
            return read_event(stream) is not None
        except ConnectionError:
            return False


def test_beyond_loopback_it_is_found_and_takes_only_home_assistant(hass, addresses):
    found = []
    with Zeroconf([OWN]) as finder, served("home", "-o", f"url={hass.url}", "--host", OWN) as server:
        ServiceBrowser(finder, "_wyoming._tcp.local.", [lambda name, **_: found.append(name)])
        wait_until(lambda: found)
        service = finder.get_service_info("_wyoming._tcp.local.", found[0])
        assert (service.parsed_addresses(), service.port) == ([OWN], server.port)
        assert answers(server.port, "127.0.0.1") and not answers(server.port, STRANGER)
    with served("forex", "--host", OWN, "--allow", OWN) as server:
        assert answers(server.port, OWN) and not answers(server.port, STRANGER)
    assert "--allow" in run("serve", "forex", "--host", OWN, "--port", "0").stderr


class Supervisor(socketserver.StreamRequestHandler):
    """A stand-in. It keeps what it is told at /discovery, and passes /core on to Home Assistant."""

    def handle(self):
        first = self.rfile.readline()
        if first.startswith(b"POST /discovery "):
            headers = http.client.parse_headers(self.rfile)
            self.server.told.append(
                (headers["Authorization"], json.loads(self.rfile.read(int(headers["Content-Length"]))))
            )
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
        elif b" /core/" in first:
            with socket.create_connection(self.server.core) as core:
                core.sendall(first.replace(b" /core/", b" /"))
                threading.Thread(target=relay, args=(core.recv, self.request), daemon=True).start()
                relay(self.rfile.read1, core)


def relay(read, target):
    with contextlib.suppress(OSError):
        while chunk := read(2**16):
            target.sendall(chunk)


def test_as_an_add_on_it_uses_the_supervisors_token_and_is_discovered(hass, addresses, monkeypatch):
    monkeypatch.delenv("HASS_TOKEN")
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Supervisor) as stand_in:
        stand_in.told, stand_in.core, stand_in.daemon_threads = [], ("127.0.0.1", urlsplit(hass.url).port), True
        threading.Thread(target=stand_in.serve_forever, daemon=True).start()
        monkeypatch.setenv("SUPERVISOR", f"127.0.0.1:{stand_in.server_address[1]}")
        monkeypatch.setenv("SUPERVISOR_TOKEN", hass.token)
        monkeypatch.setenv("PATH", str(Path(COMMAND).parent), prepend=":")
        with served(command=[Path(__file__).parents[2] / "script" / "add-on"]) as server:
            wait_until(lambda: stand_in.told)
            assert converse(server.port, "turn on the desk lamp").data["text"] == "Turned on the Desk Lamp."
        stand_in.shutdown()
    message = {"service": "wyoming", "config": {"uri": f"tcp://{socket.gethostname()}:{server.port}"}}
    assert stand_in.told == [(f"Bearer {hass.token}", message)]


def test_doctor_checks_the_link(hass, monkeypatch, tmp_path):
    settings = tmp_path / "belief-assistant" / "settings.yaml"
    settings.parent.mkdir()
    settings.write_text(json.dumps({"domains": {"home": {"options": {"url": f"{hass.url}/lovelace/0"}}}}))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    assert "ok    home: Home Assistant 2026." in run("doctor").stdout
    monkeypatch.setenv("HASS_TOKEN", "wrong")
    assert "FAIL  home: Home Assistant refused the token" in run("doctor").stdout
