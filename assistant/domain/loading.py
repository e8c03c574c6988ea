"""Finds a domain's files and reads them."""

import logging
import os
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from assistant.base.cache import cached
from assistant.base.csv_files import as_text, read_bytes
from assistant.base.errors import FileError
from assistant.base.paths import DATA, user_path
from assistant.domain.deriving import with_derived_beliefs
from assistant.domain.migrating import migrated
from assistant.domain.schema import Domain
from assistant.domain.sentences import sentence_problems
from assistant.domain.validation import problems
from assistant.domain.yaml_file import Document, Problem, read_yaml, suggest

EVERYDAY_NAMES = ("clock", "home")  # of built-in domains
SENTENCES = "sentences.txt"
# The files of a user's folder, and where a built-in domain keeps each.
PARTS = {"domain.yaml": "domains", "grammar.yaml": "grammars", "examples.yaml": "lm", SENTENCES: "lm"}

_MAX_MEGABYTES = 5
_MAX_PROBLEMS = 20

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class DomainFiles:
    """A valid domain, and where it came from."""

    source: str  # a built-in domain's name, or a path
    name: str
    domain: Domain
    document: Document
    trained: Path | None  # where `assistant train` stores what it learns; None for a built-in domain
    is_migrated: bool = False

    @property
    def subject(self) -> str:
        """Its name in a combination."""
        return re.sub(r"[^\w-]", "_", self.name)

    @property
    def folder(self) -> Path:
        return self.document.origin.parent


def built_in_domains() -> list[str]:
    return sorted(path.stem for path in (DATA / "domains").glob("*.yaml"))


def is_built_in(source: str, folder: Path = Path()) -> bool:
    """A domain of the user's in the folder comes before one with an everyday name."""
    return source in built_in_domains() and not (
        source in EVERYDAY_NAMES and (folder / source / "domain.yaml").exists()
    )


def built_in_files(name: str) -> dict[str, Path]:
    files = {part: DATA / folder / (name + Path(part).suffix) for part, folder in PARTS.items()}
    return {part: file for part, file in files.items() if file.exists()}


def sources_in(domain: str | Path, folder: Path | None = None) -> list[str]:
    """The parts of "a+b+c", unless a path has that very name. A relative path starts at the folder."""
    if not isinstance(domain, str | Path):
        raise FileError(f"A domain is a name or a path, not {type(domain).__name__}.")

    def placed(source: str) -> str:
        if is_built_in(source, folder or Path()):
            return source
        path = str(folder / user_path(source)) if folder else source
        return os.path.join(".", path) if path in built_in else path  # noqa: PTH118 (keeps the dot)

    def exists(source: str) -> bool:
        return source in built_in or (bool(source) and os.path.exists(user_path(placed(source))))  # noqa: PTH110

    built_in, pieces, sources = built_in_domains(), str(domain).split("+"), []
    if isinstance(domain, Path):
        return [os.path.join(".", domain) if str(domain) in built_in else str(domain)]  # noqa: PTH118 (keeps the dot)
    while pieces:  # the longest first, since a folder's name may have a plus
        count = next((n for n in range(len(pieces), 0, -1) if exists("+".join(pieces[:n]))), 1)
        if not pieces[0] and count == 1:
            raise FileError(f"'{domain}' has an empty part. Join domains as in first+second.")
        sources.append(placed("+".join(pieces[:count])))
        pieces = pieces[count:]
    return sources


def read_domains(domain: str | Path) -> list[DomainFiles]:
    """One domain, or each part of a combination. Raises FileError."""
    parts = list(map(read_domain, sources_in(domain)))
    for name, count in Counter(part.subject for part in parts).items():
        if count > 1:
            raise FileError(f"'{domain}' has two parts that are called '{name}'. Leave one out, or rename it.")
    return parts


def read_domain(source: str | Path) -> DomainFiles:
    """Read a built-in domain by its name, or a folder or YAML file by its path. Raises FileError."""
    path = user_path(source)
    if source in built_in_domains():
        if (path / "domain.yaml").exists():
            log.warning(f"'{source}' is the built-in domain. For the folder of that name, write ./{source}")
        return _read(source, str(source), list(built_in_files(str(source)).values()), None)
    if path.name == "domain.yaml" and path.is_file():
        path = path.parent
    if path.is_dir():
        _refuse_misnamed_parts(path)
        files = [path / part for part in PARTS if part == "domain.yaml" or (path / part).exists()]
        return _read(source, path.resolve().name, files, path / "trained.json")
    if path.exists():
        return _read(source, path.stem, [path], path.with_suffix(".trained.json"))
    near = [*built_in_domains(), *(str(file.parent) for file in path.parent.glob("*/domain.yaml"))]
    raise FileError(f"'{source}' is no file, folder or built-in domain. {suggest(source, near)}")


def _refuse_misnamed_parts(folder: Path) -> None:
    """Otherwise a file that an editor saved as examples.yml or examples.yaml.txt would be passed over in silence."""
    for part in (folder / name for name in PARTS if not (folder / name).exists()):
        for file in folder.iterdir():
            if file.name.lower() in (part.name, f"{part.stem}.yml", f"{part.name}.txt"):
                raise FileError(f"{file}: is not read under this name. Rename it to {part.name}.")


def _read(source: str | Path, name: str, files: list[Path], trained: Path | None) -> DomainFiles:
    text_file = next((file for file in files[1:] if file.suffix == ".txt"), None)
    document = read_yaml([file for file in files if file != text_file])
    content = read_bytes(text_file, _MAX_MEGABYTES) if text_file else b""
    written = cached("domain", repr((document.data, content)), lambda: _checked(document, content, text_file))
    domain = migrated(written, lambda name: read_domain(name).domain) if trained else written
    return DomainFiles(str(source), name, domain, document, trained, is_migrated=domain is not written)


def _checked(document: Document, sentences: bytes, text_file: Path | None) -> Domain:
    if "sentences" in document.data:
        document.refuse([Problem(("sentences",), f"belong in a file of their own, called {SENTENCES}.")])
    domain = document.parse(Domain)
    if text_file:
        domain = domain.model_copy(update={"sentences": as_text(sentences, text_file).read()})
    document.refuse(problems(domain))
    if found := [f"{text_file}:{line}: {problem}" for line, problem in sentence_problems(domain)]:
        raise FileError("\n".join(found[:_MAX_PROBLEMS]))
    return with_derived_beliefs(domain)
