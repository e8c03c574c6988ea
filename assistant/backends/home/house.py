"""Carries out one conversation's requests in the home."""

import contextlib
import logging
import os
from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import Any

from assistant import AssistantError, Backend, Frame, Question, Refusal, ValueNode, WordList
from assistant.backends.home import commands, levels, lists
from assistant.backends.home.commands import Command
from assistant.backends.home.description import Description
from assistant.backends.home.guards import opens_the_house
from assistant.backends.home.layout import NAMED, Entity, State
from assistant.backends.home.link import Link, socket_address
from assistant.backends.home.mirror import Mirror
from assistant.backends.home.reports import Report
from assistant.backends.home.sending import Calls, in_words, link_for, send, unavailable
from assistant.backends.home.targets import Finder
from assistant.backends.home.undoing import Journal, way_back
from assistant.backends.home.vocabulary import vocabulary_of
from assistant.backends.home.wishes import Ambiguous, Targets
from assistant.backends.home.words import KINDS, PLAYER, spoken
from assistant.toolkit import Topic, sentence

_ENQUIRIES = ("report", "read_list")
_NEEDS = {"control": "action", "set_level": "level", "adjust": "direction", "set_colour": "colour", "set_mode": "mode"}
_LIST_GOALS = ("edit_list", "read_list")

log = logging.getLogger(__name__)


class House(Backend):
    device_options = frozenset({"url"})
    secret_options = frozenset({"token"})

    def __init__(self, url: str, area: str = "", token: str = "") -> None:
        address, token = socket_address(url), (os.environ.get("HASS_TOKEN") or token).strip()
        if not token:
            raise AssistantError("Home Assistant needs a token. Set HASS_TOKEN, or put it in the settings.")
        self._mirror, self._area, self._journal = Mirror.open(address, token), spoken(area), Journal()
        self._topic = Topic[Targets]()
        self._found: tuple[object, Targets] | None = None
        self._is_open = self._can_undo = True
        if area and not self._here() and not self._mirror.trouble:
            known = ", ".join(sorted(place.name for place in self._mirror.layout.areas.values())) or "none"
            log.warning(f"Home Assistant has no area '{area}'. It has: {known}.")

    def question(self, frame: Frame) -> Question | None:
        if self._mirror.trouble and not self._mirror.layout.entities:
            raise Refusal(str(self._mirror.trouble))
        try:
            targets = self._targets(frame)
            if frame["goal"] in _ENQUIRIES:
                return None
            calls, _ = self._calls(frame, targets)
        except Ambiguous as ambiguous:
            return ambiguous.question
        opens = any(opens_the_house(self._mirror.layout, entity, call) for entity, call in calls.items())
        if not (opens or targets.is_whole_house or targets.doubt is not None):
            return None
        reach = ", in the whole house" if targets.is_whole_house and len(calls) > NAMED else ""
        reach += f", except {frame['spared']}" if "spared" in frame else ""
        asked = sentence(f"{in_words(self._mirror, calls, asking=True)}{reach}?")
        return Question(f"{targets.doubt} {asked}" if targets.doubt else asked)

    def describe(self, frame: Frame) -> str | None:
        with contextlib.suppress(Ambiguous, Refusal):
            if frame["goal"] not in _ENQUIRIES:
                calls, _ = self._calls(frame, self._targets(frame))
                # More would be told by their number, which other devices may share.
                return in_words(self._mirror, calls, asking=True) if len(calls) <= NAMED else None
        return None

    def run(self, frame: Frame) -> str:
        """The calls are chosen before it catches up with Home Assistant, so that they are those of the question."""
        try:
            targets = self._targets(frame)
        except Ambiguous as ambiguous:
            raise Refusal(ambiguous.question.text) from None
        self._speak_of(targets, frame)
        self._can_undo = True
        calls, remarks = ({}, []) if frame["goal"] in _ENQUIRIES else self._calls(frame, targets)
        link = link_for(self._mirror, targets.entities)
        if frame["goal"] == "report":
            reply, about = Report(self._mirror, frame).answer(targets.entities)
            self._topic.set(Targets(about, targets.is_whole_house and len(about) > 1), self.clock)
            return f"{targets.doubt} {reply}" if targets.doubt and "name" not in frame else reply
        if frame["goal"] in _LIST_GOALS:
            return self._use_list(link, frame, targets.entities[0])
        before = {member: self._mirror.state(member) for e in calls for member in self._mirror.layout.members(e)}
        done, failures = send(self._mirror, link, calls)
        self._remember(done, before)
        return " ".join([sentence(in_words(self._mirror, done)), *failures, *remarks])

    def applies_now(self, frame: Frame) -> bool:
        is_named = any(slot in frame for slot in ("name", "area", "floor", "list"))
        is_a_device = is_named or KINDS.get(str(frame.get("kind"))) not in (None, PLAYER)
        if (needed := _NEEDS.get(str(frame["goal"]))) and needed not in frame:
            return is_a_device
        try:
            targets = self._targets(frame)
        except (Ambiguous, Refusal):
            return is_a_device
        if is_named or frame["goal"] in ("report", *_LIST_GOALS):
            return is_named or targets.doubt is None
        # A bare "louder" is for another domain's player, unless one of the home's is near or was just spoken of.
        is_apt, latest, here = _command(frame).wish.is_apt, self._recent(), self._here()
        near = (e for e in targets.entities if (here and e.area == here) or (latest and e in latest.entities))
        is_a_player = targets.entities[0].domain == "media_player"
        return is_a_device or not is_a_player or any(is_apt(self._mirror.state(entity)) for entity in near)

    def can_undo(self, frame: Frame) -> bool:
        return self._can_undo

    def undo_state(self) -> dict[str, Any]:
        return self._journal.marks()

    def restore(self, state: dict[str, Any]) -> None:
        for entity, call in self._journal.back_to(state):
            send(self._mirror, link_for(self._mirror, [entity]), {entity: replace(call, asking="restore {}")})

    def revision(self) -> Hashable:
        return self._mirror.layout.revision

    def word_lists(self) -> Mapping[str, WordList]:
        return vocabulary_of(self._mirror.layout).word_lists()

    def value_network(self) -> Mapping[str, ValueNode]:
        return vocabulary_of(self._mirror.layout).value_network()

    def status_line(self) -> str:
        return str(self._mirror.trouble or "")

    def close(self) -> None:
        if self._is_open:
            self._is_open = False
            self._mirror.close()

    def _here(self) -> str | None:
        layout = self._mirror.layout
        named = vocabulary_of(layout).areas.get(self._area.removeprefix("the "), ())
        return layout.device_areas.get(self.speaker_device or "") or (min(named) if len(named) == 1 else None)

    def _speak_of(self, targets: Targets, frame: Frame) -> None:
        """After "turn on the lamp and the fan", "them" is both."""
        before, earlier = self._recent(), self.earlier_in_turn[-1:]
        if before and earlier and all(earlier[0].get(key) == frame.get(key) for key in ("goal", "action")):
            entities = tuple(dict.fromkeys((*before.entities, *targets.entities)))
            targets = Targets(entities, before.is_whole_house or targets.is_whole_house)
        self._topic.set(targets, self.clock)

    def _recent(self) -> Targets | None:
        """What "it" stands for."""
        return self._topic.get(self.clock)

    def _targets(self, frame: Frame) -> Targets:
        """Raises Ambiguous, or Refusal. A turn asks for the same ones several times."""
        basis = (dict(frame), self._mirror.layout, self._mirror.events, self._recent(), self.speaker_device)
        if not (self._found and self._found[0] == basis):
            self._found = basis, self._find(frame)
        return self._found[1]

    def _find(self, frame: Frame) -> Targets:
        latest = self._recent()
        if frame["goal"] in _LIST_GOALS:
            return lists.find_list(self._mirror.layout, frame, latest)
        said = Description(self._mirror.layout, frame, self._here(), latest)
        if frame["goal"] != "report":
            return Finder(self._mirror, said, _command(frame).wish).find()
        finders = [Finder(self._mirror, said, wish) for wish in Report(self._mirror, frame).wishes()]
        for finder in finders:
            with contextlib.suppress(Refusal):
                return finder.find(guesses=False)
        return finders[0].find()

    def _calls(self, frame: Frame, targets: Targets) -> tuple[Calls, list[str]]:
        """What to call for each device that can take it, and what to say of the others."""
        if frame["goal"] in _LIST_GOALS:
            return dict.fromkeys(targets.entities, lists.wording(frame)), []
        command, calls, refusals = _command(frame), {}, []
        absent = tuple(entity for entity in targets.entities if not self._mirror.state(entity).is_available)
        for entity in (entity for entity in targets.entities if entity not in absent):
            try:
                calls[entity] = command.call(entity, self._mirror.state(entity))
            except Refusal as refusal:
                refusals.append(refusal)
        if not calls:
            raise refusals[0] if refusals else self._mirror.trouble or Refusal(unavailable(self._mirror, absent))
        return calls, [unavailable(self._mirror, absent)] if absent else []

    def _remember(self, done: Calls, before: Mapping[Entity, State]) -> None:
        """Whole or not at all. A group's members go back one by one. No undo may open the house, as it gets no yes."""
        layout = self._mirror.layout
        calls = {member: call for entity, call in done.items() for member in layout.members(entity) if member in before}
        ways = {e: way_back(e, before[e], call) for e, call in calls.items() if not e.members or e.domain == "scene"}
        safe = {
            e: way for e, way in ways.items() if way and e.id in layout.entities and not opens_the_house(layout, e, way)
        }
        self._can_undo = bool(safe) and len(safe) == len(ways)
        for entity in safe if self._can_undo else ():
            self._journal.add(entity, safe[entity])

    def _use_list(self, link: Link, frame: Frame, entity: Entity) -> str:
        title, state = self._mirror.layout.title(entity), self._mirror.state(entity)
        if not state.is_available:
            raise Refusal(unavailable(self._mirror, (entity,)))
        items = lists.items_of(link, entity)
        if frame["goal"] == "read_list":
            return lists.read_out(title, items)
        for call, back in [lists.change(each, title, state, items) for each in lists.one_by_one(frame)]:
            send(self._mirror, link, {entity: call})
            self._can_undo = back is not None
            if back:
                self._journal.add(entity, back)
        return sentence(in_words(self._mirror, {entity: lists.wording(frame)}))


def _command(frame: Frame) -> Command:
    if "size" in frame and (frame.get("action") in ("open", "close") or "direction" in frame):  # "open it a bit"
        return levels.adjust(frame)
    if frame["goal"] == "control":
        return commands.control(frame)
    makers = {"set_level": levels.set_level, "adjust": levels.adjust, "set_colour": commands.set_colour}
    return makers.get(str(frame["goal"]), commands.set_mode)(frame)
