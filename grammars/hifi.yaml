rules:
  unit: (stereo|hi fi|hifi|system|sound system|music system|player|amp|amplifier|machine|unit|whole thing|thing)
  it: (it|that|this|everything|the music|the sound)
  song: (track|song|tune|number|piece)
  at: "[still] (at|on|set to)"
  start: (play|put on|hear|listen to)
  very: (too|so|way too|far too|much too|a bit too|a little too|a bit|a little|really|very|rather|pretty|quite|awfully|that)

concepts:
  control:
    values:
      volume: [volume, "(sound|audio) [level]", "(loudness|volume level|speaker[s]|speaker volume)"]
      bass: [bass, (base|bass level), (low end|lows|bottom end|low frequencies)]
      treble: [treble, (treble level|high end|highs|top end|high frequencies)]
  level:
    range: [-5, 30]
    range_with: {unit: [0, 100], control=volume: [0, 30], control=bass: [-5, 5], control=treble: [-5, 5]}
  step: {range: [1, 100]}
  unit:
    values:
      percent: [percent, per cent, "%"]
  direction:
    values:
      up: [up, (raise|raised|increase|increased|boost|higher|more|louder|crank|pump|high|amplify|bump|add some|add a bit of|add a little), (not enough|too little|too low|too weak|could use more|turn up|extra)]
      down: [down, (lower|lowered|decrease|decreased|reduce|reduced|less|cut|drop|quieter|softer|lessen|low|soften), (too much|too high|too strong|too heavy|turn down|ease off|back off|tone down|cut back|dial back|not so much)]
  source:
    phrases: [source, input, sources]
    values:
      cd: [CD, "(c d|cds|cd player|c d player|compact disc[s]|disc player)"]
      tape: [tape, (cassette|tapes|cassettes|tape deck|tape player|cassette (deck|player|tape))]
      radio: [radio, "(tuner|f m|fm|wireless) [radio]", "(npr|n p r|bbc|b b c) [radio]"]
  disc: {range: [1, 3], phrases: [disc, disk, cd, c d, album, discs]}
  track: {range: [1, 12], phrases: [track, song, tracks, song number]}
  tape: {range: [1, 2], phrases: [tape, cassette, deck, tape deck]}
  preset: {range: [1, 10], phrases: ["[radio] (preset|presets|pre set|station|stations|channel|channels)", (preset|saved|memory|favourite|favorite) (station|stations), "[radio|talk|morning] (programme|program)", (radio|talk|morning) show]}
  frequency: {range: [87.5, 108.0], phrases: [frequency, "(tune|retune) [in|into]", (megahertz|mhz), station, channel]}
  station: {list: stations}
  label: {list: labels}
  naming: ["(call|name|save|remember|store) (this|that|the) (station|preset|channel)"]
  artist: {list: artists, phrases: ["(artist|band|singer) [called]"]}
  album: {list: albums, phrases: [(album|record) called, (an|another) album]}
  title: {list: titles, phrases: [(song|track|one) called]}
  transport:
    values:
      play: [play, (playing|played|roll|start|resume|continue|unpause|begin|restart), (carry on|start (playing|it|it up|it back up)|keep playing|keep going|go on|hit play|press play), (listen to|listening to|hear|put on|stick on|spin), "(put|stick) (some|the) music [back] on", start (some|the) music, "play [some] more (by|from)"]
      pause: [pause, (paused|pausing|hold it|on hold|freeze|hold on|on pause|hit pause|press pause), "(pause|hold) [the] (playing|playback|music)"]
      stop: [stop, (halt|stopped|hit stop|press stop), "(stop|quit|end|cease) (playing|[the] playback)", (turn|switch|shut) (the music off|off the music), "(kill|cut|no more|enough) [the] music"]
  skip:
    values:
      next: [next, (skip|skip (ahead|forward|past|over|on|it|to the next)|forward|forwards|ahead|move on|following|advance), "(next (one|song|track|tune|up)|(one|song|track) after [(this|that) [one]]|(skip [past|over]|change) (this|that|the current) (song|track|tune)|skip the (song|track|tune))", (another|different) (song|track)]
      previous: [previous, (go back|skip back|jump back|back|back up|backward|prior), "(previous (one|song|track|tune)|[the] one before [(this|that) [one]]|[the] last one)", "(last (song|track)|(song|track) before [(this|that) [one]])"]
  count: {range: [1, 11]}
  item:
    values:
      track: [track, (song|tune|tracks|songs)]
      disc: [disc, (disk|cd|c d|album)]
      tape: [tape, cassette]
      preset: [preset, "[radio] (station|channel|stations|presets)"]
      frequency: [frequency]
      source: [source, input]
  mode:
    replaces: control
    values:
      shuffle: [shuffle, "(shuffling|shuffled|random|randomly|randomize|randomise) [mode|order|play]", (shuffle (mode|play)|at random|mix (it|them|things) up)]
      repeat: [repeat, (repeating|loop|looping|looped|repeat mode|over and over|on a loop)]
  switch:
    values:
      on: [on, (enable|activate|back on)]
      off: [off, (disable|deactivate|back off again)]
  power: [power, turn, switch, shut, <unit>]
  mute: [mute, muted, muting, silence, silent, (be quiet|shut up|hush|shush|no sound), (kill|cut) the (sound|audio|volume)]
  set: [set, setting, change, adjust, put, make, select, choose, pick, go to, switch to, jump to, skip to, move to, (go|move) on to, back at, skip (ahead|forward|on) to, back to, go back to, skip back to, switch over to, turn, switch, bring, load, alter, fix, tweak]
  query:
    - (what's|what is|what are|tell me|check) [the|my] [current]
    - (what|which)
    - (is|are) (it|the|we|this)
    - how (high|low|much)
    - is [(currently|now)] playing
    - where (is|are|am)

# The back end fills these.
lists:
  stations: {}
  labels: {after: [as, "(station|preset|channel) [the]", it]}
  artists: {after: ["<start> [some|me some]", (by|from|and|about|meant|said)]}
  albums: {after: [<start>, (album|record|from|off|about|meant|said)]}
  titles: {after: [<start>, (song|track|about|meant|said)]}

idioms:
  - say: [louder, (turn|crank|pump|whack) <it> up loud, <very> (quiet|soft|faint), (speak|talk) (up|loud|loudly), loudly, not loud enough, "(can't|cannot|can barely|can hardly|can not|couldn't) [really|quite] hear [it|you|that|a thing|anything|the music]"]
    means: {direction: up, control: volume}
  - say: [quieter, softer, "(quiet|quieten) [it] down", <very> (loud|noisy), (not (so|as|that|too)|less) loud, keep <it> down, deafening, (more quietly|more softly|quietly|softly)]
    means: {direction: down, control: volume}
  - say: ["(turn|crank|pump|bump|whack|bring|push|nudge|put|knock|kick|take) (it|that|this) [right|way|back] up"]
    means: {direction: up}
  - say: ["(turn|bring|take|knock|nudge|put|tone|dial) (it|that|this) [right|way|back] down"]
    means: {direction: down}
  - say: ["(turn|crank|pump) [the] music up", "(turn|crank|pump) up the music"]
    means: {direction: up, control: volume}
  - say: ["turn [the] music down", "(turn down|lower) the music"]
    means: {direction: down, control: volume}
  - say: [<very> (boomy|bassy|muddy)]
    means: {direction: down, control: bass}
  - say: [<very> (tinny|trebly|harsh|shrill)]
    means: {direction: down, control: treble}
  - say: [(full|max|maximum|top) (volume|blast), "volume [up] (to|at|on) [the] (max|maximum|full|loudest|highest)", "(turn|crank) it (all the way up|up to [the] (max|maximum|full))"]
    means: {control: volume, level: 30}
  - say: [(turn|bring) it all the way down, "volume [down] (to|at|on) [the] (minimum|lowest)"]
    means: {control: volume, level: 0}
  - say: [half volume, "volume [down|up] (to|at) half"]
    means: {control: volume, level: 15}
  - say: [flat, flatten, neutral, reset]
    means: {level: 0}
  - say: ["(turn|switch|shut|power) (it|everything|it all|yourself|the <unit>) [back] off", "(shut|power) [it|everything|it all|the <unit>] down", shutdown, "[go to|on|into] standby"]
    means: {power: true, switch: off}
  - say: ["(turn|switch|power) (it|everything) [back] on", "(power|fire) [it|the <unit>] [back] up"]
    means: {power: true, switch: on}
  - say: [unmute, un mute, unmuted, "(sound|audio|volume) back [on]", "(turn|switch|put) on the sound", (sound|audio) on, (bring back|restore) the (sound|audio|volume), off mute, stop muting]
    means: {mute: true, switch: off}
  - say: [(sound|audio|volume) off, (turn|switch|shut) off the (sound|audio|volume), on mute]
    means: {mute: true, switch: on}
  - say: ["(no|no more|stop|stop the|without|cancel|cancel the|quit|end|don't|don't want [it|them] [on]|get rid of|enough) (shuffle|shuffling|shuffled|random)", in (order|sequence), "[in] [the] (normal|right|proper|original) order", unshuffle, off shuffle]
    means: {mode: shuffle, switch: off}
  - say: ["(no|no more|stop|stop the|without|cancel|cancel the|quit|end|don't|don't want [it|them] [on|to]|get rid of|enough) (repeat|repeating|repeated|looping|loop)", off repeat]
    means: {mode: repeat, switch: off}
  - say: ["(what's|what is) [currently|now] (playing|on now)", is (it|anything|the <unit>) (playing|paused), what (am i|are we) (listening to|hearing), "(what's|what is) this (song|track)", who (is|sings) this]
    means: {query: true, item: track}
  - say: ["is the (radio|cd|tape|cd player|music|power|<unit>) [still|switched|turned] (on|off|playing|paused|stopped)", "is it [still|switched|turned] (on|off)"]
    means: {query: true, item: source}
  - say: [how loud, is it (muted|on mute), "is the volume <at> {number}"]
    means: {query: true, control: volume}
  - say: ["is the bass <at> {number}"]
    means: {query: true, control: bass}
  - say: ["is the treble <at> {number}"]
    means: {query: true, control: treble}
  - say: [is (shuffle|random) (on|off)]
    means: {query: true, mode: shuffle}
  - say: [is repeat (on|off)]
    means: {query: true, mode: repeat}
  - say: [(tune|retune) the radio]
    means: {frequency: , source: radio}
  - say: [(first|opening) one, from the (top|start|beginning)]
    means: {track: 1}

cues:
  - "{control} [to|at|on|of] {level}"
  - "{control} (up|down|back) to {level}"
  - (up to|down to|level|it to|it at|it) {level}
  - (by|up|down|up by|down by) {step}
  - "{step} (percent|step|steps|notch|notches|click|clicks|point|points|level|levels|more|louder|quieter|higher|lower)"
  - (raise|increase|lower|reduce|decrease|drop|boost) {control} by {step}
  - (skip|back|forward|ahead) {count}
  - (skip|back|forward|ahead|next) {count} (track|tracks|song|songs|stations|presets)
  - "{count} (tracks|songs|track back|song back)"
  - (radio|tune|tune in|tune it|tune the radio|dial) [to|on|at|into] {frequency}
  - "{frequency} (fm|f m)"
  - radio [number] {preset}
  - play number {track}
  - by {artist}
  - (album|record|from|off) {album}
  - (song|track) {title}

# Everyday words that may be passed over when they do not fit.
ignore:
  - (set|setting|change|adjust|put|make|select|choose|pick|turn|switch|bring|load|shut|go to|switch to|back to|jump to|skip to|move to|go back to)
  - (tune|retune) (in|into)
  - "[some] more (songs|tracks|tunes|music (by|from))"
  - some more music
  - (go|move) on to
  - (back at|on the dial)
  - (music|songs|tracks|tunes|song|tune|playback|album|<unit>|sound|speaker|speakers|mode|level|hear|start|playing|put on|high|low|roll|carry on|following|extra|continue|begin|enable|activate|freeze|cut|drop|tweak|fix|pick)
  - (what's|what is|what are|tell me|check) [the|my] [current]
  - (is|are) (it|the|we|this)
  - (where (is|are|am)|how much|ahead|hold on|go on|reset|enough|too much|too little|current|whole|entire)

sounds_like:
  unmute: un mute
  unmuted: un muted
  unpause: un pause
  unshuffle: un shuffle
  hifi: high fi
