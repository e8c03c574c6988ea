"""The little that a back end keeps from one run to the next."""

import hashlib
import os
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any, Literal

import platformdirs
from filelock import FileLock
from pydantic import ValidationError

from assistant.base.csv_files import read_bytes
from assistant.base.errors import FileError, describe
from assistant.base.paths import APP, user_path, write_atomically, writing
from assistant.dialog.backend import Backend
from assistant.domain.loading import built_in_domains
from assistant.domain.schema import Strict

_LOCK_SECONDS = 5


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
        if now == self.kept:
            return
        with writing(self.path):
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), _LOCK_SECONDS, mode=0o600):
                content = _File(format=1, memory=now | _merged(self.kept, now, self._stored()))
                write_atomically(self.path, content.model_dump_json(indent=2).encode(), private=True)
        self.kept = now

    def _stored(self) -> dict[str, Any]:
        with _refusing(self.path):
            if not os.path.exists(self.path):  # noqa: PTH110 (also in a folder that cannot be entered)
                return {}
            return _File.model_validate_json(read_bytes(self.path, max_megabytes=1).removeprefix(BOM_UTF8)).memory


def _merged(before: Any, ours: Any, theirs: Any) -> Any:
    """Our changes since `before`, laid over theirs, at any depth."""
    if not all(isinstance(value, dict) for value in (before, ours, theirs)):
        return theirs if ours == before else ours
    merged = {key: value for key, value in theirs.items() if key in ours or key not in before}
    for key, value in ours.items():
        if key in theirs:
            merged[key] = _merged(before.get(key, {}), value, theirs[key])
        elif key not in before or before[key] != value:
            merged[key] = value
    return merged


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
        place = user_path(domain).resolve()
        domain = f"{place.stem}-{hashlib.sha256(bytes(place)).hexdigest()[:8]}"
    return platformdirs.user_state_path(APP) / f"{domain}.json"
