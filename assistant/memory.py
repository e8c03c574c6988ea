"""The little that a back end keeps from one run to the next."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import platformdirs
from pydantic import ValidationError

from assistant.dialog.backend import Backend
from assistant.domain.loading import built_in_domains
from assistant.domain.schema import Strict
from assistant.errors import FileError
from assistant.paths import APP, write_atomically
from assistant.tables import read_text


class _File(Strict):
    format: Literal[1]
    memory: dict[str, Any]


class Memory:
    def __init__(self, domain: str, backend: Backend) -> None:
        """Give the back end what it kept. Raises FileError, and leaves a file that it cannot read as it is."""
        self.path, self._backend = _path(domain), backend
        self._stored: dict[str, Any] = {}
        if self.path.exists():
            with _refusing(self.path):
                self._stored = _File.model_validate_json(read_text(self.path, max_megabytes=1)).memory
            recall(backend, self._stored, self.path)
        self.kept = backend.memory()

    def save(self) -> None:
        """Write the file if anything has changed. Raises FileError."""
        if (now := self._backend.memory()) != self.kept:
            self.kept, self._stored = now, self._stored | now
            write_atomically(self.path, _File(format=1, memory=self._stored).model_dump_json(indent=2).encode())


def recall(backend: Backend, memory: dict[str, Any], source: Path) -> None:
    """Raises FileError."""
    with _refusing(source):
        backend.recall(memory)


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        cause = ": ".join([*map(str, error.errors()[0]["loc"]), error.errors()[0]["msg"]])
        raise FileError(f"{path}: is damaged, or from a later version ({cause}). Mend it, or delete it.") from error


def _path(domain: str) -> Path:
    if domain not in built_in_domains():
        place = Path(domain).expanduser().resolve()
        domain = f"{place.stem}-{hashlib.sha256(bytes(place)).hexdigest()[:8]}"
    return platformdirs.user_state_path(APP) / f"{domain}.json"
