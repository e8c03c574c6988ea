"""The tables of a GTFS feed, from a folder or a zip file."""

import hashlib
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from assistant import AssistantError
from assistant.toolkit import as_text, rows_of

MAX_MEGABYTES = 500  # of one file

Row = dict[str, str]
Item = TypeVar("Item")


class Tables:
    def __init__(self, path: Path) -> None:
        """Raises AssistantError."""
        self.path = path
        self._root: Path | zipfile.Path = path
        try:
            files = sorted(path.glob("*.txt")) if path.is_dir() else [path]
            states = [(file.resolve(), file.stat()) for file in files]
            sizes = [state.st_size for _, state in states]
            if not path.is_dir():
                archive = zipfile.ZipFile(path)
                inner = next((name for name in archive.namelist() if name.split("/")[-1] == "stops.txt"), "")
                self._root = zipfile.Path(archive, inner.removesuffix("stops.txt"))
                sizes = [entry.file_size for entry in archive.infolist()]
        except (OSError, zipfile.BadZipFile) as error:
            raise AssistantError(f"{path}: is no folder or zip file that can be read. Check the path.") from error
        if max(sizes, default=0) > MAX_MEGABYTES * 10**6:
            raise AssistantError(f"{path}: has a file that is larger than the limit of {MAX_MEGABYTES} MB.")
        stamps = [(file, state.st_size, state.st_mtime_ns, state.st_ctime_ns) for file, state in states]
        self.fingerprint = hashlib.sha256(repr(stamps).encode()).hexdigest()[:20]  # changes when the feed does

    def read(self, table: str, convert: Callable[[Row], Item], required: bool = True) -> Iterator[Item]:
        """Each row, converted. Raises AssistantError, with the line of one that cannot be."""
        file, place, line = self._root / f"{table}.txt", f"{self.path}: {table}.txt", 1
        if not file.exists():
            if required:
                raise AssistantError(f"{place} is missing. Give the folder or zip file of a GTFS feed.")
            return
        try:
            rows = rows_of(as_text(file.read_bytes(), place), place)
            _, header = next(rows, (1, []))
            for line, cells in rows:  # noqa: B007 (an error names it)
                yield convert(dict(zip(header, cells, strict=False)))
        except KeyError as error:
            raise AssistantError(f"{place}:{line}: {error} is missing, or not defined.") from error
        except (ValueError, OverflowError) as error:
            raise AssistantError(f"{place}:{line}: is not valid GTFS: {error}.") from error
        except (OSError, zipfile.BadZipFile, zlib.error) as error:
            raise AssistantError(f"{place} cannot be read: {error}.") from error
