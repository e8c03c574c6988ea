"""A conversation with a person, typed or spoken: their settings, what is remembered, and what is shown."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Self

import numpy as np
from rich.cells import set_cell_size

from assistant.audio.samples import Samples
from assistant.base.errors import FileError
from assistant.base.paths import user_path
from assistant.cli.settings import Settings
from assistant.cli.terminal import emit, notices, notify, printable, results, say
from assistant.cli.view import level_meter, show_turn
from assistant.domain.loading import built_in_domains, read_domains
from assistant.domain.schema import Strategy
from assistant.engine.assistant import assemble
from assistant.engine.memory import Memory
from assistant.engine.turn import Turn
from assistant.hearing.word_weights import Expectation
from assistant.replay.script_making import Transcript


class Session:
    """Also the live loop's display. Raises AssistantError."""

    def __init__(self, settings: Settings, options: dict[str, str], strategy: Strategy | None, as_json: bool) -> None:
        self.settings, self._strategy, self._as_json = settings, strategy, as_json
        self._parts = read_domains(settings.domain)
        assistant = assemble(list(map(settings.source, self._parts)), settings.model, options, strategy)
        self.conversation = assistant.conversation()
        self.conversation.parts.likeness.prepare()
        backends = self.conversation.actions.parts.values()
        devices = {name for backend in backends for name in backend.device_options}
        self._replayable = {name: value for name, value in assistant.options.items() if name not in devices}
        for part, (subject, backend) in zip(self._parts, self.conversation.actions.parts.items(), strict=True):
            self.conversation.actions.memories[subject] = Memory(part.source, backend)
        self.conversation.greet()
        self._transcript: Transcript | None = None
        self._meter = ""
        self.explains = False
        self._latest: tuple[Turn, Expectation | None, float | None] | None = None
        self.echoes = True  # the user's words

    def __enter__(self) -> Self:
        self.conversation.backend.go_live()
        return self

    def __exit__(self, *_: object) -> None:
        self.conversation.backend.close()

    def record_to(self, folder: Path, wake: str | None) -> None:
        sources = (part.source for part in self._parts)
        paths = (s if s in built_in_domains() else os.path.relpath(user_path(s), folder) for s in sources)
        header = {
            "domain": "+".join(paths),
            "options": {"now": datetime.now().astimezone().isoformat(timespec="seconds")}
            | {name: _from_anywhere(value) for name, value in self._replayable.items()},
            "strategy": self._strategy,
            "memory": self.conversation.backend.memory(),
            "wake": wake,
        }
        private = {key for backend in self.conversation.actions.parts.values() for key in backend.private_keys}
        self._transcript = Transcript(folder, {name: value for name, value in header.items() if value}, private)
        notify(f"Recording this conversation to {self._transcript.path}")

    def level(self, level: float, listening: bool) -> None:
        if notices.is_terminal:
            state = "listening" if listening else ""
            meter = printable(f"{level_meter(level)[:20]} {state:9} {self.conversation.backend.status_line()}")
            if meter != self._meter:
                self._show_meter(meter)

    def toggle_reasoning(self) -> None:
        """From any thread. Turning it on shows that of the latest turn."""
        self.explains = not self.explains
        if self.explains and self._latest and not self._as_json:
            show_turn(*self._latest)

    def turn(self, turn: Turn, samples: Samples | None, expectation: Expectation | None) -> None:
        self._keep(turn, samples)
        if self._meter:
            self._show_meter("")
        if self._as_json:
            emit(turn.to_json())
        else:
            level = None if samples is None else float(np.abs(samples).max())
            self._latest = turn, expectation, level
            show_turn(turn, expectation if self.explains else None, level, self.echoes)
            if not self.echoes and results.is_terminal and (status := self.conversation.backend.status_line()):
                say(f"  [{status}]", "dim")

    def _keep(self, turn: Turn, samples: Samples | None) -> None:
        conversation = self.conversation
        for memory in conversation.actions.memories.values():
            with _going_on():
                memory.save()
        if self._transcript and turn is not conversation.greeting:
            with _going_on():
                self._transcript.add(turn, samples, conversation.clock.seconds(), conversation.has_plans())

    def _show_meter(self, meter: str) -> None:
        self._meter = meter
        line = set_cell_size(meter.replace("\n", " "), notices.width - 1)  # one that wrapped could not be written over
        print(f"\r{line}\r", end="", file=sys.stderr, flush=True)


@contextmanager
def _going_on() -> Iterator[None]:
    """One file that cannot be written keeps no other from being."""
    try:
        yield
    except FileError as error:
        notify(error)


def _from_anywhere(option: str) -> str:
    return os.path.abspath(option) if os.path.exists(option) else option  # noqa: PTH100, PTH110 (any text may come)
