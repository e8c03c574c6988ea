"""A music collection: albums as discs, and their names as word lists."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePath

from assistant import ValueNode, WordList
from assistant.domain.templates import literal
from assistant.language.words import Words, tokenize

Place = tuple[int, int]  # a disc and a track on it, from 1

_REMARK = re.compile(r"\s*[(\[][^()\[\]]*[)\]]")  # such as "(Remastered)"
_LISTS = {"artist": "artists", "album": "albums", "title": "titles"}
_LONGEST_NAME = 200


@dataclass(frozen=True)
class Track:
    file: str
    artist: str
    album: str
    title: str
    order: tuple[int, int]

    @classmethod
    def of(cls, file: str, tags: dict[str, object]) -> "Track":
        """`file` is relative to the collection. Where tags are missing, it is read as Artist/Album/01 Title."""
        path, text = PurePath(file), {name: str(value).strip()[:_LONGEST_NAME] for name, value in tags.items() if value}
        title = text.get("title") or re.sub(r"^\d{1,3}[\s._-]+(?=\w)", "", path.stem).replace("_", " ")
        artist = text.get("artist") or text.get("albumartist") or path.parent.parent.name
        order = _leading_number(text.get("disc", "1")), _leading_number(text.get("track", path.stem))
        return cls(file, artist, text.get("album") or path.parent.name, title, order)


@dataclass(frozen=True)
class Album:
    artist: str  # of most of its tracks
    tracks: tuple[Track, ...]


class Library:
    def __init__(self, tracks: Iterable[Track]) -> None:
        albums = [Album(Counter(t.artist for t in group).most_common(1)[0][0], group) for group in _by_album(tracks)]
        self.albums = sorted(
            albums, key=lambda a: (a.artist.casefold(), a.tracks[0].album.casefold(), a.tracks[0].file)
        )
        self.places: dict[str, Place] = {}
        self._names: dict[str, dict[Words, str]] = {slot: {} for slot in _LISTS}
        self._values: dict[Place, dict[str, str]] = {}
        for disc, album in enumerate(self.albums, 1):
            for number, track in enumerate(album.tracks, 1):
                self.places[track.file] = disc, number
                named = {slot: self._value(slot, getattr(track, slot)) for slot in _LISTS}
                self._values[disc, number] = {slot: value for slot, value in named.items() if value}

    def track(self, place: Place) -> Track:
        return self.albums[place[0] - 1].tracks[place[1] - 1]

    def describe(self, place: Place) -> str:
        track = self.track(place)
        song = f"{track.title} by {track.artist}" if track.artist else track.title
        return f"{song}, from {track.album}" if track.album else song

    def find(self, wanted: dict[str, str]) -> list[Place]:
        """The tracks that have these slot values. An artist's own albums come before compilations."""
        found = [place for place, values in self._values.items() if wanted.items() <= values.items()]
        return sorted(found, key=lambda place: self.albums[place[0] - 1].artist != self.track(place).artist)

    def run_from(self, disc: int) -> list[Place]:
        """What plays without a break: the album, and the later ones by its artist."""
        last = disc
        while last < len(self.albums) and self.albums[last].artist == self.albums[disc - 1].artist:
            last += 1
        return [(d, number + 1) for d in range(disc, last + 1) for number in range(len(self.albums[d - 1].tracks))]

    def word_lists(self) -> dict[str, WordList]:
        return {
            name: WordList(values={value: _phrases(value) for value in self._names[slot].values()})
            for slot, name in _LISTS.items()
        }

    def value_network(self) -> dict[str, ValueNode]:
        """An artist makes their own albums and titles likely."""
        tables: dict[str, dict[str, dict[str, float]]] = {"album": defaultdict(dict), "title": defaultdict(dict)}
        for values in self._values.values():
            for slot, table in tables.items():
                if "artist" in values and slot in values:
                    table[values["artist"]][values[slot]] = 1.0
        return {slot: ValueNode.model_validate({"given": "artist", "table": table}) for slot, table in tables.items()}

    def _value(self, slot: str, name: str) -> str | None:
        """Names that are said alike are one value."""
        short = literal(_REMARK.sub("", name)) or literal(name)
        return self._names[slot].setdefault(words, short) if (words := tokenize(short)) else None


def _by_album(tracks: Iterable[Track]) -> Iterator[tuple[Track, ...]]:
    """Albums of one name are told apart by their folders, but "CD 1" and "CD 2" belong together."""
    groups = defaultdict(list)
    for track in tracks:
        folder = PurePath(track.file).parent
        part = re.fullmatch(r"(cd|dis[ck])\W*\d+", folder.name, re.IGNORECASE)
        groups[track.album.casefold(), folder.parent if part else folder].append(track)
    return (tuple(sorted(group, key=lambda t: (PurePath(t.file).parent, t.order, t.file))) for group in groups.values())


def _phrases(name: str) -> list[str]:
    return [name, name[4:]] if name.lower().startswith("the ") else [name]


def _leading_number(text: str) -> int:
    return int(found[0]) if (found := re.match(r"[0-9]{1,6}", text)) else 0
