"""The connection to a Music Player Daemon, and its library."""

import contextlib
import itertools
from collections.abc import Iterator, Mapping
from typing import Any

import mpd

from assistant import Refusal
from assistant.backends.hifi.library import Library, Track
from assistant.toolkit import cached

_TIMEOUT = 2.0
_PAGE = 2000  # songs in one answer, which must fit the server's output buffer


@contextlib.contextmanager
def connected(address: str, password: str) -> Iterator[mpd.MPDClient]:
    """A connection for each use, since the server drops idle ones. Raises Refusal."""
    server, (host, _, port) = mpd.MPDClient(), address.rpartition(":")
    server.timeout = _TIMEOUT
    try:
        server.connect(*((host.strip("[]"), int(port)) if host and port.isdigit() else (address, 6600)))
        if password:
            server.password(password)
        yield server
    except mpd.CommandError as error:
        raise Refusal(f"MPD refused: {error.msg}.") from error
    except (mpd.MPDError, OSError, ValueError) as error:  # its ConnectionError is no OSError
        raise Refusal("MPD is not answering.") from error
    finally:
        server.disconnect()


def read_library(server: mpd.MPDClient, address: str) -> Library:
    """It is read again when the server's database or a playlist has changed."""
    stats, stored = server.stats(), []
    with contextlib.suppress(mpd.CommandError):  # it may have no folder for them
        stored = server.listplaylists()

    def read() -> Library:
        songs = (track_of(song) for page in _pages(server) for song in page)
        return Library(songs, {each["playlist"]: server.listplaylist(each["playlist"]) for each in stored})

    return cached("library", repr([address, *map(stats.get, ("db_update", "songs", "db_playtime")), stored]), read)


def read_queue(server: mpd.MPDClient, length: int) -> Iterator[tuple[int, Track]]:
    """Each entry's id and song."""
    for start in range(0, length, _PAGE):
        yield from ((int(song["id"]), track_of(song)) for song in server.playlistinfo(f"{start}:{start + _PAGE}"))


def track_of(song: Mapping[str, Any]) -> Track:
    tags = {name: value[0] if isinstance(value, list) else value for name, value in song.items()}
    if "://" in song["file"]:  # its address may hold a password
        return Track(song["file"], title=tags.get("title") or tags.get("name") or "a stream")
    return Track.of(song["file"], tags)


def _pages(server: mpd.MPDClient) -> Iterator[list[dict[str, Any]]]:
    for start in itertools.count(0, _PAGE):
        yield (songs := server.search("(file contains '')", "window", f"{start}:{start + _PAGE}"))
        if len(songs) < _PAGE:
            return
