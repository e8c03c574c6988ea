"""Writes a new domain's folder."""

import tempfile
from pathlib import Path

import yaml

from assistant.authoring.foreign import read_foreign
from assistant.authoring.importing import Importer
from assistant.base.errors import FileError
from assistant.base.paths import write_atomically
from assistant.domain.loading import built_in_domains, built_in_files, read_domain

_STARTER = Path(__file__).with_name("starter")


def create_domain(folder: Path, source: str | None = None) -> list[str]:
    """From the starter, a built-in domain or another tool's file. Returns what was lost. Raises FileError."""
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise FileError(f"{folder} already exists and is not empty. Choose a new folder.")
    if str(folder) in built_in_domains():
        raise FileError(f"'{folder}' would always mean the built-in domain. Choose another name, such as my-{folder}.")
    lost: list[str] = []
    if source is None:
        content = {path.name: path.read_bytes() for path in _STARTER.iterdir() if path.is_file()}
    elif source in built_in_domains():
        content = {name: path.read_bytes() for name, path in built_in_files(source).items()}
    else:
        content, lost = _imported(Path(source))
    _write(folder, content)
    return lost


def _imported(path: Path) -> tuple[dict[str, bytes], list[str]]:
    importer = Importer(read_foreign(path))
    files = importer.files()
    lost = list(dict.fromkeys(importer.lost))
    if not files["domain.yaml"]["goals"]:
        raise FileError("\n".join([f"{path}: has no sentence that can be imported.", *lost]))
    content = {
        name: yaml.safe_dump(data, sort_keys=False, width=1000, allow_unicode=True, encoding="utf-8")
        for name, data in files.items()
    }
    with tempfile.TemporaryDirectory() as scratch:
        _write(Path(scratch), content)
        try:
            read_domain(scratch)
        except FileError as error:
            raise FileError(f"{path}: gives no valid domain:\n{str(error).replace(scratch, '')}") from error
    return content, lost


def _write(folder: Path, content: dict[str, bytes]) -> None:
    for name, data in content.items():
        write_atomically(folder / name, data)
