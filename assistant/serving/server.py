"""The Wyoming protocol, and the limits that keep one client from holding up the others."""

import asyncio
import contextlib
import importlib.metadata
import logging
import os
import signal
import socket
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

from assistant.audio.samples import RATE
from assistant.base.errors import AssistantError, describe
from assistant.base.extras import needs_extra
from assistant.base.paths import APP
from assistant.dialog.state import Act
from assistant.engine.assistant import Assistant
from assistant.serving.allowed import Allowed
from assistant.serving.finding import findable
from assistant.serving.sessions import Sessions
from assistant.serving.transcribing import Transcriber, Utterance

with needs_extra("home"):
    from wyoming.asr import Transcript
    from wyoming.error import Error
    from wyoming.event import Event, async_read_event, async_write_event
    from wyoming.handle import Handled, NotHandled
    from wyoming.info import AsrModel, AsrProgram, Attribution, HandleModel, HandleProgram, Info
    from wyoming.ping import Ping, Pong

T = TypeVar("T")

PATIENCE = 20.0  # seconds for each message to come, and for an answer to be taken
LARGEST_MESSAGE = 2**20  # bytes
MOST_CLIENTS = 200
_LONGEST_ID = 200
_SWEEP_SECONDS = 0.5

log = logging.getLogger(__name__)


class Server:
    def __init__(self, assistant: Assistant, allowed: Allowed | None = None) -> None:
        self._allowed = allowed or Allowed([])
        self._transcriber, self._sessions = Transcriber(assistant), Sessions(assistant)
        self._decoders = ThreadPoolExecutor(max(2, os.cpu_count() or 1))
        self._waiting: dict[asyncio.StreamWriter, None] = {}  # clients that are to send, the longest silent first

    async def run(self, listener: socket.socket) -> None:
        """Until a signal to end comes."""
        ending = asyncio.Event()
        with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl-C, which asyncio handles
            for name in ("SIGINT", "SIGTERM", "SIGHUP"):  # wyoming would swallow a KeyboardInterrupt
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), ending.set)
        server = await asyncio.start_server(self._serve, sock=listener, backlog=MOST_CLIENTS)
        try:
            async with findable(listener):
                while not ending.is_set():
                    with contextlib.suppress(TimeoutError):
                        await asyncio.wait_for(ending.wait(), _SWEEP_SECONDS)
                    await self._sessions.send_due()
                    self._sessions.expire()
                    self._transcriber.expire()
        finally:
            server.close()
            self._decoders.shutdown(cancel_futures=True)
            self._sessions.close()
            self._transcriber.close()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(OSError, EOFError, asyncio.CancelledError), contextlib.ExitStack() as held:
            held.callback(writer.transport.abort)
            try:
                if await self._allowed.admits(writer.get_extra_info("peername")[0]):
                    await self._converse(reader, writer, held)
            except AssistantError as error:
                await _send(Error(str(error)).event(), writer)
            except (OSError, EOFError):  # the client has gone, or is too slow
                raise
            except Exception as error:  # an author's code may raise anything, and the other clients should go on
                log.warning(f"A request failed: {describe(error)}")
                await _send(Error("The request failed.").event(), writer)

    async def _converse(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, held: contextlib.ExitStack
    ) -> None:
        utterance: Utterance | None = None
        while event := await self._receive(reader, writer):
            if event.type == "describe":
                await _send(_info().event(), writer)
            elif event.type == "ping":
                await _send(Pong(Ping.from_event(event).text).event(), writer)
            elif event.type == "transcript":
                await _send(await self._answer(event.data), writer)
            elif event.type in ("audio-start", "audio-chunk"):
                if [event.data.get(key) for key in ("rate", "width", "channels")] != [RATE, 2, 1]:
                    raise AssistantError("Send sound as 16 kHz, 16-bit mono.")
                if not utterance:
                    utterance = await self._decode(self._transcriber.begin, self._sessions.likeliest_speaker())
                    held.callback(utterance.close)
                await self._decode(utterance.feed, event.payload or b"")
            elif event.type == "audio-stop" and utterance:
                heard = await self._decode(utterance.finish)
                self._transcriber.keep(heard)
                return await _send(Transcript(heard.text, language="en").event(), writer)
            await asyncio.sleep(0)  # messages that are already there would be read with no turn for anyone else

    async def _answer(self, data: dict[str, Any]) -> Event:
        text, context = data.get("text"), data.get("context") or {}
        if not (isinstance(text, str) and isinstance(context, dict)):
            raise AssistantError("A transcript needs its text as a string, and any context as an object.")
        name, device = str(context.get("conversation_id") or uuid.uuid4()), context.get("device_id")
        if len(name) > _LONGEST_ID:
            raise AssistantError(f"A conversation id takes at most {_LONGEST_ID} characters.")
        said = self._transcriber.claim(text) or text
        turn, is_open = await self._sessions.take_turn(name, str(device)[:_LONGEST_ID] if device else None, said)
        if turn.act == Act.REJECT and not is_open:
            return NotHandled(turn.reply).event()
        return Handled(turn.reply, continue_conversation=is_open).event()

    async def _receive(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> Event | None:
        """Raises TimeoutError. When there are too many clients, the one that was silent longest makes room."""
        self._waiting[writer] = None
        if len(self._waiting) > MOST_CLIENTS:
            del self._waiting[longest := next(iter(self._waiting))]
            longest.transport.abort()
        try:
            event = await asyncio.wait_for(async_read_event(cast(asyncio.StreamReader, _Limited(reader))), PATIENCE)
        except (LookupError, TypeError, AttributeError, RecursionError):
            raise AssistantError("That is no Wyoming message.") from None
        finally:
            self._waiting.pop(writer, None)
        if event and not isinstance(event.data, dict):
            raise AssistantError("That is no Wyoming message.")
        return event

    async def _decode(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.wrap_future(self._decoders.submit(work, *arguments))


class _Limited:
    """The library reads as many bytes as a message claims to have. A line is limited by asyncio."""

    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader, self.readline = reader, reader.readline

    async def readexactly(self, count: int) -> bytes:
        if count > LARGEST_MESSAGE:
            raise AssistantError(f"A message takes at most {LARGEST_MESSAGE:,} bytes.")
        return await self._reader.readexactly(count)


async def _send(event: Event, writer: asyncio.StreamWriter) -> None:
    await asyncio.wait_for(async_write_event(event, writer), PATIENCE)


def _info() -> Info:
    about: dict[str, Any] = {"name": APP, "installed": True, "version": importlib.metadata.version(APP)}
    about |= {"description": "An offline assistant that asks back", "attribution": Attribution(APP, "")}
    return Info(
        asr=[AsrProgram(**about, models=[AsrModel(**about, languages=["en"])])],
        handle=[HandleProgram(**about, models=[HandleModel(**about, languages=["en"])], supports_home_control=True)],
    )
