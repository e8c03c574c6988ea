"""A loaded domain: everything that its conversations share."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import get_args

from assistant.base.clock import Clock, read_time
from assistant.base.errors import AssistantError, FileError
from assistant.dialog.backend import Backend
from assistant.domain.extending import extended
from assistant.domain.loading import DomainFiles, read_domain
from assistant.domain.schema import Domain, Strategy
from assistant.domain.yaml_file import suggest
from assistant.engine.backend_loading import NOW, Options, backend_maker
from assistant.engine.conversation import Conversation
from assistant.engine.parts import Model, Parts
from assistant.engine.trained import Trained, read_trained, value_network
from assistant.language.wording import rewording_problems


class Assistant(Parts):
    """A domain that is ready to talk. Any number of conversations can share it."""

    def __init__(
        self,
        domain: Domain,
        make_backend: Callable[[], Backend] = Backend,
        recognizer: Model = None,
        trained: Trained | None = None,
        start: datetime | None = None,
    ) -> None:
        """With a `start`, each conversation's clock stands still at that time."""
        super().__init__(domain, recognizer, trained or Trained())
        self.make_backend, self._start = make_backend, start

    def conversation(self, backend: Backend | None = None) -> Conversation:
        """Start a conversation, with a new back end unless one is given."""
        return Conversation(self, backend or self.make_backend(), Clock(self._start))


def load(
    domain: str | Path,
    *,
    model: Model = None,
    options: Options | None = None,
    strategy: Strategy | None = None,
    sounds_like: Mapping[str, str] | None = None,
) -> Assistant:
    """Load a built-in domain by its name, or any other by its path. Raises AssistantError.

    `model` is the folder of a Vosk model, or a recognizer from `open_recognizer` that several domains share.
    `options` go to the domain's back end. `strategy` and `sounds_like` go over what the domain's files say.
    """
    for name, given in {"options": options or {}, "sounds_like": sounds_like or {}}.items():
        if not (isinstance(given, Mapping) and all(isinstance(key, str) for key in given)):
            raise AssistantError(f"Give {name} as a dict with names for its keys.")
    if not (model is None or isinstance(model, str | Path) or hasattr(model, "decoders")):
        raise AssistantError("Give the model as a folder, or as a recognizer from open_recognizer.")
    return from_files(read_domain(domain), model, options or {}, strategy, sounds_like or {})


def from_files(
    files: DomainFiles,
    model: Model,
    options: Options,
    strategy: Strategy | None,
    sounds_like: Mapping[str, str],
    usual_options: Options | None = None,
) -> Assistant:
    """`usual_options` are those of the settings, which `options` go over."""
    if strategy and strategy not in get_args(Strategy):
        raise AssistantError(f"'{strategy}' is not a strategy. {suggest(strategy, get_args(Strategy))}")
    changes = {
        "strategy": strategy or files.domain.strategy,
        "sounds_like": {**files.domain.sounds_like, **sounds_like},
    }
    files = replace(files, domain=files.domain.model_copy(update=changes))
    return assemble(files, read_trained(files), model, options, usual_options)


def assemble(
    files: DomainFiles, trained: Trained, model: Model, options: Options, usual_options: Options | None = None
) -> Assistant:
    files.document.refuse(rewording_problems(files.domain.replies))
    now = {**(usual_options or {}), **options}.get(NOW)
    start = read_time(str(now)) if now else None
    make_backend = backend_maker(files, options, usual_options or {})
    backend = make_backend()
    domain = extended(files.domain, backend.word_lists(), backend.value_network(), backend.ranges())
    if not domain.goals:
        raise FileError(f"{files.document.origin}: every goal needs a list that has no values. Give them some.")
    domain = domain.model_copy(update={"value_network": value_network(domain, trained)})
    unused = [backend]  # it may have taken long to make, so the first conversation gets it
    return Assistant(domain, lambda: unused.pop() if unused else make_backend(), model, trained, start)
