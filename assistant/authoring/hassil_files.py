"""Reads hassil's sentences: a file, a custom_sentences folder, Home Assistant's repository or its package's JSON."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import Field

from assistant.authoring.foreign import Block, Foreign, Open
from assistant.base.errors import FileError
from assistant.domain.schema import Scalar, one_or_many
from assistant.domain.templates import TemplateError, Templates
from assistant.domain.yaml_file import Document, read_yaml

REFERENCE = re.compile(r"\{@?([^{}:]+)(?::@?([^{}]+))?\}")
_RULE = re.compile(r"<([^<>]+)>")
_INLINE_RANGE = re.compile(r"(-?\d+)\.\.(-?\d+)(?:,(\d+))?")
_BY_LANGUAGE = ("sentences", "lists", "rules")  # the repository's folders that hold what is said
_MAX_DEPTH = 30  # of rules in rules


class _Value(Open):
    said: str = Field(alias="in")
    out: Any = None
    context: dict[str, Any] = {}


class _Range(Open):
    low: int = Field(alias="from")
    high: int = Field(alias="to")
    step: int = 1
    fractions: str | None = None
    multiplier: int | float = 1


class _List(Open):
    values: list[str | _Value] | None = None
    range: _Range | None = None
    wildcard: bool = False


class _Scope(Open):
    lists: dict[str, _List] | None = None
    expansion_rules: dict[str, str] | None = None


class _Data(_Scope):
    sentences: list[str]
    slots: dict[str, Any] | None = None
    requires_context: dict[str, Any] | None = None
    excludes_context: dict[str, Any] | None = None
    inferred_domain: str | None = None
    name_domains: str | list[str] | None = None  # or the name of a group of them in intents.yaml
    speech_to_phrase: bool = False


class _Intent(Open):
    data: list[_Data] = []


class _File(_Scope):
    language: str = "en"
    intents: dict[str, _Intent] | None = None
    data: list[_Data] = []  # in the repository, where the folder names the intent
    skip_words: list[str] | None = None


def files_in(folder: Path) -> list[Path]:
    """Its English files. Raises FileError."""
    roots = [folder / name for name in _BY_LANGUAGE if (folder / "sentences").is_dir()] or [folder]
    files = []
    for root in roots:
        everywhere = [root / "en"] if (root / "en").is_dir() else [] if root != folder else [root]
        found = [*root.glob("*"), *(path for own in everywhere for path in own.rglob("*"))]
        files += [path for path in sorted(set(found)) if path.suffix in (".yaml", ".yml", ".json")]
    if english := [path for path in files if path.name == "en.json"]:
        return english
    if not files:
        raise FileError(f"{folder}: has no English sentence files.")
    return files


def from_hassil(documents: Sequence[Document]) -> Foreign:
    """Raises FileError."""
    reader, blocks = _Reader(), list[tuple[str, _Data]]()
    for document in documents:
        if not document.data.keys() & _File.model_fields.keys():
            raise FileError(
                f"{document.origin}: has neither 'context' (Rhino) nor 'intents' (hassil) at its top level."
            )
        file = document.parse(_File)
        if not file.language.startswith("en"):
            raise FileError(
                f"{document.origin}: is in the language '{file.language}', and the assistant speaks only English."
            )
        reader.add(file)
        blocks += _blocks(file, document.origin)
    for intent, data in blocks:
        reader.add_block(intent, data)
    return reader.foreign


def _blocks(file: _File, path: Path) -> Iterator[tuple[str, _Data]]:
    for name, intent in (file.intents or {}).items():
        yield from ((name, data) for data in intent.data)
    # A block for Speech-to-Phrase only repeats a part of the others.
    for data in [data for data in file.data if not data.speech_to_phrase] or file.data:
        if isinstance(data.name_domains, str):
            data.name_domains = _group(path, data.name_domains)
        yield path.parent.name, data


def _group(path: Path, name: str) -> list[str]:
    index = next(
        (folder / "intents.yaml" for folder in path.resolve().parents if (folder / "intents.yaml").exists()), None
    )
    try:
        combinations = read_yaml([index]).data[path.parent.name]["slot_combinations"] if index else {}
        return list(combinations[path.stem]["name_domain_groups"][name])
    except (KeyError, TypeError) as error:
        raise FileError(f"{path}: no intents.yaml above it defines the name_domains '{name}'.") from error


class _Reader:
    """Gives each block's lists names of their own, since a block may redefine a list or take only a part of one."""

    def __init__(self) -> None:
        self.foreign = Foreign(literal=True)
        self._lists: dict[str, _List] = {}
        self._rules: dict[str, str] = {}
        self._named: dict[str, _List] = {}

    def add(self, file: _File) -> None:
        self.foreign.ignore += file.skip_words or []
        self._rules |= file.expansion_rules or {}
        for name, entry in (file.lists or {}).items():
            known = self._lists.get(name)
            self._lists[name] = (
                _List(values=known.values + entry.values) if known and known.values and entry.values else entry
            )

    def add_block(self, intent: str, data: _Data) -> None:
        fixed = {slot: value for slot, value in (data.slots or {}).items() if isinstance(value, Scalar)}
        self.foreign.lost += [
            f"{intent}: {slot} has no single value." for slot in (data.slots or {}).keys() - fixed.keys()
        ]
        fixed |= {"domain": data.inferred_domain} if data.inferred_domain else {}

        def reference(found: re.Match[str]) -> str:
            inline = _INLINE_RANGE.fullmatch(found[1])
            return f"{{{self._list_for(found[1], intent, data)}:{found[2] or ('value' if inline else found[1])}}}"

        sentences = [REFERENCE.sub(reference, self._written_out(text, data, 0)) for text in data.sentences]
        self.foreign.blocks.append(Block(intent, sentences, fixed))

    def _written_out(self, text: str, data: _Data, depth: int) -> str:
        """Without the rules that are the block's own, or that lead to a list."""
        local = data.expansion_rules or {}

        def rule(found: re.Match[str]) -> str:
            body = local.get(found[1], self._rules.get(found[1]))
            if body is None or depth > _MAX_DEPTH:
                return found[0]
            whole = self._written_out(body, data, depth + 1)
            if found[1] in local or whole != body or "{" in whole:
                return f"({whole})"
            self.foreign.rules[found[1]] = body
            return found[0]

        return _RULE.sub(rule, text)

    def _list_for(self, name: str, intent: str, data: _Data) -> str:
        if limits := _INLINE_RANGE.fullmatch(name):
            numbers = _List.model_validate({"range": {"from": limits[1], "to": limits[2], "step": limits[3] or 1}})
            return self._register(f"from_{limits[1]}_to_{limits[2]}", numbers)
        if name in (data.lists or {}):
            entry, name = (data.lists or {})[name], f"{intent}_{name}"
        elif not (entry := self._lists.get(name, _List())).values:
            return self._register(name, entry)
        # A context that the speaker's place supplies, such as its area, is left to the back end.
        required = {key: wanted for key, wanted in (data.requires_context or {}).items() if _values(wanted)}
        required |= {"domain": data.name_domains} if data.name_domains else {}
        contexts = [value.context if isinstance(value, _Value) else {} for value in entry.values or ()]
        if not any(key in context for context in contexts for key in (*required, *(data.excludes_context or {}))):
            return self._register(name, entry)
        kept = [
            v
            for v, c in zip(entry.values or (), contexts, strict=True)
            if _fits(c, required, data.excludes_context or {})
        ]
        return self._register(
            "_".join([name, *map(str, (v for w in required.values() for v in _values(w)))]), _List(values=kept)
        )

    def _register(self, wanted: str, entry: _List) -> str:
        name = next(
            n for n in (wanted, *(f"{wanted}_{i}" for i in range(2, 10**4))) if self._named.get(n, entry) == entry
        )
        if name not in self._named:
            self._named[name] = entry
            self._convert(name, entry)
        return name

    def _convert(self, name: str, entry: _List) -> None:
        foreign = self.foreign
        if limits := entry.range:
            kind = float if limits.fractions else int
            foreign.ranges[name], foreign.times[name] = (kind(limits.low), kind(limits.high)), limits.multiplier
            if limits.step != 1:
                foreign.lost.append(f"The list {name}: its step of {limits.step}. The numbers between count too.")
        elif entry.wildcard:
            foreign.free.add(name)
        for value in entry.values or ():
            said, out = (value, None) if isinstance(value, str) else (value.said, value.out)
            if not isinstance(out, Scalar | None):
                foreign.lost.append(f"The list {name}: the value of '{said}' is no single one. Its words are given.")
            try:
                pairs = (
                    [(out, said)] if isinstance(out, Scalar) else [(p, p) for p in Templates(self._rules).phrases(said)]
                )
            except TemplateError as error:
                foreign.lost.append(f"The list {name}: '{said}' {error}.")
                continue
            for meant, phrase in pairs:
                self._written_out(phrase, _Data(sentences=[]), 0)  # so that its rules are kept
                foreign.values.setdefault(name, {}).setdefault(meant, []).append(phrase)


def _values(wanted: Any) -> list[Any]:
    """Of a context, which is a value, a list of them, or either under `value`."""
    wanted = wanted.get("value") if isinstance(wanted, dict) else wanted
    return [] if wanted is None else list(one_or_many(wanted))


def _fits(context: Mapping[str, Any], required: Mapping[str, Any], excluded: Mapping[str, Any]) -> bool:
    is_excluded = any(context.get(key) in _values(unwanted) for key, unwanted in excluded.items())
    return not is_excluded and all(context.get(key) in _values(wanted) for key, wanted in required.items())
