"""The beam and the policy, on states that are written down."""

import math

import pytest
from pytest import approx

from assistant import Hypothesis, load
from assistant.dialog.beam import Scored, merged, normalized
from assistant.dialog.state import Act, Move, Prompt, State
from assistant.dialog.statistics import update_pattern
from assistant.understanding.request import Request


def volume(level=None, **state):
    request = Request.of(["set_level"], {"control": "volume"} | ({} if level is None else {"level": level}))
    return State(pending=(request,), move=Move.REQUEST, **state)


def beam_of(*shares):
    return tuple(Scored(state, math.log(share)) for state, share in shares)


@pytest.fixture
def policy(built_in):
    return built_in("hifi").manager.policy


def test_equal_states_merge_and_a_beam_sums_to_one():
    beam = normalized(merged(beam_of((volume(5), 0.3), (volume(9), 0.2), (volume(9), 0.3))))
    assert [(scored.state, scored.probability) for scored in beam] == [
        (volume(9), approx(0.625)),
        (volume(5), approx(0.375)),
    ]


@pytest.mark.parametrize(
    ("shares", "question"),
    [
        ([(volume(5), 0.9), (volume(9), 0.1)], None),
        ([(volume(5), 0.7), (volume(9), 0.3)], Prompt(Act.CONFIRM, options=(volume(5).pending,))),
        ([(volume(5), 0.5), (volume(9), 0.5)], Prompt(Act.CLARIFY, "level", (volume(5).pending, volume(9).pending))),
        ([(volume(), 1.0)], Prompt(Act.ASK, "level")),
        ([(volume(99), 1.0)], Prompt(Act.CLARIFY, "level")),
    ],
)
def test_the_policy_acts_only_on_a_sure_and_whole_request(policy, shares, question):
    decision = policy.decide(beam_of(*shares))
    assert (decision.question, decision.run) == (question, () if question else volume(5).pending)


def test_a_request_that_was_probably_overheard_is_not_asked_about(policy):
    decision = policy.decide(beam_of((State(), 0.7), (volume(5), 0.3)))
    assert (decision.outcome.state.move, decision.question, decision.run) == (Move.OTHER, None, ())


def test_the_update_pattern_of_an_answer():
    pattern = update_pattern(volume().pending[0], volume(5), Prompt(Act.ASK, "level"), frozenset())
    assert pattern == (True, False, False, True, False, False, False)


def test_the_deciding_features_add_up_to_the_odds_of_the_best_two_states(hifi):
    reasoning = hifi.nbest([Hypothesis("volume fifty", 0), Hypothesis("volume fifteen", -0.1)]).reasoning
    (_, first), (_, second) = reasoning.states[:2]
    assert reasoning.deciding["value out of range"] == 1.5
    assert sum(reasoning.deciding.values()) == approx(math.log(first / second), abs=0.02)


@pytest.mark.parametrize(("count", "act"), [(50, "inform"), (500, "confirm")])
def test_a_doubtful_value_from_a_very_long_list_is_confirmed(tmp_path, count, act):
    names = ["oak", "elm", *(f"tree {number}" for number in range(count))]
    (tmp_path / "d.yaml").write_text(
        f"goals: {{go: {{say: go, beliefs: {{stop: must}}}}}}\nconcepts: {{stop: {{values: {names}}}}}"
    )
    assert load(tmp_path / "d.yaml").conversation().nbest([Hypothesis("oak"), Hypothesis("elm", -2.5)]).act == act
