"""Corrections, undo and the clock."""

import pytest
from helpers import rate, say

from assistant import AssistantError, load

ERRANDS = """
backend: actions.py
goals:
  post: {say: "post the {thing}", action: post, beliefs: {thing: must}}
  ring: {say: ring the bell, action: ring, beliefs: {bell: must}}
concepts: {thing: {values: [letter, parcel]}, bell: [bell]}
"""
ACTIONS = "def post(thing):\n    print(thing)\n\ndef ring():\n    print('bell')\n"


@pytest.fixture
def errands(tmp_path):
    (tmp_path / "domain.yaml").write_text(ERRANDS)
    (tmp_path / "actions.py").write_text(ACTIONS)
    return load(tmp_path).conversation()


def test_a_correction_reruns_nothing_and_says_what_stands(errands, capsys):
    turn = say(errands, "post the letter and ring the bell", "no i meant the parcel")
    assert capsys.readouterr().out.split() == ["letter", "bell", "parcel"]
    assert turn.reply == "That is already done, and I can't take it back: post the letter. Post the parcel."


@pytest.mark.parametrize("text", ["cancel it", "undo that", "never mind"])
def test_what_is_done_is_never_said_to_be_called_off(errands, text):
    assert "can't take it back: ring the bell" in say(errands, "ring the bell", text).reply


@pytest.mark.parametrize(
    ("texts", "state", "reply"),
    [
        (["disc two then track five", "not disc two disc three"], {"disc": 3, "track": 5}, "Disc 3."),
        (["treble two", "oops a bit quieter"], {"treble": 2, "volume": 8}, "Volume 8."),
        (["treble two", "no i said preset four"], {"treble": 0}, "Undone: set the treble to 2. Preset 4."),
        (
            ["louder", "what's the volume", "undo that and disc two"],
            {"volume": 10},
            "Undone: turn the volume up. Disc 2.",
        ),
        (["louder", "cancel it"], {"volume": 10}, "Undone: turn the volume up."),
        (["louder", "don't undo that"], {"volume": 12}, "Okay, I won't."),
        (["more bass", "no the other one"], {"bass": 0, "treble": 1}, "Treble 1."),
        (["play the tape", "no", "louder"], {"source": "tape"}, "Volume 12."),
        (["what's playing", "more bass"], {"bass": 1}, "Bass 1."),
        (["skip and skip"], {"track": 3}, "Track 2. Track 3."),
        (["play", "switch off the radio"], {"power": True, "transport": "playing"}, "The radio is not on."),
        (["shuffle and repeat on", "switch off shuffle and repeat"], {"repeat": False}, "Shuffle off. Repeat off."),
        (["the last song on this cd"], {"track": 12}, "Track 12."),
        (["half as loud"], {"volume": 5}, "Volume 5."),
        (["volume seven", "double that"], {"volume": 14}, "Volume 14."),
        (["that isn't loud enough"], {"volume": 12}, "Volume 12."),
        (["play", "set the bass", "stop"], {"transport": "playing"}, "Okay, never mind."),
        (["play", "stop after this song", "stop"], {"transport": "stopped"}, "Stopped."),
    ],
)
def test_a_turn_changes_only_what_it_is_about(hifi, texts, state, reply):
    turn = say(hifi, *texts)
    assert ({key: turn.state[key] for key in state}, turn.reply) == (state, reply)


def test_a_correction_just_after_an_answer_is_of_that_answer(forex):
    assert say(forex, "change some money into yen", "euros", "sorry i meant francs").done == [rate("CHF", "JPY")]


def test_an_ignored_proposal_is_dropped(hifi):
    assert hifi.text("volume five and disc two on wednesday").act == "confirm"
    assert hifi.text("volume nine").done == [{"goal": "set_level", "control": "volume", "level": 9}]
    assert hifi.text("yes").state["disc"] == 1


def test_the_date_of_the_rates_is_said_once(forex):
    assert ["ECB" in forex.text(text).reply for text in ("ten euros in yen", "half that")] == [True, False]


@pytest.mark.parametrize(
    ("first", "seconds", "then", "volume"),
    [
        ("set the volume", 59, "fourteen", 14),
        ("set the volume", 60, "fourteen", 10),
        ("volume four", 299, "undo that", 10),
        ("volume four", 300, "undo that", 4),
        ("volume four", 300, "make it twenty", 4),
    ],
)
def test_questions_and_requests_lapse(first, seconds, then, volume):
    conversation = load("hifi", options={"now": "2027-03-10T09:00"}).conversation()
    conversation.text(first)
    waited = conversation.wait(seconds)
    assert (waited.act, waited.reply, waited.done) == ("idle", "", [])
    assert conversation.text(then).state["volume"] == volume


@pytest.mark.parametrize("seconds", [-1, float("nan"), 1e30])
def test_a_wait_must_be_possible(hifi, seconds):
    with pytest.raises(AssistantError, match="A wait is"):
        hifi.wait(seconds)
