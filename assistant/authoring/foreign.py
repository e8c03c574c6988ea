"""Reads the grammars of other tools: Rhino contexts and hassil (Home Assistant) sentence files."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from assistant.base.errors import FileError
from assistant.domain.schema import Scalar
from assistant.domain.yaml_file import read_yaml

_RHINO_NUMBERS = {
    "pv.SingleDigitInteger": (0, 9),
    "pv.TwoDigitInteger": (0, 99),
    "pv.SingleDigitOrdinal": (1, 9),
    "pv.TwoDigitOrdinal": (1, 99),
    "pv.Percent": (0, 100),
}


@dataclass
class Block:
    """Sentences of one intent, in hassil's syntax with {list:slot}, and the values that all of them imply."""

    intent: str
    sentences: list[str]
    fixed: dict[str, Scalar] = field(default_factory=dict)


@dataclass
class Foreign:
    blocks: list[Block] = field(default_factory=list)
    values: dict[str, dict[Scalar, list[str]]] = field(default_factory=dict)  # by list
    ranges: dict[str, tuple[float, float]] = field(default_factory=dict)  # by list
    unusable: set[str] = field(default_factory=set)  # lists with no equivalent
    rules: dict[str, str] = field(default_factory=dict)
    ignore: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)  # what could not be carried over


class _Open(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)


class _RhinoContext(_Open):
    expressions: dict[str, list[str]]
    slots: dict[str, list[str]] | None = None
    macros: dict[str, list[str]] | None = None


class _Rhino(_Open):
    context: _RhinoContext


class _Value(_Open):
    said: str = Field(alias="in")
    out: Any = None


class _Range(_Open):
    low: int = Field(alias="from")
    high: int = Field(alias="to")
    fractions: str | None = None


class _List(_Open):
    values: list[str | _Value] | None = None
    range: _Range | None = None


class _Scope(_Open):
    lists: dict[str, _List] | None = None
    expansion_rules: dict[str, str] | None = None


class _Data(_Scope):
    sentences: list[str]
    slots: dict[str, Scalar] | None = None


class _Intent(_Open):
    data: list[_Data]


class _Hassil(_Scope):
    language: str = "en"
    intents: dict[str, _Intent]
    skip_words: list[str] | None = None


def read_foreign(path: Path) -> Foreign:
    """Raises FileError."""
    document = read_yaml([path])
    if "context" in document.data:
        return _from_rhino(document.parse(_Rhino).context)
    if "intents" not in document.data:
        raise FileError(f"{path}: has neither 'context' (Rhino) nor 'intents' (hassil) at its top level.")
    hassil = document.parse(_Hassil)
    if not hassil.language.startswith("en"):
        raise FileError(f"{path}: is in the language '{hassil.language}', and the assistant speaks only English.")
    return _from_hassil(hassil)


def _from_rhino(context: _RhinoContext) -> Foreign:
    foreign = Foreign(ranges=dict(_RHINO_NUMBERS), unusable={"pv.Alphabetic", "pv.Alphanumeric"})
    foreign.values = {name: {v.strip(): [v.strip()] for v in values} for name, values in (context.slots or {}).items()}
    foreign.rules = {
        name: f"({'|'.join(map(_rhino_template, texts))})" for name, texts in (context.macros or {}).items()
    }
    foreign.blocks = [Block(name, list(map(_rhino_template, texts))) for name, texts in context.expressions.items()]
    return foreign


def _rhino_template(expression: str) -> str:
    """In Rhino, [a, b] is a choice and (a, b) an optional one: the reverse of hassil."""
    text = re.sub(r"\s*,\s*", "|", expression.translate(str.maketrans("[]()", "()[]")))
    text = re.sub(r"\$pv\.Percent:\w+", r"\g<0> percent", text)
    return re.sub(r"@(\w+)", r"<\1>", re.sub(r"\$([\w.]+):(\w+)", r"{\1:\2}", text))


def _from_hassil(file: _Hassil) -> Foreign:
    foreign = Foreign(ignore=file.skip_words or [])
    _add_scope(foreign, file)
    foreign.lost += [f"'{key}' has no equivalent." for key in file.model_extra or ()]
    for name, intent in file.intents.items():
        for data in intent.data:
            _add_scope(foreign, data)
            foreign.blocks.append(Block(name, data.sentences, data.slots or {}))
            foreign.lost += [f"{name}: '{key}' has no equivalent." for key in data.model_extra or ()]
    return foreign


def _add_scope(foreign: Foreign, scope: _Scope) -> None:
    for name, rule in (scope.expansion_rules or {}).items():
        known = foreign.rules.setdefault(name, rule)
        if known != rule:
            foreign.rules[name] = f"({known}|{rule})"
            foreign.lost.append(f"The rule <{name}> has several definitions, which now all hold everywhere.")
    for name, entry in (scope.lists or {}).items():
        if limits := entry.range:
            foreign.ranges[name] = (
                (float(limits.low), float(limits.high)) if limits.fractions else (limits.low, limits.high)
            )
            extras = (limits.model_extra or {}).keys() - {"type", "digits", "words"}
            foreign.lost += [f"The list {name}: '{key}' has no equivalent." for key in sorted(extras)]
        elif entry.values is None:
            foreign.unusable.add(name)
        for value in entry.values or ():
            said, out = (value, value) if isinstance(value, str) else (value.said, value.out)
            if not isinstance(value, str) and (value.model_extra or not isinstance(out, Scalar)):
                foreign.lost.append(f"The list {name}: only the words and plain values of its entries are kept.")
            foreign.values.setdefault(name, {}).setdefault(out if isinstance(out, Scalar) else said, []).append(said)
