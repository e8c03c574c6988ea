"""What the tagger hands to the dialog manager."""

from dataclasses import dataclass, field
from enum import Enum, auto

from assistant.domain.schema import Scalar
from assistant.language.grammar import Marker
from assistant.language.quantities import Quantity
from assistant.language.words import Words


@dataclass(frozen=True)
class Uncovered:
    """A real value that the domain cannot serve, in the user's words."""

    words: str


# A keyword's value is True. A slot's is None when the user names the slot but gives no value.
Value = Scalar | Quantity | Uncovered | None
Mention = tuple[str, Value]

NAMED = 3  # the support of a value that stands beside its slot's name


class Role(Enum):
    """What the encoder takes a word to do. The order is that of its outputs."""

    REQUEST = auto()  # "could you turn it up"
    NAME = auto()  # a thing's name, or free words
    REMARK = auto()  # "my hands are full, so"
    LIMIT = auto()  # "when I get home"
    DENIAL = auto()  # "my son", "how do I", "never"


Roles = tuple[Role, ...]  # one for each word, or none at all


@dataclass(frozen=True)
class Sense:
    """One thing that a phrase can mean."""

    mentions: tuple[Mention, ...]
    support: int = 0  # how many neighbouring words point to this role
    implied: bool = False  # from an idiom, so that a concept said outright overrides it
    # If there are any, it counts only as an answer, or in place of one of these: "six" for "six months".
    short_for: frozenset[Value] = frozenset()
    goals: tuple[str, ...] = ()  # if it is a whole request, as an example has it


@dataclass(frozen=True)
class Loose:
    """Words outside the concepts, which have a job only in some readings."""

    place: range = field(compare=False)  # in the sentence
    carried_by: frozenset[str] = frozenset()  # the goals whose requests may have them
    markers: frozenset[Marker] = frozenset()  # they have a job if one of these is obeyed
    governs: bool = False  # they may deny the request, put it off or report it
    negates: bool = False
    small: bool = False  # a function word, which is easily misheard
    names: bool = False  # they stand just before a value, and may be a part of its name
    usual_for: frozenset[str] = frozenset()  # the goals whose plain sentences have them
    harmless: bool = False  # the encoder takes them for mere wording, and they stand beside no concept
    denies: bool = False  # the encoder takes them to deny the request or report it
    is_name: bool = False  # the encoder takes them for one


@dataclass(frozen=True)
class Term:
    """A phrase that expresses concepts."""

    senses: tuple[Sense, ...]
    clause: int
    strength: float  # log odds that someone who says this is talking to the assistant
    optional: bool = False  # also an everyday word, such as "on"
    in_a_remark: bool = False
    adjacent: bool = False  # no content word stands between it and the term before
    unused: Loose = Loose(range(0))
    carrier_for: frozenset[str] = frozenset()  # the other subjects of a combination, in whose requests it is no concept


@dataclass(frozen=True)
class Clause:
    """A stretch of the sentence between two boundary words."""

    markers: frozenset[Marker] = frozenset()
    keywords: frozenset[str] = frozenset()  # words that the examples showed to be informative
    strays: int = 0  # content words that the domain has nowhere
    loose: tuple[Loose, ...] = ()
    aside: bool = False  # it is a remark beside the request


@dataclass(frozen=True)
class Utterance:
    """A tagged sentence. Hypotheses that differ only in words that do not matter are equal."""

    terms: tuple[Term, ...]
    denied: tuple[Term, ...]
    clauses: tuple[Clause, ...]
    markers: frozenset[Marker]
    choice: int | None = None  # "the second one"; -1 for the last
    could_steer: bool = False  # every term could be a marker instead, as "stop" could
    factor: float | None = None  # "double that"
    withdrawn: bool = False  # a request was taken back before the sentence ended
    words: Words = field(default=(), compare=False)

    @property
    def strays(self) -> int:
        return sum(clause.strays for clause in self.clauses)
