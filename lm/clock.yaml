# Model-written example sentences. They shape the language model, adjust the networks, and show the tagger which
# other words belong in a request.
examples:
  set_timer:
    - (set|start|put on|create|give me|i need|can i have|set me) a timer (for|of) {duration}
    - (set|start) a timer [going|running] for {duration}
    - "[set|start|give me|put on] (a|another) {duration} [{name}] timer"
    - "[set|a] timer [for] {duration}"
    - (put|pop|stick) a timer on [for {duration}]
    - (set|start) (a|another|a new|a quick) timer
    - "[set|start] (a|an) {name} timer [for {duration}]"
    - set a timer for the {name} [for {duration}]
    - set a timer for {duration} (for the|called|and call it) {name}
    - "[put] {duration} on the (timer|clock)"
    - (time|count down [from]) {duration} [for me]
    - set a timer to (go off|ring) in {duration}
    - (and|set) one for [the {name} for] {duration}
  set_alarm:
    - (set|put on|create|i need|i'd like|set me) (an|the|my) alarm (for|at) {time} [{date}]
    - "[set an] alarm for {date} [at {time}]"
    - wake me [up] at {time} [{date}]
    - wake me [up] {date} at {time}
    - (wake me [up]|set an alarm) in {duration} [time]
    - set an alarm for {duration} from now
    - (set an alarm for|wake me [up] at) {time} (every day|on weekdays|every weekday|at weekends|{repeat})
    - set (a daily|a weekday|a recurring|a repeating) alarm for {time}
    - (set|put on) an alarm [to (go off|ring) at {time}]
    - put (an|the) alarm on for {time}
    - i (need|have|want) to (be|get) up (at|by) {time}
    - (set another [alarm|one]|set one|another [one]) for {time} [{date}]
    - set it for {time} [{date}]
  set_reminder:
    - remind me (to|about|that) {words} [at {time}|in {duration}]
    - remind me (at {time} [{date}]|in {duration}|{date} at {time}|every day at {time}) to {words}
    - (set|create|add|i need) a reminder [for {time}|for {date}|in {duration}] [to {words}]
  control:
    - (cancel|pause|stop|resume|restart) (it|that) [again]
    - (pause|resume|stop|start it again|start it going again|turn it off)
    - (cancel|delete|get rid of) the {at} one
    - skip {date} {action=skip}
  control_timer:
    - (cancel|stop|pause|resume|delete|restart|clear|turn off|get rid of) (the|my) [{name}|{length}] timer [again]
    - (cancel|stop|pause|clear|delete) (all [of] [the|my]|both [the]|the) timers
    - (turn|switch) the timer off
    - put the timer on hold
  cancel_alarm:
    - (cancel|delete|turn off|stop|remove|get rid of) (the|my) ({at} alarm|alarm [for {date}])
    - (cancel|delete) (the|my) alarm (for|at) {at}
    - skip (tomorrow's alarm|(the|my [next]) alarm [for {date}])
    - (cancel|clear|delete) all [of] [the|my] alarms
    - (cancel|clear|delete|remove) [any] alarms {which=all}
    - (turn|switch) (the|my) alarm off
  cancel_reminder:
    - (cancel|delete|remove) (the|my) reminder [(about|to) {words}|(for|at) {at}]
    - (cancel|clear|delete) all [of] [the|my] reminders
  adjust_timer:
    - add [another|an extra] {duration} [more] (to|on|onto) the [{name}] timer
    - put (another|an extra) {duration} (on|onto) the [{name}] timer {change=add}
    - ((take|knock|cut|shave) {duration} off|remove {duration} from) the [{name}] timer
    - (extend|shorten) the [{name}] timer by {duration}
    - give the timer another {duration}
  adjust_it:
    - add [another] {duration} [more] [to (it|that)|on]
    - (take|knock|shave) {duration} off [it|that]
    - (give it|it needs|give me) another {duration}
    - make it {duration} longer
  reset_timer:
    - (change|reset) the [{name}] timer to {duration}
  move_alarm:
    - (change|move) (the|my) [{at}] alarm to {to}
    - (change|move|push) (the|my) alarm [back|forward] [from {at}] to {to}
    - (move|push|make) (the|my) alarm <shifted>
  move_reminder:
    - (change|move) (the|my) [{name}] reminder to ({to}|{to_date} [at {to}])
    - (move|push|make) (the|my|that) [{name}] reminder <shifted>
  move_it:
    - (change|move|push) (it|the {name} one) to ({to}|{to_date} [at {to}])
    - make the {name} one {to} [instead]
    - (move|push|make|bring) (it|that|the {name} one) <shifted>
  cancel_snooze:
    - (cancel|stop|turn off) the snooze
  snooze:
    - snooze [it|the alarm] [for [another] {duration}]
    - snooze
    - remind me again in {duration}
  check_timers:
    - how (long|much time) is [there] left [on (it|the [{name}] timer)]
    - how long (has|have) the {name} timer got [left|to go]
    - (how long|what's|how many minutes are) left [on the timer]
    - how (much longer|long have i got left) [on the timer]
    - (what|which|how many) timers (are [still] (running|going|set|on)|do i have|have i got)
    - (check|how's) (the|my) timer [doing|going]
    - (is the timer still (running|going|on)|when (does|will) the timer (go off|end|finish))
    - when (does|will) it (go off|ring)
    - (how's|how is|how are) the {name} (doing|getting on|coming along)
    - (when's|when is|when are) the {name} (done|ready|finished)
  list_alarms:
    - (what|which) alarms (do i have|have i got|are) [set|on] [for {date}]
    - (what time|when) is (my|the) [next] alarm [set for|going off]
    - (do i have|is there|have i set) (an alarm|any alarms) [set] [for {date}]
    - (list|check|read out) my alarms
  list_reminders:
    - (what|which) reminders (do i have|have i got|are there) [set|coming up] [for {date}]
    - (what are|list|check|read out) my reminders
    - (do i have any reminders|when is my next reminder)
    - what (do i have|have i got) [on|planned|coming up] [for|on] {date}
  check_it:
    - (when is (it|that)|what time (is (it|that) set|did i set (it|that)) for) [again]
  tell_time:
    - (what time is it|what's the time) [now|right now]
    - (have you got the time|do you know what time it is|tell me the time)
  tell_date:
    - (what's the date|what day is it|what's today's date|what date is it) [today]
    - what (day|date) is [it] {date}
    - is (today|tomorrow) [a] <weekday>
  tell_date+tell_time:
    - what's the (date and time|time and date)
  none:
    - (cancel|stop|pause|delete|move|change) (the|my) (meeting|appointment|order|booking|reservation|subscription|flight|table|film|movie|download|music|card)
    - (set|check) the (table|temperature|thermostat|weather|calendar|score|traffic)
    - what time (does|is) the (shop|store|bank|film|match|train|bus|flight|meeting) (open|close|start|leave)
    - how long does it take to (cook|boil|bake|drive|walk|fly)
    - (set|arm|turn on|turn off) the (burglar|fire|smoke|car|house|security) alarm
    - add (milk|butter|this) to (the|my) (list|calendar|playlist)
