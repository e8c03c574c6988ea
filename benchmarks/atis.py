"""ATIS through conversations in the flights domain: hand-assigned, naive and learned networks (Meng 1999, 2003)."""

from dataclasses import replace

from common import arguments, read_rows, table

from assistant import load
from assistant.engine.trained import Trained
from assistant.training.cross_validation import accuracy, guess
from assistant.training.networks import Recipe
from assistant.training.trainer import goal_learner

PREFIX = "atis_"
DEFAULT = Recipe()
RECIPES = {
    "the default: 30 concepts by information gain, learned arcs, tuned thresholds": DEFAULT,
    "naive: no learned arcs": replace(DEFAULT, arcs=False),
    "mutual information": replace(DEFAULT, measure="mutual"),
    "60 concepts a goal": replace(DEFAULT, count=60),
    "half of the information, naive": replace(DEFAULT, count=10_000, share=0.5, arcs=False),
    "written concepts only": replace(DEFAULT, keywords=False),
    "written concepts only, naive": replace(DEFAULT, keywords=False, arcs=False),
    "all thresholds at 0.5": replace(DEFAULT, tune_thresholds=False),
}


def labelled(domain, rows):
    """A query with none of the domain's goals is out of domain."""
    goals = ([g.removeprefix(PREFIX) for g in row["intent"].split("#")] for row in rows)
    labels = ("+".join(g for g in found if g in domain.goals) or "none" for found in goals)
    return list(zip(labels, (row["text"] for row in rows), strict=True))


def conditions(assistant, training):
    yield "hand-assigned beliefs", Trained()
    for name, recipe in RECIPES.items():
        trained = goal_learner(assistant, training, recipe)(training)
        if recipe == DEFAULT:
            yield "hand-assigned beliefs, and the corpus's word list", Trained(words=trained.words)
            yield "the default networks, and likeness to the corpus's sentences", trained
        yield name, replace(trained, sentences=())


def main():
    folder = arguments(__doc__, "holds train.jsonl, dev.jsonl and test.jsonl, with text and intent").parse_args().folder
    assistant = load("flights")
    domain = assistant.domain
    training = labelled(domain, read_rows(folder / "train.jsonl") + read_rows(folder / "dev.jsonl"))
    test = labelled(domain, read_rows(folder / "test.jsonl"))
    scores = ((name, accuracy(guess(domain, trained, test))) for name, trained in conditions(assistant, training))
    table(["networks", "first goal right %"], ((name, f"{100 * score:.1f}") for name, score in scores))


if __name__ == "__main__":
    main()
