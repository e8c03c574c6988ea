"""What the engine does in every domain. The dialogues are model-written."""

import pytest
from helpers import ROOT, interest, rate, say
from hypothesis import given
from hypothesis import strategies as st

from assistant import AssistantError, Hypothesis, load
from assistant.replay.runner import Conditions, replay_all
from assistant.replay.script import read_script

FOREX = [
    (["how many yen for ten dollars"], [rate("USD", "JPY", 10)]),
    (["convert $1,250.50 to euros"], [rate("USD", "EUR", 1250.5)]),
    (["two and a half million won in pounds"], [rate("KRW", "GBP", 2_500_000)]),
    (["euros to dollars and pounds to yen"], [rate("EUR", "USD"), rate("GBP", "JPY")]),
    (["fifty euros in dollars and yen"], [rate("EUR", "USD", 50), rate("EUR", "JPY", 50)]),
    (["fifty euros in dollars or yen"], [rate("EUR", "USD", 50), rate("EUR", "JPY", 50)]),
    (["fifty euros in dollars no wait in yen"], [rate("EUR", "JPY", 50)]),
    (["fifty euros in dollars", "and in yen"], [rate("EUR", "JPY", 50)]),
    (["fifty euros in dollars", "pounds to yen"], [rate("GBP", "JPY")]),
    (["fifty euros in dollars", "the other way round"], [rate("USD", "EUR", 50)]),
    (["fifty dollars in euros", "sorry i meant australian dollars"], [rate("AUD", "EUR", 50)]),
    (["pounds to dollars", "how many francs do i need to buy ninety euros"], [rate("EUR", "CHF", 90)]),
    (["dollars to yen", "not yen yuan"], [rate("USD", "CNY")]),
    (["euros to kroner", "the danish one"], [rate("EUR", "DKK")]),
    (["egyptian pounds to euros", "turkish lira then"], [rate("TRY", "EUR")]),
    (["interest on euros", "what's a dollar in yen", "six months"], [interest("EUR", "6m")]),
    (["three month interest on euros", "what about six"], [interest("EUR", "6m")]),
    (["three month interest on euros", "remind me in two weeks"], []),
    (["never mind interest rates i only want euros to yen"], [rate("EUR", "JPY")]),
    (["my home currency is pounds", "how much is fifty dollars"], [rate("USD", "GBP", 50)]),
    (["one year interest on rand", "and what's it worth in pounds"], [rate("ZAR", "GBP")]),
    (["ten pounds in kilos"], []),
    (["NZ$7m in euros"], [rate("NZD", "EUR", 7_000_000)]),
    (["sixty euros in yen", "it isn't sixty it's sixteen"], [rate("EUR", "JPY", 16)]),
    (["sixty euros in yen", "double that"], [rate("EUR", "JPY", 120)]),
    (["pounds to yen in 2019"], []),
    (["ten pounds fifty in euros"], [rate("GBP", "EUR", 10.5)]),
    (["ten dollars and five cents in euros"], [rate("USD", "EUR", 10.05)]),
    (["ten dollars and twenty in euros"], [rate("USD", "EUR", 10), rate("USD", "EUR", 20)]),
    (["a pound fifty in euros"], [rate("GBP", "EUR", 1.5)]),
    (["change fifty pence to euros", "pounds"], [rate("GBP", "EUR", 0.5)]),
    (["ten and a half pounds fifty in euros"], []),
    (["1.000,50 euros in dollars"], [rate("EUR", "USD", 1000.5)]),
    (["my home currency is yen", "what is my home currency"], [{"goal": "home_currency"}]),
    (["a hundred dollars in euros two years ago"], []),
    (["i spent ninety francs last week what's that in euros"], [rate("CHF", "EUR", 90)]),
]
HIFI = [
    (["turn up both the bass and the treble"], {"bass": 1, "treble": 1}),
    (["volume twenty bass two treble minus one"], {"volume": 20, "bass": 2, "treble": -1}),
    (["more bass less treble and volume nineteen"], {"bass": 1, "treble": -1, "volume": 19}),
    (["track three no sorry track four"], {"track": 4}),
    (["turn up the bass", "no the treble"], {"bass": 0, "treble": 1}),
    (["volume twenty", "what's the volume", "undo that"], {"volume": 10}),
    (["track five", "disc two"], {"disc": 2, "track": 1}),
    (["preset three", "next"], {"source": "radio", "preset": 4, "track": 1}),
    (["volume twenty nine", "louder"], {"volume": 30}),
    (["volume forty", "twenty five"], {"volume": 25}),
    (["volume fifty percent"], {"volume": 15}),
    (["set the bass", "cancel", "louder"], {"bass": 0, "volume": 12}),
    (["don't turn it up"], {"volume": 10}),
    (["i don't like this one skip it"], {"track": 2}),
    (["play the cd", "is the radio on"], {"source": "cd"}),
    (["is the stereo off"], {"power": True}),
    (["volume twenty", "cancel that"], {"volume": 10}),
    (["turn up the heating"], {"volume": 10}),
    (["volume twenty", "scrap that"], {"volume": 10}),
    (["is the volume at twenty"], {"volume": 10}),
    (["what is track four"], {"track": 1}),
    (["is shuffle on", "how many tracks are on disc two"], {"shuffle": False, "disc": 1}),
    (["is shuffle on", "and repeat"], {"repeat": False}),
    (["why don't you play the radio"], {"source": "radio", "transport": "playing"}),
    (["is it possible to turn it up"], {"volume": 12}),
    (["play anything but track three"], {"track": 1, "transport": "stopped"}),
    (["play", "turn it off at eleven"], {"power": True, "track": 1}),
    (["play", "stop in ten minutes"], {"transport": "playing"}),
    (["play", "stop the music when it gets dark", "yes"], {"transport": "stopped"}),
    (["volume fifty percent", "volume thirty one"], {"volume": 15}),
    (["tune to 94.5", "call this station jazz", "tune to 101.1", "preset one"], {"frequency": 94.5}),
    (["did i turn up the bass"], {"bass": 0}),
    (["have we just turned the volume up"], {"volume": 10}),
    (["should i switch to the radio"], {"source": "cd"}),
    (["i turned the volume up"], {"volume": 10}),
    (["play", "i've already paused it"], {"transport": "playing"}),
    (["i need it louder"], {"volume": 12}),
    (["i wanted the treble up"], {"treble": 1}),
    (["i'd like it turned down"], {"volume": 8}),
    (["i have finished dinner so play disc two"], {"disc": 2}),
    (["turn it up a notch or two"], {"volume": 12}),
    (["play some more music"], {"volume": 10, "transport": "playing"}),
    (["skip five seconds"], {"track": 1}),
    (["tune in to preset seven"], {"preset": 7}),
    (["play the fifth song on disc two", "flip over to the radio"], {"source": "radio"}),
    (["preset four", "call this station jazz", "preset one", "the jazz station"], {"preset": 4}),
    (["the news station", "three", "play the cd", "the news station"], {"source": "radio", "preset": 3}),
]
# Every other row gets an answer or a question. These ask for nothing, or for what this Hi-Fi cannot do.
REJECTED = {
    "turn up the heating",
    "how many tracks are on disc two",
    "did i turn up the bass",
    "have we just turned the volume up",
    "should i switch to the radio",
    "i turned the volume up",
    "stop in ten minutes",
    "skip five seconds",
    "i've already paused it",
}


@pytest.mark.parametrize(("texts", "done"), FOREX)
def test_forex(forex, texts, done):
    assert say(forex, *texts).done == done


@pytest.mark.parametrize(("texts", "state"), HIFI)
def test_hifi(hifi, texts, state):
    turn = say(hifi, *texts)
    assert {key: turn.state[key] for key in state} == state
    assert (turn.act == "reject") == (texts[-1] in REJECTED)


@pytest.mark.parametrize("domain", ["forex", "hifi", "clock", "mixed"])
def test_the_typed_dialogues(domain):
    replayed = replay_all([read_script(ROOT / "tests" / "dialogues" / f"{domain}.yaml")], Conditions(typed=True))
    assert [(d.name, d.turns[-1].mismatches) for d in replayed if not d.passed] == []


@pytest.mark.parametrize(
    ("request_", "question", "answers", "state"),
    [
        ("set the volume to nine or twelve", "9 or 12?", ["the second one"], {"volume": 12}),
        ("turn up the bass or the treble", "Bass or treble?", ["the treble"], {"bass": 0, "treble": 1}),
        ("play track two three or four", "2, 3 or 4?", ["four"], {"track": 4, "transport": "playing"}),
        ("louder and select track three or four", "track 3?", ["no", "yes"], {"track": 4, "volume": 12}),
    ],
)
def test_commands_joined_by_or_are_a_choice(hifi, request_, question, answers, state):
    turn = hifi.text(request_)
    assert turn.done == [] and turn.reply.endswith(question)
    assert state.items() <= say(hifi, *answers).state.items()


def test_a_value_out_of_range_is_questioned_with_its_own_range(hifi):
    turn = hifi.text("set the bass to nine")
    assert (turn.act, turn.done) == ("clarify", []) and "from minus 5 to 5" in turn.reply


def test_a_station_takes_a_name_of_the_users_own():
    hifi = load("hifi", options={"station_names": "cricket"}).conversation()
    assert say(hifi, "preset four", "call this station cricket", "preset one", "play cricket").state["preset"] == 4


def test_a_currency_that_is_not_covered_is_named(forex):
    assert "I don't cover egyptian pounds" in forex.text("ten egyptian pounds in euros").reply


def test_a_question_gets_more_specific_and_is_then_given_up(forex):
    replies = [forex.text(text).reply for text in ("convert some euros", "banana", "banana", "banana")]
    assert len(set(replies)) == 4 and "For example" in replies[2] and "leave that" in replies[3]


def test_help_fits_the_moment(forex):
    assert "You can ask" in forex.text("help").reply
    assert "For how long?" in say(forex, "interest on yen", "help").reply


def test_repeat_says_the_last_reply_and_does_nothing(hifi):
    first, again = hifi.text("louder"), hifi.text("say that again")
    assert (again.reply, again.done, again.state["volume"]) == (first.reply, [], 12)


def test_a_sentence_that_breaks_off_is_not_acted_on(hifi):
    assert hifi.text("play track five with").done == []
    assert hifi.text("turn it down a couple of notches").state["volume"] == 8


def hear(conversation, **scores):
    return conversation.nbest([Hypothesis(text.replace("_", " "), score) for text, score in scores.items()])


def test_close_hypotheses_get_an_a_or_b_question(hifi):
    turn = hear(hifi, volume_thirteen=0, volume_thirty=-0.1)
    assert (turn.act, turn.reply) == ("clarify", "13 or 30?")
    assert hifi.text("the second one").state["volume"] == 30


def test_a_denial_brings_the_runner_up_forward(hifi):
    assert hear(hifi, track_nine=0, track_five=-0.9).act == "confirm"
    assert hifi.text("no").reply == "Go to track 5?"


def test_hypotheses_that_mean_the_same_add_up(hifi):
    alike = {f"{word}_track_five": -0.3 for word in ("select", "choose", "pick", "please", "okay", "now", "just")}
    assert hear(hifi, track_nine=0, **alike).state["track"] == 5


def test_an_impossible_first_guess_yields_to_the_second(hifi):
    assert hear(hifi, volume_fifty=0, volume_fifteen=-0.1).frames == [
        {"goal": "set_level", "control": "volume", "level": 15}
    ]


def test_a_doubtful_undo_is_confirmed(hifi):
    hifi.text("volume five")
    assert hear(hifi, undo_that=0, wonder_cat=-2).reply == "Shall I undo that?"
    assert hifi.text("yes").state["volume"] == 10


def test_conversations_share_a_domain_and_nothing_else(built_in):
    one, other = (built_in("hifi").conversation() for _ in range(2))
    assert one.text("set the volume").act == "ask"
    assert (other.text("louder").state["volume"], one.text("three").state["volume"]) == (12, 3)


def test_a_sentence_of_too_many_concepts_is_rejected_whole(hifi):
    turn = hifi.text("volume five and " * 30)
    assert (turn.act, turn.done) == ("reject", []) and "40 concepts" in turn.reply


def test_input_past_the_limit_is_refused_and_the_question_stays_open(hifi):
    hifi.text("set the volume")
    with pytest.raises(AssistantError, match="1000 characters"):
        hifi.text("louder " * 500)
    assert hifi.text("three").state["volume"] == 3


def test_a_choice_may_name_an_option_twice(hifi):
    assert hifi.text("stop and disc two or stop").done == []
    assert hifi.text("volume five and shuffle on or five").done == []


WORDS = (
    "play stop track disc volume bass up down no not yes and or the two nine forty undo next it meant radio off what's"
)


@given(st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join) | st.text(max_size=30), max_size=6))
def test_any_talk_leaves_the_panel_in_range_and_a_rejection_changes_nothing(built_in, texts):
    conversation = built_in("hifi").conversation()
    state = conversation.greeting.state
    for text in texts:
        turn = conversation.text(text)
        assert turn.reply and turn.frames[: len(turn.done)] == turn.done
        assert 0 <= turn.state["volume"] <= 30 and 1 <= turn.state["track"] <= 12 and abs(turn.state["bass"]) <= 5
        assert turn.act != "reject" or (turn.state == state and not turn.frames)
        state = turn.state


@pytest.mark.parametrize("line", ["self.revision = 0", "self.clock = print", "self.describe = lambda: 1"])
def test_a_back_end_that_uses_one_of_the_engines_names_is_told_which(tmp_path, line):
    code = f"import assistant\nclass Shop(assistant.Backend):\n    def __init__(self):\n        {line}\n"
    (tmp_path / "shop.py").write_text(code)
    goals = "goals: {buy: {say: buy, beliefs: {buy: must}}}\nconcepts: {buy: [buy]}"
    (tmp_path / "domain.yaml").write_text(f"backend: shop.py:Shop\n{goals}")
    with pytest.raises(AssistantError, match=f"Shop uses the name '{line[5:].split()[0]}'"):
        load(tmp_path)


def test_a_duration_that_begins_like_padding_is_never_cut_short(tmp_path):
    goals = "goals: {wait: {say: 'wait {seconds}', beliefs: {wait: must, seconds: must}}}\ncues: '{seconds} seconds'"
    (tmp_path / "domain.yaml").write_text(f"{goals}\nconcepts: {{wait: [wait], seconds: {{range: [1, 99]}}}}")
    assert load(tmp_path).conversation().text("wait for twenty seconds").done
    assert not load(tmp_path).conversation().text("wait for a minute and twenty seconds").done
