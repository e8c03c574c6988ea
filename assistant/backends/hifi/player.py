"""What the Hi-Fi needs of a device. This one is simulated, and the real ones extend it."""

from collections.abc import Collection

from assistant.audio.samples import Sound
from assistant.backends.hifi.library import Library, Place
from assistant.backends.hifi.panel import Panel

_COUNTS = {"disc": 3, "track": 12, "tape": 2, "preset": 10}


class Player:
    name = "The Hi-Fi"
    lacks: frozenset[str] = frozenset()  # sources and tone controls
    volume_key: str | None = "volume"  # under which its volume is remembered; None if the device does that
    makes_sound = False
    sound: Sound | None = None
    library: Library | None = None

    def __init__(self) -> None:
        self.panel = Panel()  # as last known; reading it never waits

    def refresh(self) -> None:
        """Ask the device how it stands. Raises Refusal."""

    def apply(self, wanted: Panel, stated: Collection[str] = ()) -> None:
        """`stated` are the settings that the user named, whether they change or not. Raises Refusal."""
        self.panel = wanted

    def count(self, item: str, disc: int) -> int:
        """How many there are of discs, tapes or presets, or of tracks on a disc."""
        if self.library and item in ("disc", "track"):
            return len(self.library.albums if item == "disc" else self.library.albums[disc - 1].tracks)
        return _COUNTS[item]

    def neighbour(self, steps: int) -> Place:
        """The track that many on or back in the order of play, or the one at its end."""
        return self.panel.disc, min(max(1, self.panel.track + steps), self.count("track", self.panel.disc))

    def now_playing(self) -> str | None:
        return self.library.describe(self.panel.place) if self.library else None

    def is_sounding(self) -> bool:
        return self.makes_sound and self.panel.transport == "playing" and not self.panel.muted

    def lower(self, lowered: bool) -> None:
        """Turn down for a voice, or back up. Never raises."""

    def close(self) -> None:
        self.lower(False)
