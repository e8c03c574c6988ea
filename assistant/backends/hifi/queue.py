"""The order of play, for a folder and for MPD alike. It never changes, so an undo can hold on to it."""

import itertools
import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from assistant.backends.hifi.library import Track

_new_ids = itertools.count(-1, -1)  # a server's own are positive


class Entry(NamedTuple):
    id: int
    track: Track
    ours: bool = True  # the assistant added it, and may take it away
    queued: bool = False  # it was asked for ahead of the rest


@dataclass(frozen=True)
class Queue:
    entries: tuple[Entry, ...] = ()

    def __deepcopy__(self, _: object) -> Self:
        return self

    @cached_property
    def places(self) -> dict[int, int]:
        return {entry.id: place for place, entry in enumerate(self.entries)}

    def entry(self, id_: int | None) -> Entry | None:
        return self.entries[self.places[id_]] if id_ in self.places else None

    def in_place_of_ours(self, added: tuple[Entry, ...], current: int | None) -> Self:
        """The user's own entries stay, and go on afterwards."""
        end = self._after(current)
        before, after = (
            [entry for entry in part if not entry.ours] for part in (self.entries[:end], self.entries[end:])
        )
        return replace(self, entries=(*before, *added, *after))

    def with_queued(self, added: tuple[Entry, ...], current: int | None, first: bool) -> Self:
        """After the current song. Unless they come `first`, also after what was queued before."""
        end = self._after(current)
        while not first and end < len(self.entries) and self.entries[end].queued:
            end += 1
        return replace(self, entries=(*self.entries[:end], *added, *self.entries[end:]))

    def reordered(self, current: int | None, shuffle: bool) -> Self:
        """At random from the current song on, or as they were added. What is queued still comes next."""
        queued = tuple(entry for entry in self.coming(current) if entry.queued)
        rest = sorted(set(self.entries) - set(queued), key=lambda entry: -entry.id)
        if shuffle:
            rest = sorted(random.sample(rest, len(rest)), key=lambda entry: entry.id != current)
        return replace(self, entries=tuple(rest)).with_queued(queued, current, first=True)

    def step(self, current: int | None, steps: int, wraps: bool) -> Entry | None:
        """The entry that many on or back; None past either end."""
        if current not in self.places:
            return None
        place = self.places[current] + steps
        return self.entries[place % len(self.entries)] if wraps or 0 <= place < len(self.entries) else None

    def coming(self, current: int | None) -> tuple[Entry, ...]:
        return self.entries[self._after(current) :]

    def end_of_album(self, current: int | None) -> int | None:
        """The last entry of the current song's album, which others may have been queued into."""
        if not (playing := self.entry(current)):
            return None
        own = [entry for entry in self.coming(current) if entry.track.album == playing.track.album]
        return (own or [playing])[-1].id

    def _after(self, current: int | None) -> int:
        return self.places[current] + 1 if current in self.places else len(self.entries)


def entries_for(tracks: Iterable[Track], queued: bool = False) -> tuple[Entry, ...]:
    return tuple(Entry(next(_new_ids), track, queued=queued) for track in tracks)
