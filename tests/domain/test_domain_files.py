"""The files that authors write, and `assistant new` and `check`."""

import json
import re

import pytest
from helpers import ROOT, run, say
from hypothesis import given
from hypothesis import strategies as st

from assistant import AssistantError, load
from assistant.authoring.checking import faults
from assistant.authoring.creating import create_domain
from assistant.domain.loading import built_in_domains, read_domain

LAMP = """goals:
  light:
    say: light [{switch}] [in the {room}]
    beliefs: {lamp: must, switch: must, room: may}
concepts:
  lamp: [lamp, light]
  switch: {values: [on, off]}
  room: {values: [hall, café]}
ask: {switch: On or off?, room: Which room?}
"""
WITH_ACTION = LAMP.replace("concepts:", "    action: light\nbackend: actions.py\nconcepts:")
RHINO = """context:
  expressions:
    changeColor: ["@please [make, turn] (the) $room:room [light, lights] $color:color"]
    setLevel: ["dim (the) $room:room to $pv.TwoDigitInteger:level"]
    spell: ["spell $pv.Alphabetic:letter"]
  slots: {room: [hall, living room], color: [red, "warm white "]}
  macros: {please: ["(please)"]}
"""
HASSIL = """language: en
intents:
  HassTurnOn:
    data: [{sentences: ["<turn> on [the] {name}", "<turn> [the] {name} on"], slots: {domain: light}}]
  HassTurnOff:
    data: [{sentences: ["<turn> off [the] {name}"], requires_context: {area: kitchen}}]
  HassLightSet:
    data: [{sentences: ["set [the] {name} brightness to {percent:brightness} [percent]"]}]
  HassBroadcast:
    data: [{sentences: ["announce {message}"]}]
lists:
  name: {values: [fan, {in: (desk|table) lamp, out: light.desk}]}
  percent: {range: {from: 0, to: 100}}
  message: {wildcard: true}
expansion_rules: {turn: (turn|switch)}
"""
TIMER = """intents:
  Timer:
    data:
      - sentences:
          - set a timer for {n:minutes} minutes
          - set a timer for {n:hours} hours [and {n:minutes} minutes]
lists: {n: {range: {from: 1, to: 60}}}
"""


@pytest.fixture
def written(tmp_path):
    def write(content):
        (tmp_path / "lamp.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "lamp.yaml"

    return write


def test_one_degree_of_belief_changes_the_question(written):
    assert load(written(LAMP)).conversation().text("lamp on").done == [{"goal": "light", "switch": "on"}]
    stricter = load(written(LAMP.replace("room: may", "room: must"))).conversation()
    assert stricter.text("lamp on").reply.endswith("Which room?")
    looser = load(written(LAMP.replace("switch: must, room: may", "switch: may, room: must"))).conversation()
    assert (looser.text("the lamp").reply, stricter.text("cancel").act) == ("Light. Which room?", "inform")
    assert stricter.text("the lamp").reply == "Light. On or off?"


@pytest.mark.parametrize(
    "content",
    [LAMP.replace("\n", "\r\n").encode("utf-8-sig"), LAMP.encode("utf-16"), f"---\n{LAMP}...\n".replace("\n", "  \n")],
)
def test_a_file_reads_the_same_however_it_is_saved(written, content):
    assert read_domain(written(content)).domain == read_domain(written(LAMP)).domain


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("beliefs", "beleifs", ":4: goals.light.beleifs: is not a known key here. Did you mean 'beliefs'?"),
        (
            "    say:",
            "    zzz: 1\n    say:",
            "Use one of: say, beliefs, action, final, removes, fixed, named_by, carry, refresh, fresh, fallback, ask.",
        ),
        ("room: may", "rom: may", ":4: goals.light.beliefs.rom: 'rom' is not a concept. Did you mean 'room'?"),
        ("room: may", "room: maybe", ":4: goals.light.beliefs.room: Input should be 'must'"),
        ("[lamp, light]", "[(lamp, light]", ":6: concepts.lamp.0: has a '(' that is never closed"),
        ("  lamp: [", "\tlamp: [", ":6: not valid YAML"),
        ("ask:", "goals:", ":9: 'goals' is already given at"),
        ("room: may", "room: {room: may, otherwise: may}", "is a circle"),
        ("[lamp, light]", "[" * 40 + "]" * 40, "nested deeper than the limit"),
        ("[lamp, light]", "(a|b) " * 30, "more than the limit of 20,000 phrases"),
        ("ask:", "backend: gone.py\nask:", ":9: backend: gone.py cannot be loaded"),
    ],
)
def test_a_mistake_is_shown_with_its_line_and_a_remedy(written, old, new, message):
    with pytest.raises(AssistantError, match=re.escape(message)):
        load(written(LAMP.replace(old, new)))


def test_aliases_that_multiply_and_huge_files_are_refused(written):
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
    for content, limit in ((bomb, "500,000 entries"), ("#" * 6_000_000, "5 MB")):
        with pytest.raises(AssistantError, match=limit):
            load(written(content))


@given(
    st.integers(0, len(LAMP)),
    st.integers(0, 12),
    st.sampled_from([*"[]{}:,\n\"'&*!|>-#%@ ", "", "1", "true", "{x}", "\0"]),
)
def test_any_damage_gives_a_working_domain_or_an_error(tmp_path_factory, start, length, inserted):
    (path := tmp_path_factory.getbasetemp() / "damaged.yaml").write_text(
        LAMP[:start] + inserted + LAMP[start + length :]
    )
    try:
        assert say(load(path).conversation(), "lamp", "help", "on in the hall").reply
    except AssistantError as error:
        assert "damaged.yaml" in str(error)


@pytest.mark.parametrize("name", sorted({*built_in_domains()} - {"home"}))  # script/test-home has that
def test_the_built_in_domains_pass_their_own_check(built_in, name):
    assert list(faults(built_in(name), read_domain(name).domain)) == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("hall,", "xqzzy,", ":8: concepts.room.values: Vosk cannot say 'xqzzy'"),
        ("[lamp, light]", "[xqzzy]", ":6: concepts.lamp: Vosk does not know 'xqzzy'"),
        ("[lamp, light]", "lamp, light", ":6: concepts.lamp: is one long phrase"),
        ("switch: On or off?, ", "", ":4: goals.light.beliefs.switch: can be asked for, and has no prompt"),
        (
            "concepts:",
            "  twin: {say: x, beliefs: {lamp: must, switch: must, room: often}}\nconcepts:",
            "cannot be told apart",
        ),
        (
            "concepts:",
            "  rare: {say: x, beliefs: {lamp: must, switch: must, room: often}}\nconcepts:",
            "cannot be reached",
        ),
    ],
)
def test_check_finds_faults(written, vosk, old, new, message):
    files = read_domain(path := written(LAMP.replace(old, new)))
    assert message in "\n".join(map(files.document.describe, faults(load(path, model=vosk), files.domain)))


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def light(switch, rom=None): ...", "unexpected keyword argument 'room'"),
        ("def light(switch, room): ...", "missing a required argument: 'room'"),
        ("async def light(switch, room=None): ...", "is async"),
        ("\nimport absent", "actions.py:2: ModuleNotFoundError"),
    ],
)
def test_an_action_that_cannot_be_called_is_found_at_once(written, tmp_path, code, message):
    (tmp_path / "actions.py").write_text(code)
    with pytest.raises(AssistantError, match=message):
        load(written(WITH_ACTION))


def test_an_action_that_raises_is_not_done_and_the_talk_goes_on(written, tmp_path, caplog):
    (tmp_path / "actions.py").write_text("def light(switch, room=None):\n    return room.title()")
    conversation = load(written(WITH_ACTION)).conversation()
    turn = conversation.text("lamp on")
    assert (turn.reply, turn.done) == ("Sorry, that failed.", []) and "actions.py:2: AttributeError" in caplog.text
    assert conversation.text("lamp on in the hall").reply == "Hall"


def test_actions_can_import_a_file_beside_them(written, tmp_path):
    (tmp_path / "lamp_wiring.py").write_text("REPLY = 'Click.'")
    (tmp_path / "actions.py").write_text("from lamp_wiring import REPLY\ndef light(switch, room=None): return REPLY")
    assert load(written(WITH_ACTION)).conversation().text("lamp on").reply == "Click."


def test_check_finds_a_goal_whose_action_was_forgotten(written, tmp_path):
    (tmp_path / "actions.py").write_text("def light(switch, room=None): ...")
    assert "goals.light: does nothing" in run("check", written(LAMP + "backend: actions.py")).stdout


@pytest.mark.parametrize("name", ["examples.yml", "examples.yaml.txt"])
def test_a_misnamed_file_is_not_passed_over(tmp_path, name):
    create_domain(tmp_path / "cafe")
    (tmp_path / "cafe" / "examples.yaml").rename(tmp_path / "cafe" / name)
    with pytest.raises(AssistantError, match=r"Rename it to examples\.yaml"):
        load(tmp_path / "cafe")


def test_a_key_whose_lines_are_commented_out_counts_as_absent(written):
    assert load(written(LAMP + "cues:\n  # - in {room}\nthresholds:\n")).conversation().text("lamp on").done


def test_a_goal_takes_the_forms_of_sentence_that_its_examples_have(written):
    def acts(example):
        lamp = load(written(LAMP + f"examples: {{light: ['{example}']}}"))
        return [bool(lamp.conversation().text(text).done) for text in ("lamp on", "is the lamp on")]

    assert (acts("turn the lamp {switch}"), acts("[is] the lamp {switch}")) == ([True, False], [True, True])


def test_all_of_them_is_not_the_one_that_was_last_named(written):
    lamp = load(written(LAMP.replace("lamp: must, switch: must, room: may", "lamp: may, switch: must, room: must")))
    assert say(lamp.conversation(), "hall lamp on", "lamp off").done[0]["room"] == "hall"
    for text in ("every lamp off", "every lamp off except the hall"):
        assert not say(lamp.conversation(), "hall lamp on", text).done


def test_check_exits_with_1_on_a_fault(written):
    assert [run("check", written(text)).returncode for text in (LAMP, LAMP.replace("room: may", "rom: may"))] == [0, 1]


def test_a_rhino_context_is_imported(written, tmp_path):
    result = run("new", tmp_path / "lights", "--from", written(RHINO))
    assert "pv.Alphabetic is no list or range" in result.stderr
    conversation = load(tmp_path / "lights").conversation()
    frame = {"goal": "changeColor", "room": "living room", "color": "warm white"}
    assert conversation.text("please make the living room lights warm white").done == [frame]
    assert conversation.text("dim the hall to forty").done == [{"goal": "setLevel", "room": "hall", "level": 40}]


def test_a_hassil_file_is_imported(written, tmp_path):
    assert create_domain(tmp_path / "home", str(written(HASSIL))) == []
    home = load(tmp_path / "home")
    assert [
        home.conversation().text(text).done
        for text in ("switch the table lamp on", "turn off the fan", "set fan brightness to 40 percent")
    ] == [
        [{"goal": "HassTurnOn", "domain": "light", "name": "light.desk"}],
        [{"goal": "HassTurnOff", "name": "fan"}],
        [{"goal": "HassLightSet", "name": "fan", "brightness": 40}],
    ]


def test_imported_numbers_keep_their_slots_and_an_intent_needs_one(written, tmp_path):
    create_domain(tmp_path / "timer", str(written(TIMER)))
    timer = load(tmp_path / "timer")
    assert [
        timer.conversation().text(f"set a timer {text}").done
        for text in ("for 5 minutes", "for 5 hours", "for 2 hours and 10 minutes", "please")
    ] == [
        [{"goal": "Timer", "minutes": 5}],
        [{"goal": "Timer", "hours": 5}],
        [{"goal": "Timer", "hours": 2, "minutes": 10}],
        [],
    ]


def test_an_import_keeps_named_numbers_and_never_acts_without_a_value(written, tmp_path):
    source = """intents:
  Set:
    data:
      - sentences: ["set {room} brightness to ({n:level}|{named:level})", "make {room} {colour}"]
      - {sentences: ["dim {room} halfway"], slots: {level: 50}}
lists:
  room: {values: [hall, porch]}
  colour: {values: [red, blue]}
  n: {range: {from: 0, to: 100}}
  named: {values: [{in: (max|maximum), out: 100}]}
"""
    assert create_domain(tmp_path / "home", str(written(source))) == []
    home, hall = load(tmp_path / "home"), {"goal": "Set", "room": "hall"}
    texts = "set hall brightness to maximum", "dim hall halfway", "make hall red", "set hall brightness"
    expected = [[hall | {"level": 100}], [hall | {"level": 50}], [hall | {"colour": "red"}], []]
    assert [home.conversation().text(text).done for text in texts] == expected


@pytest.mark.parametrize(
    ("text", "act"),
    [("for 5 minutes", "inform"), ("for 2 hours", "confirm"), ("for 30 seconds", "confirm"), ("by 5", "confirm")],
)
def test_a_number_with_a_foreign_unit_is_confirmed(written, text, act):
    timer = """goals: {timer: {say: a timer, beliefs: {timer: must, minutes: must}}}
concepts: {timer: [timer], minutes: {range: [1, 60], phrases: [minutes]}}
examples: {timer: ["set the timer for {minutes} minutes"]}
"""
    assert load(written(timer)).conversation().text(f"set the timer {text}").act == act


def test_a_back_end_may_change_its_state_in_place(written, tmp_path):
    (tmp_path / "lamps.py").write_text("""from assistant import Backend
class Lamps(Backend):
    def __init__(self): self.lit = {"rooms": []}
    def run(self, frame): self.lit["rooms"].append(frame["room"])
    def state(self): return self.lit
    def restore(self, state): self.lit = state
    def recall(self, memory): self.lit = memory or self.lit
    memory = state
""")
    domain = written(LAMP + "backend: lamps.py:Lamps\n")
    run("chat", domain, typed="hall lamp on\ncafé lamp on\nundo\n")
    assert json.loads(run("chat", domain, "--json").stdout)["state"] == {"rooms": ["hall"]}


def test_new_never_overwrites(written):
    with pytest.raises(AssistantError, match="already exists"):
        create_domain(written(LAMP).parent)


def test_the_engine_names_no_domain():
    folders = ("belief", "dialog", "domain", "language", "speech", "audio", "live", "training")
    source = "".join(path.read_text() for folder in folders for path in (ROOT / "assistant" / folder).glob("*.py"))
    assert not re.findall(r"(?i)\b(currency|dollars?|euros?|forex|hi-?fi|treble|disc|coffee|album|airline)\b", source)


def test_an_action_that_cannot_be_taken_back_always_waits_for_a_yes(tmp_path):
    create_domain(tmp_path / "cafe")
    conversation = load(tmp_path / "cafe").conversation()
    for text in ("a tea or a coffee", "cancel my two teas", "did i order two teas", "three teas", "no two"):
        assert not conversation.text(text).done
    assert (
        conversation.text("yes").done == [{"goal": "order", "drink": "tea", "cups": 2}] and not conversation.retract()
    )
    for text in ("no three", "undo that", "cancel my order"):
        turn = conversation.text(text)
        assert not turn.done and "can't take it back" in turn.reply
    assert not any(conversation.text(text).done for text in ("yes", "so that's two teas", "no", "a coffee", "no"))


@pytest.mark.parametrize("text", ["cancel the lamp on in the hall", "lamp on without the hall", "lamp on every day"])
def test_words_that_change_a_request_are_not_dropped(written, text):
    assert not load(written(LAMP)).conversation().text(text).done


def test_a_back_end_with_state_and_no_restore_never_claims_an_undo(written, tmp_path):
    (tmp_path / "lamps.py").write_text("""from assistant import Backend
class Lamps(Backend):
    def __init__(self, start="0"): self.count = int(start)
    def run(self, frame): self.count += 1
    def state(self): return {"count": self.count, "kind": "lamp"}
    def recall(self, memory): self.count, _ = memory["count"], memory["kind"]
    memory = state
""")
    domain = written(LAMP + "backend: lamps.py:Lamps\n")
    assert "can't take it back" in run("chat", domain, typed="lamp on\nundo\n").stdout
    assert json.loads(run("chat", domain, "--json").stdout)["state"]["count"] == 1
    assert "lamps.py:3: ValueError" in run("chat", domain, "--option", "start=abc").stderr


@pytest.mark.parametrize(
    ("replies", "message"), [("{confrim: Sure?}", "Did you mean 'confirm'"), ("{confirm: '{what}?'}", "has no field")]
)
def test_a_reworded_reply_is_checked(written, replies, message):
    with pytest.raises(AssistantError, match=message):
        load(written(f"{LAMP}replies: {replies}\n"))
