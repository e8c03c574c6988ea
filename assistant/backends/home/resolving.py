"""Turns a request into devices and calls, in the light of what one conversation has spoken of."""

import contextlib
from dataclasses import replace

from assistant import Backend, Frame, Refusal
from assistant.backends.home import commands, levels, lists
from assistant.backends.home.commands import Command
from assistant.backends.home.description import Description
from assistant.backends.home.layout import Entity
from assistant.backends.home.mirror import Mirror
from assistant.backends.home.reports import Report
from assistant.backends.home.sending import Calls, unavailable
from assistant.backends.home.targets import Finder
from assistant.backends.home.vocabulary import vocabulary_of
from assistant.backends.home.wishes import Ambiguous, Targets
from assistant.backends.home.words import KINDS, PLAYER, spoken
from assistant.toolkit import Topic

LIST_GOALS = ("edit_list", "read_list")

_NEEDS = {"control": "action", "set_level": "level", "adjust": "direction", "set_colour": "colour", "set_mode": "mode"}
_DESCRIBING = ("name", "kind", "area", "floor", "scope")


class Resolver:
    def __init__(self, backend: Backend, mirror: Mirror, area: str) -> None:
        self._backend, self._mirror, self._area = backend, mirror, spoken(area)
        self._topic = Topic[Targets]()
        self._offers = Topic[tuple[Frame, tuple[Entity, ...]]]()  # the latest question's request, and its devices
        self._deed: tuple[object, object] = None, None  # the latest goal and action
        self._found: tuple[object, Targets] | None = None

    def here(self) -> str | None:
        layout, device = self._mirror.layout, self._backend.speaker_device
        named = vocabulary_of(layout).areas.get(self._area.removeprefix("the "), ())
        return layout.device_areas.get(device or "") or (min(named) if len(named) == 1 else None)

    def targets(self, frame: Frame) -> Targets:
        """Raises Ambiguous, or Refusal. A turn asks for the same ones several times."""
        basis = (dict(frame), self._mirror.layout, self._mirror.events, self._recent(), self._backend.speaker_device)
        if not (self._found and self._found[0] == basis):
            self._found = basis, self._find(frame)
        return self._found[1]

    def calls(self, frame: Frame, targets: Targets) -> tuple[Calls, list[str]]:
        """What to call for each device that can take it, and what to say of the others."""
        if frame["goal"] in LIST_GOALS:
            return dict.fromkeys(targets.entities, lists.wording(frame)), []
        command, calls, refusals = _command(frame), {}, []
        entities = self._one_by_one(targets.entities) if frame["goal"] == "adjust" else targets.entities
        absent = tuple(entity for entity in entities if not self._mirror.state(entity).is_available)
        for entity in (entity for entity in entities if entity not in absent):
            try:
                calls[entity] = command.call(entity, self._mirror.state(entity))
            except Refusal as refusal:
                refusals.append(refusal)
        if not calls:
            raise refusals[0] if refusals else self._mirror.trouble or Refusal(unavailable(self._mirror, absent))
        return calls, [unavailable(self._mirror, absent)] if absent else []

    def applies(self, frame: Frame) -> bool:
        is_named = any(slot in frame for slot in ("name", "area", "floor", "list"))
        is_a_device = is_named or KINDS.get(str(frame.get("kind"))) not in (None, PLAYER)
        if (needed := _NEEDS.get(str(frame["goal"]))) and needed not in frame:
            return is_a_device
        try:
            targets = self.targets(frame)
        except (Ambiguous, Refusal):
            return is_a_device
        if is_named or frame["goal"] in ("report", *LIST_GOALS):
            return is_named or targets.doubt is None
        # A bare "louder" is for another domain's player, unless one of the home's is near or was just spoken of.
        is_apt, latest, here = _command(frame).wish.is_apt, self._recent(), self.here()
        near = (e for e in targets.entities if (here and e.area == here) or (latest and e in latest.entities))
        is_a_player = targets.entities[0].domain == "media_player"
        return is_a_device or not is_a_player or any(is_apt(self._mirror.state(entity)) for entity in near)

    def offer(self, frame: Frame, entities: tuple[Entity, ...]) -> None:
        self._offers.set((frame, entities), self._backend.clock)

    def speak_of(self, targets: Targets, frame: Frame) -> None:
        """After "turn on the lamp and the fan", "them" is both."""
        before, deed = self._recent(), (frame.get("goal"), frame.get("action"))
        if before and deed == self._deed and self._backend.earlier_in_turn:
            entities = tuple(dict.fromkeys((*before.entities, *targets.entities)))
            targets = Targets(entities, before.is_whole_house or targets.is_whole_house)
        elif before and deed == self._deed and len(before.entities) == 1:
            targets = replace(targets, earlier=before.entities)
        self._deed = deed
        self.forget()
        self._topic.set(targets, self._backend.clock)

    def latest_movement(self) -> str | None:
        return str(self._deed[1]) if self._recent() and self._deed[1] in ("open", "close") else None

    def leave_out(self, entities: set[Entity]) -> None:
        latest = self._recent()
        if latest and (rest := tuple(entity for entity in latest.entities if entity not in entities)):
            self._topic.set(replace(latest, entities=rest), self._backend.clock)

    def forget(self) -> None:
        self._topic, self._offers = Topic(), Topic()

    def _recent(self) -> Targets | None:
        """What "it" stands for."""
        return self._topic.get(self._backend.clock)

    def _offered(self, frame: Frame) -> set[Entity]:
        """If it answers the latest question: it asks for the same, and describes the device anew."""
        asked, entities = self._offers.get(self._backend.clock) or ({}, ())
        differing = {slot for slot in asked.keys() | frame.keys() if asked.get(slot) != frame.get(slot)}
        return set(entities) if differing and differing.issubset(_DESCRIBING) else set()

    def _find(self, frame: Frame) -> Targets:
        if frame["goal"] in LIST_GOALS:
            return lists.find_list(self._mirror.layout, frame, self._recent())
        said = Description(self._mirror.layout, frame, self.here(), self._recent(), self._offered(frame))
        if frame["goal"] != "report":
            return Finder(self._mirror, said, _command(frame).wish).find()
        finders = [Finder(self._mirror, said, wish) for wish in Report(self._mirror, frame).wishes()]
        for finder in finders:
            with contextlib.suppress(Refusal):
                return finder.find(guesses=False)
        return finders[0].find()

    def _one_by_one(self, entities: tuple[Entity, ...]) -> tuple[Entity, ...]:
        """A group's level is an average, and setting it would turn on those of its lights that are off."""
        layout, found = self._mirror.layout, []
        for group in entities:
            own = [e for e in layout.members(group) if not e.members]
            is_known = group.domain == "light" and all(e.id in layout.entities and e.domain == "light" for e in own)
            found += [e for e in own if is_known and self._mirror.state(e).attributes.get("brightness")] or [group]
        return tuple(dict.fromkeys(found))


def _command(frame: Frame) -> Command:
    is_by_some = "size" in frame or "step" in frame
    if is_by_some and (frame.get("action") in ("open", "close") or "direction" in frame):  # "open it a bit"
        return levels.adjust(frame)
    if frame["goal"] == "control":
        if "step" in frame:
            raise Refusal("I can't do that by steps.")
        return commands.control(frame)
    makers = {"set_level": levels.set_level, "adjust": levels.adjust, "set_colour": commands.set_colour}
    return makers.get(str(frame["goal"]), commands.set_mode)(frame)
