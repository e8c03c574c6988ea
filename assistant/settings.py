"""The user's settings file, which docs/commands.md describes."""

from pathlib import Path
from typing import Annotated, Literal

import platformdirs
from pydantic import AfterValidator

from assistant.audio.card import Devices
from assistant.domain.schema import Strict
from assistant.domain.yaml_file import read_yaml
from assistant.paths import APP


def settings_path() -> Path:
    return platformdirs.user_config_path(APP) / "settings.yaml"


_Path = Annotated[Path, AfterValidator(lambda path: settings_path().parent / path.expanduser())]


class DomainSettings(Strict):
    options: dict[str, str] = {}  # for its back end
    sounds_like: dict[str, str] = {}


class Settings(Strict):
    format: Literal[1] = 1
    domain: str = "hifi"
    model: _Path | None = None
    voice: _Path | None = None
    microphone: str | None = None
    speaker: str | None = None
    wake: str | None = None
    push_to_talk: bool = False
    interrupt: bool = True
    domains: dict[str, DomainSettings] = {}

    def of_domain(self) -> DomainSettings:
        """Those under the domain's name, which for a path is its last part."""
        return self.domains.get(Path(self.domain).resolve().stem, DomainSettings())

    @property
    def devices(self) -> Devices:
        return Devices(self.microphone, self.speaker)


def read_settings(**given: object) -> Settings:
    """The file's settings, under the given ones that are not None. Raises FileError."""
    settings = read_yaml([settings_path()]).parse(Settings) if settings_path().exists() else Settings()
    return settings.model_copy(update={name: value for name, value in given.items() if value is not None})
