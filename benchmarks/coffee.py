"""Real orders in kitchen noise: accuracy by noise level, the reliability of the belief, and each technique's worth."""

import time
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from common import arguments, percent, table
from listening import ABLATIONS, QUESTIONS, Stock, coffee_domain, coffee_orders, tuned

from assistant.audio.samples import RATE
from assistant.hearing.sphinx_recognizer import SphinxRecognizer

COLUMNS = ["understood %", "wrong actions %", "asked %", "CPU s per s"]
BINS = (0.0, 0.5, 0.7, 0.8, 0.9, 0.97, 1.01)


@dataclass
class Result:
    understood: bool  # as the benchmark's authors score it: the intent and every labelled slot
    exact: bool
    acted: bool
    asked: bool
    belief: float | None
    cpu: float
    seconds: float


def run(assistant, orders, stock=None):
    results = []
    for frame, samples in orders:
        conversation, began = assistant.conversation(), time.process_time()
        turn = conversation.text(stock.text(samples)) if stock else conversation.audio(samples)
        understood = len(turn.frames) == 1 and frame.items() <= turn.frames[0].items()
        belief, cost = turn.belief if turn.frames else None, (time.process_time() - began, len(samples) / RATE)
        results.append(
            Result(understood, turn.frames == [frame], bool(turn.done), turn.act in QUESTIONS, belief, *cost)
        )
    return results


def figures(results):
    wrong, cpu = (
        (r.acted and not r.exact for r in results),
        sum(r.cpu for r in results) / sum(r.seconds for r in results),
    )
    return percent(r.understood for r in results), percent(wrong), percent(r.asked for r in results), f"{cpu:.3f}"


def reliability(results):
    for low, high in pairwise(BINS):
        if inside := [r for r in results if r.belief is not None and low <= r.belief < high]:
            mean = f"{100 * np.mean([r.belief for r in inside]):.1f}"
            yield f"{low:.0%} to {min(high, 1):.0%}", len(inside), mean, percent(r.exact for r in inside)


def by_level(domain, args):
    assistant, results = tuned(domain, recognizer=SphinxRecognizer() if args.pocketsphinx else None), []

    def rows():
        for snr in args.snr:
            results.extend(level := run(assistant, coffee_orders(args.folder, snr, args.limit)))
            yield f"{snr} dB", *figures(level)
        yield "all", *figures(results)

    table(["signal to noise", *COLUMNS], rows())
    table(["belief", "turns", "mean belief %", "right %"], reliability(results))


def by_technique(domain, args):
    orders = [order for snr in args.snr for order in coffee_orders(args.folder, snr, args.limit)]
    yield "the product", *figures(run(tuned(domain), orders))
    for name, change in ABLATIONS.items():
        yield name, *figures(run(tuned(domain, *change), orders))
    yield "stock Vosk, then our tagger", *figures(run(tuned(domain), orders, Stock()))


def main():
    parser = arguments(__doc__, "Picovoice's benchmark: grammar.yaml, test.jsonl, the audio and noise/kitchen.flac")
    parser.add_argument("--snr", type=int, nargs="+", default=range(6, 25, 3), help="noise levels, in dB")
    parser.add_argument("--limit", type=int, help="use only this many orders")
    parser.add_argument("--ablate", action="store_true", help="switch each technique off in turn, beside stock Vosk")
    parser.add_argument("--pocketsphinx", action="store_true", help="measure the fallback recognizer")
    args = parser.parse_args()
    with coffee_domain(args.folder) as domain:
        if args.ablate:
            table(["condition", *COLUMNS], by_technique(domain, args))
        else:
            by_level(domain, args)


if __name__ == "__main__":
    main()
