"""Arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from assistant.domain.schema import Strategy
from assistant.errors import AssistantError

DomainArgument = Annotated[str, typer.Argument(metavar="DOMAIN", help="A built-in domain's name, or a path.")]
ModelOption = Annotated[Path | None, typer.Option(help="The folder of a Vosk model. Or set ASSISTANT_MODEL.")]
VoiceOption = Annotated[Path | None, typer.Option(metavar="FILE", help="A Piper voice: its .onnx file.")]
MicrophoneOption = Annotated[str | None, typer.Option(metavar="NAME", help="Part of the microphone's name.")]
SpeakerOption = Annotated[str | None, typer.Option(metavar="NAME", help="Part of the speaker's name.")]
BackendOptions = Annotated[
    list[str] | None, typer.Option("--option", "-o", metavar="NAME=VALUE", help="An option of the domain's back end.")
]
StrategyOption = Annotated[Strategy | None, typer.Option(help="Who leads the dialogue.")]


def parse_options(pairs: list[str] | None) -> dict[str, str]:
    options = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise AssistantError(f"--option takes NAME=VALUE, not '{pair}'.")
        options[name.replace("-", "_")] = value
    return options
