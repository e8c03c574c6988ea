"""Inference against the papers' worked values and an independent library, and the learning methods."""

import itertools
import math
import random

import numpy as np
import pyagrum
import pytest
from pytest import approx

from assistant.belief import fusion, learning
from assistant.belief.network import GOAL, Network, Node, sigmoid
from assistant.belief.values import ValueNetwork

# The joint tables of the appendix of Meng 2003, as conditionals.
APPENDIX = Network(
    [
        Node(GOAL, (), (0.5,)),
        Node("C1", (GOAL,), (0.15 / 0.5, 0.4 / 0.5)),
        Node("C2", (GOAL, "C1"), (0.035 / 0.35, 0.03 / 0.15, 0.05 / 0.1, 0.32 / 0.4)),
        Node("C3", (GOAL,), (0.2 / 0.5, 0.275 / 0.5)),
    ]
)


def test_the_worked_values_of_meng_2003():
    assert sigmoid(APPENDIX.goal_log_odds({"C1", "C2"})) == approx(0.8889, abs=1e-4)
    assert fusion.FusedNetwork({"g": APPENDIX}).expect("C1", ["g"], set()) == approx(0.8)
    assert fusion.FusedNetwork({"g": APPENDIX}).expect("C2", ["g"], {"C1"}) == approx(0.8)


def random_network(rng):
    nodes = [Node(GOAL, (), (rng.uniform(0.1, 0.9),))]
    for index in range(rng.randint(1, 9)):
        parents = tuple(rng.sample([node.name for node in nodes], rng.randint(0, min(3, len(nodes)))))
        nodes.append(Node(f"c{index}", parents, tuple(rng.uniform(0.02, 0.98) for _ in range(2 ** len(parents)))))
    return Network(nodes)


def oracle(network, name, evidence):
    copy = pyagrum.BayesNet()
    for node in network.nodes.values():
        copy.add(node.name, 2)
        for parent in node.parents:
            copy.addArc(parent, node.name)
        for values, chance in zip(itertools.product((0, 1), repeat=len(node.parents)), node.table, strict=True):
            copy.cpt(node.name)[dict(zip(node.parents, values, strict=True))] = [1 - chance, chance]
    inference = pyagrum.LazyPropagation(copy)
    inference.setEvidence({other: int(value) for other, value in evidence.items()})
    return inference.posterior(name)[1]


@pytest.mark.parametrize("seed", range(40))
def test_inference_agrees_with_pyagrum(seed):
    rng = random.Random(seed)
    network = random_network(rng)
    concepts = {other: rng.random() < 0.5 for other in network.nodes if other != GOAL}
    present = {other for other in concepts if concepts[other]}
    assert sigmoid(network.goal_log_odds(present)) == approx(oracle(network, GOAL, concepts))
    name = rng.choice(list(concepts))
    parents = {parent: concepts.get(parent, True) for parent in network.nodes[name].parents}
    assert fusion.FusedNetwork({"g": network}).expect(name, ["g"], present) == approx(oracle(network, name, parents))


def test_the_arc_direction_costs_of_fernandez():
    goals = {"G1": ["C1", "C2", "C3"], "G2": ["C2", "C4"]}
    assert fusion.table_cost(fusion.concept_to_goal(goals)) == 32
    assert fusion.table_cost(fusion.goal_to_concept(goals)) == 24
    assert fusion.fuse(goals) == [fusion.goal_to_concept(goals)]


def test_goals_that_share_nothing_are_not_fused():
    assert len(fusion.fuse({"a": ["x"], "b": ["y"], "c": ["y", "z"]})) == 2


def test_the_fused_tables_stay_bounded_with_15_goals_and_58_concepts():
    concepts = [f"c{index}" for index in range(58)]
    networks = {
        f"g{i}": Network([Node(GOAL, (), (0.5,)), *(Node(c, (GOAL,), (0.1, 0.5)) for c in concepts)]) for i in range(15)
    }
    fused = fusion.FusedNetwork(networks)
    assert fused.size() == 15 * (1 + 2 * 58)
    assert fusion.table_cost(fusion.goal_to_concept(dict.fromkeys(networks, concepts))) > 3_000_000
    assert fused.expect("c7", ["g1", "g2"], set()) == approx(0.5)


def test_information_gain_counts_absence_and_mutual_information_does_not():
    samples = [frozenset({GOAL, "for"})] * 50 + [frozenset({"against"})] * 50
    assert learning.rank_concepts(samples) == approx({"for": 1.0, "against": 1.0})
    assert learning.rank_concepts(samples, learning.mutual_information) == approx({"for": 0.5})


def test_concepts_are_selected_by_count_or_by_share():
    ranked = {"a": 5.0, "b": 3.0, "c": 1.5, "d": 0.5}
    assert learning.select(ranked, count=3) == ["a", "b", "c"]
    assert learning.select(ranked, share=0.8) == ["a", "b"]


def test_description_length_finds_a_real_dependence_and_no_other():
    rng, samples = random.Random(0), []
    for _ in range(1000):
        present = {name for name in (GOAL, "a", "noise") if rng.random() < 0.5}
        samples.append(frozenset(present | ({"b"} if rng.random() < (0.9 if "a" in present else 0.1) else set())))
    parents = learning.learn_arcs({"a": [], "b": [], "noise": []}, samples)
    assert [{child, *found} for child, found in parents.items() if found] == [{"a", "b"}]
    assert learning.learn_arcs({"a": ["noise"], "b": [], "noise": []}, samples)["a"][0] == "noise"


def test_the_threshold_with_the_best_f_measure_is_chosen():
    scored = [(0.35, True)] * 5 + [(0.25, False)] * 5 + [(0.9, True)]
    assert learning.best_threshold(scored) == 0.3


def test_fixed_rows_ignore_the_data():
    fitted = learning.fit(
        Node("c", (GOAL,), (0.5, 0.97)), learning.Counts([frozenset({GOAL}), frozenset({"c"})] * 9), 1, fixed=[1]
    )
    assert fitted.table == approx((0.95, 0.97))


@pytest.fixture
def stops():
    network = ValueNetwork()
    network.add_node("area", ["north", "south"], {})
    network.add_node("stop", ["n1", "n2", "s1", "s2"], {})
    network.add_arc("area", "stop", {"north": {"n1": 1, "n2": 1}, "south": {"s1": 1, "s2": 1}})
    return network


def test_soft_evidence_moves_the_other_node_and_leaves_a_floor(stops):
    assert stops.marginal("stop", {"area": {"north": 1.0}}) == approx([0.475, 0.475, 0.025, 0.025])
    assert stops.marginal("stop", {"area": {"north": 0.5}}) == approx([0.3625, 0.3625, 0.1375, 0.1375])
    assert stops.marginal("area", {"stop": {"s1": 1.0}}) == approx([0.05, 0.95])


def test_a_value_is_not_boosted_by_its_own_evidence(stops):
    assert stops.marginal("stop", {"stop": {"n1": 1.0}}) == approx(np.full(4, 0.25))
    assert math.fsum(stops.marginal("stop", {"area": {"elsewhere": 1.0}})) == approx(1)
