"""A domain's plain sentences, each under a heading that gives its frame. docs/domains.md has the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from assistant.domain.schema import OUT_OF_DOMAIN, Domain
from assistant.domain.yaml_file import suggest

FRAGMENT = "..."  # the heading of answers and follow-ups, which could go on from any request
REMARK, TWIST = "<>", "**"  # marks, beside the names of slots

_PIECE = re.compile(r"\[([^\[\]]+)\]\(([^()]+)\)|<([^<>]+)>|\*([^*]+)\*|([^\[\]<>*]+)|(.)")
_STRAY_SIGN = "?"


@dataclass(frozen=True)
class Label:
    """What a sentence asks for, apart from the values that are marked in it."""

    goals: tuple[str, ...]
    values: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, heading: str) -> "Label":
        goals, *values = heading.split() or [""]
        pairs = (value.partition("=") for value in values)
        return cls(tuple(goals.split("+")), tuple(sorted((slot, value) for slot, _, value in pairs)))

    @property
    def is_request(self) -> bool:
        return self.goals not in ((OUT_OF_DOMAIN,), (FRAGMENT,))


@dataclass(frozen=True)
class Written:
    label: Label
    pieces: tuple[tuple[str, str], ...]  # some words, and their mark or ""
    line: int = 0

    @property
    def text(self) -> str:
        return " ".join(words for words, _ in self.pieces)

    @property
    def slots(self) -> set[str]:
        return {mark for _, mark in self.pieces} - {"", REMARK, TWIST}


@lru_cache(8)
def read_sentences(text: str) -> list[Written]:
    label, found = Label(("",)), []
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if line.startswith("##"):
            label = Label.of(line.lstrip("#"))
        elif line and not line.startswith("#"):
            found.append(Written(label, tuple(_pieces(line)), number))
    return found


def _pieces(line: str) -> Iterator[tuple[str, str]]:
    for value, slot, remark, twist, plain, sign in _PIECE.findall(line):
        for words, mark in ((value, slot), (remark, REMARK), (twist, TWIST), (plain, ""), (sign, _STRAY_SIGN)):
            if words.strip():
                yield words.strip(), mark.strip()


def sentence_problems(domain: Domain) -> Iterator[tuple[int, str]]:
    """Each with its line. One with a heading is given at the first sentence under it."""
    slots, checked = domain.slots(), set()
    for sentence in read_sentences(domain.sentences):
        if sentence.label not in checked:
            checked.add(sentence.label)
            yield from ((sentence.line, problem) for problem in _heading_problems(sentence.label, domain))
        if _STRAY_SIGN in sentence.slots:
            yield sentence.line, "has a mark that is not closed. The marks are [words](slot), <words> and *words*."
        for slot in sorted(sentence.slots.difference(slots, {_STRAY_SIGN})):
            yield sentence.line, f"'{slot}' is no slot. {suggest(slot, slots)}"


def _heading_problems(label: Label, domain: Domain) -> Iterator[str]:
    if label.goals == ("",):
        yield "has no heading. Put a line with ## and a goal's name above it."
        return
    for goal in label.goals:
        if label.is_request and goal not in domain.goals:
            yield f"stands under '{goal}', which is no goal. {suggest(goal, domain.goals)}"
    classes = domain.classes()
    for slot, value in label.values:
        listed = classes.get(domain.class_of(slot)) if slot in domain.concepts else None
        if not listed or value not in map(str, listed.values):
            yield f"stands under '{slot}={value}', which is no listed value of a slot."
