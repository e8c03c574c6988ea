"""Reads a song's file through FFmpeg, which is silent about what it finds."""

import re
from collections.abc import Iterator
from itertools import chain, groupby
from pathlib import Path

import av
import numpy as np

from assistant.backends.hifi.tone import Stereo

Unreadable = (av.FFmpegError, IndexError, ValueError)  # the second for a file with no sound in it


def tags_of(path: Path) -> dict[str, object]:
    try:
        with _open(path) as file:
            tags = file.metadata.items()
            return {re.sub("[ _]", "", name.lower()): value.encode(errors="replace").decode() for name, value in tags}
    except Unreadable:
        return {}


def _open(path: Path) -> av.container.InputContainer:
    """Only a local file, whatever it names: FFmpeg would also follow a playlist to the network."""
    return av.open(path, options={"protocol_whitelist": "file"})


class Song:
    """An open file. Opening and reading raise one of `Unreadable`."""

    def __init__(self, path: Path, start: float) -> None:
        self._file = _open(path)
        self._stream, self._start = self._file.streams.audio[0], start
        if not self._stream.codec_context or not self._stream.codec_context.sample_rate:
            raise ValueError("no sound")
        self.length = self._file.duration / av.time_base if self._file.duration else None
        self._pieces: Iterator[Stereo] | None = None
        self._rest = np.zeros((0, 2), dtype=np.float32)

    def read(self, count: int, rate: int) -> Stereo:
        """That many frames, or fewer at the end."""
        self._pieces = self._pieces or self._decoded(rate)
        pieces, size = [self._rest], len(self._rest)
        while size < count and (piece := next(self._pieces, None)) is not None:
            pieces.append(piece)
            size += len(piece)
        whole = np.concatenate(pieces)
        self._rest = whole[count:]
        return whole[:count]

    def close(self) -> None:
        self._file.close()

    def _decoded(self, rate: int) -> Iterator[Stereo]:
        """A resampler takes only one format, and that may change midway where files were joined."""
        formats = groupby(self._frames(), lambda frame: (frame.layout.nb_channels, frame.format.name, frame.rate))
        for (channels, *_), frames in formats:
            resampler = av.AudioResampler("flt", "stereo", rate)
            gain = np.float32(np.sqrt(2) if channels == 1 else 1)  # FFmpeg would give each side half of the power
            for frame in chain(frames, [None]):  # None flushes
                for piece in resampler.resample(frame):
                    yield np.asarray(piece.to_ndarray().reshape(-1, 2) * gain, dtype=np.float32)

    def _frames(self) -> Iterator[av.AudioFrame]:
        if self._start:
            self._file.seek(int(self._start * av.time_base))
        for packet in self._file.demux(self._stream):
            try:
                frames = packet.decode()
            except av.InvalidDataError:  # a damaged frame is a click, and the song goes on
                continue
            for frame in frames:
                if (frame.time or 0) + frame.samples / frame.sample_rate > self._start:
                    frame.pts = None
                    yield frame
