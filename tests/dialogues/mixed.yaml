# Model-written and model-labelled.
domain: hifi+clock+forex+transit
options: {now: "2027-03-10T09:00"}
dialogues:
  - name: back-past-two-subjects
    turns:
      - {say: how much is ten euros in yen}
      - {say: set a timer for four minutes}
      - {say: volume three}
      - {say: and in pounds, expect: {done: [{goal: exchange_rate, from: EUR, to: GBP, amount: 10}]}}
      - {say: sorry the timer should have been six minutes, expect: {state: {timers: [360], volume: 3}}}
  - name: each-subject-lapses-by-itself
    turns:
      - {say: how much is ten euros in yen}
      - {wait: 200}
      - {say: volume three}
      - {wait: 200}
      - {say: and in pounds, expect: {done: []}}
  - name: pause-goes-to-what-can-be-paused
    turns:
      - {say: play}
      - {say: what time is it}
      - {say: pause, expect: {state: {transport: paused}}}
      - {say: set a timer for one minute}
      - {say: pause, expect: {done: [{goal: control, action: pause}]}}
  - name: the-words-outvote-the-subject
    turns:
      - {say: play}
      - {say: set a timer for one minute}
      - {say: and stop the music as well, expect: {state: {transport: stopped, timers: [60]}}}
  - name: cancel-it-spares-another-subject
    turns:
      - {say: set a timer for one minute}
      - {say: volume three}
      - {say: cancel it, expect: {done: [], state: {timers: [60]}}}
  - name: a-ring-does-not-answer-a-question
    turns:
      - {say: set a timer for ten seconds}
      - {say: turn it up after this song, expect: {act: confirm}}
      - {wait: 10, expect: {act: notify}}
      - {say: okay, expect: {act: confirm, state: {volume: 10}}}
      - {say: "yes", expect: {state: {volume: 12}}}
  - name: one-subject-s-phrase-hides-no-other-s
    turns:
      - {say: go to track seven on the third disc, expect: {state: {disc: 3, track: 7}}}
      - {say: go to the next one, expect: {state: {track: 8}}}
      - {say: radio preset three volume fifteen, expect: {state: {preset: 3, volume: 15}}}
  - name: ignore-stays-with-its-subject
    turns:
      - {say: mute japan, expect: {done: []}}
