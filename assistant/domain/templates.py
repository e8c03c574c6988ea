"""Phrase templates in hassil's syntax: (a|b), [optional], (any;order), <rule> and {slot}."""

import itertools
import math
import random
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import hassil
from hassil.parser import ParseError

MAX_LENGTH = 10_000
MAX_NESTING = 30
MAX_PHRASES = 20_000  # per template that is spelt out; example sentences are sampled, and have no such limit
MAX_CHARACTERS = 2_000_000  # in those phrases
MAX_PERMUTED = 5
MAX_SIZE = 50_000  # parts of a template once its rules are written out

_SYNTAX = re.compile(r"[()\[\]{}<>|;\\]")
_PAIRS = {")": "(", "]": "[", "}": "{", ">": "<"}


class TemplateError(ValueError):
    """The message says what is wrong with the template."""


@dataclass(frozen=True, eq=False)
class Template:
    """Literal text, a choice between parts, or a sequence of parts. A slot stays in the text as {slot}."""

    text: str = ""
    parts: tuple["Template", ...] = ()
    is_choice: bool = False
    count: int = 1
    size: int = 1
    depth: int = 0
    characters: int = 0  # in all its phrases
    slot: str = ""  # of {slot}, {list:slot} or {slot=value}
    source: str = ""  # that list
    value: str | None = None  # that value, for which nothing is said

    def phrases(self) -> list[str]:
        """Every phrase, the one made of all first choices first. Raises TemplateError past MAX_PHRASES."""
        if self.count > MAX_PHRASES:
            raise TemplateError(f"expands to more than the limit of {MAX_PHRASES:,} phrases. Split it")
        if self.characters > MAX_CHARACTERS:
            raise TemplateError(f"expands to more than the limit of {MAX_CHARACTERS:,} characters. Split it")
        return [phrase for phrase in dict.fromkeys(" ".join(text.split()) for text in self._expand()) if phrase]

    def sample(self, rng: random.Random) -> str:
        if self.is_choice:
            return rng.choice(self.parts).sample(rng)
        if self.source:
            return f" {{{self.source}:{self.slot}}} "
        return self.text + "".join(part.sample(rng) for part in self.parts)

    def slots(self) -> set[str]:
        return {reference.slot for reference in self.references}

    @cached_property
    def references(self) -> set["Template"]:
        """Its slots, as they are written."""
        return {self} if self.slot else set().union(*(part.references for part in self.parts))

    def literals(self) -> list[str]:
        return [self.text, *(text for part in self.parts for text in part.literals())]

    def neighbours(self, split: Callable[[str], Sequence[str]]) -> set[tuple[str, str]]:
        """Every two words that can follow each other. An empty word stands before the first and after the last."""
        pairs: set[tuple[str, str]] = set()
        return {(word, "") for word in self._follow({""}, split, pairs)} | pairs

    def _follow(self, last: set[str], split: Callable[[str], Sequence[str]], pairs: set[tuple[str, str]]) -> set[str]:
        """Add the pairs that it makes after any of these words, and return the words that it can end on."""
        if self.is_choice:
            return set().union(*(part._follow(last, split, pairs) for part in self.parts))
        for word in split(self.text):
            pairs.update((before, word) for before in last)
            last = {word}
        for part in self.parts:
            last = part._follow(last, split, pairs)
        return last

    def _expand(self) -> list[str]:
        expansions = [part._expand() for part in self.parts]
        if self.is_choice:
            return list(itertools.chain(*expansions))
        return [self.text + "".join(texts) for texts in itertools.product(*expansions)]


class Templates:
    """Parses templates that may use a domain's rules."""

    def __init__(self, rules: Mapping[str, str]) -> None:
        self._rules = rules
        self._parsed: dict[str, Template] = {}

    def phrases(self, text: str) -> list[str]:
        return self.parse(text).phrases()

    def parse(self, text: str, depth: int = 0) -> Template:
        """Raises TemplateError."""
        if not _SYNTAX.search(text):
            return _text(text)
        if text not in self._parsed:
            _check_brackets(text)
            try:
                self._parsed[text] = self._convert(hassil.parse_sentence(text).expression, depth)
            except (ParseError, hassil.parse_expression.ParseExpressionError, AssertionError) as error:
                raise TemplateError("is not a valid template. Check its brackets") from error
        return self._parsed[text]

    def _convert(self, expression: hassil.Expression, depth: int) -> Template:
        if depth > 3 * MAX_NESTING:
            raise TemplateError("is nested too deeply, or uses a rule that uses itself")
        if isinstance(expression, hassil.TextChunk):
            return _text(expression.original_text)
        if isinstance(expression, hassil.ListReference):
            slot, equals, value = expression.slot_name.partition("=")
            if equals:
                return Template(slot=slot, value=value)
            source = "" if expression.list_name == slot else expression.list_name
            return _reference(slot, source)
        if isinstance(expression, hassil.RuleReference):
            if expression.rule_name not in self._rules:
                raise TemplateError(f"uses <{expression.rule_name}>, which is not under 'rules'. Add it there")
            return self.parse(self._rules[expression.rule_name], depth + 1)
        assert isinstance(expression, hassil.Group)
        parts = tuple(self._convert(item, depth + 1) for item in expression.items)
        if not isinstance(expression, hassil.Permutation):
            return _group(parts, is_choice=isinstance(expression, hassil.Alternative))
        if len(parts) > MAX_PERMUTED:
            raise TemplateError(f"permutes more than the limit of {MAX_PERMUTED} parts")
        return _group(tuple(_group(order, False) for order in itertools.permutations(parts)), is_choice=True)


@lru_cache(4096)
def _reference(slot: str, source: str) -> Template:
    return replace(_text(f" {{{slot}}} "), slot=slot, source=source)


@lru_cache(4096)
def _text(text: str) -> Template:
    return Template(text, characters=len(text))


@lru_cache(4096)  # equal parts are then one object, which is matched once
def _group(parts: tuple[Template, ...], is_choice: bool) -> Template:
    if not parts:
        return _text("")
    counts = [part.count for part in parts]
    size, depth = 1 + sum(part.size for part in parts), 1 + max(part.depth for part in parts)
    if size > MAX_SIZE or depth > 3 * MAX_NESTING:
        raise TemplateError(f"is larger than the limit of {MAX_SIZE:,} parts once its rules are written out")
    count = sum(counts) if is_choice else math.prod(counts)
    characters = sum(part.characters * (1 if is_choice else count // part.count) for part in parts)
    return Template("", parts, is_choice, count, size, depth, characters)


def _check_brackets(text: str) -> None:
    """Hassil lets some unbalanced brackets through, and recurses once for each open one."""
    if len(text) > MAX_LENGTH:
        raise TemplateError(f"is longer than the limit of {MAX_LENGTH:,} characters")
    opened: list[str] = []
    for character in re.sub(r"\\.", "", text):
        if character in _PAIRS.values():
            opened.append(character)
        elif character in _PAIRS and (not opened or opened.pop() != _PAIRS[character]):
            raise TemplateError(f"has a '{character}' that closes nothing. Check its brackets")
        if len(opened) > MAX_NESTING:
            raise TemplateError(f"is nested deeper than the limit of {MAX_NESTING} brackets")
    if opened:
        raise TemplateError(f"has a '{opened[-1]}' that is never closed. Close it")


def literal(text: str) -> str:
    """A template for text that comes from data, and whose brackets mean nothing."""
    return " ".join(_SYNTAX.sub(" ", text).split())
