"""A music collection: its songs in their albums, and what each can be asked for by."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePath
from typing import NamedTuple

from assistant import ValueNode, WordList
from assistant.backends.hifi.names import Names, featured, short

_LISTS = {"artist": "artists", "album": "albums", "title": "titles", "genre": "genres", "playlist": "playlists"}
_LONGEST_NAME = 200
_DISC_FOLDER = re.compile(r"(?:cd|dis[ck])\W*(\d{1,3})", re.IGNORECASE)


class Track(NamedTuple):
    """As it is tagged."""

    file: str
    artist: str = ""
    album: str = ""
    title: str = ""
    genre: str = ""
    year: int = 0
    disc: int = 1
    number: int = 0

    @classmethod
    def of(cls, file: str, tags: Mapping[str, object]) -> "Track":
        """`file` is relative to the collection. Where tags are missing, it is read as Artist/Album/01 Title."""
        path, text = PurePath(file), {name: str(value).strip()[:_LONGEST_NAME] for name, value in tags.items() if value}
        part = _DISC_FOLDER.fullmatch(path.parent.name)
        folder = _album_folder(file)
        return cls(
            file,
            artist=text.get("artist") or text.get("albumartist") or folder.parent.name,
            album=text.get("album") or folder.name,
            title=text.get("title") or re.sub(r"^\d{1,3}[\s._-]+(?=\w)", "", path.stem).replace("_", " "),
            genre=text.get("genre", ""),
            year=_leading_number(text.get("year", text.get("date", ""))[:4]),
            disc=_leading_number(text.get("disc", part[1] if part else "")) or 1,
            number=_leading_number(text.get("track", path.stem)),
        )

    def describe(self) -> str:
        song = f"{short(self.title)} by {short(self.artist)}" if self.artist else short(self.title)
        return f"{song}, from {short(self.album)}" if self.album else song


class Library:
    """A song is known by its place in `tracks`, where each album's stand together and in order."""

    def __init__(self, tracks: Iterable[Track], playlists: Mapping[str, list[str]]) -> None:
        self.tracks: list[Track] = []
        self.albums: list[range] = []
        self._album_of: list[int] = []
        for album in sorted(
            _by_album(tracks), key=lambda own: (_main_artist(own), own[0].album.casefold(), own[0].file)
        ):
            self._album_of += [len(self.albums)] * len(album)
            self.albums.append(range(len(self.tracks), len(self.tracks) + len(album)))
            self.tracks += album
        self.places = {track.file: place for place, track in enumerate(self.tracks)}
        names = {slot: Names(of_people=slot == "artist") for slot in _LISTS}
        self._having: dict[str, dict[str, list[int]]] = {slot: {} for slot in (*_LISTS, "decade")}
        tables: dict[str, dict[str, dict[str, float]]] = {"album": {}, "title": {}}
        for place, track in enumerate(self.tracks):
            values = {slot: names[slot].value(getattr(track, slot)) for slot in ("artist", "album", "title", "genre")}
            guests = (("artist", names["artist"].value(guest)) for guest in featured(track.artist, track.title))
            for slot, value in (*values.items(), *guests, ("decade", f"{track.year // 10 * 10}s")):
                if value:
                    self._having[slot].setdefault(value, []).append(place)
            for slot, table in tables.items():
                if (artist := values["artist"]) and (value := values[slot]):
                    table.setdefault(artist, {})[value] = 1.0
        for name, files in playlists.items():
            if (places := [self.places[f] for f in files if f in self.places]) and (
                value := names["playlist"].value(name)
            ):
                self._having["playlist"].setdefault(value, places)
        taken = {words for own in names.values() for words in own.whole()}
        self.word_lists = {_LISTS[slot]: WordList.model_construct(values=names[slot].phrases(taken)) for slot in names}
        # An artist makes their own albums and titles likely.
        self.value_network = {slot: ValueNode.model_construct(given="artist", table=tables[slot]) for slot in tables}

    def find(self, wanted: Mapping[str, str]) -> list[int]:
        """The songs that have all these slot values, in the order of a playlist or else of their albums."""
        found = [self._with(slot, wanted[slot]) for slot in reversed(self._having) if slot in wanted]
        found.sort(key=lambda places: places is not self._having["playlist"].get(wanted.get("playlist", "")))
        shared = set(found[0]).intersection(*found[1:]) if found else set(range(len(self.tracks)))
        places = [place for place in found[0] if place in shared] if found else sorted(shared)
        if "artist" in wanted and "playlist" not in wanted:  # their own albums come before compilations
            places.sort(key=lambda place: not self._is_main_artist(place))
        return places

    def others_by(self, track: Track) -> list[int]:
        """Its artist's other songs, those of other albums first."""
        here = self.places.get(track.file)
        artist = next((name for name, own in self._having["artist"].items() if here in own), None)
        places = self.find({"artist": short(track.artist)}) or (self.find({"artist": artist}) if artist else [])
        return sorted((p for p in places if p != here), key=lambda place: self.tracks[place].album == track.album)

    def album(self, place: int) -> range:
        return self.albums[self._album_of[place]]

    def number(self, place: int) -> int:
        """On its disc. A song without one is counted."""
        track = self.tracks[place]
        return track.number or sum(self.tracks[p].disc == track.disc for p in self.album(place) if p <= place)

    def _with(self, slot: str, value: str) -> list[int]:
        if slot != "genre":
            return self._having[slot].get(value, [])
        kinds = (own for genre, own in self._having[slot].items() if f" {value.casefold()} " in f" {genre.casefold()} ")
        return sorted(place for own in kinds for place in own)  # hard rock is rock too

    def _is_main_artist(self, place: int) -> bool:
        return _main_artist([self.tracks[p] for p in self.album(place)]) == short(self.tracks[place].artist).casefold()


def _by_album(tracks: Iterable[Track]) -> Iterator[list[Track]]:
    """Albums of one name are told apart by their folders."""
    groups = defaultdict(list)
    for track in tracks:
        groups[track.album.casefold(), _album_folder(track.file)].append(track)
    return (sorted(group, key=lambda track: (track.disc, track.number, track.file)) for group in groups.values())


def _album_folder(file: str) -> PurePath:
    """ "CD 1" and "CD 2" belong together."""
    folder = PurePath(file).parent
    return folder.parent if _DISC_FOLDER.fullmatch(folder.name) else folder


def _main_artist(album: list[Track]) -> str:
    """Nobody, for a compilation."""
    artist, count = Counter(track.artist for track in album).most_common(1)[0]
    return short(artist).casefold() if 2 * count >= len(album) else "\N{REPLACEMENT CHARACTER}"


def _leading_number(text: str) -> int:
    return int(found[0]) if (found := re.match(r"[0-9]{1,6}", text)) else 0
