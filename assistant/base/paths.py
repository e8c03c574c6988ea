"""Where the bundled data and the user's cache are, and how files are written."""

import contextlib
import hashlib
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


def offline() -> bool:
    """Whether the user has forbidden all use of the network."""
    return os.environ.get("ASSISTANT_OFFLINE", "") not in ("", "0")


def cache_folder() -> Path:
    with writing(platformdirs.user_cache_path(APP)):
        return platformdirs.user_cache_path(APP, ensure_exists=True)


def cached_file(suffix: str, content: str) -> Path:
    """A file in the cache with this content, for a library that reads only from files."""
    path = cache_folder() / f"{hashlib.sha256(content.encode()).hexdigest()[:20]}{suffix}"
    if path.exists():
        path.touch()
        return path
    write_atomically(path, content.encode())
    with contextlib.suppress(FileNotFoundError):  # another process is pruning too
        for stale in sorted(path.parent.glob(f"*{suffix}"), key=lambda file: -file.stat().st_mtime)[_KEPT_FILES:]:
            stale.unlink()
    return path


def write_atomically(path: Path, content: bytes) -> None:
    """Leave either the old file or the whole new one, whenever the program is stopped. Raises FileError."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder) / path.name
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(f"{path}: cannot be written: {error.strerror}. Check the folder and its rights.") from error


def beside(folder: Path, option: str) -> str:
    """An option of a file in this folder. If it names a path from there, it is given from anywhere."""
    path = folder / option
    return str(path) if option and os.path.exists(path) else option  # noqa: PTH110 (any text may come)
