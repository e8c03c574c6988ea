"""Keeps what takes long to work out, from one start to the next."""

import contextlib
import functools
import gc
import hashlib
import os
import pickle
import sys
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from assistant.base.errors import FileError
from assistant.base.paths import DATA, cache_folder, prune, write_atomically

T = TypeVar("T")

_KEPT = 24  # entries of each kind
_CHECKSUM = 4  # bytes


def cached(kind: str, source: str, make: Callable[[], T], most: int = _KEPT) -> T:
    """`source` must hold all that the result depends on, apart from the assistant's own code and grammar."""
    found: T | None = recalled(kind, source)
    if found is None:
        with _without_collection():
            found = make()
        keep(kind, source, found, most)
    return found


def recalled(kind: str, source: str) -> Any:
    """None if nothing usable was kept."""
    path = _place(kind, source)
    # Unpickling may raise anything. Only the user's own file is read, since a pickle can run code.
    with contextlib.suppress(Exception), _without_collection():
        if os.name != "posix" or path.stat().st_uid == os.getuid():
            os.utime(path)
            content = memoryview(path.read_bytes())
            if content[:_CHECKSUM] == _checksum(content[_CHECKSUM:]):
                return pickle.loads(content[_CHECKSUM:])
    return None


def keep(kind: str, source: str, content: object, most: int = _KEPT) -> None:
    """If the cache can take it."""
    pickled = pickle.dumps(content, pickle.HIGHEST_PROTOCOL)
    with contextlib.suppress(FileError):
        write_atomically(_place(kind, source), _checksum(pickled) + pickled, private=True)
    prune(cache_folder(), f".{kind}", most)


def _checksum(content: bytes | memoryview) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM)


def _place(kind: str, source: str) -> Path:
    name = hashlib.sha256(f"{_version()}\n{source}".encode(errors="replace")).hexdigest()[:24]
    return cache_folder() / f"{name}.{kind}"


@functools.cache
def _version() -> str:
    """Changes with any edit or upgrade of the code, of the engine's English, or of Python."""
    files = [*Path(__file__).parent.parent.rglob("*.py"), *(DATA / "grammars").iterdir(), *(DATA / "lm").rglob("*")]
    return repr([sys.version, *sorted((str(file), file.stat().st_mtime_ns) for file in files)])


@contextlib.contextmanager
def _without_collection() -> Iterator[None]:
    """The collector would walk the many new objects again and again, and find none to free."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
