"""Carries out one conversation's requests in the home."""

import contextlib
import logging
import os
from collections.abc import Hashable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from assistant import AssistantError, Backend, Frame, Question, Refusal, ValueNode, WordList
from assistant.backends.home import lists
from assistant.backends.home.built_in import BuiltInAgent, broadcast
from assistant.backends.home.delayed import Delayed
from assistant.backends.home.guards import opens_the_house
from assistant.backends.home.layout import NAMED, Entity, State
from assistant.backends.home.link import Link, socket_address
from assistant.backends.home.mirror import Mirror
from assistant.backends.home.reports import Report
from assistant.backends.home.resolving import LIST_GOALS, Resolver
from assistant.backends.home.sending import Calls, in_words, link_for, send, unavailable
from assistant.backends.home.sentences import custom_sentences
from assistant.backends.home.undoing import Journal, way_back
from assistant.backends.home.vocabulary import vocabulary_of
from assistant.backends.home.wishes import Ambiguous, Targets
from assistant.toolkit import sentence

_ENQUIRIES = ("report", "read_list")
_DEVICELESS = ("pass_on", "announce")

log = logging.getLogger(__name__)


class House(Backend):
    device_options = frozenset({"url"})
    secret_options = frozenset({"token"})

    def __init__(self, url: str, area: str = "", token: str = "", sentences: str = "") -> None:
        """`sentences` is Home Assistant's custom_sentences folder."""
        address, token = socket_address(url), (os.environ.get("HASS_TOKEN") or token).strip()
        if not token:
            raise AssistantError("Home Assistant needs a token. Set HASS_TOKEN, or put it in the settings.")
        custom = tuple(custom_sentences(Path(sentences).expanduser())) if sentences else ()
        self.host, self.mirror = str(urlsplit(address).hostname), Mirror.open(address, token, custom)
        self._resolver, self._journal, self._delayed = (
            Resolver(self, self.mirror, area),
            Journal(),
            Delayed(self.mirror),
        )
        self._is_open = self._can_undo = True
        if area and not self._resolver.here() and not self.mirror.trouble:
            known = ", ".join(sorted(place.name for place in self.mirror.layout.areas.values())) or "none"
            log.warning(f"Home Assistant has no area '{area}'. It has: {known}.")

    def question(self, frame: Frame) -> Question | None:
        if self.mirror.trouble and not self.mirror.layout.entities:
            raise Refusal(str(self.mirror.trouble))
        if frame["goal"] in _DEVICELESS:
            return self._agent(frame).question() if frame["goal"] == "pass_on" else None
        try:
            targets = self._resolver.targets(frame)
            if frame["goal"] in _ENQUIRIES:
                return None
            calls, _ = self._resolver.calls(frame, targets)
        except Ambiguous as ambiguous:
            self._resolver.offer(frame, ambiguous.offered)
            return ambiguous.question
        is_risky = any(call.is_odd or opens_the_house(self.mirror.layout, e, call) for e, call in calls.items())
        if not (is_risky or targets.is_whole_house or targets.doubt is not None):
            return None
        reach = ", in the whole house" if targets.is_whole_house and len(calls) > NAMED else ""
        reach += f", except {frame['spared']}" if "spared" in frame else ""
        asked = sentence(f"{self._asking(frame, calls)}{reach}?")
        return Question(f"{targets.doubt} {asked}" if targets.doubt else asked)

    def describe(self, frame: Frame) -> str | None:
        with contextlib.suppress(Ambiguous, Refusal):
            if frame["goal"] not in (*_ENQUIRIES, *_DEVICELESS):
                calls, _ = self._resolver.calls(frame, self._resolver.targets(frame))
                # More would be told by their number, which other devices may share.
                return self._asking(frame, calls) if len(calls) <= NAMED else None
        return None

    def run(self, frame: Frame) -> str:
        """The calls are chosen before it catches up with Home Assistant, so that they are those of the question."""
        if frame["goal"] in _DEVICELESS:
            return self._run_deviceless(frame)
        try:
            targets = self._resolver.targets(frame)
        except Ambiguous as ambiguous:
            raise Refusal(ambiguous.question.text) from None
        self._resolver.speak_of(targets, frame)
        self._can_undo = True
        calls, remarks = ({}, []) if frame["goal"] in _ENQUIRIES else self._resolver.calls(frame, targets)
        link = link_for(self.mirror, targets.entities)
        if frame["goal"] == "report":
            reply, about = Report(self.mirror, frame).answer(targets.entities)
            self._resolver.speak_of(Targets(about, targets.is_whole_house and len(about) > 1), {})
            return f"{targets.doubt} {reply}" if targets.doubt and "name" not in frame else reply
        if frame["goal"] in LIST_GOALS:
            return self._use_list(link, frame, targets.entities[0])
        if "delay" in frame:
            self._delayed.add(calls, self.clock.seconds() + float(frame["delay"]))
            return " ".join([f"I will {self._asking(frame, calls)}.", *remarks])
        before = {member: self.mirror.state(member) for e in calls for member in self.mirror.layout.members(e)}
        done, failures = send(self.mirror, link, calls)
        self._remember(done, before)
        if frame.get("action") == "off":  # "put them back on" is about those that were on
            self._resolver.leave_out({entity for entity in done if before[entity].value == "off"})
        return " ".join([sentence(in_words(self.mirror, done)), *failures, *remarks])

    def default(self, slot: str, frame: Frame) -> str | None:
        """After "close it a bit", "all the way" closes too."""
        goes_on = slot == "action" and frame.keys() == {"goal", "size"}
        return self._resolver.latest_movement() if goes_on else None

    def applies_now(self, frame: Frame) -> bool:
        if frame["goal"] == "pass_on":
            return "sentence" in frame and self._agent(frame).serves()
        return frame["goal"] == "announce" or self._resolver.applies(frame)

    def announcements_due(self) -> list[str]:
        return self._delayed.send_due(self.clock.seconds())

    def has_plans(self) -> bool:
        return bool(self._delayed.planned)

    def can_undo(self, frame: Frame) -> bool:
        return self._can_undo

    def undo_state(self) -> dict[str, Any]:
        return {**self._journal.marks(), **dict.fromkeys(self._delayed.planned, 0)}

    def restore(self, state: dict[str, Any]) -> None:
        self._delayed.back_to(state.keys())
        for entity, call in self._journal.back_to(state):
            send(self.mirror, link_for(self.mirror, [entity]), {entity: replace(call, asking="restore {}")})

    def revision(self) -> Hashable:
        return self.mirror.layout.revision

    def word_lists(self) -> Mapping[str, WordList]:
        return vocabulary_of(self.mirror.layout).word_lists()

    def value_network(self) -> Mapping[str, ValueNode]:
        return vocabulary_of(self.mirror.layout).value_network()

    def status_line(self) -> str:
        return str(self.mirror.trouble or "")

    def close(self) -> None:
        if self._is_open:
            self._is_open = False
            self.mirror.close()

    def _agent(self, frame: Frame) -> BuiltInAgent:
        return BuiltInAgent(self.mirror, str(frame["sentence"]), self.speaker_device)

    def _run_deviceless(self, frame: Frame) -> str:
        self._can_undo = frame["goal"] == "pass_on" and self._agent(frame).only_answers()
        self._resolver.forget()  # "it" is now something that is not known here
        if frame["goal"] == "pass_on":
            return self._agent(frame).run()
        return broadcast(self.mirror, str(frame["message"]), self.speaker_device)

    def _asking(self, frame: Frame, calls: Calls) -> str:
        when = f" in {self.name('delay', frame['delay'])}" if "delay" in frame else ""
        return in_words(self.mirror, calls, asking=True) + when

    def _remember(self, done: Calls, before: Mapping[Entity, State]) -> None:
        """Whole or not at all. A group's members go back one by one. No undo may open the house, as it gets no yes."""
        layout = self.mirror.layout
        calls = {member: call for entity, call in done.items() for member in layout.members(entity) if member in before}
        ways = {e: way_back(e, before[e], call) for e, call in calls.items() if not e.members or e.domain == "scene"}
        safe = {
            e: way for e, way in ways.items() if way and e.id in layout.entities and not opens_the_house(layout, e, way)
        }
        self._can_undo = bool(safe) and len(safe) == len(ways)
        for entity in safe if self._can_undo else ():
            self._journal.add(entity, safe[entity])

    def _use_list(self, link: Link, frame: Frame, entity: Entity) -> str:
        title, state = self.mirror.layout.title(entity), self.mirror.state(entity)
        if not state.is_available:
            raise Refusal(unavailable(self.mirror, (entity,)))
        items = lists.items_of(link, entity)
        if frame["goal"] == "read_list":
            return lists.read_out(title, items)
        for call, back in [lists.change(each, title, state, items) for each in lists.one_by_one(frame)]:
            send(self.mirror, link, {entity: call})
            if back and not back.data:
                before, items = items, lists.items_of(link, entity)
                back = lists.with_new_item(back, before, items)
            self._can_undo = back is not None
            if back:
                self._journal.add(entity, back)
        return sentence(in_words(self.mirror, {entity: lists.wording(frame)}))
