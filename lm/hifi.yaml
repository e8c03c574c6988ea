# Model-written example sentences. They shape the language model, adjust the networks, and show the tagger which
# other words belong in a request.
examples:
  power:
    - (turn|switch) (it|the stereo|the hi fi|the system|everything) [back] (on|off)
    - (turn|switch) (on|off) the (stereo|hi fi|system)
    - (turn|switch) (on the (radio|cd|tape)|the (radio|cd|tape) on)
    - power (on|off|up|down)
    - shut (it|everything|the stereo) (down|off) [for (the night|tonight)]
  mute:
    - "[you can] unmute (it|that|the sound) [now]"
    - (mute|unmute) [it|that|the (sound|music|stereo|speakers|radio)] [for a (second|moment|minute)]
    - (silence|sound off|sound back on|turn the sound (off|back on)|take it off mute|put it on mute|bring the sound back)
  select_source:
    - (switch|go|change|flip) [over|back] to [the] (cd|tape|radio|cassette|cd player|tape deck|tuner)
    - "[the] (cd|tape|radio|cassette) [please|instead]"
    - put the (radio|cd|tape) on
    - (let's have|i want|give me|i fancy|back to|select|use|open) the (radio|cd|tape)
    - (change|select|switch|choose) the (source|input)
  select_disc:
    - "[go to|switch to|select|change to|load|let's have] (disc|cd) [number] {disc}"
    - "[go to|switch to|select] the (first|second|third) (disc|cd)"
    - (change|select|pick|choose|switch) (the|a|a different|another) disc
  select_track:
    - "[go to|skip to|jump to|select|let's have|give me] (track|song) [number] {track}"
    - "[go to|skip to] track {track} (on|of|from) (disc|cd) {disc}"
    - disc {disc} track {track}
    - (go to|select|pick|choose|change) (a|the) [specific|particular] track [number]
  select_tape:
    - "[switch to|go to|select|use] (tape|cassette|deck) [number] {tape}"
    - "[switch to] the (first|second) (tape|cassette|deck)"
  select_preset:
    - "[go to|switch to|tune to|select|let's have|give me|radio] (preset|station) [number] {preset}"
    - put (preset|station) {preset} on
    - (go to|select|pick|choose|change|find) (a|the|one of my|one of the) [good|new|different] (preset|presets)
  tune:
    - (tune|tune in|tune the radio|set the radio|change the station|go|switch) to {frequency} [f m|megahertz]
    - "[get me|find|give me|radio|frequency] {frequency} [f m] [on the dial]"
    - (tune the radio|change the frequency|set the frequency)
  select_station:
    - "[switch to|tune to] the {station}"
  name_station:
    - (call this station|name this station|save this station as) {label}
  play_artist:
    - (play|put on|play some|play something by|i want to hear) {artist}
    - play (something|some music|a song) by {artist}
  play_album:
    - (play|put on) [the album] {album} [by {artist}]
    - play an album by {artist}
  play_title:
    - (play|put on|i want to hear) [the song] {title}
    - play {title} by {artist}
  transport:
    - (play|resume|continue)
    - stop
    - pause
    - (stop|pause) [please|it]
    - (play|pause|stop|resume|start) (it|that|the music|the cd|the tape|the radio|playing|playback) [again]
    - (hit|press) (play|pause|stop)
    - (carry on|keep playing|unpause|play some music|play something|put some music on|start it up again|that's enough stop)
    - (let's hear|i want to hear|i'd like to listen to|i feel like listening to|i'm in the mood to hear|put on) (the|a|some) (radio|cd|tape|cassette)
    - (play|listen to|start) [a|the] show on the radio
    - (pause|stop|hold) it [there] for a (second|moment|minute|bit)
  select_track+transport:
    - (play|put on|let's hear|i want to hear) (track|song) [number] {track} [(on|of|from|off) (disc|cd) {disc}]
    - (play|i'd like to hear) the (first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth) (track|song) [(on|of|from) the (first|second|third) (disc|cd)]
    - play (disc|cd) {disc} track {track}
  select_disc+transport:
    - (play|put on|start) (disc|cd) [number] {disc}
    - play the (first|second|third) (disc|cd)
  select_tape+transport:
    - (play|start|put on) (tape {tape}|the (first|second) (tape|cassette))
  select_preset+transport:
    - (play|put on) preset [number] {preset}
    - (play|listen to|start) [a|the] (program|programme) on the radio
  skip:
    - (next|previous) [track|song|one|station|preset|disc]
    - skip [it|this|this one|this (song|track)|ahead|forward]
    - (go|skip|move|jump) [on] to the (next|previous) (track|song|one|station|preset|disc)
    - (go|skip|jump) (back|forward) [(a|one) (track|song)|two (tracks|songs)]
    - i (don't like|hate|am sick of|am tired of) this (one|song) skip it
  skip+transport:
    - play the (next|previous|last) (track|song|one) [again]
    - play (what|whatever) comes next
  set_level:
    - "[set|put|change|turn|make] [the] volume [to|at] {count}"
    - "[set|put|change] [the] volume [to|at] (twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty|twenty two|twenty five|twenty eight|thirty|zero)"
    - "[set|put|change] [the] (bass|treble) [to|at] [minus|plus] (one|two|three|four|five)"
    - "[set|put] [the] (bass|treble) [back] (to|at) zero"
    - (turn|bring|take) (it|the volume) (up|down) to (five|eight|ten|twelve|fifteen|twenty)
    - (set|change|adjust) the (volume|bass|treble) [level|settings]
    - set the volume to (twenty|fifty|eighty) percent
    - (set|put) it (to|at) {level}
    - set [both] the bass and [the] treble to [minus] (one|two|three)
  adjust_level:
    - (turn|crank|bring|pump|bump|knock|nudge|push|take) (it|the volume|the bass|the treble) (up|down) [a (bit|little|notch|touch)|by (one|two|three|four|five)]
    - turn (up|down) [both] the (volume|bass|treble|music|sound) [and the (bass|treble)]
    - (raise|lower|increase|decrease|reduce|boost|drop|cut) the (volume|bass|treble) [a (bit|little)|by (one|two|three|four)]
    - (volume|bass|treble) (up|down) [two (steps|notches|clicks)]
    - "[a (bit|little)|make it|even|much|speak|talk] (louder|quieter|softer)"
    - "[give me|i want|it needs|can i have] [a (bit|little)] (more|less) (bass|treble|volume)"
    - add (some|a bit of) (bass|treble)
    - (it's|that's|this is|the music is|it sounds) [still] [way|far|a bit] too (loud|quiet)
    - (there's|that's) (too much|not enough) (bass|treble)
    - the (bass|treble|volume) is [a bit] too (high|low|heavy|strong)
    - (not so loud|i can't hear it|i can (barely|hardly) hear it|keep it down|speak up)
    - (beef|step|ramp|dial|jack|ease|slow) (up|down) (your|my|the) [media|device] (volume|voice volume)
  set_mode:
    - "[turn|switch|put] (shuffle|repeat) [mode] (on|off)"
    - (turn|switch) (on|off) (shuffle|repeat) [and (shuffle|repeat)]
    - (put it on|enable|disable|stop|no more) (shuffle|repeat)
    - (shuffle|repeat|loop) [them|the (songs|tracks|disc|cd|album)|this (song|track|disc)]
    - stop (shuffling|repeating)
  set_mode+transport:
    - play (it|them|the (songs|tracks|cd|disc)) (in random order|on shuffle|on repeat|at random|in order)
  report:
    - (what's|what is) the (volume|bass|treble) [level|at|set to|on] [now]
    - (what|which) (track|song|disc|station|preset|frequency|source) (is this|is playing|is on|are we on|am i on)
    - (what's playing|what am i listening to|how loud is it|is (shuffle|repeat) on|is it muted)
    - is the (volume|bass|treble) (at|on) {count}
  none:
    - (turn|switch) (on|off|up|down) the (light|lights|lamp|heating|heat|heater|thermostat|fan|oven|stove|kettle|tap|television|tv|telly|computer|laptop|brightness|wifi|bluetooth|air conditioning|engine|vacuum|coffee|plug|socket|microwave|dishwasher)
    - (set|stop|cancel|start|pause|repeat|skip) the (alarm|timer|reminder|stopwatch|clock|temperature|meeting|washing machine|download|car)
    - (play|pause|start|stop) (a game|chess|football|tennis|cards|poker|the movie|the film|the video|netflix|youtube)
    - when is the next (train|bus|flight|meeting|appointment|holiday|match|episode)
    - (track|what is the status of) my (package|parcel|delivery|luggage)
    - where is the nearest (gas|petrol|police|train|bus|fire) station
    - what's (on my (list|calendar|schedule)|the luggage allowance|the event)
    - what's the (weather|time|date|score|traffic|volume of a (sphere|cube|cylinder))
    - (find a recipe for|how do i cook) sea bass
    - what does the word mean in the dictionary
    - (show|read|get) me the (news|headlines|emails|messages)
    - (add|multiply|subtract|divide) these numbers
    - what's playing at the (cinema|theatre|theater)
    - (increase|raise|lower|change) my (credit limit|password|pin|salary|bill)
