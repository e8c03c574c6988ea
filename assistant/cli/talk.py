"""`assistant talk` and `assistant chat`."""

import sys
from typing import Annotated

import numpy as np
import typer

from assistant.audio.card import Devices, SoundCard
from assistant.cli.options import BackendOptions, DomainArgument, ModelOption, StrategyOption, parse_options
from assistant.cli.terminal import emit, notices, notify, results, say
from assistant.cli.view import level_meter, reasoning, show_turn
from assistant.conversation import Conversation
from assistant.dialog.state import Act
from assistant.engine import load
from assistant.errors import AssistantError, DeviceError
from assistant.language.weights import Expectation
from assistant.live.attention import Attention
from assistant.live.speaking import Speaker
from assistant.speech.recognizer import Samples
from assistant.speech.synthesizer import Synthesizer
from assistant.turn import Turn

JsonOption = Annotated[bool, typer.Option("--json", help="Print each turn as a line of JSON.")]


class _Screen:
    """Shows each turn, and in a terminal the input level on the last line."""

    def __init__(self, as_json: bool) -> None:
        self._as_json, self._meter = as_json, ""

    def level(self, level: float, listening: bool) -> None:
        if notices.is_terminal and (meter := level_meter(level)[:20] + " listening" * listening) != self._meter:
            self._meter = meter
            print(f"\r{meter:31}\r", end="", file=sys.stderr, flush=True)

    def turn(self, turn: Turn, samples: Samples | None, expectation: Expectation) -> None:
        if notices.is_terminal:
            print(f"\r{'':31}\r", end="", file=sys.stderr, flush=True)
        if self._as_json:
            emit(turn.to_json())
        else:
            show_turn(
                turn, expectation if results.is_terminal else None, None if samples is None else np.abs(samples).max()
            )


def talk(
    domain: DomainArgument = "hifi",
    as_json: JsonOption = False,
    model: ModelOption = None,
    option: BackendOptions = None,
    strategy: StrategyOption = None,
) -> None:
    """Talk through the microphone and the speaker."""
    from assistant.loop import Loop

    conversation = load(domain, model=model, options=parse_options(option), strategy=strategy).conversation()
    devices = Devices()
    with Synthesizer() as synthesizer:
        speaker = Speaker(synthesizer, interruptible=True)
        try:
            SoundCard(devices).close()
        except DeviceError as error:
            notify(f"{error} Type your requests instead.")
            _type(conversation, as_json)
            return
        loop = Loop(conversation, speaker, Attention(conversation.backend), _Screen(as_json))
        loop.run(SoundCard(devices), devices)


def chat(
    domain: DomainArgument = "hifi",
    as_json: JsonOption = False,
    explain: Annotated[bool, typer.Option(help="Show the reasoning of each turn.")] = False,
    option: BackendOptions = None,
    strategy: StrategyOption = None,
) -> None:
    """Hold a typed conversation."""
    _type(load(domain, options=parse_options(option), strategy=strategy).conversation(), as_json, explain)


def _type(conversation: Conversation, as_json: bool, explain: bool = False) -> None:
    turn: Turn | None = conversation.greeting
    while True:
        if turn and explain and turn.reasoning.nbest:
            results.print(reasoning(turn, conversation.expectation(), None))
        if turn:
            emit(turn.to_json()) if as_json else say(f"assistant: {turn.reply}", "bold green")
        if turn and turn.act == Act.BYE:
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
