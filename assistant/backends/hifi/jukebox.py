"""A player with a library and a queue."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from assistant.backends.hifi.library import Library, Track
from assistant.backends.hifi.player import Player
from assistant.backends.hifi.queue import Entry, Queue, entries_for

_SETTINGS = ("stop_after", "stop_with", "stop_at", "repeats_one")


@dataclass(frozen=True)
class Playhead:
    """Two are equal while a song only plays on, so that an undo of something else leaves it alone."""

    entry: int | None
    jumps: int
    seconds: float = field(compare=False)


class Jukebox(Player, ABC):
    """Its methods raise Refusal."""

    makes_sound = True
    most_at_once = 100_000  # songs

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library, self.queue = library, Queue()
        self.current: int | None = None  # an entry's id
        self.stop_after: int | None = None  # likewise
        self.stop_with: int | None = None  # a later entry, which becomes `stop_after` when it begins
        self.stop_at: float | None = None  # on the clock's seconds
        self.repeats_one = False
        self.shuffles_once = False  # shuffle came on with a request for music, and goes off with the next
        self.looked_up: dict[str, str] = {}  # what the last command found in the library
        self._jumps = 0

    @abstractmethod
    def position(self) -> float:
        """Seconds into the song."""

    @abstractmethod
    def length(self) -> float | None:
        """Of the song, in seconds."""

    @abstractmethod
    def following(self) -> Entry | None:
        """In the order of play."""

    @abstractmethod
    def skip(self, steps: int) -> bool:
        """False if there is no song there."""

    @abstractmethod
    def _arrange(self, queue: Queue, entry: int | None, seconds: float | None) -> None:
        """Take on the queue. With `seconds`, go there in that entry; otherwise play on."""

    @property
    def track(self) -> Track | None:
        entry = self.queue.entry(self.current)
        return entry.track if entry else None

    def load(self, tracks: Sequence[Track], start: int) -> None:
        """In place of what the assistant had lined up."""
        added = entries_for(tracks[: self.most_at_once])
        self._jump(self.queue.in_place_of_ours(added, self.current), added[start].id, 0.0)

    def line_up(self, tracks: Sequence[Track], when: str) -> None:
        """`when` is "next", "later" (after what is queued), "album" (after this one) or "last" (after all of ours)."""
        added = entries_for(tracks[: self.most_at_once], queued=when in ("next", "later"))
        ours = [entry.id for entry in self.queue.entries if entry.ours]
        after = ours[-1] if when == "last" and ours else self.current
        after = self.queue.end_of_album(self.current) if when == "album" else after
        self._arrange(self.queue.with_queued(added, after, first=when != "later"), self.current, None)

    def clear(self) -> int:
        """What was queued, or failing that all of ours that is to come. Returns how many songs went."""
        coming = [entry for entry in self.queue.coming(self.current) if entry.ours]
        gone = {entry.id for entry in coming if entry.queued} or {entry.id for entry in coming}
        self._arrange(Queue(tuple(e for e in self.queue.entries if e.id not in gone)), self.current, None)
        return len(gone)

    def seek(self, seconds: float) -> None:
        self._jump(self.queue, self.current, seconds)

    def snapshot(self) -> dict[str, Any]:
        settings = {name: getattr(self, name) for name in ("queue", *_SETTINGS)}
        return settings | {"playhead": Playhead(self.current, self._jumps, self.position())}

    def restore(self, kept: dict[str, Any]) -> None:
        playhead: Playhead = kept["playhead"]
        for name in _SETTINGS:
            setattr(self, name, kept[name])
        if playhead != Playhead(self.current, self._jumps, 0):
            self._arrange(kept["queue"], playhead.entry, playhead.seconds)
            self._jumps = playhead.jumps
        elif kept["queue"] != self.queue:
            self._arrange(kept["queue"], self.current, None)

    def state(self) -> dict[str, Any]:
        track = self.track
        tags = {
            name: (track and getattr(track, name)) or None for name in ("title", "artist", "album", "genre", "year")
        }
        stops = self.stop_after is not None and self.stop_after == self.current
        following = None if stops else self.queue.entry(self.current) if self.repeats_one else self.following()
        return tags | {"position": track and int(self.position()), "next": following and following.track.title}

    def _jump(self, queue: Queue, entry: int | None, seconds: float) -> None:
        stops = self.stop_after is not None and entry == self.current
        self._arrange(queue, entry, seconds)
        self._jumps += 1
        self.stop_after = self.current if stops or self.stop_with == self.current else None

    def _show_place(self) -> None:
        if self.stop_with is not None and self.stop_with == self.current:
            self.stop_after = self.current
        if track := self.track:
            place = self.library.places.get(track.file)
            number = track.number or 1 if place is None else self.library.number(place)
            self.panel = replace(self.panel, disc=track.disc, track=number)
