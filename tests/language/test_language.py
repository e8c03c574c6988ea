"""Numbers, templates and the language model."""

import kenlm
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant import load
from assistant.domain.templates import TemplateError, Templates
from assistant.hearing import ngram
from assistant.hearing.spellings import Spellings
from assistant.language.numbers import numbers_at, spell
from assistant.language.words import tokenize


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a hundred and five", 105),
        ("one oh four point five", 104.5),
        ("two point five million", 2_500_000),
        ("half a million", 500_000),
        ("twelve hundred", 1200),
        ("12.345,60", 12345.6),
        ("twenty first", 21),
        ("3rd", 3),
        ("minus three", -3),
        ("-3", -3),
        ("1,250.75", 1250.75),
        ("3,5", 3.5),
        ("1 500", 1500),
        ("12\N{NARROW NO-BREAK SPACE}000\N{NO-BREAK SPACE}000,50", 12_000_000.5),
        ("two grand", 2000),
        ("1.000.000", 10**6),
        ("1'500", 1500),
        ("12,34,567", 1_234_567),
        ("2bn", 2 * 10**9),
        ("three lakh", 300_000),
        ("two dozen", 24),
        ("1½", 1.5),
        ("3/4 million", 750_000),
        ("two and a quarter million", 2_250_000),
    ],
)
def test_numbers(text, value):
    number = numbers_at(words := tokenize(text), 0)[0]
    assert (number.value, number.end) == (value, len(words))


@given(st.integers(-(10**13), 10**13) | st.integers(0, 99_999).map(lambda number: number / 100))
def test_a_number_that_is_spelt_reads_back(value):
    number = numbers_at(words := spell(value), 0)[0]
    assert (number.value, number.end) == (value, len(words))


@given(st.text("0123456789.,:-+ e$%th", max_size=40) | st.text(max_size=40))
def test_a_number_never_runs_past_its_sentence(text):
    words = tokenize(text)
    assert all(start < number.end <= len(words) for start in range(len(words)) for number in numbers_at(words, start))


def test_templates():
    templates = Templates({"it": "(it|that)"})
    assert templates.phrases("turn <it> [right] up") == [
        "turn it right up",
        "turn it up",
        "turn that right up",
        "turn that up",
    ]
    assert templates.phrases("dollar[s] to {to}") == ["dollars to {to}", "dollar to {to}"]


@pytest.mark.parametrize("text", ["(a|b", "a]", "<missing>", "<loop>", "(a|b) " * 40, "(" * 500 + ")" * 500])
def test_a_bad_template_is_refused(text):
    with pytest.raises(TemplateError):
        Templates({"loop": "a <loop>"}).phrases(text)


@given(st.text("ab ()[]<>{}|;\\:@.1", max_size=14))
def test_any_template_gives_phrases_or_a_template_error(text):
    try:
        assert all(isinstance(phrase, str) and phrase for phrase in Templates({"a": "x"}).phrases(text))
    except TemplateError as error:
        assert str(error)


@given(
    st.dictionaries(
        st.lists(st.sampled_from("abcd"), min_size=1, max_size=5).map(tuple), st.floats(0.01, 50), min_size=1
    )
)
def test_the_trigram_sums_to_one_through_kenlm(tmp_path_factory, sentences):
    path = tmp_path_factory.getbasetemp() / "model.arpa"
    path.write_text(ngram.estimate(sentences, dict.fromkeys("abcde", 1.0), 0.3))
    model = kenlm.Model(str(path))
    for history in ("", "a", "a b", "e e", "d c a"):
        last = [list(model.full_scores(f"{history} {word}", eos=False))[-1][0] for word in (*"abcde", "unseen", "</s>")]
        assert sum(10**score for score in last) == pytest.approx(1, abs=1e-4)


def test_words_that_the_recognizer_lacks_are_respelt_and_read_back():
    knows = {"play", "sun", "set", "a", "c", "d", "sade", "shah", "day"}.__contains__
    phrases = [("play", "sunset"), ("acdc",), ("xyzzy",), ("sade",)]
    spellings = Spellings(knows, {"ACDC": "a c d c", "Sade": "shah day"}, phrases)
    assert [spellings.said(words) for words in phrases] == [
        [("play", "sun", "set")], [("a", "c", "d", "c")], [], [("sade",), ("shah", "day")],
    ]  # fmt: skip
    assert spellings.written(("play", "a", "c", "d", "c", "sun", "set")) == ("play", "acdc", "sunset")


@pytest.mark.parametrize(
    ("text", "number"),
    [("half past six", 630), ("a quarter to one", 1245), ("twenty five minutes past nine", 925), ("ten to nine", 850)],
)
def test_a_clock_slot_takes_a_time_as_one_number(tmp_path, text, number):
    (tmp_path / "domain.yaml").write_text(
        "goals: {go: {say: 'go at {time}', beliefs: {time: must}}}\nask: {time: When}\n"
        "concepts: {time: {range: [0, 2400], clock: true}}\ncues: ['at {time}']"
    )
    assert load(str(tmp_path)).conversation().text(f"at {text}").done == [{"goal": "go", "time": number}]


def test_a_name_may_sound_like_a_possessive_and_another_word():
    spellings = Spellings({"perry's", "ville"}.__contains__, {}, [("perrysville",)])
    assert spellings.said(("perrysville",)) == [("perry's", "ville")]
