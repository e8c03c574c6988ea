"""Writes a new domain's folder."""

import tempfile
from pathlib import Path

import yaml

from assistant.authoring.foreign import Foreign, from_rhino
from assistant.authoring.hassil_files import files_in, from_hassil
from assistant.authoring.importing import Importer
from assistant.base.errors import FileError
from assistant.base.paths import write_atomically
from assistant.domain.loading import EVERYDAY_NAMES, built_in_domains, built_in_files, read_domain
from assistant.domain.yaml_file import read_yaml

_STARTER = Path(__file__).with_name("starter")


def create_domain(folder: Path, *sources: str) -> list[str]:
    """From the starter, a built-in domain or another tool's files. Returns what was lost. Raises FileError."""
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise FileError(f"{folder} already exists and is not empty. Choose a new folder.")
    if str(folder) in built_in_domains() and str(folder) not in EVERYDAY_NAMES:
        raise FileError(f"'{folder}' would always mean the built-in domain. Choose another name, such as my-{folder}.")
    lost: list[str] = []
    if not sources:
        content = {path.name: path.read_bytes() for path in _STARTER.iterdir() if path.is_file()}
    elif len(sources) == 1 and sources[0] in built_in_domains():
        content = {name: path.read_bytes() for name, path in built_in_files(sources[0]).items()}
    else:
        content, lost = _imported(list(map(Path, sources)))
    _write(folder, content)
    return lost


def _read(paths: list[Path]) -> Foreign:
    documents = [read_yaml([file]) for path in paths for file in (files_in(path) if path.is_dir() else [path])]
    if "context" not in documents[0].data:
        return from_hassil(documents)
    if len(documents) > 1:
        raise FileError(f"{documents[0].origin}: is a Rhino context, which is imported by itself.")
    return from_rhino(documents[0])


def _imported(paths: list[Path]) -> tuple[dict[str, bytes], list[str]]:
    importer, path = Importer(_read(paths)), paths[0]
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
