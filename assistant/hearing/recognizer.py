"""What the engine needs of a speech recognizer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from assistant.audio.samples import Samples

Phrases = Mapping[tuple[str, ...], int]  # each with the number of times that it counts


@dataclass(frozen=True)
class Hypothesis:
    text: str
    score: float = 0.0  # a natural log, with any offset


@dataclass(frozen=True)
class Calibration:
    """A log probability is scale x (the recognizer's score + lm_weight x the class model's + word_bonus x words)."""

    scale: float
    scale_of_answers: float  # fewer things can be said after a question, so its list lacks the right words less often
    lm_weight: float
    word_bonus: float  # in noise, an acoustic model would rather hear silence than a weak word
    # How often the right words are not in the list at all: for each word, and for each unexpected one.
    slips: tuple[float, float] = (0.0, 0.0)


class Decoder(Protocol):
    """Listens for one phrase list, one utterance at a time."""

    def feed(self, samples: Samples) -> None: ...

    def so_far(self) -> str:
        """The best guess at the words up to now, if it decodes as it is fed."""
        ...

    def finish(self) -> list[Hypothesis]:
        """End the utterance, and return its N-best list. The next `feed` begins another."""
        ...


class Recognizer(Protocol):
    name: str
    calibration: Calibration

    def knows(self, word: str) -> bool: ...

    def decoders(self, fixed: Phrases) -> Callable[[Phrases], Decoder]:
        """A maker of decoders, which takes the phrases that a turn adds to the fixed ones."""
        ...

    def unrestricted(self) -> Decoder | None:
        """One with its own vocabulary and language model. None if that would add nothing."""
        ...
