"""One conversation for each id that a client gives."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from assistant.dialog.manager import FOLLOW_UP_SECONDS, QUESTION_SECONDS
from assistant.engine.assistant import Assistant
from assistant.engine.conversation import Conversation
from assistant.engine.turn import Turn
from assistant.serving.devices import Devices
from assistant.serving.plans import Plans
from assistant.serving.transcribing import Heard

MOST_SESSIONS = 500
_WORKERS = 32  # a turn mostly waits for its back end


@dataclass
class _Session:
    plans: Plans | None = None
    used_at: float = field(default_factory=time.monotonic)
    turns: int = 0  # that are running or waiting
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def conversation(self) -> Conversation | None:
        return self.plans.conversation if self.plans else None

    @property
    def has_commands(self) -> bool:
        return bool(self.plans and self.plans.has_commands)

    @property
    def awaits_an_answer(self) -> bool:
        return bool(self.conversation and self.conversation.dialogue.prompt.is_question)


class Sessions:
    """Used only from the event loop. The turns themselves run in threads."""

    def __init__(self, assistant: Assistant, lifetime: float = FOLLOW_UP_SECONDS) -> None:
        self._assistant, self._lifetime = assistant, lifetime
        self._sessions: dict[str, _Session] = {}
        self._workers = ThreadPoolExecutor(_WORKERS)
        self._devices = Devices(assistant)

    async def take_turn(self, name: str, device: str | None, said: str | Heard) -> tuple[Turn, bool]:
        """The turn, and whether it waits for an answer. Raises AssistantError."""
        self.expire()
        session = self._sessions.setdefault(name, _Session())
        session.turns += 1
        try:
            async with session.lock:
                turn = await asyncio.wrap_future(self._workers.submit(self._respond, session, device, said))
                return turn, session.awaits_an_answer
        finally:
            session.turns, session.used_at = session.turns - 1, time.monotonic()

    def likeliest_speaker(self) -> Conversation | None:
        """Speech comes with no id. It is most likely the answer to the latest question."""
        latest = max(self._sessions.values(), key=self._claim, default=None)
        return latest.conversation if latest else None

    async def send_due(self) -> None:
        await asyncio.gather(*(self._send_due(each) for each in self._sessions.values() if each.has_commands))

    def expire(self) -> None:
        """Those that are too old, or too many."""
        since = time.monotonic() - self._lifetime
        idle = [name for name, session in self._sessions.items() if not (session.turns or session.has_commands)]
        gone = {name for name in idle if self._sessions[name].used_at <= since}
        if idle and len(self._sessions) - len(gone) >= MOST_SESSIONS:
            gone.add(min(idle, key=lambda name: self._claim(self._sessions[name])))
        for name in gone:
            if conversation := self._sessions.pop(name).conversation:
                self._devices.end(conversation)

    def close(self) -> None:
        self._workers.shutdown(cancel_futures=True)
        for session in self._sessions.values():
            if session.conversation:
                self._devices.end(session.conversation)
        self._devices.close()

    def _claim(self, session: _Session) -> float:
        """An open question counts for as long as it stays open."""
        return session.used_at + (QUESTION_SECONDS if session.awaits_an_answer else 0)

    def _respond(self, session: _Session, device: str | None, said: str | Heard) -> Turn:
        with self._devices.in_turn():
            return self._answer(session, device, said)

    def _answer(self, session: _Session, device: str | None, said: str | Heard) -> Turn:
        plans = session.plans = session.plans or Plans(self._devices.conversation())
        conversation = plans.conversation
        for backend in conversation.actions.parts.values():
            backend.speaker_device = device
        respond = partial(conversation.text, said) if isinstance(said, str) else partial(said.answered_by, conversation)
        turn = plans.around(respond, device)
        if plans.is_stuck:
            self._devices.end(conversation)
            session.plans = None
        return turn

    async def _send_due(self, session: _Session) -> None:
        async with session.lock:
            if session.plans:
                await asyncio.wrap_future(self._workers.submit(session.plans.send_due))
