"""What understanding costs beside decoding, and whether a long conversation grows. All figures are ratios."""

import gc
import itertools
import time
import tracemalloc
from dataclasses import replace

import numpy as np
from common import ROOT, arguments, table
from listening import Stock, tuned

from assistant.audio.recordings import add_noise, read_recording
from assistant.hearing.vosk_recognizer import Search
from assistant.replay.script import read_script

WINDOW = 50  # turns around the 10th and the 1,000th, each with the same words


def seconds(work, *given):
    began = time.process_time()
    result = work(*given)
    return time.process_time() - began, result


def understanding(domain, stock):
    """Noise and a wide lattice fill the lists; the time of decoding is that of the usual settings."""
    usual, wide = tuned(domain), tuned(domain, search=Search(lattice_beam=12))
    wide.tracker = replace(wide.tracker, width=100)
    file, rng, rows = read_script(ROOT / "audio_fixtures" / f"{domain}.yaml"), np.random.default_rng(0), []
    for dialogue in file.script.dialogues:
        conversation = wide.conversation()
        for step in dialogue.turns:
            clean = read_recording(file.recording(step))
            samples = add_noise(clean, rng.standard_normal(len(clean)), 12, rng)
            with wide.hearing.decoding(conversation.expectation()) as decoder:
                nbest = decoder.hear(samples)[:50]
            with usual.hearing.decoding(conversation.expectation()) as decoder:
                decoding = seconds(decoder.hear, samples)[0]
            rows.append((len(nbest), seconds(conversation.nbest, nbest)[0], decoding, seconds(stock.text, samples)[0]))
    _, ours, decoding, plain = np.sum(full := [row for row in rows if row[0] == 50], axis=0)
    return domain, len(full), f"{ours / decoding:.2f}", f"{ours / plain:.2f}"


def growth(domain):
    file, conversation = read_script(ROOT / "audio_fixtures" / f"{domain}.yaml"), tuned(domain).conversation()
    lines = [step.say for dialogue in file.script.dialogues for step in dialogue.turns]

    def talk(turns):
        return np.median(
            [seconds(conversation.text, text)[0] for text in itertools.islice(itertools.cycle(lines), turns)]
        )

    def held():
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    talk(10)
    early = talk(WINDOW), held()
    talk(1000 - WINDOW - 10)
    late = talk(WINDOW), held()
    tracemalloc.stop()
    return domain, f"{late[0] / early[0]:.2f}", f"{(late[1] - early[1]) / 1024:+.0f}"


if __name__ == "__main__":
    arguments(__doc__).parse_args()
    columns = ["domain", "50-best lists", "understanding / our decoding", "understanding / stock decoding"]
    table(columns, (understanding(domain, Stock()) for domain in ("forex", "hifi")))
    table(["domain", "time of turn 1,000 / turn 10", "memory gained, KB"], map(growth, ("forex", "hifi")))
