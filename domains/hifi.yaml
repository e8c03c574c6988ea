# A Hi-Fi with a three-disc changer, two tape decks and a radio, after Fernández and others (2009).
greeting: Hello. What would you like to hear?
help: You can say, for example, play track three on disc two, turn it up, more bass, or go to preset four.
backend: assistant.backends.hifi:HiFi

# Stopping the music by mistake costs little, and a question over loud music is hard to answer.
thresholds:
  act_with: {transport=stop: 0.6, transport=pause: 0.6}

goals:
  power:
    say: switch the power [{switch}]
    beliefs: {power: must, switch: must, source: seldom, source=cd: seldom, mode: never, control: never}
    refresh: switch
  mute:
    say: switch mute [{switch}]
    beliefs: {mute: must, switch: may, power: seldom, control=volume: seldom, source: seldom}
  select_source:
    say: select the source [{source}]
    beliefs: {source: must, set: seldom, power: seldom, switch=off: never}
    refresh: source
  select_disc:
    say: select disc [{disc}]
    beliefs: {disc: must, source=cd: seldom, set: seldom, track: never, skip: never, source=radio: never, source=tape: never}
    refresh: disc
  select_track:
    say: select track [{track}] [on disc {disc}]
    beliefs: {track: must, disc: may, source=cd: seldom, set: seldom, skip: never, source=radio: never, source=tape: never}
    refresh: track
  select_tape:
    say: select tape [{tape}]
    beliefs: {tape: must, source=tape: seldom, set: seldom, skip: never, source=radio: never}
    refresh: tape
  select_preset:
    say: select preset [{preset}]
    beliefs: {preset: must, source=radio: seldom, set: seldom, skip: never, source=cd: never, source=tape: never}
    refresh: preset
  tune:
    say: tune the radio [to {frequency}]
    beliefs: {frequency: must, source=radio: seldom, set: seldom, skip: never, source=cd: never, source=tape: never}
    refresh: frequency
  select_station:
    say: select [the {station}] [on preset {preset}]
    beliefs: {station: must, preset: seldom, source=radio: seldom, set: seldom, naming: never, skip: never}
    refresh: station
  name_station:
    say: name the station [on preset {preset}] [{label}]
    beliefs: {naming: must, label: must, preset: seldom}
    refresh: label
  # These three exist only with a music library.
  play_artist:
    say: play [{artist}]
    beliefs: {artist: must, transport=play: often, transport=pause: never, transport=stop: never}
    refresh: artist
  play_album:
    say: play the album [{album}] [by {artist}]
    beliefs: {album: must, artist: may, transport=play: often, transport=pause: never, transport=stop: never}
    refresh: album
  play_title:
    say: play the song [{title}] [by {artist}] [from {album}]
    beliefs: {title: must, artist: may, album: seldom, transport=play: often, transport=pause: never, transport=stop: never}
    refresh: title
  transport:
    say: "[{transport}] [the {source}]"
    beliefs: {transport: must, source: may}
  skip:
    say: go to the [{skip}] [{item}]
    beliefs: {skip: must, item: may, count: seldom, set: seldom, source: seldom, track: never}
  set_level:
    say: set [the {control}] [to {level}] [{unit}]
    beliefs:
      control: {direction: may, otherwise: must}
      level: must
      set: may
      unit: seldom
      direction: seldom
      source: seldom
      power: seldom
      step: never
    carry: control
    refresh: level
  adjust_level:
    say: turn [the {control}] [{direction}] [by {step}] [{unit}]
    beliefs: {direction: must, control: may, step: seldom, unit: seldom, set: seldom, source: seldom, power: seldom, level: never}
    carry: control
    refresh: direction
  set_mode:
    say: switch [{mode}] [{switch}]
    beliefs: {mode: must, switch: may, power: seldom, set: seldom, item: seldom, source=cd: seldom}
  report:
    say: report [the {control}] [the {item}] [{mode}]
    beliefs:
      query: must
      item: {control: seldom, mode: seldom, otherwise: must}
      control: may
      mode: seldom
      source: seldom
      switch: seldom
      level: never
      direction: never
      skip: never
    refresh: item

ask:
  switch: On or off?
  source: CD, tape or radio?
  disc: Which disc?
  track: Which track?
  tape: Tape one or tape two?
  preset: Which preset?
  frequency: Which frequency?
  station: Which station?
  label: What shall I call it?
  artist: Which artist?
  album: Which album?
  title: Which song?
  transport: Play, pause or stop?
  skip: Next or previous?
  control: The volume, the bass or the treble?
  level: To what level?
  direction: Up or down?
  mode: Shuffle or repeat?
  step: By how much?
  count: How many?
  item: The track, the disc, the tape or the preset?
