# Timers, alarms, reminders, the time and the date.
greeting: Hello. I can set timers, alarms and reminders.
help: I keep timers, alarms and reminders.
backend: assistant.backends.clock:DeskClock

goals:
  set_timer:
    named_by: timer
    say: ["a {name} timer [for {duration}]", "a timer [for {duration}]"]
    beliefs:
      timer: {one_more: may, otherwise: must}
      duration: must
      name: may
      create: may
      one_more: seldom
      another: seldom
      more: never
      action: never
      change: never
      move: never
      length: never
      alarm: never
      reminder: never
    refresh: name
  set_alarm:
    named_by: alarm
    say: ["an alarm [for {time}] {repeat} [{date}] [{not_on}] [for {duration}] [until {until}]", "an alarm in {duration}", "an alarm [for {time}] [{date}]"]
    beliefs:
      alarm: must
      waking: may
      time: {duration: seldom, otherwise: must}
      duration: seldom
      date: may
      repeat: seldom
      not_on: {repeat: seldom, otherwise: never}
      until: {repeat: seldom, otherwise: never}
      name: seldom
      create: may
      one_more: seldom
      another: seldom
      more: never
      action: never
      move: never
      query: never
      at: never
      to: never
      timer: never
    ask: {time: For what time?}
    refresh: time
    fresh: [time, duration, repeat]
  set_reminder:
    named_by: reminder
    say: ["a reminder ['{words}'] [at {time}] {repeat} [{date}] [{not_on}] [for {duration}] [until {until}]", "a reminder ['{words}'] [in {duration}] [at {time}] [{date}]"]
    beliefs:
      reminder: must
      words: must
      time: {duration: seldom, otherwise: must}
      duration: may
      date: may
      repeat: seldom
      not_on: {repeat: seldom, otherwise: never}
      until: {repeat: seldom, otherwise: never}
      create: may
      one_more: seldom
      another: seldom
      more: never
      action: never
      move: never
      query: never
      at: never
      to: never
      timer: never
    ask: {time: When?}
    fresh: [time, duration, date, repeat]
  control:
    removes: true
    named_by: action
    say: ["{action} {name}", "{action} the one {date}", "{action} the one at {at}", "{action} {which} of them [{spared}]", "{action} the {rank} one", "{action} it"]
    beliefs: {action: must, action=skip: {date: seldom, otherwise: never}, snooze: never, spared: seldom, rank: seldom, name: seldom, at: seldom, date: seldom, length: seldom, which: seldom, timer: never, alarm: never, reminder: never}
  control_timer:
    removes: true
    named_by: [action, timer]
    say: ["{action} {which} the timers [{spared}]", "{action} the [{rank}] [{name}] timer [for {length}]"]
    beliefs: {action: must, action=skip: never, rank: seldom, spared: seldom, timer: must, name: may, length: seldom, which: seldom, duration: never}
  cancel_alarm:
    removes: true
    named_by: [action, alarm]
    say: ["{action} {which} the alarms [{date}] [{spared}]", "{action} the [{rank}] [{name}] alarm [for {at}] [{date}] [{repeat}]"]
    beliefs: {action: must, alarm: must, waking: seldom, rank: seldom, spared: seldom, at: may, date: seldom, repeat: seldom, name: seldom, which: seldom, time: never}
  cancel_reminder:
    removes: true
    named_by: [action, reminder]
    say: ["{action} {which} the reminders [{date}] [{spared}]", "{action} the [{rank}] [{name}] reminder ['{words}'] [at {at}] [{date}]"]
    beliefs: {action: must, reminder: must, rank: seldom, spared: seldom, words: may, name: seldom, at: seldom, date: seldom, repeat: seldom, which: seldom, time: never}
  cancel_snooze:
    removes: true
    named_by: [action, snooze]
    say: cancel the snooze
    beliefs: {action: must, action=skip: never, snooze: must, alarm: seldom}
  adjust_timer:
    named_by: [change, timer]
    say: ["{change} [{duration}] on the [{name}] timer [for {length}]", "add [{duration}] on the [{name}] timer"]
    beliefs: {change: {more: may, otherwise: must}, more: may, another: seldom, timer: must, duration: must, name: may, length: seldom, rank: seldom}
    refresh: duration
  adjust_it:
    named_by: change
    say: ["{change} [{duration}] [on {name}]", "add [{duration}] [on {name}]"]
    beliefs: {change: {more: may, another: may, otherwise: must}, more: may, another: may, duration: must, name: seldom, rank: seldom, one_more: never, timer: never, alarm: never, reminder: never, snooze: never}
    refresh: duration
    ask: {duration: "By how much?"}
  reset_timer:
    named_by: [move, timer]
    say: change the [{name}] timer [to {duration}]
    fresh: duration
    beliefs: {move: must, timer: {name: may, otherwise: must}, duration: must, name: may, length: seldom, rank: seldom, shift: never, push: never, alarm: never, reminder: never}
  move_alarm:
    named_by: [move, alarm]
    say: move the [{rank}] [{name}] alarm [{date}] [from {at}] [to {to}] [{to_date}] [{shift}] [{push}] [by {by}]
    beliefs:
      move: {shift: may, otherwise: must}
      alarm: must
      waking: seldom
      to: {by: seldom, to_date: may, otherwise: must}
      to_date: seldom
      by: seldom
      shift: {push: never, by: must, otherwise: seldom}
      push: seldom
      at: seldom
      date: seldom
      repeat: seldom
      name: seldom
      rank: seldom
      time: never
      timer: never
  move_reminder:
    named_by: [move, reminder]
    say: move the [{rank}] [{name}] reminder ['{words}'] [{date}] [from {at}] [to {to}] [{to_date}] [{shift}] [{push}] [by {by}]
    beliefs:
      move: {shift: may, otherwise: must}
      reminder: must
      words: seldom
      to: {by: seldom, to_date: may, otherwise: must}
      to_date: seldom
      by: seldom
      shift: {push: never, by: must, otherwise: seldom}
      push: seldom
      at: seldom
      date: seldom
      repeat: seldom
      name: seldom
      rank: seldom
      time: never
      timer: never
  move_it:
    named_by: move
    say: ["move the {name} one [to {to}] [{to_date}] [{shift}] [{push}] [by {by}]", "move it [{date}] [from {at}] [to {to}] [{to_date}] [{shift}] [{push}] [by {by}]"]
    beliefs:
      move: {shift: may, otherwise: must}
      alarm: never
      reminder: never
      one_more: never
      to: {by: seldom, to_date: may, otherwise: must}
      to_date: seldom
      by: seldom
      shift: {push: never, by: must, otherwise: seldom}
      push: seldom
      at: seldom
      date: seldom
      repeat: seldom
      name: seldom
      rank: seldom
      time: never
      timer: never
  snooze:
    named_by: snooze
    say: snooze [for {duration}]
    beliefs: {snooze: must, action: never, duration: may, more: seldom, another: seldom, alarm: seldom, timer: seldom, reminder: seldom}
  check_timers:
    named_by: [left, timer]
    say: ["check the {name} timer", check the timers]
    beliefs:
      left: {query: may, otherwise: must}
      query: may
      timer: {left: may, name: may, otherwise: must}
      name: may
      length: seldom
      rank: seldom
      which: seldom
      alarm: never
      reminder: never
      action: never
  list_alarms:
    named_by: [query, alarm]
    say: check the alarms [{date}] [{repeat}]
    beliefs: {query: {left: may, otherwise: must}, alarm: must, waking: seldom, left: seldom, rank: seldom, date: seldom, repeat: seldom, at: seldom, name: seldom, which: may, action: never}
  list_reminders:
    named_by: [query, reminder]
    say: check the reminders [{date}]
    beliefs: {query: {left: may, otherwise: must}, reminder: must, left: seldom, rank: seldom, words: seldom, date: seldom, at: seldom, name: seldom, which: may, action: never}
  check_it:
    named_by: when_is
    say: check when it rings
    beliefs: {when_is: must}
  tell_time:
    named_by: the_time
    say: the time
    beliefs: {the_time: must, query: seldom}
  tell_date:
    named_by: the_date
    say: the date [{date}]
    beliefs: {the_date: must, date: may, query: seldom}
    refresh: date

ask:
  duration: For how long?
  time: At what time?
  to: To what time?
  to_date: To which day?
  shift: Earlier or later?
  push: Back or forward?
  by: By how much?
  repeat: How often?
  not_on: Except on which days?
  until: Until when?
  rank: Which one?
  spared: Which shall I keep?
  at: The one at what time?
  date: On which day?
  length: The one for how long?
  words: What shall I remind you of?
  name: Which one?
  action: Pause it, or cancel it?
  change: Add, or take off?
