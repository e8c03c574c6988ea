"""What the domain does not serve goes to Home Assistant's own agent, and our confirmations come first."""

from contextlib import closing

import pytest
from helpers import say
from real_home import changes

from assistant import AssistantError
from assistant.backends.home import House


@pytest.fixture
def conversation(hass, talk):
    for scripts, is_exposed in ((["script.feed", "script.let_in"], True), (["script.unlatch"], False)):
        exposure = {"assistants": ["conversation"], "entity_ids": scripts, "should_expose": is_exposed}
        hass.ask("homeassistant/expose_entity", **exposure)
    return talk("Kitchen", "home+clock")


def devices(before, after):
    return {name: new for name, new in changes(before, after).items() if not name.startswith(("script.", "automation"))}


@pytest.mark.parametrize("text", ["feed the fish", "run feed the fish", "party time"])
def test_a_harmless_script_or_sentence_runs_at_once(hass, conversation, text):
    hass.rest("services/light/turn_off", entity_id="light.hall")
    assert conversation.text(text).done and hass.state("light.hall") == "on"


@pytest.mark.parametrize("text", ["let the cleaner in", "activate let the cleaner in", "abracadabra"])
def test_one_that_opens_a_lock_needs_a_yes(hass, conversation, text):
    assert conversation.text(text).act == "confirm"
    conversation.text("no")
    assert hass.state("lock.front_door") == "locked"
    assert say(conversation, text, "yes").done and hass.state("lock.front_door") == "unlocked"


@pytest.mark.parametrize(
    "text",
    [
        "turn off the front door",  # which its agent takes for unlocking
        "deactivate the front door",
        "ask home assistant unlock the front door",
        "unlock the front door in five seconds",
        "don't feed the fish",
        "i forgot to feed the fish",
    ],
)
def test_nothing_gets_past_us_that_way(hass, conversation, text):
    before = hass.states()
    assert not conversation.text(text).done
    conversation.wait(10)
    assert not devices(before, hass.states())


@pytest.mark.parametrize(
    "text", ["secret handshake", "run secret handshake", "turn on the vault light", "open the safe"]
)
def test_what_is_not_exposed_is_not_touched_even_after_a_yes(hass, conversation, text):
    before = hass.states()
    say(conversation, text, "yes")
    assert changes(before, hass.states()).keys().isdisjoint({"light.vault", "lock.safe", "script.unlatch"})


def test_a_delayed_command_is_settled_when_it_is_set_and_can_be_taken_back(hass, conversation):
    reply = say(conversation, "turn on the desk lamp", "turn it off in ten minutes").reply
    assert reply == "I will turn off the Desk Lamp in 10 minutes."
    say(conversation, "turn on the counter light", "turn off the counter light in two minutes", "undo")
    conversation.wait(500)
    assert hass.state("light.desk") == "on"
    conversation.wait(101)
    assert (hass.state("light.desk"), hass.state("light.kitchen_counter")) == ("off", "on")
    assert not conversation.has_plans()


def test_the_users_own_sentences_are_listened_for(hass, conversation, tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "pond.yaml").write_text("intents: {Pond: {data: [{sentences: ['(top|fill) up the pond']}]}}")
    with closing(House(hass.url, sentences=str(tmp_path))) as house:
        assert house.word_lists()["sentences"].values.keys() >= {"fill up the pond", "party time", "Feed the Fish"}
    with pytest.raises(AssistantError, match="is no folder"):
        House(hass.url, sentences=str(tmp_path / "elsewhere"))
