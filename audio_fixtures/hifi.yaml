# Model-written dialogues. The recordings are synthetic: see README.md in this folder.
domain: hifi
dialogues:
  - name: several-commands
    kind: demo
    turns:
      - say: play the third disc and raise the bass
        audio: hifi/several-commands-1.opus
        expect: {state: {disc: 3, transport: playing, bass: 1}}
      - say: no i meant the treble
        audio: hifi/several-commands-2.opus
        expect: {state: {disc: 3, bass: 0, treble: 1}}
  - name: missing-level
    kind: demo
    turns:
      - say: set the volume
        audio: hifi/missing-level-1.opus
        expect: {act: ask, done: []}
      - say: seventeen
        audio: hifi/missing-level-2.opus
        expect: {state: {volume: 17}}
  - name: not-for-the-hi-fi
    kind: demo
    turns:
      - say: switch off the kitchen lights
        audio: hifi/not-for-the-hi-fi-1.opus
        expect: {act: reject, done: [], state: {power: true}}
  - name: radio-and-undo
    turns:
      - say: tune the radio to ninety four point five
        audio: hifi/radio-and-undo-1.opus
        expect: {state: {source: radio, frequency: 94.5}}
      - say: put it back the way it was
        audio: hifi/radio-and-undo-2.opus
        expect: {state: {source: cd, frequency: 88.0}}
  - name: out-of-range
    turns:
      - say: go to disc number seven
        audio: hifi/out-of-range-1.opus
        expect: {act: clarify, done: []}
      - say: make it three
        audio: hifi/out-of-range-2.opus
        expect: {state: {disc: 3}}
  - name: small-talk
    turns:
      - say: my sister is coming over for dinner on friday
        audio: hifi/small-talk-1.opus
        expect: {act: reject, done: []}
