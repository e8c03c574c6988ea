# Model-written and model-labelled dialogues, typed.
domain: hifi
dialogues:
  - name: get-cd-going
    turns:
      - say: go ahead and play the compact disc for me
        expect: {state: {source: cd, transport: playing}}
  - name: seventh-track
    turns:
      - say: stick the seventh track on and play it would you
        expect: {state: {source: cd, track: 7, transport: playing}}
  - name: disc-then-song
    turns:
      - say: from the second cd play song twelve
        expect: {state: {source: cd, disc: 2, track: 12, transport: playing}}
  - name: next-song
    turns:
      - say: i'm sick of this song go to the next one
        expect: {state: {source: cd, track: 2}}
  - name: bit-quiet
    turns:
      - say: it's a bit too quiet in here
        expect: {state: {volume: 12}}
  - name: volume-fourteen
    turns:
      - say: i'd like the volume at fourteen if that's all right
        expect: {state: {volume: 14}}
  - name: down-to-three
    turns:
      - say: bring the sound down to three
        expect: {state: {volume: 3}}
  - name: mute-door
    turns:
      - say: someone's at the door mute the sound
        expect: {state: {muted: true}}
  - name: more-bass
    turns:
      - say: this could do with a little more bass
        expect: {state: {bass: 1, volume: 10}}
  - name: treble-down-three
    turns:
      - say: knock the treble down by three
        expect: {state: {treble: -3, volume: 10}}
  - name: ninth-preset
    turns:
      - say: switch over to the ninth preset
        expect: {state: {source: radio, preset: 9}}
  - name: tune-one-oh-one
    turns:
      - say: tune the radio to one oh one point three
        expect: {state: {source: radio, frequency: 101.3}}
  - name: second-cassette
    turns:
      - say: let's play the second cassette
        expect: {state: {source: tape, tape: 2, transport: playing}}
  - name: done-listening
    turns:
      - say: we're going out so power down the hi fi
        expect: {state: {power: false}}
  - name: disc-and-volume
    turns:
      - say: play cd two and set the volume to sixteen
        expect: {state: {source: cd, disc: 2, transport: playing, volume: 16}}
  - name: tone-both
    turns:
      - say: take the bass up to three and the treble down to minus two
        expect: {state: {bass: 3, treble: -2, volume: 10}}
  - name: radio-and-louder
    turns:
      - say: go to preset five and make it a bit louder
        expect: {state: {source: radio, preset: 5, volume: 12}}
  - name: repeat-track-volume
    turns:
      - say: repeat on volume seven and play track eight
        expect: {state: {repeat: true, volume: 7, track: 8, transport: playing}}
  - name: which-volume
    turns:
      - say: i want to set the volume level
        expect: {act: ask, done: [], state: {volume: 10}}
      - say: thirteen should do
        expect: {state: {volume: 13}}
  - name: which-disc
    turns:
      - say: can i choose a disc
        expect: {act: ask, done: [], state: {disc: 1}}
      - say: the third one
        expect: {state: {source: cd, disc: 3}}
  - name: which-frequency
    turns:
      - say: tune in to a frequency for me
        expect: {act: ask, done: [], state: {frequency: 88.0}}
      - say: ninety seven point six
        expect: {state: {source: radio, frequency: 97.6}}
  - name: three-of-what
    turns:
      - say: put it at three please
        expect: {act: [ask, clarify, confirm], done: [], state: {volume: 10, bass: 0, treble: 0, track: 1}}
      - say: i mean the treble
        expect: {state: {treble: 3, volume: 10, bass: 0}}
  - name: track-on-radio
    turns:
      - say: play track six on the radio
        expect: {act: [ask, clarify, confirm], done: [], state: {track: 1, preset: 1}}
      - say: sorry i meant preset six
        expect: {state: {source: radio, preset: 6}}
  - name: just-four
    turns:
      - say: er number four please
        expect: {act: [ask, clarify, confirm], done: [], state: {track: 1, preset: 1, volume: 10}}
      - say: track four
        expect: {state: {source: cd, track: 4}}
  - name: restart-volume
    turns:
      - say: set the volume to twelve no make it seventeen
        expect: {state: {volume: 17}}
  - name: restart-disc
    turns:
      - say: play disc three wait no disc two
        expect: {state: {source: cd, disc: 2, transport: playing}}
  - name: meant-bass
    turns:
      - say: raise the treble a notch
        expect: {state: {treble: 1}}
      - say: no not the treble the bass
        expect: {state: {treble: 0, bass: 1}}
  - name: wrong-preset
    turns:
      - say: give me preset ten
        expect: {state: {source: radio, preset: 10}}
      - say: sorry that should have been preset two
        expect: {state: {source: radio, preset: 2}}
  - name: meant-down
    turns:
      - say: volume up please
        expect: {state: {volume: 12}}
      - say: no i meant down
        expect: {state: {volume: 8}}
  - name: bit-more
    turns:
      - say: make it louder
        expect: {state: {volume: 12}}
      - say: a bit more than that
        expect: {state: {volume: 14}}
  - name: skip-again
    turns:
      - say: start playing track three
        expect: {state: {track: 3, transport: playing}}
      - say: on to the next song
        expect: {state: {track: 4}}
      - say: and again
        expect: {state: {track: 5}}
  - name: next-station
    turns:
      - say: radio on preset four please
        expect: {state: {source: radio, preset: 4}}
      - say: try the next one
        expect: {state: {source: radio, preset: 5, track: 1}}
  - name: sound-back
    turns:
      - say: mute the speakers
        expect: {state: {muted: true}}
      - say: okay you can unmute it now
        expect: {state: {muted: false, volume: 10}}
  - name: bass-question-to-tape
    turns:
      - say: i need to adjust the treble
        expect: {act: ask, done: [], state: {treble: 0}}
      - say: on second thoughts play the cassette
        expect: {state: {source: tape, transport: playing, treble: 0}}
  - name: radio-and-return
    turns:
      - say: play the fifth song on disc two
        expect: {state: {disc: 2, track: 5, transport: playing}}
      - say: flip over to the radio
        expect: {state: {source: radio}}
      - say: now go back to the cd player
        expect: {state: {source: cd, disc: 2}}
  - name: undo-disc
    turns:
      - say: change to disc number three
        expect: {state: {disc: 3}}
      - say: actually can you undo that
        expect: {state: {disc: 1}}
  - name: cancel-preset
    turns:
      - say: pick a preset
        expect: {act: ask, done: [], state: {preset: 1}}
      - say: no never mind
        expect: {done: [], state: {preset: 1, source: cd}}
      - say: just put the volume on nine
        expect: {state: {volume: 9, preset: 1}}
  - name: what-to-say
    turns:
      - say: what am i allowed to say to you
        expect: {act: help, done: []}
      - say: all right switch shuffle on
        expect: {state: {shuffle: true}}
  - name: oven-down
    turns:
      - say: turn the oven down a bit
        expect: {act: reject, done: [], state: {volume: 10}}
  - name: parcel
    turns:
      - say: can you track my parcel for me
        expect: {act: reject, done: [], state: {track: 1, transport: stopped}}
  - name: kids-outside
    turns:
      - say: press play on the cd
        expect: {state: {transport: playing}}
      - say: tell the kids to stop jumping on the sofa
        expect: {done: [], state: {transport: playing}}
  - name: track-nineteen
    turns:
      - say: jump to track nineteen
        expect: {act: [clarify, ask, reject, confirm], done: [], state: {track: 1}}
      - say: oh then track nine
        expect: {state: {source: cd, track: 9}}
  - name: bass-eight
    turns:
      - say: crank the bass up to eight
        expect: {act: [clarify, ask, reject, confirm], done: [], state: {bass: 0, volume: 10}}
  - name: no-shuffle
    turns:
      - say: put it on shuffle
        expect: {state: {shuffle: true}}
      - say: i don't want shuffle any more
        expect: {state: {shuffle: false}}
  - name: radio-not-tape
    turns:
      - say: i don't want the tape i want the radio
        expect: {state: {source: radio}}
  - name: some-radio
    turns:
      - say: put the radio on this evening
        expect: {act: confirm, done: []}
      - say: "yes"
        expect: {state: {source: radio}}
  - name: track-ten
    turns:
      - say: any chance you could play track number ten
        expect: {state: {source: cd, track: 10, transport: playing}}
  - name: second-of-third
    turns:
      - say: play the second song from the third disc
        expect: {state: {source: cd, disc: 3, track: 2, transport: playing}}
  - name: baby-asleep
    turns:
      - say: a little quieter please the baby's asleep
        expect: {state: {volume: 8}}
  - name: crank-twenty-two
    turns:
      - say: crank the volume up to twenty two
        expect: {state: {volume: 22}}
  - name: up-by-four
    turns:
      - say: increase the volume by four
        expect: {state: {volume: 14}}
  - name: too-much-bass
    turns:
      - say: the bass is much too heavy
        expect: {state: {bass: -1, volume: 10}}
  - name: treble-minus-four
    turns:
      - say: could i have the treble set at minus four
        expect: {state: {treble: -4, volume: 10}}
  - name: station-preset
    turns:
      - say: tune in to preset seven for me love
        expect: {state: {source: radio, preset: 7}}
  - name: hundred-four
    turns:
      - say: find me a hundred and four point two on the radio
        expect: {state: {source: radio, frequency: 104.2}}
  - name: tape-deck
    turns:
      - say: start playing whatever's in the tape deck
        expect: {state: {source: tape, transport: playing}}
  - name: on-repeat
    turns:
      - say: i'd like this on repeat
        expect: {state: {repeat: true}}
  - name: hold-on
    turns:
      - say: play some music from the cd
        expect: {state: {source: cd, transport: playing}}
      - say: hang on pause that for a minute
        expect: {state: {transport: paused}}
  - name: off-and-on
    turns:
      - say: shut the whole system off
        expect: {state: {power: false}}
      - say: okay switch the stereo on again
        expect: {state: {power: true}}
  - name: frequency-and-volume
    turns:
      - say: tune to ninety one point five and turn the volume down to four
        expect: {state: {source: radio, frequency: 91.5, volume: 4}}
  - name: shuffle-disc
    turns:
      - say: play the second disc with shuffle on
        expect: {state: {source: cd, disc: 2, shuffle: true, transport: playing}}
  - name: more-and-less
    turns:
      - say: more bass less treble and volume nineteen
        expect: {state: {bass: 1, treble: -1, volume: 19}}
  - name: stop-and-off
    turns:
      - say: get track five playing
        expect: {state: {track: 5, transport: playing}}
      - say: stop the cd and then switch the power off
        expect: {state: {transport: stopped, power: false}}
  - name: which-song
    turns:
      - say: i want to pick a track
        expect: {act: ask, done: [], state: {track: 1}}
      - say: let's go with eleven
        expect: {state: {source: cd, track: 11}}
  - name: which-treble
    turns:
      - say: change the treble setting please
        expect: {act: ask, done: [], state: {treble: 0}}
      - say: minus three
        expect: {state: {treble: -3, volume: 10}}
  - name: which-input
    turns:
      - say: let me choose the input source
        expect: {act: ask, done: [], state: {source: cd}}
      - say: the radio i think
        expect: {state: {source: radio}}
  - name: four-of-what
    turns:
      - say: change it to four
        expect: {act: [ask, clarify, confirm], done: [], state: {volume: 10, bass: 0, treble: 0, track: 1}}
      - say: oh the bass
        expect: {state: {bass: 4, volume: 10, track: 1}}
  - name: disc-on-radio
    turns:
      - say: select disc two on the radio
        expect: {act: [ask, clarify, confirm], done: [], state: {disc: 1, preset: 1}}
      - say: no i mean preset two
        expect: {state: {source: radio, preset: 2, disc: 1}}
  - name: just-three
    turns:
      - say: three please
        expect: {act: [ask, clarify, confirm], done: [], state: {disc: 1, track: 1, preset: 1, volume: 10}}
      - say: cd number three
        expect: {state: {source: cd, disc: 3}}
  - name: restart-preset
    turns:
      - say: go to preset eight sorry nine
        expect: {state: {source: radio, preset: 9}}
  - name: restart-parameter
    turns:
      - say: lower the bass no hang on the volume
        expect: {state: {volume: 8, bass: 0}}
  - name: thirteen-not-thirty
    turns:
      - say: put the volume on thirty
        expect: {state: {volume: 30}}
      - say: no no i said thirteen
        expect: {state: {volume: 13}}
  - name: meant-disc
    turns:
      - say: select track two
        expect: {state: {track: 2}}
      - say: sorry i wanted disc two not track two
        expect: {state: {disc: 2, track: 1}}
  - name: fix-song
    turns:
      - say: play disc three song seven
        expect: {state: {disc: 3, track: 7, transport: playing}}
      - say: oh wait i meant song eight
        expect: {state: {disc: 3, track: 8, transport: playing}}
  - name: even-more
    turns:
      - say: give the bass a boost
        expect: {state: {bass: 1}}
      - say: even more please
        expect: {state: {bass: 2, volume: 10}}
  - name: one-before
    turns:
      - say: can you play track twelve
        expect: {state: {track: 12, transport: playing}}
      - say: now the one before that
        expect: {state: {track: 11, transport: playing}}
  - name: bass-as-well
    turns:
      - say: set treble to three
        expect: {state: {treble: 3}}
      - say: and the bass as well
        expect: {state: {treble: 3, bass: 3}}
  - name: resume-tape
    turns:
      - say: play cassette number one
        expect: {state: {source: tape, tape: 1, transport: playing}}
      - say: pause the tape a moment
        expect: {state: {transport: paused}}
      - say: okay resume playing
        expect: {state: {source: tape, transport: playing}}
  - name: track-question-to-volume
    turns:
      - say: choose a track
        expect: {act: ask, done: [], state: {track: 1}}
      - say: wait first drop the volume to six
        expect: {state: {volume: 6, track: 1}}
  - name: aside-then-preset
    turns:
      - say: i'd like to select a radio preset
        expect: {act: ask, done: [], state: {preset: 1}}
      - say: is it going to rain tomorrow
        expect: {act: reject, done: [], state: {preset: 1}}
      - say: anyway preset five
        expect: {state: {source: radio, preset: 5}}
  - name: undo-treble
    turns:
      - say: treble all the way up to five
        expect: {state: {treble: 5}}
      - say: yuck change it back to how it was
        expect: {state: {treble: 0}}
  - name: cancel-bass
    turns:
      - say: set the bass level
        expect: {act: ask, done: [], state: {bass: 0}}
      - say: actually cancel that
        expect: {done: [], state: {bass: 0}}
      - say: play song number two
        expect: {state: {track: 2, transport: playing, bass: 0}}
  - name: say-again
    turns:
      - say: volume to eleven please
        expect: {state: {volume: 11}}
      - say: sorry what did you say
        expect: {act: inform, state: {volume: 11}}
      - say: thanks that'll be all goodbye
        expect: {act: bye, done: [], state: {volume: 11}}
  - name: washing-machine
    turns:
      - say: switch the washing machine off
        expect: {act: reject, done: [], state: {power: true}}
  - name: alarm
    turns:
      - say: set an alarm for seven in the morning
        expect: {act: reject, done: [], state: {volume: 10, track: 1, preset: 1}}
  - name: tennis
    turns:
      - say: do you want to play tennis on saturday
        expect: {act: reject, done: [], state: {transport: stopped}}
  - name: disc-six
    turns:
      - say: load up disc number six
        expect: {act: [clarify, ask, reject, confirm], done: [], state: {disc: 1}}
      - say: my mistake disc three
        expect: {state: {source: cd, disc: 3}}
  - name: volume-forty-five
    turns:
      - say: whack the volume up to forty five
        expect: {act: [clarify, ask, reject, confirm], done: [], state: {volume: 10}}
  - name: dont-skip
    turns:
      - say: let's play track four
        expect: {state: {track: 4, transport: playing}}
      - say: please don't skip this song
        expect: {state: {track: 4, transport: playing}}
  - name: dont-mute
    turns:
      - say: don't mute it just make it quieter
        expect: {state: {muted: false, volume: 8}}
  - name: down-is-never-up
    turns:
      - {say: turn the volume down to eighteen, expect: {act: confirm, state: {volume: 10}}}
      - {say: "yes", expect: {state: {volume: 18}}}
  - name: a-joint-request-beside-another-is-no-less-likely
    turns:
      - nbest: [{text: play tape two and set the volume to nine, score: 0}, {text: play tape too and set the volume to nine, score: -2}]
        expect: {state: {tape: 2, volume: 9}}
