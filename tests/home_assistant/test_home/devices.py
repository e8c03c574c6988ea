"""Devices that do at once what they are told, unless they are given a `fault`."""

import asyncio
from dataclasses import replace

from homeassistant.components import (
    binary_sensor,
    climate,
    cover,
    fan,
    light,
    lock,
    media_player,
    scene,
    sensor,
    switch,
    todo,
    vacuum,
    valve,
)  # fmt: skip
from homeassistant.exceptions import HomeAssistantError


def setter(**values):
    async def service(self, *_, **__):
        self.set(**values)

    return service


class Device:
    _attr_should_poll = False
    features = 0

    def __init__(self, entity_id, given):
        super().__init__()
        self.entity_id = self._attr_unique_id = entity_id
        self.fault, state = given.get("fault"), given.get("state")
        self.set(name=given["name"], device_class=given.get("class"), available=self.fault != "unavailable")
        self.set(is_on=state == "on", supported_features=self.features)
        self.set(extra_state_attributes={"entity_id": given["members"]} if "members" in given else {})
        self.begin(state, given)

    def begin(self, state, given):
        """Takes what this kind of device needs."""

    def set(self, **values):
        for name, value in values.items():
            setattr(self, f"_attr_{name}", value)
        if self.hass:
            self.async_write_ha_state()

    async def async_request_call(self, service):
        if self.fault in ("fails", "hangs"):
            service.close()
            await asyncio.sleep(30 if self.fault == "hangs" else 0)
            raise HomeAssistantError("The bridge does not answer")
        return await service


class BinarySensor(Device, binary_sensor.BinarySensorEntity):
    pass


class Sensor(Device, sensor.SensorEntity):
    def begin(self, state, given):
        self.set(native_value=state, native_unit_of_measurement=given.get("unit"))


class Switch(Device, switch.SwitchEntity):
    async_turn_on, async_turn_off = setter(is_on=True), setter(is_on=False)


class Scene(Device, scene.Scene):
    async_activate = setter()


class Light(Device, light.LightEntity):
    features = light.LightEntityFeature(0)
    async_turn_off = setter(is_on=False)

    def begin(self, state, given):
        mode = light.ColorMode(given.get("mode", "brightness"))
        self.set(color_mode=mode, supported_color_modes={mode}, brightness=153, hs_color=(30, 10))

    async def async_turn_on(self, brightness=None, hs_color=None, **_):
        self.set(is_on=True, brightness=brightness or self.brightness, hs_color=hs_color or self.hs_color)


class Fan(Device, fan.FanEntity):
    features = fan.FanEntityFeature.TURN_ON | fan.FanEntityFeature.TURN_OFF | fan.FanEntityFeature.SET_SPEED
    async_turn_off = setter(percentage=0)

    def begin(self, state, given):
        self.set(percentage=100 if state == "on" else 0, speed_count=given.get("speeds", 100))

    async def async_turn_on(self, percentage=None, preset_mode=None, **_):
        self.set(percentage=percentage or self.percentage or 50)

    async def async_set_percentage(self, percentage):
        self.set(percentage=percentage)


class Cover(Device, cover.CoverEntity):
    features = cover.CoverEntityFeature(15)  # open, close, set a position and stop
    async_open_cover = setter(is_closed=False, current_cover_position=100)
    async_close_cover = setter(is_closed=True, current_cover_position=0)
    async_stop_cover = setter()

    def begin(self, state, given):
        self.set(is_closed=state != "open", current_cover_position=100 if state == "open" else 0)

    async def async_set_cover_position(self, position, **_):
        self.set(is_closed=position == 0, current_cover_position=position)


class Valve(Device, valve.ValveEntity):
    features = valve.ValveEntityFeature(7)  # open, close and set a position

    def begin(self, state, given):
        self.set(reports_position=True, current_valve_position=100 if state == "open" else 0)

    async def async_set_valve_position(self, position):
        self.set(current_valve_position=position)


class Lock(Device, lock.LockEntity):
    features = lock.LockEntityFeature(0)
    async_unlock = setter(is_locked=False)

    def begin(self, state, given):
        self.set(is_locked=state == "locked")

    async def async_lock(self, **_):
        self.set(is_locked=True, is_jammed=self.fault == "jams")


class Vacuum(Device, vacuum.StateVacuumEntity):
    features = vacuum.VacuumEntityFeature(4 | 8 | 16 | 4096 | 8192)  # pause, stop, dock, a state and start
    async_start, async_return_to_base = setter(activity="cleaning"), setter(activity="returning")
    async_stop, async_pause = setter(activity="idle"), setter(activity="paused")

    def begin(self, state, given):
        self.set(activity=state)


class Player(Device, media_player.MediaPlayerEntity):
    features = media_player.MediaPlayerEntityFeature(1 | 4 | 8 | 16 | 32 | 128 | 256 | 16384)  # all below
    async_media_play, async_media_pause = setter(state="playing"), setter(state="paused")
    async_turn_on, async_turn_off = setter(state="on"), setter(state="off")

    def begin(self, state, given):
        self.set(state=state, media_track=1, volume_level=0.5, is_volume_muted=False)

    async def async_set_volume_level(self, volume):
        self.set(volume_level=volume)

    async def async_mute_volume(self, mute):
        self.set(is_volume_muted=mute)

    async def async_media_next_track(self):
        self.set(media_track=self.media_track + 1)

    async def async_media_previous_track(self):
        self.set(media_track=self.media_track - 1)


class Thermostat(Device, climate.ClimateEntity):
    features = climate.ClimateEntityFeature(1 | 128 | 256)  # a target temperature, off and on

    def begin(self, state, given):
        self.set(hvac_modes=["off", "heat", "cool"], hvac_mode=state, native_temperature_unit="°C")
        self.set(native_current_temperature=19.5, native_target_temperature=20)
        if state == "heat_cool":
            self.set(hvac_modes=[state], supported_features=climate.ClimateEntityFeature.TARGET_TEMPERATURE_RANGE)
            self.set(native_target_temperature_low=18, native_target_temperature_high=24)

    async def async_set_hvac_mode(self, hvac_mode):
        self.set(hvac_mode=hvac_mode)

    async def async_set_temperature(self, temperature=None, target_temp_low=None, target_temp_high=None, **_):
        self.set(native_target_temperature=temperature)
        self.set(native_target_temperature_low=target_temp_low, native_target_temperature_high=target_temp_high)


class TodoList(Device, todo.TodoListEntity):
    features = todo.TodoListEntityFeature(7)  # add, remove and update

    def begin(self, state, given):
        self.set(todo_items=[todo.TodoItem(words, words, todo.TodoItemStatus.NEEDS_ACTION) for words in state or ()])

    async def async_create_todo_item(self, item):
        self.set(todo_items=[*self.todo_items, replace(item, uid=item.summary)])

    async def async_delete_todo_items(self, uids):
        self.set(todo_items=[item for item in self.todo_items if item.uid not in uids])

    async def async_update_todo_item(self, item):
        self.set(todo_items=[item if old.uid == item.uid else old for old in self.todo_items])


KINDS = {
    "binary_sensor": BinarySensor, "climate": Thermostat, "cover": Cover, "fan": Fan, "light": Light, "lock": Lock,
    "media_player": Player, "scene": Scene, "sensor": Sensor, "switch": Switch, "todo": TodoList, "vacuum": Vacuum,
    "valve": Valve,
}  # fmt: skip
