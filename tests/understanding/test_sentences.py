"""New wording needs a sentence, and the gate decides what likeness may do. The sentences are model-written."""

import pytest
from helpers import run, say

from assistant import AssistantError, Hypothesis, load
from assistant.domain.sentences import read_sentences
from assistant.understanding.doubts import Reason

NOW = {"now": "2027-03-10T09:00"}


@pytest.fixture(scope="module")
def assistant():
    return load("hifi+clock+forex", options=NOW)


@pytest.fixture
def everyday(assistant):
    return assistant.conversation()


@pytest.mark.parametrize(
    ("text", "frame"),
    [
        ("i'd love to know the title of this tune", {"goal": "report", "item": "track"}),
        (
            "have i got an alarm on for friday evening",
            {"goal": "list_alarms", "date": "2027-03-12", "at": "evening time"},
        ),
        ("which things was i supposed to remember", {"goal": "list_reminders"}),
        ("which weekday does the ninth of june land on", {"goal": "tell_date", "date": "2027-06-09"}),
        ("the scones have to come out in twelve minutes", {"goal": "set_timer", "duration": 720, "name": None}),
        ("reminder for the boiler service on friday at ten", {"goal": "set_reminder", "words": "boiler service"}),
    ],
)
def test_wording_that_no_template_has_is_understood(everyday, text, frame):
    (found,) = everyday.text(text).frames
    for slot, value in frame.items():
        assert value is None or str(value) in str(found[slot])


@pytest.mark.parametrize(
    "text",
    [
        "what's 35 percent of 96",
        "my neighbour set an alarm for six",
        "how would someone mute the sound",
        "it would have been good to skip this track",
        "turn the bedside lamp down",
        "when does the next ferry go",
    ],
)
def test_what_is_no_request_is_refused_in_a_few_words(everyday, text):
    turn = everyday.text(text)
    assert (turn.act, turn.frames) == ("reject", []) and len(turn.reply.split()) < 8


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("turn it up in a bit", Reason.LIMIT),
        ("cancel the alarm thingamajig", Reason.UNKNOWN_WORD),
        ("the scones have to be done in twelve minutes", Reason.GUESSED),
    ],
)
def test_the_gate_gives_its_reasons(everyday, text, reason):
    turn = everyday.text(text)
    assert (turn.act, turn.done) == ("confirm", []) and reason.value in turn.reasoning.reasons


def test_explain_shows_them():
    shown = run("chat", "hifi", "--explain", typed="turn it up when the chorus comes\n").stdout
    assert Reason.LIMIT.value in shown and "adjust_level" in shown


def test_a_word_inside_a_question_is_no_command(everyday):
    turn = everyday.text("tell me which reminders i have set up")
    assert ([frame["goal"] for frame in turn.done], turn.state["volume"]) == (["list_reminders"], 10)


def test_a_request_that_is_put_in_two_ways_is_done_once(everyday):
    assert say(everyday, "play", "skip this track and move to the next one").state["track"] == 2


def test_an_undo_takes_back_what_it_names(everyday):
    state = say(everyday, "louder", "a timer for two minutes", "put the volume back the way it was").state
    assert (state["volume"], state["timers"]) == (10, [120])


def test_a_follow_up_after_a_turn_that_came_to_nothing_is_confirmed(everyday):
    turn = say(everyday, "an egg timer for two minutes", "who invented the whisk", "and one for the rice")
    assert turn.state["timers"] == [120]


def test_an_everyday_word_alone_is_no_request(everyday):
    assert everyday.text("hello can you hear me").done == []


def test_help_is_pointed_to_once(everyday):
    replies = [everyday.text(f"who discovered {thing}").reply for thing in ("neon", "argon", "xenon")]
    assert ["help to hear" in reply for reply in replies] == [False, True, False]


def test_two_goals_are_asked_about_in_one_sentence(hifi):
    nbest = [Hypothesis("play track four on disc two"), Hypothesis("who was that", -0.5)]
    assert hifi.nbest(nbest).reply == "Play track 4 on disc 2?"


def test_a_word_that_was_not_heard_is_not_read_back(everyday):
    assert "[unk]" not in everyday.text("remind me at noon to ring [unk]").reply


KENNEL = """
goals:
  feed: {say: "feed the dog [on {day}]", named_by: feed, beliefs: {feed: must, day: may}}
  walk: {say: book a walk, beliefs: {walk: must}}
  empty: {say: empty the bowl, removes: true, beliefs: {empty: must}}
concepts: {feed: [feed], walk: [walk], empty: [empty], day: {kind: date}}
examples: {feed: ["feed the dog [{day}]"]}
"""
SENTENCES = """# Model-written.
## feed
the dog looks hungry
he's hungry again
i think the puppy is hungry
give him his dinner
## walk
he needs some exercise
take him round the park
## empty
tip the bowl out
tip out his water
tip the old food away
## none
i had a late dinner
the park was busy
"""


@pytest.fixture
def kennel(tmp_path):
    (tmp_path / "domain.yaml").write_text(KENNEL)

    def start(sentences=SENTENCES, encoding="utf-8"):
        (tmp_path / "sentences.txt").write_text(sentences, encoding)
        return load(tmp_path, options=NOW).conversation()

    return start


def test_a_sentence_teaches_new_wording(kennel):
    assert kennel("").text("he needs exercise").act == "reject"
    assert kennel().text("he needs exercise").reply == "Book a walk?"


def test_a_word_that_the_sentences_share_is_as_good_as_a_keyword_but_not_for_removing(kennel):
    assert kennel().text("the puppy looks hungry").done == [{"goal": "feed"}]
    assert kennel().text("tip the bowl out").reply == "Empty the bowl?"


def test_a_date_brings_its_own_preposition(kennel):
    assert kennel().text("feed the dog on friday if it rains").reply.endswith("Feed the dog on Friday now?")


def test_the_file_may_be_saved_by_any_editor(kennel):
    assert kennel(SENTENCES.replace("\n", "\r\n"), "utf-16").text("he needs exercise").reply == "Book a walk?"


@pytest.mark.parametrize(
    ("sentences", "message"),
    [
        ("feed him", "sentences.txt:1: has no heading"),
        ("## fed\nfeed him", "sentences.txt:2: stands under 'fed', which is no goal. Did you mean 'feed'?"),
        ("## feed\n\nfeed him [today](days)", "sentences.txt:3: 'days' is no slot. Did you mean 'day'?"),
        ("## feed\nfeed him [today", "sentences.txt:2: has a mark that is not closed"),
        ("## feed day=soon\nfeed him", "'day=soon', which is no listed value"),
    ],
)
def test_a_mistake_in_it_is_shown_with_its_line(kennel, sentences, message):
    with pytest.raises(AssistantError) as error:
        kennel(sentences)
    assert message in str(error.value)


def test_the_marks_of_a_sentence():
    (written,) = read_sentences("## a+b x=1\n<well> ring [at six](time) *or so*")
    assert (written.label.goals, written.label.values) == (("a", "b"), (("x", "1"),))
    assert written.pieces == (("well", "<>"), ("ring", ""), ("at six", "time"), ("or so", "**"))


def test_without_an_encoder_it_asks_where_it_would_have_acted(monkeypatch, tmp_path):
    texts = ["turn it up the kettle's making a racket", "my neighbour turned the volume up", "turn it up"]
    with_it = [load("hifi").conversation().text(text).state["volume"] for text in texts]
    monkeypatch.setenv("ASSISTANT_ENCODER", str(tmp_path))
    without = load("hifi")
    assert (with_it, [without.conversation().text(text).state["volume"] for text in texts]) == (
        [12, 10, 12],
        [10, 10, 12],
    )


@pytest.mark.parametrize("text", ["no need to cancel it", "don't cancel it", "you needn't scrap that"])
def test_a_denied_cancellation_takes_nothing_back(everyday, text):
    assert say(everyday, "a timer for two minutes", text).state["timers"] == [120]


def test_what_may_be_meant_for_after_a_timer_is_not_done_unasked(everyday):
    turn = say(everyday, "play", "set a timer for ten minutes and then stop the music")
    assert (turn.act, turn.state["transport"]) == ("confirm", "playing")
