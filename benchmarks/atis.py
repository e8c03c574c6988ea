"""Goal inference on ATIS with the flights domain: hand-assigned, naive and learned networks (Meng 1999, 2003)."""

from dataclasses import replace
from pathlib import Path

from common import arguments, read_rows, table, write_rows

from assistant.domain.loading import read_domain
from assistant.tagging.examples import Examples
from assistant.tagging.tagger import Tagger
from assistant.training.cross_validation import accuracy, cross_validate, guess
from assistant.training.networks import Recipe, from_corpus
from assistant.understanding.goal_networks import from_examples
from assistant.understanding.samples import label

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


def labelled(tagger, rows):
    """A query with none of the domain's goals is out of domain."""
    goals = ([g.removeprefix(PREFIX) for g in row.get("intent", "").split("#")] for row in rows)
    labels = ("+".join(g for g in found if g in tagger.domain.goals) or "none" for found in goals)
    return label(tagger, zip(labels, (row["text"] for row in rows), strict=True))


def compare(domain, training, test):
    stated = from_examples(domain, [])
    yield "hand-assigned beliefs", *(f"{100 * accuracy(guess(domain, stated, part)):.1f}" for part in (training, test))
    for name, recipe in RECIPES.items():
        held_out = cross_validate(domain, training, lambda seen, r=recipe: from_corpus(domain, seen, r), 3)
        tested = guess(domain, from_corpus(domain, training, recipe), test)
        yield name, f"{100 * accuracy(held_out):.1f}", f"{100 * accuracy(tested):.1f}"


def main():
    parser = arguments(__doc__, "holds train.jsonl, dev.jsonl and test.jsonl, with text and intent")
    parser.add_argument("--predictions", help="write the default's goal for each test query here, and compare nothing")
    args = parser.parse_args()
    domain = read_domain("flights").domain
    tagger = Tagger(domain, Examples(domain))
    training = labelled(tagger, read_rows(args.folder / "train.jsonl") + read_rows(args.folder / "dev.jsonl"))
    test = labelled(tagger, read_rows(args.folder / "test.jsonl"))
    if args.predictions:
        guesses = guess(domain, from_corpus(domain, training, DEFAULT), test)
        write_rows(Path(args.predictions), ({"goal": PREFIX + g.present[0] if g.present else None} for g in guesses))
    else:
        table(["networks", "cross-validated %", "test %"], compare(domain, training, test))


if __name__ == "__main__":
    main()
