"""The English that belongs to every domain, which grammars/conversation.yaml holds."""

from enum import StrEnum
from functools import cache

from assistant.base.paths import DATA
from assistant.domain.schema import Strict
from assistant.domain.yaml_file import read_yaml


class Marker(StrEnum):
    """Words that steer a conversation in any domain. grammars/conversation.yaml has their phrases."""

    AND = "and"
    OR = "or"
    CLAUSE = "clause"
    NOT = "not"
    DONT = "dont"
    EXCEPT = "except"
    ALL = "all"
    REPAIR = "repair"
    RETHINK = "rethink"
    FOLLOW = "follow"
    REFER = "refer"
    SWAP = "swap"
    AGAIN = "again"
    RESUME = "resume"
    HESITATE = "hesitate"
    YES = "yes"
    NO = "no"
    CANCEL = "cancel"
    UNDO = "undo"
    REPEAT = "repeat"
    HELP = "help"
    BYE = "bye"
    THANKS = "thanks"
    HELLO = "hello"


class EngineGrammar(Strict):
    markers: dict[Marker, list[str]]
    fillers: list[str]
    function_words: str
    unfinished: str
    linking: str
    question_words: str
    subjects: str
    auxiliaries: str
    adverbs: str
    units_of_time: str
    other_units: str
    relative: str
    other_times: list[str]
    last_choice: list[str]
    requests: list[str]
    steering: list[str]
    answers: list[str]
    confirmations: list[str]


@cache
def engine_grammar() -> EngineGrammar:
    return read_yaml([DATA / "grammars" / "conversation.yaml"]).parse(EngineGrammar)
