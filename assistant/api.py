"""The public names, which `assistant` exports."""

from assistant.conversation import Conversation
from assistant.dialog.backend import Backend, Refusal
from assistant.dialog.request import Frame
from assistant.domain.schema import ValueNode, WordList
from assistant.engine import Assistant, load
from assistant.errors import AssistantError
from assistant.speech.models import open_recognizer
from assistant.speech.recognizer import Hypothesis
from assistant.turn import Turn

__all__ = [
    "Assistant",
    "AssistantError",
    "Backend",
    "Conversation",
    "Frame",
    "Hypothesis",
    "Refusal",
    "Turn",
    "ValueNode",
    "WordList",
    "load",
    "open_recognizer",
]
