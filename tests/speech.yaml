# Lines for the tests to play. `assistant record` made the recordings in speech/, with a synthetic voice.
domain: hifi
dialogues:
  - {name: timer, turns: [{say: okay computer set a timer for five seconds}]}
  - {name: stop, turns: [{say: stop the timer}]}
  - {name: volume, turns: [{say: set the volume to twelve}]}
  - {name: more-bass, turns: [{say: more bass please}]}
  - {name: help, turns: [{say: what can you do}]}
  - {name: play, turns: [{say: play the music}]}
  - {name: pause, turns: [{say: pause the music}]}
  - {name: goodbye, turns: [{say: thank you goodbye}]}
  - {name: woken-volume, turns: [{say: "okay computer, set the volume to twelve"}]}
  - {name: woken-half, turns: [{say: "okay computer, set the volume"}]}
  - {name: woken-pause, turns: [{say: "okay computer, pause the music"}]}
  - {name: wake, turns: [{say: okay computer}]}
  - {name: track, turns: [{say: play track five}]}
  - {name: on-disc, turns: [{say: on disc two}]}
  - {name: hesitant, turns: [{say: turn up the bass and um}]}
  - {name: artist, turns: [{say: play something by the night owls}]}
  - {name: sound-alike, turns: [{say: play something by deaf leopard}]}
  - {name: homophone, turns: [{say: knight street}]}
  - name: story
    turns:
      - say: >-
          She asked him to turn the volume up, but he walked to the window instead. Next track, he said quietly.
          The rain had stopped an hour ago, and the street was empty. Mute the sound, she said. Nobody answered.
  - name: weather
    turns: [{say: will it rain tomorrow}, {say: in london}, {say: no i meant paris}, {say: and on saturday}]
  - {name: which-light, turns: [{say: turn on the light}, {say: the counter light}, {say: a bit dimmer}]}
