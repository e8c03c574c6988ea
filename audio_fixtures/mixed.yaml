# Model-written dialogues. The recordings are synthetic: see README.md in this folder.
domain: hifi+clock+forex
options: {now: "2027-03-10T09:00"}
dialogues:
  - name: three-subjects
    kind: demo
    turns:
      - say: set a timer for ten minutes
        expect: {state: {timers: [600]}}
      - say: how much is twenty dollars in euros
        expect: {done: [{goal: exchange_rate, from: USD, to: EUR, amount: 20}]}
      - say: play the third disc
        expect: {state: {disc: 3, transport: playing}}
      - say: and in japanese yen
        expect: {done: [{goal: exchange_rate, from: USD, to: JPY, amount: 20}]}
      - wait: 600
        expect: {act: notify, state: {timers: []}}
      - say: thank you
        expect: {done: [], state: {transport: playing}}
