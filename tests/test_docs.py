"""The manual's commands and examples do what it says."""

import doctest
import os
import re
import subprocess
from pathlib import Path

import pytest
from helpers import COMMAND, ROOT, line

from assistant import load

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
    assert checked == 3 and (tmp_path / "hours" / "what-time-do-you-open-on-saturday.opus").exists()
    assert (
        load(tmp_path / "cafe").conversation().text("the price of two teas").reply == "Did you mean the price of tea?"
    )


def test_the_api_page():
    assert doctest.testfile(str(DOCS / "api.md"), module_relative=False) == (0, 6)


def test_the_weather_example_asks_takes_a_correction_and_follows_up_by_voice(vosk):
    conversation = load(DOCS / "weather", model=vosk).conversation()
    turns = [conversation.audio(line("weather", number)) for number in range(1, 5)]
    assert turns[0].act == "ask" and "invented" in turns[1].reply
    found = [(frame["kind"], frame["place"], frame["day"]) for turn in turns for frame in turn.done]
    assert found == [("rain", "london", "tomorrow"), ("rain", "paris", "tomorrow"), ("rain", "paris", "saturday")]
    lines = [sum(path.read_text().count("\n") for path in DOCS.glob(f"weather/*.{kind}")) for kind in ("yaml", "py")]
    assert lines[0] < 100 and lines[1] < 40


def test_the_dialogue_of_the_readme(hifi):
    said = re.findall(r"you: +(.*)\nassistant: (.*)", (ROOT / "README.md").read_text())
    assert len(said) > 2 and [(text, hifi.text(text).reply) for text, _ in said] == said


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))], ids=lambda path: path.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        headings = re.findall(r"(?m)^#+ (.*)", path.read_text()) if anchor else []
        assert not anchor or anchor in [heading.lower().replace(" ", "-") for heading in headings], anchor
