"""The user's settings file, which docs/commands.md describes."""

import difflib
import logging
from pathlib import Path
from typing import Annotated, Literal

import platformdirs
from pydantic import AfterValidator

from assistant.audio.card import Devices
from assistant.audio.voices import is_voice_name
from assistant.base.paths import APP, beside, user_path
from assistant.domain.loading import DomainFiles, is_built_in
from assistant.domain.schema import Strict
from assistant.domain.yaml_file import read_yaml
from assistant.engine.assistant import Source


def settings_path() -> Path:
    return platformdirs.user_config_path(APP) / "settings.yaml"


_Path = Annotated[Path, AfterValidator(lambda path: settings_path().parent / user_path(path))]

log = logging.getLogger(__name__)


def _beside_settings(option: str) -> str:
    return beside(settings_path().parent, option)


def _voice_beside_settings(voice: str) -> str:
    return voice if is_voice_name(voice) else str(settings_path().parent / user_path(voice))


class DomainSettings(Strict):
    options: dict[str, str] = {}  # for its back end
    sounds_like: dict[str, str] = {}


class Settings(Strict):
    format: Literal[1] = 1
    domain: str = "hifi+clock+forex"
    model: _Path | None = None
    voice: Annotated[str, AfterValidator(_voice_beside_settings)] | None = None
    microphone: str | None = None
    speaker: str | None = None
    wake: str | None = None
    push_to_talk: bool = False
    interrupt: bool = True
    domains: dict[str, DomainSettings] = {}

    def source(self, files: DomainFiles) -> Source:
        """With what stands under the domain's name, which for a path is its last part."""
        own = self._under(Path(files.source).resolve().stem)
        return Source(files, {name: _beside_settings(value) for name, value in own.options.items()}, own.sounds_like)

    def _under(self, name: str) -> DomainSettings:
        """Any name may be a user's own domain, so one that seems misspelt is no error."""
        if name not in self.domains and (near := difflib.get_close_matches(name, self.domains, n=1, cutoff=0.7)):
            log.warning(f"{settings_path()}: has nothing for '{name}' under 'domains'. Is '{near[0]}' meant for it?")
        return self.domains.get(name, DomainSettings())

    @property
    def devices(self) -> Devices:
        return Devices(self.microphone, self.speaker)


def read_settings(**given: object) -> Settings:
    """The file's settings, under the given ones that are not None. Raises FileError."""
    settings = read_yaml([settings_path()]).parse(Settings) if settings_path().exists() else Settings()
    sources = [settings.domain] if (settings_path().parent / settings.domain).exists() else settings.domain.split("+")
    domain = "+".join(s if is_built_in(s, settings_path().parent) else _beside_settings(s) for s in sources)
    settings = settings.model_copy(update={"domain": domain})
    return settings.model_copy(update={name: value for name, value in given.items() if value is not None})
