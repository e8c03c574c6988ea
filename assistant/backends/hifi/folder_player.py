"""Plays the files of a folder through the assistant's own speaker."""

import logging
import os
import random
import threading
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import soundfile
import soxr
from tinytag import TinyTag, TinyTagException

from assistant import Refusal
from assistant.backends.hifi.library import Library, Place, Track
from assistant.backends.hifi.panel import LIMITS, Panel
from assistant.backends.hifi.player import Player
from assistant.backends.hifi.tone import Stereo, ToneControl
from assistant.base.errors import FileError

_PLAYABLE = {".mp3", ".flac", ".ogg", ".oga", ".opus", ".wav", ".aif", ".aiff"}
_UNPLAYABLE = {".m4a", ".m4p", ".aac", ".wma", ".ape", ".wv"}

log = logging.getLogger(__name__)


class _Song:
    """An open file. Opening and reading raise SoundFileError."""

    def __init__(self, path: Path) -> None:
        self._file = soundfile.SoundFile(os.fsencode(path) if os.name == "posix" else path)
        self._resampler: tuple[int, soxr.ResampleStream] | None = None

    def read(self, count: int, rate: int) -> Stereo | None:
        """About that many frames; None at the end."""
        if not self._resampler or self._resampler[0] != rate:
            self._resampler = rate, soxr.ResampleStream(self._file.samplerate, rate, 2)
        frames = self._file.read(count * self._file.samplerate // rate + 1, dtype="float32", always_2d=True)
        stereo = np.ascontiguousarray(frames[:, [0, min(1, frames.shape[1] - 1)]])
        return np.asarray(self._resampler[1].resample_chunk(stereo)) if len(frames) else None


class FolderPlayer(Player):
    name = "The music folder"
    lacks = frozenset({"radio", "tape"})
    makes_sound = True
    library: Library

    def __init__(self, folder: Path) -> None:
        """Raises FileError."""
        super().__init__()
        self._folder, self.library = folder, Library(_tracks(folder))
        if not self.library.albums:
            raise FileError(f"{folder}: holds no MP3, FLAC, Ogg, Opus, WAV or AIFF file. Check the path.")
        self._lock, self._tone = threading.Lock(), ToneControl()
        self._song: _Song | None = None
        self._order = self._order_from(self.panel)
        self.sound = self._next_frames

    def apply(self, wanted: Panel, stated: Collection[str] = ()) -> None:
        with self._lock:
            moved = wanted.place != self.panel.place
            if wanted.transport == "stopped":
                self._song = None
            elif moved or not self._song:
                self._song = self._open(wanted.place)
            modes_changed = wanted.changes_from(self.panel).keys() & {"shuffle", "repeat"}
            index = self._order.index(self.panel.place)
            near = {self._order[(index + step) % len(self._order)] for step in (-1, 0, 1)}
            if modes_changed or wanted.place not in near:
                self._order = self._order_from(wanted)
            self.panel = wanted

    def neighbour(self, steps: int) -> Place:
        with self._lock:
            index, count = self._order.index(self.panel.place) + steps, len(self._order)
            return self._order[index % count if self.panel.repeat else min(max(0, index), count - 1)]

    def _order_from(self, panel: Panel) -> list[Place]:
        """Repeat keeps to the album. A shuffle begins with the track that is on."""
        places = [place for place in self.library.run_from(panel.disc) if place[0] == panel.disc or not panel.repeat]
        if not panel.shuffle:
            return places
        return sorted(random.sample(places, len(places)), key=lambda place: place != panel.place)

    def _open(self, place: Place) -> _Song:
        track = self.library.track(place)
        try:
            return _Song(self._folder / track.file)
        except soundfile.SoundFileError as error:
            raise Refusal(f"I can't read the file of {track.title}.") from error

    def _next_frames(self, count: int, rate: int) -> Stereo | None:
        with self._lock:
            for _ in range(len(self._order) + 1):
                if (panel := self.panel).transport != "playing":
                    return None
                if (frames := self._read(count, rate)) is not None:
                    gain = 0.0 if panel.muted else (panel.volume / LIMITS["volume"][1]) ** 2
                    return self._tone.shape(frames, rate, panel.bass, panel.treble) * np.float32(gain)
                self._advance()
            self.panel = replace(self.panel, transport="stopped")  # none of them can be read
            return None

    def _read(self, count: int, rate: int) -> Stereo | None:
        try:
            self._song = self._song or self._open(self.panel.place)
            return self._song.read(count, rate)
        except (Refusal, soundfile.SoundFileError):
            log.warning(f"Skipped {self.library.track(self.panel.place).file}, which cannot be read.")
            return None

    def _advance(self) -> None:
        index = (self._order.index(self.panel.place) + 1) % len(self._order)
        transport = "playing" if index or self.panel.repeat else "stopped"
        disc, track = self._order[index]
        self._song, self.panel = None, replace(self.panel, disc=disc, track=track, transport=transport)


def _tracks(folder: Path) -> Iterator[Track]:
    visible = sorted(_visible_files(folder))
    if others := [file for file in visible if file.suffix.lower() in _UNPLAYABLE]:
        log.warning(f"Left out {len(others)} of the files, such as {others[0]}, for their format. MPD can play them.")
    for file in visible:
        if file.suffix.lower() in _PLAYABLE:
            yield Track.of(str(file), _tags(folder / file))


def _visible_files(folder: Path) -> Iterator[Path]:
    """Relative to the folder. A link to another folder is followed, but each folder is read only once."""
    seen = {folder.resolve()}
    for parent, folders, files in os.walk(folder, followlinks=True):
        unseen = {Path(parent, name).resolve(): name for name in sorted(folders) if not name.startswith(".")}
        folders[:] = [name for place, name in unseen.items() if place not in seen]
        seen |= unseen.keys()
        yield from (Path(parent, name).relative_to(folder) for name in files if not name.startswith("."))


def _tags(path: Path) -> dict[str, object]:
    try:
        tags = TinyTag.get(path, duration=False)
    except (TinyTagException, OSError):
        return {}
    return {name: getattr(tags, name) for name in ("artist", "albumartist", "album", "title", "disc", "track")}
