"""A dialogue state, and the prompt that it was left with."""

from dataclasses import dataclass, replace
from enum import StrEnum

from assistant.understanding.doubts import NO_DOUBT, Doubt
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
    NOTIFY = "notify"  # something came due
    IDLE = "idle"  # time passed, and nothing came due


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
    ACKNOWLEDGE = "acknowledge"  # answered an announcement
    TOO_LONG = "too-long"
    OTHER = "other"  # out of domain


@dataclass(frozen=True)
class Prompt:
    """What the assistant last asked, as far as it bears on the answer."""

    act: Act = Act.GREET
    asked: str | None = None
    # One option for a yes-or-no question, several for "A or B". A request with no goal proposes just its values.
    options: tuple[Requests, ...] = ()
    move: Move | None = None  # that a yes-or-no question proposes instead
    text: str = ""  # of a question that the back end has put
    proposal: str = ""  # the back end's words for the only option

    @property
    def is_question(self) -> bool:
        return self.act in (Act.ASK, Act.CLARIFY, Act.CONFIRM)


@dataclass(frozen=True)
class Shelved:
    """A request that was left unfinished when the subject changed."""

    request: Request
    doubt: Doubt = NO_DOUBT
    age: int = 0  # in actions


@dataclass(frozen=True)
class State:
    """One guess at where the conversation stands."""

    pending: Requests = ()  # asked for, and not yet done
    last: Requests = ()  # done in the latest turn that did anything
    earlier: Requests = ()  # the latest request of each other subject
    subjects: tuple[str, ...] = ()  # that have acted or spoken up, the latest first
    notified: bool = False  # an announcement is not yet answered
    shelved: Shelved | None = None
    replaces: Requests = ()  # those of the last requests that the pending ones correct
    undoes: bool = False  # the latest change is taken back before the pending ones run
    move: Move = Move.OTHER
    grounded: frozenset[str] = frozenset()  # slots whose values the user has confirmed
    said: frozenset[str] = frozenset()  # slots that the latest turn gave a value
    answered: str | None = None  # the one among them that had been asked for
    doubt: Doubt = NO_DOUBT  # about the pending requests
    act: str = "start"  # the type of the user's latest act, for the trigram
    runner_up: bool = False  # lost to the state that was acted on; only a denial brings it back

    def resumed(self) -> "State":
        """With the shelved request open again, in the doubt that it was left in."""
        assert self.shelved
        return replace(self, pending=(self.shelved.request,), doubt=self.shelved.doubt, shelved=None)

    def afresh(self) -> "State":
        """With no request left open."""
        return State(last=self.last, earlier=self.earlier, subjects=self.subjects, shelved=self.shelved, act=self.act)
