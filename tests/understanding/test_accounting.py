"""No word is dropped. The sentences are model-written."""

import random

import pytest
from helpers import say

from assistant import Hypothesis, load
from assistant.domain.loading import built_in_domains
from assistant.language.words import tokenize

HOUSE = """
goals:
  open: {say: "open the [{gate}] gate", beliefs: {open: must, gate: must}, final: true}
  buy: {say: "add [{item}] to the list", beliefs: {add: must, item: must}}
  lamp: {say: "turn the lamp {switch} [in the {room}]", beliefs: {lamp: must, switch: must, room: must}}
  fan: {say: "turn the fan {switch} [in the {room}]", beliefs: {fan: must, switch: must, room: must}}
ask: {gate: "Which gate?", item: "Add what?", room: "Which room?"}
concepts:
  open: [open]
  gate: {values: [side, main]}
  add: [add]
  item: {values: [sugar, cream, tea]}
  lamp: [lamp]
  fan: [fan]
  switch: {values: [on, off]}
  room: {values: [study, attic]}
examples:
  open: ["open the {gate} gate"]
  buy: ["add {item} [to the list]"]
  lamp: ["turn {switch} the lamp in the {room}"]
  fan: ["turn {switch} the fan in the {room}"]
"""


@pytest.fixture
def house(tmp_path):
    (tmp_path / "house.yaml").write_text(HOUSE)
    return load(tmp_path / "house.yaml").conversation()


@pytest.mark.parametrize("name", sorted({*built_in_domains()} - {"home"}))  # script/test-home has that
def test_an_unknown_word_or_a_negation_never_leaves_the_action_the_same(built_in, name):
    assistant, rng, tried = built_in(name), random.Random(0), 0
    for label, text in assistant.examples.sentences(2):
        done = assistant.conversation().text(text).done if label != "none" else []
        if not done:
            continue
        for word in ("walrus", "not", "never", "unless"):
            words = list(tokenize(text))  # inside a name, a negation would make two: "canadian, not dollars"
            places = [len(words), *(span.start for span in assistant.tagger.sentence(tuple(words)).spans)]
            words.insert(rng.randint(0, len(words)) if word == "walrus" else rng.choice(places), word)
            assert assistant.conversation().text(" ".join(words)).done != done, " ".join(words)
            tried += 1
    assert tried > 20


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("add ice cream", "I don't know 'ice cream'. Add cream to the list?"),
        ("add tea and miso", "I don't know 'miso'. Add tea to the list?"),
        ("add miso", "I don't know 'miso'."),
        ("add sugar after supper", "I can't do 'after supper'. Add sugar to the list now?"),
        ("turn off the study", "Turn the lamp off in the study or turn the fan off in the study?"),
        ("cream", "Add cream to the list?"),
        ("add tea actually don't", "Okay, I won't."),
        ("don't add tea or sugar", "Okay, I won't."),
    ],
)
def test_what_cannot_be_served_is_named(house, text, reply):
    turn = house.text(text)
    assert (turn.reply, turn.done) == (reply, [])


@pytest.mark.parametrize(
    "text",
    [
        "{} since we've nearly finished it",
        "the cupboard is bare so {}",
        "i'm baking later so could you {}",
        "it's really urgent {}",
        "{} thanks a million",
        "would you be a dear and {}",
    ],
)
def test_a_remark_beside_a_request_is_passed_over(house, text):
    assert house.text(text.format("add sugar")).done == [{"goal": "buy", "item": "sugar"}]


@pytest.mark.parametrize(
    "text",
    ["{} if we run low", "gran says {}", "should we {}", "{} i'm only joking", "on friday could you {}", "{} no cream"],
)
def test_a_remark_that_may_govern_a_request_is_not(house, text):
    assert house.text(text.format("add sugar")).done != [{"goal": "buy", "item": "sugar"}]


def test_a_request_that_was_declined_does_not_come_back(house):
    assert say(house, "turn on the lamp in the attic at dusk", "no", "lamp").done == []


def test_a_goal_is_not_guessed_beside_an_unknown_verb(house):
    assert house.text("shut the side gate").reply == "I don't know 'shut'."


def test_a_condition_is_not_forgotten_over_a_question(house):
    turn = say(house, "turn on the lamp after dark", "the attic")
    assert (turn.act, turn.done) == ("confirm", [])


@pytest.mark.parametrize("answer", ["yes", "okay go ahead", "yes the side one", "open it", "certainly thanks"])
def test_an_answer_that_wholly_agrees_is_a_yes(house, answer):
    assert say(house, "open the side gate", answer).done == [{"goal": "open", "gate": "side"}]


@pytest.mark.parametrize(
    "answer",
    [
        "definitely not",
        "yes wait",
        "yes when he knocks",
        "is that right",
        "yeah no",
        "yes the main one",
        "okay shut it",
    ],
)
def test_any_other_is_not(house, answer):
    assert say(house, "open the side gate", answer).done == []


def test_a_small_word_passes_if_a_close_hypothesis_lacks_it(built_in):
    def act(text, behind):
        return built_in("hifi").conversation().nbest([Hypothesis(text), Hypothesis("volume five", -behind)]).act

    assert (act("volume five are", 2), act("volume five are", 9), act("volume five later", 2)) == (
        "inform",
        "confirm",
        "confirm",
    )
