"""The Hi-Fi back end, over a simulated device or a real player."""

from dataclasses import asdict, replace
from typing import Annotated, Any

from pydantic import Field

from assistant import AssistantError, Backend, Frame, Question, Refusal, ValueNode, WordList
from assistant.backends.hifi.commands import Commands, on_the_scale
from assistant.backends.hifi.jukebox import Jukebox
from assistant.backends.hifi.music_commands import MusicCommands
from assistant.backends.hifi.names import short
from assistant.backends.hifi.panel import LIMITS, Panel
from assistant.backends.hifi.player import Player
from assistant.backends.hifi.stations import Station, station_lists
from assistant.toolkit import Clock, Range, Strict, say_duration, say_number, user_path

_Volume = Annotated[int, Field(ge=0, le=LIMITS["volume"][1])]

_OF_A_LIBRARY = frozenset(
    {"anything", "decade", "when", "unlisted", "have", "fact", "offset", "wind", "seek", "over", "this_song"}
    | {"after_song", "sleep", "within", "no_sleep", "lasting", "same_artist", "this_album", "no_queue"}
    | {"after_album", "until_stop"}
)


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
        self._jukebox = self._player if isinstance(self._player, Jukebox) else None
        self._stations: dict[str, Station] = {}
        self.makes_sound, self.sound = self._player.makes_sound, self._player.sound

    @property
    def clock(self) -> Clock:
        return self._player.clock

    @clock.setter
    def clock(self, clock: Clock) -> None:
        self._player.clock = clock

    def run(self, frame: Frame) -> str:
        player, jukebox = self._player, self._jukebox
        with player.lock:
            player.refresh()
            player.catch_up()
            commands = (
                MusicCommands(jukebox, self._stations, self.earlier_in_turn)
                if jukebox
                else Commands(player, self._stations)
            )
            lasting = frame.pop("lasting", None)
            if lasting and "when" in frame:
                raise Refusal("I can time music only from now.")
            changes, reply = getattr(commands, str(frame.pop("goal")))(**frame)
            named = changes.pop("stations", {})
            if lacking := player.lacks.intersection({*changes, changes.get("source"), frame.get("control")}):
                part = min(lacking)
                raise Refusal(f"{player.name} has no {part}{' control' if part in LIMITS else ''}.")
            if changes:
                player.apply(replace(player.panel, **changes), frame.keys() & changes.keys())
            if lasting and jukebox:
                jukebox.stop_at = self.clock.seconds() + int(lasting)
                reply += f" It will stop in {say_duration(int(lasting))}."
        self._stations |= named
        return str(reply)

    def question(self, frame: Frame) -> Question | None:
        """For "down to fifteen", when it is at ten."""
        if frame["goal"] != "set_level" or "direction" not in frame:
            return None
        control = str(frame.get("control", "volume"))
        held, level = (
            getattr(self._player.panel, control),
            on_the_scale(float(frame["level"]), control, "unit" in frame),
        )
        if level == held or (level > held) == (frame["direction"] == "up"):
            return None
        return Question(f"The {control} is at {say_number(held)}. Set it to {say_number(level)}?")

    def applies_now(self, frame: Frame) -> bool:
        """A bare "play" has nothing to do while it plays, and neither has "pause" while it does not."""
        if frame["goal"] == "check_sleep":
            return self._player.panel.transport == "playing"
        if frame.keys() != {"goal", "transport"} or frame["goal"] != "transport" or frame["transport"] == "stop":
            return True
        return (frame["transport"] == "play") != (self._player.panel.transport == "playing")

    def announcements_due(self) -> list[str]:
        self._player.catch_up()
        return []

    def state(self) -> dict[str, Any]:
        self._player.catch_up()
        return self._settings() | (self._jukebox.state() if self._jukebox else {})

    def undo_state(self) -> dict[str, Any]:
        self._player.catch_up()
        if not self._jukebox:
            return self._settings()
        own = {name: value for name, value in self._settings().items() if name not in ("disc", "track")}
        return own | self._jukebox.snapshot()

    def restore(self, state: dict[str, Any]) -> None:
        with self._player.lock:
            if self._jukebox:
                self._jukebox.restore(state)
            panel = {name: state[name] for name in asdict(self._player.panel) if name in state}
            self._player.apply(replace(self._player.panel, **panel))
        self._stations = {name: Station(**station) for name, station in state.get("stations", {}).items()}

    def status_line(self) -> str:
        track = self._jukebox.track if self._jukebox else None
        return f"{self._player.panel.transport}: {track.describe()}" if track else ""

    def help_text(self) -> str | None:
        if not self._jukebox:
            return None
        track = self._jukebox.library.tracks[0]
        return f"For music, say play {short(track.artist) or 'something'}, shuffle everything, next, or what's playing."

    def memory(self) -> dict[str, Any]:
        key, stations = self._player.volume_key, self._settings().get("stations", {})
        return {"stations": stations} | ({key: self._player.panel.volume} if key else {})

    def recall(self, memory: dict[str, Any]) -> None:
        kept = _Memory.model_validate(memory)
        self._stations = dict(kept.stations)
        if key := self._player.volume_key:
            self._player.panel = replace(self._player.panel, volume=getattr(kept, key))

    def word_lists(self) -> dict[str, WordList]:
        return station_lists(self._names) | (self._jukebox.library.word_lists if self._jukebox else {})

    def lacking_concepts(self) -> frozenset[str]:
        return frozenset() if self._jukebox else _OF_A_LIBRARY

    def value_network(self) -> dict[str, ValueNode]:
        return self._jukebox.library.value_network if self._jukebox else {}

    def ranges(self) -> dict[str, Range]:
        return {"disc": (1, 99), "track": (1, 999)} if self._jukebox else {}

    def is_sounding(self) -> bool:
        return self._player.is_sounding()

    def lower_sound(self, lowered: bool) -> None:
        self._player.lower(lowered)

    def close(self) -> None:
        self._player.close()

    def _settings(self) -> dict[str, Any]:
        stations = {name: station.model_dump() for name, station in self._stations.items()}
        return vars(self._player.panel) | ({"stations": stations} if stations else {})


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
