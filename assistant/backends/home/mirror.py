"""A copy of the home that follows Home Assistant, through its restarts too. All conversations share it."""

import contextlib
import logging
import threading
from collections.abc import Iterable
from typing import ClassVar

from assistant import AssistantError, Refusal
from assistant.backends.home.layout import (
    MEMBERS,
    Entity,
    Layout,
    State,
    exposed_entities,
    read_layout,
    sorts_of,
    title_of,
)
from assistant.backends.home.link import CONNECT_SECONDS, UNREACHABLE, Json, Link, WrongToken

LEAST_VERSION = (2026, 12)  # the oldest that has been tested

_REGISTRIES = ("floor", "area", "device", "entity")
_NAMING = {"friendly_name", "device_class", "hvac_modes", *MEMBERS}  # the attributes that a layout is made of
_SETTLE_SECONDS = 0.3  # changes come in bursts
_RETRY_SECONDS = 2.0
_POLL_SECONDS = 15.0

log = logging.getLogger(__name__)


class Mirror:
    _open: ClassVar[dict[tuple[str, str, tuple[str, ...]], "Mirror"]] = {}
    _opening = threading.Lock()

    @classmethod
    def open(cls, address: str, token: str, sentences: tuple[str, ...] = ()) -> "Mirror":
        """Up to date, if Home Assistant answers, and with these `sentences` beside its own. It needs its `close`."""
        with cls._opening:
            key = address, token, sentences
            mirror = cls._open[key] = cls._open.get(key) or cls(*key)
            mirror._users += 1
        with contextlib.suppress(Refusal):
            mirror.catch_up()
        return mirror

    def __init__(self, address: str, token: str, sentences: tuple[str, ...]) -> None:
        self._key, self._users = (address, token, sentences), 0
        self.layout = Layout()
        self.trouble: Refusal | None = None  # why it is out of date
        self.version = ""  # of Home Assistant
        self.events = 0  # that have changed a state
        self._states: dict[str, State] = {}
        self._exposed: set[str] = set()
        self._link: Link | None = None
        self._is_stale = True
        self._wrong_token: WrongToken | None = None
        self._reading, self._wake, self._closed = threading.Lock(), threading.Event(), threading.Event()
        threading.Thread(target=self._follow, daemon=True).start()

    def state(self, entity: Entity) -> State:
        return self._states.get(entity.id) or State(domain=entity.domain)

    def entity(self, name: str) -> Entity | None:
        """Also one that is not exposed, for judging what a script may do."""
        if name in self.layout.entities or not (state := self._states.get(name)):
            return self.layout.entities.get(name)
        return Entity(name, title_of(name, state), (), None, sorts_of(name, state), state.members, False)

    def names_in(self, domain: str) -> list[str]:
        return [name for name, state in list(self._states.items()) if state.domain == domain]

    def catch_up(self, entities: Iterable[Entity] = ()) -> Link:
        """Take in all that has happened so far, the exposure of these entities included. Raises Refusal."""
        return self._update(checks_exposure=not all(entity.is_registered for entity in entities))

    def check(self) -> str:
        """How the link stands, in a sentence. Raises AssistantError."""
        if self.trouble:
            raise AssistantError(str(self.trouble))
        if tuple(map(int, self.version.split(".")[:2])) < LEAST_VERSION:
            raise AssistantError(f"Home Assistant {self.version} is older than {'.'.join(map(str, LEAST_VERSION))}.")
        if not self.layout.entities:
            raise AssistantError("Nothing is exposed. In Home Assistant, see Settings > Voice assistants > Expose.")
        return f"Home Assistant {self.version} exposes {len(self.layout.entities)} entities."

    def close(self) -> None:
        with self._opening:
            self._users -= 1
            if self._users:
                return
            del self._open[self._key]
        self._closed.set()
        self._wake.set()
        if self._link:
            self._link.close()

    def _update(self, checks_exposure: bool) -> Link:
        try:
            link = self._connected()
            link.ask("ping")  # its answer comes after every earlier event
            if checks_exposure and exposed_entities(link) != self._exposed:
                self._is_stale = True
            with self._reading:
                if self._is_stale:
                    self._read(link)
        except Refusal as refusal:
            if str(refusal) != str(self.trouble) and not self._closed.is_set():
                log.warning(f"{refusal} ({refusal.__cause__})" if refusal.__cause__ else refusal)
            self.trouble = refusal
            raise Refusal(str(refusal)) from None
        self.trouble = None
        return link

    def _connected(self) -> Link:
        if self._link and self._link.is_open:
            return self._link
        # While another thread tries to log in, its failure is as good as this one's.
        if not self._reading.acquire(timeout=CONNECT_SECONDS):
            raise Refusal(UNREACHABLE)
        try:
            if not (self._link and self._link.is_open):
                self._link = self._log_in()
            if self._closed.is_set():
                self._link.close()
            return self._link
        finally:
            self._reading.release()

    def _log_in(self) -> Link:
        if self._wrong_token:
            raise self._wrong_token.with_traceback(None)
        try:
            link = Link(*self._key[:2])
        except WrongToken as refusal:
            self._wrong_token = refusal
            raise
        with contextlib.ExitStack() as unused:
            unused.callback(link.close)
            config = link.ask("get_config")
            self.version = config["version"]
            if config["state"] != "RUNNING":  # devices would be missing that are only late
                raise Refusal("Home Assistant is still starting.")
            self._states, self._is_stale = {}, True
            for registry in _REGISTRIES:
                link.ask("subscribe_events", self._mark_stale, event_type=f"{registry}_registry_updated")
            link.ask("subscribe_events", self._mark_stale, event_type="automation_reloaded")
            link.ask("subscribe_entities", self._take_states)
            unused.pop_all()
        return link

    def _read(self, link: Link) -> None:
        self._is_stale = False  # first, so that a change during the reading is not lost
        try:
            self._exposed = exposed_entities(link)
            self.layout = read_layout(link, self._exposed, self._states, self._key[2])
        except (LookupError, TypeError) as error:
            self._is_stale = True
            raise Refusal("I can't make out what this version of Home Assistant says.") from error
        except Refusal:
            self._is_stale = True
            raise

    def _mark_stale(self, _: Json) -> None:
        self._is_stale = True
        self._wake.set()

    def _take_states(self, event: Json) -> None:
        """Entities are "a"dded, "c"hanged or "r"emoved. Each has a "s"tate and "a"ttributes."""
        for name, added in event.get("a", {}).items():
            self._states[name] = State(added["s"], added["a"], name.partition(".")[0])
        for name, change in event.get("c", {}).items():
            old, new, gone = self._states.get(name, State()), change.get("+", {}), change.get("-", {}).get("a", ())
            kept = {key: value for key, value in old.attributes.items() if key not in gone}
            self._states[name] = State(new.get("s", old.value), kept | new.get("a", {}), name.partition(".")[0])
            if name in self._exposed and _NAMING & new.get("a", {}).keys():
                self._mark_stale(event)
        for name in event.get("r", ()):
            self._states.pop(name, None)
        self.events += 1
        if "a" in event or "r" in event:
            self._mark_stale(event)

    def _follow(self) -> None:
        while not self._closed.is_set():
            woken = self._wake.wait(_RETRY_SECONDS if self.trouble else _POLL_SECONDS)
            if not self._closed.wait(_SETTLE_SECONDS):
                self._wake.clear()
                with contextlib.suppress(Refusal):
                    self._update(checks_exposure=not woken)
