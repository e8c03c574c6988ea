"""What is never done without a yes."""

from assistant.backends.home.commands import Call
from assistant.backends.home.layout import Entity, Layout
from assistant.backends.home.words import SWITCHES

_WAYS_IN = {"lock", "cover.garage", "cover.gate", "cover.door"}
_CLOSING = {"lock", "close_cover", "stop_cover", "close_cover_tilt", "stop_cover_tilt"}

_OPENINGS = {"garage", "gate", "door", "lock", "barrier"}
_HARMLESS = {"light", "lamp", "blind", "shade", "curtain", "window"}


def opens_the_house(layout: Layout, entity: Entity, call: Call) -> bool:
    """Whether the call may unlock or open a way in, also through a group or a scene."""
    is_closing = call.service in _CLOSING or call.data.get("position") == 0
    return not is_closing and any(is_a_way_in(layout, member) for member in layout.members(entity))


def is_a_way_in(layout: Layout, entity: Entity) -> bool:
    """An opener is often a plain relay, or a cover of another class. Then only its names tell."""
    if entity.sorts & _WAYS_IN:
        return True
    words = {*entity.id.partition(".")[2].split("_"), *" ".join(entity.stems).split()}
    is_a_relay = entity.domain in SWITCHES
    if entity.domain == "light" and words & {"opener", "relay"}:  # beside a cover of its name, it is that one's lamp
        is_a_relay = not any(cover.name == entity.name for cover in layout.of_domains(["cover"]))
    return (is_a_relay or entity.domain == "cover") and bool(words & _OPENINGS) and not words & _HARMLESS
