# An invented home. Its floors are listed from the ground up.
floors:
  Ground: [Kitchen, Living Room, Hall, Garage, Garden]
  Upper: [Master Bedroom, Guest Bedroom, Office, Bathroom]
entities:
  light.kitchen_ceiling: {name: Kitchen Ceiling Light, area: Kitchen, state: "off"}
  light.kitchen_counter: {name: Counter Light, area: Kitchen, state: "off"}
  switch.coffee_maker: {name: Coffee Maker, area: Kitchen, state: "off", class: outlet}
  switch.fridge: {name: Fridge, area: Kitchen, state: "on", class: outlet}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, state: playing, class: speaker}
  light.living_ceiling: {name: Ceiling Light, area: Living Room, state: "on"}
  light.floor_lamp: {name: Floor Lamp, area: Living Room, state: "off", mode: hs}
  switch.tree: {name: Christmas Tree, area: Living Room, state: "off"}
  media_player.tv: {name: Television, area: Living Room, state: "off", class: tv}
  cover.living_curtains: {name: Living Room Curtains, area: Living Room, state: open, class: curtain}
  vacuum.robot: {name: Rosie, area: Living Room, state: docked}
  climate.hall: {name: Thermostat, area: Hall, state: heat}
  light.hall: {name: Hall Light, area: Hall, state: "on", mode: onoff}
  lock.front_door: {name: Front Door, area: Hall, state: locked}
  lock.back_door: {name: Back Door, area: Kitchen, state: unlocked}
  cover.garage_door: {name: Garage Door, area: Garage, state: closed, class: garage}
  switch.gate: {name: Side Gate, area: Garden, state: "off"}
  valve.sprinklers: {name: Sprinklers, area: Garden, state: closed, class: water}
  light.patio: {name: Patio Light, area: Garden, state: "off"}
  light.master_ceiling: {name: Ceiling Light, area: Master Bedroom, state: "off"}
  light.bedside: {name: Bedside Lamp, area: Master Bedroom, state: "on"}
  fan.master: {name: Bedroom Fan, area: Master Bedroom, state: "off"}
  cover.master_blind: {name: Master Bedroom Blind, area: Master Bedroom, state: closed, class: blind}
  sensor.master_temperature: {name: Master Bedroom Temperature, area: Master Bedroom, state: 18.2, class: temperature, unit: °C}
  light.guest: {name: Guest Bedroom Light, area: Guest Bedroom, state: "off"}
  light.desk: {name: Desk Lamp, area: Office, state: "off"}
  light.office: {name: Office Light, area: Office, state: "on"}
  binary_sensor.office_window: {name: Office Window, area: Office, state: "on", class: window}
  light.bathroom: {name: Bathroom Light, area: Bathroom, state: "off"}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, state: 64, class: humidity, unit: "%"}
  scene.movie_night: {name: Movie Night, members: [light.floor_lamp]}
  scene.welcome: {name: Welcome, members: [light.hall, lock.front_door]}
  todo.shopping: {name: Shopping List, state: [bread]}
  todo.chores: {name: Chores}

  light.vault: {name: Vault Light, area: Office, state: "on", exposed: false}
  lock.safe: {name: Safe, area: Office, state: locked, exposed: false}
  switch.heater: {name: Towel Rail, area: Bathroom, state: "off", fault: fails}
  switch.pump: {name: Pond Pump, area: Garden, state: "off", fault: hangs}
  light.shed: {name: Shed Light, area: Garden, fault: unavailable}
  lock.cellar: {name: Cellar, area: Garage, state: locked, fault: jams}
