"""The errors that a user can cause and mend. Their messages name the cause and the remedy."""

import traceback
from pathlib import Path


class AssistantError(Exception):
    """Shown as one message, with no traceback."""


class FileError(AssistantError):
    """A file that the user wrote or chose cannot be used."""


class DeviceError(AssistantError):
    """The microphone, the speaker or the voice does not work."""


class ModelError(AssistantError):
    """The recognizer's model is missing or broken."""


def describe(error: Exception) -> str:
    """An error in an author's code, after the place in that code where it arose."""
    ours = str(Path(__file__).parent.parent), "<"
    theirs = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    places = [f"{frame.filename}:{frame.lineno}: " for frame in theirs if theirs[0].filename == frame.filename]
    return f"{''.join(places[-1:])}{type(error).__name__}: {error}"
