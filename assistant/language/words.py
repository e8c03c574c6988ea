"""Splits text into words, and knows how common each is in everyday English."""

import math
import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import TypeVar

from assistant.base.paths import DATA

Words = tuple[str, ...]
T = TypeVar("T")

_LONGEST_PHRASE = 4

UNKNOWN = "[unk]"  # what a recognizer writes for a word that is not in its list

_TOKEN = re.compile(
    r"""\[unk\] | \{[\w.:-]+\}                     # an unknown word, or a slot in a template
      | [0-9]{1,2}:[0-9]{2}(?![0-9])              # 8:30
      | [0-9]{4}-[0-9]{2}-[0-9]{2}                # 2027-03-19
      | (?<![0-9/])[0-9]{1,2}/[1-9][0-9]?(?![0-9/])  # 1/2
      | \b[a-z]{1,3}\$                            # HK$
      | [0-9]+(?:st|nd|rd|th)\b                   # 3rd
      | (?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:[.,][0-9]+)? | (?<![\w.])\.[0-9]+
      | [^\W\d_]+(?:'[^\W\d_]+)* | [$€£¥₹%]""",
    re.VERBOSE,
)
_GROUPED = re.compile(
    r"""(?<![0-9.,:])
      (?: [0-9]{1,3} (?:\.[0-9]{3}){1,6} (?=,[0-9]{1,2}\b)   # 1.000,50
        | [0-9]{1,3} (?:\.[0-9]{3}){2,6}                     # 1.000.000
        | [0-9]{1,3} (?:[ '][0-9]{3}){1,6}                   # 1 500 and 1'500
        | [0-9]{1,2} (?:,[0-9]{2}){1,6} ,[0-9]{3}            # 1,00,000
      ) (?![0-9:])""",
    re.VERBOSE,
)
_PLAIN = re.compile(r"[a-z ]*(?:[a-z]'[a-z][a-z ]*)?")
_SIGNS = {"-": " minus ", "\N{MINUS SIGN}": " minus ", "+": " plus "}


def tokenize(text: str) -> Words:
    """Lower-case words without accents or punctuation. Figures and the signs for money are words too."""
    if _PLAIN.fullmatch(text := text.casefold()):  # as nearly every phrase and hypothesis is
        return tuple(text.split())
    spaced = re.sub("[¼-¾⅐-⅞]", r" \g<0>", text)  # or 1½ would become 11/2
    plain = "".join(c for c in unicodedata.normalize("NFKD", spaced) if not unicodedata.combining(c))
    plain = plain.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").replace("\N{FRACTION SLASH}", "/")
    plain = plain.replace("&", " and ")
    plain = re.sub(r"(?<!\w)[-+\N{MINUS SIGN}](?=[0-9])", lambda sign: _SIGNS[sign[0]], plain)
    plain = _GROUPED.sub(lambda figure: re.sub("[^0-9]", "", figure[0]), plain)
    return tuple(_TOKEN.findall(plain))


def word_at(words: Words, index: int) -> str:
    """Empty outside the sentence."""
    return words[index] if 0 <= index < len(words) else ""


def phrase_at(words: Words, start: int, meanings: Mapping[str, T]) -> tuple[T, int] | None:
    """The meaning of the longest phrase that begins at a word, and the index after it."""
    for end in range(min(len(words), start + _LONGEST_PHRASE), start, -1):
        if (phrase := " ".join(words[start:end])) in meanings:
            return meanings[phrase], end
    return None


def bare(word: str) -> str:
    """The form in which words are compared: people type "whats" for "what's"."""
    return word.replace("'", "")


@cache
def common_words() -> dict[str, float]:
    """The commonest English words with their probabilities, the commonest first."""
    lines = (DATA / "lm" / "common-words.txt").read_text(encoding="utf-8").splitlines()
    return {word: int(count) / 1e6 for word, count in (line.split() for line in lines if not line.startswith("#"))}


def surprise(word: str) -> float:
    """Minus the log probability of the word in everyday talk."""
    return -math.log(common_words().get(word, 5e-6 if word[0].isalpha() else 1e-3))


def after(phrase: Words, words: Words) -> Words | None:
    """The words that follow the last occurrence of a phrase; None if it does not occur."""
    starts = (start for start in reversed(range(len(words))) if words[start : start + len(phrase)] == phrase)
    return next((words[start + len(phrase) :] for start in starts), None) if phrase else None


def tokenize_names(text: str) -> Words:
    """As `tokenize`, but a {slot} keeps its capitals."""
    parts = re.split(r"(\{[\w.:-]+\})", text)
    return tuple(word for part in parts for word in ([part] if part.startswith("{") else tokenize(part)))


def split_name(name: str) -> str:
    """The words of a name such as numberOfShots or day_name."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]", " ", name).lower()
