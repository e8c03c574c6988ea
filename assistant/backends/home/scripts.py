"""Whether a script or an automation may open the house. What cannot be read to the end may."""

import contextlib
import json
from collections.abc import Iterator
from typing import Any

from assistant import Refusal
from assistant.backends.home.guards import is_a_way_in
from assistant.backends.home.link import Link
from assistant.backends.home.mirror import Mirror

# Services, or whole domains, that open nothing whatever their targets.
_HARMLESS = {"lock.lock", "cover.close_cover", "cover.stop_cover", "climate", "fan", "humidifier", "media_player"}
_HARMLESS |= {"notify", "persistent_notification", "tts", "assist_satellite", "todo", "vacuum", "lawn_mower"}
_HARMLESS |= {"water_heater", "timer", "counter", "weather", "logbook"}
_BY_TARGET = {"light", "switch", "input_boolean", "cover", "valve", "scene", "script", "homeassistant"}
_UNREADABLE = {"use_blueprint", "event", "service_template", "data_template"}
_WIDE = {"area_id", "floor_id", "label_id", "device_id"}


class Scripts:
    """For one judgement."""

    def __init__(self, mirror: Mirror, link: Link) -> None:
        self._mirror, self._link = mirror, link
        self._seen: set[str] = set()

    def may_open(self, name: str) -> bool:
        """For any entity, also one that is not exposed."""
        if name in self._seen:
            return False
        self._seen.add(name)
        if not (entity := self._mirror.entity(name)):
            return True
        if entity.domain == "script":
            return self._may_open_by(self._config(name))
        return is_a_way_in(self._mirror.layout, entity) or any(map(self.may_open, entity.members))

    def trigger_may_open(self, sentence: str) -> bool:
        configs = [self._config(name) for name in self._mirror.names_in("automation")]
        own = [config for config in configs if json.dumps(sentence) in json.dumps(config)]
        return not own or any(self._may_open_by(c.get("actions") or c.get("action")) for c in own)

    def _config(self, name: str) -> Any:
        with contextlib.suppress(Refusal):
            return self._link.ask(f"{name.partition('.')[0]}/config", entity_id=name)["config"]
        return None

    def _may_open_by(self, actions: Any) -> bool:
        return not actions or any(map(self._step_may_open, _mappings(actions)))

    def _step_may_open(self, step: dict[str, Any]) -> bool:
        if step.keys() & _UNREADABLE or {"device_id", "domain"} <= step.keys():
            return True
        if isinstance(scene := step.get("scene"), str):
            return self.may_open(scene)
        if not isinstance(service := step.get("action") or step.get("service"), str):
            return False
        domain, _, verb = service.partition(".")
        if service in _HARMLESS or domain in _HARMLESS:
            return False
        if domain == "script" and verb not in ("turn_on", "toggle"):
            return self.may_open(service)
        parts = list(_mappings(step))
        if any(part.keys() & _WIDE for part in parts):
            return service != "light.turn_off"
        targets = [name for part in parts for name in _listed(part.get("entity_id", []))]
        return domain not in _BY_TARGET or not targets or any(map(self.may_open, targets))


def _mappings(value: Any) -> Iterator[dict[str, Any]]:
    """At any depth."""
    if isinstance(value, dict):
        yield value
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _mappings(part)


def _listed(names: Any) -> list[str]:
    return [str(name).strip() for name in (names if isinstance(names, list) else str(names).split(","))]
