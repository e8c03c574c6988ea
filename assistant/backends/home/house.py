"""Carries out one conversation's requests in the home."""

import contextlib
import logging
import os
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from assistant import AssistantError, Backend, Frame, Question, Refusal, ValueNode, WordList
from assistant.backends.home import commands, levels, lists
from assistant.backends.home.commands import Call, Command
from assistant.backends.home.guards import opens_the_house
from assistant.backends.home.layout import Entity
from assistant.backends.home.link import Link, Unanswered, socket_address
from assistant.backends.home.mirror import Mirror
from assistant.backends.home.reports import Report
from assistant.backends.home.targets import Ambiguous, Finder, Targets, titles
from assistant.backends.home.undoing import Journal, way_back
from assistant.backends.home.vocabulary import vocabulary_of
from assistant.backends.home.words import KINDS, PLAYER, spoken
from assistant.language.wording import join, sentence

_LATEST_SECONDS = 300  # for which "it" is the latest device
_ENQUIRIES = ("report", "read_list")
_NEEDS = {"control": "action", "set_level": "level", "adjust": "direction", "set_colour": "colour", "set_mode": "mode"}
_LIST_GOALS = ("edit_list", "read_list")

Calls = Mapping[Entity, Call]

log = logging.getLogger(__name__)


class House(Backend):
    device_options = frozenset({"url"})
    secret_options = frozenset({"token"})

    def __init__(self, url: str, area: str = "", token: str = "") -> None:
        address, token = socket_address(url), (os.environ.get("HASS_TOKEN") or token).strip()
        if not token:
            raise AssistantError("Home Assistant needs a token. Set HASS_TOKEN, or put it in the settings.")
        self._mirror, self._area, self._journal = Mirror.open(address, token), spoken(area), Journal()
        self._latest: tuple[Targets, float] | None = None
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
        opens = any(opens_the_house(self._mirror, entity, call) for entity, call in calls.items())
        if not (opens or targets.is_whole_house or targets.doubt is not None):
            return None
        reach = ", in the whole house" if targets.is_whole_house and len(calls) > 3 else ""
        reach += f", except {frame['spared']}" if "spared" in frame else ""
        return Question(f"{targets.doubt or ''} {sentence(self._words(calls, asking=True) + reach + '?')}".strip())

    def describe(self, frame: Frame) -> str | None:
        with contextlib.suppress(Ambiguous, Refusal):
            if frame["goal"] not in _ENQUIRIES:
                return self._words(self._calls(frame, self._targets(frame))[0], asking=True)
        return None

    def run(self, frame: Frame) -> str:
        """The devices are chosen before it catches up with Home Assistant, so that they are those of the question."""
        try:
            targets = self._targets(frame)
        except Ambiguous as ambiguous:
            raise Refusal(ambiguous.question.text) from None
        self._latest, self._can_undo = (targets, self.clock.seconds()), True
        link = self._link_for(targets.entities)
        if frame["goal"] == "report":
            reply, about = Report(self._mirror, frame).answer(targets.entities)
            self._latest = replace(targets, entities=about), self.clock.seconds()
            return f"{targets.doubt} {reply}" if targets.doubt and "name" not in frame else reply
        if frame["goal"] in _LIST_GOALS:
            return self._use_list(link, frame, targets.entities[0])
        calls, remarks = self._calls(frame, targets)
        ways_back = {entity: way_back(entity, self._mirror.state(entity), call) for entity, call in calls.items()}
        self._send(link, calls)
        self._remember(ways_back)
        return " ".join([sentence(self._words(calls)), *remarks])

    def applies_now(self, frame: Frame) -> bool:
        is_named = any(slot in frame for slot in ("name", "area", "floor", "list"))
        is_a_device = is_named or KINDS.get(str(frame.get("kind"))) not in (None, PLAYER)
        if _NEEDS.get(str(frame["goal"]), "goal") not in frame:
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
            link = self._link_for([entity])
            if not self._mirror.state(entity).is_available:
                raise Refusal(self._unavailable((entity,)))
            self._send(link, {entity: replace(call, asking="restore {}")})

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

    def _recent(self) -> Targets | None:
        """What "it" stands for."""
        return self._latest[0] if self._latest and self.clock.seconds() - self._latest[1] < _LATEST_SECONDS else None

    def _targets(self, frame: Frame) -> Targets:
        """Raises Ambiguous, or Refusal."""
        latest = self._recent()
        if frame["goal"] in _LIST_GOALS:
            return lists.find_list(self._mirror.layout, frame, latest)
        finder = Finder(self._mirror, frame, self._here(), latest)
        if frame["goal"] != "report":
            return finder.find(_command(frame).wish)
        wishes = Report(self._mirror, frame).wishes()
        for wish in wishes:
            with contextlib.suppress(Refusal):
                return finder.find(wish, guesses=False)
        return finder.find(wishes[0])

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
            raise refusals[0] if refusals else self._mirror.trouble or Refusal(self._unavailable(absent))
        return calls, [self._unavailable(absent)] if absent else []

    def _link_for(self, entities: Iterable[Entity]) -> Link:
        link = self._mirror.catch_up(entities)
        if any(entity.id not in self._mirror.layout.entities for entity in entities):
            raise Refusal("That is no longer exposed to Assist.")
        return link

    def _send(self, link: Link, calls: Calls) -> None:
        """Raises Refusal, which says how far it got."""
        batches: dict[str, dict[Entity, Call]] = defaultdict(dict)
        for entity, call in calls.items():
            batches[f"{entity.domain} {call}"][entity] = call
        done: dict[Entity, Call] = {}
        for batch in batches.values():
            entity, call = next(iter(batch.items()))
            try:
                target = {"entity_id": [each.id for each in batch]}
                link.ask(
                    "call_service", domain=entity.domain, service=call.service, service_data=call.data, target=target
                )
                if any(self._mirror.state(each).value == "jammed" for each in batch):
                    raise Refusal("It is jammed.")
            except Refusal as refusal:
                if refusal.__cause__:
                    log.warning(f"Home Assistant: {refusal.__cause__}")
                outcome = "I don't know whether I could" if isinstance(refusal, Unanswered) else "I could not"
                before = f"{sentence(self._words(done))} " if done else ""
                raise Refusal(f"{before}{outcome} {self._words(batch, asking=True)}. {refusal}") from None
            done |= batch

    def _remember(self, ways_back: Mapping[Entity, Call | None]) -> None:
        """Whole or not at all. An undo is never confirmed, so none may open the house."""
        safe = {e: call for e, call in ways_back.items() if call and not opens_the_house(self._mirror, e, call)}
        self._can_undo = len(safe) == len(ways_back)
        for entity in safe if self._can_undo else ():
            self._journal.add(entity, safe[entity])

    def _use_list(self, link: Link, frame: Frame, entity: Entity) -> str:
        title, state = self._mirror.layout.title(entity), self._mirror.state(entity)
        if not state.is_available:
            raise Refusal(self._unavailable((entity,)))
        fields = {"target": {"entity_id": entity.id}, "service_data": {"status": "needs_action"}}
        answer = link.ask("call_service", None, domain="todo", service="get_items", return_response=True, **fields)
        items = answer["response"][entity.id]["items"]
        if frame["goal"] == "read_list":
            return lists.read_out(title, items)
        call, back = lists.change(frame, title, state, items)
        self._send(link, {entity: call})
        self._remember({entity: back})
        return sentence(self._words({entity: call}))

    def _words(self, calls: Calls, asking: bool = False) -> str:
        alike: dict[str, list[Entity]] = defaultdict(list)
        for entity, call in calls.items():
            alike[call.asking if asking else call.telling].append(entity)
        return join(words.format(titles(self._mirror, tuple(entities))) for words, entities in alike.items())

    def _unavailable(self, entities: tuple[Entity, ...]) -> str:
        return sentence(f"{titles(self._mirror, entities)} {'is' if len(entities) == 1 else 'are'} unavailable")


def _command(frame: Frame) -> Command:
    if "size" in frame and (frame.get("action") in ("open", "close") or "direction" in frame):  # "open it a bit"
        return levels.adjust(frame)
    if frame["goal"] == "control":
        return commands.control(frame)
    makers = {"set_level": levels.set_level, "adjust": levels.adjust, "set_colour": commands.set_colour}
    return makers.get(str(frame["goal"]), commands.set_mode)(frame)
