"""A real Home Assistant on loopback, for the tests and the benchmarks. script/test-home installs it."""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import requests
import yaml

from assistant.backends.home.link import Link, socket_address

HERE = Path(__file__).parent
HOME = yaml.safe_load((HERE / "home.yaml").read_text(encoding="utf-8"))

_CONFIGURATION = """
homeassistant: {{name: Test, latitude: 52, longitude: 5, unit_system: metric, time_zone: UTC, country: GB}}
frontend: {{development_repo: "{folder}/frontend"}}  # a frontend that fails to load means recovery mode
assist_pipeline:
test_home:
script:
  feed: {{alias: Feed the Fish, sequence: [{{action: light.turn_on, entity_id: light.hall}}]}}
  let_in: {{alias: Let the Cleaner In, sequence: [{{action: script.unlatch}}]}}
  unlatch: {{alias: Secret Handshake, sequence: [{{action: lock.unlock, entity_id: lock.front_door}}]}}
automation:
  - id: party
    triggers: [{{trigger: conversation, command: party time}}]
    actions: [{{action: light.turn_on, entity_id: light.hall}}]
  - id: sesame
    triggers: [{{trigger: conversation, command: abracadabra}}]
    actions: [{{action: lock.unlock, target: {{entity_id: lock.front_door}}}}]
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def changes(before, after):
    """By entity: its new state, or else its attributes that differ."""
    differing = {name: {k: v for k, v in new.items() if before[name].get(k) != v} for name, new in after.items()}
    return {name: changed.get("state", changed) for name, changed in differing.items() if changed}


class RealHome:
    def __init__(self):
        self._scratch, port = tempfile.TemporaryDirectory(), free_port()
        self._folder = folder = Path(self._scratch.name)
        self.url, self.token, self._process, self._link = f"http://127.0.0.1:{port}", "", None, None
        self._http = requests.Session()
        self._http.trust_env = False
        for part in (".storage", "frontend/hass_frontend", "custom_components"):
            (folder / part).mkdir(parents=True)
        (folder / "custom_components" / "test_home").symlink_to(HERE.resolve() / "test_home")
        (folder / "configuration.yaml").write_text(_CONFIGURATION.format(folder=folder))
        # An "http:" section would be only a trial, which gives way to all interfaces. A stored configuration stays.
        stored = {"server_host": ["127.0.0.1"], "server_port": port, "ip_ban_enabled": False}
        (folder / ".storage" / "http").write_text(json.dumps({"version": 1, "key": "http", "data": stored}))

    def start(self):
        command = [Path(os.environ["HASS_VENV"], "bin", "hass"), "--config", self._folder, "--skip-pip"]
        with (self._folder / "output.log").open("a") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log)
        self._wait_for(lambda: self._http.get(f"{self.url}/api/").status_code == 401)
        self.token = self.token or self._wait_for(self._onboard)
        self._http.headers["Authorization"] = f"Bearer {self.token}"
        self._wait_for(lambda: self.rest("config")["state"] == "RUNNING")
        self._link = Link(socket_address(self.url), self.token)
        self.ask = self._link.ask

    def stop(self):
        self._http.headers.pop("Authorization", None)
        if self._link:
            self._link.close()
        if self._process:
            self._process.terminate()
            self._process.wait()

    def rest(self, path, **data):
        response = self._http.request("POST" if data else "GET", f"{self.url}/api/{path}", json=data or None)
        response.raise_for_status()
        return response.json()

    def load(self, home=HOME):
        """Returns the id of a device in each area."""
        return self.rest("services/test_home/load?return_response", **home)["service_response"]

    def states(self):
        return {row["entity_id"]: {"state": row["state"]} | row["attributes"] for row in self.rest("states")}

    def state(self, entity):
        return self.rest(f"states/{entity}")["state"]

    def _onboard(self):
        """Make the owner, and return a token that outlives a restart."""
        client = {"client_id": f"{self.url}/"}
        owner = {"name": "Test", "username": "test", "password": secrets.token_hex(), "language": "en"}
        grant = {
            "grant_type": "authorization_code",
            "code": self.rest("onboarding/users", **owner, **client)["auth_code"],
        }
        first = Link(
            socket_address(self.url), self._http.post(f"{self.url}/auth/token", grant | client).json()["access_token"]
        )
        try:
            return first.ask("auth/long_lived_access_token", client_name="test", lifespan=1)
        finally:
            first.close()

    def _wait_for(self, condition):
        deadline = time.monotonic() + 240
        while time.monotonic() < deadline and self._process.poll() is None:
            try:
                if result := condition():
                    return result
            except requests.RequestException:
                pass
            time.sleep(0.2)
        print((self._folder / "output.log").read_text(), file=sys.stderr)
        raise RuntimeError("Home Assistant did not start.")

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        self._scratch.cleanup()
