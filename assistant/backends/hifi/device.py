"""The Hi-Fi back end, over a simulated device or a real player."""

from dataclasses import asdict, replace
from typing import Annotated, Any

from pydantic import Field

from assistant import AssistantError, Backend, Frame, Refusal, ValueNode, WordList
from assistant.backends.hifi.commands import Commands
from assistant.backends.hifi.panel import LIMITS, Panel
from assistant.backends.hifi.player import Player
from assistant.backends.hifi.stations import Station, station_lists
from assistant.base.paths import user_path
from assistant.domain.schema import Range, Strict

_Volume = Annotated[int, Field(ge=0, le=LIMITS["volume"][1])]


class _Memory(Strict):
    volume: _Volume = Panel.volume
    lirc_volume: _Volume = Panel.volume  # apart, or the simulator's would make a real amplifier jump
    stations: dict[str, Station] = {}


class HiFi(Backend):
    alternative_options = frozenset({"music", "mpd", "lirc"})
    device_options = frozenset({"mpd", "lirc"})

    def __init__(
        self, music: str | None = None, mpd: str | None = None, lirc: str | None = None, station_names: str = ""
    ) -> None:
        """`station_names` are more names, between commas, that a station can be given. Raises AssistantError."""
        self._player, self._names = _open_player(music, mpd, lirc), station_names.split(",")
        self._stations: dict[str, Station] = {}
        self.makes_sound, self.sound = self._player.makes_sound, self._player.sound

    def run(self, frame: Frame) -> str:
        self._player.refresh()
        changes, reply = getattr(Commands(self._player, self._stations), str(frame.pop("goal")))(**frame)
        named = changes.pop("stations", {})
        if lacking := self._player.lacks.intersection({*changes, changes.get("source"), frame.get("control")}):
            part = min(lacking)
            raise Refusal(f"{self._player.name} has no {part}{' control' if part in LIMITS else ''}.")
        if changes:
            self._player.apply(replace(self._player.panel, **changes), frame.keys() & changes.keys())
        self._stations |= named
        return str(reply)

    def state(self) -> dict[str, Any]:
        stations = {name: station.model_dump() for name, station in self._stations.items()}
        return asdict(self._player.panel) | ({"stations": stations} if stations else {})

    def restore(self, state: dict[str, Any]) -> None:
        self._player.apply(Panel(**{name: value for name, value in state.items() if name != "stations"}))
        self._stations = {name: Station(**station) for name, station in state.get("stations", {}).items()}

    def memory(self) -> dict[str, Any]:
        key, stations = self._player.volume_key, self.state().get("stations", {})
        return {"stations": stations} | ({key: self._player.panel.volume} if key else {})

    def recall(self, memory: dict[str, Any]) -> None:
        kept = _Memory.model_validate(memory)
        self._stations = dict(kept.stations)
        if key := self._player.volume_key:
            self._player.panel = replace(self._player.panel, volume=getattr(kept, key))

    def word_lists(self) -> dict[str, WordList]:
        library = self._player.library
        return station_lists(self._names) | (library.word_lists() if library else {})

    def value_network(self) -> dict[str, ValueNode]:
        return self._player.library.value_network() if self._player.library else {}

    def ranges(self) -> dict[str, Range]:
        if not (library := self._player.library):
            return {}
        return {"disc": (1, len(library.albums)), "track": (1, max(len(album.tracks) for album in library.albums))}

    def is_sounding(self) -> bool:
        return self._player.is_sounding()

    def lower_sound(self, lowered: bool) -> None:
        self._player.lower(lowered)

    def close(self) -> None:
        self._player.close()


def _open_player(music: str | None, mpd: str | None, lirc: str | None) -> Player:
    # Imported late: each needs libraries that the others do not.
    if sum(map(bool, (music, mpd, lirc))) > 1:
        raise AssistantError("Give only one of music, mpd and lirc.")
    if music:
        from assistant.backends.hifi.folder_player import FolderPlayer

        return FolderPlayer(user_path(music))
    if mpd:
        from assistant.backends.hifi.mpd_player import MpdPlayer

        return MpdPlayer(mpd)
    if lirc:
        from assistant.backends.hifi.lirc_player import LircPlayer

        return LircPlayer(user_path(lirc))
    return Player()
