"""The clock keeps a schedule whole, and changes only what was meant. Now is Wednesday, 10 March."""

import time
from datetime import date, datetime, timedelta
from functools import cache

import pytest
from helpers import say
from hypothesis import given
from hypothesis import strategies as st

from assistant import load
from assistant.backends.clock.entries import Alarm


@pytest.fixture(scope="module")
def at():
    loaded = cache(lambda now: load("clock", options={"now": now}))
    return lambda now="2027-03-10T09:00": loaded(now).conversation()


@pytest.fixture
def zone():
    with pytest.MonkeyPatch.context() as patch:
        yield lambda name: (patch.setenv("TZ", name), time.tzset())
    time.tzset()


def rings(conversation, days):
    """The day and hour of each ring."""
    waits = (conversation.wait(1800) for _ in range(48 * days))
    return [f"{conversation.clock.now():%d %H:%M}" for turn in waits if turn.act == "notify"]


@pytest.mark.parametrize(
    ("turns", "days", "expected"),
    [
        ("wake me at six every day but not on friday and sunday", 5, ["11 06:00", "13 06:00", "15 06:00"]),
        ("set an alarm for six am tuesday to thursday", 7, ["11 06:00", "16 06:00", "17 06:00"]),
        ("remind me every other friday at noon to clean the tank", 20, ["12 12:00", "26 12:00"]),
        ("remind me to read the meter on the twelfth of every month at noon", 34, ["12 12:00", "12 12:00"]),
        ("remind me to stretch every day at noon until thursday", 4, ["10 12:00", "11 12:00"]),
        ("remind me to stretch every two hours", 1, []),
        ("wake me at six on weekdays / move friday's alarm to nine", 5, ["11 06:00", "12 09:00", "15 06:00"]),
        ("wake me at six on weekdays / skip friday's alarm", 5, ["11 06:00", "15 06:00"]),
        ("wake me at six on weekdays / cancel all my alarms for tomorrow", 2, ["12 06:00"]),
        ("wake me at six on weekdays / push my alarm back half an hour", 2, ["11 06:30", "12 06:30"]),
        ("wake me up at half past four", 1, ["11 04:30"]),
        ("wake me up at eleven", 1, ["10 11:00"]),
        ("remind me at noon to book a table for sunday", 5, ["10 12:00"]),
        ("remind me at noon to ring the vet / move the vet one to friday", 3, ["12 12:00"]),
        ("remind me at noon to ring the vet / actually remind me to post the card", 1, ["10 12:00"]),
        ("remind me on friday at eight to ring the vet / in the evening", 3, ["12 20:00"]),
        ("remind me at noon to ring the vet and set an alarm for two pm", 1, ["10 12:00", "10 14:00"]),
        ("wake me at six tomorrow / no, move the alarm to seven", 1, ["11 07:00"]),
    ],
)
def test_it_rings_just_when_it_was_asked_to(at, turns, days, expected):
    conversation = at()
    say(conversation, *turns.split(" / "))
    assert rings(conversation, days) == expected


def test_a_new_reminder_leaves_the_last_one_and_asks_for_its_own_time(at):
    turn = say(at(), "remind me at noon to ring the vet", "also remind me to post the card")
    assert (turn.act, turn.frames) == ("ask", [{"goal": "set_reminder", "words": "post the card"}])


def test_a_nap_is_in_the_afternoon_and_tonight_is_this_night(at):
    assert at("2027-03-10T13:30").text("wake me at three").state["alarms"] == ["2027-03-10T15:00:00"]
    assert at("2027-03-10T00:20").text("wake me at four tonight").state["alarms"] == ["2027-03-10T04:00:00"]


@pytest.mark.parametrize(
    ("words", "left"),
    [
        ("cancel all timers except the rice and the eggs", [300, 600]),
        ("cancel all timers except the walrus", [180, 300, 600]),
        ("cancel the longest timer", [180, 300]),
        ("cancel the first timer", [300, 600]),
        ("cancel one of the timers", [180, 300, 600]),
    ],
)
def test_only_the_timers_that_were_meant_are_cancelled(at, words, left):
    timers = ("tea timer for three minutes", "egg timer for five minutes", "rice timer for ten minutes")
    assert say(at(), *timers, words).state["timers"] == left


def test_a_snooze_is_replaced_and_can_be_cancelled(at):
    conversation = at()
    conversation.text("set an alarm for ten am")
    conversation.wait(3600)
    assert say(conversation, "snooze", "snooze for twenty minutes").state["alarms"] == ["2027-03-10T10:20:00"]
    assert conversation.text("cancel the snooze").state["alarms"] == []


@pytest.mark.parametrize(("night", "shown"), [("2027-03-27T23:00", "8:00 AM"), ("2027-10-30T23:00", "6:00 AM")])
def test_a_while_is_elapsed_time_across_a_change_of_the_clocks(at, zone, night, shown):
    zone("Europe/London")
    conversation = at(night)
    assert shown in conversation.text("wake me in eight hours").reply
    assert conversation.wait(8 * 3600 - 1).act == "idle"
    assert conversation.wait(1).reply == f"It is {shown}. This is your alarm."


def test_an_hour_that_the_clocks_skip_still_rings(at, zone):
    zone("Europe/London")
    conversation = at("2027-03-28T00:50")
    conversation.text("set an alarm for one thirty am")
    assert conversation.wait(600).reply == "It is 2:00 AM. This is your alarm."


@given(st.dates(date(2027, 1, 1), date(2028, 12, 31)), st.sets(st.integers(0, 6), min_size=1), st.integers(0, 20))
def test_leaving_out_a_day_leaves_every_other_day(start, days, ahead):
    begun = datetime.combine(start, datetime.min.time())
    series = Alarm(time=begun, days=tuple(sorted(days))).after(begun)
    skipped, later = start + timedelta(ahead), [start + timedelta(count) for count in range(40)]
    rest = series.without(skipped)
    assert list(filter(rest.rings_on, later)) == [day for day in later if series.rings_on(day) and day != skipped]
