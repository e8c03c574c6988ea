"""The errors that a user can cause and mend. Their messages name the cause and the remedy."""


class AssistantError(Exception):
    """Shown as one message, with no traceback."""


class FileError(AssistantError):
    """A file that the user wrote or chose cannot be used."""


class DeviceError(AssistantError):
    """The microphone, the speaker or the voice does not work."""


class ModelError(AssistantError):
    """The recognizer's model is missing or broken."""
