"""A back end that asks its own questions, and whose names change while it runs."""

import pytest
from helpers import run, say

from assistant import AssistantError, Hypothesis, load

DOMAIN = """
backend: yard.py:Yard
goals:
  feed: {say: "feed {pet}", beliefs: {feed: must, pet: must}}
concepts: {feed: [feed], pet: {list: pets}}
lists: {pets: {gives_way: true, values: [dog]}}
ask: {pet: Which pet?}
examples: {feed: ["feed [the] {pet}"]}
"""
BACKEND = """
from assistant import Backend, Question, Refusal, WordList

class Yard(Backend):
    secret_options = {"key"}

    def __init__(self, key=""):
        self.pets, self.fed, self.key = ["rex", "fido", "tiger", "goldfish", "undo", "statue", "rexie"], [], key

    def question(self, frame):
        if frame["pet"] == "statue":
            raise Refusal("It is made of stone.")
        if frame["pet"] == "dog":
            return Question("Rex or Fido?", "pet", [frame | {"pet": "rex"}, frame | {"pet": "fido"}])
        return Question("Really feed the tiger?") if frame["pet"] == "tiger" else None

    def run(self, frame):
        self.fed.append(frame["pet"])
        return f"Fed {frame['pet']}{self.key[:1]}."

    def describe(self, frame):
        return f"give {frame['pet'].removesuffix('ie')} a meal"

    def can_undo(self, frame):
        return frame["pet"] != "goldfish"

    def state(self):
        return {"fed": [pet for pet in self.fed if pet != "goldfish"]}

    def restore(self, state):
        self.fed = state["fed"]

    def word_lists(self):
        return {"pets": WordList(values=self.pets)}

    def revision(self):
        return tuple(self.pets)
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "yard.py").write_text(BACKEND)
    (tmp_path / "yard.yaml").write_text(DOMAIN)
    return tmp_path / "yard.yaml"


@pytest.fixture(params=["", "+forex"])
def yard(path, request):
    return load(f"{path}{request.param}").conversation()


@pytest.mark.parametrize(
    ("turns", "reply", "fed"),
    [
        (["feed the dog"], "Rex or Fido?", []),
        (["feed the dog", "the second one"], "Fed fido.", ["fido"]),
        (["feed the dog", "rex"], "Fed rex.", ["rex"]),
        (["feed the dog", "tiger"], "Really feed the tiger?", []),
        (["feed rex and the tiger"], "Fed rex. Really feed the tiger?", ["rex"]),
        (["feed rex and the tiger", "yes"], "Fed tiger.", ["rex", "tiger"]),
        (["feed the tiger", "absolutely not"], "Okay, I won't. What would you like?", []),
        (["feed the tiger walrus", "yes"], "Fed tiger.", ["tiger"]),
        (["feed the tiger", "yes", "again"], "Really feed the tiger?", ["tiger"]),
        (["feed rex walrus"], "I don't know 'walrus'. Give rex a meal?", []),
        (["feed rex", "no, the statue"], "It is made of stone.", ["rex"]),
        (["feed rex", "no, the tiger", "no"], "Okay, I won't. What would you like?", ["rex"]),
        (["feed rex", "no, the tiger", "yes"], "Fed tiger.", ["tiger"]),
        (["feed rex", "undo"], "Undone: give rex a meal.", []),
        (["feed the goldfish", "undo"], "That is already done, and I can't take it back: give goldfish a meal.", []),
    ],
)
def test_what_the_back_end_asks_is_settled_before_it_runs(yard, turns, reply, fed):
    turn = say(yard, *turns)
    assert (turn.reply, turn.state["fed"]) == (reply, fed)


def test_a_yes_to_two_requests_at_once_does_not_answer_the_back_end(yard):
    assert say(yard, "feed the tiger and rex walrus", "yes").reply == "Really feed the tiger?"


def test_rivals_that_come_to_the_same_get_no_question(yard):
    assert yard.nbest([Hypothesis("feed rex"), Hypothesis("feed rexie", -0.1)]).reply == "Fed rex."
    assert yard.nbest([Hypothesis("feed rex"), Hypothesis("feed fido", -0.1)]).reply == "Rex or fido?"


def test_more_words_never_run_again_what_cannot_be_taken_back(yard):
    assert yard.text("feed rex").done and yard.retract()
    assert yard.text("feed the goldfish").done and not yard.retract()


def test_new_names_are_taken_up_once_the_open_question_is_answered(yard):
    backend = next(iter(yard.actions.parts.values()))
    assert not yard.text("feed felix").done
    say(yard, "never mind", "feed the tiger")
    backend.pets = ["felix", "tiger"]
    assert [yard.text(text).reply for text in ("yes", "feed felix")] == ["Fed tiger.", "Fed felix."]
    assert not yard.text("feed rex").done


def test_a_secret_comes_only_from_the_settings_and_is_never_recorded(path, tmp_path):
    with pytest.raises(AssistantError, match="'key' is a secret") as refusal:
        load(path, options={"key": "sesame"})
    assert "sesame" not in str(refusal.value)
    settings = tmp_path / "config" / "belief-assistant" / "settings.yaml"
    settings.parent.mkdir(parents=True)
    settings.write_text("domains: {yard: {options: {key: sesame}}}")
    assert "Fed rexs." in run("chat", path, "--record", tmp_path / "kept", typed="feed rex\n").stdout
    (script,) = (tmp_path / "kept").glob("*.yaml")
    assert "feed rex" in script.read_text() and "sesame" not in script.read_text()
