"""The user's settings file, which docs/commands.md describes."""

import difflib
import logging
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

import platformdirs
from pydantic import AfterValidator

from assistant.audio.card import Devices
from assistant.base.paths import APP
from assistant.domain.schema import Strict
from assistant.domain.yaml_file import read_yaml


def settings_path() -> Path:
    return platformdirs.user_config_path(APP) / "settings.yaml"


_Path = Annotated[Path, AfterValidator(lambda path: settings_path().parent / path.expanduser())]

_PLAYERS = {"music", "mpd", "lirc"}  # options of which a back end takes only one

log = logging.getLogger(__name__)


def _beside_settings(option: str) -> str:
    """An option that names a file beside the settings means that file, wherever the command is run."""
    path = settings_path().parent / option
    return str(path) if option and os.path.exists(path) else option  # noqa: PTH110 (any text may come)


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

    def of_domain(self, options: Mapping[str, str]) -> DomainSettings:
        """Those under the domain's name, which for a path is its last part, with the given options over them."""
        own = self._under(Path(self.domain).resolve().stem)
        replaced = _PLAYERS if _PLAYERS & options.keys() else set()
        usual = {name: _beside_settings(value) for name, value in own.options.items() if name not in replaced}
        return own.model_copy(update={"options": {**usual, **options}})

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
    return settings.model_copy(update={name: value for name, value in given.items() if value is not None})
