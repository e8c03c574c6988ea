"""The home domain without a home. script/test-home has the tests with one."""

import socket

import pytest
from helpers import run

from assistant import AssistantError, load

TOKEN = "secret-token"


@pytest.fixture
def url(monkeypatch):
    """Of a port that refuses connections."""
    monkeypatch.setenv("HASS_TOKEN", TOKEN)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unused.getsockname()[1]}"


def test_it_says_that_home_assistant_is_away_and_goes_on(url):
    result = run("chat", "home+forex", "-o", f"url={url}", typed="turn on the kitchen light\nten pounds in euros\n")
    assert "I can't reach Home Assistant" in result.stdout and "euros" in result.stdout.splitlines()[-1]
    assert TOKEN not in result.stdout + result.stderr


@pytest.mark.parametrize("given", ["ftp://127.0.0.1", "http://me:hunter2@127.0.0.1", "http://127.0.0.1:x", "http://"])
def test_a_wrong_url_is_refused_and_not_repeated(url, given):
    with pytest.raises(AssistantError, match="Give Home Assistant's url as") as refusal:
        load("home", options={"url": given})
    assert "hunter2" not in str(refusal.value)


def test_the_token_is_needed_and_is_not_taken_on_the_command_line(url, monkeypatch):
    monkeypatch.delenv("HASS_TOKEN")
    assert "Set HASS_TOKEN" in run("chat", "home", "-o", f"url={url}").stderr
    result = run("chat", "home", "-o", f"url={url}", "-o", f"token={TOKEN}")
    assert result.returncode == 2 and "'token' is a secret" in result.stderr and TOKEN not in result.stderr


@pytest.mark.parametrize(
    "line", ["token: {0}", "options: token={0}", "options: {{token: [{0}]}}", "options: {{token:{0}}}"]
)
def test_a_slip_in_the_settings_does_not_show_the_token(tmp_path, line):
    settings = tmp_path / "config" / "belief-assistant" / "settings.yaml"
    settings.parent.mkdir(parents=True)
    settings.write_text(f"domains:\n  home:\n    {line.format(TOKEN)}\n")
    result = run("chat", "home")
    assert result.returncode == 2 and "settings.yaml:3" in result.stderr and TOKEN not in result.stderr
