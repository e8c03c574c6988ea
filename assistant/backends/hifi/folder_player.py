"""Plays the files of a folder through the assistant's own speaker."""

import logging
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from assistant import Refusal
from assistant.backends.hifi.folder_index import read_library
from assistant.backends.hifi.jukebox import Jukebox
from assistant.backends.hifi.names import short
from assistant.backends.hifi.panel import LIMITS, Panel
from assistant.backends.hifi.queue import Entry, Queue
from assistant.backends.hifi.tone import Stereo, ToneControl
from assistant.toolkit import FileError

if TYPE_CHECKING:
    from assistant.backends.hifi.decoding import Song

log = logging.getLogger(__name__)


class FolderPlayer(Jukebox):
    """A song moves on as the speaker takes its sound, and by a conversation's `wait`."""

    name = "The music folder"
    lacks = frozenset({"radio", "tape"})

    def __init__(self, folder: Path) -> None:
        """Raises FileError."""
        super().__init__(read_library(folder))
        if not self.library.tracks:
            raise FileError(f"{folder}: holds no MP3, M4A, FLAC, Ogg, WAV or other music file. Check the path.")
        self._folder, self._tone = folder.resolve(), ToneControl()
        self._song: Song | None = None
        self._seconds = self._waited = 0.0
        self.sound = self._next_frames

    def catch_up(self) -> None:
        with self.lock:
            passed, self._waited = self.clock.waited - self._waited, self.clock.waited
            overdue = -1.0 if self.stop_at is None else self.clock.seconds() - self.stop_at
            self._play_silently(passed - max(0.0, overdue))
            if overdue >= 0:
                self.stop_at = None
                self._stop()

    def apply(self, wanted: Panel, stated: Collection[str] = ()) -> None:
        if wanted.shuffle != self.panel.shuffle:
            self.queue = self.queue.reordered(self.current, wanted.shuffle)
        self.panel = wanted
        if wanted.transport == "stopped":
            self._stop()
        elif not self._song:
            self._open(self.queue.entry(self.current), self._seconds)
        self._show_place()

    def position(self) -> float:
        return self._seconds

    def length(self) -> float | None:
        return (self._song or self._open(self.queue.entry(self.current), self._seconds)).length

    def following(self) -> Entry | None:
        return self.queue.step(self.current, 1, self.panel.repeat)

    def skip(self, steps: int) -> bool:
        nearer = range(steps, 0, -1 if steps > 0 else 1)
        entry = next(filter(None, (self.queue.step(self.current, step, self.panel.repeat) for step in nearer)), None)
        if entry:
            self._jump(self.queue, entry.id, 0.0)
        return bool(entry)

    def close(self) -> None:
        with self.lock:
            self._stop()

    def _arrange(self, queue: Queue, entry: int | None, seconds: float | None) -> None:
        if seconds is None and entry not in queue.places:  # the song that is on was taken out again
            entry, seconds = queue.entries[0].id if queue.entries else None, 0.0
        if seconds is not None and entry is not None:
            self._open(queue.entry(entry), seconds)
        is_new = entry not in self.queue.places
        self.queue, self.current = queue.reordered(entry, True) if is_new and self.panel.shuffle else queue, entry
        self._show_place()

    def _open(self, entry: Entry | None, seconds: float) -> "Song":
        from assistant.backends.hifi.decoding import Song, Unreadable  # FFmpeg takes a tenth of a second to load

        if not entry:
            raise Refusal("Nothing is playing.")
        try:
            song = Song(self._folder / entry.track.file, seconds)
        except Unreadable as error:
            raise Refusal(f"I can't read the file of {short(entry.track.title)}.") from error
        self._close_song()
        self._song, self._seconds = song, seconds
        return song

    def _close_song(self) -> None:
        if self._song:
            self._song.close()
        self._song, self._seconds = None, 0.0

    def _stop(self) -> None:
        self._close_song()
        self.panel, self.stop_after, self.stop_with = replace(self.panel, transport="stopped"), None, None

    def _play_silently(self, seconds: float) -> None:
        while seconds > 0 and self.panel.transport == "playing" and self._song:
            left = max(0.0, (self._song.length or 0.0) - self._seconds)
            if seconds < left:
                self._seconds += seconds
                return
            seconds -= max(left, 1.0)  # so that empty songs on repeat come to an end
            self._advance()

    def _next_frames(self, count: int, rate: int) -> Stereo | None:
        """One song runs into the next within a block, so there is no gap."""
        with self.lock:
            pieces, wanted = [], count
            for _ in range(len(self.queue.entries) + 1):
                if self.panel.transport != "playing":
                    break
                pieces.append(self._read(wanted, rate))
                if not (wanted := wanted - len(pieces[-1])):
                    break
                self._advance()
            if wanted == count:
                return None
            panel = self.panel
            gain = 0.0 if panel.muted else (panel.volume / LIMITS["volume"][1]) ** 2
            return self._tone.shape(np.concatenate(pieces), rate, panel.bass, panel.treble) * np.float32(gain)

    def _read(self, count: int, rate: int) -> Stereo:
        from assistant.backends.hifi.decoding import Unreadable

        try:
            assert self._song  # while it plays, one is open
            frames = self._song.read(count, rate)
        except Unreadable:
            log.warning(f"Skipped the rest of {self.track and self.track.file}, which cannot be read.")
            frames = np.zeros((0, 2), dtype=np.float32)
        self._seconds += len(frames) / rate
        return frames

    def _advance(self) -> None:
        """To the next song that can be read. After the last, it stops at the first."""
        for attempt in range(len(self.queue.entries)):
            entry = self.queue.entry(self.current) if self.repeats_one and not attempt else self.following()
            stops = entry is None or self.stop_after == self.current
            self.current = (entry or self.queue.entries[0]).id
            self._show_place()
            if stops:
                break
            try:
                self._open(entry, 0.0)
                return
            except Refusal:
                log.warning(f"Skipped {entry and entry.track.file}, which cannot be read.")
        self._stop()
