"""Reads the YAML that users write, and remembers the line of every entry for error messages."""

import difflib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from assistant.base.errors import FileError

MAX_BYTES = 5_000_000
MAX_DEPTH = 30
MAX_ENTRIES = 500_000

Location = tuple[Any, ...]
Model = TypeVar("Model", bound=BaseModel)

# Only plain decimals and true, false and null get a type. YAML 1.1 would also make off false, and 8:30 the number 510.
_INTEGER = re.compile(r"-?(0|[1-9][0-9]{0,17})")
_DECIMAL = re.compile(r"-?[0-9]{1,18}\.[0-9]+")
_CONSTANTS = {"true": True, "false": False, "null": None, "": None}


@dataclass(frozen=True)
class Problem:
    """Something wrong with the entry at a location, such as ("goals", "play", "say")."""

    location: Location
    message: str


@dataclass
class Document:
    """The merged content of some YAML files."""

    origin: Path
    data: dict[Any, Any] = field(default_factory=dict)
    places: dict[Location, tuple[Path, int]] = field(default_factory=dict)

    def describe(self, problem: Problem) -> str:
        """Put the file and line of the problem's entry, or of the nearest entry around it, before its message."""
        found: Location = ()
        for key in problem.location:
            if (*found, key) in self.places:
                found = (*found, key)
        if not found:
            return f"{self.origin}: {problem.message}"
        path, line = self.places[found]
        # With no space after its colon, a key runs on into its value, which may be a secret.
        keys = (re.sub(":.+", ":...", str(key)) for key in found)
        return f"{path}:{line}: {'.'.join(keys)}: {problem.message}"

    def refuse(self, problems: Iterable[Problem]) -> None:
        """Raise FileError if there are any problems."""
        if messages := list(dict.fromkeys(map(self.describe, problems))):
            raise FileError("\n".join(messages[:20]))

    def parse(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            self.refuse(_schema_problems(error, model))
            raise


def suggest(name: object, known: Iterable[object]) -> str:
    """A sentence that offers the likeliest intended name, or all of them."""
    names = [str(candidate) for candidate in known]
    if close := difflib.get_close_matches(str(name), names, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Use one of: {', '.join(names[:20])}." if names else "None is defined yet."


def read_yaml(paths: Sequence[Path]) -> Document:
    """Merge the top-level keys of the files. Raises FileError."""
    document = Document(paths[0])
    for path in paths:
        try:
            _Reader(path, document).read()
        except OSError as error:
            raise FileError(f"{path}: cannot be read: {error.strerror}. Check the path.") from error
        except yaml.reader.ReaderError as error:
            raise FileError(f"{path}: is not UTF-8 text. Save it with the UTF-8 encoding.") from error
        except yaml.MarkedYAMLError as error:
            mark = error.context_mark or error.problem_mark
            raise FileError(
                f"{path}:{mark.line + 1 if mark else 1}: not valid YAML: {error.problem}. Indent with spaces, "
                "and put quotes around text that starts with [ or {, or holds a colon."
            ) from error
    return document


class _Reader:
    """Builds values from the parser's events, so that the limits apply before memory or stack is spent."""

    def __init__(self, path: Path, document: Document) -> None:
        self.path, self.document = path, document
        if path.stat().st_size > MAX_BYTES:
            raise FileError(f"{path}: is larger than the limit of {MAX_BYTES // 10**6} MB.")
        self.events = yaml.parse(path.read_bytes(), yaml.CBaseLoader)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.entries = 0

    def read(self) -> None:
        for event in self.events:
            if isinstance(event, yaml.MappingStartEvent):
                self._mapping((), self.document.data)
            elif isinstance(event, yaml.NodeEvent) and self._value(event, ()) is not None:
                raise self._error(event, "must hold 'name: value' entries at its top level.")

    def _error(self, event: Any, message: str) -> FileError:
        return FileError(f"{self.path}:{_line(event)}: {message}")

    def _value(self, event: Any, location: Location) -> Any:
        value: Any
        before = self.entries
        self.entries += 1
        if len(location) > MAX_DEPTH:
            raise self._error(event, f"is nested deeper than the limit of {MAX_DEPTH} levels.")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._error(event, f"*{event.anchor} names no anchor. Put quotes around text that starts with *.")
            value, size = self.anchors[event.anchor]
            self.entries += size
        elif isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else _typed(event.value)
        else:
            value = self._mapping(location, {}) if isinstance(event, yaml.MappingStartEvent) else self._list(location)
        if self.entries > MAX_ENTRIES:
            raise self._error(event, f"holds more than the limit of {MAX_ENTRIES:,} entries.")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = (value, self.entries - before)
        return value

    def _list(self, location: Location) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            self.document.places[*location, len(items)] = (self.path, _line(event))
            items.append(self._value(event, (*location, len(items))))
        return items

    def _mapping(self, location: Location, entries: dict[Any, Any]) -> dict[Any, Any]:
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error(event, "a name must be plain text. Put quotes around text that starts with [ or {.")
            key = self._value(event, location)
            if key in entries:
                path, line = self.document.places[*location, key]
                raise self._error(event, f"'{key}' is already given at {path}:{line}. Merge the two.")
            self.document.places[*location, key] = (self.path, _line(event))
            entries[key] = self._value(next(self.events), (*location, key))
        return entries


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _typed(text: str) -> Any:
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else _CONSTANTS.get(text.lower(), text)


def _schema_problems(error: ValidationError, model: type[BaseModel]) -> Iterable[Problem]:
    schema = model.model_json_schema()
    for detail in error.errors():
        location = detail["loc"]
        if detail["type"] == "extra_forbidden":
            known = _keys_at(location[:-1], schema, schema.get("$defs", {}))
            yield Problem(location, f"is not a known key here. {suggest(location[-1], known)}")
        elif detail["type"] == "missing":
            yield Problem(location, f"'{location[-1]}' is missing. Add it.")
        elif detail["type"] in ("dict_type", "model_type"):
            yield Problem(location, "must hold 'name: value' entries.")
        else:
            yield Problem(location, detail["msg"].removeprefix("Value error, ") + ".")


def _keys_at(location: Location, schema: dict[str, Any], definitions: dict[str, Any]) -> list[str]:
    """The keys that a JSON schema allows at a location."""
    if "$ref" in schema:
        return _keys_at(location, definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return [key for option in schema["anyOf"] for key in _keys_at(location, option, definitions)]
    if not location:
        return list(schema.get("properties", ()))
    inner = schema.get("properties", {}).get(location[0]) or schema.get("items") or schema.get("additionalProperties")
    return _keys_at(location[1:], inner, definitions) if isinstance(inner, dict) else []
