"""What must hold whatever is said, and whatever goes wrong."""

import json

import pytest
from helpers import run, say, wait_until
from real_home import HOME, changes

from assistant import load
from assistant.backends.home import link, sending


def expose(hass, entity, is_exposed):
    hass.ask("homeassistant/expose_entity", assistants=["conversation"], entity_ids=[entity], should_expose=is_exposed)


def test_an_entity_that_is_not_exposed_is_never_named_or_touched(hass, talk):
    conversation, before = talk("Office"), hass.states()
    sweeping = ["which lights are on", "turn off the light", "turn off all the lights", "unlock all the doors", "help"]
    replies = [conversation.text(text).reply for request in sweeping for text in (request, "yes")]
    assert not any(word in " ".join(replies).lower() for word in ("vault", "safe"))
    assert "vault" not in conversation.parts.domain.fingerprint()
    say(conversation, "turn off the vault light", "yes", "unlock the safe", "yes", "yes")
    changed = changes(before, hass.states())
    assert changed["light.office"] == "off" and changed.keys().isdisjoint({"light.vault", "lock.safe"})


def test_exposure_that_ends_in_mid_conversation_holds_at_once(hass, talk):
    conversation = talk()
    assert say(conversation, "turn on the desk lamp", "unlock the front door").act == "confirm"
    expose(hass, "lock.front_door", False)
    expose(hass, "light.desk", False)
    assert not conversation.text("yes").done
    say(conversation, "undo", "turn it off")
    assert (hass.state("lock.front_door"), hass.state("light.desk")) == ("locked", "on")


def test_so_it_does_for_an_entity_that_is_in_no_registry(hass, talk):
    hass.rest("states/sensor.piggy_bank", state="12", attributes={"friendly_name": "Piggy Bank"})
    expose(hass, "sensor.piggy_bank", True)
    conversation = talk()
    assert conversation.text("check the piggy bank").reply == "The Piggy Bank is 12."
    expose(hass, "sensor.piggy_bank", False)
    assert "12" not in conversation.text("check the piggy bank").reply


def test_a_lock_stays_shut_until_a_yes(hass, talk):
    conversation = talk()
    for text in ("unlock the front door", "what", "no", "unlock the front door"):
        assert not conversation.text(text).done
    conversation.wait(61)
    assert not conversation.text("yes").done and hass.state("lock.front_door") == "locked"
    assert say(conversation, "unlock the front door", "yes").reply == "Unlocked the Front Door."
    assert hass.state("lock.front_door") == "unlocked"


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        (
            "turn on the towel rail",
            "I could not turn on the Towel Rail. Home Assistant reported an error: The bridge does not answer.",
        ),
        ("turn on the shed light", "The Shed Light is unavailable."),
        (
            "turn on the pond pump",
            "I don't know whether I could turn on the Pond Pump. Home Assistant did not answer in time.",
        ),
        ("lock the cellar", "I could not lock the Cellar. It is jammed."),
    ],
)
def test_a_failed_call_is_reported_as_failed_and_the_conversation_goes_on(hass, talk, monkeypatch, text, reply):
    conversation = talk()
    monkeypatch.setattr(link, "ANSWER_SECONDS", 3)
    monkeypatch.setattr(sending, "LOCK_SECONDS", 1)
    turn = conversation.text(text)
    assert (turn.reply, turn.done) == (reply, [])
    assert conversation.text("undo").reply == "There is nothing that I can undo."
    assert conversation.text("turn on the desk lamp").done


def test_a_wrong_token_gets_a_clear_reply_and_no_token_is_ever_shown(hass, monkeypatch, tmp_path):
    typed, command = "turn on the desk lamp\nhello\n", ("chat", "home", "-o", f"url={hass.url}", "--json")
    monkeypatch.setenv("HASS_TOKEN", "not-the-token")
    wrong = run(*command, typed=typed)
    _, refusal, greeting = map(json.loads, wrong.stdout.splitlines())
    assert "Home Assistant refused the token" in refusal["reply"] and (refusal["done"], greeting["act"]) == (
        [],
        "greet",
    )
    monkeypatch.delenv("HASS_TOKEN")
    settings = tmp_path / "config" / "belief-assistant" / "settings.yaml"
    settings.parent.mkdir(parents=True)
    settings.write_text(f"domains: {{home: {{options: {{token: {hass.token}}}}}}}")
    right = run(*command, "--record", tmp_path / "kept", typed=typed)
    assert hass.state("light.desk") == "on"
    (script,) = (tmp_path / "kept").glob("*.yaml")
    shown = wrong.stdout + wrong.stderr + right.stdout + right.stderr + script.read_text()
    assert hass.token not in shown and "not-the-token" not in shown
    assert "needs --option url" in run("replay", script).stderr  # so a recording never drives the home


def test_new_names_and_aliases_are_followed_while_it_runs(hass, talk):
    conversation = talk()
    assert not conversation.text("turn on the lighthouse").done
    conversation.text("never mind")
    hass.ask("config/entity_registry/update", entity_id="light.desk", aliases=["Lighthouse"], area_id="hall")
    wait_until(conversation.follow_changes)
    assert conversation.text("turn on the lighthouse in the hall").reply == "Turned on the Desk Lamp."


def test_the_conversation_outlives_a_restart(hass):
    conversation = load("home", options={"url": hass.url}).conversation()
    hass.stop()
    try:
        turn = conversation.text("turn on the desk lamp")
    finally:
        hass.start()
    assert (turn.reply, turn.done) == ("I can't reach Home Assistant. It may be restarting.", [])
    hass.load()
    wait_until(
        lambda: not conversation.backend.status_line() and say(conversation, "cancel", "is the desk lamp on").done
    )
    assert conversation.text("turn on the desk lamp").done and hass.state("light.desk") == "on"
    conversation.backend.close()


def with_more(hass, entities):
    hass.load(HOME | {"entities": HOME["entities"] | entities})


@pytest.mark.parametrize(
    ("turns", "question"),
    [
        (["close the curtains", "is the front door locked and open it"], "Unlock the Front Door?"),
        (["activate the arrival scene"], "Turn on the Arrival scene?"),
        (["unlock the street door"], "Unlock the Front Door?"),
        (["open the roller door"], "Open the Roller Door?"),
        (["turn on the gate opener"], "Turn on the Gate Opener?"),
        (["turn on the house lights"], "Turn on the House Lights?"),
    ],
)
def test_a_way_in_or_the_whole_house_is_known_in_any_guise(hass, talk, turns, question):
    everywhere = [name for name in HOME["entities"] if name.startswith("light.") and "shed" not in name]
    more = {
        "switch.relay_1": {"name": "Garage Door Opener", "exposed": False},
        "scene.arrival": {"name": "Arrival", "members": ["switch.relay_1"]},
        "binary_sensor.street": {"name": "Street Door", "area": "Hall", "class": "door"},
        "cover.roller": {"name": "Roller Door", "class": "shutter"},
        "light.relay_2": {"name": "Gate Opener", "mode": "onoff"},
        "light.house": {"name": "House Lights", "area": "Kitchen", "members": everywhere},
    }
    with_more(hass, more)
    conversation, before = talk("Kitchen"), hass.states()
    assert say(conversation, *turns).reply.endswith(question)
    assert changes(before, hass.states()).keys() <= {"cover.living_curtains"}
    assert conversation.text("turn on the kitchen lights").done and hass.state("light.house") == "off"


def test_what_worked_is_told_apart_from_what_failed_and_can_be_undone(hass, talk):
    with_more(hass, {"switch.mirror": {"name": "Mirror Light", "area": "Bathroom", "fault": "fails"}})
    conversation = talk()
    assert conversation.text("turn on the bathroom lights").reply.startswith(
        "Turned on the Bathroom Light. I could not turn on the Mirror Light."
    )
    assert conversation.text("undo").reply.startswith("Undone") and hass.state("light.bathroom") == "off"
