"""The names of a music collection as people say them, and not as they are tagged."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from anyascii import anyascii

from assistant.toolkit import Words, literal, surprise, tokenize

_REMARK = re.compile(r"\s*[(\[][^()\[\]]*[)\]]")  # such as "(Remastered)"
_EDITION = re.compile(
    r"\s+-\s+.*\b(live|remaster\w*|\w*mix|edit|edition|version|mono|stereo|demo|acoustic|bonus|single|from)\b.*$", re.I
)
_FEATURING = re.compile(r"[\s(\[]+(?:feat|ft|featuring)\b\.?\s+([^()\[\]]+)[)\]]?", re.I)
_NUMBERED = re.compile(r",?\s+(pt|part|vol|volume|no)\b\.?\s*\w+$|\s+'?\d{2}(\d{2})?$", re.I)
_SPELT_OUT = {
    "pt": "part",
    "vol": "volume",
    "mr": "mister",
    "mrs": "missus",
    "dr": "doctor",
    "st": "saint",
    "vs": "versus",
}
_SPELT_OUT |= {"n": "and", "u": "you", "op": "opus", "jr": "junior"}
_ROMAN = {
    tens + units: 10 * len(tens) + count
    for tens in ("", "x", "xx")
    for count, units in enumerate(("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"))
    if tens + units
}
_RARE = 10.0  # the surprise of a word that can stand for a whole name, as "Floyd" does


def short(name: str) -> str:
    """Without what tells one edition from another."""
    return literal(_EDITION.sub("", _REMARK.sub("", _FEATURING.sub("", name)))) or literal(name)


def featured(*names: str) -> list[str]:
    guests = (found[1] for name in names for found in _FEATURING.finditer(name))
    return [literal(guest) for listed in guests for guest in re.split(r",|&|\band\b", listed) if guest.strip()]


class Names:
    """The values of one list. Names that are said alike are one value."""

    def __init__(self, of_people: bool = False) -> None:
        self._of_people = of_people
        self._values: dict[Words, str] = {}
        self._by_tag: dict[str, str | None] = {}

    def value(self, tagged: str) -> str | None:
        if tagged not in self._by_tag:
            name = short(tagged)
            words = tokenize(anyascii(name))
            self._by_tag[tagged] = self._values.setdefault(words, name) if words else None
        return self._by_tag[tagged]

    def whole(self) -> set[Words]:
        return set(self._values)

    def phrases(self, taken: set[Words]) -> dict[str, list[str]]:
        """A part of a name stands for it unless it is `taken`, as the whole of another."""
        found: dict[str, dict[str, None]] = defaultdict(dict)
        for tagged, value in self._by_tag.items():
            if value:
                parts = (part for part in map(literal, self._parts(tagged, value)) if tokenize(part) not in taken)
                said = (form for name in (value, *parts) for form in _as_said(name))
                found[value] |= dict.fromkeys([value, *said, *([f"{value}'s"] if self._of_people else [])])
        return {value: _distinct(phrases) for value, phrases in found.items()}

    def _parts(self, tagged: str, name: str) -> Iterator[str]:
        yield _EDITION.sub("", _FEATURING.sub("", tagged))  # with the words in its brackets
        yield _NUMBERED.sub("", name)
        yield from name.split(": ")
        if self._of_people and len(words := tokenize(name)) > 1 and surprise(words[-1]) > _RARE:
            yield words[-1]


def _as_said(name: str) -> Iterator[str]:
    words = tokenize(anyascii(name))
    said = []
    for before, word, after in zip(("", *words), words, (*words[1:], ""), strict=False):
        is_numeral = word in _ROMAN and before and (len(word) > 1 or before in ("pt", "part", "vol", "volume"))
        if is_numeral:
            said.append(str(_ROMAN[word]))
        elif word == "no" and after.isdigit():
            said.append("number")
        elif word.endswith("in") and surprise(f"{word}g") < surprise(word):  # "Givin'"
            said.append(f"{word}g")
        else:
            said.append(_SPELT_OUT.get(word, word))
    for form in (words, said):
        yield " ".join(form)
        if len(form) > 1 and form[0] == "the":
            yield " ".join(form[1:])
    if name.isupper() and len(letters := "".join(words)) <= 5 and letters.isalpha():  # "AC/DC"
        yield from (letters, " ".join(letters))


def _distinct(phrases: Iterable[str]) -> list[str]:
    by_words: dict[Words, str] = {}
    for phrase in phrases:
        by_words.setdefault(tokenize(phrase), phrase)
    return [phrase for words, phrase in by_words.items() if words]
