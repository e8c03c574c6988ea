"""Home Assistant's layouts are imported, and agree with hassil."""

import hassil
import pytest
import yaml
from helpers import run

from assistant import load
from assistant.authoring.creating import create_domain

NAMES = [{"in": "porch", "context": {"domain": "light"}}, {"in": "gate", "context": {"domain": "lock"}}]
FILE = {
    "language": "en",
    "skip_words": ["kindly"],
    "expansion_rules": {"thing": "[the] {name}", "go": "(turn|switch)"},
    "lists": {
        "name": {"values": [value | {"out": value["in"]} for value in NAMES]},
        "label": {"wildcard": True},
        "down": {"range": {"from": 1, "to": 50, "multiplier": -1}},
    },
    "intents": {
        "On": {"data": [{"sentences": ["<go> on <thing>"], "requires_context": {"domain": "light"}}]},
        "Lock": {"data": [{"sentences": ["[un]bolt <thing>"], "excludes_context": {"domain": "light"}}]},
        "Timer": {"data": [{"sentences": ["{1..9:minutes}( |-)minute[s] timer [called {label:name}]"]}]},
        "Volume": {
            "data": [
                {"sentences": ["down {down:step}"]},
                {"sentences": ["louder"], "slots": {"step": "up"}},
                {"sentences": ["up {n:step}"], "lists": {"n": {"range": {"from": 1, "to": 5}}}},
            ]
        },
    },
}
TEXTS = ["switch on the porch", "kindly unbolt gate", "5-minute timer called soft eggs", "down 20", "louder", "up 3"]


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hassil")
    (folder / "custom_sentences" / "en").mkdir(parents=True)
    (folder / "custom_sentences" / "en" / "all.yaml").write_text(yaml.safe_dump(FILE))
    assert create_domain(folder / "mine", str(folder / "custom_sentences")) == []
    return load(folder / "mine")


@pytest.mark.parametrize("text", TEXTS)
def test_what_hassil_recognizes_is_done(imported, text):
    theirs = hassil.recognize(text, hassil.Intents.from_dict(FILE))
    frame = {"goal": theirs.intent.name} | {name: entity.value for name, entity in theirs.entities.items()}
    assert imported.conversation().text(text).done == [frame]


@pytest.mark.parametrize("text", ["turn on the gate", "bolt the porch", "up 9"])
def test_what_it_refuses_is_not(imported, text):
    assert hassil.recognize(text, hassil.Intents.from_dict(FILE)) is None
    assert imported.conversation().text(text).done == []


def test_the_repositorys_layout_is_merged_with_a_file_of_names(tmp_path):
    blocks = [
        {"sentences": ["<go> on [the] {name}"], "name_domains": "default"},
        {"sentences": ["all lamps on"], "inferred_domain": "light"},
        {"sentences": ["lit"], "speech_to_phrase": True},
    ]
    files = {
        "repo/intents.yaml": {"On": {"slot_combinations": {"one": {"name_domain_groups": {"default": ["light"]}}}}},
        "repo/sentences/en/On/one.yaml": {"language": "en", "data": blocks},
        "repo/sentences/de/On/one.yaml": {"language": "de", "data": blocks},
        "repo/rules/en/verbs.yaml": {"expansion_rules": {"go": "(turn|switch)"}},
        "names.yaml": {"lists": {"name": {"values": NAMES}}},
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(yaml.safe_dump(content))
    create_domain(tmp_path / "mine", str(tmp_path / "repo"), str(tmp_path / "names.yaml"))
    done = [load(tmp_path / "mine").conversation().text(text).done for text in ("turn on porch", "all lamps on", "lit")]
    assert done == [[{"goal": "On", "name": "porch"}], [{"goal": "On", "domain": "light"}], []]


def test_a_step_that_cannot_be_kept_is_reported(tmp_path):
    file = {"language": "en", "intents": {"Dim": {"data": [{"sentences": ["dim to {level}"]}]}}}
    file["lists"] = {"level": {"range": {"from": 0, "to": 100, "step": 10}}}
    (tmp_path / "dim.yaml").write_text(yaml.safe_dump(file))
    result = run("new", tmp_path / "mine", "--from", tmp_path / "dim.yaml")
    assert "its step of 10" in result.stdout + result.stderr
