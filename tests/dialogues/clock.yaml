# Model-written and model-labelled. It is a Wednesday.
domain: clock
options: {now: "2027-03-10T09:00"}
dialogues:
  - name: named-timers-ring-in-turn
    turns:
      - {say: start a quinoa timer for two minutes and a timer for the leeks for ninety seconds, expect: {state: {timers: [90, 120]}}}
      - {wait: 89, expect: {act: idle, state: {timers: [1, 31]}}}
      - {wait: 1, expect: {act: notify, says: leeks, state: {timers: [30]}}}
      - {say: stop, expect: {done: [], state: {timers: [30]}}}
      - {say: how long on the quinoa, expect: {says: 30 seconds}}
  - name: which-timer
    turns:
      - {say: a three minute timer and a nine minute timer}
      - {say: pause the timer, expect: {act: clarify, done: []}}
      - {say: the nine minute one}
      - {wait: 60, expect: {state: {timers: [120, 540]}}}
      - {say: resume the timer}
      - {wait: 60, expect: {state: {timers: [60, 480]}}}
  - name: a-bare-number-keeps-the-unit
    turns:
      - {say: set a timer for twenty seconds}
      - {say: no fifty, expect: {state: {timers: [50]}}}
      - {say: give it two more minutes, expect: {state: {timers: [170]}}}
      - {say: undo, expect: {state: {timers: [50]}}}
  - name: too-much-off
    turns:
      - {say: two minute timer}
      - {say: take five minutes off, expect: {done: [], says: only 2 minutes, state: {timers: [120]}}}
  - name: a-part-of-the-day-settles-a-template
    turns:
      - {say: set my alarm for half five in the morning, expect: {state: {alarms: ["2027-03-11T05:30:00"]}}}
  - name: an-open-hour
    turns:
      - {say: wake me at five tomorrow, expect: {state: {alarms: ["2027-03-11T05:00:00"]}}}
      - {say: remind me tomorrow at five to buy honey, expect: {says: buy honey, state: {alarms: ["2027-03-11T05:00:00", "2027-03-11T17:00:00"]}}}
      - {say: cancel the alarm for five p m, expect: {done: []}}
      - {say: move my alarm to six fifteen, expect: {state: {alarms: ["2027-03-11T06:15:00", "2027-03-11T17:00:00"]}}}
  - name: a-series-outlives-its-ring-and-a-skipped-day
    turns:
      - {say: set an alarm for seven every monday and thursday, expect: {state: {alarms: ["2027-03-11T07:00:00"]}}}
      - {wait: 79200, expect: {act: notify}}
      - {say: turn off the alarm, expect: {state: {alarms: ["2027-03-15T07:00:00"]}}}
      - {say: cancel my alarm for monday, expect: {state: {alarms: ["2027-03-18T07:00:00"]}}}
  - name: snooze-keeps-the-words
    turns:
      - {say: remind me in ten minutes not to cancel the timer please}
      - {wait: 600, expect: {act: notify, says: "Reminder: not to cancel the timer."}}
      - {say: snooze, expect: {state: {alarms: ["2027-03-10T09:19:00"]}}}
      - {wait: 540, expect: {says: not to cancel the timer}}
  - name: missed
    turns:
      - {say: set a bread timer for ten minutes}
      - {wait: 7200, expect: {act: notify, says: [missed, bread, "9:10 AM"]}}
  - name: denying-another-request
    turns:
      - {say: wake me at noon}
      - {say: don't cancel the alarm, expect: {done: [], state: {alarms: ["2027-03-10T12:00:00"]}}}
  - name: past
    turns:
      - {say: set an alarm for eight a m today, expect: {done: [], says: has passed}}
  - name: make-it-replaces
    turns:
      - {say: wake me at six tomorrow}
      - {say: make it seven, expect: {state: {alarms: ["2027-03-11T07:00:00"]}}}
  - name: a-second-timer-borrows-the-unit
    turns:
      - {say: set a rice timer for ten minutes and one for the peas for four, expect: {state: {timers: [240, 600], alarms: []}}}
      - {say: give the peas another minute, expect: {state: {timers: [300, 600]}}}
  - name: more-on-a-named-timer
    turns:
      - {say: set a steak timer for two minutes}
      - {say: put another three minutes on the steak timer, expect: {state: {timers: [300]}}}
  - name: a-day-owns-its-alarm
    turns:
      - {say: wake me at half past six on weekdays}
      - {say: postpone alarm, expect: {done: []}}
      - {say: never mind}
      - {say: cancel tomorrow's alarm, expect: {state: {alarms: ["2027-03-12T06:30:00"]}}}
      - {say: skip friday's alarm, expect: {state: {alarms: ["2027-03-15T06:30:00"]}}}
  - name: set-it-for-mends-the-latest
    turns:
      - {say: wake me at seven tomorrow}
      - {say: set it for eight, expect: {state: {alarms: ["2027-03-11T08:00:00"]}}}
  - name: begun-again
    turns:
      - {say: set a reminder}
      - {say: forget it just start a timer for six minutes, expect: {act: confirm}}
      - {say: "yes", expect: {state: {timers: [360], alarms: []}}}
  - name: every-day-but-one
    turns:
      - {say: wake me at six every day but thursday, expect: {state: {alarms: ["2027-03-12T06:00:00"]}}}
  - name: no-need-to-cancel
    turns:
      - {say: wake me at six tomorrow}
      - {say: there's no need to cancel it, expect: {state: {alarms: ["2027-03-11T06:00:00"]}}}
      - {say: no need to cancel it, expect: {state: {alarms: ["2027-03-11T06:00:00"]}}}
      - {say: another one at nine am, expect: {state: {alarms: ["2027-03-11T06:00:00", "2027-03-11T09:00:00"]}}}
  - name: no-alarm-is-no-correction
    turns:
      - {say: wake me at six every day}
      - {say: no alarm tomorrow please just for one day, expect: {done: []}}
  - name: make-a-days-alarm-another-time
    turns:
      - {say: wake me at seven on saturday}
      - {say: practice was moved so make saturday's alarm nine am, expect: {state: {alarms: ["2027-03-13T09:00:00"]}}}
