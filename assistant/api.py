"""The public names, which `assistant` exports."""

from assistant.base.errors import AssistantError
from assistant.dialog.backend import Backend, Question, Refusal
from assistant.domain.schema import ValueNode, WordList
from assistant.engine.assistant import Assistant, load
from assistant.engine.conversation import Conversation
from assistant.engine.later import say_later
from assistant.engine.turn import Turn
from assistant.hearing.models import open_recognizer
from assistant.hearing.recognizer import Hypothesis
from assistant.understanding.request import Frame

__all__ = [
    "Assistant",
    "AssistantError",
    "Backend",
    "Conversation",
    "Frame",
    "Hypothesis",
    "Question",
    "Refusal",
    "Turn",
    "ValueNode",
    "WordList",
    "load",
    "open_recognizer",
    "say_later",
]
