"""Another tool's grammar in one form, and the reader of Rhino contexts."""

import re
from dataclasses import dataclass, field

from pydantic import BaseModel, ConfigDict

from assistant.domain.schema import Scalar
from assistant.domain.yaml_file import Document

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
    times: dict[str, float] = field(default_factory=dict)  # by list: what its numbers are multiplied by
    free: set[str] = field(default_factory=set)  # lists that take any words
    literal: bool = False  # a sentence has no values but those of its template
    unusable: set[str] = field(default_factory=set)  # lists with no equivalent
    rules: dict[str, str] = field(default_factory=dict)
    ignore: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)  # what could not be carried over


class Open(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)


class _RhinoContext(Open):
    expressions: dict[str, list[str]]
    slots: dict[str, list[str]] | None = None
    macros: dict[str, list[str]] | None = None


class _Rhino(Open):
    context: _RhinoContext


def from_rhino(document: Document) -> Foreign:
    """Raises FileError."""
    context = document.parse(_Rhino).context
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
