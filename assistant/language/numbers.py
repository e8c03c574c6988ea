"""Reads numbers as people say and type them, and spells them for the recognizer."""

import re
from dataclasses import dataclass

from assistant.base.paths import DATA
from assistant.domain.schema import Strict
from assistant.domain.yaml_file import read_yaml
from assistant.language.grammar import WordSet
from assistant.language.words import Words, phrase_at, word_at


class _NumberWords(Strict):
    cardinals: dict[str, int]
    irregular_ordinals: dict[str, str]
    zeros: WordSet
    scales: dict[str, int]
    signs: dict[str, int]
    idioms: dict[str, int]
    short_scales: dict[str, int]
    fractions: dict[str, float]
    parts_of_an_hour: dict[str, int]
    before_a_time: WordSet
    joining: WordSet


WORDS = read_yaml([DATA / "grammars" / "numbers.yaml"]).parse(_NumberWords)

_CARDINALS, _SCALES, _SIGNS = WORDS.cardinals, WORDS.scales, WORDS.signs
_NAMES = {value: word for word, value in _CARDINALS.items()}
_TENS = {word for word, value in _CARDINALS.items() if value >= 20}
_ORDINALS = {WORDS.irregular_ordinals.get(word, word + "th"): value for word, value in _CARDINALS.items() if value}
_DIGITS = {word: value for word, value in _CARDINALS.items() if value < 10} | dict.fromkeys(WORDS.zeros, 0)
_LARGE = ("trillion", "billion", "million", "thousand")
_FIGURE = re.compile(r"[0-9,.]{0,20}[0-9]")
_WRITTEN = {"k", "bn", "mn", "mln", "lakhs", "crores"}  # which the recognizer need not listen for

NUMBER_WORDS = frozenset({*_CARDINALS, *_ORDINALS, *_SCALES, *_SIGNS, "hundred", "point", "half", "oh"} - _WRITTEN)

_FIRST_WORDS = NUMBER_WORDS | {"dot"} | {phrase.split()[0] for phrase in (*WORDS.idioms, *WORDS.fractions)}

_Parse = tuple[float, int]  # a value, and the index after its last word


@dataclass(frozen=True)
class Number:
    value: int | float
    end: int
    ordinal: bool = False
    clock: bool = False  # it can only be a time of day


def with_short_scales(words: Words) -> Words:
    """With "million" for the "m" of 5m, which is right only where millions are talked of."""
    scales = {short: name for short, value in WORDS.short_scales.items() for name in _LARGE if _SCALES[name] == value}
    return tuple(scales.get(w, w) if _FIGURE.fullmatch(word_at(words, i - 1)) else w for i, w in enumerate(words))


def numbers_at(words: Words, start: int) -> list[Number]:
    """The longest number that begins at a word, then that word's own value if it has one."""
    word = words[start]
    if word not in _FIRST_WORDS and not (word[0].isdigit() or word[0] == "."):
        return []
    if word in _ORDINALS:
        return [Number(_ORDINALS[word], start + 1, ordinal=True)]
    if figure := re.fullmatch(r"([0-9]{1,6})(st|nd|rd|th)", word):
        return [Number(int(figure[1]), start + 1, ordinal=True)]
    if clock := re.fullmatch(r"([0-9]+):([0-9]+)", word):  # as "eight thirty" is read
        hour = int(clock[1]) or (24 if int(clock[2]) else 0)  # or 0:15 would be 15 o'clock
        return [Number(100 * hour + int(clock[2]), start + 1, clock=True)]
    if word in _TENS and _ORDINALS.get(word_at(words, start + 1), 10) < 10:
        return [
            Number(_CARDINALS[word] + _ORDINALS[words[start + 1]], start + 2, ordinal=True),
            Number(_CARDINALS[word], start + 1),
        ]
    if not (parse := _scaled(words, start + (word in _SIGNS))):
        return []
    value = round(parse[0] * _SIGNS.get(word, 1), 9)
    longest = Number(int(value) if value == int(value) else value, parse[1])
    own = _CARDINALS.get(word, int(word) if word.isascii() and word.isdigit() and len(word) < 20 else None)
    return [longest] if own is None or longest.end == start + 1 else [longest, Number(own, start + 1)]


def spell(value: float, ordinal: bool = False) -> Words:
    """The words for a number."""
    whole, _, decimals = f"{abs(value):.6f}".rstrip("0").partition(".")
    words = [*(["minus"] if value < 0 else []), *_spell_whole(int(whole))]
    if decimals:
        words += ["point", *(_NAMES[int(digit)] for digit in decimals)]
    if ordinal:
        words[-1] = WORDS.irregular_ordinals.get(words[-1], words[-1] + "th")
    return tuple(words)


def spoken(words: Words) -> Words:
    """The same words with their figures spelt out."""
    spelt: list[str] = []
    for word in words:
        found = numbers_at((word,), 0) if word[-1].isdigit() or word[0].isdigit() else []
        spelt += spell(found[0].value, found[0].ordinal) if found else ["percent" if word == "%" else word]
    return tuple(spelt)


def _spell_whole(value: int) -> list[str]:
    if value < 20:
        return [_NAMES[value]]
    if value < 100:
        return [_NAMES[value - value % 10], *(_spell_whole(value % 10) if value % 10 else [])]
    name = next((n for n in _LARGE if value >= _SCALES[n]), "hundred")
    count, rest = divmod(value, _SCALES.get(name, 100))
    return [*_spell_whole(count), name, *(["and"] if 0 < rest < 100 else []), *(_spell_whole(rest) if rest else [])]


def _scaled(words: Words, start: int, below: float = 1e15) -> _Parse | None:
    """A count of thousands or millions with its remainder, or a number under a thousand."""
    if not (parse := _fraction_of_one(words, start) or _decimal(words, start) or _one_scale(words, start)):
        return None
    count, end = parse
    scale = _SCALES.get(word_at(words, end))
    if not scale:
        return parse if count < below else None
    if count * scale >= below:
        return None
    if (more := and_a_fraction(words, end + 1)) and word_at(words, more[1]) not in _SCALES:
        return (count + more[0]) * scale, more[1]
    if _SCALES.get(word_at(words, end + 1), 0) > scale:  # "two lakh crore", "a thousand million"
        return count * scale * _SCALES[words[end + 1]], end + 2
    rest = _scaled(words, end + 1 + (word_at(words, end + 1) == "and"), scale)
    return (count * scale + rest[0], rest[1]) if rest else (count * scale, end + 1)


def and_a_fraction(words: Words, start: int) -> _Parse | None:
    return phrase_at(words, start + 1, WORDS.fractions) if word_at(words, start) == "and" else None


def _written_fraction(words: Words, start: int) -> _Parse | None:
    figures = re.fullmatch("([0-9]+)/([0-9]+)", word_at(words, start))
    return (int(figures[1]) / int(figures[2]), start + 1) if figures else None


def _fraction_of_one(words: Words, start: int) -> _Parse | None:
    """The words before a scale or a unit in "half a million" and "three quarters of an hour"."""
    written = _written_fraction(words, start)
    if not (parse := written or phrase_at(words, start, WORDS.fractions)):
        return None
    fraction, end = parse
    article = end + 1 if word_at(words, end) == "of" else end
    if word_at(words, article) in ("a", "an"):
        return fraction, article + 1
    return parse if written or word_at(words, end) in _SCALES else None


def _one_scale(words: Words, start: int) -> _Parse | None:
    if word_at(words, start) == "a" and word_at(words, start + 1) in _SCALES.keys() - _WRITTEN:
        return 1, start + 1
    return (1, start) if word_at(words, start) in _LARGE else None


def _decimal(words: Words, start: int) -> _Parse | None:
    whole = _hundreds(words, start)
    value, end = whole or (0, start)
    if whole and (more := and_a_fraction(words, end) or _written_fraction(words, end)):
        return value + more[0], more[1]
    if word_at(words, end) not in ("point", "dot"):
        return whole
    digits, end = "", end + 1
    while (word := word_at(words, end)) in _DIGITS or (word.isascii() and word.isdigit()):
        digits, end = digits + str(_DIGITS.get(word, word)), end + 1
    if not digits and (pair := under_hundred(words, end)):  # "point twenty five"
        digits, end = str(int(pair[0])), pair[1]
    return (value + float("." + digits), end) if digits else whole


def _hundreds(words: Words, start: int) -> _Parse | None:
    if word_at(words, start) == "hundred" or words[start : start + 2] == ("a", "hundred"):
        count, end = 1.0, start + (words[start] == "a")
    elif parse := under_hundred(words, start):
        count, end = parse
    else:
        return None
    if word_at(words, end) == "hundred":
        rest = under_hundred(words, end + 1 + (word_at(words, end + 1) == "and"))
        fits = rest and rest[0] < 100 and word_at(words, rest[1]) != "hundred"
        return (100 * count + rest[0], rest[1]) if rest and fits else (100 * count, end + 1)
    if words[start] in _CARDINALS and 0 < count < 20:  # "one oh five" and "two fifty"
        if word_at(words, end) in ("oh", "o", "zero") and word_at(words, end + 1) in _DIGITS:
            return 100 * count + _DIGITS[words[end + 1]], end + 2
        if _CARDINALS.get(word_at(words, end), 0) >= 10 and (rest := under_hundred(words, end)):
            return 100 * count + rest[0], rest[1]
    return count, end


def under_hundred(words: Words, start: int) -> _Parse | None:
    """Or a figure of any size."""
    word = word_at(words, start)
    if word in _CARDINALS:
        unit = _CARDINALS.get(word_at(words, start + 1), 0)
        return (
            (_CARDINALS[word] + unit, start + 2) if word in _TENS and 0 < unit < 10 else (_CARDINALS[word], start + 1)
        )
    if _FIGURE.fullmatch(word):  # a comma before three digits groups them; any other is a decimal comma
        return float(re.sub(r",(?=[0-9]{3}(?![0-9]))", "", word).replace(",", ".")), start + 1
    return phrase_at(words, start, WORDS.idioms)
