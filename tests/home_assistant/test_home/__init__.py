"""An integration for Home Assistant. Its service `test_home.load` replaces the whole home with one like home.yaml."""

import logging
from datetime import timedelta

from homeassistant.components import intent
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import SupportsResponse
from homeassistant.helpers import area_registry, device_registry, entity_registry, floor_registry
from homeassistant.helpers.entity_platform import EntityPlatform

from .devices import KINDS

DOMAIN = "test_home"


async def async_setup(hass, config):
    hass.async_create_task(hass.config_entries.flow.async_init(DOMAIN, context={"source": "import"}))
    return True


async def async_setup_entry(hass, entry):
    floors, areas = floor_registry.async_get(hass), area_registry.async_get(hass)
    devices, entities = device_registry.async_get(hass), entity_registry.async_get(hass)
    common = {"hass": hass, "logger": logging.getLogger(__name__), "platform_name": DOMAIN, "platform": None}
    common |= {"scan_interval": timedelta(days=1), "entity_namespace": None}
    platforms = {kind: EntityPlatform(domain=kind, **common) for kind in KINDS}
    for platform in platforms.values():
        platform.config_entry = entry

    async def clear():
        for entity in [entity for platform in platforms.values() for entity in platform.entities.values()]:
            await entity.async_remove(force_remove=True)
        for registered in entity_registry.async_entries_for_config_entry(entities, entry.entry_id):
            entities.async_remove(registered.entity_id)
        entities.deleted_entities.clear()  # or one that comes back would get its old name and area
        for device in device_registry.async_entries_for_config_entry(devices, entry.entry_id):
            devices.async_remove_device(device.id)
        for area in list(areas.async_list_areas()):
            areas.async_delete(area.id)
        for floor in list(floors.async_list_floors()):
            floors.async_delete(floor.floor_id)

    async def load(call):
        """Answers with the id of a device in each area, to stand for a voice satellite."""
        await clear()
        area_ids, satellites = {}, {}
        for level, (floor, names) in enumerate(call.data["floors"].items()):
            floor_id = floors.async_create(floor, level=level).floor_id if floor else None
            for name in names:
                area_ids[name] = areas.async_create(name, floor_id=floor_id).id
                device = devices.async_get_or_create(config_entry_id=entry.entry_id, identifiers={(DOMAIN, name)})
                intent.async_register_timer_handler(hass, device.id, lambda *_: None)
                satellites[name] = devices.async_update_device(device.id, area_id=area_ids[name]).id
        for name, given in call.data["entities"].items():
            kind = name.partition(".")[0]
            await platforms[kind].async_add_entities([KINDS[kind](name, given)])
            entities.async_update_entity(name, area_id=area_ids.get(given.get("area")))
            async_expose_entity(hass, "conversation", name, given.get("exposed", True))
        return satellites

    hass.services.async_register(DOMAIN, "load", load, supports_response=SupportsResponse.OPTIONAL)
    return True
