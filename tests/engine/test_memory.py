"""What is stored, with several assistants at once."""

import subprocess
from pathlib import Path

import pytest
from helpers import COMMAND, run

from assistant import load
from assistant.engine.memory import Memory


@pytest.fixture
def start(built_in):
    def begin(assistant=None):
        conversation = (assistant or built_in("clock")).conversation()
        conversation.actions.memories = {
            name: Memory("clock", part) for name, part in conversation.actions.parts.items()
        }
        return conversation

    return begin


def tell(conversation, text):
    conversation.announcement()
    turn = conversation.text(text)
    for memory in conversation.actions.memories.values():
        memory.save()
    return turn


def stored(tmp_path):
    return tmp_path / "state" / "belief-assistant" / "clock.json"


def test_a_timer_from_one_assistant_rings_once_in_another(start):
    kitchen, hall = start(), start()
    tell(kitchen, "set an egg timer for five minutes")
    assert hall.wait(301).reply == "The egg timer is done."
    assert kitchen.wait(301).act == "idle"


def test_what_one_assistant_cancels_stays_cancelled(start):
    kitchen, hall = start(), start()
    tell(kitchen, "remind me every day at noon to water the fern")
    assert "Cancelled" in tell(hall, "cancel the reminder about the fern").reply
    assert kitchen.wait(2 * 86400).act == "idle"
    assert tell(start(), "what time is it").state["alarms"] == []


def test_a_set_clock_reads_what_is_stored_and_never_changes_it(start, tmp_path):
    tell(start(), "remind me in an hour to water the fern")
    before, later = stored(tmp_path).read_bytes(), start(load("clock", options={"now": "2099-01-01T08:00"}))
    assert "fern" in later.announcement().reply
    tell(later, "set a timer for an hour")
    assert stored(tmp_path).read_bytes() == before


def test_a_timer_rings_although_its_file_was_damaged_meanwhile(start, tmp_path):
    conversation = start()
    tell(conversation, "set an egg timer for five minutes")
    stored(tmp_path).write_text("{")
    assert conversation.wait(301).reply == "The egg timer is done."
    assert stored(tmp_path).read_text() == "{"


def test_the_draft_of_a_killed_save_goes_with_the_next_save(start, tmp_path):
    draft = stored(tmp_path).parent / "tmpab12cd34" / "clock.json"
    draft.parent.mkdir(parents=True)
    draft.write_text("private")
    tell(start(), "set a timer for an hour")
    assert not draft.parent.exists()


def test_a_recording_keeps_no_unspoken_words_and_replays_in_another_zone(tmp_path, monkeypatch):
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    earlier = [
        "remind me in an hour to see the surgeon",
        "remind me in two hours to buy cheese",
        "tea timer for nine minutes",
    ]
    run("chat", "clock", typed="\n".join(earlier))
    run("chat", "clock", "--record", tmp_path / "kept", typed="what time is it\ncancel the reminder about the cheese")
    [script] = Path(tmp_path / "kept").glob("*.yaml")
    assert "surgeon" not in script.read_text() and "cancel_reminder" in script.read_text()
    with script.open("a") as file:
        file.write("  - {wait: 400, expect: {act: idle}}\n  - {wait: 200, expect: {says: tea}}\n")
    monkeypatch.setenv("TZ", "America/Lima")
    subprocess.run([COMMAND, "replay", script, "--report", tmp_path / "report.html"], check=True)
    assert "200 seconds pass" in (tmp_path / "report.html").read_text()
