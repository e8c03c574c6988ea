"""A typed turn against hassil's recognition of the same sentence, on Home Assistant's English sentences."""

import json
import os
import tempfile
import time
from pathlib import Path

import hassil
import numpy as np
import yaml
from common import arguments, read_rows, table

from assistant import load
from assistant.authoring.creating import create_domain


def timed(work, *given):
    start = time.perf_counter()
    result = work(*given)
    return time.perf_counter() - start, result


def main():
    parser = arguments(__doc__, "holds names.yaml, a hassil file of lists, and test.jsonl, with text")
    parser.add_argument("sentences", type=Path, help="en.json of the package home-assistant-intents")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        create_domain(domain := Path(scratch) / "home", str(args.sentences), str(args.folder / "names.yaml"))
        os.environ["XDG_CACHE_HOME"] = scratch
        (first, _), (second, assistant) = timed(load, domain), timed(load, domain)
    content = json.loads(args.sentences.read_text())
    content["lists"] |= yaml.safe_load((args.folder / "names.yaml").read_text())["lists"]
    intents, texts = hassil.Intents.from_dict(content), [row["text"] for row in read_rows(args.folder / "test.jsonl")]

    def theirs(text):
        return hassil.recognize_best(text, intents, intent_context={"area": "here"}, best_slot_name="name")

    def ours(text):
        return assistant.conversation().text(text).done

    # Each compiles its templates on first use. They then take turns, so that a busy moment slows both.
    both = [(timed(theirs, text), timed(ours, text)) for text in ["turn on the lights", *texts]][1:]
    times = {}
    for name, results in zip(("hassil", "ours"), zip(*both, strict=True), strict=True):
        times[name] = np.percentile([1000 * seconds for seconds, _ in results], [50, 95])
        print(f"{name}: {sum(bool(result) for _, result in results)} of {len(texts)} are taken.")
    rows = [*times.items(), ("ratio", times["ours"] / times["hassil"])]
    table(["ms", "median", "95th percentile"], ((name, *(f"{x:.2f}" for x in figures)) for name, figures in rows))
    print(f"The first load takes {first:.1f} s, and the second {second:.2f} s: {second / first:.2f} of it.")


if __name__ == "__main__":
    main()
