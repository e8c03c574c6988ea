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
    say: ["an alarm in {duration}", "an alarm [for {time}] [{date}] [{repeat}]"]
    beliefs:
      alarm: must
      time: {duration: seldom, otherwise: must}
      duration: seldom
      date: may
      repeat: seldom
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
  set_reminder:
    named_by: reminder
    say: "a reminder ['{words}'] [in {duration}] [at {time}] [{date}] [{repeat}]"
    beliefs:
      reminder: must
      words: must
      time: {duration: seldom, otherwise: must}
      duration: may
      date: may
      repeat: seldom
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
  control:
    removes: true
    named_by: action
    say: ["{action} {name}", "{action} the one at {at}", "{action} {which} of them", "{action} it"]
    beliefs: {action: must, name: seldom, at: seldom, date: seldom, length: seldom, which: seldom, timer: never, alarm: never, reminder: never}
  control_timer:
    removes: true
    named_by: [action, timer]
    say: ["{action} {which} the timers", "{action} the [{name}] timer [for {length}]"]
    beliefs: {action: must, timer: must, name: may, length: seldom, which: seldom, duration: never}
  cancel_alarm:
    removes: true
    named_by: [action, alarm]
    say: ["{action} {which} the alarms", "{action} the [{name}] alarm [for {at}] [{date}] [{repeat}]"]
    beliefs: {action: must, alarm: must, at: may, date: seldom, repeat: seldom, name: seldom, which: seldom, time: never}
  cancel_reminder:
    removes: true
    named_by: [action, reminder]
    say: ["{action} {which} the reminders", "{action} the [{name}] reminder ['{words}'] [at {at}] [{date}]"]
    beliefs: {action: must, reminder: must, words: may, name: seldom, at: seldom, date: seldom, repeat: seldom, which: seldom, time: never}
  adjust_timer:
    named_by: [change, timer]
    say: ["{change} [{duration}] on the [{name}] timer [for {length}]", "add [{duration}] on the [{name}] timer"]
    beliefs: {change: {more: may, otherwise: must}, more: may, another: seldom, timer: must, duration: must, name: may, length: seldom}
    refresh: duration
  adjust_it:
    named_by: change
    say: ["{change} [{duration}] [on {name}]", "add [{duration}] [on {name}]"]
    beliefs: {change: {more: may, another: may, otherwise: must}, more: may, another: may, duration: must, name: seldom, timer: never, alarm: never, reminder: never, snooze: never}
    refresh: duration
    ask: {duration: "By how much?"}
  reset_timer:
    named_by: [move, timer]
    say: change the [{name}] timer [to {duration}]
    beliefs: {move: must, timer: must, duration: must, name: may, length: seldom}
  move_alarm:
    named_by: [move, alarm]
    say: move the [{name}] alarm [from {at}] [to {to}] [{date}]
    beliefs: {move: must, alarm: must, to: must, at: seldom, date: seldom, name: seldom, time: never}
  move_reminder:
    named_by: [move, reminder]
    say: move the [{name}] reminder [from {at}] [to {to}] [{date}]
    beliefs: {move: must, reminder: must, to: must, at: seldom, date: seldom, name: seldom, time: never}
  snooze:
    named_by: snooze
    say: snooze [for {duration}]
    beliefs: {snooze: must, duration: may, more: seldom, another: seldom, alarm: seldom, timer: seldom, reminder: seldom}
  check_timers:
    named_by: [left, timer]
    say: ["check the {name} timer", check the timers]
    beliefs:
      left: {query: may, otherwise: must}
      query: may
      timer: {left: may, name: may, otherwise: must}
      name: may
      length: seldom
      which: seldom
      alarm: never
      reminder: never
      action: never
  list_alarms:
    named_by: [query, alarm]
    say: check the alarms [{date}] [{repeat}]
    beliefs: {query: must, alarm: must, left: seldom, date: seldom, repeat: seldom, at: seldom, name: seldom, which: may, action: never}
  list_reminders:
    named_by: [query, reminder]
    say: check the reminders [{date}]
    beliefs: {query: must, reminder: must, date: seldom, at: seldom, name: seldom, which: may, action: never}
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
  at: The one at what time?
  date: On which day?
  length: The one for how long?
  words: What shall I remind you of?
  name: Which one?
  action: Pause it, or cancel it?
  change: Add, or take off?
