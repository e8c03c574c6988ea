"""A request that was left unfinished keeps its doubt and its age, and one that is over stays as it is."""

import pytest
from helpers import say


@pytest.fixture
def everyday(built_in):
    return built_in("hifi+clock+forex").conversation()


def test_a_shelved_request_can_be_finished(everyday):
    assert say(everyday, "start a timer", "volume four", "six minutes").state["timers"] == [360]


@pytest.mark.parametrize("back", [[], ["where were we"]])
def test_it_keeps_its_doubt(everyday, back):
    turn = say(everyday, "start a timer if it rains", "volume four", *back, "six minutes")
    assert (turn.act, turn.state["timers"]) == ("confirm", [])


def test_it_never_runs_on_the_back_of_a_whole_request(everyday):
    turn = say(everyday, "switch the power", "what's the date", "turn shuffle off")
    assert [frame["goal"] for frame in turn.done] == ["set_mode"]


def test_it_is_dropped_after_a_few_actions(everyday):
    assert say(everyday, "start a timer", *["what's the date"] * 3, "six minutes").state["timers"] == []


def test_other_replies_do_not_keep_it_young(everyday):
    say(everyday, "start a timer", "what's the date")
    everyday.wait(40)
    say(everyday, "thanks")
    everyday.wait(40)
    assert say(everyday, "six minutes").state["timers"] == []


def test_what_a_request_spares_is_not_taken_back(everyday):
    state = say(everyday, "a six minute timer", "an alarm in two hours", "cancel the timer not the alarm").state
    assert (state["timers"], len(state["alarms"])) == ([], 1)


def test_a_no_after_a_refusal_leaves_the_request_before_it_alone(everyday):
    turn = say(everyday, "a six minute timer", "who painted this", "no i meant a timer for nine minutes")
    assert len(turn.state["timers"]) == 2
