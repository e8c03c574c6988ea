"""Arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from assistant.base.errors import AssistantError
from assistant.domain.schema import Strategy

DomainArgument = Annotated[
    str, typer.Argument(metavar="DOMAIN", help="A built-in domain's name or a path, or several as a+b.")
]
UsualDomain = Annotated[
    str | None,
    typer.Argument(
        metavar="DOMAIN", help="A built-in domain's name or a path, or several as a+b. Or as in the settings."
    ),
]
ModelOption = Annotated[Path | None, typer.Option(help="The folder of a Vosk model. Or set ASSISTANT_MODEL.")]
VoiceOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="A Piper voice, such as en_US-john-medium, or its .onnx file.")
]
MicrophoneOption = Annotated[str | None, typer.Option(metavar="NAME", help="Part of the microphone's name.")]
SpeakerOption = Annotated[str | None, typer.Option(metavar="NAME", help="Part of the speaker's name.")]
BackendOptions = Annotated[
    list[str] | None, typer.Option("--option", "-o", metavar="NAME=VALUE", help="An option of the domain's back end.")
]
MusicOption = Annotated[str | None, typer.Option(metavar="FOLDER", help="Short for --option music=FOLDER.")]
MpdOption = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Short for --option mpd=ADDRESS.")]
LircOption = Annotated[str | None, typer.Option(metavar="KEYMAP", help="Short for --option lirc=KEYMAP.")]
ExplainOption = Annotated[bool, typer.Option(help="Show the reasoning of each turn.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print each turn as a line of JSON.")]
RecordOption = Annotated[Path | None, typer.Option(metavar="DIR", help="Save the conversation as a replay script.")]
StrategyOption = Annotated[
    Strategy | None, typer.Option(metavar="NAME", help="Who leads: mixed, directed or one-shot.")
]


def parse_options(pairs: list[str] | None, **named: str | None) -> dict[str, str]:
    options = {name: value for name, value in named.items() if value}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not (equals and name.replace("-", "_").isidentifier()):  # not repeated, since it may hold a password
            raise AssistantError("--option takes NAME=VALUE, such as --option now=2027-03-10T08:00.")
        options[name.replace("-", "_")] = value
    return options
