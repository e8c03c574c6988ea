"""Reads a song's file through FFmpeg, which is silent about what it finds."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import av
import numpy as np

from assistant.backends.hifi.tone import Stereo

Unreadable = (av.FFmpegError, IndexError, ValueError)  # the second for a file with no sound in it


class Song:
    """An open file. Opening and reading raise one of `Unreadable`."""

    def __init__(self, path: Path, start: float) -> None:
        # Only a local file, whatever it names: FFmpeg would also follow a playlist to the network.
        self._file = av.open(f"file:{path}", metadata_errors="replace", options={"protocol_whitelist": "file"})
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
        resampler = av.AudioResampler("flt", "stereo", rate)
        is_mono = len(self._stream.codec_context.layout.channels) == 1
        gain = np.float32(np.sqrt(2) if is_mono else 1)  # FFmpeg would give each side half of the power
        for frame in chain(self._frames(), [None]):  # None flushes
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
