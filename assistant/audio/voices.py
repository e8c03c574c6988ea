"""Finds a Piper voice by its file or its name."""

import re
from importlib.util import find_spec
from pathlib import Path

from assistant.base.downloads import download
from assistant.base.errors import ModelError
from assistant.base.paths import cache_folder, user_path

URL = "https://huggingface.co/rhasspy/piper-voices/resolve/main/"

_NAME = re.compile(r"([a-z]{2})_[A-Z]{2}-(\w+)-(x_low|low|medium|high)", re.ASCII)


def is_voice_name(voice: str) -> bool:
    return bool(_NAME.fullmatch(voice))


def voice_file(voice: str | None) -> Path | None:
    """A name such as en_US-john-medium is downloaded the first time. Raises ModelError."""
    if not (voice and (name := _NAME.fullmatch(voice))):
        return user_path(voice) if voice else None
    if not find_spec("piper"):
        raise ModelError(f"The voice {voice} needs Piper. Install the 'piper' extra.")
    place = "/".join([name[1], voice.partition("-")[0], name[2], name[3], ""])
    try:
        folder = download(cache_folder() / "voices", URL + place, {f"{voice}.onnx.json": None, f"{voice}.onnx": None})
    except ModelError as error:
        raise ModelError(f"The voice {voice} cannot be fetched: {error}. Check its name, or give its file.") from error
    return folder / f"{voice}.onnx"
