"""`assistant train`."""

import json
import random
from itertools import permutations

import pytest
import yaml
from helpers import run

from assistant import AssistantError, Hypothesis, load
from assistant.domain.loading import read_domain
from assistant.engine.trained import read_trained

TRIPS = """goals:
  ticket: {say: "a ticket [from {origin}] [to {destination}]", beliefs: {origin: must, destination: must}}
  delay: {say: "delays [from {origin}] [to {destination}]", beliefs: {origin: must, destination: must}}
concepts: {origin: {list: towns}, destination: {list: towns}}
lists: {towns: {values: [york, leeds, bath, bristol]}}
cues: ["from {origin}", "to {destination}"]
"""
PAIRS = [("york", "leeds"), ("leeds", "york"), ("bath", "bristol"), ("bristol", "bath")]


@pytest.fixture
def domain(tmp_path):
    (tmp_path / "domain.yaml").write_text(TRIPS)
    return tmp_path


def sentences():
    rng, words = random.Random(0), {"ticket": ["buy seats", "book seats"], "delay": ["running late", "trains late"]}
    for goal in rng.choices(list(words), k=120):
        yield "{} from {} to {}".format(rng.choice(words[goal]), *rng.choice(PAIRS)), goal
    yield from [("nice weather", "none")] * 10


@pytest.mark.parametrize("name", ["data.csv", "data.jsonl"])
def test_sentences_teach_keywords_and_word_weights(domain, name):
    rows = [
        f"{text};{goal}" if name.endswith("csv") else json.dumps({"text": text, "goal": goal})
        for text, goal in sentences()
    ]
    (domain / name).write_text("\n".join(["Text;Goal"] * name.endswith("csv") + rows))
    assert load(domain).conversation().text("running late from bath to york").frames[0]["goal"] != "delay"
    report = run("train", domain, domain / name).stdout
    assert "100.0% cross-validated" in report and "origin -> destination" in report
    conversation = load(domain).conversation()
    assert conversation.text("running late from bath to york").done == [
        {"goal": "delay", "origin": "bath", "destination": "york"}
    ]
    assert conversation.text("book seats from leeds please").frames[0]["goal"] == "ticket"
    conversation = load(domain).conversation()
    conversation.text("book seats from bath")
    assert list(conversation.expectation().boosted["towns"]) == ["bristol"]
    (domain / "calls.yaml").write_text("domain: .\ndialogues: [{name: one, turns: [{say: from york to bath}]}]")
    assert run("train", domain, domain / "calls.yaml").returncode == 0
    assert load(domain).conversation().text("trains late from york to bath").done[0]["goal"] == "delay"
    (domain / "domain.yaml").write_text(TRIPS.replace("origin: must", "origin: may"))
    with pytest.raises(AssistantError, match="Run 'assistant train' again"):
        load(domain)


def test_dialogues_teach_what_follows_a_question(tmp_path):
    """These users answer the question for the level with a track, whatever the recognizer prefers."""
    run("new", domain := tmp_path / "hifi", "--from", "hifi")
    nbest = [{"text": "five", "score": 0}, {"text": "track five", "score": -0.5}]
    turns = [{"say": "set the volume"}, {"say": "track five", "nbest": nbest}]
    (tmp_path / "calls.yaml").write_text(
        yaml.safe_dump({"domain": "hifi", "dialogues": [{"name": f"{n}", "turns": turns} for n in range(40)]})
    )

    def best_goal():
        conversation = load(domain).conversation()
        conversation.text("set the volume")
        return conversation.nbest([Hypothesis(**entry) for entry in nbest]).frames[0]["goal"]

    assert best_goal() == "set_level"
    assert "joint accuracy" in run("train", domain, tmp_path / "calls.yaml", "--folds", 2).stdout
    assert best_goal() == "select_track"
    statistics = read_trained(read_domain(domain)).statistics
    assert (
        statistics.trigrams["request-control", "ask-level", "request-track"] == 40
        and sum(statistics.patterns.values()) == 80
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("text,goal\nhello,tiket", ":2: 'tiket' is not a goal. Did you mean 'ticket'?"),
        ("text,goal\nhello,none", "at least 10"),
    ],
)
def test_bad_data_are_named_and_nothing_is_written(domain, content, cause):
    (domain / "data.csv").write_text(content)
    assert cause in run("train", domain, domain / "data.csv").stderr
    assert not (domain / "trained.json").exists()


def test_turns_that_cannot_be_learned_from_are_counted(domain):
    turns = [{"say": "from york to bath"}, {"say": "hello", "expect": {"act": "bye"}}, {"say": "from bath to york"}]
    (domain / "calls.yaml").write_text(json.dumps({"domain": ".", "dialogues": [{"name": "one", "turns": turns}]}))
    assert "calls.yaml: left out 2 of 3 turns" in run("train", domain, domain / "calls.yaml").stderr


def test_a_result_that_is_worse_than_the_stated_beliefs_is_not_stored(domain):
    """The examples are right. Each sentence's towns stand only in one of the other goal, so they mislead."""
    stated = yaml.safe_load((domain / "domain.yaml").read_text())
    words = {"ticket": "buy book seat fare pass return", "delay": "late slow held stuck behind cancelled"}
    towns = list(permutations(["york", "leeds", "bath"], 2))
    texts = {
        g: [f"{word} from {a} to {b}" for word, (a, b) in zip(words[g].split(), towns, strict=True)] for g in words
    }
    (domain / "domain.yaml").write_text(yaml.safe_dump(stated | {"examples": {g: 3 * own for g, own in texts.items()}}))
    (domain / "few.csv").write_text("text,goal\n" + "".join(f"{t},{goal}\n" for goal in texts for t in texts[goal]))
    result = run("train", domain, domain / "few.csv")
    assert "nothing is stored" in result.stderr and not (domain / "trained.json").exists()


PIZZA = """
goals:
  order: {say: "a pizza [{size}]", beliefs: {pizza: must, size: may}}
  hours: {say: the hours, beliefs: {open: must}}
concepts: {pizza: [pizza], open: [open], size: {values: [small, large]}}
ask: {size: Which size?}
"""


@pytest.fixture
def pizza(tmp_path):
    (tmp_path / "domain.yaml").write_text(PIZZA)
    rows = "a small pizza,order\none large pizza,order\nare you open,hours\nwhen do you close,hours\nnice day,none\n"
    (tmp_path / "data.csv").write_text("text,goal\n" + rows * 12)
    return tmp_path


def test_each_learned_network_changes_the_replies(pizza):
    def replies():
        return [load(pizza).conversation().text(text).reply for text in ("a pizza", "when do you close")]

    untrained = replies()
    run("train", pizza, pizza / "data.csv")
    assert (untrained, replies()) == (
        ["A pizza.", "Sorry, I can't help with that."],
        ["A pizza. Which size?", "The hours."],
    )


def test_two_optional_slots_do_not_make_a_required_one(tmp_path):
    goals = "".join(f"  {name}: {{say: {name}, beliefs: {{{name}: must, heat: often}}}}\n" for name in ("wash", "dry"))
    (tmp_path / "d.yaml").write_text(f"goals:\n{goals}concepts: {{wash: [wash], dry: [dry], heat: {{values: [hot]}}}}")
    assert load(tmp_path / "d.yaml").conversation().text("wash dry").done == [{"goal": "wash"}, {"goal": "dry"}]
