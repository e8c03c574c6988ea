"""The dynamic language model on Pittsburgh's bus stops, with synthetic voices in noise (Raux 2010).

A neighbourhood is drawn evenly from those with ten or more stops, then a stop in it. The user names the neighbourhood
in one turn and the stop in the next. A stop that the recognizer cannot say is drawn too, and counts as missed.
"""

import random
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from common import arguments, percent, read_rows, table
from listening import model_folder

from assistant import Assistant, ValueNode, WordList, open_recognizer
from assistant.audio.recordings import add_noise, read_recording
from assistant.audio.samples import RATE
from assistant.audio.synthesizer import Synthesizer
from assistant.backends.transit.names import spelt_out
from assistant.dialog.expectations import value_beliefs
from assistant.domain.extending import extended
from assistant.domain.loading import read_domain
from assistant.language.numbers import spoken
from assistant.language.words import tokenize
from assistant.replay.script_making import synthesized

CONDITIONS = ("static", "dynamic", "confirmed only", "oracle")


def stops_by_area(rows):
    areas = defaultdict(set)
    for row in rows:
        areas[spelt_out(row["neighborhood"] or "")].add(spelt_out(row["name"]))
    return {area: sorted(stops) for area, stops in areas.items()}


def bus_assistant(areas, recognizer):
    named = {area: stops for area, stops in areas.items() if area}
    lists = {"areas": WordList(values=sorted(named)), "stops": WordList(values=sorted(set().union(*areas.values())))}
    domain = read_domain(Path(__file__).with_name("buses.yaml")).domain
    return Assistant(extended(domain, lists, {"stop": ValueNode(given="area", table=named)}, {}), recognizer=recognizer)


def word_errors(said, heard):
    distances = list(range(len(heard) + 1))
    for index, word in enumerate(said, 1):
        diagonal, distances[0] = distances[0], index
        for place, other in enumerate(heard, 1):
            best = min(diagonal + (word != other), distances[place] + 1, distances[place - 1] + 1)
            diagonal, distances[place] = distances[place], best
    return distances[-1]


def call(assistant, area, sounds):
    """For each condition, the words and the stop that the second turn gives.

    The confirmed-only user is asked whether the neighbourhood was heard right, and answers truthfully.
    """
    conversation = assistant.conversation()
    if not conversation.audio(sounds[0]).frames:
        conversation.text("i need a bus")
    beliefs = {"area": value_beliefs(conversation.dialogue.beam).get("area", {})}
    oracle, heard = {"area": {area: 1.0}}, max(beliefs["area"], key=beliefs["area"].get, default=None)
    evidence = dict(zip(CONDITIONS, ({}, beliefs, oracle if heard == area else {}, oracle), strict=True))
    results, understood = {}, {}
    for name, given in evidence.items():
        if repr(given) not in understood:
            with assistant.hearing.decoding(assistant.weights.expect("stop", given)) as decoder:
                understood[repr(given)] = second_turn(assistant, area, decoder, sounds[1])
        results[name] = understood[repr(given)]
    return results, heard == area


def second_turn(assistant, area, decoder, sound):
    """Only the word weights differ between the conditions, so all start from the question for the stop."""
    conversation = assistant.conversation()
    conversation.text(f"i'm in {area}")
    first = conversation.understand(decoder.hear(sound))
    turn = conversation.respond(conversation.review(first, lambda: decoder.unrestricted(sound)))
    stop = next((frame["stop"] for frame in turn.frames if "stop" in frame), None)
    return tuple(turn.heard.split()), stop, bool(turn.done)


def figures(stops, results):
    words = [spoken(tokenize(stop)) for stop in stops]
    errors = sum(word_errors(said, heard) for said, (heard, *_) in zip(words, results, strict=True))
    found = [(tokenize(got or ""), tokenize(stop)) for stop, (_, got, _) in zip(stops, results, strict=True)]
    claimed = [got == stop for got, stop in found if got]
    recall = percent(got == stop for got, stop in found)
    acted = sum(got != stop and done for (got, stop), (*_, done) in zip(found, results, strict=True))
    return f"{100 * errors / sum(map(len, words)):.1f}", percent(claimed), recall, claimed.count(False), acted


def experiment(assistant, areas, args, count, elsewhere):
    rng, noise_rng, noise = random.Random(args.seed), np.random.default_rng(args.seed), read_recording(args.noise, 3600)
    large, stops, calls = sorted(area for area, listed in areas.items() if area and len(listed) >= 10), [], []
    with ExitStack() as stack:
        voices = [stack.enter_context(Synthesizer(voice)) for voice in args.voices]
        for index in range(count):
            area, other = rng.sample(large, 2)
            stops.append(rng.choice(areas[other if elsewhere else area]))
            sounds = [synthesized(voices[index % len(voices)], text) for text in (area, stops[-1])]
            calls.append(call(assistant, area, [add_noise(sound, noise, args.snr, noise_rng) for sound in sounds]))
    where = "another" if elsewhere else "the named"
    print(f"{count} stops in {where} neighbourhood, which was heard right in {percent(c[1] for c in calls)}%:\n")
    rows = ((name, *figures(stops, [results[name] for results, _ in calls])) for name in CONDITIONS)
    table(["weights", "WER %", "precision %", "recall %", "wrong stops", "acted on"], rows)


def readiness(rows, recognizer, share):
    """The time to have the weights and the decoder ready, beside the length of the prompt."""
    areas = stops_by_area(rows[:: round(1 / share)])
    assistant, seconds = bus_assistant(areas, recognizer), []
    for area in sorted(filter(None, areas))[:9]:
        conversation = assistant.conversation()
        prompt, hearing, began = conversation.text(f"i'm in {area}").reply, assistant.hearing, time.perf_counter()
        expectation = conversation.expectation()
        weighed = time.perf_counter()
        with hearing.decoding(expectation):
            seconds.append((weighed - began, time.perf_counter() - began))
    with Synthesizer() as synthesizer:
        spoken_for = len(synthesized(synthesizer, prompt)) / RATE
    weights, both = np.median(seconds, axis=0)
    return len(rows[:: round(1 / share)]), f"{1000 * weights:.1f}", f"{1000 * both:.0f}", f"{both / spoken_for:.2f}"


def main():
    parser = arguments(__doc__, "holds stops.jsonl, with name and neighborhood")
    parser.add_argument("--voices", type=Path, nargs="+", required=True, help="Piper voices")
    parser.add_argument("--noise", type=Path, required=True, help="a recording of noise")
    parser.add_argument("--snr", type=float, default=10)
    parser.add_argument("--calls", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rows, recognizer = read_rows(args.folder / "stops.jsonl"), open_recognizer(model_folder())
    areas = stops_by_area(rows)
    assistant = bus_assistant(areas, recognizer)
    unsayable = set(assistant.hearing.first_pass.unsayable().get("stops", ()))
    as_written = percent(not all(map(recognizer.knows, spoken(tokenize(row["name"])))) for row in rows)
    print(
        f"Unsayable names: {as_written}% as written, {percent(spelt_out(r['name']) in unsayable for r in rows)}% now.\n"
    )
    experiment(assistant, areas, args, args.calls, elsewhere=False)
    experiment(assistant, areas, args, args.calls // 3, elsewhere=True)
    columns = ["stops", "weights, ms", "with the decoder, ms", "share of the prompt"]
    table(columns, (readiness(rows, recognizer, share) for share in (0.25, 0.5, 1)))


if __name__ == "__main__":
    main()
