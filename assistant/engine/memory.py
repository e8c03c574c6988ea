"""The little that a back end keeps from one run to the next."""

import hashlib
import logging
import os
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any, Literal

import platformdirs
from filelock import FileLock
from pydantic import ValidationError

from assistant.base.csv_files import read_bytes
from assistant.base.errors import FileError, describe
from assistant.base.paths import APP, remove_drafts, user_path, write_atomically, writing
from assistant.dialog.backend import Backend
from assistant.domain.loading import built_in_domains
from assistant.domain.schema import Strict

_LOCK_SECONDS = 5

log = logging.getLogger(__name__)


class _File(Strict):
    format: Literal[1]
    memory: dict[str, Any]


class Memory:
    """Its methods raise FileError, and leave a file that they cannot read as it is."""

    def __init__(self, domain: str, backend: Backend) -> None:
        """Give the back end what it kept."""
        self.path, self._backend = _path(domain), backend
        self._is_pretence = backend.clock.start is not None  # a clock that was set must not move the real alarms
        self._is_shared = type(backend).has_plans is not Backend.has_plans and not self._is_pretence
        self._lock = FileLock(self.path.with_suffix(".lock"), _LOCK_SECONDS, mode=0o600)
        self._seen = self._version()
        recall(backend, self._stored(), self.path)
        self.kept = deepcopy(backend.memory())  # which the back end may go on to change in place

    def save(self) -> None:
        """Write what has changed, over what another run may have written since."""
        now = deepcopy(self._backend.memory())
        if now == self.kept or self._is_pretence:
            return
        with writing(self.path):
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            with self._lock:
                remove_drafts(self.path)
                content = _File(format=1, memory=now | _merged(self.kept, now, self._stored()))
                write_atomically(self.path, content.model_dump_json(indent=2).encode(), private=True)
        self.kept = now

    def take_up(self) -> None:
        """What another run has changed in a back end that makes plans."""
        if not self._is_shared or (version := self._version()) in (None, self._seen):
            return
        self._seen, now = version, self._backend.memory()
        stored = self._stored()
        if (both := now | _merged(self.kept, now, stored)) != now:
            recall(self._backend, both, self.path)
            self.kept = deepcopy(self._backend.memory()) if now == self.kept else stored

    def claim_due(self) -> list[str]:
        """The back end's announcements. Of several runs only one gets each, since it is saved under the lock."""
        with ExitStack() as held:
            with _reporting():  # an alarm rings even if its file is damaged
                if self._is_shared and self._version():
                    with writing(self.path):
                        held.enter_context(self._lock)
                    self.take_up()
            if due := self._backend.announcements_due():
                with _reporting():
                    self.save()
        return due

    def _version(self) -> tuple[int, int] | None:
        """Each save makes a new file."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns

    def _stored(self) -> dict[str, Any]:
        with _refusing(self.path):
            if not os.path.exists(self.path):  # noqa: PTH110 (also in a folder that cannot be entered)
                return {}
            return _File.model_validate_json(read_bytes(self.path, max_megabytes=1).removeprefix(BOM_UTF8)).memory


def _merged(before: Any, ours: Any, theirs: Any) -> Any:
    """Our changes since `before`, laid over theirs, at any depth. What either has deleted stays deleted."""
    if not all(isinstance(value, dict) for value in (before, ours, theirs)):
        return theirs if ours == before else ours
    merged = {key: value for key, value in theirs.items() if key in ours or key not in before}
    for key, value in ours.items():
        if key in theirs:
            merged[key] = _merged(before.get(key, {}), value, theirs[key])
        elif key not in before:
            merged[key] = value
    return merged


def recall(backend: Backend, memory: dict[str, Any], source: Path) -> None:
    """Raises FileError."""
    if memory:
        with _refusing(source):
            backend.recall(memory)


@contextmanager
def _reporting() -> Iterator[None]:
    try:
        yield
    except FileError as error:
        _warn_once(str(error))


@cache
def _warn_once(message: str) -> None:
    """The file is looked at several times a second."""
    log.warning(message)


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
