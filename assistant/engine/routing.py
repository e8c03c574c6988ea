"""The back end of a combination: its parts' back ends, seen as one. A request goes straight to its own."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Any

from assistant.dialog.backend import Backend
from assistant.domain.subjects import Subjects


class Router(Backend):
    def __init__(self, parts: Mapping[str, Backend]) -> None:
        self.parts = parts
        self.makes_sound = any(part.makes_sound for part in parts.values())
        self.sound = next((part.sound for part in parts.values() if part.sound), None)

    def state(self) -> dict[str, Any]:
        states = {name: part.state() for name, part in self.parts.items()}
        users = Counter(key for state in states.values() for key in state)
        return {
            f"{name}.{key}" if users[key] > 1 else key: value
            for name, state in states.items()
            for key, value in state.items()
        }

    def undo_state(self) -> dict[str, Any]:
        return {f"{name}/{key}": value for name, part in self.parts.items() for key, value in part.undo_state().items()}

    def restore(self, state: dict[str, Any]) -> None:
        for name, part in self.parts.items():
            own = {key.removeprefix(f"{name}/"): value for key, value in state.items() if key.startswith(f"{name}/")}
            if own != part.undo_state():
                part.restore(own)

    @property
    def can_restore(self) -> bool:
        return all(part.can_restore for part in self.parts.values())

    def revision(self) -> Hashable:
        revisions = tuple(part.revision() for part in self.parts.values())
        return None if all(revision is None for revision in revisions) else revisions

    def memory(self) -> dict[str, Any]:
        return {name: memory for name, part in self.parts.items() if (memory := part.memory())}

    def recall(self, memory: dict[str, Any]) -> None:
        for name, own in memory.items():
            self.parts[name].recall(own)

    def go_live(self) -> None:
        for part in self.parts.values():
            part.go_live()

    def close(self) -> None:
        for part in self.parts.values():
            part.close()

    def has_plans(self) -> bool:
        return any(part.has_plans() for part in self.parts.values())

    def status_line(self) -> str:
        return " | ".join(filter(None, (part.status_line() for part in self.parts.values())))

    def is_sounding(self) -> bool:
        return any(part.is_sounding() for part in self.parts.values())

    def lower_sound(self, lowered: bool) -> None:
        for part in self.parts.values():
            part.lower_sound(lowered)


def parts_of(backend: Backend, subjects: Subjects) -> Mapping[str, Backend]:
    """By the name of their subject. A back end that is given from outside serves them all."""
    return backend.parts if isinstance(backend, Router) else {subject.name: backend for subject in subjects.all}
