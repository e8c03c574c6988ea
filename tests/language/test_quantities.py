"""Durations, times and dates, as a domain of one's own gets them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant import load
from assistant.language.durations import duration_at, say_duration
from assistant.language.quantities import quantities_at
from assistant.language.words import tokenize

DIARY = """
goals:
  book: {say: "book [{day}] [at {start}] [for {length}]", beliefs: {book: must, day: may, start: may, length: may}}
concepts: {book: [book], day: {kind: date}, start: {kind: time}, length: {kind: duration, range: [1, 86400]}}
cues: ["at {start}", "for {length}"]
"""


@pytest.fixture(scope="module")
def diary(tmp_path_factory):
    (path := tmp_path_factory.mktemp("diary") / "diary.yaml").write_text(DIARY)
    return load(path, options={"now": "2027-03-10T09:00"})  # a Wednesday


@pytest.mark.parametrize(
    ("words", "values"),
    [
        ("for an hour and a quarter", {"length": 4500}),
        ("for three quarters of an hour", {"length": 2700}),
        ("for two hours twenty", {"length": 8400}),
        ("for 1 hr 5 min and 30 seconds", {"length": 3930}),
        ("for one and a half minutes", {"length": 90}),
        ("for twenty seconds", {"length": 20}),
        ("at eight", {"start": "20:00"}),
        ("at half nine", {"start": "09:30"}),
        ("at nine oh five", {"start": "09:05"}),
        ("at twenty to noon", {"start": "11:40"}),
        ("at quarter to twelve pm", {"start": "11:45"}),
        ("at 0:15", {"start": "00:15"}),
        ("at fourteen hundred", {"start": "14:00"}),
        ("tomorrow at three", {"day": "2027-03-11", "start": "15:00"}),
        ("tomorrow evening at seven", {"day": "2027-03-11", "start": "19:00"}),
        ("tonight at one", {"day": "2027-03-11", "start": "01:00"}),
        ("friday morning", {"day": "2027-03-12", "start": "morning"}),
        ("wednesday at 7 am", {"day": "2027-03-17", "start": "07:00"}),
        ("a week on friday", {"day": "2027-03-19"}),
        ("tuesday next week", {"day": "2027-03-16"}),
        ("in a fortnight", {"day": "2027-03-24"}),
        ("on the first", {"day": "2027-04-01"}),
        ("on february the 29th", {"day": "2028-02-29"}),
        ("on 4 july 2029", {"day": "2029-07-04"}),
    ],
)
def test_a_quantity_is_read_whole(diary, words, values):
    assert diary.conversation().text(f"book {words}").done == [{"goal": "book", **values}]


@pytest.mark.parametrize(
    "words", ["for two days", "on april the 31st", "at 25:10", "the friday after next", "at ten ish to six"]
)
def test_or_not_at_all(diary, words):
    assert diary.conversation().text(f"book {words}").done == []


@given(st.integers(1, 10**6))
def test_a_duration_that_is_said_reads_back(seconds):
    words = tokenize(say_duration(seconds))
    assert duration_at(words, 0) == (seconds, len(words))


WORDS = (
    "a half quarter and to past on of the in next week hour minutes one twelve twenty 0:15 31st 2027 may friday pm noon"
)


@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=7))
def test_a_quantity_never_runs_past_its_sentence(words):
    assert all(0 < end <= len(words) for end in quantities_at(tuple(words), 0, {"duration", "time", "date"}))
