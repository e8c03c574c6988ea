"""Makes the back end that a domain names."""

import importlib
import importlib.util
import inspect
import sys
from collections.abc import Callable, Iterator, Mapping, Set
from pathlib import Path
from types import ModuleType
from typing import Any

from assistant.base.clock import Clock
from assistant.base.errors import AssistantError, FileError, describe
from assistant.dialog.backend import Backend
from assistant.domain.loading import DomainFiles
from assistant.domain.schema import Domain, concept_of
from assistant.domain.yaml_file import Problem, suggest
from assistant.understanding.request import Frame

Options = Mapping[str, str]

NOW = "now"  # the option that every domain takes


class Functions(Backend):
    """Runs each goal's action: a plain function that takes the slots as keyword arguments and returns the reply."""

    def __init__(self, actions: Mapping[str, Callable[..., object]]) -> None:
        self._actions = actions

    @property
    def can_restore(self) -> bool:
        return not self._actions

    def run(self, frame: Frame) -> str | None:
        action = self._actions.get(str(frame.pop("goal")))
        reply = action(**frame) if action else None
        return None if reply is None else str(reply)


def merged_options(backend: type[Backend], given: Options, usual: Options) -> Options:
    """The given options over the usual ones, which are those of the settings."""
    replaced = backend.alternative_options if backend.alternative_options & given.keys() else set()
    return {**{name: value for name, value in usual.items() if name not in replaced}, **given}


class BackendMaker:
    """`backend` is a Python file of functions, or a class as FILE.py:Class or module:Class. Raises AssistantError."""

    def __init__(self, files: DomainFiles, given: Options, usual: Options) -> None:
        """It keeps those of the given options that it takes. The usual ones are the settings' for this very domain."""
        module_name, _, class_name = (files.domain.backend or "").partition(":")
        module = _import(module_name, files) if module_name else None
        self._class = _backend_class(module, class_name, files) if class_name else None
        self._actions = {} if class_name else _actions(module, files)
        parameters = inspect.signature(self._class).parameters if self._class else {}
        self.takes = {*parameters, NOW}
        refuse_unknown_options(usual, self.takes, files.name)
        secrets = (self._class or Backend).secret_options
        if exposed := sorted(secrets & given.keys()):
            raise AssistantError(
                f"'{exposed[0]}' is a secret, which a command line or a script would show to others. "
                f"Put it in the settings, under domains: {files.name}: options."
            )
        options = merged_options(self._class or Backend, given, usual)
        self.options = {name: value for name, value in options.items() if name in self.takes - secrets}
        self._lacking = [n for n, p in parameters.items() if p.default is p.empty and n not in options]
        self._arguments = {name: value for name, value in options.items() if name in parameters}
        self._name = files.name

    def __call__(self) -> Backend:
        if self._lacking:
            raise AssistantError(f"The {self._name} domain needs --option {self._lacking[0]}=VALUE.")
        return _start(self._class, self._arguments) if self._class else Functions(self._actions)


def refuse_unknown_options(options: Options, taken: Set[str], domain: str) -> None:
    if (unknown := min(options.keys() - taken, default=None)) is not None:
        raise AssistantError(
            f"The {domain} domain has no option '{unknown}'. {suggest(unknown, sorted(taken - {NOW}))}"
        )


def _backend_class(module: ModuleType | None, name: str, files: DomainFiles) -> type[Backend]:
    backend: type[Backend] = _find(module, name, files, ("backend",))
    if not (inspect.isclass(backend) and issubclass(backend, Backend)):
        files.document.refuse([Problem(("backend",), f"{name} must be a subclass of assistant.Backend.")])
    return backend


def _actions(module: ModuleType | None, files: DomainFiles) -> dict[str, Callable[..., object]]:
    goals = files.domain.goals.items()
    actions = {
        name: _find(module, goal.action, files, ("goals", name, "action")) for name, goal in goals if goal.action
    }
    files.document.refuse(
        problem for name in actions for problem in _signature_problems(actions[name], name, files.domain)
    )
    return actions


def _start(backend: Callable[..., Backend], options: Options) -> Backend:
    try:
        started = backend(**options)
    except AssistantError:
        raise
    except Exception as error:  # the author's code may raise anything
        raise AssistantError(f"The back end cannot start: {describe(error)}") from error
    if taken := next(_taken_names(started), None):
        raise AssistantError(f"{type(started).__name__} uses the name '{taken}', which Backend now has. Rename it.")
    return started


def _taken_names(backend: Backend) -> Iterator[str]:
    """Those that it uses for something of its own, as one that was written for the first version may."""
    if not isinstance(backend.clock, Clock):
        yield "clock"
    for name, method in inspect.getmembers(Backend, inspect.isfunction):
        try:
            inspect.signature(getattr(backend, name)).bind(*list(inspect.signature(method).parameters)[1:])
        except TypeError:
            yield name


def _signature_problems(action: Callable[..., object], name: str, domain: Domain) -> Iterator[Problem]:
    goal, place = domain.goals[name], ("goals", name, "action")
    taken = goal.concepts().intersection(domain.slots()) | {*goal.fixed}
    musts = set(map(concept_of, goal.needs().intersection(*(goal.needs([node]) for node in goal.beliefs))))
    if inspect.iscoroutinefunction(action):
        yield Problem(place, f"{goal.action} is async. Make it a plain function.")
    for slots in (taken, taken & {*musts, *goal.fixed}):
        try:
            inspect.signature(action).bind(**dict.fromkeys(slots))
        except TypeError as error:
            names = ", ".join(sorted(taken)) or "nothing"
            remedy = f"It must take {names} by name, with a default for any that is no 'must'."
            yield Problem(place, f"{goal.action}(): {error}. {remedy}")
            return


def _import(name: str, files: DomainFiles) -> ModuleType:
    try:
        return _run_file(files.folder / name) if name.endswith(".py") else importlib.import_module(name)
    except AssistantError:
        raise
    except Exception as error:  # the author's code may raise anything
        message = f"{name} cannot be loaded: {describe(error)}"
        raise FileError(files.document.describe(Problem(("backend",), message))) from error


def _run_file(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"domain_code_{abs(hash(path.resolve()))}", path)
    assert spec and spec.loader  # given for any name that ends in .py
    sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)  # dataclasses look their module up
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)  # so that it can import the files beside it, as a script can
    spec.loader.exec_module(module)
    return module


def _find(module: ModuleType | None, name: str, files: DomainFiles, location: tuple[str, ...]) -> Any:
    known = {key: value for key, value in vars(module).items() if callable(value)} if module else {}
    if name not in known:
        remedy = suggest(name, known) if module else "Name the file that has it: 'backend: actions.py'."
        files.document.refuse([Problem(location, f"'{name}' is not defined in the back end. {remedy}")])
    return known[name]
