"""Reads a music folder. A file's tags are read again only when it has changed."""

import logging
import os
from collections.abc import Iterator
from pathlib import Path

from tinytag import TinyTag, TinyTagException

from assistant.backends.hifi.library import Library, Track
from assistant.backends.hifi.playlists import Playlists
from assistant.toolkit import cached, keep, recalled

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

# Its path in the folder, its size, and its times of change. A tag editor may put back the first of those, but not both.
File = tuple[str, int, int, int]

log = logging.getLogger(__name__)


def read_library(folder: Path) -> Library:
    top = folder.resolve()
    files = sorted(_visible_files(str(top), "", {str(top)}))
    library, notices = cached("library", f"{top} {files}", lambda: _indexed(top, files))
    for notice in notices:
        log.warning(notice)
    return library


def _indexed(folder: Path, files: list[File]) -> tuple[Library, list[str]]:
    known: dict[File, Track] = recalled("tags", str(folder)) or {}
    songs = (file for file in files if file[0].lower().endswith(_SONGS))
    tracks = {file: known.get(file) or Track.of(file[0], _tags(folder / file[0])) for file in songs}
    keep("tags", str(folder), tracks)
    reader = Playlists(folder, (name for name, *_ in tracks))
    playlists = {Path(name).stem: reader.songs(name) for name, *_ in files if name.lower().endswith(_PLAYLISTS)}
    return Library(tracks.values(), playlists), reader.notices


def _visible_files(folder: str, prefix: str, seen: set[str]) -> Iterator[File]:
    """A link to another folder is followed, but each folder is read only once."""
    try:
        entries = sorted((e for e in os.scandir(folder) if not e.name.startswith(".")), key=lambda e: e.name)
    except OSError:
        return
    for entry in entries:
        if entry.is_symlink() and not os.path.exists(entry):  # noqa: PTH110 (it dangles, or leads to itself)
            continue
        if entry.is_dir():
            if (place := os.path.realpath(entry) if entry.is_symlink() else entry.path) not in seen:
                seen.add(place)
                yield from _visible_files(place, f"{prefix}{entry.name}/", seen)
        elif entry.name.lower().endswith(_SONGS + _PLAYLISTS) and entry.is_file():
            status = entry.stat()
            yield prefix + entry.name, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _tags(path: Path) -> dict[str, object]:
    if not TinyTag.is_supported(path):
        from assistant.backends.hifi.decoding import tags_of  # FFmpeg takes a tenth of a second to load

        return tags_of(path)
    try:
        tags = TinyTag.get(path, duration=False)
    except (TinyTagException, OSError):
        return {}
    return {name: getattr(tags, name) for name in _TAGS}
