"""The manual's commands and examples do what it says."""

import doctest
import os
import re
import subprocess
from pathlib import Path

import pytest
from helpers import COMMAND, ROOT, line

from assistant import load
from assistant.backends.hifi.lirc_player import KeyMap
from assistant.cli.settings import Settings
from assistant.domain.yaml_file import read_yaml
from assistant.replay.script import Script

DOCS = ROOT / "docs"


def test_the_tutorial(tmp_path):
    """Shell blocks are run, and a text block is their output. Any other block goes where the words before it say."""
    environment, output, checked = os.environ | {"PATH": f"{Path(COMMAND).parent}:{os.environ['PATH']}"}, "", 0
    for words, kind, block in re.findall(r"(.*?)```(\w+)\n(.*?)```", (DOCS / "tutorial.md").read_text(), re.DOTALL):
        if kind == "sh":
            output = subprocess.check_output(["bash", "-ec", block], cwd=tmp_path, env=environment, text=True)
        elif kind == "text":
            assert block in output
            checked += 1
        elif place := re.search(r"In `([\w.]+)`(?:, under `(\w+:)`)?", words):
            path = tmp_path / "cafe" / place[1]
            text = path.read_text()
            path.write_text(re.sub(f"(?m)^{place[2]}\n", f"{place[2]}\n{block}", text) if place[2] else text + block)
        else:
            (tmp_path / re.search(r"write it in `(.*?)`", words)[1]).write_text(block)
    assert checked == 5 and (tmp_path / "hours" / "what-time-do-you-open-on-saturday.opus").exists()
    assert load(tmp_path / "cafe").conversation().text("the price of two teas").reply == "The price of tea?"


def test_the_api_page():
    assert doctest.testfile(str(DOCS / "api.md"), module_relative=False) == (0, 6)


def test_the_weather_example_asks_takes_a_correction_and_follows_up_by_voice(vosk):
    conversation = load(DOCS / "weather", model=vosk).conversation()
    turns = [conversation.audio(line("weather", number)) for number in range(1, 5)]
    assert turns[0].act == "ask" and "invented" in turns[1].reply
    found = [(frame["kind"], frame["place"], frame["day"]) for turn in turns for frame in turn.done]
    assert found == [("rain", "london", "tomorrow"), ("rain", "paris", "tomorrow"), ("rain", "paris", "saturday")]


def test_the_dialogue_of_the_readme(built_in):
    conversation = built_in("hifi+clock+forex").conversation()
    said = re.findall(r"you: +(.*)\nassistant: (.*)", (ROOT / "README.md").read_text())
    assert len(said) > 2 and [(text, conversation.text(text).reply) for text, _ in said] == said


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))], ids=lambda path: path.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text())
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        headings = re.findall(r"(?m)^#+ (.*)", path.read_text()) if anchor else []
        assert not anchor or anchor in [heading.lower().replace(" ", "-") for heading in headings], anchor


def yaml_blocks(page):
    return re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)


def test_the_examples_of_the_format_load_as_one_domain(tmp_path):
    """The page's goal is about aircraft, so it is given the concepts that it names."""
    more = "concepts:\n  plane: [plane]\n  flight_number: {range: [1, 999]}\n  cabin: {values: [first]}\n"
    (tmp_path / "domain.yaml").write_text("".join(yaml_blocks("domains.md")).replace("concepts:\n", more))
    assert load(tmp_path).conversation().text("sing a lullaby").reply == "I only know about the lights."


def test_the_examples_of_settings_a_script_and_a_key_map_load(tmp_path):
    (settings, script), (key_map,) = yaml_blocks("commands.md"), yaml_blocks("built-in-domains.md")
    for text, model in ((settings, Settings), (script, Script), (key_map, KeyMap)):
        (tmp_path / "example.yaml").write_text(text)
        assert read_yaml([tmp_path / "example.yaml"]).parse(model).model_fields_set
