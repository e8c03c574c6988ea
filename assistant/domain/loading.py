"""Finds a domain's files and reads them."""

import logging
from dataclasses import dataclass
from pathlib import Path

from assistant.base.cache import cached
from assistant.base.errors import FileError
from assistant.base.paths import DATA, user_path
from assistant.domain.deriving import with_derived_beliefs
from assistant.domain.schema import Domain
from assistant.domain.validation import problems
from assistant.domain.yaml_file import Document, read_yaml, suggest

# The three files of a user's folder, and where a built-in domain keeps each.
PARTS = {"domain.yaml": "domains", "grammar.yaml": "grammars", "examples.yaml": "lm"}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class DomainFiles:
    """A valid domain, and where it came from."""

    name: str
    domain: Domain
    document: Document
    trained: Path | None  # where `assistant train` stores what it learns; None for a built-in domain

    @property
    def folder(self) -> Path:
        return self.document.origin.parent


def built_in_domains() -> list[str]:
    return sorted(path.stem for path in (DATA / "domains").glob("*.yaml"))


def built_in_files(name: str) -> dict[str, Path]:
    return {part: DATA / folder / f"{name}.yaml" for part, folder in PARTS.items()}


def read_domain(source: str | Path) -> DomainFiles:
    """Read a built-in domain by its name, or a folder or YAML file by its path. Raises FileError."""
    if not isinstance(source, str | Path):
        raise FileError(f"A domain is a name or a path, not {type(source).__name__}.")
    path = user_path(source)
    if source in built_in_domains():
        if (path / "domain.yaml").exists():
            log.warning(f"'{source}' is the built-in domain. For the folder of that name, write ./{source}")
        return _read(str(source), list(built_in_files(str(source)).values()), None)
    if path.name == "domain.yaml" and path.is_file():
        path = path.parent
    if path.is_dir():
        _refuse_misnamed_parts(path)
        files = [path / part for part in PARTS if part == "domain.yaml" or (path / part).exists()]
        return _read(path.resolve().name, files, path / "trained.json")
    if path.exists():
        return _read(path.stem, [path], path.with_suffix(".trained.json"))
    near = [*built_in_domains(), *(str(file.parent) for file in path.parent.glob("*/domain.yaml"))]
    raise FileError(f"'{source}' is no file, folder or built-in domain. {suggest(source, near)}")


def _refuse_misnamed_parts(folder: Path) -> None:
    """Otherwise a file that an editor saved as examples.yml or examples.yaml.txt would be passed over in silence."""
    for part in (folder / name for name in PARTS if not (folder / name).exists()):
        for file in folder.iterdir():
            if file.name.lower() in (part.name, f"{part.stem}.yml", f"{part.name}.txt"):
                raise FileError(f"{file}: is not read under this name. Rename it to {part.name}.")


def _read(name: str, files: list[Path], trained: Path | None) -> DomainFiles:
    document = read_yaml(files)
    return DomainFiles(name, cached("domain", repr(document.data), lambda: _checked(document)), document, trained)


def _checked(document: Document) -> Domain:
    domain = document.parse(Domain)
    document.refuse(problems(domain))
    return with_derived_beliefs(domain)
