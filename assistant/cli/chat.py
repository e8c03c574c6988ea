"""`assistant chat`."""

import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import Annotated

import typer

from assistant.audio.card import SoundCard
from assistant.base.errors import AssistantError
from assistant.cli import options as given
from assistant.cli.session import Session
from assistant.cli.settings import read_settings
from assistant.cli.terminal import notices, notify
from assistant.dialog.state import Act
from assistant.engine.turn import Turn


def chat(
    domain: given.UsualDomain = None,
    explain: Annotated[bool, typer.Option(help="Show the reasoning of each turn.")] = False,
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


def take_typed_turns(session: Session, speak: Callable[[str], None] | None = None) -> None:
    """Until goodbye, or the end of the input."""
    conversation, session.echoes = session.conversation, False
    turn: Turn | None = conversation.greeting
    while True:
        if turn:
            session.turn(turn, None, conversation.expectation())
            if speak:
                speak(turn.reply)
            if turn.act == Act.BYE:
                return
        if sys.stdin.isatty():
            notices.print("you: ", end="", style="bold")
        if not (line := sys.stdin.buffer.readline().decode("utf-8-sig", errors="replace")):
            return
        try:
            turn = conversation.text(line.strip()) if line.strip() else None
        except AssistantError as error:
            turn = None
            notify(error)
