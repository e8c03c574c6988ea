"""How to write words that the recognizer lacks: as a given sound-alike, or as two words that it has."""

from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise

from assistant.language.numbers import spoken
from assistant.language.words import Words, tokenize


class Spellings:
    def __init__(self, knows: Callable[[str], bool], sounds_like: Mapping[str, str], phrases: Iterable[Words]) -> None:
        listed = list(phrases)
        vocabulary = {word for words in listed for word in words}
        pairs = {pair for words in listed for pair in pairwise(words)}
        given = {spoken(tokenize(name)): spoken(tokenize(alike)) for name, alike in sounds_like.items()}
        self._said = {name: alike for name, alike in given.items() if name and alike and all(map(knows, alike))}
        self._lacking = {word for word in vocabulary if not knows(word)}
        for word in sorted(self._lacking):
            if halves := next((p for p in _halves(word) if p not in pairs and all(map(knows, p))), None):
                self._said.setdefault((word,), halves)
        # A sound-alike that is a word of the domain itself stays that word.
        self._written = {said: name for name, said in self._said.items() if said[1:] or said[0] not in vocabulary}
        self._longest = max(map(len, (*self._said, *self._written)), default=0)

    def said(self, words: Words) -> list[Words]:
        """The ways in which the recognizer can say the phrase: as it is written, and as it sounds."""
        spellings = dict.fromkeys((words, self._rewritten(words, self._said)))
        return [spelt for spelt in spellings if self._lacking.isdisjoint(spelt)]

    def lacking(self, words: Words) -> list[str]:
        return [word for word in self._rewritten(words, self._said) if word in self._lacking]

    def written(self, heard: Words) -> Words:
        return self._rewritten(heard, self._written)

    def _rewritten(self, words: Words, table: Mapping[Words, Words]) -> Words:
        result: list[str] = []
        start = 0
        while start < len(words):
            ends = range(min(len(words), start + self._longest), start, -1)
            end = next((end for end in ends if words[start:end] in table), None)
            result += table[words[start:end]] if end else words[start : start + 1]
            start = end or start + 1
        return tuple(result)


def _halves(word: str) -> list[Words]:
    """The ways to cut a word in two, the most even first. Short pieces are read as letters, and sound wrong.

    Failing those, an s may be a possessive's: Perrysville is "perry's ville".
    """
    cuts = sorted(range(3, len(word) - 2), key=lambda cut: abs(2 * cut - len(word)))
    possessive = [(f"{word[: cut - 1]}'s", word[cut:]) for cut in cuts if word[cut - 1] == "s"]
    return [*((word[:cut], word[cut:]) for cut in cuts), *possessive]
