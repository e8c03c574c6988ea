"""Finds a name by its sound, where the recognizer cannot say it or a typist has spelt it otherwise."""

import contextlib
import re
import subprocess
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from assistant.base.cache import cached
from assistant.language.words import UNKNOWN, Words, surprise
from assistant.tagging.examples import Examples

_LONG_LIST = 20  # values, from which a list is taken to hold names
_FARTHEST = 0.34  # the share of a name's sounds that may differ
_SHORTEST = 3  # sounds
_RARE = 11.0  # the surprise of a word that can stand for a whole name
_TIMEOUT = 120

# eSpeak's phonemes, by their first letter, in the groups that a recognizer confuses.
_GROUPS = ("aA0OV", "eE@3", "iI", "uUo", "pb", "td", "kg", "fvTD", "sz", "SZ", "mnN")
_COARSE = str.maketrans({letter: group[0] for group in _GROUPS for letter in group})


@dataclass(frozen=True)
class SoundAlike:
    distance: float
    words: Words  # the sentence, with the name in place of what sounded like it


class Sounds:
    """Without the espeak-ng program it finds nothing."""

    def __init__(self, examples: Examples) -> None:
        self._examples = examples
        classes = examples.domain.classes().items()
        closed = [(name, own) for name, own in classes if not own.open]
        self.lists = {name for name, own in closed if own.after or own.gives_way or len(own.values) >= _LONG_LIST}

    def alikes(self, words: Words, stretches: Iterable[range]) -> list[SoundAlike]:
        """For each stretch of the words, the name that sounds nearest. The nearest comes first."""
        from rapidfuzz.distance import Levenshtein
        from rapidfuzz.process import extract

        names, fine, coarse = self._index
        heard, found = _pronounced({*words} - {UNKNOWN}) if names else {}, []
        for stretch in stretches:
            sound = "".join(heard.get(word, "") for word in words[stretch.start : stretch.stop])
            if len(sound) < _SHORTEST:
                continue
            scorer = Levenshtein.normalized_distance
            for _, rough, index in extract(sound.translate(_COARSE), coarse, scorer=scorer, score_cutoff=_FARTHEST):
                distance = (2 * rough + scorer(sound, fine[index])) / 3
                if distance <= _FARTHEST:
                    found.append(SoundAlike(distance, (*words[: stretch.start], *names[index], *words[stretch.stop :])))
        return sorted(found, key=lambda alike: alike.distance)

    @cached_property
    def _index(self) -> tuple[list[Words], list[str], list[str]]:
        """Each name, with its sounds and their groups."""
        ways = list(self._ways_to_say())
        vocabulary = sorted({word for said, _ in ways for word in said})
        sounds = cached("sounds", " ".join(vocabulary), lambda: _pronounced(vocabulary) or None) or {}
        fine = ["".join(sounds[word] for word in said) for said, _ in ways] if sounds else []
        return [name for _, name in ways][: len(fine)], fine, [sound.translate(_COARSE) for sound in fine]

    def _ways_to_say(self) -> Iterator[tuple[Words, Words]]:
        """A name whole, and by a rare word that no other name has."""
        values = [phrases for name in sorted(self.lists) for phrases in self._examples.phrases[name].values()]
        users = Counter(word for phrases in values for word in {word for words in phrases for word in words})
        for phrases in values:
            yield from ((words, words) for words in phrases)
            for words in list(phrases)[:1]:
                rare = (word for word in words if users[word] == 1 and surprise(word) > _RARE and len(words) > 1)
                yield from (((word,), words) for word in rare)


def sound_alike(one: str, other: str, farthest: float = _FARTHEST) -> bool:
    from rapidfuzz.distance import Levenshtein

    sounds = _pronounced({*one.split(), *other.split()})
    coarse = ["".join(sounds.get(word, word) for word in text.split()).translate(_COARSE) for text in (one, other)]
    return bool(Levenshtein.normalized_distance(*coarse) <= farthest)


def _pronounced(words: Iterable[str]) -> dict[str, str]:
    """A letter for each sound of each word. eSpeak is run as a program, since its library is GPL."""
    listed = list(words)
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        lines = subprocess.run(
            ["espeak-ng", "-q", "-x", "-v", "en-us", "--sep=|"],
            input="".join(f"{word}\n" for word in listed),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TIMEOUT,
            check=True,
        ).stdout.splitlines()
        if len(lines) == len(listed):
            letters = (re.findall(r"(?:^|[| ])[',%=]*([A-Za-z@03])", line) for line in lines)
            return {word: "".join(own) for word, own in zip(listed, letters, strict=True)}
    return {}
