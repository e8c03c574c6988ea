"""What is never done without a yes."""

from assistant.backends.home.commands import Call
from assistant.backends.home.layout import Entity
from assistant.backends.home.mirror import Mirror
from assistant.backends.home.words import SWITCHES

_WAYS_IN = {"lock", "cover.garage", "cover.gate", "cover.door"}
_WORDS = ("garage", "gate", "gates", "door", "doors", "lock", "barrier")
_CLOSING = {"lock", "close_cover", "stop_cover"}


def opens_the_house(mirror: Mirror, entity: Entity, call: Call) -> bool:
    """Whether the call may unlock or open a way in, also through a group or a scene."""
    is_closing = call.service in _CLOSING or call.data.get("position") == 0
    return not is_closing and any(map(_is_a_way_in, mirror.members(entity)))


def _is_a_way_in(entity: Entity) -> bool:
    """An opener is often a relay, or a cover with no class. Then only its names tell."""
    is_untold = entity.domain in SWITCHES or "cover." in entity.sorts
    words = {*entity.id.partition(".")[2].split("_"), *" ".join(entity.phrases).split()} if is_untold else set()
    is_a_light = entity.domain in SWITCHES and not words.isdisjoint(("light", "lights", "lamp"))
    return bool(entity.sorts & _WAYS_IN) or (not words.isdisjoint(_WORDS) and not is_a_light)
