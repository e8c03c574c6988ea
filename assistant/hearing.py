"""From sound to a rescored N-best list: the first pass, then the class trigram."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from assistant.language.class_model import ClassModel
from assistant.language.corpus import draw_corpus
from assistant.language.examples import Examples
from assistant.language.first_pass import FirstPass
from assistant.language.lexicon import Lexicon
from assistant.language.weights import Expectation
from assistant.speech.recognizer import RATE, Decoder, Hypothesis, Recognizer, Samples

PEAK = 0.5
_MAX_GAIN = 30.0
_PADDING = int(0.2 * RATE)
_KEPT_DECODERS = 3


@dataclass(frozen=True)
class Tuning:
    """The techniques of the two passes, which the benchmarks switch off in turn."""

    everyday_words: int = 3000
    rescoring_order: int = 3  # 0 takes the first guess alone
    level: bool = True


class Hearing:
    """Shared by all the conversations of one domain."""

    def __init__(
        self, examples: Examples, lexicon: Lexicon, recognizer: Recognizer, tuning: Tuning | None = None
    ) -> None:
        self.recognizer, self._tuning = recognizer, tuning or Tuning()
        corpus = draw_corpus(examples)
        self.first_pass = FirstPass(examples, corpus, recognizer.knows, self._tuning.everyday_words)
        self.class_model = ClassModel(examples, lexicon, corpus, self._tuning.rescoring_order or 2)
        self._make_decoder = recognizer.decoders(self.first_pass.fixed)
        self._idle: OrderedDict[frozenset[object], Decoder] = OrderedDict()
        self._lock = threading.Lock()

    @contextmanager
    def decoder(self, expectation: Expectation) -> Iterator[Decoder]:
        """Lend a decoder, to be given back between utterances. A used one is faster: its graph is already expanded."""
        added = self.first_pass.added(expectation)
        key = frozenset[object](added.items())
        with self._lock:
            idle = self._idle.pop(key, None)
        decoder = idle or self._make_decoder(added)
        yield decoder
        with self._lock:
            self._idle[key] = decoder
            if len(self._idle) > _KEPT_DECODERS:
                self._idle.popitem(last=False)

    def hear(self, samples: Samples, expectation: Expectation) -> list[Hypothesis]:
        """Recognize a whole recording as one turn."""
        with self.decoder(expectation) as decoder:
            decoder.feed(_conditioned(samples) if self._tuning.level else samples)
            return self.rescore(decoder.finish(), expectation)

    def rescore(self, hypotheses: list[Hypothesis], expectation: Expectation) -> list[Hypothesis]:
        """The list with calibrated scores, the best first."""
        calibration, rescored = self.recognizer.calibration, []
        for hypothesis in hypotheses if self._tuning.rescoring_order else hypotheses[:1]:
            words = self.first_pass.spellings.written(tuple(hypothesis.text.split()))
            score = hypothesis.score + calibration.lm_weight * self.class_model.score(words, expectation)
            rescored.append(Hypothesis(" ".join(words), calibration.scale * score))
        return sorted(rescored, key=lambda hypothesis: -hypothesis.score)


def gain_for(peak: float) -> float:
    return min(_MAX_GAIN, PEAK / max(peak, 1e-9))


def _conditioned(samples: Samples) -> Samples:
    """Bring to level, and pad: the acoustic model expects some quiet around the words, and never digital silence."""
    padded = np.pad(samples * gain_for(float(np.abs(samples).max(initial=0))), _PADDING)
    return np.asarray(padded + np.random.default_rng(0).normal(0, 1e-4, len(padded)), dtype=np.float32)
