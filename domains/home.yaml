# The devices of a Home Assistant. A frame has the words that were said, and the back end finds the devices.
greeting: Hello. What shall I do in the home?
help: You can say turn on the kitchen light, is the front door locked, or add milk to the shopping list.
backend: assistant.backends.home:House

goals:
  control:
    removes: true
    named_by: action
    say:
      - "[{action}] the {name} [{kind}] [in the {area}] [{floor}] [{size}] [by {step}] [except {spared}] [in {delay}]"
      - "[{action}] the {kind} [in the {area}] [{floor}] [{size}] [by {step}] [except {spared}] [in {delay}]"
      - "[{action}] the {area} [{size}] [by {step}] [except {spared}] [in {delay}]"
      - "[{action}] the device [{size}] [by {step}] [except {spared}] [in {delay}]"
    beliefs:
      action: must
      name: may
      kind: may
      area: may
      floor: seldom
      scope: seldom
      set: seldom
      size: seldom
      spared: seldom
      other: seldom
      delay: seldom
      step: seldom
      unit: {step: may, otherwise: never}
      query: never
      level: never
      colour: never
      direction: never
      mode: never
      list: never
    refresh: [action, name, kind, area, floor, scope, other]
    fresh: delay
  set_level:
    say:
      - "set [the {setting} of] the {name} [{kind}] [in the {area}] [{floor}] [to {level}] [{unit}] [in {delay}]"
      - "set [the {setting} of] the {kind} [in the {area}] [{floor}] [to {level}] [{unit}] [in {delay}]"
      - "set the {setting} [in the {area}] [{floor}] [to {level}] [{unit}] [in {delay}]"
      - "set the {area} [to {level}] [{unit}] [in {delay}]"
      - "set it [to {level}] [{unit}] [in {delay}]"
    beliefs:
      level: must
      name: may
      kind: may
      area: may
      floor: seldom
      scope: seldom
      setting: may
      unit: may
      set: may
      direction: seldom
      size: seldom
      share: seldom
      action=on: seldom
      action=open: seldom
      action=close: seldom
      other: seldom
      delay: seldom
      query: never
      step: never
    refresh: [level, unit, share]
    fresh: delay
  adjust:
    named_by: direction
    say:
      - "turn [{direction}] [the {setting} of] the {name} [{kind}] [in the {area}] [{floor}] [{size}] [by {step}]"
      - "turn [{direction}] [the {setting} of] the {kind} [in the {area}] [{floor}] [{size}] [by {step}]"
      - "turn [{direction}] the {setting} [in the {area}] [{floor}] [{size}] [by {step}]"
      - "turn [{direction}] the {area} [{size}] [by {step}]"
      - "turn [{direction}] the device [{size}] [by {step}]"
    beliefs:
      direction: must
      name: may
      kind: may
      area: may
      floor: seldom
      scope: seldom
      setting: may
      size: may
      step: seldom
      unit: seldom
      set: seldom
      other: seldom
      query: never
      level: never
  set_colour:
    named_by: colour
    say:
      - "make the {name} [{kind}] [in the {area}] [{floor}] [{colour}]"
      - "make the {kind} [in the {area}] [{floor}] [{colour}]"
      - "make the {area} [{colour}]"
      - "make it [{colour}]"
    beliefs: {colour: must, name: may, kind: may, area: may, floor: seldom, scope: seldom, set: may, action=on: seldom, query: never}
    refresh: colour
  set_mode:
    named_by: mode
    say:
      - "set the {name} [{kind}] [in the {area}] [{floor}] [{mode}]"
      - "set the {kind} [in the {area}] [{floor}] [{mode}]"
      - "set the {area} [{mode}]"
      - "set it [{mode}]"
    beliefs: {mode: must, name: may, kind: may, area: may, floor: seldom, scope: seldom, set: may, action=on: seldom, query: never}
  report:
    named_by: query
    say:
      - "check [the {setting} of] the {name} [{kind}] [in the {area}] [{floor}]"
      - "check [the {setting} of] the {kind} [in the {area}] [{floor}]"
      - "check the {setting} [in the {area}] [{floor}]"
      - "check the {area}"
      - "check it"
    beliefs:
      query: must
      name: may
      kind: may
      area: may
      floor: seldom
      scope: seldom
      setting: may
      condition: may
      counted: seldom
      other: seldom
      action: seldom
      action=clean: never
      level: never
      direction: never
      list: never
    refresh: [name, kind, area, floor, scope, other]
  edit_list:
    removes: true
    named_by: edit
    say: ["{edit} {item} [on the {list}]", "[{edit}] something [on the {list}]"]
    beliefs: {edit: must, item: must, list: may, pieces: seldom}
    refresh: pieces
  read_list:
    named_by: [query, list]
    say: "the [{list}]"
    beliefs: {query: must, list: must, action=on: seldom, edit: never}
  announce:
    named_by: broadcast
    say: announce [{message}]
    beliefs: {broadcast: must, message: must}
    refresh: message
  pass_on:
    fallback: sentence
    say: "pass '{sentence}' on to Home Assistant"
    beliefs: {sentence: must}
    refresh: sentence

ask:
  message: What shall I announce?
  sentence: What shall I tell Home Assistant?
  action: What shall I do with it?
  level: To what level?
  direction: Up or down?
  colour: Which colour?
  mode: Heat, cool or auto?
  edit: Add, remove or tick off?
  item: Which item?
  list: Which list?
