"""Offline discourse understanding on DSTC2, with the system's acts read from the log (Higashinaka 2009)."""

import itertools
import json
from dataclasses import astuple, replace
from pathlib import Path

from common import ROOT, arguments, read_rows, table, write_rows

from assistant import Assistant, WordList
from assistant.dialog.beam import Scored, TaggedHypothesis
from assistant.dialog.state import Act, Prompt, State
from assistant.dialog.statistics import Statistics
from assistant.domain.extending import extended
from assistant.domain.loading import read_domain
from assistant.language.words import bare, tokenize
from assistant.training.dialogues import LoggedTurn, evaluate, follow, learn_statistics
from assistant.understanding.likeness import Resemblance
from assistant.understanding.parses import Interpretation, Parse
from assistant.understanding.request import Request

LISTS = {"food": "foods", "area": "areas", "pricerange": "prices"}
# The greeting has asked what restaurant is wanted, so that request is open from the start.
OPENING = (Scored(State(pending=(Request.of(["find"], {}),))),)


def restaurant_assistant(folder, training):
    ontology = json.loads((folder / "ontology.json").read_text())["informable"]
    lists = {name: WordList(values=ontology[slot]) for slot, name in LISTS.items()}
    assistant = Assistant(extended(read_domain(ROOT / "benchmarks" / "restaurants.yaml").domain, lists, {}, {}))
    # All of these calls are about restaurants, so no word that their recognizer gives speaks against the domain.
    texts = (entry["text"] for call in training for turn in call["turns"] for entry in turn["nbest"])
    assistant.tagger.learn_words({bare(word) for text in set(texts) for word in tokenize(text)})
    return assistant


def prompt_of(acts):
    def proposals(name):
        pairs = [(slot, value) for act in acts if act["act"] == name for slot, value in act["slots"] if slot in LISTS]
        return [(Request.of((), {slot: value}),) for slot, value in pairs], pairs[0][0] if pairs else None

    for act in acts:
        if act["act"] == "request" and act["slots"][0][1] in LISTS:
            return Prompt(Act.ASK, act["slots"][0][1])
    for name, kind in (("expl-conf", Act.CONFIRM), ("select", Act.CLARIFY)):
        options, slot = proposals(name)
        if options:
            return Prompt(kind, slot, tuple(options))
    names = {act["act"] for act in acts}
    return Prompt(Act.REJECT if "canthelp" in names else Act.INFORM if "offer" in names else Act.GREET)


def log_of(call, assistant, tagged):
    turns = []
    for turn in call["turns"]:
        for entry in turn["nbest"]:
            if entry["text"] not in tagged:
                tagged[entry["text"]] = spotted(assistant.tagger.tag(entry["text"]))
        heard = [TaggedHypothesis(entry["text"], tagged[entry["text"]], entry["score"]) for entry in turn["nbest"]]
        reference = frozenset(turn.get("state", {}).get("goal", {}).items())
        turns.append(LoggedTurn(prompt_of(turn["system_acts"]), heard, reference, None if turns else OPENING))
    return turns


def scores(tracker, logs):
    return [f"{figure:.3f}" for figure in astuple(evaluate([(tracker, log) for log in logs]))]


def compare(tracker, logs):
    learned = tracker.statistics
    for width in (1, 2, 5, 20, 100):
        yield f"learned weights, beam of {width}", *scores(replace(tracker, width=width), logs)
    yield "learned weights, no factors", *scores(replace(tracker, statistics=replace(learned, factors={})), logs)
    for alpha, beta, gamma in itertools.product((0, 1), repeat=3):
        if alpha or beta or gamma:
            statistics = replace(learned, alpha=alpha, beta=beta, gamma=gamma, factors={})
            yield f"weights {alpha}, {beta}, {gamma}", *scores(replace(tracker, statistics=statistics), logs)
    yield "untrained defaults", *scores(replace(tracker, statistics=Statistics()), logs)
    first = [[replace(turn, hypotheses=turn.hypotheses[:1]) for turn in log] for log in logs]
    yield "first hypothesis only", *scores(tracker, first)


def spotted(utterance):
    """The calls have no templates and no sentences, so spotting is the only parser."""
    return Interpretation(utterance, (Parse(utterance, utterance),), Resemblance())


def main():
    parser = arguments(__doc__, "holds ontology.json, train.jsonl.gz, and test.jsonl.gz or dev.jsonl.gz")
    parser.add_argument("--predictions", type=Path, help="write each test call's goals here, and compare nothing")
    args = parser.parse_args()
    training = read_rows(args.folder / "train.jsonl.gz")
    test = read_rows(next(p for name in ("test", "dev") if (p := args.folder / f"{name}.jsonl.gz").exists()))
    assistant, tagged = restaurant_assistant(args.folder, training), {}
    statistics = learn_statistics(assistant.tracker, [log_of(call, assistant, tagged) for call in training])
    tracker, logs = replace(assistant.tracker, statistics=statistics), [log_of(c, assistant, tagged) for c in test]
    if args.predictions:
        write_rows(args.predictions, ({"goals": [dict(found[0]) for found in follow(tracker, log)]} for log in logs))
    else:
        print(f"Learned weights: {statistics.alpha}, {statistics.beta}, {statistics.gamma}")
        print("Factors:", {feature.meaning: factor for feature, factor in statistics.factors.items()}, "\n", flush=True)
        table(["condition", "joint accuracy", "MRR", "slot accuracy", "concept error rate"], compare(tracker, logs))


if __name__ == "__main__":
    main()
