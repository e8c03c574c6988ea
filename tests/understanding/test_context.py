"""How new concepts join an earlier request, and what backward inference makes of the result."""

import pytest

from assistant.belief.network import GOAL, Network, Node
from assistant.language.grammar import Marker
from assistant.understanding.analysis import Analyzer, GoalNetworks
from assistant.understanding.context import Antecedent, Context, NewConcepts, Relation
from assistant.understanding.request import Request

EARLIER = {"from": "EUR", "to": "USD", "amount": 50}


@pytest.fixture
def analyzer(built_in):
    return built_in("forex").analyzer


@pytest.mark.parametrize(
    ("held", "asked", "values", "markers", "relation", "joined"),
    [
        ({"from": "EUR"}, "to", {"to": "JPY"}, [], Relation.REPLACE, {"from": "EUR", "to": "JPY"}),
        (EARLIER, None, {"to": "JPY"}, [Marker.NO], Relation.REPLACE, EARLIER | {"to": "JPY"}),
        (EARLIER, None, {"to": "JPY"}, [Marker.AND], Relation.FOLLOW, EARLIER | {"to": "JPY"}),
        (EARLIER, None, {"from": "GBP", "to": "JPY"}, [], Relation.NEW, {"from": "GBP", "to": "JPY"}),
    ],
)
def test_an_answer_a_correction_a_follow_up_and_a_new_request(analyzer, held, asked, values, markers, relation, joined):
    said = NewConcepts(values, analyzer.infer(values)[0], frozenset(markers), has_strays=False, by_keywords=False)
    found = Context(analyzer).join(said, Antecedent(Request.of(["exchange_rate"], held), bool(asked), asked))
    assert (found.relation, found.request) == (relation, Request.of(["exchange_rate"], joined))


def test_what_is_missing_is_read_from_the_networks(analyzer):
    request, stated = Request.of(["exchange_rate"], {"from": "EUR", "to": "USD"}), analyzer.networks
    nodes = stated.of_requests["exchange_rate"].nodes | {"amount": Node("amount", (GOAL,), (0.1, 0.9))}
    learned = {**stated.of_requests, "exchange_rate": Network(nodes.values())}
    trained = Analyzer(analyzer.domain, GoalNetworks(stated.of_utterances, learned, stated.thresholds))
    assert (analyzer.analyse(request).missing, trained.analyse(request).missing) == ((), ("amount",))
