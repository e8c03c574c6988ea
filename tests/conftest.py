"""Every test is offline, and has settings and saved state of its own."""

import fcntl
import os
import shutil
import subprocess
from functools import cache

import pytest
from helpers import ROOT
from hypothesis import settings
from virtual_card import VirtualCard

from assistant import load, open_recognizer

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def environment(tmp_path_factory):
    model = subprocess.check_output([ROOT / "script" / "test-model"], text=True).strip()
    cache_folder = str(tmp_path_factory.mktemp("cache"))
    os.environ.update(ASSISTANT_OFFLINE="1", ASSISTANT_MODEL=model, XDG_CACHE_HOME=cache_folder, COLUMNS="200")
    os.environ.pop("ASSISTANT_ENCODER", None)
    os.environ["ALSA_CONFIG_PATH"] = os.devnull  # so that no test finds a real sound card


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


@pytest.fixture(scope="session")
def vosk(environment):
    return open_recognizer()


@pytest.fixture(scope="session")
def built_in(vosk):
    return cache(lambda name, strategy=None: load(name, model=vosk, strategy=strategy))


@pytest.fixture
def forex(built_in):
    return built_in("forex").conversation()


@pytest.fixture
def hifi(built_in):
    return built_in("hifi").conversation()


@pytest.fixture
def require():
    """Skip for a missing program, except in CI."""

    def check(program):
        if not (path := shutil.which(program, path=os.environ["PATH"] + ":/usr/sbin")):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
        return path

    return check


@pytest.fixture
def card(require, monkeypatch):
    require("pulseaudio")
    with VirtualCard() as virtual:
        for name, value in virtual.environment.items():
            monkeypatch.setenv(name, value)
        virtual.start()
        yield virtual


@pytest.fixture(autouse=True)
def share_of_the_machine(request, tmp_path_factory):
    """A test on the sound card runs alone, since the load of other workers can make its sound drop out."""
    folder = tmp_path_factory.getbasetemp().parent
    with (folder / "queue.lock").open("w") as queue, (folder / "machine.lock").open("w") as machine:
        fcntl.flock(queue, fcntl.LOCK_EX)  # so that no later test overtakes one that waits
        fcntl.flock(machine, fcntl.LOCK_EX if "card" in request.fixturenames else fcntl.LOCK_SH)
        fcntl.flock(queue, fcntl.LOCK_UN)
        yield
        fcntl.flock(machine, fcntl.LOCK_UN)  # closing would not release it while a forked child lives
