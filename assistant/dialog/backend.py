"""What the engine needs of the code that carries out requests, by job."""

from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from assistant.audio.samples import Sound
from assistant.base.clock import Clock
from assistant.domain.schema import Range, Scalar, ValueNode, WordList
from assistant.understanding.request import Frame


class Refusal(Exception):
    """The request was not carried out, and nothing changed. The message is spoken.

    With a `slot`, the assistant drops that value, keeps the rest of the request, and asks for another.
    """

    def __init__(self, message: str, slot: str | None = None) -> None:
        super().__init__(message)
        self.slot = slot


@dataclass(frozen=True)
class Question:
    """What a back end must know before it carries out a request."""

    text: str
    slot: str | None = None  # that it asks for; with none, it asks for a yes
    options: Sequence[Frame] = ()  # the requests that it offers, in spoken order, so that "the first one" is an answer


class Acting:
    """Carries out requests."""

    # How the domain speaks a slot's value: name("size", "xl") might be "extra large". Set before any `run`.
    name: Callable[[str, Scalar], str]

    clock = Clock()  # the conversation's, which is set before any `run`

    earlier_in_turn: tuple[Frame, ...] = ()  # during `run`: what the same sentence has asked of it so far

    speaker_device: str | None = None  # under `serve`: the client's id for the device that heard the turn

    def run(self, frame: Frame) -> str | None:
        """Carry out a complete request, and return the reply. With None, the request is read back. Raises Refusal."""
        return None

    def question(self, frame: Frame) -> Question | None:
        """What to ask before `run`, if anything. It must change nothing, and must not wait. Raises Refusal."""
        return None

    def describe(self, frame: Frame) -> str | None:
        """What the request would do now, in place of its goal's `say`. Equal words must mean an equal effect."""
        return None

    def default(self, slot: str, frame: Frame) -> Scalar | None:
        """A value for a slot that the request lacks, so that it need not be asked for."""
        return None

    def applies_now(self, frame: Frame) -> bool:
        """False if this request, which may lack slots, has nothing to act on. Another domain then gets the words."""
        return True

    def now(self) -> datetime:
        """The time on the conversation's clock. Spoken dates and times are counted from it."""
        return self.clock.now()


class Undoing:
    """Shows its state, and goes back to an earlier one."""

    def state(self) -> dict[str, Any]:
        """All that `run` can change, as JSON values."""
        return {}

    def undo_state(self) -> dict[str, Any]:
        """What `restore` takes, where `state` leaves something out or moves by itself. Only changed keys go back."""
        return self.state()

    def restore(self, state: dict[str, Any]) -> None:
        """Go back to an earlier `undo_state()`, for an undo or a correction. Raises Refusal."""

    @property
    def can_restore(self) -> bool:
        """Whether running a request again after `restore` is harmless."""
        return type(self).restore is not Undoing.restore

    def can_undo(self, frame: Frame) -> bool:
        """Called just after `run`. False if `restore` will not take this request back."""
        return True


class Naming:
    """Adds words of its own to the domain."""

    def word_lists(self) -> Mapping[str, WordList]:
        """Values to add to the domain's lists, such as the names in a database."""
        return {}

    def names_in_use(self) -> Mapping[str, Set[str]]:
        """By open list, the user's own words that name something now. They are then known without a cue."""
        return {}

    def value_network(self) -> Mapping[str, ValueNode]:
        """What the data say about which values go together."""
        return {}

    def ranges(self) -> Mapping[str, Range]:
        """Ranges to take the place of the domain's, by slot."""
        return {}

    def lacking_concepts(self) -> Set[str]:
        """The concepts that it cannot serve. They are left out of the domain, with the goals that need them."""
        return frozenset()

    def revision(self) -> Hashable:
        """Where lists, ranges or the value network can change: a value that differs when they do. It must not wait."""
        return None

    def help_text(self) -> str | None:
        """In place of the domain's help, where what it can do depends on its options."""
        return None


class Running:
    """Lives beside a person: it remembers, and speaks first."""

    alternative_options: Set[str] = frozenset()  # one of these on the command line replaces any other in the settings
    device_options: Set[str] = frozenset()  # these drive something real, so a recorded script leaves them out
    secret_options: Set[str] = frozenset()  # these are taken only from the settings, and are never recorded
    private_keys: Set[str] = frozenset()  # of its memory, at any depth; a recorded script leaves out their words

    def go_live(self) -> None:
        """Called when a person is talking, and not a test or a program. Only then may it fetch and store data."""

    def close(self) -> None:
        """Let go of what it holds."""

    def memory(self) -> dict[str, Any]:
        """What should survive a restart, as JSON values."""
        return {}

    def recall(self, memory: dict[str, Any]) -> None:
        """Take up an earlier `memory()`, if there is one. Raises pydantic's ValidationError."""

    def announcements_due(self) -> list[str]:
        """What to announce now, each thing once. Called several times a second, so it must not wait."""
        return []

    def has_plans(self) -> bool:
        """Whether something will come due, so that `talk` stays on after a goodbye."""
        return False

    def status_line(self) -> str:
        """A few words for the terminal on what is going on. It must not wait."""
        return ""


class Sounding:
    """Plays sound."""

    # To play through the assistant's own speaker, where its echo can be cancelled, a back end also sets `sound`, which
    # returns that many stereo frames at that rate, or None for silence.
    makes_sound = False
    sound: Sound | None = None

    def is_sounding(self) -> bool:
        """Whether its sound is playing now. Called for every block of audio, so it must not wait."""
        return False

    def lower_sound(self, lowered: bool) -> None:
        """Turn its own player down while someone speaks, or back up."""


class Backend(Acting, Undoing, Naming, Running, Sounding):
    """Override `run`, and whatever else applies. The command's `--option NAME=VALUE` pairs go to the constructor."""
