"""`assistant chat`."""

import contextlib
import queue
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import replace

from assistant.audio.card import SoundCard
from assistant.base.errors import AssistantError
from assistant.cli import options as given
from assistant.cli.session import Session
from assistant.cli.settings import read_settings
from assistant.cli.terminal import notices, notify
from assistant.dialog.state import Act
from assistant.engine.conversation import Conversation
from assistant.engine.turn import Turn

_POLL_SECONDS = 0.2


def chat(
    domain: given.UsualDomain = None,
    explain: given.ExplainOption = False,
    as_json: given.JsonOption = False,
    record: given.RecordOption = None,
    music: given.MusicOption = None,
    mpd: given.MpdOption = None,
    lirc: given.LircOption = None,
    option: given.BackendOptions = None,
    strategy: given.StrategyOption = None,
) -> None:
    """Hold a typed conversation."""
    settings, options = read_settings(domain=domain), given.parse_options(option, music=music, mpd=mpd, lirc=lirc)
    with Session(settings, options, strategy, as_json) as session, ExitStack() as stack:
        session.explains = explain
        if sound := session.conversation.backend.sound:
            stack.enter_context(closing(SoundCard(replace(settings.devices, listens=False), sound)))
        if record:
            session.record_to(record, None)
        take_typed_turns(session)


def take_typed_turns(session: Session, speak: Callable[[Turn], None] | None = None) -> None:
    """Until goodbye, or the end of the input. What comes due appears without a key being pressed."""
    session.echoes = False
    for turn in _turns(session.conversation):
        session.turn(turn, None, session.conversation.expectation() if session.explains else None)
        if speak:
            speak(turn)
        if turn.act == Act.BYE:
            if session.conversation.has_plans():
                notify("Nothing rings while the assistant is not running.")
            return


def _turns(conversation: Conversation) -> Iterator[Turn]:
    lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read_lines, args=(lines,), daemon=True).start()
    yield conversation.greeting
    while True:
        if announcement := conversation.announcement():
            yield announcement
        if sys.stdin.isatty():
            notices.print("you: ", end="", style="bold")
        while (line := _next(lines)) is None and not (announcement := conversation.announcement()):
            pass
        if line is None and announcement:
            if sys.stdin.isatty():
                notices.bell()
                notices.print()
            yield announcement
        elif not line:
            return
        elif text := line.decode("utf-8-sig", errors="replace").strip():
            if announcement := conversation.announcement():  # this also takes up another assistant's changes
                yield announcement
            try:
                yield conversation.text(text)
            except AssistantError as error:
                notify(error)


def _next(lines: queue.SimpleQueue[bytes]) -> bytes | None:
    try:
        return lines.get(timeout=_POLL_SECONDS)
    except queue.Empty:
        return None


def _read_lines(lines: queue.SimpleQueue[bytes]) -> None:
    """Through a file object of its own: a thread that holds stdin's lock would hang the exit."""
    with contextlib.suppress(OSError), open(sys.stdin.fileno(), "rb", closefd=False) as typed:
        for line in typed:
            lines.put(line)
    lines.put(b"")
