"""A loaded domain: everything that its conversations share."""

import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import get_args

from assistant.base.clock import Clock, read_time
from assistant.base.errors import AssistantError, FileError
from assistant.dialog.backend import Backend
from assistant.dialog.replies import Replies
from assistant.domain.combining import combined, renamings
from assistant.domain.extending import extended
from assistant.domain.loading import DomainFiles, read_domains
from assistant.domain.schema import Domain, Strategy
from assistant.domain.yaml_file import suggest
from assistant.engine.backend_loading import NOW, BackendMaker, Options, refuse_unknown_options
from assistant.engine.conversation import Conversation
from assistant.engine.parts import Model, Parts
from assistant.engine.routing import Router
from assistant.engine.trained import Trained, read_trained, value_network
from assistant.language.wording import rewording_problems
from assistant.understanding.analysis import Analyzer
from assistant.understanding.goal_networks import from_examples

_Made = tuple[Domain, Trained | Mapping[str, Trained]]


class Assistant(Parts):
    """A domain that is ready to talk. Any number of conversations can share it."""

    def __init__(
        self,
        domain: Domain,
        make_backend: Callable[[], Backend] = Backend,
        recognizer: Model = None,
        trained: Trained | Mapping[str, Trained] | None = None,
        start: datetime | None = None,
    ) -> None:
        """With a `start`, each conversation's clock stands still there. A combination's training is by subject."""
        super().__init__(domain, recognizer, trained or Trained())
        self.make_backend, self._start = make_backend, start
        self.options: Options = {}  # as its back ends got them
        # Makes a back end that has these parts, by subject, and new ones for the rest.
        self.sharing: Callable[[Mapping[str, Backend]], Backend] = lambda _: make_backend()
        self._remake: Callable[[Backend], _Made] | None = None
        self._revision: Hashable = None
        self._latest: Parts = self
        self._lock = threading.Lock()

    def follow(self, revision: Hashable, remake: Callable[[Backend], _Made]) -> None:
        """Make the domain again whenever a back end's revision is no longer this one."""
        self._revision, self._remake = revision, remake

    def current(self, backend: Backend) -> Parts:
        if self._remake is None or (revision := backend.revision()) is None:
            return self
        with self._lock:
            if revision != self._revision:
                domain, trained = self._remake(backend)
                self._revision, self._latest = revision, Parts(domain, self._latest.model, trained)
            return self._latest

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
    """Load a built-in domain by its name, any other by its path, or several as "a+b". Raises AssistantError.

    `model` is the folder of a Vosk model, or a recognizer from `open_recognizer` that several domains share.
    `options` go to the domain's back end. `strategy` and `sounds_like` go over what the domain's files say.
    """
    for name, given in {"options": options or {}, "sounds_like": sounds_like or {}}.items():
        if not (isinstance(given, Mapping) and all(isinstance(key, str) for key in given)):
            raise AssistantError(f"Give {name} as a dict with names for its keys.")
    if not (model is None or isinstance(model, str | Path) or hasattr(model, "decoders")):
        raise AssistantError("Give the model as a folder, or as a recognizer from open_recognizer.")
    parts = [Source(files, sounds_like=sounds_like or {}) for files in read_domains(domain)]
    return assemble(parts, model, options or {}, strategy)


@dataclass(frozen=True)
class Source:
    """A domain's files, with what the user's settings add to them."""

    files: DomainFiles
    options: Options = field(default_factory=dict)  # which the given ones go over
    sounds_like: Mapping[str, str] = field(default_factory=dict)
    trained: Trained | None = None  # in place of what is stored


def assemble(sources: Sequence[Source], model: Model, options: Options, strategy: Strategy | None = None) -> Assistant:
    if strategy and strategy not in get_args(Strategy):
        raise AssistantError(f"'{strategy}' is not a strategy. {suggest(strategy, get_args(Strategy))}")
    makers = [BackendMaker(source.files, options, source.options) for source in sources]
    taken = {name for maker in makers for name in maker.takes}
    refuse_unknown_options(options, taken, "+".join(source.files.name for source in sources))
    in_use = {name: value for maker in makers for name, value in maker.options.items()}
    start = read_time(str(in_use[NOW])) if in_use.get(NOW) else None
    names = [source.files.subject for source in sources]
    trained = {name: s.trained or read_trained(s.files) for name, s in zip(names, sources, strict=True)}

    def new_backend(shared: Mapping[str, Backend] | None = None) -> Backend:
        if len(makers) == 1:
            return next(iter((shared or {}).values()), None) or makers[0]()
        return Router({name: (shared or {}).get(name) or make() for name, make in zip(names, makers, strict=True)})

    def make_domain(backend: Backend) -> _Made:
        parts = backend.parts if isinstance(backend, Router) else dict.fromkeys(names, backend)
        domains = {n: _completed(s, parts[n], trained[n], strategy) for n, s in zip(names, sources, strict=True)}
        if len(sources) == 1:
            return domains[names[0]], trained[names[0]]
        apart = renamings(domains)
        whole = combined(domains, apart).model_copy(update={"help": " ".join(map(_guide, domains.values()))})
        return whole, {name: trained[name].renamed(apart[name]) for name in names}

    unused = [new_backend()]  # it may have taken long to make, so the first conversation gets it
    revision = unused[0].revision()  # before its lists are read, so that no change is missed
    domain, training = make_domain(unused[0])
    assistant = Assistant(domain, lambda: unused.pop() if unused else new_backend(), model, training, start)
    assistant.options, assistant.sharing = in_use, new_backend
    assistant.follow(revision, make_domain)
    return assistant


def _completed(source: Source, backend: Backend, trained: Trained, strategy: Strategy | None) -> Domain:
    """With all that the back end, the training and the settings add."""
    files = source.files
    files.document.refuse(rewording_problems(files.domain.replies))
    domain = extended(
        files.domain, backend.word_lists(), backend.value_network(), backend.ranges(), backend.lacking_concepts()
    )
    if not domain.goals:
        raise FileError(f"{files.document.origin}: every goal needs a list that has no values. Give them some.")
    changes = {
        "strategy": strategy or domain.strategy,
        "sounds_like": {**domain.sounds_like, **source.sounds_like},
        "value_network": value_network(domain, trained),
        "help": backend.help_text() or domain.help,
    }
    return domain.model_copy(update=changes)


def _guide(domain: Domain) -> str:
    """A part with no help of its own is listed by its goals."""
    return domain.help or Replies(Analyzer(domain, from_examples(domain, []))).guide()
