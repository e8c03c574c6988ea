"""The factors that dialogues teach."""

from assistant import load
from assistant.dialog.statistics import Statistics
from assistant.domain.loading import read_domain
from assistant.engine.trained import Trained, read_trained, write_trained
from assistant.training.feature_weights import learn_factors
from assistant.understanding.features import ZERO, Feature

TIED = """goals: {pair: {say: "[first {first}] [second {second}]", beliefs: {first: may, second: may}}}
concepts: {first: {list: colours}, second: {list: colours}}
lists: {colours: {values: [red, blue]}}
"""


def test_a_cost_that_right_states_pay_shrinks_until_they_win():
    right, wrong = ZERO.plus(Feature.MISSING), ZERO.plus(Feature.EXTRA_GOAL)
    factors = learn_factors([[(right, True), (wrong, False)]] * 200)
    assert right.total < wrong.total and right.scaled(factors).total > wrong.scaled(factors).total
    assert min(factors.values()) >= 0


def test_the_guards_against_stray_talk_are_never_learned_away():
    assert learn_factors([[(ZERO.plus(Feature.UNKNOWN_WORDS), True), (ZERO, False)]] * 200) == {}


def test_stored_factors_change_the_conversation(tmp_path):
    (tmp_path / "domain.yaml").write_text(TIED)
    before = load(tmp_path).conversation().text("red")
    files, factors = read_domain(tmp_path), {Feature.BEHIND_BEST_READING: 0.0, Feature.OUT_OF_ORDER: 0.0}
    write_trained(tmp_path / "trained.json", Trained(statistics=Statistics(factors=factors)), files.domain)
    assert read_trained(read_domain(tmp_path)).statistics.factors == factors
    assert (before.act, load(tmp_path).conversation().text("red").act) == ("inform", "clarify")
