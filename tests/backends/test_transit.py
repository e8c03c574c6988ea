"""The transit domain on its invented feed. 2027-12-20 is a Monday, and the Monday after it a holiday."""

import shutil
from pathlib import Path

import pytest
from helpers import say

from assistant import AssistantError, load
from assistant.backends.transit.enquiries import SAMPLE


def transit(now="2027-12-20T09:10", **options):
    return load("transit", options={"now": now, **options}).conversation()


@pytest.mark.parametrize(
    ("texts", "answer"),
    [
        (["when is the next train from harbour to the airport"], "today at 9:30 AM, and arrives at 10:02 AM"),
        (["the next train to harbour from university"], "today at 9:32 AM, and arrives at 9:47 AM"),
        (["harbour to university at five forty"], "today at 6:00 PM"),
        (["harbour to university tomorrow at eight fifteen"], "tomorrow at 8:30 AM"),
        (["harbour to university", "and on friday evening"], "on Friday 24 December at 5:00 PM"),
        (["i need to be at the airport by 11 am", "market street"], "at 10:07 AM, and arrives at 10:32 AM"),
        (["the last train from university to the airport"], "tomorrow at 12:05 AM, and arrives at 12:22 AM"),
        (["the last train from university to the airport on saturday"], "on Saturday 25 December at 10:45 PM"),
        (["first train from market street to lakeside on december twenty seventh"], "Nothing runs"),
        (["first train from market street to lakeside on the 28th of december"], "at 7:10 AM"),
        (["harbour to the airport", "the one after that", "and the one after that"], "today at 10:30 AM"),
        (["train from harbour to university last week"], "I can't do 'week'."),
        (["harbour to the airport on monday at eight in the morning"], "on Monday 27 December at 8:00 AM"),
        (["the first train from harbour to the airport"], "left today at 6:00 AM"),
        (["harbour to the airport at ten past ten"], "today at 10:30 AM"),
        (["harbour to the airport at twenty to eleven"], "today at 11:00 AM"),
        (["harbour to the airport at half past six"], "today at 6:30 PM"),
        (["harbour to the airport at 10.15"], "today at 10:30 AM"),
        (["harbour to the airport in an hour"], "today at 10:30 AM"),
        (["harbour to the airport in 25 minutes"], "today at 10:00 AM"),
        (["harbour to the airport the day after tomorrow"], "on Wednesday 22 December"),
        (["harbour to the airport on friday", "at 5 pm"], "on Friday 24 December at 5:00 PM"),
        (["harbour to the airport on december 28th", "what about tomorrow"], "leaves tomorrow"),
        (["i need to be at university by 9:05 tomorrow"], "arriving by 9:05. Where from?"),
        (["harbour to the airport in an hour and a half"], "today at 11:00 AM"),
        (["harbour to the airport in two and a half hours"], "today at 12:00 PM"),
        (["harbour to the airport on saturday", "what about tonight"], "today at 7:00 PM"),
        (["harbour to the airport next monday"], "on Monday 27 December"),
        (["harbour to the airport at 3 pm", "an earlier one"], "today at 2:30 PM"),
        (["harbour to the airport", "the one before that"], "no ride that fits"),
        (["harbour to the airport at 25:00"], "I can't do 'at 25:00'."),
        (["harbour to lakeside"], "without a change"),
        (["harbour to the airport", "the other way round"], "from Airport to Harbour"),
        (["harbour to the airport on february 30th"], "I can't do 'on february 30th'."),
        (["harbour to the airport on friday the 23rd"], "no such day"),
        (["harbour to the airport at twenty to noon"], "today at 12:00 PM"),
        (["harbour to the airport at 0:15"], "tomorrow at 6:00 AM"),
        (["harbour to the airport tonight at ten to midnight"], "today at 11:50 PM"),
        (["harbour to the airport a week on friday"], "on Friday 31 December"),
        (["harbour to the airport tomorrow but not before nine"], "tomorrow at 9:00 AM"),
        (["harbour to the airport leaving before quarter past three"], "today at 3:00 PM"),
        (["harbour to the airport for a two pm meeting"], "at 1:00 PM, and arrives at 1:32 PM"),
        (["harbour to the airport at seven pm", "no eight"], "today at 8:00 PM"),
        (["harbour to the airport tomorrow at nine", "i meant in the evening"], "tomorrow at 9:00 PM"),
        (["harbour to the airport tomorrow at nine", "and the return at six"], "to Harbour leaves tomorrow at 6:15 PM"),
        (["harbour to the airport tomorrow at 5 pm", "not before six"], "tomorrow at 6:00 PM"),
        (["leaving harbour at two pm to arrive at the airport by noon"], "the wrong way round"),
        (["the next three trains from harbour to the airport"], "today at 9:30 AM, 10:00 AM and 10:30 AM"),
        (["harbour to the airport at noon", "anything later", "when does it arrive"], "It arrives at 1:02 PM."),
        (["harbour to the airport", "how long does it take"], "It takes 32 minutes."),
    ],
)
def test_answers(texts, answer):
    assert answer in say(transit(), *texts).reply


def test_a_trip_of_yesterdays_service_is_found_after_midnight():
    assert "today at 12:05 AM" in transit("2027-12-25T00:01").text("next train from university to the airport").reply


def test_a_day_outside_the_timetable_is_refused():
    turn = transit("2020-01-01T09:00").text("next train from harbour to the airport")
    assert "covers only 1 January 2026" in turn.reply and not turn.done


@pytest.mark.parametrize(("answer", "origin"), [("to the airport", "Harbour"), ("from the airport", "Airport")])
def test_the_beam_holds_both_directions_until_a_later_turn_settles_it(answer, origin):
    conversation = transit()
    likely = {state for state, belief in conversation.text("harbour").reasoning.states if belief > 0.1}
    assert likely >= {"the ride from Harbour", "the ride to Harbour"}
    frame = conversation.text(answer).frames[0]
    assert (frame["origin"], {frame["origin"], frame["destination"]}) == (origin, {"Harbour", "Airport"})


def test_the_feed_boosts_the_stations_that_can_be_reached():
    conversation = transit()
    conversation.text("a train from lakeside")
    assert list(conversation.expectation().boosted["stations"]) == ["Market Street"]


def test_a_zipped_feed_with_a_byte_order_mark_reads_the_same(tmp_path):
    feed = shutil.copytree(SAMPLE, tmp_path / "outer" / "feed")
    for path in feed.iterdir():
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    archive = shutil.make_archive(tmp_path / "gtfs", "zip", feed.parent)
    assert transit(feed=archive).text("harbour to the airport").reply.endswith("at 9:30 AM, and arrives at 10:02 AM.")


@pytest.mark.parametrize(
    ("table", "old", "new", "cause"),
    [("stop_times", "06:07:00", "six", "stop_times.txt:3"), ("trips", "main", "other", "trips.txt:2: 'other'")],
)
def test_a_bad_feed_names_the_line(tmp_path, table, old, new, cause):
    path = shutil.copytree(SAMPLE, tmp_path / "feed") / f"{table}.txt"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(AssistantError, match=cause):
        transit(feed=str(path.parent))


def test_a_stop_can_be_typed_as_the_feed_spells_it(tmp_path):
    stops = shutil.copytree(SAMPLE, tmp_path / "feed") / "stops.txt"
    stops.write_text(stops.read_text().replace("University", "St. Mary's Rd & 5th Ave"))
    for name in ("St. Mary's Rd & 5th Ave", "saint mary's road and fifth avenue"):
        turn = transit(feed=str(stops.parent)).text(f"from harbour to {name}")
        assert turn.done[0]["destination"] == "Saint Mary's Road and 5th Avenue"


@pytest.mark.parametrize(
    ("words", "departs"),
    [
        ("tomorrow evening at seven", "2027-12-21T19:00:00"),
        ("on december twenty third at half past ten in the morning", "2027-12-23T10:30:00"),
        ("in an hour and a half", "2027-12-20T11:00:00"),
        ("arriving by noon", "2027-12-20T11:00:00"),
    ],
)
def test_a_copy_of_the_first_domain_is_migrated_and_keeps_its_users_words(words, departs):
    copy = load(Path(__file__).with_name("first_transit.yaml"), options={"now": "2027-12-20T09:10"})
    assert copy.conversation().text(f"a choo choo from harbour to the airport {words}").state["departs"] == departs


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("does it call at university", "Yes"),
        ("does it stop at lakeside", "No"),
        ("how long till it goes", "in 20 minutes"),
    ],
)
def test_a_question_about_the_ride_leaves_it_as_it_is(words, answer):
    turn = say(transit(), "the next train from harbour to the airport", words)
    assert answer in turn.reply and turn.state["departs"] == "2027-12-20T09:30:00"


def test_a_return_never_leaves_before_the_ride_out_has_arrived():
    conversation = transit()
    there = conversation.text("harbour to the airport on thursday at three pm").state["arrives"]
    assert conversation.text("and the return").state["departs"] >= there
