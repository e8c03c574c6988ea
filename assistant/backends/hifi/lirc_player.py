"""Drives a real Hi-Fi by infrared, through lircd. Infrared goes one way, so the panel is what the keys should give."""

import contextlib
import socket
import time
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import dropwhile, takewhile
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from assistant import Refusal
from assistant.backends.hifi.panel import Panel
from assistant.backends.hifi.player import Player
from assistant.toolkit import Problem, Strict, read_yaml, suggest

FUNCTIONS = [
    *("power", "mute", "shuffle", "repeat", "cd", "tape", "radio", "play", "pause", "stop", "frequency", "point"),
    *(f"{control}_{way}" for control in ("volume", "bass", "treble") for way in ("up", "down")),
    *(f"{way}_{item}" for item in ("track", "preset") for way in ("next", "previous")),
    *("disc_1", "disc_2", "disc_3", "tape_1", "tape_2"),
    *(f"digit_{digit}" for digit in range(10)),
]

_TIMEOUT = 2.0
_TOGGLES = {"muted": "mute", "shuffle": "shuffle", "repeat": "repeat"}
_TRANSPORT = {"playing": "play", "paused": "pause", "stopped": "stop"}
_ORDER = ["source", "disc", "track", "tape", "preset", "frequency", "transport", "volume", "bass", "treble"]
_ORDER += ["muted", "shuffle", "repeat"]
_DIRECT = {"source", "disc", "track", "tape", "preset", "frequency", "transport"}

Press = tuple[str, dict[str, Any]]  # a function, and what the panel shows after it
_Name = Annotated[str, Field(pattern=r"^\S+$")]


class KeyMap(Strict):
    format: Literal[1] = 1
    remote: _Name
    socket: str = "/var/run/lirc/lircd"
    gap: Annotated[float, Field(ge=0, le=2)] = 0.1  # seconds between keys
    keys: dict[str, _Name]


class LircPlayer(Player):
    volume_key = "lirc_volume"
    makes_sound = True

    def __init__(self, key_map: Path) -> None:
        """Raises FileError."""
        super().__init__()
        document = read_yaml([key_map])
        self._map = document.parse(KeyMap)
        unknown = [name for name in self._map.keys if name not in FUNCTIONS]
        document.refuse(Problem(("keys", name), f"is no function. {suggest(name, FUNCTIONS)}") for name in unknown)
        self._silenced = False  # for a voice

    def apply(self, wanted: Panel, stated: Collection[str] = ()) -> None:
        presses = list(self._presses(wanted, stated))
        for function, _ in presses:
            if function not in self._map.keys:
                raise Refusal(f"The remote control has no key for {function.replace('_', ' ')}.")
        self._silence(False)
        for function, changes in presses:
            self._send(function)
            self.panel = replace(self.panel, **changes)
        self.panel = wanted

    def is_sounding(self) -> bool:
        panel = self.panel
        return panel.power and not panel.muted and (panel.transport == "playing" or panel.source == "radio")

    def lower(self, lowered: bool) -> None:
        """By the mute key: steps of the volume are too slow, and one that is missed would never be made good."""
        with contextlib.suppress(Refusal):
            self._silence(lowered and self.is_sounding() and "mute" in self._map.keys)

    def _silence(self, silenced: bool) -> None:
        if silenced != self._silenced:
            self._send("mute")
            self._silenced = silenced

    def _presses(self, wanted: Panel, stated: Collection[str]) -> Iterator[Press]:
        """A key that goes straight to a setting is sent even when that seems to hold: the device may have moved on."""
        now = self.panel
        if wanted.power != now.power:
            yield "power", {"power": wanted.power, "transport": "stopped"}
            now = replace(now, power=wanted.power, transport="stopped")
        if wanted.disc != now.disc:
            now = replace(now, track=1)
        due = wanted.changes_from(now).keys() | _DIRECT.intersection(stated if wanted.power else ())
        if due and not wanted.power:
            raise Refusal("The power is off.")
        for name in (name for name in _ORDER if name in due):
            yield from self._presses_for(name, getattr(now, name), getattr(wanted, name))

    def _presses_for(self, name: str, now: Any, wanted: Any) -> Iterator[Press]:
        if name in _TOGGLES or name in ("source", "transport"):
            yield _TOGGLES.get(name) or _TRANSPORT.get(wanted, wanted), {name: wanted}
        elif name in ("disc", "tape"):
            yield f"{name}_{wanted}", {name: wanted} | ({"track": 1} if name == "disc" else {})
        elif name == "frequency":
            yield "frequency", {}
            yield from (("point" if sign == "." else f"digit_{sign}", {}) for sign in str(wanted))
        elif name in ("track", "preset") and abs(wanted - now) != 1 and f"digit_{wanted}" in self._map.keys:
            yield f"digit_{wanted}", {name: wanted}
        else:
            step, counted = (1 if wanted > now else -1), name in ("track", "preset")
            function = (
                f"{'next' if step > 0 else 'previous'}_{name}" if counted else f"{name}_{'up' if step > 0 else 'down'}"
            )
            yield from ((function, {name: now + step * count}) for count in range(1, abs(wanted - now) + 1))

    def _send(self, function: str) -> None:
        command = f"SEND_ONCE {self._map.remote} {self._map.keys[function]}"
        try:
            with socket.socket(socket.AF_UNIX) as connection, connection.makefile("rw", errors="replace") as lircd:
                connection.settimeout(_TIMEOUT)
                connection.connect(self._map.socket)
                print(command, file=lircd, flush=True)
                answer = _answer((line.strip() for line in lircd), command)
        except OSError as error:
            raise Refusal("The infrared service, lircd, is not answering.") from error
        if answer[:1] != ["SUCCESS"]:
            raise Refusal(f"The infrared service did not send the key: {answer[-1] if answer else 'no answer'}.")
        time.sleep(self._map.gap)


def _answer(lines: Iterator[str], command: str) -> list[str]:
    """The lines between the echo of the command and END. Key presses and other notices may come first."""
    from_echo = dropwhile(lambda line: line != command, lines)
    return list(takewhile(lambda line: line != "END", from_echo))[1:]
