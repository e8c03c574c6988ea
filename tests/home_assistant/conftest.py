"""These tests need a real Home Assistant, so script/test-home runs them."""

from functools import cache

import pytest
from real_home import RealHome

from assistant import load


@pytest.fixture(scope="session")
def running():
    with RealHome() as hass:
        yield hass


@pytest.fixture
def hass(running, monkeypatch):
    """With the home of home.yaml, as it is at first."""
    monkeypatch.setenv("HASS_TOKEN", running.token)
    running.satellites = running.load()
    return running


@pytest.fixture(scope="session")
def loaded(running, vosk):
    def assistant(domain, area):
        options = {"url": running.url, "area": area} if "home" in domain else {}
        return load(domain, model=vosk, options=options | {"now": "2027-03-10T09:00"})

    return cache(assistant)


@pytest.fixture
def talk(hass, loaded):
    """Begins a conversation."""
    begun = []

    def begin(area="", domain="home"):
        begun.append(loaded(domain, area).conversation())
        return begun[-1]

    yield begin
    for conversation in begun:
        conversation.backend.close()
