"""A spoken dialogue through Home Assistant's own pipeline, with `assistant serve` as its ears and its agent."""

import json

import numpy as np
from helpers import RATE, line, wait_until
from real_home import changes
from satellite import served
from websockets.sync.client import connect

from assistant.audio.samples import pcm
from assistant.backends.home.link import socket_address


def add_pipeline(hass, port):
    """As the manual has a user do it. Returns its id."""
    flow = hass.rest("config/config_entries/flow", handler="wyoming")["flow_id"]
    assert hass.rest(f"config/config_entries/flow/{flow}", host="127.0.0.1", port=port)["type"] == "create_entry"
    wait_until(lambda: {"stt.belief_assistant", "conversation.belief_assistant"} <= hass.states().keys())
    unused = dict.fromkeys(("tts_engine", "tts_language", "tts_voice", "wake_word_entity", "wake_word_id"))
    languages = dict.fromkeys(("language", "stt_language", "conversation_language"), "en")
    engines = {"stt_engine": "stt.belief_assistant", "conversation_engine": "conversation.belief_assistant"}
    return hass.ask("assist_pipeline/pipeline/create", name="Asks back", **engines, **languages, **unused)["id"]


def speak(hass, samples, **run):
    """What a satellite does for one turn. Returns the agent's result."""
    with connect(socket_address(hass.url), proxy=None) as socket:
        socket.recv()
        socket.send(json.dumps({"type": "auth", "access_token": hass.token}))
        stages = {"start_stage": "stt", "end_stage": "intent", "input": {"sample_rate": RATE}}
        socket.send(json.dumps({"id": 1, "type": "assist_pipeline/run", **stages, **run}))
        while True:
            message = json.loads(socket.recv(60))
            event = message.get("event", {"type": message["type"]})
            assert message.get("success", True) and event["type"] != "error", message
            if event["type"] == "run-start":
                channel = bytes([event["data"]["runner_data"]["stt_binary_handler_id"]])
                for block in np.array_split(np.pad(samples, RATE // 2), 40):
                    socket.send(channel + pcm(block))
                socket.send(channel)
            if event["type"] == "intent-end":
                return event["data"]["intent_output"]


def test_it_asks_which_light_and_the_dialogue_goes_on(hass):
    with served("home", "-o", f"url={hass.url}") as server:
        run = {"pipeline": add_pipeline(hass, server.port), "device_id": hass.satellites["Kitchen"]}
        before, results = hass.states(), []
        for turn in (1, 2, 3):
            results.append(speak(hass, line("which-light", turn), **run))
            run["conversation_id"] = results[-1]["conversation_id"]
    assert [(each["response"]["speech"]["plain"]["speech"], each["continue_conversation"]) for each in results] == [
        ("The Counter Light or the Kitchen Ceiling Light?", True),
        ("Turned on the Counter Light.", False),
        ("Set the Counter Light to 50 percent.", False),
    ]
    lights = {name: change for name, change in changes(before, hass.states()).items() if name.startswith("light.")}
    assert lights == {"light.kitchen_counter": "on"}
