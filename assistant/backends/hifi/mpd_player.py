"""Drives a Music Player Daemon."""

import contextlib
import itertools
import threading
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

import mpd

from assistant import AssistantError, Refusal
from assistant.backends.hifi.library import Library, Place, Track
from assistant.backends.hifi.panel import LIMITS, Panel
from assistant.backends.hifi.player import Player

_TIMEOUT, _POLL_SECONDS = 2.0, 0.5
_PAGE = 2000  # songs in one answer, which must fit the server's output buffer
_LOWERED = 0.3
_PERCENT = 100 / LIMITS["volume"][1]
_TRANSPORT = {"play": "playing", "pause": "paused", "stop": "stopped"}


class MpdPlayer(Player):
    """It adds to the queue and never clears it. A thread follows the server, since other clients drive it too."""

    name = "MPD"
    lacks = frozenset({"radio", "tape", "bass", "treble"})
    volume_key = None
    makes_sound = True
    library: Library

    def __init__(self, address: str) -> None:
        """The address is [PASSWORD@]HOST[:PORT], or the path of a socket. Raises AssistantError."""
        super().__init__()
        self._password, _, self._address = address.rpartition("@")
        self._lock, self._changed = threading.Lock(), threading.Event()
        self._lowered = self._closed = False
        self._owed: int | None = None  # the server's volume to go back to after a mute or a voice
        self._song: dict[str, Any] = {}
        try:
            with self._server() as server:
                self.library = Library(_tracks(server))
                self._follow(server)
        except Refusal as error:
            raise AssistantError(f"{error} Check that it runs at {self._address}.") from error
        if not self.library.albums:
            raise AssistantError(f"MPD at {self._address} has no music. Add some, and run 'mpc update'.")
        threading.Thread(target=self._watch, daemon=True).start()

    def refresh(self) -> None:
        with self._server() as server:
            self._follow(server)

    def apply(self, wanted: Panel, stated: Collection[str] = ()) -> None:
        with self._server() as server:
            changes, status = wanted.changes_from(self.panel), server.status()
            if changes.keys() & {"volume", "muted"} and int(status.get("volume", -1)) < 0:
                raise Refusal("MPD has no volume control at the moment.")
            for mode, command in (("shuffle", server.random), ("repeat", server.repeat)):
                if mode in changes:
                    command(int(changes[mode]))
            self._move(server, wanted, status)
            if "volume" in changes:
                self._set_volume(server, round(wanted.volume * _PERCENT))
            self.panel = replace(self.panel, power=wanted.power, muted=wanted.muted)
            self._follow(server)

    def neighbour(self, steps: int) -> Place:
        with self._server() as server:
            status = server.status()
            if "song" not in status:
                return super().neighbour(steps)
            following = int(status.get("nextsong", status["song"]))  # under shuffle, only the server knows it
            position = following + steps - 1 if steps > 0 else int(status["song"]) + steps
            song = server.playlistinfo(min(max(0, position), int(status["playlistlength"]) - 1))[0]
        if song["file"] not in self.library.places:
            raise Refusal("That entry of the queue is not in the library that I read when I started.")
        return self.library.places[song["file"]]

    def now_playing(self) -> str | None:
        song = self._song
        if not song or song["file"] in self.library.places:
            return super().now_playing()
        return str(_first(song.get("title") or song.get("name") or "a stream"))

    def lower(self, lowered: bool) -> None:
        self._lowered = lowered
        self._changed.set()

    def close(self) -> None:
        """Give the server its volume back. If it was muted, it is paused, and so stays silent."""
        self._lowered, self._closed = False, True
        self._changed.set()
        with contextlib.suppress(Refusal), self._server() as server:
            if self.panel.muted:
                server.pause(1)
                self.panel = replace(self.panel, muted=False)
            self._follow(server)

    def _move(self, server: mpd.MPDClient, wanted: Panel, status: dict[str, str]) -> None:
        jumps = wanted.place != self.panel.place or (wanted.transport == "playing" and "song" not in status)
        if jumps:
            file = self.library.track(wanted.place).file
            if not server.playlistfind("file", file):
                for place in self.library.run_from(wanted.disc):
                    server.add(self.library.track(place).file)
            server.playid(server.playlistfind("file", file)[-1]["id"])
        if jumps or wanted.transport != self.panel.transport:
            {"playing": server.play, "paused": lambda: server.pause(1), "stopped": server.stop}[wanted.transport]()
            if wanted.transport == "playing" and server.status()["state"] != "play":
                raise Refusal("MPD could not start playing. Check its output.")

    def _set_volume(self, server: mpd.MPDClient, percent: int) -> None:
        if self._owed is None:
            server.setvol(percent)
        else:
            self._owed = percent

    def _follow(self, server: mpd.MPDClient) -> None:
        """Put the volume where it is due, and read the panel."""
        status, self._song = server.status(), server.currentsong()
        volume = int(status.get("volume", -1))
        if volume >= 0:
            volume = self._keep_volume(server, volume)
        disc, track = self.library.places.get(self._song.get("file", ""), self.panel.place)
        self.panel = replace(
            self.panel,
            power=self.panel.power or status["state"] == "play",
            transport=_TRANSPORT[status["state"]],
            shuffle=status["random"] == "1",
            repeat=status["repeat"] == "1",
            volume=round(volume / _PERCENT) if volume >= 0 else self.panel.volume,
            disc=disc,
            track=track,
        )

    def _keep_volume(self, server: mpd.MPDClient, actual: int) -> int:
        """Returns the user's own volume. That is kept while it is lowered, for a server that restarts meanwhile."""
        own = actual if self._owed is None else self._owed
        due = 0 if self.panel.muted else round(own * _LOWERED) if self._lowered else own
        self._owed = own if due != actual else self._owed
        if due != actual:
            server.setvol(due)
        if not (self.panel.muted or self._lowered):
            self._owed = None
        return own

    def _watch(self) -> None:
        while not self._closed:
            self._changed.clear()
            with contextlib.suppress(Refusal):
                self.refresh()
            self._changed.wait(_POLL_SECONDS)

    @contextlib.contextmanager
    def _server(self) -> Iterator[mpd.MPDClient]:
        """A connection for each use, since the server drops idle ones."""
        server, (host, _, port) = mpd.MPDClient(), self._address.rpartition(":")
        server.timeout = _TIMEOUT
        with self._lock:
            try:
                server.connect(*((host.strip("[]"), int(port)) if host and port.isdigit() else (self._address, 6600)))
                if self._password:
                    server.password(self._password)
                yield server
            except mpd.CommandError as error:
                raise Refusal(f"MPD refused: {error.msg}.") from error
            except (mpd.MPDError, OSError, ValueError) as error:  # its ConnectionError is no OSError
                raise Refusal("MPD is not answering.") from error
            finally:
                server.disconnect()


def _tracks(server: mpd.MPDClient) -> Iterator[Track]:
    for start in itertools.count(0, _PAGE):
        songs = server.search("(file contains '')", "window", f"{start}:{start + _PAGE}")
        yield from (Track.of(song["file"], {name: _first(value) for name, value in song.items()}) for song in songs)
        if len(songs) < _PAGE:
            return


def _first(tag: object) -> object:
    return tag[0] if isinstance(tag, list) else tag
