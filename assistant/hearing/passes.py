"""From sound to a rescored N-best list: the first pass, the class trigram, and a second pass for stray talk."""

import math
import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from assistant.audio.samples import RATE, Samples, gain_for
from assistant.base.cache import cached
from assistant.belief.network import log_sum
from assistant.hearing.class_model import ClassModel
from assistant.hearing.corpus import draw_corpus
from assistant.hearing.first_pass import FirstPass
from assistant.hearing.recognizer import Decoder, Hypothesis, Recognizer
from assistant.hearing.word_weights import Expectation
from assistant.language.words import UNKNOWN, surprise
from assistant.tagging.examples import Examples
from assistant.tagging.lexicon import Lexicon

_PADDING = int(0.2 * RATE)
_KEPT_DECODERS = 3
_KEPT_HYPOTHESES = 80

_SWALLOWED = -4.0  # the log probability that the last word of a turn was lost
_LEAST_LISTED = 0.5  # so that a doubt leads to a question, and not to a rejection
_FILLER = 5.0  # the surprise of words such as "the", which noise is too easily taken for
_SHORT, _IDLE_IN_A_SHORT_TURN = 2, -4.0  # in a conversation, a word or two is seldom everyday talk
_UNRESTRICTED = -3.0  # log odds of everyday talk against talk that follows the class model


@dataclass(frozen=True)
class Tuning:
    """The techniques of recognition, which the benchmarks switch off in turn."""

    everyday_words: int = 3000
    rescoring_order: int = 3  # 0 takes the first guess alone
    level: bool = True
    unrestricted_pass: bool = True
    goal_expectations: bool = True
    short_turns: bool = True


class Hearing:
    """Shared by all the conversations of one domain."""

    def __init__(
        self, examples: Examples, lexicon: Lexicon, recognizer: Recognizer, tuning: Tuning | None = None
    ) -> None:
        self.recognizer, self.tuning = recognizer, tuning or Tuning()
        corpus = cached("corpus", examples.domain.fingerprint(), lambda: draw_corpus(examples))
        self.first_pass = FirstPass(examples, corpus, recognizer.knows, self.tuning.everyday_words)
        self.class_model = ClassModel(examples, lexicon, corpus, self.tuning.rescoring_order or 2)
        self._make_decoder = recognizer.decoders(self.first_pass.fixed)
        self._idle: OrderedDict[frozenset[object], Decoder] = OrderedDict()
        self._lock = threading.Lock()

    def unrestricted_decoder(self) -> Decoder | None:
        return self.recognizer.unrestricted() if self.tuning.unrestricted_pass else None

    @contextmanager
    def decoding(self, expectation: Expectation) -> Iterator["TurnDecoder"]:
        """Lend a decoder, to be given back between utterances. A used one is faster: its graph is already expanded."""
        added = self.first_pass.added(expectation)
        key = frozenset[object](added.items())
        with self._lock:
            idle = self._idle.pop(key, None)
        decoder = idle or self._make_decoder(added)
        yield TurnDecoder(self, decoder, expectation)
        with self._lock:
            self._idle[key] = decoder
            if len(self._idle) > _KEPT_DECODERS:
                self._idle.popitem(last=False)


@dataclass(frozen=True)
class TurnDecoder:
    """Listens with one turn's word weights. Its lists have calibrated scores, and the best comes first."""

    hearing: Hearing
    decoder: Decoder
    expectation: Expectation

    def hear(self, samples: Samples) -> list[Hypothesis]:
        """Recognize a whole recording as one turn."""
        self.decoder.feed(self._conditioned(samples))
        return self.finish()

    def finish(self) -> list[Hypothesis]:
        """End the utterance that the decoder has been fed."""
        found = self.decoder.finish()
        kept = found if self.hearing.tuning.rescoring_order else found[:1]
        nbest = ranked(hypothesis for first in kept for hypothesis in self._rescored(first))
        return ranked([*nbest, *self._unlisted(nbest)]) if nbest else []

    def unrestricted(self, samples: Samples) -> list[Hypothesis]:
        """What the recognizer hears with its whole vocabulary. A phrase list bends any talk towards the domain."""
        if not (decoder := self.hearing.unrestricted_decoder()):
            return []
        decoder.feed(self._conditioned(samples))
        return self.finish_unrestricted(decoder)

    def finish_unrestricted(self, decoder: Decoder) -> list[Hypothesis]:
        return ranked(self._calibrated(h.text, h.score + _UNRESTRICTED) for h in decoder.finish())

    def _rescored(self, hypothesis: Hypothesis) -> Iterator[Hypothesis]:
        model, weight = self.hearing.class_model, self.hearing.recognizer.calibration.lm_weight
        heard = self.hearing.first_pass.spellings.written(tuple(hypothesis.text.split()))
        for words in (heard, *model.completions(heard)):
            score = hypothesis.score + weight * model.score(words, self.expectation)
            if self.hearing.tuning.goal_expectations:
                score += weight * model.expectedness(words, self.expectation)
            yield self._calibrated(" ".join(words), score if words == heard else score + _SWALLOWED)

    def _unlisted(self, nbest: list[Hypothesis]) -> list[Hypothesis]:
        """An unknown word, to stand for the chance that the list lacks the right words."""
        words, (any_word, odd_word) = tuple(nbest[0].text.split()), self.hearing.recognizer.calibration.slips
        if not (any_word or odd_word):
            return []
        listed = (1 - any_word) ** len(words) * (1 - odd_word) ** self.hearing.class_model.surprises(words)
        odds = 1 / max(_LEAST_LISTED, listed) - 1
        return [Hypothesis(UNKNOWN, log_sum(h.score for h in nbest) + math.log(odds))] if odds else []

    def _calibrated(self, text: str, score: float) -> Hypothesis:
        calibration, words = self.hearing.recognizer.calibration, tuple(text.split())
        score += calibration.word_bonus * sum(surprise(word) > _FILLER for word in words)
        is_short = 0 < len(words) <= _SHORT and self.expectation.is_engaged and self.hearing.tuning.short_turns
        if is_short and self.hearing.class_model.has_idle_words(words):
            score += _IDLE_IN_A_SHORT_TURN
        return Hypothesis(
            text, (calibration.scale_of_answers if self.expectation.prompt else calibration.scale) * score
        )

    def _conditioned(self, samples: Samples) -> Samples:
        """Bring to level, and pad: the acoustic model expects quiet around the words, and never digital silence."""
        if not self.hearing.tuning.level:
            return samples
        padded = np.pad(samples * gain_for(samples), _PADDING)
        return np.asarray(padded + np.random.default_rng(0).normal(0, 1e-4, len(padded)), dtype=np.float32)


def ranked(hypotheses: Iterable[Hypothesis]) -> list[Hypothesis]:
    """Equal words become one hypothesis, and their probabilities add."""
    scores: dict[str, float] = {}
    for hypothesis in hypotheses:
        scores[hypothesis.text] = log_sum([hypothesis.score, scores.get(hypothesis.text, -math.inf)])
    return [
        Hypothesis(text, scores[text]) for text in sorted(scores, key=lambda text: -scores[text])[:_KEPT_HYPOTHESES]
    ]
