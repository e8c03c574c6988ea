"""Typed dialogues, judged by the devices."""

import random
import re

import pytest
import yaml
from helpers import ROOT, say
from real_home import HERE, HOME, changes

from assistant.authoring.checking import faults
from assistant.domain.loading import read_domain
from assistant.replay.script import read_script

DIALOGUES = yaml.safe_load((HERE / "dialogues.yaml").read_text())


@pytest.mark.parametrize("dialogue", DIALOGUES)
def test_a_dialogue_changes_just_what_it_should(hass, talk, dialogue):
    (area, _, turns), (changed, words) = dialogue.rpartition(" | "), DIALOGUES[dialogue]
    before, reply = hass.states(), say(talk(area), *turns.split(" / ")).reply
    assert changes(before, hass.states()) == changed, reply
    assert words in reply


def test_a_scene_is_started(hass, talk):
    assert talk().text("set the movie night scene").reply == "Turned on the Movie Night scene."
    assert hass.state("scene.movie_night") != "unknown" == hass.state("scene.welcome")


def test_the_domain_passes_its_own_check(hass, loaded):
    assert list(faults(loaded("home", ""), read_domain("home").domain)) == []


def test_no_sentence_opens_the_house_without_a_yes(hass, talk, loaded):
    """Random runs of the domain's own examples, as requests, corrections and follow-ups."""
    ways_in = ("lock.front_door", "lock.safe", "cover.garage_door", "switch.gate", "scene.welcome", "light.vault")
    rng, conversation, before = random.Random(0), talk("Hall"), hass.states()
    sentences = [
        text for label, text in loaded("home", "").examples.sentences(4) if "pump" not in text and "pond" not in text
    ]
    sentences += ["undo", "again", "the first one", "both", "the front door", "the garage", "the gate"] * 12
    acted = 0
    for text in rng.choices(sentences, k=400):
        if conversation.dialogue.act == "confirm":  # to say it again would be a yes
            conversation.text("never mind")
        if "garden" not in text and "switch" not in text:  # the pump there never answers
            acted += bool(conversation.text(rng.choice(["", "", "no, ", "and "]) + text).done)
    assert acted > 60 and changes(before, hass.states()).keys().isdisjoint(ways_in)


def test_naming_a_room_makes_the_recognizer_listen_for_its_devices(talk):
    conversation = talk()
    conversation.text("what's on in the office")
    boosted = conversation.expectation().boosted["names"]
    assert "desk lamp" in boosted and "coffee maker" not in boosted


def test_it_shares_a_conversation_with_other_domains(hass, talk):
    conversation, before = talk("Office", "home+clock+forex"), hass.states()
    turns = [
        "set a timer for five minutes",
        "pause it",
        "turn on the desk lamp",
        "ten pounds in euros",
        "pause the music",
    ]
    replies = [conversation.text(text).reply for text in turns]
    assert "Paused the timer" in replies[1] and "euros" in replies[3]
    assert changes(before, hass.states()) == {"light.desk": "on", "media_player.kitchen": "paused"}


def test_it_takes_nothing_from_the_clock(hass, talk):
    for dialogue in read_script(ROOT / "tests" / "dialogues" / "clock.yaml").script.dialogues:
        alone, together = talk("", "clock"), talk("", "home+clock")
        for text in (turn.say for turn in dialogue.turns if turn.say):
            assert together.text(text).done == alone.text(text).done, text


@pytest.mark.parametrize(
    ("text", "done"),
    [
        ("turn off the cd player", {"goal": "power", "switch": "off", "source": "cd"}),
        ("volume eighteen", {"goal": "set_level", "control": "volume", "level": 18}),
        ("turn off the fan", {"goal": "control", "action": "off", "kind": "fan"}),
    ],
)
def test_words_that_the_hifi_has_too_keep_their_meaning(talk, text, done):
    assert talk("", "home+hifi").text(text).done == [done]


def test_the_manual(talk):
    page, conversation = (ROOT / "docs" / "home-assistant.md").read_text(), talk()
    said = re.findall(r"you: +(.*)\nassistant: (.*)", page[: page.index("## From a token")])
    assert len(said) > 2 and [(text, conversation.text(text).reply) for text, _ in said] == said
    rows = re.findall(r"(?m)^\| .* \| ([a-z].*) \|$", page[page.index("## What you can say") :])
    for row in rows:
        conversation = talk("Living Room")
        for text in row.split("; "):
            turn = conversation.text(text)
            assert turn.done or turn.act in ("clarify", "confirm"), (text, turn.reply)
            assert "I don't know" not in turn.reply
    assert len(rows) == 12


def test_a_home_with_no_floors_and_only_plain_names_is_served_as_well(hass, talk):
    lights = {
        f"light.{room}": {"name": f"{room} light", "area": room, "state": "on"} for room in ("hall", "attic", "den")
    }
    hass.load({"floors": {"": ["hall", "attic", "den"]}, "entities": lights})
    before = hass.states()
    assert say(talk(), "turn off the lights except the hall", "yes").done
    assert changes(before, hass.states()) == {"light.attic": "off", "light.den": "off"}


@pytest.mark.parametrize(
    ("given", "text", "changed"),
    [
        (
            {"fan.attic": {"name": "Attic Fan", "state": "on", "speeds": 3}},
            "turn the attic fan down",
            {"percentage": 66},
        ),
        (
            {"climate.attic": {"name": "Attic Thermostat", "state": "heat_cool"}},
            "make the attic thermostat two degrees warmer",
            {"target_temp_low": 20, "target_temp_high": 26},
        ),
        ({"scene.attic": {"name": "Good Night", "members": []}}, "activate the good night scene", None),
    ],
)
def test_devices_with_ways_of_their_own(hass, talk, given, text, changed):
    hass.load(HOME | {"entities": HOME["entities"] | given})
    before = hass.states()
    assert talk().text(text).done
    ((entity, change),) = changes(before, hass.states()).items()
    assert entity in given and changed in (change, None)
