rules:
  turn: (turn|switch|put|flip|flick|shut|power|pop|stick)
  device: "[the|my|all the|all] ([{area}] {kind}|[{area}] {name} [{kind}])"
  all: "([all] the ({floor}|{area}) lights|([all] the lights|all lights|everything) [in the {area}|{floor}|in here])"
  but: (except|except for|apart from|but not|other than|but)
  it: (it|them|that|those|this)
  very: (too|so|way too|far too|much too|a bit too|a little too|really|very)
  track: (track|song|tune|episode)
  base: "[the|its|your] (base|dock|charger|station|base station|charging (station|base|dock)|docking station)"
  add: (add|put|stick|pop|write|write down|jot down|append|note)
  my: "[the|my|our]"
  shift: (raise|lower|increase|decrease|dim|brighten|drop|close|shut|turn up|turn down)
  everyone: (everyone|everybody|the family|the kids|the whole house)

concepts:
  action:
    reacts: [previous]
    values:
      on: [turn on, "(on|back on)", "<turn> [<it>] [back] on", "set [the] scene [to]", (activate|enable|power up|fire up)]
      off: [turn off, off, "<turn> [<it>] [back] off", (deactivate|disable|kill|cut|extinguish|shut down|power down|turn out|put out)]
      toggle: [toggle]
      open: [open, (opening|open up|roll up|pull up|pull back|draw back|draw|retract)]
      close: [close, (closing|shutting|drawing|shut|close up|roll down|pull down|draw)]
      lock: [lock, (lock up|secure|bolt), "lock (the|my|our|<it> [one])"]
      unlock: [unlock, (unbolt|unlatch)]
      start: [start, (start up|begin|run|launch)]
      stop: [stop, (halt|quit), stop playing]
      pause: [pause, (on pause|on hold)]
      resume: [resume, (unpause|un pause|continue|carry on), (resume|continue|keep|carry on|go on) playing]
      play: [play, start playing]
      next: [skip, "next [<track>|one]", "skip (ahead|forward)", "(skip|go|move) [ahead|forward|on] to the next [<track>|one]", "skip [this|that|the] [current] <track>", play the next <track>]
      previous: [go back on, "previous [<track>|one]", "(go|skip) back (a|one) <track>", "[go|skip] [back] to the (previous|last) (<track>|one)", play the (previous|last) <track>, "skip back[wards]"]
      mute: [mute, (silence|on mute)]
      unmute: [unmute, (un mute|off mute)]
      clean: [clean, (clean up|vacuum|hoover|sweep), (vacuum|hoover) (the|my|our), "(start|begin|do) [the] (cleaning|vacuuming|hoovering)"]
      dock: [dock, "[return|go|send|send it] [back] to <base>", "(return|go|send it|send) [back] home", home, (return|recharge)]
  condition:
    replaces: setting
    values:
      closed: [closed]
      locked: [locked, (locked up|secured)]
      unlocked: [unlocked]
      home: [at home]
      playing: [playing, listening to]
      off: [docked]
      on: [running, (cleaning|vacuuming|lit)]
  kind: {list: kinds, replaces: [name, scope, other]}
  floor: {list: floors, replaces: [area, scope]}
  area: {list: areas, replaces: [floor]}
  name: {list: names, replaces: [kind, scope, other]}
  other:
    replaces: [name, kind, scope]
    values:
      one: [the other one, (the other|other one)]
  delay: {kind: duration, range: [1, 86400], needs_cue: true}
  scope:
    values:
      all: [all of, "(all|each) [of] (the|my|our)", (all|every|every single)]
      these: [both, "(both|all|each) of (them|those|these)", (them|those) (all|both), "both [of] the"]
  setting:
    replaces: condition
    values:
      brightness: [brightness, (brightness level|light level)]
      volume: [volume, (volume level|sound level|loudness)]
      position: [position]
      speed: [speed]
      temperature: [temperature, (temp|target temperature)]
      humidity: [humidity, humidity level]
      battery: [battery, (battery level|charge)]
      power: [power use, power (usage|consumption|draw)]
      energy: [energy, energy (use|usage|consumption)]
  level: {range: [0, 100.0], needs_cue: true}
  step: {range: [0.5, 100.0], needs_cue: true}
  unit:
    values:
      percent: [percent, per cent, "%"]
      degrees: [degrees, degree]
  direction:
    values:
      up: [up, (raise|increase|boost|higher|lift), "(turn|crank|bump|pump|bring) [<it>] up"]
      down: [down, (lower|decrease|reduce|drop), "(turn|bring|knock) [<it>] down"]
  size:
    values:
      small: [a bit, "(a bit|a little [bit]|slightly|a touch|a tad|a notch|a crack|a tiny bit) [more]"]
      large: [a lot, (much|way|a lot more)]
      half: [by half, half as much]
      all: [all the way, "as (far|high|low) as (it goes|they go|it will go|possible)"]
  colour:
    phrases: [colour, color]
    values: [red, orange, yellow, green, blue, purple, pink, white, cyan, magenta, turquoise, violet, gold, warm white, cool white, daylight]
  mode:
    values:
      heat: [to heat, "[to] (heat|heating) mode", to heating]
      cool: [to cool, "[to] (cool|cooling) mode", to cooling]
      auto: [to auto, "[to] (auto|automatic) [mode]"]
      dry: [to dry, "[to] dry mode"]
      fan_only: [to fan only, "[to] fan (only|mode)"]
  set: [set, (change|adjust|make)]
  query:
    - (what's|what is|what are|tell me|check|check on|make sure|check whether|check if|read|read out|read me|show me) [the|my] [current] [(status|state) of]
    - (what|which|how much|where is|where's)
    - (is|are) [there] [any]
    - (is it|are they)
    - (what's|what is) it set (to|at)
    - (did|have) (i|we|you|someone|anyone) [leave|left]
    - (status|state)
    - what [else] do (i|we) have
  share: {values: [part way]}  # a level that is a step, if the request has a direction
  counted: {values: [count]}
  broadcast: [announce, (broadcast|make an announcement), (tell|let) <everyone>]
  message: {kind: words}
  sentence: {list: sentences}
  edit:
    values:
      add: [add]
      remove: [remove, delete]
      complete: [tick off, (check off|cross off|complete)]
  item: {kind: words}
  pieces:
    values:
      separately: [separately, "[as] separate [items|things]", "[as] (two|several) (items|things)"]
      together: [together, "[as] (one|a single) (item|thing)", as one]
  spared: {kind: words}
  list: {list: lists}

# The back end fills these. A name that is also one of the phrases here is left out, and found by its other words.
# An empty list would take with it every example that mentions it, so only `lists` may be empty.
lists:
  kinds: {values: [lights, sprinkler, vacuum, everything]}
  floors: {gives_way: true, values: [upstairs, downstairs]}
  areas:
    gives_way: true
    values:
      here: [room, this room]
      house: [whole house, everywhere, "[in|throughout|around|across] [all over] (the|my|our) [whole|entire] (house|home|flat|apartment|place)", "in (every room|all [the] rooms)"]
      there: [same room, that room]
  names: {gives_way: true, values: [device]}
  lists: {gives_way: true}
  # For Home Assistant's own agent. They are listed so that the recognizer listens for them.
  sentences:
    gives_way: true
    after: ["(ask|tell) home assistant"]
    values: [what's the weather, what's the weather like]

idioms:
  - say: [lights out]
    means: {action: off, kind: lights}
  - say: ["is [there] anything"]
    means: {query: true, kind: everything}
  - say: [how many]
    means: {query: true, counted: count}
  - say: ["(who's|who is|is anyone|is anybody|is everyone|is everybody) [at] home"]
    means: {query: true, condition: home}
  - say: [in here, over here]
    means: {area: here}
  - say: [in there]
    means: {area: there}
  - say: [brighter, "brighten [up]", <very> (dark|dim), more light]
    means: {direction: up, setting: brightness}
  - say: [dimmer, "dim [down]", (darker|darken|less bright|not so bright|less light), <very> bright]
    means: {direction: down, setting: brightness}
  - say: [louder, <very> quiet]
    means: {direction: up, setting: volume}
  - say: [quieter, (softer|less loud|not so loud), <very> loud]
    means: {direction: down, setting: volume}
  - say: [warmer, (hotter|warm up|heat up|warm it up), <very> (cold|chilly)]
    means: {direction: up, setting: temperature}
  - say: [cooler, (colder|cool down|cool it down), <very> (hot|warm)]
    means: {direction: down, setting: temperature}
  - say: [faster, speed up]
    means: {direction: up, setting: speed}
  - say: [slower, slow down]
    means: {direction: down, setting: speed}
  - say: [half, (halfway|half way|medium)]
    means: {level: 50, unit: percent}
  - say: [full, (max|maximum|full blast|full power), "(to|on) (high|the max|the maximum)"]
    means: {level: 100, unit: percent}
  - say: ["(to|at) (a|one) quarter"]
    means: {level: 25, unit: percent}
  - say: ["(to|at) (a|one) third"]
    means: {level: 33, unit: percent}
  - say: ["(to|at) three quarters"]
    means: {level: 75, unit: percent}
  - say: [a quarter, "[by] (a|one) quarter [of the way]"]
    means: {level: 25, unit: percent, share: part way}
  - say: [a third, "[by] (a|one) third [of the way]"]
    means: {level: 33, unit: percent, share: part way}
  - say: [three quarters, "[by] three quarters [of the way]"]
    means: {level: 75, unit: percent, share: part way}
  - say: ["(to|on) low"]
    means: {level: 25, unit: percent}
  - say: [illuminate, light up the]
    means: {action: on, kind: lights}
  - say: [water the, (irrigate|start watering|begin watering)]
    means: {action: on, kind: sprinkler}
  - say: [stop (vacuuming|cleaning|hoovering)]
    means: {action: stop, kind: vacuum}
  - say: [pause (vacuuming|cleaning|hoovering)]
    means: {action: pause, kind: vacuum}
  - say: [(resume|continue) (vacuuming|cleaning|hoovering)]
    means: {action: resume, kind: vacuum}
  - say: [how (warm|cold|hot) is it, how (warm|cold|hot) is]
    means: {query: true, setting: temperature}
  - say: [how humid is it, how humid is]
    means: {query: true, setting: humidity}
  - say: ["how much (power|electricity) (is|are|does|do)"]
    means: {query: true, setting: power}
  - say: [how bright (is|are)]
    means: {query: true, setting: brightness}
  - say: [how loud (is|are)]
    means: {query: true, setting: volume}

cues:
  - (to|down to|up to|to about|to around|make it|set it|try|maybe) {level}
  - "[at] {level} (percent|per cent|%|degrees)"  # a bare "at seven" is a time
  - "(set|put|keep) [{area}] ({kind}|{name}|{setting}) at {level}"
  - "{setting} [of] {level}"
  - "(by|up|down|up by|down by) {step} [percent|per cent|%|degrees]"
  - "<shift> (it|them) {step} [percent|per cent|%|degrees|degree]"
  - "<shift> [{area}] ({kind}|{name} [{kind}]|{setting}) {step} (percent|per cent|%|degrees|degree)"
  - (in|after) {delay} [time|from now]
  - "(announce|broadcast|make an announcement|tell <everyone>|let <everyone> know) [to <everyone>] [that] {message}"
  - (no|make that|fine|okay) ({level}|{step})
  - "{step} [percent|degrees|degree] (brighter|dimmer|warmer|cooler|colder|louder|quieter|higher|lower|more)"

ignore:
  - (set|change|adjust|make)
  - (switch|turn|pull|knock|bump|crank|slow|about|around|roughly|only|the power to)
  - switch (the|my|our|<it>)
  - (smart|current|currently|level|mode|fully|completely|back|again)
  - (is|are|much|way|home)

sounds_like:
  unmute: un mute
  unpause: un pause
  unbolt: un bolt
  unlatch: un latch
  aircon: air con
  todo: to do
