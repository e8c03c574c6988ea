"""The English that belongs to every domain, which grammars/conversation.yaml holds."""

from enum import StrEnum
from functools import cache, cached_property
from typing import Annotated

from pydantic import BeforeValidator

from assistant.base.paths import DATA
from assistant.domain.schema import Strict
from assistant.domain.yaml_file import read_yaml


class Marker(StrEnum):
    """Words that steer a conversation in any domain. grammars/conversation.yaml has their phrases."""

    AND = "and"
    OR = "or"
    THEN = "then"
    CLAUSE = "clause"
    NOT = "not"
    DONT = "dont"
    ALL = "all"
    REPAIR = "repair"
    RETHINK = "rethink"
    AMEND = "amend"
    FOLLOW = "follow"
    REFER = "refer"
    SWAP = "swap"
    OTHER = "other"
    FACTOR = "factor"
    ANSWER = "answer"
    AGAIN = "again"
    RESUME = "resume"
    HESITATE = "hesitate"
    YES = "yes"
    NO = "no"
    CANCEL = "cancel"
    STOP = "stop"
    UNDO = "undo"
    REPEAT = "repeat"
    HELP = "help"
    BYE = "bye"
    THANKS = "thanks"
    HELLO = "hello"


REPAIRS = frozenset({Marker.REPAIR, Marker.NO})  # what follows takes the place of something earlier
POSSIBLE_REPAIRS = REPAIRS | {Marker.RETHINK}  # or may do so: "actually ..."

_SPLIT = BeforeValidator(lambda text: text.split())
WordSet = Annotated[frozenset[str], _SPLIT]  # written with spaces between the words


class EngineGrammar(Strict):
    markers: dict[Marker, list[str]]
    openers: list[str]
    fillers: list[str]
    factors: dict[float, list[str]]
    function_words: WordSet
    neutral: WordSet
    light_verbs: WordSet
    particles: WordSet
    prepositions: WordSet
    of_place_or_time: WordSet
    in_enquiries: WordSet
    governing_by_form: dict[str, WordSet]
    units: WordSet
    question_words: WordSet
    subjects: WordSet
    auxiliaries: WordSet
    speakers: WordSet
    copulas: WordSet
    polite: WordSet
    of_a_reason: WordSet
    articles: WordSet
    endings: Annotated[tuple[str, ...], _SPLIT]
    telling: WordSet
    never_telling: WordSet
    unfinished: WordSet
    last_choice: list[str]
    requests: list[str]
    steering: list[str]
    answers: list[str]
    confirmations: list[str]

    @cached_property
    def governing(self) -> frozenset[str]:
        return frozenset[str]().union(*self.governing_by_form.values())


@cache
def engine_grammar() -> EngineGrammar:
    return read_yaml([DATA / "grammars" / "conversation.yaml"]).parse(EngineGrammar)
