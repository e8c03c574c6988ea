"""A real device has one state, so all conversations share the back end that drives it."""

import contextlib
import threading

from assistant.dialog.backend import Backend
from assistant.engine.assistant import Assistant
from assistant.engine.conversation import Conversation


class Devices:
    def __init__(self, assistant: Assistant) -> None:
        self._assistant, self._lock = assistant, threading.Lock()
        first = assistant.conversation()
        self._shared = {subject: part for subject, part in first.actions.parts.items() if self._is_a_device(part)}
        for part in self._shared.values():
            part.go_live()
        self.end(first)

    def conversation(self) -> Conversation:
        conversation = self._assistant.conversation(self._assistant.sharing(self._shared))
        for part in self._own(conversation):
            part.go_live()
        return conversation

    def in_turn(self) -> contextlib.AbstractContextManager[object]:
        """Conversations that share a back end take turns."""
        return self._lock if self._shared else contextlib.nullcontext()

    def end(self, conversation: Conversation) -> None:
        for part in self._own(conversation):
            part.close()

    def close(self) -> None:
        for part in self._shared.values():
            part.close()

    def _own(self, conversation: Conversation) -> list[Backend]:
        return [part for subject, part in conversation.actions.parts.items() if subject not in self._shared]

    def _is_a_device(self, part: Backend) -> bool:
        """One with a revision follows a state that is kept elsewhere, and its own is that of one conversation."""
        return not part.device_options.isdisjoint(self._assistant.options) and part.revision() is None
