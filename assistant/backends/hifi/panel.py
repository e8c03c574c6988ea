"""The settings of the Hi-Fi."""

from dataclasses import asdict, dataclass
from typing import Any

LIMITS = {"volume": (0, 30), "bass": (-5, 5), "treble": (-5, 5)}
COUNTS = {"disc": 3, "track": 12, "tape": 2, "preset": 10}
STEPS = {"volume": 2, "bass": 1, "treble": 1}


@dataclass(frozen=True)
class Panel:
    power: bool = True
    muted: bool = False
    repeat: bool = False
    shuffle: bool = False
    source: str = "cd"
    transport: str = "stopped"
    disc: int = 1
    track: int = 1
    tape: int = 1
    preset: int = 1
    frequency: float = 88.0
    volume: int = 10
    bass: int = 0
    treble: int = 0

    def changes_from(self, before: "Panel") -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value != getattr(before, name)}
