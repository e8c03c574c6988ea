rules:
  it: (it|that|this)
  the: (the|my|that|this|our)
  weekday: (monday|tuesday|wednesday|thursday|friday|saturday|sunday)
  day: ([on] {date}|{repeat})
  hour: (at|by|around) [about] {time}
  # A part of the day is a time too: "at six in the evening".
  when: (in {duration} [time]|{duration} from now|<hour> [{time}] [<day> [{time}]]|<day> [{time}] [<hour> [{time}]])
  ahead: (<when>|for {time} [{time}] [<day> [{time}]]|for {date} [{time}] [<hour> [{time}]])
  remind: ((remind|nudge|prompt) (me|us)|reminder [for (me|us)]|don't let me forget)
  that: ([not] to|that|about|of|saying|to say|which says|that says)

concepts:
  timer: [timer, timers, countdown, count down, countdown timer, kitchen timer, time]
  alarm: [alarm, alarms, alarm clock, alarm call, (wake up|wakeup) (call|calls|alarm), "wake (me|us) [up]", get (me|us) up, "((need|have|want|got) to|gotta|must) (be|get|wake) up", (buzz|beep|alert) me]
  reminder: [reminder, reminders, (remind|nudge|prompt) (me|us), "don't let me forget", reminding]
  create: [set, start, put on, create, make, new, set up, begin, schedule, setting, starting]
  one_more: ["(set|start|make|do) [me] (one|another one)", another one, one for]
  more: [more, extra, further, longer, additional]
  another: [another]
  move: [change, move, reschedule, shift, reset, push, switch]
  snooze: [snooze, snoozing, (hit|press) snooze, let me (sleep|doze|lie in|snooze), "remind me (again|later)", ask me again]
  left: [left, remaining, remain, remains, to go, "how much (longer|more time)", "how long (until|till|before|on|to go)", "[nearly|almost] (done|ready|finished|up) yet"]
  query:
    - (what|which|when|when's|what's|what time|check|status|read|read out|any|how many|how long|how much time|how's|how is|how are|how (am i|are we) doing)
    - (do i have|have i got|do we have|have we got|did i set|have i set|is there|are there|((show|tell) me|list [all]) (my|the|about)|is (my|the))
  the_time:
    - what time (is it|it is|have you got|do you (have|make it)|are we at)
    - (what's|what is|tell me|give me|say|read me) the [current|right|exact|correct] time
    - ((got|have|know|check) the time|time check|current time|time please|the time please|how late (is it|it is)|time is it)
  the_date:
    - (what|which) (day|date|month|year|day of the (week|month)) (is it|it is|is|are we on|are we in|will it be|was it|was)
    - (what's|what is|tell me|give me) (the|today's) [current] (date|day)
    - (today's date|know the date|the date please|date is it)
  action:
    values:
      cancel: [cancel, (cancelling|delete|remove|clear|get rid of|scrap|kill|drop|ditch|bin|wipe|erase|unset|disable|deactivate), (cancel|delete|scrap) <it>, (take|get) <it> off]
      stop: [stop, (end|dismiss|silence|shut up|be quiet|quiet|enough|i'm (up|awake)), "(turn|switch|shut) [<it>] off", stop (ringing|beeping)]
      pause: [pause, (hold|freeze|suspend|pausing), (on hold|on pause), "(pause|hold) [<it>] [for] a (sec|second|moment|minute|mo|bit)"]
      resume: [resume, "(continue|unpause|carry on [with]|keep going|going again)", "(start|set|get) <it> (going|running|off|up) [again]", start <it> again, back on]
      restart: [restart, "start [<it>] over", from the (start|beginning|top)]
  change:
    values:
      add: [add, (extend|increase|lengthen|prolong|plus|add on|tack on), add <it> on]
      subtract: [take off, (subtract|reduce|shorten|decrease|minus|less|fewer|remove|off|take away)]
  which:
    values:
      all: [all, (both|everything|every one|all of them|them all)]
  duration: {kind: duration, range: [1, 604800], phrases: [minutes, seconds, hours]}
  length: {kind: duration}
  # An alarm "at five tomorrow" is for the morning, and a reminder for the afternoon.
  time: {kind: time, day_begins_with: {alarm+date: 4, alarm+repeat: 4, repeat: 6}}
  at: {kind: time, as_said: true}
  to: {kind: time, as_said: true}
  date: {kind: date}
  repeat: {list: repeats}
  name: {list: names}
  words: {kind: words}

lists:
  # The back end adds the days of the week.
  repeats:
    values:
      daily: [every day, (daily|each day|everyday|every single day|every|each)]
      weekdays: [on weekdays, (weekdays|weekday|work days|workdays|working days), "(every|each) (weekday|week day|work day|workday|working day)", "monday (to|through|till) friday", during the week]
      weekends: [at weekends, (weekends|(every|each) weekend)]
  # Any name will do. These are listed so that the recognizer listens for them.
  names:
    open: true
    after: [called, named]
    values: [pasta, rice, egg, eggs, tea, coffee, bread, cake, chicken, fish, potatoes, pizza, soup, toast, oven, roast, beans,
      carrots, vegetables, sauce, cookies, pie, noodles, steak, laundry, washing, dryer, parking, homework, nap, workout, dinner]

idioms:
  - {say: ["add (a|another|a new) timer"], means: {timer: true}}
  - {say: ["[the] (date and [the] time|time and [the] (date|day)|day and time)"], means: {the_date: true, the_time: true}}
  - {say: ["add [an|another|a new] (alarm|alarms)"], means: {alarm: true}}
  - {say: ["add (a|another|a new) reminder"], means: {reminder: true}}
  - {say: ["(turn|switch|shut) <the> timer off"], means: {timer: true, action: stop}}
  - {say: ["(turn|switch|shut) <the> alarm off"], means: {alarm: true, action: stop}}
  - {say: ["[i|we] (don't|no longer) need <the> timer"], means: {timer: true, action: cancel}}
  - {say: ["[i|we] (don't|no longer) need <the> alarm"], means: {alarm: true, action: cancel}}
  - {say: ["mute <the> timer"], means: {timer: true, action: stop}}
  - {say: ["mute <the> alarm"], means: {alarm: true, action: stop}}
  - {say: ["make <the> timer"], means: {timer: true, move: true}}
  - {say: ["make <the> alarm"], means: {alarm: true, move: true}}
  - {say: ["make <the> reminder"], means: {reminder: true, move: true}}
  - {say: ["give <the> timer"], means: {timer: true, change: add}}
  - {say: ["<the> timers", every timer], means: {timer: true, which: all}}
  - {say: ["<the> alarms", every alarm], means: {alarm: true, which: all}}
  - {say: ["(cancel|clear|delete|remove) any alarms"], means: {action: cancel, alarm: true, which: all}}
  - {say: ["<the> reminders", every reminder], means: {reminder: true, which: all}}

cues:
  - "<remind> (about|of|for) {date} {words} <hour>"
  - "<remind> [<ahead>] <that> {words} [<when>]"
  - "{name} (timer|alarm|reminder|countdown)"
  - time (the|my|some|our) {name}
  - (give|to|off|on) the {name} (another|an extra|{duration})
  - (timer|alarm|countdown|minutes|minute|hour|hours|seconds|one) [on|going] for [the|my|some|our] {name}
  - (call it|name it|label it|called|named|labelled) {name}
  - the {name} one
  - (for|by|in|of) {duration}
  - (at|for) {time}
  - to {to}
  - from {at}
  - (at|for) {at}

ignore:
  - "[on] a <weekday>"
  - (set|make|put on|time|new|switch|any|what|when|which)
  - (about|roughly|exactly|long|a (moment|sec)|for a (moment|second|sec|bit|minute|while)|as well|right now|at the moment|currently|please do|any more|anymore|better|the one (for|called|about))

sounds_like:
  wakeup: wake up
  unpause: un pause
