"""Where the bundled data and the user's cache are, and how files are written."""

import contextlib
import functools
import glob
import hashlib
import logging
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from assistant.base.errors import FileError

APP = "belief-assistant"
_KEPT_FILES = 30  # of each kind in the cache
_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel holds the data folders inside the package; a checkout has them beside it.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

log = logging.getLogger(__name__)


def offline() -> bool:
    """Whether the user has forbidden all use of the network."""
    return os.environ.get("ASSISTANT_OFFLINE", "") not in ("", "0")


def user_path(text: str | Path) -> Path:
    """With ~ expanded. Unlike `Path.expanduser`, it leaves a name such as ~notes as it is."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def usual_cache() -> Path:
    return platformdirs.user_cache_path(APP)


def cache_folder() -> Path:
    """The user's cache, or a folder for this run if that cannot be written to."""
    with contextlib.suppress(OSError):
        usual_cache().mkdir(parents=True, exist_ok=True)
        if os.access(usual_cache(), os.W_OK | os.X_OK):
            return usual_cache()
    return Path(_spare_cache().name)


@functools.cache
def _spare_cache() -> tempfile.TemporaryDirectory[str]:
    log.warning(f"{usual_cache()}: cannot be written to, so nothing is kept there for the next run.")
    with writing(Path(tempfile.gettempdir())):
        return tempfile.TemporaryDirectory(ignore_cleanup_errors=True)


def cached_file(suffix: str, content: str) -> Path:
    """A file in the cache with this content, for a library that reads only from files. Raises FileError."""
    name = f"{hashlib.sha256(content.encode()).hexdigest()[:20]}{suffix}"
    path = cache_folder() / name
    with contextlib.suppress(OSError):
        if path.read_bytes() == content.encode():
            os.utime(path)
            return path
    try:
        write_atomically(path, content.encode())
    except FileError:  # the disk is full
        write_atomically(path := Path(_spare_cache().name) / name, content.encode())
    prune(path.parent, suffix, _KEPT_FILES)
    return path


def prune(folder: Path, suffix: str, kept: int) -> None:
    """Delete all but the latest files of a kind."""
    with contextlib.suppress(OSError):  # another process is pruning too
        for stale in sorted(folder.glob(f"*{suffix}"), key=lambda file: -file.stat().st_mtime)[kept:]:
            stale.unlink()


@contextlib.contextmanager
def plainly_named(path: Path) -> Iterator[str]:
    """A name in ASCII for a file of ours. On Windows, the recognizers' libraries can open no other."""
    if str(path).isascii():
        yield str(path)
    else:
        with contextlib.chdir(path.parent):
            yield path.name


def write_atomically(path: Path, content: bytes, private: bool = False) -> None:
    """Leave either the old file or the whole new one, whenever the program is stopped. Raises FileError."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder) / path.name
            draft.touch(0o600 if private else 0o666)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)


def remove_drafts(path: Path) -> None:
    """Those that `write_atomically` left when it was killed. Nobody may be writing the file meanwhile."""
    for draft in path.parent.glob(f"{tempfile.gettempprefix()}????????/{glob.escape(path.name)}"):
        draft.unlink()
        draft.parent.rmdir()


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(
            f"{path}: cannot be written: {error.strerror}. Check the folder, its rights and the free space."
        ) from error


def beside(folder: Path, option: str) -> str:
    """An option of a file in this folder. If it names a path from there, it is given from anywhere."""
    path = folder / option
    return str(path) if option and os.path.exists(path) else option  # noqa: PTH110 (any text may come)
