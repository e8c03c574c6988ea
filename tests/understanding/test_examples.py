"""What examples alone can do: exact templates, free words and likeness. The sentences are model-written."""

import hashlib

import pytest
from helpers import say, serving

from assistant import AssistantError, load
from assistant.audio.synthesizer import Synthesizer
from assistant.base.downloads import download
from assistant.replay.script_making import synthesized

NOTES = """
goals:
  note: {say: "note [{text}]"}
  buy: {say: "buy [{item}]"}
  move: {say: "move [from {source}] [to {target}]"}
  level: {say: "level [{level}]"}
concepts:
  text: {kind: words}
  item: {list: items}
  source: {list: boxes}
  target: {list: boxes}
  level: {range: [-9, 9]}
lists:
  items: {values: [butter, jam], open: true}
  boxes: {values: [red, blue]}
  steps: {range: [1, 9], times: -1}
ask: {text: What shall I note?}
cues: ["jot down {text}"]
examples:
  note: ["[(make|take) a] note that {text}"]
  buy: ["put {item} on the [shopping] list"]
  move: ["fill {target} out of {source}"]
  level: ["lower it by {steps:level} step[s]", "flatten it {level=0}"]
  none: [put jam on the toast]
"""
CHORES = """
goals:
  weather: {say: the weather}
  joke: {say: tell a joke}
  vacuum: {say: start the vacuum}
examples:
  weather: [what's the weather like, is it going to rain, how cold is it outside, do i need a coat, will it be sunny]
  joke: [tell me a joke, say something funny, make me laugh, do you know any jokes, i want to hear a pun]
  vacuum: [start the vacuum, clean the floor, vacuum the house, get the robot cleaning, hoover the carpet]
"""


@pytest.fixture
def domain(tmp_path):
    def start(text, **options):
        (tmp_path / "d.yaml").write_text(text)
        return load(tmp_path / "d.yaml", **options).conversation()

    return start


@pytest.mark.parametrize(
    ("texts", "done"),
    [
        (["fill blue out of red"], [{"goal": "move", "source": "red", "target": "blue"}]),
        (["please lower it by one step thanks"], [{"goal": "level", "level": -1}]),
        (["flatten it and lower it by 3 steps"], [{"goal": "level", "level": 0}, {"goal": "level", "level": -3}]),
        (["put peanut butter on the list"], [{"goal": "buy", "item": "peanut butter"}]),
        (["make a note that i must not flatten it"], [{"goal": "note", "text": "i must not flatten it"}]),
        (["take a note", "yes", "red and blue"], [{"goal": "note", "text": "red and blue"}]),
        (["fill blue out of red", "no from blue"], [{"goal": "move", "source": "blue", "target": "red"}]),
        (["put jam if it is cheap on the list"], []),
        (["lower it by twelve steps"], []),
        (["put butter and jam on the list"], []),
        (["put a note on the list"], []),
        (["put more time on the list"], []),
        (["take jam off the list"], []),
        (["is jam on the list"], []),
        (["lower it by three days"], []),
        (["never fill blue", "red"], []),
        (["put jam on the toast"], []),
        (["don't fill blue out of red"], []),
    ],
)
def test_a_sentence_is_understood_as_its_template_says(domain, texts, done):
    conversation, turn = domain(NOTES), None
    for text in texts:
        if text != "yes" or turn.act == "confirm":
            turn = conversation.text(text)
    assert turn.done == done


def test_a_cue_marks_free_words(domain):
    assert domain(NOTES).text("jot down buy more jam").frames[0]["text"] == "buy more jam"


def test_spoken_free_words_come_from_the_whole_vocabulary_and_are_read_back(domain, vosk, require):
    require("espeak-ng")
    conversation = domain(NOTES, model=vosk)
    assert not conversation.parts.hearing.first_pass.fixed["chocolate",]
    with Synthesizer() as synthesizer:
        turn = conversation.audio(synthesized(synthesizer, "Put chocolate on the shopping list."))
    assert (turn.reply, turn.done) == ("Buy chocolate?", [])
    assert say(conversation, "yes").done == [{"goal": "buy", "item": "chocolate"}]


@pytest.mark.parametrize(
    ("text", "act", "goals"),
    [
        ("please vacuum the floor", "inform", ["vacuum"]),
        ("got any funny jokes", "inform", ["joke"]),
        ("don't vacuum the floor", "reject", []),
        ("vacuum the floor tomorrow", "confirm", ["vacuum"]),
        ("stop the vacuum", "confirm", ["vacuum"]),
        ("get the vacuum back", "confirm", ["vacuum"]),
        ("how do i start the vacuum", "reject", []),
        ("delete the joke", "confirm", ["joke"]),
        ("i already cleaned the floor", "reject", []),
        ("clean the oven", "confirm", ["vacuum"]),
        ("the floor is clean", "confirm", ["vacuum"]),
        ("vacuum the floor then make me laugh", "confirm", ["vacuum"]),
        ("who wrote middlemarch", "reject", []),
        ("goodbye", "bye", []),
    ],
)
def test_a_goal_may_be_only_its_sentences(domain, text, act, goals):
    turn = domain(CHORES).text(text)
    assert (turn.act, [frame["goal"] for frame in turn.frames]) == (act, goals)


def test_without_the_encoder_words_serve_and_one_line_says_so(domain, monkeypatch, caplog, tmp_path):
    monkeypatch.setenv("ASSISTANT_ENCODER", str(tmp_path))
    assert domain(CHORES).text("vacuum the floor").frames == [{"goal": "vacuum"}]
    assert [record.message[:40] for record in caplog.records] == ["Goals are learned from their words alone"]


def test_a_goal_needs_beliefs_or_examples(domain):
    with pytest.raises(AssistantError, match="neither beliefs nor examples"):
        domain("goals: {idle: {say: nothing}}")


def test_a_model_is_checked_when_it_is_downloaded(tmp_path, monkeypatch):
    monkeypatch.setenv("ASSISTANT_OFFLINE", "0")
    (tmp_path / "weights").write_bytes(b"numbers")
    with serving(tmp_path) as address:
        with pytest.raises(AssistantError, match="wrong checksum"):
            download(tmp_path / "kept", f"{address}/", {"weights": "0" * 64})
        download(tmp_path / "kept", f"{address}/", {"weights": hashlib.sha256(b"numbers").hexdigest()})
    assert (
        download(tmp_path / "kept", "no address is needed now", {"weights": ""}) / "weights"
    ).read_bytes() == b"numbers"
