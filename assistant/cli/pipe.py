"""`assistant pipe`: one JSON object a line in, one out."""

import sys
from pathlib import Path
from typing import Self

from pydantic import ValidationError, model_validator

from assistant.base.errors import AssistantError
from assistant.cli.options import (
    BackendOptions,
    DomainArgument,
    LircOption,
    ModelOption,
    MpdOption,
    MusicOption,
    StrategyOption,
    parse_options,
)
from assistant.cli.terminal import emit
from assistant.domain.schema import Strict
from assistant.engine.assistant import load
from assistant.engine.conversation import Conversation
from assistant.engine.turn import Turn
from assistant.replay.script import ScoredText

MAX_LINE = 1_000_000


class _Line(Strict):
    text: str | None = None
    audio: Path | None = None
    nbest: list[ScoredText] | None = None
    wait: float | None = None
    reset: bool = False

    @model_validator(mode="after")
    def _one_request(self) -> Self:
        if sum(value is not None for value in (self.text, self.audio, self.nbest, self.wait, self.reset or None)) != 1:
            raise ValueError("give exactly one of text, audio, nbest, wait and reset")
        return self


def pipe(
    domain: DomainArgument,
    model: ModelOption = None,
    option: BackendOptions = None,
    strategy: StrategyOption = None,
    music: MusicOption = None,
    mpd: MpdOption = None,
    lirc: LircOption = None,
) -> None:
    """Take one JSON object a line, and answer with one. Silent; stores nothing."""
    assistant = load(
        domain, model=model, options=parse_options(option, music=music, mpd=mpd, lirc=lirc), strategy=strategy
    )
    conversation = assistant.conversation()
    try:
        for text in sys.stdin.buffer:
            try:
                if (line := _parse(text)).reset:
                    previous, conversation = conversation, assistant.conversation()
                    previous.backend.close()
                emit(_take(conversation, line).to_json())
            except AssistantError as error:
                emit({"error": str(error)})
    finally:
        conversation.backend.close()


def _parse(text: bytes) -> _Line:
    if len(text) > MAX_LINE:
        raise AssistantError(f"The line is longer than the limit of {MAX_LINE:,} bytes.")
    try:
        return _Line.model_validate_json(text.decode("utf-8-sig", errors="replace"))
    except ValidationError as error:
        first = error.errors()[0]
        cause = ": ".join([*map(str, first["loc"]), first["msg"].removeprefix("Value error, ")])
        raise AssistantError(f'{cause}. A line looks like {{"text": "hello"}}.') from error


def _take(conversation: Conversation, line: _Line) -> Turn:
    if line.wait is not None:
        return conversation.wait(line.wait)
    if line.audio:
        return conversation.audio(line.audio)
    if line.nbest is not None:
        return conversation.nbest([entry.hypothesis() for entry in line.nbest])
    return conversation.greeting if line.text is None else conversation.text(line.text)
