"""Reads M3U playlists, which may have been written by any player, on any computer."""

import posixpath
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from assistant.toolkit import FileError, read_text

_LARGEST = 10  # MB

Parts = tuple[str, ...]  # of a path


class Playlists:
    """A song is found by the end of its path, since the beginning may be a link, a drive or another computer's."""

    def __init__(self, folder: Path, songs: Iterable[str]) -> None:
        self._folder, self._songs = folder, set(songs)
        self.notices: list[str] = []

    def songs(self, name: str) -> list[str]:
        """From the top of the folder, as the playlist's own name is."""
        try:
            lines = map(str.strip, read_text(self._folder / name, _LARGEST).splitlines())
        except FileError as error:
            self.notices.append(str(error))
            return []
        found = [(line, self._find(name, line)) for line in lines if line[:1] not in ("", "#")]
        if lost := [line for line, song in found if not song]:
            self.notices.append(f"{name}: {len(lost)} of its songs are not in the music folder, such as {lost[0]}")
        return [song for _, song in found if song]

    def _find(self, name: str, line: str) -> str | None:
        for written in (line, unquote(line)):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), written.replace("\\", "/")))
            if path in self._songs:
                return path
            parts = _parts(path)
            fitting = [song for song in self._by_name.get(parts[-1], ()) if _ends_with(parts, _parts(song))]
            if fitting:
                return max(fitting, key=len)
        return None

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for song in sorted(self._songs):
            found[_parts(song)[-1]].append(song)
        return found


def _parts(path: str) -> Parts:
    """macOS writes accents decomposed, and neither it nor Windows minds the letter case."""
    return tuple(unicodedata.normalize("NFC", path).casefold().split("/"))


def _ends_with(path: Parts, end: Parts) -> bool:
    return path[-len(end) :] == end
