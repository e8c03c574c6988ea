"""Per-goal against fused concept analysis, on Hi-Fi sentences with several goals (Fernández 2009).

Two of the domain's example requests are joined, and analysed as one set of concepts with their goals known. A concept
that one of the goals must have is then dropped, or one that no goal takes is added, and the analysis should say so.
"""

import random

from common import arguments, percent, table

from assistant import load
from assistant.belief.fusion import fuse, table_cost
from assistant.belief.network import GOAL
from assistant.understanding.request import Request
from assistant.understanding.samples import label


def cases(assistant, count):
    """Each request with the slots that are missing and the concepts that are spurious."""
    rng, goals, analyzer = random.Random(1), assistant.domain.goals, assistant.analyzer
    samples = [s for s in label(assistant.tagger, assistant.examples.sentences(10, seed=1)) if s.goals]
    whole = [
        s
        for s in samples
        if all(goals[goal].needs(goals[goal].beliefs) <= Request((), s.mentions).values.keys() for goal in s.goals)
    ]
    whole = [s for s in whole if all(v is not None and _taken(goals, s.goals, c) for c, v in s.mentions)]
    while count:
        one, other = rng.sample(whole, 2)
        request = Request.of(sorted(one.goals | other.goals), dict(one.mentions + other.mentions))
        needed = sorted(
            {slot for goal in request.goals for slot in goals[goal].needs(goals[goal].beliefs)} & analyzer.slots.keys()
        )
        if one.goals & other.goals or not needed:
            continue
        count -= 1
        slot = rng.choice(needed)
        extra = rng.choice([c for c in analyzer.slots if not _taken(goals, request.goals, c)])
        yield rng.choice(
            [
                (request, set(), set()),
                (request.without([slot]), {slot}, set()),
                (request.joined({extra: "x"}), set(), {extra}),
            ]
        )


def _taken(goals, names, concept):
    return any(
        goals[name].takes(node) for name in names for node in goals[name].beliefs if node.split("=")[0] == concept
    )


def main():
    parser = arguments(__doc__)
    parser.add_argument("--sentences", type=int, default=2000)
    assistant = load("hifi")
    analyzer, listed = assistant.analyzer, list(cases(assistant, parser.parse_args().sentences))

    def fused(request):
        analysis = analyzer.analyse(request)
        return set(analysis.missing), set(analysis.spurious)

    def per_goal(request, combine):
        analyses = [analyzer.analyse(Request((goal,), request.mentions)) for goal in request.goals]
        return set().union(*(a.missing for a in analyses)), combine(*(set(a.spurious) for a in analyses))

    methods = {
        "per goal: each network's verdicts count": lambda request: per_goal(request, set.union),
        "per goal: spurious only if all agree": lambda request: per_goal(request, set.intersection),
        "fused": fused,
    }
    rows = (
        (name, percent(method(r) == (missing, extra) for r, missing, extra in listed))
        for name, method in methods.items()
    )
    table(["analysis", "sentences wholly right %"], rows)
    concepts = {goal: [n for n in network.nodes if n != GOAL] for goal, network in analyzer.fused.networks.items()}
    print(f"Probabilities: {analyzer.fused.size():,} stored; {sum(map(table_cost, fuse(concepts))):,} in full tables.")


if __name__ == "__main__":
    main()
