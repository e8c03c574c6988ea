"""What a request needs of its devices, and what the search for them can come to."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from assistant import Question
from assistant.backends.home.layout import Entity, State


@dataclass(frozen=True)
class Wish:
    """What a request needs of its devices."""

    domains: Set[str]  # that can serve it
    usual: Set[str] = frozenset()  # those that are meant when no device is named
    is_able: Callable[[Entity, State], bool] = lambda entity, state: True
    is_apt: Callable[[State], bool] = lambda state: True  # there is something to do, as a light that is on to turn off
    stands_out: bool = False  # an apt device is the one that is meant anywhere in the house, as the one that plays is
    takes_several: bool = False  # all that fit are meant, and none is asked for


@dataclass(frozen=True)
class Targets:
    entities: tuple[Entity, ...]
    is_whole_house: bool = False
    doubt: str | None = None  # they are a guess, and this is said before it is confirmed
    earlier: tuple[Entity, ...] = ()  # to which the same was done just before, and which "them both" takes in


class Ambiguous(Exception):
    def __init__(self, question: Question, offered: tuple[Entity, ...] = ()) -> None:
        self.question, self.offered = question, offered
