"""What the Hi-Fi needs of a device. This one is simulated, and the real ones extend it."""

import threading
from collections.abc import Collection

from assistant.backends.hifi.panel import Panel
from assistant.toolkit import Clock, Sound


class Player:
    name = "The Hi-Fi"
    lacks: frozenset[str] = frozenset()  # sources and tone controls
    volume_key: str | None = "volume"  # under which its volume is remembered; None if the device does that
    has_volume = True
    makes_sound = False
    sound: Sound | None = None
    clock = Clock()  # the conversation's

    def __init__(self) -> None:
        self.panel = Panel()  # as last known; reading it never waits
        self.lock = threading.RLock()  # held through a command, since sound and servers have threads of their own

    def refresh(self) -> None:
        """Ask the device how it stands. Raises Refusal."""

    def catch_up(self) -> None:
        """With the clock. It never waits."""

    def apply(self, wanted: Panel, stated: Collection[str] = ()) -> None:
        """`stated` are the settings that the user named, whether they change or not. Raises Refusal."""
        self.panel = wanted

    def is_sounding(self) -> bool:
        return self.makes_sound and self.panel.transport == "playing" and not self.panel.muted

    def lower(self, lowered: bool) -> None:
        """Turn down for a voice, or back up. Never raises."""

    def close(self) -> None:
        self.lower(False)
