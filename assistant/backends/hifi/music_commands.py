"""What each goal means for a player with a library."""

import random
from dataclasses import replace
from typing import Any

from assistant import Frame, Refusal
from assistant.backends.hifi.commands import Change, Commands
from assistant.backends.hifi.jukebox import Jukebox
from assistant.backends.hifi.library import Track
from assistant.backends.hifi.names import short
from assistant.backends.hifi.stations import Station
from assistant.toolkit import join_some, say_duration, telling_words

_NAMES = ("title", "album", "playlist", "genre", "artist", "decade")
_PLAYING = {"power": True, "source": "cd", "transport": "playing"}
_WIND = 15  # seconds
_LISTED = 5
_LINED_UP = {"next": "Next up: {}.", "later": "Queued {}.", "album": "After this album: {}."}


class MusicCommands(Commands):
    def __init__(self, player: Jukebox, stations: dict[str, Station], earlier: tuple[Frame, ...]) -> None:
        super().__init__(player, stations)
        self._jukebox, self._library = player, player.library
        self._follows_music = any(str(frame["goal"]).startswith("play_") for frame in earlier)
        self._follows_a_song = any("title" in frame for frame in earlier)
        self._looked_up, player.looked_up = player.looked_up, {}

    def play_music(self, when: str | None = None, mode: str | None = None, **slots: Any) -> Change:
        names = {slot: slots[slot] for slot in _NAMES if slot in slots}
        places = self._chosen(names)
        if "album" in names and slots.keys() & {"disc", "track"}:
            places = self._from(self._library.album(places[0]), slots.get("disc"), slots.get("track"))
        is_one_song = "title" in names or "track" in slots
        is_a_mix = not names.keys() & {"title", "album", "playlist", "artist"}
        if (mode == "shuffle" or is_a_mix) and not is_one_song:
            places = random.sample(places, len(places))
        tracks = [self._library.tracks[place] for place in places]
        if self._follows_music and not when:  # "play this, and then that"
            self._jukebox.line_up(tracks[:1] if is_one_song else tracks, "later" if self._follows_a_song else "last")
            return {}, f"Then {tracks[0].describe() if is_one_song else _said(names)}."
        if when and self._jukebox.track and self._panel.transport != "stopped":
            self._jukebox.line_up(tracks[:1] if is_one_song else tracks, when)
            what = tracks[0].describe() if is_one_song else _said(names)
            return {}, _LINED_UP[when].format(what)
        self._shuffle_for_now(mode == "shuffle")
        if is_one_song or "disc" in slots:
            self._load_album(places[0])
        else:
            self._jukebox.load(tracks, 0)
        self._jukebox.repeats_one = mode == "repeat" and is_one_song
        verb = "Shuffling. First" if mode == "shuffle" else "Playing"
        return _PLAYING | ({"repeat": True} if mode == "repeat" else {}), f"{verb} {self._current().describe()}."

    play_artist = play_album = play_title = play_genre = play_decade = play_playlist = play_anything = play_music

    def more_by_artist(self, when: str | None = None, mode: str | None = None, **_: object) -> Change:
        if "artist" in self._looked_up:
            return self.play_music(when, mode, artist=self._looked_up["artist"])
        track = self._current()
        if not (places := self._library.others_by(track)):
            raise Refusal(f"I have nothing else by {short(track.artist) or 'that artist'}.")
        tracks = [self._library.tracks[place] for place in places]
        if when:
            self._jukebox.line_up(tracks, when)
            return {}, _LINED_UP[when].format(f"more by {short(track.artist)}")
        self._shuffle_for_now(mode == "shuffle")
        self._jukebox.load(tracks, 0)
        return _PLAYING, f"Playing {self._current().describe()}."

    def this_album(self, mode: str | None = None, **_: object) -> Change:
        self._current()
        self._shuffle_for_now(mode == "shuffle")
        self._load_album(random.choice(self._album()) if mode == "shuffle" else self._album()[0])
        return _PLAYING | ({"repeat": True} if mode == "repeat" else {}), f"Playing {self._current().describe()}."

    def clear_queue(self) -> Change:
        count = self._jukebox.clear()
        return {}, f"Took {_songs(count)} off the queue." if count else "Nothing is queued."

    def find_unlisted(self, unlisted: str, artist: str | None = None, when: str | None = None, **_: object) -> Change:
        """Among albums that were just named, a word is enough: "the live one"."""
        offered = (self._library.tracks[place] for place in self._library.find(self._looked_up))
        albums = {track.album for track in offered} if self._looked_up else set()
        if len(fitting := [album for album in albums if telling_words(unlisted) <= telling_words(album)]) == 1:
            return self.play_music(when, **self._looked_up | {"album": short(fitting[0])})
        raise Refusal(f"I have nothing called '{unlisted}'{f' by {artist}' if artist else ''} in the library.")

    def browse(self, **slots: str) -> Change:
        names = {slot: slots[slot] for slot in _NAMES if slot in slots}
        tracks = [self._library.tracks[place] for place in self._library.find(names)]
        if not tracks:
            return {}, f"No, you don't have {_said(names)}."
        self._jukebox.looked_up = names
        if "title" in names:
            return {}, f"Yes: {_some([track.describe() for track in tracks])}."
        songs = _songs(len(tracks))
        if "artist" in names:
            return {}, f"You have {songs} by {names['artist']}, on {_some([short(t.album) for t in tracks])}."
        return {}, f"You have {songs} there, by {_some([short(track.artist) for track in tracks])}."

    def about_song(self, fact: str, **_: object) -> Change:
        track, jukebox = self._current(), self._jukebox
        title = short(track.title)
        if fact == "next":
            following = jukebox.following() if jukebox.state()["next"] else None
            song = track if jukebox.repeats_one else following and following.track
            return {}, f"Next is {song.describe()}." if song else "Nothing comes after this song."
        length = round(jukebox.length() or 0) if fact == "length" else 0
        left = say_duration(max(0, length - int(jukebox.position())))
        told = {
            "artist": track.artist and f"{title} is by {track.artist}.",
            "album": track.album and f"{title} is from {short(track.album)}.",
            "year": track.year and f"{title} is from {track.year}.",
            "genre": track.genre and f"{title} is tagged as {track.genre}.",
            "length": length and f"{title} has {left} to go, of {say_duration(length)}.",
        }
        return {}, str(told[fact] or f"The {fact} of {title} is not known.")

    def select_disc(self, disc: int, **_: object) -> Change:
        return self._go_within_album(disc, None)

    def select_track(self, track: int, disc: int | None = None, **_: object) -> Change:
        return self._go_within_album(disc, track)

    def play_last_of(self, disc: int | None = None, **slots: Any) -> Change:
        album = self._library.album(self._chosen({slot: slots[slot] for slot in _NAMES if slot in slots})[0])
        self._shuffle_for_now(False)
        self._load_album(self._from(album, disc, None)[-1])
        return _PLAYING, f"Playing {self._current().describe()}."

    def last_track(self, disc: int | None = None, **_: object) -> Change:
        places = self._from(self._album(), disc or self._panel.disc, None)
        return self._go_within_album(disc, self._library.number(places[-1]))

    def transport(self, transport: str, source: str | None = None) -> Change:
        if transport == "play" and self._looked_up and not source:  # "do I have any ...", "play it"
            return self.play_music(**self._looked_up)
        if transport != "play" and self._follows_music:  # "play this, and then stop"
            queued = [entry.id for entry in self._jukebox.queue.coming(self._jukebox.current) if entry.queued]
            ours = [entry.id for entry in self._jukebox.queue.entries if entry.ours]
            if self._follows_a_song:
                return self._stop_with(queued[-1] if queued else self._jukebox.current)
            return self._stop_with(ours[-1])
        changes, reply = super().transport(transport, source)
        if transport == "play" and source in (None, "cd"):
            if not self._jukebox.queue.entries:
                self._jukebox.load(self._library.tracks, 0)
            elif not self._jukebox.track:
                self._jukebox.apply(replace(self._panel, **changes))
            reply = f"Playing {self._current().describe()}." if self._panel.transport == "stopped" else reply
        return changes, reply

    def skip(self, skip: str, item: str = "track", count: int = 1, source: str | None = None) -> Change:
        if skip == "other" or item not in ("track", "disc") or source not in (None, "cd"):
            return super().skip(skip, item, count, source)
        self._current()
        steps = count if skip == "next" else -count
        moved = self._jukebox.skip(steps) if item == "track" else self._skip_discs(steps)
        end = "" if moved else f" That is the {'last' if skip == 'next' else 'first'} one."
        return {}, f"{short(self._current().title)}.{end}"

    def wind(self, offset: int = _WIND, skip: str | None = None, wind: str | None = None, **_: object) -> Change:
        self._current()
        backwards = (wind or skip) in ("back", "previous")
        return self.seek(max(0, int(self._jukebox.position()) + (-offset if backwards else offset)))

    wind_by = wind

    def seek(self, offset: int = 0, **_: object) -> Change:
        title, length = short(self._current().title), self._jukebox.length()
        if length and offset >= length:
            raise Refusal(f"{title} is only {say_duration(round(length))} long.")
        self._jukebox.seek(offset)
        return {}, f"At {say_duration(offset)}." if offset else f"{title}, from the start."

    def start_over(self, **_: object) -> Change:
        return _PLAYING, self.seek()[1]

    def repeat_song(self) -> Change:
        self._jukebox.repeats_one = True
        return {"repeat": True}, f"Repeating {short(self._current().title)}."

    def set_mode(self, mode: str, switch: str = "on", **_: object) -> Change:
        if mode == "repeat":
            self._jukebox.repeats_one = False
        else:
            self._jukebox.shuffles_once = False
        return super().set_mode(mode, switch)

    def stop_after_song(self, transport: str = "stop", **_: object) -> Change:
        self._require_playing(transport)
        self._jukebox.stop_after = self._jukebox.current
        return {"transport": "playing"}, f"I will stop after {short(self._current().title)}."

    def stop_after_album(self, transport: str = "stop", **_: object) -> Change:
        self._require_playing(transport)
        return self._stop_with(self._jukebox.queue.end_of_album(self._jukebox.current))

    def play_for(self, transport: str = "play") -> Change:
        return self.transport(transport)

    def check_sleep(self) -> Change:
        jukebox = self._jukebox
        if jukebox.stop_at is not None:
            return {}, f"The music will stop in {say_duration(round(jukebox.stop_at - jukebox.clock.seconds()))}."
        last = jukebox.queue.entry(jukebox.stop_after if jukebox.stop_with is None else jukebox.stop_with)
        return {}, f"I will stop after {short(last.track.title)}." if last else "No sleep timer is set."

    def sleep_timer(self, offset: int, transport: str = "stop", **_: object) -> Change:
        self._require_playing(transport)
        self._jukebox.stop_at = self._jukebox.clock.seconds() + offset
        return {}, f"The music will stop in {say_duration(offset)}."

    stop_later = off_later = sleep_timer

    def cancel_sleep(self) -> Change:
        if {self._jukebox.stop_at, self._jukebox.stop_after, self._jukebox.stop_with} == {None}:
            raise Refusal("No sleep timer is set.")
        self._jukebox.stop_at = self._jukebox.stop_after = self._jukebox.stop_with = None
        return {"transport": self._panel.transport}, "The music will play on."

    def report(
        self, control: str | None = None, mode: str | None = None, item: str | None = None, **_: object
    ) -> Change:
        if control or mode or not self._panel.power:
            return super().report(control, mode, item)
        if not (track := self._jukebox.track):
            return {}, "Nothing is playing."
        how = "" if self._panel.transport == "playing" else f" It is {self._panel.transport}."
        return {}, f"{track.describe()}.{how}"

    def _stop_with(self, last: int | None) -> Change:
        self._jukebox.stop_with, self._jukebox.stop_after = last, last if last == self._jukebox.current else None
        return {"transport": "playing"}, self.check_sleep()[1]

    def _current(self) -> Track:
        if not (track := self._jukebox.track):
            raise Refusal("Nothing is playing.")
        return track

    def _require_playing(self, transport: str) -> None:
        if transport == "play":
            raise Refusal("I can stop the music later, but not start it.")
        if self._panel.transport != "playing":
            raise Refusal("Nothing is playing.")

    def _chosen(self, names: dict[str, str]) -> list[int]:
        """Asks whose, if several artists have that song or album."""
        library = self._library
        if not (places := library.find(names)):
            raise Refusal(f"I don't have {_said(names)}.")
        if not names.keys() & {"title", "album"}:
            return places
        albums = list(dict.fromkeys(map(library.album, places)))
        firsts = (next(place for place in places if place in album) for album in albums)
        artists = sorted({short(library.tracks[place].artist) for place in firsts})
        if "artist" not in names and len(artists) > 1:
            raise Refusal(f"I have that by {_some(artists)}.", slot="artist")
        return places if "title" in names else list(albums[0])

    def _shuffle_for_now(self, shuffle: bool) -> None:
        """A shuffle that the user switched on by itself stays on."""
        jukebox = self._jukebox
        if shuffle != self._panel.shuffle and (shuffle or jukebox.shuffles_once):
            jukebox.apply(replace(self._panel, shuffle=shuffle))
            jukebox.shuffles_once = shuffle

    def _album(self) -> range:
        track = self._jukebox.track
        if track and track.file not in self._library.places:
            raise Refusal("What is playing is not from the library.")
        return self._library.album(self._library.places[track.file] if track else 0)

    def _from(self, album: range, disc: int | None, number: int | None) -> list[int]:
        """A disc's songs, or the one with that number. Without a disc, numbers run on through the album."""
        library = self._library
        places = [place for place in album if disc in (None, library.tracks[place].disc)]
        if not places:
            raise Refusal(f"{short(library.tracks[album[0]].album)} has no disc {disc}.")
        if number is None:
            return places
        if found := [place for place in places if library.number(place) == number][:1] or places[number - 1 : number]:
            return found
        raise Refusal(f"That disc ends with track {library.number(places[-1])}.", slot="track")

    def _go_within_album(self, disc: int | None, number: int | None) -> Change:
        self._load_album(self._from(self._album(), disc or self._panel.disc, number)[0])
        return {"power": True, "source": "cd", "transport": self._panel.transport}, f"{short(self._current().title)}."

    def _load_album(self, place: int) -> None:
        album = self._library.album(place)
        album = album if len(album) <= self._jukebox.most_at_once else range(place, album.stop)
        self._jukebox.load(self._library.tracks[album.start : album.stop], album.index(place))

    def _skip_discs(self, steps: int) -> bool:
        """From an album's last disc to the next album's first."""
        tracks, albums, here = self._library.tracks, self._library.albums, self._album()
        starts = [p for album in albums for p in album if p == album.start or tracks[p].disc != tracks[p - 1].disc]
        index = starts.index(self._from(here, self._panel.disc, None)[0])
        if (wanted := min(max(0, index + steps), len(starts) - 1)) != index:
            self._load_album(starts[wanted])
        return wanted != index


def _said(names: dict[str, str]) -> str:
    what = next((names[slot] for slot in ("title", "album", "playlist", "genre") if slot in names), "music")
    links = {"artist": "by", "album": "from", "decade": "from the"}
    return " ".join([what, *(f"{link} {names[slot]}" for slot, link in links.items() if names.get(slot, what) != what)])


def _songs(count: int) -> str:
    return "1 song" if count == 1 else f"{count:,} songs"


def _some(names: list[str]) -> str:
    return join_some(list(dict.fromkeys(filter(None, names))) or ["unknown"], _LISTED)
