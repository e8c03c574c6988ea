rules:
  it: (it|that|this)
  the: (the|my|that|this|our)
  weekday: (monday|tuesday|wednesday|thursday|friday|saturday|sunday)
  day: ([on] {date}|<series>)
  series: ({repeat} [[on] {date}]|[on] {date} [of] {repeat}) [{not_on}]
  ending: (until {until}|for [the next] (a|one|two|three|four|five|six|seven|ten|fourteen) (days|week|weeks|fortnight))
  shifted: ({by} ({shift}|{push})|({shift}|{push}) [by] {by})
  but: (except [for]|but [not|keep|leave]|apart from|other than|besides|excluding|bar)
  hour: (at|by|around) [about] {time}
  # A part of the day is a time too: "at six in the evening".
  when: (in {duration} [time]|{duration} from now|<hour> [{time}] [<day> [{time}]]|<day> [{time}] [<hour> [{time}]]) [{not_on}]
  timed: ((at|by|around|for) [about] {time} [{time}]|[for] <day> [{time}] <hour> [{time}]) [{not_on}]
  remind: ((remind|nudge|prompt) (me|us)|reminder [for (me|us)]|don't let me forget)
  that: ([not] to|that|about|of|saying|to say|which says|that says)

concepts:
  timer: [timer, timers, one of <the> timers, countdown, count down, countdown timer, kitchen timer, time]
  alarm: [alarm, alarms, one of <the> alarms, alarm clock, alarm call, (buzz|beep|alert) me, give (me|us) a (shout|buzz|nudge)]
  waking: [out of bed]
  reminder: [reminder, reminders, one of <the> reminders, (remind|nudge|prompt) (me|us), "don't let me forget", reminding]
  create: [set, start, put on, create, make, new, set up, begin, schedule, setting, starting]
  one_more: ["(set|start|make|do) [me] (one|another one|another)", another one, (one|another) for]
  more: [more, extra, further, longer, additional]
  another: [another]
  move: {phrases: [change, move, reschedule, shift, reset, push, switch, bring, bump, make, make (the|my|our)], reacts: true}
  when_is: ["when (is|was) (it|that) [set] [for]", "what time (is|was) (it|that) [set] for", "(when|what time) did (i|we) set (it|that) for", when's (it|that)]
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
    reacts: true
    values:
      cancel: [cancel, (cancelling|delete|remove|clear|get rid of|scrap|kill|drop|ditch|bin|wipe|erase|unset|disable|deactivate), (cancel|delete|scrap) <it>, (take|get) <it> off]
      stop: [stop, (end|dismiss|silence|shut up|be quiet|quiet|enough|i'm (up|awake)), "(turn|switch|shut) [<it>] off", stop (ringing|beeping)]
      pause: [pause, (hold|freeze|suspend|pausing), (on hold|on pause), "(pause|hold) [<it>] [for] a (sec|second|moment|minute|mo|bit)"]
      resume: [resume, "(continue|unpause|carry on [with]|keep going|going again)", "(start|set|get) <it> (going|running|off|up) [again]", start <it> (again|back up), back on]
      skip: [skip]
      restart: [restart, "start [<it>] over", from the (start|beginning|top)]
  change:
    reacts: true
    values:
      add: [add, (extend|increase|lengthen|prolong|plus|add on|tack on), add <it> on]
      subtract: [take off, (subtract|reduce|shorten|decrease|minus|less|fewer|remove|off|take away)]
  which:
    values:
      all: [all, (both|everything|every one|all of them|them all)]
  rank:
    needs_cue: true
    values:
      first: [first, (earliest|oldest|earlier|next)]
      second: [second]
      third: [third]
      last: [last, (latest|newest|later|newer)]
      longest: [longest, (long|longer|big|bigger)]
      shortest: [shortest, (short|shorter|quick)]
  shift: {needs_cue: true, reacts: true, replaces: push, values: {later: [later], earlier: [earlier, sooner]}}
  push: {needs_cue: true, replaces: shift, values: {back: [back], forward: [forward, (forwards|up)]}}
  by: {kind: duration, replaces: [to, to_date]}
  duration: {kind: duration, range: [1, 604800], phrases: [minutes, seconds, hours]}
  length: {kind: duration, range: [2, 604800]}
  # An alarm "at five tomorrow" is for the morning, and a reminder for the afternoon.
  time:
    kind: time
    day_begins_with: {waking+repeat: 1, waking+date: 1, alarm+date: 4, alarm+repeat: 4, repeat: 6}
    morning_with: waking
    replaces: duration
    asks_with: {reminder+date: [6, 9]}
  at: {kind: time, as_said: true}
  to: {kind: time, as_said: true, replaces: by}
  date: {kind: date}
  to_date: {kind: date, needs_cue: true}
  until: {kind: date, needs_cue: true}
  repeat: {list: repeats}
  not_on: {list: days_off}
  spared: {kind: words}
  name: {list: names}
  words: {kind: words}

lists:
  # The back end adds the days of the week.
  repeats:
    values:
      daily: [every day, (daily|each day|everyday|every single day|every|each)]
      weekdays: [on weekdays, (weekdays|weekday|work days|workdays|working days), "(every|each) (weekday|week day|work day|workday|working day)", "monday (to|through|till) friday", during the week]
      weekends: [at weekends, (weekends|(every|each) weekend)]
      weekly: [every week, (weekly|each week|once a week)]
      fortnightly: [every other week, (fortnightly|biweekly|every fortnight|once a fortnight), "every (two|2) weeks", (every (other|second)|alternate|on alternate), every second week]
      monthly: [every month, (monthly|each month|once a month), of (every|each) month]
    # So that these do not pass for a reminder's words.
    uncovered:
      - (hourly|yearly|annually|quarterly|(every|each|once an|once a) (hour|minute|year|half hour|quarter))
      - every (other|second|third|few|couple of|two|three|four|five|six|ten|fifteen|twenty|thirty) (day|days|minutes|hour|hours|month|months|year|years)
      - every (third|fourth|three|four|five|six|few) (week|weeks|<weekday>)
      - (twice|(two|three|four) times) a (day|week|month)
      - "[on] [the|every] (first|second|third|fourth|last) (<weekday>|day|weekday|working day|weekend) (of|in) (the|every|each) month"
      - "[at] the (end|start|beginning|middle) of (the|every|each|next) month"
      - (next (month|year))
  days_off: {}
  # Any name will do. These are listed so that the recognizer listens for them.
  names:
    open: true
    after: [called, named]
    values: [pasta, rice, egg, eggs, tea, coffee, bread, cake, chicken, fish, potatoes, pizza, soup, toast, oven, roast, beans,
      carrots, vegetables, sauce, cookies, pie, noodles, steak, laundry, washing, dryer, parking, homework, nap, workout, dinner]

value_network:
  repeat: {prior: {daily: 100, weekdays: 100, weekends: 30, weekly: 20, fortnightly: 10, monthly: 10}}

idioms:
  - say: [(wake up|wakeup) (call|calls|alarm), "wake (me|us) [up]", get (me|us) up, "((need|have|want|got) to|gotta|must) (be|get|wake) (up|awake|woken [up])"]
    means: {alarm: true, waking: true}
  - {say: [(delay|postpone|push back|move back|put off)], means: {move: true, shift: later}}
  - {say: [(bring forward|move up|prepone)], means: {move: true, shift: earlier}}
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
  - {say: ["give <the> timer"], means: {timer: true, change: add}}
  - {say: ["<the> timers", every timer], means: {timer: true, which: all}}
  - {say: ["<the> alarms", every alarm], means: {alarm: true, which: all}}
  - {say: ["(cancel|clear|delete|remove) any alarms"], means: {action: cancel, alarm: true, which: all}}
  - {say: ["<the> reminders", every reminder], means: {reminder: true, which: all}}

cues:
  - "<remind> (about|of|for) {date} {words} <hour>"
  # What comes before the words is not taken from their end too: "in an hour that the film starts at nine".
  - "<remind> <that> {words} [<when>]"
  - "<remind> (in {duration} [time]|[for] {duration} from now) <that> {words}"
  - "<remind> <timed> <that> {words} [<day>]"
  - "<remind> [for] <day> [{time}] <that> {words} [<hour> [{time}]]"
  - "<remind> <timed> <series> <that> {words}"
  - "<remind> <timed> [on] {date} [{time}] <that> {words}"
  - "<remind> [<hour>] <series> [<hour>] (<ending> <that> {words}|<that> {words} [<hour>] <ending>)"
  - "<remind> <that> {words} [<hour>] <series> [<hour>] <ending>"
  - "<remind> <that> {words} for {date} [{time}] <hour> [{time}]"
  - "reminder <that> {words} for <when>"
  - "reminder <that> {words} [(make|move|push) it] (to {to}|to {to_date} [at {to}]|<shifted>)"
  - (timers|alarms|reminders|(cancel|delete) them all) <but> {spared}
  - "{name} (timer|alarm|reminder|countdown)"
  - time (the|my|some|our) {name}
  - (give|to|off|on) the {name} (another|an extra|{duration})
  - (timer|alarm|countdown|minutes|minute|hour|hours|seconds|one) [on|going] for [the|my|some|our] {name}
  - (call it|name it|label it|called|named|labelled) {name}
  - the {name} one
  - (for|by|in|of) {duration}
  - (at|for) {time}
  - (to|till|until|one) {to}
  - (alarm|reminder) ({to}|{time})
  - make {date} (alarm|reminder) {to}
  - to {to_date} [at] {to}
  - (to|till|until) {to_date}
  - to {to} [on] {to_date}
  - (until|till|through) {until}
  - <shifted>
  - "({shift}|{push}) to ({to}|{to_date})"
  - by {by}
  - "{rank} (timer|alarm|reminder|one)"
  - from {at}
  - (at|for) {at}

ignore:
  - "[on] a <weekday>"
  - (set|make|put on|time|new|switch|any|what|when|which)
  - (about|roughly|exactly|long|a (moment|sec|second|minute)|altogether|for a (moment|second|sec|bit|minute|while)|as well|right now|at the moment|currently|please do|any more|anymore|better|the one (for|called|about))

sounds_like:
  wakeup: wake up
  unpause: un pause
