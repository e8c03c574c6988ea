"""PocketSphinx, whose model is inside its wheel. It serves when no Vosk model can be had."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import numpy as np
import pocketsphinx

from assistant.audio.samples import Samples, pcm
from assistant.base.paths import cached_file
from assistant.hearing import ngram
from assistant.hearing.recognizer import Calibration, Decoder, Hypothesis, Phrases

_ALTERNATIVES = 100
_SCORE_SHIFT = 1024  # path scores are shifted right by ten bits
_LANGUAGE_WEIGHT = 9.5  # of the lattice search


class SphinxRecognizer:
    name = "PocketSphinx"
    calibration = Calibration(scale=0.3, scale_of_answers=0.3, lm_weight=0.8, word_bonus=0.0, slips=(0.004, 0.15))

    def __init__(self) -> None:
        self._pronunciations = defaultdict(list)
        for line in Path(pocketsphinx.Config()["dict"]).read_text(encoding="utf-8").splitlines():
            self._pronunciations[line.split()[0].partition("(")[0]].append(line)

    def knows(self, word: str) -> bool:
        return word in self._pronunciations

    def decoders(self, fixed: Phrases) -> Callable[[Phrases], Decoder]:
        def decoder(added: Phrases) -> Decoder:
            phrases = Counter(fixed) + Counter(added)
            # Loading takes seconds with the whole dictionary, and a moment with only the words in use.
            words = sorted({word for phrase in phrases for word in phrase})
            dictionary = "".join(line + "\n" for word in words for line in self._pronunciations[word])
            model = cached_file(".arpa", ngram.estimate(phrases, {}, 0.0))
            files = {"lm": str(model), "dict": str(cached_file(".dict", dictionary))}
            return _SphinxDecoder(pocketsphinx.Decoder(loglevel="FATAL", **files))

        return decoder

    def unrestricted(self) -> None:
        """Its scores are relative to the best state of each frame, so those of two searches cannot be compared."""


class _SphinxDecoder:
    """Decodes an utterance whole: its running estimate of the cepstral mean is poor for the first seconds."""

    def __init__(self, decoder: pocketsphinx.Decoder) -> None:
        self._decoder = decoder
        self._blocks: list[Samples] = []

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def so_far(self) -> str:
        return ""

    def finish(self) -> list[Hypothesis]:
        if not self._blocks:
            return []
        samples, self._blocks = np.concatenate(self._blocks), []
        self._decoder.reinit_feat()  # forget the noise estimate of the last utterance
        self._decoder.start_utt()
        self._decoder.process_raw(pcm(samples), full_utt=True)
        self._decoder.end_utt()
        if not (best := self._decoder.hyp()):
            return []
        scores: dict[str, float] = {}
        for entry in islice(self._decoder.nbest() or (), _ALTERNATIVES):
            if entry and entry.score > 0:
                score = math.log(entry.score) * _SCORE_SHIFT / _LANGUAGE_WEIGHT
                scores[entry.hypstr] = max(score, scores.get(entry.hypstr, score))
        # The N-best search is approximate, and may miss or underrate the best path.
        scores[best.hypstr] = max(scores.values(), default=0.0)
        return [Hypothesis(text, score) for text, score in scores.items()]
