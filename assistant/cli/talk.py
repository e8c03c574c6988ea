"""`assistant talk`."""

import os
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import Annotated

import typer

from assistant.audio.card import SoundCard
from assistant.audio.synthesizer import Synthesizer
from assistant.audio.voices import voice_file
from assistant.base.errors import AssistantError, DeviceError
from assistant.cli import options as given
from assistant.cli.chat import take_typed_turns
from assistant.cli.session import Session
from assistant.cli.settings import read_settings
from assistant.cli.terminal import notify
from assistant.dialog.state import Act
from assistant.engine.turn import Turn
from assistant.hearing.models import is_at_hand
from assistant.hearing.wake import WakePhrase
from assistant.live.attention import Attention
from assistant.live.loop import Loop
from assistant.live.speaking import Speaker


def talk(
    domain: given.UsualDomain = None,
    wake: Annotated[str | None, typer.Option(metavar="PHRASE", help="Listen only after this phrase.")] = None,
    push_to_talk: Annotated[bool | None, typer.Option(help="Listen only after the Enter key.")] = None,
    interrupt: Annotated[bool | None, typer.Option(help="Let speech cut a reply short. On by default.")] = None,
    explain: given.ExplainOption = False,
    music: given.MusicOption = None,
    mpd: given.MpdOption = None,
    lirc: given.LircOption = None,
    microphone: given.MicrophoneOption = None,
    speaker: given.SpeakerOption = None,
    voice: given.VoiceOption = None,
    model: given.ModelOption = None,
    as_json: given.JsonOption = False,
    record: given.RecordOption = None,
    option: given.BackendOptions = None,
    strategy: given.StrategyOption = None,
) -> None:
    """Talk through the microphone and the speaker."""
    listening = {"wake": wake, "push_to_talk": push_to_talk, "interrupt": interrupt}
    settings = read_settings(
        domain=domain, microphone=microphone, speaker=speaker, voice=voice, model=model, **listening
    )
    options = given.parse_options(option, music=music, mpd=mpd, lirc=lirc)
    with ExitStack() as stack:
        # The voice and the sound card start in processes of their own, while the domain loads.
        mouth = Speaker(stack.enter_context(Synthesizer(voice_file(settings.voice))), settings.interrupt)
        opening = stack.enter_context(ThreadPoolExecutor(1)).submit(SoundCard, settings.devices)
        stack.callback(_close, opening)
        session = stack.enter_context(Session(settings, options, strategy, as_json))
        session.explains, backend = explain, session.conversation.backend
        attention = Attention(backend, WakePhrase(settings.wake) if settings.wake else None, settings.push_to_talk)
        if record:
            session.record_to(record, attention.wake.text if attention.wake else None)
        try:
            card = opening.result()  # before the model is fetched, which typed turns do not need
        except DeviceError as error:
            if microphone or speaker:
                raise
            notify(f"{error} Type your requests instead.")
            _type_and_hear(session, mouth)
        else:
            if not is_at_hand(settings.model):
                _ = session.conversation.parts.hearing  # a download comes before the greeting
            loop = Loop(session.conversation, mouth, attention, session)
            loop.run(card, settings.devices, lambda: _announce(session, attention))


def _close(opening: Future[SoundCard]) -> None:
    if not opening.exception():
        opening.result().close()


def _announce(session: Session, attention: Attention) -> None:
    """Say how to be heard, and what cannot be."""
    hearing = session.conversation.parts.hearing
    if wake := attention.wake:
        if not wake.words or (unknown := [word for word in wake.words if not hearing.recognizer.knows(word)]):
            cause = f"does not know '{unknown[0]}'" if wake.words else "needs words"
            raise AssistantError(f"The recognizer {cause}. Choose another wake phrase, such as 'okay computer'.")
        notify(
            f"{'Say' if session.settings.wake else 'If it does not listen over the music, say'} '{wake.text}' first."
        )
    if names := [str(value) for values in hearing.first_pass.unsayable().values() for value in values]:
        notify(f"{len(names)} of the names, such as {', '.join(names[:3])}, can be found only by their sound.")
        notify("'assistant check' lists them, and how to spare them the question.")
    if attention.push_to_talk or sys.stdin.isatty():
        threading.Thread(target=_watch_keys, args=(session, attention), daemon=True).start()
    if attention.push_to_talk:
        notify("Press Enter, then speak.")
    if sys.stdin.isatty():
        notify("Type ? and Enter to show or hide the reasoning.", "dim")


def _watch_keys(session: Session, attention: Attention) -> None:
    while keys := os.read(sys.stdin.fileno(), 1024):  # unbuffered: a thread that holds stdin's lock would hang the exit
        if keys.strip() == b"?":
            session.toggle_reasoning()
        elif attention.push_to_talk:
            attention.press_key()


def _type_and_hear(session: Session, mouth: Speaker) -> None:
    """With a speaker and no microphone, replies are still spoken."""
    sound = session.conversation.backend.sound
    with ExitStack() as stack:
        try:
            card = stack.enter_context(closing(SoundCard(replace(session.settings.devices, listens=False), sound)))
        except DeviceError:
            if sound:
                raise
            take_typed_turns(session)
            return

        def speak(turn: Turn) -> None:
            mouth.stop(card)
            mouth.prepare(turn.reply, rings=turn.act == Act.NOTIFY)
            mouth.start(card)

        take_typed_turns(session, speak)
