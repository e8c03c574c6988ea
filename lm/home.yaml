# Model-written example sentences. They shape the language model, adjust the networks, and show the tagger which
# other words belong in a request.
examples:
  control:
    - (turn|switch) (on|off) the {kind} [in the {area}|in here|{floor}]
    - (turn|switch) (on|off) the {area} (light|lights|fan|{kind}|{name})
    - (turn|switch) (on|off) the {name} [{kind}] [in the {area}]
    - (turn|switch) <device> (on|off)
    - "(shut <device> off|(turn|put) <device> out) {action=off}"
    - (turn|switch) the {area} (light|lights) (on|off)
    - (turn|switch) (on|off) the (light|lights|lamp|fan|heating|tv)
    - (turn|switch) the (light|lights|lamp) (on|off) [in the {area}]
    - (turn|switch|shut) off (all the|the) [{floor}] lights
    - (turn|switch) (it|them|that|everything) [back] (on|off)
    - "[{area}] (light|lights) (on|off)"
    - (open|close) the [{area}] (blinds|curtains|shades|garage door|gate|valve|window) [a bit]
    - (open|close|lock|unlock|start|stop|activate|pause) the {name}
    - (lock|unlock) (the|all the) [{area}] (door|doors|lock)
    - (open|close|lock|unlock) (it|them) [[back] up]
    - (pause|resume|stop|play|mute|unmute) the (music|tv|speaker) [in the {area}]
    - (next|previous) (song|track) [on the {name}|in the {area}]
    - (start|stop|dock) the vacuum [in the {area}]
    - (clean|vacuum) the {area} [floor]
    - (send|return) the (vacuum|{name}) (home|back to its dock|to base)
    - tell the (vacuum|{name}) to (go home|start cleaning|stop)
    - (activate|start|turn on) the {name} scene
    - "(set the {name} scene|(switch|go) to {name} mode|get <device> (going|running)) {action=on}"
    - (turn|switch|shut) ((on|off) <all>|<all> (on|off)) <but> {spared}
    - (turn|switch) (on|off) the (light|lamp|fan|{name}) in {delay}
    - (turn|switch) (on|off) the other one
    - (clean|vacuum) (everywhere|the house|{floor}) <but> {spared}
    - "set the {area} to {name} {action=on}"
    - (pause|resume|stop|carry on) [it|that]
    - (get|have|ask) the (vacuum|{name}) [to] (clean|vacuum|do the hoovering)
  set_level:
    - (set|turn|dim|put) the [{area}] (light|lights|lamp) to {level} [percent] [brightness]
    - (set|change) the (brightness|volume|temperature|speed|position) [(of|on|for) the {name}|in the {area}] to {level} [percent]
    - set the {name} [{setting}] to {level} [percent]
    - (set|turn) the (thermostat|heating|temperature) [up|down] to {level} [degrees]
    - (open|set) the [{area}] (blinds|curtains) (halfway|to {level} percent)
    - (set it to|make it) {level} (percent|degrees)
    - (open|close) the [{area}] (blinds|curtains|{name}) (a quarter|three quarters) [of the way]
    - (run|put) the ({kind}|{name}) (at|on) (half|full) speed
    - turn on the {kind} at {level} percent
  adjust:
    - (dim|brighten) the [{area}] (light|lights) [a bit]
    - "[make it] [a bit|a little|much] (brighter|dimmer|warmer|cooler|louder|quieter) [in here|in the {area}]"
    - turn (up|down) the (volume|heating|fan|{kind}) [a bit|by {step} degrees]
    - turn (it|the {name}) (up|down) [a bit]
    - (raise|lower) the [{area}] (blinds|temperature|volume) [by {step} percent]
    - (it's|it is|that's) too (dark|bright|cold|hot|loud) [in here|in the {area}]
    - the (light|music|{name}) is too (bright|loud|dim)
  set_colour:
    - (make|turn) (it|the [{area}] (light|lights)|the {name}) {colour}
    - (set|change) the [colour of the] ({name}|{kind}) [in the {area}] to {colour}
  set_mode:
    - (set|switch) the [{area}] thermostat {mode}
  report:
    - is the [{area}] (light|fan|{name}) [still] [turned|switched] (on|off)
    - is the (door|{name}|garage door) [still] (locked|unlocked|open|closed)
    - are (any|all the|the) [{floor}] (lights|windows|doors) [still] (on|open|locked) [in the {area}]
    - (which|how many) (lights|doors|windows) are (on|open|unlocked)
    - what's the (temperature|humidity) [like] [in the {area}|in here]
    - what's the {setting} (of|on) the {name}
    - what is the (thermostat|{name}) set (to|at)
    - what's the ({name}|{kind}) doing
    - how (warm|cold) is it in the {area}
    - what's playing [in the {area}|on the {name}]
    - did i (leave the {kind} on|lock the door)
    - (who's|who is|is anyone) [at] home
    - is anything (on|open)
    - how much power is the {name} (using|drawing)
  edit_list:
    - "<add> {item} (to|on|onto|in) <my> {list} {edit=add}"
    - "<add> (to|on) <my> {list} {item} {edit=add}"
    - "<add> {item} (to|on|onto) (it|that|there) [too|as well] {edit=add}"
    - "add {item} [too|as well] {edit=add}"
    - "remove {item} {edit=remove}"
    - "((tick|cross) (off {item}|{item} off)|mark {item} as (done|complete)) {edit=complete}"
    - "(remove|delete|take|scratch) {item} (from|off|off of) <my> {list} {edit=remove}"
    - "(tick off|check off|cross off|complete) {item} (on|from|in) <my> {list} {edit=complete}"
    - "(tick|check|cross) {item} off [on|of] <my> {list} {edit=complete}"
    - "mark {item} [as] (done|complete|completed|finished|bought) (on|in) <my> {list} {edit=complete}"
  read_list:
    - what's [left] on (the|my) {list}
    - (read|read me|show me) (the|my) {list}
    - what do i have on my {list}
  announce:
    - (announce|broadcast|tell everyone) [that] {message}
    - make an announcement
  pass_on:
    - "[(ask|tell) home assistant] {sentence}"
  none:
    - (set|stop|cancel|start|pause) (a|an|the) (alarm|timer|reminder|meeting)
    - what's the (time|date|score|traffic|exchange rate)
    - (open|close) (a bank account|my email|the app|the file|the browser)
    - (play|start) (a game|chess|football)
    - is the (shop|bank|restaurant|museum) (open|closed)
    - how do i (fix|clean|install|change) (a|the) (light bulb|door|window|fan|lock)
    - (buy|order) a new (lamp|fan|tv|speaker)
