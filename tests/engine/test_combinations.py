"""Several of a user's domains at once, and back ends that speak first."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from helpers import COMMAND, run, say

from assistant import AssistantError, load, say_later

DOMAIN = """
backend: {name}.py:Device
goals:
  set: {{say: "{name} [{{colour}}]", beliefs: {{thing: must, colour: must}}}}
rules: {{it: {name}}}
concepts: {{thing: [<it>], colour: {{values: [red, {colour}]}}}}
ask: {{colour: "Which colour for the {name}?"}}
examples: {{set: ["make the <it> {{colour}}"], none: ["make the {other} shiny"]}}
"""
DEVICE = """
from assistant import Backend, Refusal

class Device(Backend):
    def __init__(self, {name}_colour="none", shade="plain"):
        self.colour, self.shade = {name}_colour, shade
    def run(self, frame):
        if frame["colour"] == self.colour:
            raise Refusal("It is already.", slot="colour")
        self.colour = frame["colour"]
    def state(self):
        return {{"colour": self.colour, "{name}": self.shade}}
    def restore(self, state):
        self.colour = state["colour"]
    def memory(self):
        return {{"colour": self.colour}}
    def recall(self, memory):
        self.colour = memory["colour"]
"""
KETTLE = """
backend: kettle.py
goals: {boil: {say: boil, action: boil, beliefs: {boil: must}}}
concepts: {boil: [boil]}
"""


@pytest.fixture
def both(tmp_path):
    folder = tmp_path / "c++"
    folder.mkdir()
    for name, colour, other in (("lamp", "green", "wall"), ("wall", "blue", "lamp")):
        (folder / f"{name}.yaml").write_text(DOMAIN.format(name=name, colour=colour, other=other))
        (folder / f"{name}.py").write_text(DEVICE.format(name=name))
    return f"{folder}/lamp.yaml+{folder}/wall.yaml"


@pytest.fixture
def kettle(tmp_path):
    (tmp_path / "kettle.yaml").write_text(KETTLE)
    (tmp_path / "kettle.py").write_text("import assistant\ndef boil():\n    assistant.say_later('It boils.', 0.5)\n")
    return tmp_path / "kettle.yaml"


def test_parts_with_the_same_names_give_their_own_frames_states_and_options(both):
    conversation = load(both, options={"shade": "dark", "wall_colour": "red"}).conversation()
    assert conversation.text("make the lamp red").done == [{"goal": "set", "colour": "red"}]
    assert conversation.text("make the wall red").reply == "It is already. Which colour for the wall?"
    assert say(conversation, "blue").state == {
        "lamp.colour": "red",
        "wall.colour": "blue",
        "lamp": "dark",
        "wall": "dark",
    }
    state = say(conversation, "no i meant green").state
    assert (state["lamp.colour"], state["wall.colour"]) == ("green", "blue")
    assert "lamp" in (guide := conversation.text("help").reply) and "wall" in guide


@pytest.mark.parametrize(
    ("domain", "options", "message"),
    [
        ("clock+clock", {}, "two parts that are called 'clock'"),
        ("clock+", {}, "has an empty part"),
        ("clock+forx", {}, "Did you mean 'forex'"),
        ("clock+forex", {"music": "x"}, "has no option 'music'"),
    ],
)
def test_a_wrong_combination_is_refused(domain, options, message):
    with pytest.raises(AssistantError, match=message):
        load(domain, options=options)


def test_each_part_keeps_its_own_saved_state(both):
    run("chat", both, typed="make the wall blue\n")
    assert json.loads(run("chat", both.rpartition(".yaml+")[2], "--json").stdout)["state"]["colour"] == "blue"


def test_each_part_keeps_its_own_training(both, tmp_path):
    rows = [f"{verb} the wall {colour},set" for verb in ("paint", "daub", "coat") for colour in ("red", "blue")] * 2
    (tmp_path / "rows.csv").write_text("\n".join(["text,goal", *rows]))
    wall = both.rpartition(".yaml+")[2]
    assert "clock: the data have nothing for it" in run("train", f"clock+{wall}", tmp_path / "rows.csv").stdout
    conversation = load(both).conversation()
    assert conversation.text("daub the wall blue").done
    assert not conversation.text("daub the lamp green").done


def test_a_recorded_combination_replays(both, tmp_path):
    run("chat", f"{both}+clock", "--record", tmp_path / "kept", typed="make the wall blue\nwake me at six\n")
    assert "1 of 1" in run("replay", *(tmp_path / "kept").glob("*.yaml")).stdout


def test_a_plain_function_can_speak_later(kettle):
    conversation = load(kettle, options={"now": "2027-03-10T09:00"}).conversation()
    conversation.text("boil")
    assert [(t.act, t.reply) for t in map(conversation.wait, (0.4, 0.2, 9))] == [
        ("idle", ""),
        ("notify", "It boils."),
        ("idle", ""),
    ]
    with pytest.raises(AssistantError, match="only while an action runs"):
        say_later("Hello.", 1)


def test_chat_announces_without_a_key(kettle):
    with subprocess.Popen([COMMAND, "chat", kettle], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as chat:
        print("boil", file=chat.stdin, flush=True)
        assert [chat.stdout.readline() for _ in range(3)][2] == "assistant: It boils.\n"


def test_a_timer_outlives_the_program_and_is_announced_as_missed():
    run("chat", "clock", typed="set a plum timer for ten minutes\nwake me in three hours\n")
    saved = Path(os.environ["XDG_STATE_HOME"], "belief-assistant", "clock.json")
    content = json.loads(saved.read_text())
    for timer in content["memory"]["timers"].values():
        timer["ends"] -= 3600
    saved.write_text(json.dumps(content))
    later = run("chat", typed="what alarms do i have\n").stdout
    assert "You missed the plum timer" in later and "You have the alarm" in later
    assert "missed" not in run("chat", "clock").stdout


@pytest.mark.parametrize(
    "text", ["skip tomorrow's alarm", "skip the seven o'clock alarm", "shuffle the ten minute timer"]
)
def test_a_verb_is_not_carried_out_apart_from_its_object(built_in, text):
    conversation = built_in("hifi+clock+forex").conversation()
    assert conversation.text(text).done == conversation.text("at eight").done == []
