"""The reasons not to carry out a request at once. Any part may give one, and only the gate weighs them."""

from dataclasses import dataclass, field, replace
from enum import StrEnum


class Reason(StrEnum):
    """Each in the words that `--explain` shows."""

    HARMLESS_WORD = "a word is new, and seems harmless"
    SMALL_WORD = "a small word has no job"
    UNKNOWN_WORD = "a word has no job, and may name another thing"
    LIMIT = "a word may limit the request or put it off"
    DENIAL = "the sentence denies the request or only reports it"
    GUESSED = "only the sentence's likeness says what to do"
    UNNAMED = "nothing says what to do with these values"
    UNLIKE = "the sentence is not enough like the goal's own"
    TANGLED = "two requests may have run together"
    MISHEARD = "the words may have been misheard"
    STALE = "it goes on from a request before the last turn"
    UNSAID = "it is only the next best guess"
    UNSURE = "other guesses hold too much of the belief"
    FINAL = "it cannot be taken back"
    BACK_END = "the back end has a question of its own"


@dataclass(frozen=True)
class Doubt:
    """It stays with its request, also on the shelf. One with no reasons is false."""

    reasons: frozenset[Reason] = frozenset()
    count: int = field(default=0, compare=False)  # words that have no job and are not harmless
    words: str = field(default="", compare=False)  # the first of them, if it helps to say them
    is_name: bool = field(default=False, compare=False)  # they are a thing that the domain lacks

    def __bool__(self) -> bool:
        return bool(self.reasons)

    def plus(self, *reasons: Reason) -> "Doubt":
        return replace(self, reasons=self.reasons.union(reasons))

    @property
    def has_unknown_words(self) -> bool:
        return not self.reasons.isdisjoint({Reason.UNKNOWN_WORD, Reason.LIMIT, Reason.DENIAL})


NO_DOUBT = Doubt()
