"""Drives a Music Player Daemon."""

import contextlib
import threading
from collections.abc import Collection, Iterator
from dataclasses import replace

import mpd

from assistant import AssistantError, Refusal
from assistant.backends.hifi.jukebox import Jukebox
from assistant.backends.hifi.mpd_server import connected, read_library, read_queue
from assistant.backends.hifi.panel import LIMITS, Panel
from assistant.backends.hifi.queue import Entry, Queue

_POLL_SECONDS = 0.5
_LOWERED = 0.3
_PERCENT = 100 / LIMITS["volume"][1]
_TRANSPORT = {"play": "playing", "pause": "paused", "stop": "stopped"}
_ASKED_FOR, _QUEUED = 100, 200  # priorities, by which its random order keeps to what was asked for


class MpdPlayer(Jukebox):
    """The server is the truth. A thread follows it, since other clients drive it too."""

    name = "MPD"
    lacks = frozenset({"radio", "tape", "bass", "treble"})
    volume_key = None
    most_at_once = 500  # its queue has a limit

    def __init__(self, address: str) -> None:
        """The address is [PASSWORD@]HOST[:PORT], or the path of a socket. Raises AssistantError."""
        self._password, _, self._address = address.rpartition("@")
        self._changed = threading.Event()
        self._lowered = self._closed = False
        self._owed: int | None = None  # the server's volume to go back to after a mute or a voice
        self._status: dict[str, str] = {}
        self._added: dict[int, bool] = {}  # by id, whether an entry of ours was queued
        try:
            with connected(self._address, self._password) as server:
                super().__init__(read_library(server, self._address))
                self._follow(server)
        except Refusal as error:
            raise AssistantError(f"{error} Check that it runs at {self._address}.") from error
        if not self.library.tracks:
            raise AssistantError(f"MPD at {self._address} has no music. Add some, and run 'mpc update'.")
        threading.Thread(target=self._watch, daemon=True).start()

    def refresh(self) -> None:
        with self._server():
            pass

    def catch_up(self) -> None:
        if self._is_time_to_stop():
            self._changed.set()

    def apply(self, wanted: Panel, stated: Collection[str] = ()) -> None:
        with self._server() as server:
            changes = wanted.changes_from(self.panel)
            if changes.keys() & {"volume", "muted"} and not self.has_volume:
                raise Refusal("MPD has no volume control at the moment.")
            for mode, command in (("shuffle", server.random), ("repeat", server.repeat)):
                if mode in changes:
                    command(int(changes[mode]))
            self._set_single(server, wanted)
            if "transport" in changes:
                {"playing": server.play, "paused": lambda: server.pause(1), "stopped": server.stop}[wanted.transport]()
                if wanted.transport == "playing" and server.status()["state"] != "play":
                    raise Refusal("MPD could not start playing. Check its output.")
            if "volume" in changes:
                self._set_volume(server, round(wanted.volume * _PERCENT))
            self.panel = replace(self.panel, power=wanted.power, muted=wanted.muted)

    def position(self) -> float:
        return float(self._status.get("elapsed", 0))

    def length(self) -> float | None:
        return float(self._status.get("duration", 0)) or None

    def following(self) -> Entry | None:
        return self.queue.entry(int(self._status["nextsongid"])) if "nextsongid" in self._status else None

    def skip(self, steps: int) -> bool:
        """By the server's own commands, since only it knows a random order."""
        before, transport = self.current, self.panel.transport
        with self._server() as server:
            for _ in range(abs(steps)):
                status = server.status()
                is_last = "nextsongid" not in status and (status["single"] == "0" or not self._has_more(status))
                if steps > 0 and is_last:
                    break
                if status["state"] == "stop":
                    server.play()
                server.next() if steps > 0 else server.previous()
        self._jumps += 1
        self.stop_after = None
        self.apply(replace(self.panel, transport=transport))
        return self.current != before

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

    def _arrange(self, queue: Queue, entry: int | None, seconds: float | None) -> None:
        """Only entries of ours are ever added or deleted."""
        with self._server() as server:
            ids, held, place = {}, [each.id for each in self.queue.entries], 0
            for each in queue.entries:
                if each.id in self.queue.places:
                    ids[each.id] = each.id
                    place = (place if held[place : place + 1] == [each.id] else held.index(each.id)) + 1
                elif each.ours:
                    ids[each.id] = added = int(server.addid(each.track.file, place))
                    server.prioid(_QUEUED if each.queued else _ASKED_FOR, added)
                    held.insert(place, added)
                    self._added[added], place = each.queued, place + 1
            if seconds is not None and entry in ids:
                self._go_to(server, ids[entry], seconds)
            for each in self.queue.entries:
                if each.ours and each.id not in queue.places:
                    server.deleteid(each.id)

    def _go_to(self, server: mpd.MPDClient, id_: int, seconds: float) -> None:
        if id_ != self.current or self.panel.transport == "stopped":
            server.playid(id_)
        if seconds or id_ == self.current:
            server.seekid(id_, seconds)

    def _has_more(self, status: dict[str, str]) -> bool:
        return "song" in status and (status["random"] == "1" or int(status["song"]) + 1 < int(status["playlistlength"]))

    def _set_single(self, server: mpd.MPDClient, wanted: Panel) -> None:
        """Its own "oneshot" stops at the song's very end, where polling would let the next one begin."""
        single = self._status["single"]
        if self.repeats_one != (single == "1" and self.panel.repeat):
            server.single(int(self.repeats_one))
        elif single != "1" and (stops := self.stop_after is not None and not wanted.repeat) != (single == "oneshot"):
            server.single("oneshot" if stops else 0)

    def _set_volume(self, server: mpd.MPDClient, percent: int) -> None:
        if self._owed is None:
            server.setvol(percent)
        else:
            self._owed = percent

    def _is_time_to_stop(self) -> bool:
        is_late = self.stop_at is not None and self.clock.seconds() >= self.stop_at
        return is_late or self.stop_after not in (None, self.current)

    def _follow(self, server: mpd.MPDClient) -> None:
        """Put the volume where it is due, and read the panel and the queue."""
        before, status = self._status, server.status()
        if status["playlist"] != before.get("playlist"):
            songs = read_queue(server, int(status["playlistlength"]))
            entries = (Entry(id_, track, id_ in self._added, self._added.get(id_, False)) for id_, track in songs)
            self.queue = Queue(tuple(entries))
        self._status, self.current = status, int(status["songid"]) if "songid" in status else None
        if (modes := (status["single"], status["repeat"])) != (before.get("single"), before.get("repeat")):
            self.repeats_one = modes == ("1", "1")
        volume = int(status.get("volume", -1))
        self.has_volume = volume >= 0
        self.panel = replace(
            self.panel,
            power=self.panel.power or status["state"] == "play",
            transport=_TRANSPORT[status["state"]],
            shuffle=status["random"] == "1",
            repeat=status["repeat"] == "1",
            volume=round(self._keep_volume(server, volume) / _PERCENT) if self.has_volume else self.panel.volume,
        )
        self._show_place()
        if self._is_time_to_stop():
            self.stop_at = self.stop_after = self.stop_with = None
            server.stop()
            self._follow(server)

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
        """Afterwards, all is read again."""
        with self.lock:
            try:
                with connected(self._address, self._password) as server:
                    yield server
                    self._follow(server)
            except Refusal:
                self._status.pop("playlist", None)  # a server that has restarted counts its versions afresh
                raise
