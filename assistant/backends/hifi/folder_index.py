"""Reads a music folder. A file's tags are read again only when it has changed."""

import logging
import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from tinytag import TinyTag, TinyTagException

from assistant.backends.hifi.library import Library, Track
from assistant.base.cache import cached, keep, recalled
from assistant.base.csv_files import read_text
from assistant.base.errors import FileError

_SONGS = (
    ".mp3",
    ".m4a",
    ".m4b",
    ".aac",
    ".flac",
    ".ogg",
    ".oga",
    ".opus",
    ".wav",
    ".aif",
    ".aiff",
    ".wma",
    ".ape",
    ".wv",
)
_PLAYLISTS = (".m3u", ".m3u8")
_TAGS = ("artist", "albumartist", "album", "title", "genre", "year", "disc", "track")
_LARGEST_PLAYLIST = 10  # MB

File = tuple[str, int, int]  # its path in the folder, when it was changed, and its size

log = logging.getLogger(__name__)


def read_library(folder: Path) -> Library:
    top = folder.resolve()
    files = sorted(_visible_files(str(top), "", {str(top)}))
    return cached("library", f"{top} {files}", lambda: _indexed(top, files))


def _indexed(folder: Path, files: list[File]) -> Library:
    known: dict[File, Track] = recalled("tags", str(folder)) or {}
    songs = (file for file in files if file[0].lower().endswith(_SONGS))
    tracks = {file: known.get(file) or Track.of(file[0], _tags(folder / file[0])) for file in songs}
    keep("tags", str(folder), tracks)
    playlists = {Path(name).stem: _playlist(folder, name) for name, *_ in files if name.lower().endswith(_PLAYLISTS)}
    return Library(tracks.values(), playlists)


def _visible_files(folder: str, prefix: str, seen: set[str]) -> Iterator[File]:
    """A link to another folder is followed, but each folder is read only once."""
    try:
        entries = sorted((e for e in os.scandir(folder) if not e.name.startswith(".")), key=lambda e: e.name)
    except OSError:
        return
    for entry in entries:
        if entry.is_dir():
            if (place := os.path.realpath(entry) if entry.is_symlink() else entry.path) not in seen:
                seen.add(place)
                yield from _visible_files(place, f"{prefix}{entry.name}/", seen)
        elif entry.name.lower().endswith(_SONGS + _PLAYLISTS) and entry.is_file():
            status = entry.stat()
            yield prefix + entry.name, status.st_mtime_ns, status.st_size


def _tags(path: Path) -> dict[str, object]:
    try:
        tags = TinyTag.get(path, duration=False)
    except (TinyTagException, OSError):
        return {}
    return {name: getattr(tags, name) for name in _TAGS}


def _playlist(folder: Path, name: str) -> list[str]:
    """Its files, from the top of the folder."""
    try:
        lines = map(str.strip, read_text(folder / name, _LARGEST_PLAYLIST).splitlines())
    except FileError as error:
        log.warning(error)
        return []
    paths = (unquote(line[7:]) if line.startswith("file://") else line for line in lines if line[:1] not in ("", "#"))
    whole = (Path(os.path.normpath((folder / name).parent / path.replace("\\", "/"))) for path in paths)
    return [path.relative_to(folder).as_posix() for path in whole if path.is_relative_to(folder)]
