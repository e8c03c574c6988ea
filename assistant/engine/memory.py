"""The little that a back end keeps from one run to the next."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any, Literal

import platformdirs
from pydantic import ValidationError

from assistant.base.csv_files import read_text
from assistant.base.errors import FileError, describe
from assistant.base.paths import APP, write_atomically
from assistant.dialog.backend import Backend
from assistant.domain.loading import built_in_domains
from assistant.domain.schema import Strict


class _File(Strict):
    format: Literal[1]
    memory: dict[str, Any]


class Memory:
    def __init__(self, domain: str, backend: Backend) -> None:
        """Give the back end what it kept. Raises FileError, and leaves a file that it cannot read as it is."""
        self.path, self._backend = _path(domain), backend
        recall(backend, self._stored(), self.path)
        self.kept = deepcopy(backend.memory())  # which the back end may go on to change in place

    def save(self) -> None:
        """Write what has changed, over what another run may have written since. Raises FileError."""
        now = deepcopy(self._backend.memory())
        changed = {key: value for key, value in now.items() if value != self.kept.get(key)}
        if now != self.kept:
            merged, dropped = now | self._stored() | changed, self.kept.keys() - now.keys()
            content = _File(format=1, memory={key: value for key, value in merged.items() if key not in dropped})
            write_atomically(self.path, content.model_dump_json(indent=2).encode())
            self.kept = now

    def _stored(self) -> dict[str, Any]:
        with _refusing(self.path):
            return _File.model_validate_json(read_text(self.path, max_megabytes=1)).memory if self.path.exists() else {}


def recall(backend: Backend, memory: dict[str, Any], source: Path) -> None:
    """Raises FileError."""
    if memory:
        with _refusing(source):
            backend.recall(memory)


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        cause = ": ".join([*map(str, error.errors()[0]["loc"]), error.errors()[0]["msg"]])
        raise FileError(f"{path}: is damaged, or from a later version ({cause}). Mend it, or delete it.") from error
    except (LookupError, TypeError, ValueError) as error:  # an author's code, on what an earlier version of it kept
        raise FileError(f"{path}: cannot be recalled ({describe(error)}). Mend it, or delete it.") from error


def _path(domain: str) -> Path:
    if domain not in built_in_domains():
        place = Path(domain).expanduser().resolve()
        domain = f"{place.stem}-{hashlib.sha256(bytes(place)).hexdigest()[:8]}"
    return platformdirs.user_state_path(APP) / f"{domain}.json"
