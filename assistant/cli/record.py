"""`assistant record`."""

from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from assistant.audio.card import SoundCard
from assistant.audio.recordings import write_recording
from assistant.audio.samples import Samples
from assistant.audio.synthesizer import Synthesizer
from assistant.audio.voices import voice_file
from assistant.cli.options import MicrophoneOption, VoiceOption
from assistant.cli.settings import read_settings
from assistant.cli.terminal import notify, say
from assistant.replay.script import read_script
from assistant.replay.script_making import from_microphone, lines_to_record, synthesized


def record(
    script: Annotated[Path, typer.Argument(metavar="SCRIPT")],
    synthetic: Annotated[bool, typer.Option(help="Use the assistant's voice, not the microphone.")] = False,
    voice: VoiceOption = None,
    microphone: MicrophoneOption = None,
    overwrite: Annotated[bool, typer.Option(help="Record the turns that have a recording too.")] = False,
) -> None:
    """Record the turns of a replay script, by microphone or with a synthetic voice."""
    lines = lines_to_record(read_script(script), overwrite)
    if not lines:
        notify("Every turn has its recording. Use --overwrite to make them again.")
        return
    settings = read_settings(microphone=microphone, voice=voice)
    with ExitStack() as stack:
        if synthetic or voice:
            source: Synthesizer | SoundCard = stack.enter_context(Synthesizer(voice_file(settings.voice)))
        else:
            source = stack.enter_context(closing(SoundCard(settings.devices)))
        for path, text in lines.items():
            write_recording(path, _sound_of(text, source))
            say(path)


def _sound_of(text: str, source: Synthesizer | SoundCard) -> Samples:
    if isinstance(source, Synthesizer):
        return synthesized(source, text)
    notify(f"Say: {text}", "bold")
    return from_microphone(source)
