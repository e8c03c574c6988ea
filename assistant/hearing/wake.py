"""The wake phrase, which the first pass listens for along with everything else."""

import math
from dataclasses import dataclass

from assistant.belief.network import log_sum
from assistant.hearing.recognizer import Hypothesis
from assistant.language.numbers import spoken
from assistant.language.words import Words, after, tokenize

_SHARE = 0.5  # of the N-best list's probability that must have the phrase


@dataclass(frozen=True)
class WakePhrase:
    text: str

    @property
    def words(self) -> Words:
        return spoken(tokenize(self.text))

    def strip(self, nbest: list[Hypothesis]) -> tuple[bool, list[Hypothesis]]:
        """Whether the phrase was said, and if so the hypotheses for what followed it."""
        rests = ((after(self.words, tuple(h.text.split())), h.score) for h in nbest)
        woken = [Hypothesis(" ".join(rest), score) for rest, score in rests if rest is not None]
        if woken and math.exp(log_sum(h.score for h in woken) - log_sum(h.score for h in nbest)) >= _SHARE:
            return True, woken
        return False, nbest
