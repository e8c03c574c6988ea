"""A dialogue state, and the prompt that it was left with."""

from dataclasses import dataclass
from enum import StrEnum

from assistant.understanding.request import Request, Requests


class Act(StrEnum):
    """What the assistant does in a turn."""

    GREET = "greet"
    INFORM = "inform"
    ASK = "ask"
    CLARIFY = "clarify"
    CONFIRM = "confirm"
    REJECT = "reject"
    HELP = "help"
    BYE = "bye"


class Move(StrEnum):
    """What the user did in a turn."""

    REQUEST = "request"
    AFFIRM = "affirm"
    DENY = "deny"
    DECLINE = "decline"  # said what not to do
    CANCEL = "cancel"
    UNDO = "undo"
    REPEAT = "repeat"
    HELP = "help"
    BYE = "bye"
    THANKS = "thanks"
    HELLO = "hello"
    OTHER = "other"  # out of domain


@dataclass(frozen=True)
class Prompt:
    """What the assistant last asked, as far as it bears on the answer."""

    act: Act = Act.GREET
    asked: str | None = None
    # One option for a yes-or-no question, several for "A or B". A request with no goal proposes just its values.
    options: tuple[Requests, ...] = ()
    move: Move | None = None  # that a yes-or-no question proposes instead

    @property
    def is_question(self) -> bool:
        return self.act in (Act.ASK, Act.CLARIFY, Act.CONFIRM)


@dataclass(frozen=True)
class State:
    """One guess at where the conversation stands."""

    pending: Requests = ()  # asked for, and not yet done
    last: Requests = ()  # done in the latest turn that did anything
    shelved: Request | None = None  # left unfinished when the subject changed
    undo: int = 0  # how many of the last requests the pending ones replace
    move: Move = Move.OTHER
    shelved_for: int = 0  # actions since the request was shelved
    grounded: frozenset[str] = frozenset()  # slots whose values the user has confirmed
    said: frozenset[str] = frozenset()  # slots that the latest turn gave a value
    unsettled: bool = False  # the latest turn may have meant something else, so nothing runs without a yes
    act: str = "start"  # the type of the user's latest act, for the trigram
    runner_up: bool = False  # lost to the state that was acted on; only a denial brings it back
